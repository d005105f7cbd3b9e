"""Free play's options, each shown as a picture. Nothing changes until Play is pressed."""

from functools import partial
from typing import Any

from game.games.snake import option_art, option_blocks
from game.games.snake.choices import FITTED, PAD, TALL_SIZE, remember_options, usual_options
from game.games.snake.framed_field import BORDER
from game.games.snake.names import choice_name
from game.games.snake.option_blocks import HEIGHT
from game.games.snake.play import SnakePlay
from game.games.snake.setups import SnakeSetup
from game.games.snake.steering import pad_height
from game.player import opening
from game.player.session import Session
from game.player.spec import AnySpec
from game.scenes.form import Form, Sheet
from game.scenes.game_frame import Needs, frame_for
from game.scenes.stage import Stage
from game.snake.options import MAX_SIDE, MIN_SIDE, MODES, ORIGINAL, PLAYERS, Options, lively
from game.snake.twists import ALL_TWISTS
from game.ui.controls import Control
from game.ui.language import say

_SIZES = ((10, 9), TALL_SIZE, (17, 15), (24, 21), (40, 20))
_QUICKENS_FROM_MS = 200
_FITTED_CELL_UNITS = 24


class OptionsForm(Form):
    name = "options"

    def __init__(self, stage: Stage, spec: AnySpec, session: Session[SnakePlay] | None) -> None:
        super().__init__(stage)
        self._spec, self._session = spec, session
        usual = usual_options(stage)
        play = session.play if session and not session.play.setup.layout else None
        self._options = play.chosen_options if play else usual
        self._is_fitted = stage.settings[FITTED] and self._options.size == usual.size
        self._has_pad = stage.settings[PAD]
        self._has_chosen = False
        self._last_twist = ""

    @property
    def place(self) -> str:
        return f"snake {self.name}"

    @property
    def title(self) -> str:
        return say("Options")

    def _choose(self, is_fitted: bool | None = None, **changes: Any) -> None:
        self._options, self._has_chosen = self._options._replace(**changes), True
        self._is_fitted = self._is_fitted if is_fitted is None else is_fitted

    def _toggle(self, twist: str) -> None:
        self._last_twist = twist
        self._choose(twists=option_blocks.toggled(self._options.twists, twist))

    def _toggle_pad(self) -> None:
        self._has_pad = not self._has_pad

    def _fitted_size(self) -> tuple[int, int]:
        needs = Needs(extra=pad_height(self.stage.look.screen) if self._has_pad else 0)
        room = frame_for(self.stage.look.screen, needs).board.inset(BORDER)
        columns, rows = (max(MIN_SIDE, min(MAX_SIDE, int(side // _FITTED_CELL_UNITS))) for side in room[2:])
        return columns, rows

    def _play(self) -> None:
        stage, session, setup = self.stage, self._session, SnakeSetup(self._options)
        stage.settings.choose(PAD, self._has_pad)
        if self._has_chosen:
            remember_options(stage, self._options, self._is_fitted)
        stage.navigator.back()
        is_same = session and session.play.setup.options == self._options and session.play.is_kept
        goes_on = session and is_same and not session.outcome and not (self._has_chosen and session.marks)
        if not goes_on:
            stage.navigator.play(opening.start(stage.profile, self._spec, setup))

    def main_control(self) -> Control:
        return Control("done", say("Play"), self._play, "play", "primary")

    def _pictured(self, control_id: str, label: str, is_chosen: bool, art: option_art.Art, **changes: Any) -> Control:
        return option_blocks.pictured(control_id, label, is_chosen, art, partial(self._choose, **changes))

    def fill(self, sheet: Sheet) -> None:
        now, usual = self._options, lively(self.stage.host.preferences.touch)
        presets = [self._preset("lively", say("Lively"), usual), self._preset("original", say("Original"), ORIGINAL)]
        sheet.choices("", presets, HEIGHT)
        option_blocks.add_twists(sheet, ALL_TWISTS, now.twists, self._last_twist, self._toggle)
        sheet.choices(say("Field"), self._sizes(), HEIGHT)
        sheet.choices(say("Speed"), self._speeds(usual), HEIGHT)
        modes = [
            self._pictured(mode, choice_name(mode), mode == now.mode, partial(option_art.mode, mode), mode=mode)
            for mode in MODES
        ]
        sheet.choices(say("Mode"), modes, HEIGHT, across=4)
        option_blocks.add_food(sheet, now.food, lambda count: self._choose(food=count))
        players = [
            self._pictured(who, choice_name(who), who == now.players, partial(option_art.players, who), players=who)
            for who in PLAYERS
        ]
        sheet.choices(say("Players"), players, HEIGHT)
        sheet.choices(
            "", [Control("pad", say("On-screen pad"), self._toggle_pad, style="switch", chosen=self._has_pad)]
        )

    def _preset(self, name: str, label: str, preset: Options) -> Control:
        art = partial(option_art.preset, preset)
        return self._pictured(name, label, preset == self._options, art, is_fitted=False, **preset._asdict())

    def _sizes(self) -> list[Control]:
        chosen = None if self._is_fitted else self._options.size
        controls = option_blocks.sizes(_SIZES, chosen, lambda size: self._choose(size=size, is_fitted=False))
        art = option_art.icon("maximize")
        fit = self._pictured("size-fit", say("Fit"), self._is_fitted, art, size=self._fitted_size(), is_fitted=True)
        return [*controls, fit]

    def _speeds(self, usual: Options) -> list[Control]:
        now, steps_ms = self._options, (ORIGINAL.step_ms, 210, usual.step_ms, 85)
        chosen_ms = None if now.quicken else now.step_ms
        steady = option_blocks.speeds(steps_ms, chosen_ms, lambda ms: self._choose(step_ms=ms, quicken=False))
        choose = partial(self._choose, step_ms=_QUICKENS_FROM_MS, quicken=True)
        art = option_art.icon("trending-up")
        return [*steady, option_blocks.pictured("speed-quicken", say("Speeds up"), now.quicken, art, choose)]
