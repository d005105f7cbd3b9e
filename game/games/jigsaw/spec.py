"""Jigsaw's links, dailies and saves, as the core sees them."""

from datetime import date
from typing import TYPE_CHECKING

from game.chance import SEEDS, Chance, Draw
from game.games.jigsaw.setup import FEWEST_PIECES, MOST_PIECES, NARROWEST_SHAPE, WIDEST_SHAPE, JigsawSetup
from game.player.addresses import read_keys
from game.player.daily_pictures import daily_picture
from game.player.fields import field, wrong
from game.player.spec import Keys, Level, Spec
from game.refusal import whole_number
from game.site import DEFAULT_PICTURE

if TYPE_CHECKING:
    from game.games.jigsaw.play import JigsawPlay

_WEEK = (30, 35, 35, 48, 48, 48, 63)  # These are the daily games' pieces, from Monday.
_PAR_SECONDS_A_PIECE = 7
_PIECES_OF_A_BARE_LINK = 24


class JigsawSpec(Spec[JigsawSetup, "JigsawPlay"]):
    id = "jigsaw"
    link_keys = frozenset(("pieces", "picture", "seed", "shape"))
    goes_by_time = has_daily_picture = may_be_left = True

    def read_link(self, keys: Keys, touch: bool = False) -> JigsawSetup:
        pieces = whole_number(keys.get("pieces", str(_PIECES_OF_A_BARE_LINK)), "pieces", FEWEST_PIECES, MOST_PIECES)
        seed = whole_number(keys["seed"], "seed", 0, SEEDS - 1) if "seed" in keys else None
        shape = whole_number(keys["shape"], "shape", NARROWEST_SHAPE, WIDEST_SHAPE) if "shape" in keys else 0
        return JigsawSetup(pieces, keys.get("picture", DEFAULT_PICTURE), seed, shape)

    def write_link(self, setup: JigsawSetup) -> dict[str, object]:
        return setup.link_keys

    def daily(self, day: date, chance: Chance) -> JigsawSetup:
        return JigsawSetup(_WEEK[day.weekday()], daily_picture(self, day), chance.word())

    def daily_par(self, setup: JigsawSetup) -> Level[JigsawSetup]:
        seconds = setup.pieces * _PAR_SECONDS_A_PIECE
        return Level(setup, seconds, 2 * seconds)

    def start(self, setup: JigsawSetup, draw: Draw) -> "JigsawPlay":
        from game.games.jigsaw.play import JigsawPlay

        return JigsawPlay(setup if self.is_dealt(setup) else setup._replace(seed=draw(SEEDS)))

    def load(self, data: object) -> "JigsawPlay":
        from game.games.jigsaw.play import JigsawPlay

        keys = read_keys(field(data, "start", str))
        setup = self.read_link(keys)
        if keys.get("game") != self.id or not self.is_dealt(setup):
            raise wrong("start")
        return JigsawPlay.loaded(setup, data)

    def replayed(self, setup: JigsawSetup, moves: str) -> "JigsawPlay":
        from game.games.jigsaw.play import JigsawPlay

        return JigsawPlay.replayed(setup, moves)

    def is_dealt(self, setup: JigsawSetup) -> bool:
        return setup.seed is not None

    def setting(self, setup: JigsawSetup) -> JigsawSetup:
        return JigsawSetup(setup.pieces)
