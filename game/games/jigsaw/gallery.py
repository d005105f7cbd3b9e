"""Every picture that a jigsaw can be made of, each marked with the largest that has been finished."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.games.jigsaw import trophies
from game.games.tiles.artwork import Artwork
from game.games.tiles.thumbnails import paint_picture
from game.scenes.form import Form, Sheet
from game.scenes.stage import Stage
from game.site import scene_name, scene_number
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import BLACK, GOLD, SMALL, WHITE

_NARROWEST_CELL, _MOST_ACROSS = 104, 6
_SCENES_AT_ONCE, _MOST_SCENES = 24, 960


class GalleryScreen(Form):
    name = "gallery"
    most_columns = 1
    widest_column = 980

    def __init__(self, stage: Stage, choose: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._choose, self._scenes = choose, _SCENES_AT_ONCE
        self._finished: dict[str, dict[int, int]] = {}

    @property
    def title(self) -> str:
        return say("Jigsaw")

    @property
    def detail(self) -> str:
        return say("Choose a picture")

    @property
    def place(self) -> str:
        return f"jigsaw {self.name}"

    def fill(self, sheet: Sheet) -> None:
        site, self._finished = self.stage.site, trophies.finished(self.stage.profile)
        across = max(3, min(_MOST_ACROSS, int(sheet.width // _NARROWEST_CELL)))
        height = sheet.width / across - 4
        add = Control("add", say("Add a photo"), None, "image-plus", errand=("photo", "", ""))
        if photos := [self._cell(name) for name in self.stage.profile.library.photos()]:
            sheet.choices(say("My photos"), [add, *photos], height, across)
        else:
            sheet.choices("", [add._replace(style="wide")])
        for album, pictures in groupby(site.pictures, lambda picture: picture.album):
            sheet.choices(say(album) or site.title, [self._cell(each.name) for each in pictures], height, across)
        won = {number for name in self._finished if (number := scene_number(name))}
        scenes = [self._cell(scene_name(number)) for number in sorted(won.union(range(1, self._scenes + 1)))]
        sheet.choices(say("Painted scenes"), scenes, height, across)
        if self._scenes < _MOST_SCENES:
            sheet.choices("", [Control("more-scenes", say("More scenes"), self._show_more, "plus", "wide")])

    def _show_more(self) -> None:
        self._scenes += _SCENES_AT_ONCE

    def _cell(self, name: str) -> Control:
        artwork, largest = Artwork(self.stage, name), max(self._finished.get(name, {}).values(), default=0)
        label = artwork.caption
        if largest:
            label = say("{name}, finished with {count} pieces", name=label, count=largest)
        art = partial(_paint_cell, artwork, largest)
        return Control(f"picture-{name.lstrip('/')}", label, partial(self._choose, name), "", "area", art=art)


def _paint_cell(artwork: Artwork, largest: int, painter: Painter, box: Box) -> None:
    paint_picture(painter, box, artwork)
    if largest:
        plate = box.inset(0, 6).cut_bottom(24)[0].centred(painter.width(str(largest), SMALL + 1) + 38, 24)
        painter.fill(plate, (*BLACK, 190), 12)
        painter.icon("puzzle", plate.x + 15, plate.centre[1], 15, GOLD)
        painter.text(str(largest), plate.cut_left(27, 0)[1], SMALL + 1, WHITE, align=0)
