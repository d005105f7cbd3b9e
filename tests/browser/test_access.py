"""The page for a keyboard, a screen reader and other languages."""

import random

import pytest

from tests import monkey

SWAP = "game=swap&size=3x2&tiles=2,1,3,4,6,5"


def activate(page, name):
    """As a screen reader does it: a click with no pointer."""
    page.get_by_role("button", name=name, exact=True).evaluate("button => button.click()")


def test_both_puzzles_can_be_solved_from_their_labels(play):
    player = play("game=slide&size=2x2&tiles=0,1,3,2")
    page, spoken = player.page, player.page.get_by_role("status")
    activate(page, "Tile 1, row 1, column 2")
    spoken.filter(has_text="Tile 1, row 1, column 1").wait_for(state="attached")
    activate(page, "Hint")
    spoken.filter(has_text="Move tile 2").wait_for(state="attached")
    activate(page, "Tile 2, row 2, column 2")
    spoken.filter(has_text="Solved!").wait_for(state="attached")
    player.follow(SWAP)
    for name in "2, row 1, column 1", "1, row 1, column 2", "6, row 2, column 2", "5, row 2, column 3":
        activate(page, f"Tile {name}")
    player.sees(status="won")


def test_the_keyboard_alone_plays_and_the_pages_focus_follows_the_games(play):
    player = play()
    focused = "document.activeElement.ariaLabel"
    player.key("Tab", "Tab")
    assert (player["focus"], player.page.evaluate(focused)) == ("swap", "Swap")
    player.key("Enter")
    player.follow(SWAP)
    player.key("Space", "R", "Space", "D")
    assert player.page.evaluate(focused) == "Tile 6, row 2, column 2"
    with player.page.expect_file_chooser():
        while player["focus"] != "photo":
            player.key("Tab")
        player.key("Enter")
    player.key("Escape")
    player.sees(scene="menu")


def test_axe_finds_no_violation_on_any_screen(play, axe_script):
    player = play(touch=True)
    player.page.add_script_tag(path=axe_script)
    route = ["slide", "pause", "settings", "done", "menu", "swap", "start", "menu", "snake", "settings", "pad", "done"]
    route += [control for screen in ("daily", "records", "settings", "help", "about") for control in ("menu", screen)]
    for control in route:
        player.press(control)
        found = player.page.evaluate("axe.run().then(({violations}) => violations.map(v => [v.id, v.nodes[0].html]))")
        assert found == [], player["scene"]


@pytest.mark.parametrize(
    ("locale", "fonts", "label"), [("en-US", [], "Slide"), ("zh-CN", ["zh"], "滑块拼图"), ("ja", ["ja"], "スライド")]
)
def test_the_browsers_language_is_spoken_and_only_its_font_fetched(play, locale, fonts, label):
    player = play(locale=locale)
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    assert [url.split("/fonts/")[1][:2] for url in fetched if "/fonts/" in url] == fonts
    assert player["labels"]["slide"] == label


def test_the_theme_follows_the_system_until_chosen_and_choices_last(play):
    player = play(color_scheme="dark")
    assert player["theme"] == "dark"
    player.page.emulate_media(color_scheme="light")
    player.sees(theme="light")
    player.press("settings", "theme-contrast", "language-ja")
    player.sees(language="ja", title="設定")
    player.reload()
    assert (player["theme"], player.page.evaluate("[document.documentElement.lang, loader.language]")) == (
        "contrast",
        ["ja", "ja"],
    )


def test_a_random_player_breaks_nothing(play):
    chance, size, player = random.Random(3), (390, 844), play(touch=True)
    player.page.on("filechooser", lambda chooser: None)
    unseen = {"menu", "slide", "swap", "snake", "options", "help"}
    for count in range(2000):
        if count >= 400 and not unseen:  # Deals and timing vary, so the same seed may take another way round.
            break
        state = player.page.evaluate("gameHost.state")
        monkey.check_state(state)
        unseen.discard(state["scene"])
        start, end = (monkey.pick_point(chance, state, size) for _ in range(2))
        player.touch, roll = chance.random() < 0.6, chance.random()
        if roll < 0.5:
            player.tap(start)
        elif roll < 0.62:
            player.drag(start, end)
        elif roll < 0.7:
            player.fingers("Start", start, end)
            player.fingers(chance.choice(["End", "Cancel"]))
        elif roll < 0.91:
            player.key(chance.choice([*"UDLRnrphouy", "Space", "Enter", "Escape", "Tab"]))
        elif roll < 0.94:
            player.follow(chance.choice(monkey.LINKS))
        elif roll < 0.96:
            player.page.evaluate("type => dispatchEvent(new Event(type))", chance.choice(["blur", "focus"]))
        elif roll < 0.985:
            size = chance.choice(monkey.SIZES)
            player.page.set_viewport_size({"width": size[0], "height": size[1]})
            player.frames()
        else:
            player.reload()
    assert not unseen
