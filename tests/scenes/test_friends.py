"""The daily habit, and challenges between two players."""

import json
import re
from datetime import date, timedelta
from urllib.parse import quote

import pygame
import pytest

from game.games.slide.method import taught_moves
from game.games.snake.daily import model_run
from game.games.swap.method import careful_moves
from game.player.preferences import NAME
from game.player.spec import Result
from game.scenes.navigation import Route
from game.solver import rival
from game.ui.painter import Painter
from game.ui.text_field import wrapped
from tests.games.jigsaw.playing import finish
from tests.games.snake.steering import game_of
from tests.gift_samples import as_file, gift
from tests.photos.test_my_photos import imported
from tests.scenes.test_modes import photo, shared  # noqa: F401
from tests.scenes.test_removals import one_move

MONDAY = "2026-12-28"
DEAL = "game=swap&size=3x2&tiles=2,1,3,4,6,5"


def win(desk, wasted=0):
    """Wins whatever is open by real input, after wasting so many pairs of moves."""
    play = desk.app.navigator.session.play
    if desk["scene"] == "snake":
        ways = model_run(play.setup.layout)
        desk.press("start")
        play.run.pilots[0] = lambda game, _: ways[game.steps]
        desk.until(lambda: desk.frames(1, 100) or game_of(desk).status != "playing")
    elif desk["scene"] == "jigsaw":
        finish(desk)
    elif desk["scene"] == "slide":
        for start, _ in taught_moves(play.board):
            desk.click(desk.cell(start))
    else:
        for start, end in [(2, 3)] * 2 * wasted + careful_moves(play.board, play.history.rule):
            desk.drag(desk.cell(start), desk.cell(end))
    desk.wait(800, 100)
    assert desk["status"] == "won"


def on(day, play, link="", **options):
    desk = play(calm=True, **options)
    desk.host.today = day
    desk.frames(2, 1000)
    if link:
        desk.notice("paste", link)
    return desk


def named(desk, name):
    desk.press("name", "name")
    desk.post(pygame.TEXTINPUT, text=name)
    desk.press("done")


@pytest.mark.parametrize("game", ["swap", "slide", "snake"])
def test_a_day_is_won_shared_answered_watched_and_replied_to(play, game):
    zoe = on(MONDAY, play, f"game={game}&daily={MONDAY}")
    assert zoe["par"] and zoe["challenge"] is None
    win(zoe)
    points, picture = zoe["steps"] or zoe["moves"], zoe["picture"]
    named(zoe, "Zoë <b>{0}&")
    *lines, link = (text := shared(zoe)).split("\n")
    assert lines[0] == "Tiles & Tails · Day 362" and lines[-1] == "1 day in a row" and zoe["stars"] == 3
    assert re.fullmatch(rf"\w+ ★★★ {points} (moves|steps), par {zoe['par']}", lines[1])
    assert "tiles" not in link and "picture" not in link

    sam = on(MONDAY, play, text, device="sam")
    assert (sam["challenge"], sam["picture"]) == ({"from": "Zoë <b>{0}&", "points": points, "verdict": ""}, picture)
    assert "watch" not in sam["order"] and f"{points} " in sam["figures"]
    win(sam)
    sam.reload()
    assert (sam["challenge"]["verdict"], sam.profile.progress.streak(sam.profile.today())) == ("tied", 1)
    reply = shared(sam)
    sam.press("watch")
    sam.reload()
    theirs = f"Zoë <b>{{0}}&: {points} {'steps' if game == 'snake' else 'moves'}"
    assert (sam["watching"], sam["title"]) == ("replay", "Replay") and theirs in sam["text"]
    for way_on in "restart", "stop":
        assert sam["result"] == ()
        sam.until(lambda: sam.frames(1, 100) or sam["result"])
        assert sam["result"] == ("End of the replay", theirs)
        sam.wait(800, 100)
        sam.press(way_on)
    assert sam["challenge"]["verdict"] == "tied"
    zoe.notice("paste", reply)
    assert (zoe["status"], zoe["challenge"]) == ("won", {"from": "", "points": points, "verdict": "tied"})


