"""Where the player stands in each game, today's daily games, and the way to every other screen."""

from functools import partial
from math import ceil
from typing import Any

from game.host import late_code
from game.player import opening
from game.player.addresses import daily_link, is_challenge, level_link
from game.player.spec import Play
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.game_frame import TOOL_HEIGHT, is_upright
from game.scenes.navigation import Route
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.scenes.words import stars_text, streak_text
from game.ui.box import Box
from game.ui.controls import Control, in_row, paint_tick
from game.ui.language import say
from game.ui.painter import LINE, Painter
from game.ui.stars import paint_star
from game.ui.theme import BLACK, BODY, GAP, GOLD, HERO, MARGIN, RADIUS, SMALL, TITLE, TOUCH, WHITE, mix, shaded

_FLAME = (232, 89, 12)
_CARD_RADIUS = RADIUS + 8
_FIRST_FRAME_WITH_PICTURES = 2


class HomeScene(Form):
    name = "menu"
    most_columns = 1
    shows_undo = True

    def __init__(self, stage: Stage, games: list[AnyGame]) -> None:
        super().__init__(stage)
        self._games = games
        self._plays: dict[str, tuple[object, Play[Any]]] = {}
        self._frames = self._unfinished_count = 0

    @property
    def _has_pictures(self) -> bool:
        """They are much of the first frame's work, and most have yet to be fetched, so they come with the second."""
        return self._frames >= _FIRST_FRAME_WITH_PICTURES

    def advance(self, ms: float) -> None:
        super().advance(ms)
        self._frames += 1
        if self._frames == _FIRST_FRAME_WITH_PICTURES:
            self.stage.refresh()

    def layout(self, painter: Painter) -> list[Control]:
        self.widest_column = 560 if is_upright(painter.look.screen) else 1040
        return super().layout(painter)

    def header(self, painter: Painter, bar: Box) -> list[Control]:
        theme, streak = painter.theme, self._streak()
        help_box, rest = bar.cut_right(TOUCH, 0)
        pill, self.message_box = rest.cut_right(painter.width(str(streak), BODY + 1) + 48)
        _paint_title(painter, self.title, self.message_box.inset(4, 0))
        pill = pill.centred(pill.w, 36)
        painter.panel(pill, radius=18)
        flame = _FLAME if streak and not theme.outlined else theme.muted
        painter.icon("flame", pill.x + 20, pill.centre[1], 20, flame)
        painter.text(str(streak), pill.cut_left(33, 0)[1], BODY + 1, align=0)
        painter.said[-1] = streak_text(streak)
        open_help = partial(self.stage.navigator.open, Route.HELP)
        return [Control(Route.HELP, say("Help"), open_help, "circle-help", "quiet", help_box, caption="")]

    def footer(self, painter: Painter, body: Box) -> tuple[list[Control], Box]:
        routes = {
            Route.FREE_PLAY: (say("Free play"), "sliders-horizontal"),
            Route.UNFINISHED: (say("Continue"), "history"),
            Route.PHOTOS: (say("Photos"), "gift"),
            Route.RECORDS: (say("Records"), "trophy"),
            Route.SETTINGS: (say("Settings"), "settings"),
        }
        self._unfinished_count = len(opening.unfinished(self.stage.profile))
        if not self._unfinished_count:
            del routes[Route.UNFINISHED]
        if not picture_games(self._games):
            del routes[Route.PHOTOS]
        open_route = self.stage.navigator.open
        tools = [
            Control(route, label, partial(open_route, route), icon, "quiet") for route, (label, icon) in routes.items()
        ]
        row, body = body.cut_bottom(TOOL_HEIGHT - 4, 4)
        return in_row(tools, row.centred(min(row.w, 560), row.h), gap=2), body

    def fill(self, sheet: Sheet) -> None:
        painter, games = sheet.painter, self._games
        across = 1 if is_upright(painter.look.screen) else min(3, len(games))
        rows, space = ceil(len(games) / across), 8 if sheet.height < 520 else MARGIN
        today_height = max(64, min(100, sheet.height * 0.13))
        card_height = (sheet.height - today_height) / rows - space
        card_height = max(112, min(230 if across == 1 else 440, card_height))
        if across > 1 and sheet.width / across < 230:
            card_height = max(card_height, 124)
        sheet.add(max(0, sheet.height - rows * (card_height + space) - today_height) / 2, lambda box: [], space=0)
        for first in range(0, len(games), across):
            sheet.add(card_height, partial(self._cards, painter, games[first : first + across], across), space=space)
        sheet.add(today_height, partial(self._today, painter))

    def _cards(self, painter: Painter, games: list[AnyGame], across: int, row: Box) -> list[Control]:
        boxes = zip(games, row.columns(across, MARGIN), strict=False)
        return [control for game, box in boxes for control in self._card(painter, game, box)]

    def _card(self, painter: Painter, game: AnyGame, box: Box) -> list[Control]:
        spec, progress, theme = game.spec, self.stage.profile.progress, painter.theme
        ground = BLACK if theme.outlined else shaded(game.colour, 0.075) if painter.look.is_dark else game.colour
        painter.panel(box, ground, _CARD_RADIUS)
        art, top, buttons = _card_parts(box)
        level = progress.current_level(spec) if spec.level_count else 0
        if art.w and self._has_pictures:
            with late_code.optional():
                game.paint_play(painter, art, self._play_of(game, level))
        label = game.level_name(level) if level else say("Play")
        album, button = buttons.cut_right(TOUCH) if level else (buttons, buttons)
        _paint_standing(painter, game, top, progress.stars(game.id), ground)
        _paint_play_button(painter, button, label, ground)
        play = Control(game.id, f"{game.name}: {label}", partial(self._continue, game, level), style="area", box=box)
        if not level:
            return [play]
        painter.panel(album, mix(ground, BLACK, 0.28))
        painter.icon("layout-grid", *album.centre, 22, WHITE)
        open_album = partial(self.stage.navigator.open, Route.LEVELS, game.id)
        return [
            play._replace(box=box._replace(w=album.x - box.x - 2), outline=box),
            Control(
                f"levels-{game.id}", say("{game}: all levels", game=game.name), open_album, style="area", box=album
            ),
        ]

    def _play_of(self, game: AnyGame, level: int) -> Play[Any]:
        """The level as the player left it, or as it begins."""
        profile = self.stage.profile
        last = next(
            (
                copy
                for copy in profile.plays.all(game.id)
                if level and copy.level == level and not is_challenge(copy.origin)
            ),
            None,
        )
        copy = last if last and last.is_unfinished else None
        key = level, copy and copy.changes
        if game.id not in self._plays or self._plays[game.id][0] != key:
            setup = game.spec.level(level).setup if level else game.usual()
            self._plays[game.id] = key, (copy and profile.load(copy)) or game.spec.start(setup, profile.draw)
        return self._plays[game.id][1]

    def _continue(self, game: AnyGame, level: int) -> None:
        if level:
            self.stage.navigator.play(opening.open_link(self.stage.profile, level_link(game.spec, level)))
        else:
            self.stage.navigator.open_link(f"game={game.id}")

    def _today(self, painter: Painter, box: Box) -> list[Control]:
        profile, navigator, theme = self.stage.profile, self.stage.navigator, painter.theme
        box, today = box.centred(min(box.w, 560), box.h), profile.today()
        painter.panel(box, radius=_CARD_RADIUS)
        done = [game for game in self._games if profile.progress.was_on_time(game.id, today)]
        side = max(TOUCH, min(box.h - 20, (box.w - 130) / len(self._games) - GAP))
        pictures, words = box.inset(10, 0).cut_right(len(self._games) * (side + GAP) - GAP)
        name, line = words.inset(6, 0).centred(words.w - 12, 44).cut_top(26, 0)
        count = say("{done} of {all} done", done=len(done), all=len(self._games))
        painter.text(say("Today"), name, TITLE - 2, align=0)
        painter.text(count, line, SMALL + 1, theme.muted, align=0)
        reach = box._replace(w=pictures.x - box.x - 2)
        label = f"{say('Daily')}: {count}"
        controls = [Control(Route.DAILY, label, partial(navigator.open, Route.DAILY), "", "area", reach, outline=box)]
        for game, cell in zip(self._games, pictures.centred(pictures.w, side).columns(len(self._games)), strict=True):
            link = daily_link(game.spec, today.isoformat())
            if self._has_pictures:
                with late_code.optional():
                    game.paint_picture(painter, cell, link.setup)
            label = say("Daily {game}", game=game.name)
            if game in done:
                paint_tick(painter, cell.right - 10, cell.bottom - 10, 24)
                label = say("{name}, done", name=label)
            controls.append(
                Control(f"daily-{game.id}", label, partial(navigator.open_link, link.text), "", "area", cell)
            )
        return controls

    def _streak(self) -> int:
        return self.stage.profile.progress.streak(self.stage.profile.today())

    def state(self) -> dict[str, object]:
        return super().state() | {"streak": self._streak(), "unfinished": self._unfinished_count}


