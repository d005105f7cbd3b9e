"""How far a list has been scrolled: by a finger with momentum, by the wheel, or by keys."""

from math import exp

from game.ui.box import Box

_GLIDE_MS = 55  # These are the time constants of a scroll by wheel or key, and of a flick.
_FLICK_MS = 325
_FLICK_MEMORY_MS = 90
_FASTEST_UNITS_A_MS = 6
_REVEAL_MARGIN = 12


class Scroller:
    def __init__(self) -> None:
        self.window = Box(0, 0, 1, 1)
        self.offset = self.limit = 0.0
        self.is_calm = False
        self._target, self._time_constant_ms = 0.0, _GLIDE_MS
        self._trail: list[tuple[float, float]] = []  # When a finger was where.

    @property
    def is_moving(self) -> bool:
        return self.offset != self._target

    @property
    def is_flying(self) -> bool:
        """Tells whether the list moves so fast that a touch is meant to stop it, and not to press what passes."""
        return self._time_constant_ms == _FLICK_MS and abs(self._target - self.offset) > 40

    def fit(self, window: Box, content_height: float) -> None:
        self.window, self.limit = window, max(0.0, content_height - window.h)
        self.offset, self._target = self._kept_in(self.offset), self._kept_in(self._target)

    def jump_to(self, offset: float) -> None:
        self.offset = self._target = self._kept_in(offset)

    def scroll_by(self, units: float) -> None:
        self._target, self._time_constant_ms = self._kept_in(self._target + units), _GLIDE_MS
        if self.is_calm:
            self.offset = self._target

    def turn_page(self, way: int) -> None:
        """A page overlaps the last, so that no control is passed over."""
        self.jump_to(self._target + way * self.window.h * 0.6)

    def reveal(self, box: Box) -> None:
        """Brings a box, as it lies on the screen now, into the window."""
        above, below = self.window.y - box.y, box.bottom - self.window.bottom
        if above > 0:
            self.jump_to(self.offset - above - _REVEAL_MARGIN)
        elif below > 0:
            self.jump_to(self.offset + below + _REVEAL_MARGIN)

    def grab(self, y: float, now_ms: float) -> None:
        self._target, self._trail = self.offset, [(now_ms, y)]

    def drag(self, y: float, now_ms: float) -> None:
        self.jump_to(self.offset + self._trail[-1][1] - y)
        self._trail = [*(point for point in self._trail if now_ms - point[0] <= _FLICK_MEMORY_MS), (now_ms, y)]

    def release(self, now_ms: float) -> None:
        recent = [point for point in self._trail if now_ms - point[0] <= _FLICK_MEMORY_MS]
        if len(recent) > 1 and not self.is_calm:
            speed = (recent[0][1] - recent[-1][1]) / max(16, now_ms - recent[0][0])
            speed = max(-_FASTEST_UNITS_A_MS, min(_FASTEST_UNITS_A_MS, speed))
            self._target, self._time_constant_ms = self._kept_in(self.offset + speed * _FLICK_MS), _FLICK_MS

    def advance(self, ms: float) -> None:
        left = (self._target - self.offset) * exp(-ms / self._time_constant_ms)
        self.offset = self._target - left if abs(left) > 1 else self._target

    def _kept_in(self, offset: float) -> float:
        return max(0.0, min(self.limit, offset))
