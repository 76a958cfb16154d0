"""The screens between and around the Long Night's tables, played with real input."""

import shutil

import pygame
import pytest
from pygame import Rect

from game import i18n
from game.engine.animation import Clock
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Viewport
from game.games.night.catalogue import catalogue
from game.games.night.rules.doors import Door, DoorPrize
from game.games.night.rules.events import DiceKnocked
from game.games.night.rules.gambler import Owned
from game.games.night.rules.shop import Offer
from game.games.night.rules.state import RunPhase
from game.games.night.tray import COASTER_RADIUS
from game.games.night.unlocks import NightProgress, collectables
from game.games.night.view.art.props import coaster
from game.games.night.view.screens import cards, collection
from game.games.night.view.screens.between import doors, offers, slip
from game.games.night.view.screens.between.doors import DoorsView
from game.games.night.view.screens.between.shop import ShopView
from game.games.night.view.screens.ending.best_round import BestRoundReplay
from game.games.night.view.screens.ending.ending import EndingScreen
from game.games.night.view.screens.setup import SetupScreen
from game.games.night.view.table.bowl_duel import TO_BEAT
from game.games.night.view.table.duel_buttons import THROW
from game.games.night.view.table.hud.slips import TwistSlip
from game.games.night.view.table.stage import BOWL_STAGE, GAP
from game.screens.title import TitleScreen
from game.shell.seeds import Seeds
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.table.scene import TableScene
from game.table.spectate.marks import marks
from game.theme.rooms import DEN
from tests.games.night.runs import night
from tests.games.night.test_unlocks import finished
from tests.support.inspection import Inspector, clipped, faults
from tests.support.walker import Walker
from tools.harness.driver import Driver
from tools.harness.monkey import check_all_records, join_a_night
from tools.harness.night import night_at

FOUND = catalogue()
VETERAN = NightProgress(nights=3, unlocked={"brawler": "a", FOUND.ranks[1].id: "a"})


@pytest.fixture
def game():
    with Driver((480, 270), rate=10) as driver:
        yield driver


def showing(game, view):
    return isinstance(getattr(game.scene, "view", None), view)


def settle(game):
    game.until_asked()
    game.wait(0.6)


def shop_with(game, coins, dice=(), charms=()):
    """The first shop, with a charm and a die of known prices on offer."""
    run = join_a_night(game, RunPhase.SHOP).rules
    run.player.coins = coins
    run.player.dice[: len(dice)] = [Owned(FOUND.dice[name]) for name in dice]
    run.player.charms[:] = [Owned(FOUND.charms[name]) for name in charms]
    run.shop.offers[0] = Offer(FOUND.charms["sake-cup"], 5)
    run.shop.offers[3] = Offer(FOUND.dice["lead-die"], 4)
    settle(game)
    return run.player


def press(game, *controls):
    for control in controls:
        game.click(control)
        game.frame()


def ids(row):
    return [owned.item.id for owned in row]


def open_title(game, progress=None):
    if progress:
        game.saves.profile.games["night"].save(progress)
    game.navigator.go_to_title()
    game.until_scene(TitleScreen)


def end_on(game, match, name="a"):
    game.navigator.open_results(match, game.saves.profile.save_result(match, name))
    game.until_scene(EndingScreen)
    game.wait(0.4)


def test_a_newcomer_begins_with_one_press_and_without_what_is_locked(game):
    open_title(game)
    game.key(pygame.K_RETURN)
    game.until_scene(TableScene)
    assert game.scene.match.level.name == "long-night"
    assert not any(item.unlock for item in game.rules.pool)


def test_the_set_up_starts_a_night_with_an_open_kit_and_rank_only(game):
    open_title(game, VETERAN)
    press(game, "night")
    game.until_scene(SetupScreen)
    press(game, "brawler", "cheat", FOUND.ranks[1].id, FOUND.ranks[2].id, "begin")
    game.until_scene(TableScene)
    assert (game.rules.kit.id, game.rules.rank) == ("brawler", FOUND.ranks[1])


def test_buying_selling_and_being_refused(game):
    player = shop_with(game, coins=6)
    press(game, "offer 0")
    assert (player.coins, ids(player.charms)) == (1, ["sake-cup"])
    press(game, "offer 3")
    game.until(lambda: "Not enough coins" in " ".join(game.words), seconds=1)
    assert player.coins == 1 and len(game.lines("buy")) == 1
    press(game, "charms 0", "sell")
    assert (player.coins, player.charms) == (1 + FOUND.charms["sake-cup"].sale_price, [])


def test_presses_that_hurried_the_table_buy_nothing(game):
    join_a_night(game, RunPhase.SHOP).rules.player.coins = 50
    game.until_asked()
    for _tap in range(8):
        game.key(pygame.K_RETURN)
        game.wait(0.1)
    game.wait(0.4)
    assert not game.lines("buy")
    game.key(pygame.K_RETURN)
    game.until(lambda: game.lines("buy"), seconds=1)


