"""Lights, a whole game in one file: pressing a lamp flips it and its neighbours, and all must go out.

docs/architecture.md walks through it. The contract test adds it to the catalogue, and changes nothing else.
"""

from typing import NamedTuple

from game.chance import Chance
from game.player.fields import field, wrong
from game.player.spec import Level, Play, Spec, Status
from game.refusal import whole_number
from game.scenes.game import Game
from game.scenes.view import Common, Panel, Readout, View
from game.ui.controls import Control, in_row
from game.ui.language import duration
from game.ui.theme import GOLD


class Setup(NamedTuple):
    lamps: int = 6
    lit: int | None = None  # A bit for each lamp. None leaves it to chance.


def pressed(lit, lamp, lamps):
    return (lit ^ 0b111 << lamp >> 1) % 2**lamps


class LightsPlay(Play):
    def __init__(self, setup, presses=()):
        self.setup, self.presses = setup, list(presses)

    @property
    def lit(self):
        lit = self.setup.lit
        for lamp in self.presses:
            lit = pressed(lit, lamp, self.setup.lamps)
        return lit

    @property
    def status(self):
        return Status.PLAYING if self.lit else Status.WON

    @property
    def is_begun(self):
        return bool(self.presses)

    @property
    def points(self):
        return len(self.presses)

    def saved(self):
        return {"lamps": self.setup.lamps, "lit": self.setup.lit, "presses": list(self.presses)}


class LightsSpec(Spec):
    id = "lights"
    link_keys = frozenset({"lamps", "lit"})
    level_count = 3

    def read_link(self, keys, touch=False):
        lamps = whole_number(keys.get("lamps", "6"), "lamps", 3, 6)
        return Setup(lamps, whole_number(keys["lit"], "lit", 1, 2**lamps - 1) if "lit" in keys else None)

    def write_link(self, setup):
        return {"lamps": setup.lamps, "lit": setup.lit or ""}

    def daily(self, day, chance):
        return self.start(Setup(), chance.below).setup

    def level(self, number):
        return Level(self.start(Setup(), Chance(number).below).setup, three_stars=3, two_stars=6)

    def start(self, setup, draw):
        lit = setup.lit or 0
        if not lit:
            lamps = list(range(setup.lamps))
            for _ in range(3):
                lit = pressed(lit, lamps.pop(draw(len(lamps))), setup.lamps)
        return LightsPlay(setup._replace(lit=lit or 1))

    def load(self, data):
        lamps, presses = field(data, "lamps", int, range(3, 7)), field(data, "presses", list)
        if not all(type(lamp) is int and 0 <= lamp < lamps for lamp in presses):
            raise wrong("presses")
        return LightsPlay(Setup(lamps, field(data, "lit", int, range(1, 2**lamps))), presses)

    def is_dealt(self, setup):
        return setup.lit is not None

    def setting(self, setup):
        return Setup(setup.lamps)


def paint_lamps(painter, box, lamps, lit):
    for lamp, cell in enumerate(box.columns(lamps, box.w / 50)):
        painter.fill(cell.fitted(1).inset(cell.w / 8), GOLD if lit >> lamp & 1 else (40, 40, 40), cell.w)


class LightsView(View):
    def panel(self):
        return Panel(tools=() if self.session.outcome else (Common.RESTART,), aspect=3)

    def readout(self):
        result = ("All out!",) if self.session.outcome else ()
        return Readout(f"{self.play.points} presses", caption="Put every lamp out", result=result)

    def layout(self, painter, frame):
        self.box, lamps = frame.board, range(self.play.setup.lamps)
        controls = [Control(f"lamp-{n}", f"Lamp {n + 1}", lambda n=n: self.press(n), style="area") for n in lamps]
        return [] if self.session.outcome else in_row(controls, frame.board, gap=0)

    def press(self, lamp):
        self.play.presses.append(lamp)
        self.session.changed()

    def draw(self, canvas):
        canvas.draw(paint_lamps, self.box, self.play.setup.lamps, self.play.lit)

    def state(self):
        return {"lit": self.play.lit, "lamps": self.play.setup.lamps, "moves": self.play.points}


class Lights(Game):
    spec_type, colour, name = LightsSpec, (90, 60, 150), "Lights"

    def setting_name(self, setup):
        return f"{setup.lamps} lamps"

    def result_text(self, result):
        return f"{result.points} presses in {duration(result.ms)}"

    def paint_picture(self, painter, box, setup):
        painter.fill(box, self.colour)
        paint_lamps(painter, box, setup.lamps, setup.lit or 0)

    def paint_play(self, painter, box, play):
        self.paint_picture(painter, box, play.setup._replace(lit=play.lit))

    def usual(self):
        return Setup()

    def view(self, session):
        return LightsView(self.stage, session)

    def help(self, sheet):
        sheet.note("Pressing a lamp flips it and its neighbours.", self.name)