def _paint_title(painter: Painter, title: str, box: Box) -> None:
    """An owner's title may have 60 letters, so a long one is set smaller and wrapped."""
    if painter.width(title, (HERO - 3) * 0.8) <= box.w:
        painter.text(title, box, HERO - 3, align=0)
        return
    sizes = (TITLE - 2, BODY, SMALL)
    fitting = (size for size in sizes if len(painter.lines(title, box.w, size)) * size * LINE <= box.h)
    painter.paragraph(title, box, next(fitting, SMALL), align=0)


def _card_parts(box: Box) -> tuple[Box, Box, Box]:
    """The picture, the words and the buttons. A card with no room for all three has no picture."""
    inner = box.inset(MARGIN if box.h > 130 else 9)
    side = min(inner.h, inner.w - 176, inner.w * 0.46)
    if box.h > box.w * 0.9:
        words, art = inner.cut_bottom(116, MARGIN)
    elif side >= inner.h * 0.6:
        art, words = inner.cut_left(side, MARGIN)
    elif inner.w >= 220 and inner.h >= 130:
        buttons, top = inner.cut_bottom(TOUCH, 10)
        art, words = top.cut_left(min(top.h, top.w * 0.45), MARGIN)
        return art, words, buttons
    else:
        art, words = Box(0, 0, 0, 0), inner
    buttons, words = words.cut_bottom(TOUCH, 0)
    return art, words, buttons


