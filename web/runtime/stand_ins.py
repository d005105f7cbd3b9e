"""What json needs of `re`, and what namedtuple needs of the compiler. The runtime has neither, to save bytes."""

from types import FunctionType


class _SpaceSkipped:
    def __init__(self, text: str, index: int) -> None:
        while index < len(text) and text[index] in " \t\n\r":
            index += 1
        self.index = index

    def end(self) -> int:
        return self.index


class JsonPatterns:
    """json's C half does all of its matching but the skipping of white space."""

    VERBOSE = MULTILINE = DOTALL = 0

    def __init__(self, pattern: str | bytes, flags: int = 0) -> None:
        self.match = _SpaceSkipped if pattern == r"[ \t\n\r]*" else None

    @classmethod
    def compile(cls, pattern: str | bytes, flags: int = 0) -> "JsonPatterns":
        return cls(pattern, flags)


def tuple_maker(fields: tuple[str, ...], namespace: dict[str, object]) -> FunctionType:
    """A named tuple's `__new__`: the one that the Makefile compiled for so many fields, with these names."""
    makers = __import__("tuple_makers").BY_FIELD_COUNT
    if len(fields) >= len(makers):
        raise TypeError(f"a named tuple may have at most {len(makers) - 1} fields on this runtime")
    return FunctionType(makers[len(fields)].__code__.replace(co_varnames=("_cls", *fields)), namespace)
