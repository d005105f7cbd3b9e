"""The layout that all games share. Upright, the board lies between the figures and the tools; else beside a panel."""

from typing import NamedTuple

from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.motion import between, ease_out
from game.ui.painter import Painter
from game.ui.theme import GAP, HERO, MARGIN, SMALL, TITLE, TOUCH

BAR_HEIGHT, TOOL_HEIGHT, TOOL_WIDTH = 48, 52, 52
BOARD_MARGIN = 8
CUE_STROKE_MS = 1100
CUE_MS = 2 * CUE_STROKE_MS
_FIGURES_HEIGHT, _CAPTION_HEIGHT, _CORNER_WIDTH = 32, 36, 76
_ROOM_FOR_A_RESULT = 132
_NOWHERE = Box(0, 0, 0, 0)


class Frame(NamedTuple):
    bar: Box
    figures: Box
    board: Box
    info: Box  # The caption, or the result.
    tools: Box
    upright: bool
    corner: Box = _NOWHERE
    extra: Box = _NOWHERE


class Needs(NamedTuple):
    """Heights. Each pair is the least, and the most that is useful."""

    figures: tuple[float, float] = (_FIGURES_HEIGHT, _FIGURES_HEIGHT)
    info: tuple[float, float] = (_CAPTION_HEIGHT, _ROOM_FOR_A_RESULT)
    figures_in_panel: float = 44
    has_corner: bool = False
    extra: float = 0


def is_upright(screen: Box) -> bool:
    return screen.h > screen.w * 0.95


def within_margins(screen: Box) -> Box:
    """For a screen with a bar at its top, which needs less room above it."""
    return Box(MARGIN, GAP, screen.w - 2 * MARGIN, screen.h - GAP - MARGIN)


def frame_for(screen: Box, needs: Needs, aspect: float | None = None) -> Frame:
    """With no aspect the board is all the room there is for one."""
    return _upright(screen, needs, aspect) if is_upright(screen) else _sideways(screen, needs, aspect)


def _upright(screen: Box, needs: Needs, aspect: float | None) -> Frame:
    top, rest = within_margins(screen).cut_top(BAR_HEIGHT + needs.figures[0])
    corner, words = top.cut_right(_CORNER_WIDTH) if needs.has_corner else (_NOWHERE, top)
    bar, figures = words.cut_top(BAR_HEIGHT, 0)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT)
    tools = tools.centred(min(tools.w, 520), tools.h)
    extra, rest = rest.cut_bottom(needs.extra) if needs.extra else (_NOWHERE, rest)
    room = rest.cut_bottom(needs.info[0], 2)[1].inset(BOARD_MARGIN - MARGIN, 0)
    board = room.fitted(aspect) if aspect else room
    # Where it can, the board keeps room under it for the result, and so stays put when the game ends.
    spare = rest.h - board.h - needs.info[1]
    board = board._replace(y=min(board.y, room.y + max(0, spare) / 2))
    info = Box(rest.x, board.bottom + 2, rest.w, rest.bottom - board.bottom - 2)
    return Frame(bar, figures, board, info, tools, True, corner, extra)


def _sideways(screen: Box, needs: Needs, aspect: float | None) -> Frame:
    inner = screen.inset(MARGIN, MARGIN if screen.h > 420 else BOARD_MARGIN)
    panel, board = inner.cut_right(max(264, min(330, screen.w * 0.36)), 2 * MARGIN if screen.w > 700 else MARGIN)
    if aspect:
        fitted = board.fitted(aspect)
        spare = fitted.x - board.x
        panel, board = panel.moved(-spare * 0.9, 0), fitted.moved(spare * 0.1, 0)
    panel = panel.centred(panel.w, min(panel.h, 400 + (170 if needs.has_corner else 0) + needs.extra))
    bar, rest = panel.cut_top(BAR_HEIGHT, 0)
    figures, rest = rest.cut_top(needs.figures_in_panel, 0)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT)
    extra_height = min(needs.extra, rest.h - GAP - 20)
    extra, rest = rest.cut_bottom(extra_height) if needs.extra else (_NOWHERE, rest)
    corner, corner_height = _NOWHERE, rest.h - max(needs.info[0], min(needs.info[1], rest.h * 0.35)) - GAP
    if needs.has_corner and corner_height >= TOUCH:
        corner, rest = rest.cut_top(corner_height)
    elif needs.has_corner:
        corner = Box(bar.x, bar.y, bar.w, bar.h + figures.h).cut_right(_CORNER_WIDTH)[0]
        bar, figures = bar.cut_right(_CORNER_WIDTH)[1], figures.cut_right(_CORNER_WIDTH)[1]
    return Frame(bar, figures, board, rest, tools, False, corner, extra)


def top_bar(scene: Scene, painter: Painter, bar: Box, name: str, detail: str) -> list[Control]:
    """The way back, and a title with a line under it. A message takes their place."""
    back, words = bar.cut_left(TOUCH, 2)
    scene.message_box = words
    if detail:
        painter.text(name, Box(words.x, words.y + 2, words.w, 26), TITLE - 2, align=0)
        painter.text(detail, Box(words.x, words.y + 27, words.w, 17), SMALL, painter.theme.muted, align=0)
    else:
        painter.text(name, words, TITLE - 2, align=0)
    return [scene.back_control().at(back)]


def paint_figures(painter: Painter, box: Box, figures: list[tuple[str, str]]) -> None:
    size = HERO if box.h >= 60 and box.w / len(figures) > 100 else TITLE
    for (label, value), cell in zip(figures, box.centred(box.w, size + 20).columns(len(figures)), strict=True):
        line, rest = cell.cut_top(15, 0)
        painter.text(label, line, SMALL, painter.theme.muted)
        painter.text(value, rest, size)


def paint_cue(painter: Painter, path: list[tuple[float, float]], age_ms: float) -> None:
    """A finger that traces the path twice, then goes."""
    if age_ms >= CUE_MS:
        return
    along = min(1.0, age_ms % CUE_STROKE_MS / (CUE_STROKE_MS * 0.75)) * (len(path) - 1)
    leg = min(int(along), len(path) - 2)
    x, y = between(path[leg], path[leg + 1], ease_out(along - leg))
    spot = Box(x - 22, y - 22, 44, 44)
    painter.fill(spot, painter.theme.accent, 22)
    painter.ring(spot, painter.theme.on_accent, 22, 2)
    painter.icon("pointer", x, y, 24, painter.theme.on_accent)
