"""Says who made a picture, and under what licence."""

from typing import NamedTuple
from urllib.parse import unquote

from game.games.tiles.artwork import Artwork
from game.games.tiles.thumbnails import paint_picture
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say

_CREDITS = "CREDITS.md"
_PICTURE_HEIGHT = 200


class Credit(NamedTuple):
    author: str
    licence: str
    source: str


def read_credit(credits: str, name: str) -> Credit | None:
    """Finds a picture's row in the text of assets/CREDITS.md."""
    for line in credits.splitlines():
        if line.startswith(f"| {name}.jpg |"):
            _, _, author, licence, source, *_ = (cell.strip(" <>") for cell in line.strip("|").split("|"))
            return Credit(author, licence, source)
    return None


def licence_address(licence: str) -> str:
    kind, _, version = licence.lower().rpartition("-")
    if kind == "cc0":
        return f"creativecommons.org/publicdomain/zero/{version}"
    return f"creativecommons.org/licenses/{kind.removeprefix('cc-')}/{version}" if kind.startswith("cc-") else ""


def credit_control(stage: Stage, artwork: Artwork) -> Control:
    def open_credit() -> None:
        stage.navigator.push(CreditScreen(stage, artwork))

    return Control("credit", say("About this picture"), open_credit, "info", "quiet", caption="")


class CreditScreen(Form):
    name = "credit"
    most_columns = 1

    def __init__(self, stage: Stage, artwork: Artwork) -> None:
        super().__init__(stage)
        self._artwork = artwork
        self._credit: Credit | None = None

    @property
    def title(self) -> str:
        return say("About this picture")

    def fill(self, sheet: Sheet) -> None:
        artwork = self._artwork
        sheet.add(_PICTURE_HEIGHT, lambda box: paint_picture(sheet.painter, box.fitted(3 / 4), artwork))
        sheet.title(artwork.caption)
        if artwork.scene:
            sheet.note(say("The game paints it by rule, as scene {number}.", number=artwork.scene), say("Author"))
            sheet.note("MIT", say("Licence"))
        elif credit := self._fetched():
            sheet.note(credit.author, say("Author"))
            sheet.note(say("Public domain") if credit.licence == "Public domain" else credit.licence, say("Licence"))
            if address := licence_address(credit.licence):
                sheet.aside(address)
            sheet.note(unquote(credit.source), say("Source"))
            sheet.aside(say("The game's copy may be cropped and scaled down."))
        elif _CREDITS in self.stage.missing:
            sheet.note(say("The credits could not be fetched."))

    def _fetched(self) -> Credit | None:
        if self._credit is None and (path := self.stage.host.asset(_CREDITS)):
            with open(path, encoding="utf-8") as file:
                self._credit = read_credit(file.read(), self._artwork.name)
        return self._credit
