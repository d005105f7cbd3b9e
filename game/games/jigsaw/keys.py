"""Play by keys, a gamepad or a screen reader: choose a piece, pick it up, take it over the frame, and try it."""

from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.words import place_label
from game.host.events import Key
from game.ui.input_router import STEPS
from game.ui.screen import BOARD

ZOOM_STEP = 1.6
_PAN_UNITS = 90
_PAGE = 10


class KeyPlayer:
    def __init__(self, actions: JigsawActions) -> None:
        self._actions = actions
        self.cursor = 0  # This is the cell of the frame that a piece would be tried at.
        self._place = 0  # The last piece was chosen at this place among the choices.

    def key(self, key: Key) -> bool:
        actions, camera, name = self._actions, self._actions.space.camera, key.name
        if name in ("+", "-", "0"):
            camera.glide({"+": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}[name])
        elif name in STEPS and key.letter:
            camera.pan(complex(*STEPS[name]) * _PAN_UNITS)
        elif name in ("u", "ctrl+z"):
            actions.undo()
        elif name == "escape" and actions.held:
            actions.let_go()
        elif actions.stage.focus.target not in ("", BOARD):
            return False
        elif name in (*STEPS, "space", "enter", "pageup", "pagedown"):
            actions.stage.focus.target = BOARD
            self._play(name)
        else:
            return False
        return True

    def _play(self, name: str) -> None:
        actions = self._actions
        if actions.chosen is None:
            self._choose_at(self._place)
        elif name in ("space", "enter") and actions.held:
            self.press(self.cursor)
        elif name in ("space", "enter"):
            actions.lift(actions.chosen, 0j)
            self.point_at(self.cursor)
        elif actions.held and name in STEPS:
            cut, (across, down) = actions.play.cut, STEPS[name]
            row, column = divmod(self.cursor, cut.columns)
            self.point_at((row + down) % cut.rows * cut.columns + (column + across) % cut.columns)
        else:
            actions.let_go()
            choices, joined = actions.space.choices(), actions.play.position.joined_to(actions.chosen)
            step = {"L": -1, "R": 1, "U": -_PAGE, "D": _PAGE, "pageup": -1, "pagedown": 1}[name]
            self._choose_at(next((place + step for place, piece in enumerate(choices) if piece in joined), 0))

    def _choose_at(self, place: int) -> None:
        choices = self._actions.space.choices()
        self._place = place % len(choices)
        self._actions.choose(choices[self._place])

    def choose_next(self) -> None:
        self._play("pagedown")

    def point_at(self, cell: int) -> None:
        actions, cut = self._actions, self._actions.play.cut
        self.cursor = cell
        actions.space.reveal_point(cut.centre(cell))
        if actions.held and actions.chosen is not None:
            actions.held = actions.held._replace(offset=cut.centre(cell) - cut.centre(actions.chosen))
            actions.announcement = place_label(cut, cell, cell in actions.space.spread.placed)

    def focus(self, cell: int) -> None:
        """A screen reader has come to a cell, and needs a piece to try there."""
        if self._actions.chosen is None:
            self._choose_at(self._place)
        self.point_at(cell)

    def press(self, cell: int) -> None:
        """Tries the chosen piece. If it fits, the next is chosen."""
        actions, self.cursor = self._actions, cell
        if actions.chosen is None:
            self._choose_at(self._place)
        elif actions.try_at(actions.chosen, cell) and not actions.play.position.is_whole:
            progress = actions.announcement
            self._choose_at(self._place)
            actions.announcement = f"{progress} · {actions.announcement}"
