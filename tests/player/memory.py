"""Storage in memory, and the short ways to open, export and import a save."""

import json
import random

from game import catalogue
from game.player.export import ENDING, export_opening
from game.player.profile import Profile
from game.player.store import StorageFull
from game.player.transfer import read_import
from game.site import STOCK

BROWSERS_ROOM = 5 * 2**20 - 1
_KEY_PREFIX = "tiles-and-tails:"
_CHANCE = random.Random(1)


class Killed(BaseException):
    """The tab dies between two writes."""


class Memory:
    """This storage can be told to refuse writes, to have little room, or to kill its caller at a write."""

    def __init__(self, room=None):
        self.texts, self.refuses, self.writes_to_live, self.room = {}, lambda name: False, None, room

    @property
    def used(self):
        return sum(len(_KEY_PREFIX + name + text) for name, text in self.texts.items())

    def fill(self):
        """Another site on the same origin takes all the room that is left."""
        self.room = self.used

    def read(self, name, limit=None):
        return self.texts[name][:limit] if name in self.texts else None

    def sizes(self, prefix):
        return {name: len(text) for name, text in self.texts.items() if name.startswith(prefix)}

    def write(self, name, text):
        if self.writes_to_live is not None:
            self.writes_to_live -= 1
            if self.writes_to_live < 0:
                raise Killed
        if text is None:
            self.texts.pop(name, None)
            return
        if self.refuses(name):
            raise OSError("blocked")
        growth = len(text) - len(self.texts[name]) if name in self.texts else len(_KEY_PREFIX + name + text)
        if self.room is not None and self.used + growth > self.room:
            raise StorageFull
        self.texts[name] = text


def stored(parts, version, room=None):
    """Gives storage as the release of that version left it."""
    storage = Memory(room)
    for name, data in parts.items():
        storage.texts[name] = json.dumps({"version": version, "stamp": "0" * 8, "data": data}, separators=(",", ":"))
    if version == 1:
        storage.texts = {name: json.dumps({"version": 1, "data": data}) for name, data in parts.items()}
    return storage


def opened(storage, now_ms=1_799_000_000_000, today="2026-12-25"):
    """Gives the profile, and the list of what it reports."""
    reports = []
    return Profile(storage, catalogue.specs(STOCK), lambda: (today, now_ms), _CHANCE.randrange, reports.append), reports


def exported(profile):
    """Gives the file, without photos."""
    return export_opening(profile) + ENDING


def import_into(profile, text):
    """Takes all but the photos, whose files need a host."""
    return read_import(text).checked(profile)._replace(photos={}).merge_into(profile)


def file_of(parts, version):
    return json.dumps({"format": "tiles-and-tails", "version": version, "parts": parts})
