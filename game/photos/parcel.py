"""Gets a photo ready to be sent: small for a link, and at full quality for a file."""

from game.photos.own_pictures import cut_of
from game.player import photo_files
from game.player.gift import Wrapping, file_opening, room_for_picture
from game.player.library import Photo
from game.refusal import Refusal
from game.scenes.stage import Stage
from game.scenes.words import link_errand
from game.ui.language import say

_FILE_NAME = "puzzle-gift.txt"  # Share sheets take only a few kinds of file, and chat apps recompress pictures.


class Parcel:
    def __init__(self, stage: Stage, photo: Photo) -> None:
        self._host = host = stage.host
        self._for_link: Wrapping | None = None
        self.is_squeezing = True
        self._for_file: Wrapping | None = None
        if photo.look == Photo(photo.file).look:
            host.photos.read(photo.file, self._take_for_file)
        else:
            host.photos.render(cut_of(photo), photo_files.MOST_PIXELS, self._take_for_file)
        host.photos.squeeze(cut_of(photo), room_for_picture(host.site_url), self._take_for_link)

    def link_errand(self, link: str, greeting: str, is_surprise: bool) -> tuple[str, str, str] | None:
        """Returns the errand that sends the link, or None until the picture is ready."""
        if (wrapping := self._for_link) is None:
            return None
        return link_errand(self._host, wrapping.start(link, greeting, is_surprise) + wrapping.end)

    def file_errand(self, link: str, greeting: str, is_surprise: bool) -> tuple[str, str, str] | None:
        if (wrapping := self._for_file) is None:
            return None
        how = say("To open this gift, save the file. Then go to the game, and choose Photos and Open a gift's file.")
        return "send-file", file_opening(how, self._host.site_url) + wrapping.start(link, greeting, is_surprise), ""

    def _take_for_link(self, answer: bytes | Refusal) -> None:
        self.is_squeezing = False
        self._for_link = _wrapped(answer)

    def _take_for_file(self, answer: bytes | Refusal) -> None:
        self._for_file = _wrapped(answer)
        self._host.attach(_FILE_NAME, self._for_file.end + "\n")


def _wrapped(answer: bytes | Refusal) -> Wrapping:
    if isinstance(answer, Refusal):
        raise answer
    return Wrapping(photo_files.bare(answer))
