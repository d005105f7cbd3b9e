"""The table, its camera and a phone's tray as one place: what is under a point of the screen, and where a piece is."""

from collections.abc import Iterable
from math import ceil

from game.games.jigsaw.camera import Camera
from game.games.jigsaw.cut import Cut
from game.games.jigsaw.rules import Drop, Group, JigsawPosition, Move, PutBack
from game.games.jigsaw.table import Spread, Table
from game.games.jigsaw.tray import PADDING, Tray
from game.ui.box import Box
from game.ui.theme import GAP, TOUCH

_SNAP_UNITS = 18  # A piece snaps from so far away on the screen, at any zoom.
_WIDEST_PHONE = 560
_LANE, _NARROW_LANE, _MOST_LANES = 76, 62, 3
_TALL_ROOM, _MOST_IN_ONE_LANE = 480, 24


class Workspace:
    def __init__(self, cut: Cut, board: Box, screen: Box) -> None:
        self.cut, self.board = cut, board
        self.tray: Tray | None = None
        window = board
        if min(screen.w, screen.h) < _WIDEST_PHONE:
            self.tray, window = _split(cut, board, runs_down=screen.w > screen.h)
        self.table = Table(cut, window.w / window.h, shows_box=self.tray is None)
        self.camera = Camera(self.table, window)
        self.spread = Spread(self.table, (), [])
        self.in_tray: list[int] = []
        self._position = JigsawPosition(())

    @property
    def is_moving(self) -> bool:
        return self.camera.is_gliding or bool(self.tray and self.tray.is_moving)

    def advance(self, ms: float, is_calm: bool) -> None:
        self.camera.is_calm = is_calm
        self.camera.advance(ms)
        if self.tray:
            self.tray.scroller.is_calm = is_calm
            self.tray.advance(ms)

    def show(self, position: JigsawPosition, edges_only: bool, held: Iterable[int] = ()) -> None:
        """A piece that is held keeps its place in the tray, so that the others stay where the player saw them."""
        boxed = position.boxed()
        hidden = {piece for piece in boxed if not self.cut.is_edge(piece)} if edges_only else set()
        self._position, self.spread = position, self.table.spread(position, hidden.union(held))
        if self.tray and self.in_tray != (in_tray := [piece for piece in boxed if piece not in hidden]):
            self.in_tray = in_tray
            self.tray.fill(in_tray)

    def tray_at(self, spot: complex) -> Tray | None:
        return self.tray if self.tray and self.tray.box.inset(-GAP / 2).holds(spot.real, spot.imag) else None

    def piece_at(self, spot: complex, by_touch: bool = False) -> tuple[int, complex] | None:
        """Gives the piece at a spot on the screen, and the point of the picture that it is taken by."""
        if tray := self.tray_at(spot):
            found = tray.piece_near(spot)
            return found and (found[0], self.cut.centre(found[0]) + (spot - found[1]) / tray.scale)
        camera = self.camera
        if not camera.window.holds(spot.real, spot.imag):
            return None
        # A finger may miss a piece that is smaller than itself, unless it could have meant to pan.
        slack = TOUCH / 2 / camera.scale if by_touch and camera.zoom == 1 else 0
        piece = self.spread.piece_at(point := camera.to_table(spot), slack if slack > self.cut.side / 2 else 0)
        return None if piece is None else (piece, point - self.spread.group_of[piece].offset)

    def spot_of(self, piece: int) -> complex | None:
        """Gives the middle of a loose piece on the screen, unless it is far along the tray or hidden."""
        if group := self.spread.group_of.get(piece):
            return self.camera.to_screen(self.cut.centre(piece) + group.offset)
        return dict(self.tray.shown()).get(piece) if self.tray else None

    def reveal(self, piece: int) -> None:
        if group := self.spread.group_of.get(piece):
            self.reveal_point(self.cut.centre(piece) + group.offset)
        elif self.tray:
            self.tray.reveal(piece)

    def reveal_point(self, point: complex) -> None:
        self.camera.reveal(point, self.cut.side * self.camera.scale * 0.7)

    def choices(self) -> list[int]:
        """Gives one piece for each loose thing: first those in the tray, and then the table's in reading order."""

        def reading_place(group: Group) -> tuple[int, float]:
            point = self.cut.centre(group.pieces[0]) + group.offset
            return round(point.imag / self.cut.cell.imag), point.real

        return self.in_tray + [group.pieces[0] for group in sorted(self.spread.loose, key=reading_place)]

    def landing(self, piece: int, held: Group, spot: complex) -> Move | None:
        """Gives the move for letting go at a spot, or None if the piece only goes back to where it was in the tray."""
        drop = self.spread.landing(piece, held, _SNAP_UNITS / self.camera.scale)
        tray = self.tray_at(spot)
        if tray is None or len(held.pieces) > 1 or (drop == Drop(piece) and tray.outward(spot - _middle(tray)) > 0):
            return drop
        neighbour = tray.piece_near(spot)
        return None if piece in self.in_tray else PutBack(piece, neighbour[0] if neighbour else piece)

    def loose(self) -> list[tuple[complex, complex]]:
        """Gives, for each loose thing in view, a spot to take it by and the spot to drag that to."""
        camera, found = self.camera, []
        for piece, spot in self.tray.shown() if self.tray else ():
            if self.tray and self.tray.box.holds(spot.real, spot.imag):
                found.append((spot, camera.to_screen(self.cut.centre(piece))))
        for group in self.spread.loose:
            pieces = tuple(piece for piece in group.pieces if camera.shows(self.cut.centre(piece) + group.offset))
            handle = self.spread.handle(group._replace(pieces=pieces))
            if handle and camera.shows(handle[1]):
                found.append((camera.to_screen(handle[1]), camera.to_screen(handle[1] - group.offset)))
        return found


def _middle(tray: Tray) -> complex:
    return complex(*tray.box.centre)


def _split(cut: Cut, board: Box, runs_down: bool) -> tuple[Tray, Box]:
    """The tray has as many lanes as the frame leaves room for, and on a tall phone two for all but a small jigsaw."""
    aspect = cut.size.real / cut.size.imag
    length, room, frame = (board.h, board.w, board.h * aspect) if runs_down else (board.w, board.h, board.w / aspect)
    lane = min(_LANE if room > _TALL_ROOM else _NARROW_LANE, room / 3)
    lanes = max(1, min(_MOST_LANES, int((room - frame - TOUCH) // lane), ceil(cut.count / max(1, length // lane))))
    if lanes == 1 and room > _TALL_ROOM and cut.count > _MOST_IN_ONE_LANE:
        lanes, lane = 2, _NARROW_LANE
    box, window = (board.cut_right if runs_down else board.cut_bottom)(lanes * lane + 2 * PADDING, GAP)
    return Tray(cut, box, lanes, runs_down), window
