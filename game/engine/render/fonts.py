"""The game's typefaces, and which of them can write each character."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from threading import Lock

from pygame import freetype

from game.paths import ASSETS

FONTS = ASSETS / "fonts"
SERIF, BOLD, MINCHO = "vollkorn-medium.ttf", "vollkorn-bold.ttf", "shippori-mincho.ttf"
BRUSH, BLACKLETTER = "yuji-syuku.ttf", "unifrakturcook.ttf"
STAND_IN = "\N{REPLACEMENT CHARACTER}"
USUAL = "".join(map(chr, range(32, 127)))
JAPANESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")  # kana, kanji and their punctuation


# Other threads run while FreeType reads a file, and a second one inside it would crash the game.
_asking = Lock()


@cache
def _typeface(face: str) -> freetype.Font:
    freetype.init()
    return freetype.Font(FONTS / face, 10)


def _has(face: str, character: str) -> bool:
    with _asking:
        return bool(_typeface(face).get_metrics(character)[0])


@lru_cache(maxsize=4096)
def _writer(character: str, face: str) -> tuple[str, str]:
    if character.isprintable() and not unicodedata.combining(character):
        for one in (face, BOLD, MINCHO):
            # FreeType keeps only two faces open, so it is slow to ask a third in vain.
            hopeless = one not in (BRUSH, MINCHO) and JAPANESE.match(character)
            if not hopeless and _has(one, character):
                return one, character
    return MINCHO, STAND_IN


def preload() -> None:
    """Ask each typeface about the usual characters in one go, since changing faces is slow."""
    for face in (SERIF, BRUSH, BLACKLETTER, BOLD):
        font_runs(USUAL, face)


def can_write(character: str) -> bool:
    """Whether this character of a name is drawn as itself, and not as the stand-in."""
    return all(STAND_IN not in run for _, run in font_runs(character, BOLD))


def font_runs(words: str, face: str) -> list[tuple[str, str]]:
    """The words in runs, each with a typeface that can write it. Any text at all will do.

    A line with Japanese in it stays in one typeface, if one has all its characters.
    """
    words = unicodedata.normalize("NFC", words).replace("\N{NO-BREAK SPACE}", " ")
    letters = [_writer(character, face) for character in words]
    if JAPANESE.search(words) and any(one != face for one, _ in letters):
        in_mincho = [_writer(character, MINCHO) for character in words]  # its figures too
        if all(one == MINCHO for one, _ in in_mincho):
            letters = in_mincho
    return [
        (one, "".join(text for _, text in run)) for one, run in groupby(letters, lambda x: x[0])
    ]
