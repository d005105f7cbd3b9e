"""Jigsaw, as the shell presents it."""

from functools import partial
from typing import TYPE_CHECKING

from game.games.jigsaw.setup import COUNTS, FEWEST_PIECES, JigsawSetup, shape_of
from game.games.jigsaw.spec import JigsawSpec
from game.games.tiles.artwork import Artwork, check_picture
from game.host.events import Event, PhotoPicked
from game.player import opening
from game.player.photo import is_own
from game.player.preferences import Setting
from game.player.session import Session
from game.player.spec import Result
from game.scenes.form import Sheet
from game.scenes.game import HelpPicture
from game.scenes.picture_game import PictureGame
from game.scenes.view import View
from game.site import DEFAULT_PICTURE
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import clock, duration, say
from game.ui.painter import Painter
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.games.jigsaw.play import JigsawPlay

_QUICK_COUNTS = COUNTS[:3]  # One tap starts only these. A larger jigsaw is chosen in the gallery.
_MOST_IN_A_GIFT = 100  # A gift's photo is squeezed to fit a link.
_PIECES = Setting("jigsaw-pieces", FEWEST_PIECES, _QUICK_COUNTS)
_PICTURE = Setting("jigsaw-picture-reached", "honey-bee")


class Jigsaw(PictureGame[JigsawSetup, "JigsawPlay"]):
    spec_type = JigsawSpec
    colour = (150, 52, 110)

    @property
    def name(self) -> str:
        return say("Jigsaw")

    def setting_name(self, setup: JigsawSetup) -> str:
        return say("{count} pieces", count=setup.true_pieces if setup.shape else setup.pieces)

    def result_text(self, result: Result) -> str:
        return duration(result.ms)

    def effort_text(self, effort: int) -> str:
        return clock(effort * 1000)

    def par_text(self, par: int) -> str:
        return self.effort_text(par)

    def paint_picture(self, painter: Painter, box: Box, setup: JigsawSetup) -> None:
        from game.games.tiles.thumbnails import paint_picture

        paint_picture(painter, box, self._artwork(setup))

    def paint_play(self, painter: Painter, box: Box, play: "JigsawPlay") -> None:
        """A photo of the player's may be a surprise, so only other pictures are flattered with pieces in place."""
        from game.games.jigsaw.thumbnail import paint_jigsaw

        share = len(play.position.placed) / play.cut.count
        paint_jigsaw(
            painter, box, self._artwork(play.setup), share if is_own(play.setup.picture) else 0.6 + 0.3 * share
        )

    def assets(self, setup: JigsawSetup) -> list[str]:
        return self._artwork(setup).paths

    def _artwork(self, setup: JigsawSetup) -> Artwork:
        return Artwork(self.stage, setup.picture, setup.shape > 100)

    def usual(self) -> JigsawSetup:
        return JigsawSetup(self.stage.settings[_PIECES], Artwork(self.stage, self.stage.settings[_PICTURE]).name)

    def prepare(self, session: Session["JigsawPlay"], is_new: bool) -> None:
        """The next quick jigsaw has the picture after this one."""
        setup, settings = session.play.setup, self.stage.settings
        if session.is_new and session.play.is_kept and not session.origin and not session.marks:
            settings.choose(_PIECES, min(setup.pieces, _QUICK_COUNTS[-1]))
            if not is_own(setup.picture):
                settings.choose(_PICTURE, self.stage.site.after(setup.picture).name)

    def check(self, setup: JigsawSetup) -> None:
        check_picture(self.stage.site, setup.picture)

    def view(self, session: Session["JigsawPlay"]) -> View["JigsawPlay"]:
        from game.games.jigsaw.play import WatchedJigsaw
        from game.games.jigsaw.view import JigsawView
        from game.games.jigsaw.watch_mode import JigsawWatchMode

        view, play = JigsawView(self.stage, session, self.albums_control()), session.play
        return JigsawWatchMode(view, play.to_place) if isinstance(play, WatchedJigsaw) else view

    def replay(self, play: "JigsawPlay", result: Result, own: Session["JigsawPlay"]) -> Session["JigsawPlay"]:
        from game.games.jigsaw.play import WatchedJigsaw

        watched = WatchedJigsaw(play, result)
        watched.setup = watched.setup._replace(picture=own.play.setup.picture)
        return opening.adopt(self.stage.profile, self.spec, watched)

    def albums_control(self) -> Control:
        return Control("gallery", say("Pictures"), partial(self.reopen, "gallery"), "layout-grid")

    def free_play_controls(self) -> list[Control]:
        return [self.albums_control()._replace(style="wide")]

    def reopen(self, place: str) -> None:
        from game.games.jigsaw.counts_screen import CountsScreen
        from game.games.jigsaw.gallery import GalleryScreen

        screen, _, picture = place.partition(" ")
        if screen == GalleryScreen.name:
            self.stage.navigator.push(GalleryScreen(self.stage, self.play_picture))
        elif screen == CountsScreen.name:
            self.stage.navigator.push(CountsScreen(self.stage, self.spec, picture))

    def play_picture(self, name: str) -> None:
        self.reopen(f"pieces {name}")

    def event(self, event: Event, session: Session["JigsawPlay"] | None) -> bool:
        if isinstance(event, PhotoPicked) and (session or self.takes_stray_photos):
            from game.photos.adding import add_one

            add_one(self.stage, event.jpeg, self._use_photo)
            return True
        return False

    def _use_photo(self, name: str) -> None:
        self.stage.navigator.home()
        self.reopen("gallery")
        self.play_picture(name)

    def pictures_won(self) -> set[str]:
        from game.games.jigsaw.trophies import finished

        return set(finished(self.stage.profile))

    def picture_of(self, setup: JigsawSetup) -> str:
        return setup.picture

    def with_picture(self, setup: JigsawSetup, name: str | None) -> JigsawSetup:
        return setup._replace(picture=name or DEFAULT_PICTURE)

    def picture_tint(self, name: str) -> Colour | None:
        return Artwork(self.stage, name).tint

    def start_shaped(self, setup: JigsawSetup, aspect: float) -> "JigsawPlay":
        play: JigsawPlay = self.spec.start(
            setup._replace(shape=setup.shape or shape_of(aspect)), self.stage.profile.draw
        )
        return play

    def gift_setups(self, aspect: float) -> list[JigsawSetup]:
        return [JigsawSetup(pieces, shape=shape_of(aspect)) for pieces in (12, 24, 48)]

    def board_now(self, play: "JigsawPlay") -> JigsawSetup:
        return play.setup._replace(pieces=min(play.setup.pieces, _MOST_IN_A_GIFT))

    def help_pictures(self) -> list[HelpPicture]:
        def paint(share: float, painter: Painter, box: Box) -> None:
            from game.games.jigsaw.thumbnail import paint_jigsaw

            paint_jigsaw(painter, box, Artwork(self.stage, _PICTURE.default), share)

        steps = {say("Drag a piece"): 0.0, say("It snaps into place"): 0.6, say("Finish the picture"): 1.0}
        return [HelpPicture(caption, partial(paint, share)) for caption, share in steps.items()]

    def help(self, sheet: Sheet) -> None:
        sheet.note(
            say("Pieces that fit join anywhere on the table. Pinch or scroll to zoom, and drag the table to pan.")
        )
        sheet.keys(
            [
                (say("Arrows"), say("Choose a piece, then its place")),
                (say("Space"), say("Pick up or put down")),
                ("+  −  0", say("Zoom")),
                ("WASD", say("Pan")),
                ("E  T  P", say("Edges, Tidy, the picture")),
            ]
        )
