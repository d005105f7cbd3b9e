"""Each twist is a small piece of the rules, which the game calls at fixed points of a step."""

from game.snake.twists.classic import Bonus, Bricks, Peaceful, Poison, Portals
from game.snake.twists.crates import Crates
from game.snake.twists.dark import Dark
from game.snake.twists.flying import Flying
from game.snake.twists.keys import Keys
from game.snake.twists.reverse import Reverse
from game.snake.twists.statues import Statues
from game.snake.twists.twist import Twist

BY_NAME: dict[str, Twist] = {
    "portals": Portals(),
    "bricks": Bricks(),
    "poison": Poison(),
    "bonus": Bonus(),
    "peaceful": Peaceful(),
    "keys": Keys(),
    "flying": Flying(),
    "reverse": Reverse(),
    "dark": Dark(),
    "crates": Crates(),
    "statues": Statues(),
}
