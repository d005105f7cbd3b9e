"""Lights, a whole game in one file: pressing a lamp flips it and its neighbours, and all must go out.

This is the template of a new game. docs/extending.md walks through it.
"""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.chance import Chance, Draw
from game.player.fields import field, wrong
from game.player.session import Session
from game.player.spec import Keys, Level, Play, Result, Spec, Status
from game.refusal import whole_number
from game.scenes.form import Sheet
from game.scenes.game import Game
from game.scenes.game_frame import Frame
from game.scenes.view import Common, Panel, Readout, View
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, in_row
from game.ui.language import duration
from game.ui.painter import Painter
from game.ui.theme import GOLD


class Setup(NamedTuple):
    lamps: int = 6
    lit: int = 0  # It has a bit for each lamp. With none set, the deal is left to chance.


def pressed(lit: int, lamp: int, lamps: int) -> int:
    flipped = [other for other in (lamp - 1, lamp, lamp + 1) if 0 <= other < lamps]
    return lit ^ sum(1 << other for other in flipped)


class LightsPlay(Play[Setup]):
    def __init__(self, setup: Setup, presses: Iterable[int] = ()) -> None:
        self.setup, self.presses = setup, list(presses)

    @property
    def lit(self) -> int:
        lit = self.setup.lit
        for lamp in self.presses:
            lit = pressed(lit, lamp, self.setup.lamps)
        return lit

    @property
    def status(self) -> Status:
        return Status.PLAYING if self.lit else Status.WON

    @property
    def is_begun(self) -> bool:
        return bool(self.presses)

    @property
    def points(self) -> int:
        return len(self.presses)

    def saved(self) -> dict[str, object]:
        return {"lamps": self.setup.lamps, "lit": self.setup.lit, "presses": list(self.presses)}


class LightsSpec(Spec[Setup, LightsPlay]):
    id = "lights"
    link_keys = frozenset({"lamps", "lit"})
    level_count = 3

    def read_link(self, keys: Keys, touch: bool = False) -> Setup:
        lamps = whole_number(keys.get("lamps", "6"), "lamps", 3, 6)
        return Setup(lamps, whole_number(keys["lit"], "lit", 1, 2**lamps - 1) if "lit" in keys else 0)

    def write_link(self, setup: Setup) -> dict[str, object]:
        return {"lamps": setup.lamps, "lit": setup.lit or ""}

    def daily(self, day: date, chance: Chance) -> Setup:
        return self.start(Setup(), chance.below).setup

    def level(self, number: int) -> Level[Setup]:
        return Level(self.start(Setup(), Chance(number).below).setup, three_stars=3, two_stars=6)

    def start(self, setup: Setup, draw: Draw) -> LightsPlay:
        lit = setup.lit
        if not lit:
            lamps = list(range(setup.lamps))
            for _ in range(3):
                lit = pressed(lit, lamps.pop(draw(len(lamps))), setup.lamps)
        return LightsPlay(setup._replace(lit=lit or 1))

    def load(self, data: object) -> LightsPlay:
        lamps, presses = field(data, "lamps", int, range(3, 7)), field(data, "presses", list)
        if not all(type(lamp) is int and 0 <= lamp < lamps for lamp in presses):
            raise wrong("presses")
        return LightsPlay(Setup(lamps, field(data, "lit", int, range(1, 2**lamps))), presses)

    def is_dealt(self, setup: Setup) -> bool:
        return bool(setup.lit)

    def setting(self, setup: Setup) -> Setup:
        return Setup(setup.lamps)


def paint_lamps(painter: Painter, box: Box, lamps: int, lit: int) -> None:
    for lamp, cell in enumerate(box.columns(lamps, box.w / 50)):
        painter.fill(cell.fitted(1).inset(cell.w / 8), GOLD if lit >> lamp & 1 else (40, 40, 40), cell.w)


class LightsView(View[LightsPlay]):
    def panel(self) -> Panel:
        return Panel(tools=() if self.session.outcome else (Common.RESTART,), aspect=3)

    def readout(self) -> Readout:
        result = ("All out!",) if self.session.outcome else ()
        return Readout(f"{self.play.points} presses", caption="Put every lamp out", result=result)

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        self.box, lamps = frame.board, range(self.play.setup.lamps)
        controls = [Control(f"lamp-{n}", f"Lamp {n + 1}", partial(self.press, n), style="area") for n in lamps]
        return [] if self.session.outcome else in_row(controls, frame.board, gap=0)

    def press(self, lamp: int) -> None:
        self.play.presses.append(lamp)
        self.session.changed()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(paint_lamps, self.box, self.play.setup.lamps, self.play.lit)

    def state(self) -> dict[str, object]:
        return {"lit": self.play.lit, "lamps": self.play.setup.lamps, "moves": self.play.points}


class Lights(Game[Setup, LightsPlay]):
    spec_type = LightsSpec
    colour = (90, 60, 150)

    @property
    def name(self) -> str:
        return "Lights"

    def setting_name(self, setup: Setup) -> str:
        return f"{setup.lamps} lamps"

    def result_text(self, result: Result) -> str:
        return f"{result.points} presses in {duration(result.ms)}"

    def paint_picture(self, painter: Painter, box: Box, setup: Setup) -> None:
        painter.fill(box, self.colour)
        paint_lamps(painter, box, setup.lamps, setup.lit)

    def paint_play(self, painter: Painter, box: Box, play: LightsPlay) -> None:
        self.paint_picture(painter, box, play.setup._replace(lit=play.lit))

    def usual(self) -> Setup:
        return Setup()

    def view(self, session: Session[LightsPlay]) -> LightsView:
        return LightsView(self.stage, session)

    def help(self, sheet: Sheet) -> None:
        sheet.note("Pressing a lamp flips it and its neighbours.", self.name)
