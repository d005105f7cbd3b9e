"""From the address to the first playable frame, on the bundled runtime."""

import json
from datetime import date, timedelta

import pytest

from tools import serve
from tools.bench import load
from tools.bench.saves import long_save
from tools.browser import wait_until_playable
from tools.project import ROOT

FAILURE = "The game could not be loaded. Check your connection and try again."
CANVAS = "[canvas.width, canvas.height, ...Object.values(canvas.getBoundingClientRect().toJSON()).slice(0, 4)]"


def hold(page, pattern):
    """Leaves matching requests unanswered."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def wait_for_any(page, requests):
    """A page's `load` does not wait for what its scripts fetch."""
    for _ in range(600):
        if requests:
            return
        page.wait_for_timeout(50)
    raise TimeoutError("the page did not ask")


def test_the_first_frame_is_within_the_byte_budget(visit, site):
    page = visit(size=load.PHONE_SIZE, touch=True, device_scale_factor=load.PHONE_PIXEL_RATIO)
    sizes = load.bytes_before_first_frame(page, site)
    assert {"js", "bin", "html"} <= {name.rpartition(".")[2] for name in sizes}
    assert not [name for name in sizes if name.startswith(("code-", "library."))]
    assert not [name for name in sizes if name.startswith("rest.")], "Run `python -m tests.browser.first_part`."
    assert sum(sizes.values()) <= load.BYTE_BUDGET, sizes


def test_a_player_with_stars_and_a_long_streak_gets_a_first_frame_as_light(visit, site):
    page = visit()
    save = long_save(date.today() + timedelta(1))  # Its streak then outlasts a midnight during the test.
    stars = {"tiles-and-tails:stars": '{"version": 3, "data": {"swap 1": 3, "snake 1": 2}}'}
    page.evaluate("saved => { Object.assign(localStorage, saved) }", save | stars)
    page.reload()
    wait_until_playable(page)
    assert page.evaluate("gameHost.state.streak") > 3000
    early = load.bytes_before_first_frame(page, site)
    assert not [name for name in early if name.startswith("rest.")], "Run `python -m tests.browser.first_part`."


def test_the_loading_screen_shows_progress_and_leaves_without_a_click(new_page, site_url, axe_script):
    page = new_page()
    held = hold(page, "**/game.*.bin")
    page.goto(site_url)
    page.wait_for_function("document.querySelector('progress').value > 0.5")
    assert page.get_by_text("Loading…").is_visible()
    page.add_script_tag(path=axe_script)
    assert page.evaluate("axe.run('#loading').then(({violations}) => violations.map(({id}) => id))") == []
    held[0].continue_()
    wait_until_playable(page)
    assert page.locator("#loading").is_hidden()
    assert page.evaluate("gameHost.state.scene") == "menu"


@pytest.mark.parametrize(
    ("languages", "language"),
    [(["zh-HK", "en-GB", "en"], "en"), (["zh-TW", "zh"], "zh"), (["fr", "ja-JP"], "ja"), (["fr"], "en")],
)
def test_the_game_speaks_the_best_of_the_visitors_languages(new_page, site_url, languages, language):
    page = new_page()
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})")
    page.goto(site_url)
    wait_until_playable(page)
    assert page.evaluate("gameHost.state.language") == language


@pytest.mark.parametrize(("locale", "stored", "language"), [("zh-CN", "", "zh"), ("zh-CN", "ja", "ja")])
def test_the_loading_screen_speaks_the_visitors_language_and_fetches_only_that(
    new_page, site_url, locale, stored, language
):
    page, asked = new_page(locale=locale), []
    page.add_init_script(f"localStorage.setItem('tiles-and-tails:language', '{stored}')")
    held = hold(page, "**/game.*.bin")
    page.on("request", lambda request: asked.append(request.url.removeprefix(site_url).partition(".")[0]))
    page.goto(site_url)
    wait_for_any(page, held)
    texts = json.loads((ROOT / f"assets/translations/{language}.json").read_text())
    assert page.inner_text("#loading-text") == texts["Loading…"]
    assert {name for name in asked if name.startswith("assets/")} == {
        f"assets/fonts/{language}",
        f"assets/translations/{language}",
    }


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"contrast": "more"}], ids=str
)
def test_the_loading_screen_has_the_games_ground(new_page, site_url, options):
    page = new_page(**options)
    held = hold(page, "**/game.*.bin")
    page.goto(site_url)
    ground = page.get_attribute("meta[name=theme-color]", "content")
    wait_for_any(page, held)
    held[0].continue_()
    wait_until_playable(page)
    assert page.evaluate("gameHost.state.ground") == ground


