"""A field's goal, twists, size and pace. Nothing changes until Done is pressed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.games.snake import names, option_blocks
from game.games.snake.editor import brushes, drafts
from game.games.snake.option_blocks import HEIGHT
from game.scenes.form import Form, Sheet, option
from game.scenes.stage import Stage
from game.snake.goals import GoalKind
from game.snake.layout import Layout
from game.snake.layout_text import MAX_LIMIT, MAX_TARGET
from game.snake.twists import ALL_TWISTS
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import LINE, Painter
from game.ui.theme import MARGIN, SMALL, TOUCH

_STEPS_MS = (300, 220, 160, 110)
_LIMITS = (0, *range(10, 100, 5), *range(100, 300, 20), *range(300, MAX_LIMIT + 1, 100))


class RulesForm(Form):
    name = "rules"

    def __init__(self, stage: Stage, layout: Layout, apply: Callable[[Layout], object]) -> None:
        super().__init__(stage)
        self._drawn = self._layout = layout
        self._apply = apply
        self._last_twist = ""
        self._chosen_target = 0

    @property
    def title(self) -> str:
        return say("Rules")

    @property
    def detail(self) -> str:
        return names.goal_text(self._layout, with_limit=False)

    def main_control(self) -> Control:
        return Control("done", say("Done"), self._done, "check", "primary")

    @property
    def _warning(self) -> str:
        """Says what the chosen goal and size have no room for."""
        lost = [f"{brushes.name(brush)} ×{count}" for brush, count in drafts.losses(self._drawn, self._layout).items()]
        if self._layout.goal.aim is GoalKind.ORDER and "crates" in self._drawn.twists:
            lost.append(names.twist_name("crates"))
        return say("Done will take away: {things}", things=" · ".join(lost)) if lost else ""

    def footer(self, painter: Painter, body: Box) -> tuple[list[Control], Box]:
        """The warning stays in view, above Done."""
        controls, body = super().footer(painter, body)
        if warning := self._warning:
            height = len(painter.lines(warning, body.w, SMALL + 1)) * (SMALL + 1) * LINE
            strip, body = body.cut_bottom(height, MARGIN)  # With no Done under it, the list runs on by a margin.
            painter.paragraph(warning, strip, SMALL + 1, painter.theme.accent)
        return controls, body

    def state(self) -> dict[str, object]:
        return super().state() | {"announcement": self._warning}

    def _done(self) -> None:
        self.stage.navigator.back()
        self._apply(self._layout)

    def _choose(self, **changes: Any) -> None:
        self._layout = self._layout._replace(**changes)

    def _set_goal(self, **changes: Any) -> None:
        self._chosen_target = changes.get("target", self._chosen_target)
        self._choose(goal=self._layout.goal._replace(**changes))

    def _reshape(self, aim: GoalKind, size: tuple[int, int]) -> None:
        """Starts from the map as it was drawn, so that trying a goal or a size loses none of it."""
        now = self._layout
        target = self._chosen_target or self._drawn.goal.target
        start = now._replace(rows=self._drawn.rows, goal=self._drawn.goal._replace(target=target, limit=now.goal.limit))
        self._layout = drafts.with_aim(drafts.resized(start, size), aim)

    def _toggle(self, twist: str) -> None:
        self._last_twist = twist
        self._choose(twists=option_blocks.toggled(self._layout.twists, twist))

    def fill(self, sheet: Sheet) -> None:
        now = self._layout
        aim, target, limit = now.goal
        aims = {
            GoalKind.EAT: say("Eat"),
            GoalKind.ORDER: say("In order"),
            GoalKind.RIVAL: say("Race"),
            GoalKind.FILL: say("Fill"),
        }
        goals = [option(f"goal-{a}", text, a is aim, partial(self._reshape, a, now.size)) for a, text in aims.items()]
        sheet.choices(say("Goal"), goals)
        if target:
            words = say("Food to eat: {count}", count=target)
            self._add_stepper(sheet, "target", words, target - 1 or None, target + 1 if target < MAX_TARGET else None)
        words = say("Step limit: {count}", count=limit) if limit else say("No step limit")
        lower = max((other for other in _LIMITS if other < limit), default=None)
        self._add_stepper(
            sheet, "limit", words, lower, min((other for other in _LIMITS if other > limit), default=None)
        )
        unfit = ("portals", "crates") if aim is GoalKind.ORDER else ("portals",)  # Portals are painted.
        offered = [twist for twist in ALL_TWISTS if twist not in unfit]
        option_blocks.add_twists(sheet, offered, now.twists, self._last_twist, self._toggle)
        sheet.choices(say("Field"), option_blocks.sizes(drafts.SIZES, now.size, partial(self._reshape, aim)), HEIGHT)
        speeds = option_blocks.speeds(_STEPS_MS, now.step_ms, lambda ms: self._choose(step_ms=ms))
        sheet.choices(say("Speed"), speeds, HEIGHT)
        wrap = partial(self._choose, wraps=not now.wraps)
        sheet.choices("", [Control("wrap", say("Edges wrap round"), wrap, style="switch", chosen=now.wraps)])
        if aim is not GoalKind.ORDER:
            option_blocks.add_food(sheet, now.food_at_once, lambda count: self._choose(food_at_once=count))

    def _add_stepper(self, sheet: Sheet, name: str, words: str, lower: int | None, higher: int | None) -> None:
        def button(way: str, label: str, icon: str, value: int | None, box: Box) -> Control:
            action = partial(self._set_goal, **{name: value})
            return Control(
                f"{name}-{way}", f"{words}: {label}", action, icon, "tool", box, value is not None, caption=""
            )

        def place(box: Box) -> list[Control]:
            right, rest = box.cut_right(60)
            left, line = rest.cut_right(60)
            sheet.painter.text(words, line.inset(4, 0), align=0)
            return [
                button("less", say("Lower"), "minus", lower, left),
                button("more", say("Higher"), "plus", higher, right),
            ]

        sheet.add(TOUCH, place)
