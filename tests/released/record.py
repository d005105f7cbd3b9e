"""Records what release 5583b3a does. The data is never recorded again from later code.

With that release checked out in RELEASE, and its bundled site built in SITE, from this project's root:

    PYTHONPATH=RELEASE:tests/released .venv/bin/python -P -m record SITE
"""

import itertools
import json
import pkgutil
import re
import sys
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path

import names
import observe
import record_browser

from game.player.links import write_link
from game.player.setups import GAMES, SnakeLink
from game.snake.options import MODES, TWISTS, Options
from game.snake.replay import read_replay
from game.snake.run import Run
from game.solver.rival import choose

DATA = Path(__file__).parent / "data"
PUBLIC_PACKAGES = "game.puzzle", "game.snake", "game.solver"
PUBLIC_MODULES = "game.chance", "game.refusal", "game.player.links", "game.player.daily", "game.player.setups"
SCENE_METHODS = "layout", "layout_key", "draw", "advance", "pointer", "key", "state"
NAMED_IN_DOCS = {
    "game.app": ["App.frame"],
    "game.cli": ["main"],
    "game.host.events": ["Pointer", "Key", "Notice"],
    "game.host.native.dialogs": ["ask_open", "ask_save", "Dialog.poll"],
    "game.host.native.photo": ["decode", "encode"],
    "game.host.protocol": ["Errand", "Host"],
    "game.player.settings": ["Settings"],
    "game.player.store": ["VERSION", "Store.load"],
    "game.player.transfer": ["read_import"],
    "game.scenes.game_frame": ["frame_for", "top_bar"],
    "game.scenes.scene": ["Scene", *(f"Scene.{name}" for name in SCENE_METHODS)],
    "game.scenes.stage": ["Stage.think"],
    "game.ui.canvas": ["Canvas.layer"],
    "game.ui.language": ["say"],
    "game.ui.painter": ["Painter"],
}
LINKS = """
game=slide
#game=swap
game=snake
https://example.test/play/?from=chat#game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1&picture=red-panda
game=slide&size=3X2&tiles=1%2C2%2C3%2C0%2C4%2C5&picture=numbers
game=slide&tiles=8,6,7,2,5,4,3,0,1
game=slide&tiles=1%202%203/0%204%205
game=slide&size=10x10&difficulty=easy&picture=caf%C3%A9%20au%20lait
game=slide&size=2%C3%972&difficulty=medium&picture=/own
game=slide&size=2x2&tiles=1,2,3,0
game=slide&utm_source=chat&&fbclid
game=swap&size=4x4
game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5
game=swap&rule=free&tiles=4,3,2,1&picture=pika
game=slide&daily=2026-12-25
game=swap&daily=2026-12-25&size=9x9
game=snake&daily=2028-02-29
game=snake&mode=wrap&twists=bonus,portals&food=3&quicken=1
game=snake&size=6x60&step=40&players=two&seed=0
game=snake&size=60x6&step=1000&players=rival&mode=maze5&food=5&seed=4294967295
game=snake&twists=peaceful,poison,bricks,&quicken=0
game=snake&seed=7&replay=1RqBDa5b9c004
size=3x3
game=chess
game=slide&game=swap
game=slide&size=1x3
game=slide&size=11x11
game=slide&size=big
game=slide&size=3x3&tiles=1,2,3,4,5,6,8,7,0
game=slide&size=3x3&tiles=1,2,3,0
game=slide&size=2x2&tiles=1,1,3,0
game=slide&difficulty=hard
game=swap&rule=diagonal
game=swap&size=2x2&tiles=1,2,3,0
game=slide&daily=2026-02-30
game=slide&daily=20261225
game=snake&size=5x6
game=snake&size=61x60
game=snake&step=39
game=snake&mode=maze99
game=snake&twists=lasers
game=snake&food=2
game=snake&seed=4294967296
game=snake&replay=1RqBDa5b9c004
game=snake&seed=8&replay=1RqBDa5b9c004
game=snake&seed=7&replay=1RqBDa5b9c00
game=snake&seed=7&replay=9RqBDa5b9c004
"""
COMMANDS = [
    ["solve", "2 3 1/4 5 6", "--rule", "neighbours"],
    ["solve", "1 2 3/0 4 5"],
    ["solve", "1 2 3/0 4 5", "--json"],
    ["--json", "solve", "1,2;_,3"],
    ["solve", "1 2/3 0"],
    ["solve", "2 1/3 4", "--rule", "free"],
    ["solve", "9 8 7/6 5 4/3 2 1", "--rule=free", "--json"],
    ["solve", "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]", "--seconds", "inf"],
    ["solve", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15", "--seconds", "60"],
    ["solve", "1 2 3/4 5 6/8 7 0"],
    ["solve", "1 2/3"],
    ["solve", "1 2/0 3", "--seconds", "soon"],
    ["solve", "1 2/0 3", "--rule", "diagonal"],
    ["solve"],
    ["autopilot", "--size", "5x5"],
    ["autopilot", "--length", "4"],
    ["#game=snake&size=99x99"],
    ["slove"],
    ["--colour"],
]


def save(name, entries):
    """One entry a line."""
    lines = [f"{json.dumps(key)}:{json.dumps(value, separators=(',', ':'))}" for key, value in entries.items()]
    (DATA / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def replay_link(options, seed):
    run = Run(options, seed)
    run.pilots = [choose] * len(run.pilots)
    while run.game.steps < 250 and run.step_now():
        pass
    return write_link(SnakeLink(options, seed, read_replay(options, seed, run.recorder.text(run.game))))


def replay_links():
    twist_sets = [(), *((twist,) for twist in TWISTS), TWISTS[:4], TWISTS]
    sizes, players = [(17, 15), (10, 9), (6, 6), (24, 21), (7, 12)], ["solo", "rival", "two"]
    for seed, (mode, twists) in enumerate(itertools.product(MODES, twist_sets)):
        food = (1, 3, 5, 1)[seed // 3 % 4]
        yield replay_link(Options(sizes[seed % 5], 135, mode, twists, food, seed % 7 == 0, players[seed % 3]), seed)


def signatures():
    modules = [*PUBLIC_PACKAGES, *PUBLIC_MODULES]
    for package in PUBLIC_PACKAGES:
        modules += [found.name for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")]
    found = {f"{module}:{name}": each for module in modules for name, each in names.public_names(module).items()}
    for module, wanted in NAMED_IN_DOCS.items():
        found |= {f"{module}:{name}": names.public_names(module)[name] for name in wanted}
    return found


def commands():
    found = {}
    for words in COMMANDS:
        status, output, _ = observe.command(words)
        found[json.dumps(words)] = [status, output]
    return found


def flags():
    helps = {command: observe.command([*command.split(), "--help"])[1] for command in ("", "solve", "autopilot")}
    return {command: sorted(set(re.findall(r"--[a-z-]+", text))) for command, text in helps.items()}


def main(site):
    days = [str(date(2026, 12, 12) + timedelta(days)) for days in range(28)]
    days += ["0001-01-01", "1969-12-31", "2028-02-29", "2100-03-01", "9999-12-31"]
    rules, sizes, difficulties = ("slide", "free", "neighbours"), ("2x2", "3x3", "4x5"), ("easy", "medium", "full")
    recipes = [f"{' '.join(parts)} {seed}" for seed, parts in enumerate(itertools.product(rules, sizes, difficulties))]
    save("links", {text: observe.link(text) for text in LINKS.split()})
    save("dailies", {f"{game} {day}": observe.daily(f"{game} {day}") for day in days for game in GAMES})
    save("deals", {recipe: observe.dealt(recipe) for recipe in recipes})
    save("replays", {text: observe.replay(text) for text in replay_links()})
    save("names", signatures())
    save("commands", commands())
    save("flags", flags())
    save("browser", record_browser.play_and_keep(Path(site)))


if __name__ == "__main__":
    main(sys.argv[1])
