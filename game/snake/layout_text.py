"""Reads a layout from its text: lines of `name: value`, an empty line, and the map. docs/replays.md specifies it."""

from game.chance import SEEDS
from game.refusal import Refusal, excerpt, whole_number
from game.snake.goals import GoalKind, SnakeGoal
from game.snake.layout import BEST_SKILL, LETTERS, USUAL_STEP_MS, Layout
from game.snake.options import FOOD_COUNTS, MAX_STEP_MS, MIN_STEP_MS, read_choice
from game.snake.twists import read_twists

MIN_SIDE, MAX_SIDE = 4, 30
MAX_TARGET, MAX_LIMIT = 500, 2000
MAX_PROOF_STEPS = MAX_LIMIT  # Opening a link plays the run through, which must not take long.
MAX_TEXT_LETTERS = 6000


def read_layout(text: str) -> tuple[Layout, dict[str, str]]:
    """Returns the layout, not yet checked for sense, and the headers that are no part of it."""
    if len(text) > MAX_TEXT_LETTERS:
        raise Refusal("The field is too large.")
    lines = [line.strip() for line in text.splitlines()]
    headers: dict[str, str] = {}
    for name, _, value in (line.partition(":") for line in lines if ":" in line):
        if name in headers:
            raise Refusal("The field gives “{name}” twice.", name=excerpt(name))
        headers[name] = value.strip()
    layout = Layout(
        rows=_read_map([line for line in lines if line and ":" not in line]),
        goal=_read_goal(headers.pop("goal", ""), headers.pop("limit", "0")),
        twists=read_twists(headers.pop("twists", "")),
        step_ms=whole_number(headers.pop("step", str(USUAL_STEP_MS)), "step", MIN_STEP_MS, MAX_STEP_MS),
        wraps=read_choice(headers.pop("edges", "walls"), "edges", ("walls", "wrap")) == "wrap",
        food_at_once=int(read_choice(headers.pop("food", "1"), "food", FOOD_COUNTS)),
        seed=whole_number(headers.pop("seed", "0"), "seed", 0, SEEDS - 1),
        skill=whole_number(headers.pop("skill", str(BEST_SKILL)), "skill", 1, BEST_SKILL),
    )
    return layout, headers


def _read_map(rows: list[str]) -> tuple[str, ...]:
    if len({len(row) for row in rows}) > 1:
        raise Refusal("The rows of the field differ in length.")
    if not (MIN_SIDE <= len(rows) <= MAX_SIDE and MIN_SIDE <= len(rows[0]) <= MAX_SIDE):
        raise Refusal("Each side of a field must have {least} to {most} cells.", least=MIN_SIDE, most=MAX_SIDE)
    if unknown := [letter for row in rows for letter in row if letter not in LETTERS]:
        raise Refusal("The field holds “{text}”, which stands for nothing.", text=excerpt(unknown[0]))
    return tuple(rows)


def _read_goal(text: str, limit: str) -> SnakeGoal:
    word, _, number = text.partition(" ")
    aim = GoalKind(read_choice(word, "goal", list(GoalKind)))
    target = whole_number(number, "goal", 1, MAX_TARGET) if aim in (GoalKind.EAT, GoalKind.RIVAL) else 0
    return SnakeGoal(aim, target, whole_number(limit, "limit", 0, MAX_LIMIT))
