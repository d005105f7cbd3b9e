"""A jigsaw in the page, under real fingers, a mouse and a trackpad."""


def loose(player):
    player.frames(6)
    player.until("s.loose && !s.painting")
    return player["loose"]


def place(player, count):
    for _ in range(count):
        before, piece = player["placed"], loose(player)[0]
        player.drag(piece["at"], piece["home"])
        player.sees(placed=before + 1)


def middle(player):
    x, y, width, height = player["board"]
    return x + width / 2, y + height / 2


def test_a_newcomer_finishes_one_by_touch_through_a_pinch_and_a_reload(play):
    player = play(touch=True)
    player.press("jigsaw")
    place(player, 5)
    x, y = middle(player)
    player.fingers("Start", (x - 40, y), (x + 40, y))
    for reach in 50, 60:
        player.fingers("Move", (x - reach, y), (x + reach, y))
    player.fingers("End")
    player.until("Math.abs(s.zoom - 1.5) < 0.05")
    player.reload()
    player.sees(pieces=12, placed=5, zoom=1)
    place(player, 7)
    player.sees(status="won", marks=[])


def test_the_wheel_and_a_trackpads_pinch_zoom_the_table_and_not_the_page(play):
    player = play("game=jigsaw&pieces=100&picture=scene-2&seed=4", (1440, 900))
    assert len(loose(player)) == player["pieces"]
    place(player, 2)
    player.page.mouse.move(*middle(player))
    player.page.mouse.wheel(0, -200)
    player.until("s.zoom > 1.5 && s.loose")
    player.key("0")
    player.sees(zoom=1)
    player.page.evaluate("addEventListener('wheel', (event) => { window.wasTaken = event.defaultPrevented })")
    player.page.keyboard.down("Control")
    player.page.mouse.wheel(0, -20)
    player.until("s.zoom > 1.1 && wasTaken")


def test_a_screen_reader_finishes_a_small_one_by_its_labelled_buttons(play):
    player = play("game=jigsaw&pieces=12&picture=koala&seed=1")
    loose(player)
    player.page.get_by_role("button", name="Row 1, column 1: Empty, for top flat").focus()
    player.until("s.announcement.startsWith('Piece: ')")
    for placed in range(12):
        shape = player["announcement"].rpartition("Piece: ")[2]
        for button in player.page.get_by_role("button", name=shape).element_handles():
            if player["placed"] == placed:
                button.dispatch_event("click")
                player.frames(3)
    player.sees(status="won")
