"""`./build.sh add`, from a phone's export to a repository and a site that give nothing away."""

import io
import shutil
import subprocess
import zipfile

import pillow_heif
import pytest
from PIL import Image

from game.games.slide.spec import SlideSpec
from game.games.swap.spec import SwapSpec
from game.host.native import own_site, picture_scan
from tests.phone_export import PRIVATE_WORDS, write_export, write_picture, write_pictures
from tools import page, site
from tools.add import add
from tools.project import ROOT, ToolError


def build(project):
    return site.build(project / "build/web", "pygbag", project=project)


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def levels(project, count):
    chosen = own_site.read(project).site
    return [[spec(chosen).level_picture(number + 1) for number in range(count)] for spec in (SwapSpec, SlideSpec)]


def git(project, *words):
    return subprocess.check_output(["git", *words], cwd=project, text=True, stderr=subprocess.DEVNULL)


def test_a_phones_export_leaves_no_place_date_or_name_in_the_project_or_the_site(project, tmp_path, capsys):
    export = write_export(tmp_path / "export")
    (project / "site.toml").write_text('# Mine\n[captions]\n"Anna Smith school.jpg" = "First day"\n')
    before, originals = snapshot(project), snapshot(export)
    report = add([export], project)

    pictures = own_site.read(project).site.pictures
    assert [picture[1:3] for picture in pictures] == [("", ""), ("", ""), ("First day", "Summer"), ("", "Summer")]
    assert "4/4" in capsys.readouterr().err
    assert report[-1] == "Added 4 to my-pictures. The site has 4 pictures."
    for reason in "sidecar holds", "it was deleted", "edited version", "a copy of", "a bin", "not a picture's":
        assert len([line for line in report if reason in line]) == 1
    assert snapshot(export) == originals and "# Mine" in (project / "site.toml").read_text()

    out = build(project)
    written = {file: data for file, data in snapshot(project).items() if before.get(file) != data}
    with zipfile.ZipFile(next(out.glob("*.apk"))) as packed:
        everything = [*written.values(), packed.read("assets/assets/site.json")]
    everything += (str(file.relative_to(project)).encode() for file in written)
    assert [word for word in PRIVATE_WORDS if any(word.encode() in data for data in everything)] == []
    for file in (file for file in written if file.suffix == ".jpg"):
        assert all(key.startswith("jfif") for key in Image.open(file).info)
    assert page.settings_of((out / "index.html").read_bytes())["lasting"]


def test_a_copy_is_upright_and_smaller(project, tmp_path):
    add([write_picture(tmp_path / "turned.jpg", size=(3000, 1500), orientation=6)], project)
    assert Image.open(project / "my-pictures/001.jpg").size == (1000, 2000)


def test_nothing_is_added_twice_and_a_removed_picture_stays_out(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "a.png", "b.png")
    add([folder], project)
    before = snapshot(project)
    shutil.copy(folder / "a.png", tmp_path / "renamed.png")
    shutil.copy(project / "my-pictures/002.jpg", tmp_path / "the copy.jpg")
    write_picture(tmp_path / "other/own/a.png", place=True)
    for path in folder, tmp_path / "renamed.png", tmp_path / "the copy.jpg", tmp_path / "other":
        assert "the site already has it" in add([path], project)[0]
    assert snapshot(project) == before
    (project / "my-pictures/001.jpg").unlink()
    assert "it was removed from the site" in "".join(add([folder], project))
    assert len(own_site.read(project).files) == 1


@pytest.mark.parametrize("first", [("a.png", "b.png", "c.png"), ("Alps/a.png", "Alps/b.png", "Sea/c.png")])
def test_every_level_of_both_puzzles_keeps_its_picture_as_the_site_grows(project, tmp_path, first):
    folder = write_pictures(tmp_path / "own", *first)
    add([folder], project)
    before, identity = levels(project, 3), own_site.read(project).site.id
    add([write_pictures(folder, "0.png", "zzz.png", "Alps/0.png")], project)
    write_picture(project / "my-pictures/0 dropped in by hand.png")
    assert levels(project, 3) == before
    assert [len(set(names)) for names in levels(project, 7)] == [7, 7]
    assert own_site.read(project).site.id == identity != ""


@pytest.mark.parametrize(
    ("folder", "album"),
    [
        ("DCIM/100APPLE", ""),
        ("DCIM/Camera", ""),
        ("2026/07", ""),
        ("Rome, 4 July 2026", ""),
        ("Rome, July 4, 2026", ""),
        ("2026-07-04 Rome", ""),
        ("Summer 2026/Rome", "Summer 2026 / Rome"),
    ],
)
def test_a_folder_that_a_device_named_makes_no_album(project, tmp_path, folder, album):
    add([write_pictures(tmp_path / "own", f"{folder}/a.png")], project)
    assert own_site.read(project).site.pictures[0].album == album


