"""A gift's puzzle. It hides a surprise until it is solved, and then shows the greeting."""

from functools import partial
from typing import Any

from game.photos import painting
from game.player import photo_files
from game.player.addresses import GameLink, read_game_link
from game.player.library import Photo
from game.player.spec import Status
from game.refusal import Refusal
from game.scenes.game import AnyGame
from game.scenes.game_frame import Frame, is_upright
from game.scenes.mode import Mode
from game.scenes.navigation import Route
from game.scenes.view import Common, Panel, Readout, View
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import MARGIN

_NOT_FOR_GIFTS = {Common.NEW.value, Common.OPTIONS.value, "photo", "paste"}
_WIDEST_CARD = 480


class GiftMode(Mode[View[Any]]):
    goes_on_by_key = False  # The greeting is there to be read.

    def __init__(self, view: View[Any], game: AnyGame) -> None:
        super().__init__(view)
        self._game, self._own, self._name = game, self.stage.pictures.own, self.session.origin
        self._gift = self._own.library.all().get(self._name) or Photo("")
        self._card = Box(0, 0, 0, 0)

    @property
    def link(self) -> str:
        """The address holds the gift until it is stored, or so that an app's "Open in browser" carries it along."""
        is_needed = self.stage.host.is_in_app or not self._own.library.is_stored(self._name)
        return self._own.gift_links.get(self._name, "") if is_needed else ""

    @property
    def _is_revealed(self) -> bool:
        return self.view.status is Status.WON

    @property
    def _greeting(self) -> str:
        return self._gift.greeting if self._is_revealed else ""

    def offers(self, name: str) -> bool:
        is_too_early = name == Common.SHARE.value and not self._is_revealed
        return name not in _NOT_FOR_GIFTS and not is_too_early and self.view.offers(name)

    def sharing(self) -> GameLink | None:
        """The answer names the photo as its sender does, and so need not carry it."""
        return read_game_link(self._gift.link, self.stage.profile.specs) if self._gift.link else None

    def panel(self) -> Panel:
        panel = self.view.panel()._replace(title=say("A gift for you"))
        if not self._is_revealed:
            detail = say("Solve it to see the picture") if self._gift.is_surprise else self._game.name
            return panel._replace(detail=detail, has_corner=panel.has_corner and not self._gift.is_surprise)
        keep = Control("keep", say("Keep"), self._keep, "heart", caption=say("Keep"))
        if self._own.library.name_of(self._gift):
            keep = Control("keep", say("Kept"), None, "check", enabled=False, caption=say("Kept"))
        make = Control("gift", say("Make a gift"), self._make_one, "gift")
        return panel._replace(
            tools=(keep, make, Common.SHARE), detail=self._game.name, extra_height=self._greeting_height()
        )

    def _greeting_height(self) -> float:
        screen = self.stage.look.screen
        most = Box(0, 0, min(_WIDEST_CARD, screen.w - 2 * MARGIN), screen.h * 0.3)
        if not is_upright(screen):
            most = most._replace(w=264, h=screen.h * 0.5)
        return painting.greeting_height(Painter(self.stage.look), self._greeting, most) + 1 if self._greeting else 0

    def readout(self) -> Readout:
        readout, outcome = self.view.readout(), self.session.outcome
        if outcome and self._greeting:
            return Readout(result=(self._game.result_text(outcome.result),))
        return readout._replace(result=readout.result[:2])

    def more(self) -> list[Control]:
        return [*self.view.more(), Control("remove", say("Remove gift"), self._remove, "trash-2", repeats=False)]

    def layout(self, painter: Painter, frame: Frame) -> list[Control]:
        if self._greeting:
            room = frame.extra.centred(min(frame.extra.w, _WIDEST_CARD), frame.extra.h)
            self._card = painting.paint_greeting(painter, self._greeting, room)
        return self.view.layout(painter, frame._replace(extra=Box(0, 0, 0, 0)) if self._greeting else frame)

    def _keep(self) -> None:
        def add(answer: bytes | Refusal) -> None:
            if isinstance(answer, Refusal):
                raise answer
            self._own.add(Photo(self._gift.file), answer)
            self.stage.messages.tell(say("It is now in My photos."))

        self.stage.host.photos.read(self._gift.file, add)

    def _make_one(self) -> None:
        self.stage.navigator.home()
        self.stage.navigator.open(Route.PHOTOS)

    def _remove(self) -> None:
        self.stage.navigator.home()
        self._own.remove(self._name)

    def advance(self, ms: float) -> None:
        super().advance(ms)
        library = self._own.library
        if cause := self._own.failures.get(self._gift.file):
            self.stage.navigator.home()
            remove: Control | None = Control("remove", say("Remove"), partial(self._own.remove, self._name))
            if photo_files.is_damage(cause) and self._name in self._own.new_gifts:
                self._own.refuse_gift(self._name)
                remove = None
            self.stage.messages.tell(Refusal("This gift cannot be opened. {cause}", cause=cause), remove)
        elif self._name not in library.all():  # Another tab has removed it.
            self.stage.navigator.home()
        elif self._gift.is_surprise and self.session.outcome:
            self._gift = self._gift._replace(is_surprise=False)
            library.put(self._name, self._gift)

    def state(self) -> dict[str, object]:
        state = super().state() | {"greeting": self._greeting}
        if self._greeting:
            state["greetingCard"] = self._card.scaled(self.stage.look.zoom)
            state["announcement"] = f"{say('Solved!')} {self._greeting}"
        return state
