import random
import zlib
from base64 import urlsafe_b64encode

import pytest

from game.refusal import Refusal
from game.snake.layout import LETTERS
from game.snake.layout_checks import check_unbeaten
from game.snake.layout_text import read_layout
from game.snake.proofs import check_proof, read_code, write_code
from game.snake.replay import steps_in
from game.snake.run import Run
from tests.snake.staging import cell, drawn, layout_of, played, walk

OPEN = " ........" * 4
SMALL = "ssS*.G.." + OPEN


def run_of(layout, ways):
    run = Run(layout.options, layout.seed, layout)
    for way in ways:
        run.turn(0, way)
        run.step_now()
    return run.recorder.text(run.game)


def packed(text):
    return "1" + urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def test_the_gate_opens_when_enough_is_eaten_and_leaving_wins():
    game = walk(drawn(SMALL, "eat 1"), "RR")
    assert (game.is_gate_open, game.food, game.status) == (True, [], "playing")
    assert walk(game, "R").is_cleared


def test_a_closed_gate_is_a_wall():
    assert walk(drawn(SMALL, "eat 2"), "RRR").snakes[0].crashed


def test_numbered_food_must_be_eaten_in_order():
    assert walk(drawn("ssS12..." + OPEN, "order"), "RR").is_cleared
    assert walk(drawn("ssS21..." + OPEN, "order"), "R").snakes[0].crashed


@pytest.mark.parametrize(("limit", "is_cleared"), [(2, False), (3, True)])
def test_the_last_step_allowed_still_counts(limit, is_cleared):
    game = walk(drawn(SMALL, "eat 1", limit=limit), "RRR")
    assert (game.is_cleared, game.is_out_of_steps, game.steps) == (is_cleared, not is_cleared, limit)


@pytest.mark.parametrize(("rows", "is_cleared"), [("ssS*.... rrR.....", True), ("ssS..... rrR*....", False)])
def test_the_first_to_the_target_wins_a_race(rows, is_cleared):
    game = drawn(rows + OPEN, "rival 1")
    game.step("RR")
    assert (game.status, game.is_cleared) == ("won", is_cleared)


def test_a_field_is_filled_though_part_of_it_is_walled_off():
    game = drawn("sS.# ...# #### ##..", "fill")
    while game.status == "playing":
        walk(game, "RDLLUR")
    assert game.is_cleared and len(game.occupied) == 6


def test_no_food_is_laid_in_a_dead_end():
    for seed in range(30):
        game = drawn("ssS..... ........ ........ .####### .#######", seed=seed)
        assert game.food[0] < cell(game, 0, 3)


@pytest.mark.parametrize(
    ("rows", "headers", "cause"),
    [
        ("........" + OPEN, {}, "needs one start"),
        ("sS..sS.." + OPEN, {}, "needs one start"),
        ("S...s..." + OPEN, {}, "needs one start"),
        ("sS......" + OPEN, {"goal": "rival 3"}, "needs one rival"),
        ("sS..rR.." + OPEN, {}, "needs one rival"),
        ("sS..@..." + OPEN, {}, "in pairs"),
        ("sS..@@.." + OPEN, {}, "side by side"),
        ("sS..A..." + OPEN, {"twists": "keys"}, "one key"),
        ("sS..Aa.." + OPEN, {}, "Keys twist"),
        ("sS..X..." + OPEN, {"twists": "crates"}, "one mark"),
        ("sS....#* .......#" + OPEN, {}, "walled off"),
        ("sS#..... .#......" + OPEN, {}, "no room to move"),
        ("sS..GG.." + OPEN, {}, "at most one gate"),
        ("sS..G..." + OPEN, {"goal": "fill"}, "at most one gate"),
        ("sS..13.." + OPEN, {"goal": "order"}, "numbered from 1"),
        ("sS..12.." + OPEN, {}, "numbered from 1"),
        ("sS..12.." + OPEN, {"goal": "order", "twists": "crates"}, "in crates"),
        ("sS......" + OPEN, {"goal": "eat 39"}, "no room for"),
        ("sS......" + OPEN, {"limit": 8}, "limit is too low"),
        ("sS....." + OPEN, {}, "differ in length"),
        ("sS......", {}, "4 to 30"),
        ("sS" + "." * 29 + (" " + "." * 31) * 4, {}, "4 to 30"),
        ("sS..é..." + OPEN, {}, "“é”"),
        ("sS......" + OPEN, {"goal": "dance"}, "goal must be one of"),
        ("sS......" + OPEN, {"goal": "eat"}, "whole number"),
        ("sS......" + OPEN, {"twists": "lava"}, "“lava”"),
    ],
)
def test_a_senseless_field_is_refused_with_the_cause(rows, headers, cause):
    with pytest.raises(Refusal, match=cause):
        drawn(rows, **headers)


