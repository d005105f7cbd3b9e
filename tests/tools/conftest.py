import pytest

from tests import small_project


@pytest.fixture
def project(tmp_path):
    return small_project.copy_to(tmp_path / "project")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TILES_AND_TAILS_CACHE", str(tmp_path / "cache"))
