"""Lays a position out on a table of one shape: where each loose piece lies, which is under a point, and what joins."""

from collections.abc import Collection
from functools import cached_property
from math import sqrt

from game.chance import Chance
from game.games.jigsaw.cut import Cut
from game.games.jigsaw.rules import Drop, Group, JigsawPosition, Tidy

Span = tuple[complex, complex]
"""A span is the top left and bottom right corners of a rectangle."""

_MARGIN = 0.018  # The table reaches at least this share of the frame's longer side past the frame.
_SPACING = 1.6  # Round the frame, each piece has a cell and this much less one of a cell's shorter side.
_UNTIDINESS = 0.04


class Table:
    """The frame lies in its middle. If `shows_box`, it is large enough for the box's pieces to lie round the frame."""

    def __init__(self, cut: Cut, aspect: float, shows_box: bool) -> None:
        self.cut = cut
        margin = 2 * _MARGIN * max(cut.size.real, cut.size.imag)
        height = max(cut.size.imag + margin, (cut.size.real + margin) / aspect)
        self._slots: list[complex] = []
        if shows_box:
            height, self._slots = _ring(cut, aspect, height)
        half = complex(aspect, 1) * height / 2
        self.bounds: Span = cut.size / 2 - half, cut.size / 2 + half
        self._spans: dict[tuple[int, ...], Span] = {}
        self._in_slots: dict[tuple[int, int], Group] = {}

    def span(self, pieces: tuple[int, ...]) -> Span:
        """Gives the rectangle of the pieces' cells in the frame."""
        if pieces not in self._spans:
            cut, columns = self.cut, [piece % self.cut.columns for piece in pieces]
            top, bottom = min(pieces) // cut.columns, max(pieces) // cut.columns + 1
            corners = (min(columns), top), (max(columns) + 1, bottom)
            start, end = (complex(column * cut.cell.real, row * cut.cell.imag) for column, row in corners)
            self._spans[pieces] = start, end
        return self._spans[pieces]

    def kept_on(self, group: Group) -> Group:
        """Moves a group as little as will bring it all onto the table."""
        (start, end), offset = self.span(group.pieces), group.offset
        least, most = self.bounds[0] - start, self.bounds[1] - end
        x, y = max(least.real, min(most.real, offset.real)), max(least.imag, min(most.imag, offset.imag))
        return group._replace(offset=complex(int(x), int(y)))

    def spread(self, position: JigsawPosition, hidden: Collection[int] = ()) -> "Spread":
        """Smaller groups lie over larger ones, so that none is lost beneath another."""
        moved = [self.kept_on(group) for group in position.groups if group.pieces[0] not in hidden]
        boxed = set(position.boxed()).difference(hidden) if self._slots else ()
        slotted = [self._in_slot(piece, slot) for slot, piece in enumerate(position.order) if piece in boxed]
        return Spread(self, position.placed, sorted(slotted + moved, key=lambda group: -len(group.pieces)))

    def _in_slot(self, piece: int, slot: int) -> Group:
        if (piece, slot) not in self._in_slots:
            offset = self._slots[slot] - self.cut.centre(piece)
            self._in_slots[piece, slot] = Group((piece,), complex(int(offset.real), int(offset.imag)))
        return self._in_slots[piece, slot]

    def tidying(self, position: JigsawPosition) -> Tidy:
        cut, covered = self.cut, set()
        for pieces, offset in (self.kept_on(group) for group in position.groups if len(group.pieces) > 1):
            (start, end), members = self.span(pieces), set(pieces)
            for slot, middle in enumerate(self._slots):
                point, half = middle - offset, cut.cell / 2
                is_close = abs(point - (start + end) / 2) < abs(end - start + 2 * cut.cell) / 2
                if is_close and not members.isdisjoint(cut.near(point - half, point + half)):
                    covered.add(slot)
        return Tidy(tuple(sorted(covered)))


