"""The cut, the moves and the save, with no screen."""

import json
import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from game import catalogue
from game.games.jigsaw.cut import Cut
from game.games.jigsaw.play import MOST_UNDONE, JigsawPlay
from game.games.jigsaw.rules import Drop, Group, PutBack
from game.games.jigsaw.setup import COUNTS, JigsawSetup, counts_for
from game.games.jigsaw.table import Table
from game.player.addresses import read_game_link
from game.player.challenge import read_challenge
from game.refusal import Refusal
from game.site import STOCK

SPECS = catalogue.specs(STOCK)
SPEC = SPECS["jigsaw"]


def any_play(chance, most=60):
    shape = chance.choice([75, 133, 150, 56, chance.randrange(10, 1001)])
    return JigsawPlay(JigsawSetup(chance.randrange(12, most), "dune", chance.randrange(2**32), shape))


def sides(outline):
    return list(pairwise([*outline, outline[0]]))


def cross(a, b):
    return (a.conjugate() * b).imag


def meet(first, second):
    (a, b), (c, d) = first, second
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 and cross(d - c, a - c) * cross(d - c, b - c) < 0


@pytest.mark.parametrize("seed", range(12))
def test_the_pieces_tile_the_picture_exactly(seed):
    chance = random.Random(seed)
    cut = any_play(chance, 40).cut
    outlines = [cut.outline(piece) for piece in range(cut.count)]
    area = sum(cross(a, b) / 2 for outline in outlines for a, b in sides(outline))
    assert area == pytest.approx(cut.size.real * cut.size.imag, rel=1e-9)

    # Every stretch of outline is run once each way, unless it lies on the picture's border.
    runs = Counter(side for outline in outlines for side in sides(outline))
    for (a, b), times in runs.items():
        ends = (a.real, b.real, cut.size.real), (a.imag, b.imag, cut.size.imag)
        is_border = any(one == other and min(abs(one), abs(one - last)) < 1e-6 for one, other, last in ends)
        assert (times, runs[b, a]) == (1, 0 if is_border else 1)

    for piece in range(cut.count):
        assert not any(meet(*pair) for pair in combinations(sides(cut.outline(piece, 2)), 2))
    for _ in range(150):
        point = complex(chance.random() * cut.size.real, chance.random() * cut.size.imag)
        (owner,) = (piece for piece in range(cut.count) if cut.holds(piece, point))
        assert owner in cut.near(point, point)


def test_every_piece_has_its_own_shape_and_no_piece_leaves_its_bounds():
    cut = Cut((25, 20), 4 / 3, 9)
    shapes = {tuple(round(abs(point - cut.centre(piece))) for point in cut.outline(piece, 2)) for piece in range(500)}
    assert len(shapes) == 500
    for piece in range(500):
        away = [point - cut.centre(piece) for point in cut.outline(piece)]
        assert max(max(abs(p.real) - cut.cell.real / 2, abs(p.imag) - cut.cell.imag / 2) for p in away) < cut.overhang


def test_the_words_for_a_shape_are_true():
    cut = Cut((6, 4), 1.5, 2)
    for piece in range(cut.count):
        for knob, way in zip(cut.knobs(piece), (-1j, 1, 1j, -1), strict=True):
            outside, inside = (cut.centre(piece) + way * cut.side * reach for reach in (0.65, 0.35))
            assert knob == cut.holds(piece, outside) - (not cut.holds(piece, inside))


def test_any_count_and_shape_gives_about_that_many_nearly_square_pieces():
    for pieces in {*COUNTS, *range(12, 501, 17)}:
        for shape in 10, 33, 56, 67, 75, 100, 133, 150, 178, 300, 1000:
            columns, rows = JigsawSetup(pieces, shape=shape).grid
            assert 12 <= columns * rows <= 500 and abs(columns * rows / pieces - 1) <= 0.25
            assert 0.58 < shape / 100 * rows / columns < 1.7
    assert [JigsawSetup(pieces, shape=133).grid for pieces in (12, 24, 300, 500)] == [
        (4, 3),
        (6, 4),
        (20, 15),
        (25, 20),
    ]


def test_a_kept_photo_has_the_pixels_for_300_pieces_and_a_small_one_is_offered_fewer():
    assert max(counts_for(1632, 1224)) == 500
    assert max(counts_for(1400, 788)) == 300  # An owner's 16:9 picture is published at this size.
    assert (counts_for(640, 480), counts_for(20, 20)) == ([12, 24, 48], [12])


