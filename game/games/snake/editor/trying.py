"""Trying an own field, and sharing it once it is beaten."""

from game.games.snake.editor.own_fields import OwnField
from game.games.snake.play import SnakePlay, TrialPlay, link_of
from game.player import opening
from game.player.session import Session
from game.player.spec import AnySpec
from game.scenes.stage import Stage
from game.scenes.words import link_errand
from game.ui.controls import Control
from game.ui.language import say


def try_field(stage: Stage, spec: AnySpec, name: str, field: OwnField) -> None:
    """Raises Refusal if it cannot be played."""
    field.check()
    stage.navigator.watch(opening.adopt(stage.profile, spec, TrialPlay(field.setup, name)))


def play_again(stage: Stage, session: Session[SnakePlay]) -> None:
    """Replaces the game that is on show with another try at it. A trial stays over the screen that it came from."""
    play = session.play
    if isinstance(play, TrialPlay):
        stage.navigator.back()
        stage.navigator.watch(
            opening.adopt(stage.profile, session.spec, TrialPlay(play.setup_to_beat, play.field_name))
        )
    else:
        stage.navigator.play(opening.restart(session))


def share_control(stage: Stage, control_id: str, field: OwnField) -> Control:
    errand = link_errand(stage.host, link_of(field.setup)) if field.proof else None
    return Control(control_id, say("Share"), None, "share-2", enabled=bool(field.proof), errand=errand)
