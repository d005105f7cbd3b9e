"""site.toml, as people type and save it."""

import pytest

from game.host.native import own_site, site_settings
from game.host.native.site_settings import SiteError

CLEAN = """title = "Zoë’s “best”, 夏"  # It's ours
pictures = "my/pictures"
games = ["slide", "swap"]
whole = true

[captions]
"a.jpg" = "It's dusk"
"""
CURLY = """Title\u00a0=\u00a0“Zoë’s “best”, 夏”  # It’s ours
pictures = “my\\pictures”
games = [“slide”, ‘swap’]
\u200bwhole = True
\u00a0
[captions]
„a.jpg“ = “It's dusk"
"""


def read(folder, data):
    (folder / "site.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return site_settings.read(folder)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r").rstrip(),
        CLEAN.replace(" = ", "\u00a0=\u3000"),
        CLEAN.replace("my/", "my\\"),
        CLEAN.replace("my/", "my\\\\"),
        CURLY,
    ],
    ids=range(8),
)
def test_notepad_and_word_processors_change_nothing(tmp_path, saved):
    expected = read(tmp_path, CLEAN)
    assert (expected.title, expected.games) == ("Zoë’s “best”, 夏", ("slide", "swap"))
    assert read(tmp_path, saved) == expected


def test_a_folder_may_start_at_home_and_a_backslash_is_never_an_escape(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert read(tmp_path, 'pictures = "~/Pictures"').pictures == tmp_path / "home/Pictures"
    assert read(tmp_path, r'pictures = "all\new\trips"').pictures == tmp_path / "all/new/trips"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = Ours", r"(?s)Invalid value \(at line 1.*title = Ours.*text in quotes"),
        ('title = "Café"'.encode("cp1252"), "line 1 is in an older encoding. Save this file as UTF-8"),
        (r"{\rtf1\ansi title}", "a word processor's document. Save it as plain text"),
        ('colour = "red"', "colour is not a setting. They are title, "),
        ('title = "A"\nTitle = "B"', "title is set twice"),
        ('accent = "red"', 'accent must be a colour such as "#0f766e", not "red"'),
        ('games = ["chess"]', "games must list one or more of jigsaw, slide, snake, swap"),
        ('games = "swap"', r'games must be a list, as in: games = \["slide"'),
        ("games = [[1], {}]", "games must list"),
        ('whole = "yes"', "whole must be true or false"),
        ('title = " "', "The title must have 1 to 60 characters"),
        ('pictures = "nowhere"', "nowhere is not a folder of pictures"),
        (r'pictures = "C:\Users\Sam"', "C:/Users/Sam is not a folder of pictures on this computer.*build.sh add"),
        ('pictures = "~nobody-at-all/x"', "is not a folder of pictures"),
        (f'pictures = "{"x" * 5000}"', "is not a folder of pictures"),
        ('pictures = ""', "pictures must name a folder"),
        ("pictures = '''a\nb'''", "pictures must name a folder"),
        ("title = " + "[" * 5000, "recursion|nested"),
        ("title = " + "9" * 5000, "digits"),
        ('[captions]\nmap.jpg = "Map"', 'write the caption for map as "NAME.jpg" = "Caption"'),
        ('[captions]\ntitle = "Ours"', r"move title above the line \[captions\]"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_mistake_is_named(project, text, cause):
    (project / "site.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(SiteError, match=cause):
        own_site.read(project)


def test_the_ending_that_notepad_adds_is_noticed(project):
    (project / "site.toml").touch()
    (project / "site.toml.txt").write_text('title = "Ours"')
    with pytest.raises(SiteError, match=r"site\.toml\.txt is not read. Save it as plain text, under the name"):
        own_site.read(project)
