"""The words round a puzzle's board: the figures, the caption and the result card."""

from typing import TYPE_CHECKING

from game.player import records
from game.scenes.game_frame import paint_figures, paint_result
from game.scenes.words import no_record
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.language import clock, exact_time, say
from game.ui.painter import Painter
from game.ui.theme import BODY

if TYPE_CHECKING:
    from game.scenes.puzzle.play import PuzzleScene


class Readout:
    figures_box: Box
    caption_box: Box
    result_box: Box

    def __init__(self, scene: "PuzzleScene") -> None:
        self._scene, self._stage = scene, scene.stage
        self._figures: list[tuple[str, str]] = []
        self._caption = ""
        self._result: list[str] = []
        self._result_key: object = None

    def draw(self, canvas: Canvas) -> None:
        scene, history = self._scene, self._scene.history
        canvas.layer(self._paint_figures, (self.figures_box, history.moves, history.solved, self._shown_ms // 1000))
        if history.solved:
            comparison = scene.coach.comparison(history.moves) if scene.coach else ""
            if (key := (canvas.look, scene.sitting.attempt, comparison)) != self._result_key:
                self._result_key, self._result = key, self._result_lines(comparison)
            canvas.layer(self._paint_result, (self.result_box, key))
        else:
            self._caption = self._current_caption()
            canvas.layer(self._paint_caption, (self.caption_box, self._caption))

    @property
    def _shown_ms(self) -> float:
        ms, playback = self._scene.sitting.attempt.elapsed_ms, self._scene.playback
        return max(0, min(ms, playback.at_ms)) if playback and playback.replayed else ms

    def _current_caption(self) -> str:
        scene = self._scene
        if scene.playback and scene.playback.replayed:
            return say("Replay")
        if scene.coach and scene.coach.task:
            return scene.coach.progress()
        if scene.history.steps or scene.sitting.paused:
            return no_record(marks) if (marks := scene.sitting.attempt.marks - {"linked"}) else ""
        return say("Undo returns to your last game") if scene.sitting.previous else scene.instruction()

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
            figures = say("Average of 5: {five}", five=exact_time(five)) if five is not None else ""
            figures += " · " + say("of 12: {twelve}", twelve=exact_time(twelve)) if twelve is not None else ""
        marks = sitting.attempt.marks
        return [line for line in (headline, comparison, figures, no_record(marks) if marks else "") if line]

    def _paint_figures(self, painter: Painter) -> None:
        history, ms = self._scene.history, self._shown_ms
        self._figures = [
            (say("Moves"), str(history.moves)),
            (say("Time"), (exact_time if history.solved else clock)(ms)),
        ]
        if history.solved:
            self._figures.append((say("Moves/s"), f"{history.moves * 1000 / ms:.2f}" if ms >= 1 else "–"))
        paint_figures(painter, self.figures_box, self._figures)

    def _paint_result(self, painter: Painter) -> None:
        paint_result(painter, self.result_box, self._result[0], self._result[1:])

    def _paint_caption(self, painter: Painter) -> None:
        if self._caption:
            painter.text(self._caption, self.caption_box, BODY - 1, painter.theme.muted)

    def state(self) -> dict[str, object]:
        scene = self._scene
        if scene.history.solved:
            words = [self._result[0], *(f"{label} {value}" for label, value in self._figures), *self._result[1:]]
            # A screen reader would start again at each better answer, so it hears the comparison once it is final.
            spoken = [line for line in words if not line.endswith("…")]
            return {"result": words, "announcement": " · ".join(spoken)}
        if hint := scene.hint:
            first, second = (scene.board.tiles[cell] for cell in hint)
            swap = say("Swap tiles {first} and {second}", first=first, second=second)
            return {"caption": self._caption, "announcement": swap if second else say("Move tile {tile}", tile=first)}
        return {"caption": self._caption}
