"""The editor: paint a field by finger, mouse, keys or screen reader, and try it at once."""

from collections.abc import Mapping
from functools import partial

from game.games.snake import names
from game.games.snake.choices import colours_of, palette_of
from game.games.snake.drawing.field_picture import Moment
from game.games.snake.editor import brushes, drafts
from game.games.snake.editor.drafts import Brush
from game.games.snake.editor.own_fields import OwnField, OwnFields
from game.games.snake.editor.rules_form import RulesForm
from game.games.snake.editor.trying import share_control, try_field
from game.games.snake.framed_field import FramedField, aspect_of
from game.games.snake.setups import SnakeSetup
from game.host.events import CellPressed, Event, Focused, Key, Pointer
from game.player.spec import AnySpec
from game.refusal import Refusal
from game.scenes.game_frame import Needs, frame_for, top_bar
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.snake.field import STEPS, Field
from game.snake.layout import Layout
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, in_row
from game.ui.language import explain, say
from game.ui.painter import Painter
from game.ui.screen import BOARD
from game.ui.theme import SMALL, WHITE, Colour

_BRUSH_HEIGHT = 54
_NEEDS = Needs(figures=(0, 0), info=(34, 34), figures_in_panel=0, extra=_BRUSH_HEIGHT)
_DRAGGED = (Brush.WALL, Brush.FOOD, Brush.ERASER)


