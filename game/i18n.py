"""Text for players, through gettext.

Give `_` a whole sentence with named fields, and fill them in afterwards with `format`. A constant
is made before the language is known: mark its text with `N_`, and pass it to `_` as it is shown.
"""

from collections.abc import Iterable
from gettext import NullTranslations, translation

from game.paths import ASSETS

LOCALE = ASSETS / "locale"
ENGLISH = "en"  # which the messages are written in, and so has no catalogue
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "ja": "日本語"}  # each by its own name

_catalogue = NullTranslations()
_language = ENGLISH


def language() -> str:
    return _language


def first_spoken(wanted: Iterable[str | None]) -> str:
    """The first of these languages that the game has."""
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)


def use_language(code: str) -> None:
    global _language
    _language = code
    use_catalogue(translation("messages", LOCALE, [code], fallback=code == ENGLISH))


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""  # gettext keeps its header under ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that mean different things in different places."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    return message


def NP_(context: str, message: str) -> str:
    """Marks a constant that is passed to `pgettext`, with this context, as it is shown."""
    return message


def number(amount: float, decimals: int = 0) -> str:
    # Translators: only the two marks are read from this: between thousands, and before decimals.
    sample = pgettext("how numbers are written", "1,000.5")
    whole, point, fraction = f"{amount:,.{decimals}f}".replace("-", "−").partition(".")
    return whole.replace(",", sample[1]) + (point and sample[-2]) + fraction


def signed(amount: int) -> str:
    return f"+{number(amount)}" if amount >= 0 else number(amount)


def rounded(amount: float, figures: int = 3) -> str:
    """To this many significant figures, with no zeros after the last: 1.5, 2, 12.3."""
    short = float(f"{amount:.{figures}g}")
    return number(short, len(f"{short:f}".rstrip("0").partition(".")[2]))


def date_words(date: str) -> str:
    """From a date as it is saved: 2026-12-31."""
    if len(parts := date.split("-")) != 3:
        return date
    year, month, day = parts
    return pgettext("a date", "{year}-{month}-{day}").format(year=year, month=month, day=day)


def percent(share: float, decimals: int = 0) -> str:
    return _("{number}%").format(number=number(100 * share, decimals))


def listed(names: Iterable[str]) -> str:
    # Translators: two names in a list. Only what stands between them is read from this.
    return _between(pgettext("a list", "{first}, {second}")).join(names)


def sentences(*parts: str) -> str:
    # Translators: two sentences in a row. Only what stands between them is read from this.
    return _between(pgettext("two sentences", "{first} {second}")).join(parts)


def _between(pair: str) -> str:
    return pair.format(first="", second="")
