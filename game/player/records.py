"""Keeps every finished game, under the link of its setting. See docs/formats.md.

Each setting has a part for its recent results and their replays, and so has each month of daily games. Older results
move on to the archive. Filing a result therefore costs the same however many others there are.
"""

from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from game.player import archive, results
from game.player.archive import Page
from game.player.fields import moment_after
from game.player.results import Results, is_played, read_row, write_row
from game.player.spec import Mark, Result, Specs
from game.player.store import Changes, Data, Store

PREFIX = "results-"
_ARCHIVED_AT_ONCE = 50


def game_of(setting: str) -> str:
    return setting.partition("&")[0].removeprefix("game=")


def _group(setting: str) -> str:
    if day := setting.partition("&daily=")[2]:
        return day[:7]
    return f"{game_of(setting)}-{crc32(setting.encode(errors='replace')):08x}"


def part_name(setting: str) -> str:
    return PREFIX + _group(setting)


def page_prefix(setting: str) -> str:
    """A page's name is this and a number."""
    return f"{archive.PREFIX}{_group(setting)}-"


def days_result(finishes: Iterable[Result], day: str, today: date) -> Result | None:
    """Gives the first finish on the date, as later tries know the deal. Any other counts once the date has passed."""
    first = min(finishes, key=results.daily_order, default=None)
    return first if first and (Mark.LINKED not in first.marks or day < today.isoformat()) else None


