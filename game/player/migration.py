"""Turns the parts of earlier save formats into today's. See docs/formats.md.

Version 1's parts are left as they are, since that release may still run from a player's offline copy. Whatever it adds
to them is merged in at the next start. Merging twice changes nothing, so an interrupted migration just runs again.
"""

import json
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.player import parts, plays, preferences, progress, records, results
from game.player.addresses import read_date
from game.player.fields import field, wrong
from game.player.spec import AnySpec, Mark, Result, Specs
from game.player.store import Data, Store
from game.refusal import Refusal

Parts = dict[str, Data]
_RESULT_FIELDS = ("when_ms", "ms", "points")
DONE_PART = "migrated"  # This has the fingerprint that each old part had when it was last merged in.
_WRITER = "v1"
_ONCE_KEPT, _ONCE_KEPT_UNMARKED = 200, 100  # Versions 1 and 2 kept so many of a setting's last results, and its bests.


def upgrade(name: str, data: Data) -> Data:
    """Version 2 differs from today's only in having dropped old results, so the places of that are marked."""
    if not name.startswith(records.PREFIX):
        return data
    return results.merge(data, {setting: gaps for setting, rows in data.items() if (gaps := _gaps(rows))})


def _gaps(rows: list[results.Row]) -> list[results.Row]:
    """Gives a gap before each unmarked result that may have lost the one before it."""
    if len(rows) < _ONCE_KEPT:
        return []
    listed = sorted(map(results.read_row, rows))
    unmarked = [result for result in listed if not result.marks]
    deleted_count = sum(Mark.DELETED in result.marks for result in listed)
    whole_count = max(sum(not result.marks for result in listed[-_ONCE_KEPT:]), _ONCE_KEPT_UNMARKED - deleted_count)
    after_gaps = unmarked[: max(0, len(unmarked) - whole_count) + 1]
    return [results.write_row(Result(result.when_ms, 0, 0, (Mark.GAP,))) for result in after_gaps]


def migrate(store: Store, specs: Specs) -> None:
    done = store.read(DONE_PART, dict)
    for name, convert in converters(specs).items():
        fingerprint = store.fingerprint(name)
        if fingerprint in ("", done.get(name)):
            continue
        converted = store.load(name, convert) or {}
        for new_name, (check, change) in parts.merges(converted).items():
            store.update(new_name, check, change)
        if name in done and not store.is_behind:
            _drop_earlier_positions(store, specs, converted)
        if not store.is_behind:
            store.update(DONE_PART, dict, partial(_noted, name, fingerprint))


def _drop_earlier_positions(store: Store, specs: Specs, converted: Parts) -> None:
    """A game that went on in the first release replaces the copy that was taken of it, unless that was played here."""

    def deal(copy: plays.SavedPlay) -> object:
        with suppress(Refusal):
            return copy.origin, specs[copy.game].load(copy.play).setup
        return None

    stored = plays.Plays(store)
    for new in (
        copy for name, data in converted.items() if name.startswith(plays.PREFIX) for copy in plays.copies(data)
    ):
        for old in stored.all(new.game):
            if old.writer == _WRITER and old.part not in converted and deal(old) == deal(new):
                stored.remove(old)


def _noted(name: str, fingerprint: str, done: Data) -> Data:
    return done | {name: fingerprint}


def converters(specs: Specs) -> dict[str, Callable[[object], Parts]]:
    """Gives, for each of version 1's parts, the function that makes today's of it or raises Refusal."""
    found: dict[str, Callable[[object], Parts]] = {
        "settings": partial(_settings, specs),
        "records": _records,
    }
    for spec in specs.values():
        found[f"game-{spec.id}"] = found[f"game-daily-{spec.id}"] = partial(_slot, spec)
    return found


def _settings(specs: Specs, data: object) -> Parts:
    if not isinstance(data, dict):
        raise wrong("settings")
    values = preferences.check(data)
    for game, spec in specs.items():
        if isinstance(data.get("learned"), list) and game in data["learned"]:
            values[preferences.learned(game).name] = True
        if any(values.get(setting.name, setting.default) != setting.default for setting in spec.expert_settings):
            values[preferences.SPEED_SOLVING.name] = True
    return {preferences.PART: values}


def _records(data: object) -> Parts:
    if not isinstance(data, dict):
        raise wrong("records")
    found: Parts = {}
    days: Data = {}
    for setting in data:
        rows = [row for result in field(data, setting, list) if (row := _row(result))]
        game, day = records.game_of(setting), setting.partition("&daily=")[2]
        if not (game.isascii() and game.isalpha()):
            raise wrong(setting)
        on_time = progress.one_day(game, read_date(day)) if day else {}
        if any(Mark.LINKED not in results.read_row(row).marks for row in rows):
            days = progress.merge_days(days, on_time)
        found.setdefault(records.part_name(setting), {})[setting] = sorted(rows)
    found = {name: upgrade(name, data) for name, data in found.items()}
    return found | {progress.DAYS_PART: progress.check_days(days)}


def _row(result: object) -> results.Row | None:
    """Version 1 wrote a negative `when_ms` under a clock before 1970."""
    if not isinstance(result, dict) or not isinstance(result.get("marks"), list):
        return None
    numbers = [max(0, value) if type(value) is int else value for value in map(result.get, _RESULT_FIELDS)]
    row = [*numbers, " ".join(sorted(map(str, result["marks"]))), result.get("replay")]
    return row if results.is_sound(row) else None


def _slot(spec: AnySpec, data: object) -> Parts:
    """The game in hand comes last, and so counts as the last played."""
    games = [*field(data, "later", list), *field(data, "previous", list)]
    if isinstance(data, dict) and data.get("current") is not None:
        games.append(data["current"])
    copies = [_play(spec, game, when_ms) for when_ms, game in enumerate(games)]
    return {copy.part: plays.written([copy]) for copy in copies}


def _play(spec: AnySpec, data: object, when_ms: int) -> plays.SavedPlay:
    play = spec.load(data)
    if not isinstance(data, dict):
        raise wrong(spec.id)
    position = {name: value for name, value in data.items() if name not in ("marks", "elapsed_ms")}
    name = f"{crc32(json.dumps(position, sort_keys=True).encode()):08x}"
    copy = plays.SavedPlay(spec.id, name, _WRITER, {_WRITER: 1}, when_ms, position, play.is_begun)._replace(
        origin=field(data, "origin", str),
        daily=field(data, "daily", str),
        marks=" ".join(sorted(map(str, field(data, "marks", list)))),
        elapsed_ms=data.get("elapsed_ms", 0),
    )
    if play.status.is_over:  # Its result is in the old records already.
        result = [0, copy.elapsed_ms, play.points, copy.marks, ""]
        copy = copy._replace(result=result, is_filed=True)
    return plays.read_copy(copy._asdict())
