"""The games, played to their end in the page."""

import pytest

from tests.browser.player import Player
from tests.released.shifted_date import page_on
from tools.browser import wait_until_playable

NEAR = "game=slide&size=3x3&tiles=1,2,3,0,4,5,7,8,6"
SWAP = "game=swap&size=3x2&tiles=2,1,3,4,6,5"
by_mouse_and_touch = pytest.mark.parametrize(("size", "touch"), [((1280, 720), False), ((390, 844), True)])


@by_mouse_and_touch
def test_slide_from_the_menu_to_the_win(play, size, touch):
    player = play("", size, touch)
    player.press("slide")
    while player["status"] != "won":
        moves = player["moves"]
        player.press("hint")
        player.until("s.hint")
        tile, gap = map(player.cell, player["hint"])
        player.tap(tile) if moves % 2 else player.drag(tile, gap)
        assert player["moves"] == moves + 1
    assert (player["tiles"], player["stars"]) == ([1, 2, 3, 4, 5, 6, 7, 8, 0], 2)


def send_tiles_home(player):
    for cell in range(len(player["tiles"])):
        if (source := player["tiles"].index(cell + 1)) != cell:
            player.drag(player.cell(source), player.cell(cell))


@by_mouse_and_touch
def test_swap_from_the_menu_through_two_levels(play, size, touch):
    player = play("", size, touch)
    for level, control in (1, "swap"), (2, "next"):
        player.press(control)
        send_tiles_home(player)
        player.sees(status="won", level=level, stars=3)


def test_free_play_sets_a_record(play):
    player = play("game=swap&size=4x3", touch=True)
    player.press("start")
    send_tiles_home(player)
    assert (player["status"], player["marks"], player["result"][0]) == ("won", [], "Solved! New best time")


def test_a_scene_is_painted_in_the_page(play):
    player = play("game=swap&level=97", touch=True)
    player.until("s.painting === false")
    send_tiles_home(player)
    assert (player["stars"], player["numbered"]) == (3, []) and player["picture"].endswith("97")


def test_a_photos_credit_is_fetched_when_it_is_asked_for(play):
    player = play("game=slide&size=2x2&tiles=1,2,0,3&picture=squirrel", touch=True)
    player.tap(player.cell(3))
    player.press("credit")
    player.until("s.text.includes('Роман Наумов') && s.text.includes('CC-BY-SA-4.0')")


def test_the_next_levels_picture_is_fetched_ahead(play):
    player = play("game=swap&level=2", touch=True)
    with player.page.expect_request_finished(lambda request: "pictures/macaw" in request.url):
        send_tiles_home(player)
    player.frames()
    player.page.route("**/assets/**", lambda route: route.abort())
    player.press("next")
    assert (player["picture"], player["caption"]) == ("macaw", "Joined tiles move together")


def test_a_level_whose_picture_is_missing_says_so_and_can_still_be_won(new_page, site_url):
    # The home screen fetches the day's pictures, and on this date those are not these levels'.
    player = Player(page_on(new_page(touch=True).context, "2026-12-25"), touch=True)
    player.page.goto(site_url)
    wait_until_playable(player.page)
    player.page.route("**/assets/**", lambda route: route.abort())
    player.follow("game=swap&level=3")
    for level in 3, 4:  # The second's picture fails while the first is being played.
        player.until(f"s.level === {level} && s.caption.includes('could not be fetched')")
        assert player["numbered"] == sorted(player["tiles"])
        send_tiles_home(player)
        assert player["stars"] == 3
        player.press("next")
    player.page.unroute("**/assets/**")
    player.until(
        "(dispatchEvent(new Event('online')), s.numbered.length < s.tiles.length && !s.caption.includes('fetched'))"
    )


@by_mouse_and_touch
def test_snake_to_its_end(play, size, touch):
    player = play("game=snake", size, touch)
    player.press("settings", "speed-slow", "done")
    x, y = size[0] / 3, size[1] / 2
    player.drag((x, y), (x, y + 45), (x - 45, y + 45), release=False)
    player.sees(status="lost", heading="left")
    assert player["head"][0] == 0 and player["head"][1] > 3


@pytest.mark.parametrize("link", [NEAR, SWAP])
def test_a_cancelled_touch_is_no_move(play, link):
    player = play(link, touch=True)
    player.drag(player.cell(4), player.cell(3), release=False)
    player.fingers("Cancel")
    player.frames()
    assert player["moves"] == 0
    player.drag(player.cell(4), player.cell(3))
    assert player["moves"] == 1


