import pytest

from tests.desk import Desk


@pytest.fixture
def play(tmp_path):
    """Starts the program on a link. A `device` is a folder that keeps a save."""
    desks = []

    def start(link="", size=(390, 844), device="home", **preferences):
        desks.append(Desk(tmp_path / device, link, size, **preferences))
        return desks[-1]

    yield start
    for desk in desks:
        desk.host.close()
