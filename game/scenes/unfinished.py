"""Every game that was left before its end, with its picture."""

from datetime import date
from functools import partial
from typing import Any

from game.player import opening
from game.player.addresses import is_challenge
from game.player.photo import is_gift
from game.player.plays import KEPT_REPLACED_PLAYS, SavedPlay
from game.player.spec import Play
from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.form import Form, Sheet
from game.scenes.game import Games
from game.scenes.stage import Stage
from game.scenes.words import date_name
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import GAP, TOUCH

_SHOWN_AT_ONCE = 30


class WaitingPlays:
    """A screen that lists saved plays loads each only once."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._plays: dict[object, Play[Any] | None] = {}

    def play_of(self, copy: SavedPlay) -> Play[Any] | None:
        key = copy.key, *copy.changes.values()
        if key not in self._plays:
            self._plays[key] = self._stage.profile.load(copy)
        return self._plays[key]

    def resume(self, copy: SavedPlay) -> None:
        if session := opening.resume_key(self._stage.profile, copy.key):
            self._stage.navigator.play(session)


class UnfinishedScene(Form):
    name = "unfinished"
    shows_undo = True

    def __init__(self, stage: Stage, games: Games) -> None:
        super().__init__(stage)
        self._games = games
        self._waiting = WaitingPlays(stage)
        self._shown = _SHOWN_AT_ONCE

    @property
    def title(self) -> str:
        return say("Unfinished games")

    def fill(self, sheet: Sheet) -> None:
        copies = opening.unfinished(self.stage.profile)
        for index, copy in enumerate(copies[: self._shown]):
            if play := self._waiting.play_of(copy):
                sheet.add(CARD_HEIGHT, partial(self._row, sheet.painter, index, copy, play), space=8)
        if len(copies) > self._shown:
            sheet.choices("", [Control("older", say("Show older games"), self._show_older, style="wide")])
        if len(copies) > 1:
            remove_all = partial(opening.remove, self.stage.profile, copies)
            sheet.choices("", [Control("remove-all", say("Remove all"), remove_all, "trash-2", "wide", repeats=False)])
        note = say(
            "A game that you leave waits here. If you replace free play after only a few moves, each game keeps the "
            "last {count}.",
            count=KEPT_REPLACED_PLAYS,
        )
        sheet.aside(note)

    def _row(self, painter: Painter, index: int, copy: SavedPlay, play: Play[Any], box: Box) -> list[Control]:
        game = self._games[copy.game]
        if is_challenge(copy.origin):
            name, detail = say("A challenge"), game.name
        elif copy.level:
            name, detail = game.name, game.level_name(copy.level)
        elif copy.daily:
            name, detail = say("Daily {game}", game=game.name), date_name(date.fromisoformat(copy.daily))
        elif is_gift(copy.origin):
            name, detail = say("A gift for you"), game.name
        else:
            name, detail = game.name, game.setting_name(play.setup)
        bin_box, card = box.cut_right(TOUCH, GAP / 2)
        picture = paint_card(painter, card, name, detail, "play")

        def paint_picture(painter: Painter, shown: Box) -> None:
            game.paint_play(painter, picture.moved(0, shown.y - card.y), play)

        label, remove = f"{name}, {detail}", partial(opening.remove, self.stage.profile, [copy])
        bin_control = Control(f"remove-{index}", say("Remove {name}", name=label), remove, "trash-2", "quiet")
        return [
            Control(f"resume-{index}", label, partial(self._waiting.resume, copy), "", "area", card, art=paint_picture),
            bin_control._replace(box=bin_box.centred(TOUCH, TOUCH), caption="", repeats=False),
        ]

    def _show_older(self) -> None:
        self._shown += _SHOWN_AT_ONCE
