"""Snake, as the shell presents it."""

from typing import TYPE_CHECKING

from game.games.snake.spec import SnakeSpec
from game.games.snake.stage_files import world_of
from game.player import opening
from game.player.session import Session
from game.player.spec import Result
from game.scenes.form import Sheet
from game.scenes.game import Game, HelpPicture
from game.scenes.view import View
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.screen import Screen
from game.ui.theme import rgb

if TYPE_CHECKING:
    from game.games.snake.play import SnakePlay
    from game.games.snake.setups import SnakeSetup


class SnakeGame(Game["SnakeSetup", "SnakePlay"]):
    spec_type = SnakeSpec
    colour = rgb(0x2B4FC4)

    @property
    def name(self) -> str:
        return say("Snake")

    def setting_name(self, setup: "SnakeSetup") -> str:
        from game.games.snake import names

        if setup.day and setup.layout:
            return " · ".join([names.goal_text(setup.layout), *map(names.twist_name, setup.layout.twists)])
        return names.goal_text(setup.layout) if setup.layout else names.options_name(setup.options)

    def result_text(self, result: Result) -> str:
        return say("1 point") if result.points == 1 else say("{count} points", count=result.points)

    def effort_text(self, effort: int) -> str:
        from game.games.snake import names

        return names.steps_text(effort)

    def replay(self, play: "SnakePlay", result: Result, own: Session["SnakePlay"]) -> Session["SnakePlay"]:
        from game.games.snake import watching

        return watching.watched(own, play.setup._replace(replay=play.text))

    def level_name(self, number: int) -> str:
        return say("Stage {number}", number=number)

    def album_name(self, number: int) -> str:
        from game.games.snake import names

        return names.world_name(world_of(number))

    def paint_picture(self, painter: Painter, box: Box, setup: "SnakeSetup") -> None:
        from game.games.snake import miniatures
        from game.games.snake.choices import colours_of

        miniatures.paint_setup(painter, box, setup, colours_of(self.stage, setup))

    def paint_play(self, painter: Painter, box: Box, play: "SnakePlay") -> None:
        from game.games.snake import miniatures
        from game.games.snake.choices import colours_of

        miniatures.paint_play(painter, box, play, colours_of(self.stage, play.setup))

    def usual(self) -> "SnakeSetup":
        from game.games.snake.choices import usual_options
        from game.games.snake.setups import SnakeSetup

        return SnakeSetup(usual_options(self.stage))

    def following(self, play: "SnakePlay") -> "SnakeSetup":
        from game.games.snake.setups import SnakeSetup

        return self.usual() if play.setup.layout else SnakeSetup(play.chosen_options)

    def view(self, session: Session["SnakePlay"]) -> View["SnakePlay"]:
        from game.games.snake.play import TrialPlay, WatchedPlay
        from game.games.snake.playing import Playing
        from game.games.snake.view import SnakeView

        view, play = SnakeView(self.stage, session), session.play
        if isinstance(play, WatchedPlay):
            from game.games.snake.watch_mode import WatchMode

            return WatchMode(view, play)
        if isinstance(play, TrialPlay):
            from game.games.snake.trial_mode import TrialMode

            return TrialMode(Playing(view), play)
        return Playing(view)

    def reopen(self, place: str) -> None:
        name, _, argument = place.partition(" ")
        if name in ("watch", "autopilot"):
            from game.games.snake import watching

            watching.watch_again(self.stage, argument)
        elif name in ("editor", "trial"):
            from game.games.snake.editor.fields_form import reopen_field

            reopen_field(self.stage, self.spec, argument, is_tried=name == "trial")
        elif name in (opens := {"fields": self._open_fields, "looks": self._open_looks}):
            opens[name]()
        else:
            super().reopen(place)

    def options(self, session: Session["SnakePlay"] | None) -> Screen:
        from game.games.snake.options_form import OptionsForm

        return OptionsForm(self.stage, self.spec, session)

    def free_play_controls(self) -> list[Control]:
        return [
            Control("original", say("Original"), self._play_original, "history"),
            Control("fields", say("My fields"), self._open_fields, "pencil"),
            Control("looks", say("Looks"), self._open_looks, "shirt"),
        ]

    def under_albums(self) -> Control:
        return Control("fields", say("Make a field"), self._open_fields, "pencil", "wide")

    def _play_original(self) -> None:
        from game.games.snake.choices import remember_options
        from game.games.snake.setups import SnakeSetup
        from game.snake.options import ORIGINAL

        remember_options(self.stage, ORIGINAL)
        self.stage.navigator.play(opening.start(self.stage.profile, self.spec, SnakeSetup(ORIGINAL)))

    def _open_fields(self) -> None:
        from game.games.snake.editor.fields_form import FieldsForm

        self.stage.navigator.push(FieldsForm(self.stage, self.spec))

    def _open_looks(self) -> None:
        from game.games.snake.looks_form import LooksForm

        self.stage.navigator.push(LooksForm(self.stage))

    def help_pictures(self) -> list[HelpPicture]:
        from game.games.snake.help_pictures import help_pictures

        return help_pictures(self.stage)

    def help(self, sheet: Sheet) -> None:
        from game.games.snake.explanations import add_help

        add_help(sheet, self.under_albums())
