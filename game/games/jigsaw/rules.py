"""Where the pieces are, and the three moves that change that. A position is the same on every screen."""

from typing import NamedTuple

from game.chance import Chance
from game.games.jigsaw.cut import Cut
from game.refusal import Refusal


class Group(NamedTuple):
    """These pieces lie joined on the table, or one lies there alone."""

    pieces: tuple[int, ...]
    offset: complex  # It lies so far from its place in the frame.


class JigsawPosition(NamedTuple):
    """A piece that is neither in a group nor placed is in the box, which shows as a tray or round the frame."""

    order: tuple[int, ...]  # This has every piece, in the box's order. One that has left the box leaves a gap.
    groups: tuple[Group, ...] = ()  # The one that was moved last is last.
    placed: tuple[int, ...] = ()  # These are fixed in the frame, in the order in which they came.

    @property
    def is_whole(self) -> bool:
        return len(self.placed) == len(self.order)

    def boxed(self) -> list[int]:
        out = set(self.placed).union(*(group.pieces for group in self.groups))
        return [piece for piece in self.order if piece not in out]

    def joined_to(self, piece: int) -> tuple[int, ...]:
        """Gives the pieces that move with this one, itself among them."""
        return next((group.pieces for group in self.groups if piece in group.pieces), (piece,))


class Drop(NamedTuple):
    """Puts a piece's group down and joins its mates' groups to it. An offset of 0 fixes them all in the frame."""

    piece: int
    offset: complex = 0j
    mates: tuple[int, ...] = ()


class PutBack(NamedTuple):
    """Returns a single piece to the box, before another. If that is the piece itself, it goes to its own gap."""

    piece: int
    before: int


class Tidy(NamedTuple):
    """Returns every single piece to the box and closes its gaps, but for the places that groups lie on."""

    covered: tuple[int, ...] = ()
    edges_first: bool = False


Move = Drop | PutBack | Tidy


def dealt(count: int, seed: int) -> JigsawPosition:
    chance = Chance(seed)
    return JigsawPosition(tuple(sorted(range(count), key=lambda piece: chance.word())))


def played(cut: Cut, position: JigsawPosition, move: Move) -> JigsawPosition:
    """Raises Refusal if the move cannot be made."""
    match move:
        case Drop():
            return _dropped(cut, position, move)
        case PutBack(piece, before):
            _check_loose(cut, position, piece)
            if len(position.joined_to(piece)) > 1 or not 0 <= before < cut.count:
                raise _impossible()
            order = [other for other in position.order if other != piece]
            order.insert(position.order.index(piece) if before == piece else order.index(before), piece)
            return JigsawPosition(
                tuple(order), tuple(g for g in position.groups if g.pieces != (piece,)), position.placed
            )
        case Tidy():
            return _tidied(cut, position, move)


def _dropped(cut: Cut, position: JigsawPosition, move: Drop) -> JigsawPosition:
    _check_loose(cut, position, move.piece)
    pieces = position.joined_to(move.piece)
    for mate in move.mates:
        _check_loose(cut, position, mate)
        if mate in pieces or set(pieces).isdisjoint(cut.neighbours(mate)):
            raise _impossible()
        pieces += position.joined_to(mate)
    moved = set(pieces)
    others = tuple(group for group in position.groups if group.pieces[0] not in moved)
    if move.offset == 0 or len(pieces) == cut.count:  # A picture that is finished beside the frame counts too.
        return JigsawPosition(position.order, others, position.placed + pieces)
    return JigsawPosition(position.order, (*others, Group(pieces, move.offset)), position.placed)


def _tidied(cut: Cut, position: JigsawPosition, move: Tidy) -> JigsawPosition:
    tidy = position._replace(groups=tuple(group for group in position.groups if len(group.pieces) > 1))
    boxed, covered = tidy.boxed(), set(move.covered)
    if move.edges_first:
        boxed.sort(key=cut.is_edge, reverse=True)
    gaps = sorted(set(tidy.order).difference(boxed))
    places = sorted(range(len(tidy.order)), key=covered.__contains__)
    return tidy._replace(order=tuple(piece for _, piece in sorted(zip(places, boxed + gaps, strict=True))))


def _check_loose(cut: Cut, position: JigsawPosition, piece: int) -> None:
    if not 0 <= piece < cut.count or piece in position.placed:
        raise _impossible()


def _impossible() -> Refusal:
    return Refusal("A move of this jigsaw cannot be made.")
