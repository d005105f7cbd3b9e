"""Which of a puzzle's controls are offered when."""

from game.games.tiles.actions import Actions
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.playback import Playback
from game.player.session import Session
from game.player.spec import Status
from game.puzzle.notation import write_board
from game.scenes.cost import at_cost
from game.scenes.view import Common, Tool
from game.ui.controls import Control
from game.ui.language import say


def tool_row(actions: Actions, session: Session[PuzzlePlay]) -> tuple[Tool, ...]:
    if actions.playback:
        return _playback_row(actions, actions.playback)
    match actions.status:
        case Status.READY:
            return (Control("start", say("Start"), actions.start, "play", "primary"),)
        case Status.PAUSED:
            return (Control("start", say("Resume"), actions.start, "play", "primary"),)
        case Status.WON:
            return (Common.RESTART, Common.SHARE, Common.NEW) if session.is_free_play else ()
    undo = Control("undo", say("Undo"), actions.undo, "undo-2", enabled=actions.history.can_undo)
    hint = at_cost(Control("hint", say("Hint"), actions.ask_hint, "lightbulb"), session, 2)
    return (undo, hint, Common.NEW) if session.is_free_play else (undo, hint)


def _playback_row(actions: Actions, playback: Playback) -> tuple[Control, ...]:
    stop, stop_icon = (say("Stop"), "x") if playback.replayed else (say("Take over"), "hand")
    return (
        Control("stop", stop, actions.stop_playback, stop_icon),
        Control("speed", say("Speed ×{times}", times=playback.speed), playback.change_speed, "fast-forward"),
        Control("step", say("Step"), actions.step, "step-forward"),
        _pause(actions),
    )


def _pause(actions: Actions) -> Control:
    label, icon = (say("Resume"), "play") if actions.status is Status.PAUSED else (say("Pause"), "pause")
    return Control("pause", label, actions.toggle_pause, icon)


def more_controls(actions: Actions, session: Session[PuzzlePlay], is_expert: bool) -> list[Control]:
    status, controls = session.status, []
    if status is Status.PLAYING:
        controls += [
            Control("redo", say("Redo"), actions.redo, "redo-2", enabled=session.play.history.can_redo),
            at_cost(Control("solve", say("Solve"), actions.solve, "wand-sparkles"), session, 1),
        ]
    if status in (Status.PLAYING, Status.PAUSED):
        controls.append(_pause(actions))
    if status is Status.WON:
        controls.append(Control("replay", say("Replay"), actions.replay, "film"))
    if session.is_free_play:
        controls.append(Control("photo", say("Photo"), None, "image-plus", errand=("photo", "", "")))
    if is_expert:
        errand = copy_errand(session)
        controls += [
            Control("copy", say("Copy board"), None, "copy", errand=errand, enabled=errand is not None),
            Control("paste", say("Paste board"), None, "clipboard-paste", errand=("paste", "", "")),
        ]
    return controls


def copy_errand(session: Session[PuzzlePlay]) -> tuple[str, str, str] | None:
    """Returns the errand that copies the board, or None while the board is hidden."""
    if session.status in (Status.READY, Status.PAUSED):
        return None
    history = session.play.history
    return "copy", write_board(history.start if history.solved else history.board), say("Board copied.")
