from itertools import pairwise

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from game.painted import scenes
from game.painted.brush import Paintbrush
from game.painted.dice import Dice
from game.painted.easel import Easel
from tools.contact_sheet import painted

ROUND = len(scenes.FAMILIES)


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def test_every_round_has_every_family_and_none_comes_twice_running():
    families = [scenes.plan(number)[0].title for number in range(1, 100 * ROUND + 1)]
    assert all(len(set(families[first : first + ROUND])) == ROUND for first in range(0, len(families), ROUND))
    assert all(first != second for first, second in pairwise(families))


def test_each_family_meets_each_of_its_hours_and_seasons_in_each_layout():
    plans = [scenes.plan(number) for number in range(1, 100 * ROUND + 1)]
    for family in scenes.FAMILIES:
        moods = [mood for each, mood in plans if each is family]
        hours = {hour.title for hour in family.hours}
        assert len({(mood.hour.title, mood.layout % 3) for mood in moods}) == 3 * len(hours)
        assert len({(mood.season, mood.layout % 3) for mood in moods}) == 3 * len(family.seasons)


def test_a_layout_comes_back_in_another_season():
    plans = [scenes.plan(number) for number in range(1, 100 * ROUND + 1)]
    for family in scenes.FAMILIES:
        seasons = [mood.season for each, mood in plans if each is family]
        assert all(first != second for first, second in zip(seasons, seasons[3:], strict=False))


@pytest.mark.parametrize("number", range(1, ROUND + 1))
def test_a_scene_is_always_the_same_at_every_size(number):
    small = painted(number, (270, 360))
    assert difference(small, painted(number, (270, 360))) == 0
    assert difference(small.reduce(10), painted(number, (540, 720)).reduce(20)) < 7


def painted_over(ground, number, size):
    family, mood = scenes.plan(number)
    easel = Easel(size)
    easel.canvas.fill(ground)
    family.paint(Paintbrush(easel, mood, Dice(number)))
    for _ in easel.work():
        pass
    return Image.frombytes("RGB", easel.canvas.get_size(), pygame.image.tobytes(easel.canvas, "RGB"))


@pytest.mark.parametrize("size", [(90, 120), (120, 90)])
def test_every_layout_covers_its_canvas_in_portrait_and_landscape(size):
    for number in [*range(1, 3 * ROUND + 1), 999_999_999]:
        showing = ImageChops.difference(painted_over("black", number, size), painted_over("white", number, size))
        assert (number, sum(showing.convert("L").histogram()[128:])) == (number, 0)


def test_a_jigsaws_picture_is_painted_in_many_slices_and_with_no_seam():
    surface = pygame.Surface((2000, 1500), 0, 32)
    assert sum(1 for _ in scenes.paint(5, surface)) > 300
    large = painted(5, (2000, 1500))
    assert difference(large.reduce(50), painted(5, (400, 300)).reduce(10)) < 7


@pytest.mark.parametrize(("is_mirrored", "seen"), [(True, "red"), (False, "blue")])
def test_water_sways_either_a_mirror_image_or_what_is_painted_on_it(is_mirrored, seen):
    easel = Easel((30, 40))
    easel.canvas.fill("blue")
    easel.canvas.fill("red", (0, 0, 60, 40))
    for _ in easel.reflect(40, 1, 1, is_mirrored):
        pass
    assert easel.canvas.get_at((30, 60)) == pygame.Color(seen)
