"""Two tabs on one storage, played at random and checked against a simple model.

`python -m tests.player.two_tabs 100000 [SEED]` runs it at length. The model knows only what the players did: every
position that was reached and stored, a plain list of every result, the dates of finished daily games, the photos and
gifts, and what they removed and brought back.
"""

import random
import sys
from datetime import date, timedelta
from functools import partial
from math import ceil
from types import SimpleNamespace

from game.host.photo_store import missing
from game.photos.own_pictures import OwnPictures
from game.player import opening, photo_files
from game.player.addresses import read_game_link
from game.player.averages import COUNTS, best_averages, current_averages
from game.player.library import Photo
from game.player.profile import Profile
from game.player.results import read_row
from game.player.spec import Mark, Result
from game.refusal import Refusal
from game.site import STOCK
from tests.player.memory import Killed, Memory, exported, import_into
from tests.tiny_game import LightsSpec, pressed

STEPS_A_LIFE = 250  # Then a new player begins, so that a check stays quick.
SPECS = {"lights": LightsSpec(STOCK)}
RACED = "game=lights&lamps=4"


class Photos:
    """This is a tab's way to the photos' files. It answers when the step is over."""

    def __init__(self, files):
        self._files, self.answers = files, []

    def read(self, file, then):
        self.answers.append(partial(then, self._files.get(file, missing())))

    def write(self, file, data, then):
        self._files[file] = data
        self.answers.append(partial(then, True))

    def remove(self, file):
        self._files.pop(file, None)

    def list_files(self, then):
        self.answers.append(partial(then, list(self._files)))


class Tab:
    def __init__(self, world, key=""):
        self.profile = world.open_profile(world.storage)
        self.session = opening.resume_key(self.profile, key) if key else None
        self.unstored = []  # What the model will count once this tab's writes have gone through.
        self.photos = Photos(world.photo_files)
        self.own = OwnPictures(SimpleNamespace(photos=self.photos), self.profile, world.reports.append)
        self.undoings = []  # What the model does for each Undo.


