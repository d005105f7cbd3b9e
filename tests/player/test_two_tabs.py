"""The model test, and proof that it notices the faults of release 5583b3a when they are put back."""

import pytest

from game.player import plays
from game.player.session import Session
from tests.player import two_tabs


def test_no_move_result_or_streak_is_lost():
    assert two_tabs.run(seed=1, steps=3000) > 50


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
    monkeypatch.setattr(two_tabs.World, "reload", lambda world, tab: world.perhaps.extend(tab.unstored))
    monkeypatch.setattr(two_tabs.World, "kill_in_a_move", lambda world, tab: None)
    with pytest.raises(AssertionError, match="a move was lost"):
        two_tabs.run(seed=1, steps=2000)


def test_it_catches_a_daily_game_that_counts_on_the_day_it_was_opened(monkeypatch):
    monkeypatch.setattr(Session, "_judge_daily", lambda session, earlier: None)
    with pytest.raises(AssertionError, match="the streak is wrong"):
        two_tabs.run(seed=1, steps=5000)
