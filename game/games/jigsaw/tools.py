"""A jigsaw's controls."""

from functools import partial

import pygame

from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.keys import ZOOM_STEP, KeyPlayer
from game.games.tiles.artwork import Artwork
from game.games.tiles.credit_screen import credit_control
from game.games.tiles.gift_controls import gift_controls
from game.player.photo import is_own
from game.player.preferences import Setting
from game.scenes.cost import at_cost
from game.scenes.view import Common, Tool
from game.ui import shapes
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import TOUCH

FAINT = Setting("jigsaw-faint-picture", False)
_FIRST_ZOOM = 2.5


class Tools:
    def __init__(self, actions: JigsawActions, keys: KeyPlayer, open_gallery: Control) -> None:
        self._actions, self._keys, self._open_gallery = actions, keys, open_gallery
        self._stage, self._session = actions.stage, actions.session
        self.shows_picture = False
        gift = self._stage.profile.library.find(self._session.origin) if self._session.is_gift else None
        self.is_surprise = bool(gift and gift.is_surprise)

    def show_picture(self, is_shown: bool) -> None:
        self.shows_picture = is_shown
        self._stage.refresh()

    def row(self, is_ready: bool) -> tuple[Tool, ...]:
        actions = self._actions
        undo = Control("undo", say("Undo"), actions.undo, "undo-2", enabled=is_ready and actions.play.can_undo)
        hint = at_cost(Control("hint", say("Hint"), actions.ask_hint, "lightbulb", enabled=is_ready), self._session, 2)
        label = say("All pieces") if actions.edges_only else say("Edges")
        edges = Control("edges", label, actions.toggle_edges, "puzzle" if actions.edges_only else "frame")
        zoom = Control("zoom-in", say("Zoom"), partial(self._zoom, _FIRST_ZOOM), "zoom-in", enabled=is_ready)
        if is_ready and actions.space.camera.goal_zoom > 1:
            zoom = Control("show-all", say("Show all"), partial(self._zoom, 0), "minimize")
        return undo, hint, edges._replace(enabled=is_ready and actions.has_edges), zoom

    def _zoom(self, factor: float) -> None:
        self._actions.space.camera.glide(factor)

    def result_row(self) -> tuple[Tool, ...]:
        """With none, the shell makes the usual row."""
        if not self._session.is_free_play:
            return ()
        gift = self._gift()
        return self._open_gallery, gift[1] if gift else Common.SHARE, Common.NEW

    def more(self, is_ready: bool) -> list[Control]:
        actions, settings, controls = self._actions, self._stage.settings, []
        if is_ready:
            zoom, closest = actions.space.camera.goal_zoom, actions.space.camera.closest
            faint = say("No faint picture") if settings[FAINT] else say("Faint picture")
            controls = [
                Control("tidy", say("Tidy"), actions.tidy, "brush-cleaning", enabled=actions.play.is_begun),
                Control("faint", faint, partial(settings.toggle, FAINT), "eye", enabled=not self.is_surprise),
                Control("next-piece", say("Next piece"), self._keys.choose_next, "puzzle"),
                Control("zoom-in", say("Zoom in"), partial(self._zoom, ZOOM_STEP), "zoom-in", enabled=zoom < closest),
                Control("zoom-out", say("Zoom out"), partial(self._zoom, 1 / ZOOM_STEP), "zoom-out", enabled=zoom > 1),
            ]
        return [*controls, self._open_gallery, *self._gift()]

    def _gift(self) -> list[Control]:
        picture, session = self._actions.play.setup.picture, self._session
        if not is_own(picture) or not session.is_free_play or not self._stage.pictures.own.usable(picture):
            return []
        return gift_controls(self._stage, picture)

    def credit(self, artwork: Artwork, box: Box) -> list[Control]:
        return [credit_control(self._stage, artwork).at(box)] if artwork.has_credit else []

    def lid(self, painter: Painter, room: Box, picture: pygame.Surface) -> list[Control]:
        """Paints the small picture, as on the lid of a jigsaw's box. A tap shows it large."""
        if not room.w or self.is_surprise:
            return []
        look, box = painter.look, room.inset(2).fitted(picture.get_width() / picture.get_height())
        size = max(1, look.px(box.w)), max(1, look.px(box.h))

        def make() -> pygame.Surface:
            return shapes.rounded_picture(pygame.transform.smoothscale(picture, size), look.px(8))

        painter.fill(box.inset(-2), painter.theme.accent if self.shows_picture else painter.theme.muted, 10)
        painter.put(look.cached(("lid", self._actions.play.setup, picture.get_size(), size), make), *box.centre)
        toggle, reach = partial(self.show_picture, not self.shows_picture), (max(TOUCH, box.w), max(TOUCH, box.h))
        label = say("Show the whole picture")
        return [Control("preview", label, toggle, "", "area", box.centred(*reach), chosen=self.shows_picture)]
