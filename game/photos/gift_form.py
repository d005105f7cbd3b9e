"""Makes a gift of a photo: the puzzle, the greeting, what the friend will see, and the two ways to send it."""

import json
from functools import partial
from typing import Any

from game.host.events import Event
from game.photos import painting
from game.photos.parcel import Parcel
from game.player.addresses import GameLink
from game.player.gift import MOST_GREETING_LINES, plain
from game.player.library import MOST_GREETING_LETTERS
from game.player.session import AnySession
from game.player.spec import Play
from game.scenes.form import Form, Sheet, option
from game.scenes.navigation import Route
from game.scenes.picture_game import AnyPictureGame
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.text_field import TextField
from game.ui.theme import BODY, MARGIN, SMALL, WHITE, mix

_IN_PLAY = "in-play"
_HARDNESSES = "easy", "medium", "hard"
_FIELD_HEIGHT, _PREVIEW_WORDS_HEIGHT = 84, 74


class GiftForm(Form):
    name = Route.GIFT.value

    def __init__(self, stage: Stage, games: list[AnyPictureGame], place: str, session: AnySession | None) -> None:
        """`place` starts with the photo's name. The open game's board is offered first if it has this photo."""
        super().__init__(stage)
        picture, _, draft = place.partition(" ")
        self._games, self._picture, self._own = games, picture, stage.pictures.own
        self._game, self._hardness, self._is_surprise = games[0], _HARDNESSES[0], True
        self._field = TextField("greeting", stage.focus, MOST_GREETING_LETTERS, most_lines=MOST_GREETING_LINES)
        self._in_play: dict[str, Any] = {}  # This holds the set-up of each game's board in play.
        self._has_footer, self._look = False, stage.look
        self._plays: dict[tuple[str, str, float], Play[Any]] = {}
        for game in games:
            if session and session.spec is game.spec and game.picture_of(session.play.setup) == picture:
                self._in_play[game.id] = game.board_now(session.play)
                self._game, self._hardness = game, _IN_PLAY
        if draft := draft or self._own.gift_drafts.get(picture, ""):
            self._field.text, self._is_surprise, game_id, hardness = json.loads(draft)
            if not self._in_play and hardness != _IN_PLAY:
                self._game, self._hardness = next((game for game in games if game.id == game_id), games[0]), hardness
        photo = self._own.usable(picture)
        self._parcel = photo and Parcel(stage, photo)

    @property
    def title(self) -> str:
        return say("Send as a gift")

    @property
    def place(self) -> str:
        return f"{self.name} {self._picture} {self._draft}"

    @property
    def _draft(self) -> str:
        return json.dumps([self._field.text, self._is_surprise, self._game.id, self._hardness])

    def _play(self) -> Play[Any]:
        """Each choice is dealt once, so the board that shows is the board that is sent."""
        game, aspect = self._game, painting.aspect_of(self.stage, self._picture)
        key = game.id, self._hardness, aspect
        if key not in self._plays:
            if self._hardness == _IN_PLAY:
                setup = self._in_play[game.id]
            else:
                setup = game.gift_setups(aspect)[_HARDNESSES.index(self._hardness)]
            dealt = game.spec.start(game.with_picture(setup, self._picture), self.stage.profile.draw).setup
            self._plays[key] = game.start_shaped(dealt, aspect)
        return self._plays[key]

    def _choose_game(self, game: AnyPictureGame) -> None:
        self._game = game
        if self._hardness == _IN_PLAY and game.id not in self._in_play:
            self._hardness = _HARDNESSES[0]

    def _toggle_surprise(self) -> None:
        self._is_surprise = not self._is_surprise

    def _sending(self) -> list[Control]:
        """Returns the controls that send the gift as a file and as a link. Each is off until its picture is ready."""
        link = GameLink(self._game.spec, self._play().setup).text  # An answer names the photo as this does.
        words = link, self._field.text, self._is_surprise
        as_file = self._parcel.file_errand(*words) if self._parcel else None
        as_link = self._parcel.link_errand(*words) if self._parcel else None
        label = say("Preparing…") if self._parcel and self._parcel.is_squeezing else say("Send link")
        return [
            Control("send-file", say("Send file"), None, "download", "wide", enabled=bool(as_file), errand=as_file),
            Control("send-link", label, None, "link", "primary", enabled=bool(as_link), errand=as_link),
        ]

    def main_control(self) -> Control:
        return self._sending()[1]

    def footer(self, painter: Painter, body: Box) -> tuple[list[Control], Box]:
        controls, body = super().footer(painter, body)
        self._has_footer = bool(controls)
        return in_row(self._sending(), controls[0].box) if controls else [], body

    def fill(self, sheet: Sheet) -> None:
        wanted = (sheet.width - 3 * MARGIN) / 2 / painting.aspect_of(self.stage, self._picture)
        sheet.add(
            min(wanted, max(120, sheet.height * 0.3)) + _PREVIEW_WORDS_HEIGHT, partial(self._preview, sheet.painter)
        )
        field = self._field.control(say("Greeting"), say("It shows once the puzzle is solved"))
        count = f"{len(self._field.text)}/{MOST_GREETING_LETTERS}"
        sheet.choices(f"{say('Greeting')} · {count}", [field], _FIELD_HEIGHT)
        games = [option(g.id, g.name, g is self._game, partial(self._choose_game, g)) for g in self._games]
        sheet.choices(f"{say('Puzzle')} · {self._game.setting_name(self._play().setup)}", games)
        names = {_IN_PLAY: say("This board")} if self._game.id in self._in_play else {}
        names |= dict(zip(_HARDNESSES, (say("Easy"), say("Medium"), say("Hard")), strict=True))
        choose = partial(setattr, self, "_hardness")
        sheet.choices("", [option(key, names[key], key == self._hardness, partial(choose, key)) for key in names])
        surprise = Control("surprise", say("Keep the picture a surprise"), self._toggle_surprise, style="switch")
        sheet.choices("", [surprise._replace(chosen=self._is_surprise)])
        if not self._has_footer:
            sheet.choices("", self._sending()[:1])
        sheet.aside(say("The photo travels inside the link. If a chat app cuts it, send the sharper file."))

    def _preview(self, painter: Painter, box: Box) -> None:
        stage, (paper, quiet) = self.stage, painting.on_paper(painter)
        painter.panel(box, paper, painting.CARD_RADIUS)
        line, halves = box.inset(MARGIN, 8).cut_bottom(30, 2)
        aspect, places = painting.aspect_of(stage, self._picture), []
        for words, half in zip((say("Your friend sees"), say("Once solved")), halves.columns(2, MARGIN), strict=True):
            label, room = half.cut_top(24, 2)
            painter.text(words, label, SMALL, quiet)
            places.append(room.fitted(aspect))
        first, solved = places
        self._game.paint_play(painter, first, self._play())
        painting.paint_photo(painter, solved, stage, self._picture)
        corner = Box(first.right - 36, first.y - 4, 40, 40)
        if self._is_surprise:
            painting.paint_parcel(painter, corner, mix(paper, WHITE, 0.2))
        else:
            corner = corner.fitted(aspect)
            painter.fill(corner.inset(-2), WHITE, min(corner.w, corner.h) / 4 + 2)
            painting.paint_photo(painter, corner, stage, self._picture)
        start, *rest = painter.lines(" ".join(plain(self._field.text).split()), line.w - 24, BODY)
        painter.text(f"{start}…" if rest else start, line, BODY, WHITE)

    def event(self, event: Event) -> bool:
        return self._field.event(event)

    def leave(self) -> None:
        self._own.gift_drafts[self._picture] = self._draft

    def advance(self, ms: float) -> None:
        super().advance(ms)
        # A phone's keyboard may take half of the page, and the field must stay in view.
        if self.stage.look is not self._look and self.stage.focus.target == self._field.id:
            self.scroller.reveal(next(control.box for control in self.controls if control.id == self._field.id))
        self._look = self.stage.look
        if self._own.usable(self._picture) is None:
            self.stage.navigator.back()

    def state(self) -> dict[str, object]:
        return super().state() | self._field.state(self.stage.look, say("It shows once the puzzle is solved"))
