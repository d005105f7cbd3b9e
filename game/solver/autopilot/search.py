"""The cheapest way along the streets to the food, counting on the tail to move out of the way."""

from collections.abc import Generator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.solver.autopilot.trail import Trail

_CELLS_A_SLICE = 64


class Prices(NamedTuple):
    """These say what a choice at a junction costs, in steps, beyond the step itself."""

    along: float
    across: float
    split: float  # This is the price of cutting free cells off until after the meal.
    split_step: float  # This is the price of each step that they then stay cut off.


def cheapest_way(
    trail: Trail, food: int, prices: Prices, tolls: dict[int, float], gap: int = 0
) -> Generator[None, None, list[int]]:
    """Searches by A*, staying `gap` cells behind the tail. No cell is settled twice, so no way crosses itself.

    It always arrives: free cells lead to the tail, each cell of the body opens one step after the one
    behind it, and every free cell is joined to some cell of the body. A gap needs a free first cell.
    """
    streets, entered, touched = trail.streets, trail.entered, trail.touched
    along, across, columns = streets.along, streets.across, streets.columns
    left_face, right_face = streets.left_face, streets.right_face
    along_price, across_price, split_price, split_step_price = prices
    food_y, food_x = divmod(food, columns)
    costs, before = [inf] * streets.cells, [0] * streets.cells
    queue: list[tuple[float, int, float, int]] = []
    # `gone` is the newest time of entry that the tail will have cleared when the head leaves `cell`.
    first_gone = trail.now + 1 - trail.length - gap
    cell, cost, gone = trail.cells[-1], 0.0, first_gone
    while True:
        for _ in range(_CELLS_A_SLICE):
            ahead, aside = along[cell], across[cell]
            choice = entered[ahead] <= gone and entered[aside] <= gone
            for to in ahead, aside:
                if entered[to] > gone or costs[to] <= cost:
                    continue
                rest = abs(to % columns - food_x) + abs(to // columns - food_y)
                total = cost + 1 + tolls.get(to, 0)
                if choice:
                    total += along_price if to == ahead else across_price
                    split_steps = touched[right_face[to] if to == ahead else left_face[to]] - gone - rest
                    if split_steps > 0:
                        total += split_price + split_step_price * split_steps
                if total < costs[to]:
                    costs[to], before[to] = total, cell
                    heappush(queue, (total + rest, to, total, gone + 1))
            _, cell, cost, gone = heappop(queue)
            while cost != costs[cell]:
                _, cell, cost, gone = heappop(queue)
            if cell == food:
                way = [food]
                for _ in range(gone - first_gone - 1):
                    way.append(before[way[-1]])
                return way[::-1]
            costs[cell] = -inf
        yield
