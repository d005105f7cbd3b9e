"""Help, which explains the games to this player on this device, and About, which has the credits."""

from game.player.preferences import SPEED_SOLVING
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.site import STOCK
from game.ui.language import say


class HelpScene(Form):
    name = "help"
    most_columns = 1
    widest_column = 560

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
        puzzles = picture_games(self._games)
        for game in self._games:
            sheet.title(game.name)
            game.help(sheet)
            if game in puzzles[:1]:
                _add_puzzle_help(sheet)
        sheet.title(say("Every game"))
        sheet.note(
            say(
                "Stars go by moves or steps, never by time, and pausing costs nothing. "
                "A hint leaves at most two stars, and Solve one. You can play any level again for more."
            ),
            say("Stars"),
        )
        sheet.note(
            say(
                "Everyone gets the same games each day. Finish one on its own date to keep your streak. "
                "Your first finished try is the day's result."
            ),
            say("Daily"),
        )
        sheet.note(
            say(
                "Free play keeps your best for each size and rule. "
                "A game sets no record if you paused the clock, used Undo or help, or had seen its board before."
            ),
            say("Records"),
        )
        if self.stage.settings[SPEED_SOLVING]:
            sheet.note(say("An average leaves out the best and the worst of its games."), say("Averages"))
        sheet.note(say("Every move is saved. Games that you leave are under Continue."), say("Unfinished games"))
        gifts = say("Under Photos you can play your own pictures, or send one to a friend as a puzzle with a greeting.")
        sheet.note(gifts, say("Photos"))
        game_keys = [("N", say("New")), ("R", say("Restart")), ("P", say("Pause")), ("O", say("Options"))]
        sheet.keys(game_keys, say("Keys"))
        general = [
            ("Tab, Enter", say("Use the controls")),
            ("Page Up, Page Down", say("Scroll")),
            ("Esc", say("Back")),
            ("M", say("Mute")),
            ("?", say("Help")),
        ]
        sheet.keys(general, say("Everywhere"))


def _add_puzzle_help(sheet: Sheet) -> None:
    looking = say("Hold the small picture to see it large. Tiles that look alike show their numbers.")
    sheet.note(looking, say("In any puzzle"))
    edits = [("U, Ctrl+Z", say("Undo")), ("Y, Ctrl+Y", say("Redo")), ("H", say("Hint"))]
    sheet.keys([*edits, ("Ctrl+C", say("Copy board")), ("Ctrl+V", say("Paste board"))])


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
        if not set(STOCK.names).isdisjoint(self.stage.site.names):
            sheet.note(
                say("Creative Commons or public domain. The file assets/CREDITS.md names each maker."), say("Pictures")
            )
        sheet.note("Nunito, Noto Sans SC, Noto Sans JP (SIL OFL 1.1)", say("Fonts"))
        sheet.note("Lucide (ISC)", say("Icons"))
        sheet.note("CPython (PSF), pygame-ce (LGPL 2.1), SDL (zlib), pygbag (MIT)", say("Software"))
        sheet.aside(say("The file licences.txt on the game's site has the notice of every part."))
        sheet.note(say("The Chinese and Japanese texts are model-written."), say("Language"))
