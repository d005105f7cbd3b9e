"""A run is its options, its seed and its turns. docs/replays.md specifies the text."""

from collections.abc import Iterator
from zlib import crc32

from game.refusal import Refusal
from game.snake.layout import Layout
from game.snake.options import Options
from game.snake.simulation import Simulation

MAX_LETTERS, MAX_STEPS = 500_000, 5_000_000
_VERSION = "1"
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
# This turns a letter that ends a number into ".", one that does not into "+", and anything else into "?".
_KINDS = bytes(b".+"[_VALUES[chr(byte)] // 32] if chr(byte) in _VALUES else ord("?") for byte in range(256))
_VALUE_BYTES = bytes(_VALUES.get(chr(byte), 0) for byte in range(256))
_LONGEST_NUMBER = 7
_CHECK_LETTERS = 8
_DIRECTIONS = "UDLR"


def _number(value: int) -> str:
    """Writes five bits in each letter, lowest first. The sixth bit says that more follow."""
    return _ALPHABET[value] if value < 32 else _ALPHABET[32 + value % 32] + _number(value // 32)


def _check(options: Options, seed: int, letters: str, layout: Layout | None) -> str:
    (columns, rows), step_ms, mode, twists, food, quicken, players = options
    summary = f"{columns}x{rows} {step_ms} {mode} {','.join(twists)} {food} {quicken:d} {players} {seed} {letters}"
    if layout:
        summary += " " + layout.text
    return f"{crc32(summary.encode()):08x}"


class Recorder:
    """Writes turns down as they happen, so that saving a long run costs no more than a short one."""

    def __init__(self) -> None:
        self._letters = bytearray()
        self._step = 0

    @property
    def letter_count(self) -> int:
        return len(self._letters)

    def turn(self, step: int, player: int, direction: str) -> None:
        self._letters += _number((step - self._step) * 8 + player * 4 + _DIRECTIONS.index(direction)).encode()
        self._step = step

    def text(self, game: Simulation) -> str:
        letters = _VERSION + self._letters.decode() + _number(game.steps - self._step)
        return letters + _check(game.options, game.seed, letters, game.layout)


def check_replay(options: Options, seed: int, text: str, layout: Layout | None = None) -> None:
    """Refuses a damaged or too long text, in a moment whatever its length."""
    if text and text[0] != _VERSION:
        raise Refusal("The replay is damaged, or comes from a newer version of the game.")
    letters, check = text[:-_CHECK_LETTERS], text[-_CHECK_LETTERS:]
    kinds = letters[1:].encode(errors="replace").translate(_KINDS)
    is_well_formed = kinds.endswith(b".") and b"?" not in kinds and b"+" * _LONGEST_NUMBER not in kinds
    if not is_well_formed or check != _check(options, seed, letters, layout):
        raise Refusal("The replay is damaged: part of it is missing or changed.")
    if steps_in(text) > MAX_STEPS:
        raise Refusal("The replay is too long.")


def steps_in(text: str) -> int:
    """Returns how many steps a well-formed text has. An empty text has none."""
    letters = text[1:-_CHECK_LETTERS]
    turns = letters[:-1].rstrip(_ALPHABET[32:])
    last_number = sum(_VALUES[letter] % 32 << 5 * place for place, letter in enumerate(letters[len(turns) :]))
    return _steps_between(turns) + last_number


def _steps_between(turns: str) -> int:
    """Adds up the turns' steps. A loop over the letters would stall a frame, so they are the bytes of one integer."""
    values = int.from_bytes(turns.encode().translate(_VALUE_BYTES), "little")
    every_letter = int.from_bytes(b"\x01" * len(turns), "little")
    continued = values >> 5 & every_letter
    letters = every_letter & ~(continued << 8)  # This marks the first letter of each number, then the second, and on.
    steps, lowest_bit = 0, -3  # A number's three lowest bits are the player and the direction.
    while letters:
        for bit in range(max(0, -lowest_bit), 5):
            steps += (values >> bit & letters).bit_count() << lowest_bit + bit
        letters, lowest_bit = (letters & continued) << 8, lowest_bit + 5
    return steps


class ReplayPilot:
    """Steers one game by a checked text, which it reads as it goes."""

    def __init__(self, text: str) -> None:
        self._turns = _turns(text)
        self._next = next(self._turns)
        self._due: dict[int, str] = {}
        self._due_step = -1

    def has_ended(self, game: Simulation) -> bool:
        self._read_up_to(game.steps)
        step, _, way = self._next
        return game.status != "playing" or (not way and game.steps >= step)

    def direction(self, game: Simulation, player: int) -> str:
        self._read_up_to(game.steps)
        return self._due.get(player) or game.snakes[player].heading

    def _read_up_to(self, now: int) -> None:
        if now != self._due_step:
            self._due, self._due_step = {}, now
            while self._next[2] and self._next[0] <= now:
                _, player, way = self._next
                self._due[player] = way
                self._next = next(self._turns)


def _turns(text: str) -> Iterator[tuple[int, int, str]]:
    """Yields each turn's step, player and direction. Last comes the number of steps, with no direction."""
    end = len(text) - _CHECK_LETTERS - 1
    step = value = shift = 0
    for index in range(1, end + 1):
        bits = _VALUES[text[index]]
        value |= bits % 32 << shift
        shift += 5
        if index == end:
            yield step + value, 0, ""
        elif bits < 32:
            step += value // 8
            yield step, value // 4 % 2, _DIRECTIONS[value % 4]
            value = shift = 0
