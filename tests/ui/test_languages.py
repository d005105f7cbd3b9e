import ast
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game.host.files import ASSETS
from game.languages import LANGUAGES
from game.ui import icons
from game.ui.language import clock, exact_time
from game.ui.text import FIRST_WIDE, Typesetter
from tools import strings
from tools.project import ROOT


def letters_of(font):
    return set(map(chr, TTFont(Path(ASSETS, f"fonts/{font}.ttf")).getBestCmap()))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", strings.LANGUAGES)
def test_every_text_is_translated_with_its_placeholders(language):
    translations = strings.translations(language)
    assert translations.keys() == strings.english() > {"Undo", "Retry", "This file is empty."}
    assert [text for text, translation in translations.items() if placeholders(text) != placeholders(translation)] == []


@pytest.mark.parametrize("language", strings.LANGUAGES)
def test_the_fonts_have_every_glyph(language):
    letters = set("".join([*strings.english(), *strings.translations(language).values()]))
    assert {letter for letter in letters if letter < FIRST_WIDE} <= letters_of("text")
    wide_letters = letters_of(language) if LANGUAGES[language].font else set()
    assert {letter for letter in letters if letter >= FIRST_WIDE} == wide_letters


def test_icons_and_the_languages_own_names_have_glyphs():
    assert letters_of("icons") == set(icons.LETTERS.values())
    assert letters_of("names") >= set(LANGUAGES["zh"].name + LANGUAGES["ja"].name)


def test_each_translation_file_has_its_language():
    assert {file.stem for file in Path(ASSETS, "translations").iterdir()} == set(strings.LANGUAGES)


def icons_named(call):
    """The literal icon of a call to `Control` or to any `icon`."""
    function = getattr(call.func, "id", getattr(call.func, "attr", ""))
    arguments = {"Control": call.args[3:4], "icon": call.args[:1]}.get(function, [])
    arguments += [keyword.value for keyword in call.keywords if keyword.arg == "icon"]
    return {argument.value for argument in arguments if isinstance(argument, ast.Constant) and argument.value}


def test_each_icon_that_the_code_names_is_in_the_table():
    trees = [ast.parse(file.read_bytes()) for file in (ROOT / "game").rglob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    named = set().union(*map(icons_named, calls))
    assert {"play", "heart"} <= named <= icons.LETTERS.keys()


def test_wide_text_wraps_between_letters_but_not_before_punctuation():
    setter = Typesetter({"text": f"{ASSETS}/fonts/text.ttf", "wide": f"{ASSETS}/fonts/zh.ttf"})
    assert setter.wrap("下载失败，请检查网络。", 20, 82) == ["下载失", "败，请检", "查网络。"]


def test_times():
    assert [clock(ms) for ms in (999, 61_000, 3_600_000)] == ["0:00", "1:01", "1:00:00"]
    assert [exact_time(ms) for ms in (7, 12_345, 59_999.6)] == ["0.007", "12.345", "1:00.000"]
