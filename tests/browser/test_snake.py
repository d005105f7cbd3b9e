"""Snake's stages and editor in the page."""

import pytest

from game.snake.field import STEPS

COLUMNS = 11


def swipe(player, way):
    dx, dy = STEPS[way]
    player.drag((195, 500), (195 + 45 * dx, 500 + 45 * dy))


def way_to_food(state):
    """The first of the three ways that brings the nearest food closer, or any turn if none does."""
    (x, y), heading = state["head"], state["heading"][0].upper()
    food_x, food_y = min(state["food"], key=lambda food: abs(food[0] - x) + abs(food[1] - y))
    ways = [way for way in STEPS if STEPS[way] != tuple(-part for part in STEPS[heading])]
    return min(ways, key=lambda way: abs(food_x - x - STEPS[way][0]) + abs(food_y - y - STEPS[way][1]))


def test_the_first_stage_is_won_by_swipes_and_next_leads_on(play):
    player = play(touch=True)
    player.press("snake")
    player.sees(level=1, goal="Eat 5", status="ready")
    assert player["board"][2] * player["board"][3] >= 0.55 * 390 * 844
    swipe(player, "U")
    # The stage is peaceful, so a swipe that comes late on a busy machine costs only steps.
    while (state := player.page.evaluate("gameHost.state"))["status"] != "won":
        assert state["status"] == "playing" and state["steps"] < 400
        way = way_to_food(state)
        if way != state["heading"][0].upper():
            swipe(player, way)
        player.until(f"s.steps > {state['steps']} || s.status !== 'playing'")
    assert player["stars"] >= 1
    player.press("next")
    player.sees(level=2, status="ready")


@pytest.mark.parametrize(("size", "touch"), [((390, 844), True), ((700, 1000), False)], ids=["touch", "mouse"])
def test_a_field_is_painted_beaten_and_opened_by_a_friend(play, size, touch):
    maker = play("", size, touch)

    def at(x, y):
        return maker.cell(y * COLUMNS + x)

    maker.press("free", "fields", "new", "brush-eraser")
    maker.drag(at(0, 4), at(10, 4))
    maker.press("brush-wall")
    maker.drag(at(1, 6), at(3, 6))
    maker.key("U", "U", "Space")
    assert maker["map"][4:7] == ["...........", "...#.......", ".###......."]
    assert "share" not in maker["controls"]
    maker.press("try", "start")
    maker.sees(status="won", steps=13)
    link = maker["errands"]["share"][1].partition("#")[2]
    maker.page.context.close()
    friend = play(link, size, touch)
    friend.sees(goal="Eat 1, then the gate", figures="0 steps · 13 to beat")
