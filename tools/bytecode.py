"""Usage: bytecode.py GAME.zip RUNTIME MEMO OUT. Checks a game against the bundled runtime, and packs it for boot.py.

This runs on the runtime's series of Python, where the project's requirements are not installed. It writes:

- game.bin: what FIRST_MODULES reach by imports outside functions, and every file that is not code.
- code-FOLDER.bin: the rest of each folder's code. code-python.bin has the standard modules that only this needs.
- library.bin: what the standard library may import in rare cases. The page fetches it if one comes.
- folders.json: the packs that each folder's code may come to need, by which the page fetches ahead.
"""

import encodings.aliases
import hashlib
import json
import marshal
import os
import pickle
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import packing

from tools import browser_rules
from tools.browser_rules import KEEP_FROM_THE_PAGE, own_file
from tools.uses import Use, refusal, uses

# The loop imports the browser's host inside a function, since the desktop cannot import it at all.
FIRST_MODULES = ("main", "game.host.browser")
_STANDARD_PACK, _RARE_PACK = "code-python.bin", "library.bin"
_PYC_HEADER_BYTES = 16
_PLAIN_MARSHAL = 2  # Later formats depend on which objects happen to be shared, so equal packs could differ.
Result = TypeVar("Result")


class Memo:
    """The last build's results, so that a rebuild redoes only what has changed."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.earlier: dict[bytes, Any] = pickle.loads(file.read_bytes()) if file.exists() else {}
        self.used: dict[bytes, Any] = {}

    def of(self, data: bytes, label: str, make: Callable[[bytes, str], Result]) -> Result:
        key = hashlib.sha256(f"{make.__name__} {label} ".encode() + data).digest()
        result: Result = self.earlier[key] if key in self.earlier else make(data, label)
        self.used[key] = result
        return result

    def save(self) -> None:
        draft = self.file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(self.used))
        draft.replace(self.file)


class Library:
    """What web/runtime/survey.py found that the runtime can import."""

    def __init__(self, runtime: Path) -> None:
        contents = json.loads((runtime / "contents.json").read_text())
        self.folder = runtime / "library"
        self.modules: dict[str, Any] = contents["modules"]
        self.preloaded: list[str] = contents["preloaded"]
        self.refused: dict[str, str] = contents["refused"]

    def module_of(self, use: Use) -> str | None:
        """The innermost module that a use reaches. Raises LookupError with the cause if the runtime lacks it."""
        if use.kind == "codec":
            name = encodings.normalize_encoding(use.name.lower())
            module = f"encodings.{encodings.aliases.aliases.get(name, name)}"
            if module in self.refused:
                raise LookupError("which the bundled runtime does not have")
            return module if module in self.modules else None  # Some other `encode` than a string's.
        module, *parts = use.name.split(".")
        while parts and f"{module}.{parts[0]}" in self.modules:
            module += f".{parts.pop(0)}"
        if module not in self.modules or (parts and use.kind == "module"):
            cause = self.refused.get(use.name)
            raise LookupError("which the bundled runtime " + (f"cannot run ({cause})" if cause else "does not have"))
        found = self.modules[module]
        if parts and parts[0] not in found["names"] and not found["open"]:
            raise LookupError("which the bundled runtime does not have")
        return module

    def closure(self, modules: Iterable[str], *relations: str) -> set[str]:
        def related(name: str) -> Iterator[str]:
            # A module in the snapshot has all that it needs at once, whatever the survey later saw it import.
            kinds = () if relations == ("needs",) and name in self.preloaded else relations
            return (other for kind in kinds for other in self.modules[name][kind])

        return _reached(modules, related)

    def bytecode(self, modules: Iterable[str]) -> dict[str, bytes]:
        paths = sorted(filter(None, (self.modules[name]["path"] for name in modules)))
        return {path: (self.folder / f"{path}c").read_bytes()[_PYC_HEADER_BYTES:] for path in paths}


def _reached(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set(), list(start)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += neighbours(name)
    return found


def _own_files(module: str, game: dict[str, list[Use]]) -> Iterator[str]:
    """The game's files that importing this runs: those of its packages, and its own."""
    parts = module.split(".")
    return filter(None, (own_file(".".join(parts[: count + 1]), game) for count in range(len(parts))))


def imported_with(files: Iterable[str], game: dict[str, list[Use]]) -> set[str]:
    """Returns these files, and all that they reach by imports outside functions."""

    def imported_at_once(path: str) -> Iterator[str]:
        return (file for use in game[path] if not use.lazy for file in _own_files(use.name, game))

    return _reached(files, imported_at_once)


