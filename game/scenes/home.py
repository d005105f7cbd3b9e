"""Where the player stands in each game, today's daily games, and the way to every other screen."""

from functools import partial
from math import ceil
from typing import Any

from game.host import late_code
from game.player import opening
from game.player.addresses import GameLink, daily_link, is_challenge, level_link
from game.player.spec import Play
from game.scenes.form import Form, Sheet
from game.scenes.game import AnyGame
from game.scenes.game_frame import BAR_HEIGHT, TOOL_HEIGHT, is_upright
from game.scenes.home_cards import card_grid, card_parts, paint_play_button, paint_standing
from game.scenes.navigation import Route
from game.scenes.picture_game import picture_games
from game.scenes.stage import Stage
from game.scenes.words import streak_text
from game.ui.box import Box
from game.ui.controls import Control, in_row, paint_tick
from game.ui.language import say
from game.ui.logo import paint_logo
from game.ui.painter import LINE, Painter
from game.ui.theme import BLACK, BODY, GAP, HERO, MARGIN, RADIUS, SMALL, TITLE, TOUCH, WHITE, mix, shaded

_FLAME = (232, 89, 12)
_CARD_RADIUS = RADIUS + 8
_FIRST_FRAME_WITH_PICTURES = 2
_TODAY_WORDS = 76  # Today keeps this width for its words.


class HomeScene(Form):
    name = "menu"
    most_columns = 1
    widest_column = 1000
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

    def bar_height(self, screen: Box) -> float:
        return BAR_HEIGHT + (32 if min(screen.w, screen.h * 0.8) >= 540 else 8 if screen.h > 760 else 0)

    def header(self, painter: Painter, bar: Box) -> list[Control]:
        theme, streak = painter.theme, self._streak()
        help_box, rest = bar.cut_right(TOUCH, 0)
        help_box = help_box.centred(TOUCH, BAR_HEIGHT)
        pill, self.message_box = rest.cut_right(painter.width(str(streak), BODY + 1) + 48)
        mark, words = self.message_box.cut_left(bar.h * 0.88 if bar.w > 320 else 36, 8)
        if self._has_pictures:
            paint_logo(painter, mark, self.stage.site.accent)
        _paint_title(painter, self.title, words)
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
        if is_upright(painter.look.screen):
            row, body = body.cut_bottom(TOOL_HEIGHT - 4, 4)
            today, body = body.cut_bottom(max(60, min(92, body.h * 0.125)), GAP if body.h < 480 else 10)
        else:
            today, body = body.cut_bottom(max(TOOL_HEIGHT, min(92, body.h * 0.15)), GAP if body.h < 480 else 10)
            row, today = today.cut_right(max(len(tools) * (TOUCH + 6), (today.w - MARGIN) / 2 - 60), MARGIN)
            row = row.centred(row.w, min(row.h, 60))
        return self._today(painter, today) + in_row(tools, row, gap=2), body

    def fill(self, sheet: Sheet) -> None:
        games = self._games
        across, height, space = card_grid(len(games), sheet.width, sheet.height)
        spare = sheet.height + space - ceil(len(games) / across) * (height + space)
        sheet.add(max(0, spare) / 2, lambda box: [], space=0)
        for first in range(0, len(games), across):
            sheet.add(height, partial(self._cards, sheet.painter, games[first : first + across], space), space=space)

    def _cards(self, painter: Painter, games: list[AnyGame], space: float, row: Box) -> list[Control]:
        boxes = zip(games, row.columns(len(games), space), strict=True)
        return [control for game, box in boxes for control in self._card(painter, game, box)]

    def _card(self, painter: Painter, game: AnyGame, box: Box) -> list[Control]:
        spec, progress, theme = game.spec, self.stage.profile.progress, painter.theme
        ground = BLACK if theme.outlined else shaded(game.colour, 0.075) if painter.look.is_dark else game.colour
        painter.panel(box, ground, _CARD_RADIUS)
        art, top, buttons = card_parts(box)
        level = progress.current_level(spec) if spec.level_count else 0
        if art.w and self._has_pictures:
            with late_code.optional():
                game.paint_play(painter, art, self._play_of(game, level))
        own = None if level else opening.own_play(self.stage.profile, spec)
        label = game.level_name(level) if level else say("Continue") if own and own.is_begun else say("Play")
        albums = game.albums_control()
        if level:
            open_album = partial(self.stage.navigator.open, Route.LEVELS, game.id)
            albums = Control("", say("{game}: all levels", game=game.name), open_album)
        album, button = buttons.cut_right(TOUCH, 4) if albums else (buttons, buttons)
        paint_standing(painter, game, top, progress.stars(game.id), ground)
        paint_play_button(painter, button, label, ground)
        play = Control(game.id, f"{game.name}: {label}", partial(self._continue, game, level), style="area", box=box)
        if albums is None:
            return [play]
        painter.panel(album, mix(ground, BLACK, 0.28))
        painter.icon("layout-grid", *album.centre, 22, WHITE)
        return [
            play._replace(box=box._replace(w=album.x - box.x - 2), outline=box),
            albums._replace(id=f"levels-{game.id}", style="area", box=album),
        ]

    def _play_of(self, game: AnyGame, level: int) -> Play[Any]:
        """Returns the level as the player left it, or as it begins."""
        profile = self.stage.profile
        last = next(
            (
                copy
                for copy in profile.plays.all(game.id)
                if level and copy.level == level and not is_challenge(copy.origin)
            ),
            None,
        )
        copy = (last if last and last.is_unfinished else None) if level else opening.own_play(profile, game.spec)
        key = level or game.usual(), copy and copy.changes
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
        today = profile.today()
        painter.panel(box, radius=_CARD_RADIUS)
        done = [game for game in self._games if profile.progress.was_on_time(game.id, today)]
        inner = box.inset(max(GAP, min(10, (box.h - TOUCH) / 2)), 0)
        # Where not every game fits, those that are still to do come first. The rest are on the daily screen.
        most = int((inner.w - _TODAY_WORDS) // (TOUCH + 4))
        games = self._games if most >= len(self._games) else sorted(self._games, key=done.__contains__)[:most]
        side = max(TOUCH, min(box.h - 20, (inner.w - _TODAY_WORDS - 24) / len(games) - 4))
        pictures, words = inner.cut_right(len(games) * (side + 4) - 4, 2)
        name, line = words.cut_left(GAP, 0)[1].inset(0, (words.h - 44) / 2).cut_top(26, 0)
        count = say("{done} of {all} done", done=len(done), all=len(self._games))
        painter.text(say("Today"), name, TITLE - 2, align=0)
        painter.text(count, line, SMALL + 1, theme.muted, align=0)
        reach = box._replace(w=pictures.x - box.x - 2)
        label = f"{say('Daily')}: {count}"
        controls = [Control(Route.DAILY, label, partial(navigator.open, Route.DAILY), "", "area", reach, outline=box)]
        for game, cell in zip(games, pictures.centred(pictures.w, side).columns(len(games), 4), strict=True):
            link = GameLink(game.spec, daily=today.isoformat())
            if self._has_pictures:
                with late_code.optional():
                    game.paint_picture(painter, cell, daily_link(game.spec, link.daily).setup)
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
    size = HERO + 8 if box.h > 70 else HERO - 3
    if painter.width(title, size * 0.8) <= box.w:
        painter.text(title, box, size, align=0)
        return
    sizes = (TITLE - 2, BODY, SMALL)
    fitting = (size for size in sizes if len(painter.lines(title, box.w, size)) * size * LINE <= box.h)
    painter.paragraph(title, box, next(fitting, SMALL), align=0)
