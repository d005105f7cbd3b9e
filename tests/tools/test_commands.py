"""build.sh as a user runs it, and the preview server behind it."""

import gzip
import os
import re
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from unittest import mock

import pytest

from tools import cache, runtime, serve
from tools.bench.__main__ import NAMES
from tools.project import ROOT, ToolError, run_quietly

BUILD = ROOT / "build.sh"


def run(*arguments, cwd):
    return subprocess.run([BUILD, *arguments], cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("form", [[], ["serve"], ["play"], ["add"], ["check"], ["test"], ["bench"], ["bench", "load"]])
def test_every_form_has_help_from_any_folder(form, tmp_path):
    (tmp_path / "tools.py").write_text("raise SystemExit('the wrong tools')")
    result = run(*form, "--help", cwd=tmp_path)
    assert (result.returncode, result.stdout[:6]) == (0, "usage:")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--runtime", "other"], "invalid choice"),
        (["--site-url", "example.org"], "not the http or https address"),
        (["--cdn", 'http://127.0.0.1/"><script>'], "not the http or https address"),
        (["serve", "--runtime", "pygbag", "--port", "70000"], "not a port"),
    ],
)
def test_a_bad_option_is_named(arguments, cause, tmp_path):
    result = run(*arguments, cwd=tmp_path)
    assert result.returncode == 2
    assert cause in result.stderr


def test_serve_builds_where_asked_says_which_runtime_and_stops_quietly(tmp_path, empty_cache):
    (tmp_path / "pythons.js").touch()
    with (
        serve.serving(tmp_path) as cdn,
        subprocess.Popen(
            [BUILD, "serve", "--cdn", cdn, "--port", "0", "--out", "my site"],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
        ) as server,
    ):
        try:
            choice, _, serving = (server.stdout.readline() for _ in range(3))
            with urllib.request.urlopen(re.search(r"http://127.0.0.1:\d+/", serving)[0]) as response:
                assert response.read() == (tmp_path / "my site/index.html").read_bytes()
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()
    assert choice.startswith("Using the pygbag runtime: its CDN answers")


def test_the_default_build_needs_no_shell_and_no_unix_module(tmp_path):
    """As near to Windows as this system gets."""
    program = f"""import runpy, sys
import subprocess, pathlib, tempfile, filelock  # They choose for themselves what the system has.
sys.modules.update(dict.fromkeys(("fcntl", "termios", "pty", "pwd", "resource")))
sys.argv[1:] = ["--out", {str(tmp_path / "web")!r}]
runpy.run_module("tools", run_name="__main__")"""
    run_quietly("build", sys.executable, "-c", program, cwd=ROOT, env=os.environ | {"PATH": ""})
    assert (tmp_path / "web/index.html").is_file()
    launcher = (sys.executable, ROOT / "build.py", "play", "--help")
    assert run_quietly("play", *launcher, cwd=tmp_path, env={"PATH": ""}).startswith("usage:")


@pytest.mark.parametrize(("system", "processor"), [("Linux", "aarch64"), ("Windows", "AMD64")])
def test_a_machine_that_cannot_compile_is_told_at_once(system, processor, empty_cache, monkeypatch):
    monkeypatch.setattr(runtime.platform, "system", lambda: system)
    monkeypatch.setattr(runtime.platform, "machine", lambda: processor)
    with pytest.raises(ToolError, match=f"this is {system} on {processor}. Leave out --runtime"):
        runtime.folder()


def test_the_workflow_publishes_the_site_that_it_checked_and_waits_for_no_test():
    heading, *parts = re.split(r"\n  (site|deploy|test):\n", (ROOT / ".github/workflows/pages.yml").read_text())
    jobs = dict(zip(parts[::2], parts[1::2], strict=True))
    steps = ("configure-pages", "./build.sh --runtime", "cache/save", "./build.sh check build/web", "path: build/web")
    assert sorted(steps, key=jobs["site"].index) == list(steps)
    assert "needs: site\n" in jobs["deploy"] and "sh test" in jobs["test"] and "sh test" not in jobs["site"]
    assert "cancel-in-progress: true" in heading and "continue-on-error" not in jobs["site"]


def test_every_benchmark_is_listed():
    files = (ROOT / "tools/bench").glob("[a-z]*.py")
    assert {file.stem for file in files if "\ndef main(argv" in file.read_text(encoding="utf-8")} == set(NAMES)


def test_a_silent_cdn_means_the_bundled_runtime(empty_cache, monkeypatch):
    monkeypatch.setattr(serve, "CDN_PATIENCE_S", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        choice = serve.choose_runtime(f"http://127.0.0.1:{silent.getsockname()[1]}/")
    assert choice == ("bundled", "pygbag's CDN gave no answer in 0.2 s")


def test_a_compiled_runtime_is_preferred_to_a_cdn_that_answers(tmp_path, empty_cache):
    (tmp_path / "pythons.js").touch()
    cache.entry(runtime.cache_name(), lambda folder: None)
    with serve.serving(tmp_path) as cdn:
        assert serve.choose_runtime(cdn) == ("bundled", "it is already compiled")


def test_the_server_compresses_names_types_and_keeps_to_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/a.wasm").write_bytes(b"wasm" * 99)
    (tmp_path / "private.txt").touch()
    with serve.serving(tmp_path / "site") as url:
        with urllib.request.urlopen(urllib.request.Request(url + "a.wasm", headers={"Accept-Encoding": "gzip"})) as got:
            assert (got.headers["Content-Type"], gzip.decompress(got.read())) == ("application/wasm", b"wasm" * 99)
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(url + "../private.txt")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ToolError, match="Choose another with --port"):
        serve.preview(tmp_path, taken.getsockname()[1], lan=False)


def test_lan_listens_everywhere_and_prints_the_address_for_a_phone(tmp_path, monkeypatch, capsys):
    serving = mock.MagicMock()
    serving.return_value.__enter__.return_value = "http://127.0.0.1:8000/"
    monkeypatch.setattr(serve, "serving", serving)
    monkeypatch.setattr(serve, "lan_address", lambda: "192.168.1.7")
    monkeypatch.setattr(serve.threading.Event, "wait", lambda self: None)
    serve.preview(tmp_path, 8000, lan=True)
    serving.assert_called_once_with(tmp_path, 8000, "0.0.0.0", None)
    assert "http://192.168.1.7:8000/" in capsys.readouterr().out
