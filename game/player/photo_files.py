"""A photo's file: a JPEG, or a WebP that came in a gift. One from outside is judged by its header."""

from binascii import crc32
from collections.abc import Iterator

from game.refusal import Refusal

MOST_PIXELS = 2_000_000
MOST_SIDE = 4096
MOST_BYTES = 900_000
_MOST_SCANS = 32  # Each takes a pass over the whole picture, and can be a dozen bytes long.
_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)
_SCAN_MARKER, _COMMENT_MARKER = 0xDA, 0xFE
_METADATA_MARKERS = range(0xE1, 0xF0)


def file_name(data: bytes) -> str:
    """It follows from the content, so a photo is stored once, and harm to it shows."""
    return f"{crc32(data):08x}{len(data):06x}.{'webp' if data.startswith(b'RIFF') else 'jpg'}"


def size_of(data: bytes) -> tuple[int, int]:
    return _webp_size(data) if data.startswith(b"RIFF") else _jpeg_size(data)


def check(data: bytes) -> None:
    """Raises Refusal unless it is safe to decode."""
    width, height = size_of(data)
    if width * height > MOST_PIXELS:
        raise Refusal("This picture has more than {most} megapixels.", most=MOST_PIXELS // 1_000_000)
    if max(width, height) > MOST_SIDE:
        raise Refusal("This picture is more than {most} pixels long.", most=MOST_SIDE)
    if len(data) > MOST_BYTES:
        raise too_large()


def too_large() -> Refusal:
    return Refusal("This picture is larger than {most} kB.", most=MOST_BYTES // 1000)


def bare(data: bytes) -> bytes:
    """Strips an encoder's output of all but the pixels. Browsers add a colour profile, which says only sRGB."""
    if data.startswith(b"RIFF"):
        chunk = next(chunk for chunk in _webp_chunks(data) if chunk.startswith(b"VP8 "))
        return b"RIFF" + (4 + len(chunk)).to_bytes(4, "little") + b"WEBP" + chunk
    segments = list(_jpeg_segments(data))
    kept = [part for part in segments if part[1] not in _METADATA_MARKERS and part[1] != _COMMENT_MARKER]
    return b"".join([data[:2], *kept, data[2 + sum(map(len, segments)) :]])


def damaged(format_name: str) -> Refusal:
    return Refusal("This {format} file is cut off or damaged.", format=format_name)


def is_damage(cause: Refusal) -> bool:
    """Any other cause may pass, so that the file is worth another try."""
    return cause.template == damaged("").template


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    """Yields the segments before the first scan."""
    at = 2
    while data[at : at + 2] != bytes([0xFF, _SCAN_MARKER]):
        length = int.from_bytes(data[at + 2 : at + 4])
        is_segment = length >= 2 and data[at] == 0xFF and data[at + 1] >= 0xC0 and data[at + 1] != 0xFF
        # Markers with no length of their own would let a decoder find a frame where this walk does not.
        if not is_segment or 0xD0 <= data[at + 1] <= 0xD9:
            raise damaged("JPEG")
        yield data[at : at + 2 + length]
        at += 2 + length


def _jpeg_size(data: bytes) -> tuple[int, int]:
    if not data.startswith(b"\xff\xd8") or data.count(bytes([0xFF, _SCAN_MARKER])) > _MOST_SCANS:
        raise damaged("JPEG")
    frames = [segment for segment in _jpeg_segments(data) if segment[1] in _FRAME_MARKERS]
    if len(frames) != 1:
        raise damaged("JPEG")
    height, width = int.from_bytes(frames[0][5:7]), int.from_bytes(frames[0][7:9])
    if not (width and height):
        raise damaged("JPEG")
    return width, height


def _webp_chunks(data: bytes) -> Iterator[bytes]:
    at = 12
    while at < len(data):
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        end = at + 8 + length + length % 2
        yield data[at:end]
        at = end


def _webp_size(data: bytes) -> tuple[int, int]:
    """Reads the size of a plain lossy WebP. Any other kind may have several frames or sizes, and is refused."""
    is_whole = int.from_bytes(data[4:8], "little") + 8 == len(data)
    width, height = (int.from_bytes(data[at : at + 2], "little") & 0x3FFF for at in (26, 28))
    if not (is_whole and data[8:16] == b"WEBPVP8 " and data[23:26] == b"\x9d\x01\x2a" and width and height):
        raise damaged("WebP")
    return width, height
