"""A seeded random player. `python -m tests.monkey 100000` runs it at length; the tests run it briefly."""

import random
import re
import sys
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from game.host.files import ASSETS
from game.puzzle.notation import checked_board
from tests.desk import Desk, pygame
from tests.gift_samples import WEBP, gift

SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (1100, 700), (320, 320), (700, 690)]
KEYS = [*"UDLRUDLRUDLR", *"nrphouycmtef=-0", "space", "return", "escape", "tab", "tab", "page down", "page up", "f1"]
LINKS = [
    "game=slide&size=2x2",
    "game=slide&size=3x2&tiles=1,2,3,4,0,5&picture=numbers",
    "game=slide&size=10x2",
    "game=slide&tiles=1,2,3,0,4,6,7,5,8&solution=LUL",
    "game=slide&size=3x3&relay=1&difficulty=easy",
    "game=slide&size=2x2&marathon=2",
    "game=slide&lesson=2",
    "Scramble: 0 2 3/1 5 6/4 7 8\nSolution: U2L2",
    "game=slide&level=1",
    "game=slide&level=5",
    "game=swap&size=2x2",
    "game=swap&size=3x2&rule=neighbours&tiles=2,1,3,4,6,5",
    "game=swap&size=3x2&rule=join&tiles=5,6,1,4,3,2",
    "game=swap&level=1",
    "game=swap&level=97",
    "game=swap&daily=2026-12-25",
    "game=snake&daily=2026-12-25",
    "game=snake&level=1",
    "game=snake&level=33",
    "game=snake&size=6x6&step=40&food=5&mode=wrap",
    "game=snake&size=12x7&step=40&twists=portals,bricks,poison,bonus&food=5&players=rival&mode=wrap",
    "game=snake&size=6x30&step=60&twists=peaceful,poison&players=two&mode=maze2&seed=3",
    "game=snake&size=9x9&step=60&twists=keys,flying,reverse,dark,crates,statues&mode=wrap&food=3",
    "game=jigsaw&pieces=12&picture=dune",
    "game=jigsaw&pieces=150&picture=scene-4&seed=5",
    "game=jigsaw&daily=2026-12-25",
    "game=jigsaw&pieces=12&seed=1&shape=900&from=Sam&ms=9000&moves=900-aaabacadaeafagahaiajakal",
    "game=swap&size=3x2&tiles=2,1,3,4,6,5&from=Zo%C3%AB&ms=900&moves=aabadaea",
    gift(link="game=jigsaw&pieces=12&seed=3"),
    gift(WEBP),
    gift(link="game=slide&tiles=1,2,3,0,4,6,7,5,8", greeting="", surprise=False),
    "game=slide&tiles=1,1",
    "1 2 3/4 5 6/0 7 8",
]
# Ways to the screens that lie too deep for chance: a link, or "" for home, and the controls to press.
TRAILS = [
    ("", "free fields new"),
    ("", "free fields new rules"),
    ("", "settings speed-solving"),
    ("", "photos photo-0 gift"),
    ("", "photos photo-0 swap"),
    ("", "levels-jigsaw picture-koala"),
    ("", "settings name"),
    ("game=slide&size=3x3", "more settings keys"),
    ("game=slide&tiles=1,2,3,0,4,6,7,5,8&solution=LUL", "more review"),
]
TEXTS = ["Happy birthday ", "🎂\n", "مرحبا ", "<b>{0}", "x" * 250, "1 2/0 3"]
PICTURES = [Path(ASSETS, f"pictures/{name}.jpg") for name in ("dune", "ribbons")]
SCREENS = {"menu", "slide", "swap", "snake", "options", "crop", "daily", "records", "settings", "help", "about"}
SCREENS |= {"levels", "free", "unfinished", "looks", "fields", "editor", "rules"}
SCREENS |= {"photos", "photo", "gift", "paste", "solves", "review", "keys", "credit"}
SCREENS |= {"name", "sizes", "jigsaw", "gallery", "pieces"}


