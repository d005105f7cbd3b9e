"""What Slide's lessons and speed-solving need of a browser: touch, the clipboard, a download and the tables."""

import csv

from game.puzzle.reconstruction import read_reconstruction

BOARD = (0, 2, 3, 1, 5, 6, 4, 7, 8)


def test_a_lesson_is_followed_by_touch(play):
    player = play("game=slide&lesson=2", touch=True)
    player.until("s.teaching")
    for moves in range(1, 17):
        player.tap(player.cell(player["hint"][0]))
        player.sees(moves=moves)
        if player["status"] == "won":
            break
    player.until("s.result?.[0] === 'Well done!'")


def test_a_solve_is_exported_copied_pasted_and_watched_again_after_a_reload(play):
    player = play(size=(1100, 700), permissions=["clipboard-read", "clipboard-write"])
    player.press("settings", "speed-solving")
    player.follow("game=slide&tiles=" + ",".join(map(str, BOARD)))
    player.sees(tiles=BOARD)
    player.key(*"UULL")
    player.press("solves")
    with player.page.expect_download() as download:
        player.press("export-csv")
    [row] = csv.DictReader(download.value.path().read_text().splitlines())
    assert (row["scramble"], row["solution"], row["marks"]) == ("0 2 3/1 5 6/4 7 8", "UULL", "linked")

    player.press("solve-1", "copy-solve")
    assert read_reconstruction(player.page.evaluate("navigator.clipboard.readText()")).start.tiles == BOARD
    player.key("Control+v")
    player.until("s.link.includes('solution=U2L2')")
    player.reload()
    player.until("s.result?.[0] === 'End of the replay'")


def test_a_hint_proves_a_full_4x4_deal_and_then_rests(play):
    player = play("game=slide&tiles=11,5,8,14,2,9,4,7,1,10,13,3,0,12,15,6")
    player.press("hint")
    player.until("s.plan?.optimal && !s.thinking", seconds=60)
    assert player["plan"]["length"] == 51


def test_a_review_does_without_tables_that_cannot_be_fetched(play):
    player = play()
    player.page.route("**/tables/**", lambda route: route.abort())
    player.follow("game=slide&tiles=1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15&solution=L2")
    player.until("s.result?.[0] === 'End of the replay'")
    player.press("review")
    player.until("s.text.includes('Shortest: 2 moves')")
