"""What a jigsaw's link says, and how many pieces that comes to."""

from math import log, sqrt
from typing import NamedTuple

from game.site import DEFAULT_PICTURE

FEWEST_PIECES, MOST_PIECES = 12, 500
COUNTS = (12, 24, 48, 100, 150, 200, 300, 500)  # The gallery offers these.
NARROWEST_SHAPE, WIDEST_SHAPE = 10, 1000
_SHARP_PIECE_PX = 60  # A piece with a shorter side in the picture's own pixels would look blurred.
_COST_OF_A_WRONG_COUNT = 3  # A count that is 1% off is as bad as pieces that are 3% from square.


class JigsawSetup(NamedTuple):
    pieces: int = FEWEST_PIECES  # The true count is the nearest that gives nearly square pieces.
    picture: str = DEFAULT_PICTURE
    seed: int | None = None
    shape: int = 0  # This is the picture's width in percent of its height, or 0 until the picture has been seen.

    @property
    def grid(self) -> tuple[int, int]:
        """Gives the columns and the rows. Saves and links rely on this, so it never changes."""
        aspect = (self.shape or 100) / 100
        rows = sqrt(self.pieces / aspect)

        def cost(grid: tuple[int, int]) -> float:
            off_count, off_square = log(grid[0] * grid[1] / self.pieces), log(aspect * grid[1] / grid[0])
            return round(_COST_OF_A_WRONG_COUNT * abs(off_count) + abs(off_square), 9)

        downs = range(max(1, int(rows) - 1), int(rows) + 3)
        grids = [(max(1, self.pieces // down + more), down) for down in downs for more in (0, 1)]
        return min((grid for grid in grids if FEWEST_PIECES <= grid[0] * grid[1] <= MOST_PIECES), key=cost)

    @property
    def link_keys(self) -> dict[str, object]:
        picture, seed = "" if self.picture == DEFAULT_PICTURE else self.picture, "" if self.seed is None else self.seed
        return {"pieces": self.pieces, "picture": picture, "seed": seed, "shape": self.shape or ""}

    @property
    def true_pieces(self) -> int:
        columns, rows = self.grid
        return columns * rows


def shape_of(aspect: float) -> int:
    return max(NARROWEST_SHAPE, min(WIDEST_SHAPE, round(100 * aspect)))


def counts_for(width_px: int, height_px: int) -> list[int]:
    """Gives the counts that a picture has the pixels for, and always the smallest."""
    return [count for count in COUNTS if count <= max(FEWEST_PIECES, width_px * height_px / _SHARP_PIECE_PX**2)]
