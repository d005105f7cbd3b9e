"""Slide's rules, as the core sees them."""

from game.chance import Draw
from game.games.slide import levels
from game.games.slide.links import (
    LESSONS,
    MOST_MARATHON_BOARDS,
    Lesson,
    Series,
    Solution,
    series_of,
    solution_keys,
)
from game.games.slide.play import LessonPlay, SeriesPlay, SlidePlay
from game.games.slide.settings import ARROWS, COLOURS, HOVER
from game.games.tiles.levels import LevelBoard
from game.games.tiles.play import PuzzlePlay, WatchedSolve
from game.games.tiles.setup import NUMBERS, PuzzleLink, PuzzleSetup
from game.games.tiles.spec import PuzzleSpec, read_tiles
from game.player.addresses import choice
from game.player.fields import LAST_MOMENT_MS, field, wrong
from game.player.spec import Keys, Level, Mark
from game.puzzle.board import Board, Rule
from game.puzzle.deals import deal
from game.puzzle.history import History
from game.refusal import Refusal, whole_number
from game.site import Site

_OPENING_PICTURE = "brandenburg-gate"  # A new player's card shows level 1, and the album's first picture is mostly sky.


class SlideSpec(PuzzleSpec):
    id = "slide"
    rules = ("slide",)
    first_rule = "slide"
    week = (
        PuzzleSetup("slide", (3, 3), "easy"),
        PuzzleSetup("slide", (3, 3), "medium"),
        PuzzleSetup("slide", (3, 4), "medium"),
        PuzzleSetup("slide", (3, 4)),
        PuzzleSetup("slide", (4, 4), "medium"),
        PuzzleSetup("slide", (4, 4)),
        PuzzleSetup("slide", (4, 5)),
    )
    expert_settings = (HOVER, COLOURS, ARROWS)
    first_scene = 1_000_000
    play_type = SlidePlay
    link_keys = PuzzleSpec.link_keys | {"relay", "marathon", "solution", "lesson"}
    long_keys = frozenset(("solution", "times", "boards"))
    kept_replays = 200
    keeps_daily_replays = False  # Years of them would fill the storage.

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        # It begins with the second album, so that the two puzzles do not show a new player the same pictures.
        pictures = list(site.from_second_album())
        if not site.own and (opening := site.find(_OPENING_PICTURE)):
            place = pictures.index(opening)
            pictures[0], pictures[place] = opening, pictures[0]
        self.level_pictures = tuple(pictures)

    def par_of(self, board: Board, rule: Rule) -> int:
        from game.games.slide.method import par_for

        return par_for(board)

    def level_board(self, number: int) -> LevelBoard:
        return levels.level(number)

    def level_par(self, number: int) -> Level[PuzzleLink]:
        """Raises the level's par where following Teach me would miss it."""
        level = self.level_board(number)
        level = level._replace(par=max(level.par, self.par_of(level.board, level.rule)))
        return Level(self.level(number).setup, level.par, level.two_star_moves)

    def read_link(self, keys: Keys, touch: bool = False) -> PuzzleLink:
        if "lesson" in keys:
            lesson = LESSONS[whole_number(keys["lesson"], "lesson", 1, len(LESSONS)) - 1]
            return PuzzleLink(PuzzleSetup("slide", lesson.board.size, picture=NUMBERS), lesson.board, extra=lesson)
        link = super().read_link(keys, touch)
        board, series = link.board, _read_series(keys, link.options)
        if series and (board or "solution" in keys):
            raise Refusal("A relay or a marathon deals its own boards, so its link cannot give tiles.")
        if "solution" not in keys:
            return link._replace(extra=series)
        if board is None:
            raise Refusal("A solution needs the tiles that it starts from.")
        ms = whole_number(keys.get("time", "0"), "time", 0, LAST_MOMENT_MS)
        marks = tuple(mark for mark in Mark if mark in keys.get("marks", "").split(","))
        solution = Solution(keys["solution"], keys.get("times", ""), ms, marks)
        _watched(board, solution)
        return link._replace(extra=solution)

    def write_link(self, setup: PuzzleLink) -> dict[str, object]:
        keys = super().write_link(setup)
        match setup.extra:
            case Series(marathon, boards):
                tiles = "/".join(",".join(map(str, board.tiles)) for board in boards)
                return keys | ({"marathon": marathon} if marathon else {"relay": 1}) | {"boards": tiles}
            case Solution() as solution:
                return keys | solution_keys(solution)
            case Lesson(number):
                return {"lesson": number}
        return keys

    def start(self, setup: PuzzleLink, draw: Draw) -> PuzzlePlay:
        match setup.extra:
            case Series() as series:
                sizes, difficulty = series.sizes(setup.options.size), setup.options.difficulty
                deals = series.boards or [deal(size, "slide", draw, difficulty) for size in sizes]
                play = SeriesPlay(setup.options, series, [History(board, "slide") for board in deals])
                play.aspect = setup.aspect_percent / 100
                return play
            case Solution() as solution if setup.board:
                history = _watched(setup.board, solution)
                ms = solution.ms or (history.steps[-1].at_ms if solution.times else 0)
                return WatchedSolve(setup, history, ms, solution.marks)
            case Lesson(board=board):
                return LessonPlay(setup, History(board, "slide"))
        return super().start(setup, draw)

    def load(self, data: object) -> PuzzlePlay:
        if not (isinstance(data, dict) and "boards" in data):
            return super().load(data)
        series = Series(field(data, "marathon", int, range(MOST_MARATHON_BOARDS + 1)))
        boards = [PuzzleSpec.load(self, each) for each in field(data, "boards", list)[: MOST_MARATHON_BOARDS + 1]]
        sizes = [board.history.start.size for board in boards]
        if len(boards) < 2 or sizes != series.sizes(sizes[0]):
            raise wrong("boards")
        play = SeriesPlay(boards[0].setup.options, series, [board.history for board in boards])
        if any(history.steps for history in play.boards[play.place + 1 :]):
            raise wrong("boards")
        play.aspect = boards[0].aspect
        return play

    def is_dealt(self, setup: PuzzleLink) -> bool:
        series = series_of(setup)
        return bool(series.boards) if series else super().is_dealt(setup)

    def again(self, play: PuzzlePlay, was_given: bool) -> PuzzleLink:
        """A series of the player's own is dealt anew, so that it can still set a record."""
        is_own_series = series_of(play.setup) and not was_given
        return self.setting(play.setup).with_picture(play.picture) if is_own_series else play.setup

    def setting(self, setup: PuzzleLink) -> PuzzleLink:
        series = series_of(setup)
        return super().setting(setup)._replace(extra=series and Series(series.marathon))


def _read_series(keys: Keys, setup: PuzzleSetup) -> Series | None:
    is_relay = choice(keys, "relay", (0, 1))
    if is_relay and "marathon" in keys:
        raise Refusal("A link cannot ask for both a relay and a marathon.")
    if is_relay and (setup.size[0] != setup.size[1] or setup.size[0] < 3):
        raise Refusal("A relay starts from a square board of 3x3 or more.")
    if not (is_relay or "marathon" in keys):
        return None
    series = Series(0 if is_relay else whole_number(keys["marathon"], "marathon", 2, MOST_MARATHON_BOARDS))
    if "boards" not in keys:
        return series
    sizes, texts = series.sizes(setup.size), keys["boards"].split("/")
    if len(texts) != len(sizes):
        raise wrong("boards")
    boards = tuple(read_tiles(text, size, "slide") for text, size in zip(texts, sizes, strict=True))
    if any(board.solved for board in boards):
        raise wrong("boards")
    return series._replace(boards=boards)


def _watched(board: Board, solution: Solution) -> History:
    from game.games.slide.replays import history_of

    return history_of(board, solution)
