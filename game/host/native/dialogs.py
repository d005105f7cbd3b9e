"""The system's file pickers, each in a process of its own so that the game keeps running.

Titles and names travel as arguments or environment variables, never inside a script.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from game.refusal import Refusal


class _Filter(NamedTuple):
    """The files shown first. Its label needs no translation, and the player can always switch to all files."""

    label: str
    endings: str

    def patterns(self, separator: str = " ") -> str:
        """In both cases, since cameras write .JPG and Linux tells the two apart."""
        return separator.join(f"*.{ending}" for ending in f"{self.endings} {self.endings.upper()}".split())


_FILTERS = {
    "picture": _Filter("JPEG, PNG, HEIC…", "jpg jpeg jfif mpo png gif webp bmp tif tiff avif heic heif"),
    "save": _Filter("JSON", "json"),
    "gift": _Filter("TXT", "txt"),
}

_MANY = "/"  # In place of a name, it asks for several files to open.

# Each script takes a title and a file name, which is empty to open a file. It prints each chosen path on a line.
_APPLESCRIPT = """
on run {dialogTitle, fileName}
    activate
    try
        if fileName is "/" then
            set paths to {}
            repeat with chosen in (choose file with prompt dialogTitle with multiple selections allowed)
                set end of paths to POSIX path of chosen
            end repeat
            set text item delimiters to linefeed
            return paths as text
        end if
        if fileName is "" then return POSIX path of (choose file with prompt dialogTitle)
        return POSIX path of (choose file name with prompt dialogTitle default name fileName)
    on error number -128
        return ""
    end try
end run
"""
_POWERSHELL = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Windows.Forms; "
    "$dialog = if ($env:PICKER_NAME) { New-Object Windows.Forms.SaveFileDialog } "
    "else { New-Object Windows.Forms.OpenFileDialog -Property @{ Multiselect = [bool]$env:PICKER_MANY } }; "
    "$dialog.Title = $env:PICKER_TITLE; $dialog.FileName = $env:PICKER_NAME; $dialog.Filter = $env:PICKER_FILTER; "
    "$owner = New-Object Windows.Forms.Form -Property @{ TopMost = $true }; "
    "if ($dialog.ShowDialog($owner) -eq 'OK') { "
    "$path = [Text.Encoding]::UTF8.GetBytes($dialog.FileNames -join [char]10); "
    "[Console]::OpenStandardOutput().Write($path, 0, $path.Length) }"
)
_TKINTER = """
import os, sys, tkinter, tkinter.filedialog as pickers
title, name, label, patterns = sys.argv[1:]
tkinter.Tk().withdraw()
options = dict(title=title, initialdir=os.path.expanduser("~"), filetypes=[(label, patterns), ("*", "*")])
if name == "/":
    path = chr(10).join(pickers.askopenfilenames(**options))
else:
    path = pickers.asksaveasfilename(initialfile=name, **options) if name else pickers.askopenfilename(**options)
sys.stdout.buffer.write(os.fsencode(path or ""))
"""


class Picker(NamedTuple):
    """One way to show a dialog: a program that prints the chosen path."""

    command: list[str]
    cancel_status: int = 0
    environment: dict[str, str] | None = None


class Dialog:
    """An open file dialog. If a picker fails, the next takes its place."""

    def __init__(self, pickers: Iterable[Picker]) -> None:
        self._pickers = iter(pickers)
        self._answer: str | None = None
        self._start_next()

    def poll(self) -> str | None:
        """None while open, "" if cancelled, else the path. Raises Refusal, once, if the last picker fails."""
        if self._answer is None and (status := self._process.poll()) is not None:
            with self._output:
                self._output.seek(0)
                path = os.fsdecode(self._output.read()).removesuffix("\n")
            if status in (0, self._cancel_status):
                self._answer = path if status == 0 else ""
            else:
                self._start_next()
        return self._answer

    def close(self) -> None:
        """Takes the dialog off the screen, as if cancelled. Harmless once it has been answered."""
        if self._answer is None:
            self._answer = ""
            self._process.kill()
            self._process.wait()
            self._output.close()

    def _start_next(self) -> None:
        for picker in self._pickers:
            # Unlike a pipe, a file can neither fill up nor keep a reader waiting. It outlives this call.
            self._output = tempfile.TemporaryFile()  # noqa: SIM115
            self._cancel_status = picker.cancel_status
            try:
                self._process = subprocess.Popen(
                    picker.command,
                    stdin=subprocess.DEVNULL,
                    stdout=self._output,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | (picker.environment or {}),
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
                return
            except OSError:
                self._output.close()
        self._answer = ""
        raise Refusal("No file dialog is available. To open a file, drop it on the window.")


def ask_open(title: str, kind: Literal["picture", "save", "gift"], many: bool = False) -> Dialog:
    """Asks for a file to read, or for several, which come one to a line. Raises Refusal if the system has no picker."""
    return Dialog(_pickers(sys.platform, title, _MANY if many else "", _FILTERS[kind]))


def ask_save(title: str, suggested_name: str) -> Dialog:
    """Asks where to write a file. The picker itself asks before replacing one."""
    name = Path(suggested_name)
    shown = _Filter(name.suffix[1:].upper(), name.suffix[1:]) if name.suffix[1:].isalnum() else _FILTERS["save"]
    return Dialog(_pickers(sys.platform, title, name.name or "save.json", shown))


def _pickers(platform: str, title: str, name: str, shown: _Filter) -> list[Picker]:
    """The installed pickers, best first. An empty name asks for a file to open."""
    if platform == "darwin":
        pickers = [Picker(["osascript", "-e", _APPLESCRIPT, "--", title, name])]
    elif platform == "win32":
        pickers = [_powershell(title, name, shown)]
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        pickers = [_zenity(title, name, shown), _kdialog(title, name, shown)]
        if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
            pickers.reverse()
    else:
        return []
    if find_spec("_tkinter"):
        pickers.append(Picker([sys.executable, "-I", "-c", _TKINTER, title, name, shown.label, shown.patterns()]))
    return [picker for picker in pickers if shutil.which(picker.command[0])]


def _powershell(title: str, name: str, shown: _Filter) -> Picker:
    file_filter = f"{shown.label}|{shown.patterns(';')}|*|*.*"
    wanted = {"PICKER_NAME": "", "PICKER_MANY": "1"} if name == _MANY else {"PICKER_NAME": name, "PICKER_MANY": ""}
    return Picker(
        ["powershell", "-NoProfile", "-STA", "-Command", _POWERSHELL],
        environment={"PICKER_TITLE": title, "PICKER_FILTER": file_filter, **wanted},
    )


def _zenity(title: str, name: str, shown: _Filter) -> Picker:
    filters = [f"--file-filter={shown.label} | {shown.patterns()}", "--file-filter=* | *"]
    saving = ["--save", "--confirm-overwrite", f"--filename={Path.home() / name}"] if name else []
    mode = ["--multiple", "--separator=\n"] if name == _MANY else saving
    return Picker(["zenity", "--file-selection", f"--title={title}", *filters, *mode], cancel_status=1)


def _kdialog(title: str, name: str, shown: _Filter) -> Picker:
    several = ["--multiple", "--separate-output"] if name == _MANY else []
    name = "" if several else name
    action = "--getsavefilename" if name else "--getopenfilename"
    filters = f"{shown.label} ({shown.patterns()})\n* (*)"
    return Picker(["kdialog", f"--title={title}", action, str(Path.home() / name), filters, *several], cancel_status=1)
