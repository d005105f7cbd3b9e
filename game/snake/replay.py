"""A run is its options, its seed and its turns. docs/replays.md specifies the text."""

from binascii import crc32
from typing import NamedTuple

from game.refusal import Refusal
from game.snake.game import Game
from game.snake.options import Options

MAX_LETTERS, MAX_STEPS = 500_000, 5_000_000
_VERSION = "1"
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
_DIRECTIONS = "UDLR"


def _number(value: int) -> str:
    """Five bits a letter, lowest first; the sixth bit says that more follow."""
    return _ALPHABET[value] if value < 32 else _ALPHABET[32 + value % 32] + _number(value // 32)


def _check(options: Options, seed: int, letters: str) -> str:
    (columns, rows), step_ms, mode, twists, food, quicken, players = options
    summary = f"{columns}x{rows} {step_ms} {mode} {','.join(twists)} {food} {quicken:d} {players} {seed} {letters}"
    return f"{crc32(summary.encode()):08x}"


class Recorder:
    """Writes turns down as they happen, so that saving a long run costs no more than a short one."""

    def __init__(self) -> None:
        self._letters = ""
        self._step = 0

    def turn(self, step: int, player: int, direction: str) -> None:
        self._letters += _number((step - self._step) * 8 + player * 4 + _DIRECTIONS.index(direction))
        self._step = step

    def text(self, game: Game) -> str:
        letters = _VERSION + self._letters + _number(game.steps - self._step)
        return letters + _check(game.options, game.seed, letters)


class Replay(NamedTuple):
    options: Options
    seed: int
    turns: dict[int, str]  # Keyed by step * 2 + player.
    steps: int
    text: str

    def direction(self, game: Game, player: int) -> str:
        return self.turns.get(game.steps * 2 + player) or game.snakes[player].heading


def read_replay(options: Options, seed: int, text: str) -> Replay:
    if len(text) > MAX_LETTERS:
        raise Refusal("The replay is too long.")
    if text and text[0] != _VERSION:
        raise Refusal("The replay is damaged, or comes from a newer version of the game.")
    letters = text[:-8]
    if len(letters) < 2 or not _VALUES.keys() >= set(letters) or text[-8:] != _check(options, seed, letters):
        raise Refusal("The replay is damaged: part of it is missing or changed.")
    *entries, rest = _numbers(letters[1:])
    turns, step = {}, 0
    for entry in entries:
        step += entry // 8
        turns[step * 2 + entry // 4 % 2] = _DIRECTIONS[entry % 4]
    if step + rest > MAX_STEPS:
        raise Refusal("The replay is too long.")
    return Replay(options, seed, turns, step + rest, text)


def _numbers(letters: str) -> list[int]:
    numbers, value, shift = [], 0, 0
    for letter in letters:
        bits = _VALUES[letter]
        value |= bits % 32 << shift
        shift += 5
        if bits < 32:
            numbers.append(value)
            value = shift = 0
        elif shift > 30:
            break
    if shift:
        raise Refusal("The replay is damaged: part of it is missing or changed.")
    return numbers
