"""Export and import, which must wait for the photos' files."""

from functools import partial

from game.player.export import export_opening
from game.player.transfer import Contents, read_import, storage_full
from game.scenes.stage import Stage
from game.ui.language import say


def export(stage: Stage) -> None:
    profile = stage.profile

    def tell(unread_count: int) -> None:
        if unread_count:
            stage.messages.tell(
                say("The file lacks photos that could not be read: {count}. Try again.", count=unread_count)
            )
        else:
            stage.messages.tell(say("The file has been saved."))

    profile.refresh()
    files = sorted({photo.file for photo in stage.pictures.own.library.all().values()})
    if files:
        stage.messages.tell(say("Preparing…"))
    stage.host.save_export(f"tiles-and-tails-{profile.today()}.json", export_opening(profile), files, tell)


def import_save(stage: Stage, text: str) -> None:
    """The files are stored first, and taken out again if anything else will not go in."""
    own = stage.pictures.own
    contents = read_import(text).checked(stage.profile)
    files_before = {photo.file for photo in own.library.all().values()}
    answers: dict[str, bool] = {}

    def take(file: str, is_stored: bool) -> None:
        answers[file] = is_stored
        if len(answers) == len(contents.files):
            merge()

    def merge() -> None:
        try:
            _merge(stage, contents, all(answers.values()))
        finally:
            for file in contents.files:
                own.failures.pop(file, None)
                if file not in files_before:
                    own.drop_if_unused(file)

    stage.messages.tell(say("Storing photos…"))
    for file, data in contents.files.items():
        stage.host.photos.write(file, data, partial(take, file))
    if not contents.files:
        merge()


def _merge(stage: Stage, contents: Contents, are_files_stored: bool) -> None:
    pictures, library = stage.pictures, stage.profile.library
    if are_files_stored:
        is_whole = contents.merge_into(stage.profile)
    elif stage.host.shares_storage:
        is_whole = contents._replace(photos={}).merge_into(stage.profile)
        for name in contents.photos.keys() - library.all().keys():
            library.begin(name, contents.photos[name])
        pictures.own.report_unsaved()
    else:
        raise storage_full()
    stage.navigator.home()
    if is_whole:
        stage.messages.tell(lambda: say("Your games, settings and records have been imported."))
    else:
        stage.messages.tell(lambda: say("All has been imported but the oldest replays, for which there is no room."))
