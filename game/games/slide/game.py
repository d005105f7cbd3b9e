"""Slide, as the shell presents it."""

from game.games.slide.spec import SlideSpec
from game.games.tiles.game import PuzzleGame
from game.games.tiles.play import PuzzlePlay
from game.player.session import Session
from game.scenes.form import Sheet
from game.scenes.view import View
from game.ui.language import say
from game.ui.screen import Screen


class Slide(PuzzleGame):
    spec_type = SlideSpec
    colour = (168, 66, 14)
    takes_stray_photos = True

    @property
    def name(self) -> str:
        return say("Slide")

    def view(self, session: Session[PuzzlePlay]) -> View[PuzzlePlay]:
        from game.games.slide.view import SlideView

        return SlideView(self.stage, session)

    def options(self, session: Session[PuzzlePlay] | None) -> Screen:
        from game.games.slide.options import SlideOptions

        return SlideOptions(self.stage, self.spec, session)

    def help(self, sheet: Sheet) -> None:
        from game.games.tiles.help import add_help

        rules = say("Tap or drag a tile in line with the gap, until the picture is whole.")
        add_help(sheet, rules, [(say("Arrows, WASD"), say("Move a tile")), (say("Space"), say("New"))])
