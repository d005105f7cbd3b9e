"""The first release's form of a Snake link, which `game.player.links`, `.daily` and `.setups` still offer."""

from typing import NamedTuple

from game.games.snake.setups import SnakeSetup
from game.refusal import Refusal
from game.snake.options import Options
from game.snake.replay import Replay, read_replay


class SnakeLink(NamedTuple):
    options: Options
    seed: int | None = None
    replay: Replay | None = None
    daily: str = ""

    @property
    def game(self) -> str:
        return "snake"


def link_of(setup: SnakeSetup, daily: str = "") -> SnakeLink:
    if setup.layout:
        raise Refusal("The link holds a drawn field, which only the game can open.")
    replay = read_replay(setup.options, setup.seed or 0, setup.replay) if setup.replay else None
    return SnakeLink(setup.options, setup.seed, replay, daily)


def setup_of(link: SnakeLink) -> SnakeSetup:
    return SnakeSetup(link.options, link.seed, link.replay.text if link.replay else "")
