"""A jigsaw under fingers, the mouse, keys and a screen reader."""

import random
from math import dist

import pygame
import pytest

from game.games.jigsaw import trophies
from game.games.jigsaw.rules import Drop, PutBack
from game.host.events import Signal, Wheel
from game.host.native import own_site
from tests.games.jigsaw.playing import finish, loose, pinch, place, position
from tests.gift_samples import gift
from tests.photos.test_my_photos import RED, exported, imported, plain  # noqa: F401
from tests.scenes.test_modes import shared

SMALL, HUNDRED = "game=jigsaw&pieces=12&picture=koala&seed=1", "game=jigsaw&pieces=100&picture=koala&seed=2"
PHONE, DESKTOP = (390, 844), (1440, 900)
SIZES = [(320, 568), PHONE, (844, 390), (820, 1180), DESKTOP]


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def moved(point, right, down):
    return point[0] + right, point[1] + down


def wheel(desk, *values):
    desk.host.waiting.append(Wheel(*values))
    desk.frames()


@pytest.mark.parametrize("size", SIZES)
def test_it_is_finished_by_dragging_and_keeps_the_pictures_shape(play, size):
    desk = play(SMALL, size)
    loose(desk)
    assert desk["board"][2] / desk["board"][3] == pytest.approx(3 / 4, abs=0.01)
    assert (desk["tray"] is None) == (min(size) > 500)
    finish(desk)
    desk.wait(2000, 100)
    assert desk["result"][0] == "Solved!" and "credit" in desk["controls"] and not desk.scene.busy


@pytest.mark.parametrize("seed", range(4))
def test_after_any_drags_zooms_resizes_and_reloads_every_piece_can_be_reached_and_placed(play, seed):
    chance, desk = random.Random(seed), play("game=jigsaw&pieces=24&picture=koala", calm=True)
    for _ in range(60):
        pieces, size, luck = loose(desk), desk.host.window.size, chance.random()
        anywhere = chance.uniform(-50, size[0] + 50), chance.uniform(-50, size[1] + 50)
        if luck < 0.6 and pieces:
            piece = chance.choice(pieces)
            desk.drag(piece["at"], chance.choice([anywhere, moved(piece["home"], 40, 30), middle(desk["board"])]))
        elif luck < 0.75:
            wheel(desk, chance.choice([-300, -300, 200]), 0, *middle(desk["board"]))
        elif luck < 0.9:
            desk.resize(chance.choice(SIZES))
        else:
            before = position(desk)
            desk.reload()
            assert position(desk) == before
    if desk["zoom"] > 1:
        desk.press("show-all")
    finish(desk)


@pytest.mark.parametrize("zoom", [False, True])
def test_the_snap_reaches_equally_far_on_the_screen_at_any_zoom(play, zoom):
    desk = play(HUNDRED, calm=True)
    loose(desk)
    if zoom:
        desk.press("hint", "zoom-in", "hint")
    piece = min(loose(desk), key=lambda piece: dist(piece["home"], (195, 380)))
    desk.drag(piece["at"], moved(piece["home"], 21, 0))
    assert desk["placed"] == 0
    desk.drag(moved(piece["home"], 21, 0), moved(piece["home"], 0, 15))
    assert desk["placed"] == 1


def test_a_finger_scrolls_the_tray_along_it_and_lifts_a_piece_out_of_it(play):
    desk = play(HUNDRED, calm=True)
    before = loose(desk)
    desk.drag(before[3]["at"], moved(before[3]["at"], -200, 4))
    assert loose(desk) != before and desk["moves"] == 0
    piece = loose(desk)[2]
    desk.drag(piece["at"], moved(piece["home"], 60, 0 if piece["home"][1] < 600 else -90))
    (group,) = position(desk).groups
    desk.drag(loose(desk)[-1]["at"], middle(desk["tray"]))
    assert position(desk).groups == () and group.pieces[0] in dict(desk.scene.view.actions.space.tray.shown())


def test_a_pinch_that_starts_on_a_piece_zooms_and_moves_nothing(play):
    desk = play(SMALL, DESKTOP, calm=True)
    pieces = loose(desk)
    pinch(desk, moved(pieces[0]["at"], 40, 0), 40, 62)
    loose(desk)
    assert desk["zoom"] == pytest.approx(62 / 40, rel=0.02) and desk["moves"] == 0
    desk.press("show-all")
    assert (loose(desk), desk["zoom"]) == (pieces, 1)


