"""What each twist and each stage's novelty does, and Snake's part of Help."""

from game.games.snake.names import choice_name
from game.scenes.form import Sheet
from game.snake.options import ALL_TWISTS
from game.ui.language import say


def explanation(topic: str) -> str:
    """Says what a twist does, or what a stage's cue means."""
    return {
        "portals": say("Enter one ring, and leave by its twin."),
        "bricks": say("Every other meal leaves a new wall."),
        "poison": say("The spiky food costs 3 points and 3 segments."),
        "bonus": say("Every fifth meal brings a star. The sooner you catch it, the more it pays."),
        "peaceful": say("A blocked snake waits for you."),
        "keys": say("Caged food is as hard as a wall until you take its key."),
        "flying": say("The food flies and bounces. It freezes when you are beside it."),
        "reverse": say("After each meal, your head and tail change places."),
        "dark": say("Only what is near your head and the food is lit."),
        "crates": say("Push a crate onto a mark to make food. A stuck one just breaks."),
        "statues": say("Each meal leaves your shape in stone, which crumbles in time."),
        "gate": say("Eat enough, and the gate opens. Leave by it."),
        "crash": say("From now on, hitting a hedge or your tail ends the run."),
        "wrap": say("Go over one edge, and come back at the other."),
        "order": say("Eat by the numbers. Caged food is as hard as a wall."),
        "limit": say("Your steps are limited, so choose your food well."),
        "rival": say("Eat faster than the rival, and do not run into it."),
        "fill": say("Grow until no cell is free. Keep going round the same loop."),
    }[topic]


def add_help(sheet: Sheet) -> None:
    sheet.note(say("Swipe or use the keys to turn. Eat to grow, and keep clear of walls and your own tail."))
    sheet.note(say("A stage's stars go by your steps, and stars unlock new looks. If you are stuck, watch a solution."))
    sheet.note(say("Two players use the arrows and WASD, or each swipes in their own half of the screen."))
    sheet.keys([(say("Arrows, WASD"), say("Turn")), (say("Space"), say("Start or pause"))])
    for twist in ALL_TWISTS:
        sheet.note(explanation(twist), choice_name(twist))
