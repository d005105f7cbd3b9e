"""Lists a module's public names with their signatures, and tells whether a later signature accepts the same calls."""

import ast
import inspect
import re
from importlib import import_module


def _assigned(node):
    targets = node.targets if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    return [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]


def attributes(cls):
    """What a class's own code offers: its methods, its fields and what it sets on `self`."""
    names = set()
    for base in cls.__mro__:
        if base.__module__.startswith("game."):
            definition = ast.parse(inspect.getsource(base)).body[0]
            for node in definition.body:
                names.update([node.name] if isinstance(node, ast.FunctionDef) else _assigned(node))
            for node in ast.walk(definition):
                is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
                if is_set and getattr(node.value, "id", "") == "self":
                    names.add(node.attr)
    return sorted(name for name in names if not name.startswith("_"))


def parameters(function):
    """Each parameter's name, kind and default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _default(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _default(value):
    return "..." if callable(value) else re.sub(r" at 0x\w+", "", repr(value))


def public_names(module_name):
    """Maps "name" and "Class.name" to parameters, or to None for what is not called."""
    module, names = import_module(module_name), {}
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef):
            names[node.name] = parameters(getattr(module, node.name))
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            cls = getattr(module, node.name)
            is_made = inspect.isfunction(cls.__init__) or issubclass(cls, tuple)
            names[node.name] = parameters(cls) if is_made and not getattr(cls, "_is_protocol", False) else None
            for name in attributes(cls):
                member = getattr(cls, name, None)
                names[f"{node.name}.{name}"] = parameters(member) if inspect.isfunction(member) else None
        else:
            names |= dict.fromkeys(_assigned(node))
    names |= dict.fromkeys(getattr(module, "__all__", ()))
    return {name: signature for name, signature in names.items() if not name.startswith("_")}


def accepts_same_calls(now, released):
    """The released parameters keep their names, places and defaults, and any new one is optional."""
    for place, (name, kind, default) in enumerate(released):
        candidates = now if kind in ("KEYWORD_ONLY", "VAR_KEYWORD") else now[place : place + 1]
        if not any(each[:2] == [name, kind] and default in (None, each[2]) for each in candidates):
            return False
    known = {name for name, _, _ in released}
    return all(name in known or default is not None or kind.startswith("VAR_") for name, kind, default in now)