def test_each_of_several_folders_is_an_album(project, tmp_path):
    add([write_pictures(tmp_path / name, "a.png") for name in ("Sea", "Alps")], project)
    assert [picture.album for picture in own_site.read(project).site.pictures] == ["Sea", "Alps"]


@pytest.mark.parametrize("folder", ["mine", "assets/pictures"])
def test_a_released_site_with_places_is_refused_and_the_cure_keeps_its_levels_and_captions(project, folder):
    git(project, "init")
    write_pictures(project / folder, "IMG_1.jpg", "Rome/IMG_2.HEIC", "Rome/IMG_3.png", place=True)
    (project / folder / "IMG_1.jpg.json").write_text("{}")
    (project / "site.toml").write_text(f'pictures = "{folder}"\n[captions]\n"Rome/IMG_2" = "The dome"\n')
    with pytest.raises(ToolError, match=rf'(?s)Rome/IMG_2.HEIC.*IMG_3.png.*run: ./build.sh add "{folder}"'):
        build(project)
    before, originals = own_site.read(project).site, set(snapshot(project / folder).values())

    add([project / folder], project)
    after = own_site.read(project).site
    assert after.pictures == before.pictures and after.from_second_album() == before.from_second_album()
    assert after.picture("IMG_2").caption == "The dome"
    assert originals <= set(snapshot(project).values())
    assert "IMG_" not in git(project, "ls-files", "--others", "--exclude-standard")
    assert "IMG_" not in (project / "site.toml").read_text()
    build(project)


def test_a_place_anywhere_in_the_project_is_refused_unless_git_ignores_it(project):
    git(project, "init")
    xmp = b'<x:xmpmeta><rdf:Description exif:GPSLatitude="43,48.4N"/></x:xmpmeta>'
    Image.new("RGB", (9, 9)).save(project / "stray.webp", xmp=xmp)
    with pytest.raises(ToolError, match=r"(?s)stray.webp.*Move them out of the project"):
        build(project)
    with pytest.raises(ToolError, match="inside the project, where Git would publish it"):
        add([project / "stray.webp"], project)
    (project / ".gitignore").write_text("stray.webp")
    build(project)


def test_a_sidecar_with_a_place_is_refused_too(project):
    sidecar = project / "assets/pictures/red-panda.jpg.json"
    sidecar.write_text('{"geoData": {"latitude": 0.0}}')
    build(project)
    sidecar.write_text('{"geoData": {\n  "latitude": -0.52}}')
    with pytest.raises(ToolError, match=r"red-panda\.jpg\.json"):
        build(project)


def test_a_folder_outside_that_site_toml_names_is_copied_and_left_as_it_is(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "a.png", place=True)
    (project / "site.toml").write_text(f"pictures = '{folder}'")
    names, originals = own_site.read(project).site.names, snapshot(folder)
    add([folder], project)
    chosen = own_site.read(project)
    assert (chosen.site.names, chosen.folder.name, snapshot(folder)) == (names, "my-pictures", originals)


def test_a_damaged_file_is_named_and_the_rest_are_added(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "good.jpg")
    (folder / "empty.jpg").touch()
    assert add([folder], project)[0] == f"{folder / 'empty.jpg'} is left out: This file is empty"
    assert len(own_site.read(project).files) == 1


def test_an_edit_of_a_picture_that_was_added_before_names_the_copy_to_delete(project, tmp_path):
    add([write_pictures(tmp_path / "own", "IMG_7.jpg")], project)
    report = "\n".join(add([write_pictures(tmp_path / "own", "IMG_E7.jpg")], project))
    assert f"To take it off the site, delete {project / 'my-pictures/001.jpg'}" in report


@pytest.mark.parametrize(
    ("path", "cause"),
    [("nowhere", "does not exist"), ("empty", "no picture was found"), ("many", "more than 2 pictures")],
)
def test_a_refusal_changes_nothing(project, tmp_path, monkeypatch, path, cause):
    monkeypatch.setattr(picture_scan, "MOST_PICTURES", 2)
    (tmp_path / "empty").mkdir()
    write_pictures(tmp_path / "many", "a.png", "b.png", "c.png")
    before = snapshot(project)
    with pytest.raises((ToolError, own_site.SiteError), match=cause):
        add([tmp_path / path], project)
    assert snapshot(project) == before


