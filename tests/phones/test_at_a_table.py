"""What a phone's messages do to a match, and what they must not."""

import json

import pytest

from game.evening.tables import tables
from game.match.seats import Seat
from game.phones import limits
from game.table.throwing.throw_input import Hold
from tests.phones.tables import sit_down
from tools.harness.socket_phone import frames_until_the_dice_move
from tools.harness.virtual_pad import VirtualPad

FLICK = {"speed": 2.0, "aim": 0.1, "curl": 0.45}
MALFORMED = (
    "{",
    "[]",
    '{"type": "toss", "ticket": 1, "speed": NaN, "aim": 0, "curl": 0}',
    '{"type": "toss", "ticket": 1, "speed": -1, "aim": 0, "curl": 0}',
    '{"type": "stake", "ticket": 1, "amount": 10.5}',
    '{"type": "stake", "ticket": 1, "amount": 10, "seat": 1}',
    '{"type": "keep", "ticket": 1, "dice": [-1]}',
    '{"type": "quit", "ticket": 1}',
    '{"type": "grip", "ticket": 1, "held": true}' + " " * limits.LONGEST_MESSAGE,
)


def hand(game):
    return game.scene.view.throw_area.throw_input


def dice(phone):
    return phone.await_part("DicePart", "throwing")["ticket"]


def test_a_flick_has_the_power_of_a_mouse_at_that_speed(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna")
    game.app.settings.change(flick_sensitivity=2.0)  # which is for this machine's mouse alone
    anna.reply("toss", dice(anna), speed=0.2, aim=0, curl=0)
    assert hand(game).hold is Hold.OFFERED
    anna.reply("toss", dice(anna), **FLICK)
    game.until(lambda: game.lines("launch"))
    gesture = game.scene.match.flight.throw.gesture
    assert (gesture.power, gesture.aim, gesture.spin) == pytest.approx((0.35, 0.1, 0.5))


@pytest.mark.parametrize("level", ["chinchiro", "hindenburg"])
def test_the_dice_move_within_two_frames_of_a_flick(game, phone, level):
    anna = phone("Anna")
    game.play(level)
    assert frames_until_the_dice_move(anna) <= 2


def test_doubled_stale_and_out_of_turn_messages_do_nothing(game, phone):
    anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "hindenburg", "Anna", "Ben")
    first = dice(anna)
    ben.reply("toss", first, **FLICK)
    assert hand(game).hold is Hold.OFFERED and not game.lines("launch")
    anna.send("toss", first, **FLICK)
    anna.reply("toss", first, **FLICK)
    second = dice(anna)
    anna.reply("toss", first, **FLICK)
    anna.reply("keep", second, dice=[1, 7])
    assert not game.scene.view.locks()
    anna.send("keep", second, dice=[1, 3])
    anna.reply("keep", second, dice=[1, 3])
    assert list(game.scene.view.locks()) == [1, 3]
    card = anna.part("CardPart")["ticket"]
    ben.reply("pick", ben.await_part("CardPart")["ticket"], option="ones")
    anna.reply("pick", card, option="sevens")
    anna.send("pick", card, option="twos")
    anna.reply("pick", card, option="threes")
    dice(ben)
    anna.reply("pick", card, option="fours")
    assert len(game.lines("launch")) == 1
    assert [list(card) for card in game.rules.cards] == [["twos"], []]


