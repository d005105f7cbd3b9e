"""Chooses a scene's subject and mood from its number, and paints it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.painted.brush import Paintbrush
from game.painted.dice import Dice
from game.painted.easel import Easel, Work
from game.painted.mood import DAWN, DAY, DUSK, GOLDEN, HOURS, NIGHT, RAIN, SEASONS, SUNSET, Hour, Mood, Season
from game.site import ANOTHER_TAKE, say


class Family(NamedTuple):
    title: str
    module: str
    hours: tuple[Hour, ...] = HOURS
    seasons: tuple[Season, ...] = SEASONS

    @property
    def paint(self) -> Callable[[Paintbrush], None]:
        """Only the family in use is imported, as all of them would hold up a frame."""
        module = __import__(f"game.painted.families.{self.module}", fromlist=["paint"])
        painter: Callable[[Paintbrush], None] = module.paint
        return painter


_MILD = SEASONS[:3]
# Links name a scene by its number alone, so a change to this table changes the pictures that they open.
FAMILIES = (
    Family(say("Canal houses"), "canal"),
    Family(say("Koi pond"), "pond", (DAY, GOLDEN, RAIN, DAWN, DUSK), _MILD),
    Family(say("Balloons"), "balloons", (DAWN, DAY, SUNSET, GOLDEN, DUSK)),
    Family(say("Bookshelves"), "shelves", (GOLDEN, DAY, DUSK, DAWN, SUNSET)),
    Family(say("Mountain lake"), "lake"),
    Family(say("Coral reef"), "reef", (DAY, DAWN, GOLDEN, DUSK), _MILD),
    Family(say("Lantern market"), "market", (DUSK, NIGHT, SUNSET, RAIN, NIGHT)),
    Family(say("Flower fields"), "fields", (DAY, SUNSET, GOLDEN, RAIN, DAWN), _MILD),
    Family(say("Stained glass"), "glass", (DAY, SUNSET, NIGHT, DAWN, GOLDEN)),
    Family(say("Harbour town"), "harbour", HOURS, _MILD),
    Family(say("Bouquet"), "bouquet", (DAY, GOLDEN, DAWN, SUNSET, DAY)),
)


def plan(number: int) -> tuple[Family, Mood]:
    """Each round of scenes has every family once. Its halves are shuffled apart, so that none comes twice running."""
    turn, place = divmod((number - 1) % ANOTHER_TAKE, len(FAMILIES))
    dice, order = Dice(turn), range(len(FAMILIES))
    index = (dice.shuffled(order[: len(order) // 2]) + dice.shuffled(order[len(order) // 2 :]))[place]
    family = FAMILIES[index]
    take = (number - 1) // ANOTHER_TAKE
    turn += take // 3 * 6 + take // 6  # The light changes after three takes, and the layout after six.
    hour = family.hours[(turn + index) % len(family.hours)]
    season = family.seasons[(turn // 3 + turn % 3 + index) % len(family.seasons)]
    return family, Mood(hour, season, Dice(number).pick((-1, 1)), turn)


def paint(number: int, picture: Surface) -> Work:
    """Paints on a surface of 3:4 or 4:3, pausing after each short slice. Every size shows the same scene."""
    family, mood = plan(number)
    # The import comes before the generator, which code that has not arrived yet would end.
    return _slices(family.paint, mood, Dice(number), picture)


def _slices(painter: Callable[[Paintbrush], None], mood: Mood, dice: Dice, picture: Surface) -> Work:
    yield
    easel = Easel(picture.get_size())
    yield
    painter(Paintbrush(easel, mood, dice))
    yield from easel.work()
    yield from easel.copy_to(picture)
