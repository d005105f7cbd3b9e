"""The layout that all games share: where the board, the figures, the caption and the tools lie on each screen.

An upright screen has a deck under the board where there is room, and else the board between the figures and the tools.
A wide screen has a panel beside the board, or a banner over it if a wide field gains by that.
"""

from typing import NamedTuple

from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.motion import between, ease_out
from game.ui.painter import Painter
from game.ui.theme import BLACK, BODY, GAP, HERO, MARGIN, SMALL, TITLE, TOUCH, WHITE, Colour

BAR_HEIGHT, TOOL_HEIGHT, TOOL_WIDTH = 48, 52, 52
BOARD_MARGIN = 8
CUE_STROKE_MS = 1100
CUE_MS = 2 * CUE_STROKE_MS
_FIGURES_HEIGHT, _CAPTION_HEIGHT, _CORNER_WIDTH = 32, 36, 76
_ROOM_FOR_A_RESULT = 132
_DECK_HEIGHT = 132  # This is the least.
_PICTURE_SHARE = 0.42  # The picture takes at most this much of a phone's deck.
_TABLET_WIDTH, _TABLET_DECK_HEIGHT = 520, 184
_WORTH_A_BANNER, _WORTH_IT_ON_A_PHONE = 1.25, 1.1  # A banner must make the board so much wider than a panel does.
_NOWHERE = Box(0, 0, 0, 0)


class Frame(NamedTuple):
    bar: Box
    figures: Box
    board: Box
    info: Box  # This holds the caption, or the result.
    tools: Box
    upright: bool
    corner: Box = _NOWHERE
    extra: Box = _NOWHERE
    card: Box = _NOWHERE  # This lies behind the figures, the corner and the info.


class Needs(NamedTuple):
    """These are the heights that the parts need. Each pair is the least, and the most that is useful."""

    figures: tuple[float, float] = (_FIGURES_HEIGHT, _FIGURES_HEIGHT)
    info: tuple[float, float] = (_CAPTION_HEIGHT, _ROOM_FOR_A_RESULT)
    figures_in_panel: float = 44
    has_corner: bool = False
    extra: float = 0
    has_picture: bool = False
    has_result: bool = False


def is_upright(screen: Box) -> bool:
    return screen.h > screen.w * 0.95


def within_margins(screen: Box) -> Box:
    """Returns the room of a screen with a bar at its top, which needs a smaller margin above it."""
    return Box(MARGIN, GAP, screen.w - 2 * MARGIN, screen.h - GAP - MARGIN)


def frame_for(screen: Box, needs: Needs, aspect: float | None = None) -> Frame:
    """With no aspect the board is all the room there is for one."""
    if is_upright(screen):
        return _with_deck(screen, needs, aspect) or _upright(screen, needs, aspect)
    beside = _sideways(screen, needs, aspect)
    if aspect and not (needs.has_picture or needs.has_result or needs.extra):
        banner = _with_banner(screen, needs, aspect)
        worth = _WORTH_A_BANNER if screen.h > 420 else _WORTH_IT_ON_A_PHONE
        return banner if banner.board.w > beside.board.w * worth else beside
    return beside


def _with_deck(screen: Box, needs: Needs, aspect: float | None) -> Frame | None:
    """Under the board lie its picture and the figures, and later the result. A short phone has no room for this."""
    if not (needs.has_picture and (needs.has_corner or needs.has_result)) or needs.extra:
        return None
    bar, body = within_margins(screen).cut_top(BAR_HEIGHT, 2)
    tools, rest = body.cut_bottom(TOOL_HEIGHT, 10)
    is_tablet = screen.w >= _TABLET_WIDTH
    if is_tablet:
        rest, height = body, float(_TABLET_DECK_HEIGHT)
    else:
        spare = rest.h - (screen.w - 2 * BOARD_MARGIN) / (aspect or 3 / 4) - 10
        if spare < _DECK_HEIGHT:
            return None
        height = max(_DECK_HEIGHT, min(spare, rest.w * _PICTURE_SHARE / (aspect or 3 / 4)))
    figures_height = min(needs.figures[0], needs.figures_in_panel)
    lacking = max(0, needs.info[0] + figures_height - height + is_tablet * (TOOL_HEIGHT + GAP))
    deck, room = rest.cut_bottom(height + (lacking if needs.has_result else 0), 10)
    room = room.inset(BOARD_MARGIN - MARGIN, 0)
    board = room.fitted(aspect) if aspect else room
    corner, card = _NOWHERE, deck
    if needs.has_corner:
        corner, card = deck.cut_left(min(deck.h * (aspect or 1), deck.w * (0.35 if is_tablet else _PICTURE_SHARE)), 8)
    if is_tablet:
        tools, card = card.cut_bottom(TOOL_HEIGHT)
    if needs.has_result:
        figures, info = card.inset(MARGIN, 0).cut_top(figures_height, 0)
    else:
        figures, info = card.inset(10, 8).cut_top(56 if is_tablet else 76, 0)
    return Frame(bar, figures, board, info, tools, True, corner, card=card)


