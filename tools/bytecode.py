"""Usage: bytecode.py GAME.apk CONTENTS.json OUT. Repacks pygbag's archive for the bundled runtime.

Runs on the runtime's series of Python, so it may import nothing of this project. The result is a compressed pair of
dictionaries by path, bytecode and other files, which web/runtime/boot.py reads.
"""

import ast
import json
import marshal
import sys
import sysconfig
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from types import CodeType

STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def imported(nodes: Iterable[ast.AST], path: str) -> Iterator[tuple[str, bool]]:
    """Each module that these nodes may import, and whether it must be one: in `from a import b`, b need not."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, True) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join([*package, *filter(None, [node.module])])
            yield module, True
            yield from ((f"{module}.{alias.name}", False) for alias in node.names)


def file_of(module: str) -> tuple[str, str]:
    stem = module.replace(".", "/")
    return f"{stem}.py", f"{stem}/__init__.py"


def standard_sources(game: dict[str, bytes], present: Collection[str]) -> dict[str, bytes]:
    """The standard modules that the game needs and the runtime lacks. Exits if one cannot be had."""
    found: dict[str, bytes] = {}

    def need(module: str, required: bool, importer: str) -> None:
        if module in present or any(path in game or path in found for path in file_of(module)):
            return
        for path in file_of(module):
            if (STANDARD_LIBRARY / path).is_file():
                found[path] = (STANDARD_LIBRARY / path).read_bytes()
                need(module.rpartition(".")[0] or module, True, path)
                # The library's imports inside a function or a `try` serve rare cases and other platforms.
                for name, must in imported(ast.parse(found[path]).body, path):
                    need(name, must, f"{importer}, through {module},")
                return
        if required:
            sys.exit(f"{importer} imports {module}, which the bundled runtime does not have")

    for path, source in game.items():
        tree = ast.parse(source, path)
        at_top = {name for name, _ in imported(tree.body, path)}
        for name, must in imported(ast.walk(tree), path):
            # The game's desktop half is not packed, and may be imported where a browser never goes.
            need(name, must and (name in at_top or not name.startswith("game.")), path)
    return found


def check_pygame_names(game: dict[str, bytes], present: Collection[str]) -> None:
    for path, source in game.items():
        for node in ast.walk(ast.parse(source, path)):
            match node:
                case ast.Attribute(value=ast.Name(id="pygame"), attr=name):
                    used = [name]
                case ast.ImportFrom(module="pygame", names=aliases):
                    used = [alias.name for alias in aliases]
                case _:
                    continue
            if missing := [name for name in used if name not in present]:
                sys.exit(f"{path} uses pygame.{missing[0]}, which the bundled runtime does not have")


def compiled(source: bytes, path: str) -> bytes:
    """Without docstrings, assertions or the annotations of functions, which cost bytes and time at import."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return marshal.dumps(with_short_line_table(compile(tree, path, "exec", optimize=2)))


def with_short_line_table(code: CodeType) -> CodeType:
    """Keeps a traceback's line numbers and drops its columns. The format is in CPython's Objects/locations.md."""
    no_column, no_line, longest_entry = 0xE8, 0xF8, 8
    table, last_line = bytearray(), code.co_firstlineno
    for start, end, line in code.co_lines():
        for units_left in range((end - start) // 2, 0, -longest_entry):
            table.append((no_line if line is None else no_column) + min(units_left, longest_entry) - 1)
            if line is not None:
                step, last_line = abs(line - last_line) * 2 + (line < last_line), line
                while step >= 64:
                    table.append(64 + step % 64)
                    step //= 64
                table.append(step)
    constants = tuple(with_short_line_table(value) if type(value) is CodeType else value for value in code.co_consts)
    return code.replace(co_linetable=bytes(table), co_consts=constants)


def main(apk: str, contents_file: str, out: str) -> None:
    contents = json.loads(Path(contents_file).read_text())
    with zipfile.ZipFile(apk) as archive:
        files = {name.removeprefix("assets/"): archive.read(name) for name in sorted(archive.namelist())}
    sources = {path: files.pop(path) for path in list(files) if path.endswith(".py")}
    check_pygame_names(sources, contents["pygame"])
    sources |= standard_sources(sources, contents["modules"])
    bytecode = {path: compiled(source, path) for path, source in sources.items()}
    Path(out).write_bytes(zlib.compress(marshal.dumps((bytecode, files)), 9))


if __name__ == "__main__":
    main(*sys.argv[1:])
