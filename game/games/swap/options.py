"""Swap's options."""

from functools import partial

from game.games.tiles.options import PuzzleOptions
from game.games.tiles.words import choice_name
from game.scenes.form import Sheet, option
from game.ui.language import say


class SwapOptions(PuzzleOptions):
    def fill_rule(self, sheet: Sheet) -> None:
        meanings = {
            "join": say("Tiles that fit join up, and move as one."),
            "free": say("Any two tiles can change places."),
            "neighbours": say("Only tiles side by side can change places."),
        }
        rules = [
            option(f"rule-{rule}", choice_name(rule), rule == self.draft.rule, partial(self.choose, rule=rule))
            for rule in meanings
        ]
        sheet.choices(say("Rule"), rules)
        sheet.aside(meanings[self.draft.rule])
