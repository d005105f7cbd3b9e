"""Swap, as the shell presents it."""

from game.games.swap.spec import SwapSpec
from game.games.tiles.artwork import Artwork
from game.games.tiles.game import PuzzleGame
from game.games.tiles.play import PuzzlePlay, WatchedSolve
from game.games.tiles.setup import PuzzleSetup
from game.player.session import Session
from game.scenes.form import Sheet
from game.scenes.game import HelpPicture
from game.scenes.view import View
from game.site import DEFAULT_PICTURE
from game.ui.language import say
from game.ui.screen import Screen


class Swap(PuzzleGame):
    spec_type = SwapSpec
    colour = (13, 110, 102)
    gift_puzzles = PuzzleSetup("join", (3, 4)), PuzzleSetup("join", (4, 5)), PuzzleSetup("join", (6, 8))

    @property
    def name(self) -> str:
        return say("Swap")

    def view(self, session: Session[PuzzlePlay]) -> View[PuzzlePlay]:
        from game.games.swap.view import SwapView
        from game.games.tiles.replay_mode import ReplayMode

        view, play = SwapView(self.stage, session), session.play
        return ReplayMode(view, play) if isinstance(play, WatchedSolve) else view

    def options(self, session: Session[PuzzlePlay] | None) -> Screen:
        from game.games.swap.options import SwapOptions

        return SwapOptions(self.stage, self.spec, session)

    def help_pictures(self) -> list[HelpPicture]:
        from game.games.tiles.help_pictures import move_picture, solved_picture

        artwork = Artwork(self.stage, DEFAULT_PICTURE)
        return [
            move_picture(artwork, say("Drag a tile to its place"), "join", (9, 7, 1, 3, 5, 8, 2, 6, 4), (6, 1)),
            move_picture(artwork, say("Tiles that fit join up"), "join", (9, 7, 3, 8, 1, 2, 6, 4, 5), (4, 0)),
            solved_picture(artwork),
        ]

    def help(self, sheet: Sheet) -> None:
        rules = say(
            "Drag a tile to where it belongs, or tap it and then tap there. "
            "Under the Join rule, tiles that fit join up and then move as one."
        )
        sheet.note(rules)
        sheet.keys([(say("Arrows, WASD"), say("Choose a tile")), (say("Space"), say("Pick up or put down"))])
