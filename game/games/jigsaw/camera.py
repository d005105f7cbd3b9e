"""Which part of the table shows in its window. Points on the screen are complex numbers too, in layout units."""

from math import exp

from game.games.jigsaw.table import Table
from game.ui.box import Box

_LARGEST_CELL, _LEAST_CLOSEST_ZOOM = 110, 1.7
_GLIDE_MS = 60  # This is the glide's time constant.


class Camera:
    def __init__(self, table: Table, window: Box) -> None:
        self.window, self._bounds = window, table.bounds
        self._size, self._middle = table.bounds[1] - table.bounds[0], complex(*window.centre)
        self.whole_scale = window.h / self._size.imag
        self.closest = max(_LEAST_CLOSEST_ZOOM, _LARGEST_CELL / (table.cut.side * self.whole_scale))
        self.zoom, self.centre = self._goal = 1.0, table.cut.size / 2
        self.is_calm = False

    @property
    def scale(self) -> float:
        """This is how many layout units one of the table's units takes."""
        return self.whole_scale * self.zoom

    @property
    def is_gliding(self) -> bool:
        return (self.zoom, self.centre) != self._goal

    @property
    def goal_zoom(self) -> float:
        return self._goal[0]

    def to_table(self, point: complex) -> complex:
        return self.centre + (point - self._middle) / self.scale

    def to_screen(self, point: complex) -> complex:
        return self._middle + (point - self.centre) * self.scale

    def shows(self, point: complex, margin: float = 0) -> bool:
        spot = self.to_screen(point)
        return self.window.inset(margin).holds(spot.real, spot.imag)

    def carry(self, start: complex, end: complex, factor: float = 1) -> None:
        """Zooms at once by a factor, so that what showed at `start` comes to show at `end`."""
        self.zoom, self.centre = self._goal = self._aimed(self.to_table(start), end, self.zoom * factor)

    def glide(self, factor: float, about: complex | None = None) -> None:
        about = self._middle if about is None else about
        self._set_out(self._aimed(self.to_table(about), about, self._goal[0] * factor))

    def show_all(self) -> None:
        self.glide(0)

    def pan(self, step: complex) -> None:
        zoom, centre = self._goal
        self._set_out(self._aimed(centre, self._middle - step, zoom))

    def reveal(self, point: complex, margin: float) -> None:
        if not self.shows(point, margin):
            self._set_out(self._aimed(point, self._middle, self._goal[0]))

    def advance(self, ms: float) -> None:
        if self.is_gliding:
            left, (zoom, centre) = exp(-ms / _GLIDE_MS), self._goal
            self.zoom, self.centre = zoom + (self.zoom - zoom) * left, centre + (self.centre - centre) * left
            if abs(self.zoom / zoom - 1) < 0.004 and abs(self.centre - centre) * self.scale < 1:
                self.zoom, self.centre = self._goal

    def _set_out(self, goal: tuple[float, complex]) -> None:
        self._goal = goal
        if self.is_calm:
            self.zoom, self.centre = goal

    def _aimed(self, point: complex, spot: complex, zoom: float) -> tuple[float, complex]:
        """Gives the view with the table's point at this spot, or the nearest that shows nothing past the table."""
        zoom = max(1.0, min(self.closest, zoom))
        middle, room = sum(self._bounds) / 2, self._size * (1 - 1 / zoom) / 2
        away = point - (spot - self._middle) / (self.whole_scale * zoom) - middle
        x, y = max(-room.real, min(room.real, away.real)), max(-room.imag, min(room.imag, away.imag))
        return zoom, middle + complex(x, y)
