"""The fields that the player has drawn, as they are kept."""

from typing import NamedTuple

from game.games.snake.setups import SnakeSetup
from game.player.profile import Profile
from game.refusal import Refusal
from game.snake import layout_checks
from game.snake.layout import BODY, HEAD, Layout
from game.snake.layout_text import read_layout
from game.snake.replay import check_replay, steps_in

MOST_FIELDS = 30


class OwnField(NamedTuple):
    layout: Layout
    proof: str = ""  # This is the maker's shortest run that beats it.
    spare: str = ""  # This run beat the field before its last change. It counts again if the change is taken back.

    @property
    def steps_to_beat(self) -> int:
        return steps_in(self.proof)

    @property
    def setup(self) -> SnakeSetup:
        return SnakeSetup.drawn(self.layout, self.proof)

    @property
    def stage_text(self) -> str:
        """Returns the field and its run in the form of a stage's file."""
        return f"run: {self.proof}\n{self.layout.text}\n"

    def check(self) -> None:
        """Raises Refusal if it cannot be played or won."""
        (layout_checks.check if self.proof else layout_checks.check_unbeaten)(self.layout)

    def redrawn(self, layout: Layout) -> "OwnField":
        runs = [run for run in (self.proof, self.spare) if run]
        proof = next((run for run in runs if _is_run_of(layout, run)), "")
        return OwnField(layout, proof, next((run for run in runs if run != proof), ""))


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
        self._shelf.put(name, f"spare: {field.spare}\n{field.stage_text}", self._profile.now_ms())

    def remove(self, name: str) -> None:
        self._shelf.put(name, None, self._profile.now_ms())

    def prove(self, name: str, layout: Layout, run: str) -> None:
        """Keeps a winning run, unless the field has changed since or has a shorter one."""
        old = self.find(name)
        if old and old.layout == layout and (not old.proof or steps_in(run) < old.steps_to_beat):
            self.put(name, old._replace(proof=run))


def _read(text: object) -> OwnField | None:
    try:
        layout, headers = read_layout(text if isinstance(text, str) else "")
    except Refusal:
        return None
    field = OwnField(layout, headers.get("run", ""), headers.get("spare", "")).redrawn(layout)
    return field if len(layout.body(HEAD, BODY)) > 1 else None


def _is_run_of(layout: Layout, run: str) -> bool:
    """A run's check covers the text of the layout that it was played on."""
    try:
        check_replay(layout.options, layout.seed, run, layout)
    except Refusal:
        return False
    return True
