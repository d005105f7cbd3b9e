"""The blocks of choices that free play's options and the editor's rules share."""

from collections.abc import Callable, Sequence
from functools import partial

from game.games.snake import option_art
from game.games.snake.explanations import explanation
from game.games.snake.names import twist_name
from game.games.snake.twist_cards import cards
from game.scenes.form import Sheet, option
from game.scenes.words import size_name
from game.snake.options import FOOD_COUNTS
from game.snake.twists import in_order
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.theme import SMALL

Size = tuple[int, int]
HEIGHT = 62
_EXPLANATION_HEIGHT = 36


def pictured(
    control_id: str, label: str, is_chosen: bool, art: option_art.Art, choose: Callable[[], object]
) -> Control:
    return option(control_id, label, is_chosen, choose)._replace(art=art)


def sizes(offered: Sequence[Size], chosen: Size | None, choose: Callable[[Size], object]) -> list[Control]:
    return [
        pictured(
            f"size-{size[0]}x{size[1]}",
            size_name(size),
            size == chosen,
            partial(option_art.size, size),
            partial(choose, size),
        )
        for size in offered
    ]


def speeds(steps_ms: Sequence[int], chosen_ms: int | None, choose: Callable[[int], object]) -> list[Control]:
    """`steps_ms` has the length of a step for each of the four speeds, slowest first."""
    kinds = (
        ("slow", say("Slow"), "snail"),
        ("gentle", say("Gentle"), "turtle"),
        ("brisk", say("Brisk"), "rabbit"),
        ("fast", say("Fast"), "zap"),
    )
    return [
        pictured(f"speed-{name}", label, ms == chosen_ms, option_art.icon(icon), partial(choose, ms))
        for (name, label, icon), ms in zip(kinds, steps_ms, strict=True)
    ]


def toggled(twists: tuple[str, ...], twist: str) -> tuple[str, ...]:
    return in_order(set(twists) ^ {twist})


def add_twists(
    sheet: Sheet, offered: Sequence[str], chosen: tuple[str, ...], last: str, toggle: Callable[[str], object]
) -> None:
    """`last` is the twist that was last pressed. Its explanation has a fixed height, so that no control moves."""
    controls = [
        pictured(twist, card.name, twist in chosen, card.art, partial(toggle, twist))
        for twist, card in cards().items()
        if twist in offered
    ]
    sheet.choices(say("Twists: choose any"), controls, HEIGHT, across=4)
    words = f"{twist_name(last)}: {explanation(last)}" if last in chosen else say("Choose one to read what it does.")

    def place(box: Box) -> None:
        sheet.painter.paragraph(words, box.inset(4, 0), SMALL, sheet.painter.theme.muted, align=0)

    sheet.add(_EXPLANATION_HEIGHT, place, space=0)
    sheet.keep_together()


def add_food(sheet: Sheet, chosen: int, choose: Callable[[int], object]) -> None:
    controls = [
        pictured(f"food-{count}", str(count), count == chosen, partial(option_art.food, count), partial(choose, count))
        for count in FOOD_COUNTS
    ]
    sheet.choices(say("Food at once"), controls, HEIGHT)