def test_a_double_tap_buys_one_thing(game):
    shop_with(game, coins=50)
    game.wait(1)
    game.key(pygame.K_RETURN)
    game.wait(0.2)
    game.key(pygame.K_RETURN)
    game.wait(1)
    assert len(game.lines("buy")) == 1


def test_an_arrows_own_key_moves_a_charm(game):
    player = shop_with(game, coins=0, charms=["abacus", "daruma"])
    game.wait(1)
    Walker(game, "keys").choose("charms 0")
    for key in pygame.K_RIGHT, pygame.K_RIGHT:
        game.key(key)
        game.wait(0.5)
    assert ids(player.charms) == ["daruma", "abacus"]
    assert game.scene.focus.current.id == "right"


def test_with_three_special_dice_the_player_says_which_die_makes_way(game):
    player = shop_with(game, coins=9, dice=["ice-die", "gold-die", "tiny-die"])
    press(game, "offer 3")
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, TableScene) and player.coins == 9
    press(game, "offer 3", "dice 1")
    assert ids(player.dice[:3]) == ["ice-die", "lead-die", "tiny-die"]
    assert player.coins == 9 - 4 + FOUND.dice["gold-die"].sale_price


def test_things_are_moved_by_their_arrows_or_by_dragging(game):
    player = shop_with(game, coins=0, dice=["ice-die"], charms=["abacus", "daruma"])
    press(game, "charms 0", "right")
    assert ids(player.charms) == ["daruma", "abacus"]
    game.key(pygame.K_ESCAPE)
    game.move(game.place("dice 0").center)
    game.button(True)
    game.frame()
    game.move(game.place("dice 4").center)
    game.button(False)
    game.wait(0.2)
    assert ids(player.dice).index("ice-die") == 4


def test_keys_cannot_stray_from_a_held_thing_out_of_the_shop(game):
    player = shop_with(game, coins=0, charms=["abacus", "daruma"])
    press(game, "charms 0")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        game.key(key)
    game.wait(0.5)
    assert game.rules.phase is RunPhase.SHOP and len(player.charms) == 2


def test_a_run_killed_in_the_shop_goes_on_there_and_replays_through_its_door(home, tmp_path):
    with Driver((480, 270), rate=10) as game:
        run = join_a_night(game, RunPhase.SHOP).rules
        settle(game)
        press(game, "fresh", "offer 5")
        shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
    assert game.lines("buy")
    shutil.rmtree(home)
    shutil.copytree(tmp_path / "killed", home)
    with Driver((480, 270), rate=10) as game:
        open_title(game)
        press(game, "continue")
        game.until_asked()
        assert (game.rules.player, game.rules.shop.offers) == (run.player, run.shop.offers)
        game.play_until(lambda: game.scene and game.rules.at_table)
        assert len(check_all_records(home)) == 1
        game.launcher.replay([game.record.copy()])
        game.until_scene(TableScene)
        game.launcher.seek(game.scene.playback.throws - 1, pause=False)
        game.launcher.speed.factor = 8
        for view in (ShopView, DoorsView):
            game.until(lambda view=view: showing(game, view))


def test_a_replays_timeline_marks_how_each_table_ended():
    record = []
    match = night(write_line=record.append, tables=2)
    match.play_out(ideal=True)
    ended = [mark.title for mark in marks(record) if mark.title.startswith("Table")]
    assert ended and ended == [
        f"Table {table.number} is {'won' if table.won else 'lost'}" for table in match.rules.played
    ]


def test_a_stand_in_is_watched_from_the_watch_screen_but_friends_cannot_choose_it(game):
    open_title(game)
    press(game, "friends")
    for _ in range(3):
        press(game, "table")
        assert game.saves.lobby.value.game != "night"
    with pytest.raises(ValueError, match="no table 'night'"):
        Lobby("night")
    press(game, "back", "watch", "choose_table")
    game.until(lambda: "The Long Night" in game.words or game.click("table"), seconds=3)
    press(game, "watch")
    game.until_scene(TableScene)
    assert game.scene.match.watched and game.scene.match.level.game == "night"


def test_a_loss_names_its_cause_and_one_press_begins_another_night(game):
    match = finished(False)
    end_on(game, match)
    last = match.rules.played[-1]
    assert f"still held {last.bank_left:,} of {last.door.bank:,}" in " ".join(game.words)
    game.key(pygame.K_RETURN)
    game.until_scene(TableScene)
    assert game.rules.played == []


