import base64
import json
import random
import subprocess
import sys
import textwrap
import zlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest

from game.player import photo_files
from game.player.addresses import breakable
from game.player.gift import MOST_LINK_LETTERS, Wrapping, read_gift, room_for_picture
from game.player.photo import holds_gift
from game.refusal import Refusal
from tests.gift_samples import GREETING, JPEG, ONE_SWAP, WEBP, as_file, gift, jpeg_claiming, webp_claiming
from tests.photo_samples import quarters, saved

SITE = "https://example.test/play/"
LINK = f"{SITE}#{gift()}"


@pytest.mark.parametrize("picture", [JPEG, WEBP], ids=["JPEG", "WebP"])
def test_a_gift_made_by_the_documented_format_or_by_the_game_opens(picture):
    wrapping = Wrapping(picture)
    for text in gift(picture), as_file(gift(picture)), wrapping.start(ONE_SWAP, GREETING, True) + wrapping.end:
        assert read_gift(text)[:4] == (ONE_SWAP, GREETING, True, picture)


MANGLED = {
    "sentence": f"Look: {LINK}. Did you get it?",
    "brackets": f"[a gift]({LINK})",
    "angles": f"<{LINK}>",
    "tracking": f"{LINK}&amp;utm_source=chat",
    "hash": LINK.replace("#", "%23"),
    "all coded": f"{SITE}{quote('#' + gift(), safe='')}",
    "quoted mail": "\r\n> ".join(textwrap.wrap(LINK, 72, break_on_hyphens=False)),
    "soft breaks": LINK[:60] + "%E2%80%8B".join(textwrap.wrap(LINK[60:], 50)),
    "Windows file": "\ufeff" + as_file(gift()).replace("\n", "\r\n"),
}


@pytest.mark.parametrize("text", MANGLED.values(), ids=MANGLED)
def test_a_gift_survives_what_messages_do_to_it(text):
    assert holds_gift(text)
    assert read_gift(text) == read_gift(LINK)


def test_a_games_link_with_an_unknown_key_is_no_gift():
    assert not holds_gift(f"{SITE}?gift=1#game=slide&gift=1")


def test_a_link_cut_anywhere_says_so_and_to_ask_for_the_file():
    for length in range(len(f"{SITE}#gift="), len(LINK)):
        for ending in "", "…":
            with pytest.raises(Refusal, match=r"cut short.*as a file"):
                read_gift(LINK[:length] + ending)


def test_a_change_to_any_letter_is_refused():
    for at in range(len(f"{SITE}#gift="), len(LINK)):
        with pytest.raises(Refusal):
            read_gift(LINK[:at] + ("b" if LINK[at] == "a" else "a") + LINK[at + 1 :])


BAD = {
    "2 megapixels": gift(jpeg_claiming(16000, 16000)),
    "than 2 megapixels": gift(webp_claiming(16000, 16000)),
    "4096 pixels long": gift(jpeg_claiming(5000, 10)),
    "larger than 900 kB": gift(JPEG + bytes(900_000)),
    "900 kB": gift() + "a" * 5_000_000,
    "JPEG file is cut off or damaged": gift(saved(quarters(), "PNG")),
    "JPEG file is": gift(JPEG + b"\xff\xda" * 1000),
    "WebP file is cut off or damaged": gift(saved(quarters(), "WebP", lossless=True)),
    "longer than 200 characters": gift(greeting="🎂" * 201),
    "damaged": gift(surprise="yes"),
    "is damaged": "gift=nonsense",
    "newer version": gift().replace("gift=1", "gift=2"),
    "file is cut off": as_file(gift())[:-40],
    "not a gift": "Dear all",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_gift_is_refused_with_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_gift(BAD[cause])


def test_a_picture_with_any_bytes_changed_is_read_or_refused():
    chance, accepted = random.Random(1), 0
    for _ in range(3000):
        data = bytearray(chance.choice([JPEG, WEBP]))
        data[chance.randrange(200)] = chance.choice([0, 0xFF, chance.randrange(256)])
        with suppress(Refusal):
            picture = read_gift(gift(bytes(data[: chance.choice([None, chance.randrange(700)])]))).picture
            assert max(photo_files.size_of(picture)) <= photo_files.MOST_SIDE
            accepted += 1
    assert 0 < accepted < 3000


def test_control_characters_and_surplus_lines_do_not_reach_the_screen():
    assert read_gift(gift(greeting="a\0b\x1b\ud800c" + "\nx" * 7)).greeting == "a b  c\nx\nx\nx\nx\nx x x"


def test_the_longest_link_fits():
    board = "game=swap&size=10x10&rule=neighbours&difficulty=medium&tiles=" + ",".join(map(str, range(100, 0, -1)))
    wrapping = Wrapping(bytes(room_for_picture(SITE)))
    length = len(f"{SITE}#{breakable(wrapping.start(board, '🎂' * 200, False) + wrapping.end)}")
    assert MOST_LINK_LETTERS - 500 < length <= MOST_LINK_LETTERS


_UNDER_A_CAP = """
import pathlib, resource, sys
from tests.desk import Desk
desk = Desk(pathlib.Path(sys.argv[1]))
desk.drop(sys.argv[2])  # Starts the thread that reads files.
in_use = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 100 * 2**20,) * 2)
for path in sys.argv[2:]:
    desk.drop(path)
    print(desk["scene"], desk["message"])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_picture_of_768_megabytes_is_refused_with_100_to_spare(tmp_path):
    bomb = jpeg_claiming(16000, 16000)
    text, name = base64.b64encode(bomb).decode(), photo_files.file_name(bomb)
    released = {"jpeg": text, "crc32": zlib.crc32(bomb), "turns": 0, "crop": [0, 0, 10000, 10000]}
    entry = released | {"file": name, "when_ms": 0, "link": "", "greeting": "", "is_surprise": False}
    saves = [
        {"version": 1, "parts": {"photo": released}},
        {"version": 2, "parts": {"my-photos": {"/a": entry}}, "files": {name: text}},
    ]
    files = ["{", as_file(gift(bomb)), as_file(gift(webp_claiming(16000, 16000)))]
    files += [json.dumps({"format": "tiles-and-tails", **save}) for save in saves]
    paths = [tmp_path / str(number) for number in range(len(files))]
    for path, content in zip(paths, files, strict=True):
        path.write_text(content)
    command = [sys.executable, "-c", _UNDER_A_CAP, tmp_path / "save", *paths]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], timeout=120)
    answers = result.stdout.splitlines()[-4:]
    assert [line.startswith("menu") and line.endswith("than 2 megapixels.") for line in answers] == [True] * 4, result
