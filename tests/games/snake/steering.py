"""Plays Snake on the desktop's driver, by keys."""

from game.snake.replay import ReplayPilot
from game.solver.rival import choose

WIDE = (1100, 700)
_TURNED = {"R": "D", "D": "L", "L": "U", "U": "R"}


def game_of(desk):
    return desk.scene.session.play.game


def step(desk, count=1):
    goal = desk["steps"] + count
    desk.until(lambda: desk["steps"] >= goal or desk["status"] != "playing")


def go(desk, way):
    """One step, in one of the rules' directions."""
    steps = desk["steps"]
    desk.key(_TURNED[way] if desk["turned"] else way)
    for _ in range(200):
        if desk["steps"] != steps or desk["status"] != "playing":
            return
        desk.frames(1, 45)
    raise AssertionError(f"the snake does not go {way}")


def eat(desk, count):
    goal = desk["score"] + count
    while desk["score"] < goal:
        assert desk["status"] != "lost"
        go(desk, choose(game_of(desk), 0))


def follow_run(desk, text):
    playback = ReplayPilot(text)
    while not playback.has_ended(game_of(desk)):
        go(desk, playback.direction(game_of(desk), 0))


def crash(desk):
    desk.until(lambda: desk["status"] == "lost")


def shared_link(desk, control="share"):
    desk.press(control)
    return desk.host.errands_run[-1].text.partition("#")[2]
