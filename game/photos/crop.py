"""Crops and turns the player's photo."""

from collections.abc import Callable

import pygame

from game.host.events import Key, Pointer
from game.photos.own_pictures import turned
from game.player.library import WHOLE, Photo
from game.scenes.game_frame import BAR_HEIGHT, TOOL_HEIGHT, TOOL_WIDTH, is_upright, within_margins
from game.scenes.pictures import WIDEST_PHOTO
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.ui import shapes
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, in_row
from game.ui.input_router import STEPS
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, GAP, MARGIN, TITLE, WHITE, Colour

_REACH_UNITS, _LEAST_UNITS = 26, 40
_KEY_STEP, _ZOOM = 0.04, 1.15
_DARKROOM = (44, 48, 58)
_GUIDE = (*WHITE, 110)
_ALL = Box(0, 0, 1, 1)


class CropScene(Scene):
    name = "crop"

    def __init__(
        self,
        stage: Stage,
        photo: Photo,
        picture: pygame.Surface,
        use: Callable[[Photo, pygame.Surface], None],
        discard: Callable[[], None] | None = None,
    ) -> None:
        """`picture` is neither turned nor cropped. `use` gets the changed photo, and its pixels turned.

        A new photo has `discard`, which runs when the screen closes, whether or not the photo was used.
        """
        super().__init__(stage)
        self._discard = discard
        self._photo, self._then, self._turns = photo, use, photo.turns
        self._picture = shapes.opaque_copy(turned(picture, photo.turns))
        left, top, right, bottom = (edge / WHOLE for edge in photo.crop)
        self._pointer_shape = ""
        self._crop = Box(left, top, right - left, bottom - top)  # This is in shares of the turned photo's sides.
        self._box = _ALL
        self._bright = self._picture
        self._grip: tuple[Pointer, Box, tuple[int, int]] | None = None

    @property
    def title(self) -> str:
        return say("Your photo")

    @property
    def tint(self) -> Colour:
        return _DARKROOM

    @property
    def _aspect(self) -> float:
        return self._picture.get_width() / self._picture.get_height()

    @property
    def place(self) -> str:
        return f"{self.name} {self._photo.file}" if self._discard else ""

    def close(self) -> None:
        if self._discard:
            self._discard()

    def layout(self, painter: Painter) -> list[Control]:
        screen = painter.look.screen
        bar, rest = within_margins(screen).cut_top(BAR_HEIGHT)
        back, line = bar.cut_left(TOOL_WIDTH)
        painter.text(self.title, line, TITLE - 2, align=0)
        if is_upright(screen):
            panel, rest = rest.cut_bottom(2 * TOOL_HEIGHT + 50)
        else:
            panel, rest = rest.cut_right(250, MARGIN)
        words, rows = panel.centred(panel.w, 2 * TOOL_HEIGHT + 50).cut_top(44 - GAP)
        painter.paragraph(say("Drag the corners to crop."), words, BODY - 2, painter.theme.muted)
        self._box = rest.inset(10).fitted(self._aspect)
        rect = painter.look.rect(self._box)
        self._bright = pygame.transform.smoothscale(self._picture, (max(1, rect.w), max(1, rect.h)))
        dimmed = self._bright.copy()
        dimmed.fill((95, 95, 95), special_flags=pygame.BLEND_RGB_MULT)
        painter.sprites.append((dimmed, rect.topleft))
        tools = [
            Control("rotate", say("Rotate"), self._rotate, "rotate-cw"),
            Control("square", say("Square"), self._square, "crop"),
            Control("smaller", say("Smaller"), lambda: self._zoom(1 / _ZOOM), "minus"),
            Control("larger", say("Larger"), lambda: self._zoom(_ZOOM), "plus"),
        ]
        upper, lower = rows.rows(2)
        use = Control("use", say("Use this photo"), self._use, "check", "primary", lower)
        return [self.back_control().at(back), *in_row(tools, upper), use]

    def _rotate(self) -> None:
        x, y, w, h = self._crop
        self._picture, self._turns = pygame.transform.rotate(self._picture, -90), (self._turns + 1) % 4
        self._crop, self._grip = Box(1 - y - h, x, h, w), None

    def _square(self) -> None:
        self._crop = _ALL.centred(min(1, 1 / self._aspect), min(1, self._aspect))

    def _least(self) -> tuple[float, float]:
        return min(1, _LEAST_UNITS / self._box.w), min(1, _LEAST_UNITS / self._box.h)

    def _zoom(self, factor: float) -> None:
        """Keeps the crop's shape, so it stops as soon as either side must."""
        (_, _, w, h), (least_w, least_h) = self._crop, self._least()
        factor = min(1 / w, 1 / h, max(factor, min(1, max(least_w / w, least_h / h))))
        self._crop = _inside(self._crop.centred(w * factor, h * factor))

    def _use(self) -> None:
        x, y, w, h = self._crop
        left, top = min(WHOLE - 1, max(0, round(x * WHOLE))), min(WHOLE - 1, max(0, round(y * WHOLE)))
        right, bottom = (
            max(start + 1, min(WHOLE, round(edge * WHOLE))) for start, edge in ((left, x + w), (top, y + h))
        )
        self.stage.navigator.back()
        self._then(self._photo._replace(turns=self._turns, crop=(left, top, right, bottom)), self._picture)
        if not 1 / WIDEST_PHOTO <= self._aspect * w / h <= WIDEST_PHOTO:
            self.stage.messages.tell(say("The photo is too long for a board, so its middle is used."))

    def _frame(self) -> Box:
        x, y, w, h = self._crop
        return Box(self._box.x + x * self._box.w, self._box.y + y * self._box.h, w * self._box.w, h * self._box.h)

    def pointer(self, pointer: Pointer) -> None:
        frame = self._frame()
        is_near = frame.inset(-_REACH_UNITS).holds(pointer.x, pointer.y)
        self._pointer_shape = "move" if is_near else ""
        if pointer.phase == "down" and is_near and not self._grip:
            self._grip = pointer, self._crop, (_edge(pointer.x, frame.x, frame.w), _edge(pointer.y, frame.y, frame.h))
        elif self._grip and self._grip[0].id == pointer.id:
            start, crop, edges = self._grip
            dx, dy = (pointer.x - start.x) / self._box.w, (pointer.y - start.y) / self._box.h
            if pointer.phase == "cancel":
                self._crop = crop
            elif edges == (0, 0):
                self._crop = _inside(crop._replace(x=crop.x + dx, y=crop.y + dy))
            else:
                x, w = _stretched(crop.x, crop.w, edges[0], dx, self._least()[0])
                y, h = _stretched(crop.y, crop.h, edges[1], dy, self._least()[1])
                self._crop = Box(x, y, w, h)
            self._grip = self._grip if pointer.phase == "move" else None

    def key(self, key: Key) -> bool:
        if key.name in STEPS:
            dx, dy = STEPS[key.name]
            self._crop = _inside(self._crop._replace(x=self._crop.x + dx * _KEY_STEP, y=self._crop.y + dy * _KEY_STEP))
        elif key.name == "enter":
            self._use()
        return key.name in STEPS or key.name == "enter"

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(_paint_frame, self._frame(), self._box, self._bright)

    def state(self) -> dict[str, object]:
        zoom = self.stage.look.zoom
        boxes = {"crop": self._frame().scaled(zoom), "photo": self._box.scaled(zoom)}
        return {**boxes, "turns": self._turns, "pointer": self._pointer_shape}


