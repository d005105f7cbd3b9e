"""Chooses the route to one food. Its weights, and those in outlook.py, were fitted by playing many games."""

from collections.abc import Generator
from math import inf, sqrt

from game.solver.autopilot.outlook import steps_to_come
from game.solver.autopilot.search import Prices, cheapest_way
from game.solver.autopilot.trail import Trail

ROUTES = 4
ENOUGH_SLICES = 30  # No further route is begun after so many, which keeps a large field from stalling.
_TOLL = 1.8
_STEPS_A_SLICE = 64

Planning = Generator[None, None, Trail]


def plan(trail: Trail, food: int) -> Planning:
    """Returns the trail once the snake has eaten, by the best of a few routes. It yields between slices."""
    streets = trail.streets
    filled, side = trail.length / streets.cells, sqrt(streets.cells)
    # A long snake pays for staying in its block, so it goes round the blocks beside it and leaves no narrow gaps.
    prices = Prices(along=0.3 + 3.7 * filled, across=1.6 * (1 - filled), split=0.4 * side, split_step=0.35)
    if trail.holds(food):
        return (yield from _wait_for(trail.copy(), food, prices))
    # The more free cells there are, the less likely food is to fall among those that are cut off.
    patience = (1 - filled) * (3.5 * side + 0.1 * streets.cells)
    tolls: dict[int, float] = {}
    best, least, slices = trail, inf, 0
    for attempt in range(ROUTES):
        fed = trail.copy()
        for _ in _reach(fed, food, prices, tolls, patience + attempt % 2 * 1.2 * side):
            slices += 1
            yield
        fed.length += 1
        steps = fed.now - trail.now + (yield from steps_to_come(fed))
        if steps < least:
            best, least = fed, steps
        if slices >= ENOUGH_SLICES:
            break
        yield
    return best


def _reach(
    trail: Trail, food: int, prices: Prices, tolls: dict[int, float], patience: float
) -> Generator[None, None, None]:
    """Moves the trail to the food, first filling any pocket that would stay cut off for over `patience` steps.

    Then puts a toll on the way taken, so that the next route differs.
    """
    last_detour = trail.now + trail.streets.cells  # Without a last one, it might never eat.
    taken: list[int] = []
    while trail.cells[-1] != food:
        way = yield from cheapest_way(trail, food, prices, tolls)
        for done, cell in enumerate(way):
            if done % _STEPS_A_SLICE == 0:
                yield
            ways = trail.ways_on()
            if len(ways) == 2 and trail.now < last_detour:
                ways.remove(cell)
                split_steps = trail.split_steps(cell)
                excess = split_steps - (len(way) - done) - patience
                if excess > 0 and trail.split_steps(ways[0]) < split_steps:
                    yield from _fill_pocket(trail, ways[0], cell, food, trail.now + excess)
                    break
            trail.advance(cell)
            taken.append(cell)
    for cell in taken:
        tolls[cell] = tolls.get(cell, 0) + _TOLL


def _fill_pocket(trail: Trail, way_in: int, way_out: int, food: int, until: float) -> Generator[None, None, None]:
    """Covers a pocket by Fleury's walk, which never splits it and so visits all of it before the way out."""
    trail.advance(way_in)
    while trail.cells[-1] != food and trail.now < until and way_out not in (ways := trail.ways_on()):
        trail.advance(min(ways, key=trail.split_steps))
        if trail.now % _STEPS_A_SLICE == 0:
            yield
    yield


def _wait_for(trail: Trail, food: int, prices: Prices) -> Planning:
    """Reaches food that lies in the corner's twin while the body is in the corner, or the other way round.

    The tail stays put during a meal, so it must be clear by then: unless this meal ends the game, the
    head has to fall one cell behind the tail, which it does at the first free cell that it passes.
    """
    gap = int(trail.length < trail.streets.length)
    while gap and all(map(trail.holds, ways := trail.ways_on())):
        trail.advance(ways[0])
        if trail.now % _STEPS_A_SLICE == 0:
            yield
    for cell in (yield from cheapest_way(trail, food, prices, {}, gap)):
        trail.advance(cell)
        if trail.now % _STEPS_A_SLICE == 0:
            yield
    trail.length += 1
    return trail
