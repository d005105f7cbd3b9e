"""Screens made of choices and notes. They flow into columns and pages, so nothing scrolls or hides."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.host.events import Key, Notice
from game.player.profile import Profile
from game.scenes.game_frame import BAR_HEIGHT, TOOL_HEIGHT, TOOL_WIDTH, within_margins
from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import LINE, Painter
from game.ui.theme import BODY, GAP, SMALL, TITLE, TOUCH, Colour

_NARROWEST, _WIDEST, _GUTTER = 300, 420, 24
_HEADING, _SPACE = 20, 8
_WHEEL_REST_MS = 500


class Block(NamedTuple):
    height: float
    place: Callable[[Box], list[Control] | None]
    space: float = _SPACE


class Sheet:
    """Collects a form's blocks, for columns of one width."""

    def __init__(self, painter: Painter, width: float, profile: Profile) -> None:
        self.painter, self.width, self._profile = painter, width, profile
        self.blocks: list[Block] = []

    def add(
        self, height: float, place: Callable[[Box], list[Control] | None], heading: str = "", space: float = _SPACE
    ) -> None:
        def place_with_heading(box: Box) -> list[Control] | None:
            line, rest = box.cut_top(_HEADING, 0)
            self.painter.text(heading, line.inset(4, 0), SMALL, self.painter.theme.muted, align=0)
            return place(rest)

        self.blocks.append(
            Block(height + _HEADING, place_with_heading, space) if heading else Block(height, place, space)
        )

    def choices(self, heading: str, controls: list[Control], height: float = TOUCH, across: int = 0) -> None:
        across = across or len(controls)
        rows = -(-len(controls) // across)

        def place(box: Box) -> list[Control]:
            cells = [cell for row in box.rows(rows) for cell in row.columns(across)]
            return [control.at(cell) for control, cell in zip(controls, cells, strict=False)]

        self.add(rows * (height + GAP) - GAP, place, heading)

    def switch(self, setting: str, label: str) -> None:
        on = getattr(self._profile.settings, setting)
        toggle = partial(self._profile.change, **{setting: not on})
        self.choices("", [Control(setting, label, toggle, style="switch", chosen=on)])

    def options_for(self, setting: str, labels: dict[str, str]) -> list[Control]:
        """One for each of a setting's values."""
        now = getattr(self._profile.settings, setting)
        return [
            option(f"{setting}-{value}", label, value == now, partial(self._profile.change, **{setting: value}))
            for value, label in labels.items()
        ]

    def note(self, text: str, heading: str = "", size: float = BODY - 1, colour: Colour | None = None) -> None:
        height = len(self.painter.lines(text, self.width - 8, size)) * size * LINE
        self.add(height, lambda box: self.painter.paragraph(text, box.inset(4, 0), size, colour, align=0), heading)


def option(control_id: str, label: str, is_chosen: bool, choose: Callable[[], object]) -> Control:
    return Control(control_id, label, choose, style="choice", chosen=is_chosen)


class Form(Scene):
    page = 0
    _pages = 1
    _turned_ms = -float(_WHEEL_REST_MS)

    def fill(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def main_control(self) -> Control | None:
        return None

    def content_key(self) -> object:
        """Whatever `fill` depends on, apart from the look and the settings."""

    def layout_key(self) -> object:
        return self.page, self.content_key()

    def layout(self, painter: Painter) -> list[Control]:
        screen = painter.look.screen
        inner = within_margins(screen)
        count = max(1, min(2, int((inner.w + _GUTTER) // (_NARROWEST + _GUTTER))))
        sheet = Sheet(painter, min(_WIDEST, (inner.w + _GUTTER) / count - _GUTTER), self.stage.profile)
        self.fill(sheet)
        main, is_short = self.main_control(), screen.h < 480
        room = inner.h - BAR_HEIGHT - GAP
        columns = _flowed(sheet.blocks, room)
        has_footer = not is_short and (main is not None or len(columns) > count)
        if has_footer:
            columns = _flowed(sheet.blocks, room - TOOL_HEIGHT - _SPACE)
        count = min(count, len(columns))
        self._pages = -(-len(columns) // count)
        self.page = min(self.page, self._pages - 1)
        if self._pages == 1 and not is_short and inner.w > inner.h:
            # With room to spare, the columns are evened out and the whole is put in the middle.
            height = room - (TOOL_HEIGHT + _SPACE) * has_footer
            while height > (200 if count > 1 else 440) and len(_flowed(sheet.blocks, height - 20)) <= count:
                height -= 20
            columns = _flowed(sheet.blocks, height)
            inner = inner.centred(inner.w, min(inner.h, height + BAR_HEIGHT + TOOL_HEIGHT + 3 * _SPACE))
        width = count * (sheet.width + _GUTTER) - _GUTTER
        bar, body = inner.centred(inner.w if is_short else width, inner.h).cut_top(BAR_HEIGHT)
        back, line = bar.cut_left(TOOL_WIDTH)
        footer, line = line.cut_right(min(300, line.w - 150)) if is_short else (body.cut_bottom(TOOL_HEIGHT)[0], line)
        painter.text(self.title, line, TITLE - 2, align=0)
        controls = [self.back_control().at(back)]
        shown = columns[self.page * count :]
        for blocks, box in zip(shown, body.centred(width, body.h).columns(count, _GUTTER), strict=False):
            for block in blocks:
                slot, box = box.cut_top(block.height, block.space)
                controls += block.place(slot) or []
        return controls + self._footer(painter, footer, main)

    def _footer(self, painter: Painter, box: Box, main: Control | None) -> list[Control]:
        if self._pages == 1:
            return [main.at(box)] if main else []
        slot, pager = box.cut_right(box.w * 0.38) if main else (box, box)
        earlier, rest = pager.cut_left(max(TOOL_WIDTH, pager.w * 0.3), 0)
        later, middle = rest.cut_right(max(TOOL_WIDTH, pager.w * 0.3), 0)
        painter.text(f"{self.page + 1} / {self._pages}", middle, BODY - 1, painter.theme.muted)
        has_more = self.page < self._pages - 1
        return [
            Control(
                "earlier", say("Previous"), partial(self._turn, -1), "chevron-left", box=earlier, enabled=self.page > 0
            ),
            Control("later", say("More"), partial(self._turn, 1), "chevron-right", box=later, enabled=has_more),
            *(in_row([main], slot) if main else []),
        ]

    def _turn(self, way: int) -> bool:
        self.page = max(0, min(self._pages - 1, self.page + way))
        return self._pages > 1

    def swiped(self, dx: float, dy: float) -> bool:
        return self._turn(1 if max(dx, dy, key=abs) < 0 else -1)

    def key(self, key: Key) -> bool:
        return key.name in ("pageup", "pagedown") and self._turn(1 if key.name == "pagedown" else -1)

    def notice(self, notice: Notice) -> bool:
        if notice.kind == "wheel" and notice.value and self.stage.now_ms - self._turned_ms >= _WHEEL_REST_MS:
            self._turned_ms = self.stage.now_ms
            self._turn(1 if notice.value > 0 else -1)
        return False

    def state(self) -> dict[str, object]:
        return {"page": self.page + 1, "pages": self._pages}


def _flowed(blocks: list[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if columns[-1] and used + block.height > height:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += block.height + block.space
    return columns
