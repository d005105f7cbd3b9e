"""The player's choices. Whoever needs one declares a Setting: a game's own lie in its folder."""

from collections.abc import Container
from typing import Any, Generic, NamedTuple, TypeVar

from game.languages import LANGUAGES
from game.player.store import Data, Store

_Value = TypeVar("_Value", str, bool, int)

PART = "preferences"


class Setting(NamedTuple, Generic[_Value]):
    name: str
    default: _Value
    allowed: Container[_Value] | None = None


LANGUAGE = Setting("language", "auto", ("auto", *LANGUAGES))
THEME = Setting("theme", "auto", ("auto", "light", "dark", "contrast"))
SOUND = Setting("sound", True)
VIBRATION = Setting("vibration", True)
ANIMATION = Setting("animation", True)
NAME = Setting("name", "")  # Challenges carry it.
SPEED_SOLVING = Setting("speed-solving", False)
GENERAL: tuple[Setting[Any], ...] = LANGUAGE, THEME, SOUND, VIBRATION, ANIMATION, SPEED_SOLVING


def learned(game: str) -> Setting[bool]:
    """Returns the setting that says that the player no longer needs a game's first-time cue."""
    return Setting(f"learned-{game}", False)


def check(data: Data) -> Data:
    return {name: value for name, value in data.items() if isinstance(value, str | int)}


class PlayerSettings:
    """A stored value that a Setting does not allow reads as its default, and one that none names is kept."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.values: Data = {}  # This is replaced at each change, and never changed in place.
        self.refresh()

    def refresh(self) -> None:
        """Takes in what other tabs have chosen."""
        self.values = self._store.read(PART, check)

    def __getitem__(self, setting: Setting[_Value]) -> _Value:
        value: Any = self.values.get(setting.name)
        is_allowed = type(value) is type(setting.default) and (setting.allowed is None or value in setting.allowed)
        return value if is_allowed else setting.default

    def choose(self, setting: Setting[_Value], value: _Value) -> None:
        self._store.update(PART, check, lambda data: data | {setting.name: value}, key=setting.name)
        self.refresh()

    def draft(self) -> "Draft":
        return Draft(self._store)

    def is_news(self, subject: str) -> bool:
        """Answers True once for each subject, so that the player is told of it only once."""
        told = Setting(f"told-{subject}", False)
        if self[told]:
            return False
        self.choose(told, True)
        return True

    def toggle(self, setting: Setting[bool]) -> None:
        self.choose(setting, not self[setting])


class Draft(PlayerSettings):
    """These choices are stored only when they are applied, so that Back cancels them."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._chosen: list[tuple[Setting[Any], object]] = []

    def choose(self, setting: Setting[_Value], value: _Value) -> None:
        self._chosen.append((setting, value))
        self.values = self.values | {setting.name: value}

    def apply_to(self, settings: PlayerSettings) -> None:
        for setting, value in self._chosen:
            settings.choose(setting, value)
