"""One try at one jigsaw, and its save: a position, and the moves since then that Undo can take back."""

from collections.abc import Iterable

from game.games.jigsaw.cut import Cut
from game.games.jigsaw.rules import Drop, Group, JigsawPosition, Move, PutBack, Tidy, dealt, played
from game.games.jigsaw.setup import MOST_PIECES, NARROWEST_SHAPE, WIDEST_SHAPE, JigsawSetup
from game.player.addresses import write_keys
from game.player.fields import field, wrong
from game.player.spec import Play, Result, Status
from game.refusal import Refusal, whole_number

MOST_UNDONE = 30
_FARTHEST = 10**8
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_NAMES = [first + second for first in _LETTERS for second in _LETTERS][:MOST_PIECES]  # Saves and links spell pieces so.
_PIECES = {name: piece for piece, name in enumerate(_NAMES)}


class JigsawPlay(Play[JigsawSetup]):
    def __init__(self, setup: JigsawSetup) -> None:
        self._deal(setup)

    def _deal(self, setup: JigsawSetup) -> None:
        self.setup, seed = setup, setup.seed or 0
        self.cut = Cut(setup.grid, (setup.shape or 100) / 100, seed)
        self._positions = [dealt(self.cut.count, seed)]  # Each move leads from one of these to the next.
        self._moves: list[Move] = []
        self._earlier_moves = 0

    def take_shape(self, shape: int) -> None:
        """The picture has been seen. No move can be made before that."""
        self._deal(self.setup._replace(shape=shape))

    @property
    def position(self) -> JigsawPosition:
        return self._positions[-1]

    @property
    def status(self) -> Status:
        return Status.WON if self.position.is_whole else Status.PLAYING

    @property
    def is_begun(self) -> bool:
        return self.points > 0

    @property
    def points(self) -> int:
        return self._earlier_moves + len(self._moves)

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and not self.position.is_whole

    def result_ms(self, clock_ms: int) -> int:
        """The clock shows whole seconds, and so does the result."""
        return max(1000, clock_ms // 1000 * 1000)

    def move(self, move: Move) -> None:
        self._positions.append(played(self.cut, self.position, move))
        self._moves.append(move)
        if len(self._moves) > MOST_UNDONE:
            del self._positions[0], self._moves[0]
            self._earlier_moves += 1

    def undo(self) -> None:
        del self._positions[-1], self._moves[-1]

    def saved(self) -> dict[str, object]:
        first = self._positions[0]
        return {
            "start": write_keys({"game": "jigsaw", **self.setup.link_keys}),
            "order": _spelt(first.order),
            "placed": _spelt(first.placed),
            "groups": [_row(_spelt(group.pieces), group.offset) for group in first.groups],
            "earlier": self._earlier_moves,
            "moves": [_written(move) for move in self._moves],
        }

    @classmethod
    def loaded(cls, setup: JigsawSetup, data: object) -> "JigsawPlay":
        """Raises Refusal, with the name of what is wrong."""
        play = cls(setup)
        order, placed = (_read(field(data, name, str), name) for name in ("order", "placed"))
        groups = tuple(_group(row, play.cut) for row in field(data, "groups", list))
        if sorted(order) != list(range(play.cut.count)):
            raise wrong("order")
        out = [*placed, *(piece for group in groups for piece in group.pieces)]
        if len(set(out).intersection(order)) != len(out):
            raise wrong("placed")
        play._positions, play._earlier_moves = [JigsawPosition(order, groups, placed)], field(data, "earlier", int)
        rows = field(data, "moves", list)
        if len(rows) > MOST_UNDONE or ((rows or out) and not setup.shape):
            raise wrong("moves")
        for row in rows:
            play.move(_move(row))
        return play

    def moves_text(self) -> str:
        """Gives the picture's shape, and the pieces in the order in which they were placed."""
        return f"{self.setup.shape}-{_spelt(self.position.placed)}" if self.position.is_whole else ""

    @classmethod
    def replayed(cls, setup: JigsawSetup, text: str) -> "JigsawPlay":
        shape, _, letters = text.partition("-")
        play = cls(setup._replace(shape=whole_number(shape, "moves", NARROWEST_SHAPE, WIDEST_SHAPE)))
        pieces = _read(letters, "moves")
        if sorted(pieces) != list(range(play.cut.count)) or setup.shape not in (0, play.setup.shape):
            raise Refusal("The link's moves do not finish this game.")
        play._positions, play._earlier_moves = [play.position._replace(placed=pieces)], len(pieces)
        return play


class WatchedJigsaw(JigsawPlay):
    """This is a friend's finished game, as it began."""

    is_kept = False

    def __init__(self, finished: JigsawPlay, result: Result) -> None:
        super().__init__(finished.setup)
        self.to_place, self.marks, self._ms = finished.position.placed, result.marks, result.ms

    def result_ms(self, clock_ms: int) -> int:
        return self._ms


def _spelt(pieces: Iterable[int]) -> str:
    return "".join([_NAMES[piece] for piece in pieces])


def _read(letters: str, name: str) -> tuple[int, ...]:
    if len(letters) > 2 * MOST_PIECES:
        raise wrong(name)
    try:
        return tuple([_PIECES[letters[at : at + 2]] for at in range(0, len(letters), 2)])
    except KeyError:
        raise wrong(name) from None


def _row(letters: str, offset: complex) -> list[object]:
    return [letters, int(offset.real), int(offset.imag)]


def _group(row: object, cut: Cut) -> Group:
    match row:
        case [str(letters), int(x), int(y)] if letters and max(abs(x), abs(y)) <= _FARTHEST:
            pieces = _read(letters, "groups")
            if max(pieces) < cut.count and _is_connected(cut, pieces):
                return Group(pieces, complex(x, y))
    raise wrong("groups")


def _is_connected(cut: Cut, pieces: tuple[int, ...]) -> bool:
    left, reached = set(pieces[1:]), [pieces[0]]
    while reached and left:
        found = left.intersection(cut.neighbours(reached.pop()))
        left -= found
        reached += found
    return not left


def _written(move: Move) -> list[object]:
    match move:
        case Drop(piece, offset, mates):
            return ["drop", *_row(_spelt((piece, *mates)), offset)]
        case PutBack():
            return ["back", _spelt(move)]
        case Tidy(covered, edges_first):
            return ["tidy-edges" if edges_first else "tidy", _spelt(covered)]


def _move(row: object) -> Move:
    match row:
        case ["drop", str(letters), int(x), int(y)] if letters and max(abs(x), abs(y)) <= _FARTHEST:
            piece, *mates = _read(letters, "moves")
            return Drop(piece, complex(x, y), tuple(mates))
        case ["back", str(letters)] if len(letters) == 4:
            return PutBack(*_read(letters, "moves"))
        case ["tidy" | "tidy-edges" as kind, str(letters)]:
            return Tidy(_read(letters, "moves"), edges_first=kind == "tidy-edges")
    raise wrong("moves")
