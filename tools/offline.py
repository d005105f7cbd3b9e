"""Chooses what the offline copy stores without being asked."""

from game.site import Site
from tools import strings

# Beyond the first frame a visitor is spared more than 4 MB. The rest is for the coming levels, which the game names.
UNASKED_BYTES = 3_200_000
_FIRST_FRAME = ("runtime.bin", "runtime.js", "game.bin")


def language_files(language: str) -> list[str]:
    return [f"assets/fonts/{language}.ttf", f"assets/translations/{language}.json"]


def unasked(files: dict[str, bytes], site: Site) -> list[str]:
    """All that is not a picture or another language. Then, while there is room, dailies' pictures and thumbnails."""
    other_languages = {path for language in strings.LANGUAGES for path in language_files(language)}
    chosen = [path for path in files if not path.startswith(("assets/pictures/", "assets/thumbs/"))]
    chosen = [path for path in chosen if path not in other_languages]
    room = UNASKED_BYTES - sum(len(files[path]) for path in chosen if path not in _FIRST_FRAME)

    dailies = [f"assets/pictures/{name}.jpg" for name in site.daily_names]
    thumbnails = [f"assets/thumbs/{name}.jpg" for name in site.names]
    for path in dict.fromkeys([*dailies, *thumbnails]):
        if len(files[path]) <= room:
            room -= len(files[path])
            chosen.append(path)
    return chosen
