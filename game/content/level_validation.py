"""From the keys of a level's file to a level, or to a ValueError that says what is allowed."""

import re
import reprlib
from functools import cache
from typing import Any, get_args

import msgspec

from game.content.characters import cast
from game.content.level import Goal, Level
from game.games import registry
from game.textfiles import suggest

Keys = dict[str, Any]


def normalise_key(word: str) -> str:
    return re.sub(r"[\s-]+", "_", word.strip().lower())


def tidy_keys(written: Keys) -> Keys:
    values = {normalise_key(key): value for key, value in written.items()}
    if len(values) != len(written):
        raise ValueError("a key is given twice, in different letter cases")
    return values


def build_level(values: Keys, base: Level | None, name: str) -> Level:
    """Whatever the keys leave out is as in `base`."""
    values = dict(values)
    if "game" not in values and base is None:
        games = " or ".join(f'"{game}"' for game in registry.names())
        near = [key for key in values if suggest(key, ["game", "base"]).startswith("did")]
        raise ValueError(
            f"the key 'game' is missing{f' (there is no key {near[0]!r})' if near else ''};"
            f" give it as {games}, or name a level to build on as 'base'"
        )
    game = _game_called(normalise_key(str(values.pop("game", base and base.game))))
    if base and base.game != game:
        raise ValueError(f"game must be {base.game!r}, as in its base, not {game!r}")
    inherited = msgspec.structs.asdict(base) if base else {}
    kind = registry.get(game).level_type
    keys: Keys = {**inherited, **_read_level_keys(values, kind), "name": name}
    level = kind(**keys)
    _check(level)
    return level


def _check(level: Level) -> None:
    """What a new match needs, though the record of an old one does not."""
    for rival in level.rivals:
        if rival not in cast():
            raise ValueError(f"there is no rival {reprlib.repr(rival)}; {suggest(rival, cast())}")
        if level.rivals.count(rival) > 1:
            raise ValueError(f"rivals names {rival!r} twice; each can take one seat")
    level.check_playable()


def _game_called(word: str) -> str:
    """A game goes by its name or by its title."""
    if word in registry.names():
        return word
    for name in registry.names():
        if normalise_key(registry.get(name).title) == word:
            return name
    raise ValueError(f"there is no game {reprlib.repr(word)}; {suggest(word, registry.names())}")


def _read_level_keys(values: Keys, kind: type[Level]) -> Keys:
    known = [key for key in kind.key_names() if key != "name"]
    _refuse_unknown(values, [*known, "game", "base"])
    types = _field_types(kind)
    read = {}
    for key, written in values.items():
        verbatim = key in kind.verbatim_keys
        if not verbatim:
            _check_tables(kind, key, _tidy(written), types[key])
        read[key] = _read(key, written, types[key], verbatim)
    return read


def _check_tables(level: type[Level], key: str, value: object, kind: Any) -> None:  # noqa: ANN401
    """Name the key inside a goal or another { ... }, if the fault is there."""
    tables = [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
    try:
        for table in tables:
            if key == "stars":
                _check_goal(table, get_args(get_args(kind)[0])[0])
            else:
                level.check_table(key, table)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def _check_goal(table: Keys, kind: type[Goal]) -> None:
    types = _field_types(kind)
    _refuse_unknown(table, list(types))
    for part, written in table.items():
        _read(part, written, types[part])


@cache
def _field_types(kind: type[msgspec.Struct]) -> Keys:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _refuse_unknown(values: Keys, known: list[str]) -> None:
    for key in values:
        if key not in known:
            raise ValueError(f"there is no key {reprlib.repr(key)}; {suggest(key, known)}")


def _read(key: str, written: object, kind: Any, verbatim: bool = False) -> Any:  # noqa: ANN401
    value = written if verbatim else _tidy(written)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        wrong = reprlib.repr(written)
        if isinstance(written, str) and re.fullmatch(r"\s*-?[\d.]+\s*", written):
            wrong += "; write a number without quotes"
        raise ValueError(f"{key} must be {_allowed(kind)}, not {wrong}") from None


def _allowed(kind: Any) -> str:  # noqa: ANN401
    described = kind if hasattr(kind, "__metadata__") else get_args(kind)[0]
    return str(described.__metadata__[-1].description)


def _tidy(value: object) -> object:
    match value:
        case str():
            return normalise_key(value)
        case float() if value.is_integer():
            return int(value)
        case list():
            return [_tidy(item) for item in value]
        case dict():
            return {key: _tidy(item) for key, item in tidy_keys(value).items()}
        case _:
            return value
