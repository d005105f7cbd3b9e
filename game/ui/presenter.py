"""Shows a screen: on the canvas, and as the state that the page and the tests read."""

from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, Mood, paint_control, paint_focus
from game.ui.input_router import InputRouter
from game.ui.look import Look
from game.ui.messages import Messages, paint_message
from game.ui.painter import Painter, Sprite, clipped, paint_sprites
from game.ui.screen import BOARD, Focus, Screen
from game.ui.theme import GAP, MARGIN, TOUCH


class Presenter:
    def __init__(self, focus: Focus, router: InputRouter, messages: Messages) -> None:
        self._focus, self._router, self._messages = focus, router, messages
        self._offers: list[Control] = []
        self._look: Look | None = None
        self._offer: Control | None = None
        self._screen: Screen | None = None
        self._still: list[Sprite] = []
        self.layouts = 0
        self.layout_state: dict[str, object] = {}

    def lay_out(self, screen: Screen, look: Look, anew: bool = False) -> None:
        messages = self._messages
        screen.is_stale |= anew or (screen, look) != (self._screen, self._look) or messages.offer != self._offer
        if not (screen.is_stale or screen.has_scrolled):
            return
        painter = Painter(look)
        was_at = next((control.box for control in screen.controls if control.id == self._focus.target), None)
        controls = screen.layout(painter)
        self._offers = [messages.offer.at(self._message_boxes(screen, look)[2])] if messages.offer else []
        screen.controls = controls + self._offers
        screen.is_stale, self._look, self._offer, self._still = False, look, messages.offer, painter.sprites
        self.layouts += 1
        usable = {control.id: control for control in screen.controls if control.enabled}
        self._keep_focus(screen, usable, was_at)
        shown = {name: c for name, c in usable.items() if c.reach.h >= min(TOUCH, c.box.h) - 0.01}
        self.layout_state = {
            "scene": screen.name,
            "title": screen.title,
            "text": painter.said,
            "controls": {name: control.reach.scaled(look.zoom) for name, control in shown.items()},
            "labels": {name: control.label for name, control in shown.items()},
            "order": {name: control.label for name, control in usable.items()},
            "chosenControls": {name: c.chosen for name, c in usable.items() if c.chosen is not None},
            "errands": {name: control.errand for name, control in usable.items() if control.errand},
            "theme": look.theme_name,
            "ground": "#{:02x}{:02x}{:02x}".format(*look.theme.ground),
        }

    def _keep_focus(self, screen: Screen, usable: dict[str, Control], was_at: Box | None) -> None:
        """Someone on a keyboard or a screen reader must not be left nowhere when their control goes."""
        focus, is_new = self._focus, screen is not self._screen
        wanted, screen.wanted_focus = screen.wanted_focus, ""
        self._screen = screen
        if is_new:
            self._router.hover = ""
        is_there = focus.target in usable or (focus.target == BOARD and screen.has_board)
        if is_new and screen.only_field:
            focus.target = screen.only_field
        elif wanted in usable and self._router.by_keys:
            focus.target = wanted
        elif not focus.target or (is_there and not is_new):
            return
        elif screen.has_board:
            focus.target = BOARD
        elif screen.plays_by_keys:
            focus.target = ""
        elif was_at and not is_new:
            nearest = min(usable.values(), key=lambda c: abs(c.box.x - was_at.x) + abs(c.box.y - was_at.y))
            focus.target = nearest.id
        else:
            focus.target = next(iter(usable))

    def _message_boxes(self, screen: Screen, look: Look) -> tuple[Box, Box, Box]:
        room = screen.message_box or Box(MARGIN, GAP, look.screen.w - 2 * MARGIN, TOUCH)
        return self._messages.boxes(Painter(look), room)

    def draw(self, screen: Screen, canvas: Canvas) -> None:
        moods = self._router.hover, self._router.pressed, self._focus.target
        screen.draw_behind(canvas)
        canvas.draw(paint_sprites, self._still)
        canvas.draw(paint_controls, screen.controls, *moods)
        screen.draw(canvas)
        self._router.message_box = None
        if text := self._messages.text:
            self._router.message_box, words, _ = self._message_boxes(screen, canvas.look)
            canvas.draw(paint_message, text, self._router.message_box, words)
            canvas.draw(paint_controls, self._offers, *moods)


def paint_controls(painter: Painter, controls: list[Control], hover: str, pressed: str, focus: str) -> None:
    rings = Painter(painter.look)
    for control in controls:
        if control.clip and not control.reach.h:
            continue
        mood: Mood = "pressed" if control.id == pressed else "hover" if control.id == hover else ""
        first = len(painter.sprites)
        paint_control(painter, control, mood if control.enabled else "")
        if control.id == focus:
            paint_focus(rings, control.reach)
        if control.clip:
            painter.sprites[first:] = clipped(painter.sprites[first:], painter.look.rect(control.clip))
    painter.sprites += rings.sprites
