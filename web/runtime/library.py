"""Usage: library.py PYTHON_LIB PYGAME_SRC_PY OUT ASLEEP. Compiles the standard library and pygame's Python files.

Beside each module's bytecode it notes what the module imports later, inside its functions. What it imports at once,
and whether it can run at all, survey.py finds by trying.
"""

import ast
import importlib.util
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import edits
import packing
import sleeping

HERE = Path(__file__).parent
# boot.py has its own asyncio. The rest are programs and their data, or act as soon as they are imported.
LEFT_OUT = """__phello__ _ios_support _pyrepl antigravity asyncio ensurepip idlelib pydoc pydoc_data site test this
    tkinter turtledemo venv"""
PYGAME_MODULES = ("colordict", "cursors", "locals", "sprite", "sysfont", "typing", "version")
OWN_MODULES = {"boot.py": "boot.py", "pygame/__init__.py": "pygame_init.py", "pygame/pkgdata.py": "pygame_data.py"}
# What a module does when it is run as a program, which a game never asks of it.
PROGRAMS = ("main", "_main", "test", "_test", "_test_generator", "_parse_args")
# These serve only modules that are loaded from files.
FOR_FILES = ("find_distributions", "get_resource_reader", "invalidate_caches")


def sources(python: Path, pygame: Path) -> dict[str, bytes]:
    found = {}
    for file in sorted(python.rglob("*.py")):
        path = file.relative_to(python)
        if path.parts[0].removesuffix(".py") not in LEFT_OUT.split() and file.stem != "__main__":
            found[path.as_posix()] = file.read_bytes()
    for name in edits.EDITS:
        if name.endswith(".py") and name != "_freeze_module.py":
            found[name] = edits.edited(name, found[name].decode()).encode()
    found |= {f"pygame/{name}.py": (pygame / f"{name}.py").read_bytes() for name in PYGAME_MODULES}
    found |= {path: (HERE / name).read_bytes() for path, name in OWN_MODULES.items()}
    font = (pygame / "freesansbold.ttf").read_bytes()
    found["pygame/default_font.py"] = f"FONT = {font!r}".encode()
    return found


def later_imports(source: bytes, path: str) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    for function in ast.walk(ast.parse(source)):
        if not isinstance(function, ast.FunctionDef) or function.name in PROGRAMS + FOR_FILES:
            continue
        for node in ast.walk(function):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def main(python: str, pygame: str, out: str, asleep: str) -> None:
    later = {}
    first_part = set((HERE / "first_part.txt").read_text().split())
    header = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)  # A .pyc file that is not checked against a source.
    for path, source in sources(Path(python), Path(pygame)).items():
        bytecode = packing.compiled(source, path, keep_assertions=False)
        # OUT is for games' packs, and ASLEEP for the snapshot.
        for folder, version in ((out, bytecode), (asleep, sleeping.asleep(bytecode, first_part))):
            file = Path(folder, path).with_suffix(".pyc")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(header + version)
        later[path] = sorted(set(later_imports(source, path)))
    Path(out, "later.json").write_text(json.dumps(later))


if __name__ == "__main__":
    main(*sys.argv[1:])
