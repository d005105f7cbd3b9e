"""Drives Firefox and WebKitGTK, which Playwright can drive only in builds of its own.

The tests run Firefox. `python -m tests.browser.other_browsers` runs WebKitGTK, which needs Debian's
webkit2gtk-driver and xvfb. Each browser is given a proxy that refuses everything but loopback.
"""

import base64
import contextlib
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

from tools import browser, serve, site
from tools.project import ROOT

_PATIENCE_S = 90
_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "TakeScreenshot": "screenshot",
}


def eventually(attempt):
    deadline = time.monotonic() + _PATIENCE_S
    while time.monotonic() < deadline:
        with contextlib.suppress(ConnectionError, FileNotFoundError, urllib.error.URLError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise TimeoutError("the browser did not get there")


@contextlib.contextmanager
def _refusing_port():
    with socket.socket() as holder:
        holder.bind((serve.LOOPBACK, 0))
        yield holder.getsockname()[1]


@contextlib.contextmanager
def _running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def firefox(own_preferences=()):
    """Gives a function that sends a WebDriver command, here over Firefox's own Marionette protocol."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, _refusing_port() as proxy:
        preferences = {"marionette.port": 0, "network.proxy.type": 1, "network.proxy.failover_direct": False}
        preferences |= {"network.dns.disabled": True, "network.proxy.allow_bypass": False, **dict(own_preferences)}
        for scheme in "http", "ssl":
            preferences |= {f"network.proxy.{scheme}": serve.LOOPBACK, f"network.proxy.{scheme}_port": proxy}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        with _running(
            browser.firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile, HOME=profile
        ):
            port = int(eventually(Path(profile, "MarionetteActivePort").read_text))
            with socket.create_connection((serve.LOOPBACK, port), _PATIENCE_S) as link, link.makefile("rb") as replies:

                def receive():
                    return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1), b":")))))

                def send(name, **parameters):
                    body = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
                    link.sendall(b"%d:%s" % (len(body), body))
                    _, _, error, result = receive()
                    assert not error, error
                    return result.get("value")

                receive()
                send("NewSession")
                yield send


@contextlib.contextmanager
def webkit():
    with _refusing_port() as port:
        base = f"http://{serve.LOOPBACK}:{port}/session"

    def request(url, body):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(url, None if body is None else json.dumps(body).encode(), _PATIENCE_S) as reply:
            return json.load(reply)["value"]

    with _refusing_port() as proxy, _running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        address = f"{serve.LOOPBACK}:{proxy}"
        wish = {
            "proxy": {"proxyType": "manual", "httpProxy": address, "sslProxy": address, "noProxy": [serve.LOOPBACK]}
        }
        session = eventually(lambda: request(base, {"capabilities": {"alwaysMatch": wish}}))["sessionId"]
        yield lambda name, **parameters: request(f"{base}/{session}/{_ROUTES[name]}", parameters or None)


def play_two_moves(send, site_url):
    """One by mouse and one by key, which win. Returns the final state and a screenshot."""

    def state():
        return send("ExecuteScript", script="return window.gameHost?.state ?? null", args=[])

    send("Navigate", url=f"{site_url}#game=slide&size=2x2&tiles=0,1,3,2")
    x, y, width, height = eventually(state)["board"]
    there = {"type": "pointerMove", "x": round(x + width * 0.75), "y": round(y + height * 0.25)}
    click = [there, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
    send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": click}])
    eventually(lambda: state()["moves"] == 1)
    arrow_up = [{"type": kind, "value": "\ue013"} for kind in ("keyDown", "keyUp")]
    send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": arrow_up}])
    eventually(lambda: state()["moves"] == 2)
    return state(), base64.b64decode(send("TakeScreenshot"))


if __name__ == "__main__":
    with serve.serving(site.build(ROOT / "build/webkit/web", "bundled")) as url, webkit() as driver:
        final, screenshot = play_two_moves(driver, url)
    (ROOT / "build/webkit/screenshot.png").write_bytes(screenshot)
    print(f"WebKitGTK: {final['status']} in {final['moves']} moves. See build/webkit/screenshot.png.")
