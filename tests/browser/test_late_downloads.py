"""What comes after the home screen: the order in which it is fetched, and a line that stalls, drops or changes."""

import re
import shutil

import pytest

from tests import small_project
from tests.browser.hurry import HURRY, hurry
from tests.browser.player import Player
from tools import archive, serve
from tools import site as sites
from tools.browser import wait_until_playable
from tools.project import ROOT

FAILED = "A download failed. Check your connection."
THIRTY_SECONDS = 30_000 / HURRY
UPDATED = "The game has been updated. Reload to go on."


def name_of(url):
    return re.sub(r"\.\w{10}\.\w+(\?.*)?$", "", url.rpartition("/")[2])


def hold(page, pattern):
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def drop(page, pattern):
    page.route(pattern, lambda route: route.abort())


def open_home(page, url):
    page.goto(url)
    wait_until_playable(page, all_code=False)
    return Player(page)


def test_the_first_cards_code_and_picture_come_first_and_the_rest_of_the_runtime_last(new_page, site_url):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    picture = hold(page, "**/assets/pictures/*")
    player = open_home(page, site_url)
    player.press("swap")
    player.sees(scene="swap", level=1)
    assert [name_of(route.request.url) for route in picture] == [player["picture"]]
    picture[0].continue_()
    wait_until_playable(page)
    names = list(map(name_of, asked))
    others = [name for name in names if re.match(r"code-.*(snake|slide|photos)", name)]
    assert others and max(map(names.index, ("code-game.games.swap", player["picture"]))) < names.index(others[0])
    assert [name for name in names if name.startswith(("code-", "rest"))][-1] == "rest"


def test_a_game_needs_no_other_games_code(new_page, site_url):
    page = new_page()
    hold(page, re.compile(r"/(code-.*(snake|slide|photos)|rest\.)"))
    player = open_home(page, site_url)
    player.press("swap")
    player.sees(scene="swap", level=1)
    player.press("hint")
    assert page.locator("#notice.shown").count() == 0


def test_a_new_folder_has_a_pack_of_its_own(tmp_path):
    project = small_project.copy_to(tmp_path)
    archive.write_files(project, {"game/novel/rules.py": b"import game.novel.art.pen", "game/novel/art/pen.py": b""})
    built = sites.build(tmp_path / "site", "bundled", project=project)
    assert {"code-game.novel", "code-game.novel.art"} <= {name_of(file.name) for file in built.iterdir()}


def test_a_tap_shows_that_it_waits_and_counts_when_its_code_has_come(new_page, site_url):
    page = new_page()
    held = hold(page, "**/code-game.games.swap.*")
    player = open_home(page, site_url)
    player.press("swap")
    page.locator("#notice").get_by_text("Loading…").wait_for()
    assert player["scene"] == "menu"
    held[0].continue_()
    player.sees(scene="swap", level=1, depth=1)
    assert page.locator("#notice.shown").count() == 0


def test_another_tap_is_answered_meanwhile_and_replaces_the_one_that_waits(new_page, site_url):
    page = new_page()
    held = hold(page, "**/code-game.games.swap.*")
    player = open_home(page, site_url)
    player.press("swap", "settings")
    player.sees(scene="settings")
    assert page.locator("#notice.shown").count() == 0
    held[0].continue_()
    wait_until_playable(page)
    player.frames()
    assert player["scene"] == "settings"


def test_stalled_code_brings_a_message_within_30_s_and_a_new_tap_tries_again(new_page, site_url):
    page = new_page()
    hurry(page)
    hold(page, "**/code-*")
    player = open_home(page, site_url)
    player.press("swap")
    page.get_by_text(FAILED).wait_for(timeout=THIRTY_SECONDS)
    page.route("**/code-*", lambda route: route.continue_())
    page.wait_for_timeout(1100)
    player.press("swap")
    player.sees(scene="swap")


def test_stalled_tables_are_reported_missing_within_30_s(new_page, site_url):
    page = new_page()
    hurry(page)
    held = hold(page, "**/tables/*")
    page.goto(f"{site_url}#game=slide&size=4x4&seed=1")
    wait_until_playable(page)
    page.evaluate("""() => {
      const { call } = gameHost;
      gameHost.call = (text) => {
        const reply = call(text);
        window.told ||= reply.includes('"missing","tables/');
        return reply;
      };
    }""")
    player = Player(page)
    player.press("hint")
    assert held
    page.wait_for_function("window.told", timeout=THIRTY_SECONDS)


def test_play_goes_on_when_the_rest_of_the_runtime_is_lost_and_it_is_tried_again(new_page, site_url):
    page = new_page()
    drop(page, "**/rest.*")
    with page.expect_event("requestfailed", lambda request: "again" in request.url):
        player = open_home(page, site_url)
    player.follow("game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8")
    player.sees(scene="slide")
    player.key("L")
    player.sees(moves=1)
    assert page.locator("#loading").is_hidden()
    page.unroute("**/rest.*")
    wait_until_playable(page)


def test_a_language_whose_download_failed_is_tried_again(play):
    player = play()
    drop(player.page, "**/fonts/ja.*")
    player.press("settings", "language-ja")
    player.sees(language="en", message=FAILED)
    player.page.unroute("**/fonts/ja.*")
    player.sees(language="ja")


def test_a_picture_whose_download_failed_is_tried_again(new_page, site_url):
    page = new_page()
    drop(page, "**/assets/pictures/*")
    player = open_home(page, f"{site_url}#game=swap&level=2")
    player.until("JSON.stringify(s).includes('could not be fetched')")
    page.unroute("**/assets/pictures/*")
    player.until("!JSON.stringify(s).includes('could not be fetched')")


@pytest.fixture(scope="module")
def changed_site(tmp_path_factory):
    """This release has other Japanese and other code for Snake's screens."""
    project = small_project.copy_to(tmp_path_factory.mktemp("changed"))
    for path, addition in (
        ("assets/translations/ja.json", "\n"),
        ("game/games/snake/options_form.py", "RELEASE = 2\n"),
    ):
        archive.write_files(project, {path: (ROOT / path).read_bytes() + addition.encode()})
    return sites.build(project / "site", "bundled", project=project)


def test_after_a_deploy_a_language_comes_from_the_new_release_and_code_asks_for_a_reload(
    new_page, site, changed_site, tmp_path
):
    shutil.copytree(site, tmp_path / "web")
    with serve.serving(tmp_path) as url:
        page = new_page()
        drop(page, "**/code-game.games.snake.*")
        player = open_home(page, f"{url}web/")
        player.press("settings")
        player.sees(scene="settings")
        shutil.rmtree(tmp_path / "web")
        shutil.copytree(changed_site, tmp_path / "web")
        page.unroute("**/code-game.games.snake.*")
        player.press("language-ja")
        player.sees(language="ja", message="")
        player.press("language-en")
        player.follow("game=snake")
        page.get_by_text(UPDATED).wait_for()
        with page.expect_event("load"):
            page.get_by_role("button", name="Reload").click()
        wait_until_playable(page)
