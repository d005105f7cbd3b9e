"""Shows painted scenes among photos, to judge them by eye: python -m tools.contact_sheet FILE."""

import argparse
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.painted import scenes
from game.site import STOCK
from tools.project import ROOT

_SEAM_PX = 4
_SCENES_TO_A_PHOTO = 4


def painted(number: int, size: tuple[int, int]) -> Image.Image:
    surface = pygame.Surface(size, 0, 32)
    for _ in scenes.paint(number, surface):
        pass
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def sheet(numbers: range, size: tuple[int, int], across: int) -> Image.Image:
    pictures = [painted(number, size) for number in numbers]
    for index in range(len(numbers) // _SCENES_TO_A_PHOTO):
        photo = STOCK.pictures[(numbers[0] + 8 * index) % len(STOCK.pictures)]
        with Image.open(ROOT / f"assets/pictures/{photo.name}.jpg") as file:
            place = index * (_SCENES_TO_A_PHOTO + 1) + index * 3 % _SCENES_TO_A_PHOTO
            pictures.insert(place, ImageOps.fit(file, size, centering=photo.focus))
    width, height = (side + _SEAM_PX for side in size)
    whole = Image.new("RGB", (width * across - _SEAM_PX, height * -(-len(pictures) // across) - _SEAM_PX), "white")
    for index, picture in enumerate(pictures):
        whole.paste(picture, (index % across * width, index // across * height))
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the image to write")
    parser.add_argument("--first", type=int, default=1, help="the first scene's number (default: 1)")
    parser.add_argument("--count", type=int, default=48, help="how many scenes (default: 48)")
    parser.add_argument("--across", type=int, default=10, help="pictures in a row (default: 10)")
    parser.add_argument("--side", type=int, default=240, help="a picture's longer side in pixels (default: 240)")
    parser.add_argument("--wide", action="store_true", help="paint in landscape")
    options = parser.parse_args()
    long, short = options.side, options.side * 3 // 4
    size = (long, short) if options.wide else (short, long)
    sheet(range(options.first, options.first + options.count), size, options.across).save(options.file, quality=80)


if __name__ == "__main__":
    main()
