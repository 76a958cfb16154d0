"""Synthesises every file in assets/sounds. Run it with `python -m assets.bakery.sounds`."""

from .catalogue import bake

__all__ = ["bake"]