@pytest.mark.parametrize(("curve", "white"), [(16, 148), (18, 191)])
def test_an_hdr_pictures_white_stays_white(project, tmp_path, curve, white):

    image = Image.new("RGB", (128, 64), (white,) * 3)
    image.paste((white * 2 // 3,) * 3, (64, 0, 128, 64))
    data = io.BytesIO()
    pillow_heif.from_pillow(image).save(data, color_primaries=9, transfer_characteristics=curve, quality=-1)
    (tmp_path / "hdr.heic").write_bytes(data.getvalue())
    add([tmp_path / "hdr.heic"], project)
    copy = Image.open(project / "my-pictures/001.jpg")
    assert min(copy.getpixel((20, 20))) > 245 and 90 < copy.getpixel((100, 20))[0] < 150


def test_an_hdr_avifs_white_stays_white(project, tmp_path):
    data = io.BytesIO()
    Image.new("RGB", (128, 64), (148,) * 3).save(data, "AVIF")
    at = data.getvalue().index(b"colrnclx") + 8
    (tmp_path / "hdr.avif").write_bytes(data.getvalue()[:at] + bytes([0, 9, 0, 16]) + data.getvalue()[at + 4 :])
    add([tmp_path / "hdr.avif"], project)
    assert min(Image.open(project / "my-pictures/001.jpg").getpixel((20, 20))) > 245


def test_captions_can_be_uncommented_after_add(project, tmp_path):
    file = project / "site.toml"
    file.write_text('# title = "Ours"\n\n# [captions]\n# "001.jpg" = "Dusk"\n')
    add([write_picture(tmp_path / "a.png")], project)
    file.write_text(file.read_text().replace("# ", ""))
    assert own_site.read(project).site.pictures[0].caption == "Dusk"


def test_git_ignores_the_originals_and_gives_every_system_unix_line_ends(tmp_path):
    for name in ".gitattributes", ".gitignore", "build.sh":
        shutil.copy(ROOT / name, tmp_path)
    git(tmp_path, "init")
    git(tmp_path, "add", ".")
    git(tmp_path, "-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=clone/")
    assert b"\r" not in (tmp_path / "clone/build.sh").read_bytes()
    assert git(tmp_path, "check-ignore", "originals/a.jpg")


def test_a_place_among_the_assets_is_refused_even_if_git_ignores_it(project):
    git(project, "init")
    (project / ".gitignore").write_text("originals/")
    write_pictures(project / "assets/originals", "IMG_1.jpg", place=True)
    with pytest.raises(ToolError, match=r"(?s)assets/originals/IMG_1.jpg.*Move them out"):
        build(project)


def test_a_file_managers_notes_on_the_pictures_stay_out_of_git(project):
    git(project, "init")
    shutil.copy(ROOT / ".gitignore", project)
    folder = write_pictures(project / "mine", "Anna.jpg")
    (folder / ".DS_Store").write_text("Anna.jpg")
    (project / "site.toml").write_text('pictures = "mine"')
    add([folder], project)
    untracked = git(project, "ls-files", "--others", "--exclude-standard", "mine")
    assert untracked.split() == ["mine/001.jpg", "mine/pictures.toml"]


def test_a_link_that_leads_to_itself_is_named_and_passed_over(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "good.jpg")
    (folder / "loop.jpg").symlink_to("loop.jpg")
    assert add([folder], project)[0] == f"{folder / 'loop.jpg'} is left out: This file cannot be read"
    assert len(own_site.read(project).files) == 1


def test_a_pictures_setting_that_leads_to_itself_is_named(project, tmp_path):
    folder = write_pictures(tmp_path / "own", "good.jpg")
    (project / "loop").symlink_to("loop")
    (project / "site.toml").write_text('pictures = "loop"')
    with pytest.raises(ToolError, match="a link that leads to no folder"):
        add([folder], project)
    assert len(own_site.read(project, folder).files) == 1


@pytest.mark.parametrize(
    "text",
    [
        'captions.a = "A"\ntitle = "Ours"\ncaptions.b = "B"\n',
        'captions.a = "A"\ncaptions.b = "B"\ntitle = "Ours"\n',
        'captions = { a = "A", b = "B" }\ntitle = "Ours"\n',
    ],
)
def test_captions_in_any_form_of_toml_go_to_the_copies(project, tmp_path, text):
    (project / "site.toml").write_text(text)
    add([write_pictures(tmp_path / "own", "a.jpg", "b.jpg")], project)
    chosen = own_site.read(project).site
    assert (chosen.title, [picture.caption for picture in chosen.pictures]) == ("Ours", ["A", "B"])
