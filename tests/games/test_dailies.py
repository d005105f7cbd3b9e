"""A year of daily games, played through the rules, and the pictures that they use."""

from datetime import date, timedelta
from statistics import mean
from zlib import crc32

import pytest

from game import catalogue
from game.games.jigsaw.rules import Drop
from game.games.slide.method import taught_moves
from game.games.snake.daily import model_run
from game.games.swap.method import careful_moves
from game.player.addresses import daily_link
from game.player.daily_pictures import daily_picture
from game.player.spec import Status
from game.site import STOCK, Picture, Site, scene_number
from game.snake.layout_checks import check
from game.snake.twists import ALL_TWISTS

SPECS = catalogue.specs(STOCK)
YEAR = [date(2026, 12, 28) + timedelta(day) for day in range(366)]


def won(game, day):
    """Plays a date's game as a careful person would, and gives the play and its par."""
    spec = SPECS[game]
    play = spec.start(daily_link(spec, day.isoformat()).setup, None)
    if game == "snake":
        check(play.setup.layout)
        ways = model_run(play.setup.layout)
        play.run.pilots[0] = lambda simulation, _: ways[simulation.steps]
        while play.run.step_now():
            pass
    else:
        moves = taught_moves(play.board) if game == "slide" else careful_moves(play.board, play.history.rule)
        assert all(play.move(start, end, 0) for start, end in moves)
    return play, spec.daily_par(play.setup)


@pytest.mark.parametrize("game", ["swap", "slide", "snake"])
def test_a_year_is_won_with_three_stars_and_each_week_rises_from_monday_to_sunday(game):
    pars, setups = [[] for _ in range(7)], []
    for day in YEAR:
        play, par = won(game, day)
        assert (play.status, par.stars(play.effort)) == (Status.WON, 3), day
        assert SPECS[game].replayed(play.setup, play.moves_text()).effort == play.effort
        pars[day.weekday()].append(par.three_stars)
        setups.append(play.setup)
    means = list(map(mean, pars))
    assert means == sorted(means) and means[-1] > 3 * means[0]
    if game == "swap":
        assert sum(setup.options.rule == "join" for setup in setups) > 300
    if game == "snake":
        twists = {twist for setup in setups for twist in setup.layout.twists}
        assert twists >= set(ALL_TWISTS[1:11]) and any("@" in setup.layout.text for setup in setups)


def test_a_year_of_jigsaws_rises_through_each_week_and_five_seconds_a_piece_earns_three_stars():
    spec, counts = SPECS["jigsaw"], []
    for day in YEAR:
        play = spec.start(daily_link(spec, day.isoformat()).setup, None)
        play.take_shape(75 if scene_number(play.setup.picture) else 150)
        for piece in play.position.order:
            play.move(Drop(piece))
        assert (play.status, spec.daily_par(play.setup).stars(5 * play.cut.count)) == (Status.WON, 3)
        assert spec.replayed(daily_link(spec, day.isoformat()).setup, play.moves_text()).position == play.position
        counts.append(play.setup.pieces)
    assert counts[:7] == sorted(counts[:7]) == counts[7:14] and counts[6] > 2 * counts[0]
    assert daily_link(spec, "2026-12-25").setup == (48, "scene-5179827", 1416926569, 0)  # No date's may change.


def test_a_person_who_waits_at_every_wall_still_makes_a_peaceful_days_par():
    spec, waits = SPECS["snake"], 0
    setups = [daily_link(spec, day.isoformat()).setup for day in YEAR]
    for setup in (setup for setup in setups if "peaceful" in setup.layout.twists):
        play, ways = spec.start(setup, None), list(model_run(setup.layout))
        for way in ways:
            for _ in range(20 if play.game.blocked([play.run.facing(0)])[0] else 0):
                play.run.pass_time(setup.layout.step_ms)
                waits += not play.run.step_if_due()
            play.run.turn(0, way)
            play.run.pass_time(setup.layout.step_ms)
            play.run.step_if_due()
        assert play.status is Status.WON and play.effort <= len(ways) <= spec.daily_par(setup).three_stars
    assert waits > 100


def test_no_dates_game_ever_changes():
    setups = [daily_link(SPECS[game], day.isoformat()).setup for game in ("swap", "slide", "snake") for day in YEAR]
    texts = [setup.layout.text if hasattr(setup, "layout") else str(setup.board.tiles) for setup in setups]
    assert crc32("".join(texts).encode()) == 720726063


def test_no_picture_comes_twice_in_90_days_and_each_day_has_a_photo():
    last_seen = {}
    for day in YEAR:
        pictures = [daily_picture(spec, day) for spec in SPECS.values() if spec.has_daily_picture]
        assert sum(scene_number(name) is None for name in pictures) == 1
        for name in pictures:
            assert (day - last_seen.get(name, date.min)).days > 90
            last_seen[name] = day


@pytest.mark.parametrize("games", [None, ("swap",), ("slide", "swap", "snake")])
@pytest.mark.parametrize("count", [1, 6, 25])
def test_an_owners_pictures_all_have_their_turn_before_any_comes_again(games, count):
    site = Site("Ours", tuple(Picture(f"p{number}", "", "") for number in range(count)), games=games, own=True)
    specs = [
        spec for spec in catalogue.specs(site).values() if spec.has_daily_picture and spec.id in (games or [spec.id])
    ]
    turns = [daily_picture(spec, day) for day in YEAR[:60] for spec in specs]
    assert all(len(set(turns[start : start + count])) == count for start in range(len(turns) - count))
