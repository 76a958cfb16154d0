"""The one judgement of what a throw decides, and of how much came of it."""

from game.games.chinchiro.judge import ChinchiroJudge
from game.games.chinchiro.level import ChinchiroLevel
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.moves import Bet
from game.games.hindenburg.judge import HindenburgJudge, needed_to_lead, one_die_short
from game.games.hindenburg.level import HindenburgLevel
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import BOXES, Box
from game.match.events import Thrown
from game.match.moments import BIG, HUGE, moments
from game.match.moves import Throw
from game.match.record.playback import RecordPlayer
from game.match.seats import computer
from game.match.throw import ThrowResult
from game.physics.gesture import Gesture
from game.table.shots.choice import ALWAYS, ShotChooser

DEN, HALL = ChinchiroJudge(), HindenburgJudge()
PAIR = (computer("mame"), computer("okiku"))


def throw(match, *faces, locked=()):
    rest = ThrowResult(faces, (False,) * len(faces))
    return match.take_faces(Throw(Gesture(0.3), locked), rest)


def challenge(purses, rounds):
    """Seat 1 has bet 100, and has a Point 3 to beat."""
    match = ChinchiroMatch(ChinchiroLevel(rounds=rounds, first_deal="first"), PAIR, 1, None, purses)
    match.play(Bet(100))
    throw(match, 2, 2, 3)
    return match


def test_a_throw_matters_when_it_is_late_and_the_match_is_close():
    early, decided = challenge([1040, 960], rounds=12), challenge([400, 1600], rounds=1)
    late = challenge([1040, 960], rounds=1)
    assert DEN.stakes(decided, ()) < DEN.stakes(early, ()) < ALWAYS < DEN.stakes(late, ())
    assert DEN.tension(early) < DEN.tension(decided) < DEN.tension(late)


def test_an_outcome_grows_with_what_was_won():
    def size(purses, rounds, *faces):
        match = challenge(purses, rounds)
        return DEN.outcome(match, throw(match, *faces)).size

    ahead, behind = [700, 1300], [1200, 800]
    point, storm = size(ahead, 12, 2, 2, 5), size(ahead, 12, 5, 5, 5)
    assert size(ahead, 12, 1, 2, 4) == 0 < point < BIG < storm < HUGE < size(behind, 1, 5, 5, 5)
    assert size([1040, 960], 1, 2, 2, 5) >= BIG, "a small Point that wins the match"


def test_in_the_hall_one_die_can_decide_a_great_box_or_the_match():
    match = HindenburgMatch(HindenburgLevel(), PAIR, 1)
    assert HALL.stakes(match, ()) == 0
    throw(match, 4, 4, 4, 4, 2)
    assert HALL.stakes(match, (0, 1)) == 0 < HALL.stakes(match, (0, 1, 2, 3))
    chase = one_die_short(match.rules, [4] * 4)
    assert (chase.box, chase.faces) == (Box.HINDENBURG, (4,))
    assert HALL.outcome(match, throw(match, 4, locked=(0, 1, 2, 3))).size >= HUGE
    assert HALL.outcome(match, throw(match, 4, locked=(0, 1, 2, 3))).size == 0, "it is no news"

    match = HindenburgMatch(HindenburgLevel(), PAIR, 1)
    match.rules.cards = [dict.fromkeys(BOXES, 2), dict.fromkeys(set(BOXES) - {Box.SIXES}, 0)]
    match.rules.seat = 1
    throw(match, 6, 6, 1, 2, 3)
    assert needed_to_lead(match.rules, [6, 6]) == 21
    assert needed_to_lead(match.rules, [1, 2]) is None, "three sixes would be too few"
    won = HALL.outcome(match, throw(match, 6, 6, 1, locked=(0, 1)))
    assert (won.gain, won.takes_lead) == (24, True)
    assert won.size >= HUGE


def watched(seed, level=None):
    record, seats = [], tuple(map(computer, ("mame", "okiku", "genzo", "tatsu")))
    match = ChinchiroMatch(level or ChinchiroLevel(), seats, seed, record.append)
    match.play_out(ideal=level is None)
    return match, record


def test_a_moment_is_the_throw_that_a_replay_seeks_even_if_it_was_knocked():
    match, record = watched(3, ChinchiroLevel(rounds=2, knocks=2))
    assert any(line["event"] == "knock" for line in record)
    found, thrown = moments(record, DEN), [one for one in match.events if isinstance(one, Thrown)]
    assert [one.seat for one in found] == [one.seat for one in thrown]
    for moment in found[::3]:
        player = RecordPlayer(record)
        player.seek(moment.throw)
        assert (player.match.turn, DEN.stakes(player.match, ())) == (moment.seat, moment.stakes)


def test_close_shots_are_rare_and_rarer_when_a_person_plays():
    matches = [moments(watched(seed)[1], DEN) for seed in range(6)]

    def a_match(watching):
        close = 0
        for throws in matches:
            chooser = ShotChooser()
            close += sum(chooser.wants_close(one.stakes, one.seat, watching) for one in throws)
        return close / len(matches)

    assert 2 <= a_match(watching=False) <= 6 < a_match(watching=True) <= 14


def test_a_great_box_that_is_passed_up_is_no_big_moment():
    record = []
    match = HindenburgMatch(HindenburgLevel(), PAIR, 1, record.append)
    throw(match, 2, 2, 6, 6, 6)
    throw(match, 6, 6, locked=(2, 3, 4))
    match.play(Score(Box.HINDENBURG))
    assert [one.outcome.hand for one in moments(record, HALL)] == ["", Box.HINDENBURG.key_name]
