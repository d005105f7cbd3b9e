"""Links as text: `game=slide&size=3x3&...`. Saves and records name their games in the same way."""

from collections.abc import Sequence
from typing import TypeVar

from game.chance import SEEDS
from game.player.daily import daily_game
from game.player.setups import DEFAULT_PICTURE, GAMES, Link, PuzzleLink, PuzzleSetup, SnakeLink
from game.puzzle import board as boards
from game.puzzle.deals import DIFFICULTIES
from game.puzzle.notation import checked_board, read_board
from game.refusal import Refusal, excerpt, size_between, whole_number
from game.snake import options as snakes
from game.snake.replay import MAX_LETTERS, read_replay

MAX_LINK_LENGTH = MAX_LETTERS + 2000
_MAX_VALUE_LENGTH = 1000
_SWAP_RULES: tuple[boards.Rule, ...] = ("free", "neighbours")
_CHOOSING_KEYS = (
    *("daily", "size", "rule", "difficulty", "tiles", "picture"),
    *("mode", "step", "twists", "food", "quicken", "players", "seed", "replay"),
)
_Choice = TypeVar("_Choice")


def read_link(text: str, touch: bool = False) -> Link:
    """Reads a whole address or just its fragment. Unknown keys are ignored, as apps append their own."""
    keys = _keys(text)
    if "game" not in keys:
        raise Refusal("The link names no game.")
    game = _choice(keys, "game", GAMES)
    if "daily" in keys:
        return daily_game(game, keys["daily"])
    return _snake(keys, touch) if game == "snake" else _puzzle(keys, game)


def names_only_a_game(text: str) -> bool:
    return _keys(text).keys().isdisjoint(_CHOOSING_KEYS)


def daily_link(game: str, date: str) -> str:
    return f"game={game}&daily={date}"


def write_link(link: Link) -> str:
    if link.daily:
        return daily_link(link.game, link.daily)
    keys = _snake_keys(link) if isinstance(link, SnakeLink) else _puzzle_keys(link)
    return "&".join([f"game={link.game}", *(f"{name}={value}" for name, value in keys.items() if value != "")])


def _keys(text: str) -> dict[str, str]:
    if len(text) > MAX_LINK_LENGTH:
        raise Refusal("The link is too long.")
    keys: dict[str, str] = {}
    for pair in filter(None, text.strip().split("#", 1)[-1].split("&")):
        name, _, value = pair.partition("=")
        if name in keys:
            raise Refusal("The link gives “{name}” twice.", name=excerpt(name))
        if name != "replay" and len(value) > _MAX_VALUE_LENGTH:
            raise Refusal("The link is too long.")
        keys[name] = value if name == "replay" else _unquoted(value)
    return keys


def _unquoted(text: str) -> str:
    first, *escapes = text.encode(errors="replace").split(b"%")
    for piece in escapes:
        is_escape = len(piece) >= 2 and not piece[:2].strip(b"0123456789abcdefABCDEF")
        first += bytes([int(piece[:2], 16)]) + piece[2:] if is_escape else b"%" + piece
    return first.decode(errors="replace")


def _quoted(text: str) -> str:
    plain = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./"
    return "".join(chr(byte) if byte in plain else f"%{byte:02X}" for byte in text.encode(errors="replace"))


def _choice(keys: dict[str, str], name: str, choices: Sequence[_Choice], default: int = 0) -> _Choice:
    words = [str(choice) for choice in choices]
    word = keys.get(name, words[default])
    if word not in words:
        raise Refusal(
            "{name} must be one of {choices}, not “{text}”.", name=name, choices=", ".join(words), text=excerpt(word)
        )
    return choices[words.index(word)]


def _puzzle(keys: dict[str, str], game: str) -> PuzzleLink:
    rule = "slide" if game == "slide" else _choice(keys, "rule", _SWAP_RULES)
    size = size_between(keys.get("size", "3x3"), boards.MIN_SIDE, boards.MAX_SIDE)
    board = None
    if "tiles" in keys:
        if "size" in keys:
            tiles = [whole_number(word.strip(), "tiles", 0, 100) for word in keys["tiles"].split(",")]
            board = checked_board(size, tiles, rule)
        else:
            board = read_board(keys["tiles"], rule)
        size = board.size
    difficulty = _choice(keys, "difficulty", DIFFICULTIES, default=-1)
    return PuzzleLink(PuzzleSetup(rule, size, difficulty, keys.get("picture", DEFAULT_PICTURE)), board)


def _puzzle_keys(link: PuzzleLink) -> dict[str, object]:
    rule, size, difficulty, picture = link.setup
    return {
        "size": "{}x{}".format(*size),
        "rule": "neighbours" if rule == "neighbours" else "",
        "difficulty": "" if difficulty == "full" else difficulty,
        "tiles": ",".join(map(str, link.board.tiles)) if link.board else "",
        "picture": "" if picture == DEFAULT_PICTURE else _quoted(picture),
    }


def _snake(keys: dict[str, str], touch: bool) -> SnakeLink:
    # A seeded game must be the same on every device.
    usual = snakes.lively(touch and "seed" not in keys)
    twists = {_choice({"twists": word}, "twists", snakes.TWISTS) for word in keys.get("twists", "").split(",") if word}
    options = snakes.Options(
        size_between(keys["size"], snakes.MIN_SIDE, snakes.MAX_SIDE) if "size" in keys else usual.size,
        whole_number(keys.get("step", str(usual.step_ms)), "step", snakes.MIN_STEP_MS, snakes.MAX_STEP_MS),
        _choice(keys, "mode", snakes.MODES),
        tuple(twist for twist in snakes.TWISTS if twist in twists),
        _choice(keys, "food", snakes.FOOD_COUNTS),
        bool(_choice(keys, "quicken", (0, 1))),
        _choice(keys, "players", snakes.PLAYERS),
    )
    seed = whole_number(keys["seed"], "seed", 0, SEEDS - 1) if "seed" in keys else None
    if "replay" not in keys:
        return SnakeLink(options, seed)
    if seed is None:
        raise Refusal("The replay is damaged: part of it is missing or changed.")
    return SnakeLink(options, seed, read_replay(options, seed, keys["replay"]))


def _snake_keys(link: SnakeLink) -> dict[str, object]:
    options = link.options
    return {
        "mode": options.mode,
        "size": "{}x{}".format(*options.size),
        "step": options.step_ms,
        "twists": ",".join(options.twists),
        "food": "" if options.food == 1 else options.food,
        "quicken": 1 if options.quicken else "",
        "players": "" if options.players == "solo" else options.players,
        "seed": "" if link.seed is None else link.seed,
        "replay": link.replay.text if link.replay else "",
    }
