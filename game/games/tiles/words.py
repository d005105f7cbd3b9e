"""The names of the puzzles' choices and results, in the player's language."""

from game.games.tiles.setup import PuzzleSetup
from game.scenes.words import size_name
from game.ui.language import duration, exact_time, say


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


def result_text(moves: int, ms: float, is_exact: bool = False) -> str:
    """The clock starts at the first move, so a game of one step has no time."""
    if is_exact and ms:
        return f"{say('Time')} {exact_time(ms)} · {say('Moves')} {moves} · {say('Moves/s')} {moves * 1000 / ms:.2f}"
    return say("{moves} in {time}", moves=moves_text(moves), time=duration(ms)) if ms else moves_text(moves)
