"""Slide's rules, as the core sees them."""

from datetime import date

from game.chance import Chance, Draw
from game.games.slide import levels
from game.games.slide.links import (
    LESSONS,
    MOST_MARATHON_BOARDS,
    Lesson,
    Series,
    Solution,
    extra_of,
    link_with,
    series_of,
)
from game.games.slide.play import SeriesPlay, SlidePlay, UnkeptPlay
from game.games.slide.settings import ARROWS, COLOURS, HOVER
from game.games.tiles.levels import LevelBoard
from game.games.tiles.play import PuzzlePlay
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.games.tiles.spec import PuzzleSpec
from game.player.addresses import choice
from game.player.fields import field, wrong
from game.player.spec import Keys
from game.puzzle.board import Board
from game.puzzle.deals import deal
from game.puzzle.history import History
from game.refusal import Refusal, whole_number
from game.site import Site


class SlideSpec(PuzzleSpec):
    id = "slide"
    rules = ("slide",)
    expert_settings = (HOVER, COLOURS, ARROWS)
    first_scene = 1_000_000
    play_type = SlidePlay
    link_keys = PuzzleSpec.link_keys | {"relay", "marathon", "solution", "lesson"}
    long_keys = frozenset(("solution", "times"))
    kept_replays = 200

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        # It begins with the second album, so that the two puzzles do not show a new player the same pictures.
        self.level_pictures = site.from_second_album()

    def daily_seed(self, day: date) -> int:
        return 3 * day.toordinal()

    def daily(self, day: date, chance: Chance) -> PuzzleLink:
        return self.daily_deal(day, chance, "slide", (4, 4), day.toordinal())

    def level_board(self, number: int) -> LevelBoard:
        return levels.level(number)

    def read_link(self, keys: Keys, touch: bool = False) -> PuzzleLink:
        if "lesson" in keys:
            lesson = LESSONS[whole_number(keys["lesson"], "lesson", 1, len(LESSONS)) - 1]
            return link_with(lesson, PuzzleSetup("slide", lesson.board.size, picture=NUMBERS), lesson.board)
        setup, board, _ = super().read_link(keys, touch)
        series = _read_series(keys, setup)
        if series and (board or "solution" in keys):
            raise Refusal("A relay or a marathon deals its own boards, so its link cannot give tiles.")
        if "solution" not in keys:
            return link_with(series, setup, board)
        if board is None:
            raise Refusal("A solution needs the tiles that it starts from.")
        solution = Solution(keys["solution"], keys.get("times", ""))
        _watched(board, solution)
        return link_with(solution, setup, board)

    def write_link(self, setup: PuzzleLink) -> dict[str, object]:
        keys = super().write_link(setup)
        match extra_of(setup):
            case Series(marathon):
                return keys | ({"marathon": marathon} if marathon else {"relay": 1})
            case Solution(letters, times):
                return keys | {"solution": letters, "times": times}
            case Lesson(number):
                return {"lesson": number}
        return keys

    def start(self, setup: PuzzleLink, draw: Draw) -> PuzzlePlay:
        match extra_of(setup):
            case Series() as series:
                deals = [deal(size, "slide", draw, setup.setup.difficulty) for size in series.sizes(setup.setup.size)]
                return SeriesPlay(setup.setup, series, [History(board, "slide") for board in deals])
            case Solution() as solution if setup.board:
                return UnkeptPlay(setup, _watched(setup.board, solution), solution)
            case Lesson(board=board):
                return UnkeptPlay(setup, History(board, "slide"))
        return super().start(setup, draw)

    def load(self, data: object) -> PuzzlePlay:
        if not (isinstance(data, dict) and "boards" in data):
            return super().load(data)
        series = Series(field(data, "marathon", int, range(MOST_MARATHON_BOARDS + 1)))
        boards = [PuzzleSpec.load(self, each) for each in field(data, "boards", list)[: MOST_MARATHON_BOARDS + 1]]
        sizes = [board.history.start.size for board in boards]
        if len(boards) < 2 or sizes != series.sizes(sizes[0]):
            raise wrong("boards")
        play = SeriesPlay(boards[0].setup.setup, series, [board.history for board in boards])
        if any(history.steps for history in play.boards[play.place + 1 :]):
            raise wrong("boards")
        play.aspect = boards[0].aspect
        return play

    def setting(self, setup: PuzzleLink) -> PuzzleLink:
        return link_with(series_of(setup), super().setting(setup).setup)


def _read_series(keys: Keys, setup: PuzzleSetup) -> Series | None:
    is_relay = choice(keys, "relay", (0, 1))
    if is_relay and "marathon" in keys:
        raise Refusal("A link cannot ask for both a relay and a marathon.")
    if is_relay and (setup.size[0] != setup.size[1] or setup.size[0] < 3):
        raise Refusal("A relay starts from a square board of 3x3 or more.")
    if "marathon" in keys:
        return Series(whole_number(keys["marathon"], "marathon", 2, MOST_MARATHON_BOARDS))
    return Series() if is_relay else None


def _watched(board: Board, solution: Solution) -> History:
    from game.games.slide.replays import history_of

    return history_of(board, solution)
