"""The home screen's layout, for any number of games."""

import pytest

from game import catalogue
from tests.desk import pygame
from tests.tiny_game import Lights, LightsSpec


@pytest.fixture
def games(monkeypatch):
    def list_games(count):
        specs = [type("Spec", (LightsSpec,), {"id": name}) for name in ("lamps", "bulbs")]
        extra = [type("Extra", (Lights,), {"spec_type": spec}) for spec in specs]
        monkeypatch.setattr(catalogue, "GAMES", [*catalogue.GAMES, *extra][:count])
        return [game.spec_type.id for game in catalogue.GAMES]

    return list_games


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_every_card_and_today_show_without_scrolling(play, games, count):
    ids = games(count)
    desk = play("game=swap&level=20", touch=True, calm=True)
    desk.drag(desk.cell(0), desk.cell(5))
    desk.press("menu")
    assert "unfinished" in desk["controls"]
    for size in (320, 568), (390, 664), (390, 844), (844, 390), (820, 1180), (1440, 900):
        desk.resize(size)
        boxes = [pygame.FRect(box) for box in desk["controls"].values()]
        assert {*ids, "daily"} <= desk["controls"].keys(), size
        assert desk["pages"] == 1, size
        assert all(min(box.size) > 43.9 and len(box.inflate(-1, -1).collidelistall(boxes)) == 1 for box in boxes), size
        assert not desk.app.stage.look.overflows, size


@pytest.mark.parametrize("size", [(820, 1180), (1440, 900)])
def test_four_cards_take_over_half_of_a_large_screen(play, games, size):
    ids = games(4)
    desk = play(size=size)
    cards = [control.outline or control.box for control in desk.scene.controls if control.id in ids]
    screen = desk.app.stage.look.screen
    assert sum(card.w * card.h for card in cards) > screen.w * screen.h / 2
