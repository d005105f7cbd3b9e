import pytest

from game.chance import Chance
from game.commands.solve import load_tables
from game.puzzle.board import ALL_RULES
from game.puzzle.deals import deal
from game.puzzle.notation import read_board
from game.puzzle.rules import legal, played, slide_run
from game.solver.guide import Guide
from tools.bench.full_search import solves

HARDEST = read_board("8 6 7/2 5 4/3 0 1", "slide")


def guide_for(board, rule="slide"):
    guide = Guide(rule)
    guide.follow(board)
    while not guide.answer:
        assert guide.think()
    return guide


def think_through(guide):
    while guide.think():
        pass
    return guide.answer


def test_there_is_nothing_to_think_about_before_a_board_is_followed():
    guide = Guide("slide")
    assert not guide.think() and guide.answer is None


@pytest.mark.parametrize("rule", ALL_RULES)
@pytest.mark.parametrize("size", [(2, 2), (3, 3), (4, 4), (2, 7), (6, 5)])
def test_hints_always_come_nearer_however_long_the_guide_thinks_between_them(size, rule):
    draw = Chance(5).below
    board = deal(size, rule, draw)
    guide = guide_for(board, rule)
    guide.tables = load_tables()
    while not board.solved:
        remaining, hint = len(guide.answer.moves), guide.answer.moves[0]
        assert legal(board, rule, hint)
        board = played(board, rule, [hint])
        guide.follow(board)
        for _ in range((0, 3, 250)[draw(3)]):
            guide.think()
        assert guide.answer.bound <= len(guide.answer.moves) < remaining
    assert guide.answer.moves == () and guide.answer.optimal


def test_a_step_along_a_proved_plan_needs_no_more_thought():
    guide = guide_for(HARDEST)
    moves = think_through(guide).moves
    guide.follow(HARDEST.after(moves[:1]))
    assert not guide.think()
    assert (guide.answer.moves, guide.answer.optimal, guide.answer.bound) == (moves[1:], True, 30)


def test_a_push_of_several_tiles_along_the_plan_keeps_it():
    board = read_board("1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12", "slide")
    guide = guide_for(board)
    think_through(guide)
    guide.follow(board.after(slide_run(board, 11)))
    assert guide.answer.moves == ((15, 11),) and guide.answer.optimal


def test_following_the_same_board_again_loses_no_work():
    guide = Guide("slide")
    for _ in range(5000):
        guide.follow(HARDEST._replace())
        guide.think()
    assert guide.answer.optimal and len(guide.answer.moves) == 31


def test_any_other_board_starts_afresh():
    guide = guide_for(HARDEST)
    other = read_board("1 2 3/0 4 5", "slide")
    guide.follow(other)
    assert guide.answer is None
    assert len(think_through(guide).moves) == 2 and solves(other, "slide", guide.answer.moves)


def test_tables_that_arrive_late_are_used_and_the_plan_is_kept():
    def nodes_to_prove(tables):
        guide = guide_for(read_board("5 1 7 3/9 2 11 4/13 6 15 8/0 14 12 10", "slide"))
        for _ in range(30):
            guide.think()
        plan = guide.answer
        guide.tables = tables
        assert guide.think() and guide.answer.moves == plan.moves
        assert think_through(guide).optimal
        return guide.answer.nodes

    assert nodes_to_prove(load_tables()) < nodes_to_prove(None)
