"""The figures and the result of a run, in words."""

from game.games.snake import names, skins
from game.games.snake.play import SnakePlay
from game.games.snake.setups import AUTOPILOT, TAKEN_OVER
from game.player.session import Session
from game.player.spec import Status
from game.snake.goals import GoalKind
from game.snake.simulation import Simulation
from game.ui.language import duration, say


def player_name(player: int) -> str:
    return say("Player {number}", number=player + 1)


def player_with_keys(player: int) -> str:
    return say("{player} ({keys})", player=player_name(player), keys=(say("Arrows"), "WASD")[player])


def figures(session: Session[SnakePlay], best: int, steps_to_beat: int) -> tuple[str, str]:
    """Returns the main figure, and a quieter note."""
    game, level = session.play.game, session.par
    notes = []
    if game.layout:
        limit = game.layout.goal.limit
        main = say("{steps} of {limit} steps", steps=game.steps, limit=limit) if limit else names.steps_text(game.steps)
        if level and game.steps <= level.three_stars:
            notes.append(say("{count} for three stars", count=level.three_stars))
        elif level and game.steps <= level.two_stars:
            notes.append(say("{count} for two stars", count=level.two_stars))
        elif steps_to_beat and not level:
            notes.append(say("{count} to beat", count=steps_to_beat))
    else:
        main = say("Score {score}", score=" : ".join(str(snake.score) for snake in game.snakes))
        if best:
            notes.append(say("Best {score}", score=best))
    if game.bonus is not None:
        notes = [say("Star +{points}", points=(game.bonus_steps + 1) // 2)]
    return main, " · ".join(notes)


def summary(play: SnakePlay) -> str:
    game = play.game
    if game.layout:
        return say("{steps} in {time}", steps=names.steps_text(game.steps), time=duration(play.run.played_ms))
    scores = " : ".join(str(snake.score) for snake in game.snakes)
    return say(
        "Score {score} · {steps} steps · {time}", score=scores, steps=game.steps, time=duration(play.run.played_ms)
    )


def headline(session: Session[SnakePlay]) -> str:
    """Returns the first line of the result of the player's own run."""
    game, outcome = session.play.game, session.outcome
    if game.layout and session.play.status is Status.WON:
        return say("Perfect!") if outcome and outcome.stars == 3 else say("You did it!")
    if game.is_out_of_steps:
        return say("Out of steps")
    if game.layout and game.snakes[0].crashed:
        return say("Ouch!")
    if len(game.snakes) == 1:
        words = say("Field filled!") if game.status == "won" else say("Game over")
    elif game.winner is None:
        words = say("A draw")
    elif game.options.players == "rival":
        words = (say("You win!"), say("The rival wins"))[game.winner]
    else:
        words = say("{player} wins!", player=player_name(game.winner))
    return f"{words} · {say('New best score!')}" if outcome and outcome.is_best else words


def watched_result(game: Simulation, by: str, figures: str) -> tuple[str, ...]:
    """Returns the result of a run that is watched, which says who played it."""
    if by == AUTOPILOT and game.status == "won" and len(game.snakes) == 1:
        return say("The autopilot filled the field"), figures
    return tuple(filter(None, [_watched_headline(game), figures, who_played(by)]))


def _watched_headline(game: Simulation) -> str:
    if game.status == "playing" and len(game.snakes) == 1:
        return say("The replay ends here")
    if game.layout and game.is_cleared and game.layout.goal.aim is not GoalKind.RIVAL:
        return say("That is one way")
    if len(game.snakes) == 1:
        return say("Field filled!") if game.status == "won" else say("Game over")
    if game.winner is None:
        return say("A draw")
    if game.options.players == "rival":
        return (say("The player beat the rival"), say("The rival beat the player"))[game.winner]
    return say("{player} wins!", player=player_name(game.winner))


def who_played(by: str) -> str:
    if by == TAKEN_OVER:
        return say("Begun by the autopilot")
    return say("Played by the autopilot") if by == AUTOPILOT else ""


def new_look(stars_before: int, stars_now: int) -> str:
    is_unlocked = any(stars_before < skin.stars <= stars_now for skin in skins.SKINS)
    return say("You have unlocked a new look!") if is_unlocked else ""
