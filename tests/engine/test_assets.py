"""Every shipped file loads with the installed pygame, whose wheels differ from system to system."""

import tomllib
from gettext import GNUTranslations
from pathlib import Path

import numpy as np
import pygame
import pytest
from pygame import freetype

from game.engine.render.images import SHIPPED_HALVED, load, scaled_original

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FOLDERS = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
SHIPPED = [path for folder in FOLDERS for path in (ROOT / folder).rglob("[!.]*.*")]

# Not WOFF2, which the Linux wheel reads and the Windows wheel doesn't.
FONTS = {".ttf"}
PICTURES = {".jpg", ".png", ".webp"}
DRAWINGS = {".svg"}
SOUNDS = {".ogg", ".wav"}
TEXTS = {".css", ".html", ".js", ".json", ".po", ".pot", ".toml", ".txt"}
CATALOGUES = {".mo"}


def shipped(suffixes):
    paths = [path for path in SHIPPED if path.suffix in suffixes]
    assert paths
    return paths


@pytest.fixture
def mixer(sound):
    pygame.mixer.init()
    yield
    pygame.mixer.quit()


def test_every_file_is_of_a_kind_that_is_tried_here():
    tried = FONTS | PICTURES | DRAWINGS | SOUNDS | TEXTS | CATALOGUES
    assert {path.suffix for path in SHIPPED} <= tried


def test_every_catalogue_opens():
    for path in shipped(CATALOGUES):
        with path.open("rb") as file:
            assert GNUTranslations(file).info()["language"] == path.parents[1].name


def test_every_font_writes():
    pygame.font.init()
    freetype.init()
    for path in shipped(FONTS):
        assert pygame.Font(path, 30).render("Dice", True, "black").get_bounding_rect(), path.name
        assert all(freetype.Font(path, 30).get_metrics("Dice")), path.name


def test_every_font_has_its_licence_beside_it():
    families = tuple(path.name.removesuffix("-OFL.txt") for path in shipped({".txt"}))
    assert [path.name for path in shipped(FONTS) if not path.name.startswith(families)] == []


def test_every_picture_loads():
    for path in shipped(PICTURES):
        assert pygame.image.load(path).get_bounding_rect(), path.name


@pytest.mark.parametrize("name", SHIPPED_HALVED)
def test_a_halved_picture_looks_like_its_original(name):
    copy, original = (
        np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).astype(int)
        for picture in (load(name, 1), scaled_original(name, 1))
    )
    assert abs(copy - original).max() <= 3  # processors round differently as they scale


def test_every_drawing_draws():
    for path in shipped(DRAWINGS):
        assert pygame.image.load_sized_svg(path, (200, 200)).get_bounding_rect(), path.name


def test_every_sound_decodes(mixer):
    for path in shipped(SOUNDS):
        assert pygame.mixer.Sound(path).get_length() > 0, path.name


def test_every_text_is_utf_8():
    for path in shipped(TEXTS):
        assert path.read_text(encoding="utf-8"), path.name
