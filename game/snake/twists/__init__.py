"""Each twist is a small piece of the rules, which the game calls at fixed points of a step."""

from collections.abc import Collection

from game.snake.options import read_choice
from game.snake.twists.classic import Bonus, Bricks, Peaceful, Poison, Portals
from game.snake.twists.crates import Crates
from game.snake.twists.dark import Dark
from game.snake.twists.flying import Flying
from game.snake.twists.keys import Keys
from game.snake.twists.reverse import Reverse
from game.snake.twists.statues import Statues
from game.snake.twists.twist import Twist

# A name stands in links and saves. A new twist goes last, because replays depend on the order.
RULES: dict[str, type[Twist]] = {
    "portals": Portals,
    "bricks": Bricks,
    "poison": Poison,
    "bonus": Bonus,
    "peaceful": Peaceful,
    "keys": Keys,
    "flying": Flying,
    "reverse": Reverse,
    "dark": Dark,
    "crates": Crates,
    "statues": Statues,
}
ALL_TWISTS = tuple(RULES)


def in_order(twists: Collection[str]) -> tuple[str, ...]:
    return tuple(twist for twist in ALL_TWISTS if twist in twists)


def read_twists(text: str) -> tuple[str, ...]:
    """Reads names that commas part."""
    return in_order([read_choice(word.strip(), "twists", ALL_TWISTS) for word in text.split(",") if word])


def changes_score(twists: Collection[str]) -> bool:
    return any(RULES[name].changes_score for name in twists)
