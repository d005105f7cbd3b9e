"""Finds the modules that a Python file uses in a browser, and the names that it takes from them.

tools/bytecode.py runs this on the bundled runtime's Python, so it imports only the standard library.
"""

import ast
import importlib.util
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

_MISSING_NAME_ERRORS = {"ImportError", "ModuleNotFoundError", "AttributeError"}
_IMPORTERS = ("import_module", "__import__")


class Use(NamedTuple):
    # A "member" is a dotted name that starts in a module. A "computed" import's name is known only as it runs.
    kind: Literal["module", "member", "codec", "computed"]
    name: str
    line: int
    lazy: bool  # Inside a function.
    optional: bool  # The code is ready for it to be missing.


def uses(source: bytes, path: str) -> list[Use]:
    tree = ast.parse(source, path)
    return list(_Finder(tree, path).block(tree.body, lazy=False, optional=False))


def refusal(path: str, use: Use, cause: str, advice: str) -> str:
    verb = {"member": "uses", "codec": "uses the encoding"}.get(use.kind, "imports")
    return f"{path}:{use.line}: {verb} {use.name}, {cause}. {advice}"


class _Finder:
    def __init__(self, tree: ast.Module, path: str) -> None:
        self.package = path.rpartition("/")[0].replace("/", ".")
        self.imported: dict[str, str] = {}  # The dotted name behind each name that an import binds.
        rebound = set()
        for node in ast.walk(tree):
            match node:
                case ast.Import(names=aliases):
                    for alias in aliases:
                        first_part = alias.name.partition(".")[0]
                        self.imported[alias.asname or first_part] = alias.name if alias.asname else first_part
                case ast.ImportFrom(names=aliases):
                    self.imported |= {each.asname or each.name: f"{self._origin(node)}.{each.name}" for each in aliases}
                case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                    rebound.add(name)
        self.imported = {name: dotted for name, dotted in self.imported.items() if name not in rebound}

    def _origin(self, node: ast.ImportFrom) -> str:
        name = "." * node.level + (node.module or "")
        return importlib.util.resolve_name(name, self.package) if self.package else name

    def block(self, nodes: Iterable[ast.AST], lazy: bool, optional: bool) -> Iterator[Use]:
        for node in nodes:
            if isinstance(node, ast.If) and (holds := _in_a_browser(node.test)) is not None:
                taken = node.body if holds else node.orelse
                yield from self.block(taken, lazy, optional)
                if taken and isinstance(taken[-1], ast.Return | ast.Raise):
                    return
            else:
                yield from self._node(node, lazy, optional)

    def _node(self, node: ast.AST, lazy: bool, optional: bool) -> Iterator[Use]:
        match node:
            case ast.Import(names=aliases):
                yield from (Use("module", alias.name, node.lineno, lazy, optional) for alias in aliases)
            case ast.ImportFrom(names=aliases):
                origin = self._origin(node)
                yield Use("module", origin, node.lineno, lazy, optional)
                members = (f"{origin}.{alias.name}" for alias in aliases if alias.name != "*")
                yield from (Use("member", member, node.lineno, lazy, optional) for member in members)
            case ast.Attribute(ctx=ast.Load()) if dotted := self._dotted(node):
                yield Use("member", dotted, node.lineno, lazy, optional)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
                yield from self.block([*node.decorator_list, *defaults], lazy, optional)
                yield from self.block(node.body, True, False)
            case ast.Try():
                yield from self.block(node.body, lazy, optional or _expects_a_missing_name(node))
                yield from self.block([*node.handlers, *node.orelse, *node.finalbody], lazy, optional)
            case _:
                if isinstance(node, ast.Call):
                    yield from _named_in_call(node, lazy, optional)
                yield from self.block(ast.iter_child_nodes(node), lazy, optional or _is_guard(node))

    def _dotted(self, node: ast.expr) -> str | None:
        if isinstance(node, ast.Attribute):
            owner = self._dotted(node.value)
            return owner and f"{owner}.{node.attr}"
        return self.imported.get(node.id) if isinstance(node, ast.Name) else None


def _named_in_call(call: ast.Call, lazy: bool, optional: bool) -> Iterator[Use]:
    callee = call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")
    encodings = [keyword.value for keyword in call.keywords if keyword.arg == "encoding"]
    if callee in ("encode", "decode"):
        encodings += call.args[:2]
    elif callee in ("str", "bytes", "bytearray"):
        encodings += call.args[1:2]
    for encoding in encodings:
        if isinstance(encoding, ast.Constant) and isinstance(encoding.value, str):
            yield Use("codec", encoding.value, call.lineno, lazy, optional)

    if callee in _IMPORTERS and call.args:
        match call.args[0]:
            case ast.Constant(value=str(name)) if not name.startswith("."):
                yield Use("module", name, call.lineno, lazy, optional)
            case ast.JoinedStr(values=[ast.Constant(value=str(start)), *_]) if start.startswith("game."):
                pass  # Every module of the game is packed.
            case other:
                yield Use("computed", ast.unparse(other), call.lineno, lazy, optional)


def _in_a_browser(test: ast.expr) -> bool | None:
    """Whether a condition holds there, if it asks only about the platform or about type checking."""
    match test:
        case ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"):
            return False
        case ast.Compare(
            left=ast.Attribute(value=ast.Name(id="sys"), attr="platform"),
            ops=[ast.Eq() | ast.NotEq() as operator],
            comparators=[ast.Constant(value=platform)],
        ):
            return (platform == "emscripten") == isinstance(operator, ast.Eq)
    return None


def _expects_a_missing_name(node: ast.Try) -> bool:
    """A handler for every error is usually there to report a crash. It counts only round nothing but imports."""
    only_imports = all(isinstance(statement, ast.Import | ast.ImportFrom) for statement in node.body)
    for handler in node.handlers:
        caught = _names_in(handler.type) if handler.type else {"Exception"}
        expected = caught & _MISSING_NAME_ERRORS or (only_imports and "Exception" in caught)
        if expected and not isinstance(handler.body[-1], ast.Raise):
            return True
    return False


def _is_guard(node: ast.AST) -> bool:
    if isinstance(node, ast.If | ast.IfExp):
        return not {"hasattr", "platform"}.isdisjoint(_names_in(node.test))
    if isinstance(node, ast.With):
        names = {name for item in node.items for name in _names_in(item)}
        return "suppress" in names and not _MISSING_NAME_ERRORS.isdisjoint(names)
    return False


def _names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}
