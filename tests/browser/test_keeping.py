"""The clipboard and the save, in the page."""

import json

import pytest

from game.games.snake.play import SnakePlay
from game.games.snake.setups import SnakeSetup
from game.snake.options import Options
from game.solver.rival import choose
from tests.browser.files import downloaded, pick
from tests.browser.player import Player
from tests.desk import Desk
from tests.photos.test_my_photos import exported, imported
from tests.player.test_saves import SAMPLE, SAMPLE_TEXT, check_version_1_is_whole
from tools import browser as browsers

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
ONE_MOVE = "game=slide&size=2x2&tiles=1,2,0,3"


def test_share_copy_and_paste(play, site_url):
    player = play(HARDEST, permissions=["clipboard-read", "clipboard-write"])
    player.press("share")
    player.sees(message="Link copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == f"{site_url}#{HARDEST}&shape=75"
    player.key("Control+c")
    player.sees(message="Board copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == "8 6 7/2 5 4/3 0 1"
    player.page.evaluate("navigator.clipboard.writeText('１ ２\\r\\n_ ３')")
    player.key("Control+v")
    player.sees(tiles=[1, 2, 0, 3])
    player.page.evaluate("navigator.clipboard.writeText('1,2,3,4,5,6,7,0,8')")
    player.press("menu", "settings", "speed-solving")
    player.follow(HARDEST)
    player.press("paste")
    player.sees(scene="slide", tiles=[1, 2, 3, 4, 5, 6, 7, 0, 8])


def test_a_reload_resumes_each_game(play):
    player = play(HARDEST)
    player.key("D", "R")
    player.reload()
    player.press("undo")
    assert (player["moves"], player["tiles"]) == (1, [8, 6, 7, 2, 0, 4, 3, 5, 1])
    player.follow("game=snake&mode=wrap")
    player.key("D")
    player.until("s.steps > 3")
    player.reload()
    assert (player["status"], player["heading"], player["steps"] > 3) == ("paused", "down", True)


def test_two_tabs_keep_each_others_records(play, site_url):
    first = play(ONE_MOVE)
    page = first.page.context.new_page()
    page.goto(f"{site_url}#{ONE_MOVE}")
    browsers.wait_until_playable(page)
    for player in Player(page), first:
        player.page.bring_to_front()
        player.key("L")
        player.sees(status="won")
    (saved,) = (text for name, text in first.page.evaluate("({ ...localStorage })").items() if ":results-" in name)
    assert len(json.loads(saved)["data"]["game=slide&size=2x2"]) == 2


@pytest.mark.parametrize(
    "harm",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_it_plays_on(new_page, site_url, harm):
    page = new_page()
    page.add_init_script(harm)
    page.goto(f"{site_url}#{ONE_MOVE}")
    browsers.wait_until_playable(page)
    player = Player(page)
    player.key("L")
    assert (player["status"], player["message"].startswith("Cannot save")) == ("won", True)


def test_a_save_goes_from_the_desktop_to_the_page_and_back(play, tmp_path):
    player = play()
    player.press("settings")
    with (tmp_path / "large.json").open("wb") as file, player.page.expect_file_chooser() as chooser:
        file.truncate(100 * 2**20 + 1)
        player.press("import")
    chooser.value.set_files(tmp_path / "large.json")
    player.sees(message="This file is larger than 100 MB.")
    pick(player, "import", SAMPLE_TEXT.encode())
    player.sees(theme="dark", scene="menu")
    desk = Desk(tmp_path / "desk")
    imported(desk, downloaded(player, "settings", "export"))
    check_version_1_is_whole(desk.profile)
    assert list(json.loads(exported(desk))["files"].values()) == [SAMPLE["parts"]["photo"]["jpeg"]]
    desk.host.close()


def test_a_replay_made_natively_plays_identically_in_the_page(play):
    run = SnakePlay(SnakeSetup(Options((12, 10), 40, "wrap", ("portals", "bricks", "poison", "bonus"), 3), seed=11))
    run.run.pilots = [choose]
    while run.game.steps < 150 and run.run.step_now():
        pass
    player, game = play(run.replay()), run.game
    player.press("speed", "speed")
    player.sees(steps=game.steps)
    assert (player["score"], player["food"]) == (run.points, [list(game.field.xy(cell)) for cell in game.food])
    assert run.points > 10
