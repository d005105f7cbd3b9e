"""Pictures and folders as phones, Google Takeout and file servers leave them."""

import json
import random

import pillow_heif
from PIL import ExifTags, Image

PLACE, DATE = "Fiesole", "2026:07:04 10:15:00"


def write_picture(file, colour=None, size=(96, 64), place=False, orientation=1):
    """Unless a colour is given, each file's name gives another picture."""
    file.parent.mkdir(parents=True, exist_ok=True)
    chance = random.Random(file.parent.name + file.name)
    image = Image.new("RGB", size, colour) if colour else Image.frombytes("RGB", (6, 4), chance.randbytes(72))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if place:
        exif[ExifTags.Base.DateTime], exif[ExifTags.Base.ImageDescription] = DATE, PLACE
        exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (43.0, 48.0, 26.0), 3: "E", 4: (11.0, 17.0, 32.0)})
    pillow_heif.register_heif_opener()
    image.resize(size).save(file, exif=exif.tobytes())
    return file


def write_pictures(folder, *paths, **options):
    for path in paths:
        write_picture(folder / path, **options)
    return folder


def write_export(folder, size=(96, 64)):
    """Four of its pictures are meant to be seen: two loose ones, and two in the album Summer."""
    year, album = folder / "Takeout/Google Photos/Photos from 2026", folder / "Takeout/Google Photos/Summer"
    names = ("PXL_20260704_101500.jpg", "IMG_1.jpg", "IMG_1-edited.jpg", "Anna Smith school.jpg", "IMG_9.jpg")
    write_pictures(year, *names, place=True, size=size)
    write_picture(album / "IMG_0042.HEIC", place=True, size=size)
    for name in "Anna Smith school.jpg", "IMG_1.jpg":
        (album / name).write_bytes((year / name).read_bytes())
    for name in names:
        facts = {"title": name, "geoData": {"latitude": 43.8072}, "trashed": name == "IMG_9.jpg"}
        (year / f"{name}.supplemental-metadata.json").write_text(json.dumps(facts))
    (year / "PXL_20260704_101600.mp4").write_bytes(b"a film")
    hidden = ("#recycle/deleted.jpg", ".thumbnails/1.jpg", "Photos Library.photoslibrary/originals/a.jpg")
    return write_pictures(folder, *hidden, place=True, size=size)


# None of these may be found in a repository or a site that was made from the export.
PRIVATE_WORDS = (PLACE, "2026:07", "20260704", "from 2026", "43.807", "PXL_2026", "IMG_0042", "IMG_1", "Anna Smith")