def test_a_try_after_watching_says_that_it_is_helped_and_its_reply_tells_the_score_that_the_link_carries(play):
    zoe = on(MONDAY, play, f"game=swap&daily={MONDAY}")
    win(zoe)
    sam = on(MONDAY, play, shared(zoe), device="sam")
    win(sam, wasted=1)
    first = sam["moves"]
    assert "Another try" not in shared(sam)
    sam.press("watch", "stop", "restart")
    assert sam["caption"].endswith("counts as help")
    win(sam)
    _, day, again, *_ = (reply := shared(sam)).split("\n")
    zoe.notice("paste", reply)
    assert first != sam["moves"] == zoe["challenge"]["points"] and f" {first} moves" in day
    assert again == f"Another try: {sam['moves']} moves, par {sam['par']}, with help"


def test_a_name_is_typed_at_once_and_enter_ends_it(play):
    desk = play(DEAL)
    win(desk)
    desk.press("name")
    desk.post(pygame.TEXTINPUT, text="Sam Lee")
    for _ in range(3):  # The key is held, and so repeats.
        desk.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, scancode=0, unicode="")
        assert (desk["status"], desk.profile.settings[NAME]) == ("won", "Sam Lee")


def test_stopping_a_friends_run_leads_back_to_ones_own_crash(play):
    zoe = on(MONDAY, play, f"game=snake&daily={MONDAY}")
    win(zoe)
    sam = on(MONDAY, play, shared(zoe), device="sam")
    sam.key("L")
    sam.until(lambda: sam["status"] == "lost")
    sam.wait(800, 100)
    sam.press("watch", "stop")
    assert (sam["status"], sam["challenge"]["verdict"]) == ("lost", "lost")


@pytest.mark.parametrize(("mine", "theirs", "verdict"), [(1, 0, "won"), (0, 1, "lost")])
def test_a_deal_is_judged_by_its_moves_and_leaves_the_friends_games_alone(play, mine, theirs, verdict):
    desk, friend = play(DEAL), play(DEAL, device="friend")
    win(desk, mine)
    friend.drag(friend.cell(0), friend.cell(2))
    own = friend["tiles"]
    friend.notice("link", shared(desk))
    assert friend["moves"] == 0
    win(friend, theirs)
    assert friend["challenge"]["verdict"] == verdict and not list(friend.folder.glob("results-*"))
    friend.notice("link", DEAL)
    assert (friend["tiles"], friend["challenge"]) == (own, None)


def test_a_level_is_a_challenge_with_its_help_marked_and_it_changes_no_album(play):
    desk = play("game=swap&level=9")
    desk.press("hint")
    win(desk)
    friend = play(shared(desk), device="friend")
    assert friend["level"] == 9 and any(line.endswith("with help") for line in friend["text"])
    win(friend)
    assert (friend["stars"], friend.profile.progress.stars("swap")) == (3, {})


def test_a_run_of_snake_is_a_challenge_by_its_score(play):
    desk = play("game=snake&size=8x8&step=40&seed=5")
    desk.key("D")
    desk.until(lambda: desk["result"])
    friend = play(shared(desk), device="friend")
    assert friend["challenge"]["points"] == desk["score"]
    friend.key("D")
    friend.until(lambda: friend["result"])
    assert friend["challenge"]["verdict"] == "tied"


@pytest.mark.parametrize("moves", ["AAEz", "", "!!", "AAEEBQABz", "A" * 30_000])
def test_a_score_that_the_moves_do_not_earn_is_refused(play, moves):
    desk = play(f"{DEAL}&from=Cheat&moves={moves}")
    assert desk["scene"] == "menu" and re.search("do not finish|too long", desk["message"])


def test_a_solved_gift_is_answered_by_a_short_link_that_opens_on_the_senders_photo(play, photo):  # noqa: F811
    sender = play()
    sender.press("photos")
    sender.drop(photo)
    sender.press("use", "gift")
    sender.until(lambda: "send-link" in sender["order"])
    sender.press("send-link")
    link = sender.host.errands_run[-1].text
    assert max(map(len, re.findall(r"\w+", link))) <= 250
    friend = play(link, device="friend")
    assert "share" not in friend.scene.shortcuts and friend.scene.view.offers("share") is False
    win(friend)
    answer = shared(friend)
    sender.notice("paste", answer)
    assert len(answer) < 250 and (sender["picture"], sender["challenge"]["points"]) == ("/own", friend["moves"])
    win(sender)
    friend.notice("paste", shared(sender))
    assert (friend["picture"], friend["challenge"]["verdict"]) == ("/own", "tied")