def test_a_malformed_message_drops_that_phone_and_the_match_goes_on(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna")
    for message in MALFORMED:
        anna.write(message)
        anna.until(lambda: anna.closed)
        anna.join("Anna")
    anna.reply("toss", dice(anna), **FLICK)
    game.until(lambda: game.lines("throw"))


def test_a_bet_is_checked_and_no_page_holds_the_seed(game, phone):
    anna, ben = phone("Anna"), phone("Ben")
    game.launcher.seeds.take = lambda: 987654321
    sit_down(game, "chinchiro", "Anna", "Ben", first_deal="first")
    ticket = ben.await_part("BetPart")["ticket"]
    for amount in (9, 201, -50, 10**18, 70, 80):
        ben.send("stake", ticket, amount=amount)
    anna.reply("toss", dice(anna), **FLICK)
    game.until(lambda: game.lines("throw"))
    assert [line["amount"] for line in game.lines("bet")] == [70]
    assert "987654321" in json.dumps(game.record)
    assert "987654321" not in "".join(anna.received + ben.received)


def test_any_device_can_stand_in_until_a_phone_is_back(game, phone):
    anna, ben, pad = phone("Anna"), phone("Ben"), VirtualPad(game)
    pads = {2: game.app.devices.pads.connected[0]}
    sit_down(game, "hindenburg", "Anna", "Ben", "Cho", pads=pads)
    dice(anna)
    pad.sling(0.08, stick=1)
    assert not game.lines("launch") and not ben.ticket_for("Anna")
    anna.reply("grip", dice(anna), held=True)
    assert hand(game).holding
    anna.hang_up()
    ben.until(lambda: not hand(game).holding)
    pad.sling(0.08, stick=1)
    game.until(lambda: game.lines("throw"))
    game.until_asked()
    ben.press("Anna")
    ben.reply("toss", dice(ben), **FLICK)
    borrowed = dice(ben)
    anna.join("Anna")
    ben.reply("toss", borrowed, **FLICK)
    assert hand(game).hold is Hold.OFFERED
    anna.reply("toss", dice(anna), **FLICK)
    game.until(lambda: len(game.lines("throw")) == 3)
    assert [line["seat"] for line in game.lines("throw")] == [0, 0, 0]


def test_the_throw_button_has_the_focus_only_while_the_movers_phone_is_away(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna", "Ben")
    dice(anna)
    assert game.scene.focus.current is None
    anna.hang_up()
    anna.until(lambda: game.scene.focus.current)
    assert game.scene.focus.current.label == "Throw"
    game.until(lambda: any("Anna’s phone is away" in words for words in game.words), seconds=10)


def test_the_room_is_not_told_of_a_phone_that_only_reloads(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna", "Ben")
    dice(anna)
    anna.hang_up()
    anna.until(lambda: not game.phones.phones[0].connected)
    game.wait(1)
    assert not any("is away" in words for words in game.app.toasts.waiting)


def test_a_phones_card_marks_the_boxes_that_are_not_played(game, phone):
    anna, seats = phone("Anna"), (Seat("Anna", human=True), Seat("Ben", human=True))
    level = next(level for level in tables().values() if level.game == "hindenburg")
    game.launcher.start_match(level, seats)
    rows = anna.await_part("CardPart")["rows"]
    assert {row["id"] for row in rows if row["unplayed"]} == set(game.rules.left_out) != set()


def test_no_coin_is_worth_more_than_a_bet_can_be_raised(game, phone):
    _anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "chinchiro", "Anna", "Ben", first_deal="first", min_bet=25, max_bet=200)
    assert ben.await_part("BetPart")["coins"] == [25, 50, 100]


def test_only_the_knockers_phone_is_asked_to_knock(game, phone):
    phones = phone("Anna"), phone("Ben")
    sit_down(game, "knock-on-wood", "Anna", "Ben", first_deal="first")
    game.stop_drawing()
    phones[1].reply("stake", phones[1].await_part("BetPart")["ticket"], amount=50)
    match, view = game.scene.match, game.scene.view
    game.until_asked()
    while not match.pending_hand:
        if view.bet_panel.open or game.scene.party.bets:
            bettor = phones[1 - game.rules.dealer]
            bettor.reply("stake", bettor.await_part("BetPart")["ticket"], amount=50)
        else:
            phones[match.turn].reply("toss", dice(phones[match.turn]), **FLICK)
        game.wait(0.5)
        game.until(lambda: view.asking or game.scene.party.bets)
    knocker, other = phones[match.turn], phones[1 - match.turn]
    knocker.await_part("KnockPart")
    assert "50 at stake" in knocker.page["note"]
    other.until(lambda: other.page["headline"] == f"{match.seats[match.turn].name} may knock")
    assert "your" not in other.page["note"].lower()


def test_a_reply_in_every_frame_does_not_stop_the_pages(game, phone):
    anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "hindenburg", "Anna", "Ben")
    ticket = dice(anna)
    for _ in range(6):
        ben.send("pick", ticket, option="ones")
        ben.await_arrival()
        game.single_frame()
    assert json.loads(game.phones.phones[1].sent)["heard"] >= 4


def test_a_phones_calls_close_while_the_dice_roll_and_open_when_they_rest(game, phone):
    def can_call():
        ben.catch_up()
        return any(button["enabled"] for button in ben.part("ChoicePart")["buttons"])

    anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "hindenburg", "Anna", "Ben")
    ticket = dice(anna)
    assert can_call()
    anna.reply("toss", ticket, **FLICK)
    game.until(lambda: not can_call(), seconds=1)
    assert game.scene.match.flight
    game.until(can_call, seconds=5)
    assert game.lines("throw")


