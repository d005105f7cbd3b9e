"""Slide, as the shell presents it."""

from game.games.slide.links import LESSONS, Lesson, Series
from game.games.slide.spec import SlideSpec
from game.games.slide.words import link_name
from game.games.tiles.artwork import Artwork
from game.games.tiles.game import PuzzleGame
from game.games.tiles.play import PuzzlePlay, WatchedSolve
from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.host.events import Event, Pasted
from game.player import opening
from game.player.addresses import GameLink, read_game_link
from game.player.preferences import SPEED_SOLVING
from game.player.session import Session
from game.scenes.form import Sheet
from game.scenes.game import HelpPicture
from game.scenes.view import View
from game.ui.controls import Control
from game.ui.language import say
from game.ui.screen import Screen


class Slide(PuzzleGame):
    spec_type = SlideSpec
    colour = (186, 54, 42)
    gift_puzzles = PuzzleSetup("slide", (3, 3), "easy"), PuzzleSetup("slide", (3, 3)), PuzzleSetup("slide", (4, 4))
    is_first_for_photos = True

    @property
    def name(self) -> str:
        return say("Slide")

    def setting_name(self, setup: PuzzleLink) -> str:
        return link_name(setup)

    def view(self, session: Session[PuzzlePlay]) -> View[PuzzlePlay]:
        from game.games.slide.lesson_mode import LessonMode
        from game.games.slide.series_mode import SeriesMode
        from game.games.slide.view import SlideView
        from game.games.tiles.replay_mode import ReplayMode

        view, play = SlideView(self.stage, session), session.play
        if isinstance(play, WatchedSolve):
            return ReplayMode(view, play)
        if isinstance(play.setup.extra, Lesson):
            return LessonMode(view, play.setup.extra)
        return SeriesMode(view) if isinstance(play.setup.extra, Series) else view

    def reopen(self, place: str) -> None:
        name, _, link = place.partition(" ")
        profile, navigator = self.stage.profile, self.stage.navigator
        if name == "watch":
            navigator.watch(opening.start(profile, self.spec, read_game_link(link, profile.specs).setup))
        elif name == "solves":
            from game.games.slide.solves_screen import SolvesScreen

            navigator.push(SolvesScreen(self.stage, link))
        else:
            super().reopen(place)

    def after_level(self, number: int) -> list[Control]:
        from game.games.slide.lessons import lesson_card

        return [lesson_card(self.stage, lesson) for lesson in LESSONS if lesson.after_level == number]

    def event(self, event: Event, session: Session[PuzzlePlay] | None) -> bool:
        if isinstance(event, Pasted):
            from game.games.slide.replays import pasted_solve

            if link := pasted_solve(event.text):
                self.stage.navigator.open_link(GameLink(self.spec, link).text)
                return True
        return super().event(event, session)

    def records(self, sheet: Sheet, setting: str) -> None:
        from game.games.slide.solves_control import solves_control

        if self.stage.settings[SPEED_SOLVING]:
            sheet.choices("", [solves_control(self.stage, setting)._replace(style="wide")])

    def options(self, session: Session[PuzzlePlay] | None) -> Screen:
        from game.games.slide.options import SlideOptions

        return SlideOptions(self.stage, self.spec, session)

    def help_pictures(self) -> list[HelpPicture]:
        from game.games.tiles.help_pictures import move_picture, solved_picture

        artwork = Artwork(self.stage, self.spec.level_picture(1))
        return [
            move_picture(artwork, say("Slide a tile into the gap"), "slide", (1, 2, 3, 5, 0, 6, 4, 7, 8), (3, 4)),
            move_picture(artwork, say("A whole line can slide"), "slide", (1, 2, 3, 4, 5, 6, 0, 7, 8), (8, 6)),
            solved_picture(artwork),
        ]

    def help(self, sheet: Sheet) -> None:
        from game.games.slide.lessons import lesson_control

        sheet.note(say("Tap or drag a tile in line with the gap, until the picture is whole."))
        sheet.keys([(say("Arrows, WASD"), say("Move a tile")), (say("Space"), say("New")), ("T", say("Teach me"))])
        sheet.note(say("Teach me leads you through any board, a row at a time. These lessons show its three ideas."))
        lessons = [lesson_control(self.stage, lesson)._replace(style="wide", caption=None) for lesson in LESSONS]
        sheet.choices("", lessons, across=1)