def test_any_map_is_refused_or_plays():
    dice, accepted = random.Random(1), 0
    for _ in range(800):
        cells = list("sS" + "." * 28)
        for letter in dice.choice(["", "@@", "@@%%", "X+", "Aa", "12", "rR"]) + "".join(dice.choices("###*", k=4)):
            cells[dice.randrange(2, 30)] = letter if dice.random() < 0.95 else dice.choice(LETTERS)
        rows = " ".join("".join(cells[start : start + 6]) for start in range(0, 30, 6))
        twists = ",".join(dice.sample(["keys", "crates", "flying", "reverse", "statues", "bricks", "poison"], 3))
        goal = dice.choice(["eat 4", "eat 4", "order", "fill", "rival 3"])
        try:
            game = drawn(rows, goal, twists=twists, edges=dice.choice(["walls", "wrap"]))
        except Refusal:
            continue
        accepted += 1
        for _ in played(game, 40):
            assert not any(map(game.field.solid, game.occupied))
    assert accepted > 100


def test_a_layout_is_read_back_from_its_text():
    layout = layout_of("sS..rR.." + OPEN, "rival 3", limit=50, twists="dark,poison", edges="wrap", food=3, skill=1)
    assert read_layout(layout.text) == (layout, {})


def test_a_shared_field_carries_its_makers_steps():
    layout = layout_of(SMALL, "eat 1")
    shared, run = read_code(write_code(layout, run_of(layout, "RRR")))
    assert (shared, steps_in(run)) == (layout, 3)


def test_a_field_that_is_not_beaten_is_refused():
    layout = layout_of(SMALL, "eat 1")
    for run in "", run_of(layout, "RR"), run_of(layout, "RU"):
        with pytest.raises(Refusal, match="not beaten"):
            read_code(packed(f"run: {run}\n{layout.text}"))


def test_a_run_proves_no_other_field():
    run = run_of(layout_of(SMALL, "eat 1"), "RRR")
    with pytest.raises(Refusal, match="damaged"):
        check_proof(layout_of("ssS*.G.#" + OPEN, "eat 1"), run)


def test_a_cut_or_changed_code_is_refused():
    layout = layout_of(SMALL, "eat 1")
    code = write_code(layout, run_of(layout, "RRR"))
    for damaged in [*(code[:end] for end in range(len(code))), code + "AAAA", code[:9] + "é" + code[10:], "2" + code]:
        with pytest.raises(Refusal, match="damaged"):
            read_code(damaged)


@pytest.mark.parametrize("code", [packed("." * 2_000_000), "1" + "A" * 5000], ids=["packed", "plain"])
def test_an_oversized_code_is_refused(code):
    with pytest.raises(Refusal, match="too large"):
        read_code(code)


@pytest.mark.parametrize(
    ("front", "behind", "goal", "twists"),
    [(".", "*", "eat 1", ""), ("*", "*", "eat 3", ""), ("1", "2", "order", ""), ("A", "a", "eat 1", "keys")],
)
def test_needed_food_behind_the_gate_is_refused(front, behind, goal, twists):
    layout = layout_of(f"ssS{front}.G{behind}." + " .....#.." * 5, goal, twists=twists)
    with pytest.raises(Refusal, match="behind the gate"):
        check_unbeaten(layout)


def test_food_behind_the_gate_that_is_not_needed_keeps_its_link():
    layout = layout_of("ssS*.G*." + " .....#.." * 5, "eat 1")
    check_unbeaten(layout)
    assert read_code(write_code(layout, run_of(layout, "RRR")))[0] == layout
