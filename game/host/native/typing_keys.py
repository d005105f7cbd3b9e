"""Edits the text field that has the focus. A page needs none of this, as its fields are real ones."""

from contextlib import suppress
from typing import Any

import pygame

from game.host.events import ControlPressed, Typed

_KEYS_THAT_LEAVE = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class Typing:
    def __init__(self) -> None:
        self._field, self._text = "", ""
        self._facts: dict[str, Any] = {}
        pygame.key.stop_text_input()  # Or an input method would swallow the game's letters.

    def follow(self, field: str, facts: dict[str, Any], box: pygame.Rect) -> None:
        """`field` is "" when none has the focus. `facts` are its entry in the state's `fields`."""
        if field and not self._field:
            pygame.key.set_text_input_rect(box)
            pygame.key.start_text_input()
        elif self._field and not field:
            pygame.key.stop_text_input()
        self._field, self._text, self._facts = field, facts["text"], facts

    def takes(self, event: pygame.Event) -> bool:
        is_key = event.type == pygame.KEYDOWN and event.key not in _KEYS_THAT_LEAVE
        return bool(self._field) and (is_key or event.type == pygame.TEXTINPUT)

    def edit(self, event: pygame.Event) -> Typed | ControlPressed:
        before, has_ctrl = self._text, getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if event.type == pygame.TEXTINPUT:
            self._text += event.text
        elif event.key == pygame.K_BACKSPACE:
            self._text = self._text.rstrip().rpartition(" ")[0] if has_ctrl else self._text[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if self._facts["lines"] == 1 and not event.repeat:
                return ControlPressed("done")
            self._text += "\n"
        elif event.key == pygame.K_v and has_ctrl:
            with suppress(pygame.error):
                self._text += pygame.scrap.get_text()
        if len(self._text) > self._facts["most"] or self._text.count("\n") >= self._facts["lines"]:
            self._text = before
        return Typed(self._field, self._text)
