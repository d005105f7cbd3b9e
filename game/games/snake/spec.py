"""Snake, as the core sees it. The first frame needs none of Snake's rules, so each method imports what it uses."""

from datetime import date
from typing import TYPE_CHECKING

from game.chance import SEEDS, Chance, Draw
from game.games.snake.stage_files import STAGE_COUNT, stage
from game.player.addresses import daily_link, read_keys
from game.player.fields import field, wrong
from game.player.spec import Keys, Level, Spec, Status
from game.refusal import Refusal

if TYPE_CHECKING:
    from game.games.snake.play import SnakePlay
    from game.games.snake.setups import SnakeSetup


class SnakeSpec(Spec["SnakeSetup", "SnakePlay"]):
    id = "snake"
    link_keys = frozenset({"size", "mode", "step", "twists", "food", "quicken", "players", "seed", "replay", "field"})
    long_keys = frozenset({"replay", "field"})
    real_time = True
    higher_wins = True
    level_count = STAGE_COUNT

    def read_link(self, keys: Keys, touch: bool = False) -> "SnakeSetup":
        from game.games.snake.setups import read_setup

        return read_setup(keys, touch)

    def write_link(self, setup: "SnakeSetup") -> dict[str, object]:
        from game.games.snake.setups import setup_keys

        return setup_keys(setup)

    def daily(self, day: date, chance: Chance) -> "SnakeSetup":
        from game.games.snake.daily import daily_layout
        from game.games.snake.setups import SnakeSetup

        return SnakeSetup.drawn(daily_layout(day, chance))._replace(day=day.isoformat())

    def daily_par(self, setup: "SnakeSetup") -> Level["SnakeSetup"]:
        from game.games.snake.daily import daily_par

        assert setup.layout
        return Level(setup, par := daily_par(setup.layout), par * 3 // 2)

    def replayed(self, setup: "SnakeSetup", moves: str) -> "SnakePlay":
        from game.games.snake.play import MOST_CHALLENGE_STEPS, SnakePlay
        from game.snake.replay import check_replay, steps_in

        assert setup.seed is not None
        check_replay(setup.options, setup.seed, moves, setup.layout)
        if (steps := steps_in(moves)) > MOST_CHALLENGE_STEPS:
            raise Refusal("The link is too long.")
        play = SnakePlay(setup)
        play.restore(moves, Status.LOST, 0)
        while play.catch_up():
            pass
        return play if play.game.steps == steps and play.moves_text() else super().replayed(setup, moves)

    def goes_by_score(self, setup: "SnakeSetup") -> bool:
        return setup.layout is None

    def level(self, number: int) -> Level["SnakeSetup"]:
        from game.games.snake.setups import SnakeSetup

        found = stage(number)
        return Level(SnakeSetup.drawn(found.layout, found.run, number), found.par, found.two_stars)

    def start(self, setup: "SnakeSetup", draw: Draw) -> "SnakePlay":
        from game.games.snake.play import SnakePlay, WatchedPlay

        if setup.replay:
            return WatchedPlay(setup)
        return SnakePlay(setup._replace(seed=draw(SEEDS)) if setup.seed is None else setup)

    def load(self, data: object) -> "SnakePlay":
        from game.games.snake.play import SnakePlay
        from game.games.snake.setups import TAKEN_OVER, read_setup
        from game.snake.replay import check_replay

        if not isinstance(data, dict):
            raise wrong("run")
        data = {"status": "playing", "score": 0} | data  # Version 1 kept only the run.
        setup, text = self._saved_run(data)
        if setup.seed is None:
            raise wrong("run")
        check_replay(setup.options, setup.seed, text, setup.layout)
        play = SnakePlay(setup)
        if "own" in data:
            play.own_options = read_setup(read_keys(field(data, "own", str))).options
            play.setup = setup._replace(by=TAKEN_OVER)
        play.restore(
            text, Status(field(data, "status", str, ("ready", "playing", "won", "lost"))), field(data, "score", int)
        )
        return play

    def _saved_run(self, data: dict[str, object]) -> tuple["SnakeSetup", str]:
        from game.games.snake.setups import SnakeSetup, read_setup
        from game.snake.layout_text import read_layout

        if "stage" in data:
            number = field(data, "stage", int, range(1, STAGE_COUNT + 1))
            return self.level(number).setup, field(data, "turns", str)
        if "day" in data:
            return daily_link(self, field(data, "day", str)).setup, field(data, "turns", str)
        if "layout" in data:
            from game.snake.proofs import check_proof

            layout, proof = read_layout(field(data, "layout", str))[0], field(data, "proof", str)
            check_proof(layout, proof)
            return SnakeSetup.drawn(layout, proof), field(data, "turns", str)
        # The player's own run may be longer than a link can be.
        link, _, text = field(data, "run", str).partition("&replay=")
        return read_setup(read_keys(link)), text

    def is_dealt(self, setup: "SnakeSetup") -> bool:
        return setup.seed is not None and not setup.replay

    def again(self, play: "SnakePlay", was_given: bool) -> "SnakeSetup":
        from game.games.snake.setups import SnakeSetup

        setup = play.setup_to_beat
        if play.own_options:
            return SnakeSetup(play.own_options)
        return setup if was_given or setup.layout or setup.replay else SnakeSetup(setup.options)

    def setting(self, setup: "SnakeSetup") -> "SnakeSetup | None":
        from game.games.snake.setups import SnakeSetup

        return None if setup.layout or setup.options.players == "two" else SnakeSetup(setup.options)
