"""Sets up a puzzle's free play: size, rule, difficulty and picture. Nothing starts until Play."""

from functools import partial
from typing import Any

from game.games.tiles.artwork import Artwork
from game.games.tiles.free_play import SHOW_NUMBERS, FreePlay
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import NUMBERS, PuzzleLink
from game.games.tiles.spec import PuzzleSpec
from game.games.tiles.thumbnails import paint_picture
from game.games.tiles.words import choice_name
from game.player import opening
from game.player.photo import is_own
from game.player.session import Session
from game.puzzle.board import MAX_SIDE, MIN_SIDE, Size
from game.puzzle.deals import DIFFICULTIES
from game.scenes.form import Form, Sheet, option
from game.scenes.stage import Stage
from game.scenes.words import size_name
from game.site import scene_name
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import GAP, SMALL, TITLE, TOUCH

_SIDES = (3, 4, 5, 6, 8, 10)
_PICTURES_ACROSS, _SCENES_OFFERED = 5, 20


class PuzzleOptions(Form):
    name = "options"

    def __init__(self, stage: Stage, spec: PuzzleSpec, session: Session[PuzzlePlay] | None) -> None:
        super().__init__(stage)
        self._spec, self._session, self._free_play = spec, session, FreePlay(stage, spec)
        self.settings = self._draft_settings = stage.settings.draft()
        own = None if session else opening.own_play(stage.profile, spec)
        play: Any = session.play if session else own and stage.profile.load(own)
        self.before: PuzzleLink = (
            spec.setting(play.setup).with_picture(play.picture) if play else self._free_play.usual()
        )
        self.draft, self.extra = self.before.options, self.before.extra
        self._keeps_picture = self._free_play.keeps_picture or not self._is_from_site
        self._has_picked = False

    @property
    def title(self) -> str:
        return say("Options")

    @property
    def place(self) -> str:
        return f"{self._spec.id} {self.name}"

    @property
    def _is_from_site(self) -> bool:
        return self.draft.picture != NUMBERS and not is_own(self.draft.picture)

    def choose(self, **changes: Any) -> None:
        self.draft = self.draft._replace(**changes)

    def main_control(self) -> Control:
        return Control("done", say("Play"), self._play, "play", "primary")

    def drafted_link(self) -> PuzzleLink:
        return PuzzleLink(self.draft, extra=self.extra)

    def _play(self) -> None:
        """A new picture goes on the tiles in play. Any other change needs a new deal."""
        stage, link, picture = self.stage, self.drafted_link(), self.draft.picture
        self._draft_settings.apply_to(stage.settings)
        self._free_play.remember(self.before, link)
        if self._has_picked:
            self._free_play.choose_picture(picture if self._keeps_picture else None)
        is_same = link == self.before.with_picture(picture)
        session = self._session or (opening.resume_own(stage.profile, self._spec) if is_same else None)
        if not (session and is_same and session.play.is_kept and not session.status.is_over):
            stage.navigator.play(opening.start(stage.profile, self._spec, link))
            return
        if link != self.before:
            session.play.setup = session.play.setup.with_picture(picture)
            session.changed()
        if self._session:
            stage.navigator.back()
        else:
            stage.navigator.play(session)

    def fill(self, sheet: Sheet) -> None:
        self.fill_rule(sheet)
        sizes = [(side, side) for side in _SIDES]
        sheet.choices(say("Size"), [self._size_option(size) for size in sizes])
        sheet.add(TOUCH + 20, partial(self._steppers, sheet.painter))
        chosen = self.draft.difficulty
        levels = [
            option(level, choice_name(level), level == chosen, partial(self.choose, difficulty=level))
            for level in DIFFICULTIES
        ]
        sheet.choices(say("Difficulty"), levels)
        sheet.switch(SHOW_NUMBERS, say("Numbers on pictures"))
        self.fill_own(sheet)
        self._pictures(sheet)

    def fill_rule(self, sheet: Sheet) -> None:
        """Adds the choice of rule, if the puzzle has several."""

    def fill_own(self, sheet: Sheet) -> None:
        """Adds any choices that only this puzzle has."""

    def _size_option(self, size: Size) -> Control:
        control_id = "size-{}x{}".format(*size)
        return option(control_id, size_name(size), size == self.draft.size, partial(self.choose, size=size))

    def _steppers(self, painter: Painter, box: Box) -> list[Control]:
        left, right = box.columns(2, 2 * GAP)
        return [
            *self._stepper(painter, left, 0, "columns", (say("Columns"), say("Fewer columns"), say("More columns"))),
            *self._stepper(painter, right, 1, "rows", (say("Rows"), say("Fewer rows"), say("More rows"))),
        ]

    def _stepper(self, painter: Painter, box: Box, axis: int, name: str, words: tuple[str, str, str]) -> list[Control]:
        heading, fewer, more = words
        count = self.draft.size[axis]
        line, row = box.cut_top(20, 0)
        painter.text(heading, line.inset(4, 0), SMALL, painter.theme.muted, align=0)
        left, middle, right = row.columns(3, 0)
        painter.text(str(count), middle, TITLE)
        shrink, grow = (partial(self._set_side, axis, count + step) for step in (-1, 1))
        return [
            Control(f"fewer-{name}", fewer, shrink, "minus", box=left, enabled=count > MIN_SIDE, caption=""),
            Control(f"more-{name}", more, grow, "plus", box=right, enabled=count < MAX_SIDE, caption=""),
        ]

    def _set_side(self, axis: int, count: int) -> None:
        columns, rows = self.draft.size
        self.choose(size=(columns, count) if axis else (count, rows))

    def _pick(self, name: str | None) -> None:
        self._has_picked, self._keeps_picture = True, name is not None
        if name is not None:
            self.choose(picture=name)
        elif not self._is_from_site:
            self.choose(picture=self.stage.site.pictures[0].name)

    def _pictures(self, sheet: Sheet) -> None:
        stage = self.stage
        names = [NUMBERS, *stage.pictures.own.library.photos(), *stage.site.names]
        in_turn = Control("picture-any", say("A new one each game"), partial(self._pick, None), style="choice")
        photo = Control("photo", say("Photo"), None, "image-plus", "wide", errand=("photo", "", ""))
        sheet.choices(say("Picture"), [in_turn._replace(chosen=not self._keeps_picture), photo])
        chosen = Artwork(stage, self.draft.picture).name if self._keeps_picture else None
        controls = [self._picture_option(Artwork(stage, name), chosen) for name in names]
        side = (sheet.width + GAP) / _PICTURES_ACROSS - GAP
        sheet.choices("", controls, side, _PICTURES_ACROSS)
        scenes = [Artwork(stage, scene_name(number)) for number in range(1, _SCENES_OFFERED + 1)]
        controls = [self._picture_option(artwork, chosen) for artwork in scenes if artwork.scene]
        sheet.choices(say("Painted scenes"), controls, side, _PICTURES_ACROSS)

    def _picture_option(self, artwork: Artwork, chosen: str | None) -> Control:
        is_newest_photo = artwork.name == next(iter(self.stage.pictures.own.library.photos()), None)
        control_id = "picture-own" if is_newest_photo else f"picture-{artwork.name}"
        control = Control(control_id, artwork.caption, partial(self._pick, artwork.name), style="picture")
        return control._replace(chosen=artwork.name == chosen, art=partial(paint_picture, artwork=artwork))
