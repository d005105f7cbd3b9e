"""Slide's options."""

from functools import partial

from game.games.slide.keys_screen import KeysScreen
from game.games.slide.links import Series, link_with, series_of
from game.games.slide.settings import ARROWS, BOARD_PERCENT, COLOURS, HOVER
from game.games.tiles.options import PuzzleOptions
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import PuzzleLink
from game.player.preferences import SPEED_SOLVING
from game.player.session import Session
from game.player.spec import AnySpec
from game.scenes.form import Sheet, option
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say

_MARATHONS = 5, 10, 20, 42, 100


class SlideOptions(PuzzleOptions):
    def __init__(self, stage: Stage, spec: AnySpec, session: Session[PuzzlePlay] | None) -> None:
        super().__init__(stage, spec, session)
        self._series_before = self._series = series_of(session.play.setup) if session else None
        self._is_kept = session is None or session.play.is_kept

    @property
    def _can_relay(self) -> bool:
        columns, rows = self.draft.size
        return columns == rows > 2

    @property
    def series(self) -> Series | None:
        return None if self._series == Series() and not self._can_relay else self._series

    @property
    def is_same_puzzle(self) -> bool:
        return super().is_same_puzzle and self.series == self._series_before and self._is_kept

    def drafted_link(self) -> PuzzleLink:
        return link_with(self.series, self.draft)

    def _choose_series(self, series: Series | None) -> None:
        self._series = series

    def fill_own(self, sheet: Sheet) -> None:
        if self.stage.settings[SPEED_SOLVING] or self._series_before:
            self._fill_series(sheet)
        if not self.stage.settings[SPEED_SOLVING]:
            return
        schemes = {"plain": say("Plain"), "fringe": say("Fringe"), "rows": say("By row")}
        sheet.choices(say("Colours"), sheet.options_for(COLOURS, schemes))
        sizes = {percent: f"{percent}%" for percent in ("100", "75", "50")}
        sheet.choices(say("Board size"), sheet.options_for(BOARD_PERCENT, sizes))
        arrows = {"tile": say("The tile"), "gap": say("The gap")}
        sheet.choices(say("Arrow keys move"), sheet.options_for(ARROWS, arrows))
        sheet.switch(HOVER, say("Move tiles by hovering"))
        sheet.choices("", [Control("keys", say("Choose keys"), self._open_keys, "keyboard", "wide")])

    def _open_keys(self) -> None:
        self.stage.navigator.push(KeysScreen(self.stage))

    def _fill_series(self, sheet: Sheet) -> None:
        series, choose = self.series, self._choose_series
        marathon = series.marathon if series else 0
        kinds = [
            option("single", say("One board"), series is None, partial(choose, None)),
            option("relay", say("Relay"), series == Series(), partial(choose, Series()))._replace(
                enabled=self._can_relay
            ),
            option("marathon", say("Marathon"), marathon > 0, partial(choose, Series(marathon or _MARATHONS[0]))),
        ]
        sheet.choices(say("On one clock"), kinds)
        if marathon:
            counts = [option(f"marathon-{n}", str(n), n == marathon, partial(choose, Series(n))) for n in _MARATHONS]
            sheet.choices(say("Boards"), counts)
        else:
            sheet.aside(say("A relay is every square size down to 2×2. A marathon is several boards of one size."))
