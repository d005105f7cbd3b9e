"""One run of Snake: who steers it, how it stands, and how it is saved."""

from collections.abc import Iterator

from game.games.snake.setups import SnakeSetup, setup_keys
from game.player.addresses import write_keys
from game.player.session import Session
from game.player.spec import Play, Status
from game.snake.layout_text import MAX_PROOF_STEPS
from game.snake.options import Options
from game.snake.replay import MAX_LETTERS, MAX_STEPS, ReplayPilot, steps_in
from game.snake.run import Run
from game.snake.simulation import Simulation

MOST_CHALLENGE_STEPS = 4000  # Opening a challenge plays all of it at once.
_STEPS_A_SLICE = 12
_QUICKLY_RESTORED_STEPS = 600
_LETTERS_SAVED_EACH_STEP, _MOST_UNSAVED_STEPS = 1000, 25


def link_of(setup: SnakeSetup) -> str:
    """A replay needs no percent-coding, which would take long for a long one."""
    keys = setup_keys(setup)
    replay = keys.pop("replay", "")
    return write_keys({"game": "snake", **keys}) + (f"&replay={replay}" if replay else "")


def _rival(game: Simulation, player: int) -> str:
    from game.solver.rival import choose

    return choose(game, player)


class SnakePlay(Play[SnakeSetup]):
    def __init__(self, setup: SnakeSetup) -> None:
        assert setup.seed is not None
        self.setup = setup
        self.run = Run(setup.options, setup.seed, setup.layout)
        self.game = self.run.game
        self.starts = [snake.head for snake in self.game.snakes]
        self.own_options: Options | None = None  # These are the player's, if this run began as the autopilot's.
        self.restoring: Restoring | None = None
        self._is_given_up = False
        self.hand_over()

    @property
    def chosen_options(self) -> Options:
        """The autopilot plays by plainer options than the player's, and never takes their place."""
        return self.own_options or self.setup.options

    @property
    def setup_to_beat(self) -> SnakeSetup:
        """A win in fewer steps becomes a field's run to beat. A stage keeps its recorded solution."""
        setup = self.setup
        if setup.stage or setup.day or not setup.layout or self.status is not Status.WON:
            return setup
        is_shorter = steps_in(self.text) < (steps_in(setup.proof) or MAX_PROOF_STEPS + 1)
        return setup._replace(proof=self.text) if is_shorter else setup

    def hand_over(self) -> None:
        """Lets people steer from here on, and the rival if there is one."""
        self.run.pilots = [None] * len(self.game.snakes)
        if self.game.options.players == "rival":
            self.run.pilots[1] = _rival

    def give_up(self) -> None:
        """Ends it with the score that it has. A peaceful run has no other end."""
        self._is_given_up = True

    def restore(self, text: str, status: Status, score: int) -> None:
        """A short run is restored at once. A long one waits for `catch_up`."""
        self.restoring = Restoring(self.run, text, status, score)
        if self.restoring.steps <= _QUICKLY_RESTORED_STEPS:
            while self.catch_up():
                pass

    def catch_up(self) -> bool:
        """Plays one slice of the way to the saved position. Returns False once it is there."""
        if self.restoring and not next(self.restoring.work, False):
            self._is_given_up, self.restoring = self.restoring.status.is_over, None
            self.hand_over()
        return self.restoring is not None

    @property
    def status(self) -> Status:
        game = self.game
        if self.restoring:
            return self.restoring.status
        if game.status == "playing":
            if self._is_given_up or game.steps >= MAX_STEPS:
                return Status.LOST
            return Status.PLAYING if game.steps else Status.READY
        is_won = game.winner is not None if game.options.players == "two" else game.is_cleared
        return Status.WON if is_won else Status.LOST

    @property
    def is_begun(self) -> bool:
        return bool(self.game.steps or self.restoring)

    @property
    def points(self) -> int:
        return self.restoring.score if self.restoring else self.game.snakes[0].score

    @property
    def effort(self) -> int:
        return self.restoring.steps if self.restoring else self.game.steps

    @property
    def text(self) -> str:
        """Returns the replay of the run so far."""
        return self.restoring.text if self.restoring else self.run.recorder.text(self.game)

    @property
    def is_due_for_saving(self) -> bool:
        """A save rewrites the whole run, so a very long one is saved every few steps and not at each."""
        every = min(_MOST_UNSAVED_STEPS, 1 + self.run.recorder.letter_count // _LETTERS_SAVED_EACH_STEP)
        return self.game.steps % every == 0

    def result_ms(self, clock_ms: int) -> int:
        return self.run.played_ms

    def moves_text(self) -> str:
        """A field that someone drew is shared with its run to beat, and a duel has no one score."""
        setup = self.setup
        is_fit = (
            self.status is Status.WON and bool(setup.stage or setup.day)
            if setup.layout
            else setup.options.players != "two"
        )
        return self.text if is_fit and self.effort <= MOST_CHALLENGE_STEPS else ""

    def replay(self) -> str:
        """A link cannot hold every run, and a result must never hold one that cannot be read."""
        text = self.text
        return "" if self.setup.layout or len(text) > MAX_LETTERS else link_of(self.setup._replace(replay=text))

    def saved(self) -> dict[str, object]:
        setup = self.setup
        data: dict[str, object] = {"status": self.status.value, "score": self.points}
        if setup.stage:
            return data | {"stage": setup.stage, "turns": self.text}
        if setup.day:
            return data | {"day": setup.day, "turns": self.text}
        if setup.layout:
            return data | {"layout": setup.layout.text, "proof": setup.proof, "turns": self.text}
        if self.own_options:
            data["own"] = link_of(SnakeSetup(self.own_options))
        return data | {"run": link_of(setup._replace(replay=self.text))}


class Restoring:
    """Plays a saved run through the rules, a slice at a time."""

    def __init__(self, run: Run, text: str, status: Status, score: int) -> None:
        self.text, self.status, self.score = text, status, score
        self.steps = steps_in(text)
        self._run = run
        self.work = self._slices()

    @property
    def percent(self) -> int:
        return 100 * self._run.game.steps // max(1, self.steps)

    def _slices(self) -> Iterator[bool]:
        run = self._run
        run.pilots = [ReplayPilot(self.text).direction] * len(run.pilots)
        while run.game.steps < self.steps and run.step_now():
            if run.game.steps % _STEPS_A_SLICE == 0:
                yield True


class WatchedPlay(SnakePlay):
    """This plays a replay, or the autopilot's run if the set-up has no replay."""

    is_kept = False

    def __init__(self, setup: SnakeSetup, came_from: Session[SnakePlay] | None = None) -> None:
        super().__init__(setup)
        self.came_from = came_from  # Stop returns to this game of the player's own.
        if came_from and not setup.replay:
            self.own_options = came_from.play.chosen_options
        self._playback = ReplayPilot(setup.replay) if setup.replay else None
        self.autopilot = None
        if self._playback:
            self.run.pilots = [self._playback.direction] * len(self.game.snakes)
        else:
            from game.solver.autopilot.pilot import Pilot

            self.autopilot = Pilot(self.game)
            self.run.pilots = [self.autopilot.direction]

    @property
    def status(self) -> Status:
        if self.game.status != "playing":
            return super().status
        return Status.LOST if self._playback and self._playback.has_ended(self.game) else Status.PLAYING

    @property
    def text(self) -> str:
        return self.setup.replay or super().text


class TrialPlay(SnakePlay):
    """This is a maker's try at their own field. The field is kept, and the try is not."""

    is_kept = False

    def __init__(self, setup: SnakeSetup, field_name: str) -> None:
        super().__init__(setup)
        self.field_name = field_name
