"""The moving parts of a puzzle's screen: the board with its marks, the figures, the caption and the result."""

from typing import TYPE_CHECKING

import pygame

from game.player import records
from game.player.setups import DEFAULT_PICTURE, NUMBERS, OWN_PHOTO
from game.puzzle.board import Move
from game.scenes.game_frame import CUE_MS, Frame, Needs, frame_for, paint_cue, paint_figures, paint_result
from game.scenes.pictures import cropped
from game.scenes.puzzle.faces import look_alikes
from game.scenes.puzzle.tiles import TileView
from game.scenes.stage import Stage
from game.scenes.words import no_record
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.icons import ARROWS
from game.ui.language import clock, exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY, WHITE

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
    figures_box: Box
    caption_box: Box

    def __init__(self, scene: "PuzzleScene") -> None:
        self._scene, self._stage = scene, scene.stage
        self.view: TileView | None = None
        self._view_key: object = None
        self._alike: tuple[object, set[int]] = None, set()
        self._settled_ms = 0.0  # When the last moving tile came to rest.
        self._cue_began_ms = self._stage.now_ms
        self._figures: list[tuple[str, str]] = []
        self._caption = ""
        self._result: list[str] = []
        self._result_key: object = None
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
        key = stage.look, board.size, picture, aspect, settings.numbers, colours
        if self.view is None or key != self._view_key:
            scene.let_go()
            numbered = set(board.tiles) - {0} if settings.numbers or not picture else self._look_alikes(picture, aspect)
            box = self.frame.board.inset(TRAY).fitted(aspect)
            self.view, self._view_key = TileView(stage.look, box, board, picture, numbered, colours), key
            self._fixed_state = {
                "size": board.size,
                "board": self.view.box.scaled(stage.look.zoom),
                "numbered": sorted(numbered),
            }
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
        self._draw_words(canvas)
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
            canvas.layer(self._paint_marks, (view, self._hint, scene.selected, self._shown_cursor))
            if view.lifted:
                view.draw_moving(canvas)
            if scene.name not in self._stage.settings.learned and not (scene.history.steps or view.held or self._hint):
                canvas.layer(self._paint_cue, (view, scene.board, self._cue_age_ms))

    def _draw_words(self, canvas: Canvas) -> None:
        scene, history, coach = self._scene, self._scene.history, self._scene.coach
        ms = scene.sitting.attempt.elapsed_ms
        if scene.playback and scene.playback.replayed:
            ms = max(0, min(ms, scene.playback.at_ms))
        canvas.layer(self._paint_figures, (self.figures_box, history.moves, history.solved, ms // 1000))
        if history.solved:
            key = canvas.look, scene.sitting.attempt, coach and coach.comparison(history.moves)
            if key != self._result_key:
                self._result_key, self._result = key, self._result_lines(key[2] or "")
            canvas.layer(self._paint_result, (self.frame, key))
        else:
            self._caption = self._current_caption()
            canvas.layer(self._paint_caption, (self.caption_box, self._caption))

    @property
    def _hint(self) -> Move | None:
        coach, playback = self._scene.coach, self._scene.playback
        return (
            coach.move
            if coach and (coach.task == "hint" or (coach.task == "solve" and playback and playback.paused))
            else None
        )

    @property
    def _shown_cursor(self) -> int | None:
        return self._scene.cursor if self._stage.focus == "board" else None

    @property
    def _cue_age_ms(self) -> float:
        return CUE_MS if self._stage.calm else max(0, min(CUE_MS, self._stage.now_ms - self._cue_began_ms))

    def _current_caption(self) -> str:
        scene = self._scene
        if scene.playback and scene.playback.replayed:
            return say("Replay")
        if scene.coach and scene.coach.task:
            return scene.coach.progress()
        return "" if scene.history.steps or scene.sitting.paused else scene.instruction()

    def _result_lines(self, comparison: str) -> list[str]:
        scene, sitting = self._scene, self._scene.sitting
        headline = say("Solved!")
        if sitting.beat_time or sitting.beat_moves:
            headline = say("Solved! New best time") if sitting.beat_time else say("Solved! Fewest moves yet")
        if sitting.attempt.daily:
            streak = records.streak(self._stage.profile.records, self._stage.host.calendar()[0])
            figures = say("Daily streak: {days}", days=streak)
        else:
            five, twelve = (records.average(scene.name, sitting.results, count) for count in (5, 12))
            shown = ["–" if mean is None else exact_time(mean) for mean in (five, twelve)]
            figures = say("Average of 5: {five} · of 12: {twelve}", five=shown[0], twelve=shown[1])
        marks = sitting.attempt.marks
        return [headline, comparison, figures, *([no_record(marks)] if marks else [])]

    def _paint_figures(self, painter: Painter) -> None:
        scene, moves = self._scene, self._scene.history.moves
        ms = scene.sitting.attempt.elapsed_ms
        if scene.history.solved:
            pace = f"{moves * 1000 / ms:.2f}" if ms >= 1 else "–"
            self._figures = [(say("Moves"), str(moves)), (say("Time"), exact_time(ms)), (say("Moves/s"), pace)]
        else:
            ms = max(0, min(ms, scene.playback.at_ms)) if scene.playback and scene.playback.replayed else ms
            self._figures = [(say("Moves"), str(moves)), (say("Time"), clock(ms))]
        paint_figures(painter, self.figures_box, self._figures)

    def _paint_result(self, painter: Painter) -> None:
        paint_result(painter, self.frame.info, self._result[0], self._result[1:])

    def _paint_caption(self, painter: Painter) -> None:
        if self._caption:
            painter.text(self._caption, self.caption_box, BODY - 1, painter.theme.muted)

    def _paint_target(self, painter: Painter) -> None:
        assert self.view and self._scene.target is not None
        box = self.view.cell_box(self._scene.target)
        painter.fill(box, (*WHITE, 90), self.view.radius + 1)
        painter.ring(box, painter.theme.accent, self.view.radius + 1, min(4, box.w / 10))

    def _paint_marks(self, painter: Painter) -> None:
        view, theme, hint = self.view, painter.theme, self._hint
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
        state = {
            **self._fixed_state,
            "status": scene.status,
            "tiles": scene.board.tiles,
            "moves": scene.history.moves,
            "seconds": int(attempt.elapsed_ms // 1000),
            "cursor": scene.cursor,
            "selected": scene.selected,
            "target": scene.target,
            "hint": self._hint,
            "thinking": bool(coach and coach.thinking),
            "watching": scene.playback.kind if scene.playback else "",
            "marks": sorted(attempt.marks),
            "caption": self._caption,
        }
        if scene.history.solved:
            words = [self._result[0], *(f"{label} {value}" for label, value in self._figures), *self._result[1:]]
            # A screen reader would start again at each better answer, so it hears the comparison once it is final.
            spoken = [line for line in words if not line.endswith("…")]
            state |= {"result": words, "caption": "", "announcement": " · ".join(spoken)}
        elif hint := self._hint:
            tiles = [scene.board.tiles[cell] for cell in hint]
            state["announcement"] = (
                say("Swap tiles {first} and {second}", first=tiles[0], second=tiles[1])
                if tiles[1]
                else say("Move tile {tile}", tile=tiles[0])
            )
        return state


def _cell_labels(scene: "PuzzleScene") -> dict[str, str] | None:
    if scene.sitting.paused:
        return None  # A covered board is covered for a screen reader too.
    return {
        "board": scene.instruction(),
        "tile": say("Tile {tile}, row {row}, column {column}"),
        "home": say("Tile {tile}, row {row}, column {column}, in place"),
        "gap": say("Gap, row {row}, column {column}"),
    }