def test_a_second_finger_never_flings_the_piece_in_hand(play):
    desk = play(SMALL, calm=True)
    piece = loose(desk)[0]
    desk.finger("down", piece["at"])
    desk.finger("move", piece["home"])
    for phase, point in ("down", (40, 200)), ("move", (300, 400)), ("up", (300, 400)):
        desk.finger(phase, point, 1)
    desk.finger("up", piece["home"])
    assert (desk["placed"], desk["moves"]) == (1, 1)


def test_the_wheel_zooms_about_the_pointer_and_a_trackpad_pans_and_pinches(play):
    desk = play(HUNDRED, DESKTOP, calm=True)
    loose(desk)
    corner = desk["board"][:2]
    wheel(desk, -200, 0, *corner)
    assert desk["zoom"] > 1.5 and desk["board"][:2] == pytest.approx(corner, abs=0.5)
    zoom = desk["zoom"]
    wheel(desk, 10, 20, *corner)
    assert (desk["zoom"], desk["board"][0] < corner[0] - 15) == (zoom, True)
    wheel(desk, -10, 0, *corner, True)
    assert desk["zoom"] > zoom


def test_a_piece_is_picked_by_its_shape_and_the_table_pans(play):
    desk = play(SMALL, DESKTOP, calm=True)
    loose(desk)
    space, zoom = desk.scene.view.actions.space, desk.app.stage.look.zoom
    piece = next(piece for piece in range(12) if space.cut.knobs(piece)[1] == -1)
    hole = (space.spot_of(piece) + (space.cut.cell.real / 2 - 0.14 * space.cut.side) * space.camera.scale) * zoom
    desk.drag((hole.real, hole.imag), middle(desk["board"]))
    assert desk["moves"] == 0
    desk.press("zoom-in")
    left = desk["board"][0]
    desk.drag(middle(desk["board"]), moved(middle(desk["board"]), 50, 0))
    assert desk["board"][0] == pytest.approx(left + 50, abs=1)


def test_a_tap_on_a_piece_and_a_tap_on_its_place_places_it(play):
    desk = play(SMALL, calm=True)
    piece, other = loose(desk)[:2]
    desk.click(piece["at"])
    desk.click(other["home"])
    assert desk["placed"] == 0 and desk["announcement"].startswith("It does not fit at row ")
    desk.click(piece["home"])
    assert desk["placed"] == 1


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_edges_tidy_hint_and_undo(play, size):
    desk = play("game=jigsaw&pieces=24&picture=koala", size, calm=True)
    loose(desk)
    desk.press("edges")
    desk.reload()
    place(desk, 16)
    assert all(map(desk.scene.view.play.cut.is_edge, position(desk).placed)) and loose(desk)
    desk.drag(loose(desk)[0]["at"], desk["board"][:2])
    assert len(position(desk).groups) == 1
    desk.press("tidy")
    assert position(desk).groups == ()
    desk.reload()
    loose(desk)
    desk.press("undo")
    assert (len(position(desk).groups), desk["marks"]) == (1, [])
    desk.press("hint")
    assert desk["marks"] == ["helped"] and desk["announcement"].startswith("This piece goes to row ")


def test_tidy_brings_the_edges_nearest_the_frame_while_only_they_show(play):
    desk = play(HUNDRED, DESKTOP, calm=True)
    place(desk)
    desk.press("edges", "tidy")
    desk.reload()
    edges = list(map(desk.scene.view.play.cut.is_edge, position(desk).order[: len(loose(desk))]))
    assert len(edges) > 30 and all(edges)


def test_back_closes_the_large_picture_before_it_leaves(play):
    desk = play(SMALL, calm=True)
    loose(desk)
    desk.press("preview")
    for scene in "jigsaw", "menu":
        desk.host.waiting.append(Signal.BACK)
        desk.frames(2)
        assert desk["scene"] == scene and not desk["chosenControls"].get("preview")


def test_a_restart_by_a_stray_key_can_be_undone(play):
    desk = play(calm=True)
    desk.press("jigsaw")
    place(desk, 3)
    desk.wait(31_000, 1000)
    desk.key("r")
    assert desk["placed"] == 0
    desk.press("undo-restart", "menu")
    assert desk["unfinished"] == 1
    desk.press("jigsaw")
    assert desk["placed"] == 3


