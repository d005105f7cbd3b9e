"""The names of games, choices and marks, in the player's language."""

from collections.abc import Iterable

from game.player.setups import Link, SnakeLink
from game.ui.language import say


def game_name(game: str) -> str:
    return {"slide": say("Slide"), "swap": say("Swap"), "snake": say("Snake")}[game]


def size_name(size: tuple[int, int]) -> str:
    return "{}×{}".format(*size)


def choice_name(choice: str) -> str:
    if choice.startswith("maze"):
        return say("Maze {number}", number=choice[4:])
    return {
        "free": say("Any two"),
        "neighbours": say("Neighbours"),
        "easy": say("Easy"),
        "medium": say("Medium"),
        "full": say("Full shuffle"),
        "walls": say("Walls"),
        "wrap": say("Wrap"),
        "portals": say("Portals"),
        "bricks": say("Bricks"),
        "poison": say("Poison"),
        "bonus": say("Bonus"),
        "peaceful": say("Peaceful"),
        "solo": say("Solo"),
        "two": say("Two players"),
        "rival": say("Rival"),
    }[choice]


def setting_name(link: Link, most_words: int | None = None) -> str:
    if link.daily:
        return link.daily
    if isinstance(link, SnakeLink):
        size, step_ms, mode, twists, food, quicken, players = link.options
        words = [size_name(size), *map(choice_name, (mode, *twists))]
        words += [say("{count} foods", count=food)] * (food > 1) + [choice_name(players)] * (players != "solo")
        words.append(say("Speeds up") if quicken else f"{step_ms} ms")
    else:
        rule, size, difficulty, _ = link.setup
        words = [size_name(size), *(choice_name(word) for word in (rule, difficulty) if word not in ("slide", "full"))]
    return " · ".join(words[:most_words])


def no_record(marks: Iterable[str]) -> str:
    names = {
        "helped": say("helped"),
        "paused": say("paused"),
        "undone": say("undone"),
        "retried": say("retried"),
        "linked": say("linked"),
    }
    reasons = [name for mark, name in names.items() if mark in marks]
    return say("No record: {marks}", marks=say(", ").join(reasons[:3]))  # More would not fit a small phone.
