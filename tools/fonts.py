"""Cuts the game's fonts down to the letters that it uses: `./build.sh fonts`, after a new text or icon."""

import argparse
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.languages import LANGUAGES
from game.ui.icons import LETTERS
from game.ui.text import FIRST_WIDE
from tools import npm, strings
from tools.project import ROOT, ToolError

FOLDER = ROOT / "assets/fonts"
# With these an owner can reword a text in most languages of Western Europe. The system's fonts set any other letter.
_LATIN_EXTRAS = "".join(map(chr, range(0xA0, 0x100))) + "Œœ€…–—‘’“”"


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="./build.sh fonts", description=__doc__).parse_args(argv)
    nunito = npm.package("@expo-google-fonts/nunito", "0.4.2")
    names = [language.name for language in LANGUAGES.values()]
    texts = [*names, *strings.english(), *(text for code in LANGUAGES for text in strings.translations(code).values())]
    latin = {
        *map(chr, range(32, 127)),
        *_LATIN_EXTRAS,
        *(letter for text in texts for letter in text if letter < FIRST_WIDE),
    }
    _cut(TTFont(nunito / "700Bold/Nunito_700Bold.ttf"), latin, "text")
    shutil.copy(nunito / "LICENSE_FONT", FOLDER / "LICENSE-Nunito.txt")
    fonts = {code: language.font for code, language in LANGUAGES.items() if language.font}
    for code, font in fonts.items():
        package, family = font.lower().replace(" ", "-"), font.replace(" ", "")
        noto = npm.package(f"@expo-google-fonts/{package}", "0.4.3")
        source = noto / f"700Bold/{family}_700Bold.ttf"
        _cut(TTFont(source), _wide(strings.translations(code).values()), code)
        shutil.copy(noto / "LICENSE_FONT", FOLDER / f"LICENSE-{family}.txt")
        if code == "zh":
            _cut(TTFont(source), _wide(names), "names")
    _icons(npm.package("lucide-static", "1.94.0"))
    return 0


def _wide(texts: Iterable[str]) -> set[str]:
    return {letter for text in texts for letter in text if letter >= FIRST_WIDE}


def _icons(lucide: Path) -> None:
    font = TTFont(lucide / "font/lucide.ttf")
    del font["GSUB"]  # Ligatures of the icons' names, in a table that fontTools cannot read.
    points, glyphs = json.loads((lucide / "font/codepoints.json").read_text()), font.getBestCmap()
    for name, letter in LETTERS.items():
        if name not in points:
            raise ToolError(f"Lucide has no icon called {name}")
        if points[name] != ord(letter):
            raise ToolError(f"write {name}={points[name]:x} in game/ui/icons.py")
    # The font gives no left bearings, so FreeType would push each icon left.
    for name in (glyphs[ord(letter)] for letter in LETTERS.values()):
        font["glyf"][name].recalcBounds(font["glyf"])
        font["hmtx"][name] = font["head"].unitsPerEm, font["glyf"][name].xMin
    _cut(font, LETTERS.values(), "icons")
    shutil.copy(lucide / "LICENSE", FOLDER / "LICENSE-Lucide.txt")


def _cut(font: TTFont, letters: Iterable[str], name: str) -> None:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "BASE", "vhea", "vmtx", "gasp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    font.recalcTimestamp = False
    font.save(FOLDER / f"{name}.ttf")
    print(f"{name}.ttf: {(FOLDER / f'{name}.ttf').stat().st_size:,} bytes")


if __name__ == "__main__":
    main([])
