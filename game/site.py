"""What a site is made of: its title, its games and its pictures. An owner's build replaces the stock one."""

from itertools import groupby
from typing import Any, NamedTuple

Focus = tuple[float, float]
"""A crop keeps this point nearest to its middle. It is in shares of the picture's width and height."""

MIDDLE: Focus = (0.5, 0.5)
LEVELS_KEPT_AHEAD = 2  # The offline copy has the pictures of a game's current level and its next.
ANOTHER_TAKE = 10_000_000  # Scenes whose numbers are this far apart are takes of one subject.
DAILIES_KEPT_AHEAD = 3  # It also has so many of the coming daily games' photos.
_MOST_SCENE_DIGITS = 9
_PHOTOS_TO_A_SCENE = 6


def say(text: str) -> str:
    """Marks text for the translators. Whoever shows it looks it up, as the language can change."""
    return text


def published_name(stem: str) -> str:
    """Returns the name of an owner's picture: the 32-bit FNV-1a hash of its file's name, which stays private."""
    value = 0x811C9DC5
    for byte in stem.encode(errors="replace"):
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return f"p{value:08x}"


def scene_name(number: int) -> str:
    """Returns the name that links and saves give a painted scene. The first scene is number 1."""
    return f"scene-{number}"


def scene_number(name: str) -> int | None:
    """Returns which painted scene a picture's name means, if any. Saves from release fe64c2f say `*field-N`."""
    kind, _, digits = name.partition("-")
    is_number = digits.isascii() and digits.isdecimal() and len(digits) <= _MOST_SCENE_DIGITS
    return (int(digits) or None) if kind in ("scene", "*field") and is_number else None


class Picture(NamedTuple):
    name: str
    caption: str  # An owner's picture may have none.
    album: str
    focus: Focus = MIDDLE


