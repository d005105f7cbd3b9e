"""What a player can do to a jigsaw, whether by finger, mouse, keys or screen reader."""

from typing import NamedTuple

from game.games.jigsaw.play import JigsawPlay
from game.games.jigsaw.rules import Drop, Group, Move, PutBack
from game.games.jigsaw.words import describe, place_name, progress_text
from game.games.jigsaw.workspace import Workspace
from game.player.preferences import learned
from game.player.session import Session
from game.player.spec import Mark
from game.scenes.stage import Stage
from game.ui.language import say
from game.ui.sound import rising_note


class Snap(NamedTuple):
    """These pieces have just joined others or the frame."""

    group: Group
    piece: int
    at_ms: float


class JigsawActions:
    space: Workspace  # The view sets this when it has a picture and a place.

    def __init__(self, stage: Stage, session: Session[JigsawPlay]) -> None:
        self.stage, self.session, self.play = stage, session, session.play
        self.held: Group | None = None
        self.chosen: int | None = None  # A tap or the keys have picked this piece.
        self.hint: int | None = None
        self.edges_only = False
        self.snap: Snap | None = None
        self.announcement = ""
        self._run = 0
        self._shown: tuple[object, ...] = ()

    def update_space(self) -> None:
        """Lays the table out again if anything on it has changed."""
        position, held = self.play.position, self.held.pieces if self.held else ()
        if self._shown != (shown := (self.space, position, self.edges_only, held)):
            self._shown = shown
            self.space.show(position, self.edges_only, held)

    def lift(self, piece: int, offset: complex) -> None:
        self.held = Group(self.play.position.joined_to(piece), offset)
        self.stage.sounds.play("lift")
        self.update_space()

    def let_go(self) -> None:
        """Whatever is held goes back to where it was."""
        self.held = None
        self.update_space()

    def move(self, move: Move | None) -> None:
        if move is None:
            self.let_go()
            return
        before, stage = self.play.position, self.stage
        self.play.move(move)
        position, self.held = self.play.position, None
        if isinstance(move, Drop) and (move.mates or position.placed != before.placed):
            self.snap = Snap(Group(before.joined_to(move.piece), move.offset), move.piece, stage.now_ms)
            self._run, self.hint, self.chosen = self._run + 1, None, None
            stage.sounds.play("win" if position.is_whole else rising_note(self._run))
            self.announcement = progress_text(self.play) if move.offset == 0 else say("Joined")
            if self.play.is_kept and len(position.placed) >= 3 and not stage.settings[learned(self.session.spec.id)]:
                stage.settings.choose(learned(self.session.spec.id), True)
        else:
            self._run = 0
            stage.sounds.play("move")
            self.announcement = say("Back in the tray") if isinstance(move, PutBack) else ""
        self._changed()

    def try_at(self, piece: int, cell: int) -> bool:
        """Places a piece if this is its cell. Tells whether it was."""
        if piece == cell:
            self.move(Drop(piece))
        else:
            self._run = 0
            self.stage.sounds.play("refuse")
            self.announcement = say("It does not fit at {place}", place=place_name(self.play.cut, cell))
        return piece == cell

    def choose(self, piece: int) -> None:
        self.chosen, self.announcement = piece, self.description(piece)
        self.space.reveal(piece)

    def description(self, piece: int) -> str:
        return describe(self.play.cut, piece, len(self.play.position.joined_to(piece)))

    def undo(self) -> None:
        if self.play.can_undo:
            self.play.undo()
            self.held = self.hint = self.chosen = self.snap = None
            self.announcement = progress_text(self.play)
            self.stage.sounds.play("move")
            self._changed()

    def tidy(self) -> None:
        """While only the edges show, they get the places nearest the frame."""
        self.move(self.space.table.tidying(self.play.position)._replace(edges_first=self.edges_only))
        self.announcement = say("The loose pieces are tidied")

    @property
    def has_edges(self) -> bool:
        """Tells whether the box holds both edge pieces and others."""
        return len(set(map(self.play.cut.is_edge, self.play.position.boxed()))) == 2

    def toggle_edges(self) -> None:
        self.edges_only, self.chosen, self.hint = not self.edges_only and self.has_edges, None, None
        self.let_go()
        if self.space.tray:
            self.space.tray.scroller.jump_to(0)

    def ask_hint(self) -> None:
        """Picks the piece that the most placed pieces and borders touch."""
        self.let_go()
        cut, space = self.play.cut, self.space

        def open_sides(piece: int) -> int:
            return sum(other not in space.spread.placed for other in cut.neighbours(piece))

        if self.hint is None:
            self.hint = min([*space.in_tray, *space.spread.group_of], key=open_sides)
        self.session.mark(Mark.HELPED)
        self.choose(self.hint)
        if self.hint in space.in_tray:
            space.reveal_point(cut.centre(self.hint))
        else:
            space.camera.show_all()
        self.announcement = say("This piece goes to {place}", place=place_name(cut, self.hint))

    def _changed(self) -> None:
        self.edges_only &= self.has_edges
        self.session.changed()
        self.update_space()