def test_dragging_does_not_scroll_or_zoom_the_page(play):
    player = play(SWAP, touch=True)
    player.drag(player.cell(1), (200, 830), (200, 10))
    player.fingers("Start", (150, 400), (250, 400))
    player.fingers("Move", (50, 400), (350, 400))
    player.fingers("End")
    assert player.page.evaluate("[scrollX, scrollY, visualViewport.scale, gameHost.state.scene]") == [0, 0, 1, "swap"]


def test_a_tap_does_not_also_press_the_control_that_takes_its_place(play):
    player = play("game=swap", touch=True)
    player.fingers("Start", player.centre("start"))
    player.frames()
    player.fingers("End")
    player.page.wait_for_timeout(400)
    assert (player["status"], player["marks"]) == ("playing", [])


def test_no_input_is_dropped_at_speed(play):
    player = play("game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1")
    player.key(*"DRUL" * 20)
    corners = [player.cell(cell) for cell in (4, 3, 6, 7)]
    for point in corners * 10:
        player.page.mouse.click(*point)
    player.sees(moves=120)


def test_wasd_goes_by_place_and_the_browser_keeps_its_shortcuts(play):
    player = play(NEAR)
    player.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": "KeyA", "key": "ф"})
    player.sees(moves=1)
    press = "init => canvas.dispatchEvent(new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true}))"
    for key in {"key": "Tab"}, {"key": "F5"}, {"key": "r", "code": "KeyR", "ctrlKey": True}:
        assert player.page.evaluate(press, key)
    player.key("Control+z")
    assert player["moves"] == 0


def test_a_gamepad_steers(new_page, site_url):
    page = new_page()
    page.add_init_script(
        """window.pad = {id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                         buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
           navigator.getGamepads = () => [pad];"""
    )
    page.goto(f"{site_url}#game=snake&step=1000")
    page.wait_for_function("window.gameHost?.state")
    page.evaluate("pad.buttons[13] = {pressed: true, value: 1}; pad.timestamp++")
    page.wait_for_function("gameHost.state.heading === 'down'")


def test_back_returns_to_the_menu_and_forward_to_the_game(play, site_url):
    player = play(NEAR)
    player.tap(player.cell(4))
    player.press("settings")
    player.page.go_back()
    player.sees(scene="slide")
    player.page.go_back()
    player.sees(scene="menu")
    assert player.page.url == site_url
    player.page.go_forward()
    player.sees(scene="slide", moves=1)


def test_the_fragment_opens_a_game_when_it_changes_and_a_bad_one_the_menu(play, site_url):
    player = play(NEAR)
    player.follow(SWAP)
    player.sees(scene="swap", tiles=[2, 1, 3, 4, 6, 5])
    player.follow("game=<img src=x onerror=alert(1)>")
    player.sees(scene="menu")
    assert "not “<img src=x" in player["message"]
    assert player.page.locator("#app img").count() == 0
    player.page.wait_for_url(site_url)
    player.press("slide")
    player.page.wait_for_url(f"{site_url}#game=slide&level=1")


def test_it_follows_rotation_sharply(play):
    player = play("game=snake&size=40x20", touch=True, device_scale_factor=2)
    assert player["turned"]
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.sees(turned=False)
    assert player.page.evaluate("[canvas.width, canvas.height]") == [1688, 780]


def test_a_hidden_tab_pauses(play):
    player = play(NEAR)
    player.key("L")
    player.page.evaluate(
        "Object.defineProperty(document, 'hidden', {value: true});document.dispatchEvent(new Event('visibilitychange'))"
    )
    player.sees(status="paused")


def test_the_solvers_tables_are_fetched_only_when_needed_and_it_answers_without_them(play):
    player = play("game=slide&size=4x4")
    asked = []
    player.page.route("**/tables/**", lambda route: (asked.append(route.request.url), route.abort()))
    assert not player.page.evaluate("performance.getEntriesByType('resource').some(r => r.name.includes('tables/'))")
    player.press("hint")
    player.until("s.hint")
    assert (len({url.partition("?")[0] for url in asked}), player["message"]) == (1, "")


def test_a_drag_outlasts_the_arrival_of_the_sharp_picture(play):
    player, held = play(), []
    player.page.route("**/pictures/**", lambda route: held.append(route))
    player.follow(SWAP)
    player.drag(player.cell(0), player.cell(1), release=False)
    with player.page.expect_request_finished():
        held[0].continue_()
    player.frames(10)
    player.page.mouse.up()
    player.sees(moves=1)
