"""The words round a jigsaw: its progress, what to do, and its result."""

from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.words import progress_text
from game.games.tiles.artwork import Artwork
from game.player.preferences import learned
from game.player.spec import Mark
from game.scenes.view import Readout
from game.ui.language import clock, duration, say
from game.ui.screen import BOARD

_SMALL_PIECE_UNITS = 36


def readout_of(actions: JigsawActions, artwork: Artwork, is_ready: bool, lacks_picture: bool) -> Readout:
    session = actions.session
    if session.outcome:
        return Readout(result=_result(actions, artwork.caption))
    if not is_ready:
        return Readout(caption=say("The picture could not be fetched.") if lacks_picture else say("Loading…"))
    note = time = clock(session.elapsed_ms)
    if session.par:
        note = say("{time}, par {par}", time=time, par=clock(session.par.three_stars * 1000))
    return Readout(progress_text(actions.play), note, _caption(actions), announcement=actions.announcement, clock=time)


def _caption(actions: JigsawActions) -> str:
    stage, play, camera = actions.stage, actions.play, actions.space.camera
    if actions.hint is not None:
        return say("The gold piece goes to the gold place")
    if stage.focus.target == BOARD:
        if actions.held:
            return say("Arrows move it. Space tries it. Esc puts it back.")
        return say("Arrows choose a piece. Space picks it up.")
    if actions.chosen is not None:
        return say("Tap where it goes, or drag it there")
    if not stage.settings[learned(actions.session.spec.id)]:
        return say("Drag each piece to its place in the frame")
    if play.points < 3 and camera.zoom == 1 and play.cut.side * camera.scale < _SMALL_PIECE_UNITS:
        return say("Pinch or double-tap to zoom") if stage.host.preferences.touch else say("Scroll to zoom")
    return ""


def _result(actions: JigsawActions, caption: str) -> tuple[str, ...]:
    session = actions.session
    outcome = session.outcome
    assert outcome
    summary = say("{count} pieces in {time}", count=actions.play.cut.count, time=duration(outcome.result.ms))
    if session.par is None:
        lines = [say("Solved! New best time") if outcome.is_best else say("Solved!"), summary, caption]
    elif outcome.stars == 3:
        lines = [caption, say("Perfect! {result}", result=summary)]
    elif Mark.HELPED in outcome.result.marks and session.effort <= session.par.two_stars:
        lines = [caption, summary, say("A hint leaves two stars")]
    else:
        lines = [
            caption,
            summary,
            say("Three stars take {time} or less", time=duration(session.par.three_stars * 1000)),
        ]
    return tuple(filter(None, lines))
