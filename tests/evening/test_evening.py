"""Whole evenings of real matches, with people coming and going."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.evening.awards import MEASURES, Award, awards
from game.evening.evening import Evening
from game.evening.guests import Guest, MatchResult
from game.evening.tables import level_at, offers_after, tables
from game.games import registry
from game.games.chinchiro.moves import Bet
from game.games.chinchiro.rules.events import RoundBegan
from game.games.chinchiro.rules.state import Phase
from game.match.moves import Throw
from game.match.throw import ThrowResult
from game.physics.bowl_catalogue import BOWLS
from game.physics.gesture import Gesture
from game.storage.lobby import EVENING_MATCHES, LobbySeat
from tests.limits import until
from tests.support.evenings import people

SEEDS = st.integers(0, 2**32)
BOWL_TABLES = [name for name, level in tables().items() if level.game == "chinchiro"]


def played(evening, table, seed):
    match = registry.new_match(evening.level_at(table), evening.seats, seed)
    match.play_out(ideal=True)
    return evening.with_match_begun(table, "a.jsonl").with_result(match), match


def after_one_match(count=3):
    return played(Evening.begin(people(count), "usual", 1), "porcelain", 4)[0]


def deals(match):
    return Counter(event.dealer for event in match.events if isinstance(event, RoundBegan))


def thrown(faces, out=False):
    return Throw(Gesture(0.35)), ThrowResult(faces, (out, False, False))


@settings(max_examples=12)
@given(SEEDS, st.integers(2, 6), st.sampled_from(list(EVENING_MATCHES)))
def test_any_evening_is_fair_and_ends_with_an_award_each(seed, count, length):
    rng, evening = Random(seed), Evening.begin(people(count), length, seed)
    for number in range(EVENING_MATCHES[length]):
        assert not evening.is_over
        if number and rng.random() < 0.5:
            evening = evening.with_company(evening.chairs[1:])
            evening = evening.with_company(people(rng.randint(2, 6)))
        before = [guest.points for guest in evening.guests]
        if number:
            assert before[evening.picker] == min(before)
        evening, match = played(evening, rng.choice(evening.offers), rng.getrandbits(32))
        gains = [guest.points - old for guest, old in zip(evening.guests, before, strict=True)]
        in_order = [gain for _, gain in sorted(zip(match.rules.standings, gains, strict=True))]
        assert in_order == sorted(gains)
        assert max(gains) == (20 if evening.is_over else 10)
        if dealt := deals(match):
            assert len({dealt[seat] for seat in range(len(gains))}) == 1
        assert msgspec.json.decode(msgspec.json.encode(evening), type=Evening) == evening
    assert evening.is_over
    assert len(awards(evening.guests)) == len(evening.guests)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_worst_luck_costs_nobody_their_deal(seats):
    for table in BOWL_TABLES:
        level = replace(level_at(table, seats), first_deal="first")
        match = registry.new_match(level, tuple(chair.seat for chair in people(seats)), 1)
        rules, house = match.rules, level.house
        hands = [(1, 1, 1), (2, 2, 2), (4, 5, 6), (1, 2, 3)]
        worst, *_, best = sorted(hands, key=lambda faces: house.pays(house.read(faces)))
        for _ in until(lambda rules=rules: rules.over, most=500):
            if rules.phase is Phase.BET:
                match.play(Bet(level.max_bet))
            elif rules.seat == 0 and rules.dealer == 0 and house.pays(house.read(worst)) > -3:
                match.take_faces(*thrown((2, 2, 3)))  # for every player to beat
            else:
                match.take_faces(*thrown(best if rules.seat else worst))
        assert rules.purses[0] == min(rules.purses) < 0
        assert sum(rules.purses) == seats * level.purse
        assert deals(match) == dict.fromkeys(range(seats), level.rounds // seats)


@given(SEEDS, st.lists(st.integers(0, 2), min_size=7, max_size=7))
def test_three_new_tables_are_offered_and_neither_game_lasts_for_long(seed, picks):
    history = offers_after([], seed)
    for pick in picks:
        offers = offers_after(history, seed)
        assert len(set(offers) - set(history)) == 3
        history.append(offers[pick])
    games = [tables()[table].game for table in history]
    assert all(len(set(games[start : start + 3])) == 2 for start in range(len(games) - 2))


def test_the_tables_have_every_bowl():
    assert {tables()[table].bowl for table in BOWL_TABLES} == set(BOWLS)


def test_whoever_joins_is_level_with_the_last_and_whoever_returns_has_their_points():
    evening = after_one_match()
    points = [guest.points for guest in evening.guests]
    leader = evening.ranking[0]
    without = evening.with_company([one for one in people(3) if one != people(3)[leader]])
    assert [guest.points for guest in without.away] == [10]
    assert [guest.points for guest in without.with_company(people(4)).guests] == [*points, 5]


def test_a_new_name_keeps_its_points_but_a_rival_in_the_seat_does_not_get_them():
    evening = after_one_match()
    leader, chairs = evening.ranking[0], list(people(3))
    chairs[leader] = replace(chairs[leader], name="Zed")
    assert evening.with_company(chairs).guests[leader].points == 10
    chairs[leader] = LobbySeat(leader, "otto")
    assert evening.with_company(chairs).guests[leader].points == 5


def test_one_of_the_cast_never_picks():
    evening = after_one_match()
    chairs = list(people(3))
    chairs[evening.picker] = LobbySeat(evening.picker, "otto")
    assert evening.with_company(chairs).picker == evening.ranking[1]


def test_each_matchs_best_caller_earns_points_and_then_all_start_level():
    evening = Evening.begin(people(2), "usual", 1).with_call(0, 16, True).with_call(1, 15, True)
    evening = played(evening, "porcelain", 1)[0].with_call(1, 1, True)
    evening = played(played(evening, "rice", 2)[0], "brass", 3)[0]
    earned = [[result.for_calls for result in guest.results] for guest in evening.guests]
    assert earned == [[3, 0, 0], [0, 3, 0]]


def test_an_evening_ended_early_is_among_those_who_played():
    evening = after_one_match().with_company(people(4)).ended_early()
    assert (evening.is_over, evening.chairs) == (True, people(3))
    assert Evening.begin(people(2), "short", 1).ended_early() == Evening()


RESULTS = st.builds(
    MatchResult,
    match=st.just(0),
    place=st.integers(1, 6),
    feats=st.dictionaries(st.sampled_from(["pees", "nerve", "fall", "zeros"]), st.integers(0, 3)),
)


@given(st.lists(st.lists(RESULTS, min_size=1, max_size=3), min_size=1, max_size=6))
def test_every_award_is_true_and_none_is_given_twice(histories):
    guests = [Guest(people(1)[0], results=tuple(results)) for results in histories]
    given_out = awards(guests)
    for guest, award in zip(guests, given_out, strict=True):
        if isinstance(award, Award):
            measure = MEASURES[award.measure]
            assert award.figure == measure(guest) == max(map(measure, guests)) > 0
            assert given_out.count(award) == 1
            leaders = [*map(measure, guests)].count(award.figure)
            assert award.shared == (leaders > 1) and leaders < len(guests)
        else:
            assert award in guest.results
            assert award.place == min(result.place for result in guest.results)


def test_feats_are_counted_from_what_was_thrown():
    level = replace(level_at("porcelain", 2), first_deal="first", rounds=4)
    match = registry.new_match(level, tuple(chair.seat for chair in people(2)), 1)
    rounds = (
        [thrown((4, 4, 4))],  # the first seat deals, and wins 300
        [thrown((4, 5, 6))],  # then loses 200 to the other's deal
        [thrown((1, 3, 5)), thrown((1, 3, 5), out=True)],  # and 100 by a Pee
        [thrown((1, 2, 3))],  # and wins 200
    )
    for throws in rounds:
        match.play(Bet(100))
        for throw in throws:
            match.take_faces(*throw)
    first, second = (registry.get("chinchiro").feats(match, seat) for seat in (0, 1))
    del first["nerve"]
    assert {feat: count for feat, count in first.items() if count} == {
        "storms": 1,
        "no_hands": 1,
        "pees": 1,
        "staked": 200,
        "haul": 300,
        "fall": 300,
    }
    assert (second["high_runs"], second["low_runs"], second["fall"]) == (1, 1, 300)
