"""Whole matches, and every state of the page, in a real browser. They take some minutes.

    pytest tests/phones/in_a_browser.py -m slow

It leaves a picture of each state, on each shape of phone, in build/phones. For other
languages, write `-k every_phone --language de --language ja` in place of `-m slow`.
"""

from collections import Counter
from pathlib import Path

import pytest

from game.i18n import ENGLISH
from game.match.record.validator import RecordValidator
from game.phones.words import page_words
from game.screens.evening.ceremony import EveningCeremonyScreen
from tests.limits import until
from tests.phones.browser import LARGE, SHAPES, SMALL, SMALL_SIDEWAYS
from tests.phones.tables import sit_down
from tools.harness.driver import Driver
from tools.harness.socket_phone import pump
from tools.harness.virtual_pad import VirtualPad

PICTURES = Path(__file__).parents[2] / "build" / "phones"
PAD_SEAT = 2
EACH_DEALS_TWICE = {"rounds": 6, "deal": "rotating", "debt": True}
SIX = ("Wilhelmine W", "Ben", "Cho", "Dara", "Emi", "Finn")


@pytest.fixture(scope="module")
def language(request):
    return getattr(request, "param", ENGLISH)


@pytest.fixture
def game(language):
    with Driver((480, 270), rate=15, language=language) as driver:
        driver.phones.start()
        yield driver


def says(word):
    return f"#door-note:text-is('{page_words()[word]}')"


@pytest.fixture
def look(language):
    """Looks at a state on every shape of phone, and fails at the end if anything didn't fit."""
    misfits = {}

    def at(phone, state):
        for size in (*SHAPES[1:], SMALL):
            phone.turn_to(size)
            name = f"{language}/{state}-{size[0]}x{size[1]}"
            if found := phone.misfits():
                misfits[name] = found
            phone.page.screenshot(path=PICTURES / f"{name}.png")

    yield at
    assert misfits == {}


def test_the_way_in_and_out_fits_every_phone(game, handset, phone, look):
    game.navigator.go_to_title()
    game.wait(1)
    anna = handset()
    anna.page.goto(game.phones.join_url().partition("#")[0])
    anna.page.fill("#name", SIX[0])
    anna.page.fill("#code", "WRONG")
    anna.tap("#join")
    anna.until(says("wrong_code"))
    look(anna, "wrong-code")
    anna.page.fill("#code", game.phones.code.lower())
    anna.tap("#join")
    anna.until("#table")
    look(anna, "waiting")
    game.navigator.open_phones()
    phone("Ben"), phone("Cho")
    anna.until(".portrait")
    look(anna, "lobby")
    game.click("remove 1")
    anna.until(says("removed"))
    look(anna, "removed")
    anna.page.goto(game.phones.join_url())
    anna.until("#code-field[hidden] + #door-note[hidden] + #join")
    look(anna, "door")


def test_chinchirorin_fits_every_phone(game, handset, phone, look):
    anna, ben, cho = handset(), phone("Ben"), phone("Cho")
    anna.join(SIX[0])
    sit_down(game, "knock-on-wood", "Ben", SIX[0], *SIX[2:], first_deal="first")
    anna.tap(".coin:last-child")
    look(anna, "secret-bet")
    anna.tap(".stake")
    cho.hang_up()
    anna.until("[data-option=Cho]")
    look(anna, "stand-in")
    for seat in range(2, 6):
        game.scene.party.bet(seat, 50)
    ben.await_part("DicePart", "throwing")
    anna.tap(".choices button:enabled")
    anna.until(".choices .lit")
    look(anna, "call")
    sit_down(game, "knock-on-wood", SIX[0], "Ben", first_deal="first")
    ben.reply("stake", ben.await_part("BetPart")["ticket"], amount=50)
    anna.until(".dice.ready")
    look(anna, "throw")
    with anna.holding(".row", seconds=1, moved=60):
        anna.page.screenshot(path=PICTURES / "held.png")
    match, view = game.scene.match, game.scene.view
    for _ in until(lambda: view.asking and match.pending_hand and match.turn == 0, most=1000):
        if view.asking and match.turn == 0 and not view.bet_panel.open:
            anna.flick()
            pump(game, lambda: match.flight)
            game.wait(0.3)
            anna.page.wait_for_selector(".dice.ready", state="detached")
        else:
            game.take_turn()
    anna.until(".knock")
    look(anna, "knock")
    with anna.holding(".fist", seconds=0.18 + 0.55):
        game.wait(0.2)
    (knock,) = pump(game, lambda: game.lines("knock"))
    assert knock["strength"] == pytest.approx(0.55, abs=0.01)


def test_hindenburg_fits_every_phone(game, handset, look):
    anna = handset()
    anna.join(SIX[0])
    sit_down(game, "hindenburg", *SIX)
    anna.until(".dice.ready")
    look(anna, "first-throw")
    anna.flick()
    anna.until(".offer")
    anna.tap(".die")
    anna.tap(".die:nth-child(4)")
    anna.tap(".box:has(.zero)")
    look(anna, "lock")
    assert anna.shows(".doubted")
    anna.tap(".die")
    assert not anna.shows(".doubted")
    anna.tap(".box:has(.offer)")
    anna.until("[data-option=cheer]")
    look(anna, "card")
    table = game.scene
    game.until_asked()  # or the click might only hurry a celebration
    game.wait(1)
    game.click("menu")
    anna.until("main:empty")
    look(anna, "paused")
    table.match.play_out(ideal=True)
    game.navigator.open_results(table.match, None)
    anna.until(".people")
    look(anna, "result")


