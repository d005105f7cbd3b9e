from itertools import product
from statistics import mean

import pytest

from game.commands.autopilot import fly
from game.snake.options import Options
from game.snake.run import Run
from game.snake.simulation import Simulation
from game.solver.autopilot.pilot import Pilot
from game.solver.autopilot.streets import Streets
from game.solver.autopilot.trail import Trail


def laid(size):
    streets = Streets(size)
    for _ in streets.lay():
        pass
    return streets


def step(game, pilot):
    while pilot.think():
        pass
    game.step([pilot.direction(game, 0)])


@pytest.mark.parametrize("size", [*product((6, 7, 8, 9), repeat=2), (60, 60), (59, 59), (6, 59)])
def test_as_many_streets_leave_each_junction_as_enter_it(size):
    streets = laid(size)
    cells = set(range(streets.cells)) - {streets.twin}
    junctions = {}
    for cell in cells:
        exits = frozenset({streets.along[cell], streets.across[cell]} - {streets.nowhere})
        junctions.setdefault(exits, []).append(cell)
    assert all(len(exits) == len(entries) for exits, entries in junctions.items())
    assert sorted(cell for exits in junctions for cell in exits) == sorted(cells)


@pytest.mark.parametrize("size", [(8, 8), (9, 8), (9, 9)])
def test_a_split_is_foreseen_exactly_when_free_cells_are_cut_off(size):
    streets = laid(size)
    trail = Trail(streets, 10_000)  # So long that its tail never moves.
    trail.advance(0)

    def reached(start):
        seen, edge = {start}, [start]
        for cell in edge:
            fresh = {streets.along[cell], streets.across[cell]} - seen - {streets.nowhere, *trail.cells}
            seen |= fresh
            edge += fresh
        return len(seen)

    splits = 0
    while ways := trail.ways_on():
        whole = [way for way in ways if reached(way) == streets.length - len(trail.cells)]
        if len(ways) == 2:
            assert whole == [way for way in ways if not trail.split_steps(way)]
            splits += len(whole) == 1
        trail.advance(whole[trail.now // 3 % len(whole)])
    assert splits and len(trail.cells) == streets.length


@pytest.mark.parametrize("length", [2, 3])
@pytest.mark.parametrize(
    ("size", "games"),
    [((6, 6), 40), ((7, 7), 80), ((8, 7), 15), ((7, 8), 15), ((13, 9), 3), ((6, 31), 1), ((29, 7), 1), ((17, 15), 1)],
)
def test_it_fills_even_odd_and_mixed_fields(size, games, length):
    for seed in range(games):
        assert fly(Simulation(Options(size=size), seed, length))["won"], seed


@pytest.mark.parametrize("length", [2, 3])
@pytest.mark.parametrize("liking", ["twins", "behind the tail", "first cell"])
def test_it_wins_against_food_laid_to_spite_it(liking, length):
    game = Simulation(Options(size=(7, 7)), 1, length)
    pilot, body = Pilot(game), game.snakes[0].body
    while game.status == "playing":
        if game.meals or not game.steps:
            free = [cell for cell in range(49) if cell not in game.occupied]
            wanted = {"twins": (48, 40), "behind the tail": game.field.exits(body[-1]), "first cell": ()}[liking]
            game.food = [next((cell for cell in wanted if cell in free), free[0])]
        step(game, pilot)
    assert game.status == "won"


def test_it_meets_its_mark_on_10x10():
    assert mean(fly(Simulation(Options(size=(10, 10)), seed))["steps"] for seed in range(20)) < 950


def test_its_play_does_not_depend_on_how_the_slices_fall():
    options = Options(size=(9, 9), step_ms=40)
    run, taken = Run(options, 5), []
    pilot = Pilot(run.game)
    run.pilots = [pilot.direction]
    for frame in range(100_000):
        for _ in range(frame % 4):
            pilot.think()
        run.pass_time(frame % 50)
        while run.step_if_due():
            taken.append(run.game.snakes[0].heading)
        if run.game.status != "playing":
            break
    assert "".join(taken) == fly(Simulation(options, 5))["path"]
    assert (pilot.think(), pilot.path) == (False, [])


def test_it_never_looks_at_the_seed_or_the_generator():
    game = Simulation(Options(size=(7, 7)), 5)

    class Screen:
        def __getattr__(self, name):
            assert name in {"options", "snakes", "food", "steps", "status"}
            return getattr(game, name)

    pilot = Pilot(Screen())
    while game.status == "playing":
        step(game, pilot)
    assert game.status == "won"


def test_the_drawn_path_is_the_one_taken_and_ends_at_the_food():
    game = Simulation(Options(size=(7, 7)), 2)
    pilot = Pilot(game)
    while game.status == "playing":
        assert (pilot.path, pilot.direction(game, 0)) == ([], None)
        while pilot.think():
            pass
        path = pilot.path
        assert path[-1] == game.food[0]
        for done, cell in enumerate(path, 1):
            step(game, pilot)
            assert (game.snakes[0].head, pilot.path) == (cell, path[done:])


@pytest.mark.parametrize("size", [(60, 60), (59, 59)])
def test_the_largest_fields_are_set_up_and_planned_in_many_slices(size):
    game = Simulation(Options(size=size), 1)
    pilot = Pilot(game)
    assert sum(iter(pilot.think, False)) > size[1]
    while game.eaten < 30:
        step(game, pilot)
        assert game.status == "playing"
