"""The preview server. It compresses as a real host would, so that what loads here is what loads there."""

import contextlib
import functools
import gzip
import os
import socket
import sys
import threading
import urllib.request
from collections.abc import Iterator
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools import runtime
from tools.live import Live
from tools.output import ALREADY_COMPRESSED
from tools.project import ToolError, system_certificates

LOOPBACK = "127.0.0.1"
CDN_PATIENCE_S = 3
_LONGEST_NAME = 255
_TYPES = {".wasm": "application/wasm", ".js": "text/javascript", ".mjs": "text/javascript"} | dict.fromkeys(
    (".md", ".txt"), "text/plain; charset=utf-8"
)


@functools.lru_cache(maxsize=64)
def _gzipped(file: Path, modified_ns: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def as_sent(file: Path) -> bytes:
    """A file's bytes on the wire."""
    return file.read_bytes() if file.suffix in ALREADY_COMPRESSED else _gzipped(file, file.stat().st_mtime_ns)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    server: "_Server"

    def do_GET(self) -> None:
        live = self.server.live
        if live and self.path == "/live-events":
            return self._send_news(live)
        file = Path(self.translate_path(self.path))
        if len(os.fsencode(file.name)) > _LONGEST_NAME:  # A link whose # became %23. No file has such a name.
            file = file.with_name("%23")
        if file.is_dir() and self.path.partition("?")[0].endswith("/"):
            file /= "index.html"
        status = HTTPStatus.OK
        if not file.exists() and (pages := [folder / "404.html" for folder in file.parents if self._has_404(folder)]):
            file, status = pages[0], HTTPStatus.NOT_FOUND
        if not file.is_file():
            return super().do_GET()  # A redirect to the folder, or a plain 404.
        compress = file.suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", "")
        if live and file.name == "index.html" and compress:  # Every browser accepts gzip.
            body = gzip.compress(live.with_script(file.read_bytes()))
        else:
            body = as_sent(file) if compress else file.read_bytes()
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(file.suffix) or self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)
        return None

    def _has_404(self, folder: Path) -> bool:
        return folder.is_relative_to(self.directory) and (folder / "404.html").is_file()

    def _send_news(self, live: Live) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        for news in live.news():
            self.wfile.write(f"data: {news}\n\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.
    live: Live | None = None

    def __init__(self, *args: Any) -> None:
        self.connections: set[socket.socket] = set()
        super().__init__(*args)

    def finish_request(self, request: Any, client_address: Any) -> None:
        self.connections.add(request)
        try:
            with contextlib.suppress(ConnectionError):  # A browser hangs up whenever it leaves a page.
                super().finish_request(request, client_address)
        finally:
            self.connections.discard(request)

    def server_close(self) -> None:
        super().server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextlib.contextmanager
def serving(folder: Path, port: int = 0, host: str = LOOPBACK, live: Live | None = None) -> Iterator[str]:
    """Serves a folder in the background, and gives its address. Port 0 takes any free one."""
    try:
        server = _Server((host, port), functools.partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise ToolError(f"cannot listen on port {port}: {error.strerror}. Choose another with --port.") from error
    server.live = live
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def preview(folder: Path, port: int, lan: bool, live: Live | None = None) -> None:
    """Serves until interrupted."""
    with serving(folder, port, "0.0.0.0" if lan else LOOPBACK, live) as url:
        print(f"Serving {url} (Ctrl+C stops)")
        if lan:
            address = lan_address()
            print(f"On a phone on this network: {url.replace(LOOPBACK, address)}" if address else "No network found.")
        sys.stdout.flush()
        if live:
            live.watch()
        else:
            threading.Event().wait()


def choose_runtime(cdn: str) -> tuple[str, str]:
    """The runtime that will start soonest, and why."""
    if runtime.is_cached():
        return "bundled", "it is already compiled"
    if _answers(cdn + "pythons.js"):
        return "pygbag", "its CDN answers and the bundled runtime is not compiled yet"
    if obstacle := runtime.obstacle():
        return "pygbag", obstacle
    return "bundled", f"pygbag's CDN gave no answer in {CDN_PATIENCE_S} s"


def lan_address() -> str | None:
    """This machine's address on its network. Connecting a datagram socket picks a route and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # Reserved for documentation.
        return str(probe.getsockname()[0])
    return None


def _answers(url: str) -> bool:
    answered = threading.Event()

    def ask() -> None:
        with (
            contextlib.suppress(OSError),
            urllib.request.urlopen(url, timeout=CDN_PATIENCE_S, context=system_certificates()),
        ):
            answered.set()

    # In a thread, since the time limit of a socket does not cover looking up a name.
    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(CDN_PATIENCE_S)
    return answered.is_set()
