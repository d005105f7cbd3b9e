"""Asks how large a puzzle to make of one of the player's photos."""

from functools import partial
from typing import Any

from game.photos import painting
from game.player import opening
from game.player.plays import SavedPlay
from game.player.spec import Play
from game.scenes.cards import paint_card
from game.scenes.form import Form, Sheet
from game.scenes.navigation import Route
from game.scenes.picture_game import AnyPictureGame
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter

_CARD_HEIGHT = 132


class SizesScene(Form):
    name = Route.SIZES.value
    most_columns = 1

    def __init__(self, game: AnyPictureGame, picture: str) -> None:
        super().__init__(game.stage)
        self._game, self._picture = game, picture
        self._samples: dict[object, Play[Any]] = {}

    @property
    def title(self) -> str:
        return say("How large?")

    @property
    def detail(self) -> str:
        return self._game.name

    @property
    def place(self) -> str:
        return f"{self.name} {self._game.id} {self._picture}"

    def fill(self, sheet: Sheet) -> None:
        game, profile, aspect = self._game, self.stage.profile, painting.aspect_of(self.stage, self._picture)
        for copy in opening.unfinished(profile):
            play = profile.load(copy) if copy.game == game.id and copy.is_free_play else None
            if play and game.picture_of(play.setup) == self._picture:
                resume = Control("resume", say("Continue"), partial(self._resume, copy))
                sheet.add(_CARD_HEIGHT, partial(self._card, sheet.painter, resume, play, aspect))
                break
        names = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}
        for (name, label), size in zip(names.items(), game.gift_setups(aspect), strict=True):
            setup = game.with_picture(size, self._picture)
            if setup not in self._samples:
                self._samples[setup] = game.start_shaped(game.spec.start(setup, profile.draw).setup, aspect)
            start = Control(name, label, partial(self._start, setup))
            sheet.add(_CARD_HEIGHT, partial(self._card, sheet.painter, start, self._samples[setup], aspect))

    def _card(self, painter: Painter, control: Control, play: Play[Any], aspect: float, box: Box) -> list[Control]:
        detail = self._game.setting_name(play.setup)
        self._game.paint_play(painter, paint_card(painter, box, control.label, detail, "play").fitted(aspect), play)
        return [control._replace(label=f"{control.label}, {detail}", style="area", box=box)]

    def _resume(self, copy: SavedPlay) -> None:
        if session := opening.resume(self.stage.profile, copy):
            self.stage.navigator.play(session)

    def _start(self, setup: object) -> None:
        self.stage.navigator.play(opening.start(self.stage.profile, self._game.spec, setup), is_new=True)
