"""Chromium, Firefox and the desktop each read what the others wrote."""

import base64
import json

import pytest

from tests.browser import other_browsers
from tests.browser.files import colours_in, corners, downloaded, sees_colours, send
from tests.browser.other_browsers import eventually
from tests.browser.test_photos import QUARTERS
from tests.desk import Desk
from tests.photo_samples import BLUE, GREEN, RED, YELLOW
from tests.photos import test_gifts as desktop

ONE_SWAP = "game=swap&size=2x2&tiles=2,1,3,4"
TURNED = BLUE, RED, YELLOW, GREEN


class Firefox:
    def __init__(self, command, site_url):
        self.command = command
        command("Navigate", url=f"{site_url}#{ONE_SWAP}")

    def run(self, script, *values):
        return self.command("ExecuteScript", script=script, args=list(values), sandbox=None)

    def wait_for(self, key):
        try:
            return eventually(lambda: self.run(f"const s = window.gameHost?.state; return (s && {key}) || null"))
        except TimeoutError:
            pytest.fail(
                f"No {key} in {self.run('return [gameHost.state.scene, gameHost.state.message, location.href]')}"
            )

    def press(self, *controls):
        """As a screen reader does."""
        for control in controls:
            self.wait_for(f"s.order[{json.dumps(control)}]")
            self.run("document.querySelector(`[data-control='${arguments[0]}']`).click()", control)

    def drop(self, data):
        self.wait_for("s.scene")
        self.run(
            """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[0]), (c) => c.charCodeAt(0))], "a"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));""",
            base64.b64encode(data).decode(),
        )

    def shows(self, colours):
        return (
            colours_in(base64.b64decode(self.command("TakeScreenshot")), corners(self.wait_for("s.board"))) == colours
        )


def written_by_firefox(firefox):
    firefox.drop(QUARTERS)
    firefox.press("rotate", "use", "more", "gift")
    link = firefox.wait_for("s.errands['send-link']")[1]
    firefox.run("URL.createObjectURL = (file) => (file.text().then((text) => (window.sent = text)), 'blob:')")
    firefox.run("HTMLAnchorElement.prototype.click = () => {}")
    firefox.press("send-file")
    return [link, firefox.wait_for("window.sent")]


def written_by_chromium(player):
    send(player, "drop", QUARTERS)
    player.sees(scene="crop")
    player.press("rotate", "use", "gift")
    player.until("s.errands['send-link']")
    return [player["errands"]["send-link"][1], downloaded(player, "send-file")]


def written_by_the_desktop(desk, folder):
    (folder / "photo.png").write_bytes(QUARTERS)
    desk.drop(folder / "photo.png")
    desk.press("rotate", "use", "gift")
    return [desktop.sent_link(desk), desktop.sent_file(desk)]


def test_each_reads_the_links_and_files_of_the_other_two(play, site_url, tmp_path):
    """A gift that has been read is removed, so that no host can show the last one's pixels for the next."""
    desk, player = Desk(tmp_path / "desk", ONE_SWAP, calm=True), play(ONE_SWAP, reduced_motion="reduce")
    from_desktop, from_chromium = written_by_the_desktop(desk, tmp_path), written_by_chromium(player)
    with other_browsers.firefox() as command:
        firefox = Firefox(command, site_url)
        from_firefox = written_by_firefox(firefox)
        for text in *from_desktop, *from_chromium:
            firefox.drop(text.encode()) if "\n" in text else firefox.run(
                "location.hash = arguments[0]", _fragment(text)
            )
            firefox.wait_for("s.title === 'A gift for you'")
            firefox.press("more", "solve")
            firefox.wait_for("s.controls.keep")
            eventually(lambda: firefox.shows(TURNED))
            firefox.press("more", "remove")
            firefox.wait_for("s.scene === 'menu' && !history.state.steps")
    for text in *from_desktop, *from_firefox:
        send(player, "drop", text.encode()) if "\n" in text else player.follow(_fragment(text))
        player.sees(title="A gift for you")
        player.drag(player.cell(0), player.cell(1))
        sees_colours(player, lambda: corners(player["board"]), TURNED)
        player.press("remove")
        player.until("s.scene === 'menu' && !history.state.steps")
    for text in *from_chromium, *from_firefox:
        desk.notice("gift" if "\n" in text else "link", text)
        desk.drag(desk.cell(0), desk.cell(1))
        assert (desk["title"], desktop.colours(desk)) == ("A gift for you", TURNED)
        desk.press("remove")
    desk.host.close()


def _fragment(link):
    return link.partition("#")[2]


def test_firefox_that_resists_fingerprinting_is_told_to_allow_the_canvas_and_stores_no_stripes(site_url):
    with other_browsers.firefox({"privacy.resistFingerprinting": True}) as command:
        firefox = Firefox(command, site_url)
        firefox.drop(QUARTERS)
        assert "Allow canvas access" in firefox.wait_for("s.message")
        assert (firefox.wait_for("s.scene"), firefox.wait_for("s.picture")) == ("swap", "red-panda")
