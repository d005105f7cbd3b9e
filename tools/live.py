"""The owner's loop behind `./build.sh serve`: rebuilds when a file changes, and tells the open pages."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from tools import cache
from tools.project import ROOT, WEB

_USUAL_FILTER = watchfiles.DefaultFilter()
_QUIET_S = 15  # After this long the news is sent again, which is how the server finds that a page has gone.


class Live:
    def __init__(self, out: Path, watched: Sequence[Path], build_arguments: Sequence[str]) -> None:
        self._out, self._watched = out, [path.resolve() for path in watched]
        # In a new process, since the build imports some of the files that it watches.
        self._command = (sys.executable, "-P", "-m", "tools", *build_arguments)
        self._changed = threading.Condition()
        self._news = ""

    def build(self) -> str:
        """Returns the error, if there was one."""
        with subprocess.Popen(self._command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            lines = []
            for line in process.stderr or ():
                lines.append(line.decode(errors="replace"))
                print(lines[-1], end="", file=sys.stderr, flush=True)
        error = ("".join(lines[-60:]) or "The build stopped.") if process.returncode else ""
        index = self._out / "index.html"
        with self._changed:
            self._news = json.dumps(
                {"page": cache.digest(index.read_bytes() if index.exists() else b""), "error": error}
            )
            self._changed.notify_all()
        return error

    def watch(self) -> None:
        """Runs until interrupted."""
        # The whole project is watched, since an editor replaces a file and a folder of pictures may not exist yet.
        folders = [ROOT, *(path for path in self._watched if not path.is_relative_to(ROOT))]
        for _ in watchfiles.watch(*folders, watch_filter=self._is_source, ignore_permission_denied=True):
            started = time.monotonic()
            outcome = "The build failed" if self.build() else "Rebuilt"
            print(f"{outcome} in {time.monotonic() - started:.1f} s.", flush=True)

    def news(self) -> Iterator[str]:
        """The present state, and then each new one."""
        while True:
            yield (sent := self._news)
            with self._changed:
                if self._news == sent:
                    self._changed.wait(_QUIET_S)

    def with_script(self, page: bytes) -> bytes:
        """The script is added as the page is sent, so the built site can be deployed as it is."""
        source = (WEB / "live.js").read_text(encoding="utf-8")
        script = f'<script>(() => {{\nconst servedPage = "{cache.digest(page)}";\n{source}}})();</script>\n'
        before, end, after = page.rpartition(b"</body>")
        return before + script.encode() + end + after

    def _is_source(self, change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_output = path.is_relative_to(self._out) or name == f"{self._out}.zip"
        is_watched = any(path.is_relative_to(root) for root in self._watched)
        return is_watched and not is_output and path.name[0] != "." and _USUAL_FILTER(change, name)
