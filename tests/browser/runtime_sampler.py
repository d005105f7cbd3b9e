"""A stand-in game that exercises what the bundled runtime replaces. test_runtime.py runs it on the desktop too."""

import asyncio
import base64
import bisect
import collections
import colorsys
import contextlib
import csv
import dataclasses
import datetime
import enum
import functools
import hashlib
import heapq
import inspect
import io
import json
import logging
import random
import re
import struct
import urllib.parse
import zlib
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

import pygame

SIZE = (37, 9)  # Not a multiple of the four pixels that are blended at once.
ORDERS = ((0xFF0000, 0xFF00, 0xFF), (0xFF, 0xFF00, 0xFF0000))


class Cell(NamedTuple):
    x: int
    y: int = 5
    after: "Cell | None" = None


class Suit(enum.StrEnum):
    HEARTS = enum.auto()


@dataclasses.dataclass(frozen=True, order=True, slots=True)
class Card:
    rank: int
    suit: Suit = Suit.HEARTS
    café: tuple[int, ...] = dataclasses.field(default_factory=tuple)


@runtime_checkable
class Ranked(Protocol):
    rank: int


@functools.singledispatch
def kind(value):
    return "other"


@kind.register
def _(value: int):
    return "number"


def noise(seed, order, has_alpha):
    surface = pygame.Surface(SIZE, pygame.SRCALPHA * has_alpha, 32, (*order, 0xFF000000 * has_alpha))
    for y in range(SIZE[1]):
        for x in range(SIZE[0]):
            red, green, blue, alpha = zlib.crc32(bytes([seed, x, y]) * 3).to_bytes(4)
            surface.set_at((x, y), (red, green, blue, (0, 255, alpha)[(x // 8 + y * seed) % 3]))
    return surface


def pixels(surface):
    return list(pygame.image.tobytes(surface, "RGBA" if surface.get_masks()[3] else "RGB"))


def blits():
    for order in ORDERS:
        for has_alpha in (False, True):
            for opacity in (255, 100):
                target, sprite = noise(1, order, has_alpha), noise(2, ORDERS[0], True)
                sprite.set_alpha(opacity)
                target.set_clip((1, 1, 35, 7))
                target.blit(sprite, (3, -1))
                yield f"blit {order[0]:x} {has_alpha} {opacity}", pixels(target)
    for flag in ("BLEND_RGBA_MULT", "BLEND_RGBA_MIN", "BLEND_RGB_ADD"):
        target = noise(1, ORDERS[0], True)
        target.blit(noise(2, ORDERS[0], True), (2, 1), special_flags=getattr(pygame, flag))
        target.fill((200, 90, 30, 160), (5, 2, 21, 5), getattr(pygame, flag))
        yield flag, pixels(target)


def pictures():
    pygame.font.init()
    filled = noise(1, ORDERS[1], True)
    filled.set_clip((2, 1, 30, 6))
    filled.fill((1, 2, 3, 4), (-5, 3, 20, 50))
    faded, solid = noise(1, ORDERS[1], False), noise(2, ORDERS[1], False)
    solid.set_alpha(128)
    faded.blit(solid, (0, 0))
    photo = pygame.image.load("assets/sprites/photo.jpg")
    return dict(blits()) | {
        "fill": pixels(filled),
        "fade": pixels(faded),
        "shrink": pixels(pygame.transform.smoothscale(noise(1, ORDERS[0], True), (11, 4))),
        "grow": pixels(pygame.transform.smoothscale(noise(1, ORDERS[0], True), (50, 13))),
        "turn": pixels(pygame.transform.rotate(noise(1, ORDERS[0], True), 90)),
        "jpeg": pixels(photo.subsurface((100, 100, 16, 16))),
        "png": pixels(pygame.image.load("assets/sprites/dot.png")),
        "default font": [*pygame.font.Font(None, 20).size("Swap"), pygame.font.SysFont(None, 20).get_height()],
        "text widths": [pygame.font.Font("assets/fonts/text.ttf", px).size("Swap 0:59")[0] for px in (14, 28, 64)],
    }


def refusal(action):
    try:
        action()
    except (ValueError, TypeError, RecursionError) as error:
        return type(error).__name__
    return None


def endless(depth=0):
    return sorted([depth + 1], key=endless)


def library():
    return [
        repr(Cell(1)._replace(after=Cell(y=2, x=3))),
        refusal(Cell),
        refusal(lambda: json.loads("[" * 1_000_000)),  # Not the end of the browser's own stack.
        refusal(lambda: json.loads('{"a":' * 1_000_000)),
        refusal(endless),
        json.loads(' \n{"a": [1, 2.5e3, null, "\\u62fc\\ud83d\\ude00"]}\t'),
        json.dumps({"b": (1, {}), "a": "拼\n"}, indent=1, sort_keys=True),
        [refusal(lambda text=text: json.loads(text)) for text in ("", "[1,", "{} x", '"\\x"')],
        collections.Counter("abracadabra").most_common(1)[0][0],
        bisect.bisect([1, 3, 5], 4),
        list(zlib.decompress(zlib.compress(b"tiles" * 9))),
        b"\xef\xbb\xbfok".decode("utf-8-sig"),
        round(2**0.5, 12),
        list(colorsys.rgb_to_hsv(0.5, 0.25, 0.25)),  # Not in the snapshot, so the build has to pack it.
        str(3**100),
        # The snapshot's functions sleep until they are first called or looked into.
        [str(inspect.signature(json.load)), inspect.isgeneratorfunction(heapq.merge), str(inspect.signature(Cell))[:3]],
        list(heapq.merge([1, 4], [2, 3], key=abs)),
    ]


def ordinary_python():
    import textwrap

    try:
        import string
    except ImportError:
        string = None
    log = io.StringIO()
    logger = logging.Logger("sampler")
    logger.addHandler(logging.StreamHandler(log))
    logger.warning("%d left", 3)
    with contextlib.suppress(KeyError):
        {}["absent"]
    sprite = pygame.sprite.Sprite()
    sprite.rect = pygame.Rect(0, 0, 5, 5)
    return [
        [repr(card) for card in sorted({Card(2), dataclasses.replace(Card(2), rank=1), Card(2)})],
        dataclasses.asdict(Card(1))["suit"],
        [isinstance(Card(1), Ranked), kind(1), kind("")],
        re.sub(r"(?i)(?P<word>é\w+)", r"<\g<word>>", "Un Été"),
        [random.Random(7).sample(range(99), 3), random.Random("seed").random()],
        str(datetime.date(2024, 2, 28) + datetime.timedelta(2)),
        datetime.datetime.strptime("3 March 2025", "%d %B %Y").strftime("%a %j"),
        struct.pack(">Hf", 513, 0.5).hex(),
        [file.read_text() for file in sorted((Path(__file__).parent / "stages").glob("*.txt"))],
        log.getvalue(),
        textwrap.wrap("tiles and tails", 9),
        string.Template("$a!").substitute(a=1),
        [urllib.parse.quote("a é"), urllib.parse.parse_qs("a=%E6%8B%BC&b=1+2")],
        [urllib.parse.urlsplit(url).hostname for url in ("http://例え.jp/", "http://[::1]/")],
        base64.urlsafe_b64encode(b"\xff\xfe").decode(),
        list(csv.reader(['a,"b,c"'])),
        hashlib.sha256(b"a").hexdigest(),
        list("€".encode("cp1252")),
        eval("6 * 7"),
        list(pygame.Vector2(3, 4).rotate(90)),
        len(pygame.sprite.spritecollide(sprite, pygame.sprite.Group(sprite), False)),
    ]


async def run():
    import js

    screen = pygame.display.set_mode((40, 40))
    screen.fill((255, 0, 0))
    pygame.display.flip()
    screen.fill((0, 0, 255))
    pygame.display.update([(10, 10, 5, 5), (35, 35, 50, 50)])
    print("Hello, 世界")
    report = {"pictures": pictures(), "library": library(), "ordinary": ordinary_python(), "chance": random.random()}
    js.gameHost.call(json.dumps(report | {"now": datetime.datetime.now().isoformat()}))
    while True:
        if js.gameHost.call("null") == "crash":
            raise ZeroDivisionError("asked for")
        await asyncio.sleep(0)
