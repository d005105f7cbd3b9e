"""What is painted over or beside the field: bursts, the scores, the pause badge, the first cue and a progress bar."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from game.games.snake.drawing import face, foods, items
from game.games.snake.palettes import Palette
from game.games.snake.skins import Skin
from game.scenes.game_frame import CUE_MS, paint_cue
from game.ui.box import Box
from game.ui.icons import ARROWS
from game.ui.motion import ease_out
from game.ui.painter import Painter
from game.ui.theme import BODY, HERO, Colour, mix

BURST_MS = 420
_SPARKS = 6
_BADGE = 64
BADGE_SIZE, CUE_SIZE = (_BADGE, _BADGE), (122, 84)


class Burst(NamedTuple):
    box: Box  # It covers the burst's cell.
    colour: Colour
    words: str
    began_ms: float


def paint_bursts(painter: Painter, bursts: tuple[Burst, ...], ink: Colour, now_ms: float) -> None:
    for box, colour, words, began_ms in bursts:
        age, (x, y) = (now_ms - began_ms) / BURST_MS, box.centre
        if 0.15 < age < 0.85:
            reach, side = box.w * (0.45 + 0.5 * ease_out(age)), max(2, round(box.w * 0.24 * (1 - age)))
            for spark in range(_SPARKS):
                angle = 2 * pi * (spark + 0.5) / _SPARKS
                spot = Box(x + cos(angle) * reach - side / 2, y + sin(angle) * reach - side / 2, side, side)
                painter.fill(spot, colour, side / 2)
        if words:
            painter.text(words, Box(x - 20, y - box.h - 10 - 14 * ease_out(age), 40, 20), BODY + 1, ink)


def paint_count(painter: Painter, corner: Box, food: str, count: str, is_gate_open: bool, palette: Palette) -> None:
    """Shows how much of a goal is done."""
    scale = 2 if min(corner.w, corner.h) >= 190 else 1
    pill = corner.centred(min(corner.w, 96 * scale), min(corner.h, 40 * scale))
    pill = pill._replace(y=corner.y + 4) if 48 < corner.h < 90 else pill
    painter.panel(pill, radius=20 * scale)
    picture, words = pill.inset(6 * scale, 0).cut_left(24 * scale, 0)
    side = painter.look.px(22 * scale)
    painter.put(items.gate(side, True, palette) if is_gate_open else foods.food(food, side), *picture.centre)
    painter.text(count, words, BODY * scale)


def paint_scores(painter: Painter, corner: Box, skins: tuple[Skin, ...], scores: tuple[str, ...]) -> None:
    """Shows each snake's face and score."""
    is_low = corner.h < 56
    rows = (
        corner.centred(corner.w, 36).columns(2, 4)
        if is_low
        else corner.centred(min(corner.w, 96), min(corner.h, 74)).rows(2, 4)
    )
    side = painter.look.px(24)
    for skin, score, row in zip(skins, scores, rows, strict=True):
        painter.panel(row, radius=18)
        picture, words = row.inset(5, 0).cut_left(26, 0)
        painter.put(face.portrait(side, skin), *picture.centre)
        painter.text(score, words, BODY)


def clear_spot(field: Box, avoided: Sequence[Box], size: tuple[float, float] = BADGE_SIZE) -> Box | None:
    """Returns a place of this size, as near the middle as can be, where it hides none of these."""
    width, height = size
    spots = [
        Box(field.x + (field.w - width) * across / 10, field.y + (field.h - height) * down / 10, width, height)
        for across in range(11)
        for down in range(11)
    ]
    spots.sort(key=lambda spot: abs(complex(*spot.centre) - complex(*field.centre)))
    return next((spot for spot in spots if not any(map(partial(_overlap, spot.inset(-6)), avoided))), None)


def _overlap(first: Box, second: Box) -> bool:
    return first.x < second.right and second.x < first.right and first.y < second.bottom and second.y < first.bottom


def paint_badge(painter: Painter, box: Box, count: int) -> None:
    """Shows the count before the run goes on, or with no count the sign of a pause."""
    theme = painter.theme
    painter.panel(box, theme.ground, _BADGE / 2)
    if count:
        painter.text(str(count), box, HERO + 8)
    else:
        painter.icon("pause", *box.centre, 30, theme.ink)


def paint_first_cue(painter: Painter, spot: Box, is_touched: bool, age_ms: float) -> None:
    x, y = spot.centre
    if is_touched:
        paint_cue(painter, [(x - 38, y + 20), (x - 38, y - 20), (x + 38, y - 20)], age_ms)
        return
    lit = "URDL"[int(age_ms / CUE_MS * 8) % 4] if age_ms < CUE_MS else ""
    for way, (column, row) in {"U": (0, -1), "L": (-1, 0), "D": (0, 0), "R": (1, 0)}.items():
        cap, theme = Box(x + column * 42 - 19, y + row * 42 + 2, 38, 38), painter.theme
        painter.panel(cap, theme.accent if way == lit else theme.panel, 9)
        painter.icon(ARROWS[way], *cap.centre, 20, theme.on_accent if way == lit else theme.ink)


def paint_progress(painter: Painter, field: Box, palette: Palette, percent: int) -> None:
    painter.fill(field, palette.field, 9)
    track = field.centred(field.w * 0.7, 14)
    painter.fill(track, mix(palette.field, palette.ink, 0.25), 7)
    painter.fill(track._replace(w=max(14, track.w * percent / 100)), palette.ink, 7)
