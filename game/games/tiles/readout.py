"""The words round a puzzle's board: the figures, a hint in words, and the result."""

from game.games.tiles.actions import Actions
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.words import moves_text, result_text
from game.player.session import Outcome, Session
from game.player.spec import Mark
from game.puzzle.board import Board, Move, Rule
from game.ui.language import clock, exact_time, say


def figures(actions: Actions, session: Session[PuzzlePlay]) -> tuple[str, str]:
    """Returns the moves, and beside them a level's par or else the clock."""
    moves = moves_text(actions.history.moves)
    if session.par:
        return moves, say("{count} for three stars", count=session.par.three_stars)
    ms, playback = session.elapsed_ms, actions.playback
    if playback and playback.replayed:
        ms = max(0, min(ms, playback.at_ms))
    return f"{moves} · {clock(ms)}", ""


def hint_text(board: Board, rule: Rule, hint: Move) -> str:
    first, second = (board.tiles[cell] for cell in hint)
    if rule == "join":
        row, column = divmod(hint[1], board.columns)
        return say("Take tile {tile} to row {row}, column {column}", tile=first, row=row + 1, column=column + 1)
    if rule == "slide":
        return say("Move tile {tile}", tile=first)
    return say("Swap tiles {first} and {second}", first=first, second=second)


def result_lines(session: Session[PuzzlePlay], caption: str, comparison: str, is_expert: bool) -> tuple[str, ...]:
    """`caption` is the picture's name."""
    outcome = session.outcome
    assert outcome
    summary = _summary(session.play, outcome, is_expert)
    if session.par:
        lines = [caption, *_level_lines(session, outcome, summary)]
    else:
        lines = [_headline(outcome), summary, comparison, _averages(outcome) if is_expert else ""]
    return tuple(filter(None, lines))


def _summary(play: PuzzlePlay, outcome: Outcome, is_expert: bool) -> str:
    moves, ms = play.history.moves, outcome.result.ms
    if shown := play.solver_moves:
        return say("Your moves: {moves} · The solver's: {count}", moves=moves - shown, count=shown)
    return result_text(moves, ms, is_exact=is_expert)


def _level_lines(session: Session[PuzzlePlay], outcome: Outcome, summary: str) -> list[str]:
    assert session.par
    if outcome.stars == 3:
        return [say("Perfect! {result}", result=summary)]
    if Mark.SHOWN in outcome.result.marks:
        is_solve = Mark.DEMONSTRATED not in outcome.result.marks
        return [summary, say("Solve leaves one star") if is_solve else say("Show me leaves one star")]
    if Mark.HELPED in outcome.result.marks and session.effort <= session.par.two_stars:
        is_hint = Mark.TAUGHT not in outcome.result.marks
        return [summary, say("A hint leaves two stars") if is_hint else say("Teach me leaves two stars")]
    return [summary, say("Three stars take {count} moves or fewer", count=session.par.three_stars)]


def _headline(outcome: Outcome) -> str:
    if outcome.is_best:
        return say("Solved! New best time")
    return say("Solved! Fewest moves yet") if outcome.is_fewest_moves else say("Solved!")


def _averages(outcome: Outcome) -> str:
    five, twelve = outcome.averages
    if five is None:
        return ""
    text = say("Average of 5: {five}", five=exact_time(five))
    return text if twelve is None else f"{text} · {say('of 12: {twelve}', twelve=exact_time(twelve))}"
