"""Asks the game what it does, and gives plain data in the form of the recordings."""

import contextlib
import io
import json
from zlib import crc32

from game import cli
from game.chance import Chance
from game.player.addresses import read_game_link
from game.puzzle.deals import deal
from game.refusal import Refusal
from game.snake.replay import ReplayPilot, steps_in
from game.snake.simulation import Simulation
from tests.links import SPECS, read_link

# Named one by one, since later releases may add fields.
SETUP_FIELDS = "rule", "size", "difficulty", "picture"
OPTION_FIELDS = "size", "step_ms", "mode", "twists", "food", "quicken", "players"


def plain(value):
    return json.loads(json.dumps(value))


def _described(link):
    setup = link.setup
    if link.spec.id == "snake":
        details = {name: getattr(setup.options, name) for name in OPTION_FIELDS}
        details |= {"seed": setup.seed, "steps": steps_in(setup.replay) if setup.replay else None}
    else:
        details = {name: getattr(setup.options, name) for name in SETUP_FIELDS}
        details |= {"tiles": setup.board and setup.board.tiles}
    return {"game": link.spec.id, "daily": link.daily, **details}


def link(text):
    try:
        opened = read_link(text)
    except Refusal:
        return "refused"
    return plain(
        {
            "read": _described(opened),
            "written": opened.text,
            "written_on_touch": read_link(text, touch=True).text,
            "resumes": read_game_link(text, SPECS).setup is None,
        }
    )


def dealt(recipe):
    rule, size, difficulty, seed = recipe.split()
    columns, rows = map(int, size.split("x"))
    return list(deal((columns, rows), rule, Chance(int(seed)).below, difficulty).tiles)


def replay(text):
    """How a run ends, and a checksum of the field after each of its steps."""
    opened = read_link(text).setup
    run = ReplayPilot(opened.replay)
    game, checksum = Simulation(opened.options, opened.seed), 0
    while not run.has_ended(game):
        game.step([run.direction(game, player) for player in range(len(game.snakes))])
        snakes = [(list(snake.body), snake.heading, snake.score) for snake in game.snakes]
        things = list(game.food), game.poison, game.bonus, sorted(game.field.walls), sorted(game.field.portals)
        checksum = crc32(json.dumps([snakes, things, game.step_ms]).encode(), checksum)
    scores = [snake.score for snake in game.snakes]
    return {"steps": game.steps, "status": game.status, "scores": scores, "checksum": checksum}


def command(words):
    """The exit status, standard output and standard error."""
    output, errors = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        try:
            status = cli.main(words)
        except SystemExit as stop:
            status = stop.code
    return status, output.getvalue(), errors.getvalue()
