"""Screens made of blocks, such as choices and notes, in one or two columns that scroll."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from game.player.preferences import PlayerSettings, Setting
from game.scenes import undo_bar
from game.scenes.game_frame import BAR_HEIGHT, TOOL_HEIGHT, top_bar, within_margins
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control, styled_alike
from game.ui.painter import LINE, Painter, clipped
from game.ui.scrolling import Scroller
from game.ui.theme import BODY, GAP, MARGIN, SMALL, TITLE, TOUCH, Colour, mix

Place = Callable[[Box], list[Control] | None]
"""This paints a block in its box with the sheet's painter, and gives its controls."""

_NARROWEST, _GUTTER, _WIDEST = 300, 24, 1000
_HEADING, _SPACE, _ART_SIDE = 26, 10, 52
_ROOMY_SCREEN, _ROOMY_SPACE = 540, 16  # A tablet or a desktop has taller choices, with more space between them.
SHORT_SCREEN = 480  # Below this height the main control moves up into the bar.


class Block(NamedTuple):
    height: float
    place: Place
    space: float = _SPACE
    follows: bool = False  # If so, it stays in the column of the block before it.


class Sheet:
    """Collects a form's blocks, for columns of one width. Costly pictures go in a control's `art`, which is painted
    only while it shows."""

    def __init__(self, stage: Stage, settings: PlayerSettings, painter: Painter, width: float, height: float) -> None:
        self._stage, self._settings, self.painter = stage, settings, painter
        # These are a column's width, and the height of the window that it scrolls in.
        self.width, self.height = width, height
        self.blocks: list[Block] = []
        self.columns = 1
        screen = painter.look.screen
        self.is_roomy = min(screen.w, screen.h) >= _ROOMY_SCREEN
        self.note_colour: Colour | None = None  # Notes have this colour unless they are given another.

    @property
    def room_left(self) -> float:
        """Returns the height that the next block can have in view. With two columns, it may have one to itself."""
        if self.columns > 1:
            return self.height
        return self.height - sum(block.height + block.space for block in self.blocks)

    def add(self, height: float, place: Place, heading: str = "", space: float | None = None) -> None:
        if space is None:
            space = _ROOMY_SPACE if self.is_roomy else _SPACE

        def place_with_heading(box: Box) -> list[Control] | None:
            line, rest = box.cut_top(_HEADING, 0)
            self.painter.text(heading, line.inset(4, 0), SMALL + 1, self.painter.theme.muted, align=0)
            return place(rest)

        block = Block(height + _HEADING, place_with_heading, space) if heading else Block(height, place, space)
        self.blocks.append(block)

    def choices(self, heading: str, controls: list[Control], height: float = 0, across: int = 0) -> None:
        across, height = across or len(controls), height or (TOOL_HEIGHT if self.is_roomy else TOUCH)
        rows = ceil(len(controls) / across)

        def place(box: Box) -> list[Control]:
            cells = [cell for row in box.rows(rows) for cell in row.columns(across)]
            return styled_alike(self.painter, [each.at(cell) for each, cell in zip(controls, cells, strict=False)])

        self.add(rows * (height + GAP) - GAP, place, heading)

    def switch(self, setting: Setting[bool], label: str) -> None:
        settings = self._settings
        toggle = partial(settings.toggle, setting)
        self.choices("", [Control(setting.name, label, toggle, style="switch", chosen=settings[setting])])

    def options_for(self, setting: Setting[str], labels: Mapping[str, str]) -> list[Control]:
        """Returns a control for each of a setting's values."""
        settings = self._settings
        return [
            option(
                f"{setting.name}-{value}", label, value == settings[setting], partial(settings.choose, setting, value)
            )
            for value, label in labels.items()
        ]

    def note(self, text: str, heading: str = "", size: float = BODY - 1, colour: Colour | None = None) -> None:
        height = len(self.painter.lines(text, self.width - 8, size)) * size * LINE
        colour = colour or self.note_colour
        self.add(height, lambda box: self.painter.paragraph(text, box.inset(4, 0), size, colour, align=0), heading)

    def illustrated(self, art: Callable[[Painter, Box], object], name: str, text: str) -> None:
        """Adds a name and a quiet note, beside a small picture."""
        painter = self.painter
        text_height = len(painter.lines(text, self.width - _ART_SIDE - MARGIN - 1, SMALL + 1)) * (SMALL + 1) * LINE

        def place(box: Box) -> None:
            picture, words = box.cut_left(_ART_SIDE, MARGIN)
            picture = picture._replace(h=_ART_SIDE)
            painter.panel(picture)
            art(painter, picture.inset(5, 10))
            line, rest = words.cut_top(22, 0)
            painter.text(name, line, BODY, align=0)
            painter.paragraph(text, rest._replace(h=text_height), SMALL + 1, painter.theme.muted, align=0)

        self.add(max(_ART_SIDE, 22 + text_height), place, space=MARGIN)

    def title(self, text: str) -> None:
        """Begins a section."""
        self.add(44, lambda box: self.painter.text(text, box.inset(4, 0).cut_bottom(30)[0], TITLE, align=0), space=4)

    def aside(self, text: str) -> None:
        """Adds a quiet note on the block above it."""
        self.note(text, size=SMALL, colour=self.painter.theme.muted)
        self.keep_together()

    def keep_together(self) -> None:
        """Keeps the last two blocks in one column."""
        self.blocks[-1] = self.blocks[-1]._replace(follows=True)

    def end_column(self) -> None:
        """Keeps the blocks so far in the first column, so that they stay put when later ones change."""
        self.blocks[1:] = [block._replace(follows=True) for block in self.blocks[1:]]

    def keys(self, keys: list[tuple[str, str]], heading: str = "") -> None:
        """Adds a table of keys and their meanings, which a touch screen is spared."""

        def place(box: Box) -> None:
            for (key, meaning), row in zip(keys, box.rows(len(keys), 3), strict=True):
                cap, line = row.cut_left(row.w * 0.42, 12)
                self.painter.panel(cap, radius=8)
                self.painter.text(key, cap.inset(4, 0), SMALL)
                self.painter.text(meaning, line, SMALL + 1, align=0)

        if not self._stage.host.preferences.touch:
            self.add(26 * len(keys), place, heading)


