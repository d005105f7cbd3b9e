"""Tk's file dialogs. Each runs in a process of its own, because Tk and SDL both want the main thread."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

from game.refusal import Refusal

# The labels need no translation.
_KINDS = {
    "picture": ("JPEG, PNG, HEIC…", "jpg jpeg jfif mpo png gif webp bmp tif tiff avif heic heif"),
    "save": ("JSON", "json"),
    "gift": ("TXT", "txt"),
}
_SHOW = """
import json, sys, tkinter.filedialog
tkinter.Tk().withdraw()
print(json.dumps(getattr(tkinter.filedialog, sys.argv[1])(**json.loads(sys.argv[2]))))
"""


class Dialog:
    """This is an open file dialog. `function` names one of `tkinter.filedialog`, and `options` are handed to it."""

    def __init__(self, function: str, label: str, endings: str, **options: str) -> None:
        # Cameras write .JPG, and Linux tells that from .jpg.
        patterns = [f"*.{ending}" for ending in f"{endings} {endings.upper()}".split()]
        arguments = {"initialdir": str(Path.home()), "filetypes": [(label, patterns), ("*", "*")], **options}
        command = [sys.executable, "-I", "-c", _SHOW, function, json.dumps(arguments)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._output = ThreadPoolExecutor(1).submit(self._process.communicate)

    @property
    def is_answered(self) -> bool:
        return self._output.done()

    def paths(self) -> list[str]:
        """Waits for the answer. A dialog that was cancelled gives no paths."""
        output, _ = self._output.result()
        if self._process.returncode:
            raise Refusal("File dialogs need Python's tkinter. To open a file, drop it on the window.")
        chosen = json.loads(output) or []
        return [chosen] if isinstance(chosen, str) else chosen

    def close(self) -> None:
        self._process.kill()
        self._output.result()


def ask_open(title: str, kind: Literal["picture", "save", "gift"], many: bool = False) -> Dialog:
    return Dialog("askopenfilenames" if many else "askopenfilename", *_KINDS[kind], title=title)


def ask_save(title: str, name: str) -> Dialog:
    """Asks where to write a file. The dialog itself asks before replacing one."""
    ending = Path(name).suffix[1:]
    return Dialog("asksaveasfilename", ending.upper(), ending, title=title, initialfile=name)
