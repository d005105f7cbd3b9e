"""The model test, and proof that it notices the faults of earlier releases when they are put back."""

import pytest

from game.player import plays, records, results
from game.player.session import Session
from tests.player import two_tabs


def test_no_move_result_or_streak_is_lost():
    assert two_tabs.run(seed=1, steps=3000) > 1000


def test_it_catches_the_false_average_of_results_that_are_trimmed_round_their_best(monkeypatch):
    def trim(self, setting):
        found = self.of(setting)
        rows = [results.write_row(result) for result in sorted({found.best(), *found.latest(200)} - {None})]
        if len(found) > 200:
            self._store.update(records.part_name(setting), results.check, lambda data: data | {setting: rows})

    monkeypatch.setattr(records.Records, "tidy", trim)
    monkeypatch.setattr(two_tabs, "check_list", lambda results, plain: None)
    with pytest.raises(AssertionError, match="an average is wrong"):
        two_tabs.run(seed=1, steps=3000)


def test_it_catches_one_saved_game_for_all_tabs(monkeypatch):
    def put_in_the_only_slot(self, copy):
        for name in self._store.names(plays.PREFIX):
            self._store.save(name, {})
        self._store.save(copy.part, plays.written([copy]))

    monkeypatch.setattr(plays.Plays, "put", put_in_the_only_slot)
    with pytest.raises(AssertionError, match="a move was lost"):
        two_tabs.run(seed=1, steps=1000)


def test_it_catches_an_idle_tab_that_saves_over_the_other(monkeypatch):
    monkeypatch.setattr(plays, "merge", lambda ours, theirs: theirs)
    monkeypatch.setattr(plays.Plays, "touch", plays.Plays.put)
    monkeypatch.setattr(two_tabs.World, "reload", lambda world, tab: world.perhaps.extend(tab.unstored))
    monkeypatch.setattr(two_tabs.World, "kill_in_a_move", lambda world, tab: None)
    with pytest.raises(AssertionError, match="a move was lost"):
        two_tabs.run(seed=1, steps=5000)


def test_it_catches_a_daily_game_that_counts_on_the_day_it_was_opened(monkeypatch):
    monkeypatch.setattr(Session, "_judge_daily", lambda session: None)
    with pytest.raises(AssertionError, match="the streak is wrong"):
        two_tabs.run(seed=1, steps=5000)
