"""Cut the game's fonts from the typefaces as they are published."""

import string
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import merge, subset
from fontTools.ttLib import TTFont

from game.paths import ASSETS

TYPEFACES = Path(__file__).parent / "typefaces"
FONTS = ASSETS / "fonts"
TIGHTENING, WIDER_SPACE = 55, 45  # thousandths of the size
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def bake() -> None:
    for weight, name in ((500, "medium"), (700, "bold")):
        _save(_serif(weight), f"vollkorn-{name}.ttf")
    _save(_brush(), "yuji-syuku.ttf")
    # Unpacked, because a WOFF2 file this large takes a tenth of a second to open at each size.
    _save(TTFont(TYPEFACES / "shippori-mincho-b1-japanese-700-normal.woff2"), "shippori-mincho.ttf")


def _serif(weight: int) -> TTFont:
    """Vollkorn in one file, with lining figures: its usual 1 and 0 read as I and o.

    Its words also run together in a small window, so the space is widened.
    """
    with TemporaryDirectory() as folder:
        parts = []
        for part in ("latin", "latin-ext"):
            font = TTFont(TYPEFACES / f"vollkorn-{part}-{weight}-normal.woff2")
            for table in font["cmap"].tables if part == "latin" else ():
                table.cmap |= {ord(str(n)): f"{name}.lf" for n, name in enumerate(DIGITS)}
            advance, bearing = font["hmtx"]["space"]
            font["hmtx"]["space"] = advance + WIDER_SPACE, bearing
            font.flavor = None
            parts.append(Path(folder) / f"{part}.ttf")
            font.save(parts[-1])
        return merge.Merger().merge(parts)


def _brush() -> TTFont:
    """Only the characters that the game writes: the whole face is slow to open."""
    sources = (ASSETS.parent / "game").rglob("*.py")
    written = "".join(source.read_text(encoding="utf-8") for source in sources)
    font = TTFont(TYPEFACES / "yuji-syuku-japanese-400-normal.woff2")
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    cutter.populate(text=string.printable + written)
    cutter.subset(font)
    # Its Latin letters are spaced to sit among Japanese ones, which is too loose for a word.
    for letter in string.ascii_letters + string.digits:
        glyph = font.getBestCmap()[ord(letter)]
        advance, bearing = font["hmtx"][glyph]
        font["hmtx"][glyph] = advance - TIGHTENING, bearing
    return font


def _save(font: TTFont, name: str) -> None:
    font.flavor, font.recalcTimestamp = None, False
    font["head"].created = font["head"].modified = 1 << 31  # so that a new bake changes no byte
    font.save(FONTS / name)
