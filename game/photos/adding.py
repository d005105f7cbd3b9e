"""Photos on their way into My photos: one by way of the crop screen, or several at once."""

from collections.abc import Callable
from functools import partial

import pygame

from game.host.events import MOST_IN_A_BATCH, PhotoInBatch, PhotoPicked
from game.photos.crop import CropScene
from game.photos.own_pictures import library_full
from game.player import photo_files
from game.player.library import Photo
from game.refusal import Refusal, excerpt
from game.scenes.stage import Stage
from game.ui.language import explain, say


def add_one(stage: Stage, jpeg: bytes, then: Callable[[str], object]) -> None:
    """`then` gets its name."""
    own, jpeg = stage.pictures.own, photo_files.bare(jpeg)
    uncut = Photo(photo_files.file_name(jpeg))
    if not own.library.name_of(uncut):
        own.check_room()

    def use(photo: Photo, turned: pygame.Surface) -> None:
        name = own.add(photo, jpeg)
        own.hold(photo, turned)
        then(name)

    picture = stage.host.image(jpeg)
    stage.host.photos.write(uncut.file, jpeg, lambda is_stored: None)  # A reload can then come back to the crop.
    stage.navigator.push(CropScene(stage, uncut, picture, use, partial(own.discard, uncut.file)))


def add_again(stage: Stage, file: str) -> None:
    """Goes on with a photo that was being cropped before a reload."""

    def post(jpeg: bytes | Refusal) -> None:
        if isinstance(jpeg, bytes):
            stage.posted.append(PhotoPicked(jpeg))

    stage.host.photos.read(file, post)


class Batch:
    """Each is added whole as it arrives, and a file that cannot be used holds up none of the others."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._added = 0
        self._first_problem: Refusal | None = None

    def take(self, item: PhotoInBatch) -> None:
        if isinstance(item.jpeg, Refusal):
            self._note(Refusal("“{name}”: {cause}", name=excerpt(item.file_name), cause=item.jpeg))
        else:
            self._add(photo_files.bare(item.jpeg))
        if item.number < min(item.total, MOST_IN_A_BATCH):
            self._stage.messages.tell(
                say("Adding photo {number} of {total}…", number=item.number + 1, total=item.total)
            )
            return
        if item.total > MOST_IN_A_BATCH:
            self._note(library_full())
        summary = say("Added {count} of {total} photos.", count=self._added, total=item.total)
        self._stage.messages.tell(f"{summary} {explain(self._first_problem)}" if self._first_problem else summary)

    def _add(self, jpeg: bytes) -> None:
        try:
            self._stage.pictures.own.add(Photo(photo_files.file_name(jpeg)), jpeg)
        except Refusal as refusal:
            self._note(refusal)
        else:
            self._added += 1

    def _note(self, problem: Refusal) -> None:
        self._first_problem = self._first_problem or problem