def test_a_phone_that_watches_is_offered_only_a_seat_that_no_phone_plays(game, phone):
    anna, cho, dov = phone("Anna"), phone("Cho"), phone("Dov")
    sit_down(game, "hindenburg", "Anna", "Ben")
    dice(anna)
    cho.reply("pick", cho.await_part("PeoplePart")["ticket"], option="Anna")
    assert (cho.page["headline"], cho.ticket_for("Anna")) == ("You are watching", None)
    anna.hang_up()
    cho.until(lambda: cho.ticket_for("Anna"))
    dov.press("Anna")
    dice(dov)
    cho.until(lambda: not cho.ticket_for("Anna"))


def test_a_paused_match_takes_nothing_from_a_phone(game, phone):
    anna = phone("Anna")
    sit_down(game, "hindenburg", "Anna")
    ticket = dice(anna)
    game.click("menu")
    anna.reply("toss", ticket, **FLICK)
    game.navigator.back()
    game.wait(1)
    assert not game.lines("launch")


def test_the_first_phone_plays_a_match_for_one(game, phone):
    game.play("hindenburg")
    anna, ben = phone("Anna"), phone("Ben")
    anna.reply("toss", dice(anna), **FLICK)
    game.until(lambda: game.lines("launch"))
    assert ben.page["headline"] == "You are watching"


def test_secret_bets_come_in_any_order_and_reach_no_other_phone(game, phone):
    anna, ben, cho = phone("Anna"), phone("Ben"), phone("Cho")
    sit_down(game, "chinchiro", "Anna", "Ben", "Cho", first_deal="first")
    cho.reply("stake", cho.await_part("BetPart")["ticket"], amount=173)
    game.wait(1)
    for other in (anna, ben):
        other.reply("pick", 0, option="")  # for a page that is surely later than that bet
        assert "173" not in "".join(other.received[1:]).replace("[173,", "")
    ben.reply("stake", ben.part("BetPart")["ticket"], amount=20)
    dice(anna)
    assert [(line["seat"], line["amount"]) for line in game.lines("bet")] == [(1, 20), (2, 173)]


def test_a_pad_places_the_secret_bet_of_a_phone_that_is_away(game, phone):
    ben, pad = phone("Ben"), VirtualPad(game)
    pads = {0: game.app.devices.pads.connected[0]}
    sit_down(game, "chinchiro", "Anna", "Ben", "Cho", pads=pads, first_deal="first")
    ben.await_part("BetPart")
    pad.press("Up")
    assert not game.scene.party.bets.placed
    ben.hang_up()
    ben.until(lambda: not game.phones.phones[0].connected)
    pad.press("Up")
    assert list(game.scene.party.bets.placed) == [1]


def test_a_phone_keeps_its_bowl_between_tries_and_flashes_what_it_won(game, phone):
    anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "chinchiro", "Anna", "Ben", first_deal="first")
    game.stop_drawing()
    ben.reply("stake", ben.await_part("BetPart")["ticket"], amount=70)
    anna.await_part("DicePart")
    rules = game.rules
    while rules.round == 1:
        thrower = (anna, ben)[rules.seat]
        thrower.reply("toss", dice(thrower), **FLICK)
        moves = game.scene.match.moves
        game.until(lambda moves=moves: game.scene.match.moves > moves)
    gain = rules.purses[1] - game.scene.match.level.purse
    words = f"{gain:+}".replace("-", "−")
    ben.until(lambda: (ben.page["flash"] or {}).get("words") == words)
    assert [line["seat"] for line in game.lines("throw")][:2] == [0, 0]
    pages = [page for page in anna.received if "parts" in page]
    bowls = "".join("b" if "DicePart" in page else " " for page in pages)
    assert len(bowls.split()) == 1


def test_a_phones_figure_cheers_with_the_one_at_the_table(game, phone):
    ben = phone("Ben")
    sit_down(game, "hindenburg", "Anna", "Ben")
    ben.until(lambda: ben.ticket_for("cheer"))
    assert "delighted" not in str(ben.part("FigurePart"))
    ben.press("cheer")
    assert game.scene.view.avatars[1].is_reacting and "delighted" in str(ben.part("FigurePart"))


def test_a_phone_calls_the_throw_of_another(game, phone):
    anna, ben = phone("Anna"), phone("Ben")
    sit_down(game, "hindenburg", "Anna", "Ben")
    ticket, party = dice(anna), game.scene.party
    first, second, *_others = (call.key for call in party.options(1).calls)
    ben.press(first)
    anna.reply("toss", ticket, **FLICK)
    game.until(lambda: game.lines("launch"))
    ben.press(second)
    assert party.called == {1: first}
