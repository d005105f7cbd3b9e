"""A phone's tray, which holds the box's pieces in lanes that scroll together."""

from math import ceil, exp

from game.games.jigsaw.cut import Cut
from game.ui.box import Box
from game.ui.scrolling import Scroller

PADDING = 4
_CLOSING_MS = 70  # This is the time constant with which a gap closes.


class Tray:
    def __init__(self, cut: Cut, box: Box, lane_count: int, runs_down: bool) -> None:
        self.box, self._runs_down = box, runs_down
        breadth, self._length = (box.w, box.h) if runs_down else (box.h, box.w)
        self._lane_width = (breadth - 2 * PADDING) / lane_count
        extent = cut.cell + 1.8 * cut.overhang * (1 + 1j)
        along, across = (extent.imag, extent.real) if runs_down else (extent.real, extent.imag)
        self.scale = self._lane_width / across
        self._pitch = (along + 0.2 * cut.overhang) * self.scale  # Two tabs that face each other do not touch.
        # A jigsaw that fits the tray whole lies in its middle.
        self._start = max(PADDING, (self._length - ceil(cut.count / lane_count) * self._pitch) / 2)
        self.scroller = Scroller()
        self._lanes: list[list[int]] = [[] for _ in range(lane_count)]
        self._lags: dict[int, float] = {}  # These pieces show so many places further on than they are.

    @property
    def is_moving(self) -> bool:
        return self.scroller.is_moving or bool(self._lags)

    def along(self, point: complex) -> float:
        return point.imag if self._runs_down else point.real

    def outward(self, step: complex) -> float:
        """Gives how far a step leads toward the table."""
        return -step.real if self._runs_down else -step.imag

    def fill(self, pieces: list[int]) -> None:
        """A piece keeps its lane, so that taking one out does not shuffle the rest."""
        before = {piece: (lane, place) for lane, each in enumerate(self._lanes) for place, piece in enumerate(each)}
        shown = self.shown()
        lanes: list[list[int]] = [[] for _ in self._lanes]
        is_same_box = abs(len(pieces) - len(before)) <= 1
        for index, piece in enumerate(pieces):
            lanes[before[piece][0] if is_same_box and piece in before else index % len(lanes)].append(piece)
        while len(longest := max(lanes, key=len)) > len(shortest := min(lanes, key=len)) + 1:
            shortest.append(longest.pop())
        self._lanes = lanes
        for piece, _ in shown if is_same_box and not self.scroller.is_calm else ():
            lane, place = before[piece]
            if piece in lanes[lane] and (lag := place - lanes[lane].index(piece)):
                self._lags[piece] = self._lags.get(piece, 0) + lag
        self.scroller.fit(Box(0, 0, 1, self._length), max(map(len, lanes)) * self._pitch + 2 * PADDING)

    def advance(self, ms: float) -> None:
        self.scroller.advance(ms)
        left = exp(-ms / _CLOSING_MS)
        self._lags = {piece: lag * left for piece, lag in self._lags.items() if abs(lag) > 0.02}

    def shown(self) -> list[tuple[int, complex]]:
        """Gives each piece that is at least partly in view, with its middle on the screen."""
        first = max(0, int(self.scroller.offset // self._pitch) - 1)
        last = first + int(self._length // self._pitch) + 3
        return [
            (piece, self._spot(lane, place + self._lags.get(piece, 0)))
            for lane, pieces in enumerate(self._lanes)
            for place, piece in enumerate(pieces[first:last], first)
        ]

    def _spot(self, lane: int, place: float) -> complex:
        along = self._start + (place + 0.5) * self._pitch - self.scroller.offset
        across = PADDING + (lane + 0.5) * self._lane_width
        return complex(self.box.x, self.box.y) + (complex(across, along) if self._runs_down else complex(along, across))

    def piece_near(self, point: complex) -> tuple[int, complex] | None:
        """A piece has all of its place in the tray, since nothing else can lie there."""
        found = min(self.shown(), key=lambda each: abs(each[1] - point), default=None)
        return found if found and abs(found[1] - point) < 0.62 * max(self._pitch, self._lane_width) else None

    def reveal(self, piece: int) -> None:
        for pieces in self._lanes:
            if piece in pieces:
                start = self._start + pieces.index(piece) * self._pitch - self.scroller.offset
                self.scroller.reveal(Box(0, start, 1, self._pitch))
