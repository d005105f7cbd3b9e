"""Two tabs on one storage, played at random and checked against a simple model.

`python -m tests.player.two_tabs 100000 [SEED]` runs it at length. The model knows only what the players did: every
position that was reached and stored, every finish, and the dates of finished daily games.
"""

import random
import sys
from collections import Counter
from datetime import date, timedelta

from game.player import opening, records
from game.player.addresses import read_game_link
from game.player.profile import Profile
from game.player.transfer import exported, read_import
from game.refusal import Refusal
from game.site import STOCK
from tests.tiny_game import LightsSpec, pressed

STEPS_A_LIFE = 250  # Then a new player begins, so that no setting reaches the 200 results at which it is trimmed.
SPECS = {"lights": LightsSpec(STOCK)}


class Killed(BaseException):
    """The tab dies between two writes."""


class Memory:
    """Storage that can be told to refuse writes, or to kill its caller at one."""

    def __init__(self):
        self.texts, self.refuses, self.writes_to_live = {}, lambda name: False, None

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
        elif self.refuses(name):
            raise OSError("full")
        else:
            self.texts[name] = text


class Tab:
    def __init__(self, world, key=""):
        self.profile = world.open_profile(world.storage)
        self.session = opening.resume_key(self.profile, key) if key else None
        self.unstored = []  # What the model will count once this tab's writes have gone through.


class World:
    def __init__(self, chance):
        self.chance, self.storage = chance, Memory()
        self.today, self.now_ms = date(2026, 12, 28), 1_798_000_000_000
        self.positions, self.finishes, self.on_time, self.won_levels = set(), Counter(), set(), set()
        self.ends = set()  # The positions in which games were finished.
        self.perhaps = []  # What a killed tab did last: it may have been stored or not, but only once.
        self.files, self.reports = [], []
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
        }
        chance.choices(list(actions), list(actions.values()))[0](tab)
        for tab in self.tabs:
            if tab.session:
                tab.session.save()
            if not tab.profile.store.is_behind:
                for deed in tab.unstored:
                    self.count(*deed)
                tab.unstored = []
        assert not any("damaged" in str(report) for report in self.reports)

    def move(self, tab):
        session = tab.session
        if session and not session.outcome:
            play = session.play
            winning = [lamp for lamp in range(play.setup.lamps) if not pressed(play.lit, lamp, play.setup.lamps)]
            play.presses.append(self.chance.choice(winning or range(play.setup.lamps)))
            session.elapsed_ms += self.chance.randrange(1, 10**6)  # Tells each finish from every other.
            is_over, is_on_time = not play.lit, session.daily == self.today.isoformat()
            finish = (session.setting, round(session.elapsed_ms), play.points) if is_over else None
            level = session.level_number if is_over else 0
            position = session.key.partition(".")[0], session.level_number, tuple(play.presses)
            tab.unstored.append((position, finish, self.today if is_over and is_on_time else None, level))
            session.changed()
            session.save()

    def count(self, position, finish, on_time, level):
        (self.ends if finish else self.positions).add(position)
        if finish is None:
            return
        if level:
            self.won_levels.add(level)
        else:
            self.finishes[finish] += 1
        if on_time:
            self.on_time.add(on_time)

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
        tab.session = tab.session and opening.restart(tab.session)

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
        if tab.session and tab.session.is_under_way and not tab.profile.store.is_behind and not tab.session.level:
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
                read_import(self.chance.choice(self.files)).merge_into(tab.profile)
        except Refusal as refusal:
            assert "storage" in str(refusal) and self.storage.texts == before

    def change_storage(self, tab):
        prefix = self.chance.choice([None, None, None, "", "results-", "play-", "days"])
        self.storage.refuses = lambda name: prefix is not None and name.startswith(prefix)

    def change_date(self, tab):
        days = self.chance.choice([1, 1, 1, 2, -1])
        self.today += timedelta(days)
        self.now_ms += days * 86_400_000

    def check(self):
        """What a third tab would find, on a copy of the storage. So must another device, after an import."""
        copy = Memory()
        copy.texts = dict(self.storage.texts)
        here, elsewhere = self.open_profile(copy), self.open_profile(Memory())
        read_import(exported(here)).merge_into(elsewhere)
        unsure = self.perhaps + [deed for tab in self.tabs for deed in tab.unstored]
        for profile in here, elsewhere:
            self.check_moves(profile, unsure)
            self.check_results(profile, unsure)
            days = self.on_time | {
                day for _, _, day, _ in unsure if day and profile.progress.was_on_time("lights", day)
            }
            assert profile.progress.streak(self.today) == streak_of(days, self.today), "the streak is wrong"
            assert self.won_levels <= profile.progress.stars("lights").keys(), "stars were lost"

    def check_moves(self, profile, unsure):
        stored = [(f"lights-{copy.id}", tuple(copy.play["presses"])) for copy in profile.plays.all()]
        finished = [*self.ends, *(position for position, finish, _, _ in unsure if finish)]
        ends = stored + [(name, presses) for name, _, presses in finished]
        for name, level, presses in self.positions:
            is_kept = any(other == name and made[: len(presses)] == presses for other, made in ends)
            is_moot = level and any(level == position[1] for position in finished)  # A try at a level since won.
            assert is_kept or is_moot, "a move was lost"

    def check_results(self, profile, unsure):
        found = Counter(
            (setting, row[1], row[2])
            for name in profile.store.names(records.PREFIX)
            for setting, rows in profile.store.read(name, records.check).items()
            for row in rows
        )
        assert not self.finishes - found, "a result was lost"
        assert not found - self.finishes - Counter(finish for _, finish, _, _ in unsure), "a result was doubled"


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
            if step % 10 == 0:
                world.check()
        finishes += world.finishes.total()
    return finishes


if __name__ == "__main__":
    print(f"{run(int(sys.argv[2]) if sys.argv[2:] else 1, int(sys.argv[1]))} finishes, none lost or doubled")
