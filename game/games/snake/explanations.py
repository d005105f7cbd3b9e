"""What each twist and each stage's novelty does, and Snake's part of Help."""

from game.games.snake.twist_cards import cards
from game.scenes.form import Sheet
from game.ui.controls import Control
from game.ui.language import say


def explanation(topic: str) -> str:
    """Says what a twist does, or what a stage's cue means."""
    if card := cards().get(topic):
        return card.explanation
    return {
        "gate": say("Eat enough, and the gate opens. Leave by it."),
        "crash": say("From now on, hitting a hedge or your tail ends the run."),
        "wrap": say("Go over one edge, and come back at the other."),
        "order": say("Eat by the numbers. Caged food is as hard as a wall."),
        "limit": say("Your steps are limited, so choose your food well."),
        "rival": say("Eat faster than the rival, and do not run into it."),
        "fill": say("Grow until no cell is free. Keep going round the same loop."),
    }[topic]


def add_help(sheet: Sheet, editor: Control) -> None:
    sheet.note(say("Swipe or use the keys to turn. Eat to grow, and keep clear of walls and your own tail."))
    sheet.note(say("A stage's stars go by your steps, and stars unlock new looks. If you are stuck, watch a solution."))
    sheet.note(say("Two players use the arrows and WASD, or each swipes in their own half of the screen."))
    sheet.keys([(say("Arrows, WASD"), say("Turn")), (say("Space"), say("Start or pause"))])
    sheet.choices("", [editor])
    for card in cards().values():
        sheet.illustrated(card.art, card.name, card.explanation)
