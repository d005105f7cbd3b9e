"""Picture files made in memory, with what must come of each. The desktop and the browser are held to the same list."""

import io
import random
import struct
import zlib
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

pillow_heif.register_heif_opener()

RED, GREEN, BLUE, YELLOW, WHITE = (200, 40, 40), (40, 160, 60), (40, 60, 200), (230, 210, 50), (255, 255, 255)
COLOURS = (RED, GREEN, BLUE, YELLOW)
GREY_LEVELS = (20, 90, 160, 220)
GREYS = tuple((level,) * 3 for level in GREY_LEVELS)
SIZE = (96, 64)
FORMATS = ("JPEG", "PNG", "GIF", "WebP", "BMP", "TIFF", "AVIF", "HEIC")


class Good(NamedTuple):
    make: Callable[[], bytes]
    colours: tuple = COLOURS
    size: tuple = SIZE


class Bad(NamedTuple):
    make: Callable[[], bytes]
    message: str


def quarters(mode="RGB", values=COLOURS, size=SIZE):
    """Four flat quarters in reading order, which show any turn, flip or shift of colour."""
    image = Image.new(mode, (2, 2))
    image.putdata(values)
    return image.resize(size, Image.Resampling.NEAREST)


def assert_matches(image, sample):
    assert (image.mode, image.size) == ("RGB", sample.size)
    seen = [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
    for colour, wanted in zip(seen, sample.colours, strict=True):
        assert max(abs(a - b) for a, b in zip(colour, wanted, strict=True)) <= 8, (seen, sample.colours)


def saved(image, format_name, **options):
    file = io.BytesIO()
    image.save(file, "HEIF" if format_name == "HEIC" else format_name, **options)
    return file.getvalue()


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


def plain(format_name, mode="RGB", **options):
    return saved(quarters().convert(mode, palette=Image.Palette.ADAPTIVE), format_name, **options)


def turned(format_name, orientation, size=SIZE):
    stored = quarters(size=size)
    stored.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)  # The opposite turn.
    exif = Image.Exif()
    exif.endian = "<" if orientation % 2 else ">"
    exif[ExifTags.Base.Orientation] = orientation
    return saved(ImageOps.exif_transpose(stored), format_name, exif=exif.tobytes())