@pytest.mark.parametrize("seed", range(15))
def test_after_any_moves_and_tables_a_save_loads_as_it_was_and_every_piece_can_be_reached(seed):
    chance = random.Random(seed)
    play = any_play(chance)
    cut = play.cut
    for _ in range(60):
        table = Table(cut, chance.uniform(0.4, 3), shows_box=chance.random() < 0.5)
        piece = chance.choice([piece for piece in range(cut.count) if piece not in play.position.placed])
        pieces, luck = play.position.joined_to(piece), chance.random()
        if luck < 0.8:
            offset = chance.choice([700 + 300j, -2000j, complex(chance.gauss(0, 9000), chance.gauss(0, 9000))])
            play.move(table.spread(play.position, pieces).landing(piece, Group(pieces, offset), 250))
        elif luck < 0.85:
            play.move(table.tidying(play.position))
        elif luck < 0.93 and len(pieces) == 1:
            play.move(PutBack(piece, chance.randrange(cut.count)))
        elif play.can_undo:
            play.undo()
        loaded = SPEC.load(json.loads(json.dumps(play.saved())))
        assert (loaded.position, loaded.points, loaded.can_undo) == (play.position, play.points, play.can_undo)
        if (play := loaded).position.is_whole:
            return
    table = Table(cut, chance.uniform(0.4, 3), shows_box=True)
    while not play.position.is_whole:
        spread = table.spread(play.position)
        piece, point = spread.handle(spread.loose[-1])
        start, end = table.bounds
        assert start.real < point.real < end.real and start.imag < point.imag < end.imag
        play.move(Drop(piece))
    assert sorted(play.position.placed) == list(range(cut.count))


def test_a_piece_joins_every_group_in_reach_and_a_small_group_lies_over_a_large_one():
    play = JigsawPlay(JigsawSetup(12, "dune", 1, 133))
    table = Table(play.cut, 1.5, shows_box=True)
    for piece, offset in (0, 900j), (2, 100 + 900j), (11, -3000 - 1100j):
        play.move(Drop(piece, offset))
    play.move(table.spread(play.position, [1]).landing(1, Group((1,), 40 + 950j), 200))
    assert play.position.groups[-1] == Group((1, 0, 2), 900j)
    assert table.spread(play.position).piece_at(play.cut.centre(0) + 900j) == 11


def test_a_piece_joins_one_that_has_never_been_moved_from_beside_the_frame():
    play = JigsawPlay(JigsawSetup(12, "dune", 1, 133))
    spread = Table(play.cut, 1.5, shows_box=True).spread(play.position, [5])
    play.move(spread.landing(5, Group((5,), spread.group_of[6].offset + 50), 200))
    assert play.position.joined_to(5) == (5, 6)


def test_a_picture_that_is_finished_beside_the_frame_is_won():
    play = JigsawPlay(JigsawSetup(12, "dune", 1, 133))
    for piece in range(12):
        play.move(Drop(piece, 500j, (piece - 4 if piece > 3 else piece - 1,) if piece else ()))
    assert play.status == "won"


def test_a_save_stays_small_and_undo_goes_back_thirty_moves():
    play = JigsawPlay(JigsawSetup(500, "dune", 1, 133))
    for step in range(3000):
        play.move(Drop(step % 500, complex(step + 1, 9)))
    assert len(json.dumps(play.saved())) < 14_000
    for _ in range(MOST_UNDONE):
        play.undo()
    assert (play.can_undo, play.points) == (False, 2970)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"start": "game=jigsaw&pieces=12"}, "start"),
        ({"order": "aaab"}, "order"),
        ({"order": "AA" * 12}, "order"),
        ({"placed": "aaaa"}, "placed"),
        ({"placed": "az"}, "placed"),
        ({"groups": [["aaal", 5, 5]]}, "groups"),
        ({"groups": [["aa", 10**400, 5]]}, "groups"),
        ({"groups": [None]}, "groups"),
        ({"earlier": -1}, "earlier"),
        ({"moves": [["fly"]]}, "moves"),
        ({"moves": [["tidy", ""]] * 31}, "moves"),
        ({"moves": [["drop", "aaal", 5, 5]]}, "cannot be made"),
        ({"placed": "aa", "moves": [["drop", "aa", 5, 5]]}, "cannot be made"),
        ({"moves": [["back", "aaaz"]]}, "cannot be made"),
    ],
)
def test_a_bad_save_is_refused_with_the_cause(change, cause):
    with pytest.raises(Refusal, match=cause):
        SPEC.load(JigsawPlay(JigsawSetup(12, "dune", 1, 133)).saved() | change)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("pieces=11", "pieces must be a whole number from 12 to 500"),
        ("pieces=501", "pieces must"),
        ("pieces=many", "pieces must"),
        ("pieces=24&seed=-1", "seed must"),
        ("pieces=24&shape=0", "shape must"),
    ],
)
def test_a_bad_link_is_refused_with_the_cause(keys, cause):
    with pytest.raises(Refusal, match=cause):
        read_game_link(f"game=jigsaw&{keys}", SPECS)


@pytest.mark.parametrize("moves", ["133-aaab", "133-" + "aa" * 12, "75-aaabacadaeafagahaiajakal", "aaab"])
def test_a_challenge_whose_moves_do_not_place_every_piece_is_refused(moves):
    link = "game=jigsaw&pieces=12&seed=1&shape=133&ms=9000&moves="
    assert read_challenge(link + "133-aaabacadaeafagahaiajakal", SPECS).points == 9
    with pytest.raises(Refusal, match="moves"):
        read_challenge(link + moves, SPECS)
