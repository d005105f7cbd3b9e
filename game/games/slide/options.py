"""Slide's options."""

from game.games.slide.settings import ARROWS, COLOURS, HOVER
from game.games.tiles.options import PuzzleOptions
from game.player.preferences import SPEED_SOLVING
from game.scenes.form import Sheet
from game.ui.language import say


class SlideOptions(PuzzleOptions):
    def fill_own(self, sheet: Sheet) -> None:
        if not self.stage.settings[SPEED_SOLVING]:
            return
        schemes = {"plain": say("Plain"), "fringe": say("Fringe"), "rows": say("By row")}
        sheet.choices(say("Colours"), sheet.options_for(COLOURS, schemes))
        arrows = {"tile": say("The tile"), "gap": say("The gap")}
        sheet.choices(say("Arrow keys move"), sheet.options_for(ARROWS, arrows))
        sheet.switch(HOVER, say("Move tiles by hovering"))
