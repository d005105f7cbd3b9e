"""What all screens share: the host, the player's profile, the clock, and the stack of open screens."""

import os
from collections.abc import Callable

from game.chance import Chance
from game.host.protocol import Host
from game.player.profile import Profile
from game.player.settings import Settings
from game.player.store import Store
from game.refusal import Refusal
from game.scenes.pictures import Pictures
from game.scenes.scene import Scene
from game.ui.language import explain, say
from game.ui.look import Look
from game.ui.sound import VIBRATION_MS, Speaker

_MESSAGE_MS, _MS_A_LETTER = 3000, 60


class Stage:
    look: Look

    def __init__(self, host: Host) -> None:
        self.host = host
        self.now_ms = 0.0
        self.language = "en"
        self.scenes: list[Scene] = []
        self.focus = ""  # The control that has the keyboard, or "board".
        self.arrivals = 0  # Counts links and presses of Back, which the address must follow even if nothing changed.
        self.input_ms = 0.0  # When the player last did anything.
        self.attended = True  # Whether the window has the focus.
        self._answer: str | Refusal = ""
        self._reports: list[Refusal] = []
        self._message_ends_ms: float | None = None
        self._sounds: list[str] = []
        self._speaker = Speaker(host.audio_buffer)
        self.profile = Profile(Store(host, self.report))
        self.pictures = Pictures(host, self.profile, self.report)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def calm(self) -> bool:
        return self.host.preferences.calm or not self.profile.settings.animation

    def push(self, scene: Scene) -> None:
        self.scene.leave()
        self.scenes.append(scene)
        if self.now_ms and self.settings.sound:
            self._speaker.open()  # Better now than at the first move, when the clock has started.

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.scene.leave()
            closing = self.scenes.pop()
            self.scene.enter()
            closing.closed()

    def home(self) -> None:
        while len(self.scenes) > 1:
            self.back()

    def seed(self) -> int:
        return int.from_bytes(os.urandom(4))

    def draw(self, count: int) -> int:
        """Fresh entropy each time: one 32-bit seed could not reach every deal of a large board."""
        return Chance(self.seed()).below(count)

    def think(self, work: Callable[[], bool], budget_ms: float | None = None) -> bool:
        """Runs slices of `work` for this frame's share of time. False once it has no more to do."""
        now_ms = self.host.now_ms
        deadline_ms = now_ms() + (budget_ms or self.host.thinking_ms)
        while work():
            if now_ms() >= deadline_ms:
                return True
        return False

    def tell(self, message: str | Refusal) -> None:
        """Answers something that the player just did. The next thing that they press clears it."""
        self._answer, self._message_ends_ms = message, None

    def hush(self) -> None:
        if self._answer:
            self.tell("")

    def report(self, problem: Refusal) -> None:
        """Waits its turn and stays its time, as it is said only once."""
        self._reports.append(problem)

    @property
    def message(self) -> str:
        if self._message_ends_ms is not None and self.now_ms > self._message_ends_ms:
            self._reports = self._reports if self._answer else self._reports[1:]
            self.tell("")
        first = self._answer or next(iter(self._reports), "")
        text = explain(first) if isinstance(first, Refusal) else first
        if text and self._message_ends_ms is None:
            self._message_ends_ms = self.now_ms + _MESSAGE_MS + _MS_A_LETTER * len(text.encode())
        return text

    def sound(self, name: str) -> None:
        self._sounds.append(name)

    def play_sounds(self) -> None:
        """Only the last of a frame's sounds: fast-forward would make a din of them all."""
        if self._sounds:
            name, self._sounds = self._sounds[-1], []
            if self.settings.sound:
                self._speaker.play(name)
            if self.settings.vibration and self.host.preferences.touch and name in VIBRATION_MS:
                self.host.vibrate(VIBRATION_MS[name])

    def toggle_sound(self) -> None:
        self.profile.change(sound=not self.settings.sound)

    def learn(self, game: str) -> None:
        if game not in self.settings.learned:
            self.profile.change(learned=(*self.settings.learned, game))

    def address(self, link: str) -> str:
        return f"{self.host.site_url}#{link}"

    def link_errand(self, link: str, caveat: str = "") -> tuple[str, str, str]:
        done = say("Link copied.") if self.host.site_url else say("Link copied. Paste it into the game to open it.")
        return "share", self.address(link), f"{done} {caveat}".strip()