def _paint_standing(painter: Painter, game: AnyGame, box: Box, stars: dict[int, int], ground: tuple[int, ...]) -> None:
    """The game's name, the stars won, and how many of its levels are done."""
    is_roomy, total, levels = box.h >= 84, sum(stars.values()), game.spec.level_count
    bar, words = box.cut_bottom(24 if box.h >= 60 else 16, 0)
    name, count = (
        words.cut_top(words.h * 0.58, 0) if is_roomy else words.cut_right(painter.width(str(total), BODY) + 26)[::-1]
    )
    painter.text(game.name, name, HERO - 2 if box.h >= 60 else TITLE, WHITE, align=0)
    if not levels:
        return
    paint_star(painter, count.x + 10, count.centre[1] - 1, 20)
    painter.text(str(total), count.cut_left(24, 0)[1], BODY, WHITE, align=0)
    painter.said[-1] = stars_text(total)
    track = Box(bar.x, bar.y + (bar.h - 6) * 0.3, bar.w, 6)
    painter.fill(track, mix(ground, WHITE, 0.25), 3)
    if won := sum(number <= levels for number in stars):
        painter.fill(track._replace(w=max(8, track.w * won / levels)), GOLD, 3)


def _paint_play_button(painter: Painter, box: Box, label: str, ground: tuple[int, ...]) -> None:
    painter.fill(box, WHITE)
    line = box.centred(min(box.w - 12, painter.width(label, BODY + 1) + 25), box.h)
    painter.icon("play", line.x + 8, line.centre[1], 17, ground)
    painter.text(label, line.cut_left(23, 0)[1], BODY + 1, ground, align=0)