class World:
    def __init__(self, chance):
        self.chance, self.storage = chance, Memory()
        self.today, self.now_ms = date(2026, 12, 28), 1_798_000_000_000
        self.positions, self.on_time, self.won_levels = set(), set(), set()
        self.results, self.deleted = set(), set()  # Each is a setting and a Result.
        self.photo_files, self.pictures, self.solved_gifts = {}, {}, set()
        self.given_up = set()  # The plays that a player has removed, or replaced by Restart.
        self.ends = set()  # The positions in which games were finished.
        self.perhaps = []  # What a killed tab did last: it may have been stored or not, but only once.
        self.files, self.reports, self.is_blocked = [], [], False
        self.tabs = [Tab(self), Tab(self)]

    def open_profile(self, storage):
        calendar = lambda: (self.today.isoformat(), self.now_ms)  # noqa: E731
        return Profile(storage, SPECS, calendar, self.chance.randrange, self.reports.append)

    def step(self):
        chance, index = self.chance, self.chance.randrange(2)
        tab = self.tabs[index]
        self.now_ms += chance.randrange(1, 5000)
        actions = {
            self.move: 50,
            self.open_link: 14,
            self.restart: 2,
            self.go_back_to_a_game: 3,
            self.wait: 8,
            self.catch_up: 3,
            self.reload: 4,
            self.kill_in_a_move: 3,
            self.export: 1,
            self.import_file: 2,
            self.change_storage: 3,
            self.change_date: 3,
            self.race: 2,
            self.add_photo: 2,
            self.open_gift: 5,
            self.remove: 5,
            self.undo: 4,
        }
        chance.choices(list(actions), list(actions.values()))[0](tab)
        for tab in self.tabs:
            if tab.session:
                tab.session.save()
            while tab.photos.answers:
                tab.photos.answers.pop(0)()
            if not tab.profile.store.is_behind:
                for deed in tab.unstored:
                    self.count(deed)
                tab.unstored = []
        assert not any("damaged" in str(report) for report in self.reports)

    def move(self, tab):
        session = tab.session
        if not session or session.outcome:
            return
        play, today = session.play, self.today.isoformat()
        winning = [lamp for lamp in range(play.setup.lamps) if not pressed(play.lit, lamp, play.setup.lamps)]
        play.presses.append(self.chance.choice(winning or range(play.setup.lamps)))
        session.elapsed_ms += self.chance.randrange(30_000, 10**6)  # This is real work, and tells finishes apart.
        deed = SimpleNamespace(name=session.saved.id, origin=session.origin, presses=tuple(play.presses), result=None)
        deed.setting, deed.level, deed.is_over = session.setting, session.level_number, not play.lit
        deed.on_time = self.today if deed.is_over and session.daily == today else None
        deed.is_free_play, deed.is_gift = session.is_free_play, session.is_gift
        tab.unstored.append(deed)
        try:
            session.changed()
            session.save()
        finally:
            deed.result = session.saved.result and read_row(session.saved.result)

    def count(self, deed):
        (self.ends if deed.is_over else self.positions).add(
            (deed.name, not deed.is_free_play and deed.origin, deed.presses)
        )
        if deed.is_over and deed.level:
            self.won_levels.add(deed.level)
        elif deed.is_over and deed.setting:
            self.results.add((deed.setting, deed.result))
        elif deed.is_over and deed.origin in self.pictures:
            self.solved_gifts.add(deed.origin)
        if deed.on_time:
            self.on_time.add(deed.on_time)

    @property
    def is_settled(self):
        """The model follows photos and removals only while every write goes through."""
        return not self.is_blocked and not any(tab.profile.store.is_behind for tab in self.tabs)

    def race(self, tab):
        """Someone plays one setting all evening."""
        records = tab.profile.records
        for _ in range(self.chance.choice([5, 40, 110]) if self.is_settled else 0):
            marks = self.chance.choice([(), (), (), (Mark.PAUSED,)])
            result = Result(records.next_moment(RACED, self.now_ms), self.chance.randrange(1, 30_000), 9, marks)
            records.add(RACED, result)
            self.results.add((RACED, result))
        records.tidy(RACED)

    def add_photo(self, tab):
        if self.is_settled and len(self.pictures) < 20:
            data = self.chance.randbytes(9)
            self.pictures[tab.own.add(Photo(photo_files.file_name(data)), data)] = data

    def open_gift(self, tab):
        name = f"/gift-{self.chance.randrange(3)}"
        if self.is_settled:
            data = self.pictures[name] = name.encode()
            tab.own.put(name, Photo(photo_files.file_name(data), link="game=lights"), data)
            spec, session = SPECS["lights"], opening.resume_gift(tab.profile, name)
            assert name not in self.solved_gifts or session.outcome, "a solved gift was scrambled"
            play = spec.start(spec.read_link({"lamps": "4", "lit": "5"}), tab.profile.draw)
            tab.session = session or opening.adopt(tab.profile, spec, play, [Mark.LINKED], origin=name)

    def remove(self, tab):
        if self.is_settled:
            tab.profile.refresh()
            self.chance.choice([self.remove_solve, self.remove_game, self.remove_picture])(tab)

    def remove_solve(self, tab):
        if raced := sorted(result for setting, result in self.results - self.deleted if setting == RACED):
            result = self.chance.choice([self.chance.choice(raced), min(raced, key=lambda each: each.ms)])
            tab.profile.records.delete(RACED, result)
            tab.profile.removals.add("solve", partial(tab.profile.records.put, RACED, result))
            self.deleted.add((RACED, result))
            tab.undoings.append(partial(self.deleted.discard, (RACED, result)))

    def remove_game(self, tab):
        if listed := opening.unfinished(tab.profile):
            copy = self.chance.choice(listed)
            opening.remove(tab.profile, [copy])
            assert tab.profile.plays.successor(copy) is None, "a removed game is still there"
            self.given_up.add(copy.id)
            tab.undoings.append(partial(self.expect, tab, copy))

    def expect(self, tab, copy):
        assert tab.profile.plays.successor(copy), "Undo did not bring a game back"

    def remove_picture(self, tab):
        if self.pictures:
            name = self.chance.choice(sorted(self.pictures))
            tries = tab.profile.plays.tries("lights", name)
            self.given_up.update(copy.id for copy in tries)
            data, was_solved = self.pictures.pop(name), name in self.solved_gifts
            self.solved_gifts.discard(name)
            tab.own.remove(name)

            def undo():
                self.pictures[name] = data
                self.solved_gifts.update([name] if was_solved else [])

            tab.undoings.append(undo)

    def undo(self, tab):
        if self.is_settled and tab.undoings:
            tab.profile.removals.undo()
            tab.undoings.pop()()

    def open_link(self, tab):
        day = self.today + timedelta(self.chance.choice([0, 0, 0, -1, 1]))
        keys = self.chance.choice(["", "&lamps=3", "&lamps=4&lit=5", f"&daily={day}", f"&daily={day}", "&level=2"])
        link = read_game_link(f"game=lights{keys}", SPECS)
        if link.setup is None:
            own = opening.resume_own(tab.profile, link.spec)
            tab.session = own or opening.start(tab.profile, link.spec, link.spec.read_link({"lamps": "4"}))
        else:
            tab.session = opening.open_link(tab.profile, link)

    def restart(self, tab):
        if old := tab.session:
            self.given_up.update([] if old.is_free_play else [old.saved.id])
            tab.session = opening.restart(old)

    def go_back_to_a_game(self, tab):
        if listed := opening.unfinished(tab.profile):
            tab.session = opening.resume_key(tab.profile, self.chance.choice(listed).key)

    def wait(self, tab):
        """An idle tab saves its clock, and tries its failed writes again."""
        if tab.session:
            tab.session.pass_time(1500)
        tab.profile.retry()

    def catch_up(self, tab):
        if copy := tab.session and tab.session.newer_copy():
            tab.session = opening.resume(tab.profile, copy, was_away=False)

    def reload(self, tab):
        self.perhaps += tab.unstored
        new = self.tabs[self.tabs.index(tab)] = Tab(self, tab.session.key if tab.session else "")
        is_kept = tab.session and tab.session.is_free_play and tab.session.saved.id not in self.given_up
        if is_kept and tab.session.is_under_way and not tab.profile.store.is_behind:
            presses = tab.session.play.presses
            # Its key is gone only if the other tab has finished the game since.
            assert new.session is None or new.session.play.presses[: len(presses)] == presses

    def kill_in_a_move(self, tab):
        self.storage.writes_to_live = self.chance.randrange(4)
        try:
            self.move(tab)
        except Killed:
            tab.session = None
        self.storage.writes_to_live = None
        self.reload(tab)

    def export(self, tab):
        if not tab.profile.store.is_behind:
            self.files.append(exported(tab.profile))

    def import_file(self, tab):
        before = dict(self.storage.texts)
        try:
            if self.files:
                import_into(tab.profile, self.chance.choice(self.files))
        except Refusal as refusal:
            assert "storage" in str(refusal) and self.storage.texts == before

    def change_storage(self, tab):
        prefix = self.chance.choice([None, None, None, "", "results-", "archive-", "play-", "days"])
        self.is_blocked = prefix is not None
        self.storage.refuses = lambda name: prefix is not None and name.startswith(prefix)

    def change_date(self, tab):
        days = self.chance.choice([1, 1, 1, 2, -1])
        self.today += timedelta(days)
        self.now_ms += abs(days) * 86_400_000 if self.chance.random() < 0.5 else days * 86_400_000

    def check(self):
        """What a third tab would find, on a copy of the storage. So must another device, after an import."""
        copy = Memory()
        copy.texts = dict(self.storage.texts)
        here, elsewhere = self.open_profile(copy), self.open_profile(Memory())
        import_into(elsewhere, exported(here))
        unsure = self.perhaps + [deed for tab in self.tabs for deed in tab.unstored]
        for profile in here, elsewhere:
            self.check_moves(profile, unsure)
            self.check_results(profile, unsure)
            days = {
                deed.on_time for deed in unsure if deed.on_time and profile.progress.was_on_time("lights", deed.on_time)
            }
            assert profile.progress.streak(self.today) == streak_of(days | self.on_time, self.today), (
                "the streak is wrong"
            )
            assert self.won_levels <= profile.progress.stars("lights").keys(), "stars were lost"
        listed = {name: self.photo_files.get(photo.file) for name, photo in here.library.all().items()}
        assert listed == self.pictures, "a photo or a gift was lost, or came back"
        assert len(self.photo_files) == len(self.pictures), "a removed photo's file is still stored"

    def check_moves(self, profile, unsure):
        stored = [(copy.id, tuple(copy.play["presses"])) for copy in profile.plays.all()]
        finished = [*self.ends, *((deed.name, deed.origin, deed.presses) for deed in unsure if deed.is_over)]
        ends = stored + [(name, presses) for name, _, presses in finished]
        for name, tried, presses in self.positions:
            is_kept = any(other == name and made[: len(presses)] == presses for other, made in ends)
            is_moot = tried and any(tried == origin for _, origin, _ in finished)  # It is a try at something since won.
            assert is_kept or is_moot or name in self.given_up, "a move was lost"

    def check_results(self, profile, unsure):
        possible = {(deed.setting, deed.result) for deed in unsure if deed.setting and deed.result}
        for setting in {setting for setting, _ in self.results | possible}:
            results = profile.records.of(setting)
            found = results.all()
            expected = self.results - self.deleted | {(setting, result) for result in found} & possible
            plain = sorted(result for other, result in expected if other == setting)
            times = [result.ms for result in plain if not result.marks]
            if setting == RACED:
                averages = current_averages(results), finished(best_averages(profile, setting))
                assert averages == plain_averages(times, min), "an average is wrong"
            assert (results.best() and results.best().ms) == min(times, default=None), "a best is wrong"
            check_list(results, plain)


def check_list(results, plain):
    assert set(results.all()) >= set(plain), "a result was lost"
    assert (results.all(), len(results)) == (plain, len(plain)), "a result was doubled"


def plain_averages(values, pick):
    """Gives the current averages and the best ones, by their definition."""
    rolling = []
    for count in COUNTS:
        trim = ceil(count / 20)
        windows = (sorted(values[start : start + count]) for start in range(len(values) - count + 1))
        rolling.append([sum(window[trim:-trim]) / (count - 2 * trim) for window in windows])
    return [each[-1] if each else None for each in rolling], [pick(each, default=None) for each in rolling]


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def streak_of(days, today):
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count


def run(seed, steps):
    chance, finishes = random.Random(seed), 0
    for _ in range(steps // STEPS_A_LIFE):
        world = World(chance)
        for step in range(1, STEPS_A_LIFE + 1):
            world.step()
            if step % 25 == 0:
                world.check()
        finishes += len(world.results)
    return finishes


if __name__ == "__main__":
    print(f"{run(int(sys.argv[2]) if sys.argv[2:] else 1, int(sys.argv[1]))} results, none lost or doubled")