def test_tips_and_tables_fit_every_phone(game, handset, look):
    anna = handset()
    anna.join(SIX[0])
    game.navigator.go_to_tournament()
    game.until(lambda: game.scene)
    game.scene.hurry()
    anna.tap(".choices button")
    anna.until(".choices .lit")
    look(anna, "tip")
    game.scene.hurry()
    anna.until(".puppet")
    look(anna, "backing")
    game.navigator.go_to_phones()
    anna.until(".portrait")
    game.saves.lobby.save(game.saves.lobby.value.with_chair(0, None))
    game.navigator.begin_evening()
    anna.until("[data-option=cheer]")
    look(anna, "scoreboard")
    game.scene.pick(0)
    game.until(lambda: hasattr(game.scene, "view"))
    game.scene.match.play_out(ideal=True)
    game.launcher.save_result()
    game.navigator.open_results(game.scene.match, None)
    anna.until(".choices img[src^=pictures]")
    look(anna, "pick")
    game.scene.host.end_early()
    game.until_scene(EveningCeremonyScreen)
    game.wait(7)
    anna.until("#news p:not(:empty)")
    look(anna, "award")
    game.phones.stop()
    anna.until(says("off"))
    look(anna, "off")


def test_a_phone_that_loses_the_network_says_so_and_comes_back(game, handset, look):
    anna = handset()
    anna.join("Anna")
    sit_down(game, "hindenburg", "Anna")
    anna.until(".dice.ready")
    anna.context.set_offline(True)
    anna.until("#lost")
    look(anna, "lost")
    anna.context.set_offline(False)
    pump(game, lambda: not anna.shows("#lost"))
    anna.flick()
    pump(game, lambda: game.lines("throw"))
    assert len(game.phones.phones) == 1


def move_by_phone(game, phone):
    """Whatever its page offers. Of five dice it locks two, throws again, and takes a box."""
    phone.until(".urgent")
    if phone.shows(".bet"):
        phone.tap(".coin:nth-child(4)")
        phone.tap(".stake")
    elif phone.shows(".box:enabled") and game.rules.rolls_left < 2:
        taps = [".box:has(.offer)"] if phone.shows(".offer") else [".box:enabled", ".doubted"]
        for box in taps:
            phone.tap(box)
    else:
        if phone.shows(".box:enabled"):
            phone.tap(".die:nth-child(2)")
            phone.tap(".die:nth-child(5)")
        phone.flick(aim=0.1)


def move_by_pad(game, pad):
    if game.scene.party.bets:
        pad.press("Up")
    elif getattr(game.rules, "dice", ()):
        game.scene.focus.id = game.rules.open_boxes(PAD_SEAT)[0]  # other tests walk the focus there
        pad.press("A")
        if game.scene.view.status.zero_to_confirm:
            pad.press("A")
    else:
        pad.sling(0.08, stick=1)


@pytest.mark.parametrize(("level", "terms"), [("chinchiro", EACH_DEALS_TWICE), ("hindenburg", {})])
def test_two_phones_and_a_pad_play_a_whole_match(game, handset, level, terms):
    phones, pad = [handset(LARGE), handset(SMALL_SIDEWAYS)], VirtualPad(game)
    for phone, name in zip(phones, ("Anna", "Ben"), strict=True):
        phone.join(name)
    pads = {PAD_SEAT: game.app.devices.pads.connected[0]}
    sit_down(game, level, "Anna", "Ben", "Cho", pads=pads, **terms)
    table, reloaded = game.scene, False

    def awaited():
        if table.party.bets:
            return next(iter(table.party.bets.waiting), None)
        return table.match.turn if table.view.asking else None

    for _ in until(lambda: game.lines("end"), most=50_000):
        seat, moves = awaited(), table.match.moves
        if seat is None:
            game.frame()
            continue
        if seat == 1 and moves > 8 and not reloaded:
            phones[1].page.reload()
            phones[1].turn_to(SMALL)
            reloaded = True
        move_by_pad(game, pad) if seat == PAD_SEAT else move_by_phone(game, phones[seat])
        pump(game, lambda was=(seat, moves): (awaited(), table.match.moves) != was)
        if seat != PAD_SEAT:
            pump(game, lambda seat=seat: awaited() == seat or not phones[seat].shows(".urgent"))

    throwers = Counter(line["seat"] for line in game.lines("throw"))
    assert reloaded and all(throwers[seat] >= 2 for seat in range(3))
    assert len(game.phones.phones) == 2
    validator = RecordValidator(game.record[0])
    for line in game.record[1:]:
        validator.apply(line)
    assert validator.match.rules.standings == table.match.rules.standings