def _paint_frame(painter: Painter, frame: Box, photo: Box, bright: pygame.Surface) -> None:
    whole = painter.look.rect(photo)
    part = painter.look.rect(frame).move(-whole.x, -whole.y).clip(bright.get_rect())
    painter.sprites.append((bright.subsurface(part), (whole.x + part.x, whole.y + part.y)))
    for third in 1 / 3, 2 / 3:
        painter.fill(Box(frame.x + frame.w * third, frame.y, 1, frame.h), _GUIDE, 0)
        painter.fill(Box(frame.x, frame.y + frame.h * third, frame.w, 1), _GUIDE, 0)
    for x in frame.x, frame.right:
        for y in frame.y, frame.bottom:
            handle = Box(x - 10, y - 10, 20, 20)
            painter.fill(handle, painter.theme.accent, 10)
            painter.ring(handle, WHITE, 10, 2.5)


def _edge(at: float, start: float, length: float) -> int:
    """Returns -1 near the start, 1 near the end, and else 0."""
    reach = min(_REACH_UNITS, length / 3)
    return -1 if at < start + reach else 1 if at > start + length - reach else 0


def _stretched(start: float, length: float, edge: int, by: float, least: float) -> tuple[float, float]:
    end = start + length
    if edge < 0:
        start = max(0, min(end - least, start + by))
    elif edge > 0:
        end = min(1, max(start + least, end + by))
    return start, end - start


def _inside(crop: Box) -> Box:
    return crop._replace(x=max(0, min(1 - crop.w, crop.x)), y=max(0, min(1 - crop.h, crop.y)))