class Records:
    def __init__(self, store: Store, specs: Specs) -> None:
        self._store, self._specs = store, specs
        self._last_read: tuple[list[results.Row], list[Result]] = [], []
        self._pages: dict[tuple[str, str], tuple[archive.Columns, Page]] = {}

    def of(self, setting: str) -> Results:
        recent = self._recent(setting)
        # Every day of a calendar is asked for, and few have been played so often as to have an archive.
        pages = dict(self._read_pages(setting)) if recent else {}
        return Results(self._specs[game_of(setting)], recent, list(pages.values()))

    def settings(self, game: str) -> Iterator[str | None]:
        """Yields the settings of a game's free play. In between it yields None, to give up the frame."""
        for name in self._store.names(f"{PREFIX}{game}-"):
            for setting in self._store.read(name, results.check):
                if part_name(setting) == name:  # One that lies under another's name is kept and passed over.
                    yield from (None for _, page in self._read_pages(setting) if page.leaders)
                    yield setting

    def months(self) -> list[str]:
        """Gives each month, as YYYY-MM, that has daily results."""
        return [month for name in self._store.names(PREFIX) if (month := name.removeprefix(PREFIX))[:1].isdecimal()]

    def dailies(self, month: str, today: date) -> dict[tuple[str, str], Result]:
        """Gives the result of each daily game of a month that is done, under its game and date."""
        found = {}
        for key, rows in self._store.read(PREFIX + month, results.check).items():
            day = key.partition("&daily=")[2]
            if part_name(key) == PREFIX + month and (result := days_result(map(read_row, rows), day, today)):
                found[game_of(key), day] = result
        return found

    def next_moment(self, setting: str, now_ms: int) -> int:
        """A new result must sort last, even if the clock has been set back."""
        return moment_after(now_ms, [result.when_ms for result in self._recent(setting)[-2:]])

    def add(self, setting: str, result: Result) -> None:
        change = partial(results.merge, theirs={setting: [write_row(result)]})
        self._store.update(part_name(setting), results.check, change, key=(setting, *result.identity))

    def delete(self, setting: str, result: Result) -> None:
        """A marked row stays behind, so that an import does not bring the result back."""
        self.put(setting, result._replace(marks=(Mark.DELETED,), replay=""))

    def put(self, setting: str, result: Result) -> None:
        """Stores it in place of any row with its identity."""
        change = partial(results.merge, {setting: [write_row(result)]})
        self._store.update(part_name(setting), results.check, change, key=(setting, *result.identity))

    def tidy(self, setting: str) -> None:
        """Drops old replays, and archives the results that have none. It can wait if storage has no room."""
        found = self.of(setting)
        watchable = {found.best(), *found.latest(found.spec.kept_replays)}
        if not found.spec.higher_wins:
            watchable.add(found.fewest_moves())
        if "&daily=" in setting:
            watchable.add(next((result for result in found.recent if Mark.LINKED not in result.marks), None))
        kept = [each if each in watchable or not each.replay else each._replace(replay="") for each in found.recent]
        leaving = _to_archive(kept)
        if leaving or kept != found.recent:
            rows = [write_row(result) for result in sorted(set(kept) - set(leaving))]
            changes = self._archiving(setting, leaving)
            changes[part_name(setting)] = results.check, lambda data: data | {setting: rows}
            with suppress(OSError):
                self._store.update_all(changes)

    def merging(self, theirs: dict[str, list[Result]]) -> Changes:
        """Gives the changes that add each setting's results. A result that is here already stays as it is."""
        changes: Changes = {}
        rows: dict[str, Data] = {}
        for setting, listed in theirs.items():
            known = {result.identity for result in self._recent(setting)}
            known.update(result.identity for _, page in self._read_pages(setting) for result in page.newest_first())
            new = sorted({result.identity: result for result in listed if result.identity not in known}.values())
            leaving = _to_archive(new)
            changes |= self._archiving(setting, leaving, taken=changes)
            if staying := sorted(set(new) - set(leaving)):
                rows.setdefault(part_name(setting), {})[setting] = list(map(write_row, staying))
        return changes | {name: (results.check, partial(results.merge, theirs=data)) for name, data in rows.items()}

    def drop_oldest_replays(self, letters: int) -> bool:
        """Frees at least this many characters if it can, and tells whether it freed any. The bests' go last."""
        replays = []
        for name in self._store.names(PREFIX):
            for setting, rows in self._store.read_stored(name, results.check).items():
                spec, listed = self._specs.get(game_of(setting)), list(map(read_row, rows))
                best = spec and Results(spec, listed).best()
                replays += [(result == best, result, name, setting) for result in listed if result.replay]
        bare: dict[str, Data] = {}
        for _, result, name, setting in sorted(replays):
            if letters <= 0:
                break
            letters -= len(result.replay)
            bare.setdefault(name, {}).setdefault(setting, []).append(write_row(result._replace(replay="")))
        self._store.update_all({name: (results.check, partial(results.merge, data)) for name, data in bare.items()})
        return bool(bare)

    def _recent(self, setting: str) -> list[Result]:
        rows = self._store.read(part_name(setting), results.check).get(setting, [])
        old_rows, recent = self._last_read
        if rows is not old_rows:
            known = {id(row): result for row, result in zip(old_rows, recent, strict=True)}
            recent = [known.get(id(row)) or read_row(row) for row in rows]
            self._last_read = rows, recent
        return recent

    def _read_pages(self, setting: str) -> Iterator[tuple[str, Page]]:
        for name, data in self._store.read_all(page_prefix(setting), archive.check):
            if columns := data.get(setting):
                key = name, setting
                if key not in self._pages or self._pages[key][0] is not columns:
                    self._pages[key] = columns, Page(columns)
                yield name, self._pages[key][1]

    def _archiving(self, setting: str, leaving: Sequence[Result], taken: Changes | None = None) -> Changes:
        """Gives the changes that fill the setting's shortest page, and then new ones that are not `taken`."""
        if not leaving:
            return {}
        pages, prefix = dict(self._read_pages(setting)), page_prefix(setting)
        waiting = [result for result in leaving if not any(page.holds(result) for page in pages.values())]
        names = [name for name, page in pages.items() if len(page) < archive.PAGE_LENGTH][:1]
        if names:
            waiting = [*pages[names[0]].newest_first(), *waiting]
        used = {*self._store.names(prefix), *(taken or ())}
        starts = range(0, len(waiting), archive.PAGE_LENGTH)
        names += [name for number in range(len(used) + len(starts)) if (name := f"{prefix}{number}") not in used]
        changes: Changes = {}
        # The page that exists is written last, and keeps its own results, so a kill in between loses none.
        for name, start in reversed(list(zip(names, starts, strict=False))):
            columns = archive.packed(waiting[start : start + archive.PAGE_LENGTH])
            changes[name] = archive.check, partial(_with, setting, columns)
        return changes


def _with(setting: str, columns: archive.Columns, data: Data) -> Data:
    return data | {setting: columns}


def _to_archive(recent: Sequence[Result]) -> list[Result]:
    """The newest result always stays, as it dates the next and shows that the setting has been played."""
    bare = [result for result in recent[:-1] if not result.replay and is_played(result)]
    return bare if len(bare) >= _ARCHIVED_AT_ONCE else []
