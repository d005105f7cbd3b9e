"""The whole save as one file, to carry to another device."""

import json
from functools import partial
from typing import NamedTuple

from game.player.attempts import Attempt, SavedRun, read_attempt, read_run, read_slot, write_slot
from game.player.fields import field
from game.player.photo import Photo, read_photo
from game.player.profile import Profile, slot_name
from game.player.records import Records, read_records, write_records
from game.player.settings import Settings, read_settings, write_settings
from game.player.setups import GAMES
from game.player.store import VERSION, parsed
from game.refusal import Refusal

MOST_MEGABYTES = 20
_FORMAT = "tiles-and-tails"
_SLOTS = [(game, daily) for game in GAMES for daily in (False, True)]
_Slot = tuple[Attempt | SavedRun | None, Attempt | SavedRun | None]


def _slot(profile: Profile, game: str, daily: bool) -> _Slot:
    return profile.runs(daily) if game == "snake" else profile.attempts(game, daily)


def exported(profile: Profile) -> str:
    profile.refresh_records()
    parts = {"settings": write_settings(profile.settings), "records": write_records(profile.records)}
    for game, daily in _SLOTS:
        if any(slot := _slot(profile, game, daily)):
            parts[slot_name(game, daily)] = write_slot(*slot)
    if profile.photo:
        parts["photo"] = profile.photo.written()
    return json.dumps({"format": _FORMAT, "version": VERSION, "parts": parts}, indent=1)


class Import(NamedTuple):
    """A file that has been read whole and found sound."""

    settings: Settings | None
    records: Records
    photo: Photo | None
    slots: dict[tuple[str, bool], _Slot]

    def merge_into(self, profile: Profile) -> None:
        if self.settings:
            profile.change(**self.settings._asdict())
        profile.merge_records(self.records)
        if self.photo:
            profile.keep_photo(self.photo)
        for (game, daily), (theirs, previous) in self.slots.items():
            if theirs is None:
                continue
            ours = _slot(profile, game, daily)[0]
            if ours and (isinstance(ours, SavedRun) or ours.under_way) and ours.written() != theirs.written():
                previous = ours
            profile.keep_game(game, daily, theirs, previous)


def read_import(text: str) -> Import:
    parts = _parts(text)
    try:
        return Import(
            read_settings(parts["settings"]) if "settings" in parts else None,
            read_records(parts.get("records", {})),
            read_photo(parts["photo"]) if "photo" in parts else None,
            {key: _read_slot(parts[slot_name(*key)], key[0]) for key in _SLOTS if slot_name(*key) in parts},
        )
    except Refusal as cause:
        raise Refusal("The file is damaged, so nothing was imported. {cause}", cause=cause) from None


def _parts(text: str) -> dict[str, object]:
    if len(text) > MOST_MEGABYTES * 2**20:
        raise Refusal("This file is larger than {most} MB.", most=MOST_MEGABYTES)
    try:
        file = parsed(text.removeprefix("\ufeff"))
        field(file, "format", str, [_FORMAT])
        if field(file, "version", int) <= VERSION:
            return field(file, "parts", dict)
    except Refusal:
        raise Refusal("This is not a Tiles & Tails save file, or it is cut off.") from None
    raise Refusal("This file comes from a newer version of the game.")


def _read_slot(data: object, game: str) -> _Slot:
    return read_slot(data, read_run) if game == "snake" else read_slot(data, partial(read_attempt, game=game))
