"""What every screen shares, in the page: reloads, Back, double taps, scrolling and the screen-reader layer."""

import pytest

from tests.browser.player import Player
from tools import browser as browsers

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
ONE_MOVE = "game=slide&size=2x2&tiles=1,2,0,3"


def second_tab(player, url):
    page = player.page.context.new_page()
    page.goto(url)
    browsers.wait_until_playable(page)
    return Player(page)


def test_a_reload_comes_back_to_a_result_a_restart_and_the_daily_screen(play):
    player = play(ONE_MOVE)
    player.key("L")
    player.until("s.controls.new && s.result.length")
    player.reload()
    assert (player["status"], player["moves"]) == ("won", 1)
    player.follow(HARDEST)
    player.key("D", "R")
    player.press("restart")
    player.reload()
    assert (player["moves"], player.page.url.partition("#")[2]) == (0, HARDEST)
    player.press("menu", "daily")
    player.reload()
    assert player["scene"] == "daily"


def test_the_browsers_back_leads_from_a_daily_game_to_the_calendar_and_then_home(play):
    player = play("game=swap&daily=2026-12-25")
    for scene in "daily", "menu":
        player.page.evaluate("history.back()")
        player.sees(scene=scene)
        player.rest()


def test_a_link_in_one_tab_does_not_cost_the_game_in_another_and_an_idle_tab_follows(play, site_url):
    visit = play(HARDEST)
    own = second_tab(visit, f"{site_url}#game=slide")
    own.key(*"DDRRLURDLURD")
    tiles = own["tiles"]
    visit.page.bring_to_front()
    visit.key("D")
    third = second_tab(visit, f"{site_url}#game=slide")
    assert (third["tiles"], visit["moves"]) == (tiles, 1)
    third.key("L")
    own.page.bring_to_front()
    own.sees(tiles=third["tiles"])


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_on_start_presses_nothing_else(play, touch):
    player = play("game=swap&size=4x4", touch=touch)
    point = player.centre("start")
    # The second tap comes from the page itself, so that a busy machine cannot make it late.
    player.page.evaluate(
        """([clientX, clientY]) => addEventListener("pointerup", () => setTimeout(() => {
            const target = document.elementFromPoint(clientX, clientY);
            for (const type of ["pointerdown", "pointerup"]) {
                target.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
            }
            window.tappedTwice = true;
        }, 130), { once: true })""",
        point,
    )
    player.tap(point)
    player.page.wait_for_function("window.tappedTwice")
    player.frames(3)
    assert (player["status"], player["marks"], player["sheet"]) == ("playing", [], False)


def test_a_finger_scrolls_a_list_and_a_screen_reader_reaches_what_is_out_of_view(play):
    player = play(size=(568, 320), touch=True)
    player.press("settings")
    assert "about" not in player["controls"]
    player.drag((280, 250), (280, 150))
    player.until("s.scroll >= 60")
    player.key("PageUp", "PageUp", "PageUp")
    about = player.page.get_by_role("button", name="About")
    about.focus()
    player.until("s.controls.about")
    about.evaluate("button => button.click()")
    player.sees(scene="about")


def test_a_canvas_that_was_lost_is_repainted(play):
    player = play(HARDEST, reduced_motion="reduce")
    is_painted = "canvas.getContext('2d').getImageData(2, 2, 1, 1).data.slice(0, 3).some(Boolean)"
    player.page.wait_for_load_state("networkidle")  # The sharp picture's arrival would repaint it too.
    assert not player.page.evaluate(f"canvas.getContext('2d').reset(), {is_painted}")
    player.page.evaluate("canvas.dispatchEvent(new Event('contextrestored'))")
    player.page.wait_for_function(is_painted)


def test_a_touch_at_the_screens_edge_is_refused_to_the_browser_and_still_steers(play):
    player = play("game=snake&mode=wrap&size=12x16", touch=True)
    player.page.evaluate("addEventListener('touchstart', (event) => { window.refused = event }, true)")
    player.drag((4, 400), (90, 400))
    player.sees(status="playing")
    assert player.page.evaluate("refused.defaultPrevented")


def test_axe_finds_no_violation_on_any_screen(play, axe_script):
    player = play(touch=True)
    player.page.add_script_tag(path=axe_script)
    route = ["slide", "more", "close", "menu", "snake", "menu", "levels-swap", "menu", "free", "options-snake", "back"]
    route += ["swap", "start", "pause", "settings", "back"]
    route += [control for screen in ("daily", "records", "photos", "help", "settings") for control in ("menu", screen)]
    for control in [*route, "about"]:
        player.press(control)
        found = player.page.evaluate("axe.run().then(({violations}) => violations.map(v => [v.id, v.nodes[0].html]))")
        assert found == [], player["scene"]


def test_the_browsers_back_closes_a_solution_and_not_the_stage_under_it(play):
    player = play("game=snake&level=8")
    player.follow("game=snake&level=3")
    player.sees(level=3)
    player.press("watch")
    player.sees(watching="replay")
    player.page.go_back()
    player.sees(level=3, watching="")
    player.page.wait_for_function("location.hash.endsWith('level=3')")
