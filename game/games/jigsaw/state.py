"""A jigsaw's keys of `gameHost.state`."""

from game.games.jigsaw.actions import JigsawActions
from game.games.jigsaw.keys import KeyPlayer
from game.games.jigsaw.words import place_text
from game.games.tiles.artwork import Artwork
from game.player.photo import RELEASED_NAME
from game.ui.box import Box
from game.ui.language import say

MOST_LABELLED = 72  # A screen reader gets a button for each place of a jigsaw up to this size, as every daily one is.


class Published:
    """The longer lists are worked out only when they have changed."""

    def __init__(self, actions: JigsawActions, keys: KeyPlayer) -> None:
        self._actions, self._keys = actions, keys
        self._loose_for: object = None
        self._loose: list[tuple[complex, complex]] = []
        self._loose_state: list[dict[str, list[float]]] = []
        self._texts_for: object = None
        self._texts: list[str] = []

    def loose(self) -> list[tuple[complex, complex]]:
        space, zoom = self._actions.space, self._actions.stage.look.zoom
        view = space.spread, space.camera.zoom, space.camera.centre, space.tray and space.tray.scroller.offset
        if view != self._loose_for:
            self._loose_for, self._loose = view, space.loose()
            self._loose_state = [{"at": _css(at * zoom), "home": _css(home * zoom)} for at, home in self._loose]
        return self._loose

    def state(self, artwork: Artwork, board: Box, is_ready: bool, is_still: bool) -> dict[str, object]:
        actions, cut = self._actions, self._actions.play.cut
        state: dict[str, object] = {
            "picture": RELEASED_NAME if artwork.is_photo else artwork.name,
            "pieces": cut.count,
            "placed": len(actions.play.position.placed),
            "moves": actions.play.points,
            "seconds": int(actions.session.elapsed_ms // 1000),
            "size": (cut.columns, cut.rows),
            "zoom": 1,
            "loose": [] if actions.play.position.is_whole else None,
        }
        if is_ready:
            camera, tray = actions.space.camera, actions.space.tray
            start, size = camera.to_screen(0j), cut.size * camera.scale
            board = Box(start.real, start.imag, size.real, size.imag)
            state |= {"zoom": round(camera.zoom, 3), "tray": tray and tray.box.scaled(actions.stage.look.zoom)}
            state |= {"takesPinch": True, "cursor": self._keys.cursor} | self._labels()
            if is_still:
                self.loose()
                state["loose"] = self._loose_state
        return state | {"board": board.scaled(actions.stage.look.zoom)}

    def _labels(self) -> dict[str, object]:
        actions, cut = self._actions, self._actions.play.cut
        if cut.count > MOST_LABELLED or actions.space.camera.zoom > 1:
            return {}
        placed = actions.play.position.placed
        if self._texts_for != (placed, actions.stage.look):
            self._texts_for = placed, actions.stage.look
            self._texts = [place_text(cut, cell, cell in placed) for cell in range(cut.count)]
        labels = {"board": say("Press the place where the chosen piece fits")}
        return {"cellLabels": labels | {"cell": say("Row {row}, column {column}: {text}")}, "cellTexts": self._texts}


def _css(spot: complex) -> list[float]:
    return [round(spot.real, 1), round(spot.imag, 1)]
