"""The page for a keyboard, a screen reader and other languages."""

import pytest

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


def test_a_screen_reader_hears_of_groups_and_moves_them(play):
    player = play("game=swap&rule=join&size=3x2&tiles=5,6,1,4,3,2")
    page, spoken = player.page, player.page.get_by_role("status")
    activate(page, "Tile 5, row 1, column 1, in a group of 2")
    spoken.filter(has_text="Group of 2 picked up by tile 5").wait_for(state="attached")
    activate(page, "Tile 3, row 2, column 2")
    spoken.filter(has_text="Tile 5, row 2, column 2, joined").wait_for(state="attached")
    activate(page, "Hint")
    spoken.filter(has_text="Take tile").wait_for(state="attached")
    activate(page, "Tile 1, row 1, column 3")
    activate(page, "Tile 3, row 1, column 1")
    player.sees(status="won")


def test_the_keyboard_alone_plays_and_the_pages_focus_follows_the_games(play):
    player = play()
    player.page.on("filechooser", lambda chooser: None)  # Playwright takes a moment to begin listening.
    focused = "document.activeElement.ariaLabel"
    for _ in player["order"]:
        if player["focus"] != "swap":
            player.key("Tab")
    assert (player["focus"], player.page.evaluate(focused)) == ("swap", "Swap: Level 1")
    player.key("Enter")
    player.follow(SWAP)
    player.key("Space", "R", "Space", "D")
    assert player.page.evaluate(focused) == "Tile 6, row 2, column 2"
    for control in "more", "photo":
        for _ in player["order"]:
            if player["focus"] != control:
                player.key("Tab")
        if control == "more":
            player.key("Enter")
    with player.page.expect_file_chooser():
        player.key("Enter")
    player.sees(sheet=False)
    player.key("Escape")
    player.sees(scene="menu")


@pytest.mark.parametrize(
    ("locale", "fonts", "label"), [("en-US", [], "Slide"), ("zh-CN", ["zh"], "滑块拼图"), ("ja", ["ja"], "スライド")]
)
def test_the_browsers_language_is_spoken_and_only_its_font_fetched(play, locale, fonts, label):
    player = play(locale=locale)
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    assert [url.split("/fonts/")[1][:2] for url in fetched if "/fonts/" in url] == fonts
    assert player["labels"]["slide"].startswith(label)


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