def test_ones_own_photo_asks_how_large_starts_on_join_and_is_shared_as_a_gift(play, photo):  # noqa: F811
    desk = play()
    desk.press("photos")
    desk.drop(photo)
    desk.press("use", "swap")
    assert desk["scene"] == "sizes"
    desk.press("medium")
    assert (desk["rule"], desk["size"], desk["status"]) == ("join", (5, 4), "playing")
    desk.press("share")
    assert (desk["scene"], desk.host.errands_run) == ("gift", [])


def test_a_new_players_free_swap_is_join_and_a_link_with_no_rule_is_not(play):
    assert (play("game=swap")["rule"], play("game=swap&size=3x3")["rule"]) == ("join", "free")


@pytest.mark.parametrize("day", ["2026-12-26", "2026-12-21"])
def test_another_days_share_has_that_result_and_link_and_no_streak(play, day):
    desk = play(f"game=slide&daily={day}")
    win(desk)
    _, result, remark, link = shared(desk).split("\n")
    assert result.startswith("Slide ★★★") and remark == "Not played on its date" and f"game=slide&daily={day}&" in link


def test_a_crash_is_not_the_days_result(play):
    desk = on(MONDAY, play, f"game=snake&daily={MONDAY}")
    desk.key("L")
    desk.until(lambda: desk["status"] == "lost")
    desk.press("menu")
    assert desk["streak"] == 0
    desk.press("daily-snake")
    assert desk["status"] == "ready"


def test_an_earlier_releases_day_keeps_its_board_and_result_and_gets_no_stars(play):
    start = "game=slide&size=2x2&tiles=0,1,3,2"
    copy = {"game": "slide", "id": "a", "writer": "a", "changes": {"a": 2}, "when_ms": 1, "is_begun": True, "level": 0}
    copy |= {"origin": "game=slide&daily=2026-12-25", "daily": "2026-12-25", "marks": "", "elapsed_ms": 9, "stars": 0}
    copy |= {"setting": "", "result": None, "is_filed": False}
    copy["play"] = {"start": start, "steps": "1-0@0", "cursor": 1, "scattered": True, "aspect_percent": 75}
    parts = {
        "play-slide-a": {"copies": [copy]},
        "results-2026-12": {"game=swap&daily=2026-12-25": [[1, 9000, 3, "", ""]]},
    }
    desk = play()
    imported(desk, json.dumps({"format": "tiles-and-tails", "version": 2, "parts": parts}))
    desk.press("daily", "slide")
    assert (desk["tiles"], desk["par"]) == ((1, 0, 3, 2), None)
    win(desk)
    assert desk["stars"] is None and "★" not in shared(desk) and "moves=" not in shared(desk)
    desk.press("back")
    assert (desk["done"], desk["labels"]["swap"]) == (["swap", "slide"], "Swap, done")
    desk.bring_out("day-2026-12-25")
    desk.wait(3000)
    x, y = map(round, desk.centre("day-2026-12-25"))
    assert (
        desk.screen().get_at((x + 8, y))[:3] == desk.app.games["swap"].colour
    )  # It shows no picture that was not won.


def test_a_whole_month_earns_a_medal_that_records_keeps_with_the_players_story(play):
    desk = on("2026-12-31", play, "game=swap&level=1")
    win(desk)
    for day in range(1, 31):
        desk.profile.records.add(f"game=snake&daily=2026-12-{day:02}", Result(day, 9, 9, ("linked",)))
    desk.press("menu", "daily")
    assert "medal-2026-12" not in desk["order"] and any(line.startswith("30 of 31 days") for line in desk["text"])
    assert re.fullmatch(r"\d+ h \d+ min", desk["text"][desk["text"].index("Next games in") + 1])
    desk.press("slide")
    win(desk)
    desk.press("back")
    assert "medal-2026-12" in desk["order"]
    desk.press("menu", "records")
    desk.until(lambda: not desk["thinking"])
    figures = dict(zip(desk["text"], desk["text"][1:], strict=False))
    assert [figures[name] for name in ("Stars", "Pictures won", "Days played", "Best streak")] == ["6", "2", "31", "1"]
    desk.press("medal-2026-12")
    assert desk["picture"].startswith("scene-9")