def test_it_is_finished_by_keys_alone(play):
    desk = play("game=jigsaw&pieces=24&picture=koala", DESKTOP, calm=True)
    loose(desk)
    desk.key("=")
    desk.key("R")
    assert desk["zoom"] > 1
    while desk["status"] != "won":
        wanted, columns = desk.scene.view.actions.chosen, desk["size"][0]
        desk.key("space")
        while desk["cursor"] != wanted:
            desk.key("R" if desk["cursor"] % columns != wanted % columns else "D")
        desk.key("space")
    assert desk["moves"] == 24


def test_a_small_one_is_finished_by_a_screen_readers_labels_alone(play):
    desk = play(SMALL, calm=True)
    loose(desk)
    desk.notice("focused", 0)
    while desk["status"] != "won":
        shape, placed = desk["announcement"].rpartition("Piece: ")[2], desk["placed"]
        for cell in [cell for cell, text in enumerate(desk["cellTexts"]) if text == f"Empty, for {shape}"]:
            if desk["placed"] == placed:
                desk.notice("cell", cell)
        assert desk["placed"] == placed + 1


def test_joined_pieces_show_no_table_between_them(play, plain):  # noqa: F811
    desk = play(calm=True)
    desk.drop(plain(RED))
    desk.press("use")
    desk.press("menu", "photos", "photo-0", "jigsaw", "pieces-12")
    place(desk, 11)
    loose(desk)
    desk.wait(600, 100)
    display, cut = desk.scene.view._drawing.table, desk.scene.view.play.cut
    (last,), seen = position(desk).boxed(), []
    for colour in (0, 0, 0), (0, 255, 0):
        display._art.frame_colour = colour
        display.whole.spoil(display.whole.window)
        desk.frames(20)
        seen.append(desk.screen().subsurface(pygame.Rect(desk["board"]).inflate(-4, -4)).copy())
    differing = pygame.mask.from_threshold(seen[0], (0, 0, 0), (4, 4, 4, 255), seen[1])
    differing.invert()
    (gap,) = differing.get_bounding_rects()
    assert gap.w < desk["board"][2] / cut.columns * 1.7 and last is not None


def test_leaving_costs_no_record_and_a_hidden_tab_stops_the_clock(play):
    desk = play(calm=True)
    desk.press("jigsaw")
    place(desk, 3)
    desk.notice("hidden")
    desk.wait(60_000, 1000)
    desk.notice("focus")
    desk.press("menu")
    assert desk["labels"]["jigsaw"] == "Jigsaw: Continue"
    desk.press("jigsaw")
    assert (desk["pieces"], desk["placed"]) == (12, 3)
    finish(desk)
    assert desk["seconds"] < 30 and desk["result"][0] == "Solved! New best time"


def test_the_gallery_asks_how_many_keeps_the_game_in_hand_and_marks_the_largest(play):
    desk = play(calm=True)
    desk.press("levels-jigsaw", "picture-koala")
    assert [name for name in desk["order"] if "pieces" in name] == [f"pieces-{n}" for n in (12, 24, 48, 100, 150, 200)]
    desk.reload()
    desk.press("pieces-100")
    place(desk, 2)
    for count in 24, 12:
        desk.press("gallery", "picture-koala", f"pieces-{count}")
        finish(desk)
    desk.press("gallery")
    assert desk["order"]["picture-koala"] == "Koala, finished with 24 pieces"
    desk.press("picture-koala", "resume-0")
    assert desk["placed"] == 2
    desk.press("gallery", "picture-scene-2")
    desk.until(lambda: "pieces-500" in desk["order"])


@pytest.mark.parametrize(
    ("path", "scene"), [(["levels-jigsaw"], "pieces"), (["free", "options-swap"], "swap"), ([], "slide")]
)
def test_a_photo_goes_to_the_game_whose_screen_shows(play, plain, path, scene):  # noqa: F811
    desk = play(calm=True)
    desk.press(*path)
    desk.drop(plain(RED))
    desk.reload()
    desk.until(lambda: desk["scene"] == "crop")
    desk.press("use")
    assert desk["scene"] == scene


