"""The player's choices for Snake, and what follows from them."""

from contextlib import suppress

from game.games.snake import palettes, skins
from game.games.snake.palettes import Palette
from game.games.snake.play import link_of
from game.games.snake.setups import SnakeSetup, read_setup
from game.games.snake.skins import Skin
from game.games.snake.stage_files import world_of
from game.player.addresses import read_keys
from game.player.preferences import Setting
from game.refusal import Refusal
from game.scenes.game_frame import is_upright
from game.scenes.stage import Stage
from game.snake.options import ORIGINAL, Options, lively

OPTIONS = Setting("snake", "")  # This holds a link, once the player has chosen.
FITTED = Setting("fitted", False)  # A size that was fitted to the screen then stays, as records go by size.
PAD = Setting("pad", False)
SKIN = Setting("snake-look", skins.SKINS[0].id, [skin.id for skin in skins.SKINS])
TALL_SIZE = (13, 20)


def usual_options(stage: Stage) -> Options:
    touch = stage.host.preferences.touch
    if link := stage.settings[OPTIONS]:
        with suppress(Refusal):
            return read_setup(read_keys(link), touch).options
    return lively(touch)._replace(size=TALL_SIZE) if touch or is_upright(stage.look.screen) else lively(touch)


def remember_options(stage: Stage, options: Options, is_fitted: bool = False) -> None:
    stage.settings.choose(OPTIONS, link_of(SnakeSetup(options)))
    stage.settings.choose(FITTED, is_fitted)


def stars_won(stage: Stage) -> int:
    return sum(stage.profile.progress.stars("snake").values())


def palette_of(setup: SnakeSetup) -> Palette:
    if setup.stage:
        return palettes.WORLDS[world_of(setup.stage)]
    if setup.day and "dark" not in setup.options.twists:
        return palettes.WORLDS[int(setup.day[-2:]) % (len(palettes.WORLDS) - 1)]  # The last world is the night's.
    if setup.options == ORIGINAL:
        return palettes.ORIGINAL
    return palettes.MIDNIGHT if "dark" in setup.options.twists else palettes.MEADOW


def colours_of(stage: Stage, setup: SnakeSetup) -> tuple[Palette, Skin]:
    """Returns the field's colours and the snake's, as the theme and the player's look have them."""
    palette = palettes.themed(palette_of(setup), stage.look.theme_name)
    skin = next(skin for skin in skins.SKINS if skin.id == stage.settings[SKIN])
    if palette is palettes.CONTRAST:
        return palette, skin._replace(body=skins.CONTRAST.body, spots=skins.CONTRAST.spots)
    return palette, skins.ORIGINAL if palette is palettes.ORIGINAL else skin
