"""Puts a module's functions to sleep, for the snapshot.

Most functions of the standard library are never called, and as objects in memory they compress three times worse than
as bytecode. So each is replaced by a stub that holds only a place in the module's packed bytecode. The first call, or
a look at `__code__`, has snapshot.c unpack the real code and put it in the stub's place.
"""

import inspect
import marshal
from collections.abc import Collection
from types import CodeType

_LATER_MARK = b"<for later>"  # It follows such bytecode, and is followed by its size.
_STUBS = """
def plain(*args, **options):
    return __wake__()(*args, **options)
class Owner:
    def method(*args, **options):
        nonlocal __class__
        return __wake__()(*args, **options)
"""


def _inner(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


_plain, _owner = _inner(compile(_STUBS, "", "exec"))
_STUB_FOR_FREE_NAMES = {(): _plain, ("__class__",): _inner(_owner)[0]}


def _is_class(code: CodeType) -> bool:
    return not code.co_flags & inspect.CO_OPTIMIZED


def _sleepers(body: CodeType) -> list[CodeType]:
    """The functions of a module and of its classes. Those inside a function sleep with it."""
    found = []
    for code in _inner(body):
        if _is_class(code):
            found += _sleepers(code)
        elif code.co_freevars in _STUB_FOR_FREE_NAMES and not code.co_name.startswith("<"):
            found.append(code)
    return found


def asleep(bytecode: bytes, first_part: Collection[str]) -> bytes:
    """The functions that `first_part` does not name are packed apart, for snapshot.mjs to move to the later file."""
    module = marshal.loads(bytecode)
    packed = {"first": b"", "later": b""}
    places = {}
    for code in _sleepers(module):
        part = "first" if f"{code.co_filename}:{code.co_qualname}" in first_part else "later"
        places[id(code)] = part, len(packed[part])
        packed[part] += marshal.dumps(code.replace(co_filename="", co_name="", co_qualname=""))
    packed["later"] += _LATER_MARK + len(packed["later"]).to_bytes(4, "little")
    constants = {part: (None, data) for part, data in packed.items()}

    def replaced(code: CodeType) -> CodeType:
        if id(code) in places:
            part, place = places[id(code)]
            stub = _STUB_FOR_FREE_NAMES[code.co_freevars]
            stub = stub.replace(co_name=code.co_name, co_qualname=code.co_qualname, co_filename=code.co_filename)
            return stub.replace(co_consts=constants[part], co_firstlineno=place, co_linetable=b"")
        if not _is_class(code):
            return code
        inner = tuple(replaced(each) if isinstance(each, CodeType) else each for each in code.co_consts)
        return code.replace(co_consts=inner)

    return marshal.dumps(replaced(module))
