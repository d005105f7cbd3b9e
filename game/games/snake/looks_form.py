"""The looks of the snake and its food, which the stages' stars unlock."""

from functools import partial

from game.games.snake import palettes
from game.games.snake.choices import SKIN, stars_won
from game.games.snake.miniatures import paint_miniature, posed
from game.games.snake.skins import SKINS, Skin
from game.scenes.form import Form, Sheet, option
from game.scenes.words import stars_text
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter


class LooksForm(Form):
    name = "looks"
    most_columns = 1

    @property
    def place(self) -> str:
        return f"snake {self.name}"

    @property
    def title(self) -> str:
        return say("Looks")

    @property
    def detail(self) -> str:
        return stars_text(stars_won(self.stage))

    def fill(self, sheet: Sheet) -> None:
        stars = stars_won(self.stage)
        height = (sheet.width / 2 - 15) / 2 + 29
        sheet.choices("", [self._control(skin, stars >= skin.stars) for skin in SKINS], height, across=2)
        sheet.aside(say("Win stars in the stages to unlock more."))

    def _control(self, skin: Skin, is_unlocked: bool) -> Control:
        settings, name = self.stage.settings, _name(skin)
        label = name if is_unlocked else f"{name} · {stars_text(skin.stars)}"
        choose = partial(settings.choose, SKIN, skin.id) if is_unlocked else partial(self._tell_price, skin)
        control = option(f"look-{skin.id}", label, settings[SKIN] == skin.id, choose)
        return control._replace(art=partial(_paint_look, skin, is_unlocked))

    def _tell_price(self, skin: Skin) -> None:
        self.stage.messages.tell(say("This look needs {count} stars.", count=skin.stars))


def _name(skin: Skin) -> str:
    return {
        "bluebell": say("Bluebell"),
        "coral": say("Coral"),
        "bumble": say("Bumble"),
        "panda": say("Panda"),
        "dragon": say("Dragon"),
        "wizard": say("Wizard"),
        "royal": say("Royal"),
    }[skin.id]


def _paint_look(skin: Skin, is_unlocked: bool, painter: Painter, box: Box) -> None:
    palette = palettes.themed(palettes.MEADOW, painter.look.theme_name)
    paint_miniature(painter, box, "pose", partial(posed, 2), (palette, skin))
    if not is_unlocked:
        painter.fill(box, (0, 0, 0, 70))
        badge = Box(box.right - 36, box.bottom - 36, 30, 30)
        painter.panel(badge, radius=15)
        painter.icon("lock", *badge.centre, 17, painter.theme.ink)
