"""A board on the screen: its pieces, the glints of right moves, and the seams that close at a win."""

from collections.abc import Sequence

from game.games.tiles.faces import Faces, Print
from game.games.tiles.gains import Gain
from game.games.tiles.glint import Glint
from game.games.tiles.grid import Grid
from game.games.tiles.pieces import Pieces, groups_of
from game.puzzle.board import Board, Rule
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.painter import Painter, Sprite

GLIDE_MS, SCATTER_MS = 130, 450
_TRAY_UNITS = 3
_SEAMS_CLOSE_MS = 320
_MOST_GLINTS = 3


class BoardDisplay:
    grid: Grid
    pieces: Pieces

    def __init__(self, stage: Stage, board: Board, rule: Rule, scatters_from: Board | None = None) -> None:
        self._stage, self._rule = stage, rule
        self.board, self.groups = board, groups_of(board, rule)
        self.printed = Print(None)
        self.settled_ms = stage.now_ms - _SEAMS_CLOSE_MS  # The last moving piece comes to rest at this time.
        self._scatters_from = scatters_from
        self._placed_for: object = None
        self._held: tuple[Sequence[int], tuple[float, float], bool] | None = None
        self._glints: list[Glint] = []

    def arrange(self, painter: Painter, room: Box, printed: Print) -> None:
        """Paints the tray. The pieces are cut again only if they would differ."""
        look, size = painter.look, self.board.size
        if (look, room) != self._placed_for:
            self._placed_for, self._glints = (look, room), []
            self.grid = Grid(look, room.inset(_TRAY_UNITS), size)
            self._set_out(Faces(look, size, self.grid.cell, printed))
        elif printed != self.printed:
            self.pieces.reprint(Faces(look, size, self.grid.cell, printed))
        self.printed = printed
        painter.panel(self.grid.box.inset(-_TRAY_UNITS), painter.theme.tray, self.radius + _TRAY_UNITS + 1)

    def _set_out(self, faces: Faces) -> None:
        first, self._scatters_from = self._scatters_from, None
        if first:
            self.pieces = Pieces(self.grid, faces, first.tiles, groups_of(first, self._rule))
            self.show(self.board, SCATTER_MS)
        else:
            self.pieces = Pieces(self.grid, faces, self.board.tiles, self.groups)
        if self._held:
            self.hold(*self._held)

    @property
    def radius(self) -> float:
        return self.pieces.faces.radius / self.grid.look.scale

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def hold(self, cells: Sequence[int], offset: tuple[float, float], lifted: bool = False) -> None:
        """Draws the pieces in these cells so many units from their places."""
        self._held, scale = (cells, offset, lifted), self.grid.look.scale
        self.pieces.hold(cells, (offset[0] * scale, offset[1] * scale), lifted)

    def release(self) -> None:
        if self._held:
            self.show(self.board)

    def show(self, board: Board, glide_ms: float = GLIDE_MS) -> None:
        now_ms = self._stage.now_ms
        if board != self.board:
            self.board, self.groups = board, groups_of(board, self._rule)
        self._held, glide_ms = None, 0 if self._stage.calm else glide_ms
        self.settled_ms = now_ms + glide_ms if glide_ms else now_ms - _SEAMS_CLOSE_MS
        self.pieces.show(board.tiles, self.groups, now_ms, glide_ms)

    def glint(self, gain: Gain) -> None:
        """It begins as the pieces land."""
        begins_ms = max(self._stage.now_ms, self.settled_ms - GLIDE_MS / 4)
        self._glints = [*self._glints, Glint(self.grid, gain.cells, gain.seams, begins_ms)][-_MOST_GLINTS:]

    def advance(self) -> None:
        now_ms = self._stage.now_ms
        self.pieces.advance(now_ms)
        if self._glints:
            self._glints = [glint for glint in self._glints if not glint.is_over(now_ms)]

    @property
    def is_moving(self) -> bool:
        return bool(self._glints or self._held or self.pieces.moving)

    def draw_resting(self, canvas: Canvas) -> None:
        canvas.draw(_paint_layer, self.pieces.resting_sprites())

    def draw_landing(self, canvas: Canvas, start: int, end: int) -> None:
        """Shows where the piece at `start` would lie if that cell were taken to `end`."""
        pieces = self.pieces
        piece = pieces.piece_at(start)
        (x, y), (across, down) = pieces.shift_of(piece), self.grid.offset(start, end)
        canvas.draw(_paint_landing, pieces.placed(pieces.faces.landing(piece), (x + across, y + down)))

    def draw_moving(self, canvas: Canvas) -> None:
        canvas.draw(_paint_layer, self.pieces.moving_sprites(self._stage.now_ms))

    def draw_glints(self, canvas: Canvas) -> None:
        now_ms, is_calm = self._stage.now_ms, self._stage.calm
        sprites = [glint.still_sprites() if is_calm else glint.sprites(now_ms) for glint in self._glints]
        if sprites:
            canvas.draw(_paint_layer, tuple(sprite for some in sprites for sprite in some))

    def draw_whole(self, canvas: Canvas, opacity: float = 1) -> None:
        canvas.draw(_paint_whole, self.pieces.placed(self.pieces.faces.whole), round(255 * opacity))

    def draw_won(self, canvas: Canvas) -> None:
        closed = (self._stage.now_ms - self.settled_ms) / _SEAMS_CLOSE_MS
        if closed < 1:
            self.draw_resting(canvas)
            self.draw_moving(canvas)
        if closed > 0:
            self.draw_whole(canvas, min(1, closed))
        self.draw_glints(canvas)


def _paint_whole(painter: Painter, whole: Sprite, alpha: int) -> None:
    surface, corner = whole
    shown = surface.subsurface(surface.get_rect())  # It shares the pixels, but has an opacity of its own.
    shown.set_alpha(alpha)
    painter.sprites = [(shown, corner)]


def _paint_layer(painter: Painter, sprites: tuple[Sprite, ...]) -> None:
    painter.sprites = list(sprites)


def _paint_landing(painter: Painter, sprite: Sprite) -> None:
    painter.sprites = [sprite]
