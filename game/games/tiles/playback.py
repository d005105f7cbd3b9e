"""Moves that play by themselves: a solution, or a finished game again."""

from game.puzzle.history import History

SPEEDS = (1, 2, 4, 16)
_SOLUTION_STEP_MS = 420
_LEAD_IN_MS = 500


class Playback:
    def __init__(self, finished: History | None = None) -> None:
        """Replays a finished game at its own pace, or with none keeps the beat for a solution."""
        self.script = finished.steps if finished else []
        self.replayed = History(finished.start, finished.rule) if finished else None
        self.at_ms = -_LEAD_IN_MS if finished else 0.0
        self.speed = SPEEDS[0]
        self.paused = False
        self._beats = 0

    @property
    def kind(self) -> str:
        return "replay" if self.replayed else "solution"

    @property
    def next_ms(self) -> float:
        if self.replayed:
            return self.script[self.replayed.cursor].at_ms
        return self._beats * _SOLUTION_STEP_MS

    def pass_time(self, ms: float) -> None:
        if not self.paused:
            self.at_ms += ms * self.speed

    @property
    def due(self) -> bool:
        return not self.paused and self.at_ms >= self.next_ms

    def step(self) -> None:
        self.at_ms = max(self.at_ms, self.next_ms)
        self._beats += 1
        if self.replayed:
            self.replayed.play(*self.script[self.replayed.cursor])

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
