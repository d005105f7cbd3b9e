"""The moving parts of Snake's screen: the field and what lies over it, and the figures."""

from typing import TYPE_CHECKING

from game.player import records
from game.scenes.game_frame import CUE_MS, Frame, Needs, frame_for, paint_cue, paint_figures
from game.scenes.snake.effects import Effects
from game.scenes.snake.field_view import BORDER, FieldView
from game.scenes.stage import Stage
from game.snake.field import STEPS
from game.snake.options import MAX_SIDE, MIN_SIDE, Options, lively
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.icons import ARROWS
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import HERO

if TYPE_CHECKING:
    from game.scenes.snake.play import SnakeScene

PAD_HEIGHT = 106
_FITTED_CELL_UNITS = 24
_WORTH_TURNING = 1.25  # A field nearer to square than this gains too little.
_LONGEST_PATH_DRAWN = 200
_HEADINGS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def _needs(stage: Stage) -> Needs:
    return Needs((44, 76), (PAD_HEIGHT + 52, PAD_HEIGHT + 100) if stage.settings.pad else (60, 88), 90)


def fitted_size(stage: Stage) -> tuple[int, int]:
    room = frame_for(stage.look.screen, _needs(stage)).board.inset(BORDER)
    columns, rows = (max(MIN_SIDE, min(MAX_SIDE, int(side // _FITTED_CELL_UNITS))) for side in room[2:])
    return columns, rows


def usual_options(stage: Stage) -> Options:
    options = stage.settings.snake or lively(stage.host.preferences.touch)
    return options._replace(size=fitted_size(stage)) if stage.settings.fitted else options


class SnakeDisplay:
    frame: Frame
    view: FieldView

    def __init__(self, scene: "SnakeScene") -> None:
        self._scene, self._stage = scene, scene.stage
        self.effects = Effects(scene.stage)
        self.result: list[str] = []
        self._view_key: object = None
        self._outing: object = None
        self._best = 0
        self._began_ms = self._stage.now_ms
        self._state_key: object = None
        self._state: dict[str, object] = {}

    def arrange(self) -> FieldView:
        stage, outing = self._stage, self._scene.outing
        look, needs, (columns, rows) = stage.look, _needs(stage), outing.options.size
        room = frame_for(look.screen, needs).board
        turned = max(columns / rows, rows / columns) > _WORTH_TURNING and (columns > rows) != (room.w > room.h)
        self.frame = frame_for(look.screen, needs, rows / columns if turned else columns / rows)
        if outing is self._outing and turned != self.view.turned:
            self._scene.pause()  # Every direction has just changed its meaning.
        if (key := (look, outing.options, self.frame)) != self._view_key:
            # The border is of one thickness all round, so the room is the frame's widened by it.
            room = self.frame.board.centred(
                min(room.w, self.frame.board.w + 2 * BORDER), min(room.h, self.frame.board.h + 2 * BORDER)
            )
            self.view, self._view_key = FieldView(look, room, outing.options, turned), key
        if outing is not self._outing:
            self._outing, self._began_ms = outing, stage.now_ms
            self.effects.clear()
        best = records.best("snake", stage.profile.records.get(outing.setting, []))
        self._best = best.points if best else 0
        return self.view

    def draw(self, canvas: Canvas) -> None:
        scene, stage, outing = self._scene, self._stage, self._scene.outing
        game, status = outing.game, scene.status
        is_smooth = not (stage.calm or scene.restoring or outing.over)
        path = outing.autopilot.path[:_LONGEST_PATH_DRAWN] if outing.autopilot else ()
        self.view.draw(canvas, outing.run, outing.run.fraction if is_smooth else 1, path)
        canvas.layer(self._paint_figures, (self.frame, self._best, outing, game.eaten, game.bonus_steps, *game.meals))
        self.effects.draw(canvas, self.view)
        if game.status == "lost":
            canvas.layer(self._paint_impacts, (self.view, game))
        elif scene.count or (status == "paused" and not scene.watched):
            canvas.layer(self._paint_badge, (self.view, scene.count, game.steps))
        elif status == "ready" and "snake" not in stage.settings.learned:
            canvas.layer(self._paint_cue, (self.view, self._cue_age_ms))

    @property
    def _cue_age_ms(self) -> float:
        return 0 if self._stage.calm else min(CUE_MS, self._stage.now_ms - self._began_ms)

    def _paint_figures(self, painter: Painter) -> None:
        game = self._scene.outing.game
        scores = [str(snake.score) for snake in game.snakes]
        if game.options.players == "solo":
            figures = [(say("Score"), scores[0]), (say("Best"), str(self._best))]
        elif game.options.players == "two":
            figures = [(say("Arrows"), scores[0]), ("WASD", scores[1])]
        else:
            figures = [(say("You"), scores[0]), (say("Rival"), scores[1]), (say("Best"), str(self._best))]
        if "bonus" in game.options.twists:
            figures.append((say("Bonus"), f"+{(game.bonus_steps + 1) // 2}" if game.bonus is not None else "–"))
        box = self.frame.figures
        paint_figures(painter, box, figures)
        for colour, cell in zip(self.view.colours.bodies, box.columns(len(figures)), strict=False):
            if len(game.snakes) > 1:
                painter.fill(Box(cell.centre[0] - 14, min(box.bottom - 2, box.centre[1] + 24), 28, 4), colour, 2)

    def _paint_impacts(self, painter: Painter) -> None:
        view = self.view
        for snake in self._scene.outing.game.snakes:
            if snake.crashed:
                box, (dx, dy) = view.cell_box(snake.head), STEPS[view.to_screen[snake.heading]]
                seen = painter.look.screen.inset(box.w / 2)
                x, y = box.centre[0] + dx * box.w * 0.65, box.centre[1] + dy * box.h * 0.65
                painter.put(view.sprite("impact"), max(seen.x, min(seen.right, x)), max(seen.y, min(seen.bottom, y)))

    def _paint_badge(self, painter: Painter) -> None:
        """In whichever half of the field the head is not."""
        field, theme = self.view.box, painter.theme
        head_is_low = self.view.cell_box(self._scene.outing.game.snakes[0].head).y > field.centre[1]
        box = field.rows(2)[not head_is_low].centred(72, 72)
        painter.fill(box, theme.ink, 36)
        if self._scene.count:
            painter.text(str(self._scene.count), box, HERO + 12, theme.ground)
        else:
            painter.icon("pause", *box.centre, 32, theme.ground)

    def _paint_cue(self, painter: Painter) -> None:
        x, y = self.view.box.centre[0], self.view.box.centre[1] + self.view.box.h * 0.18
        if self._stage.host.preferences.touch:
            paint_cue(painter, [(x - 40, y - 24), (x + 40, y - 24), (x + 40, y + 36)], self._cue_age_ms)
            return
        lit = "URDL"[int(self._cue_age_ms / CUE_MS * 8) % 4] if self._cue_age_ms < CUE_MS else ""
        for way, (column, row) in {"U": (0, -1), "L": (-1, 0), "D": (0, 0), "R": (1, 0)}.items():
            cap, theme = Box(x + column * 42 - 19, y + row * 42, 38, 38), painter.theme
            painter.panel(cap, theme.accent if way == lit else theme.panel, 9)
            painter.icon(ARROWS[way], *cap.centre, 20, theme.on_accent if way == lit else theme.ink)

    def state(self) -> dict[str, object]:
        scene, outing = self._scene, self._scene.outing
        game = outing.game
        if (
            key := (self.view, outing, game.steps, scene.status, scene.count, scene.speed, self.result)
        ) != self._state_key:
            xy, snake = game.field.xy, game.snakes[0]
            self._state_key, self._state = (
                key,
                {
                    "status": scene.status,
                    "size": outing.options.size,
                    "board": self.view.box.scaled(self.view.look.zoom),
                    "turned": self.view.turned,
                    "head": xy(snake.head),
                    "heading": _HEADINGS[snake.heading],
                    "length": len(snake.body),
                    "food": [xy(cell) for cell in game.food],
                    "score": snake.score,
                    "best": self._best,
                    "steps": game.steps,
                    "step": game.step_ms,
                    "count": scene.count,
                    "other": xy(game.snakes[1].head) if len(game.snakes) > 1 else None,
                    "watching": "autopilot" if outing.autopilot else "replay" if scene.watched else "",
                    "marks": sorted(outing.marks),
                    "result": self.result,
                    "announcement": " · ".join(self.result)
                    or (say("Score {score}", score=snake.score) if snake.score else ""),
                },
            )
        return self._state
