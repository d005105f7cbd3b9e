"""After each meal, head and tail change places."""

from game.snake.field import OPPOSITE, STEPS
from game.snake.position import Event, Position, Snake
from game.snake.twists.twist import Twist


class Reverse(Twist):
    def bitten(self, game: Position, snake: Snake) -> None:
        tail = snake.body[-1]
        onward = OPPOSITE[snake.left[tail]]
        ways = [way for way in (onward, *STEPS) if game.is_open(game.field.next(tail, way))]
        if not ways:
            return  # A tail that is shut in would be a certain crash.
        snake.left[snake.head] = snake.entered[snake.head]
        snake.entered, snake.left = (
            {cell: OPPOSITE[snake.left[cell]] for cell in snake.body},
            {cell: OPPOSITE[snake.entered[cell]] for cell in snake.body},
        )
        snake.body.reverse()
        snake.heading = ways[0]
        game.events.append((Event.REVERSED, tail))
