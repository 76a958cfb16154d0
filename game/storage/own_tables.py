"""The player's own level files: those that friends can play at, and saving one more."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

from game.content.level import Level
from game.content.level_loader import level_files, read_level
from game.games import registry
from game.storage import disk
from game.storage.paths import own_levels
from game.textfiles import UserError

LONGEST_TITLE = 30
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file can have such a name there


def own_tables(reread: bool = False) -> dict[str, Level]:
    """By their names in lower case, as table.json holds them. Faulty files are left out."""
    if reread:
        _tables_in.cache_clear()
    return _tables_in(own_levels())


@lru_cache(maxsize=1)
def _tables_in(folder: Path) -> dict[str, Level]:
    levels = []
    for path in level_files(folder):
        with suppress(UserError):
            levels.append(read_level(path).without_tutorial())
    return {one.name.lower(): one for one in levels if not registry.get(one.game).solo}


def save_table(level: Level, title: str) -> Path:
    """Write a new file, and never over another. Its keys are plain values. Raises OSError."""
    usual = registry.get(level.game).level_type().as_keys()
    title = _free_title("".join(filter(str.isprintable, title)) or level.title)
    keys = {"game": level.game, "title": title} | {
        key: value
        for key, value in level.as_keys().items()
        if value != usual[key] and key not in ("title", "name")
    }
    # JSON spells strings, numbers and lists as TOML does.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items())
    own_levels().mkdir(parents=True, exist_ok=True)
    path = _free_path(title)
    disk.replace(path, "".join(lines).encode())
    return path


def _free_title(wanted: str) -> str:
    taken = {level.title for level in own_tables(reread=True).values()}
    numbered = (f"{wanted[: LONGEST_TITLE - 1 - len(str(n))]} {n}" for n in count(2))
    return next(title for title in chain([wanted], numbered) if title not in taken)


def _free_path(title: str) -> Path:
    stem = re.sub(r"[\W_]+", "-", title.lower()).strip("-") or "table"
    taken = {path.stem.lower() for path in level_files(own_levels())}
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    free = next(one for one in stems if one not in taken and not WINDOWS_DEVICE.fullmatch(one))
    return own_levels() / f"{free}.toml"
