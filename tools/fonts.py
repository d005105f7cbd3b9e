"""Cuts the game's fonts down to the letters that it uses: `python -m tools.fonts`, after a change to a translation."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.ui.icons import LETTERS
from game.ui.language import NAMES
from game.ui.text import FIRST_WIDE
from tools import npm, strings
from tools.project import ROOT

FOLDER = ROOT / "assets/fonts"
_WIDE = {"zh": ("noto-sans-sc", "NotoSansSC"), "ja": ("noto-sans-jp", "NotoSansJP")}
# With these an owner can reword a text in most languages of Western Europe. The system's fonts set any other letter.
_LATIN_EXTRAS = "".join(map(chr, range(0xA0, 0x100))) + "Œœ€…–—‘’“”"


def main() -> None:
    nunito = npm.package("@expo-google-fonts/nunito", "0.4.2")
    texts = [*strings.english(), *(text for code in _WIDE for text in strings.translations(code).values())]
    latin = {
        *map(chr, range(32, 127)),
        *_LATIN_EXTRAS,
        *(letter for text in texts for letter in text if letter < FIRST_WIDE),
    }
    _cut(TTFont(nunito / "700Bold/Nunito_700Bold.ttf"), latin, "text")
    shutil.copy(nunito / "LICENSE_FONT", FOLDER / "LICENSE-Nunito.txt")
    for code, (package, family) in _WIDE.items():
        noto = npm.package(f"@expo-google-fonts/{package}", "0.4.3")
        source = noto / f"700Bold/{family}_700Bold.ttf"
        _cut(TTFont(source), _wide(strings.translations(code).values()), code)
        shutil.copy(noto / "LICENSE_FONT", FOLDER / f"LICENSE-{family}.txt")
        if code == "zh":
            _cut(TTFont(source), _wide(NAMES.values()), "names")
    _icons(npm.package("lucide-static", "1.94.0"))


def _wide(texts: Iterable[str]) -> set[str]:
    return {letter for text in texts for letter in text if letter >= FIRST_WIDE}


def _icons(lucide: Path) -> None:
    """Renumbers the icons, so that the game needs no table of Lucide's code points."""
    font = TTFont(lucide / "font/lucide.ttf")
    del font["GSUB"]  # Ligatures of the icons' names, in a table that fontTools cannot read.
    points, glyphs = json.loads((lucide / "font/codepoints.json").read_text()), font.getBestCmap()
    renumbered = {ord(letter): glyphs[points[name]] for name, letter in LETTERS.items()}
    font["cmap"].tables = [table for table in font["cmap"].tables if table.isUnicode()]
    for table in font["cmap"].tables:
        table.cmap = renumbered
    for name in renumbered.values():  # The font gives no left bearings, so FreeType would push each icon left.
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
    main()
