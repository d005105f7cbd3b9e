"""What every screen shares: double taps, scrolling, More, the focus and messages."""

import pytest

from game.host.desktop import DesktopHost
from game.host.native.controllers import buttons_in
from game.ui.painter import Painter
from tests.desk import pygame

HARDEST = "game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1"
SMALL = (320, 568)


def double_tap(desk, control, gap_ms):
    desk.bring_out(control)
    point = desk.centre(control)
    desk.click(point)
    desk.wait(gap_ms)
    desk.click(point)


def summary(desk):
    return [desk[key] for key in ("scene", "status", "moves", "marks", "selected", "sheet", "depth", "watching")]


@pytest.mark.parametrize("gap_ms", [130, 250])
@pytest.mark.parametrize(
    ("link", "before", "control"),
    [
        ("game=swap&size=4x4", [], "start"),
        (HARDEST, [], "restart"),
        (HARDEST, ["pause"], "start"),
        (HARDEST, ["solve", "pause"], "stop"),
        (HARDEST, ["help"], "back"),
        (HARDEST, [], "more"),
        ("", [], "swap"),
        ("", ["settings", "about"], "back"),
    ],
)
def test_a_double_tap_is_one_press(play, link, before, control, gap_ms):
    once = play(link, device="once")
    once.press(*before, control)
    once.wait(gap_ms + 30)
    twice = play(link, device="twice")
    twice.press(*before)
    double_tap(twice, control, gap_ms)
    assert summary(twice) == summary(once)


def test_quick_taps_on_tiles_and_on_a_control_that_stays_all_count(play):
    desk = play(HARDEST)
    for cell in 4, 5, 2:
        desk.click(desk.cell(cell))
    assert desk["moves"] == 3
    double_tap(desk, "undo", 130)
    assert desk["moves"] == 1


def test_more_holds_the_rest_and_closes_by_a_tap_outside_escape_or_back(play):
    desk = play(HARDEST)
    assert len(desk["controls"]) <= 7
    for close in lambda: desk.click(desk.cell(1)), lambda: desk.key("escape"), lambda: desk.notice("back"):
        desk.press("more")
        assert desk["controls"].keys() >= {"restart", "solve", "share", "settings", "help", "mute"}
        close()
        assert (desk["scene"], desk["sheet"], desk["moves"]) == ("slide", False, 0)


def test_more_knows_of_a_move_that_came_in_the_same_frame(play):
    desk = play(HARDEST, calm=True)
    desk.key("down", frames=0)
    desk.notice("press", "more")
    assert (desk["moves"], desk["sheet"], "unfinished" in desk["order"]) == (1, True, True)


def test_a_list_follows_the_finger_flies_on_and_presses_nothing(play):
    desk = play(size=SMALL, touch=True)
    desk.press("levels-swap")
    x, y = desk.centre("level-1")
    desk.finger("down", (x, y))
    for step in range(1, 5):
        desk.finger("move", (x, y - 20 * step))
    assert desk["scroll"] == 80
    desk.finger("up", (x, y - 80))
    desk.wait(2500)
    assert (desk["scene"], desk["scroll"] > 250) == ("levels", True)


def test_the_wheel_page_keys_and_tab_scroll_a_form(play):
    desk = play(size=(568, 320))
    desk.press("settings")
    desk.post(pygame.MOUSEWHEEL, 30, y=-1)
    assert desk["scroll"] == 100
    desk.key("page up")
    assert (desk["scroll"], "about" in desk["controls"]) == (0, False)
    desk.key("tab", pygame.KMOD_SHIFT)
    assert (desk["focus"], "about" in desk["controls"]) == ("about", True)


def test_escape_gives_the_focus_back_to_the_control_that_opened_the_screen(play):
    desk = play()
    while desk["focus"] != "settings":
        desk.key("tab")
    desk.key("return")
    desk.key("escape")
    assert (desk["scene"], desk["focus"]) == ("menu", "settings")


