"""Runs a packed game, giving it the two things that it takes from pygbag's runtime.

Those are `js.gameHost`, and an `asyncio` whose `run` returns at once and whose `sleep(0)` waits for the next frame.
The game comes in packs, which tools/bytecode.py makes and the page writes into the root folder.
"""

import collections
import contextlib
import gc
import marshal
import os
import sys
import types
from collections.abc import Callable, Coroutine, Generator
from typing import Any

# Imported before the snapshot is taken, so they cost a visitor no time. They are what this game's first frame uses.
PRELOADED = """array base64 binascii bisect datetime enum heapq itertools json math pathlib
    pygame pygame.pkgdata random re time typing urllib.parse zlib encodings.ascii encodings.latin_1"""
FIRST_PACK = "game.bin"
HOME = "/app"
_LONGEST_USUAL_TUPLE = 20

_ModuleSpec: Any = type(sys.__spec__)
_page: Any = __import__("_page")
bytecode: dict[str, bytes] = {}
_packs_of: dict[str, list[str]] = {}  # A file in a later pack has that pack here, and then those of its imports.
# Each of these hears of the unopened packs that an import needs, and may raise an exception to put the import off.
before_opening: list[Callable[[list[str]], None]] = []
_opened: set[str] = set()
_running: list[Coroutine[None, None, None]] = []


class PackedModules:
    """Finds and loads the modules in the packs."""

    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> Any:
        stem = name.replace(".", "/")
        for file in (f"{stem}.py", f"{stem}/__init__.py"):
            if file in bytecode or file in _packs_of:
                return _ModuleSpec(name, cls, origin=file, is_package=file.endswith("/__init__.py"))
        return None

    @staticmethod
    def create_module(spec: object) -> None:
        return None

    @staticmethod
    def exec_module(module: Any) -> None:
        file = module.__spec__.origin
        if unopened := [pack for pack in _packs_of.get(file, ()) if pack not in _opened]:
            for listener in before_opening:
                listener(unopened)
        if file not in bytecode:
            _open_later_pack(_packs_of[file][0])
        module.__file__ = f"{HOME}/{file}"
        exec(marshal.loads(bytecode[file]), vars(module))


def _take(pack: str) -> bytes:
    with open(f"/{pack}", "rb") as file:
        data = file.read()
    os.remove(f"/{pack}")
    return data


def _open_later_pack(pack: str) -> None:
    """An import cannot wait for a later frame, so the page stands still to fetch a pack that has not arrived."""
    _page.fetch_now(pack)
    if not os.path.exists(f"/{pack}"):
        raise ConnectionError(f"{pack} did not arrive whole")
    bytecode.update(marshal.loads(_take(pack)))
    _opened.add(pack)


@types.coroutine
def sleep(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("only sleep(0) is available")
    yield


def prepare() -> None:
    """Runs while the runtime is built."""
    # With no threads an import needs no lock, which would cost more than the rest of its bookkeeping.
    vars(sys.modules["_frozen_importlib"])["_ModuleLockManager"] = contextlib.nullcontext
    for name in PRELOADED.split():
        __import__(name)
    for name, members in (
        ("asyncio", {"run": _running.append, "sleep": sleep}),
        ("js", {"gameHost": _page}),
        # The compiler and urllib.parse need this one function, which the browser has.
        ("unicodedata", {"normalize": _page.normalize}),
    ):
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(members)
    for length in range(_LONGEST_USUAL_TUPLE + 1):  # See edits.py.
        collections.namedtuple("Sample", ["_"] * length, rename=True)
    # An annotation in quotes is compiled only if it is evaluated, so the compiler need not be in the first download.
    vars(sys.modules["typing"])["compile"] = lambda source, *_: source
    os.environ["NO_COLOR"] = "1"  # A browser's console is no terminal.
    _forget_file_importers()
    gc.collect()
    gc.freeze()


def _forget_file_importers() -> None:
    """No later import reads a file, so the machinery for that need not be downloaded."""
    sys.meta_path[1:] = [PackedModules]
    sys.path_hooks.clear()
    sys.path_importer_cache.clear()
    for name in ("_frozen_importlib_external", "zipimport"):
        vars(sys.modules.pop(name)).clear()
    for module in sys.modules.values():
        if hasattr(module, "__file__"):
            vars(module)["__loader__"] = PackedModules
            module.__spec__ = _ModuleSpec(module.__name__, PackedModules, is_package=hasattr(module, "__path__"))


def frame() -> None:
    if not _running:
        _start()
    if _running:
        _running[0].send(None)


def _start() -> None:
    first, files, packs_of = marshal.loads(_take(FIRST_PACK))
    bytecode.update(first)
    _packs_of.update(packs_of)
    os.makedirs(HOME, exist_ok=True)
    os.chdir(HOME)
    for folder in {path.rpartition("/")[0] for path in files} - {""}:
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        file = os.open(path, os.O_WRONLY | os.O_CREAT)  # `open` takes three times as long.
        os.write(file, data)
        os.close(file)
    sys.modules["random"].seed()  # Or every visitor would draw the snapshot's numbers.
    main = sys.modules["__main__"]
    main.__file__ = f"{HOME}/main.py"
    gc.disable()  # What the imports make lasts for ever, so no collection need look at it.
    exec(marshal.loads(bytecode["main.py"]), vars(main))
    gc.freeze()
    gc.enable()
