"""Albums that show what is to come, the celebration of a finished one, and Help's pictures."""

import pytest

from game import catalogue
from game.scenes.album_finish import album_of
from tests.desk import pygame
from tests.scenes.test_game_layout import win


def give_stars(desk, game, levels):
    for level in levels:
        desk.profile.progress.add_stars(game, level, 3)


def part(desk, box):
    return desk.screen().subsurface(desk.app.stage.look.rect(box)).copy()


def test_coming_levels_show_their_pictures_colours_and_a_far_album_only_one_row(play):
    desk = play(calm=True)
    desk.press("levels-swap")
    cards = {control.id: control for control in desk.scene.controls}
    colours = {tuple(pygame.transform.average_color(part(desk, cards[f"level-{n}"].box))) for n in range(2, 10)}
    assert len(colours) == 8
    assert [f"level-{n}" in cards for n in (12, 15, 16)] == [True, True, False]
    assert "level-2" not in desk["controls"]


def test_the_last_level_of_an_album_is_celebrated_and_announced_once(play):
    desk = play()
    give_stars(desk, "swap", [n for n in range(1, 13) if n != 3])
    desk.notice("link", "game=swap&level=3")
    win(desk)
    assert "Animals complete!" in desk["announcement"]
    assert not desk["celebrating"]
    desk.wait(2000, 100)
    assert desk["celebrating"]
    desk.click(desk.cell(4))
    assert not desk["celebrating"]
    desk.press("restart")
    win(desk)
    desk.wait(2000, 100)
    assert (desk["status"], desk["celebrating"], "complete" in desk["announcement"]) == ("won", False, False)


def test_a_win_that_leaves_a_level_of_its_album_unwon_is_not_celebrated(play):
    desk = play()
    give_stars(desk, "swap", range(4, 13))
    desk.notice("link", "game=swap&level=3")
    win(desk)
    desk.wait(2000, 100)
    assert (desk["status"], desk["celebrating"]) == ("won", False)


def test_with_reduced_motion_the_finished_album_appears_whole_and_stays_still(play):
    desk = play(calm=True)
    give_stars(desk, "swap", range(2, 13))
    desk.notice("link", "game=swap&level=1")
    win(desk)
    desk.until(lambda: desk["celebrating"])
    drawn = desk.app.frames_drawn
    desk.wait(3000, 100)
    assert desk.app.frames_drawn == drawn


def test_a_world_is_an_album_and_the_endless_levels_are_in_none(play):
    games = play().app.games
    assert album_of(games["snake"], 12) == list(range(9, 17))
    assert album_of(games["swap"], 97) == []


@pytest.mark.parametrize("game", [game.spec_type.id for game in catalogue.GAMES])
def test_help_opens_on_pictures_of_the_game_in_play(play, game):
    desk = play(f"game={game}", size=(320, 568))
    desk.press("help")
    captions = [picture.caption for picture in desk.app.games[game].help_pictures()]
    assert len(captions) == 3
    assert desk["text"][1:5] == [desk.app.games[game].name, *captions]
