"""The controls that leave the player's own game to watch another run."""

from functools import partial

from game.chance import SEEDS
from game.games.snake.play import SnakePlay, WatchedPlay
from game.games.snake.setups import AUTOPILOT, SnakeSetup, read_setup
from game.player import opening
from game.player.addresses import read_keys
from game.player.session import Session
from game.player.spec import Result
from game.scenes.stage import Stage
from game.snake.options import Options
from game.ui.controls import Control
from game.ui.language import say


def watch(stage: Stage, own: Session[SnakePlay], setup: SnakeSetup) -> None:
    """Shows a run over the player's own game. With no replay it is the autopilot's, with a new seed each time."""
    if not setup.replay:
        setup = setup._replace(seed=stage.profile.draw(SEEDS))
    stage.navigator.watch(watched(own, setup))


def watched(own: Session[SnakePlay], setup: SnakeSetup) -> Session[SnakePlay]:
    return opening.adopt(own.profile, own.spec, WatchedPlay(setup, own), level=setup.stage)


def watch_again(stage: Stage, run: str) -> None:
    """After a reload, `run` is a replay's link, the turns of a run on the open field, or "" for the autopilot."""
    if (own := stage.navigator.session) is None:
        return
    setup = own.play.setup
    if not run:
        watch(stage, own, _for_autopilot(setup))
    else:
        watch(stage, own, setup._replace(replay=run) if setup.layout else read_setup(read_keys(run)))


def _for_autopilot(setup: SnakeSetup) -> SnakeSetup:
    """The autopilot knows only open fields, so it keeps just the size and the speed."""
    return SnakeSetup(Options(setup.options.size, setup.options.step_ms), by=AUTOPILOT)


def solution_control(stage: Stage, session: Session[SnakePlay]) -> Control:
    setup = session.play.setup
    label = say("Watch a solution") if setup.stage else say("Watch the run to beat")
    start = partial(watch, stage, session, setup._replace(replay=setup.proof))
    return Control("watch", label, start, "eye", enabled=bool(setup.proof), caption=say("Solution"))


def autopilot_control(stage: Stage, session: Session[SnakePlay]) -> Control:
    setup = _for_autopilot(session.play.setup)
    return Control("autopilot", say("Autopilot"), partial(watch, stage, session, setup), "bot")


def replay_controls(stage: Stage, session: Session[SnakePlay]) -> list[Control]:
    """Returns the controls Last run and Best run."""
    play, results = session.play, session.results()
    last, best = next(iter(results.latest(1)), None), results.best()

    def watch_result(result: Result | None) -> None:
        if result:
            watch(stage, session, read_setup(read_keys(result.replay)))

    def watch_last() -> None:
        if session.outcome:
            watch(stage, session, play.setup._replace(replay=play.text))
        else:
            watch_result(last)

    return [
        Control("last", say("Last run"), watch_last, "film", enabled=bool(session.outcome or (last and last.replay))),
        Control("best", say("Best run"), partial(watch_result, best), "trophy", enabled=bool(best and best.replay)),
    ]
