"""Snake's options, each shown as a picture."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.scenes.form import Form, Sheet, option
from game.scenes.snake import thumbnails
from game.scenes.snake.display import fitted_size
from game.scenes.words import choice_name, size_name
from game.snake.options import FOOD_COUNTS, MODES, ORIGINAL, PLAYERS, TWISTS, Options, lively
from game.ui.controls import Control
from game.ui.language import say

if TYPE_CHECKING:
    from game.scenes.snake.play import SnakeScene

_SIZES = ((10, 9), (17, 15), (24, 21), (40, 20))
_QUICKENS_FROM_MS = 200
_HEIGHT = 62


class SnakeSetupScene(Form):
    name = "options"

    def __init__(self, snake: "SnakeScene") -> None:
        super().__init__(snake.stage)
        self._snake, self._options = snake, snake.sitting.outing.options
        self._fitted = self.stage.settings.fitted and self._options.size == fitted_size(self.stage)
        self._chose = False
        self._last_twist = ""

    @property
    def title(self) -> str:
        return say("Options")

    def content_key(self) -> object:
        return self._options, self._fitted

    def _choose(self, **changes: Any) -> None:
        self._fitted = changes.pop("fitted", self._fitted)
        self._options, self._chose = self._options._replace(**changes), True
        self.stage.profile.change(snake=self._options, fitted=self._fitted)

    def _toggle(self, twist: str) -> None:
        self._last_twist = twist
        self._choose(twists=tuple(name for name in TWISTS if (name in self._options.twists) != (name == twist)))

    def closed(self) -> None:
        options, outing = self._options, self._snake.sitting.outing
        options = options._replace(size=fitted_size(self.stage)) if self._fitted and self._chose else options
        if options != outing.options or (self._chose and outing.marks and not outing.game.steps):
            self._snake.apply(options)
        elif outing.over and not outing.script:
            self._snake.restart()

    def main_control(self) -> Control:
        return Control("done", say("Play"), self.stage.back, "play", "primary")

    def _pictured(self, control_id: str, label: str, is_chosen: bool, art: thumbnails.Art, **changes: Any) -> Control:
        return option(control_id, label, is_chosen, partial(self._choose, **changes))._replace(art=art)

    def fill(self, sheet: Sheet) -> None:
        now, pictured, usual = self._options, self._pictured, lively(self.stage.host.preferences.touch)
        presets = {"lively": (say("Lively"), usual), "original": (say("Original"), ORIGINAL)}
        sheet.choices(
            "",
            [
                pictured(
                    name, label, preset == now, partial(thumbnails.preset, preset), **preset._asdict(), fitted=False
                )
                for name, (label, preset) in presets.items()
            ],
            _HEIGHT,
        )
        sheet.switch("pad", say("On-screen pad"))
        sizes = [
            pictured(
                "size-{}x{}".format(*size),
                size_name(size),
                size == now.size and not self._fitted,
                partial(thumbnails.size, size),
                size=size,
                fitted=False,
            )
            for size in _SIZES
        ]
        fit = pictured(
            "size-fit",
            say("Fit"),
            self._fitted,
            partial(thumbnails.icon, "maximize"),
            size=fitted_size(self.stage),
            fitted=True,
        )
        sheet.choices(say("Field"), [*sizes, fit], _HEIGHT)
        sheet.choices(say("Speed"), self._speeds(usual), _HEIGHT)
        modes = [
            pictured(mode, choice_name(mode), mode == now.mode, partial(thumbnails.mode, mode), mode=mode)
            for mode in MODES
        ]
        sheet.choices(say("Mode"), modes, _HEIGHT, across=4)
        twists = [
            option(twist, choice_name(twist), twist in now.twists, partial(self._toggle, twist))._replace(
                art=partial(thumbnails.twist, twist)
            )
            for twist in TWISTS
        ]
        is_explained = self._last_twist in now.twists
        sheet.choices(_explained(self._last_twist) if is_explained else say("Twists: choose any"), twists, _HEIGHT)
        food = [pictured(f"food-{n}", str(n), n == now.food, partial(thumbnails.food, n), food=n) for n in FOOD_COUNTS]
        sheet.choices(say("Food at once"), food, _HEIGHT)
        players = [
            pictured(who, choice_name(who), who == now.players, partial(thumbnails.players, who), players=who)
            for who in PLAYERS
        ]
        sheet.choices(say("Players"), players, _HEIGHT)

    def _speeds(self, usual: Options) -> list[Control]:
        now = self._options
        speeds = (
            ("slow", say("Slow"), "snail", ORIGINAL.step_ms, False),
            ("gentle", say("Gentle"), "turtle", 210, False),
            ("brisk", say("Brisk"), "rabbit", usual.step_ms, False),
            ("fast", say("Fast"), "zap", 85, False),
            ("quicken", say("Speeds up"), "trending-up", _QUICKENS_FROM_MS, True),
        )
        return [
            self._pictured(
                f"speed-{name}",
                label,
                quicken == now.quicken and (quicken or ms == now.step_ms),
                partial(thumbnails.icon, icon),
                step_ms=ms,
                quicken=quicken,
            )
            for name, label, icon, ms, quicken in speeds
        ]


def _explained(twist: str) -> str:
    return {
        "portals": say("Portals: enter one ring, leave by the other."),
        "bricks": say("Bricks: every other food leaves a new wall."),
        "poison": say("Poison: the spiky food costs three segments."),
        "bonus": say("Bonus: catch the star quickly for more points."),
        "peaceful": say("Peaceful: a blocked snake waits for you."),
    }[twist]
