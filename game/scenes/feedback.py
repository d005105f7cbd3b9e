"""Sound and vibration, as far as the player wants them."""

from game.host.protocol import Host
from game.player.preferences import SOUND, VIBRATION, PlayerSettings
from game.ui.sound import VIBRATION_MS, Speaker


class Feedback:
    def __init__(self, host: Host, settings: PlayerSettings) -> None:
        self._host, self._settings = host, settings
        self._speaker = Speaker(host.audio_buffer)
        self._waiting = ""

    def play(self, name: str) -> None:
        """Only the last of a frame's sounds is heard: fast-forward would make a din of them all."""
        self._waiting = name

    def prepare(self) -> None:
        """Opening the sound device takes a moment, which is better spent before a clock has started."""
        if self._settings[SOUND]:
            self._speaker.open()
            self._host.wake_sound()

    def flush(self) -> None:
        name, self._waiting = self._waiting, ""
        if name and self._settings[SOUND]:
            self._speaker.play(name)
            self._host.wake_sound()
        if name in VIBRATION_MS and self._settings[VIBRATION] and self._host.preferences.can_vibrate:
            self._host.vibrate(VIBRATION_MS[name])
