"""Plays a jigsaw by the published state, as any driver could."""


def loose(desk):
    """Waits until nothing moves."""
    desk.frames()
    desk.until(lambda: desk["loose"] is not None or desk.frames(1, 100))
    return desk["loose"]


def place(desk, count=1):
    for _ in range(count):
        first = loose(desk)[0]
        desk.drag(first["at"], first["home"])


def finish(desk):
    while loose(desk):
        before = desk["placed"]
        place(desk)
        assert desk["placed"] > before
    assert (desk["status"], desk["placed"]) == ("won", desk["pieces"])


def position(desk):
    return desk.app.navigator.session.play.position


def pinch(desk, middle, start, end):
    """Two fingers, each so far from the middle."""
    x, y = middle
    for phase, reach in ("down", start), ("move", (start + end) / 2), ("move", end), ("up", end):
        for finger, side in enumerate((-1, 1)):
            desk.finger(phase, (x + side * reach, y), finger)
