"""How the shell presents either puzzle."""

from game.games.tiles.artwork import Artwork, board_aspect, check_picture
from game.games.tiles.free_play import FreePlay
from game.games.tiles.levels import LEVEL_ASPECT
from game.games.tiles.play import PuzzlePlay, WatchedSolve
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.games.tiles.spec import PuzzleSpec
from game.games.tiles.words import result_text, setting_name
from game.host.events import Event, Pasted, PhotoPicked
from game.player import opening
from game.player.session import Session
from game.player.spec import Result
from game.puzzle.history import History
from game.refusal import Refusal
from game.scenes.game_frame import Needs, frame_for, is_upright
from game.scenes.picture_game import PictureGame
from game.scenes.stage import Stage
from game.site import DEFAULT_PICTURE
from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.theme import Colour

_QUICKEST_STEP_MS, _SLOWEST_STEP_MS = 250, 900


class PuzzleGame(PictureGame[PuzzleLink, PuzzlePlay]):
    spec: PuzzleSpec
    gift_puzzles: tuple[PuzzleSetup, ...]  # These are easy, medium and hard, for an upright picture.

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.free_play = FreePlay(stage, self.spec)

    def setting_name(self, setup: PuzzleLink) -> str:
        return setting_name(setup.options)

    def result_text(self, result: Result) -> str:
        return result_text(result.points, result.ms)

    def pictures_won(self) -> set[str]:
        return set(map(self.spec.level_picture, self.stage.profile.progress.stars(self.id)))

    def replay(self, play: PuzzlePlay, result: Result, own: Session[PuzzlePlay]) -> Session[PuzzlePlay]:
        """A challenge has only the whole time, so its steps come at an even pace."""
        history = History(play.history.start, play.history.rule)
        pace_ms = max(_QUICKEST_STEP_MS, min(_SLOWEST_STEP_MS, result.ms // len(play.history.steps)))
        for place, (start, end, _) in enumerate(play.history.steps):
            history.play(start, end, place * pace_ms)
        link = play.setup._replace(aspect_percent=round(100 * own.play.aspect))
        watched = WatchedSolve(link, history, result.ms, result.marks)
        return opening.adopt(self.stage.profile, self.spec, watched)

    def album_name(self, number: int) -> str:
        """An owner's loose pictures go by the site's title, and so do the levels in which a few pictures repeat."""
        site = self.stage.site
        is_repeat = len(site.pictures) < number <= self.spec.level_count
        return site.title if is_repeat else Artwork(self.stage, self.spec.level_picture(number)).album or site.title

    def picture_name(self, setup: PuzzleLink) -> str:
        return self._artwork(setup).caption

    def paint_picture(self, painter: Painter, box: Box, setup: PuzzleLink) -> None:
        from game.games.tiles import thumbnails

        thumbnails.paint_picture(painter, box, self._artwork(setup))

    def paint_play(self, painter: Painter, box: Box, play: PuzzlePlay) -> None:
        from game.games.tiles import thumbnails

        artwork = Artwork(self.stage, play.picture, play.aspect > 1)
        thumbnails.paint_board(painter, box, artwork, play.board, play.history.rule)

    def assets(self, setup: PuzzleLink) -> list[str]:
        return self._artwork(setup).paths

    def fetch_ahead(self, setup: PuzzleLink) -> None:
        super().fetch_ahead(setup)
        if number := self._artwork(setup).scene:
            is_wide = setup.board is None and _fitting_aspect(self.stage.look.screen, setup.options.size) > 1
            self.stage.pictures.studio.paint_ahead(number, is_wide)

    def _artwork(self, link: PuzzleLink) -> Artwork:
        return Artwork(self.stage, link.options.picture)

    def usual(self) -> PuzzleLink:
        return self.free_play.usual()

    def following(self, play: PuzzlePlay) -> PuzzleLink:
        return self.free_play.following(self.spec.setting(play.setup).with_picture(play.picture))

    def prepare(self, session: Session[PuzzlePlay], is_new: bool) -> None:
        """Whoever asks for New wants to play, so it needs no Start."""
        play = session.play
        play.scattered |= is_new
        if play.aspect:
            return
        play.aspect = LEVEL_ASPECT if session.par else _fitting_aspect(self.stage.look.screen, play.board.size)
        if not session.origin and play.is_kept:
            self.free_play.note_dealt(play.picture)

    def picture_of(self, setup: PuzzleLink) -> str:
        return setup.options.picture

    def with_picture(self, setup: PuzzleLink, name: str | None) -> PuzzleLink:
        return setup.with_picture(name or DEFAULT_PICTURE)

    def picture_tint(self, name: str) -> Colour | None:
        return Artwork(self.stage, name).tint

    def start_shaped(self, setup: PuzzleLink, aspect: float) -> PuzzlePlay:
        play = self.spec.start(setup, self.stage.profile.draw)
        play.aspect = board_aspect(aspect, 1)
        return play

    def gift_setups(self, aspect: float) -> list[PuzzleLink]:
        return [PuzzleLink(each._replace(size=each.size[::-1]) if aspect > 1 else each) for each in self.gift_puzzles]

    def board_now(self, play: PuzzlePlay) -> PuzzleLink:
        history = play.history
        board = history.start if history.solved else history.board
        return PuzzleLink(play.setup.options._replace(size=board.size), board if play.scattered else None)

    def check(self, setup: PuzzleLink) -> None:
        if setup.options.picture != NUMBERS:
            check_picture(self.stage.site, setup.options.picture)
        if setup.board and setup.board.solved:
            raise Refusal("This board is already solved.")

    def event(self, event: Event, session: Session[PuzzlePlay] | None) -> bool:
        if isinstance(event, PhotoPicked) and (session or self.takes_stray_photos):
            from game.games.tiles.bringing_in import open_photo

            open_photo(self.stage, self.spec, session, event.jpeg)
            return True
        if isinstance(event, Pasted) and session:
            from game.games.tiles.bringing_in import open_board

            open_board(self.stage, self.spec, session, event.text)
            return True
        return False


def _fitting_aspect(screen: Box, size: tuple[int, int]) -> float:
    """Comes as near the shape of the room as a picture can bear, but never goes against the board's own way round."""
    room, (columns, rows) = frame_for(screen, Needs(has_corner=True, has_picture=True)).board, size
    narrowest = LEVEL_ASPECT if rows >= columns else 1.0
    widest = 1 / LEVEL_ASPECT if columns >= rows else 1.0
    if room.w > room.h and not is_upright(screen):
        return round(widest, 2)  # Most photos are landscape, and this keeps them so.
    return round(max(narrowest, min(widest, room.w / room.h)), 2)
