"""The links, deals, dailies, levels and saves of either puzzle."""

from abc import abstractmethod
from datetime import date
from typing import ClassVar

from game.chance import Chance, Draw
from game.games.tiles.levels import DESIGNED_LEVELS, LevelBoard
from game.games.tiles.play import PuzzlePlay, link_keys
from game.games.tiles.scene_takes import TAKES
from game.games.tiles.setup import PuzzleLink, PuzzleSetup
from game.player.addresses import choice, read_keys
from game.player.daily_pictures import daily_picture
from game.player.fields import field, wrong
from game.player.spec import Keys, Level, Spec
from game.puzzle.board import MAX_SIDE, MIN_SIDE, Board, Rule, Size
from game.puzzle.deals import DIFFICULTIES, deal
from game.puzzle.history import History, read_history
from game.puzzle.notation import checked_board, read_board
from game.puzzle.step_text import read_steps
from game.refusal import size_between, whole_number
from game.site import ANOTHER_TAKE, DEFAULT_PICTURE, Site, scene_name

_ASPECT_PERCENTS = (0, *range(25, 401))


class PuzzleSpec(Spec[PuzzleLink, PuzzlePlay]):
    link_keys = frozenset(("size", "rule", "difficulty", "tiles", "picture"))
    endless = has_daily_picture = True
    week: ClassVar[tuple[PuzzleSetup, ...]]  # These are the daily games, from Monday.
    first_rule: ClassVar[Rule]  # A new player's free play has this.
    rules: ClassVar[tuple[Rule, ...]]  # The first is the one that a link need not name.
    play_type: ClassVar[type[PuzzlePlay]] = PuzzlePlay
    first_scene = 0  # This is added to an endless level's number to give its painted scene's.

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.level_count = max(DESIGNED_LEVELS, len(site.pictures))
        self.level_pictures = site.pictures

    @abstractmethod
    def level_board(self, number: int) -> LevelBoard: ...

    @abstractmethod
    def par_of(self, board: Board, rule: Rule) -> int:
        """Gives what a careful person needs with no search, and a few moves to spare."""

    def read_link(self, keys: Keys, touch: bool = False) -> PuzzleLink:
        rule = choice(keys, "rule", self.rules) if len(self.rules) > 1 else self.rules[0]
        size = size_between(keys.get("size", "3x3"), MIN_SIDE, MAX_SIDE)
        board = read_tiles(keys["tiles"], size if "size" in keys else None, rule) if "tiles" in keys else None
        difficulty = choice(keys, "difficulty", DIFFICULTIES, default=-1)
        picture = keys.get("picture", DEFAULT_PICTURE)
        shape = whole_number(keys["shape"], "shape", 25, 400) if "shape" in keys else 0
        return PuzzleLink(
            PuzzleSetup(rule, board.size if board else size, difficulty, picture), board, aspect_percent=shape
        )

    def write_link(self, setup: PuzzleLink) -> dict[str, object]:
        return link_keys(setup)

    def daily(self, day: date, chance: Chance) -> PuzzleLink:
        rule, size, difficulty, _ = setup = self.week[day.weekday()]
        return PuzzleLink(setup, deal(size, rule, chance.below, difficulty)).with_picture(daily_picture(self, day))

    def daily_par(self, setup: PuzzleLink) -> Level[PuzzleLink]:
        assert setup.board
        level = LevelBoard(setup.options.rule, setup.board, self.par_of(setup.board, setup.options.rule))
        return Level(setup, level.par, level.two_star_moves)

    def replayed(self, setup: PuzzleLink, moves: str) -> PuzzlePlay:
        if setup.board is None or setup.extra:
            return super().replayed(setup, moves)
        return self.play_type(setup.options, read_steps(setup.board, setup.options.rule, moves))

    def level_picture(self, number: int) -> str:
        if number > self.level_count:
            takes, index = TAKES.get(self.id, ""), number - 1 - DESIGNED_LEVELS
            take = int(takes[index], 36) if index < len(takes) else 0
            return scene_name(number + self.first_scene + take * ANOTHER_TAKE)
        return self.level_pictures[(number - 1) % len(self.level_pictures)].name

    def level(self, number: int) -> Level[PuzzleLink]:
        level = self.level_board(number)
        setup = PuzzleSetup(level.rule, level.board.size, "full", self.level_picture(number))
        return Level(PuzzleLink(setup, level.board), level.par, level.two_star_moves)

    def start(self, setup: PuzzleLink, draw: Draw) -> PuzzlePlay:
        rule, size, difficulty, _ = setup.options
        board = setup.board or deal(size, rule, draw, difficulty)
        play = self.play_type(setup.options, History(board, rule), not self.waits_for_start(setup))
        play.aspect = setup.aspect_percent / 100
        return play

    def waits_for_start(self, setup: PuzzleLink) -> bool:
        return False

    def load(self, data: object) -> PuzzlePlay:
        keys = read_keys(field(data, "start", str))
        link = self.read_link(keys)
        setup, start = link.options, link.board
        if start is None or start.solved or keys.get("game") != self.id:
            raise wrong("start")
        history = read_history(start, setup.rule, field(data, "steps", str), field(data, "cursor", int))
        play = self.play_type(setup, history, field(data, "scattered", bool) or bool(history.steps))
        play.aspect = field(data, "aspect_percent", int, _ASPECT_PERCENTS) / 100
        if isinstance(data, dict) and "solver_steps" in data:
            steps = field(data, "solver_steps", list)
            if not all(type(step) is int and 0 <= step < len(history.steps) for step in steps):
                raise wrong("solver_steps")
            play.solver_steps = sorted(set(steps))
        return play

    def is_dealt(self, setup: PuzzleLink) -> bool:
        return setup.board is not None

    def setting(self, setup: PuzzleLink) -> PuzzleLink:
        return PuzzleLink(setup.options).with_picture(DEFAULT_PICTURE)


def read_tiles(text: str, size: Size | None, rule: Rule) -> Board:
    if size is None:
        return read_board(text, rule)
    tiles = [whole_number(word.strip(), "tiles", 0, MAX_SIDE**2) for word in text.split(",")]
    return checked_board(size, tiles, rule)
