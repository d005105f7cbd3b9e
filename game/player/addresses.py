"""Links as text, for any game: `game=NAME&...`. Saves and records name their games in the same way."""

import re
from collections.abc import Container, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlencode

from game.chance import Chance
from game.player.spec import AnySpec, Keys, Specs
from game.refusal import Refusal, excerpt, whole_number

_Choice = TypeVar("_Choice")

MAX_LINK_LENGTH = 502_000  # This leaves room for the longest replay.
MAX_LEVEL = 999_999
_MAX_VALUE_LENGTH = 1000
# A sentence or a chat app may put these round a link. No value that we write begins or ends with one.
_WRAPPING = " \t\r\n.,;:!?'\"()[]{}<>*"
# These patterns are compiled when they are first used, which spares the first frame.
_FOREIGN_MARK = r"[^\w\x00-\x7f]"  # Such marks end a link in any script, with or without a space after them.
_LONG_RUN = r"(?a)\w{200}(?=\w)"
_BREAK = r"(?a)\+(?<=\w{200}\+)"
_ESCAPED_AMPERSAND = "&(?:amp;|#0*38;)+"


class GameLink(NamedTuple):
    spec: AnySpec
    setup: Any = None  # None asks for the player's own game.
    daily: str = ""
    level: int = 0

    @property
    def text(self) -> str:
        if self.daily:
            return write_keys({"game": self.spec.id, "daily": self.daily})
        if self.level:
            return write_keys({"game": self.spec.id, "level": self.level})
        keys = {} if self.setup is None else self.spec.write_link(self.setup)
        return write_keys({"game": self.spec.id, **keys})


def is_challenge(text: str) -> bool:
    return "&moves=" in text


@lru_cache(maxsize=2)
def breakable(link: str) -> str:
    """Some chat apps cut a link at a long run of letters, so a plus sign goes after every 200. Readers drop it."""
    return re.sub(_LONG_RUN, r"\g<0>+", link)


def daily_link(spec: AnySpec, day: str) -> GameLink:
    when = read_date(day)
    return GameLink(spec, spec.daily(when, Chance(spec.daily_seed(when))), daily=day)


def level_link(spec: AnySpec, number: int) -> GameLink:
    return GameLink(spec, spec.level(number).setup, level=number)


def last_level(spec: AnySpec) -> int:
    return MAX_LEVEL if spec.endless else spec.level_count


def read_game_link(text: str, specs: Specs, touch: bool = False) -> GameLink:
    """Reads a whole address or just its fragment. Unknown keys are ignored, as apps append their own."""
    keys = read_keys(text)
    if "game" not in keys:
        raise Refusal("The link names no game.")
    spec = specs[choice(keys, "game", list(specs))]
    check_lengths(keys, {*spec.long_keys, "moves"})
    if "daily" in keys:
        return daily_link(spec, keys["daily"])
    if "level" in keys and spec.level_count:
        return level_link(spec, whole_number(keys["level"], "level", 1, last_level(spec)))
    if spec.link_keys.isdisjoint(keys):
        return GameLink(spec)
    return GameLink(spec, spec.read_link(keys, touch))


def read_keys(text: str) -> dict[str, str]:
    """Returns the keys of a link, after undoing what messages and mail do to one."""
    if len(text) > MAX_LINK_LENGTH:
        raise Refusal("The link is too long.")
    text = re.sub(_ESCAPED_AMPERSAND, "&", text)
    if "#" in text:
        fragment = text.partition("#")[2]
    elif "=" not in text.partition("%23")[0].rpartition("/")[2] and "%23" in text:
        fragment = text.partition("%23")[2]
    else:
        fragment = text
    if "=" not in fragment:
        fragment = unquote(fragment)
    keys: dict[str, str] = {}
    # A plus sign in a shared link is part of a picture's name, and never stands for a space.
    for name, value in parse_qsl(fragment.strip(_WRAPPING).replace("+", "%2B"), keep_blank_values=True):
        name = re.sub(_FOREIGN_MARK, "", name)
        if name in keys:
            raise Refusal("The link gives “{name}” twice.", name=excerpt(name))
        keys[name] = re.sub(_BREAK, "", value)
    if keys:
        name, value = keys.popitem()
        keys[name] = _without_ending(name, value)
    return keys


def _without_ending(name: str, value: str) -> str:
    """A name that a person chose may hold marks of its own, so only those at its very end are passed over."""
    marks = list(re.finditer(_FOREIGN_MARK, value)) if not value.isascii() else []
    if name in ("picture", "from"):
        marks = [mark for mark in marks if not any(map(str.isalnum, value[mark.start() :]))]
    return value[: marks[0].start()].rstrip(_WRAPPING) if marks else value


def check_lengths(keys: Keys, long_keys: Container[str]) -> None:
    if any(len(value) > _MAX_VALUE_LENGTH and name not in long_keys for name, value in keys.items()):
        raise Refusal("The link is too long.")


def write_keys(keys: Mapping[str, object]) -> str:
    given = {name: value for name, value in keys.items() if value != ""}
    text = urlencode(given, safe="/,", errors="replace", quote_via=quote)
    return text[:-1] + "%2E" if text.endswith(".") else text


def choice(keys: Keys, name: str, choices: Sequence[_Choice], default: int = 0) -> _Choice:
    """Returns the one of `choices` that a key names. A missing key means the one at the index `default`."""
    words = [str(option) for option in choices]
    word = keys.get(name, words[default])
    if word not in words:
        raise Refusal(
            "{name} must be one of {choices}, not “{text}”.", name=name, choices=", ".join(words), text=excerpt(word)
        )
    return choices[words.index(word)]


def read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise Refusal("A date is written like 2026-12-25, not “{text}”.", text=excerpt(text))
    return day
