"""The still parts of Snake's screen, and which controls it offers when."""

from functools import partial
from typing import TYPE_CHECKING

from game.player import records
from game.player.links import write_link
from game.player.setups import SnakeLink
from game.scenes.game_frame import TOOL_HEIGHT, paint_result, top_bar
from game.scenes.snake.display import PAD_HEIGHT
from game.scenes.words import no_record, setting_name
from game.snake.replay import MAX_LETTERS
from game.ui.box import Box
from game.ui.controls import Control, in_row
from game.ui.icons import ARROWS
from game.ui.language import clock, say
from game.ui.painter import Painter
from game.ui.theme import BODY

if TYPE_CHECKING:
    from game.scenes.snake.play import SnakeScene

_CLEAR_OF_TOOLS = 12  # A thumb that misses Down must not land on Restart.


def lay_out(scene: "SnakeScene", painter: Painter) -> list[Control]:
    display, outing = scene.display, scene.outing
    display.arrange().paint_border(painter)
    frame, status = display.frame, scene.status
    scene.message_box = frame.figures
    name = setting_name(SnakeLink(outing.options, daily=outing.daily), 2)
    controls = top_bar(scene, painter, frame.bar, scene.title, name)
    display.result = _result(scene) if status in ("won", "lost") else []
    info = frame.info
    if display.result:
        paint_result(painter, info.centred(info.w, min(info.h, 88)), display.result[0], display.result[1:])
        return controls + in_row(_tools_when_over(scene), frame.tools)
    if scene.stage.settings.pad and not scene.watched:
        pad, info = info.cut_bottom(max(PAD_HEIGHT, info.h - TOOL_HEIGHT - 6))
        controls += _pad(scene, pad._replace(h=pad.h - _CLEAR_OF_TOOLS))
    if scene.watched:
        painter.text(say("Autopilot") if outing.autopilot else say("Replay"), info, BODY, painter.theme.muted)
    elif status != "playing":
        label, box = say("Start") if status == "ready" else say("Resume"), info.cut_bottom(min(info.h, TOOL_HEIGHT))[0]
        controls.append(Control("start", label, scene.start, "play", "primary", box, not scene.restoring))
    return controls + in_row(_tools(scene), frame.tools)


def _pad(scene: "SnakeScene", box: Box) -> list[Control]:
    left, middle, right = box.columns(3)
    up, down = middle.rows(2)
    keys = {"U": (say("Up"), up), "L": (say("Left"), left), "R": (say("Right"), right), "D": (say("Down"), down)}

    def hold(way: str, is_down: bool) -> None:
        if is_down:
            scene.steer(way)

    return [
        Control(
            ARROWS[way].removeprefix("arrow-"), label, None, ARROWS[way], box=key, caption="", hold=partial(hold, way)
        )
        for way, (label, key) in keys.items()
    ]


def _options(scene: "SnakeScene") -> Control:
    return Control("settings", say("Options"), scene.open_setup, "sliders-horizontal")


def _tools(scene: "SnakeScene") -> list[Control]:
    pause = Control("pause", say("Pause"), scene.toggle_pause, "pause", enabled=scene.running)
    if scene.watched:
        pause = pause if scene.running else Control("pause", say("Resume"), scene.start, "play")
        pace = say("Speed ×{times}", times=scene.speed) if scene.speed else say("Top speed")
        take_over = Control("takeover", say("Take over"), scene.take_over, "hand")
        return [
            pause,
            Control("speed", pace, scene.change_speed, "fast-forward"),
            take_over if scene.watched.autopilot else _share(scene),
            Control("stop", say("Stop"), scene.stop_watching, "x"),
        ]
    undo = [Control("undo", say("Take back"), scene.take_back, "undo-2")] * (scene.sitting.previous is not None)
    if scene.status == "ready":
        autopilot = Control("autopilot", say("Autopilot"), scene.watch_autopilot, "bot", enabled=not scene.outing.daily)
        return [*undo, autopilot, *_replays(scene), _options(scene)]
    restart = Control("restart", say("Restart"), scene.restart, "rotate-ccw")
    finish = [Control("finish", say("Finish"), scene.finish, "check", enabled=not scene.restoring)]
    return [pause, restart, *finish * scene.outing.game.forgiving, *undo * (scene.status == "paused"), _options(scene)]


def _tools_when_over(scene: "SnakeScene") -> list[Control]:
    if scene.watched:
        play = Control("stop", say("Play"), scene.stop_watching, "play", "primary")
        return [play, Control("restart", say("Watch again"), scene.restart, "rotate-ccw"), _share(scene)]
    restart = Control("restart", say("Restart"), scene.restart, "rotate-ccw", "primary")
    return [*_replays(scene), restart, _share(scene), _options(scene)]


def _replays(scene: "SnakeScene") -> list[Control]:
    sitting, results = scene.sitting, scene.sitting.results
    last, best = results[-1] if results else None, records.best("snake", results)

    def watch(result: records.Result | None) -> None:
        if scene.stage.now_ms >= scene.deaf_until_ms:  # These lie where Pause was, and a late tap was meant for that.
            scene.watch(sitting.replay_of(result))

    last = sitting.outing.result(0) if sitting.outing.over else last
    watch_last, watch_best = partial(watch, last), partial(watch, best)

    return [
        Control("last", say("Last run"), watch_last, "film", enabled=bool(last and last.replay)),
        Control("best", say("Best run"), watch_best, "trophy", enabled=bool(best and best.replay)),
    ]


def _share(scene: "SnakeScene") -> Control:
    outing, link = scene.outing, scene.outing.link
    if outing.daily:
        from game.scenes.daily import daily_errand

        errand = daily_errand(scene.stage, outing.daily, ["snake"])
    else:
        errand = scene.stage.link_errand(write_link(link))
    fits = link.replay is not None and len(link.replay.text) <= MAX_LETTERS
    return Control("share", say("Share"), None, "share-2", enabled=fits, errand=errand)


def _result(scene: "SnakeScene") -> list[str]:
    outing, game = scene.outing, scene.outing.game
    is_new_best = scene.sitting.is_new_best and not scene.watched
    if game.status == "playing" and scene.watched:
        headline = say("The replay ends here")
    elif len(game.snakes) == 1:
        headline = say("Field filled!") if game.status == "won" else say("Game over")
    elif game.winner is None:
        headline = say("A draw")
    elif game.options.players == "rival":
        headline = (say("You win!"), say("The rival wins"))[game.winner]
    else:
        headline = say("{player} wins!", player=(say("Arrows"), "WASD")[game.winner])
    lines = [
        f"{headline} · {say('New best score!')}" if is_new_best else headline,
        say(
            "Score {score} · {steps} steps · {time}",
            score=" : ".join(str(snake.score) for snake in game.snakes),
            steps=game.steps,
            time=clock(outing.run.played_ms),
        ),
    ]
    return lines + [no_record(outing.marks)] * bool(outing.marks)
