"""The screen that holds any game's view, with the title, figures, tools, More and the result round it."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from game.host.events import Event, Key, Pointer, Signal, Stored
from game.player import opening
from game.player.addresses import breakable
from game.player.session import AnySession, Outcome
from game.player.spec import Mark, Status
from game.player.store import Data
from game.scenes import game_words
from game.scenes.album_finish import AlbumFinish
from game.scenes.common_controls import CommonControls
from game.scenes.game import AnyGame
from game.scenes.game_frame import TOOL_WIDTH, Frame, Needs, frame_for, top_bar
from game.scenes.more_menu import RISE_MS, lay_out_menu, menu_box, paint_shade
from game.scenes.scene import Scene
from game.scenes.view import Common, Panel, Readout, Tool, View, tool_id
from game.scenes.words import date_name, no_record, stars_text, streak_text
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Control, in_row
from game.ui.input_router import STEPS
from game.ui.language import say
from game.ui.motion import ease_out
from game.ui.painter import Painter, Sprite, paint_sprites
from game.ui.presenter import paint_controls
from game.ui.stars import CONFETTI_MS, STAR_BEAT_MS, STARS_LANDED_MS, paint_confetti
from game.ui.theme import GAP, Colour, mix

_SHORTCUTS = {"n": "new", "r": "restart", "o": "settings"}
_DEAF_MS = 700  # After a game ends, keys and taps that were meant for it are still on their way.
_MENU_RISE_UNITS = 28
_LEAST_CAPTION_HEIGHT = 36


class _LayoutSource(NamedTuple):
    """The screen is laid out again when any of this changes."""

    panel: Panel
    status: Status
    result_lines: int
    outcome: Outcome | None
    menu_drop: float | None
    settings: Data


class GameScreen(Scene):
    def __init__(self, game: AnyGame, games: list[AnyGame], view: View[Any]) -> None:
        super().__init__(game.stage)
        self.name, self.game, self.view = game.id, game, view
        self.session = session = view.session
        self._panel = view.panel()
        self._layout_source: _LayoutSource | None = None
        self._may_have_changed = self._heard_stray_key = False
        self._common = CommonControls(game, games, self.view)
        self._frame = frame_for(self.stage.look.screen, Needs())
        self._behind_menu: tuple[list[Sprite], list[Control]] = [], []
        self._menu_since_ms: float | None = None
        self._menu_box = Box(0, 0, 0, 0)
        self._row_before_menu: set[str] = set()
        # A result that was there on opening has been celebrated already.
        self._result_since_ms: float | None = -float(CONFETTI_MS) - self.stage.now_ms if session.outcome else None
        self._verdict: tuple[object, tuple[str, ...]] = None, ()
        self._clock_read_ms = self.stage.now_ms
        self._readout = Readout()
        self._has_fetched_ahead = False
        self._is_level_unwon = bool(session.level) and session.level_number not in self.stage.profile.progress.stars(
            game.id
        )
        self._album: AlbumFinish | None = None
        session.results().best()  # They are read and checked now, to spare the frame that finishes the game.

    @property
    def title(self) -> str:
        session = self.session
        if self._panel.title:
            return self._panel.title
        if session.level:
            return self.game.level_name(session.level_number)
        return say("Daily {game}", game=self.game.name) if session.daily else self.game.name

    @property
    def link(self) -> str:
        return breakable(self.view.link)

    @property
    def place(self) -> str:
        session, place = self.session, self.view.place
        if session.is_gift and self.link:
            return ""  # Only the address can bring it back.
        if session.play.is_kept:
            return f"game {session.key} {place}".strip()
        return f"{self.name} {place}" if place else session.origin and f"link {session.origin}"

    @property
    def tint(self) -> Colour:
        return self._panel.tint or self.game.colour

    @property
    def busy(self) -> bool:
        return self.view.busy or bool(self._album and self._album.is_moving)

    @property
    def has_board(self) -> bool:
        return self.view.has_board and self._menu_since_ms is None and not self._readout.result

    @property
    def plays_by_keys(self) -> bool:
        return self._menu_since_ms is None

    @property
    def shows_result(self) -> bool:
        return bool(self._readout.result)

    def is_deaf_to(self, event: Key | Pointer) -> bool:
        """A puzzle's player knows when it ends, so there only a move too many shows that they have not seen it."""
        if self._result_since_ms is None or self.stage.now_ms - self._result_since_ms >= _DEAF_MS:
            return False
        if isinstance(event, Pointer):
            has_crashed = self.session.outcome is not None and self.view.status is Status.LOST
            return has_crashed and self._frame.tools.holds(event.x, event.y)
        self._heard_stray_key |= event.name in STEPS
        is_pressing = event.name in (*STEPS, "space", "enter", "escape")
        return is_pressing and (self.session.spec.real_time or self._heard_stray_key)

    @property
    def shortcuts(self) -> Mapping[str, Control]:
        by_id = {control.id: control for control in [*self._more(), *self.controls]}
        return {key: by_id[name] for key, name in {**_SHORTCUTS, **self.view.shortcuts}.items() if name in by_id}

    def read_clock(self) -> None:
        """Before any input is handled, so that a move is timed at its own frame."""
        self.session.pass_time(self.stage.now_ms - self._clock_read_ms)
        self._clock_read_ms = self.stage.now_ms

    def pointer(self, pointer: Pointer) -> None:
        self.read_clock()
        if self._menu_since_ms is None:
            self.view.pointer(pointer)
            if self._album and pointer.phase == "up":
                self._album.tap(pointer.x, pointer.y)
        elif pointer.phase == "up" and not self._menu_box.holds(pointer.x, pointer.y):
            self._close_menu()

    def key(self, key: Key) -> bool:
        self.read_clock()
        if self._menu_since_ms is not None:
            if key.name == "escape":
                self._close_menu()
                self.wanted_focus = "more"
            return key.name == "escape"
        if self.view.key(key):
            return True
        primary = next((control for control in self.controls if control.style == "primary"), None)
        if key.name in ("space", "enter") and primary and primary.enabled and primary.action and self._keys_go_on:
            primary.action()
            return True
        return False

    @property
    def _keys_go_on(self) -> bool:
        return self.view.goes_on_by_key or not self.shows_result

    def event(self, event: Event) -> bool:
        self.read_clock()
        if event is Signal.ERRAND or (event is Signal.BACK and self._menu_since_ms is not None):
            self._close_menu()
            return True
        is_worth_a_look = event is Signal.FOCUS or (isinstance(event, Stored) and not self.session.spec.real_time)
        if is_worth_a_look and self._follow_other_tab():
            return False
        return self.view.event(event)

    def _follow_other_tab(self) -> bool:
        copy = self.session.newer_copy()
        if session := copy and opening.resume(self.stage.profile, copy, was_away=False):
            self.stage.navigator.play(session)
        return bool(session)

    def leave(self) -> None:
        self.read_clock()
        self._close_menu()
        self.view.interrupt()
        if self.session.newer_copy() is None:
            self.session.interrupt()
        self.session.save()

    def enter(self) -> None:
        self._clock_read_ms = self.stage.now_ms
        self.wanted_focus = ""
        if self.session.is_removed:
            self.stage.navigator.back()
        else:
            self.session.judge_again()
            self.refresh()

    def advance(self, ms: float) -> None:
        self.read_clock()
        self.view.advance(ms)
        self._readout, self._may_have_changed = self.view.readout(), True
        if not self._readout.result:
            self._result_since_ms = self._result_since_ms if self.session.outcome else None
        elif self._result_since_ms is None:
            self._result_since_ms = self.stage.now_ms
        else:
            beat = int(self._result_age_ms // STAR_BEAT_MS)
            if 0 < beat <= self._stars_won and beat > (self._result_age_ms - ms) // STAR_BEAT_MS:
                self.stage.sounds.play(f"star-{beat}")
        if self._album:
            self._album.advance(ms)
        elif self._is_level_unwon and self._stars_won:
            self._is_level_unwon, self._album = False, AlbumFinish.after_first_win(self.game, self.session.level_number)
            self.is_stale = True
        if self.session.play.is_begun and not self._has_fetched_ahead:
            self._has_fetched_ahead = True
            if following := self._common.next_link():
                following[0].fetch_ahead(following[1].setup)

    def save(self) -> None:
        if not self.view.defers_saving:
            self.session.save()

    def _open_menu(self) -> None:
        self._row_before_menu = self._ids_in_row()
        self.view.interrupt()
        self.save()  # The menu offers Unfinished by what is saved.
        self._menu_since_ms = self.stage.now_ms
        self.wanted_focus = next(control.id for control in self._more() if control.enabled)

    def _close_menu(self) -> None:
        self._menu_since_ms = None

    @property
    def _menu_drop(self) -> float | None:
        if self._menu_since_ms is None:
            return None
        risen = 1 if self.stage.calm else ease_out((self.stage.now_ms - self._menu_since_ms + 32) / RISE_MS)
        return round(_MENU_RISE_UNITS * (1 - risen))

    @property
    def _stars_won(self) -> int:
        return self.session.outcome.stars if self.session.outcome else 0

    @property
    def _result_age_ms(self) -> float:
        if self.stage.calm or self._result_since_ms is None:
            return CONFETTI_MS
        return min(CONFETTI_MS, self.stage.now_ms - self._result_since_ms)

    def _result(self) -> tuple[str, ...]:
        """Returns the view's lines, and what the result counts for."""
        if not self._readout.result:
            return ()
        if self._verdict[0] != (key := (self.session.outcome, self.stage.look)):
            self._verdict = key, tuple(filter(None, [_verdict(self.session)]))
        return self._readout.result + self._verdict[1] + ((self._album.words,) if self._album else ())

    def _row(self) -> tuple[Tool, ...]:
        return self._panel.tools or (self._common.result_row() if self._readout.result else ())

    def _ids_in_row(self) -> set[str]:
        return set(map(tool_id, self._row()))

    def _more(self) -> list[Control]:
        own, in_row = self.view.more(), self._ids_in_row()
        if self._menu_since_ms is not None:
            in_row &= self._row_before_menu  # Opening it pauses a run, and the tools that this brings lie under it.
        taken = in_row | {control.id for control in own}
        common = [self._common.control(common) for common in self._common.offered() if common.value not in taken]
        return [control for control in own if control.id not in in_row and self.view.offers(control.id)] + common

    def after_event(self) -> None:
        self._may_have_changed = True
        self.is_stale |= self._menu_since_ms is not None

    def refresh(self) -> None:
        self.view.refresh()
        self._may_have_changed = self.is_stale = True

    def look_for_changes(self) -> None:
        if self._may_have_changed:
            self._may_have_changed, self._panel = False, self.view.panel()
            shown = self._panel.appearance, self.view.status, len(self._result()), self.session.outcome
            source = _LayoutSource(*shown, self._menu_drop, self.stage.settings.values)
            self.is_stale |= source != self._layout_source
            self._layout_source = source

    def layout(self, painter: Painter) -> list[Control]:
        if (drop := self._menu_drop) is None:
            return self._lay_out_game(painter)
        behind = Painter(painter.look)
        self._behind_menu = behind.sprites, self._lay_out_game(behind)
        more = self._more()
        self._menu_box, across = menu_box(painter.look.screen, len(more), self._frame.tools)
        return lay_out_menu(painter, self._menu_box.moved(0, drop), across, more, self._close_menu)

    def _lay_out_game(self, painter: Painter) -> list[Control]:
        panel, result = self._panel, self._result()
        frame = _frame(painter.look.screen, panel, self._stars_won, len(result), self._readout.figures)
        rows = game_words.result_rows(painter, result, frame.info.w)
        self._frame = frame = _frame(painter.look.screen, panel, self._stars_won, len(rows), self._readout.figures)
        if frame.card.w:
            theme = painter.theme
            painter.panel(frame.card, theme.ground if theme.outlined else mix(theme.ground, theme.tray, 0.6))
        controls = top_bar(self, painter, frame.bar, self.title, panel.detail or self._detail())
        controls += self.view.layout(painter, frame)
        if self._album:
            self._album.lay_out(painter, frame.board)
        tools = [self._common.control(tool) if isinstance(tool, Common) else tool for tool in self._row()]
        if result and tools and all(tool.style != "primary" for tool in tools):
            tools[-1] = tools[-1]._replace(style="primary")
        more = Control("more", say("More"), self._open_menu, "ellipsis")
        return controls + _placed_tools([*tools, more], frame.tools)

    def _detail(self) -> str:
        session = self.session
        if session.level:
            return " · ".join(filter(None, [self.game.name, self.game.album_name(session.level_number)]))
        if session.daily:
            return date_name(date.fromisoformat(session.daily))
        return self.game.setting_name(session.play.setup)

    def draw_behind(self, canvas: Canvas) -> None:
        if self._menu_since_ms is not None:
            canvas.draw(paint_sprites, self._behind_menu[0])
            canvas.draw(paint_controls, self._behind_menu[1], "", "", "")
            self._draw_game(canvas)
            canvas.draw(paint_shade)

    def draw(self, canvas: Canvas) -> None:
        if self._menu_since_ms is None:
            self._draw_game(canvas)

    def _draw_game(self, canvas: Canvas) -> None:
        frame, result, age_ms = self._frame, self._result(), self._result_age_ms
        self._draw_words(canvas)
        self.view.draw(canvas)
        if result:
            canvas.draw(game_words.paint_result, frame.info, self._stars_won, result, min(age_ms, STARS_LANDED_MS))
            if age_ms < CONFETTI_MS and self.view.is_celebrating:
                canvas.draw(paint_confetti, frame.board, age_ms)
            if self._album:
                self._album.draw(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        frame, readout, result = self._frame, self._readout, self._result()
        stars = 0 if result else self.session.stars
        has_deck = frame.upright and frame.card.w and not result
        rows = sum(map(bool, (stars, readout.figures, readout.note)))
        figures = frame.figures
        if has_deck and not readout.caption:
            figures = figures._replace(y=frame.card.centre[1] - min(figures.h, rows * 26) / 2)
        has_room = frame.info.h >= _LEAST_CAPTION_HEIGHT or not self._panel.spares_caption
        if readout.caption and not (result or has_room or self.view.status is Status.PLAYING):
            canvas.draw(game_words.paint_caption, frame.figures._replace(w=frame.tools.w).inset(0, -3), readout.caption)
        else:
            align = 0.5 if result and frame.card.w else 0
            canvas.draw(game_words.paint_figures_line, figures, stars, readout.figures, readout.note, align)
        if has_deck:
            info = game_words.under_figures(frame.figures, frame.info, rows)
            canvas.draw(game_words.paint_caption, info, readout.caption, 0)
        elif has_room and not result:
            canvas.draw(game_words.paint_caption, frame.info, readout.caption, 0.5)

    def state(self) -> dict[str, object]:
        session, readout, result = self.session, self._readout, self._result()
        # A screen reader would start again at each change, so it hears a line only once that is final.
        spoken = [line for line in result if not line.endswith("…")]
        if result and self._stars_won:
            spoken.append(stars_text(self._stars_won))
        state: dict[str, object] = {
            "status": self.view.status,
            "level": session.level_number or None,
            "stars": self._stars_won or None,
            "par": session.par and session.par.three_stars,
            "challenge": None,
            "celebrating": bool(self._album and self._album.is_shown),
            "marks": sorted(session.marks),
            "figures": " · ".join(filter(None, (readout.figures, readout.note))),
            "caption": readout.caption,
            "result": result,
            "announcement": " · ".join(spoken) or readout.announcement,
            "sheet": self._menu_since_ms is not None,
            **self.view.state(),
        }
        if self._menu_since_ms is not None:
            state |= {"cellLabels": None, "pointer": ""}
        return state


def _frame(screen: Box, panel: Panel, stars: int, result_lines: int, figures: str) -> Frame:
    needs = Needs(has_corner=panel.has_corner, extra=panel.extra_height, has_picture=panel.has_picture)
    if result_lines:
        needs = needs._replace(info=(game_words.result_height(stars, result_lines), needs.info[1]), has_result=True)
        needs = needs if figures else needs._replace(figures_in_panel=0)
    elif panel.spares_caption:
        needs = needs._replace(info=(0, needs.info[1]))
    return frame_for(screen, needs, panel.aspect)


def _placed_tools(tools: list[Control], row: Box) -> list[Control]:
    """Gives the tools equal widths. A primary one instead goes last, with all the room that the others leave."""
    primary = next((tool for tool in tools if tool.style == "primary"), None)
    if primary is None:
        return in_row([tool._replace(style="wide") if len(tools) <= 3 else tool for tool in tools], row)
    others = [
        tool._replace(caption=tool.caption or ("" if tool.id != Common.NEXT.value else None))
        for tool in tools
        if tool is not primary
    ]
    width = min(TOOL_WIDTH, (row.w - 110) / len(others) - GAP)
    left, right = row.cut_left(len(others) * (max(44, width) + GAP) - GAP)
    return [*in_row(others, left), primary.at(right)]


def _verdict(session: AnySession) -> str:
    outcome, profile = session.outcome, session.profile
    if outcome is None or not session.setting or session.is_challenge or (session.par and not outcome.stars):
        return ""
    if not session.daily:
        return no_record(outcome.result.marks)
    if Mark.LINKED in outcome.result.marks:
        return say("Not today's game, so the streak is unchanged")
    return streak_text(profile.progress.streak(profile.today()))
