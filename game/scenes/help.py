"""Help, which explains the games to this player on this device, and About, which has the credits."""

from game.player.preferences import SPEED_SOLVING
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame, HelpPicture
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.site import STOCK
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.logo import paint_logo
from game.ui.painter import LINE
from game.ui.stars import paint_star
from game.ui.theme import BODY, SMALL, TITLE

_GUTTER = 10


class HelpScene(Form):
    name = "help"
    most_columns = 1
    widest_column = 680

    def __init__(self, stage: Stage, games: list[AnyGame], first: str) -> None:
        """`first` is the id of the game that is in play."""
        super().__init__(stage)
        self._games = sorted(games, key=lambda game: game.id != first)

    @property
    def title(self) -> str:
        return say("Help")

    @property
    def place(self) -> str:
        return f"{self.name} {self._games[0].id}"

    def fill(self, sheet: Sheet) -> None:
        sheet.note_colour = sheet.painter.theme.muted
        for game in self._games:
            sheet.title(game.name)
            if pictures := game.help_pictures():
                _add_pictures(sheet, pictures)
            game.help(sheet)
        if picture_games(self._games):
            _add_puzzle_help(sheet)
        sheet.title(say("Every game"))
        stars = say(
            "Stars go by moves or steps, never by time, and pausing costs nothing. "
            "A hint leaves at most two stars, and Solve one. You can play any level again for more."
        )
        sheet.illustrated(lambda painter, box: paint_star(painter, *box.centre, 30), say("Stars"), stars)
        daily = say(
            "Everyone gets the same games each day. Finish one on its own date to keep your streak. "
            "Your first finished try is the day's result."
        )
        _add_topic(sheet, "flame", say("Daily"), daily)
        records = say(
            "Free play keeps your best for each size and rule. "
            "A game sets no record if you paused the clock, used Undo or help, or had seen its board before."
        )
        _add_topic(sheet, "trophy", say("Records"), records)
        if self.stage.settings[SPEED_SOLVING]:
            averages = say("An average leaves out the best and the worst of its games.")
            _add_topic(sheet, "trending-up", say("Averages"), averages)
        saving = say("Every move is saved. Games that you leave are under Continue.")
        _add_topic(sheet, "history", say("Unfinished games"), saving)
        gifts = say("Under Photos you can play your own pictures, or send one to a friend as a puzzle with a greeting.")
        _add_topic(sheet, "gift", say("Photos"), gifts)
        game_keys = [("N", say("New")), ("R", say("Restart")), ("P", say("Pause")), ("O", say("Options"))]
        sheet.keys(game_keys, say("Keys"))
        general = [
            ("Tab, Enter", say("Use the controls")),
            ("PgUp, PgDn, Home, End", say("Scroll")),
            ("Esc", say("Back")),
            ("M", say("Mute")),
            ("?", say("Help")),
        ]
        sheet.keys(general, say("Everywhere"))


def _add_pictures(sheet: Sheet, pictures: list[HelpPicture]) -> None:
    """Each is a control's art, so that it is painted and fetched only while it shows."""
    painter, side = sheet.painter, min((sheet.width - 2 * _GUTTER) / 3, sheet.height * 0.6)
    size = SMALL + 1 if side < 150 else BODY
    lines = max(len(painter.lines(picture.caption, side, size)) for picture in pictures)

    def place(box: Box) -> list[Control]:
        controls = []
        for number, (caption, paint) in enumerate(pictures):
            square = Box(box.x + number * (side + _GUTTER), box.y, side, side)
            height = len(painter.lines(caption, side, size)) * size * LINE
            painter.paragraph(caption, Box(square.x, square.bottom + 6, side, height), size)
            controls.append(Control("picture", caption, style="area", box=square, enabled=False, art=paint))
        return controls

    sheet.add(side + 8 + lines * size * LINE, place)


def _add_topic(sheet: Sheet, icon: str, name: str, text: str) -> None:
    sheet.illustrated(lambda painter, box: painter.icon(icon, *box.centre, 26, painter.theme.accent), name, text)


def _add_puzzle_help(sheet: Sheet) -> None:
    sheet.title(say("In any puzzle"))
    looking = say("Hold the small picture to see it large. Tiles that look alike show their numbers.")
    sheet.note(looking)
    edits = [("U, Ctrl+Z", say("Undo")), ("Y, Ctrl+Y", say("Redo")), ("H", say("Hint"))]
    sheet.keys([*edits, ("Ctrl+C", say("Copy board")), ("Ctrl+V", say("Paste board"))])


class AboutScene(Form):
    name = "about"

    @property
    def title(self) -> str:
        return say("About")

    def fill(self, sheet: Sheet) -> None:
        painter = sheet.painter
        side = min(sheet.width, sheet.height * (0.6 if sheet.columns > 1 else 0.25))
        sheet.add(side, lambda box: paint_logo(painter, box, self.stage.site.accent))
        sheet.add(32, lambda box: painter.text("Tiles & Tails", box, TITLE + 4), space=2)
        about = say(
            "Games in Python, on pygame-ce. Free under the MIT licence. All that you store stays on your device."
        )
        height = len(painter.lines(about, sheet.width, BODY - 1)) * (BODY - 1) * LINE
        sheet.add(height, lambda box: painter.paragraph(about, box, BODY - 1), space=24)
        sheet.end_column()
        if not set(STOCK.names).isdisjoint(self.stage.site.names):
            sheet.note(
                say("Creative Commons or public domain. The file assets/CREDITS.md names each maker."), say("Pictures")
            )
        sheet.note("Nunito, Noto Sans SC, Noto Sans JP (SIL OFL 1.1)", say("Fonts"))
        sheet.note("Lucide (ISC)", say("Icons"))
        sheet.note("CPython (PSF), pygame-ce (LGPL 2.1), SDL (zlib), pygbag (MIT)", say("Software"))
        sheet.aside(say("The file licences.txt on the game's site has the notice of every part."))
        sheet.note(say("The Chinese and Japanese texts are model-written."), say("Language"))
