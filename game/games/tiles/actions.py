"""What can be done to a puzzle in play, by the player or the solver, and how the board answers."""

from collections.abc import Callable

from game.games.tiles.board_display import GLIDE_MS, SCATTER_MS, BoardDisplay
from game.games.tiles.coach import Coach, Task
from game.games.tiles.gains import Gain, gain_of
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.playback import Playback
from game.player.preferences import learned
from game.player.session import Session
from game.player.spec import Mark, Status
from game.puzzle.board import Board, Move
from game.puzzle.history import History
from game.scenes.stage import Stage
from game.ui.language import say
from game.ui.sound import rising_note


class Actions:
    def __init__(
        self, stage: Stage, session: Session[PuzzlePlay], display: BoardDisplay, let_go: Callable[[], object]
    ) -> None:
        """`let_go` ends any gesture, whose cells mean nothing once the board has changed."""
        self._stage, self.session, self._play = stage, session, session.play
        self._display, self._let_go = display, let_go
        self.coach = Coach(stage, session.play.history.rule)
        self.playback: Playback | None = None
        self.announcement = ""
        self.praises = True  # This says whether a right move has a glint and a note.
        self._right_in_a_row = 0
        self._compare_if_won()

    @property
    def history(self) -> History:
        """Returns the history that is on show, which during a replay is not the play's."""
        return (self.playback and self.playback.replayed) or self._play.history

    @property
    def board(self) -> Board:
        return self.history.board if self._play.scattered else self._play.board

    @property
    def status(self) -> Status:
        if self.playback:
            return Status.PAUSED if self.playback.paused else Status.PLAYING
        return self.session.status

    @property
    def takes_moves(self) -> bool:
        """A move by the player takes over from a solution, even from a halted one."""
        is_halted_solution = self.playback is not None and self.playback.paused
        return self._play.status is Status.PLAYING and (is_halted_solution or not self.session.is_paused)

    @property
    def hint(self) -> Move | None:
        """A halted solution shows its next move too."""
        coach, is_halted = self.coach, self.playback and self.playback.paused
        return coach.move if coach.task is Task.HINT or (coach.task is Task.SOLVE and is_halted) else None

    def move(self, start: int, end: int) -> bool:
        """Makes a move of the player's own, and tells whether it was allowed."""
        if not (self.takes_moves and self._move(start, end, by_solver=False)):
            return False
        cue = learned(self.session.spec.id)
        if not (self._stage.settings[cue] or self.session.is_gift):
            self._stage.settings.choose(cue, True)
        self.stop_playback()
        return True

    def refuse(self, reason: str) -> None:
        """Answers a move that the rules forbid."""
        self.announcement = reason
        self._stage.sounds.play("refuse")

    def show_move(self, move: Move) -> None:
        """Makes a move of the solver's."""
        self._let_go()
        self.session.mark(Mark.HELPED, Mark.SHOWN)
        self._move(*move, by_solver=True)

    def _move(self, start: int, end: int, by_solver: bool) -> bool:
        before = self.board
        if not self._play.move(start, end, round(self.session.elapsed_ms), by_solver):
            return False
        tile = before.tiles[start]
        row, column = divmod(self.board.tiles.index(tile), before.columns)
        self.announcement = say("Tile {tile}, row {row}, column {column}", tile=tile, row=row + 1, column=column + 1)
        self._changed()
        self._answer(before)
        return True

    def _changed(self) -> None:
        self.session.changed()
        self._display.show(self.board, self._glide_ms)
        self._stage.sounds.play("move")
        if self.history.solved:
            self.stop_playback()
            self._compare_if_won()
        else:
            self.coach.follow(self.board)

    @property
    def _glide_ms(self) -> float:
        return GLIDE_MS / min(2, self.playback.speed) if self.playback else GLIDE_MS

    def _answer(self, before: Board) -> None:
        """Answers a right move with a glint and a note."""
        board = self.board
        gain = gain_of(before, board, self.history.rule) if self.praises else None
        self._right_in_a_row = self._right_in_a_row + 1 if gain else 0
        if board.solved:
            self._display.glint(Gain(list(range(len(board.tiles))), gain.seams if gain else []))
            self._stage.sounds.play("win")
        elif gain:
            self._display.glint(gain)
            self._stage.sounds.play(rising_note(self._right_in_a_row))
            praise = say("joined") if gain.seams else say("in place")
            self.announcement += say(", ") + praise

    def _compare_if_won(self) -> None:
        """A level has its par to compare with."""
        history = self._play.history
        if history.solved:
            self.coach.stop()
            if self.session.par is None and not self._play.solver_moves:
                self.coach.ask(Task.COMPARE, history.start)

    def start(self) -> None:
        self.session.resume()
        if not self._play.scattered:
            self._play.scattered = True
            self.session.changed()
            self._display.show(self.board, SCATTER_MS)
            self._stage.sounds.play("deal")

    def undo(self) -> None:
        self._let_go()
        self.stop_playback()
        if self.takes_moves and self.history.undo():
            self.session.mark(Mark.UNDONE)
            self._right_in_a_row, self.announcement = 0, say("Move undone")
            self._changed()

    def redo(self) -> None:
        self._let_go()
        self.stop_playback()
        before = self.board
        if self.takes_moves and self.history.redo():
            self.announcement = say("Move redone")
            self._changed()
            self._answer(before)

    def toggle_pause(self) -> None:
        self._let_go()
        if self.playback:
            self._halt(not self.playback.paused)
        elif self.takes_moves:
            self.session.pause()
        else:
            self.session.resume()

    def _halt(self, is_halted: bool) -> None:
        assert self.playback
        self.playback.paused = self.session.is_paused = is_halted

    def ask_hint(self) -> None:
        self.stop_playback()
        self.session.mark(Mark.HELPED)
        self._ask(Task.HINT)

    def solve(self) -> None:
        self._ask(Task.SOLVE)
        self.playback = Playback()

    def _ask(self, task: Task) -> None:
        self._let_go()
        self.coach.ask(task, self.board)

    def replay(self) -> None:
        self.playback, self._right_in_a_row = Playback(self._play.history), 0
        self._display.show(self.board, 0)

    def step(self) -> None:
        """Plays one move of the playback, which then waits."""
        if self.playback:
            self._halt(True)
            self._play_next()

    def _play_next(self) -> None:
        playback, before = self.playback, self.board
        if playback and playback.replayed:
            playback.step()
            self._display.show(self.board, self._glide_ms)
            self._stage.sounds.play("move")
            self._answer(before)
            if playback.replayed.solved:
                self.stop_playback()
        elif playback and (move := self.coach.move):
            playback.step()
            self.show_move(move)

    def stop_playback(self) -> None:
        if self.playback:
            self._halt(False)
            self.playback = None
            if self.coach.task is Task.SOLVE:
                self.coach.stop()
            if self.board != self._display.board:
                self._display.show(self.board)

    @property
    def _has_next(self) -> bool:
        return bool(self.playback and (self.playback.replayed or self.coach.move))

    def advance(self, ms: float) -> None:
        if self.playback and self._has_next:
            self.playback.pass_time(ms)
            while self.playback and self.playback.due and self._has_next:
                self._play_next()
        if self.hint:
            self.session.mark(Mark.HELPED)
        is_playing = self._has_next and self.status is Status.PLAYING  # The next move is never far off.
        self.coach.think(is_still=not (self._display.is_moving or is_playing))
