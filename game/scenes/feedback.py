"""Sound and vibration, as far as the player wants them."""

from game.host.protocol import Host
from game.player.preferences import SOUND, VIBRATION, PlayerSettings
from game.ui.sound import VIBRATION_MS, Speaker

_FRAMES_TO_OPENING = 18  # The new screen shows first, and nobody moves so soon.


class Feedback:
    def __init__(self, host: Host, settings: PlayerSettings) -> None:
        self._host, self._settings = host, settings
        self._speaker = Speaker(host.audio_buffer)
        self._waiting = ""
        self._frames_to_opening = 0

    def play(self, name: str) -> None:
        """Only the last of a frame's sounds is heard: fast-forward would make a din of them all."""
        self._waiting = name

    def prepare(self, at_once: bool = False) -> None:
        """Opening the sound device takes a moment, which is better spent before a clock has started."""
        self._frames_to_opening = 1 if at_once else _FRAMES_TO_OPENING

    def flush(self) -> None:
        self._frames_to_opening -= 1
        if self._frames_to_opening == 0 and self._settings[SOUND]:
            self._speaker.open()
            self._host.wake_sound()
        name, self._waiting = self._waiting, ""
        if name and self._settings[SOUND]:
            self._speaker.play(name)
            self._host.wake_sound()
        if name in VIBRATION_MS and self._settings[VIBRATION] and self._host.preferences.can_vibrate:
            self._host.vibrate(VIBRATION_MS[name])
