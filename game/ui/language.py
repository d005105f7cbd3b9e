"""Translation. English text is its own key, so `say` must be given a literal for tools/strings.py to find."""

from game.refusal import Refusal

_translations: dict[str, str] = {}


def use(translations: dict[str, str]) -> None:
    _translations.clear()
    _translations.update(translations)


def say(template: str, /, **values: object) -> str:
    """With no values the placeholders stay, for the page to fill."""
    text = _translations.get(template, template)
    return text.format(**values) if values else text


def explain(refusal: Refusal) -> str:
    values = {name: explain(value) if isinstance(value, Refusal) else value for name, value in refusal.values.items()}
    return say(refusal.template, **values)


def clock(ms: float) -> str:
    minutes, seconds = divmod(int(ms) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def duration(ms: float) -> str:
    """Says a time in plain words, to the second."""
    minutes, seconds = divmod(max(1, round(ms / 1000)), 60)
    if minutes >= 60:
        return say("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
    if minutes:
        return say("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)
    return say("{seconds} s", seconds=seconds)


def exact_time(ms: float) -> str:
    whole = round(ms)
    return f"{clock(whole) if whole >= 60_000 else whole // 1000}.{whole % 1000:03}"
