"""The help that both puzzles give."""

from game.scenes.form import Sheet
from game.ui.language import say


def add_help(sheet: Sheet, rules: str, own_keys: list[tuple[str, str]]) -> None:
    sheet.note(rules)
    sheet.note(say("Hold the small picture to see it large. Tiles that look alike show their numbers."))
    edits = [("U, Ctrl+Z", say("Undo")), ("Y, Ctrl+Y", say("Redo")), ("H", say("Hint")), ("P", say("Pause"))]
    sheet.keys([*own_keys, *edits, ("Ctrl+C", say("Copy board")), ("Ctrl+V", say("Paste board"))])
