"""Usage: edits.py NAME SOURCE COPY. Every change that the runtime makes to a source file, applied to a copy.

An edit is a pattern and its replacement. One that matches nothing stops the build, so that a newer source cannot
lose it in silence.
"""

import re
import sys
from pathlib import Path

_UNUSED_PYGAME = "geometry _freetype pixelcopy newbuffer music _render pixelarray gfxdraw system"
_UNUSED_FREETYPE = "LZW ZLIB MAC_ GUESS POSTSCRIPT SVG BITMAPS COLOR BYTECODE SUBPIXEL GX_VAR BDF"
# Emscripten turns SSE2 into WebAssembly's SIMD, so pygame's fast blends, fills and smoothscale can stay.
_KEEP_SSE2 = (r"^#if !defined\(__EMSCRIPTEN__\)$", "#if 1")

EDITS: dict[str, list[tuple[str, str]]] = {
    # Empties the spare copy of the initial state, which only a second interpreter or thread would read.
    "pystate.c": [(r"^static const (_PyRuntimeState initial) = .*", r"static \1;")],
    # Without a way from Python's objects back to a syntax tree, the linker drops a third of this file.
    "Python-ast.c": [
        (
            r"^mod_ty PyAST_obj2mod\(.*\)\n\{",
            r'\g<0> return (void *)PyErr_Format(PyExc_NotImplementedError, "this runtime compiles only text");',
        )
    ],
    # Two ways to wake a sleeping function: see sleeping.py.
    "bltinmodule.c": [
        (
            r"^static PyMethodDef builtin_methods\[\] = \{",
            r'PyObject *wake_caller(PyObject *, PyObject *);\n\g<0> {"__wake__", wake_caller, METH_NOARGS},',
        )
    ],
    "funcobject.c": [
        (
            r"^    return Py_NewRef\(op->func_code\);",
            r"int wake_function(PyFunctionObject *); if (wake_function(op)) return NULL;\n\g<0>",
        )
    ],
    "_freeze_module.py": [("optimize=0", "optimize=2")],
    "ftmodule.h": [(r"^FT_USE_MODULE(?!.*(tt_driver|sfnt_module|ft_smooth)).*", "")],
    "ftoption.h": [(rf"^#define (FT|TT)_.*{option}.*", "") for option in _UNUSED_FREETYPE.split()],
    "pygame/base.c": [
        # With nothing left to load these modules, the linker drops their code.
        *((rf'^ *load_submodule\(.*"{module}"\);', "") for module in _UNUSED_PYGAME.split()),
        (r'^#include "(_freetype|freetype/.*|geometry|gfxdraw|newbuffer|pixelarray|pixelcopy|_sdl2/.*)\.c"', ""),
    ],
    "pygame/alphablit.c": [
        _KEEP_SSE2,
        # pixels.c takes the commonest blit first.
        (r"^( *)if \(info\.src_blend != SDL_BLENDMODE_NONE &&$", r"\1if (blend_over(&info)) break;\n\g<0>"),
        (r'^#include "simd_blitters.h"$', r"\g<0>\nint blend_over(SDL_BlitInfo *info);"),
    ],
    # A new canvas is black already, so `set_mode` need not copy a black frame to it.
    "pygame/display.c": [(r"^    pg_flip_internal\(state\);$", "")],
    "pygame/surface_fill.c": [_KEEP_SSE2],
    "pygame/transform.c": [_KEEP_SSE2],
    # Compiling each named tuple's `__new__` slows the game's start. One is compiled for each length instead.
    "collections/__init__.py": [
        (
            r"^    __new__ = eval\(code, namespace\)$",
            "    if num_fields not in _new_codes: _new_codes[num_fields] = eval(code).__code__\n"
            "    code = _new_codes[num_fields].replace(co_varnames=('_cls', *field_names))\n"
            "    __new__ = type(namedtuple)(code, namespace)",
        ),
        (r"^def namedtuple\(", r"_new_codes = {}\n\g<0>"),
    ],
    # Setting a class's bases works out all its slots again, and a failed look-up makes an exception for each member.
    "typing.py": [
        (r"^        nm_tpl\.__bases__ = bases$", "        if len(bases) > 1: nm_tpl.__bases__ = bases"),
        (
            r"^( +)try:\n +set_name = type\(val\)\.__set_name__\n.*\n +pass\n +else:$",
            r"\1if set_name := getattr(type(val), '__set_name__', None):",
        ),
    ],
    # `inspect` is larger than all the rest that a dataclass needs, and serves only its annotations and its docstring.
    "dataclasses.py": [
        (r"^import inspect$", ""),
        (r"inspect\.get_annotations\(cls\)", "cls.__dict__.get('__annotations__', {})"),
        (r"str\(inspect\.signature\(cls\)\)", "''"),
    ],
    # Only an address in brackets needs `ipaddress`.
    "urllib/parse.py": [
        (r"^import ipaddress$", ""),
        (r"^( +)ip = ipaddress\.", r"\1import ipaddress\n\g<0>"),
    ],
    # The runtime has MD5, SHA-1 and SHA-2.
    "hashlib.py": [(r"^ +'blake2b', 'blake2s',\n.*\n +'shake_128', 'shake_256'\)", ")")],
}


def edited(name: str, text: str) -> str:
    for pattern, replacement in EDITS[name]:
        text, count = re.subn(pattern, replacement, text, flags=re.MULTILINE)
        if not count:
            sys.exit(f"web/runtime/edits.py: nothing in {name} matches {pattern}")
    return text


if __name__ == "__main__":
    name, source, copy = sys.argv[1:]
    Path(copy).write_text(edited(name, Path(source).read_text(encoding="utf-8")), encoding="utf-8")
