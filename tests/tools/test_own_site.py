"""An owner's folder of pictures and site.toml, as people have them."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from game.host.native import own_site
from game.site import DAILIES_KEPT_AHEAD, STOCK, Picture, Site, published_name
from tests.desk import Desk
from tests.phone_export import write_export, write_picture, write_pictures
from tools import archive, offline, site, stock
from tools.project import ROOT, ToolError


def build(project, **options):
    return site.build(project / "out", "pygbag", project=project, **options)


def packed_site(out):
    with zipfile.ZipFile(next(out.glob("*.apk"))) as packed:
        return Site.from_json(json.loads(packed.read("assets/assets/site.json")))


def test_a_folder_as_people_have_it_becomes_albums(project, tmp_path, capsys):
    names = ("IMG_10.JPG", "IMG_2.HEIC", "Été/Cafe\u0301 du port.png", "Été/IMG_2.jpeg", "旅行/京都 #1 100%.webp")
    folder = write_pictures(tmp_path / "my pictures", *names)
    archive.write_files(folder, dict.fromkeys((".DS_Store", "Thumbs.db", "Été/._IMG_2.jpeg", "clip.mov"), b"?"))
    out = build(project, pictures=folder, title="Ours")
    assert [picture[:3] for picture in packed_site(out).pictures] == [
        (published_name("IMG_2"), "", ""),
        (published_name("IMG_10"), "", ""),
        (published_name("Café du port"), "", "Été"),
        (published_name("IMG_2-2"), "", "Été"),
        (published_name("京都 #1 100%"), "", "旅行"),
    ]
    assert len(list(out.glob("assets/pictures/*.jpg"))) == 5
    warnings = [line for line in capsys.readouterr().err.splitlines() if "translation" not in line]
    assert warnings == [f"Warning: {folder / 'clip.mov'} is left out: its ending is not a picture's"]


def test_the_page_icons_preview_and_manifest_follow_the_owner_and_the_title_stays_text(project, tmp_path):
    title = '</title><b>"{{page.loader}}" {{cookiecutter.cdn}} & Ж'
    out = build(project, pictures=write_pictures(tmp_path / "own", "one.png", colour="red"), title=title)
    escaped = "&lt;/title&gt;&lt;b&gt;&quot;{{page.loader}}&quot; {{cookiecutter.cdn}} &amp; Ж"
    for name in "index.html", "404.html":
        assert f"<title>{escaped}</title>" in (out / name).read_text(encoding="utf-8")
    for name in "favicon.png", "icon-512.png", "preview.jpg":
        image = Image.open(io.BytesIO((out / name).read_bytes())).convert("RGB")
        assert image.getpixel((image.width * 3 // 10, image.height * 4 // 10)) == pytest.approx((255, 0, 0), abs=12)


def test_site_toml_holds_every_choice_and_the_options_win(project):
    write_pictures(project / "mine", "maps/north.png", "south.png")
    (project / "site.toml").write_text(
        'title = "Maps"\npictures = "mine"\naccent = "#b26"\ngames = ["Swap"]\nwhole = true\n'
        '[captions]\n"maps/north.PNG" = "Север"\nwest = "Gone"',
        encoding="utf-8-sig",
    )
    chosen = own_site.read(project)
    pictures = (Picture(published_name("south"), "", ""), Picture(published_name("north"), "Север", "maps"))
    assert chosen.site == Site("Maps", pictures, (0xBB, 0x22, 0x66), ("swap",), whole=True, own=True)
    assert chosen.warnings == (f"{project / 'site.toml'}: the caption for west matches no picture",)
    assert own_site.read(project, title="Atlas").site.title == "Atlas"


@pytest.mark.parametrize("stem", ["Anna Smith school", "Rome,", "numbers", "koala", "x" * 47 + ", and more"])
def test_a_files_name_is_not_published_and_still_opens_its_picture(project, tmp_path, monkeypatch, stem):
    folder = write_pictures(tmp_path / "own", "0.png", f"{stem}.png")
    out, chosen = build(project, pictures=folder), own_site.read(project, folder)
    name = chosen.site.names[1]
    assert re.fullmatch("p[0-9a-f]{8}", name) and chosen.site.picture(stem[:48]).name == name
    assert stem[:9] not in f"{packed_site(out)} {[file.name for file in out.rglob('*')]}"
    assert stem[:9] not in (out / "index.html").read_text()
    monkeypatch.setattr(own_site, "read", lambda: chosen)
    desk = Desk(tmp_path / "saves", f"game=slide&size=3x3&picture={name}")
    desk.reload()
    assert desk["picture"] == name
    desk.open("game=slide&size=3x3&picture=0")
    assert desk["picture"] == chosen.site.names[0]
    desk.host.close()


@pytest.mark.parametrize(
    ("text", "robots"),
    [("", "all"), ('title = "Ours"', "noindex, noimageindex"), ('title = "Ours"\nsearchable = true', "all")],
)
def test_search_engines_list_an_owners_site_only_if_asked(project, text, robots):
    (project / "site.toml").write_text(text)
    assert f'<meta name="robots" content="{robots}">' in (build(project) / "index.html").read_text()


def test_bins_libraries_originals_of_edits_and_deleted_pictures_are_passed_over(tmp_path):
    write_pictures(
        write_export(tmp_path), "$RECYCLE.BIN/a.jpg", "#snapshot/a.jpg", "A(1).jpg", "A.jpg", "A-edited(1).jpg"
    )
    (tmp_path / "A.jpg(1).json").write_text('{"title": "A.jpg", "trashed": true}')
    chosen = own_site.read(pictures=tmp_path)
    assert [file.stem for file in chosen.files.values()] == [
        *("A", "Anna Smith school", "IMG_1-edited", "PXL_20260704_101500", "IMG_0042")
    ]
    assert len([line for line in chosen.warnings if ".json" in line]) == 1
    with pytest.raises(own_site.SiteError, match="Export the pictures from the app"):
        own_site.read(pictures=tmp_path / "Photos Library.photoslibrary")


def test_a_copy_or_a_link_is_shown_once_and_the_real_folder_keeps_its_album(tmp_path):
    write_pictures(tmp_path, "Italy/a.png")
    (tmp_path / "Best").symlink_to(tmp_path / "Italy")
    (tmp_path / "link.png").symlink_to(tmp_path / "Italy/a.png")
    shutil.copytree(tmp_path / "Italy", tmp_path / "Later")
    chosen = own_site.read(pictures=tmp_path)
    assert [picture.album for picture in chosen.site.pictures] == ["Italy"]
    assert [line.split()[0] for line in chosen.warnings] == [str(tmp_path / "Best"), str(tmp_path / "Later/a.png")]


def test_originals_among_the_assets_are_not_published_as_they_are(project):
    write_pictures(project / "assets/mine", "private.png")
    (project / "site.toml").write_text('pictures = "assets/mine"')
    with zipfile.ZipFile(next(build(project).glob("*.apk"))) as packed:
        assert not [name for name in packed.namelist() if "private" in name]


def test_a_picture_too_long_to_show_whole_is_said(project, tmp_path, capsys):
    write_picture(tmp_path / "own/long.png", size=(600, 100))
    write_picture(tmp_path / "own/fits.png", size=(100, 300))
    (project / "site.toml").write_text("whole = true")
    build(project, pictures=tmp_path / "own")
    warnings = capsys.readouterr().err
    assert "long.png is cropped in spite of whole = true: it is 6.0:1" in warnings and "fits" not in warnings


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (1280, 720)])
@pytest.mark.parametrize("link", ["game=slide&level=1", "game=slide&size=3x3&tiles=1,2,3,4,5,6,7,0,8"])
def test_the_longest_title_and_caption_are_not_cut(tmp_path, monkeypatch, size, link):
    title, caption = (
        "The Smith family’s long summer by the Mediterranean, 2026",
        ("Grandmother by the harbour " * 5)[:118],
    )
    write_pictures(tmp_path / "own", "a.png")
    (tmp_path / "own/site.toml").write_text(f'title = "{title}"\n[captions]\na = "{caption}"', encoding="utf-8")
    chosen = own_site.read(pictures=tmp_path / "own")
    monkeypatch.setattr(own_site, "read", lambda: chosen)
    desk = Desk(tmp_path / "saves", size=size)
    assert desk.app.stage.look.overflows == set()
    desk.open(link)
    desk.press("solve")
    desk.until(lambda: desk["status"] == "won")
    desk.wait(500)
    assert caption.strip() in desk["result"]
    assert not [text for text in desk.app.stage.look.overflows if "harbour" in text]
    desk.host.close()


def test_a_dropped_photo_opens_the_puzzle_that_the_site_lists(tmp_path, monkeypatch):
    chosen = own_site.read()
    monkeypatch.setattr(own_site, "read", lambda: chosen._replace(site=chosen.site._replace(games=("swap",))))
    desk = Desk(tmp_path / "saves")
    desk.drop(write_picture(tmp_path / "photo.png", size=(600, 800)))
    desk.press("use")
    assert desk["scene"] == "swap"
    desk.host.close()


def test_desktop_saves_follow_a_site_with_an_id_through_a_new_title(tmp_path, monkeypatch):
    monkeypatch.setenv("TILES_AND_TAILS_DATA", str(tmp_path))
    released = STOCK._replace(title="Ours", own=True)
    archive.write_files(own_site.data_folder(released), {"stars.json": b"3"})
    folder = own_site.data_folder(released._replace(id="abc"))
    assert (folder / "stars.json").read_bytes() == b"3"
    assert own_site.data_folder(released._replace(id="abc", title="Theirs")) == folder


def test_every_file_that_cannot_be_used_is_named_with_its_cause(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "good.jpg")
    archive.write_files(folder, {"empty.jpg": b"", "cut.jpg": (folder / "good.jpg").read_bytes()[:300]})
    with pytest.raises(ToolError, match=r"cut.jpg: .*cut off.*\n.*empty.jpg: This file is empty"):
        build(project, pictures=folder)


def test_the_desktop_game_has_the_owners_title_pictures_and_albums(tmp_path, monkeypatch):
    chosen = own_site.read(pictures=write_pictures(tmp_path / "own", "a.png", "Trip/b.png"), title="Лето")
    monkeypatch.setattr(own_site, "read", lambda: chosen)
    desk = Desk(tmp_path / "saves", "game=swap&level=2")
    assert (desk.host.window.title, desk["picture"]) == ("Лето", published_name("b"))
    assert [desk.app.games["swap"].album_name(number) for number in (1, 2, 3, 4)] == ["Лето", "Trip", "Лето", "Лето"]
    assert own_site.data_folder(chosen.site) != own_site.data_folder(STOCK)
    desk.host.close()


def test_500_pictures_are_the_most(tmp_path):
    archive.write_files(tmp_path, {f"{number}.jpg": b"" for number in range(500)})
    assert own_site.read(pictures=tmp_path).site.names == [published_name(str(number)) for number in range(500)]
    (tmp_path / "500.jpg").touch()
    with pytest.raises(own_site.SiteError, match="more than 500 pictures"):
        own_site.read(pictures=tmp_path)


@pytest.mark.parametrize(("count", "picture_bytes"), [(1, 300_000), (48, 150_000), (500, 400_000)])
def test_the_offline_copy_leaves_room_for_the_coming_levels(count, picture_bytes):
    names = list(map(str, range(count)))
    files = {"late.bin": bytes(900_000), "runtime.bin": bytes(999_000)}
    for name in names:
        files |= dict(zip(offline.picture_files(name), (range(20_000), range(picture_bytes)), strict=True))
    unasked = offline.unasked(files, Site("", tuple(Picture(name, "", "") for name in names)))
    coming = [path for name in names[-4 - DAILIES_KEPT_AHEAD :] for path in offline.picture_files(name)]
    assert "assets/thumbs/0.jpg" in unasked
    assert sum(len(files[path]) for path in {*unasked, *coming} - {"runtime.bin"}) <= 4_000_000


def test_the_tests_see_the_stock_site_in_a_checkout_that_an_owner_has_changed(project, empty_cache):
    shutil.copytree(ROOT / "tools", project / "tools")
    shutil.rmtree(project / "assets/pictures")
    write_pictures(project / "assets/pictures", "mine.png")
    (project / "site.toml").write_text('title = "Ours"')
    program = """import os
from game.host.native import own_site
from game.site import DAILIES_KEPT_AHEAD, STOCK
from tools import stock
del os.environ["TILES_AND_TAILS_STOCK"]
print(own_site.read().site.title, own_site.read().site.names)
stock.use()
print(own_site.read().site == STOCK)"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=project, text=True)
    assert printed.splitlines() == [f"Ours {[published_name('mine')]}", "True"]
    assert len(list(stock.pictures(project / "assets/pictures").glob("*.jpg"))) == len(STOCK.names)
