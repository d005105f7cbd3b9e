"""The names of the puzzles' choices and results, in the player's language."""

from game.games.tiles.setup import PuzzleSetup
from game.scenes.words import size_name
from game.ui.language import duration, say


def choice_name(choice: str) -> str:
    return {
        "join": say("Join"),
        "free": say("Any two"),
        "neighbours": say("Neighbours"),
        "easy": say("Easy"),
        "medium": say("Medium"),
        "full": say("Full shuffle"),
    }[choice]


def setting_name(setup: PuzzleSetup) -> str:
    named = [choice for choice in (setup.rule, setup.difficulty) if choice not in ("slide", "full")]
    return " · ".join([size_name(setup.size), *map(choice_name, named)])


def moves_text(count: int) -> str:
    return say("1 move") if count == 1 else say("{count} moves", count=count)


def result_text(moves: int, ms: float) -> str:
    """The clock starts at the first move, so a game of one step has no time."""
    return say("{moves} in {time}", moves=moves_text(moves), time=duration(ms)) if ms else moves_text(moves)