def option(control_id: str, label: str, is_chosen: bool, choose: Callable[[], object]) -> Control:
    return Control(control_id, label, choose, style="choice", chosen=is_chosen)


class _Page(NamedTuple):
    """This is a form as it is before any scrolling."""

    fixed: Painter
    header: list[Control]
    footer: list[Control]
    content: Painter
    controls: list[Control]


class Form(Scene):
    most_columns = 2
    shows_undo = False  # This is true of every screen that a removal leads to.
    widest_column = 540.0
    scroller: Scroller

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.scroller = Scroller()
        self.settings = stage.settings  # Its switches change these.
        self._page: _Page | None = None
        self._laid_out_offset = 0.0

    @property
    def detail(self) -> str:
        """Returns the line under the title."""
        return ""

    def fill(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def main_control(self) -> Control | None:
        """It stays in view."""
        return None

    def first_in_view(self) -> str:
        """Returns the id of the control that the list opens at."""
        return ""

    def bar_height(self, screen: Box) -> float:
        return BAR_HEIGHT

    def header(self, painter: Painter, bar: Box) -> list[Control]:
        return top_bar(self, painter, bar, self.title, self.detail)

    def footer(self, painter: Painter, body: Box) -> tuple[list[Control], Box]:
        """Returns the controls that stay under the list, and what is left of the body."""
        if painter.look.screen.h < SHORT_SCREEN or (main := self.main_control()) is None:
            return [], body
        row, body = body.cut_bottom(TOOL_HEIGHT, _SPACE)
        return [main.at(row.centred(min(row.w, self.widest_column), row.h))], body

    @property
    def busy(self) -> bool:
        return self.scroller.is_moving

    def advance(self, ms: float) -> None:
        self.scroller.is_calm = self.stage.calm
        self.scroller.advance(ms)

    @property
    def has_scrolled(self) -> bool:
        return self.scroller.offset != self._laid_out_offset

    def layout(self, painter: Painter) -> list[Control]:
        look, scroller = painter.look, self.scroller
        if self._page is None or self.is_stale:
            is_first, self._page = self._page is None, self._filled(Painter(look))
            for control in self._page.controls:
                if is_first and control.id == self.first_in_view() and control.box.bottom > scroller.window.bottom:
                    scroller.jump_to(control.box.centre[1] - scroller.window.centre[1])
        self._laid_out_offset = scroller.offset
        page, window, shift_px = self._page, scroller.window, look.px(scroller.offset)
        shifted = ((surface, (x, y - shift_px)) for surface, (x, y) in page.content.sprites)
        painter.sprites = page.fixed.sprites + clipped(shifted, look.rect(window))
        painter.said = page.fixed.said + page.content.said
        if scroller.limit:
            length = max(32, window.h**2 / (window.h + scroller.limit))
            top = window.y + (window.h - length) * scroller.offset / scroller.limit
            painter.fill(Box(window.right - 5, top, 3, length), mix(look.theme.ground, look.theme.muted, 0.5), 1.5)
        shift = -shift_px / look.scale
        listed = [control._replace(box=control.box.moved(0, shift), clip=window) for control in page.controls]
        return page.header + listed + page.footer

    def _filled(self, fixed: Painter) -> _Page:
        screen = fixed.look.screen
        inner = within_margins(screen)
        inner = inner.centred(min(inner.w, _WIDEST), inner.h)
        count = max(1, min(self.most_columns, int((inner.w + _GUTTER) // (_NARROWEST + _GUTTER))))
        column_width = min(self.widest_column, (inner.w + _GUTTER) / count - _GUTTER)
        inner = inner.centred(count * (column_width + _GUTTER) - _GUTTER, inner.h)
        bar, body = inner.cut_top(self.bar_height(screen), 2)
        in_bar = []
        if screen.h < SHORT_SCREEN and (main := self.main_control()):
            slot, bar = bar.cut_right(min(160, bar.w * 0.38))
            in_bar = [main.at(slot.inset(0, 2))]
        header = self.header(fixed, bar) + in_bar
        if self.stage.messages.text and self.message_box:
            # A long message pushes the list down, and so covers none of it.
            whole, _, _ = self.stage.messages.boxes(fixed, self.message_box)
            body = body.cut_top(max(0, whole.h - bar.h), 0)[1]
        footer, body = self.footer(fixed, body)
        if self.shows_undo and (removals := self.stage.profile.removals).done:
            row, body = body.cut_bottom(undo_bar.BAR_HEIGHT, _SPACE)
            footer += undo_bar.lay_out_undo_bar(fixed, row.centred(min(row.w, 440), row.h), removals)
        window = Box(body.x - MARGIN, body.y, body.w + 2 * MARGIN, body.h + (0 if footer else MARGIN))
        sheet = Sheet(self.stage, self.settings, Painter(fixed.look), column_width, body.h - GAP)
        sheet.columns = count
        self.fill(sheet)
        controls, bottom = [], body.y
        for blocks, column in zip(_columns(sheet.blocks, count), body.columns(count, _GUTTER), strict=True):
            y = body.y + GAP - 2
            for block in blocks:
                controls += block.place(Box(column.x, y, column.w, block.height)) or []
                bottom, y = max(bottom, y + block.height), y + block.height + block.space
        self.scroller.fit(window, bottom - body.y + (1 if footer else MARGIN))
        return _Page(fixed, header, footer, sheet.painter, controls)

    def state(self) -> dict[str, object]:
        scroller = self.scroller
        page, pages = (1 + ceil(units / scroller.window.h) for units in (scroller.offset, scroller.limit))
        return {"page": page, "pages": pages, "scroll": round(scroller.offset)}


def _columns(blocks: list[Block], count: int) -> list[list[Block]]:
    """Returns one column, or the two that are most nearly of a height."""
    if count == 1:
        return [blocks]
    ends = [0.0, *accumulate(block.height + block.space for block in blocks)]
    cuts = [*(place for place, block in enumerate(blocks) if not block.follows), len(blocks)]
    cut = min(reversed(cuts), key=lambda place: max(ends[place], ends[-1] - ends[place]))
    return [blocks[:cut], blocks[cut:]]
