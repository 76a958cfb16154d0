"""The keyboard."""

import pygame

from game.ui import intents
from game.ui.bindings import Bindings
from game.ui.intents import Action, Intent

NUMBERS = ("1", "2", "3", "4", "5", "6")
SYSTEM_KEYS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI


def read_key(event: pygame.Event, bindings: Bindings, typing: bool) -> Intent | None:
    """While `typing`, a key that writes a character does nothing else."""
    if event.type == pygame.TEXTINPUT and typing:
        return intents.Typed(event.text, device="keyboard")
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
        return None
    key, held = pygame.key.name(event.key), getattr(event, "mod", 0)
    action = bindings.action(key)
    if event.type == pygame.KEYUP:
        return intents.Release(action, device="keyboard") if action else None
    if key in ("return", "enter") and held & pygame.KMOD_ALT:
        return intents.Press(Action.FULLSCREEN, device="keyboard")
    if typing and key == "backspace":
        return intents.Erase(device="keyboard")
    if held & SYSTEM_KEYS or (typing and (len(key) == 1 or key == "space")):
        return None
    if action:
        return intents.Press(action, device="keyboard", key=key)
    if key in NUMBERS:
        return intents.Pick(NUMBERS.index(key), device="keyboard", key=key)
    return intents.Nudge(device="keyboard", key=key)
