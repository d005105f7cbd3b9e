"""Buttons, choices and switches: what they are, and how each looks."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.stars import paint_stars
from game.ui.theme import BODY, GAP, RADIUS, SMALL, Colour, mix

Style = Literal["tool", "quiet", "wide", "primary", "choice", "picture", "switch", "area"]
Mood = Literal["", "hover", "pressed"]
_NOWHERE = Box(0, 0, 0, 0)
_TINTS = {"": 0, "hover": 0.07, "pressed": 0.16}


class Control(NamedTuple):
    id: str
    label: str
    action: Callable[[], object] | None = None
    icon: str = ""
    style: Style = "tool"
    box: Box = _NOWHERE
    enabled: bool = True
    chosen: bool | None = None
    art: Callable[[Painter, Box], object] | None = None  # This paints a picture in the icon's place.
    caption: str | None = None  # This is shown in place of the label, which screen readers still get.
    errand: tuple[str, str, str] | None = None  # The host runs this Errand in place of an action.
    hold: Callable[[bool], object] | None = None  # This is told of the press and of the release, in place of an action.
    face: str = "wide"
    stars_left: int = 0  # Help that costs stars shows how many it leaves.
    repeats: bool = True  # If so, the second half of a double tap presses it again.
    clip: Box | None = None  # This is the window of the list that it scrolls in.
    outline: Box | None = None  # An area lights up this card, if that is more than its own box.

    @property
    def appearance(self) -> "Control":
        """This is all but the functions, which are made anew each time and so never compare equal."""
        return self._replace(action=None, art=None, hold=None)

    @property
    def reach(self) -> Box:
        """This is the part of it that shows."""
        return self.box.within(self.clip) if self.clip else self.box

    def at(self, box: Box) -> "Control":
        return self._replace(box=box)


def in_row(controls: list[Control], box: Box, gap: float = GAP) -> list[Control]:
    return [control.at(cell) for control, cell in zip(controls, box.columns(len(controls), gap), strict=True)]


def styled_alike(painter: Painter, row: list[Control]) -> list[Control]:
    """If one wide control of a row has no room for its icon beside its words, all have the icon above."""
    if all(_has_room_beside(painter, each) for each in row if each.style == "wide" and each.icon):
        return row
    return [each._replace(style="tool") if each.style == "wide" else each for each in row]


def _has_room_beside(painter: Painter, control: Control) -> bool:
    return control.box.w >= painter.width(control.caption or control.label, BODY) + 52


def paint_control(painter: Painter, control: Control, mood: Mood) -> None:
    theme, box, style = painter.theme, control.box, control.style
    if style == "area":
        if control.art:
            control.art(painter, box)
        if mood:
            painter.fill(control.outline or box, (*theme.ink, 40 if mood == "pressed" else 18), RADIUS + 4)
        return
    filled = control.enabled and (style == "primary" or (style == "choice" and control.chosen and not control.art))
    ground = theme.accent if filled else theme.ground if style == "quiet" else theme.panel
    ink = theme.on_accent if filled else theme.ink
    if not control.enabled:
        ground, ink = mix(ground, theme.ground, 0.55), mix(ink, theme.ground, 0.6)
    if style != "quiet" or mood:
        painter.panel(box, mix(ground, theme.ink, _TINTS[mood]))
    caption = control.label if control.caption is None else control.caption
    if style == "switch":
        _switch(painter, box, caption, bool(control.chosen))
    elif control.art and style == "primary":
        _primary_with_art(painter, control, caption, ink)
    elif control.art:
        _illustrated(painter, control, caption, ink)
    elif not (control.icon and caption):
        _lone(painter, control, caption, ink)
    elif style in ("wide", "primary") and _has_room_beside(painter, control):
        line = box.centred(painter.width(caption, BODY) + 30, box.h)
        painter.icon(control.icon, line.x + 10, box.centre[1], 20, ink)
        painter.text(caption, line.cut_left(28, 0)[1], BODY, ink, 0)
    else:
        _stacked(painter, control, caption, ink)
    if control.stars_left:
        paint_stars(painter, Box(box.centre[0] - 17, box.y - 6, 34, 11), control.stars_left)


def paint_focus(painter: Painter, box: Box) -> None:
    painter.ring(box.inset(-3), painter.theme.ink, RADIUS + 3, 2.5)


def paint_tick(painter: Painter, x: float, y: float, side: float) -> None:
    painter.fill(Box(x - side / 2, y - side / 2, side, side), painter.theme.accent, side / 2)
    painter.icon("check", x, y, side * 0.72, painter.theme.on_accent)


def _lone(painter: Painter, control: Control, caption: str, ink: Colour) -> None:
    if control.icon:
        painter.icon(control.icon, *control.box.centre, min(32, control.box.h * 0.48), ink)
    else:
        painter.text(caption, control.box.inset(4), BODY - 1, ink, face=control.face)


def _stacked(painter: Painter, control: Control, caption: str, ink: Colour) -> None:
    """Paints the caption under the icon, on two lines if it would otherwise be tiny."""
    words, (x, y) = control.box.inset(3, 0), control.box.centre
    if painter.width(caption, SMALL - 3) > words.w:
        painter.icon(control.icon, x, y - 13, 17, ink)
        painter.paragraph(caption, Box(words.x, y - 3, words.w, 26), SMALL - 3, ink)
    else:
        painter.icon(control.icon, x, y - 8, 20, ink)
        painter.text(caption, Box(words.x, y + 5, words.w, 16), SMALL - 1, ink)


def _primary_with_art(painter: Painter, control: Control, caption: str, ink: Colour) -> None:
    assert control.art
    box, size = control.box, BODY + 3
    words, side = painter.width(caption, size) + 2, box.h - 14
    has_room = box.w >= side + words + 54
    line = box.centred(min(box.w - 8, words + 26 + (side + 12 if has_room else 0)), side)
    if has_room:
        picture, line = line.cut_left(side, 12)
        control.art(painter, picture)
    arrow, line = line.cut_right(20)
    painter.text(caption, line, size, ink)
    painter.icon(control.icon, *arrow.centre, 20, ink)


def _illustrated(painter: Painter, control: Control, caption: str, ink: Colour) -> None:
    assert control.art
    box, theme = control.box, painter.theme
    if control.style == "picture":
        control.art(painter, box)
    else:
        line, art = box.inset(3, 5).cut_bottom(15, 2)
        control.art(painter, art.inset(3, 1))
        painter.text(caption, line, SMALL - 1, ink)
    if control.chosen:
        painter.ring(box, theme.accent, RADIUS, 3)
        paint_tick(painter, box.right - 8, box.y + 8, 18)


def _switch(painter: Painter, box: Box, label: str, on: bool) -> None:
    theme = painter.theme
    slot, line = box.inset(12, 0).cut_right(44, GAP)
    painter.text(label, line, BODY - 1, align=0)
    track = slot.centred(44, 26)
    painter.fill(track, theme.accent if on else mix(theme.panel, theme.muted, 0.7), 13)
    knob = Box(track.right - 23 if on else track.x + 3, track.y + 3, 20, 20)
    painter.fill(knob, theme.on_accent if on else theme.panel, 10)
    if on:
        painter.icon("check", *knob.centre, 13, theme.accent)
