"""The celebration of a finished album: its pictures gather on the board, under the mascot and a shower of confetti."""

from itertools import takewhile
from math import ceil

import pygame

from game.scenes.game import AnyGame
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.language import say
from game.ui.logo import paint_logo
from game.ui.motion import ease_out
from game.ui.painter import Painter, Sprite, paint_sprites
from game.ui.stars import CONFETTI_MS, paint_confetti, paint_star
from game.ui.theme import BODY, GOLD, RADIUS, TITLE

_BEGINS_MS = 1700  # Until then the level's own picture and stars have the stage.
_PICTURE_BEAT_MS, _LANDING_MS = 90, 260
_SHOWERS_MS = 0, 700, 1400
_ENDS_MS = _BEGINS_MS + _SHOWERS_MS[-1] + CONFETTI_MS
_FEWEST_LEVELS, _MOST_SHOWN = 3, 12

_Picture = tuple[Box, tuple[Sprite, ...]]


def album_of(game: AnyGame, level: int) -> list[int]:
    """Gives the numbers of the levels in a level's album. The endless levels are in none."""
    if not 0 < level <= game.spec.level_count:
        return []
    name = game.album_name(level)
    sides = range(level - 1, 0, -1), range(level, game.spec.level_count + 1)
    return sorted(number for side in sides for number in takewhile(lambda n: game.album_name(n) == name, side))


class AlbumFinish:
    def __init__(self, game: AnyGame, album: list[int]) -> None:
        self._game, self._stage, self._album = game, game.stage, album
        self._name = game.album_name(album[0]) or game.name
        self._age_ms, self._is_put_away = 0.0, False
        self._box = Box(0, 0, 0, 0)
        self._card: list[Sprite] = []
        self._pictures: tuple[_Picture, ...] = ()

    @classmethod
    def after_first_win(cls, game: AnyGame, level: int) -> "AlbumFinish | None":
        """Returns None unless this level was the last of its album to be won."""
        album, stars = album_of(game, level), game.stage.profile.progress.stars(game.id)
        return cls(game, album) if len(album) >= _FEWEST_LEVELS and all(number in stars for number in album) else None

    @property
    def words(self) -> str:
        return say("{album} complete!", album=self._name)

    @property
    def is_moving(self) -> bool:
        return self._age_ms < _ENDS_MS

    @property
    def is_shown(self) -> bool:
        return self._age_ms >= _BEGINS_MS and not self._is_put_away

    def tap(self, x: float, y: float) -> None:
        """A tap on the board brings the level's own picture back, and another the album."""
        if self._box.holds(x, y) and self._age_ms >= _BEGINS_MS:
            self._is_put_away = not self._is_put_away

    def advance(self, ms: float) -> None:
        if self._age_ms < _BEGINS_MS <= self._age_ms + ms:
            self._stage.sounds.play("fanfare")
        self._age_ms = min(_ENDS_MS, self._age_ms + ms)

    def lay_out(self, painter: Painter, board: Box) -> None:
        """Paints ahead, so that the pictures have been fetched by the time that they show."""
        self._box, card, theme = board, Painter(painter.look), painter.theme
        card.fill(board, theme.ground if theme.outlined else theme.panel, RADIUS)
        card.ring(board, GOLD, RADIUS, 3)
        heading, room = board.inset(10).cut_top(max(44, min(96, board.h * 0.17)), 8)
        self._paint_heading(card, heading)
        self._card, shown = card.sprites, self._album[-_MOST_SHOWN:]
        pictures = []
        for number, cell in zip(shown, _cells(room, len(shown)), strict=True):
            picture = Painter(painter.look)
            self._game.paint_picture(picture, cell, self._game.spec.level(number).setup)
            pictures.append((cell, tuple(picture.sprites)))
        self._pictures = tuple(pictures)

    def _paint_heading(self, painter: Painter, box: Box) -> None:
        mark, words = box.cut_left(box.h, 10)
        paint_logo(painter, mark, self._stage.site.accent)
        stars = self._stage.profile.progress.stars(self._game.id)
        won = say("{won} of {most} stars", won=sum(stars[number] for number in self._album), most=3 * len(self._album))
        line, title = words.cut_bottom(max(18, box.h * 0.36), 0)
        if painter.width(self.words, BODY) > title.w:
            painter.paragraph(self.words, title, BODY - 2, align=0)
        else:
            sizes = (size for size in (TITLE + 6, TITLE) if painter.width(self.words, size) <= title.w)
            painter.text(self.words, title, next(sizes, BODY), align=0)
        paint_star(painter, line.x + 9, line.centre[1] - 1, 18)
        painter.text(won, line.cut_left(22, 0)[1], BODY - 1, painter.theme.muted, align=0)

    def draw(self, canvas: Canvas) -> None:
        if not self.is_shown:
            return
        age_ms = _ENDS_MS if self._stage.calm else self._age_ms - _BEGINS_MS
        canvas.draw(paint_sprites, self._card)
        canvas.draw(_paint_pictures, self._pictures, min(age_ms, _MOST_SHOWN * _PICTURE_BEAT_MS + _LANDING_MS))
        for index, begins_ms in enumerate(_SHOWERS_MS):
            if 0 <= age_ms - begins_ms < CONFETTI_MS:
                screen = canvas.look.screen
                canvas.draw(paint_confetti, screen.inset(screen.w * 0.12 * index, 0), age_ms - begins_ms)


def _cells(room: Box, count: int) -> list[Box]:
    """Shares the room among cells that are as nearly square as can be, in full rows if possible."""

    def squareness(across: int) -> float:
        width, height = room.w / across, room.h / ceil(count / across)
        return min(width / height, height / width) * (0.6 if count % across else 1)

    across = max(range(1, count + 1), key=squareness)
    return [cell for row in room.rows(ceil(count / across), 5) for cell in row.columns(across, 5)][:count]


def _paint_pictures(painter: Painter, pictures: tuple[_Picture, ...], age_ms: float) -> None:
    """Each grows from its middle, one after another."""
    for index, (box, sprites) in enumerate(pictures):
        grown = ease_out((age_ms - index * _PICTURE_BEAT_MS) / _LANDING_MS)
        if grown == 1:
            painter.sprites += sprites
        elif grown > 0.1:
            for surface, _ in sprites:
                painter.put(pygame.transform.smoothscale_by(surface, grown), *box.centre)
