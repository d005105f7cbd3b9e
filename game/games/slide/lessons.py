"""The three lessons among the first levels: their names, their cards, and whether they have been taken."""

from functools import partial

from game.games.slide.links import Lesson
from game.player.preferences import Setting
from game.scenes.stage import Stage
from game.ui.box import Box
from game.ui.controls import Control, paint_tick
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import SMALL


def taken(lesson: Lesson) -> Setting[bool]:
    return Setting(f"slide-lesson-{lesson.number}", False)


def lesson_name(lesson: Lesson) -> str:
    return (say("Carry a tile"), say("Finish a row"), say("The last two rows"))[lesson.number - 1]


def lesson_title(lesson: Lesson) -> str:
    return say("Lesson {number}: {name}", number=lesson.number, name=lesson_name(lesson))


def moral(lesson: Lesson) -> str:
    return (
        say("Put the gap ahead of a tile, slide, and repeat."),
        say("Park, line up, turn: any row ends this way."),
        say("The same turn, sideways, for each column."),
    )[lesson.number - 1]


def lesson_control(stage: Stage, lesson: Lesson) -> Control:
    begin = partial(stage.navigator.open_link, f"game=slide&lesson={lesson.number}")
    return Control(f"lesson-{lesson.number}", lesson_title(lesson), begin, "graduation-cap", caption=say("Lesson"))


def lesson_card(stage: Stage, lesson: Lesson) -> Control:
    art = partial(_paint_card, lesson, stage.settings[taken(lesson)])
    return lesson_control(stage, lesson)._replace(style="area", art=art)


def _paint_card(lesson: Lesson, is_taken: bool, painter: Painter, box: Box) -> None:
    painter.panel(box)
    words, art = box.inset(6).cut_bottom(36, 0)
    painter.icon("graduation-cap", *art.centre, min(36, art.h * 0.8), painter.theme.accent)
    painter.paragraph(lesson_name(lesson), words, SMALL)
    if is_taken:
        paint_tick(painter, box.right - 15, box.y + 15, 18)
