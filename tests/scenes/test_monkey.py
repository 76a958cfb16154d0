"""Random input from every device, through whatever screens it leads to."""

from random import Random

import pygame
import pytest

from game.match.record import encode
from game.match.referee import read_record
from game.ui.bindings import BUTTONS, USUAL_KEYS
from tests.virtual_pad import VirtualPad

KEYS = [*USUAL_KEYS.values(), "1", "5", "6", "backspace", "x"]


def romp(game, rng, steps):
    def anywhere():
        return rng.uniform(-50, 1970), rng.uniform(-50, 1130)

    def a_control():
        controls = game.scene.controls() if game.scene else ()
        game.click(rng.choice(controls).place.center if controls else anywhere())

    def a_key():
        rng.choice((game.key, game.key_down, game.key_up))(pygame.key.key_code(rng.choice(KEYS)))

    def a_pad():
        if len(game.pads) < 3 and (not game.pads or rng.random() < 0.05):
            VirtualPad(game)
        elif (pad := rng.choice(game.pads)) and rng.random() < 0.04:
            pad.unplug()
        elif rng.random() < 0.4:
            pad.lean(rng.choice((-1, 0, 0, 1)), rng.choice((-1, 0, 0, 1)), rng.randrange(2))
        else:
            pad.hold(rng.choice(BUTTONS), rng.random() < 0.5)

    acts = {
        a_control: 5,
        a_key: 5,
        a_pad: 6,
        lambda: game.flick(anywhere(), rng.uniform(0, 9), rng.uniform(0, 360)): 2,
        lambda: game.button(rng.random() < 0.5, rng.choice((1, 1, 3))): 1,
        lambda: game.post(pygame.TEXTINPUT, text=rng.choice(("é", "{}", "\0", "🎲", " "))): 0.3,
        lambda: game.post(pygame.WINDOWFOCUSLOST): 0.1,
        lambda: game.app.window.resize((rng.randrange(480, 700), rng.randrange(270, 400))): 0.05,
        lambda: game.wait(0.5): 2,
    }
    for act in rng.choices(list(acts), list(acts.values()), k=steps):
        act()
        game.frame()


@pytest.mark.parametrize("start", ["title", "chinchiro", "hindenburg"])
def test_nothing_crashes_and_every_match_stays_legal(game, tmp_path, start):
    game.rate = 10
    game.play("chinchiro" if start == "title" else start)
    if start == "title":
        game.parlor.title()
    romp(game, Random(start), steps=150)
    (tmp_path / "romp.jsonl").write_text("".join(map(encode, game.record)))
    assert len(list(read_record(tmp_path / "romp.jsonl"))) == len(game.lines("start")) > 0
