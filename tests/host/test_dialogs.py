"""Tk's functions are replaced by stand-ins in the dialog's own process, so no window opens."""

import json
import time

import pytest

from game.host.events import Message, Signal
from game.host.native import dialogs
from game.host.native.errands import Errands

AWKWARD_TITLE = """-写真 "$(echo)" 'x'; `y`"""
FAKE_TK = """
import json, sys, time, types
tk = sys.modules["tkinter"] = types.ModuleType("tkinter")
tk.Tk = lambda: types.SimpleNamespace(withdraw=lambda: None)
tk.filedialog = sys.modules["tkinter.filedialog"] = types.ModuleType("filedialog")
setattr(tk.filedialog, sys.argv[1], lambda **options: {answer})
"""


@pytest.fixture
def answer_with(monkeypatch):
    script = dialogs._SHOW
    return lambda answer: monkeypatch.setattr(dialogs, "_SHOW", FAKE_TK.format(answer=answer) + script)


def next_events(errands):
    for _ in range(3000):
        if events := errands.events():
            return events
        time.sleep(0.01)
    raise TimeoutError


@pytest.mark.parametrize("paths", [["/photos/a.jpg"], ["/写真/ two\nlines .jpg ", "/not utf-8 \udcff.jpg"], []])
def test_the_chosen_paths_arrive_unchanged(answer_with, paths):
    answer_with(ascii(tuple(paths)))
    assert dialogs.ask_open("Add photos", "picture", many=True).paths() == paths


@pytest.mark.parametrize("cancelled", ["''", "()"])
def test_cancelling_chooses_nothing(answer_with, cancelled):
    answer_with(cancelled)
    assert dialogs.ask_open("Import", "save").paths() == []


def test_text_travels_as_data_and_both_cases_of_an_ending_are_shown(answer_with):
    answer_with("json.dumps([sys.argv[1], options])")
    function, options = json.loads(*dialogs.ask_save(AWKWARD_TITLE, "my $(times).csv").paths())
    assert (function, options["title"], options["initialfile"]) == (
        "asksaveasfilename",
        AWKWARD_TITLE,
        "my $(times).csv",
    )
    assert options["filetypes"] == [["CSV", ["*.csv", "*.CSV"]], ["*", "*"]]


def test_an_open_dialog_lets_the_game_run_and_can_be_closed(answer_with):
    answer_with("time.sleep(60)")
    dialog = dialogs.ask_open("Photo", "picture")
    assert not dialog.is_answered
    dialog.close()
    assert dialog.is_answered


def test_an_export_is_written_where_the_dialog_says(answer_with, tmp_path):
    answer_with(ascii(str(tmp_path / "out.json")))
    errands = Errands()
    errands.save_file("save.json", ["{", "}"], "Export", lambda: Signal.EXPORTED)
    assert next_events(errands) == [Signal.EXPORTED] and (tmp_path / "out.json").read_text() == "{}"


def test_a_missing_tkinter_is_named_once(monkeypatch):
    monkeypatch.setattr(dialogs, "_SHOW", "import sys; sys.modules['tkinter'] = None" + dialogs._SHOW)
    errands = Errands()
    errands.save_file("save.json", ["{", "}"], "Export", lambda: Signal.EXPORTED)
    [message] = next_events(errands)
    assert isinstance(message, Message) and "need Python's tkinter" in str(message[0])
    assert errands.events() == []
