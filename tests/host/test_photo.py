import io
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.host.native.photo import decode, encode, kept_size
from game.refusal import Refusal
from tests import photo_samples as samples


@pytest.fixture(scope="module")
def decode_bytes(tmp_path_factory):
    path = tmp_path_factory.mktemp("photos") / "写真 with the wrong ending.txt"

    def run(data):
        path.write_bytes(data)
        return decode(path)

    return run


@pytest.mark.parametrize("name", samples.GOOD)
def test_a_picture_comes_out_upright_and_in_its_colours(decode_bytes, name):
    image = decode_bytes(samples.GOOD[name].make())
    samples.assert_matches(image, samples.GOOD[name])
    assert image.info == {}


@pytest.mark.parametrize("name", samples.BAD)
def test_a_bad_file_is_refused_with_its_cause(decode_bytes, name):
    with pytest.raises(Refusal) as refused:
        decode_bytes(samples.BAD[name].make())
    assert str(refused.value) == samples.BAD[name].message


def test_a_path_that_is_no_readable_file_is_refused_with_its_cause(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name, cause in {".": "folder", "gone": "not exist", "pipe": "cannot be read", "loop": "cannot be read"}.items():
        with pytest.raises(Refusal, match=cause):
            decode(tmp_path / name)


@pytest.mark.parametrize("format_name", samples.FORMATS)
@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(changes=st.dictionaries(st.integers(0, 400), st.integers(0, 255), min_size=1, max_size=3))
def test_a_damaged_file_gives_a_picture_or_a_refusal(decode_bytes, format_name, changes):
    data = bytearray(samples.noisy(format_name))
    for at, byte in changes.items():
        data[at] = byte
    try:
        assert decode_bytes(data).mode == "RGB"
    except Refusal as refusal:
        assert str(refusal) in (samples.DAMAGED.format(format_name), samples.NOT_A_PICTURE, samples.TOO_MANY_PIXELS)


@settings(derandomize=True, database=None)
@given(st.integers(1, 70000), st.integers(1, 70000))
def test_the_kept_size_has_the_same_shape_and_is_as_large_as_allowed(width, height):
    kept_width, kept_height = kept_size(width, height)
    assert 1 <= kept_width <= min(width, 4096) and 1 <= kept_height <= min(height, 4096)
    assert kept_width * kept_height <= 2_000_000
    assert abs(kept_width * height - kept_height * width) <= max(width, height)
    fills_a_limit = max(kept_width, kept_height) == 4096 or (kept_width + 1) * (kept_height + 1) > 2_000_000
    assert fills_a_limit or (kept_width, kept_height) == (width, height)


def test_encode_gives_a_baseline_jpeg_without_metadata():
    image = samples.quarters()
    image.info = {"comment": b"at home", "xmp": b"<place/>", "icc_profile": b"profile"}
    jpeg = Image.open(io.BytesIO(encode(image)))
    samples.assert_matches(jpeg, samples.GOOD["JPEG"])
    assert [segment for segment, _ in jpeg.applist] == ["APP0"]
    assert "progressive" not in jpeg.info


def test_encode_lowers_the_quality_until_the_picture_fits_the_save():
    image = samples.noise((1732, 1154))
    assert len(samples.saved(image, "JPEG", quality=88)) > 900_000
    jpeg = encode(image)
    assert 500_000 < len(jpeg) < 900_000
    assert Image.open(io.BytesIO(jpeg)).size == image.size