@pytest.mark.parametrize("screen", [[], ["daily"], ["settings"]])
def test_a_message_covers_no_control_and_no_part_of_a_list(play, screen):
    desk = play(size=SMALL)
    desk.press(*screen)
    before = desk.screen().copy()
    desk.notice("message", "The clipboard cannot be read here, and this takes rather many words to explain in full.")
    desk.wait(300)
    ink, top = desk.app.stage.look.theme.ink, desk.scene.message_box
    rows = [
        y for y in range(SMALL[1]) if desk.screen().get_at((int(top.x) + 8, y))[:3] == ink != before.get_at((0, y))[:3]
    ]
    assert 50 < max(rows) < desk.scene.scroller.window.y + 2


def test_a_refusal_goes_when_a_good_board_is_pasted(play):
    desk = play(HARDEST)
    desk.notice("paste", "1 1/2 0")
    assert "repeated" in desk["message"]
    desk.notice("paste", "1 2/0 3")
    assert (desk["message"], desk["size"]) == ("", (2, 2))


def test_a_lost_canvas_is_repainted(play):
    desk = play(HARDEST, calm=True)
    before = pygame.image.tobytes(desk.screen(), "RGB")
    desk.screen().fill("black")
    desk.notice("exposed")
    assert pygame.image.tobytes(desk.screen(), "RGB") == before


@pytest.mark.parametrize("touch", [False, True])
def test_help_explains_dailies_and_records_and_lists_keys_only_to_those_who_have_them(play, touch):
    desk = play(touch=touch)
    desk.press("help")
    assert {"Daily", "Records", "Stars"} <= set(desk["text"])
    assert ("Esc" in desk["text"]) != touch
    assert desk["text"].count("In any puzzle") == 1


def test_a_note_stays_in_the_column_of_what_it_explains(play, monkeypatch):
    lefts, paragraph = {}, Painter.paragraph

    def note_left(painter, text, box, *arguments, **options):
        lefts[text.split()[0]] = box.x * painter.look.zoom
        paragraph(painter, text, box, *arguments, **options)

    monkeypatch.setattr(Painter, "paragraph", note_left)
    desk = play(size=(1440, 900))
    desk.press("settings")
    assert lefts["Shows"] == pytest.approx(desk["controls"]["speed-solving"][0], abs=10)
    desk.key("escape")
    desk.press("free", "fields", "new", "rules")
    assert lefts["Choose"] == pytest.approx(desk["controls"]["bricks"][0], abs=10)


def test_more_opens_over_the_tools_on_a_wide_screen(play):
    desk = play(HARDEST, size=(1440, 900))
    more_x = desk.centre("more")[0]
    desk.press("more")
    left, _, width, _ = desk["controls"]["close"]
    assert left < more_x < left + width


def test_options_and_settings_are_two_words_in_japanese(play):
    desk = play(language="ja")
    settings = desk["labels"]["settings"]
    desk.notice("link", HARDEST)
    desk.press("more")
    assert desk["labels"]["settings"] != settings


def test_the_number_pad_has_arrows(play):
    desk = play(HARDEST)
    desk.key(pygame.K_KP2)
    assert desk["moves"] == 1


def test_a_pads_buttons_follow_sdls_mapping():
    ps4 = {"a": "b0", "b": "b1", "start": "b6", "leftshoulder": "b9", "rightshoulder": "b10", "dpup": "h0.1"}
    assert buttons_in(ps4) == {0: "enter", 1: "escape", 6: "p", 9: "shift+tab", 10: "tab"}


@pytest.mark.parametrize(
    ("tags", "language"), [("zh-HK en-GB", "en"), ("zh-TW fr-FR", "zh"), ("fr-FR zh-CN en-US", "zh"), ("fr-FR", "en")]
)
def test_the_desktop_prefers_a_listed_language_to_simplified_for_traditional_chinese(monkeypatch, tags, language):
    locales = [dict(zip(("language", "country"), tag.split("-"), strict=True)) for tag in tags.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    host = DesktopHost()
    host.close()
    assert host.preferences.language == language