def _folder(path: str) -> str:
    return path.rpartition("/")[0].replace("/", ".")


def _pack_name(path: str) -> str:
    return f"code-{_folder(path)}.bin"


def _needs(game: dict[str, list[Use]], first: set[str], standard: set[str]) -> dict[str, list[str]]:
    """Returns the packs that importing each later file needs, with the file's own pack first."""
    needs = {}
    for path in sorted(game.keys() - first):
        files = imported_with([path], game) - first
        others = set(map(_pack_name, files))
        if any(use.name in standard and not use.lazy for file in files for use in game[file]):
            others.add(_STANDARD_PACK)
        needs[path] = [_pack_name(path), *sorted(others - {_pack_name(path)})]
    return needs


def _needs_of_folders(game: dict[str, list[Use]], needs: dict[str, list[str]]) -> dict[str, list[str]]:
    """A folder needs the packs of its own files, and of what they import inside functions too."""
    folders: dict[str, set[str]] = {}
    for path, found in game.items():
        files = {path, *(file for use in found for file in _own_files(use.name, game))}
        folders.setdefault(_folder(path), set()).update(pack for file in files for pack in needs.get(file, ()))
    return {folder: sorted(packs) for folder, packs in folders.items() if packs}


def library_modules(game: dict[str, list[Use]], first: set[str], library: Library) -> tuple[set[str], set[str]]:
    """Those that the game needs at once, and all that it needs. Exits if it uses what the runtime lacks."""
    at_once, needed = set(), set()
    problems = list(browser_rules.breaches(game))
    for path, found in game.items():
        for use in found:
            if use.kind == "computed" or use.name.partition(".")[0] == "game":
                continue
            try:
                module = library.module_of(use)
            except LookupError as error:
                if not use.optional:
                    advice = f"{KEEP_FROM_THE_PAGE} docs/runtime.md says how to add to the runtime."
                    problems.append(refusal(path, use, error.args[0], advice))
                continue
            if module:
                needed.add(module)
                if path in first and not use.lazy:
                    at_once.add(module)
    if problems:
        sys.exit(browser_rules.report(problems))
    return library.closure(at_once, "needs"), library.closure(needed, "needs")


def _compiled(source: bytes, path: str) -> bytes:
    return packing.compiled(source, path, keep_assertions=True)


def _compressed(pack: bytes, name: str) -> bytes:
    return packing.compressed(pack, context_bits=4)


def packs(files: dict[str, bytes], library: Library, memo: Memo) -> dict[str, bytes]:
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    for path in list(sources):  # A folder without this file is a package too.
        folders = (folder.as_posix() for folder in Path(path).parents if folder.name)
        sources = {f"{folder}/__init__.py": b"" for folder in folders} | sources
    game = {path: memo.of(source, path, uses) for path, source in sorted(sources.items())}
    first = imported_with((file for module in FIRST_MODULES for file in _own_files(module, game)), game)
    at_once, needed = library_modules(game, first, library)
    possible = library.closure([*needed, *library.preloaded], "needs", "may_need")

    bytecode = {path: memo.of(sources[path], path, _compiled) for path in game}
    needs = _needs(game, first, needed - at_once)
    later = {_STANDARD_PACK: library.bytecode(needed - at_once), _RARE_PACK: library.bytecode(possible - needed)}
    standard_needs = {path: [name] for name, pack in later.items() for path in pack}
    for path in needs:
        later.setdefault(_pack_name(path), {})[path] = bytecode[path]
    result = {name: marshal.dumps(pack, _PLAIN_MARSHAL) for name, pack in later.items()}
    first_pack = (
        {path: bytecode[path] for path in sorted(first)} | library.bytecode(at_once),
        {path: data for path, data in files.items() if path not in sources},
        needs | standard_needs,
    )
    result["game.bin"] = marshal.dumps(first_pack, _PLAIN_MARSHAL)
    written = {name: memo.of(pack, name, _compressed) for name, pack in result.items()}
    return written | {"folders.json": json.dumps(_needs_of_folders(game, needs)).encode()}


def main(game_zip: str, runtime: str, memo_file: str, out: str) -> None:
    with zipfile.ZipFile(game_zip) as archive:
        files = {name.removeprefix("assets/"): archive.read(name) for name in sorted(archive.namelist())}
    memo = Memo(Path(memo_file))
    try:
        for name, pack in packs(files, Library(Path(runtime)), memo).items():
            Path(out, name).write_bytes(pack)
    except SyntaxError as error:
        sys.exit(f"{error.filename}:{error.lineno}: {error.msg}")
    memo.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
