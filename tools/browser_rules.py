"""What a game cannot do in a page on either runtime, and what pygbag's hosted one lacks besides."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tools.uses import Use, refusal

HOSTED_LIBRARY = frozenset(Path(__file__).with_name("hosted_library.txt").read_text().split())
DESKTOP_ONLY = ("game/cli.py", "game/commands/", "game/__main__.py", "game/host/desktop.py", "game/host/native/")
KEEP_FROM_THE_PAGE = 'Do without it, or use it only on the desktop, under `if sys.platform != "emscripten":`.'

_SPREAD_OVER_FRAMES = "Spread the work over frames, with `await asyncio.sleep(0)` between them."
_COUNT_TIME = "Count the time from frame to frame instead."
_NEVER_IN_A_PAGE = {
    "threading.Thread": _SPREAD_OVER_FRAMES,
    "threading.Timer": _COUNT_TIME,
    "concurrent.futures": _SPREAD_OVER_FRAMES,
    "time.sleep": _COUNT_TIME,
    "pygame.time.set_timer": _COUNT_TIME,
    "pygame.event.wait": "Call pygame.event.get once in each frame.",
    "pygame.mixer.music": "Play a pygame.Sound.",
}


def file_names(module: str) -> tuple[str, str]:
    stem = module.replace(".", "/")
    return f"{stem}.py", f"{stem}/__init__.py"


def own_file(module: str, game: Mapping[str, object]) -> str | None:
    return next((path for path in file_names(module) if path in game), None)


def breaches(game: Mapping[str, list[Use]]) -> Iterator[str]:
    """`game` has what each packed file uses."""
    for path, use in _required(game):
        for name, advice in _NEVER_IN_A_PAGE.items():
            if f"{use.name}.".startswith(f"{name}."):
                yield refusal(path, use, "which cannot work in a page", advice)
        if use.kind == "computed":
            yield refusal(path, use, "a name that the build cannot know", "Write an import statement for each module.")
        elif use.kind != "codec" and any(file.startswith(DESKTOP_ONLY) for file in file_names(use.name)):
            yield refusal(path, use, "which is only for the desktop", KEEP_FROM_THE_PAGE)
        elif use.kind == "module" and use.name.startswith("game."):
            folder = use.name.replace(".", "/") + "/"
            if not own_file(use.name, game) and not any(other.startswith(folder) for other in game):
                yield refusal(path, use, "which the game does not have", "Check its name.")


def hosted_breaches(game: Mapping[str, list[Use]]) -> Iterator[str]:
    available = HOSTED_LIBRARY | {"game", "js", "pygame"}
    for path, use in _required(game):
        if use.kind == "module" and use.name.partition(".")[0] not in available:
            advice = f"tools/hosted_library.txt lists what it has. {KEEP_FROM_THE_PAGE}"
            yield refusal(path, use, "which pygbag's runtime does not have", advice)


def _required(game: Mapping[str, list[Use]]) -> Iterator[tuple[str, Use]]:
    return ((path, use) for path, found in game.items() for use in found if not use.optional)


def report(problems: Iterable[str]) -> str:
    """The first problem of each line, since an import and what it brings in fail together."""
    by_line: dict[str, str] = {}
    for problem in problems:
        by_line.setdefault(problem.partition(": ")[0], problem)
    return "\n".join(by_line.values())
