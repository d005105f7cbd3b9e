"""A jigsaw whose picture is small, late or not to be had."""

import pytest
from PIL import Image

from tests.desk import TurnedClockHost
from tests.games.jigsaw.playing import finish

FAILED = "The picture could not be fetched."
FILES = ["thumbs/koala.jpg", "pictures/koala.jpg"]


@pytest.fixture
def absent(monkeypatch):
    """The host has none of the files in this set, as a page has none before they are downloaded."""
    files, picture = set(FILES), TurnedClockHost.picture

    def if_here(host, name, small):
        return None if f"{'thumbs' if small else 'pictures'}/{name}.jpg" in files else picture(host, name, small)

    monkeypatch.setattr(TurnedClockHost, "picture", if_here)
    return files


def counts(desk):
    return [int(name.removeprefix("pieces-")) for name in desk["order"] if name.startswith("pieces-")]


def arrive(desk, absent, *files):
    for file in files:
        absent.remove(file)
        desk.notice("asset", file)


@pytest.mark.parametrize(("size", "offered"), [((40, 30), [12]), ((480, 360), [12, 24, 48])])
def test_a_small_photo_is_offered_only_the_counts_that_it_has_pixels_for(play, tmp_path, size, offered):
    Image.new("RGB", size, "red").save(tmp_path / "small.png")
    desk = play(calm=True)
    desk.press("photos")
    desk.drop(tmp_path / "small.png")
    desk.press("use", "jigsaw")
    desk.until(lambda: any("not sharp enough" in line for line in desk["text"]))
    assert (desk["title"], counts(desk)) == ("How many pieces?", offered)
    desk.press("pieces-12")
    finish(desk)


@pytest.mark.parametrize(
    "link", ["game=jigsaw&pieces=12&picture=koala", "game=jigsaw&pieces=12&picture=koala&shape=75"]
)
@pytest.mark.parametrize("coming", [FILES, FILES[:1]])
def test_a_jigsaw_says_that_its_picture_has_failed_and_plays_when_it_comes(play, absent, link, coming):
    desk = play(link, calm=True)
    assert (desk["status"], desk["caption"]) == ("ready", "Loading…")
    for file in FILES:
        desk.notice("missing", file)
    desk.drag((100, 700), (200, 300))
    desk.key("space")
    assert (desk["status"], desk["caption"], desk["placed"]) == ("ready", FAILED, 0)
    arrive(desk, absent, *coming)
    assert desk["caption"] != FAILED
    finish(desk)


def test_the_counts_say_that_the_picture_has_failed_and_show_when_it_comes(play, absent):
    desk = play(calm=True)
    desk.open(place=["jigsaw pieces koala"])
    assert "Loading…" in desk["text"]
    for file in FILES:
        desk.notice("missing", file)
    assert FAILED in desk["text"] and not counts(desk)
    arrive(desk, absent, *FILES)
    assert FAILED not in desk["text"] and counts(desk)[:4] == [12, 24, 48, 100]
