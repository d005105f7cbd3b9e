"""Compares the ways to fit a photo into a gift's link, by how near each comes to it on a phone's screen."""

import argparse
import io
import math
from pathlib import Path
from statistics import fmean

from PIL import Image, ImageChops, ImageMath, ImageStat

from game.host.native import photo, squeezing
from game.player.gift import room_for_picture
from game.refusal import Refusal

_PHONE_BOARD = 1122, 1800  # The most that a board takes of a 390x844 screen, at 3 pixels to the point.
_LEAST_PIXELS = 250_000  # Any encoding fits a smaller picture whole.
_WINDOW = 8
_QUALITIES = {"JPEG": (20, 30, 40, 50, 65, 80), "WEBP": (10, 20, 30, 40, 50, 65, 80), "AVIF": (30, 45)}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench gifts", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of photos (default: the first six of assets/pictures)")
    parser.add_argument("--formats", nargs="+", choices=_QUALITIES, default=["JPEG", "WEBP"], metavar="FORMAT")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each result there, at a phone's size")
    options = parser.parse_args(argv)
    stock = sorted((Path(__file__).parents[2] / "assets/pictures").iterdir())[:6]
    photos = _photos(sorted(options.folder.iterdir()) if options.folder else stock)
    if not photos:
        parser.error("the folder holds no photo of 0.25 megapixels or more")
    room = room_for_picture("https://example.github.io/tiles-and-tails/")
    print(f"{len(photos)} photos in {room:,} bytes each: {', '.join(photos)}")
    print(f"{'format':<8}{'quality':>8}{'megapixels':>12}{'PSNR, dB':>10}{'SSIM':>8}")
    for format_name in options.formats:
        for quality in _QUALITIES[format_name]:
            rows = []
            for name, image in photos.items():
                sent = Image.open(io.BytesIO(squeezing.squeezed(image, room, format_name, quality))).convert("RGB")
                wanted, seen = _on_a_phone(image, image), _on_a_phone(sent, image)
                rows.append((sent.width * sent.height / 1e6, psnr(wanted, seen), ssim(wanted, seen)))
                if options.keep:
                    options.keep.mkdir(parents=True, exist_ok=True)
                    seen.save(options.keep / f"{name}-{format_name}-{quality}.png", compress_level=1)
            pixels, decibels, likeness = map(fmean, zip(*rows, strict=True))
            print(f"{format_name:<8}{quality:>8}{pixels:>12.2f}{decibels:>10.2f}{likeness:>8.4f}", flush=True)
    return 0


def _photos(files: list[Path]) -> dict[str, Image.Image]:
    """As the game keeps them. Of files that show the same scene, only the first counts."""
    found: dict[str, Image.Image] = {}
    for file in files:
        try:
            image = Image.open(io.BytesIO(photo.encode(photo.decode(file))))
        except Refusal:
            continue
        is_new = all(psnr(image.resize((16, 16)), other.resize((16, 16))) < 25 for other in found.values())
        if is_new and image.width * image.height >= _LEAST_PIXELS:
            found[file.name] = image
    return found


def _on_a_phone(image: Image.Image, original: Image.Image) -> Image.Image:
    scale = min(most / side for most, side in zip(_PHONE_BOARD, original.size, strict=True))
    return image.resize((round(original.width * scale), round(original.height * scale)), Image.Resampling.BILINEAR)


def psnr(first: Image.Image, second: Image.Image) -> float:
    error = fmean(rms**2 for rms in ImageStat.Stat(ImageChops.difference(first, second)).rms)
    return 10 * math.log10(255**2 / max(error, 1e-6))


def ssim(first: Image.Image, second: Image.Image) -> float:
    """The structural similarity of their brightness, over square windows that do not overlap."""

    def means(one: Image.Image, other: Image.Image) -> Image.Image:
        product: Image.Image = ImageMath.lambda_eval(lambda v: v["a"] * v["b"], a=one, b=other)
        return product.reduce(_WINDOW)

    x, y = (image.convert("L").convert("F") for image in (first, second))
    planes = x.reduce(_WINDOW), y.reduce(_WINDOW), means(x, x), means(y, y), means(x, y)
    steady_mean, steady_spread = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    scores = []
    for mean_x, mean_y, xx, yy, xy in zip(*(memoryview(plane.tobytes()).cast("f") for plane in planes), strict=True):
        brightness = (2 * mean_x * mean_y + steady_mean) / (mean_x**2 + mean_y**2 + steady_mean)
        structure = (2 * (xy - mean_x * mean_y) + steady_spread) / (xx + yy - mean_x**2 - mean_y**2 + steady_spread)
        scores.append(brightness * structure)
    return fmean(scores)
