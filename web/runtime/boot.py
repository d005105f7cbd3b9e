"""Runs a packed game, giving it the two things that it takes from pygbag's runtime.

Those are `js.gameHost`, and an `asyncio` whose `run` returns at once and whose `sleep(0)` waits for the next frame.
"""

import gc
import marshal
import os
import sys
import types
import zlib
from collections.abc import Coroutine, Generator
from typing import Any

# Imported before the snapshot is taken, so they cost a visitor no time. tools/bytecode.py packs any others.
PRELOADED = "array binascii bisect heapq itertools json math pygame time typing"
CODECS = "encodings.ascii encodings.latin_1 encodings.utf_8_sig"
PACKED_GAME = "/game.bin"
HOME = "/app"

_ModuleSpec: Any = type(sys.__spec__)
_bytecode: dict[str, bytes] = {}
_running: list[Coroutine[None, None, None]] = []


class PackedModules:
    """Finds and loads the modules that tools/bytecode.py compiled."""

    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> Any:
        stem = name.replace(".", "/")
        for file in (f"{stem}.py", f"{stem}/__init__.py"):
            if file in _bytecode:
                return _ModuleSpec(name, cls, origin=file, is_package=file.endswith("/__init__.py"))
        return None

    @staticmethod
    def create_module(spec: object) -> None:
        return None

    @staticmethod
    def exec_module(module: Any) -> None:
        module.__file__ = f"{HOME}/{module.__spec__.origin}"
        exec(marshal.loads(_bytecode[module.__spec__.origin]), vars(module))


@types.coroutine
def sleep(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("only sleep(0) is available")
    yield


def prepare() -> None:
    """Runs while the runtime is built. Lists what it holds, for tools/bytecode.py to check a game against."""
    for name in PRELOADED.split() + CODECS.split():
        __import__(name)
    for name, members in (
        ("asyncio", {"run": _running.append, "sleep": sleep}),
        ("js", {"gameHost": __import__("_page")}),
    ):
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(members)
    _forget_file_importers()
    contents = {"modules": sorted({*sys.modules, *sys.builtin_module_names}), "pygame": dir(sys.modules["pygame"])}
    with open("/contents.json", "w") as file:
        sys.modules["json"].dump(contents, file)
    gc.collect()
    gc.freeze()


def _forget_file_importers() -> None:
    """No later import reads a file, so the machinery for that need not be downloaded."""
    sys.meta_path[1:] = [PackedModules]
    sys.path_hooks.clear()
    sys.path_importer_cache.clear()
    vars(sys.modules.pop("_frozen_importlib_external")).clear()
    for module in sys.modules.values():
        if hasattr(module, "__file__"):
            vars(module)["__loader__"] = PackedModules
            module.__spec__ = _ModuleSpec(module.__name__, PackedModules, is_package=hasattr(module, "__path__"))


def frame() -> None:
    if not _running:
        _start()
    _running[0].send(None)


def _start() -> None:
    with open(PACKED_GAME, "rb") as packed:
        bytecode, files = marshal.loads(zlib.decompress(packed.read()))
    os.remove(PACKED_GAME)
    _bytecode.update(bytecode)
    for path, data in files.items():
        os.makedirs(os.path.dirname(f"{HOME}/{path}"), exist_ok=True)
        with open(f"{HOME}/{path}", "wb") as file:
            file.write(data)
    os.makedirs(HOME, exist_ok=True)
    os.chdir(HOME)
    exec(marshal.loads(_bytecode["main.py"]), {"__name__": "__main__"})