class Site(NamedTuple):
    title: str
    pictures: tuple[Picture, ...]  # There is at least one, and they come album by album.
    accent: tuple[int, int, int] | None = None  # None leaves each theme its own.
    games: tuple[str, ...] | None = None  # None shows them all.
    whole: bool = False  # Boards take their picture's shape, and nothing is cropped.
    own: bool = False  # An owner's site keeps its saves apart from the stock one's.
    id: str = ""  # Saves follow this through a new path or title.
    first_batch: int = 0  # The site had this many pictures when their order was first recorded. 0 means all of them.

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Site":
        """Undoes `json.dumps`, which writes every tuple as a list."""
        title, rows, accent, games, *others = fields
        pictures = tuple(Picture(name, caption, album, tuple(focus)) for name, caption, album, focus in rows)
        return cls(title, pictures, accent and tuple(accent), games and tuple(games), *others)

    @property
    def names(self) -> list[str]:
        return [picture.name for picture in self.pictures]

    def find(self, name: str) -> Picture | None:
        """Links and saves from release fe64c2f call an owner's picture by its file's name, which finds it too."""
        for picture in self.pictures:
            if picture.name == name:
                return picture
        hashed = published_name(name)
        return next((picture for picture in self.pictures if picture.name == hashed), None)

    def from_second_album(self) -> tuple[Picture, ...]:
        """Returns the pictures in another order, for a second game's levels. It too grows only at its end."""
        batch = self.pictures[: self.first_batch or None]
        ordered: list[Picture] = []
        # Each half of the stock is turned by itself, so that the first half's levels keep their pictures.
        for _, group in groupby(batch, lambda picture: picture.name in _LATER_STOCK):
            run = list(group)
            start = sum(picture.album == run[0].album for picture in run)
            ordered += run[start:] + run[:start]
        return (*ordered, *self.pictures[len(batch) :])

    def picture(self, name: str) -> Picture:
        """Returns the picture of that name, or else its stand-in here, which is always the same one."""
        if picture := self.find(name):
            return picture
        if name in STOCK.names:
            return self.pictures[STOCK.names.index(name) % len(self.pictures)]
        return self.picture(DEFAULT_PICTURE)

    def after(self, name: str) -> Picture:
        """Returns free play's next picture. An owner's go round, but the stock has scenes among and after them."""
        count = len(self.pictures)
        if number := None if self.find(name) else scene_number(name):
            index = 0 if self.own else number * _PHOTOS_TO_A_SCENE
            return self.pictures[index] if index < count else Picture(scene_name(number + 1), "", "")
        index = self.pictures.index(self.picture(name)) + 1
        if self.own or index % _PHOTOS_TO_A_SCENE:
            return self.pictures[index % count]
        return Picture(scene_name(index // _PHOTOS_TO_A_SCENE), "", "")


def _album(title: str, *pictures: tuple[str, str, float, float]) -> list[Picture]:
    return [Picture(name, caption, title, (x, y)) for name, caption, x, y in pictures]


DEFAULT_PICTURE = "red-panda"

# Levels take these in order, so the order is fixed. An album's plainer pictures come first, on its smaller boards.
STOCK = Site(
    "Tiles & Tails",
    (
        *_album(
            say("Animals"),
            ("kingfisher", say("Kingfisher"), 0.44, 0.45),
            ("red-panda", say("Red panda"), 0.5, 0.45),
            ("macaw", say("Scarlet macaw"), 0.5, 0.42),
            ("panda", say("Giant panda"), 0.44, 0.45),
            ("crab", say("Sally Lightfoot crab"), 0.52, 0.5),
            ("giraffe", say("Giraffe"), 0.72, 0.5),
            ("koala", say("Koala"), 0.55, 0.48),
            ("honey-bee", say("Honey bee"), 0.42, 0.45),
            ("moose", say("Moose"), 0.55, 0.5),
            ("lemurs", say("Ring-tailed lemurs"), 0.42, 0.5),
            ("lizard", say("Garden lizard"), 0.45, 0.42),
            ("jaguars", say("Jaguars"), 0.48, 0.55),
        ),
        *_album(
            say("Landmarks"),
            ("eiffel-tower", say("The Eiffel Tower"), 0.5, 0.55),
            ("neuschwanstein", say("Neuschwanstein Castle"), 0.46, 0.45),
            ("great-wall", say("The Great Wall of China"), 0.36, 0.6),
            ("brandenburg-gate", say("The Brandenburg Gate"), 0.47, 0.42),
            ("colosseum", say("The Colosseum"), 0.45, 0.5),
            ("gateway-of-india", say("The Gateway of India"), 0.42, 0.42),
            ("chambord", say("Château de Chambord"), 0.52, 0.45),
            ("chenonceau", say("Château de Chenonceau"), 0.65, 0.42),
            ("berlin-cathedral", say("Berlin Cathedral"), 0.48, 0.5),
            ("konark", say("Konark Sun Temple"), 0.49, 0.45),
            ("petra", say("Petra"), 0.47, 0.5),
            ("hawa-mahal", say("Hawa Mahal"), 0.52, 0.42),
        ),
        *_album(
            say("In the wild"),
            ("dune", say("A dune"), 0.38, 0.65),
            ("lake", say("Lake Sherburne"), 0.36, 0.5),
            ("tea-gardens", say("Tea gardens"), 0.4, 0.55),
            ("pika", say("Pika"), 0.55, 0.42),
            ("blue-flowers", say("Blue flowers"), 0.44, 0.5),
            ("polar-bear", say("Polar bear"), 0.56, 0.52),
            ("otter", say("Otter"), 0.48, 0.5),
            ("bison", say("American bison"), 0.48, 0.42),
            ("osprey", say("Osprey"), 0.42, 0.5),
            ("hedgehog", say("Hedgehog"), 0.59, 0.5),
            ("canyon", say("Canyon de Chelly"), 0.55, 0.45),
            ("kangaroo", say("Kangaroo and joey"), 0.46, 0.45),
        ),
        *_album(
            say("Shapes and light"),
            ("trestle", say("High Trestle Trail"), 0.47, 0.6),
            ("ribbons", say("Blue ribbons"), 0.5, 0.5),
            ("beacon-street", say("Beacon Street at sunset"), 0.7, 0.52),
            ("spiral", say("A spiral"), 0.55, 0.4),
            ("rocamadour", say("Rocamadour"), 0.53, 0.45),
            ("waves", say("Waves"), 0.7, 0.5),
            ("pont-du-gard", say("Pont du Gard"), 0.55, 0.5),
            ("bridge", say("Roebling Bridge"), 0.38, 0.45),
            ("carcassonne", say("Carcassonne"), 0.45, 0.4),
            ("singapore", say("Singapore"), 0.62, 0.48),
            ("casa-mila", say("Casa Milà"), 0.5, 0.45),
            ("citrus", say("Citrus fruits"), 0.45, 0.5),
        ),
        *_album(
            say("Farm and pets"),
            ("calf", say("Calf"), 0.46, 0.5),
            ("alpaca", say("Alpaca"), 0.38, 0.45),
            ("kitten", say("Kitten"), 0.42, 0.5),
            ("sheep", say("Sheep"), 0.55, 0.5),
            ("gosling", say("Gosling"), 0.5, 0.45),
            ("mountain-horse", say("Horse in Ladakh"), 0.55, 0.45),
            ("cow", say("Cow"), 0.45, 0.55),
            ("camels", say("Bactrian camels"), 0.72, 0.5),
            ("shepherd-dog", say("German shepherd"), 0.65, 0.5),
            ("hens", say("Hens"), 0.62, 0.5),
            ("two-dogs", say("Two dogs"), 0.55, 0.5),
            ("goat", say("Goat"), 0.72, 0.5),
        ),
        *_album(
            say("More landmarks"),
            ("taj-mahal", say("The Taj Mahal"), 0.52, 0.5),
            ("reims-cathedral", say("Reims Cathedral"), 0.5, 0.5),
            ("great-stupa", say("The Great Stupa at Sanchi"), 0.42, 0.5),
            ("schwerin-palace", say("Schwerin Palace"), 0.55, 0.5),
            ("machu-picchu", say("Machu Picchu"), 0.47, 0.5),
            ("qutub-minar", say("Qutub Minar"), 0.5, 0.5),
            ("rang-ghar", say("Rang Ghar"), 0.42, 0.5),
            ("cliff-dwellings", say("Betatakin cliff dwellings"), 0.45, 0.5),
            ("palais-des-papes", say("Palais des Papes"), 0.5, 0.5),
            ("worms-cathedral", say("Worms Cathedral"), 0.42, 0.5),
            ("mysore-palace", say("Mysore Palace"), 0.4, 0.5),
            ("ajanta-caves", say("The Ajanta Caves"), 0.5, 0.5),
        ),
        *_album(
            say("Wild animals"),
            ("butterfly", say("Butterfly"), 0.42, 0.5),
            ("flying-fox", say("Flying fox"), 0.55, 0.5),
            ("toucan", say("Toucan"), 0.3, 0.45),
            ("rhinoceros", say("Indian rhinoceros"), 0.75, 0.5),
            ("proboscis-monkeys", say("Proboscis monkeys"), 0.56, 0.5),
            ("penguin", say("Chinstrap penguin"), 0.5, 0.5),
            ("squirrel", say("Squirrel"), 0.6, 0.5),
            ("cheetah", say("Cheetah"), 0.68, 0.45),
            ("gibbon", say("Gibbon"), 0.52, 0.5),
            ("meerkats", say("Meerkats"), 0.4, 0.5),
            ("gorilla", say("Mountain gorilla"), 0.5, 0.5),
            ("chameleon", say("Chameleon"), 0.3, 0.5),
        ),
        *_album(
            say("Land, sky and colour"),
            ("altai", say("Altai"), 0.62, 0.5),
            ("bee-and-blossom", say("Bee and blossom"), 0.32, 0.5),
            ("fig-bowl", say("Fig in a red bowl"), 0.5, 0.5),
            ("glowing-nebula", say("Glowing nebula"), 0.5, 0.5),
            ("autumn-mountains", say("Aitzgorri"), 0.65, 0.5),
            ("two-galaxies", say("Two galaxies"), 0.44, 0.5),
            ("safe-landing", say("Safe landing"), 0.36, 0.5),
            ("mountain-path", say("Picos de Europa"), 0.42, 0.5),
            ("flower-meadow", say("Flower meadow"), 0.52, 0.45),
            ("bata-drums", say("Batá drums"), 0.5, 0.5),
            ("forest-stream", say("Forest stream"), 0.48, 0.5),
            ("paintbrushes", say("Paintbrushes"), 0.42, 0.5),
        ),
    ),
)
_LATER_STOCK = frozenset(STOCK.names[48:])