def test_a_daily_run_ends_in_its_best_throw_and_a_line_to_copy(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    match = join_a_night(game, RunPhase.OVER, daily="2026-12-25", tables=1)
    game.until_scene(EndingScreen)
    game.wait(1.3)
    game.key(pygame.K_x)
    best = f"{match.best_round.take.total:,}"
    game.until(lambda: best in game.words, seconds=15)
    press(game, "copy")
    assert copied[0] in game.words and "2026-12-25" in copied[0] and best in copied[0]
    saved = JsonStore("night.json", NightProgress, pytest.fail).value
    assert saved.dailies == {"2026-12-25": match.rules.tables_won}


def test_the_best_round_is_replayed_with_its_wet_coaster_and_its_locked_dice(game):
    match = night_at("spilt-beer", human=False)
    while not (match.best_round and match.best_round.flight.throw.locked):
        match.play(match.computer_move())
        if match.flight:
            match.land()
    best, canvas = match.best_round, Canvas()
    replay = BestRoundReplay(best, game.navigator._table_services)
    for _ in range(60):
        replay.update(0.1)
    replay.draw(canvas, glow=0)
    lit = {index for index, _die in best.flight.finish().rings}
    width = round(2 * COASTER_RADIUS * replay._camera.scale)
    wanted = [canvas.sprite(coaster, width, n in lit, one < 0) for n, one in enumerate(best.values)]
    assert min(best.values) < 0 and len(lit) < len(wanted)
    assert set(wanted) <= {sprite for sprite, _place, _alpha in canvas.items}
    assert len(replay._dice.all) == 5


@pytest.mark.parametrize("code", i18n.LANGUAGES)
def test_no_twist_pushes_the_hand_to_beat_under_the_buttons(game, code):
    i18n.use_language(code)
    for twist in (one for one in FOUND.twists.values() if one.room == "den"):
        slip = TwistSlip(BOWL_STAGE.twist, DEN, ("", ""), i18n._(twist.text), Clock())
        assert slip.place.bottom + GAP + TO_BEAT.height <= THROW.top, twist.name


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_every_control_is_in_reach(game, device):
    walker = Walker(game, device)
    game.frame()
    game.app._draw = lambda _: game.app.stack.stop_waiting()  # the next test looks at these screens
    shop_with(game, coins=9, charms=["abacus"])
    walker.survey()
    walker.visit("charms 0", leave=["sell", "leave"])
    game.until(lambda: showing(game, DoorsView) and game.scene.view.asking)
    game.wait(0.6)
    walker.survey()
    end_on(game, finished(False))
    walker.survey()
    walker.visit("setup", "collection", leave=["back", "back"])
    assert walker.walked == {"TableScene", "EndingScreen", "SetupScreen", "CollectionScreen"}


def test_all_text_fits_on_every_screen():
    with Driver((640, 360), rate=10) as game:
        inspector = Inspector(game, [(960, 540)])
        shop_with(game, coins=100, dice=["glass-die"], charms=["thunder-cloud"])
        for control in ("charms 0", "dice 0", "dice 0", "leave"):
            game.wait(0.6)
            game.click(control)
        game.until(lambda: showing(game, DoorsView))
        game.wait(0.8)
        end_on(game, finished(True))
        game.until(lambda: "Okiku" in inspector.read, seconds=10)
        game.key(pygame.K_x)
        for seconds, control in ((2.5, "setup"), (0.5, "collection"), (0.5, "back")):
            game.wait(seconds)
            game.click(control)
        assert {
            "Move on",
            "Choose a door",
            "Another night",
            "Today’s run",
            "Charms",
        } <= inspector.read
        assert sorted(inspector.found) == []


def test_no_sentence_of_any_card_or_door_is_cut_short(game):
    canvas, found = Canvas(), []

    def inspect(draw, *args, **how):
        canvas.begin(Viewport((960, 540)))
        draw(canvas, *args, **how)
        found.extend([*faults(canvas), *(fault for one in canvas.labels for fault in clipped(one))])

    for card in collectables().values():
        inspect(cards.draw_card, card, collection.CARD, hint=collection.hint_for(card, VETERAN))
    twists, panel = list(FOUND.twists.values()), Rect((100, 100), doors.PANEL.size)
    for index, item in enumerate(FOUND.for_sale.values()):
        inspect(cards.draw_card, item, offers.CARD)
        inspect(slip.draw_slip, item, slip.slip_over(item, (960, 800)), grown=99)
        door = Door(
            twists[index % len(twists)], "porcelain", 999_000, True, DoorPrize(7, item=item)
        )
        inspect(doors.draw_terms, door, panel)
    assert found == []


def test_a_cards_new_word_is_explained_and_one_click_moves_on_past_a_held_charm(game):
    shop_with(game, coins=9, charms=["fat-purse"])
    game.rules.shop.offers[1] = Offer(FOUND.charms["cliff-pine"], 7)
    game.move(game.place("offer 1").center)
    game.wait(0.3)
    assert "climbs to the rim" in " ".join(game.words)
    game.click("charms 0")
    game.click("leave")
    game.until(lambda: game.rules.phase is RunPhase.DOORS, seconds=1)


def test_giving_a_night_up_says_what_it_has_unlocked(game):
    game.launcher.seeds = Seeds(1)  # a seeded night unlocks nothing
    open_title(game)
    game.key(pygame.K_RETURN)
    game.until_scene(TableScene)
    game.wait(1)
    game.scene.match.events += [DiceKnocked(0.5, ())] * catalogue().kits["brawler"].unlock.at_least
    for control in ("menu", "Leave the table", "end_match"):
        game.click(control)
    game.until_scene(TitleScreen)
    assert [words for words in game.app.toasts.waiting if words.endswith("unlocked!")]
