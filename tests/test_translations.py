"""Each language has every message of the game, and no other."""

from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

from game import i18n
from tools import messages, translations

TRIES = ("{count} try left", "{count} tries left")


@pytest.fixture(scope="module")
def template():
    return messages.collect()


def catalogue_of(entries):
    catalogue = Catalog("de")
    for english, words in entries.items():
        catalogue.add(english, words)
    return catalogue


def contents(compiled):
    return {(one.context, str(one.id)): one.string for one in read_mo(BytesIO(compiled)) if one.id}


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_no_message_is_missing_or_stale(code, template):
    found = list(translations.faults(translations.read(code), template))
    assert found == [], "see docs/develop/translating.md"


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_the_compiled_catalogue_is_that_of_its_source(code):
    stored = translations.compiled_path(code).read_bytes()
    fresh = translations.compiled(translations.read(code))
    assert contents(stored) == contents(fresh), "run `python -m tools.translations`"


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ({TRIES: ("Noch einer", "Noch {count}")}, None),
        ({}, "missing"),
        ({TRIES: ("Noch einer", "")}, "missing"),
        ({TRIES: ("Noch einer", "Noch {count}"), "Gone": "Weg"}, "stale"),
        ({(TRIES[0], "{count} trys left"): ("Noch einer", "Noch {count}")}, "stale"),
        ({TRIES: ("Noch einer", "Noch ein paar")}, "other fields"),
        ({TRIES: ("Noch {zahl}", "Noch {count}")}, "other fields"),
    ],
)
def test_each_fault_is_found(entries, fault):
    found = translations.faults(catalogue_of(entries), catalogue_of({TRIES: None}))
    assert [one.partition(":")[0] for one in found] == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["12,345.7", "−150", "5.3%", "1.5", "2", "2026-12-31"]),
        ("de", ["12.345,7", "−150", "5,3\N{NO-BREAK SPACE}%", "1,5", "2", "31.12.2026"]),
    ],
)
def test_numbers_and_dates_follow_the_language(code, expected):
    i18n.use_language(code)
    assert expected == [
        i18n.number(12345.67, 1),
        i18n.number(-150),
        i18n.percent(0.053, 1),
        i18n.rounded(1.5),
        i18n.rounded(2.0004),
        i18n.date_words("2026-12-31"),
    ]
