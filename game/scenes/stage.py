"""The services that every screen and view is handed."""

from collections.abc import Callable

from game.host import late_code
from game.host.events import Event
from game.host.protocol import Host
from game.player.preferences import ANIMATION
from game.player.profile import Profile
from game.scenes.feedback import Feedback
from game.scenes.navigation import Navigation
from game.scenes.pictures import Pictures
from game.ui.look import Look
from game.ui.messages import Messages
from game.ui.screen import Focus

_PAINTING_MS = 8.0


class Stage:
    navigator: Navigation
    look: Look

    def __init__(self, host: Host, profile: Profile, messages: Messages) -> None:
        self.host, self.profile, self.messages = host, profile, messages
        self.site, self.settings = host.site, profile.settings
        self.pictures = Pictures(host, profile, messages.report)
        self.sounds = Feedback(host, profile.settings)
        self.focus = Focus()
        self.now_ms = 0.0  # This clock stands still while the page is hidden.
        self.missing: set[str] = set()  # The last download of these assets failed.
        self.posted: list[Event] = []  # The loop handles these in the next frame, as if the host had sent them.

    @property
    def calm(self) -> bool:
        """Tells whether nothing should move that need not."""
        return self.host.preferences.calm or not self.settings[ANIMATION]

    def refresh(self) -> None:
        """Has the open screen take in something new, such as a picture that has arrived, and lay itself out again."""
        self.navigator.top.refresh()

    def paint_scenes(self, is_still: bool) -> bool:
        """Gives the painted scenes their share of a frame, and tells whether they need another."""
        studio = self.pictures.studio
        if not studio.is_busy:
            return False
        is_awaited = studio.is_awaited
        budget_ms = _PAINTING_MS if is_still else _PAINTING_MS / 2 if is_awaited else None
        with late_code.optional():
            if not self.think(studio.work, budget_ms) and is_awaited:
                self.refresh()
            return True
        return False

    def think(self, work: Callable[[], bool], budget_ms: float | None = None) -> bool:
        """Runs slices of `work` for this frame's share of time. False once it has no more to do."""
        now_ms = self.host.now_ms
        deadline_ms = now_ms() + (budget_ms or self.host.thinking_ms)
        while work():
            if now_ms() >= deadline_ms:
                return True
        return False
