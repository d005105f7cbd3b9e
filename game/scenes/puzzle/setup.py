"""A puzzle's options: size, picture, rule, difficulty, and the tools for speed-solving."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.player.setups import DEFAULT_PICTURE, NUMBERS, OWN_PHOTO
from game.puzzle.board import MAX_SIDE, MIN_SIDE
from game.puzzle.deals import DIFFICULTIES
from game.scenes.form import Form, Sheet, option
from game.scenes.pictures import covering
from game.scenes.words import choice_name, size_name
from game.ui import shapes
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, GAP, RADIUS, TITLE, TOUCH

if TYPE_CHECKING:
    from game.scenes.puzzle.play import PuzzleScene

_PICTURES_ACROSS, _PICTURE_ROWS = 6, 2


class PuzzleSetupScene(Form):
    name = "options"

    def __init__(self, puzzle: "PuzzleScene") -> None:
        super().__init__(puzzle.stage)
        self._puzzle, self._setup = puzzle, puzzle.sitting.attempt.setup

    @property
    def title(self) -> str:
        return say("Options")

    def content_key(self) -> object:
        return self._setup

    def _choose(self, **changes: Any) -> None:
        self._setup = self._setup._replace(**changes)
        # The game on show may be a linked or daily one, whose other choices are not the player's.
        usual = getattr(self.stage.settings, self._puzzle.name)
        self.stage.profile.change(**{self._puzzle.name: usual._replace(**changes)})

    def closed(self) -> None:
        if self._setup != self._puzzle.sitting.attempt.setup:
            self._puzzle.apply(self._setup)

    def main_control(self) -> Control:
        return Control("done", say("Play"), self.stage.back, "play", "primary")

    def paste(self, text: str) -> None:
        self._puzzle.paste(text)

    def fill(self, sheet: Sheet) -> None:
        setup = self._setup
        sizes = [(side, side) for side in (3, 4, 5, 6, 8, 10)]
        sheet.choices(
            say("Size"),
            [
                option("size-{}x{}".format(*s), size_name(s), s == setup.size, partial(self._choose, size=s))
                for s in sizes
            ],
        )
        sheet.add(TOUCH + 20, partial(self._steppers, sheet.painter))
        self._pictures(sheet)
        if setup.rule != "slide":
            rules = [
                option(f"rule-{r}", choice_name(r), r == setup.rule, partial(self._choose, rule=r))
                for r in ("free", "neighbours")
            ]
            sheet.choices(say("Which tiles may swap"), rules)
        levels = [
            option(d, choice_name(d), d == setup.difficulty, partial(self._choose, difficulty=d)) for d in DIFFICULTIES
        ]
        sheet.choices(say("Difficulty"), levels)
        sheet.switch("numbers", say("Numbers on pictures"))
        sheet.switch("animation", say("Animation"))
        if setup.rule == "slide":
            self._speed_solving(sheet)
        text = [
            Control(
                "copy",
                say("Copy board"),
                None,
                "copy",
                "wide",
                errand=("copy", self._puzzle.board_text, say("Board copied.")),
            ),
            Control("paste", say("Paste board"), None, "clipboard-paste", "wide", errand=("paste", "", "")),
        ]
        sheet.choices("", text)

    def _speed_solving(self, sheet: Sheet) -> None:
        schemes = {"plain": say("Plain"), "fringe": say("Fringe"), "rows": say("By row")}
        sheet.choices(say("Colours"), sheet.options_for("colours", schemes))
        arrows = {"tile": say("The tile"), "gap": say("The gap")}
        sheet.choices(say("Arrow keys move"), sheet.options_for("arrows", arrows))
        sheet.switch("hover", say("Move tiles by hovering"))

    def _steppers(self, painter: Painter, box: Box) -> list[Control]:
        columns, rows = self._setup.size
        sides = (
            (
                "columns",
                say("Columns"),
                say("Fewer columns"),
                say("More columns"),
                columns,
                (columns - 1, rows),
                (columns + 1, rows),
            ),
            ("rows", say("Rows"), say("Fewer rows"), say("More rows"), rows, (columns, rows - 1), (columns, rows + 1)),
        )
        controls = []
        for (name, heading, fewer, more, count, smaller, larger), half in zip(
            sides, box.columns(2, 2 * GAP), strict=True
        ):
            line, row = half.cut_top(20, 0)
            painter.text(heading, line.inset(4, 0), 13, painter.theme.muted, align=0)
            left, middle, right = row.columns(3, 0)
            painter.text(str(count), middle, TITLE)
            controls += [
                Control(
                    f"fewer-{name}",
                    fewer,
                    partial(self._choose, size=smaller),
                    "minus",
                    "tool",
                    left,
                    count > MIN_SIDE,
                    caption="",
                ),
                Control(
                    f"more-{name}",
                    more,
                    partial(self._choose, size=larger),
                    "plus",
                    "tool",
                    right,
                    count < MAX_SIDE,
                    caption="",
                ),
            ]
        return controls

    def _pictures(self, sheet: Sheet) -> None:
        shipped = sorted(self.stage.host.pictures, key=lambda name: name != DEFAULT_PICTURE)
        controls = []
        for name in [*shipped, NUMBERS, *([OWN_PHOTO] if self.stage.profile.photo else [])]:
            choose, art = partial(self._choose, picture=name), partial(self._paint_picture, name)
            control_id = "picture-own" if name == OWN_PHOTO else f"picture-{name}"
            controls.append(
                Control(
                    control_id, _picture_name(name), choose, "", "picture", chosen=name == self._setup.picture, art=art
                )
            )
        if not self.stage.profile.photo:
            controls.append(Control("photo", say("Photo"), None, "image-plus", errand=("photo", "", "")))
        side, step = (sheet.width + GAP) / _PICTURES_ACROSS - GAP, _PICTURES_ACROSS * _PICTURE_ROWS
        for first in range(0, len(controls), step):  # However many the owner adds, each block fits a page.
            sheet.choices(
                "" if first else say("Picture"), controls[first : first + step], max(48, side), _PICTURES_ACROSS
            )

    def _paint_picture(self, name: str, painter: Painter, box: Box) -> None:
        look = painter.look
        if name == NUMBERS:
            painter.text("123", box, BODY)
        elif picture := self.stage.pictures.get(name, small=True):
            size = look.rect(box).size
            key = name, size, self.stage.profile.photo if name == OWN_PHOTO else None
            painter.put(
                look.cached(key, lambda: shapes.rounded_picture(covering(picture, size), look.px(RADIUS))), *box.centre
            )


def _picture_name(name: str) -> str:
    return {
        NUMBERS: say("Numbers"),
        OWN_PHOTO: say("Your photo"),
        "red-panda": say("Red panda"),
        "giraffe": say("Giraffe"),
        "pika": say("Pika"),
        "honey-bee": say("Honey bee"),
        "citrus": say("Citrus fruits"),
        "bridge": say("Bridge"),
        "casa-mila": say("Casa Milà"),
        "colosseum": say("Colosseum"),
        "singapore": say("Singapore"),
        "waves": say("Waves"),
    }.get(name, name)
