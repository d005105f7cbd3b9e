"""The teacher at the player's side: what it says, what it marks, and Show me."""

from game.games.tiles.actions import Actions
from game.games.tiles.grid import Grid
from game.games.tiles.marks import paint_ring
from game.puzzle.board import Board, Move
from game.solver.teaching import Aim, Goal, Teacher
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import paint_tick
from game.ui.icons import ARROWS
from game.ui.language import say
from game.ui.painter import Painter

_SHOWN_MOVE_MS = 380


class Tutor:
    def __init__(self, actions: Actions) -> None:
        self._actions, self._teacher = actions, Teacher(actions.board)
        self._showing: Goal | None = None
        self._waited_ms = 0.0
        self._is_new_goal = True

    @property
    def is_showing(self) -> bool:
        return self._showing is not None

    @property
    def move(self) -> Move | None:
        return self._teacher.route[0] if self._teacher.route else None

    def show(self) -> None:
        """Plays the rest of this step."""
        self._showing, self._waited_ms = self._teacher.goal, _SHOWN_MOVE_MS

    def stop_showing(self) -> None:
        self._showing = None

    def advance(self, ms: float) -> None:
        if self._actions.board != self._teacher.board:
            self.stop_showing()  # The player has moved.
            self._follow()
        self._waited_ms += ms
        if self._showing and self.move and self._actions.takes_moves and self._waited_ms >= _SHOWN_MOVE_MS:
            self._waited_ms = 0
            self._actions.show_move(self.move)
            self._follow()
            if self._teacher.goal != self._showing:
                self.stop_showing()

    def _follow(self) -> None:
        goal = self._teacher.goal
        self._teacher.follow(self._actions.board)
        self._is_new_goal = self._teacher.goal != goal

    @property
    def sentence(self) -> str:
        return _sentence(goal, self._teacher.board) if (goal := self._teacher.goal) else ""

    @property
    def announcement(self) -> str:
        """The goal is said once, and then only each move."""
        move = say("Move tile {tile}", tile=self._teacher.board.tiles[self.move[0]]) if self.move else ""
        return f"{self.sentence} {move}" if self._is_new_goal else move

    def draw(self, canvas: Canvas, grid: Grid, radius: float, are_tiles_still: bool) -> None:
        if goal := self._teacher.goal:
            canvas.draw(_paint_finished, grid, goal.finished)
            canvas.draw(_paint_targets, grid, goal.tiles, goal.targets)
            if are_tiles_still and self.move:
                places = tuple(self._teacher.board.tiles.index(tile) for tile in goal.tiles)
                canvas.draw(_paint_tiles, grid, places, radius)
                canvas.draw(_paint_move, grid, self.move)

    def state(self) -> dict[str, object] | None:
        if (goal := self._teacher.goal) is None:
            return None
        return {
            "aim": goal.aim.name.lower(),
            "tiles": goal.tiles,
            "targets": goal.targets,
            "finished": sorted(goal.finished),
            "showing": self.is_showing,
        }


def _sentence(goal: Goal, board: Board) -> str:
    first, last = goal.tiles[0], goal.tiles[-1]
    stride = board.columns if goal.in_columns else 1
    match goal.aim:
        case Aim.PLACE:
            return say("Bring {tile} to its place. Keep circling the gap to get ahead of it.", tile=first)
        case Aim.PARK if goal.in_columns:
            return say(
                "The last two rows go by columns. Park {tile} where {other} belongs.", tile=first, other=first + stride
            )
        case Aim.PARK:
            return say(
                "{tile} and {other} go in together. First park {tile} in the corner.", tile=first, other=first + stride
            )
        case Aim.LINE_UP if goal.in_columns:
            return say("Leave {other} parked. Bring {tile} to its right.", tile=first, other=first - stride)
        case Aim.LINE_UP:
            return say("Leave {other} parked. Bring {tile} under it.", tile=first, other=first - stride)
        case Aim.UNTANGLE:
            return say("{other} is trapped. Circle it out, and line it up behind {tile}.", tile=first, other=last)
        case Aim.TURN:
            return say("The turn: slide {tile} into its place, and {other} follows.", tile=first, other=last)
        case Aim.FINISH:
            return say("Circle the last three tiles into place.")


def _mark_side(box: Box) -> float:
    return max(12, min(26, box.w * 0.34, box.h * 0.34))


def _paint_finished(painter: Painter, grid: Grid, cells: frozenset[int]) -> None:
    for cell in cells:
        box = grid.cell_box(cell)
        side = _mark_side(box) * 0.85
        paint_tick(painter, box.right - side * 0.7, box.bottom - side * 0.7, side)


def _paint_targets(painter: Painter, grid: Grid, tiles: tuple[int, ...], targets: tuple[int, ...]) -> None:
    """A flag with the tile's number stands where it is going."""
    theme = painter.theme
    for tile, target in zip(tiles, targets, strict=True):
        box = grid.cell_box(target)
        side = _mark_side(box)
        width = min(box.w - 4, side * 1.1 + painter.width(str(tile), side * 0.66) + 4)
        flag = Box(box.right - width - 3, box.bottom - side - 3, width, side)
        painter.fill(flag.inset(-1.5), theme.on_accent, side)
        painter.fill(flag, theme.accent, side)
        icon, number = flag.inset(side * 0.15, 0).cut_left(side * 0.7, 0)
        painter.icon("flag", *icon.centre, side * 0.6, theme.on_accent)
        painter.text(str(tile), number.inset(-3, 0), side * 0.66, theme.on_accent)


def _paint_tiles(painter: Painter, grid: Grid, cells: tuple[int, ...], radius: float) -> None:
    for cell in cells:
        paint_ring(painter, grid, (cell,), radius)


def arrow_box(grid: Grid, move: Move) -> Box:
    """The teacher's arrow lies on the edge between the tile and the gap, where it hides no number."""
    start, end = map(grid.cell_box, move)
    side = _mark_side(start) * 1.25
    return start.moved((end.x - start.x) / 2, (end.y - start.y) / 2).centred(side, side)


def _paint_move(painter: Painter, grid: Grid, move: Move) -> None:
    disc, theme = arrow_box(grid, move), painter.theme
    side = disc.w
    painter.fill(disc.inset(-1.5), theme.on_accent, side)
    painter.fill(disc, theme.ink, side)
    painter.icon(arrow_for(move, grid), *disc.centre, side * 0.66, theme.on_accent)


def arrow_for(move: Move, grid: Grid) -> str:
    columns = grid.size[0]
    return ARROWS[{1: "R", -1: "L", columns: "D", -columns: "U"}[move[1] - move[0]]]
