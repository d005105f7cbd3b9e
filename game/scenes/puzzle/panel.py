"""The still parts of a puzzle's screen, and which controls it offers when."""

from functools import partial
from typing import TYPE_CHECKING

from game.player.links import write_link
from game.player.setups import DEFAULT_PICTURE, OWN_PHOTO, PuzzleLink
from game.scenes.game_frame import TOOL_HEIGHT, top_bar
from game.scenes.puzzle.display import TRAY
from game.scenes.puzzle.tiles import TileView
from game.scenes.words import setting_name
from game.ui.controls import Control, in_row
from game.ui.language import say
from game.ui.painter import Painter
from game.ui.theme import MARGIN, TITLE, TOUCH

if TYPE_CHECKING:
    from game.scenes.puzzle.play import PuzzleScene


def lay_out(scene: "PuzzleScene", painter: Painter) -> list[Control]:
    display, attempt = scene.display, scene.sitting.attempt
    view = display.arrange()
    frame = display.frame
    scene.message_box = frame.figures
    controls = top_bar(scene, painter, frame.bar, scene.title, setting_name(attempt.link, 2))
    painter.panel(view.box.inset(-TRAY), painter.theme.tray, view.radius + TRAY)
    controls += _small_picture(scene, painter, view)
    scene.readout.result_box = frame.info
    row, scene.readout.caption_box = frame.info.cut_bottom(TOOL_HEIGHT, 2)
    if scene.sitting.paused:
        words, button = view.box.centred(min(200, view.box.w), 96).cut_top(38)
        painter.text(say("Paused"), words, TITLE)
        controls.append(Control("start", say("Resume"), scene.start, "play", "primary", button))
    if scene.status != "won":
        controls += in_row(_helpers(scene), row)
    return controls + in_row(_tools(scene), frame.tools)


def _small_picture(scene: "PuzzleScene", painter: Painter, view: TileView) -> list[Control]:
    display, look = scene.display, painter.look
    area, aspect = display.frame.figures, view.box.w / view.box.h
    if area.h > 170:
        scene.readout.figures_box, slot = area.cut_bottom(64, MARGIN)
    elif scene.status == "won":
        scene.readout.figures_box = area
        return []
    else:
        slot, scene.readout.figures_box = area.cut_left(max(TOUCH, min(area.h * aspect, area.w * 0.4)))
    box = slot.fitted(aspect)
    painter.put(view.faces.small((max(1, look.px(box.w)), max(1, look.px(box.h)))), *box.centre)
    if scene.status != "playing":
        return []
    hold = partial(setattr, scene, "previewing")
    reach = box.centred(max(TOUCH, box.w), max(TOUCH, box.h))
    return [
        Control("preview", say("Show the whole picture"), None, "", "area", reach, chosen=scene.previewing, hold=hold)
    ]


def _helpers(scene: "PuzzleScene") -> list[Control]:
    sitting, playback, history = scene.sitting, scene.playback, scene.history
    label, icon = (say("Resume"), "play") if scene.status == "paused" else (say("Pause"), "pause")
    pause = Control("pause", label, scene.toggle_pause, icon)
    undo = Control(
        "undo",
        say("Undo"),
        scene.undo,
        "undo-2",
        enabled=not sitting.paused and (history.can_undo or sitting.can_take_back),
    )
    if playback:

        def step() -> None:
            playback.paused = True
            scene.step_playback()

        stop = (say("Stop"), "x") if playback.replayed else (say("Take over"), "hand")
        return [
            Control("stop", stop[0], scene.stop_playback, stop[1]),
            Control("speed", say("Speed ×{times}", times=playback.speed), playback.change_speed, "fast-forward"),
            Control("step", say("Step"), step, "step-forward"),
            pause,
        ]
    if scene.status == "ready":
        return [undo] * sitting.can_take_back + [Control("start", say("Start"), scene.start, "play", "primary")]
    is_open = not sitting.paused
    return [
        undo,
        Control("redo", say("Redo"), scene.redo, "redo-2", enabled=is_open and (history.can_redo or sitting.can_go_on)),
        Control("hint", say("Hint"), partial(scene.ask_coach, "hint"), "lightbulb", enabled=is_open),
        Control("solve", say("Solve"), partial(scene.ask_coach, "solve"), "wand-sparkles", enabled=is_open),
        pause,
    ]


def _tools(scene: "PuzzleScene") -> list[Control]:
    is_won = scene.status == "won"
    photo = Control("photo", say("Photo"), None, "image-plus", errand=("photo", "", ""))
    return [
        Control("new", say("New"), scene.new, "shuffle", "primary" if is_won else "tool"),
        Control("restart", say("Restart"), scene.restart, "rotate-ccw", enabled=scene.status != "ready"),
        Control("replay", say("Replay"), scene.replay, "film") if is_won else photo,
        Control("share", say("Share"), None, "share-2", errand=_share(scene)),
        Control("settings", say("Options"), scene.open_setup, "sliders-horizontal"),
    ]


def photo_caveat(scene: "PuzzleScene") -> str:
    is_own = scene.sitting.attempt.setup.picture == OWN_PHOTO
    return say("A link cannot carry your photo, so it shows another picture.") if is_own else ""


def _share(scene: "PuzzleScene") -> tuple[str, str, str]:
    setup, board, daily = scene.sitting.attempt.link
    if daily and scene.status == "won":
        from game.scenes.daily import daily_errand

        return daily_errand(scene.stage, daily, [scene.name])
    caveat = photo_caveat(scene)
    link = PuzzleLink(setup._replace(picture=DEFAULT_PICTURE) if caveat else setup, board, daily)
    return scene.stage.link_errand(write_link(link), caveat)
