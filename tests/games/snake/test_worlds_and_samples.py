"""Each world's own scenery, and the editor's sample fields."""

import pytest

from game.games.snake import palettes
from game.games.snake.drawing import ground, walls
from game.games.snake.editor.samples import samples
from game.snake.layout_checks import check
from tests.desk import pygame
from tools.stages import _search


def test_the_worlds_differ_in_ground_and_walls_by_more_than_their_colours(play):
    play()
    alike = [palettes.MEADOW._replace(scenery=world.scenery) for world in palettes.WORLDS]
    grounds = {b"".join(pygame.image.tobytes(t, "RGB") for t in ground.tiles(24, each, 5, 5)) for each in alike}
    hedges = {pygame.image.tobytes(walls.wall(24, each, frozenset()), "RGBA") for each in alike}
    assert len(grounds) == len(hedges) == 5


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.id)
def test_a_sample_can_be_won(sample):
    check(sample.layout)
    assert _search(sample.layout, 8)


def test_the_editor_is_two_taps_from_home_and_a_sample_opens_in_it(play):
    desk = play()
    desk.press("levels-snake", "fields", "sample-islands")
    assert desk["scene"] == "editor"
    assert all(row in str(desk["map"]) for row in samples()[1].layout.rows)


def test_a_reload_brings_back_a_trials_options_over_a_puzzle(play):
    desk = play("game=swap&level=2")
    desk.press("help", "fields", "sample-smile", "try", "settings")
    desk.reload()
    assert (desk["scene"], desk["place"][-1]) == ("options", "snake options")
