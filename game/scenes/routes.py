"""Opens screens. Each is imported only then, so that the first frame does not wait for the rest."""

from game.player.links import names_only_a_game, read_link
from game.player.setups import DEFAULT_PICTURE, NUMBERS, Link, PuzzleLink, SnakeLink
from game.refusal import Refusal, excerpt
from game.scenes.scene import Scene
from game.scenes.stage import Stage


def open_game(stage: Stage, game: str, link: Link | None = None) -> None:
    """With no link it resumes the saved game, or starts one as the player last set it up."""
    stage.home()
    scene: Scene
    if game == "snake":
        from game.scenes.snake.play import SnakeScene

        scene = SnakeScene(stage, link if isinstance(link, SnakeLink) else None)
    elif game == "slide":
        from game.scenes.puzzle.slide import SlideScene

        scene = SlideScene(stage, link if isinstance(link, PuzzleLink) else None)
    else:
        from game.scenes.puzzle.swap import SwapScene

        scene = SwapScene(stage, link if isinstance(link, PuzzleLink) else None)
    stage.push(scene)


def checked_link(stage: Stage, text: str) -> Link:
    link = read_link(text, stage.host.preferences.touch)
    if isinstance(link, PuzzleLink) and not link.daily:
        if link.setup.picture not in (NUMBERS, DEFAULT_PICTURE, *stage.host.pictures):
            raise Refusal("There is no picture called “{name}”.", name=excerpt(link.setup.picture))
        if link.board and link.board.solved:
            raise Refusal("This board is already solved.")
    return link


def open_link(stage: Stage, text: str) -> None:
    try:
        link = checked_link(stage, text)
    except Refusal as cause:
        stage.home()
        stage.tell(Refusal("This link cannot be opened. {cause}", cause=cause))
    else:
        stage.hush()
        open_game(stage, link.game, None if names_only_a_game(text) else link)


def open_photo(stage: Stage, jpeg: bytes) -> None:
    """The photo is for the open puzzle, or else for Slide."""
    from game.scenes.puzzle.crop import CropScene
    from game.scenes.puzzle.play import PuzzleScene

    picture = stage.host.image(jpeg)
    if not any(isinstance(scene, PuzzleScene) for scene in stage.scenes):
        open_game(stage, "slide")
    while not isinstance(puzzle := stage.scene, PuzzleScene):
        stage.back()
    stage.push(CropScene(stage, jpeg, picture, puzzle.use_own_photo))


def open_screen(stage: Stage, name: str) -> None:
    if name == "daily":
        from game.scenes.daily import DailyScene

        stage.push(DailyScene(stage))
    elif name == "records":
        from game.scenes.records import RecordsScene

        stage.push(RecordsScene(stage))
    elif name == "settings":
        from game.scenes.settings import SettingsScene

        stage.push(SettingsScene(stage))
    else:
        from game.scenes.help import AboutScene, HelpScene

        stage.push(HelpScene(stage) if name == "help" else AboutScene(stage))
