"""The way to All solves. It stands apart so that Records need not load that screen, and the solver with it."""

from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say


def solves_control(stage: Stage, setting: str) -> Control:
    def open_solves() -> None:
        from game.games.slide.solves_screen import SolvesScreen

        stage.navigator.push(SolvesScreen(stage, setting))

    return Control("solves", say("All solves"), open_solves, "list")
