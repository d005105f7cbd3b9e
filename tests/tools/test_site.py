"""The site for pygbag's runtime, which builds with no compiler and no network."""

import json
import re
import zipfile

import pytest
from PIL import Image

from game.site import published_name
from tools import archive, page, site
from tools.project import ToolError

CDN = "http://127.0.0.1:9/cdn/"  # Only written into the page: the build never asks it for anything.


def build(project, **options):
    return site.build(project / "out/web", "pygbag", cdn=CDN, project=project, **options)


def settings(out):
    return json.loads(re.search(r'id="site"[^>]*>(.*?)</script>', (out / "index.html").read_text())[1])


def contents(out):
    return {file.relative_to(out).as_posix(): file.read_bytes() for file in out.rglob("*") if file.is_file()}


def test_the_archive_holds_only_what_runs_and_unaltered(project):
    (apk,) = build(project).glob("*.apk")
    with zipfile.ZipFile(apk) as packed:
        files = {name.removeprefix("assets/"): packed.read(name) for name in packed.namelist()}
    code = {path: data for path, data in files.items() if path.endswith(".py")}
    assert code == archive.browser_code(project)
    assert {"main.py", "game/app.py", "game/host/browser.py"} <= code.keys()
    assert not [path for path in code if re.search(r"\b(cli|desktop|native|commands|__main__)\b", path)]
    assert files.keys() - code.keys() >= {"assets/fonts/text.ttf", "assets/fonts/icons.ttf"}
    assert not [path for path in files if re.search(r"pictures/|/ja\.|LICENSE|__pycache__", path)]


def test_the_zip_is_the_whole_site_and_a_rebuild_leaves_nothing_stale(project):
    build(project, title="Another")
    out = build(project)
    with zipfile.ZipFile(project / "out/web.zip") as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == contents(out)
    assert {"index.html", "favicon.png", "LICENSE.txt", "assets/CREDITS.md"} <= contents(out).keys()
    assert set(settings(out)["names"].values()) <= contents(out).keys()
    assert b"SIL OPEN FONT LICENSE" in contents(out)["licences.txt"]


def test_the_page_keeps_the_contract_of_pygbags_loader(project):
    out = build(project)
    html = (out / "index.html").read_text()
    (apk,) = out.glob("*.apk")
    loader_tag = f'<script type="module" src="{CDN}pythons.js" data-python="python3.12" data-os="gui">'
    assert html.index('<meta charset="utf-8">') < html.index("window.config = {") < html.index(loader_tag)
    assert f'platform.fopen("{apk.name}", "rb")' in html
    assert '<canvas id="canvas3d" hidden>' in html and '<div id="transfer" hidden>' in html
    assert not re.search(r'id="(status|progress|spinner)"|\{\{(page|cookiecutter)|createRuntime', html)


def test_a_picture_dropped_into_the_folder_appears(project):
    before = settings(build(project))["names"]
    Image.new("RGBA", (2800, 700), "teal").save(project / "assets/pictures/My cat.png")
    out = build(project)
    names, name = settings(out)["names"], published_name("My cat")
    assert settings(out)["pictures"] == [name, "red-panda"]
    assert before.items() < names.items()
    for folder, size in (("pictures", (1400, 350)), ("thumbs", (400, 100))):
        with Image.open(out / names[f"assets/{folder}/{name}.jpg"]) as picture:
            assert (picture.format, picture.size) == ("JPEG", size)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("broken.jpg", "assets/pictures/broken.jpg: This file is empty"), ("red-panda.png", "both named red-panda")],
)
def test_a_bad_picture_fails_the_build_by_name(project, name, cause):
    (project / "assets/pictures" / name).touch()
    with pytest.raises(ToolError, match=cause):
        build(project)


def test_a_shared_link_has_a_title_and_a_preview_image(project):
    out = build(project, site_url="https://example.org/play/")
    html = (out / "index.html").read_text()
    assert '<meta property="og:image" content="https://example.org/play/preview.jpg">' in html
    assert '<meta property="og:title" content="Tiles &amp; Tails">' in html
    assert Image.open(out / "preview.jpg").size == (1200, 630)


def test_the_page_carries_its_own_texts_in_every_language(project):
    said, texts = page.said_texts(project), settings(build(project))["texts"]
    assert {"Loading…", "Retry"} <= set(said)
    assert sorted(texts["zh"]) == sorted(texts["ja"]) == said


def test_a_reworded_string_builds_with_a_warning_and_no_other_program(project, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (project / "game/words.py").write_text('from game.ui.language import say\n\nsay("Visit the café")', "utf-8")
    build(project)
    assert "ja.json has no translation of “Visit the café”, so English is shown" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import statistics", "game/new.py:1: imports statistics, which pygbag's runtime does not have"),
        ("import time\ntime.sleep(1)", "game/new.py:2: uses time.sleep, which cannot work in a page. Count the time"),
        ("__import__(input())", "game/new.py:1: imports input.., a name that the build cannot know"),
    ],
)
def test_what_cannot_run_is_refused_with_its_file_and_line(project, source, cause):
    (project / "game/new.py").write_text(source)
    with pytest.raises(ToolError, match=cause):
        build(project)


def test_a_folder_that_is_not_an_earlier_build_is_left_alone(project):
    archive.write_files(project, {"out/web/index.html": b"someone's own page"})
    with pytest.raises(ToolError, match="left alone"):
        build(project)
    assert contents(project / "out") == {"web/index.html": b"someone's own page"}
