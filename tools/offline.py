"""Chooses what the offline copy stores without being asked."""

from game.languages import language_assets
from game.site import DAILIES_KEPT_AHEAD, LEVELS_KEPT_AHEAD, Site
from tools import strings

UNASKED_BYTES = 4_000_000  # Beyond the first frame, with the coming levels' and days' pictures, which the game names.
FIRST_FRAME = ("runtime.bin", "runtime.js", "game.bin")
_PUZZLES = 2


def language_files(language: str) -> list[str]:
    return [f"assets/{path}" for path in language_assets(language).values()]


def unasked(files: dict[str, bytes], site: Site) -> list[str]:
    """All that is not a picture or another language. Then, while there is room, thumbnails."""
    other_languages = {path for language in strings.LANGUAGES for path in language_files(language)}
    chosen = [path for path in files if not path.startswith(("assets/pictures/", "assets/thumbs/"))]
    chosen = [path for path in chosen if path not in other_languages]
    room = UNASKED_BYTES - sum(len(files[path]) for path in chosen if path not in FIRST_FRAME)

    # For each picture, what the game would add to the copy when its level draws near.
    costs = {name: sum(len(files[path]) for path in picture_files(name)) for name in site.names}
    room -= sum(sorted(costs.values())[-DAILIES_KEPT_AHEAD:])
    for name in site.names:
        path = f"assets/thumbs/{name}.jpg"
        size = len(files[path])
        smaller = costs | {name: costs[name] - size}
        if size + _most_for_coming_levels(list(smaller.values())) <= room:
            room, costs = room - size, smaller
            chosen.append(path)
    return chosen


def picture_files(name: str) -> list[str]:
    return [f"assets/thumbs/{name}.jpg", f"assets/pictures/{name}.jpg"]


def _most_for_coming_levels(costs: list[int]) -> int:
    """Levels take the pictures in turn, and a player may be at the heaviest stretch of both puzzles."""
    twice = costs * 2
    return _PUZZLES * max(sum(twice[first : first + LEVELS_KEPT_AHEAD]) for first in range(len(costs)))
