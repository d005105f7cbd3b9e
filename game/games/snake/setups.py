"""What a game of Snake is to be, and its keys in a link."""

from typing import NamedTuple

from game.chance import SEEDS
from game.player.addresses import choice
from game.player.spec import Keys
from game.refusal import Refusal, size_between, whole_number
from game.snake import options as choices
from game.snake.layout import Layout
from game.snake.options import Options
from game.snake.replay import MAX_LETTERS, check_replay
from game.snake.twists import read_twists

AUTOPILOT, TAKEN_OVER = "autopilot", "both"


class SnakeSetup(NamedTuple):
    options: Options
    seed: int | None = None
    replay: str = ""  # This is the checked text of a run to watch.
    by: str = ""  # This is AUTOPILOT or TAKEN_OVER if a person did not steer all of the run.
    layout: Layout | None = None
    proof: str = ""  # This is the text of a run that beats the layout.
    stage: int = 0
    day: str = ""  # This is the date of a daily game's field.

    @classmethod
    def drawn(cls, layout: Layout, proof: str = "", stage: int = 0) -> "SnakeSetup":
        return cls(layout.options, layout.seed, layout=layout, proof=proof, stage=stage)


def read_setup(keys: Keys, touch: bool = False) -> SnakeSetup:
    if "field" in keys:
        from game.snake.proofs import read_code

        return SnakeSetup.drawn(*read_code(keys["field"]))
    # A seeded game must be the same on every device.
    options = _read_options(keys, choices.lively(touch and "seed" not in keys))
    seed = whole_number(keys["seed"], "seed", 0, SEEDS - 1) if "seed" in keys else None
    if "replay" not in keys:
        return SnakeSetup(options, seed)
    if seed is None:
        raise Refusal("The replay is damaged: part of it is missing or changed.")
    if len(keys["replay"]) > MAX_LETTERS:
        raise Refusal("The replay is too long.")
    check_replay(options, seed, keys["replay"])
    by = keys.get("by", "")
    return SnakeSetup(options, seed, keys["replay"], by if by in (AUTOPILOT, TAKEN_OVER) else "")


def _read_options(keys: Keys, usual: Options) -> Options:
    return Options(
        size_between(keys["size"], choices.MIN_SIDE, choices.MAX_SIDE) if "size" in keys else usual.size,
        whole_number(keys.get("step", str(usual.step_ms)), "step", choices.MIN_STEP_MS, choices.MAX_STEP_MS),
        choice(keys, "mode", choices.MODES),
        read_twists(keys.get("twists", "")),
        choice(keys, "food", choices.FOOD_COUNTS),
        bool(choice(keys, "quicken", (0, 1))),
        choice(keys, "players", choices.PLAYERS),
    )


def setup_keys(setup: SnakeSetup) -> dict[str, object]:
    if setup.stage:
        return {"level": setup.stage}
    if setup.day:
        return {"daily": setup.day}
    if setup.layout:
        from game.snake.proofs import write_code

        return {"field": write_code(setup.layout, setup.proof)}
    options = setup.options
    return {
        "mode": options.mode,
        "size": "{}x{}".format(*options.size),
        "step": options.step_ms,
        "twists": ",".join(options.twists),
        "food": "" if options.food == 1 else options.food,
        "quicken": 1 if options.quicken else "",
        "players": "" if options.players == "solo" else options.players,
        "seed": "" if setup.seed is None else setup.seed,
        "by": setup.by if setup.replay else "",
        "replay": setup.replay,
    }
