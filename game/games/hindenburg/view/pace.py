"""How long the table dwells on each part of a rival's turn."""

from typing import NamedTuple


class Pace(NamedTuple):
    """In seconds."""

    look: float  # at the dice, before choosing
    lock: float  # for each die
    point: float  # at a box, before it is filled
    after_score: float
    lean: float  # in, for a turn's last throw
    snatches: bool  # the cup is thrown at once, and not shaken in the rival's own way


# While a person waits.
BRISK = Pace(look=0.25, lock=0.04, point=0.25, after_score=0.5, lean=2.2, snatches=True)
# When nobody is playing.
LEISURELY = Pace(look=0.55, lock=0.16, point=0.55, after_score=1.2, lean=3.6, snatches=False)
# After a person's score, where other people want to read it.
AMONG_FRIENDS = 1.1

# A match between computer players runs fast while its leader is all but sure to win.
DECIDED_SPEED = 3.0
DECIDED, OPEN_AGAIN = 0.93, 0.85  # the leader's chance
