"""The whole save as one file, to carry to another device."""

import json
from typing import Any, NamedTuple

from game.player.attempts import SavedRun, Slot, read_slot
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


def exported(profile: Profile) -> str:
    profile.refresh_records()
    parts = {"settings": write_settings(profile.settings), "records": write_records(profile.records)}
    for game, daily in _SLOTS:
        if any(slot := profile.slot(game, daily)):
            parts[slot_name(game, daily)] = slot.written()
    if profile.photo:
        parts["photo"] = profile.photo.written()
    return json.dumps({"format": _FORMAT, "version": VERSION, "parts": parts}, indent=1)


class Import(NamedTuple):
    """A file that has been read whole and found sound."""

    settings: Settings | None
    records: Records
    photo: Photo | None
    slots: dict[tuple[str, bool], Slot[Any]]

    def merge_into(self, profile: Profile) -> None:
        if self.settings:
            profile.change(**self.settings._asdict())
        profile.merge_records(self.records)
        if self.photo:
            profile.keep_photo(self.photo)
        for (game, daily), theirs in self.slots.items():
            ours = profile.slot(game, daily).current
            is_at_stake = isinstance(ours, SavedRun) or (ours and ours.under_way)
            if theirs.current and ours and is_at_stake and ours.written() != theirs.current.written():
                theirs.previous.append(ours)
            if theirs.current or not ours:
                profile.keep_game(game, daily, theirs)


def read_import(text: str) -> Import:
    parts = _parts(text)
    try:
        return Import(
            read_settings(parts["settings"]) if "settings" in parts else None,
            read_records(parts.get("records", {})),
            read_photo(parts["photo"]) if "photo" in parts else None,
            {key: read_slot(parts[slot_name(*key)], key[0]) for key in _SLOTS if slot_name(*key) in parts},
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
