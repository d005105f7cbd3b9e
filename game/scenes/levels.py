"""A game's albums: the pictures that have been won, each with its stars, and the levels still to come."""

from functools import partial
from itertools import groupby

from game.player import opening
from game.player.addresses import last_level, level_link
from game.scenes.form import Form, Sheet
from game.scenes.frost import paint_frosted
from game.scenes.game import AnyGame
from game.scenes.picture_game import PictureGame
from game.scenes.words import stars_text
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.stars import paint_stars
from game.ui.theme import BLACK, BODY, GOLD, RADIUS, SMALL, TITLE, rgb

_ON_GOLD = rgb(0x2B1D00)
_NARROWEST_CELL = 100
_MOST_ENDLESS_SHOWN = 240


class LevelsScene(Form):
    name = "levels"
    most_columns = 1
    widest_column = 1000

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game.stage)
        self._game = game
        self._stars: dict[int, int] = {}
        self._current = 1

    @property
    def title(self) -> str:
        return self._game.name

    @property
    def detail(self) -> str:
        won = sum(self.stage.profile.progress.stars(self._game.id).values())
        most = 3 * self._game.spec.level_count
        return say("{won} of {most} stars", won=won, most=most) if won <= most else stars_text(won)

    @property
    def place(self) -> str:
        return f"{self.name} {self._game.id}"

    def main_control(self) -> Control | None:
        return self._game.under_albums()

    def first_in_view(self) -> str:
        return f"level-{self._current}"

    def fill(self, sheet: Sheet) -> None:
        game, progress = self._game, self.stage.profile.progress
        self._stars, self._current = progress.stars(game.id), progress.current_level(game.spec)
        endless = sorted(number for number in {*self._stars, self._current} if number > game.spec.level_count)
        numbers = [*range(1, game.spec.level_count + 1), *endless[-_MOST_ENDLESS_SHOWN:]]
        usual = max(3, min(6, int(sheet.width // _NARROWEST_CELL)))
        first_album = sum(game.album_name(number) == game.album_name(1) for number in numbers)
        # Albums look best in whole rows.
        across = next((count for count in (usual, usual + 1, usual + 2) if first_album % count == 0), usual)
        for name, group in groupby(numbers, game.album_name):
            album = list(group)
            sheet.add(44, partial(self._paint_heading, sheet.painter, name, album), space=2)
            cards = [card for number in album for card in (self._level(number), *game.after_level(number))]
            if len(cards) > across and not any(card.enabled for card in cards):
                # An album that has not been reached shows one row, and so fetches only those pictures.
                rest = partial(self._paint_coming, album[across - 1], f"+{len(album) - across + 1}")
                cards = [*cards[: across - 1], cards[across - 1]._replace(art=rest)]
            sheet.choices("", cards, sheet.width / across - 4, across)

    def _paint_heading(self, painter: Painter, name: str, album: list[int], box: Box) -> None:
        theme, done = painter.theme, sum(number in self._stars for number in album)
        count, words = box.inset(4, 0).cut_bottom(36)[0].cut_right(104)
        if painter.width(name, BODY) > words.w:
            painter.paragraph(name, words, SMALL + 1, align=0)
        else:
            painter.text(name, words, BODY + 3, align=0)
        mark, count = count.cut_right(22, 4)
        painter.text(say("{done} of {all}", done=done, all=len(album)), count, SMALL, theme.muted, align=1)
        if done == len(album) and album[0] <= self._game.spec.level_count:
            painter.fill(mark.centred(26, 26), GOLD, 13)
            painter.icon("trophy", *mark.centre, 16, _ON_GOLD)
        else:
            painter.icon("images" if done or self._current in album else "lock", *mark.centre, 18, theme.muted)

    def _level(self, number: int) -> Control:
        """Only the levels that are won, and the next one, can be opened from here."""
        game, stars = self._game, self._stars.get(number, 0)
        words = [game.level_name(number)]
        if stars and number <= last_level(game.spec):
            words += [game.picture_name(game.spec.level(number).setup), stars_text(stars)]
        is_open = bool(stars) or number == self._current or number - 1 in self._stars
        art = partial(self._paint_level, number, stars, is_open)
        label = ", ".join(filter(None, words))
        return Control(f"level-{number}", label, partial(self._play, number), "", "area", enabled=is_open, art=art)

    def _paint_level(self, number: int, stars: int, is_open: bool, painter: Painter, box: Box) -> None:
        if not is_open:
            self._paint_coming(number, str(number), painter, box)
            return
        self._game.paint_picture(painter, box, self._game.spec.level(number).setup)
        if stars:
            plate = box.inset(0, 6).cut_bottom(24)[0].centred(68, 24)
            painter.fill(plate, (*BLACK, 170), 12)
            paint_stars(painter, plate.centred(plate.w, 18), stars)
        else:
            disc = box.centred(48, 48)
            painter.ring(box, GOLD, RADIUS, 4)
            painter.fill(disc, GOLD, 24)
            painter.text(str(number), disc.inset(4), TITLE - 2, _ON_GOLD)

    def _paint_coming(self, number: int, words: str, painter: Painter, box: Box) -> None:
        """A picture is the prize for its level, so only its colours show. A field has nothing to give away."""
        game, theme = self._game, painter.theme
        paint = partial(game.paint_picture, setup=game.spec.level(number).setup)
        if isinstance(game, PictureGame):
            paint_frosted(painter, box, paint)
        else:
            paint(painter, box)
            painter.fill(box, (*theme.ground, 110))
        plate = box.centred(max(38, painter.width(words, BODY + 1) + 18), 38)
        painter.panel(plate, (*theme.panel, 255 if theme.outlined else 225), 19)
        painter.text(words, plate, BODY + 1)

    def _play(self, number: int) -> None:
        self.stage.navigator.play(opening.open_link(self.stage.profile, level_link(self._game.spec, number)))
