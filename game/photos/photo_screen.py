"""One of My photos, and what can be done with it."""

from functools import partial

import pygame

from game.host.events import Event, PhotoPicked
from game.photos import painting
from game.photos.adding import add_one
from game.photos.crop import CropScene
from game.player.library import Photo
from game.scenes.game_frame import BAR_HEIGHT, TOOL_HEIGHT, is_upright, top_bar, within_margins
from game.scenes.navigation import Route
from game.scenes.picture_game import AnyPictureGame
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control, in_row, styled_alike
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import GAP, MARGIN, TOUCH, Colour

_ROWS_HEIGHT = 2 * TOOL_HEIGHT + GAP


class PhotoScene(Scene):
    name = Route.PHOTO.value

    def __init__(self, stage: Stage, games: list[AnyPictureGame], picture: str) -> None:
        super().__init__(stage)
        self._games, self._picture, self._own = games, picture, stage.pictures.own
        self._tint = games[0].picture_tint(picture)

    @property
    def title(self) -> str:
        return say("Your photo")

    @property
    def place(self) -> str:
        return f"{self.name} {self._picture}"

    @property
    def tint(self) -> Colour | None:
        return self._tint

    def layout(self, painter: Painter) -> list[Control]:
        stage, screen = self.stage, painter.look.screen
        bar, room = within_margins(screen).cut_top(BAR_HEIGHT)
        if is_upright(screen):
            rows, room = room.cut_bottom(_ROWS_HEIGHT, MARGIN)
        else:
            rows, room = room.cut_right(264, 2 * MARGIN)
        box = room.fitted(painting.aspect_of(stage, self._picture))
        painting.paint_photo(painter, box, stage, self._picture, small=False)
        edits, bar = bar.cut_right(2 * TOUCH + GAP)
        back = top_bar(self, painter, bar, self.title, "")
        self.message_box = Box(bar.x + TOUCH, bar.y, edits.right - bar.x - TOUCH, bar.h)
        editing = [
            Control("crop", say("Crop"), self._crop, "crop", caption=""),
            Control("remove", say("Remove"), self._remove, "trash-2", caption="", repeats=False),
        ]
        upper, lower = rows.centred(min(rows.w, 520), _ROWS_HEIGHT).rows(2)
        plays = [
            Control(game.id, game.name, partial(game.play_picture, self._picture), "play", "wide")
            for game in self._games
        ]
        send = partial(stage.navigator.open, Route.GIFT, self._picture)
        gift = Control("gift", say("Send as a gift"), send, "gift", "primary", lower)
        uses = [*in_row(editing, edits.centred(edits.w, TOUCH)), *styled_alike(painter, in_row(plays, upper)), gift]
        is_usable = self._own.usable(self._picture) is not None
        return back + [control._replace(enabled=is_usable or control.id == "remove") for control in uses]

    def _crop(self) -> None:
        def use(cropped: Photo, turned: pygame.Surface) -> None:
            self._own.library.put(self._picture, cropped)
            self._own.hold(cropped, turned)

        def show(photo: Photo, pixels: pygame.Surface) -> None:
            if self.stage.navigator.top is self:
                self.stage.navigator.push(CropScene(self.stage, photo, pixels, use))

        if photo := self._own.usable(self._picture):
            self._own.load_uncut(photo, partial(show, photo))

    def _remove(self) -> None:
        self._own.remove(self._picture)
        self.stage.navigator.back()

    def advance(self, ms: float) -> None:
        self._tint = self._tint or self._games[0].picture_tint(self._picture)
        if self._picture not in self._own.library.all():  # Another tab has removed it.
            self.stage.navigator.back()

    def event(self, event: Event) -> bool:
        if isinstance(event, PhotoPicked):
            add_one(self.stage, event.jpeg, partial(self.stage.navigator.open, Route.PHOTO))
        return isinstance(event, PhotoPicked)
