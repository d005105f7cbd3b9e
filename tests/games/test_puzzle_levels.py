import hashlib

import pytest

from game.games.slide.method import taught_moves
from game.games.slide.spec import SlideSpec
from game.games.swap.method import careful_moves
from game.games.swap.spec import SwapSpec
from game.games.tiles.look_alikes import look_alikes
from game.player.spec import Status
from game.scenes.studio import LARGE_SIDE, SMALL_SIDE
from game.site import STOCK, Picture, Site, scene_number
from tools.levels import row_by_row
from tools.scene_takes import LAST_LEVEL, painted

SWAP, SLIDE = SwapSpec(STOCK), SlideSpec(STOCK)
each_puzzle = pytest.mark.parametrize("spec", [SWAP, SLIDE], ids=lambda spec: spec.id)


@each_puzzle
def test_a_plain_method_plays_every_level_to_three_stars(spec):
    for number in [*range(1, 49 + 60), 999_999]:
        level = spec.level(number)
        play = spec.start(level.setup, None)
        assert play.status is Status.PLAYING
        moves = row_by_row(play.board) if spec is SLIDE else careful_moves(play.board, play.history.rule)
        assert all(play.move(start, end, 0) for start, end in moves)
        assert (number, play.status, level.stars(play.effort)) == (number, Status.WON, 3)


def test_the_taught_method_makes_every_par_of_slide_and_no_par_is_harder_than_it_was():
    for number in [*range(1, 49 + 60), 999_999]:
        released, level = SLIDE.level(number), SLIDE.level_par(number)
        assert (number, level.stars(len(taught_moves(level.setup.board)))) == (number, 3)
        assert level.three_stars >= released.three_stars and level.two_stars >= released.two_stars


@pytest.mark.parametrize(("spec", "digest"), [(SWAP, "05ec6c48f367"), (SLIDE, "ce796e473831")])
def test_a_released_level_never_changes(spec, digest):
    levels = [spec.level_board(number) for number in range(1, 201)]
    levels += [spec.level_picture(number) for number in range(1, 49)]
    assert hashlib.sha256(repr(levels).encode()).hexdigest()[:12] == digest


@each_puzzle
def test_the_albums_show_every_picture_once_and_grow_gently(spec):
    levels = [spec.level(number) for number in range(1, 97)]
    assert sorted(level.setup.options.picture for level in levels) == sorted(STOCK.names)
    pars = [level.three_stars for level in levels]
    album_pars = [sum(pars[first : first + 12]) for first in range(0, 48, 12)]
    assert pars[0] <= 4 and album_pars == sorted(album_pars)
    assert all(par <= 2 * max(pars[:index]) for index, par in enumerate(pars) if index)


def test_the_two_puzzles_never_show_the_same_picture_at_the_same_level():
    assert [number for number in range(1, 200) if SWAP.level_picture(number) == SLIDE.level_picture(number)] == []


def test_swap_is_mostly_join():
    rules = [SWAP.level(number).setup.options.rule for number in range(1, 49)]
    assert [rules.count(rule) for rule in ("join", "free", "neighbours")] == [40, 4, 4]


@each_puzzle
@pytest.mark.parametrize(("side", "step"), [(SMALL_SIDE, 5), (LARGE_SIDE, 23)])
def test_no_two_tiles_of_a_levels_scene_look_alike(spec, side, step):
    """If the scenes have been changed, run: python -m tools.scene_takes"""
    for number in range(97, LAST_LEVEL + 1, step):
        setup = spec.level(number).setup.options
        assert (number, look_alikes(painted(scene_number(setup.picture), side), setup.size)) == (number, set())


@pytest.mark.parametrize("count", [1, 5, 500])
@pytest.mark.parametrize("spec_type", [SwapSpec, SlideSpec])
def test_levels_use_all_of_an_owners_pictures_before_any_scene(spec_type, count):
    site = Site("Ours", tuple(Picture(f"p{index}", "", f"album {index // 3}") for index in range(count)))
    spec = spec_type(site)
    assert {spec.level_picture(number) for number in range(1, spec.level_count + 1)} == set(site.names)
    assert scene_number(spec.level_picture(spec.level_count + 1)) is not None
