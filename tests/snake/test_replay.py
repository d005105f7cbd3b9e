from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.refusal import Refusal
from game.snake.options import CLASSIC_TWISTS, MODES, Options
from game.snake.replay import MAX_LETTERS, check_replay, steps_in
from game.snake.run import Run
from game.snake.simulation import Simulation
from game.solver.rival import choose
from tests.links import read_link
from tests.snake.staging import any_options, feed, position, quick, seeds, watched

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def recorded(options, seed, steps):
    run = Run(options, seed)
    run.pilots = [choose] * len(run.pilots)
    while run.game.steps < steps and run.step_now():
        pass
    return run.game, run.recorder.text(run.game)


def sealed(letters):
    """These letters with a true check, for the default options and seed 7."""
    return f"{letters}{crc32(f'17x15 135 walls  1 0 solo 7 {letters}'.encode()):08x}"


@quick
@given(any_options(), seeds, st.integers(0, 150))
def test_a_replay_ends_where_its_run_did(options, seed, steps):
    game, text = recorded(options, seed, steps)
    assert position(watched(options, seed, text)) == position(game)


def test_the_manuals_example():
    run = Run(Options(), 7)
    for keys in ["", "", "D", "", "", "", "", "L", "", ""]:
        for key in keys:
            run.turn(0, key)
        run.step_now()
    assert run.recorder.text(run.game) == sealed("1RqBD") == "1RqBDa5b9c004"


def test_every_cut_or_changed_letter_is_refused():
    _, text = recorded(Options(), 7, 60)
    cut = [text[:end] for end in range(len(text))] + [text[start:] for start in range(1, len(text))]
    changed = [text[:at] + new + text[at + 1 :] for at, old in enumerate(text) for new in ALPHABET + " é" if new != old]
    for damaged in [*cut, *changed, text + "A", text + "\n"]:
        with pytest.raises(Refusal, match="damaged"):
            check_replay(Options(), 7, damaged)


@pytest.mark.parametrize(
    "change",
    [
        {"size": (15, 17)},
        {"step_ms": 136},
        {"mode": "wrap"},
        {"twists": ("bonus",)},
        {"food": 3},
        {"quicken": True},
        {"players": "two"},
        {"seed": 8},
    ],
)
def test_a_replay_is_refused_for_any_other_game(change):
    options = Options()._replace(**{key: value for key, value in change.items() if key != "seed"})
    with pytest.raises(Refusal, match="damaged"):
        check_replay(options, change.get("seed", 7), sealed("1RqBD"))


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("2RqBD", "newer version"),
        ("ARqBD", "newer version"),
        ("1", "damaged"),
        ("1Rq", "damaged"),
        ("1" + "_" * 1000 + "A", "damaged"),
        ("1_____B", "too long"),
        ("1" + "____f" * 2 + "A", "too long"),
        ("1" + "A" * 3000 + "_____B", "too long"),
        ("1" + "__f" * 1300 + "A", "too long"),
        ("1" + "A" * MAX_LETTERS, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_true_check_does_not_excuse_bad_content(letters, cause):
    with pytest.raises(Refusal, match=cause):
        read_link(f"game=snake&seed=7&replay={sealed(letters)}")


@quick
@given(st.text(st.characters()))
def test_any_text_is_refused_with_a_message(text):
    with pytest.raises(Refusal):
        check_replay(Options(), 7, "1" + text)


@quick
@given(st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef", min_size=1))
def test_turns_that_no_run_recorded_still_play_by_the_rules(letters):
    text = sealed("1" + letters)
    game = watched(Options(), 7, text)
    assert game.steps == steps_in(text) or game.status == "lost"


def fingerprint(game):
    return crc32(repr(position(game)).encode())


# Links like these are in players' hands. If one fails, mend the rules: never the figures.
PINNED = [
    (Options(), 1, "1BzBhBiB4BLgCrCJTZiCwBqDRShBjDgBjBKcaea2c47", 110, [10], 0x0B263E1B),
    (
        Options((10, 9), 300, "wrap", food=3, quicken=True),
        1,
        "1hBaRLJThBaJaIKJiBJKRSISYbIKRKJiBJbJKJSJiBJiCIapBaIjCZLJaC56231a6b",
        110,
        [32],
        0x54136087,
    ),
    (
        Options((10, 9), mode="maze5", twists=("portals", "bonus"), food=5),
        1,
        "1B6BQ7BRjCQTILILZaQTIKRKJqBQ7BR7BQTJTgBSQTQaRSQbgBBf20d12c6",
        109,
        [41],
        0x16C1129B,
    ),
    (
        Options(mode="maze2", twists=("bricks", "poison"), food=3),
        3,
        "1BjBJKgBbZahBrBIbgBTQKISJrCIbRbYLQLRiBwC7CITRTYLIBc369c0ad",
        110,
        [9],
        0xE322FCCA,
    ),
    (
        Options((8, 7), food=3, players="rival"),
        1,
        "1AETRHNTJSHIEKIWSEWJFbITHQESGJEKIKGJFrBGJELGIEBd2a7a7ce",
        44,
        [13, 8],
        0x17BE3CC3,
    ),
    (
        Options((11, 7), mode="wrap", twists=CLASSIC_TWISTS, food=5, players="two"),
        5,
        "1BFPTFIHKEIPKFJKIKHQEKGMPMJOMLHJFLQHNOTQSFIHNKHNOIKIFB6df7ed80",
        43,
        [23, 34],
        0x9867A277,
    ),
    (
        Options((6, 6), twists=("peaceful",), food=5, players="two"),
        1,
        "1BETGINLJHTIMWNOlBnBMfkBoB906d60cb",
        70,
        [9, 17],
        0x6F48C339,
    ),
]


@pytest.mark.parametrize(("options", "seed", "text", "steps", "scores", "ending"), PINNED, ids=range(len(PINNED)))
def test_a_shared_replay_plays_the_same_in_every_release(options, seed, text, steps, scores, ending):
    game = watched(options, seed, text)
    assert (game.steps, [snake.score for snake in game.snakes], fingerprint(game)) == (steps, scores, ending)


def test_every_mode_starts_the_same_in_every_release():
    starts = [
        Simulation(Options((columns, rows), mode=mode, twists=CLASSIC_TWISTS, food=3, players="two"), columns * rows)
        for columns in (6, 7, 10, 11, 12, 17, 40)
        for rows in (6, 7, 9, 12, 15, 21)
        for mode in MODES
    ]
    assert crc32(repr([(position(game), game.field.portals) for game in starts]).encode()) == 0x5DF58094


def test_every_twist_draws_the_same_cells_in_every_release():
    positions = []
    for seed, size in enumerate([(60, 40), (40, 6), (30, 7)] * 6):
        game = Simulation(Options(size, twists=CLASSIC_TWISTS), seed)
        for _ in range(20):
            feed(game)
            positions.append(position(game))
    assert crc32(repr(positions).encode()) == 0xBEFF87AE


@quick
@given(st.lists(st.tuples(st.integers(0, 2**30), st.integers(0, 1), st.sampled_from("UDLR"))), st.integers(0, 2**30))
def test_a_texts_steps_are_counted_exactly(turns, last_steps):
    run = Run(Options(), 7)
    for steps, player, way in turns:
        run.game.steps += steps
        run.recorder.turn(run.game.steps, player, way)
    run.game.steps += last_steps
    assert steps_in(run.recorder.text(run.game)) == run.game.steps