def with_profile(format_name):
    """Red and green are exchanged in the pixels, and the profile exchanges them back."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    return saved(quarters(values=[(g, r, b) for r, g, b in COLOURS]), format_name, icc_profile=profile)


def with_alpha(format_name):
    return saved(quarters("RGBA", [(*RED, 0), (0, 0, 0, 128), (*BLUE, 255), (*YELLOW, 255)]), format_name)


def with_clear_palette_entry(format_name):
    image = quarters("P", range(4))
    image.putpalette([level for colour in COLOURS for level in colour])
    return saved(image, format_name, transparency=0)


def deep_grey(format_name, **options):
    return saved(quarters("I", [257 * level for level in GREY_LEVELS]).convert("I;16"), format_name, **options)


def two_frames(format_name):
    # The range is for AVIF: Chromium shows every AVIF animation as limited-range, whatever the file says.
    return plain(format_name, save_all=True, append_images=[noise(SIZE)], range="limited")


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png_by_hand(size, depth, colour_type, rows, extra=b""):
    """For the depths that Pillow cannot write."""
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, 0))
    pixels = png_chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + png_chunk(b"IEND", b"")


def keyed_png(depth, colour_type, units, units_per_half, key):
    """Quarters of four repeated byte strings, with a tRNS chunk that makes one value clear."""
    top, bottom = (left * units_per_half + right * units_per_half for left, right in (units[:2], units[2:]))
    return png_by_hand(SIZE, depth, colour_type, [top] * 32 + [bottom] * 32, png_chunk(b"tRNS", key))


def deep_colour_with_key():
    pixels = [struct.pack(">3H", *(256 * level + 7 for level in colour)) for colour in COLOURS]
    return keyed_png(16, 2, pixels, 48, pixels[0])


def with_gamma(gamma, extra=b""):
    data, header_end = saved(quarters("L", GREY_LEVELS), "PNG"), 33
    return data[:header_end] + extra + png_chunk(b"gAMA", struct.pack(">I", round(gamma * 1e5))) + data[header_end:]


def gif_with_small_screen():
    """Some writers state a screen that the first frame does not fit. Decoders then enlarge it."""
    return plain("GIF").replace(struct.pack("<HH", *SIZE), struct.pack("<HH", 10, 50), 1)


def with_thumbnail():
    """As from a camera: the metadata holds a whole JPEG, with a size and an end marker of its own."""
    return saved(noise(SIZE), "JPEG", comment=saved(Image.new("RGB", (8, 8)), "JPEG"))


def cut(make, fraction):
    data = make()
    return data[: int(len(data) * fraction)]


@cache
def noisy(format_name):
    return saved(noise(SIZE), format_name)


def claiming_225_megapixels(format_name):
    side = 15000
    if format_name == "PNG":
        return png_by_hand((side, side), 1, 0, [bytes(side // 8)] * side)
    if format_name == "TIFF":
        return saved(Image.new("1", (side, side)), "TIFF", compression="packbits")
    if format_name == "BMP":
        return saved(Image.new("1", (side, side)), "BMP")
    layout = {"JPEG": ">HH", "GIF": "<HH", "WebP": "<HH"}.get(format_name, ">II")
    size = SIZE[::-1] if format_name == "JPEG" else SIZE
    return plain(format_name).replace(struct.pack(layout, *size), struct.pack(layout, side, side), 1)


def padded_jpeg(length):
    return plain("JPEG").ljust(length, b"\0")


FIRST_CLEAR = (WHITE, *COLOURS[1:])
HALF_CLEAR = (WHITE, (127, 127, 127), BLUE, YELLOW)
VIDEO = b"\0\0\0\x18ftypmp42" + random.Random(2).randbytes(3000)

# Every name starts with its file's format.
GOOD = {
    **{name: Good(partial(plain, name)) for name in FORMATS},
    **{f"{name} with trailing data": Good(lambda name=name: plain(name) + VIDEO) for name in FORMATS},
    **{
        f"{name} orientation {orientation}": Good(partial(turned, name, orientation))
        for name in ("JPEG", "PNG", "WebP", "TIFF", "AVIF", "HEIC")
        for orientation in (range(1, 9) if name in ("JPEG", "WebP") else (2, 6, 7))
    },
    **{f"{name} with a profile": Good(partial(with_profile, name)) for name in ("JPEG", "PNG", "WebP", "AVIF", "HEIC")},
    **{f"{name} with alpha": Good(partial(with_alpha, name), HALF_CLEAR) for name in ("PNG", "WebP", "TIFF", "AVIF")},
    **{f"{name} animated": Good(partial(two_frames, name)) for name in ("PNG", "GIF", "WebP", "AVIF")},
    **{f"{name} clear palette": Good(partial(with_clear_palette_entry, name), FIRST_CLEAR) for name in ("PNG", "GIF")},
    **{f"{name} 16-bit grey": Good(partial(deep_grey, name), GREYS) for name in ("PNG", "TIFF")},
    "PNG 16-bit grey with a key": Good(partial(deep_grey, "PNG", transparency=257 * 20), (WHITE, *GREYS[1:])),
    "PNG 16-bit colour with a key": Good(deep_colour_with_key, FIRST_CLEAR),
    "PNG 4-bit grey with a key": Good(
        partial(keyed_png, 4, 0, [b"\x11", b"\x00", b"\x55", b"\xaa"], 24, b"\0\1"),
        (WHITE, (0, 0, 0), (85, 85, 85), (170, 170, 170)),
    ),
    "PNG with a key": Good(partial(plain, "PNG", transparency=RED), FIRST_CLEAR),
    "PNG in linear light": Good(partial(with_gamma, 1), tuple((level,) * 3 for level in (79, 160, 208, 239))),
    "PNG with the usual gamma": Good(partial(with_gamma, 1 / 2.2), GREYS),
    "PNG with a gamma of zero": Good(partial(with_gamma, 0), GREYS),
    "PNG whose sRGB mark overrules its gamma": Good(partial(with_gamma, 1, png_chunk(b"sRGB", b"\0")), GREYS),
    **{
        f"{name} cut after its first frame": Good(partial(cut, partial(two_frames, name), 0.9))
        for name in ("PNG", "GIF")
    },
    "GIF larger than its screen": Good(gif_with_small_screen),
    "PNG of one pixel": Good(lambda: saved(Image.new("RGB", (1, 1), BLUE), "PNG"), (BLUE,) * 4, (1, 1)),
    "HEIC in tiles": Good(partial(saved, quarters(size=(256, 192)), "HEIC", tile_size=64), size=(256, 192)),
    "BMP with a palette": Good(partial(plain, "BMP", "P")),
    "WebP lossless": Good(partial(plain, "WebP", lossless=True)),
    "TIFF floating point": Good(
        lambda: saved(quarters("F", [0, 0.2, 0.6, 1]), "TIFF"), ((0, 0, 0), (51, 51, 51), (153, 153, 153), WHITE)
    ),
    "JPEG grey": Good(lambda: saved(quarters("L", GREY_LEVELS), "JPEG"), GREYS),
    "JPEG CMYK": Good(partial(plain, "JPEG", "CMYK")),
    "JPEG progressive": Good(partial(plain, "JPEG", progressive=True)),
    "JPEG with restart markers": Good(partial(plain, "JPEG", restart_marker_blocks=1)),
    "JPEG with a second picture": Good(partial(two_frames, "MPO")),
    "JPEG with a trailer for an end": Good(lambda: plain("JPEG")[:-2] + bytes(200) + b"SEFT"),
    "JPEG with a noisy trailer for an end": Good(lambda: plain("JPEG")[:-2] + VIDEO + b"SEFT"),
    "JPEG with an end and a trailer": Good(lambda: plain("JPEG", progressive=True) + VIDEO + b"SEFT"),
    "JPEG with a broken profile": Good(partial(plain, "JPEG", icc_profile=b"nonsense")),
    "JPEG with broken EXIF": Good(partial(plain, "JPEG", exif=b"Exif\0\0MM\0*\xff\xff\xff\xff")),
    "JPEG of exactly 64 MB": Good(partial(padded_jpeg, 64 * 2**20)),
    "JPEG of 50 megapixels, turned": Good(partial(turned, "JPEG", 6, (8660, 5774)), size=(1731, 1154)),
    "JPEG panorama": Good(lambda: saved(quarters(size=(10000, 1000)), "JPEG"), size=(4096, 409)),
    "PNG tall": Good(lambda: saved(quarters(size=(80, 8192)), "PNG"), size=(40, 4096)),
}

NOT_A_PICTURE = "This file is not a picture that the game can read. Try a JPEG or PNG."
DAMAGED = "This {} file is cut off or damaged."
TOO_MANY_PIXELS = "This picture has more than 200 megapixels."

BAD = {
    "empty": Bad(bytes, "This file is empty."),
    "text": Bad(lambda: b"BMW and other words, none of them a picture", NOT_A_PICTURE),
    "video": Bad(lambda: VIDEO, NOT_A_PICTURE),
    "SVG": Bad(lambda: b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', NOT_A_PICTURE),
    "EPS": Bad(partial(plain, "EPS"), NOT_A_PICTURE),
    "over 64 MB": Bad(partial(padded_jpeg, 64 * 2**20 + 1), "This file is larger than 64 MB."),
    **{f"{name} of 225 megapixels": Bad(partial(claiming_225_megapixels, name), TOO_MANY_PIXELS) for name in FORMATS},
    **{
        f"{name} cut at {fraction}": Bad(partial(cut, partial(noisy, name), fraction), DAMAGED.format(name))
        for name in FORMATS
        for fraction in (0.03, 0.5, 0.98)
    },
    **{
        f"{name} cut in its second frame": Bad(partial(cut, partial(two_frames, name), 0.9), DAMAGED.format(name))
        for name in ("WebP", "AVIF")
    },
    "HEIC in tiles, cut": Bad(
        partial(cut, partial(saved, noise((256, 192)), "HEIC", tile_size=64), 0.7), DAMAGED.format("HEIC")
    ),
    "JPEG cut after its thumbnail": Bad(partial(cut, with_thumbnail, 0.7), DAMAGED.format("JPEG")),
    "JPEG progressive, cut": Bad(
        partial(cut, lambda: saved(noise(SIZE), "JPEG", progressive=True), 0.8), DAMAGED.format("JPEG")
    ),
    "GIF with no picture": Bad(lambda: b"GIF89a\x09\0\x09\0\0\0\0;", DAMAGED.format("GIF")),
    "JPEG with no picture": Bad(lambda: b"\xff\xd8\xff\xd9", DAMAGED.format("JPEG")),
}
