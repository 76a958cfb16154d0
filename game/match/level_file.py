"""Finding a level's file and reading it, with one clear message for whatever is wrong."""

import reprlib
import tomllib
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.match.cast import cast
from game.match.files import BadInput, read_text, suggest
from game.match.level import LEVEL_TYPES, Level
from game.paths import LEVELS

MEGABYTES = 1
FREE_TEXT = {"title"}  # every other string is a choice, so its case and spacing don't matter


def find_level(name: str) -> Level:
    """A built-in level by its name, or any level by the path of its file."""
    built_in = {path.stem: path for path in sorted(LEVELS.glob("*.toml"))}
    if path := built_in.get(_choice(name)):
        return read_level(path)
    path = Path(name)
    if path.suffix or path.name != name or path.exists():
        return read_level(path)
    raise BadInput(f"there is no level {name!r}; {suggest(name, built_in)}")


def read_level(path: Path) -> Level:
    try:
        text = read_text(path, MEGABYTES).replace("\N{NO-BREAK SPACE}", " ")  # from a web page
        return _build(tomllib.loads(text))
    except RecursionError:
        raise BadInput(f"{path}: its brackets nest too deeply") from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None


def _build(written: dict[str, Any]) -> Level:
    values = {_choice(key): value for key, value in written.items()}
    if len(values) != len(written):
        raise ValueError("a key is given twice, in different letter cases")
    if "game" not in values:
        raise ValueError(f"the key 'game' is missing; choose from {', '.join(LEVEL_TYPES)}")
    game = _choice(str(values.pop("game")))
    if game not in LEVEL_TYPES:
        raise ValueError(f"there is no game {reprlib.repr(game)}; {suggest(game, LEVEL_TYPES)}")
    fields = {field.name: field.type for field in msgspec.structs.fields(LEVEL_TYPES[game])}
    level = LEVEL_TYPES[game](**{key: _read(key, value, fields) for key, value in values.items()})
    for rival in level.rivals:
        if rival not in cast():
            raise ValueError(f"there is no rival {reprlib.repr(rival)}; {suggest(rival, cast())}")
        if level.rivals.count(rival) > 1:
            raise ValueError(f"rivals names {rival!r} twice; each can take one seat")
    return level


def _read(key: str, value: object, fields: dict[str, Any]) -> Any:  # noqa: ANN401
    if key not in fields:
        raise ValueError(f"there is no key {reprlib.repr(key)}; {suggest(key, fields)}")
    try:
        return msgspec.convert(value if key in FREE_TEXT else _tidy(value), fields[key])
    except msgspec.ValidationError:
        allowed = get_args(fields[key])[-1].description
        raise ValueError(f"{key} must be {allowed}, not {reprlib.repr(value)}") from None


def _tidy(value: object) -> object:
    match value:
        case str():
            return _choice(value)
        case float() if value.is_integer():
            return int(value)
        case list():
            return [_tidy(item) for item in value]
        case _:
            return value


def _choice(word: str) -> str:
    return word.strip().lower()
