"""Makes code small: bytecode without what only a reader needs, and the compressed files that unpack.c reads."""

import ast
import lzma
import marshal
import struct
import sys
from pathlib import Path
from types import CodeType

_LARGEST_DICTIONARY = 1 << 23


def compiled(source: bytes, path: str, *, keep_assertions: bool) -> bytes:
    """Drops docstrings and functions' annotations, which cost bytes and time at import, unless code may read them."""
    tree = ast.parse(source, path)
    keeps_docstrings = keep_assertions and b"__doc__" in source
    keeps_annotations = any(reader in source for reader in (b"singledispatch", b"get_type_hints", b"__annotations__"))
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and not keeps_annotations:
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not keeps_annotations:
            node.returns = None
        can_have_docstring = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef)
        if can_have_docstring and not keeps_docstrings:
            _drop_docstring(node)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if keep_assertions else 2)
    return marshal.dumps(_with_short_line_table(code))


def _drop_docstring(node: ast.AST) -> None:
    body: list[ast.stmt] = vars(node)["body"]
    match body:
        case [ast.Expr(value=ast.Constant(value=str())) as docstring]:
            body[0] = ast.copy_location(ast.Pass(), docstring)
        case [ast.Expr(value=ast.Constant(value=str())), *_]:
            del body[0]


def _with_short_line_table(code: CodeType) -> CodeType:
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
    constants = tuple(_with_short_line_table(value) if type(value) is CodeType else value for value in code.co_consts)
    return code.replace(co_linetable=bytes(table), co_consts=constants)


def compressed(data: bytes, *, context_bits: int = 3, literal_position_bits: int = 0, position_bits: int = 0) -> bytes:
    """A header of both sizes and LZMA's three settings, then a raw LZMA stream."""
    settings = {"lc": context_bits, "lp": literal_position_bits, "pb": position_bits}
    effort = {"preset": 9 | lzma.PRESET_EXTREME, "nice_len": 273, "dict_size": _LARGEST_DICTIONARY}
    stream = lzma.compress(data, lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, **effort, **settings}])
    return struct.pack("<IIBBBx", len(data), len(stream), *settings.values()) + stream


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(compressed(Path(sys.argv[1]).read_bytes()))
