import argparse
import json
import sys

import pytest

from game.commands import autopilot
from game.refusal import Refusal
from game.snake.options import Options
from game.snake.simulation import Simulation


def run(line):
    parser = argparse.ArgumentParser()
    autopilot.configure(parser)
    return autopilot.run(parser.parse_args(line.split()))


@pytest.mark.parametrize(("size", "length"), [((6, 6), 3), ((7, 7), 3), ((8, 7), 2), ((12, 10), 3)])
def test_each_printed_path_fills_the_field_under_the_ordinary_rules(capsys, size, length):
    assert run(f"--size {size[0]}x{size[1]} --games 3 --seed 40 --length {length} --json") == 0
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), err) == (3, "")
    for seed, line in enumerate(out.splitlines(), 40):
        printed, game = json.loads(line), Simulation(Options(size=size), seed, length)
        assert printed["start"] == [list(game.field.xy(cell)) for cell in game.snakes[0].body]
        eaten = []
        for direction in printed["path"]:
            assert game.status == "playing"
            game.step(direction)
            eaten += [list(game.field.xy(cell)) for _, cell, _ in game.meals]
        assert (game.status, len(game.occupied)) == ("won", size[0] * size[1])
        assert (printed["won"], printed["steps"], printed["food"]) == (True, game.steps, eaten)


def test_the_text_gives_each_game_and_the_mean(capsys):
    assert run("--size 6x6 --games 2 --seed 4294967295") == 0
    first, second = (autopilot.fly(Simulation(Options(size=(6, 6)), seed))["steps"] for seed in (2**32 - 1, 0))
    assert capsys.readouterr().out.splitlines() == [
        f"Seed 4294967295: filled the field in {first} steps",
        f"Seed 0: filled the field in {second} steps",
        f"Won 2 of 2. Mean steps: {(first + second) / 2:.1f} (standard error {abs(first - second) / 2:.1f})",
    ]


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run("--size 6x6 --json")
    out, err = capsys.readouterr()
    assert json.loads(out)["won"]
    assert "/33" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--size 5x6", "from 6x6 to 60x60"),
        ("--size 6x61", "from 6x6 to 60x60"),
        ("--size ten", "written like"),
        ("--games 0", "--games"),
        ("--games 1.5", "--games"),
        ("--seed -1", "--seed"),
        ("--seed 4294967296", "--seed"),
        ("--length 4", "--length"),
    ],
)
def test_bad_input_is_refused_before_any_output(capsys, line, cause):
    with pytest.raises(Refusal, match=cause):
        run(line)
    assert capsys.readouterr().out == ""
