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

_MOST_NAMED = 6  # A message with more names for one cause would cover a phone's screen.


def add_one(stage: Stage, jpeg: bytes, then: Callable[[str], object]) -> None:
    """Opens the crop screen for a photo, and calls `then` with the photo's name once it is added."""
    own, jpeg = stage.pictures.own, photo_files.bare(jpeg)
    uncut = Photo(photo_files.file_name(jpeg))
    if not own.library.name_of(uncut):
        own.check_room()

    def use(photo: Photo, turned: pygame.Surface) -> None:
        name = own.add(photo, jpeg)
        own.hold(photo, turned)
        then(name)

    picture = stage.host.image(jpeg)
    own.library.reclaim(uncut.file)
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
        self._left_out: dict[str, list[str]] = {}  # This lists the files' names under each cause.

    def take(self, item: PhotoInBatch) -> None:
        try:
            self._add(item.jpeg)
        except Refusal as cause:
            self._left_out.setdefault(explain(cause), []).append(say("“{name}”", name=excerpt(item.file_name)))
        if item.number < min(item.total, MOST_IN_A_BATCH):
            progress = say("Adding photo {number} of {total}…", number=item.number + 1, total=item.total)
            self._stage.messages.tell(progress)
        else:
            self._stage.messages.tell(self._summary(item.total))

    def _add(self, answer: bytes | Refusal) -> None:
        if isinstance(answer, Refusal):
            raise answer
        own, jpeg = self._stage.pictures.own, photo_files.bare(answer)
        photo = Photo(photo_files.file_name(jpeg))
        is_copy = bool(own.library.name_of(photo))
        own.add(photo, jpeg)  # A copy is stored too, in case the first one's file has been lost.
        if is_copy:
            raise Refusal("This photo is in My photos already.")
        self._added += 1

    def _summary(self, total: int) -> str:
        sentences = [say("Added {count} of {total} photos.", count=self._added, total=total)]
        for cause, names in self._left_out.items():
            listed = say(", ").join(names[:_MOST_NAMED])
            if len(names) > _MOST_NAMED:
                listed = say("{names} and {count} more", names=listed, count=len(names) - _MOST_NAMED)
            sentences.append(say("{names}: {cause}", names=listed, cause=cause))
        if total > MOST_IN_A_BATCH and explain(library_full()) not in self._left_out:
            sentences.append(explain(library_full()))
        return " ".join(sentences)