class Spread:
    """This is what lies on the table at one moment."""

    def __init__(self, table: Table, placed: tuple[int, ...], loose: list[Group]) -> None:
        self.table, self.cut, self.placed = table, table.cut, frozenset(placed)
        self.loose = loose  # The lowest comes first.

    @cached_property
    def group_of(self) -> dict[int, Group]:
        return {piece: group for group in self.loose for piece in group.pieces}

    @cached_property
    def _by_square(self) -> dict[tuple[int, int], list[tuple[int, int]]]:
        """This lists the height and the number of each loose piece, under the square that its middle lies in."""
        squares: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for height, (pieces, offset) in enumerate(self.loose):
            for piece in pieces:
                squares.setdefault(self._square(self.cut.centre(piece) + offset), []).append((height, piece))
        return squares

    def _square(self, point: complex) -> tuple[int, int]:
        return int(point.real // self.cut.cell.real), int(point.imag // self.cut.cell.imag)

    def piece_at(self, point: complex, slack: float = 0) -> int | None:
        """Gives the top loose piece whose shape holds the point, or else the nearest with its middle within `slack`."""
        cut, (column, row), squares = self.cut, self._square(point), self._by_square
        steps = range(-1 - int(slack // cut.side), 2 + int(slack // cut.side))
        near = sorted(each for x in steps for y in steps for each in squares.get((column + x, row + y), ()))[::-1]
        local = [(piece, point - self.loose[height].offset) for height, piece in near]
        if (held := next((piece for piece, at in local if cut.holds(piece, at)), None)) is not None:
            return held
        distance, nearest = min(((abs(at - cut.centre(piece)), piece) for piece, at in local), default=(slack, None))
        return nearest if distance < slack else None

    def handle(self, group: Group) -> tuple[int, complex] | None:
        """Finds a piece of the group and a point of the table where it is on top, unless others cover it all."""
        cut = self.cut
        for step in 0, 0.3 + 0.3j, -0.3 + 0.3j, 0.3 - 0.3j, -0.3 - 0.3j:
            for piece in group.pieces:
                if self.piece_at(point := cut.centre(piece) + group.offset + step * cut.side) == piece:
                    return piece, point
        return None

    def landing(self, piece: int, held: Group, reach: float) -> Drop:
        """Gives the move that lets go of a group: it snaps to the frame, or else to its nearest mate, if in reach."""
        members = set(held.pieces)
        beside = {other for piece in held.pieces for other in self.cut.neighbours(piece) if other not in members}
        mates = {group: other for other in sorted(beside) if (group := self.group_of.get(other))}
        offsets = [0j, *sorted((group.offset for group in mates), key=lambda offset: abs(offset - held.offset))]
        offset = next((offset for offset in offsets if abs(offset - held.offset) <= reach), None)
        if offset is None:
            return Drop(piece, self.table.kept_on(held).offset)
        return Drop(piece, offset, tuple(mate for group, mate in mates.items() if abs(group.offset - offset) <= reach))


def _ring(cut: Cut, aspect: float, least_height: float) -> tuple[float, list[complex]]:
    """Finds the least table that has a slot for each piece clear of the frame. The nearest slots come first."""
    pitch = cut.cell + (_SPACING - 1) * cut.side * (1 + 1j)
    clear = (cut.size + pitch) / 2
    height = max(least_height, sqrt(cut.size.real * cut.size.imag * (1 + _SPACING**2) / aspect) * 0.9)
    while True:
        xs, ys = _spaced(height * aspect, pitch.real), _spaced(height, pitch.imag)
        inside = sum(abs(x) < clear.real for x in xs) * sum(abs(y) < clear.imag for y in ys)
        if len(xs) * len(ys) - inside >= cut.count:
            break
        height *= 1.01
    outside = ((max(abs(x) - clear.real, abs(y) - clear.imag), y, x) for x in xs for y in ys)
    chance, sway = Chance(cut.count), _UNTIDINESS * cut.side
    nearest = [complex(x, y) for distance, y, x in sorted(outside) if distance >= 0][: cut.count]
    return height, [cut.size / 2 + slot + sway * 1j ** (chance.word() % 40 / 10) for slot in nearest]


def _spaced(length: float, pitch: float) -> list[float]:
    """Gives the middles of as many slots as fit a length, measured from its middle."""
    count = max(1, int(length // pitch))
    return [(index + 0.5) * length / count - length / 2 for index in range(count)]
