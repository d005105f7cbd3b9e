"""Judges where a meal leaves the snake. Sets of cells are the bits of a number, so a whole wave moves at once."""

from collections.abc import Generator

from game.solver.autopilot.streets import Streets
from game.solver.autopilot.trail import Trail

_WAVES_A_SLICE = 48
_ONE = ord("1")


def steps_to_come(trail: Trail) -> Generator[None, None, float]:
    """Returns what the snake's shape will cost in later steps, up to a constant. Lower is better."""
    streets, body = trail.streets, trail.cells[-trail.length :]
    if trail.length >= streets.length:
        return 0.0
    filled, half = trail.length / streets.cells, trail.length // 2
    free_soon = streets.every_cell & ~_as_bits(streets, body[half:])
    free = free_soon & ~_as_bits(streets, body[:half])
    yield
    distance = yield from _mean_distance(streets, body, free)
    # Free cells that touch each other make open ground, not corridors. The front half of the body stays longest.
    openness = 0.5 * _touching_pairs(streets, free) + 1.2 * filled * _touching_pairs(streets, free_soon)
    return (1.3 + 0.5 * filled) * distance - openness


def _as_bits(streets: Streets, cells: list[int]) -> int:
    digits = bytearray(b"0" * streets.cells)
    for cell in cells:
        digits[cell] = _ONE
    return int(digits[::-1], 2)


def _touching_pairs(streets: Streets, cells: int) -> int:
    return (cells & cells >> 1 & streets.before_last_column).bit_count() + (
        cells & cells >> streets.columns
    ).bit_count()


def _mean_distance(streets: Streets, body: list[int], free: int) -> Generator[None, None, float]:
    """Returns the mean of the fewest steps to each free cell, which is where the next food may be."""
    columns = streets.columns
    right, left, down, up = (streets.exits[stride] for stride in (1, -1, columns, -columns))
    wave, enterable, unreached = 1 << body[-1], free, free
    steps = total = 0
    while unreached:
        total += unreached.bit_count()
        if steps < len(body):
            enterable |= 1 << body[steps]
        wave = enterable & (
            (wave & right) << 1 | (wave & left) >> 1 | (wave & down) << columns | (wave & up) >> columns
        )
        enterable ^= wave
        unreached &= enterable
        steps += 1
        if steps % _WAVES_A_SLICE == 0:
            yield
    return total / free.bit_count()
