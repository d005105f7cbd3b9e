"""Export and import, which must wait for the photos' files."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from game.player.transfer import exported, read_import, storage_full
from game.refusal import Refusal
from game.scenes.stage import Stage
from game.ui.language import say

_Answer = TypeVar("_Answer")


def export(stage: Stage) -> None:
    host, profile = stage.host, stage.profile
    profile.refresh()
    photos = stage.pictures.own.library.all()

    def save(answers: dict[str, bytes | Refusal]) -> None:
        files = {file: data for file, data in answers.items() if isinstance(data, bytes)}
        host.save_file(f"tiles-and-tails-{profile.today()}.json", exported(profile, photos, files), say("Export"))

    if photos:
        stage.messages.tell(say("Preparing…"))
    _gather({photo.file for photo in photos.values()}, host.photos.read, save)


def import_save(stage: Stage, text: str) -> None:
    """The files are stored first, and taken out again if anything else will not go in."""
    own = stage.pictures.own
    contents = read_import(text).checked(stage.profile)

    def write(file: str, then: Callable[[bool], object]) -> None:
        stage.host.photos.write(file, contents.files[file], then)

    def merge(are_stored: dict[str, bool]) -> None:
        try:
            if not all(are_stored.values()):
                raise storage_full()
            contents.merge_into(stage.profile)
        finally:
            for file in contents.files:
                own.failures.pop(file, None)
                own.drop_if_unused(file)
        stage.navigator.home()
        stage.messages.tell(lambda: say("Your games, settings and records have been imported."))

    stage.messages.tell(say("Storing photos…"))
    _gather(contents.files, write, merge)


def _gather(
    files: Collection[str],
    ask: Callable[[str, Callable[[_Answer], object]], None],
    then: Callable[[dict[str, _Answer]], None],
) -> None:
    """Calls `then` once, with an answer for every file."""
    answers: dict[str, _Answer] = {}

    def take(file: str, answer: _Answer) -> None:
        answers[file] = answer
        if len(answers) == len(files):
            then(answers)

    for file in files:
        ask(file, partial(take, file))
    if not files:
        then(answers)
