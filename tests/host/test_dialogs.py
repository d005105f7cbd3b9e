"""The pickers here are stand-in programs, so no window opens."""

import json
import os
import sys
import time
from types import SimpleNamespace

import pytest

from game.host.native import dialogs
from game.host.native.dialogs import Dialog, Picker, ask_open, ask_save
from game.refusal import Refusal

AWKWARD_TITLE = """-写真 "$(echo)" 'x'; `y`"""
PROGRAMS = ("zenity", "kdialog", "osascript", "powershell")


def picker(script, **options):
    return Picker([sys.executable, "-I", "-S", "-c", f"import os, sys, time; {script}"], **options)


def wait_for(read):
    for _ in range(3000):
        if (value := read()) is not None:
            return value
        time.sleep(0.01)
    raise TimeoutError


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Pretends to be a system with these programs. Each answers with how it was called, in place of a path."""

    def pretend(platform, programs=PROGRAMS, has_tk=False, **environment):
        python = tmp_path / "python"  # A #! line cannot hold a space, and the checkout's path may.
        if not python.exists():
            python.symlink_to(sys.executable)
        for name in programs:
            (tmp_path / name).write_text(
                f"#!{python} -IS\nimport json, os, sys\n"
                "settings = {key: value for key, value in os.environ.items() if key.startswith('PICKER_')}\n"
                f"print(json.dumps([{name!r}, sys.argv[1:], settings]))"
            )
            (tmp_path / name).chmod(0o755)
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP"):
            monkeypatch.delenv(name, raising=False)
        for name, value in {"PATH": str(tmp_path), "HOME": "/home/player", **environment}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(dialogs, "sys", SimpleNamespace(platform=platform, executable=sys.executable))
        monkeypatch.setattr(dialogs, "find_spec", lambda name: has_tk)
        monkeypatch.setattr(dialogs, "_TKINTER", "import json, sys; print(json.dumps(['tk', sys.argv[1:], {}]))")

    return pretend


def call_behind(dialog):
    return json.loads(wait_for(dialog.poll))


@pytest.mark.parametrize("path", ["/photos/a.jpg", "/写真/ two\nlines .jpg ", os.fsdecode(b"/not utf-8 \xff.jpg")])
def test_the_chosen_path_arrives_unchanged_and_stays(path):
    dialog = Dialog([picker(f"os.write(1, {os.fsencode(path)!r} + b'\\n'); os.write(2, b'a warning')")])
    assert wait_for(dialog.poll) == path
    dialog.close()
    assert dialog.poll() == path


@pytest.mark.parametrize("cancelled", [picker("pass"), picker("print('noise'); sys.exit(1)", cancel_status=1)])
def test_cancelling_does_not_open_the_next_picker(cancelled):
    assert wait_for(Dialog([cancelled, picker("print('/second')")]).poll) == ""


def test_a_missing_or_failing_picker_gives_way_to_the_next(tmp_path):
    pickers = [Picker([str(tmp_path / "missing")]), picker("print('noise'); sys.exit(1)"), picker("print('/third')")]
    assert wait_for(Dialog(pickers).poll) == "/third"


def test_the_last_failure_is_refused_once():
    dialog = Dialog([picker("sys.exit(5)", cancel_status=1)])
    with pytest.raises(Refusal, match="No file dialog"):
        wait_for(dialog.poll)
    assert dialog.poll() == ""
    dialog.close()


def test_an_open_dialog_lets_the_game_run_and_closing_ends_its_process(tmp_path):
    note = tmp_path / "process"
    dialog = Dialog([picker(f"os.symlink(str(os.getpid()), {str(note)!r}); time.sleep(60)")])
    process_id = int(wait_for(lambda: os.readlink(note) if note.is_symlink() else None))
    assert dialog.poll() is None
    dialog.close()
    assert dialog.poll() == ""
    with pytest.raises(ProcessLookupError):
        os.getpgid(process_id)


@pytest.mark.parametrize(
    ("platform", "programs", "environment", "wanted"),
    [
        ("linux", PROGRAMS, {"DISPLAY": "none"}, "zenity"),
        ("linux", PROGRAMS, {"WAYLAND_DISPLAY": "none", "XDG_CURRENT_DESKTOP": "KDE"}, "kdialog"),
        ("linux", ["kdialog"], {"DISPLAY": "none"}, "kdialog"),
        ("linux", [], {"DISPLAY": "none"}, "tk"),
        ("darwin", PROGRAMS, {}, "osascript"),
        ("win32", PROGRAMS, {}, "powershell"),
    ],
)
def test_each_system_gets_its_picker_and_text_travels_as_data(system, platform, programs, environment, wanted):
    system(platform, programs, has_tk=True, **environment)
    program, arguments, settings = call_behind(ask_save(AWKWARD_TITLE, "my $(save).json"))
    assert program == wanted
    passed = [*arguments, *settings.values()]
    assert [text.removeprefix("--title=") for text in passed if "写真" in text] == [AWKWARD_TITLE]
    assert [os.path.basename(text) for text in passed if "$(save)" in text] == ["my $(save).json"]


@pytest.mark.parametrize(
    ("has_tk", "programs", "environment"), [(True, PROGRAMS, {}), (False, [], {"DISPLAY": "none"})]
)
def test_no_screen_or_no_picker_is_refused_at_once(system, has_tk, programs, environment):
    system("linux", programs, has_tk, **environment)
    with pytest.raises(Refusal, match="drop it on the window"):
        ask_open("Photo", "picture")


def test_opening_shows_the_kind_asked_for_in_both_cases_and_then_all_files(system):
    system("linux", DISPLAY="none")
    for kind, patterns in {"picture": {"*.jpg", "*.JPG", "*.HEIC"}, "save": {"*.json"}}.items():
        _, arguments, _ = call_behind(ask_open("Open", kind))
        first, second = (text.split("|")[1].split() for text in arguments if text.startswith("--file-filter="))
        assert patterns <= set(first)
        assert second == ["*"]
        assert "--save" not in arguments


@pytest.mark.parametrize(
    ("suggested", "name", "pattern"), [("../times.csv", "times.csv", "*.csv"), ("", "save.json", "*.json")]
)
def test_saving_starts_in_the_home_folder_and_asks_before_replacing(system, suggested, name, pattern):
    system("linux", DISPLAY="none")
    _, arguments, _ = call_behind(ask_save("Export", suggested))
    assert {"--save", "--confirm-overwrite", f"--filename=/home/player/{name}"} <= set(arguments)
    assert pattern in " ".join(arguments).split()


@pytest.mark.parametrize(("program", "wish"), [("zenity", "--separator=\n"), ("kdialog", "--separate-output")])
def test_several_photos_can_be_asked_for(system, program, wish):
    system("linux", [program], DISPLAY="none")
    _, arguments, _ = call_behind(ask_open("Add photos", "picture", many=True))
    assert {"--multiple", wish} <= set(arguments) and not {"--save", "--getsavefilename"} & set(arguments)
