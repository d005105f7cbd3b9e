"""Saved runs of Snake, for the benchmarks to resume."""

import json
from functools import cache

from game.games.snake.play import WatchedPlay, link_of
from game.games.snake.setups import SnakeSetup
from game.player import plays
from game.player.store import VERSION
from game.snake.options import Options
from game.snake.replay import Recorder
from game.snake.simulation import Simulation

_TURNED_KEYS = {"R": "ArrowDown", "D": "ArrowLeft", "L": "ArrowUp", "U": "ArrowRight"}


def script_to_store(saved: dict[str, object]) -> str:
    copy = plays.SavedPlay("snake", "bench", "bench", {"bench": 1}, 1, saved, is_begun=True)
    text = json.dumps({"version": VERSION, "stamp": "00000000", "data": plays.written([copy])}, separators=(",", ":"))
    return f"localStorage['tiles-and-tails:{copy.part}'] ??= {json.dumps(text)};"


@cache
def run_at_length(length: int) -> tuple[str, dict[int, str]]:
    """A script that stores a run on 40x20 at this length, and the keys that carry it on when the field is turned."""
    play = WatchedPlay(SnakeSetup(Options((40, 20)), seed=1))
    assert play.autopilot
    game, script, keys = play.game, "", dict[int, str]()
    while len(keys) < 200:
        if not script and len(game.snakes[0].body) >= length:
            script = script_to_store(play.saved())
        while not play.run.step_now():
            play.autopilot.think()
        if script:
            keys[game.steps - 1] = _TURNED_KEYS[game.snakes[0].heading]
    return script, keys


def circling_run(steps: int) -> dict[str, object]:
    """The save of a peaceful snake that turns on every step, which is the most letters that so many steps can take."""
    setup, recorder = SnakeSetup(Options(step_ms=60, twists=("peaceful",)), seed=7), Recorder()
    for step in range(steps):
        recorder.turn(step, 0, "DLUR"[step % 4])
    game = Simulation(setup.options, 7)
    game.steps = steps
    return {"run": link_of(setup._replace(replay=recorder.text(game)))}
