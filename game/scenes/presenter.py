"""Shows the open screen: on the canvas, and as the state that the page and the tests read."""

from game.scenes.appearance import Appearance
from game.scenes.hand import Hand
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import paint_control, paint_focus
from game.ui.painter import LINE, Painter, Sprite
from game.ui.theme import BODY, MARGIN


class Presenter:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand
        self._key: object = None
        self._scene: Scene | None = None
        self._still: list[Sprite] = []
        self._layouts = 0
        self._layout_state: dict[str, object] = {}
        self._published: dict[str, object] = {}
        self._message = ""
        self.frames_drawn = 0

    def lay_out(self) -> None:
        stage = self._stage
        scene, look = stage.scene, stage.look
        key = scene, look, stage.settings, stage.pictures.arrivals, scene.layout_key()
        if key == self._key:
            return
        painter = Painter(look)
        before = {control.id: control.box for control in scene.controls}
        scene.controls = scene.layout(painter)
        self._key, self._still = key, painter.sprites
        self._layouts += 1
        usable = {control.id: control for control in scene.controls if control.enabled}
        self._keep_focus(scene, {name: control.box for name, control in usable.items()}, before.get(stage.focus))
        self._layout_state = {
            "scene": scene.name,
            "title": scene.title,
            "text": painter.said,
            "controls": {name: control.box.scaled(look.zoom) for name, control in usable.items()},
            "labels": {name: control.label for name, control in usable.items()},
            "chosenControls": {name: c.chosen for name, c in usable.items() if c.chosen is not None},
            "errands": {name: control.errand for name, control in usable.items() if control.errand},
            "depth": len(stage.scenes) - 1,
            "language": stage.language,
            "theme": look.theme_name,
            "chosen": {"language": stage.settings.language, "theme": stage.settings.theme},
            "ground": "#{:02x}{:02x}{:02x}".format(*look.theme.ground),
        }

    def _keep_focus(self, scene: Scene, usable: dict[str, Box], was_at: Box | None) -> None:
        """Someone on a keyboard or a screen reader must not be left nowhere when their control goes."""
        stage, is_new = self._stage, scene is not self._scene
        self._scene = scene
        if is_new:
            self._hand.hover = ""
        if stage.focus and (is_new or stage.focus not in usable):
            if scene.has_board:
                stage.focus = "board"
            elif scene.name == "snake":
                stage.focus = ""  # There Space and Enter do the obvious thing by themselves.
            elif was_at and not is_new:
                stage.focus = min(
                    usable, key=lambda name: abs(usable[name].x - was_at.x) + abs(usable[name].y - was_at.y)
                )
            else:
                stage.focus = next(iter(usable))

    def draw(self, appearance: Appearance) -> bool:
        """Whether anything on the screen changed."""
        stage, hand, canvas = self._stage, self._hand, appearance.canvas
        began_ms = stage.host.now_ms()
        self.lay_out()
        canvas.layer(self._paint_still, self._layouts)
        canvas.layer(self._paint_controls, (self._layouts, hand.hover, hand.pressed, stage.focus))
        stage.scene.draw(canvas)
        self._message = stage.message
        if self._message:
            canvas.layer(self._paint_message, (self._layouts, self._message))
        if rects := canvas.finish():
            stage.host.present(rects)
            self.frames_drawn += 1
            appearance.drew_in(stage.host.now_ms() - began_ms)
        return bool(rects)

    def _paint_still(self, painter: Painter) -> None:
        painter.sprites = self._still

    def _paint_controls(self, painter: Painter) -> None:
        hand, controls = self._hand, self._stage.scene.controls
        for control in controls:
            is_pressed, is_hovered = control.enabled and control.id == hand.pressed, control.id == hand.hover
            paint_control(
                painter, control, "pressed" if is_pressed else "hover" if is_hovered and control.enabled else ""
            )
        for control in controls:
            if control.id == self._stage.focus:
                paint_focus(painter, control.box)

    def _paint_message(self, painter: Painter) -> None:
        screen, theme, size = painter.look.screen, painter.theme, BODY - 1
        room = self._stage.scene.message_box or Box(MARGIN, 60, screen.w - 2 * MARGIN, 0)
        width = min(room.w, 420, painter.width(self._message, size) + 34)
        height = len(painter.lines(self._message, width - 28, size)) * size * LINE + 22
        box = Box(room.centre[0] - width / 2, max(room.y, room.centre[1] - height / 2), width, height)
        painter.fill(box, theme.ink)
        painter.paragraph(self._message, box.inset(14, 10), size, theme.ground)

    def publish(self) -> None:
        stage, scene = self._stage, self._stage.scene
        state = {
            "status": "ready",
            **self._layout_state,
            "message": self._message,
            "announcement": scene.announcement,
            "focus": stage.focus,
            "pointer": "" if self._hand.by_touch else "pointer" if self._hand.hover else scene.cursor_shape,
            "link": next((link for open_scene in reversed(stage.scenes) if (link := open_scene.link)), ""),
            "arrivals": stage.arrivals,
            **scene.state(),
        }
        old, self._published = self._published, state
        if state != old:
            changes = {name: value for name, value in state.items() if name not in old or old[name] != value}
            stage.host.publish(changes | dict.fromkeys(old.keys() - state.keys()))
