"""The cache, and the downloads that fill it."""

import hashlib
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import cache, runtime, runtime_sources, serve
from tools.project import ToolError, run_quietly

pytestmark = pytest.mark.usefixtures("empty_cache")
SOURCE = runtime_sources.Source(hashlib.sha256(b"source").hexdigest(), "its-sha1", "pool/a.tar.gz")


def test_an_interrupted_entry_starts_again_and_a_finished_one_is_kept():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.entry("thing", interrupted)
    assert not cache.has("thing")
    cache.entry("thing", lambda folder: (folder / "whole").touch())
    assert [file.name for file in cache.entry("thing", interrupted).glob("[a-z]*")] == ["whole"]


def test_simultaneous_builds_fill_an_entry_once():
    fills = []

    def fill(folder):
        time.sleep(0.1)
        fills.append(folder)

    with ThreadPoolExecutor(3) as builds:
        folders = list(builds.map(cache.entry, ["thing"] * 3, [fill] * 3))
    assert folders == fills * 3


def test_the_runtime_is_keyed_by_its_recipe(tmp_path, monkeypatch):
    name = runtime.cache_name()
    monkeypatch.setattr(runtime, "RECIPE", shutil.copytree(runtime.RECIPE, tmp_path / "recipe"))
    assert runtime.cache_name() == name
    (runtime.RECIPE / "host.c").write_text("changed")
    assert runtime.cache_name() != name


def test_a_source_edit_that_matches_nothing_fails(tmp_path):
    (tmp_path / "old.c").write_text("int main;")
    edit = (sys.executable, "-B", runtime.RECIPE / "edits.py", "pystate.c", tmp_path / "old.c", tmp_path / "new.c")
    with pytest.raises(ToolError, match=r"pystate\.c matches"):
        run_quietly("edit", *edit)


@pytest.fixture
def mirrors(tmp_path, monkeypatch):
    """A folder served in place of Debian's mirror and its snapshot archive."""
    folder = tmp_path / "mirror"
    (folder / "pool").mkdir(parents=True)
    with serve.serving(folder) as url:
        monkeypatch.setenv("PATH", "")  # No apt, so no mirror of this machine's.
        monkeypatch.setattr(runtime_sources, "DEBIAN", url)
        monkeypatch.setattr(runtime_sources, "DEBIAN_SNAPSHOT", url)
        yield folder


def test_a_source_that_the_mirror_has_dropped_comes_from_the_snapshot_archive(mirrors):
    (mirrors / "its-sha1").write_bytes(b"source")
    assert runtime_sources.fetch(SOURCE).read_bytes() == b"source"


def test_a_source_that_fails_its_checksum_is_refused_and_not_kept(mirrors):
    (mirrors / SOURCE.path).write_bytes(b"altered")
    with pytest.raises(ToolError, match="does not match the known hash"):
        runtime_sources.fetch(SOURCE)
    (mirrors / SOURCE.path).write_bytes(b"source")
    assert runtime_sources.fetch(SOURCE).read_bytes() == b"source"