def check_state(state):
    """What must hold of `gameHost.state` at every moment."""
    assert state["status"] in ("ready", "playing", "paused", "won", "lost")
    assert state["controls"].keys() == state["labels"].keys() <= state["order"].keys()
    if state["scene"] in ("slide", "swap"):
        board = checked_board(tuple(state["size"]), state["tiles"], state["rule"])
        assert board.solved == (state["status"] in ("ready", "won")), state
        assert state["sheet"] or len(state["controls"]) <= 7 + bool(state["message"]), state["controls"]
    elif state["scene"] == "snake":
        assert all(0 <= x < state["size"][0] and 0 <= y < state["size"][1] for x, y in [state["head"], *state["food"]])
        assert state["head"] not in state["food"]
        assert state["length"] >= 2
    elif state["scene"] == "jigsaw":
        assert (state["placed"] == state["pieces"]) == (state["status"] == "won") and state["zoom"] >= 1
        assert state["sheet"] or len(state["controls"]) <= 7 + bool(state["message"]), state["controls"]
    assert state.get("stars") in (None, 1, 2, 3)


def pick_point(chance, state, size):
    """Mostly on a control or the board, where something can happen."""
    boxes = [*state["controls"].values(), (0, 0, *size)]
    if (state.get("board") or state.get("photo")) and not state.get("sheet"):
        boxes += [state.get("board") or state["photo"]] * len(boxes)
    x, y, width, height = chance.choice(boxes)
    return x + chance.random() * width, y + chance.random() * height


