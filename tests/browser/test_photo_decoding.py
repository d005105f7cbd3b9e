"""web/photo.js on a page of its own, held to the same samples as the desktop."""

import base64
import io
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests import photo_samples as samples

SCRIPT = Path(__file__).parents[2] / "web" / "photo.js"
ORIGIN = "http://127.0.0.1"
NOT_IN_CHROMIUM = ("TIFF", "HEIC")
DECODE_CHOSEN_FILE = """async () => {
  const { decodePhoto } = await import("/photo.js");
  try {
    const jpeg = await decodePhoto(document.querySelector("input").files[0]);
    return { jpeg: btoa(Array.from(jpeg, (byte) => String.fromCharCode(byte)).join("")) };
  } catch ({ message, template, values }) {
    return { message, template, values };
  }
}"""


class PhotoPage:
    """A file input and the script. Every request is answered or aborted here, so none reaches a network."""

    def __init__(self, page, folder):
        self.page = page
        self.path = folder / "写真 with the wrong ending.txt"
        self.stray_requests = []
        page.route("**/*", self._answer)
        page.goto(f"{ORIGIN}/")

    def _answer(self, route):
        if route.request.url == f"{ORIGIN}/":
            route.fulfill(body='<link rel="icon" href="data:,"><input type="file">', content_type="text/html")
        elif route.request.url == f"{ORIGIN}/photo.js":
            route.fulfill(path=SCRIPT, content_type="text/javascript")
        else:
            self.stray_requests.append(route.request.url)
            route.abort()

    def choose(self, data):
        self.path.write_bytes(data)
        self.page.set_input_files("input", self.path)

    def jpeg(self):
        result = self.page.evaluate(DECODE_CHOSEN_FILE)
        assert "jpeg" in result, result
        return base64.b64decode(result["jpeg"])

    def refusal(self):
        result = self.page.evaluate(DECODE_CHOSEN_FILE)
        assert "jpeg" not in result, "the file was accepted"
        assert result["template"].format(**result["values"]) == result["message"]
        return result["message"]


@pytest.fixture
def photo_page(shared_photo_page):
    yield shared_photo_page
    assert shared_photo_page.stray_requests == []


@pytest.fixture(scope="module")
def shared_photo_page(browser, tmp_path_factory):
    with browser.new_context() as context:
        yield PhotoPage(context.new_page(), tmp_path_factory.mktemp("photos"))


@pytest.mark.parametrize("name", [name for name in samples.GOOD if not name.startswith(NOT_IN_CHROMIUM)])
def test_a_picture_comes_out_upright_and_in_its_colours(photo_page, name):
    photo_page.choose(samples.GOOD[name].make())
    samples.assert_matches(Image.open(io.BytesIO(photo_page.jpeg())), samples.GOOD[name])


@pytest.mark.parametrize("name", [name for name in samples.GOOD if name.startswith(NOT_IN_CHROMIUM)])
def test_a_format_that_the_browser_lacks_is_named(photo_page, name):
    photo_page.choose(samples.GOOD[name].make())
    assert photo_page.refusal() == f"This browser cannot read this {name.split()[0]} picture. Try a JPEG or PNG."


@pytest.mark.parametrize("name", [name for name in samples.BAD if not name.startswith(NOT_IN_CHROMIUM)])
def test_a_bad_file_is_refused_with_its_cause(photo_page, name):
    photo_page.choose(samples.BAD[name].make())
    assert photo_page.refusal() == samples.BAD[name].message


def test_a_file_that_vanishes_once_chosen_is_refused(photo_page):
    photo_page.choose(samples.plain("PNG"))
    photo_page.path.unlink()
    assert photo_page.refusal() == "This file cannot be read."


def test_the_result_is_a_baseline_jpeg_without_the_cameras_metadata(photo_page):
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "at home"}
    original = samples.plain("JPEG", exif=exif, comment=b"at home", xmp=b"<place>at home</place>", progressive=True)
    assert original.count(b"at home") == 3
    photo_page.choose(original)
    jpeg = photo_page.jpeg()
    assert b"at home" not in jpeg
    image = Image.open(io.BytesIO(jpeg))
    assert image.format == "JPEG"
    assert not {"exif", "progressive"} & image.info.keys()


def test_the_quality_drops_until_the_picture_fits_the_save(photo_page):
    photo_page.choose(samples.saved(samples.noise((1732, 1154)), "BMP"))
    jpeg = photo_page.jpeg()
    assert 500_000 < len(jpeg) < 900_000
    assert Image.open(io.BytesIO(jpeg)).size == (1732, 1154)
