import contextlib
import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.snake.setups import SnakeSetup
from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.player.addresses import MAX_LINK_LENGTH, GameLink
from game.puzzle.board import Board
from game.refusal import Refusal
from game.snake.options import ORIGINAL, Options
from tests.links import SPECS, daily_game, read_link

RELEASED = {
    "#game=slide&size=3x3&tiles=8,6,7,2,5,4,3,0,1&picture=red-panda": PuzzleLink(
        PuzzleSetup("slide"), Board(3, 3, (8, 6, 7, 2, 5, 4, 3, 0, 1))
    ),
    "#game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5": PuzzleLink(
        PuzzleSetup("neighbours", (3, 2)), Board(3, 2, (2, 1, 3, 4, 6, 5))
    ),
    "game=swap&difficulty=easy&picture=my%20caf%C3%A9%26co": PuzzleLink(
        PuzzleSetup("free", (3, 3), "easy", "my café&co")
    ),
    "https://a.test/?b=c#game=slide&tiles=1%2C2%2C0%2C3&utm_source=x": PuzzleLink(
        PuzzleSetup("slide", (2, 2)), Board(2, 2, (1, 2, 0, 3))
    ),
    "#game=snake&mode=walls&size=40x20&step=300&seed=7": SnakeSetup(ORIGINAL, 7),
    "#game=snake&mode=wrap&twists=bonus,portals&food=3&quicken=1": SnakeSetup(
        Options(mode="wrap", twists=("portals", "bonus"), food=3, quicken=True)
    ),
    "#game=snake&players=rival": SnakeSetup(Options(players="rival")),
    "#game=slide&daily=2026-12-25": daily_game("slide", "2026-12-25").setup,
}


@pytest.mark.parametrize(("text", "setup"), RELEASED.items())
def test_released_links_keep_their_meaning(text, setup):
    link = read_link(text)
    assert link.setup == read_link(link.text).setup == setup


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("size=3x3", "names no game"),
        ("game=slide&size=11x3", "from 2x2 to 10x10"),
        ("game=slide&size=3x3&tiles=1,2,3", "needs 9 numbers"),
        ("game=slide&size=2x2&tiles=1,1,2,0", "Tile 1 is repeated"),
        ("game=slide&size=3x3&size=4x4", "twice"),
        ("game=swap&rule=slide", "free, neighbours"),
        ("game=snake&size=5x9", "from 6x6 to 60x60"),
        ("game=snake&food=2", "1, 3, 5"),
        ("game=snake&twists=portals,lasers", "not “lasers”"),
        ("game=snake&seed=4294967296", "seed"),
        ("game=snake&seed=1&replay=1AAAAAAAAAAAA", "damaged"),
        ("game=slide&daily=2026-02-29", "A date is written"),
        pytest.param("game=snake&replay=" + "A" * MAX_LINK_LENGTH, "too long", id="oversized"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_link(text)


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(
    st.sampled_from(list(RELEASED)),
    st.integers(0, 70),
    st.integers(0, 70),
    st.text(max_size=4),
    st.sampled_from([1, 1, 5000]),
)
def test_a_cut_altered_or_swollen_link_is_read_or_refused(text, start, length, patch, copies):
    link = None
    with contextlib.suppress(Refusal):
        link = read_link(text[:start] + patch * copies + text[start + length % 9 if length < 60 else 999 :])
    assert link is None or read_link(link.text).spec is link.spec


@pytest.mark.parametrize(
    "text",
    [
        "#game=slide&amp;size=3x3&amp;tiles=1,2,3,4,0,6,7,5,8",
        "#game=slide&amp;amp;size=3x3&#38;tiles=1,2,3,4,0,6,7,5,8",
        "https://a.test/#game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8.",
        "(https://a.test/#game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8).",
        "<https://a.test/#game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8>",
        "「game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8」。",
        "https://a.test/play/%23game=slide&size=3x3&tiles=1,2,3,4,0,6,7,5,8",
        "https://a.test/play/%23game%3Dslide%26size%3D3x3%26tiles%3D1%2C2%2C3%2C4%2C0%2C6%2C7%2C5%2C8",
    ],
)
def test_a_link_survives_what_messages_do_to_it(text):
    assert read_link(text).setup.board.tiles == (1, 2, 3, 4, 0, 6, 7, 5, 8)


@pytest.mark.parametrize("picture", ["St. Paul's (west).", "a#b&amp;c", "50%23", "a+b c", "日本"])
def test_any_picture_name_comes_back_from_its_link(picture):
    link = GameLink(SPECS["swap"], PuzzleLink(PuzzleSetup("free", picture=picture)))
    assert read_link(link.text) == link


def test_a_plus_sign_in_a_link_is_no_space():
    assert read_link("game=swap&picture=sun+sea").setup.options.picture == "sun+sea"


def test_each_date_has_its_own_games():
    dates = [str(datetime.date(2027, 1, 1) + datetime.timedelta(days)) for days in range(365)]
    assert len({daily_game(game, date)._replace(daily="") for game in SPECS for date in dates}) == 3 * 365
