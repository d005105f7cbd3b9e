import zlib
from itertools import islice
from pathlib import Path

import pytest

from game.chance import Chance
from game.host.files import ASSETS
from game.puzzle.deals import deal
from game.solver.search import solve
from game.solver.tables import ENTRIES, GROUPS, HEADER, TABLE_FILE, Tables, wants_tables
from tools.bench.full_search import solves
from tools.tables import make_table

DATA = Path(ASSETS, TABLE_FILE).read_bytes()
PLAIN = zlib.decompress(DATA[len(HEADER) :])


def unpacked(tables):
    work = tables.unpack()
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_the_file_is_within_its_budget():
    assert len(DATA) <= 1_000_000


def test_only_4x4_slide_wants_tables():
    assert wants_tables((4, 4), "slide")
    assert not any(wants_tables(*game) for game in [((4, 4), "neighbours"), ((8, 2), "slide"), ((5, 5), "slide")])


def test_the_tool_makes_the_committed_table():
    assert make_table(GROUPS[0]) == PLAIN[:ENTRIES]


def test_unpacking_survives_being_abandoned():
    tables = Tables(DATA)
    for _ in range(5):
        assert len(list(islice(tables.unpack(), 7))) == 7
    assert b"".join(unpacked(tables)) == PLAIN
    assert list(tables.unpack()) == []


DAMAGED = {
    "empty": b"",
    "an error page": b"<!doctype html><title>404</title>",
    "only the header": HEADER,
    "cut off": DATA[:50_000],
    "without its checksum": DATA[:-4],
    "one bit flipped": DATA[:90_000] + bytes([DATA[90_000] ^ 1]) + DATA[90_001:],
    "another layout": HEADER[:-2] + HEADER[:-3:-1] + DATA[len(HEADER) :],
    "too short": HEADER + zlib.compress(PLAIN[:-1], 1),
    "too long": HEADER + zlib.compress(PLAIN + b"\0", 1),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damaged_tables_are_ignored(damage):
    assert unpacked(Tables(DAMAGED[damage])) is None
    board = deal((4, 4), "slide", Chance(1).below, "medium")
    *_, last = filter(None, solve(board, "slide", Tables(DAMAGED[damage])))
    assert last.optimal and solves(board, "slide", last.moves)
