"""A build replaces and removes only what a build wrote."""

import zipfile

import pytest

from tests.phone_export import write_pictures
from tools import archive, site
from tools.project import ToolError

OWNERS = {".git/HEAD": b"ref", "CNAME": b"example.org", "about/index.html": b"mine", "assets/pictures/me.jpg": b"me"}


def build(project, out, **options):
    return site.build(out, "pygbag", project=project, **options)


def test_a_rebuild_drops_a_removed_picture_and_keeps_the_owners_files(project, tmp_path):
    pictures, out = write_pictures(tmp_path / "own", "a.png", "b.png"), tmp_path / "out"
    archive.write_files(out, {path: OWNERS[path] for path in (".git/HEAD", "CNAME")})
    build(project, out, pictures=pictures)
    archive.write_files(out, OWNERS | {"sw.js": b"mine"})
    (out / "empty").mkdir()
    (out / "link").symlink_to(pictures)
    (pictures / "b.png").unlink()
    build(project, out, pictures=pictures)
    assert {path: (out / path).read_bytes() for path in OWNERS} == OWNERS
    with zipfile.ZipFile(f"{out}.zip") as packed:
        built = set(packed.namelist())
    present = {file.relative_to(out).as_posix() for file in out.rglob("*") if file.is_file()}
    assert present == {*built, *OWNERS, "sw.js"}
    assert len(list(out.glob("assets/thumbs/*"))) == 1
    assert (out / "empty").is_dir() and (out / "link/a.png").is_file()


def test_a_file_that_no_build_wrote_is_not_replaced(project, tmp_path):
    out = build(project, tmp_path / "out")
    (out / "preview.jpg").unlink()
    (tmp_path / "mine.jpg").write_bytes(b"mine")
    (out / "preview.jpg").symlink_to(tmp_path / "mine.jpg")
    with pytest.raises(ToolError, match=r"would replace .*preview\.jpg, which no build wrote"):
        build(project, out)
    assert (tmp_path / "mine.jpg").read_bytes() == b"mine"


def test_an_unrelated_zip_is_left_alone(project, tmp_path, capsys):
    (tmp_path / "out.zip").write_bytes(b"holiday")
    build(project, tmp_path / "out")
    assert (tmp_path / "out.zip").read_bytes() == b"holiday"
    assert "out.zip is not an earlier build's, so it is left alone" in capsys.readouterr().err


def test_a_build_among_the_pictures_is_not_taken_for_pictures(project, tmp_path):
    pictures = write_pictures(tmp_path / "own", "a.png", "b.png")
    build(project, pictures / "site", pictures=pictures)
    (pictures / "b.png").unlink()
    assert len(list(build(project, pictures / "site", pictures=pictures).glob("assets/pictures/*"))) == 1


def test_the_zip_can_be_read_by_anyone_and_too_many_files_for_itch_are_said(project, tmp_path, monkeypatch, capsys):
    out = build(project, tmp_path / "out")
    with zipfile.ZipFile(f"{out}.zip") as packed:
        assert {entry.external_attr >> 16 for entry in packed.infolist()} == {0o100644}
        assert ".nojekyll" in packed.namelist()
        monkeypatch.setattr(site, "MOST_FILES_ON_ITCH", len(packed.namelist()) - 3)
    assert "itch.io" not in capsys.readouterr().err
    build(project, out)
    assert "To publish there, remove 2 of its pictures" in capsys.readouterr().err
