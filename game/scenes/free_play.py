"""Each game as the player last set it up, and the way to set it up otherwise."""

from functools import partial
from math import ceil
from typing import Any

from game.player import opening
from game.player.spec import Play
from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.game_frame import TOOL_HEIGHT
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.screen import Screen
from game.ui.theme import MARGIN, RADIUS

_TALLEST_CARD = 260


class FreePlayScene(Form):
    name = "free"

    def __init__(self, stage: Stage, games: list[AnyGame]) -> None:
        super().__init__(stage)
        self._games = games

    @property
    def title(self) -> str:
        return say("Free play")

    def fill(self, sheet: Sheet) -> None:
        rows = ceil(len(self._games) / sheet.columns)
        height = max(CARD_HEIGHT + TOOL_HEIGHT, min(_TALLEST_CARD, sheet.height / rows - MARGIN))
        for game in self._games:
            sheet.add(height, partial(self._card, sheet.painter, game), space=MARGIN)

    def _card(self, painter: Painter, game: AnyGame, box: Box) -> list[Control]:
        profile = self.stage.profile
        copy = opening.own_play(profile, game.spec)
        play: Play[Any] | None = copy and profile.load(copy)
        setup = play.setup if play else game.usual()
        detail = game.setting_name(setup)
        if play and play.is_begun:
            detail = f"{say('In progress')} · {detail}"
        painter.panel(box, radius=RADIUS + 4)
        row, card = box.cut_bottom(TOOL_HEIGHT, 0)
        picture = paint_card(painter, card, game.name, detail, "play")
        if play and play.is_begun:
            game.paint_play(painter, picture, play)
        else:
            game.paint_picture(painter, picture, setup)
        painter.fill(Box(row.x + MARGIN, row.y, row.w - 2 * MARGIN, 1), painter.theme.edge, 0)
        row = row.inset(4)
        controls = game.free_play_controls()
        if options := game.options(None):
            label = say("{game}: options", game=game.name)
            control = Control(f"options-{game.id}", label, partial(self._open, options), "sliders-horizontal")
            controls.insert(0, control._replace(caption=say("Options"), style="tool" if controls else "wide"))
        resume = partial(self.stage.navigator.open_link, f"game={game.id}")
        return [Control(game.id, game.name, resume, "", "area", card), *(in_row(controls, row) if controls else [])]

    def _open(self, options: Screen) -> None:
        self.stage.navigator.push(options)
