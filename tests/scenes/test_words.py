"""What the screens say must be true, whole, and enough to tell things apart."""

import pytest

from game.games.snake.editor import drafts
from game.games.snake.editor.own_fields import OwnField, OwnFields
from game.player.preferences import ANIMATION, NAME, SOUND, learned
from game.player.spec import Result
from game.snake.layout_text import read_layout
from tests.games.snake.steering import WIDE, shared_link, step
from tools import strings


def test_a_tile_that_is_dropped_where_it_may_not_go_is_announced(play):
    desk = play("game=swap&rule=neighbours&size=3x3&tiles=2,1,3,4,5,6,7,8,9")
    desk.drag(desk.cell(0), desk.cell(8))
    assert (desk["moves"], desk["announcement"]) == (0, "Tile 2 cannot go there")


def test_waiting_at_the_edge_of_stage_1_costs_no_steps(play):
    desk = play("game=snake&level=1")
    desk.key("L")
    desk.wait(5000, 50)
    steps = desk["steps"]
    desk.wait(9000, 50)
    assert (desk["status"], desk["steps"]) == ("playing", steps) and steps < 20


def test_the_editor_says_that_food_lies_behind_the_gate(play):
    desk = play()
    layout = read_layout("goal: eat 1\nssS..G*." + "\n.....#.." * 5)[0]
    OwnFields(desk.profile).put("0000000a", OwnField(layout))
    desk.press("free", "fields", "try-1")
    assert desk["scene"] == "fields" and "behind the gate" in desk["message"]
    desk.press("edit-1")
    assert "behind the gate" in " ".join(desk["text"])


def test_a_duel_names_its_keys_and_its_winner_alike_in_the_replay(play):
    desk = play("game=snake&players=two&twists=peaceful&size=10x9&seed=1", size=WIDE)
    assert desk["caption"] == "Player 1 (Arrows) starts on the left, Player 2 (WASD) on the right"
    desk.key("R")
    step(desk, 2)
    desk.press("finish")
    assert desk["result"][0] == "A draw"
    for seed in range(2, 60):  # The second snake meets food on its way in one of these.
        desk.notice("link", f"game=snake&players=two&twists=peaceful&size=10x9&food=5&seed={seed}")
        run = desk.scene.session.play.run
        for _ in range(6):
            run.step_now()
        if run.game.snakes[1].score > run.game.snakes[0].score:
            break
    desk.frames()
    desk.press("finish")
    assert desk["result"][0] == "Player 2 wins!"
    desk.notice("link", shared_link(desk))
    desk.until(lambda: desk["result"])
    assert (desk["watching"], desk["result"][0]) == ("replay", "Player 2 wins!")


def test_every_setting_in_records_has_a_name_of_its_own(play):
    desk = play()
    for twists, ms in ("portals,bricks,poison", 135), ("bricks,poison,bonus", 135), ("bricks,poison,bonus", 160):
        desk.profile.records.add(f"game=snake&mode=walls&size=17x15&step={ms}&twists={twists}", Result(1, 1000, 3))
    desk.press("records")
    desk.until(lambda: not desk["thinking"])
    names = {label for control, label in desk["order"].items() if control.startswith("setting-")}
    assert len(names) == 3 and all("Bricks · Poison" in name for name in names)


def test_own_fields_are_told_apart_by_eye_and_by_ear(play):
    desk = play(size=(390, 1400))
    for number in range(8):
        OwnFields(desk.profile).put(f"{number:08}", OwnField(drafts.fresh(number)))
    desk.press("free", "fields")
    assert len({text for text in desk["text"] if "Eat" in text}) == 8
    assert len(set(desk["order"].values())) == len(desk["order"])


def test_an_import_takes_settings_that_the_file_leaves_at_their_default(play):
    sender = play(device="other")
    sender.press("settings", SOUND.name, "export")
    text, desk = sender.host.files_saved[-1], play()
    for setting, value in (ANIMATION, False), (NAME, "Sam"), (learned("swap"), True):
        desk.app.stage.settings.choose(setting, value)
    desk.notice("import", text)
    settings = desk.app.stage.settings
    assert [settings[each] for each in (ANIMATION, SOUND, NAME, learned("swap"))] == [True, False, "Sam", True]


@pytest.mark.parametrize("size", [(1440, 900), (390, 844), (1013, 777)])
def test_the_arrows_walk_the_calendar_by_days_and_weeks(play, size):
    desk = play(size=size)
    desk.press("daily")
    desk.until(lambda: desk.key("tab") or desk["focus"] == "day-2026-12-07", most_frames=60)
    days = [desk.key(way) or int(desk["focus"][-2:]) for way in "RRRRRRULLDDL"]
    assert days == [8, 9, 10, 11, 12, 13, 6, 5, 4, 11, 18, 17]


def test_japanese_breaks_no_short_katakana_word_and_leaves_no_letter_alone(play):
    desk = play()
    desk.press("settings", "language-ja")
    wrap = desk.app.stage.look.typesetter.wrap
    assert wrap("今日のスライド", 10, 62) == ["今日の", "スライド"]
    assert wrap("完成しました。", 10, 62) == ["完成しま", "した。"]
    assert wrap("ア" * 10, 10, 62) == ["ア" * 6, "ア" * 4]


def test_japanese_tells_pictures_from_photos_and_help_from_hints():
    japanese = strings.translations("ja")
    assert [text for text, words in japanese.items() if "写真" in words and "photo" not in text.lower()] == []
    assert [text for text, words in japanese.items() if "ヒント" in words and "hint" not in text.lower()] == []
    assert japanese["Send file"] == japanese["Send link"].replace("リンク", "ファイル")
