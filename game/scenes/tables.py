"""The player's own levels, and after them the classic tables."""

import os
from contextlib import suppress
from pathlib import Path

from game.match.files import BadInput
from game.match.level import LEVEL_TYPES
from game.match.level_file import level_files, read_level
from game.paths import LEVELS
from game.scenes.card import CardScene
from game.scenes.host import Host
from game.scenes.parts.terms import differences
from game.scenes.shelf import Row, ShelfScene
from game.storage.home import own_levels
from game.ui.rooms import ROOMS


class TablesScene(ShelfScene):
    def __init__(self, host: Host) -> None:
        with suppress(OSError):  # so that whoever goes to look finds it
            own_levels().mkdir(parents=True, exist_ok=True)
        paths = [*level_files(own_levels()), *(LEVELS / f"{game}.toml" for game in LEVEL_TYPES)]
        super().__init__(host, "Your tables", paths, f"Level files go in {own_levels()}")

    def read(self, path: Path) -> Row:
        try:
            level = read_level(path)
        except BadInput as error:
            words = str(error).removeprefix(f"{path}: ").replace(f"{path.parent}{os.sep}", "")
            return Row(path.name, words)
        note = level.idea or " · ".join(differences(level)) or "The classic rules"
        return Row(
            level.title,
            note if path.parent == LEVELS else f"{path.name} · {note}",
            lambda: self.open(CardScene(self.host, level)),
            "Open",
            ROOMS[level.room],
        )