@pytest.mark.parametrize(
    ("pattern", "answer"),
    [
        ("**/runtime.*.bin*", lambda route: route.abort()),
        ("**/runtime.*.bin*", lambda route: route.fulfill(body=b"\0asm\1\0\0\0\1", content_type="application/wasm")),
        ("**/runtime.*.js*", lambda route: route.fulfill(status=503)),
        ("**/game.*.bin*", lambda route: route.fulfill(status=404)),
        ("**/code-game.games.snake.*", lambda route: route.fulfill(body="<!doctype html>")),
    ],
    ids=["lost", "cut off", "unavailable", "missing", "another file"],
)
def test_a_failed_download_gives_a_message_and_retry_opens_the_link(new_page, site_url, pattern, answer):
    page = new_page()
    page.route(pattern, answer)
    page.goto(f"{site_url}#game=snake")
    page.get_by_text(FAILURE).wait_for()
    page.unroute(pattern)
    with page.expect_event("load"):
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert page.evaluate("gameHost.state.scene") == "snake"


def test_a_stalled_download_gives_a_message(new_page, site_url):
    page = new_page()
    page.clock.install()
    hold(page, "**/*.bin")
    page.goto(site_url)
    page.clock.fast_forward(31_000)
    assert page.get_by_text(FAILURE).is_visible()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "WebAssembly, which is switched off"),
        ("WebAssembly.validate = () => false", "too old"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(new_page, site_url, script, cause):
    page = new_page()
    page.add_init_script(script)
    page.goto(site_url)
    assert page.get_by_text(cause).is_visible()


def test_the_canvas_fills_the_window_sharply_and_follows_rotation(visit):
    page = visit(size=(390, 844), touch=True, device_scale_factor=2)
    assert page.evaluate(CANVAS) == [780, 1688, 0, 0, 390, 844]
    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function("canvas.width > canvas.height")
    assert page.evaluate(CANVAS) == [1688, 780, 0, 0, 844, 390]


def test_the_canvas_keeps_clear_of_a_notch(new_page, site_url):
    page = new_page(touch=True)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    page.goto(site_url)
    wait_until_playable(page)
    assert page.evaluate(CANVAS) == [390, 763, 0, 47, 390, 763]


def test_the_game_runs_in_another_sites_frame(new_page, site_url, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{site_url}#game=snake" width=600 height=500></iframe>')
    page = new_page(size=(800, 600))
    with serve.serving(tmp_path) as url:
        page.goto(url)
    frame = page.frames[1]
    wait_until_playable(frame)
    assert frame.evaluate(CANVAS) == [600, 500, 0, 0, 600, 500]
    x, y, width, height = frame.evaluate("gameHost.state.controls.start")
    page.mouse.click(10 + x + width / 2, 10 + y + height / 2)
    frame.wait_for_function("gameHost.state.status === 'playing'")
    page.keyboard.press("Escape")
    frame.wait_for_function("gameHost.state.status === 'paused'")


def test_the_site_carries_the_licences_of_what_it_bundles(site):
    licences = (site / "licences.txt").read_text()
    for holder in (
        "Python Software Foundation",
        "GNU LESSER GENERAL",
        "Sam Lantinga",
        "FreeType",
        "Mark Adler",
        "musl",
    ):
        assert holder in licences
    assert (site / "runtime-recipe/Makefile").is_file()
