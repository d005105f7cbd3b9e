"""The one error that bad input raises."""


class Refusal(ValueError):
    """Names why an input was refused. The English template is also the key of its translations."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


def excerpt(text: object, limit: int = 24) -> str:
    """Makes a user's text fit to quote in a one-line message."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(text)[: limit + 1])
    return line if len(line) <= limit else line[:limit] + "…"


def whole_number(text: str, name: str, least: int, most: int) -> int:
    """Reads a number that a link or a command gave for `name`."""
    if not (text.isascii() and text.isdigit() and len(text) <= 16 and least <= int(text) <= most):
        raise Refusal(
            "{name} must be a whole number from {least} to {most}, not “{text}”.",
            name=name,
            least=least,
            most=most,
            text=excerpt(text),
        )
    return int(text)


def size_between(text: str, least: int, most: int) -> tuple[int, int]:
    """Reads COLUMNSxROWS."""
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) != 2 or not all(side.isascii() and side.isdigit() and len(side) < 10 for side in sides):
        raise Refusal("A size is written like 6x8, not “{text}”.", text=excerpt(text))
    columns, rows = map(int, sides)
    if not (least <= columns <= most and least <= rows <= most):
        raise Refusal(
            "The size must be from {least}x{least} to {most}x{most}, not {text}.", least=least, most=most, text=text
        )
    return columns, rows
