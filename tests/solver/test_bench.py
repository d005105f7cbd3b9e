import pytest

from tools.bench.solver import main

TWO_MOVES = "1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15"


@pytest.mark.parametrize(("length", "status", "words"), [(2, 0, "1 of 1 proved"), (4, 1, "MISSED")])
def test_a_table_of_gap_first_boards_is_checked_against_its_lengths(tmp_path, capsys, length, status, words):
    path = tmp_path / "boards.tsv"
    path.write_text(f"id\ttiles\toptimal\n1\t{TWO_MOVES}\t{length}\n")
    assert main(["4x4", "--boards", str(path), "--gap-first"]) == status
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(("text", "cause"), [(TWO_MOVES, "add --gap-first"), ("\n", "holds no boards")])
def test_a_bad_file_of_boards_is_refused(tmp_path, capsys, text, cause):
    path = tmp_path / "boards.txt"
    path.write_text(text)
    assert main(["4x4", "--boards", str(path)]) == 2
    assert cause in capsys.readouterr().err
