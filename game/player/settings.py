"""The player's choices."""

from typing import Any, NamedTuple

from game.player.fields import field, link_field, wrong
from game.player.links import write_link
from game.player.setups import GAMES, PuzzleLink, PuzzleSetup, SnakeLink
from game.snake.options import Options

CHOICES = {
    "language": ("auto", "en", "zh", "ja"),
    "theme": ("auto", "light", "dark", "contrast"),
    "colours": ("plain", "fringe", "rows"),
    "arrows": ("tile", "gap"),
}


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    sound: bool = True
    vibration: bool = True
    animation: bool = True
    slide: PuzzleSetup = PuzzleSetup("slide")
    swap: PuzzleSetup = PuzzleSetup("free")
    numbers: bool = False
    hover: bool = False
    colours: str = "plain"
    arrows: str = "tile"
    snake: Options | None = None  # Until the player chooses, it depends on whether the screen is touched.
    fitted: bool = False
    pad: bool = False
    learned: tuple[str, ...] = ()  # The games whose first-time cue is no longer needed.


def write_settings(settings: Settings) -> dict[str, object]:
    return settings._asdict() | {
        "slide": write_link(PuzzleLink(settings.slide)),
        "swap": write_link(PuzzleLink(settings.swap)),
        "snake": write_link(SnakeLink(settings.snake)) if settings.snake else None,
        "learned": list(settings.learned),
    }


def read_settings(data: object) -> Settings:
    """A missing key takes its default, so a release can add a setting without a new version."""
    if not isinstance(data, dict):
        raise wrong("settings")
    return Settings(**{name: _read(data, name) for name in Settings._fields if data.get(name) is not None})


def _read(data: object, name: str) -> Any:
    if name in ("slide", "swap"):
        setup = link_field(data, name, PuzzleLink).setup
        if setup.game != name:
            raise wrong(name)
        return setup
    if name == "snake":
        return link_field(data, name, SnakeLink).options
    if name == "learned":
        return tuple(game for game in GAMES if game in field(data, name, list))
    return field(data, name, str, CHOICES[name]) if name in CHOICES else field(data, name, bool)
