from game.site import STOCK, Picture, Site
from tools.project import ROOT

OWN = Site("Ours", tuple(Picture(name, name, "Trip") for name in ("a", "b", "c")))


def test_the_stock_site_has_four_albums_of_twelve_and_credits_every_picture():
    albums = [picture.album for picture in STOCK.pictures]
    assert [albums.count(album) for album in dict.fromkeys(albums)] == [12] * 4
    assert len(set(STOCK.names)) == 48
    credits = (ROOT / "assets/CREDITS.md").read_text(encoding="utf-8")
    assert [name for name in STOCK.names if f"| {name}.jpg |" not in credits] == []


def test_an_owners_pictures_stand_in_for_the_stock_ones_in_turn():
    assert [OWN.picture(name).name for name in STOCK.names[:4]] == ["a", "b", "c", "a"]
    assert OWN.picture("c").name == "c"
    assert OWN.picture("unheard of") == OWN.picture("red-panda")
    assert STOCK.picture("unheard of").name == "red-panda"


def test_the_picture_after_the_last_is_the_first():
    assert [OWN.after(name).name for name in "abc"] == ["b", "c", "a"]
