"""Small celebrations over the field: a ring and the points for a meal, and confetti."""

from math import cos, sin

from game.scenes.snake.field_view import FieldView
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.painter import Painter
from game.ui.theme import BODY, SCHEME

_MEAL_MS, _CONFETTI_MS = 420, 1300
_RING_SIZES = 6  # Few enough to stay in the cache.
_FLAKES = 28


class Effects:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._meals: list[tuple[str, int, int, float]] = []
        self._confetti_ms: float | None = None

    def ate(self, kind: str, cell: int, points: int) -> None:
        if not self._stage.calm:
            self._meals.append((kind, cell, points, self._stage.now_ms))

    def ended(self, happily: bool) -> None:
        if happily and not self._stage.calm:
            self._confetti_ms = self._stage.now_ms

    def clear(self) -> None:
        self._meals, self._confetti_ms = [], None

    def draw(self, canvas: Canvas, view: FieldView) -> None:
        now_ms = self._stage.now_ms
        if self._meals:
            self._meals = [meal for meal in self._meals if now_ms - meal[3] < _MEAL_MS]
        if self._confetti_ms is not None and now_ms - self._confetti_ms > _CONFETTI_MS:
            self._confetti_ms = None
        if self._meals or self._confetti_ms is not None:
            self._view = view
            canvas.layer(self._paint, now_ms)

    def _paint(self, painter: Painter) -> None:
        view, now_ms = self._view, self._stage.now_ms
        for kind, cell, points, began_ms in self._meals:
            box, colour, age = view.cell_box(cell), getattr(view.colours, kind), (now_ms - began_ms) / _MEAL_MS
            if 0.15 < age < 0.75:
                grown = int((age - 0.15) / 0.6 * _RING_SIZES) / _RING_SIZES
                painter.ring(box.inset(-box.w * 0.55 * ease_out(grown)), colour, 2 * box.w, 3 * (1 - grown) + 0.5)
            x, y = box.centre
            painter.text(f"{points:+}", Box(x - 20, y - box.h - 6 - 14 * ease_out(age), 40, 20), BODY, colour)
        if self._confetti_ms is not None:
            age, (x, y) = (now_ms - self._confetti_ms) / _CONFETTI_MS, view.box.centre
            side = round(11 * min(1, 3 * (1 - age))) + 1
            for flake in range(_FLAKES):
                # The golden angle spreads them evenly with no pattern to see.
                angle, reach = flake * 2.4, min(view.box[2:]) * (0.15 + 0.3 * flake / _FLAKES) * ease_out(age)
                spot = Box(x + cos(angle) * reach, y + sin(angle) * reach + 50 * age * age, side, side)
                painter.fill(spot, SCHEME[flake % 8], side / 3)