def _with_banner(screen: Box, needs: Needs, aspect: float) -> Frame:
    """A wide board takes the whole width, between the bar with the tools and a line of words."""
    top, rest = screen.inset(MARGIN, GAP).cut_top(TOOL_HEIGHT - 4, 4)
    tools, bar = top.cut_right(max(244, min(330, top.w * 0.4)))
    corner, bar = bar.cut_right(_CORNER_WIDTH * 2) if needs.has_corner and bar.w > 420 else (_NOWHERE, bar)
    line, room = rest.cut_bottom(_CAPTION_HEIGHT, 2)
    if needs.has_corner and not corner.w:
        corner, line = line.cut_right(_CORNER_WIDTH * 2)
    figures, info = line.cut_left(min(line.w * 0.45, 300))
    return Frame(bar, figures, room.fitted(aspect), info, tools, False, corner)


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
    is_roomy = screen.h >= 560
    if aspect:
        fitted = board.fitted(aspect)
        spare = fitted.x - board.x
        panel, board = panel.moved(-spare * 0.9, 0), fitted.moved(spare * 0.1, 0)
    least_height = 400 + (170 if needs.has_picture else 0) + needs.extra
    panel = panel.centred(panel.w, min(panel.h, max(board.h, least_height)))
    bar, rest = panel.cut_top(BAR_HEIGHT, GAP if is_roomy else 0)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT)
    extra_height = min(needs.extra, rest.h - needs.figures_in_panel - GAP - 20)
    extra, rest = rest.cut_bottom(extra_height) if needs.extra else (_NOWHERE, rest)
    card, rest = (rest, rest.inset(MARGIN, GAP)) if is_roomy else (_NOWHERE, rest)
    has_large_figures = is_roomy and needs.figures_in_panel and not (needs.has_picture or needs.has_result)
    if has_large_figures:
        rest = rest.cut_top(GAP, 0)[1]
    figures, rest = rest.cut_top(56 if has_large_figures else needs.figures_in_panel, 0)
    corner, corner_height = (
        _NOWHERE,
        rest.h - max(needs.info[0], min(needs.info[1], rest.h * (0.22 if needs.has_picture else 0.35))) - GAP,
    )
    if needs.has_corner and corner_height >= TOUCH:
        corner, rest = rest.cut_top(corner_height)
    elif needs.has_corner:
        corner = Box(bar.x, bar.y, bar.w, bar.h + figures.h).cut_right(_CORNER_WIDTH)[0]
        bar, figures = bar.cut_right(_CORNER_WIDTH)[1], figures.cut_right(_CORNER_WIDTH)[1]
    return Frame(bar, figures, board, rest, tools, False, corner, extra, card)


def top_bar(scene: Scene, painter: Painter, bar: Box, name: str, detail: str) -> list[Control]:
    """Lays out the way back, and a title with a line under it. A message takes their place."""
    back, words = bar.cut_left(TOUCH, 2)
    scene.message_box = words
    if detail:
        _paint_line(painter, name, Box(words.x, words.y + 2, words.w, 26), TITLE - 2, painter.theme.ink)
        _paint_line(painter, detail, Box(words.x, words.y + 27, words.w, 17), SMALL, painter.theme.muted)
    elif painter.width(name, BODY) > words.w:
        painter.paragraph(name, words, BODY, align=0)
    else:
        painter.text(name, words, TITLE - 2, align=0)
    return [scene.back_control().at(back)]


def _paint_line(painter: Painter, text: str, box: Box, size: float, colour: Colour) -> None:
    """A long line starts from a smaller size, and so can shrink further before it is cut."""
    fitting = size * box.w / max(1, painter.width(text, size))
    painter.text(text, box, size if fitting > size * 0.8 else max(SMALL - 1, fitting), colour, align=0)


def paint_figures(painter: Painter, box: Box, figures: list[tuple[str, str]]) -> None:
    size = HERO if box.h >= 60 and box.w / len(figures) > 100 else TITLE
    for (label, value), cell in zip(figures, box.centred(box.w, size + 20).columns(len(figures)), strict=True):
        line, rest = cell.cut_top(15, 0)
        painter.text(label, line, SMALL, painter.theme.muted)
        painter.text(value, rest, size)


def paint_cue(painter: Painter, path: list[tuple[float, float]], age_ms: float) -> None:
    """Paints a finger that traces the path twice, then goes."""
    if age_ms >= CUE_MS:
        return
    along = min(1.0, age_ms % CUE_STROKE_MS / (CUE_STROKE_MS * 0.75)) * (len(path) - 1)
    leg = min(int(along), len(path) - 2)
    x, y = between(path[leg], path[leg + 1], ease_out(along - leg))
    _paint_fingertip(painter, x, y, 44)


def paint_finger(painter: Painter, start: tuple[float, float], end: tuple[float, float], side: float) -> None:
    """Paints a drag standing still, for Help: a dotted trail, and a finger at its end."""
    for step in range(4):
        dot = Box(*between(start, end, step / 5), 0, 0).centred(side / 5, side / 5)
        painter.fill(dot.inset(-1.5), BLACK, side)
        painter.fill(dot, WHITE, side)
    _paint_fingertip(painter, *end, side)


def _paint_fingertip(painter: Painter, x: float, y: float, side: float) -> None:
    spot = Box(x, y, 0, 0).centred(side, side)
    painter.fill(spot, painter.theme.accent, side / 2)
    painter.ring(spot, painter.theme.on_accent, side / 2, 2)
    painter.icon("pointer", x, y, side * 6 / 11, painter.theme.on_accent)
