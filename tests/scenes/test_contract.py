"""What every game in the catalogue must do, checked through real input. The template game is one of them."""

import json
import random
from datetime import date, timedelta

import pytest

from game import catalogue
from game.player import opening
from game.player.addresses import GameLink, daily_link, level_link, read_game_link
from game.site import STOCK
from tests.games.jigsaw.playing import place
from tests.scenes.test_friends import win
from tests.tiny_game import Lights

# A copy of the template that is in the catalogue is played in the template's place.
GAMES = list({game.spec_type.id: game for game in [Lights, *catalogue.GAMES]}.values())
SHELL_CONTROLS = {"menu", "back", "more", "restart", "new", "undo", "redo", "hint", "pause", "preview", "settings"}
TODAY = "2026-12-25"


@pytest.fixture(autouse=True)
def with_lights(monkeypatch):
    monkeypatch.setattr(catalogue, "GAMES", GAMES)


@pytest.fixture(params=[game.spec_type.id for game in GAMES])
def game(request):
    return request.param


def session(desk):
    return desk.app.navigator.session


def fumble(desk, until):
    """Plays at random, by the board, the keys and the game's own controls."""
    chance = random.Random(1)
    for _ in range(3000):
        if until():
            return
        own = sorted(desk["controls"].keys() - SHELL_CONTROLS)
        if desk["scene"] == "jigsaw":
            place(desk)
        elif "start" in own or not desk["board"]:
            desk.press("start" if "start" in own else chance.choice(own))
        else:
            cells = desk["size"][0] * desk["size"][1]
            desk.drag(desk.cell(chance.randrange(cells)), desk.cell(chance.randrange(cells)))
            desk.key(chance.choice("UDLR"))
        desk.frames(2, 100)
    raise AssertionError(f"got nowhere: {desk.host.state}")


def begin(desk):
    fumble(desk, lambda: session(desk).play.is_begun)
    if session(desk).outcome:
        desk.press("restart")
        begin(desk)


def finish(desk):
    if desk["scene"] == "jigsaw" or (
        session(desk).daily and desk["scene"] == "snake"
    ):  # Chance alone does not win these.
        win(desk)
        return
    begin(desk)
    if "solve" in [control.id for control in desk.scene.view.more()]:
        desk.press("solve")
        desk.until(lambda: desk.frames(1, 900) or session(desk).outcome)
    fumble(desk, lambda: session(desk).outcome)
    desk.until(lambda: desk["result"])
    desk.wait(800, 100)


def saved(desk):
    desk.until(lambda: not desk.scene.busy or desk["status"] == "playing")
    return json.dumps(session(desk).play.saved())


def test_a_link_opens_the_same_deal_for_a_friend(play, game):
    desk = play(f"game={game}")
    desk.frames(3)
    mine = session(desk)
    link = mine.link.text
    assert read_game_link(link, mine.profile.specs).text == link
    theirs = session(play(link, device="friend"))
    assert (theirs.link.text, "linked" in theirs.marks) == (link, True)


def test_a_play_is_saved_at_each_move_and_comes_back(play, game):
    desk = play(f"game={game}")
    begin(desk)
    before = saved(desk)
    for come_back in desk.reload, lambda: desk.open(f"game={game}"):
        come_back()
        assert (desk["scene"], saved(desk)) == (game, before)


def test_a_play_that_is_left_waits_in_the_list(play, game):
    desk = play(f"game={game}")
    begin(desk)
    desk.press("new")
    before = json.dumps(opening.unfinished(desk.profile)[0].play)
    desk.press("menu", "unfinished", "resume-0")
    assert saved(desk) == before


def test_a_finished_game_is_recorded_once_and_a_reload_shows_its_result(play, game):
    desk = play(f"game={game}", calm=True)
    finish(desk)
    status, setting, result = desk["status"], session(desk).setting, session(desk).outcome.result
    desk.reload()
    desk.until(lambda: desk["result"])
    assert (desk["status"], desk.profile.records.of(setting).all()) == (status, [result])
    desk.wait(800, 100)
    desk.press("menu", "records")
    assert desk["chosenControls"][game] and "setting-0" in desk["order"]
    assert opening.unfinished(desk.profile) == []


def test_the_daily_game_is_the_same_for_all_and_starts_a_streak(play, game):
    desk = play(calm=True)
    desk.press("daily", game)
    spec = session(desk).spec
    assert spec.write_link(session(desk).play.setup) == spec.write_link(daily_link(spec, TODAY).setup)
    finish(desk)
    desk.press("back")
    assert (desk["scene"], desk["streak"], desk["done"]) == ("daily", 1, [game])


def test_the_home_screen_opens_level_one_or_else_free_play(play, game):
    desk = play()
    desk.press(game)
    spec = session(desk).spec
    assert (desk["scene"], desk["level"], desk["stars"]) == (game, 1 if spec.level_count else None, None)
    assert desk["link"] == (level_link(spec, 1).text if spec.level_count else f"game={game}")
    assert sum(control.style != "area" for control in desk.scene.controls) <= 7


def test_export_and_import_carry_it_all_and_a_second_import_changes_nothing(play, game):
    desk = play(f"game={game}&daily={TODAY}", calm=True)
    finish(desk)
    desk.notice("link", f"game={game}")
    begin(desk)
    desk.press("menu", "settings", "export")
    desk.until(lambda: desk.host.files_saved)
    other = play(device="other")
    files = []
    for _ in range(2):
        other.notice("import", desk.host.files_saved[0])
        other.until(lambda: "imported" in other["message"])
        files.append({file.name: file.read_bytes() for file in other.folder.glob("*.json")})
    assert files[0] == files[1]
    assert other["streak"] == 1
    assert opening.unfinished(other.profile) == opening.unfinished(desk.profile) != []


def test_no_two_games_share_a_daily_seed():
    days = [date.min, date.max, *(date(2026, 1, 1) + timedelta(n) for n in range(800))]
    specs = catalogue.specs(STOCK).values()
    seeds = [spec.daily_seed(day) for spec in specs for day in days]
    assert len(set(seeds)) == len(seeds) and max(seeds) < 2**32
    for spec in specs:
        low, high = spec.daily_seed(date.min), spec.daily_seed(date.max)
        inside = [other.id for other in specs if low <= other.daily_seed(date(2026, 1, 1)) <= high]
        assert inside == [spec.id]


def test_a_game_alone_in_a_link_asks_for_the_players_own(game):
    specs = catalogue.specs(STOCK)
    assert read_game_link(f"#game={game}&fbclid=x", specs) == GameLink(specs[game])
