"""`python -m tools.screenshots [NAME...]` makes the docs' pictures again, from real play."""

import math
import os
import sys
import tempfile
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game.content.level_loader import tour
from game.games.night.level import NightLevel
from game.games.night.match import NightMatch
from game.games.night.rules.events import RoundEnded, TableBegan
from game.match.seats import seat_table
from game.storage.profile.tour_progress import TourProgress
from tools.harness.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SEED, RATE, FILM_SIZE, STILL_SIZE = 8, 25, (880, 495), (1280, 720)
NIGHT_SEED, FILMED_TABLE, COUNT_UP_SECONDS = 4, 3, 4.0
HAND = (880, 980)


def picture(game: Driver) -> Image.Image:
    frame = game.picture()
    return Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB"))


def still(game: Driver, name: str) -> None:
    picture(game).resize(STILL_SIZE, Image.Resampling.LANCZOS).save(PICTURES / name, quality=88)


def night(game: Driver) -> None:
    """A stand-in plays the first tables unseen. Then one round is flicked, and filmed."""
    level = NightLevel()
    match = NightMatch(level, seat_table(level, human=True), NIGHT_SEED)
    while sum(isinstance(event, TableBegan) for event in match.events) < FILMED_TABLE:
        match.play(match.computer_move())
        if match.flight:
            match.land()
    game.navigator.go_to_table(match, None)
    game.until_asked()
    game.wait(3)

    film: list[Image.Image] = []
    game.on_frame = lambda: film.append(picture(game).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    before = len(match.events)
    for throw in count():
        if any(isinstance(event, RoundEnded) for event in match.events[before:]):
            break
        game.wait(0.5)
        table = game.rules.table
        if throw and (not table.can_throw or table.preview().outcome == "win"):
            game.click("stand")
            game.wait(COUNT_UP_SECONDS)
        else:
            x, y = game.scene.view.throw_area.targets.all[throw].at
            game.flick(HAND, 2.3, math.degrees(math.atan2(HAND[1] - y, x - HAND[0])), seconds=0.1)
            game.wait(0.3)
            game.until_asked()
    game.on_frame = None
    first, *rest = film
    first.save(PICTURES / "night.webp", append_images=rest, duration=1000 // RATE, quality=62)


def den(game: Driver) -> None:
    game.saves.nerve_hint.learn()
    game.play("chinchiro")
    game.play_until(lambda: game.lines("pay"))
    game.wait(0.3)
    still(game, "den.jpg")


def hall(game: Driver) -> None:
    game.play("three-handed")
    game.play_until(lambda: len(game.lines("score")) >= 6 and game.scene.view.asking)
    game.wait(0.3)
    game.flick((600, 900), speed=4, seconds=0.25)
    game.until_asked()
    dice = game.rules.dice
    for index, face in enumerate(dice):
        if face == max(dice, key=dice.count):
            game.click(f"die {index}")
    game.move((600, 1060))
    game.wait(2)
    still(game, "hall.jpg")


def tour_map(game: Driver) -> None:
    for level, stars in zip(tour(), ([0, 1, 2], [0, 2], [0], [0, 1]), strict=False):
        game.saves.profile.tour.change(partial(TourProgress.with_stars, level=level, stars=stars))
    game.navigator.go_to_tour()
    game.wait(1.5)
    still(game, "tour.jpg")


def capture(*names: str) -> None:
    for subject in (night, den, hall, tour_map):
        if subject.__name__ in names or not names:
            with Driver((1920, 1080), SEED, RATE) as game:
                game.saves.flick_hint.learn()
                subject(game)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", DICE_PARLOR_HOME=home)
        capture(*sys.argv[1:])
