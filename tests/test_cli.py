import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import tests.desk  # noqa: F401  Chooses SDL's screenless drivers.
from game import app, cli
from tests.gift_samples import JPEG, as_file, gift

FIELD = (
    "1eNorKs2zUjD0MzdJtjQ2TzLmSs9PzLFSSE0sUTDkKi5JLbBSMDIy4CpOTU2xUjA2MjM1NTY3MLfg4tIDAXcwCWHr0YCtRYHeYCR"
    "2MQ42BAAAJ40xoA"
)


def run(*words, **environment):
    command = [sys.executable, "-m", "game", *words]
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        cwd=Path(__file__).parent.parent,
        env=os.environ | environment,
        timeout=60,
    )


def test_json_is_all_that_reaches_standard_output():
    assert json.loads(run("solve", "1 2/0 3", "--json").stdout)["moves"] == [3]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "1 2 3/4 5 6/8 7 0"], "unsolvable"),
        (["solve"], "required"),
        (["slove"], "neither a link nor a command"),
        (["#game=snake&size=99x99"], "from 6x6 to 60x60"),
        (["--picture", "no-such-file.jpg"], "does not exist"),
        (["#" + gift()[:99]], "cut short"),
        (["#game=swap&level=0"], "whole number"),
        (["README.md"], "not a picture"),
        (["--colour"], "unrecognized"),
    ],
)
def test_bad_input_gives_one_line_and_exit_2(words, cause):
    result = run(*words)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_with_no_display_it_says_so():
    result = run(SDL_VIDEODRIVER="no-such-driver")
    assert (result.returncode, "No window could be opened" in result.stderr) == (2, True)


def test_a_picture_and_a_link_open_the_crop_screen_over_that_game(tmp_path, monkeypatch):
    Image.new("RGB", (30, 20), "red").save(tmp_path / "red.png")
    monkeypatch.setenv("TILES_AND_TAILS_DATA", str(tmp_path))
    opened = []

    async def one_frame(program):
        program.frame()
        opened.extend(scene.name for scene in program.navigator.screens)

    monkeypatch.setattr(app, "loop", one_frame)
    assert cli.main(["--picture", str(tmp_path / "red.png"), "https://example.test/#game=swap&size=4x4"]) == 0
    assert opened == ["menu", "swap", "crop"]


@pytest.mark.parametrize(
    ("word", "content", "wanted"),
    [
        ("#game=swap&level=3", None, {"scene": "swap", "level": 3}),
        ("#game=snake&level=2", None, {"scene": "snake", "level": 2}),
        ("#game=snake&field=" + FIELD, None, {"scene": "snake"}),
        ("https://example.test/#" + gift(), None, {"scene": "swap", "title": "A gift for you"}),
        ("a=b #1.txt", as_file(gift()).encode(), {"scene": "swap", "title": "A gift for you"}),
        ("photo.jpg", JPEG, {"scene": "crop"}),
    ],
    ids=["level", "stage", "field", "gift", "gift's file", "photo"],
)
def test_a_link_or_a_file_opens_its_screen(tmp_path, monkeypatch, word, content, wanted):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILES_AND_TAILS_DATA", str(tmp_path))
    if content:
        Path(word).write_bytes(content)
    state = {}

    async def one_frame(program):
        program.frame()
        state.update(program.host.state)

    monkeypatch.setattr(app, "loop", one_frame)
    assert cli.main([word]) == 0
    assert {key: state[key] for key in wanted} == wanted
