"""A puzzle's board on the screen: its size and picture, and the marks on it."""

from typing import TYPE_CHECKING

import pygame

from game.player.setups import DEFAULT_PICTURE, NUMBERS, OWN_PHOTO
from game.scenes.game_frame import CUE_MS, Frame, Needs, frame_for, paint_cue
from game.scenes.pictures import cropped
from game.scenes.puzzle.faces import look_alikes
from game.scenes.puzzle.tiles import TileView
from game.scenes.stage import Stage
from game.ui.canvas import Canvas
from game.ui.icons import ARROWS
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import WHITE

if TYPE_CHECKING:
    from game.scenes.puzzle.play import PuzzleScene

NEEDS = Needs(figures=(56, 124), info=(82, 112), figures_in_panel=310)
TRAY = 5
WIDEST_PHOTO = 3.0
_SEAMS_CLOSE_MS = 320


def dealt_aspect(stage: Stage) -> float:
    frame = frame_for(stage.look.screen, NEEDS)
    return 1.0 if frame.upright else round(max(1.0, min(4 / 3, frame.board.w / frame.board.h)), 2)


class PuzzleDisplay:
    frame: Frame

    def __init__(self, scene: "PuzzleScene") -> None:
        self._scene, self._stage = scene, scene.stage
        self.view: TileView | None = None
        self._shape: object = None
        self._print_key: object = None
        self._alike: tuple[object, set[int]] = None, set()
        self._settled_ms = 0.0  # When the last moving tile came to rest.
        self._cue_began_ms = self._stage.now_ms
        self._fixed_state: dict[str, object] = {}

    def arrange(self) -> TileView:
        """Fits the board to the screen. The tiles are rendered again only if they would differ."""
        scene, stage, settings = self._scene, self._stage, self._stage.settings
        attempt, board = scene.sitting.attempt, scene.board
        name = attempt.setup.picture
        is_gone = not stage.profile.photo if name == OWN_PHOTO else name not in (NUMBERS, *stage.host.pictures)
        picture = stage.pictures.get(DEFAULT_PICTURE if is_gone else name)
        aspect = attempt.aspect
        if name == NUMBERS:
            aspect = max(1 / WIDEST_PHOTO, min(WIDEST_PHOTO, board.columns / board.rows))
        elif name == OWN_PHOTO and picture and not is_gone:
            aspect = max(1 / WIDEST_PHOTO, min(WIDEST_PHOTO, picture.get_width() / picture.get_height()))
        self.frame = frame_for(stage.look.screen, NEEDS, aspect)
        colours = settings.colours if scene.name == "slide" else "plain"
        shape, print_key = (stage.look, board.size, aspect), (picture, settings.numbers, colours)
        if self.view is None or (shape, print_key) != (self._shape, self._print_key):
            numbered = set(board.tiles) - {0} if settings.numbers or not picture else self._look_alikes(picture, aspect)
            if self.view and shape == self._shape:
                self.view.reprint(picture, numbered, colours)  # A sharper picture may arrive in the middle of a drag.
            else:
                scene.let_go()
                box = self.frame.board.inset(TRAY).fitted(aspect)
                self.view = TileView(stage.look, box, board, picture, numbered, colours)
            self._shape, self._print_key = shape, print_key
            box = self.view.box
            self._fixed_state = {"size": board.size, "board": box.scaled(stage.look.zoom), "numbered": sorted(numbered)}
        self._fixed_state |= {"rule": attempt.setup.rule, "picture": name, "cellLabels": _cell_labels(scene)}
        return self.view

    def _look_alikes(self, picture: pygame.Surface, aspect: float) -> set[int]:
        size = self._scene.board.size
        if self._alike[0] != (picture, size, aspect):
            self._alike = (picture, size, aspect), look_alikes(cropped(picture, aspect), size)
        return self._alike[1]

    def show(self, glide_ms: float) -> None:
        """The board has changed, or the hand has let go of its tiles."""
        board, now_ms = self._scene.board, self._stage.now_ms
        glide_ms = 0 if self._stage.calm else glide_ms
        self._settled_ms = now_ms + glide_ms if glide_ms else now_ms - _SEAMS_CLOSE_MS
        self._cue_began_ms = now_ms + glide_ms
        if self.view and self.view.size == board.size:
            self.view.show(board.tiles, now_ms, glide_ms)
        else:
            self.view = None

    def draw(self, canvas: Canvas) -> None:
        scene, view, now_ms = self._scene, self.view, self._stage.now_ms
        assert view
        if scene.sitting.paused:
            return
        status = scene.status
        closed = max(0.0, min(1.0, (now_ms - self._settled_ms) / _SEAMS_CLOSE_MS)) if status == "won" else 0
        if closed == 1 or status == "ready" or scene.previewing:
            view.draw_whole(canvas)
            return
        view.draw_resting(canvas, now_ms)
        if scene.target is not None:
            canvas.layer(self._paint_target, (view, scene.target))
        if not view.lifted:
            view.draw_moving(canvas)
        if closed:
            view.draw_whole(canvas, closed)
        elif status != "won":
            canvas.layer(self._paint_marks, (view, self._scene.hint, scene.selected, self._shown_cursor))
            if view.lifted:
                view.draw_moving(canvas)
            is_in_use = (
                scene.history.steps or view.held or scene.hint or self._stage.focus or scene.selected is not None
            )
            if scene.name not in self._stage.settings.learned and not is_in_use:
                canvas.layer(self._paint_cue, (view, scene.board, self._cue_age_ms))

    @property
    def _shown_cursor(self) -> int | None:
        return self._scene.cursor if self._stage.focus == "board" else None

    @property
    def _cue_age_ms(self) -> float:
        return 0 if self._stage.calm else max(0, min(CUE_MS, self._stage.now_ms - self._cue_began_ms))

    def _paint_target(self, painter: Painter) -> None:
        assert self.view and self._scene.target is not None
        box = self.view.cell_box(self._scene.target)
        painter.fill(box, (*WHITE, 90), self.view.radius + 1)
        painter.ring(box, painter.theme.accent, self.view.radius + 1, min(4, box.w / 10))

    def _paint_marks(self, painter: Painter) -> None:
        view, theme, hint = self.view, painter.theme, self._scene.hint
        assert view
        is_slide = self._scene.name == "slide"
        ringed = [*(hint or ())[: 1 if is_slide else 2], self._scene.selected]
        for box in (view.cell_box(cell) for cell in ringed if cell is not None):
            painter.ring(box, theme.accent, view.radius + 1, min(5, box.w / 9))
            painter.ring(box.inset(min(5, box.w / 9) - 0.5), theme.on_accent, view.radius - 2, 1.5)
        for cell, other in (hint, hint[::-1])[: 1 if is_slide else 2] if hint else ():
            box = view.cell_box(cell)
            side = min(40, box.w * 0.6, box.h * 0.6)
            way = {1: "R", -1: "L", view.size[0]: "D", -view.size[0]: "U"}.get(other - cell, "")
            painter.fill(box.centred(side, side), theme.accent, side / 2)
            icon = ARROWS[way] if self._scene.board.distance(cell, other) == 1 else "shuffle"
            painter.icon(icon, *box.centre, side * 0.62, theme.on_accent)
        if self._shown_cursor is not None:
            box = view.cell_box(self._shown_cursor)
            painter.ring(box.inset(-2), theme.ink, view.radius + 3, 3)
            painter.ring(box.inset(1), theme.ground, view.radius, 1.5)

    def _paint_cue(self, painter: Painter) -> None:
        view, board = self.view, self._scene.board
        assert view
        end = board.gap if self._scene.name == "slide" else 1
        start = end - 1 if end % board.columns else end + 1
        paint_cue(painter, [view.cell_box(start).centre, view.cell_box(end).centre], self._cue_age_ms)

    def state(self) -> dict[str, object]:
        scene, attempt, coach = self._scene, self._scene.sitting.attempt, self._scene.coach
        return {
            **self._fixed_state,
            "status": scene.status,
            "tiles": scene.board.tiles,
            "moves": scene.history.moves,
            "seconds": int(attempt.elapsed_ms // 1000),
            "cursor": scene.cursor,
            "selected": scene.selected,
            "target": scene.target,
            "hint": self._scene.hint,
            "thinking": bool(coach and coach.thinking),
            "watching": scene.playback.kind if scene.playback else "",
            "marks": sorted(attempt.marks),
        }


def _cell_labels(scene: "PuzzleScene") -> dict[str, str] | None:
    if scene.sitting.paused:
        return None  # A covered board is covered for a screen reader too.
    return {
        "board": scene.instruction(),
        "tile": say("Tile {tile}, row {row}, column {column}"),
        "home": say("Tile {tile}, row {row}, column {column}, in place"),
        "gap": say("Gap, row {row}, column {column}"),
    }
