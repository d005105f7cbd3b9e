import base64
import io
import json
import zlib

import pytest
from PIL import Image

from game.host.protocol import Keeping
from tests.photo_samples import BLUE, GREEN, RED, YELLOW, quarters
from tests.player.test_saves import SAMPLE, SAMPLE_TEXT


@pytest.fixture
def plain(tmp_path):
    """Writes a photo of one colour."""

    def write(colour):
        path = tmp_path / f"{bytes(colour).hex()}.png"
        Image.new("RGB", (300, 200), colour).save(path)
        return path

    return write


def seen(desk, box, across=0.3, down=0.3):
    desk.frames(3)
    x, y, width, height = box
    return pytest.approx(desk.screen().get_at((x + width * across, y + height * down))[:3], abs=12)


def on_tiles(desk):
    desk.frames(3)
    cell = desk["tiles"].index(1)
    x, y = desk.cell(cell)
    return pytest.approx(desk.screen().get_at((x + 30, y + 25))[:3], abs=12)


def stored_photos(desk):
    return sorted(file.name for file in desk.folder.glob("photo-*.*") if file.suffix != ".json")


def exported(desk):
    desk.app.navigator.home()
    desk.frames()
    desk.press("settings", "export")
    desk.frames(2)
    return desk.host.files_saved.pop()


def imported(desk, text):
    desk.notice("import", text)
    desk.frames(2)
    return desk["message"]


def test_several_are_added_at_once_and_a_bad_one_is_named(play, plain, tmp_path):
    desk = play(calm=True)
    (tmp_path / "<notes>.jpg").write_text("no picture")
    desk.drop(plain(RED), tmp_path / "<notes>.jpg", plain(BLUE), plain(RED))
    assert desk["message"].startswith("Added 2 of 4 photos. “<notes>.jpg”: This file is not a picture")
    assert desk["message"].endswith(f"“{plain(RED).name}”: This photo is in My photos already.")
    desk.reload()
    assert (desk["scene"], desk["photos"]) == ("photos", 2)
    assert [seen(desk, desk["controls"][f"photo-{index}"]) for index in (0, 1)] == [RED, BLUE]
    assert max(file.stat().st_size for file in desk.folder.glob("*.json")) < 1000


