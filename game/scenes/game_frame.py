"""The layout that the three games share. Upright: figures, board, controls. Otherwise the board and a side panel."""

from functools import partial
from typing import NamedTuple

from game.scenes import routes
from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.motion import between, ease_out
from game.ui.painter import Painter
from game.ui.theme import BODY, GAP, HERO, MARGIN, SMALL, TITLE

BAR_HEIGHT, TOOL_HEIGHT, TOOL_WIDTH = 48, 52, 52
CUE_STROKE_MS = 1100
CUE_MS = 2 * CUE_STROKE_MS


class Frame(NamedTuple):
    bar: Box
    figures: Box
    board: Box
    info: Box  # A caption with controls under it, or the result.
    tools: Box
    upright: bool


class Needs(NamedTuple):
    """The least and the most useful heights."""

    figures: tuple[float, float]
    info: tuple[float, float]
    figures_in_panel: float


def is_upright(screen: Box) -> bool:
    return screen.h > screen.w * 0.95


def within_margins(screen: Box) -> Box:
    """For a screen with a bar at its top, which needs less room above it."""
    return Box(MARGIN, GAP, screen.w - 2 * MARGIN, screen.h - GAP - MARGIN)


def frame_for(screen: Box, needs: Needs, aspect: float | None = None) -> Frame:
    """With no aspect the board is all the room there is for one."""
    return _upright(screen, needs, aspect) if is_upright(screen) else _sideways(screen, needs, aspect)


def _upright(screen: Box, needs: Needs, aspect: float | None) -> Frame:
    bar, rest = within_margins(screen).cut_top(BAR_HEIGHT, 2 if screen.h < 640 else MARGIN)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT)
    room = rest.h - needs.figures[0] - needs.info[0] - 2 * GAP
    spare = max(0, room - rest.w / aspect) if aspect else 0
    figures, rest = rest.cut_top(min(needs.figures[1], needs.figures[0] + spare * 0.6))
    info, rest = rest.cut_bottom(min(needs.info[1], needs.info[0] + spare * 0.3))
    board = rest.fitted(aspect) if aspect else rest
    figures = figures._replace(y=figures.y + max(0, board.y - rest.y - MARGIN) / 2)
    return Frame(bar, figures, board, info, tools, True)


def _sideways(screen: Box, needs: Needs, aspect: float | None) -> Frame:
    inner = screen.inset(MARGIN, MARGIN if screen.h > 420 else GAP + 2)
    panel, board = inner.cut_right(max(264, min(330, screen.w * 0.33)), 2 * MARGIN if screen.w > 700 else MARGIN)
    if aspect:
        fitted = board.fitted(aspect)
        panel, board = (
            panel._replace(x=panel.x - (fitted.x - board.x) * 0.8),
            fitted._replace(x=fitted.x * 1.1 - board.x * 0.1),
        )
    wanted = BAR_HEIGHT + TOOL_HEIGHT + needs.figures_in_panel + needs.info[1] + 3 * GAP
    bar, rest = panel.centred(panel.w, min(panel.h, wanted)).cut_top(BAR_HEIGHT)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT)
    spare = rest.h - needs.figures[0] - needs.info[0] - GAP
    info, figures = rest.cut_bottom(min(needs.info[1], needs.info[0] + max(0, spare) * 0.4))
    return Frame(bar, figures, board, info, tools, False)


def top_bar(scene: Scene, painter: Painter, bar: Box, name: str, detail: str) -> list[Control]:
    stage = scene.stage
    left, rest = bar.cut_left(TOOL_WIDTH, GAP)
    mute, rest = rest.cut_right(TOOL_WIDTH, 0)
    help_box, rest = rest.cut_right(TOOL_WIDTH, GAP)
    painter.text(name, Box(rest.x, rest.y + 3, rest.w, 26), TITLE - 2, align=0)
    painter.text(detail, Box(rest.x, rest.y + 27, rest.w, 16), SMALL - 1, painter.theme.muted, align=0)
    label, icon = (say("Mute"), "volume-2") if stage.settings.sound else (say("Unmute"), "volume-x")
    return [
        scene.back_control().at(left),
        Control("help", say("Help"), partial(routes.open_screen, stage, "help"), "circle-help", "quiet", help_box),
        Control("mute", label, stage.toggle_sound, icon, "quiet", mute),
    ]


def paint_figures(painter: Painter, box: Box, figures: list[tuple[str, str]]) -> None:
    size = HERO if box.h >= 60 and box.w / len(figures) > 100 else TITLE
    for (label, value), cell in zip(figures, box.centred(box.w, size + 20).columns(len(figures)), strict=True):
        line, rest = cell.cut_top(15, 0)
        painter.text(label, line, SMALL, painter.theme.muted)
        painter.text(value, rest, size)


def paint_result(painter: Painter, box: Box, headline: str, lines: list[str]) -> None:
    painter.panel(box)
    step = min(21, (box.h - 8) / (len(lines) + 1.25))
    line, rest = box.centred(box.w - 16, step * (len(lines) + 1.25)).cut_top(step * 1.25, 0)
    painter.text(headline, line, min(TITLE - 2, step), painter.theme.accent)
    for text in lines:
        line, rest = rest.cut_top(step, 0)
        painter.text(text, line, min(BODY - 1, step * 0.8))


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
