import pytest

from game.site import STOCK, Picture, Site, scene_name, scene_number
from tools.project import ROOT

OWN = Site("Ours", tuple(Picture(name, name, "Trip") for name in ("a", "b", "c")), own=True)


def test_the_stock_site_has_eight_albums_of_twelve_and_credits_every_picture():
    albums = [picture.album for picture in STOCK.pictures]
    assert [albums.count(album) for album in dict.fromkeys(albums)] == [12] * 8
    assert len(set(STOCK.names)) == 96
    credits = (ROOT / "assets/CREDITS.md").read_text(encoding="utf-8")
    assert [name for name in STOCK.names if f"| {name}.jpg |" not in credits] == []


def test_an_owners_pictures_stand_in_for_the_stock_ones_in_turn():
    assert [OWN.picture(name).name for name in STOCK.names[:4]] == ["a", "b", "c", "a"]
    assert OWN.picture("c").name == "c"
    assert OWN.picture("unheard of") == OWN.picture("red-panda")
    assert STOCK.picture("unheard of").name == "red-panda"


def test_the_picture_after_the_last_is_the_first():
    assert [OWN.after(name).name for name in "abc"] == ["b", "c", "a"]


def test_a_scenes_name_gives_its_number_and_so_does_a_released_colour_fields():
    assert [scene_number(name) for name in (scene_name(1), "scene-999999999", "*field-79")] == [1, 999_999_999, 79]


@pytest.mark.parametrize("name", ["scene-0", "scene-", "scene--1", "scene-1.5", "scene-٣", "7", "scene-" + "9" * 5000])
def test_other_names_mean_no_scene(name):
    assert scene_number(name) is None


def test_free_play_meets_every_stock_photo_once_with_scenes_among_and_after_them():
    names = [STOCK.names[0]]
    while len(names) < 200:
        names.append(STOCK.after(names[-1]).name)
    assert [name for name in names if not scene_number(name)] == STOCK.names
    assert list(filter(None, map(scene_number, names))) == list(range(1, 105)) and names[6] == "scene-1"
