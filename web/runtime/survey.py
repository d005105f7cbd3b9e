"""Runs on the finished runtime while it is built, and imports every module of the library to see which can run.

It writes /contents.json, against which tools/bytecode.py checks a game and by which it packs one.
"""

import builtins
import json
import os
import sys
import warnings
from collections import defaultdict
from typing import Any

import boot

# What C code imports when it needs it.
IMPORTED_BY_C = {
    "builtins": ["traceback", "warnings"],
    "_datetime": ["_strptime"],
    "time": ["_strptime"],
}

preloaded = sorted(sys.modules)
asked_for: dict[str, set[str]] = defaultdict(set)
usual_import = builtins.__import__


def noting_import(name: str, importer: Any = None, scope: Any = None, members: Any = (), level: int = 0) -> Any:
    module = usual_import(name, importer, scope, members, level)
    if importer and "__name__" in importer:
        full_name = module.__name__ if level else name
        asked_for[importer["__name__"]].update([full_name, *(f"{full_name}.{member}" for member in members or ())])
    return module


def main() -> None:
    warnings.simplefilter("ignore")
    with open("/lib/later.json") as file:
        later = json.load(file)
    paths = {path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in later}
    for path in later:
        with open(f"/lib/{path}c", "rb") as compiled:
            boot.bytecode[path] = compiled.read()[16:]

    vars(builtins)["__import__"] = noting_import
    refused = {}
    for name in [*sys.builtin_module_names, *paths]:
        try:
            usual_import(name)
        except Exception as error:
            refused[name] = str(error)
    builtins.__import__ = usual_import

    working = {name: module for name, module in sys.modules.items() if name not in refused}
    modules = {}
    for name, module in working.items():
        own_path = paths.get(name) if name not in preloaded else None
        may_need = {*later.get(paths.get(name), ()), *IMPORTED_BY_C.get(name, ())}
        modules[name] = {
            "path": own_path,
            "names": sorted(vars(module)),
            "open": "__getattr__" in vars(module) and not name.startswith("pygame"),
            "needs": sorted((asked_for[name] | {name.rpartition(".")[0]}) & working.keys()),
            "may_need": sorted(may_need & working.keys()),
        }
    os.chdir("/")
    with open("/contents.json", "w") as file:
        json.dump({"preloaded": preloaded, "modules": modules, "refused": refused}, file)


main()
