"""Easing, and the swipes of a finger."""

HEAD_START_MS = 16  # An animation begins one frame in, so that the very next frame shows the input.
_SWIPE_UNITS = 14


def ease_out(fraction: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, fraction))) ** 3


def between(start: tuple[float, float], end: tuple[float, float], share: float) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Swipe:
    """Reads directions from a finger while it is still down, so that one stroke can turn many corners."""

    def __init__(self, x: float, y: float) -> None:
        self._x, self._y = x, y
        self.direction = ""

    def moved(self, x: float, y: float) -> str | None:
        dx, dy = x - self._x, y - self._y
        direction = "LR"[dx > 0] if abs(dx) > abs(dy) else "UD"[dy > 0]
        far, aside = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
        # A slanting stroke must not flicker between two directions, so a corner has to be a clear one.
        is_unclear = self.direction not in ("", direction) and far < 1.5 * aside
        if far < _SWIPE_UNITS:
            return None
        self._x, self._y = x, y
        if is_unclear or direction == self.direction:
            return None
        self.direction = direction
        return direction
