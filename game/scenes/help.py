"""Help, which lists the keys, and About, which has the credits."""

from functools import partial

from game.scenes.form import Form, Sheet
from game.scenes.words import game_name
from game.ui.box import Box
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import SMALL


class HelpScene(Form):
    name = "help"

    @property
    def title(self) -> str:
        return say("Help")

    def fill(self, sheet: Sheet) -> None:
        arrows, space = say("Arrows, WASD"), say("Space")
        topics = {
            "slide": (
                say("Tap or drag a tile in line with the gap, until the picture is whole."),
                [(arrows, say("Move a tile")), (space, say("New"))],
            ),
            "swap": (
                say("Drag a tile onto another, or tap two tiles, to swap them."),
                [(arrows, say("Choose a tile")), (space, say("Pick up or swap"))],
            ),
            "snake": (
                say(
                    "Swipe or use the keys to turn. Eat to grow, and keep clear of walls and your own tail. "
                    "A second player uses WASD."
                ),
                [(arrows, say("Turn")), (space, say("Start or pause"))],
            ),
        }
        playing = self.stage.scenes[-2].name
        for game in sorted(topics, key=lambda game: game != playing):
            sheet.note(topics[game][0], game_name(game))
            _keys(sheet, "", topics[game][1])
        puzzle_keys = [("U, Ctrl+Z", say("Undo")), ("Y, Ctrl+Y", say("Redo")), ("H", say("Hint"))]
        _keys(sheet, say("Both puzzles"), [*puzzle_keys, ("Ctrl+C", say("Copy board")), ("Ctrl+V", say("Paste board"))])
        game_keys = [("N", say("New")), ("R", say("Restart")), ("P", say("Pause")), ("O", say("Options"))]
        _keys(sheet, say("Every game"), game_keys)
        general = [
            ("Tab, Enter", say("Use the controls")),
            ("Esc", say("Back")),
            ("M", say("Mute")),
            ("?", say("Help")),
        ]
        _keys(sheet, say("Everywhere"), general)


def _keys(sheet: Sheet, heading: str, keys: list[tuple[str, str]]) -> None:
    sheet.add(26 * len(keys), partial(_paint_keys, sheet.painter, keys), heading)


def _paint_keys(painter: Painter, keys: list[tuple[str, str]], box: Box) -> None:
    for (key, meaning), row in zip(keys, box.rows(len(keys), 3), strict=True):
        cap, line = row.cut_left(row.w * 0.42, 12)
        painter.panel(cap, radius=8)
        painter.text(key, cap.inset(4, 0), SMALL)
        painter.text(meaning, line, SMALL + 1, align=0)


class AboutScene(Form):
    name = "about"

    @property
    def title(self) -> str:
        return say("About")

    def fill(self, sheet: Sheet) -> None:
        about = say(
            "Three games in Python, on pygame-ce. Free under the MIT licence. All that you store stays on your device."
        )
        sheet.note(about, "Tiles & Tails")
        photographers = (
            "Mathias Appel, Sergio Cambelo, NPS Climate Change Response, John Severns, "
            "US Department of Agriculture, Derek Jensen, Budgie Desktop Developers"
        )
        sheet.note(photographers, say("Pictures (CC0 or public domain)"))
        sheet.note("Nunito, Noto Sans SC, Noto Sans JP (SIL OFL 1.1)", say("Fonts"))
        sheet.note("Lucide (ISC)", say("Icons"))
        sheet.note("CPython (PSF), pygame-ce (LGPL 2.1), SDL (zlib), pygbag (MIT)", say("Software"))
        sheet.note(say("The Chinese and Japanese texts are model-written."), say("Language"))
