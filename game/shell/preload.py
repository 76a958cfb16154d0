"""Loads what lies beyond the title while that is shown, so that no screen is slow to open."""

import pkgutil
from importlib import import_module

from game import games, screens
from game.content.banter import repertoire
from game.content.characters import cast
from game.content.level_loader import tour
from game.engine.render import fonts
from game.engine.render.images import preload
from game.theme.rooms import DEN


def load_screens(scale: float) -> None:
    for package in screens, games:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    import_module("game.table.scene")
    import_module("filelock")  # for the first save
    preload(scale, DEN.sheet)
    fonts.preload()
    tour()
    for speaker in cast():
        repertoire(speaker)
