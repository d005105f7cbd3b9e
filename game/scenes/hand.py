"""What the player's hand is doing with the controls: hovering, pressing, and moving the focus."""

from game.host.events import Key, Notice, Pointer
from game.host.protocol import Errand
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.snake.field import STEPS
from game.ui.controls import Control

_STROKE_UNITS = 60


class Hand:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.hover = self.pressed = ""
        self.by_touch = False
        self._grips: dict[int, tuple[Scene, Control | None, Pointer]] = {}

    def _usable(self) -> dict[str, Control]:
        return {control.id: control for control in self._stage.scene.controls if control.enabled}

    def _under(self, pointer: Pointer) -> Control | None:
        _, _, x, y, _ = pointer
        return next((c for c in self._stage.scene.controls if c.box.holds(x, y) and c.enabled), None)

    def pointer(self, pointer: Pointer) -> None:
        scene, self.by_touch = self._stage.scene, pointer.touch
        if pointer.phase == "down":
            self._end(pointer._replace(phase="cancel"))  # In case its last release was lost.
            self._down(scene, pointer)
        elif pointer.phase != "move":
            self._end(pointer)
        elif grip := self._grips.get(pointer.id):
            if control := grip[1]:
                self.pressed = control.id if control.hold or control.box.holds(pointer.x, pointer.y) else ""
            elif grip[0] is scene:
                scene.pointer(pointer)
        elif not pointer.touch:
            self.hover = control.id if (control := self._under(pointer)) else ""
            scene.pointer(pointer)

    def _down(self, scene: Scene, pointer: Pointer) -> None:
        control = self._under(pointer)
        self._grips[pointer.id] = scene, control, pointer
        self._stage.focus = ""
        if control is None:
            scene.pointer(pointer)
        else:
            self.pressed = control.id
            if control.hold:
                control.hold(True)

    def _end(self, pointer: Pointer) -> None:
        if pointer.id not in self._grips:
            return
        scene, control, start = self._grips.pop(pointer.id)
        self.pressed = ""
        if control and control.hold:
            control.hold(False)
            return
        if scene is not self._stage.scene:
            return
        if control is None:
            scene.pointer(pointer)
        if pointer.phase == "up":
            dx, dy = pointer.x - start.x, pointer.y - start.y
            if abs(dx) + abs(dy) > _STROKE_UNITS and scene.swiped(dx, dy):
                return
            if control and (under := self._under(pointer)) and under.id == control.id:
                self._press(under)

    def let_go(self) -> None:
        for _, _, start in list(self._grips.values()):
            self._end(start._replace(phase="cancel"))
        self.hover = ""

    def _press(self, control: Control) -> None:
        self._stage.hush()
        if control.errand:
            self._stage.host.run(Errand(*control.errand), control.label)
        elif control.hold:  # A key cannot be held here, so it toggles; a pad's direction is pressed either way.
            control.hold(not control.chosen)
        elif control.action:
            control.action()

    def press(self, control_id: str) -> bool:
        if control := self._usable().get(control_id):
            self._press(control)
        return control is not None

    def key(self, key: Key) -> None:
        stage, scene, name = self._stage, self._stage.scene, key.name
        if name in ("space", "enter", "escape") and (key.repeat or stage.now_ms < scene.deaf_until_ms):
            return
        if name in ("tab", "shift+tab"):
            self._tab(1 if name == "tab" else -1)
        elif (name in ("space", "enter") and self.press(stage.focus)) or scene.key(key):
            pass
        elif name in STEPS:
            self._step_focus(*STEPS[name])
        elif name == "escape":
            stage.back()
        elif name == "ctrl+v":
            stage.host.run(Errand("paste"), "")
        elif not key.repeat:
            self._shortcut(name)

    def _shortcut(self, name: str) -> None:
        stage = self._stage
        if name == "m":
            stage.toggle_sound()
        elif name == "?" and stage.scene.name != "help":
            routes.open_screen(stage, "help")
        else:
            self.press(stage.scene.shortcuts.get(name, ""))

    def _tab(self, way: int) -> None:
        order = ["board"] * self._stage.scene.has_board + list(self._usable())
        focus = self._stage.focus
        self._stage.focus = order[(order.index(focus) + way) % len(order) if focus in order else min(0, way)]

    def _step_focus(self, dx: int, dy: int) -> None:
        """To the nearest control that way, counting distance to the side as worse."""
        controls = self._usable()
        if self._stage.focus not in controls:
            self._tab(1)
            return
        here = controls[self._stage.focus].box
        costs = {}
        for control in controls.values():
            box = control.box
            ahead = (box.centre[0] - here.centre[0]) * dx + (box.centre[1] - here.centre[1]) * dy
            gap_x, gap_y = max(box.x - here.right, here.x - box.right), max(box.y - here.bottom, here.y - box.bottom)
            if ahead > 0 and (gap_x if dx else gap_y) >= 0:
                costs[control.id] = ahead + 4 * max(0, gap_y if dx else gap_x)
        self._stage.focus = min(costs, key=costs.__getitem__, default=self._stage.focus)

    def notice(self, notice: Notice) -> bool:
        """Whether the notice needs nothing more."""
        if notice.kind in ("blur", "hidden"):
            self.let_go()
        elif notice.kind == "press":
            self.press(notice.value)
            return True
        elif notice.kind == "focused":
            self._stage.focus = "board" if isinstance(notice.value, int) else notice.value or ""
        return self._stage.scene.notice(notice)
