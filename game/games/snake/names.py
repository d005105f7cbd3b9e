"""The names of Snake's worlds, choices and goals, in the player's language."""

from game.scenes.words import size_name
from game.snake.goals import GoalKind
from game.snake.layout import Layout
from game.snake.options import Options
from game.snake.twists import changes_score
from game.ui.language import say


def world_name(world: int) -> str:
    return (say("Meadow"), say("Dunes"), say("Orchard"), say("Glacier"), say("Midnight"))[world]


def choice_name(choice: str) -> str:
    if choice.startswith("maze"):
        return say("Maze {number}", number=choice[4:])
    return {
        "walls": say("Walls"),
        "wrap": say("Wrap"),
        "solo": say("Solo"),
        "two": say("Two players"),
        "rival": say("Rival"),
    }[choice]


def twist_name(twist: str) -> str:
    from game.games.snake.twist_cards import cards

    return cards()[twist].name


def options_name(options: Options, is_full: bool = True) -> str:
    """The short form fits under a title, and the full one tells settings apart."""
    words = [size_name(options.size), choice_name(options.mode)]
    if len(options.twists) > (4 if is_full else 2):
        words.append(say("{count} twists", count=len(options.twists)))
    else:
        words += map(twist_name, options.twists)
    if is_full:
        if options.food > 1:
            words.append(say("{count} foods", count=options.food))
        if options.players != "solo":
            words.append(choice_name(options.players))
        words.append(speed_name(options.step_ms, options.quicken))
    return " · ".join(words)


def speed_name(step_ms: int, quicken: bool = False) -> str:
    """Only a link can ask for a speed that has no name. Brisk differs for keys, daily games and touch."""
    if quicken:
        return say("Speeds up")
    if step_ms in (135, 150, 160):
        return say("Brisk")
    return {300: say("Slow"), 210: say("Gentle"), 85: say("Fast")}.get(step_ms, f"{step_ms} ms")


def goal_text(layout: Layout, with_limit: bool = True) -> str:
    aim, target, limit = layout.goal
    if aim is GoalKind.FILL:
        goal = say("Fill the field")
    elif aim is GoalKind.RIVAL:
        goal = say("Beat the rival to {count}", count=target)
    elif aim is GoalKind.ORDER:
        goal = say("Eat in order")
    elif changes_score(layout.twists):
        goal = say("Reach {count} points", count=target)
    else:
        goal = say("Eat {count}", count=target)
    if layout.gate is not None:
        goal = say("{goal}, then the gate", goal=goal)
    return say("{goal}, within {steps} steps", goal=goal, steps=limit) if limit and with_limit else goal


def steps_text(steps: int) -> str:
    return say("1 step") if steps == 1 else say("{steps} steps", steps=steps)
