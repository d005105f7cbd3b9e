"""Three cards, each with its game playing, and the way to every other screen."""

from functools import partial

from game.scenes import routes
from game.scenes.demos import Demo, PuzzleDemo, SnakeDemo
from game.scenes.game_frame import TOOL_HEIGHT, is_upright
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.scenes.words import game_name
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, HERO, MARGIN, RADIUS, TITLE

_RESTS_AFTER_MS = 60_000  # A menu that is left open must not drain a battery.


class MenuScene(Scene):
    name = "menu"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._demos: dict[str, Demo] = {}

    def layout(self, painter: Painter) -> list[Control]:
        screen, stage = painter.look.screen, self.stage
        self._demos = self._demos or {
            "slide": PuzzleDemo(stage, "slide"),
            "swap": PuzzleDemo(stage, "free"),
            "snake": SnakeDemo(stage),
        }
        inner, upright = screen.inset(MARGIN), is_upright(screen)
        inner = inner.centred(min(inner.w, 560 if upright else 1080), min(inner.h, 900 if upright else 600))
        heading, rest = inner.cut_top(max(36, min(84, inner.h * 0.11)), 4)
        tools, cards = rest.cut_bottom(TOOL_HEIGHT, MARGIN)
        painter.text(self.title, heading, min(HERO + 6, heading.h * 0.6))
        self.message_box = heading
        taglines = {
            "slide": say("Slide the tiles into place"),
            "swap": say("Swap tiles to mend the picture"),
            "snake": say("Eat, grow and do not crash"),
        }
        boxes = cards.rows(3, MARGIN) if upright else cards.columns(3, MARGIN)
        controls = [self._card(painter, game, taglines[game], box) for game, box in zip(taglines, boxes, strict=True)]
        screens = {
            "daily": (say("Daily"), "calendar-days"),
            "records": (say("Records"), "trophy"),
            "settings": (say("Settings"), "settings"),
            "help": (say("Help"), "circle-help"),
            "about": (say("About"), "info"),
        }
        others = [
            Control(name, label, partial(routes.open_screen, stage, name), icon, "tool" if upright else "wide")
            for name, (label, icon) in screens.items()
        ]
        return controls + in_row(others, tools)

    def _card(self, painter: Painter, game: str, tagline: str, box: Box) -> Control:
        painter.panel(box, radius=RADIUS + 4)
        inner = box.inset(MARGIN)
        if box.w > box.h * 1.35:
            art, words = inner.cut_left(min(inner.h, inner.w * 0.52), MARGIN + 4)
            words, align = words.centred(words.w, min(words.h, 84)), 0.0
        else:
            words, art = inner.cut_bottom(max(50 if inner.w > 200 else 62, min(76, inner.h - inner.w - 6)), 4)
            align = 0.5
        is_roomy = words.h >= 70
        name, line = words.cut_top(36 if is_roomy else 26, 0)
        painter.text(game_name(game), name, HERO - 2 if is_roomy else TITLE, align=align)
        line = line.cut_top(min(line.h, len(painter.lines(tagline, line.w, BODY - 1)) * 21))[0]
        painter.paragraph(tagline, line, BODY - 1 if is_roomy else BODY - 3, painter.theme.muted, align)
        self._demos[game].place(painter, art.fitted(1))
        return Control(game, game_name(game), partial(routes.open_game, self.stage, game), style="area", box=box)

    @property
    def busy(self) -> bool:
        stage = self.stage
        return stage.attended and not stage.calm and stage.now_ms - stage.input_ms < _RESTS_AFTER_MS

    def advance(self, ms: float) -> None:
        if self.busy:
            for demo in self._demos.values():
                demo.advance(min(ms, 100))

    def draw(self, canvas: Canvas) -> None:
        for demo in self._demos.values():
            demo.draw(canvas)