def test_a_friend_is_challenged_by_time_and_watches_the_solve(play):
    zoe = play(SMALL, calm=True)
    place(zoe)
    zoe.wait(20_000, 1000)
    finish(zoe)
    sam = play(shared(zoe), DESKTOP, device="sam", calm=True)
    assert sam["challenge"]["points"] == zoe["seconds"] and "watch" not in sam["order"]
    place(sam)
    sam.wait(3000, 1000)
    assert sam["figures"] == f"1 of 12 placed · 0:03 · 0:{zoe['seconds']} to beat"
    finish(sam)
    assert (sam["challenge"]["verdict"], sam["result"][0]) == ("won", "You win!")
    sam.press("watch")
    sam.wait(8000, 100)
    assert (sam["watching"], position(sam).placed) == ("replay", position(zoe).placed)
    sam.press("stop")
    assert sam["labels"]["share"] == "Reply"


def test_a_surprise_gift_shows_no_picture_until_it_is_finished(play):
    desk = play(gift(link="game=jigsaw&pieces=12&seed=3", greeting="Hello"), calm=True)
    loose(desk)
    desk.key("p")
    desk.key("f")
    assert "preview" not in desk["order"] and desk.scene.view.view._drawing.table._art.faint is None
    finish(desk)
    assert desk["greeting"] == "Hello"
    assert "&reply=1&" in shared(desk)


def test_an_unknown_picture_is_refused_by_name(play):
    assert "no picture called “nope”" in play("game=jigsaw&picture=nope")["message"]


def test_the_focus_that_comes_to_a_place_in_mid_drag_puts_the_piece_back(play):
    desk = play(SMALL, DESKTOP, calm=True)
    place(desk, 11)
    (last,) = loose(desk)
    desk.drag(last["at"], moved(last["at"], 20, 0), release=False)
    desk.notice("focused", 3)
    desk.mouse("up", last["at"])
    assert loose(desk) == [last]


def test_an_undo_that_leaves_no_edge_in_the_tray_shows_all_pieces(play):
    desk = play(SMALL, calm=True)
    loose(desk)
    actions = desk.scene.view.actions
    last, *others = filter(actions.play.cut.is_edge, range(12))
    for move in [*map(Drop, others), Drop(last, 50 + 50j), PutBack(last, last)]:
        actions.move(move)
    desk.frames()
    desk.press("edges", "undo")
    assert len(loose(desk)) == 3


def test_a_finished_photo_keeps_its_mark_when_an_import_finds_it_under_another_name(play, plain):  # noqa: F811
    here, there = play(), play(device="other", calm=True)
    for desk in here, there:
        desk.press("photos")
        desk.drop(plain(RED))
        desk.press("use")
    there.press("jigsaw")
    there.until(lambda: "pieces-12" in there["order"])
    there.press("pieces-12")
    finish(there)
    imported(here, exported(there))
    assert trophies.finished(here.profile).keys() == here.profile.library.photos().keys()


def test_a_jigsaw_whose_photo_was_removed_goes_on_and_is_shared_with_the_stand_in(play, plain):  # noqa: F811
    desk = play(calm=True)
    desk.press("photos")
    desk.drop(plain(RED))
    desk.press("use", "jigsaw")
    desk.until(lambda: "pieces-12" in desk["order"])
    desk.press("pieces-12")
    place(desk)
    desk.app.navigator.home()
    desk.frames()
    desk.press("photos", "photo-0", "remove")
    desk.notice("link", "game=jigsaw")
    place(desk)
    friend = play(shared(desk), device="friend")
    assert (desk["placed"], friend["picture"], friend["size"]) == (2, desk["picture"], desk["size"])


def test_a_jigsaw_site_has_its_daily_records_and_dropped_photos(play, plain, monkeypatch):  # noqa: F811
    stock = own_site.read()
    monkeypatch.setattr(own_site, "read", lambda: stock._replace(site=stock.site._replace(games=("jigsaw",))))
    desk = play(calm=True)
    assert desk["order"].keys() & {"jigsaw", "swap", "slide", "snake"} == {"jigsaw"}
    desk.press("daily", "jigsaw")
    place(desk)
    desk.reload()
    finish(desk)
    desk.press("next")
    assert (desk["scene"], desk["done"], desk["streak"]) == ("daily", ["jigsaw"], 1)
    desk.press("menu", "records")
    desk.until(lambda: "Daily games: 1" in desk["text"])
    desk.press("menu")
    desk.drop(plain(RED))
    desk.press("use")
    assert desk["scene"] == "pieces"
