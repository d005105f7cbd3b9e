"""A gift's puzzle. It hides a surprise until it is solved, and then shows the greeting."""

from functools import partial

from game.player import photo_files
from game.player.library import Photo
from game.player.session import AnySession
from game.player.spec import Status
from game.refusal import Refusal
from game.scenes.game import AnyGame
from game.scenes.game_frame import is_upright
from game.scenes.game_screen import GameScreen
from game.scenes.navigation import Route
from game.scenes.photos import painting
from game.scenes.view import Common, Panel
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import GAP, MARGIN

_NOT_FOR_GIFTS = {Common.NEW.value, Common.SHARE.value, Common.OPTIONS.value, "photo", "paste"}
_WIDEST_CARD = 480
_LEAST_RESULT_HEIGHT = 32


class GiftScreen(GameScreen):
    def __init__(self, game: AnyGame, games: list[AnyGame], session: AnySession) -> None:
        super().__init__(game, games, session)
        self._own, self._name = self.stage.pictures.own, session.origin
        self._gift = self._own.library.all().get(self._name) or Photo("")
        self._greeting_height = 0.0
        self._card = Box(0, 0, 0, 0)

    @property
    def title(self) -> str:
        return say("A gift for you")

    @property
    def link(self) -> str:
        """The address holds the gift until it is stored, or so that an app's "Open in browser" carries it along."""
        is_needed = self.stage.host.is_in_app or not self._own.library.is_stored(self._name)
        return self._own.gift_links.get(self._name, "") if is_needed else ""

    @property
    def place(self) -> str:
        return "" if self.link else super().place

    @property
    def _is_revealed(self) -> bool:
        return self.view.status is Status.WON and bool(self._readout.result)

    @property
    def _greeting(self) -> str:
        return self._gift.greeting if self._is_revealed else ""

    @property
    def _is_kept(self) -> bool:
        return bool(self._own.library.name_of(self._gift))

    def _detail(self) -> str:
        if self.session.outcome:
            return ""
        return say("Solve it to see the picture") if self._gift.is_surprise else self.game.name

    def _panel(self) -> Panel:
        panel = super()._panel()
        return panel._replace(
            has_corner=panel.has_corner and not self._gift.is_surprise,
            extra_height=self._greeting_height,
            values=(panel.values, self._is_kept),
        )

    def _result(self) -> tuple[str, ...]:
        outcome, lines = self.session.outcome, self._readout.result
        return (self.game.result_text(outcome.result),) if outcome and lines and self._greeting else lines[:2]

    def _row(self, panel: Panel) -> tuple[Control | Common, ...]:
        if not self._is_revealed:
            return panel.tools
        keep = Control("keep", say("Keep"), self._keep, "heart")
        if self._is_kept:
            keep = Control("keep", say("Kept"), None, "check", enabled=False)
        return keep, Control("gift", say("Make a gift"), self._make_one, "gift", "primary")

    def _more(self) -> list[Control]:
        offered = [control for control in super()._more() if control.id not in _NOT_FOR_GIFTS]
        return [*offered, Control("remove", say("Remove gift"), self._remove, "trash-2", repeats=False)]

    def _lay_out_game(self, painter: Painter) -> list[Control]:
        screen, greeting = painter.look.screen, self._greeting
        most = Box(0, 0, min(_WIDEST_CARD, screen.w - 2 * MARGIN), screen.h * 0.3)
        if not is_upright(screen):
            most = most._replace(w=264, h=screen.h * 0.5)
        self._greeting_height = painting.greeting_height(painter, greeting, most) if greeting else 0
        controls = super()._lay_out_game(painter)
        if greeting:
            # The card goes next to the picture, and the result under it.
            info, bottom = self._frame.info, self._frame.extra.bottom
            top = info.y + GAP if self._frame.upright or info.h > _LEAST_RESULT_HEIGHT else self._frame.figures.y
            room = Box(info.x, top, info.w, bottom - top - _LEAST_RESULT_HEIGHT)
            self._card = card = painting.paint_greeting(
                painter, greeting, room.centred(min(room.w, _WIDEST_CARD), room.h)
            )
            self._frame = self._frame._replace(info=info._replace(y=card.bottom, h=min(56, bottom - card.bottom)))
        return _with_keep_named(controls)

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


def _with_keep_named(controls: list[Control]) -> list[Control]:
    """Beside a main control the others show only an icon, but a heart alone would not say what it does."""
    return [control._replace(caption=None) if control.id == "keep" else control for control in controls]
