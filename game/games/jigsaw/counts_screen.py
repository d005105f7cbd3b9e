"""Asks how many pieces to cut a picture into, and offers only the counts that it has the pixels for."""

from functools import partial
from math import ceil

from game.games.jigsaw import trophies
from game.games.jigsaw.play import JigsawPlay
from game.games.jigsaw.setup import COUNTS, JigsawSetup, counts_for
from game.games.jigsaw.source import seen_shape
from game.games.jigsaw.thumbnail import paint_jigsaw
from game.games.jigsaw.words import progress_text
from game.games.tiles.artwork import Artwork
from game.games.tiles.thumbnails import paint_picture
from game.player import opening
from game.player.plays import SavedPlay
from game.player.spec import AnySpec
from game.scenes.cards import CARD_HEIGHT, paint_card
from game.scenes.form import SHORT_SCREEN, Form, Sheet
from game.scenes.game_frame import is_upright
from game.scenes.stage import Stage
from game.scenes.unfinished import WaitingPlays
from game.ui.box import Box
from game.ui.controls import Control, paint_tick
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import TITLE

_MOST_IN_ONE_ROW, _NARROWEST_BUTTON, _BUTTON_HEIGHT = 5, 80, 60


class CountsScreen(Form):
    name = "pieces"
    widest_column = 760

    def __init__(self, stage: Stage, spec: AnySpec, picture: str) -> None:
        super().__init__(stage)
        self._spec, self._picture = spec, picture
        self._artwork = Artwork(stage, picture, is_wide=not is_upright(stage.look.screen))
        self._waiting = WaitingPlays(stage)

    @property
    def title(self) -> str:
        return say("How many pieces?")

    @property
    def detail(self) -> str:
        return self._artwork.caption

    @property
    def place(self) -> str:
        return f"jigsaw {self.name} {self._picture}"

    def layout(self, painter: Painter) -> list[Control]:
        """The buttons stand beside the picture only where there is no room under it."""
        self.most_columns = 2 if painter.look.screen.h < SHORT_SCREEN else 1
        return super().layout(painter)

    def fill(self, sheet: Sheet) -> None:
        artwork, painter, shape = self._artwork, sheet.painter, seen_shape(self._artwork)
        aspect = (shape or 100) / 100
        is_one_row = sheet.width >= len(COUNTS) * _NARROWEST_BUTTON
        share = 0.95 if sheet.columns > 1 else 0.5 if is_upright(painter.look.screen) else 0.72
        height = min(sheet.width / aspect, sheet.height * share)
        sheet.add(height, lambda box: paint_picture(painter, box.fitted(aspect), artwork, is_sharp=True))
        for index, (copy, play) in enumerate(self._under_way()):
            sheet.add(CARD_HEIGHT, partial(self._resume_card, painter, index, copy, play))
        surface = None if artwork.scene else artwork.surface()
        is_final = bool(artwork.scene or (surface and surface is not artwork.surface(small=True)))
        counts = list(COUNTS) if artwork.scene else counts_for(*surface.get_size()) if surface else []
        if shape:
            done = trophies.finished(self.stage.profile).get(self._picture, {})
            setups = [JigsawSetup(pieces, self._picture, None, shape) for pieces in counts]
            buttons = [self._count(setup, setup.pieces in done) for setup in setups]
            across = len(buttons) if is_one_row or len(buttons) <= _MOST_IN_ONE_ROW else ceil(len(buttons) / 2)
            sheet.choices("", buttons, _BUTTON_HEIGHT, across)
        if not is_final:
            sheet.aside(say("The picture could not be fetched.") if artwork.has_failed else say("Loading…"))
        elif len(counts) < len(COUNTS):
            sheet.aside(say("This picture is not sharp enough for more pieces. A painted scene takes 500."))

    def _under_way(self) -> list[tuple[SavedPlay, JigsawPlay]]:
        found = []
        for copy in opening.unfinished(self.stage.profile):
            if copy.game == self._spec.id and copy.is_free_play:
                play = self._waiting.play_of(copy)
                if isinstance(play, JigsawPlay) and play.setup.picture == self._picture:
                    found.append((copy, play))
        return found

    def _resume_card(self, painter: Painter, index: int, copy: SavedPlay, play: JigsawPlay, box: Box) -> list[Control]:
        picture = paint_card(painter, box, say("Continue"), progress_text(play), "play")
        paint_jigsaw(painter, picture, self._artwork, len(play.position.placed) / play.cut.count)
        label = f"{say('Continue')}, {progress_text(play)}"
        return [Control(f"resume-{index}", label, partial(self._waiting.resume, copy), "", "area", box)]

    def _count(self, setup: JigsawSetup, is_done: bool) -> Control:
        label = say("{count} pieces", count=setup.true_pieces)
        label = say("{name}, done", name=label) if is_done else label
        art = partial(_paint_count, setup.true_pieces, is_done)
        return Control(f"pieces-{setup.pieces}", label, partial(self._start, setup), "", "area", art=art)

    def _start(self, setup: JigsawSetup) -> None:
        self.stage.navigator.play(opening.start(self.stage.profile, self._spec, setup), is_new=True)


def _paint_count(count: int, is_done: bool, painter: Painter, box: Box) -> None:
    painter.panel(box)
    painter.text(str(count), box.inset(4), TITLE, painter.theme.accent)
    if is_done:
        paint_tick(painter, box.right - 10, box.y + 10, 18)
