"""My photos, and under them the gifts that the player has opened."""

from functools import partial

from game.host.events import Event, PhotoPicked
from game.photos import painting
from game.photos.adding import add_one
from game.photos.receiving import session_of
from game.player.library import MOST_PHOTOS
from game.scenes.form import Form, Sheet
from game.scenes.game import Games
from game.scenes.navigation import Route
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BODY, GAP, MARGIN, TITLE, WHITE, mix

_NARROWEST_PHOTO = 116


class LibraryScene(Form):
    name = Route.PHOTOS.value
    most_columns = 1
    widest_column = 760
    shows_undo = True

    def __init__(self, stage: Stage, games: Games) -> None:
        super().__init__(stage)
        self._games, self._own = games, stage.pictures.own

    @property
    def title(self) -> str:
        return say("My photos")

    @property
    def detail(self) -> str:
        count = len(self._own.library.photos())
        return say("{count} of {most}", count=count, most=MOST_PHOTOS) if count else ""

    def first_in_view(self) -> str:
        return "open-gift" if self._own.has_waiting_gifts else ""

    def main_control(self) -> Control:
        add = Control("photo", say("Add photos"), None, "image-plus", "primary", errand=("photos", "", ""))
        return add._replace(enabled=len(self._own.library.photos()) < MOST_PHOTOS)

    def fill(self, sheet: Sheet) -> None:
        stage, library = self.stage, self._own.library
        if photos := library.photos():
            controls = [
                Control(f"photo-{index}", say("Photo {number}", number=index + 1), style="picture")._replace(
                    action=partial(stage.navigator.open, Route.PHOTO, name),
                    art=partial(painting.paint_photo, stage=stage, name=name),
                )
                for index, name in enumerate(photos)
            ]
            _grid(sheet, "", controls)
            sheet.aside(say("Choose a photo to play it, or to send it as a gift."))
        else:
            least, most = (176, 260) if sheet.width > 480 else (304, 400)
            sheet.add(max(least, min(most, sheet.height - 130)), partial(self._welcome, sheet.painter))
        if gifts := library.gifts():
            controls = [
                Control(f"gift-{index}", say("Gift {number}", number=index + 1), style="picture")._replace(
                    action=partial(self._open_gift, name),
                    art=partial(painting.paint_gift, stage=stage, name=name, gift=gift),
                )
                for index, (name, gift) in enumerate(gifts.items())
            ]
            _grid(sheet, say("Gifts for you"), controls)
            if self._own.has_waiting_gifts:
                sheet.aside(
                    say("Your gifts are full. To keep the newest, open another and choose Remove gift in More.")
                )
        open_file = Control("open-gift", say("Open a gift's file"), None, "gift", "wide", errand=("open-gift", "", ""))
        sheet.choices("", [open_file])
        sheet.aside(say("A photo leaves this device only in a gift or an export."))

    def _welcome(self, painter: Painter, box: Box) -> None:
        paper, quiet = painting.on_paper(painter)
        painter.panel(box, paper, painting.CARD_RADIUS)
        inner = box.inset(MARGIN + 6)
        words, art = inner.cut_right(inner.w * 0.54, MARGIN) if box.w > 1.6 * box.h else inner.cut_bottom(112)
        self._paint_steps(painter, art, mix(paper, WHITE, 0.2))
        heading, line = words.centred(words.w, 112).cut_top(34, 0)
        painter.text(say("Give a photo as a puzzle"), heading, TITLE, WHITE)
        text = say("Play your own photos, or send one to a friend with a greeting that shows once it is solved.")
        painter.paragraph(text, line, BODY - 1, quiet)

    def _paint_steps(self, painter: Painter, room: Box, parcel_paper: tuple[int, ...]) -> None:
        """Paints a picture, and the parcel that it becomes."""
        side = min(room.h - 16, (room.w - 56) / 2, 150)
        row = room.centred(2 * side + 52, side)
        painter.fill(row.cut_left(side)[0].inset(-3), WHITE, 17)
        painting.paint_photo(painter, row.cut_left(side)[0], self.stage, self.stage.site.pictures[0].name)
        painter.icon("arrow-right", *row.centre, 26, WHITE)
        painting.paint_parcel(painter, row.cut_right(side)[0].inset(-3), parcel_paper)

    def _open_gift(self, name: str) -> None:
        self._own.failures.pop(self._own.library.all()[name].file, None)
        self.stage.navigator.play(session_of(self.stage, self._games, name, 1))

    def event(self, event: Event) -> bool:
        if isinstance(event, PhotoPicked):
            add_one(self.stage, event.jpeg, partial(self.stage.navigator.open, Route.PHOTO))
        return isinstance(event, PhotoPicked)

    def state(self) -> dict[str, object]:
        library = self._own.library
        return super().state() | {"photos": len(library.photos()), "gifts": len(library.gifts())}


def _grid(sheet: Sheet, heading: str, controls: list[Control]) -> None:
    across = max(3, int(sheet.width // _NARROWEST_PHOTO))
    sheet.choices(heading, controls, (sheet.width + GAP) / across - GAP, across)
