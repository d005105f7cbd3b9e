"""What Slide and Swap share: the game in hand, and everything that can be done to it. Gestures are their own."""

from game.host.events import Key, Notice
from game.host.protocol import Errand
from game.player.profile import slot_name
from game.player.setups import OWN_PHOTO, PuzzleLink, PuzzleSetup
from game.player.sitting import Sitting
from game.puzzle.board import Board, Move, solved_board
from game.puzzle.history import History
from game.puzzle.notation import read_board, write_board
from game.refusal import Refusal
from game.scenes import routes
from game.scenes.puzzle.coach import Coach
from game.scenes.puzzle.display import PuzzleDisplay, dealt_aspect
from game.scenes.puzzle.panel import lay_out, photo_caveat
from game.scenes.puzzle.playback import Playback
from game.scenes.puzzle.readout import Readout
from game.scenes.scene import Scene
from game.scenes.stage import Stage
from game.scenes.words import game_name
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter

GLIDE_MS, SCATTER_MS = 130, 450


class PuzzleScene(Scene):
    has_board = True
    shortcuts = {"n": "new", "r": "restart", "p": "pause", "h": "hint", "o": "settings"}  # noqa: RUF012

    def __init__(self, stage: Stage, link: PuzzleLink | None) -> None:
        super().__init__(stage)
        today = stage.host.calendar()[0]
        self.sitting = Sitting(stage.profile, self.name, link, dealt_aspect(stage), stage.draw, today)
        self.display, self.readout = PuzzleDisplay(self), Readout(self)
        self.coach: Coach | None = None
        self.playback: Playback | None = None
        self.previewing = False
        self.cursor = 0
        self.selected: int | None = None
        self.target: int | None = None
        self._clock_read_ms = stage.now_ms
        self._afresh(0)

    @property
    def title(self) -> str:
        return game_name(self.name)

    @property
    def link(self) -> str:
        return self.sitting.attempt.origin or f"game={self.name}"

    @property
    def history(self) -> History:
        """The one on show, which during a replay is not the attempt's."""
        return (self.playback and self.playback.replayed) or self.sitting.attempt.history

    @property
    def board(self) -> Board:
        attempt = self.sitting.attempt
        return self.history.board if attempt.scattered else solved_board(attempt.setup.size, attempt.setup.rule)

    @property
    def status(self) -> str:
        if self.sitting.paused or (self.playback and self.playback.paused):
            return "paused"
        return "won" if self.history.solved else "playing" if self.sitting.attempt.scattered else "ready"

    @property
    def takes_moves(self) -> bool:
        attempt = self.sitting.attempt
        return attempt.scattered and not (self.sitting.paused or attempt.history.solved)

    @property
    def busy(self) -> bool:
        return bool(self.playback or (self.coach and self.coach.thinking))

    @property
    def hint(self) -> Move | None:
        """A halted solution shows its next move too."""
        coach, is_halted = self.coach, self.playback and self.playback.paused
        return coach.move if coach and (coach.task == "hint" or (coach.task == "solve" and is_halted)) else None

    def instruction(self) -> str:
        raise NotImplementedError

    def let_go(self) -> bool:
        """Ends any gesture without a move. Whether there was one."""
        raise NotImplementedError

    def activate(self, cell: int) -> None:
        """A screen reader's tap."""
        raise NotImplementedError

    def _read_clock(self) -> None:
        if self.sitting.clock_runs and not (self.playback and self.playback.paused):
            self.sitting.attempt.elapsed_ms += self.stage.now_ms - self._clock_read_ms
        self._clock_read_ms = self.stage.now_ms

    def _afresh(self, glide_ms: float = SCATTER_MS) -> None:
        """Another attempt has taken the last one's place."""
        self.let_go()
        self.playback, self.previewing, self.cursor, self.announcement = None, False, 0, ""
        self._clock_read_ms = self.stage.now_ms
        self.coach = (
            Coach(self.stage, self.history.rule, "compare", self.history.start) if self.history.solved else None
        )
        self._shown(glide_ms)

    def _shown(self, glide_ms: float = GLIDE_MS) -> None:
        if self.history.rule == "slide":
            self.cursor = self.board.gap
        self.display.show(glide_ms)

    def play(self, start: int, end: int) -> bool:
        """The player's own move, which takes over from a solution."""
        if not (self.takes_moves and self._move(start, end)):
            return False
        self.stage.learn(self.name)
        self.stop_playback()
        return True

    def _move(self, start: int, end: int) -> bool:
        self._read_clock()
        tile = self.board.tiles[start]
        if not self.sitting.play(start, end):
            return False
        row, column = divmod(self.board.tiles.index(tile), self.board.columns)
        self.announcement = say("Tile {tile}, row {row}, column {column}", tile=tile, row=row + 1, column=column + 1)
        self._moved()
        return True

    def _moved(self) -> None:
        self.previewing = False
        self.sitting.changed()
        self._shown(GLIDE_MS / min(2, self.playback.speed) if self.playback else GLIDE_MS)
        self.stage.sound("win" if self.history.solved else "move")
        if self.history.solved:
            self.sitting.record(*self.stage.host.calendar())
            self.playback, self.announcement = None, say("Solved!")
            self.coach = Coach(self.stage, self.history.rule, "compare", self.history.start)
        elif self.coach:
            self.coach.follow(self.board)

    def start(self) -> None:
        self._read_clock()
        self.sitting.paused = False
        if not self.sitting.attempt.scattered:
            self.sitting.attempt.scattered = True
            self.sitting.changed()
            self._shown(SCATTER_MS)
            self.stage.sound("deal")

    def new(self) -> None:
        if self.sitting.attempt.daily:
            routes.open_game(self.stage, self.name)
        else:
            self._begin(PuzzleLink(self.sitting.attempt.setup))
            self.start()

    def _begin(self, link: PuzzleLink) -> None:
        self._read_clock()
        self.sitting.begin(link, dealt_aspect(self.stage))
        self._afresh(2 * GLIDE_MS)
        self.stage.sound("deal")

    def restart(self) -> None:
        self._read_clock()
        if self.sitting.attempt.history.steps:
            self.sitting.restart()
        self.sitting.paused = False
        self._afresh(2 * GLIDE_MS)

    def undo(self, may_take_back: bool = True) -> None:
        self.let_go()
        self.stop_playback()
        if self.takes_moves and self.history.undo():
            self.sitting.mark("undone")
            self._moved()
        elif may_take_back and self.sitting.can_take_back:
            self.sitting.take_back()
            self._afresh(2 * GLIDE_MS)
            self.stage.tell(say("Back to your earlier game."))

    def redo(self) -> None:
        self.let_go()
        self.stop_playback()
        if self.takes_moves and self.history.redo():
            self._moved()
        elif self.sitting.can_go_on:
            self.sitting.go_on()
            self._afresh(2 * GLIDE_MS)

    def toggle_pause(self) -> None:
        self._read_clock()
        self.let_go()
        if self.playback:
            self.playback.paused = not self.playback.paused
        elif self.takes_moves:
            self.sitting.paused = True
            self.sitting.interrupt()
        else:
            self.sitting.paused = False

    def ask_coach(self, task: str) -> None:
        self.let_go()
        self.sitting.mark("helped")
        if self.coach:
            self.coach.ask(task, self.board)
        else:
            self.coach = Coach(self.stage, self.history.rule, task, self.board)
        self.playback = Playback() if task == "solve" else None

    def replay(self) -> None:
        self.playback = Playback(self.sitting.attempt.history)
        self._shown(0)

    def step_playback(self) -> None:
        playback, move = self.playback, self.coach and self.coach.move
        if playback and playback.replayed:
            playback.step()
            self.stage.sound("move")
            self._shown()
            self.playback = None if playback.replayed.solved else playback
        elif playback and move:
            self.let_go()
            playback.step()
            self._move(*move)

    def stop_playback(self) -> None:
        if self.playback:
            self._read_clock()
            self.playback = None
            if self.coach and self.coach.task == "solve":
                self.coach.task = ""
            self._shown()

    def apply(self, setup: PuzzleSetup) -> None:
        """A new picture goes on the tiles in play. Any other change needs a new deal."""
        attempt = self.sitting.attempt
        if setup == attempt.setup._replace(picture=setup.picture):
            attempt.setup = setup
            self.sitting.changed()
        elif attempt.daily:
            routes.open_game(self.stage, self.name, PuzzleLink(setup))
        else:
            self._begin(PuzzleLink(setup))

    def use_own_photo(self) -> None:
        usual = getattr(self.stage.settings, self.name)
        self.stage.profile.change(**{self.name: usual._replace(picture=OWN_PHOTO)})
        self.apply(self.sitting.attempt.setup._replace(picture=OWN_PHOTO))

    def open_setup(self) -> None:
        from game.scenes.puzzle.setup import PuzzleSetupScene

        self.stage.push(PuzzleSetupScene(self))

    @property
    def board_text(self) -> str:
        return write_board(self.history.start if self.board.solved else self.board)

    def paste(self, text: str) -> None:
        setup = self.sitting.attempt.setup
        board = read_board(text, setup.rule)
        if board.solved:
            raise Refusal("This board is already solved.")
        routes.open_game(self.stage, self.name, PuzzleLink(setup._replace(size=board.size, difficulty="full"), board))

    def key(self, key: Key) -> bool:
        if key.name in ("u", "ctrl+z"):
            self.undo(may_take_back=not key.repeat)
        elif key.name in ("y", "ctrl+y"):
            self.redo()
        elif key.name in ("c", "ctrl+c"):
            self.stage.host.run(Errand("copy", self.board_text, say("Board copied.")), "")
        elif key.name in ("space", "enter") and self.playback:
            self.toggle_pause()
        elif key.name in ("space", "enter") and self.status in ("ready", "paused"):
            self.start()
        elif key.name == "escape" and self.playback:
            self.stop_playback()
        else:
            return key.name == "escape" and self.let_go()
        return True

    def notice(self, notice: Notice) -> bool:
        if notice.kind == "hidden" and self.status == "playing" and (self.sitting.clock_runs or self.playback):
            self.toggle_pause()
        elif notice.kind == "focused" and isinstance(notice.value, int):
            self.cursor = min(notice.value, len(self.board.tiles) - 1)
        elif notice.kind == "cell" and notice.value < len(self.board.tiles):
            self.activate(notice.value)
        elif notice.kind == "shared" and (caveat := photo_caveat(self)):
            self.stage.tell(caveat)
        elif notice == ("stored", slot_name(self.name, bool(self.sitting.attempt.daily))):
            self.sitting.superseded = True
        elif notice.kind == "copy":
            self.key(Key("c"))
        return False

    def leave(self) -> None:
        self._read_clock()
        self.let_go()
        self.stop_playback()
        self.sitting.interrupt()
        self.sitting.save()

    def enter(self) -> None:
        self._clock_read_ms = self.stage.now_ms

    def advance(self, ms: float) -> None:
        self._read_clock()
        if self.coach:
            self.coach.think()
        if self.playback and (self.playback.replayed or (self.coach and self.coach.move)):
            self.playback.pass_time(ms)
            while self.playback and self.playback.due and (self.playback.replayed or (self.coach and self.coach.move)):
                self.step_playback()

    def save(self) -> None:
        self.sitting.save()

    def layout_key(self) -> object:
        sitting, attempt, playback = self.sitting, self.sitting.attempt, self.playback
        ways = attempt.history.can_undo, attempt.history.can_redo, sitting.can_take_back, sitting.can_go_on
        shown = attempt, attempt.setup, self.stage.profile.photo, self.status, self.previewing
        return shown, ways, playback, playback and playback.speed

    def layout(self, painter: Painter) -> list[Control]:
        return lay_out(self, painter)

    def draw(self, canvas: Canvas) -> None:
        self.readout.draw(canvas)
        self.display.draw(canvas)

    def state(self) -> dict[str, object]:
        return self.display.state() | self.readout.state()