class EditorScreen(Scene):
    name = "editor"

    def __init__(self, stage: Stage, spec: AnySpec, field_name: str, field: OwnField) -> None:
        super().__init__(stage)
        self._spec, self._name, self._fields = spec, field_name, OwnFields(stage.profile)
        self._history, self._place = [field], 0
        self._stored = self._fields.find(field_name)
        self._layout = self._laid_out = field.layout  # This is ahead of the history while a stroke is being painted.
        self._brush = Brush.WALL
        self._stroke: tuple[Pointer, bool] | None = None  # This has the stroke's last point, and whether it erases.
        self._cursor = field.layout.size[0] * field.layout.size[1] // 2
        self._board: FramedField | None = None
        self._board_of: object = None
        self._state: dict[str, object] = {}

    @property
    def place(self) -> str:
        return f"snake {self.name} {self._name}"

    @property
    def title(self) -> str:
        return say("Editor")

    @property
    def tint(self) -> Colour:
        return palette_of(SnakeSetup.drawn(self._layout)).ground

    @property
    def has_board(self) -> bool:
        return True

    @property
    def shortcuts(self) -> Mapping[str, Control]:
        by_id = {control.id: control for control in self.controls}
        keys = {"u": "undo", "ctrl+z": "undo", "y": "redo", "ctrl+y": "redo", "t": "try", "o": "rules"}
        return {key: by_id[name] for key, name in keys.items() if name in by_id}

    def enter(self) -> None:
        """A try may have beaten the field."""
        stored = self._fields.find(self._name)
        if stored and stored.layout == self._layout:
            self._history[self._place] = self._stored = stored

    def leave(self) -> None:
        self._commit(self._layout)

    def _commit(self, layout: Layout) -> None:
        self._stroke = None
        field = self._history[self._place]
        if layout != field.layout:
            self._history[self._place + 1 :] = [field.redrawn(layout)]
            self._go_to(self._place + 1)

    def _go_to(self, place: int) -> None:
        self._place, self._layout, self._stroke = place, self._history[place].layout, None
        self._cursor %= self._layout.size[0] * self._layout.size[1]
        if self._brush not in brushes.offered(self._layout):
            self._brush = Brush.WALL
        self._store()

    def _store(self) -> None:
        stored = self._fields.find(self._name)
        if stored and self._stored and stored.layout != self._stored.layout:
            self._name = self._fields.new_name()  # Another tab has drawn on it, so both are kept.
        self._stored = self._history[self._place]
        self._fields.put(self._name, self._stored)

    def _try(self) -> None:
        self._store()
        try_field(self.stage, self._spec, self._name, self._history[self._place])

    def _choose_brush(self, brush: Brush) -> None:
        self._brush = brush

    def _erases_from(self, cell: int) -> bool:
        """A stroke that begins on what the brush paints takes that kind of thing away."""
        return drafts.brush_of(self._layout, cell) is self._brush and self._brush not in (Brush.START, Brush.RIVAL)

    def _paint(self, cell: int, erases: bool) -> None:
        self._cursor = cell
        try:
            layout = (drafts.erased if erases else drafts.painted)(self._layout, cell, self._brush)
        except Refusal as refusal:
            self.stage.messages.tell(refusal)
            return
        if layout != self._layout:
            self._layout = layout
            self.stage.sounds.play("lift")

    def _dab(self, cell: int) -> None:
        self._paint(cell, self._erases_from(cell))
        self._commit(self._layout)

    def pointer(self, pointer: Pointer) -> None:
        if self._board is None:
            return
        if self._stroke is None:
            if pointer.phase == "down" and (cell := self._board.cell_at(pointer.x, pointer.y)) is not None:
                self._stroke = pointer, self._erases_from(cell)
                self._paint(cell, self._stroke[1])
        elif pointer.id == self._stroke[0].id:
            if pointer.phase != "cancel" and self._brush in _DRAGGED:
                self._drag(self._board, *self._stroke, pointer)
            if pointer.phase != "move":
                self._commit(self._layout)

    def _drag(self, board: FramedField, last: Pointer, erases: bool, pointer: Pointer) -> None:
        """A quick finger skips cells, so the line between two reports is painted."""
        dx, dy = pointer.x - last.x, pointer.y - last.y
        count = 1 + int(2 * max(abs(dx), abs(dy)) / board.cell_box(0).w)
        for step in range(1, count + 1):
            cell = board.cell_at(last.x + dx * step / count, last.y + dy * step / count)
            if cell is not None and cell != self._cursor:
                self._paint(cell, erases)
        self._stroke = pointer, erases

    def key(self, key: Key) -> bool:
        focus, offered = self.stage.focus, brushes.offered(self._layout)
        if key.name in STEPS and focus.target in ("", BOARD) and self._board:
            moved = Field(self._layout.size).next(self._cursor, self._board.grid.way_of(key.name))
            if moved is not None and focus.target:
                self._cursor = moved
            focus.target = BOARD
        elif key.name in ("space", "enter") and focus.target == BOARD:
            self._dab(self._cursor)
        elif key.name == "b":
            self._brush = offered[(offered.index(self._brush) + 1) % len(offered)]
        else:
            return False
        return True

    def event(self, event: Event) -> bool:
        match event:
            case CellPressed(place) if 0 <= place < len(cells := self._cells_as_shown()):
                self._dab(cells[place])
            case Focused(int(place)) if 0 <= place < len(cells := self._cells_as_shown()):
                self._cursor = cells[place]
            case _:
                return False
        return True

    def _cells_as_shown(self) -> list[int]:
        if self._board is None:
            return []
        grid = self._board.grid
        return sorted(range(grid.columns * grid.rows), key=lambda cell: grid.rect(cell).topleft[::-1])

    def look_for_changes(self) -> None:
        super().look_for_changes()
        self.is_stale |= self._layout is not self._laid_out  # A stroke paints as the pointer moves.
        self._laid_out = self._layout

    def layout(self, painter: Painter) -> list[Control]:
        look, layout = painter.look, self._layout
        frame = frame_for(look.screen, _NEEDS, aspect_of(layout.size, look.screen))
        colours = colours_of(self.stage, SnakeSetup.drawn(layout))
        if self._board is None or self._board_of != (look, layout, colours):
            self._board = FramedField(look, frame.board, drafts.preview(layout), colours)
            self._board_of = look, layout, colours
        self._board.paint_frame(painter)
        controls = top_bar(self, painter, frame.bar, self.title, names.goal_text(layout))
        problem = _problem(self._history[self._place].redrawn(layout))
        advice = problem or self._advice()
        painter.paragraph(advice, frame.info, SMALL + 1, painter.theme.accent if problem else painter.theme.muted)
        self._state = self._described(self._board, problem)
        palette = [brushes.control(b, b is self._brush, colours, self._choose_brush) for b in brushes.offered(layout)]
        row = frame.extra.centred(min(frame.extra.w, 520), frame.extra.h)
        gap = max(0, min(4, (row.w - 44 * len(palette)) / (len(palette) - 1)))
        return controls + in_row(palette, row, gap) + self._tools(frame.tools, can_try=not problem)

    def _advice(self) -> str:
        if steps := self._history[self._place].steps_to_beat:
            return say("Beaten in {steps}, and ready to share", steps=names.steps_text(steps))
        if self._brush in (Brush.START, Brush.RIVAL):
            return say("Choose the head's cell, and again to turn it")
        return say("Beat your field to share it")

    def _tools(self, row: Box, can_try: bool) -> list[Control]:
        place, field = self._place, self._history[self._place]
        rules = RulesForm(self.stage, self._layout, self._commit)
        tools = [
            Control("undo", say("Undo"), partial(self._go_to, place - 1), "undo-2", enabled=place > 0),
            Control(
                "redo", say("Redo"), partial(self._go_to, place + 1), "redo-2", enabled=place + 1 < len(self._history)
            ),
            Control("rules", say("Rules"), partial(self.stage.navigator.push, rules), "sliders-horizontal"),
            share_control(self.stage, "share", field),
            Control("try", say("Try"), self._try, "play", "primary", enabled=can_try),
        ]
        return in_row(tools, row, 4)

    def draw(self, canvas: Canvas) -> None:
        if self._board:
            self._board.draw(canvas, Moment(0))
            if self.stage.focus.target == BOARD:
                canvas.draw(_paint_cursor, self._board.cell_box(self._cursor))

    def _described(self, board: FramedField, problem: str) -> dict[str, object]:
        cells, layout = self._cells_as_shown(), self._layout
        things = {brush: brushes.name(brush) for brush in Brush}
        return {
            "size": layout.size[::-1] if board.grid.is_turned else layout.size,
            "board": board.box.scaled(board.look.zoom),
            "cursor": cells.index(self._cursor),
            "cellLabels": {"board": say("Field"), "cell": say("Row {row}, column {column}: {text}")},
            "cellTexts": [
                things[brush] if (brush := drafts.brush_of(layout, cell)) else say("Empty") for cell in cells
            ],
            "map": layout.rows,
            "goal": names.goal_text(layout),
            "announcement": problem,
        }

    def state(self) -> dict[str, object]:
        return self._state


def _problem(field: OwnField) -> str:
    try:
        field.check()
    except Refusal as refusal:
        return explain(refusal)
    return ""


def _paint_cursor(painter: Painter, box: Box) -> None:
    painter.ring(box.inset(-3), painter.theme.ground, 8, 5)
    painter.ring(box.inset(-2), WHITE, 7, 2.5)