class Monkey:
    def __init__(self, folder, seed):
        self.chance, self.desk = random.Random(seed), Desk(folder / f"seed-{seed}")  # Its name seeds the deals.
        self.seen, self.pressed = Counter(), Counter()
        photo = pygame.Surface((90, 20))
        photo.fill("orange", (0, 0, 40, 12))
        pygame.image.save(photo, folder / "photo.jpg")
        self.photo = (folder / "photo.jpg").read_bytes()

    def point(self):
        return pick_point(self.chance, self.desk.host.state, self.desk.host.window.size)

    def act(self):
        chance, desk = self.chance, self.desk
        frames = chance.choice([0, 1, 1])  # Several inputs may share a frame.
        phase = chance.choice(["down", "move", "up"])
        actions = {
            lambda: desk.click(self.point(), frames): 300,
            self.explore: 100,
            self.place_pieces: 30,
            lambda: desk.drag(self.point(), self.point(), release=chance.random() < 0.8): 60,
            lambda: desk.finger(phase, self.point(), chance.randrange(3), frames): 150,
            lambda: desk.mouse(phase, self.point(), frames): 60,
            lambda: desk.key(chance.choice(KEYS), frames=frames): 300,
            lambda: desk.key(chance.choice("zyv"), pygame.KMOD_CTRL): 15,
            lambda: desk.post(pygame.MOUSEWHEEL, frames, y=chance.choice([-3, 1])): 10,
            lambda: desk.frames(chance.randrange(12), chance.choice([7, 16, 100, 900])): 80,
            lambda: desk.resize(chance.choice(SIZES)): 8,
            lambda: desk.post(chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]), frames): 12,
            lambda: desk.post(pygame.WINDOWMINIMIZED, frames): 4,
            lambda: desk.notice(chance.choice(["link", "paste"]), chance.choice(LINKS)): 10,
            lambda: desk.notice("photo", self.photo): 2,
            self.follow_a_trail: 12,
            self.add_photos: 2,
            self.type_text: 6,
            self.open_gift: 4,
            lambda: desk.notice("no-clipboard"): 1,
            lambda: desk.notice("back"): 4,
            lambda: desk.notice(chance.choice(["cell", "focused"]), chance.randrange(12)): 10,
            lambda: desk.host.files_saved and desk.notice("import", desk.host.files_saved.pop()): 4,
            self.reload: 4,
            self.sleep_on_it: 1,
        }
        chance.choices(list(actions), list(actions.values()))[0]()
        self.check()

    def check(self):
        desk = self.desk
        check_state(desk.host.state)
        assert "was damaged" not in desk["message"]
        if self.chance.random() < 0.1:
            self.check_layout_is_current()
        self.seen[desk["scene"]] += 1

    def explore(self):
        """Presses what it has pressed least, a few times over, as a screen reader would. A control that opens a screen
        counts for less, so that the screens behind it get their share."""
        desk = self.desk
        for press in range(4):
            if press:
                self.check()
            scene, depth = desk["scene"], desk["depth"]
            name = min(desk["order"], key=lambda name: (self.pressed[scene, _kind(name)], self.chance.random()))
            desk.notice("press", name)
            is_deeper = desk["depth"] > depth or desk["sheet"]
            self.pressed[scene, _kind(name)] += 0.2 if is_deeper else 3 if desk["depth"] < depth else 1

    def place_pieces(self):
        """Takes a jigsaw's pieces home, or to the same distance from home, where they join."""
        desk, (right, down) = self.desk, self.chance.choice([(0, 0), (0, 0), (30, -25)])
        for _ in range(self.chance.choice([1, 12]) if desk["scene"] == "jigsaw" else 0):
            desk.frames(3, 100)
            if desk["loose"]:
                loose = self.chance.choice(desk["loose"])
                desk.drag(loose["at"], (loose["home"][0] + right, loose["home"][1] + down))

    def follow_a_trail(self):
        desk, (link, controls) = self.desk, self.chance.choice(TRAILS)
        desk.notice("link", link) if link else desk.app.navigator.home()
        desk.frames()
        for control in controls.split():
            if control in desk["order"]:
                desk.notice("press", control)

    def add_photos(self):
        self.desk.drop(self.desk.folder.parent / "photo.jpg", self.chance.choice([Path(__file__), *PICTURES]))

    def type_text(self):
        for field in self.desk["fields"] or ():
            self.desk.notice("focused", field)
        self.desk.post(pygame.TEXTINPUT, text=self.chance.choice(TEXTS))

    def open_gift(self):
        """The last one that it sent, whole or cut."""
        if link := next((errand.text for errand in self.desk.host.errands_run[::-1] if "#gift=" in errand.text), ""):
            self.desk.notice("link", link[: self.chance.choice([None, None, None, 200])])

    def sleep_on_it(self):
        self.desk.host.today = str(date.fromisoformat(self.desk.host.today) + timedelta(1))
        self.desk.frames(2, 1000)

    def check_layout_is_current(self):
        """Catches a layout that has missed a change."""

        def shown():
            return [(c.id, c.label, c.box, c.enabled, c.chosen) for c in self.desk.scene.controls]

        app = self.desk.app
        app.presenter.lay_out(self.desk.scene, app.stage.look)
        before = shown()
        app.presenter.lay_out(self.desk.scene, app.stage.look, anew=True)
        assert shown() == before

    def reload(self):
        desk = self.desk
        desk.frames()
        is_puzzle = desk["scene"] in ("slide", "swap") and not desk["watching"] and desk["place"]
        is_kept = is_puzzle and desk.scene.session.play.is_kept  # A solve that is only watched lies over the real game.
        state = dict(desk.host.state)
        desk.reload()
        if is_kept and state["moves"]:
            assert (desk["tiles"], desk["moves"]) == (state["tiles"], state["moves"]), state


def _kind(control):
    """A calendar's days, say, count as one."""
    return re.sub(r"(?<=picture)-.*|-.*\d.*", "", control)


def run(folder, seed, actions, until_seen=None):
    """Returns how often each screen was seen. It stops early once it has seen all of `until_seen`."""
    monkey = Monkey(folder, seed)
    while monkey.seen.total() < actions and not (until_seen and monkey.seen.keys() >= until_seen):
        monkey.act()
    monkey.desk.host.close()
    return monkey.seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(run(Path(scratch), int(sys.argv[2]) if sys.argv[2:] else 1, int(sys.argv[1])))