def test_records_shows_the_latest_medals_and_the_others_on_request(play):
    def medals():
        return [control.removeprefix("medal-") for control in desk["order"] if control.startswith("medal-")]

    desk = play()
    for day in (date(2026, 1, 1) + timedelta(past) for past in range(120)):
        desk.profile.records.add(f"game=snake&daily={day}", Result(day.toordinal(), 9, 9, ("linked",)))
    desk.press("records")
    desk.until(lambda: not desk["thinking"])
    assert medals() == ["2026-04", "2026-03", "2026-02"]
    desk.press("medals")
    assert medals()[3:] == ["2026-01"] and "medals" not in desk["order"]


@pytest.mark.parametrize("ending", ["」", "、", "」と言った", "%E3%80%8D", "؟", "।", "»."])
def test_punctuation_of_any_script_after_a_link_is_passed_over(play, ending):
    assert play(f"https://example.test/#{DEAL}{ending}")["tiles"] == (2, 1, 3, 4, 6, 5)


def test_a_fragment_that_was_percent_coded_whole_opens(play):
    assert play(f"https://example.test/#{quote(DEAL)}")["tiles"] == (2, 1, 3, 4, 6, 5)


def test_a_long_replay_has_no_long_run_and_still_plays(play):
    desk = play("game=snake&size=12x12&step=40")
    desk.press("autopilot", "speed", "speed", "speed", "speed")
    desk.until(lambda: desk["result"])
    link = shared(desk)
    assert len(link) > 400 and max(map(len, re.findall(r"\w+", link))) <= 250
    assert play(link, device="friend")["watching"] == "replay"


def test_dropped_text_and_two_dropped_gifts_open_and_a_photo_is_no_gift(play, tmp_path):
    desk = play()
    desk.post(pygame.DROPTEXT, text=f"Try https://example.test/#{DEAL}")
    assert desk["scene"] == "swap"
    for name in "ab":
        (tmp_path / name).write_text(as_file(gift(greeting=name)))
    desk.drop(tmp_path / "a", tmp_path / "b")
    one_move(desk)
    assert len(desk.profile.library.gifts()) == 2
    desk.notice("gift", "\ufffd" * 1_500_001)
    assert desk["message"] == "This file is not a gift."


def test_an_unfinished_gift_is_called_one(play):
    desk = play(gift(link="game=slide&tiles=8,6,7,2,5,4,3,0,1"))
    one_move(desk)
    desk.press("menu", "unfinished")
    assert desk["labels"]["resume-0"] == "A gift for you, Slide"


def test_a_greeting_refuses_its_excess(play, photo):  # noqa: F811
    desk = play()
    desk.press("photos")
    desk.drop(photo)
    desk.press("use", "gift", "greeting")
    for text in "a\n" * 5 + "b" * 189, "🇯🇵", "\n":
        desk.post(pygame.TEXTINPUT, text=text)
    assert desk["fields"]["greeting"]["text"] == "a\n" * 5 + "b" * 189


def test_each_line_takes_its_paragraphs_direction_and_korean_breaks_at_spaces(play):
    painter = Painter(play().app.stage.look)
    lines = wrapped(painter, "שלום לך חבר יקר Anna ברכות\nplain", 100, 16)
    assert len(lines) > 2 and all(line.startswith("\u200f") for line in lines[:-1]) and lines[-1] == "plain"
    korean = "생일 축하합니다 사랑하는 친구에게"
    assert " ".join(wrapped(painter, korean, painter.width("생일 축하합니다 사", 16), 16)) == korean


def days_challenge(play):
    zoe = on(MONDAY, play, f"game=swap&daily={MONDAY}", device="zoe")
    win(zoe)
    return shared(zoe)


def test_a_challenge_that_was_only_looked_at_gives_its_verdict_once_the_day_is_won(play):
    sam = on(MONDAY, play, challenge := days_challenge(play))
    sam.press("back", "swap")
    win(sam)
    sam.notice("paste", challenge)
    assert (sam["status"], sam["challenge"]["verdict"]) == ("won", "tied")


