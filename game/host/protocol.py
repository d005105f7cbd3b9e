"""What the game needs from the machine or page that it runs on."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

import pygame

from game.host.events import Event
from game.host.photo_store import PhotoStore
from game.host.system_text import SystemText
from game.player.store import Storage
from game.site import Site


class Display(NamedTuple):
    width: float  # This is in CSS pixels, or in a desktop's points.
    height: float
    ratio: float  # Each of those has this many device pixels.


class Preferences(NamedTuple):
    """This is what the player has told their system."""

    language: str = "en"
    theme: str = "light"
    calm: bool = False  # The player has asked for reduced motion.
    touch: bool = False
    can_vibrate: bool = False
    text_scale: float = 1.0  # This is the size of font that they have chosen, over the usual one.


class Keeping(StrEnum):
    """This says how long a save lasts here."""

    ON_DISK = "disk"
    IN_BROWSER = ""  # There is little room, and the browser may evict it unless it is asked not to.
    A_WEEK = "week"  # Safari deletes a site's storage after seven days without a visit.
    APART = "apart"  # On Apple's home screens it is spared, but does not share Safari's.
    UNTIL_QUIT = "quit"  # In another site's frame, Safari keeps it only until it quits.


class Errand(NamedTuple):
    """This is work that a browser allows only in direct answer to a click, so the page learns of it beforehand.

    "photo", "photos", "import" and "open-gift" pick files. "paste" reads the clipboard. "copy" and "share" send `text`.
    "install" opens the browser's offer to install the game.
    "send-file" sends a file that opens with `text`, and goes on with what `Host.attach` was given.
    """

    kind: str
    text: str = ""
    done: str = ""  # The player is told this once the text is on the clipboard.


class Host(Storage, Protocol):
    display: Display
    preferences: Preferences
    pictures: list[str]
    site: Site
    site_url: str
    photos: PhotoStore
    keeping: Keeping
    system_text: SystemText
    place: list[str]  # These screens were open before a reload.
    has_offline_copy: bool  # If so, assets must be asked for to be at hand without a connection.
    is_in_app: bool  # This says whether this is another app's built-in browser, which the player may have to leave.
    shares_storage: bool  # If so, strangers' pages can read what is stored, as other games on itch.io can.
    can_install: bool
    audio_buffer: int
    thinking_ms: float  # A solver may have this much of each frame.

    def events(self, idle: bool) -> list[Event]:
        """Returns the events since the last call. A host that sets the pace waits here, for longer if `idle`."""

    def now_ms(self) -> float: ...

    def calendar(self) -> tuple[str, int]:
        """Returns the local date, and the milliseconds since 1970."""

    def utc_offset_minutes(self) -> int: ...

    def ask_to_keep(self) -> None:
        """Asks that the save never be evicted."""

    def surface(self, ratio: float) -> pygame.Surface:
        """Returns a surface that fills the display, at this pixel ratio if the host can choose."""

    def present(self, rects: list[pygame.Rect]) -> None: ...

    def publish(self, changes: dict[str, object]) -> None:
        """Takes the keys of the game's public state that have changed."""

    def asset(self, path: str) -> str | None:
        """Returns the file for a path under assets/, or None until AssetArrived or AssetMissing has come."""

    def keep(self, paths: list[str]) -> None:
        """Adds these assets to the offline copy."""

    def keep_everything(self) -> None:
        """Adds every asset. KeptOffline events follow."""

    def picture(self, name: str, small: bool) -> pygame.Surface | None:
        """Loads one of `pictures`, or returns None as `asset` does. Raises Refusal if it cannot be read."""

    def image(self, jpeg: bytes) -> pygame.Surface:
        """Raises Refusal if it cannot be read."""

    def run(self, errand: Errand, title: str) -> None: ...

    def attach(self, name: str, ending: str) -> None:
        """Names the file of a "send-file" errand, and gives the part of it that is too long to pass again and again."""

    def save_file(self, name: str, text: str, title: str) -> None:
        """Signal.EXPORTED follows, unless the player cancels."""

    def save_export(self, name: str, opening: str, files: Sequence[str], then: Callable[[int], object]) -> None:
        """Saves an export with these photos' files, holding one at a time. `then` hears how many could not be read."""

    def wake_sound(self) -> None:
        """Keeps the sound device running for a while. A page suspends it after some silence."""

    def vibrate(self, ms: int) -> None: ...
