"""Lets the player choose the letters that move tiles and deal again."""

from functools import partial

from game.games.slide.settings import BOUND_ACTIONS, KEYS, UNBOUND, bound_letters
from game.host.events import Key
from game.scenes.form import Form, Sheet, option
from game.scenes.stage import Stage
from game.ui.controls import Control
from game.ui.language import say


class KeysScreen(Form):
    name = "keys"
    most_columns = 1

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._waiting = ""  # This is the action that the next letter is for.

    @property
    def title(self) -> str:
        return say("Keys")

    def fill(self, sheet: Sheet) -> None:
        names = {"U": say("Up"), "L": say("Left"), "D": say("Down"), "R": say("Right"), "space": say("New")}
        letters = {action: letter.upper() for letter, action in bound_letters(self.stage.settings[KEYS]).items()}
        controls = []
        for action in BOUND_ACTIONS:
            is_waiting = action == self._waiting
            label = f"{names[action]}: {say('press a letter') if is_waiting else letters.get(action, '–')}"
            controls.append(option(f"key-{action.lower()}", label, is_waiting, partial(self._wait_for, action)))
        sheet.choices("", controls, across=1)
        sheet.aside(say("A letter that you choose loses its usual meaning in Slide. The arrows and Space always work."))
        sheet.choices("", [Control("reset-keys", say("Clear"), self._clear, "rotate-ccw", "wide")])

    def _wait_for(self, action: str) -> None:
        self._waiting = action

    def _clear(self) -> None:
        self._waiting = ""
        self.stage.settings.choose(KEYS, KEYS.default)

    def key(self, key: Key) -> bool:
        if not self._waiting or not (key.letter or key.name == "escape"):
            return False
        if key.letter:
            letters = {action: letter for letter, action in bound_letters(self.stage.settings[KEYS]).items()}
            letters = {action: letter for action, letter in letters.items() if letter != key.letter}
            letters[self._waiting] = key.letter
            self.stage.settings.choose(KEYS, "".join(letters.get(action, UNBOUND) for action in BOUND_ACTIONS))
        self._waiting = ""
        return True