@pytest.mark.parametrize("way", [1, -1])
def test_a_hint_for_the_day_counts_in_its_challenge_and_the_other_way_round(play, way):
    first, second = [f"game=swap&daily={MONDAY}", days_challenge(play)][::way]
    sam = on(MONDAY, play, first)
    sam.press("hint")
    sam.notice("paste", second)
    win(sam)
    assert (sam["stars"], sam["marks"]) == (2, ["helped"])


@pytest.mark.parametrize("has_own_try", [False, True])
def test_a_day_that_was_won_as_a_challenge_opens_on_its_result(play, has_own_try):
    sam = on(MONDAY, play, f"game=swap&daily={MONDAY}" if has_own_try else "")
    if has_own_try:
        sam.drag(sam.cell(2), sam.cell(3))
    sam.notice("paste", days_challenge(play))
    win(sam)
    sam.press("back", "swap")
    assert (sam["status"], sam["stars"]) == ("won", 3)
    sam.press("menu")
    assert sam["unfinished"] == has_own_try


def test_the_reply_to_a_long_run_of_snake_has_its_verdict(play):
    zoe = play("game=snake&size=20x20&step=40&seed=5", calm=True)
    zoe.key("D")
    zoe.app.navigator.session.play.run.pilots[0] = lambda game, player: (
        rival.choose(game, player) if game.steps < 650 else "D"
    )
    zoe.until(lambda: zoe.frames(1, 200) or zoe["result"])
    assert zoe["steps"] > 650
    sam = play(shared(zoe), device="sam", calm=True)
    sam.key("D")
    sam.until(lambda: sam["result"])
    zoe.notice("paste", shared(sam))
    assert zoe["challenge"]["verdict"] == "won"


def test_a_day_that_was_played_early_is_done_everywhere_or_nowhere(play):
    desk = on("2026-12-30", play, "game=swap&daily=2026-12-31")
    win(desk)
    for day in range(1, 31):
        desk.profile.records.add(f"game=snake&daily=2026-12-{day:02}", Result(day, 9, 9, ("linked",)))
    for desk.host.today, done in ("2026-12-31", []), ("2027-01-01", ["swap"]):
        desk.open()
        desk.app.navigator.open(Route.DAILY, "2026-12-31")
        desk.frames()
        assert desk["done"] == done and f"{len(done)} of 4 done" in desk["order"]["day-2026-12-31"]
        assert ("medal-2026-12" in desk["order"]) == bool(done)


def test_a_days_hint_outlasts_the_try_that_is_removed(play):
    desk = on(MONDAY, play, f"game=swap&daily={MONDAY}")
    desk.drag(desk.cell(2), desk.cell(3))
    desk.press("hint", "menu", "unfinished", "remove-0")
    desk.open(f"game=swap&daily={MONDAY}")
    assert desk["moves"] == 0
    win(desk)
    assert (desk["stars"], desk["marks"]) == (2, ["helped"])


def test_a_hint_in_a_challenge_marks_the_days_game_that_was_already_begun(play):
    sam = on(MONDAY, play, f"game=swap&daily={MONDAY}")
    sam.drag(sam.cell(2), sam.cell(3))
    sam.notice("paste", days_challenge(play))
    sam.press("hint", "back", "swap")
    win(sam)
    assert (sam["challenge"], sam["marks"]) == (None, ["helped", "paused"])


def test_a_days_finish_outlasts_any_number_of_other_games_for_three_days(play):
    def look_at_levels(levels):
        for level in levels:
            zoe.notice("link", f"game=swap&level={level}")

    zoe = on(MONDAY, play, f"game=swap&daily={MONDAY}")
    win(zoe)
    sam = on(MONDAY, play, challenge := shared(zoe), device="sam")
    win(sam)
    look_at_levels(range(1, 12))
    zoe.open()
    zoe.press("daily")
    assert shared(zoe) == challenge
    zoe.host.today = "2026-12-31"
    look_at_levels(range(1, 12))
    zoe.notice("paste", shared(sam))
    assert zoe["challenge"]["verdict"] == "tied"
    zoe.host.today = "2027-01-01"
    look_at_levels(range(1, 12))
    assert not any(copy.daily for copy in zoe.profile.plays.all())
