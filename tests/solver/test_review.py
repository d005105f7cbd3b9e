from game.chance import Chance
from game.puzzle.deals import deal
from game.puzzle.notation import read_board
from game.puzzle.reconstruction import read_solution, write_solution
from game.puzzle.splits import parts, splits
from game.solver.review import review
from game.solver.search import solve
from tools.bench.full_search import distances


def test_a_detour_is_found_where_it_was_made():
    board = read_board("8 6 7/2 5 4/3 0 1", "slide")
    shortest = list(solve(board, "slide"))[-1].moves
    back_and_forth = [shortest[13][::-1], shortest[13]]
    history = read_solution(board, write_solution(3, [*shortest[:14], *back_and_forth, *shortest[14:]]))
    [detour] = [stretch for stretch in review(history) if stretch and stretch.lost]
    assert detour.lost == 2 and history.moves_at(detour.start) < 15 <= history.moves_at(detour.end)


def test_on_small_boards_each_loss_is_that_of_a_full_search():
    far = distances((4, 2), "slide")
    for seed in range(5):
        board = deal((4, 2), "slide", Chance(seed).below)
        history = read_solution(board, write_solution(4, next(filter(None, solve(board, "slide"))).moves))
        stretches = list(filter(None, review(history)))
        assert sum(stretch.lost for stretch in stretches) == history.moves - far[bytes(board.tiles)]
        for start, end, lost, best in stretches:
            nearer = far[bytes(history.board_at(start).tiles)] - far[bytes(history.board_at(end).tiles)]
            assert best.optimal and lost == history.moves_at(end) - history.moves_at(start) - nearer


def test_splits_end_when_a_row_or_a_fringe_is_first_in_place():
    history = read_solution(read_board("0 2 3/1 5 6/4 7 8", "slide"), "U U L L", step_ms=100)
    assert splits(history, "rows") == [(0, 1, 1), (300, 3, 4)]
    assert splits(history, "fringe") == [(200, 3, 3), (100, 1, 4)]
    assert splits(read_solution(history.start, "U"), "rows") == [(0, 1, 1)]


def test_the_parts_of_a_board():
    assert parts((3, 4), "rows") == [[0, 1, 2], [3, 4, 5], [6, 7, 8, 9, 10]]
    assert parts((4, 4), "fringe") == [[0, 1, 2, 3, 4, 8, 12], [5, 6, 7, 9, 13], [10, 11, 14]]
