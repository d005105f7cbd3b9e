"""The only list of languages. Each but English has its words in assets/translations/CODE.json."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # It is written in the language itself.
    font: str = ""  # This Google Fonts family has its Chinese, Japanese or Korean letters, if it needs any.


LANGUAGES = {
    "en": Language("English"),
    "zh": Language("简体中文", "Noto Sans SC"),
    "ja": Language("日本語", "Noto Sans JP"),
}


def language_assets(code: str) -> dict[str, str]:
    """Returns the paths under assets/ that a language needs, by their roles."""
    font = {"wide": f"fonts/{code}.ttf"} if LANGUAGES[code].font else {}
    return {} if code == "en" else font | {"words": f"translations/{code}.json"}
