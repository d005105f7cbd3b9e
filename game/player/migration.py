"""Turns the parts of save format 1 into today's.

The old parts are left as they are, since an older release may still run from a player's offline copy. Whatever it
adds to them is merged in at the next start. Merging twice changes nothing, so an interrupted migration just runs again.
"""

import json
from binascii import crc32
from collections.abc import Callable
from functools import partial

from game.player import parts, plays, preferences, progress, records
from game.player.addresses import read_date
from game.player.fields import field, wrong
from game.player.spec import AnySpec, Mark, Specs
from game.player.store import Data, Store

Parts = dict[str, Data]
_RESULT_FIELDS = ("when_ms", "ms", "points")
_DONE_PART = "migrated"  # Has the fingerprint that each old part had when it was last merged in.


def migrate(store: Store, specs: Specs) -> None:
    done = store.read(_DONE_PART, dict)
    for name, convert in converters(specs).items():
        fingerprint = store.fingerprint(name)
        if fingerprint in ("", done.get(name)):
            continue
        for new_name, (check, change) in parts.merges(store.load(name, convert) or {}, specs).items():
            store.update(new_name, check, change)
        if not store.is_behind:
            store.update(_DONE_PART, dict, partial(_noted, name, fingerprint))


def _noted(name: str, fingerprint: str, done: Data) -> Data:
    return done | {name: fingerprint}


def converters(specs: Specs) -> dict[str, Callable[[object], Parts]]:
    """For the name of each old part, what makes new ones of it. They raise Refusal."""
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
        if any(Mark.LINKED not in row[3] for row in rows):
            days = progress.merge_days(days, on_time)
        found.setdefault(records.part_name(setting), {})[setting] = rows
    return found | {progress.DAYS_PART: progress.check_days(days)}


def _row(result: object) -> records.Row | None:
    """Version 1 wrote a negative `when_ms` under a clock before 1970."""
    if not isinstance(result, dict) or not isinstance(result.get("marks"), list):
        return None
    numbers = [max(0, value) if type(value) is int else value for value in map(result.get, _RESULT_FIELDS)]
    row = [*numbers, " ".join(sorted(map(str, result["marks"]))), result.get("replay")]
    return row if records.is_sound(row) else None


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
    copy = plays.SavedPlay(spec.id, name, "v1", {"v1": 1}, when_ms, position, play.is_begun)._replace(
        origin=field(data, "origin", str),
        daily=field(data, "daily", str),
        marks=" ".join(sorted(map(str, field(data, "marks", list)))),
        elapsed_ms=data.get("elapsed_ms", 0),
    )
    if play.status.is_over:  # Its result is in the old records already.
        result = [0, copy.elapsed_ms, play.points, copy.marks, ""]
        copy = copy._replace(result=result, is_filed=True)
    return plays.read_copy(copy._asdict())
