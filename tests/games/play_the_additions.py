"""tests/test_extending.py runs these in its copy of the project, which has the additions of docs/extending.md."""

from game.games.snake.stage_files import STAGE_COUNT, stage
from game.host.native import own_site
from tests.games.snake.steering import WIDE, eat, follow_run, game_of
from tools import site


def test_the_new_stages_are_won_with_three_stars_and_lie_in_the_album(play):
    desk = play(f"game=snake&level={STAGE_COUNT - 1}", calm=True)
    for number, following in (STAGE_COUNT - 1, "level"), (STAGE_COUNT, "album"):
        follow_run(desk, stage(number).run)
        assert (desk["level"], desk["stars"]) == (number, 3)
        desk.wait(800)
        desk.press("next")
        assert desk["scene"] == ("snake" if following == "level" else "levels")
    assert f"level-{STAGE_COUNT}" in desk["order"]


def test_the_twist_is_chosen_drawn_and_sought_by_the_rival(play):
    desk = play("game=snake&seed=1", WIDE)
    desk.press("settings", "coins")
    assert "Coins: Each meal leaves a coin." in desk["text"]
    desk.press("done")
    eat(desk, 1)
    [coin] = game_of(desk).pieces
    colour = desk.screen().get_at(desk.cell(coin))
    assert colour.r > 240 and colour.b < 200
    eat(desk, 7)  # The rival's choices steer.
    assert desk["score"] > game_of(desk).eaten


def test_the_language_is_chosen_in_settings(play):
    desk = play(size=(320, 568))
    desk.press("settings", "language-de")
    assert (desk["language"], desk["title"]) == ("de", "Einstellungen") and not desk.app.stage.look.overflows


def test_a_site_of_the_new_game_is_built_with_the_new_language(tmp_path):
    pictures = tmp_path / "pictures"
    pictures.mkdir()
    (pictures / "a.jpg").write_bytes((own_site.stock_folder() / "red-panda.jpg").read_bytes())
    (pictures / "site.toml").write_text('games = ["lights"]')
    assert own_site.read(pictures=pictures).site.games == ("lights",)
    page = (site.build(tmp_path / "web", "pygbag", pictures=pictures) / "index.html").read_text(encoding="utf-8")
    assert "assets/translations/de.json" in page and 'content="Lights."' in page
