"""The fields that the player has drawn, as they are kept."""

from typing import NamedTuple

from game.player.profile import Profile
from game.refusal import Refusal
from game.snake.layout import BODY, HEAD, Layout
from game.snake.layout_text import read_layout
from game.snake.replay import check_replay, count_steps

MOST_FIELDS = 30


class OwnField(NamedTuple):
    layout: Layout
    proof: str = ""  # The maker's shortest run that beats it.

    @property
    def steps_to_beat(self) -> int:
        return max(count_steps(self.proof)) if self.proof else 0


class OwnFields:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._shelf = profile, profile.shelf("fields")

    def all(self) -> dict[str, OwnField]:
        """Lists the fields, the last changed first. One that cannot be read stays on the shelf, unlisted."""
        return {name: field for name, text in self._shelf.items().items() if (field := _read(text))}

    def find(self, name: str) -> OwnField | None:
        return _read(self._shelf.items().get(name))

    def new_name(self) -> str:
        return f"{self._profile.draw(1 << 32):08x}"

    def put(self, name: str, field: OwnField) -> None:
        self._shelf.put(name, f"run: {field.proof}\n{field.layout.text}", self._profile.now_ms())

    def remove(self, name: str) -> None:
        self._shelf.put(name, None, self._profile.now_ms())

    def prove(self, name: str, layout: Layout, run: str) -> None:
        """Keeps a winning run, unless the field has changed since or has a shorter one."""
        old, new = self.find(name), OwnField(layout, run)
        if old and old.layout == layout and (not old.proof or new.steps_to_beat < old.steps_to_beat):
            self.put(name, new)


def _read(text: object) -> OwnField | None:
    try:
        layout, headers = read_layout(text if isinstance(text, str) else "")
        if proof := headers.get("run", ""):
            check_replay(layout.options, layout.seed, proof, layout)
    except Refusal:
        return None
    return OwnField(layout, proof) if len(layout.body(HEAD, BODY)) > 1 else None
