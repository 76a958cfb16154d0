"""The keyboard."""

import string

import pygame

from game.engine.input import intents
from game.engine.input.bindings import Bindings
from game.engine.input.intents import Action, Intent

SYSTEM_KEYS = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
ERASE = "backspace"
# These actions may have been given to keys that write.
TYPING_KEYS = {"return": Action.ACCEPT, "enter": Action.ACCEPT, "escape": Action.BACK}
# By scancode, which is a key's place, and so the same on every layout.
LETTERS = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
NUMBERS = {
    first + index: index for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for index in range(6)
}


def key_name(event: pygame.Event) -> str:
    """A letter of another alphabet goes by the Latin one whose place it has."""
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    return name if name.isascii() else LETTERS.get(event.scancode, name)


def read_key(event: pygame.Event, bindings: Bindings, typing: bool) -> Intent | None:
    """While `typing`, a key that writes a character does nothing else."""
    if event.type == pygame.TEXTINPUT and typing:
        return intents.Typed(event.text, device="keyboard")
    if event.type == pygame.TEXTEDITING and typing:
        return intents.Composing(event.text, device="keyboard")
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
        return None
    key = key_name(event)
    action = (TYPING_KEYS.get(key) if typing else None) or bindings.action(key)
    if event.type == pygame.KEYUP:
        return intents.Release(action, device="keyboard") if action else None
    if key in ("return", "enter") and event.mod & pygame.KMOD_ALT:
        return intents.Press(Action.FULLSCREEN, device="keyboard")
    if typing and key == ERASE:
        return intents.Erase(device="keyboard")
    if event.mod & SYSTEM_KEYS or (typing and _writes(key)):
        return None
    if action:
        return intents.Press(action, device="keyboard", key=key)
    if event.scancode in NUMBERS:
        return intents.NumberKey(NUMBERS[event.scancode], device="keyboard", key=key)
    return intents.UnboundPress(device="keyboard", key=key)


def is_on_keypad(key: str) -> bool:
    """Its keys are named like [2]."""
    return key.startswith("[")


def _writes(key: str) -> bool:
    return len(key) == 1 or key == "space" or is_on_keypad(key)
