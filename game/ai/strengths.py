"""The Hindenburg opponents, as the rest of the game sees them. Any thread may call these."""

from random import Random
from typing import Literal

from game.ai.estimate import gains
from game.ai.field import win_chances
from game.ai.master import play_to_win
from game.ai.novice import play_by_habit
from game.ai.points import play_for_points
from game.ai.rolls import Choice
from game.ai.scoring import scoring_of
from game.rules.hindenburg import Hindenburg

__all__ = ["Strength", "choose", "warm_up", "win_chances"]

Strength = Literal["novice", "regular", "master"]


def choose(strength: Strength, game: Hindenburg, rng: Random) -> Choice:
    """The mover's choice after a roll: a box, or the sorted faces to keep, at most four."""
    match strength:
        case "novice":
            return play_by_habit(game, rng)
        case "regular":
            boxes = game.open_boxes(game.seat)
            return play_for_points(game.dice, game.rolls_left, boxes, scoring_of(game))
        case "master":
            return play_to_win(game)


def warm_up(game: Hindenburg) -> None:
    """Work out the tables that the game's first move would otherwise wait for."""
    gains(scoring_of(game))  # it stands on all the others