def test_every_bad_file_is_named_with_its_cause(play, tmp_path):
    desk, files = play(), {"a.jpg": "no picture", "b.jpg": "", "c.jpg": "nor this", "d.jpg": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    desk.drop(*(tmp_path / name for name in files))
    assert desk["message"].startswith("Added 0 of 4 photos. “a.jpg”, “c.jpg”: This file is not a picture")
    assert desk["message"].endswith("“b.jpg”, “d.jpg”: This file is empty.")


def test_a_full_library_refuses_more_loses_none_and_moves_whole_to_another_device(play, plain):
    desk = play()
    desk.drop(*(plain((10 * number, 90, 0)) for number in range(25)))
    assert (desk["photos"], "holds 24 at most" in desk["message"], "photo" in desk["order"]) == (24, True, False)
    before = stored_photos(desk)
    desk.drop(plain(BLUE))
    assert (desk["scene"], "holds 24 at most" in desk["message"], stored_photos(desk)) == ("photos", True, before)
    other, text = play(device="other"), exported(desk)
    for _ in range(2):
        assert "have been imported" in imported(other, text)
        assert (stored_photos(other), json.loads(exported(other))) == (before, json.loads(text))


def test_each_game_keeps_its_own_photo(play, plain):
    desk = play(calm=True)
    for link, colour in ("game=slide&tiles=1,2,3,4,0,5,7,8,6", RED), ("game=swap&tiles=1,3,2,4", BLUE):
        desk.notice("link", link)
        desk.drop(plain(colour))
        desk.press("use")
        desk.key("L") if "slide" in link else desk.drag(desk.cell(2), desk.cell(3))
    for link, colour in ("game=slide", RED), ("game=swap", BLUE):
        desk.open(link)
        assert (on_tiles(desk), desk["moves"]) == (colour, 1)


@pytest.mark.parametrize("game", ["slide", "swap"])
def test_a_photo_is_played_from_the_library_and_its_game_resumes_there(play, plain, game):
    desk = play(calm=True)
    desk.drop(plain(RED), plain(BLUE))
    desk.press("photo-1", game, "easy")
    assert (desk["scene"], on_tiles(desk)) == (game, RED)
    if game == "swap":
        desk.drag(desk.cell(0), desk.cell(1))
    else:
        desk.click(desk.cell((desk["tiles"].index(0) + 3) % 9))
    tiles = desk["tiles"]
    desk.press("menu", "photos", "photo-1", game, "resume")
    assert (desk["tiles"], desk["moves"] > 0) == (tiles, True)


def test_a_photo_can_be_cropped_again_from_the_whole_of_it(play, tmp_path):
    desk = play(calm=True)
    quarters(size=(600, 400)).save(tmp_path / "quarters.png")
    desk.press("photos")
    desk.drop(tmp_path / "quarters.png")
    x, y, width, height = desk["crop"]
    desk.drag((x + width, y + height), (x + width * 0.4, y + height * 0.4))
    cropped = desk["crop"]
    desk.press("use", "back")
    assert seen(desk, desk["controls"]["photo-0"], 0.8, 0.8) == RED
    desk.press("photo-0", "crop")
    assert desk["crop"] == pytest.approx(cropped, abs=0.1)
    desk.press("square", "rotate", "use", "back")
    desk.reload()
    corners = [(across, down) for down in (0.2, 0.8) for across in (0.2, 0.8)]
    assert [seen(desk, desk["controls"]["photo-0"], *corner) for corner in corners] == [BLUE, RED, YELLOW, GREEN]
    assert desk["photos"] == 1


@pytest.mark.parametrize("presses", [["larger", "smaller"], ["smaller"] * 20 + ["larger"] * 30])
def test_a_square_crop_stays_square(play, plain, presses):
    desk = play()
    desk.drop(plain(RED))
    for control in "square", *presses:
        desk.press(control)
        assert desk["crop"][2] == pytest.approx(desk["crop"][3], abs=0.1)


def test_removing_a_photo_deletes_its_file_at_once_and_can_be_undone(play, plain):
    desk = play(calm=True)
    desk.drop(plain(RED), plain(BLUE))
    both = stored_photos(desk)
    desk.press("photo-1", "remove")
    assert (desk["photos"], len(stored_photos(desk))) == (1, 1)
    desk.press("undo")
    desk.frames()
    desk.reload()
    assert (stored_photos(desk), seen(desk, desk["controls"]["photo-1"])) == (both, RED)


def test_a_game_whose_photo_was_removed_goes_on_with_another_picture(play, plain):
    desk = play("game=swap&tiles=1,3,2,4")
    desk.drop(plain(RED))
    desk.press("use")
    desk.drag(desk.cell(0), desk.cell(3))
    desk.press("menu", "photos", "photo-0", "remove")
    desk.open("game=swap")
    assert (desk["tiles"], desk["picture"], desk["message"]) == ((4, 3, 2, 1), "red-panda", "")


def test_a_photo_whose_file_is_harmed_says_so_and_can_be_removed(play, plain):
    desk = play()
    desk.drop(plain(RED), plain(BLUE))
    for name in stored_photos(desk):
        (desk.folder / name).write_bytes(b"harmed")
    desk.reload()
    desk.frames(6)
    assert desk["message"] == "This photo is no longer stored on this device."
    desk.press("photo-0")
    assert desk["order"].keys() == {"back", "remove"}
    assert json.loads(exported(desk))["files"] == {}


def refuse_photo_files(monkeypatch):
    def refuse(path, data):
        raise OSError("the disk is full")

    monkeypatch.setattr("game.host.native.photo_folder.write_atomically", refuse)


def test_with_storage_full_a_photo_is_played_but_not_listed_for_the_next_visit(play, plain, monkeypatch):
    refuse_photo_files(monkeypatch)
    desk = play("game=swap&tiles=1,3,2,4", calm=True)
    desk.drop(plain(RED))
    desk.press("use")
    assert (on_tiles(desk), "kept only until you leave" in desk["message"]) == (RED, True)
    desk.open()
    desk.press("photos")
    assert (desk["photos"], desk["message"]) == (0, "")


def test_an_import_whose_photos_do_not_fit_changes_nothing(play, monkeypatch):
    refuse_photo_files(monkeypatch)
    desk = play()
    assert "storage is blocked or full" in imported(desk, SAMPLE_TEXT)
    assert json.loads(exported(desk))["parts"] == {}


def test_an_export_holds_the_photos_that_another_window_added(play, plain):
    first = play()
    first.press("photos")
    play().drop(plain(RED), plain(BLUE))
    assert len(json.loads(exported(first))["files"]) == 2


@pytest.mark.parametrize("way", ["start", "import"])
def test_the_released_photo_moves_in_with_its_turn_and_crop(play, tmp_path, way):
    released = SAMPLE["parts"]["photo"]
    if way == "start":
        (tmp_path / "home").mkdir()
        for name, data in SAMPLE["parts"].items():
            (tmp_path / f"home/{name}.json").write_text(json.dumps({"version": 1, "data": data}))
    desk = play(calm=True)
    if way == "import":
        imported(desk, SAMPLE_TEXT)
    for _ in range(2):
        desk.open("game=swap")
        desk.frames(3)
        assert desk["picture"] == "/own"
    width, height = Image.open(io.BytesIO(base64.b64decode(released["jpeg"]))).size
    assert desk["board"][2] / desk["board"][3] == pytest.approx(height / (width * 2 / 3), rel=0.1)
    file = json.loads(exported(desk))
    (entry,) = file["parts"]["my-photos"].values()
    assert (entry["turns"], entry["crop"], list(file["files"].values())) == (1, released["crop"], [released["jpeg"]])
    desk.press("menu", "photos", "photo-0", "remove")
    desk.reload()
    assert (desk["photos"], stored_photos(desk), (desk.folder / "photo.json").exists()) == (0, [], False)


def test_two_devices_released_photos_are_both_kept_each_with_its_game(play, plain):
    desk = play(calm=True)
    imported(desk, SAMPLE_TEXT)
    file, jpeg = json.loads(SAMPLE_TEXT), io.BytesIO()
    Image.new("RGB", (60, 60), RED).save(jpeg, "JPEG")
    file["parts"]["photo"] |= {"jpeg": base64.b64encode(jpeg.getvalue()).decode(), "crc32": zlib.crc32(jpeg.getvalue())}
    for _ in range(2):
        imported(desk, json.dumps(file))
    names = desk.app.stage.pictures.own.library.photos().keys()
    pictures = {desk.profile.load(copy).picture for copy in desk.profile.plays.all("swap")}
    assert len(names) == 2 and names <= pictures


def test_safari_warns_once_when_there_is_progress_to_lose(play):
    desk = play()
    desk.host.keeping = Keeping.A_WEEK
    desk.wait(3000, 500)
    assert desk["message"] == ""
    desk.notice("link", "game=slide&tiles=1,2,0,3")
    desk.key("L")
    desk.wait(1500, 500)
    assert "Safari deletes your progress" in desk["message"]
    desk.open()
    desk.host.keeping = Keeping.A_WEEK
    desk.wait(3000, 500)
    desk.press("settings")
    assert (desk["message"], "Keep your progress" in desk["text"]) == ("", True)


def test_an_empty_home_screen_app_says_how_to_carry_progress_over(play):
    desk = play()
    desk.host.keeping = Keeping.APART
    desk.wait(1500, 500)
    assert "Export there, and Import" in desk["message"]
