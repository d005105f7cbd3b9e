"""An owner's folder of pictures and site.toml, as people have them."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import pillow_heif
import pytest
from PIL import Image

from game.host.native import own_site
from game.site import DAILY_PICTURES, STOCK, Picture, Site
from tests.desk import Desk
from tools import archive, offline, site, stock
from tools.project import ROOT, ToolError


def write_pictures(folder, *paths, colour="teal"):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        image = Image.new("RGB", (96, 64), colour)
        if path.lower().endswith(".heic"):
            pillow_heif.from_pillow(image).save(folder / path)
        else:
            image.save(folder / path)
    return folder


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
        ("IMG_2", "IMG 2", ""),
        ("IMG_10", "IMG 10", ""),
        ("Café du port", "Café du port", "Été"),
        ("IMG_2-2", "IMG 2", "Été"),
        ("京都 #1 100%", "京都 #1 100%", "旅行"),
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
    pictures = (Picture("south", "south", ""), Picture("north", "Север", "maps"))
    assert chosen.site == Site("Maps", pictures, (0xBB, 0x22, 0x66), ("swap",), whole=True, own=True)
    assert chosen.warnings == (f"{project / 'site.toml'}: the caption for west matches no picture",)
    assert own_site.read(project, title="Atlas").site.title == "Atlas"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = Ours", r"site.toml: Invalid value \(at line 1"),
        ('colour = "red"', "colour is not a setting. They are title, "),
        ('accent = "red"', 'accent must be a colour such as "#0f766e", not "red"'),
        ('games = ["chess"]', "games must list one or more of slide, swap, snake"),
        ('whole = "yes"', "whole must be true or false"),
        ('title = " "', "The title must have 1 to 60 characters"),
        ('pictures = "nowhere"', "nowhere is not a folder of pictures"),
        ('[captions]\nmap.jpg = "Map"', 'write the caption for map as "NAME.jpg" = "Caption"'),
    ],
)
def test_a_mistake_in_site_toml_is_named(project, text, cause):
    (project / "site.toml").write_text(text)
    with pytest.raises(ToolError, match=cause):
        build(project)


def test_every_file_that_cannot_be_used_is_named_with_its_cause(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "good.jpg")
    archive.write_files(folder, {"empty.jpg": b"", "cut.jpg": (folder / "good.jpg").read_bytes()[:300]})
    with pytest.raises(ToolError, match=r"cut.jpg: .*cut off.*\n.*empty.jpg: This file is empty"):
        build(project, pictures=folder)


def test_the_desktop_game_has_the_owners_title_pictures_and_albums(tmp_path, monkeypatch):
    chosen = own_site.read(pictures=write_pictures(tmp_path / "own", "a.png", "Trip/b.png"), title="Лето")
    monkeypatch.setattr(own_site, "read", lambda: chosen)
    desk = Desk(tmp_path / "saves", "game=swap&level=2")
    assert (desk.host.window.title, desk["picture"]) == ("Лето", "b")
    assert [desk.app.games["swap"].album_name(number) for number in (1, 2, 3, 4)] == ["Лето", "Trip", "Лето", "Лето"]
    assert own_site.data_folder(chosen.site) != own_site.data_folder(STOCK)
    desk.host.close()


def test_500_pictures_are_the_most(tmp_path):
    archive.write_files(tmp_path, {f"{number}.jpg": b"" for number in range(500)})
    assert own_site.read(pictures=tmp_path).site.names == [str(number) for number in range(500)]
    (tmp_path / "500.jpg").touch()
    with pytest.raises(own_site.SiteError, match="more than 500 pictures"):
        own_site.read(pictures=tmp_path)


@pytest.mark.parametrize(("count", "picture_bytes"), [(1, 300_000), (48, 150_000), (500, 500_000)])
def test_the_offline_copy_leaves_room_for_the_coming_levels(count, picture_bytes):
    names = [*DAILY_PICTURES, *map(str, range(count))][:count]
    files = {"late.bin": bytes(900_000), "runtime.bin": bytes(999_000)}
    for name in names:
        files |= dict(zip(offline.picture_files(name), (range(20_000), range(picture_bytes)), strict=True))
    unasked = offline.unasked(files, Site("", tuple(Picture(name, "", "") for name in names)))
    coming = [path for name in names[-4:] for path in offline.picture_files(name)]
    assert f"assets/pictures/{names[0]}.jpg" in unasked
    assert sum(len(files[path]) for path in {*unasked, *coming} - {"runtime.bin"}) <= 4_000_000


def test_the_tests_see_the_stock_site_in_a_checkout_that_an_owner_has_changed(project, empty_cache):
    shutil.copytree(ROOT / "tools", project / "tools")
    shutil.rmtree(project / "assets/pictures")
    write_pictures(project / "assets/pictures", "mine.png")
    (project / "site.toml").write_text('title = "Ours"')
    program = """import os
from game.host.native import own_site
from game.site import STOCK
from tools import stock
del os.environ["TILES_AND_TAILS_STOCK"]
print(own_site.read().site.title, own_site.read().site.names)
stock.use()
print(own_site.read().site == STOCK)"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=project, text=True)
    assert printed.splitlines() == ["Ours ['mine']", "True"]
    assert len(list(stock.pictures(project / "assets/pictures").glob("*.jpg"))) == len(STOCK.names)
