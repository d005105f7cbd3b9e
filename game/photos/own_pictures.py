"""Adds and removes the player's photos, and loads their pixels."""

from collections.abc import Callable
from functools import partial

import pygame

from game.host.photo_store import Cutout
from game.host.protocol import Host
from game.player import photo_files
from game.player.fields import moment_after
from game.player.library import MOST_GIFTS, MOST_PHOTOS, MOVED_IN_PART, RELEASED_PART, WHOLE, Photo, read_released
from game.player.photo import RELEASED_NAME, is_gift
from game.player.profile import Profile
from game.player.session import new_id
from game.refusal import Refusal
from game.scenes.picture_cache import PictureCache
from game.ui.shapes import opaque_copy

_SMALL_PIXELS = 120_000
_MOST_SMALL_HELD = 2 * MOST_PHOTOS + MOST_GIFTS  # An import can leave this many, and each takes a while to load.


class OwnPictures:
    def __init__(self, host: Host, profile: Profile, report: Callable[[Refusal], None]) -> None:
        self._host, self._profile, self._report = host, profile, report
        self.library = profile.library
        self.failures: dict[str, Refusal] = {}  # This says why a file could not be read.
        self.gift_links: dict[str, str] = {}  # This has the link of each gift opened in this visit.
        self.new_gifts: set[str] = set()  # These first arrived in this visit.
        self.gift_drafts: dict[str, str] = {}  # For each photo, this has the place of its gift's form as it was left.
        self._cache = PictureCache(_MOST_SMALL_HELD)
        self._asked: set[tuple[object, bool]] = set()
        self._waiting_gifts: dict[str, bytes] = {}  # These have arrived while the gifts were full.
        self._move_in()
        host.photos.list_files(partial(self._reconcile, list(filter(self.library.is_stored, self.library.all()))))

    def usable(self, name: str) -> Photo | None:
        photo = self.library.find(name)
        return photo if photo and photo.file not in self.failures else None

    def get(self, name: str, small: bool) -> pygame.Surface | None:
        if (photo := self.usable(name)) is None:
            return None
        held = self._cache.get(photo.look, small)
        if held is None and (photo.look, small) not in self._asked:
            self._asked.add((photo.look, small))
            if small:
                self._host.photos.render(cut_of(photo), _SMALL_PIXELS, partial(self._small_arrived, photo))
            else:
                self.load_uncut(photo, partial(self._large_arrived, photo))
        return held or self._cache.get(photo.look, not small)

    def load_uncut(self, photo: Photo, then: Callable[[pygame.Surface], object]) -> None:
        """Loads it neither turned nor cropped. If it cannot be had, the player is told and `then` is not called."""

        def arrived(answer: bytes | Refusal) -> None:
            try:
                if isinstance(answer, Refusal):
                    raise answer
                picture = self._host.image(answer)
            except Refusal as refusal:
                self._fail(photo, refusal)
            else:
                then(picture)

        if photo.file.endswith(".jpg"):
            self._host.photos.read(photo.file, arrived)
        else:  # In a browser pygame reads no WebP.
            self._host.photos.render(cut_of(Photo(photo.file)), photo_files.MOST_PIXELS, arrived)

    def hold(self, photo: Photo, turned: pygame.Surface) -> None:
        """Takes a photo's pixels from whoever has decoded and turned them already."""
        self._cache.put(photo.look, False, _cropped(turned, photo))

    def check_room(self) -> None:
        if len(self.library.photos()) >= MOST_PHOTOS:
            raise library_full()

    def add(self, photo: Photo, data: bytes) -> str:
        """Adds it to My photos, unless it is there, and returns its name."""
        if not (name := self.library.name_of(photo)):
            self.check_room()
            name = f"/{new_id(self._profile)}"
        self.put(name, photo, data)
        return name

    def put(self, name: str, photo: Photo, data: bytes) -> None:
        """Stores it as the newest. A gift for which there is no place lasts for the visit, or until there is one."""
        moments_ms = (other.when_ms for other in self.library.all().values())
        photo = photo._replace(when_ms=moment_after(self._profile.now_ms(), moments_ms))
        if is_gift(name) and not self.library.is_stored(name) and not self._has_place_for_a_gift(name):
            self._waiting_gifts[name] = data
            self.library.begin(name, photo)
            self._host.photos.hold(photo.file, data)
        else:
            self._store(name, photo, data)

    @property
    def has_waiting_gifts(self) -> bool:
        return not self._waiting_gifts.keys().isdisjoint(self.library.all())

    def _has_place_for_a_gift(self, name: str) -> bool:
        return len(self.library.gifts().keys() - self._waiting_gifts.keys() - {name}) < MOST_GIFTS

    def _store(self, name: str, photo: Photo, data: bytes) -> None:
        def written(is_stored: bool) -> None:
            if is_stored:
                self.library.commit(name)
            else:
                self.report_unsaved()

        self._waiting_gifts.pop(name, None)
        self.failures.pop(photo.file, None)
        self.library.reclaim(photo.file)
        self.library.begin(name, photo)
        self._host.photos.write(photo.file, data, written)

    def report_unsaved(self) -> None:
        if self._host.shares_storage:
            self._report(
                Refusal("Other games on this site could read a stored photo, so it lasts only until you leave.")
            )
        else:
            self._report(Refusal("Storage is blocked or full, so the photo is kept only until you leave."))

    def remove(self, name: str) -> None:
        """Removes a photo, or a gift with its tries, by the player's choice. Memory holds its file for Undo.

        A file that cannot be read into memory stays stored and unseen, until a later visit deletes it.
        """
        photo, plays = self.library.all()[name], self._profile.plays
        tries = [copy for copy in plays.all() if copy.origin == name]
        held: list[bytes] = []

        def take_out(answer: bytes | Refusal) -> None:
            if isinstance(answer, bytes):
                held.append(answer)
                self.drop_if_unused(photo.file)

        def put_back() -> None:
            for copy in tries:
                plays.put(copy)
            if held:
                self._store(name, photo, held[0])
            else:  # The file has not been taken out, or it was lost already.
                self.failures.pop(photo.file, None)
                self.library.reclaim(photo.file)
                self.library.put(name, photo)

        self.library.give_up(photo.file, self._profile.now_ms())
        self._host.photos.read(photo.file, take_out)
        self._unlist(name)
        self._profile.removals.add("gift" if is_gift(name) else "photo", put_back)

    def discard(self, file: str) -> None:
        """Takes out a file that was stored for the crop screen, unless a photo has been made of it."""
        self.library.forget_found(file)
        self.drop_if_unused(file)

    def refuse_gift(self, name: str) -> None:
        """Takes out a gift that has just arrived with a picture that cannot be decoded."""
        file = self.library.all()[name].file
        self._unlist(name)
        self.drop_if_unused(file)

    def _unlist(self, name: str) -> None:
        self.library.remove(name)
        self._waiting_gifts.pop(name, None)
        for copy in self._profile.plays.all():
            if copy.origin == name:
                self._profile.plays.remove(copy)
        for waiting, data in list(self._waiting_gifts.items()):
            if self._has_place_for_a_gift(waiting):
                self._store(waiting, self.library.all()[waiting], data)

    def _reconcile(self, listed_before: list[str], files: list[str]) -> None:
        if count := self.library.reconcile(listed_before, files):
            self._report(Refusal("Photos that this device has lost: {count}. Import can bring them back.", count=count))
        for file in self.library.overdue(files, self._profile.now_ms()):
            self.drop_if_unused(file)

    def drop_if_unused(self, file: str) -> None:
        store = self._profile.store
        if all(photo.file != file for photo in self.library.all().values()):
            self._host.photos.remove(file)
            if store.read(MOVED_IN_PART, dict) == {"fingerprint": store.fingerprint(RELEASED_PART), "file": file}:
                store.save(RELEASED_PART, {})

    def _move_in(self) -> None:
        """The released part stays, as an older release may still run. An interrupted move just happens again."""
        store = self._profile.store
        fingerprint = store.fingerprint(RELEASED_PART)
        if fingerprint in ("", store.read(MOVED_IN_PART, dict).get("fingerprint")):
            return
        if (released := store.load(RELEASED_PART, read_released)) is None:
            return
        photo, jpeg = released
        if not (name := self.library.name_of(photo)):
            name = f"/{new_id(self._profile)}" if RELEASED_NAME in self.library.all() else RELEASED_NAME
            self.library.begin(name, photo)

        def written(is_stored: bool) -> None:
            if is_stored:
                self.library.commit(name)
            if is_stored and not store.is_behind:
                store.save(MOVED_IN_PART, {"fingerprint": fingerprint, "file": photo.file})

        self._host.photos.write(photo.file, jpeg, written)

    def _large_arrived(self, photo: Photo, picture: pygame.Surface) -> None:
        self._asked.discard((photo.look, False))
        self.hold(photo, opaque_copy(turned(picture, photo.turns)))

    def _small_arrived(self, photo: Photo, answer: bytes | Refusal) -> None:
        def shrink(picture: pygame.Surface) -> None:
            part = _cropped(opaque_copy(turned(picture, photo.turns)), photo)
            scale = min(1, (_SMALL_PIXELS / (part.get_width() * part.get_height())) ** 0.5)
            size = [max(1, round(side * scale)) for side in part.get_size()]
            self._keep_small(photo, pygame.transform.smoothscale(part, size))

        if isinstance(answer, Refusal):  # A browser may hide its canvas. pygame can do without, slowly.
            self.load_uncut(photo, shrink)
        else:
            self._keep_small(photo, opaque_copy(self._host.image(answer)))

    def _keep_small(self, photo: Photo, picture: pygame.Surface) -> None:
        self._asked.discard((photo.look, True))
        self._cache.put(photo.look, True, picture)

    def _fail(self, photo: Photo, cause: Refusal) -> None:
        self._asked -= {(photo.look, False), (photo.look, True)}
        is_news = all(str(cause) != str(known) for known in self.failures.values())
        self.failures[photo.file] = cause
        if is_news and not photo.link and photo in self.library.all().values():  # A gift's screen says so itself.
            self._report(cause)


def library_full() -> Refusal:
    return Refusal("My photos holds {most} at most. Remove one to add another.", most=MOST_PHOTOS)


def cut_of(photo: Photo) -> Cutout:
    return Cutout(photo.file, photo.turns, photo.crop)


def turned(picture: pygame.Surface, turns: int) -> pygame.Surface:
    return pygame.transform.rotate(picture, -90 * turns) if turns else picture


def _cropped(picture: pygame.Surface, photo: Photo) -> pygame.Surface:
    sides = picture.get_size() * 2
    left, top, right, bottom = (edge * side // WHOLE for edge, side in zip(photo.crop, sides, strict=True))
    return picture.subsurface(left, top, max(1, right - left), max(1, bottom - top))
