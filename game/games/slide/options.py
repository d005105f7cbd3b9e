"""Slide's options."""

from functools import partial

from game.games.slide.keys_screen import KeysScreen
from game.games.slide.links import Series
from game.games.slide.settings import ARROWS, BOARD_PERCENT, COLOURS, HOVER
from game.games.tiles.options import PuzzleOptions
from game.games.tiles.setup import PuzzleLink
from game.player.preferences import SPEED_SOLVING
from game.scenes.form import Sheet, option
from game.ui.controls import Control
from game.ui.language import say

_MARATHONS = 5, 10, 20, 42, 100


class SlideOptions(PuzzleOptions):
    @property
    def _can_relay(self) -> bool:
        columns, rows = self.draft.size
        return columns == rows > 2

    @property
    def series(self) -> Series | None:
        series = self.extra if isinstance(self.extra, Series) else None
        return None if series == Series() and not self._can_relay else series

    def drafted_link(self) -> PuzzleLink:
        return PuzzleLink(self.draft, extra=self.series)

    def _choose_series(self, series: Series | None) -> None:
        self.extra = series

    def fill_own(self, sheet: Sheet) -> None:
        if self.stage.settings[SPEED_SOLVING] or self.before.extra:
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
