"""Random input from every device, through whatever screens it leads to."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.content.level_loader import find_level, tour
from game.engine.frame_pacer import Poll
from game.engine.input.bindings import BUTTONS, DEFAULT_KEYS, TRIGGERS
from game.engine.input.pad_assignment import PadAssignment
from game.engine.render.viewport import Point
from game.evening.evening import Evening
from game.games import registry
from game.games.chinchiro.match import ChinchiroMatch
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.boxes import BOXES
from game.games.night.match import NightMatch
from game.games.night.rules.schema import DICE_CARRIED
from game.games.night.rules.state import RunPhase
from game.match.match import Match
from game.match.record.file import read_record
from game.match.seats import Seat, computer
from game.storage.lobby import MOST_CHAIRS, LobbySeat
from tools.harness.driver import Driver
from tools.harness.virtual_pad import VirtualPad

KEYS = [*DEFAULT_KEYS.values(), "1", "5", "6", "backspace", "x"]
SWITCHES = (
    "reduced_motion",
    "single_press_throw",
    "larger_text",
    "high_contrast",
    "win_chance_bar",
)


def press_at_random(game: Driver, rng: Random, steps: int) -> None:
    def anywhere() -> Point:
        return rng.uniform(-50, 1970), rng.uniform(-50, 1130)

    def a_control() -> None:
        controls = game.scene.controls() if game.scene else ()
        game.click(rng.choice(controls).place.center if controls else anywhere())

    def a_key() -> None:
        presses: list[Callable[[int], None]] = [game.key, game.key_down, game.key_up]
        rng.choice(presses)(pygame.key.key_code(rng.choice(KEYS)))

    def a_pad() -> None:
        if len(game.pads) < 3 and (not game.pads or rng.random() < 0.05):
            VirtualPad(game)
        elif (pad := rng.choice(game.pads)) and rng.random() < 0.04:
            pad.unplug()
        elif rng.random() < 0.4:
            pad.lean(rng.choice((-1, 0, 0, 1)), rng.choice((-1, 0, 0, 1)), rng.randrange(2))
        else:
            pad.hold(rng.choice(BUTTONS + TRIGGERS), rng.random() < 0.5)

    acts: dict[Callable[[], object], float] = {
        a_control: 5,
        a_key: 5,
        a_pad: 6,
        lambda: game.flick(anywhere(), rng.uniform(0, 9), rng.uniform(0, 360)): 2,
        lambda: game.button(rng.random() < 0.5, rng.choice((1, 1, 3))): 1,
        lambda: game.post(pygame.TEXTINPUT, text=rng.choice(("é", "{}", "\0", "🎲", " "))): 0.3,
        lambda: wave(game, [anywhere() for _ in range(12)]): 3,
        lambda: game.post(pygame.WINDOWFOCUSLOST): 0.1,
        lambda: game.post(pygame.WINDOWFOCUSGAINED): 0.1,
        lambda: game.app.window.resize((rng.randrange(480, 700), rng.randrange(270, 400))): 0.05,
        lambda: game.wait(0.5): 2,
        lambda: game.scroll(rng.choice((-1, 1))): 0.5,
        lambda: game.post(pygame.TEXTEDITING, text=rng.choice(("ね", "", ""))): 0.2,
    }
    for act in rng.choices(list(acts), list(acts.values()), k=steps):
        act()
        if rng.random() < 0.6:  # the rest pile up in one frame
            game.frame()


def wave(game: Driver, places: Sequence[Point]) -> None:
    for place in places:
        game.move(place)


def check_each_frame(game: Driver) -> Counter[str]:
    """Check the rules' invariants after every frame, and count the events and the scenes."""
    seen: Counter[str] = Counter()
    frame = game.app.frame

    def checked(polls: Sequence[Poll]) -> None:
        frame(polls)
        seen["events"] += sum(len(poll.events) for poll in polls)
        seen[type(game.scene).__name__] += 1
        match = getattr(game.app.stack.scenes[0], "match", None) if game.app.stack.scenes else None
        if isinstance(match, ChinchiroMatch):
            rules = match.rules
            assert sum(rules.purses) == match.level.purse * len(match.seats)
            assert min(rules.purses) >= 0 <= min(match.knocks)
            assert rules.round <= match.level.rounds and rules.tries_left != 0
        elif isinstance(match, HindenburgMatch):
            filled = [len(card) for card in match.rules.cards]
            assert filled == sorted(filled, reverse=True) and filled[0] - filled[-1] <= 1
            assert (match.rules.rolls_left < 3) == bool(match.rules.dice)
        elif isinstance(match, NightMatch):
            player = match.rules.player
            assert min(player.coins, player.knocks) >= 0
            assert len(player.dice) == DICE_CARRIED and len(player.charms) <= player.charm_slots

    game.app.frame = checked  # type: ignore[method-assign]
    return seen


def start_anywhere(game: Driver, rng: Random) -> None:
    """Start from somewhere that random presses seldom get to by themselves."""
    switches = {name: rng.random() < 0.3 for name in SWITCHES}
    game.app.settings.change(game_speed=rng.choice((0.5, 1.0, 1.0, 2.0)), **switches)
    level = rng.choice([*tour(), find_level("chinchiro"), find_level("hindenburg")])
    last_box = {"cards": (dict.fromkeys(BOXES[1:], 0),)}
    level = replace(level, **{"rounds": 1} if level.game == "chinchiro" else last_box)
    if rng.random() < 0.25:
        navigator = game.navigator
        others = (navigator.go_to_tournament, navigator.go_to_ending)
        rng.choice((navigator.go_to_title, navigator.go_to_title, *others))()
    elif rng.random() < 0.15:
        join_an_evening(game, rng)
    elif rng.random() < 0.3:
        join_a_night(game, rng.choice(list(RunPhase)), human=rng.random() < 0.8)
    elif rng.random() < 0.3:
        join_friends(game, rng)
    else:
        game.launcher.start_level(level, human=rng.random() < 0.8)


def join_friends(game: Driver, rng: Random) -> None:
    """Four people and a rival. Two have pads, and two share the keys."""
    while len(game.pads) < 2:
        VirtualPad(game)
    people = (Seat(name, human=True) for name in ("Aya", "Ben", "Cleo", "Dev"))
    pads = PadAssignment({seat: pad.id for seat, pad in enumerate(game.pads[:2])})
    level = find_level(rng.choice(("chinchiro", "hindenburg")))
    game.launcher.start_match(level, (*people, computer("okiku")), pads)


def join_an_evening(game: Driver, rng: Random) -> None:
    """Go on with a short evening, after any number of its matches."""
    game.launcher.leave_table()
    chairs = [LobbySeat(seat, name=str(seat)) for seat in range(rng.randint(2, MOST_CHAIRS))]
    evening = Evening.begin(chairs, "short", rng.getrandbits(32))
    for _ in range(rng.randint(0, evening.matches)):
        table = rng.choice(evening.offers)
        match = registry.new_match(evening.level_at(table), evening.seats, rng.getrandbits(32))
        match.play_out(ideal=True)
        evening = evening.with_match_begun(table, "unsaved.jsonl").with_result(match)
    game.saves.evening.save(evening)
    game.navigator.resume(game.saves.evening.path)


def join_a_night(game: Driver, phase: RunPhase, human: bool = True, **keys: object) -> NightMatch:
    """Open a run where its stand-in has just brought it to this phase, or to its end."""
    game.launcher.start_level(replace(find_level("long-night"), **keys), human)
    assert game.launcher.playing
    _, match = game.launcher.playing
    assert isinstance(match, NightMatch)
    while match.rules.phase not in (phase, RunPhase.OVER):
        if match.flight:
            match.land()
        else:
            match.play(match.computer_move())
    game.navigator.go_to_table(match, None)
    return match


def check_all_records(home: Path) -> list[Match]:
    """Every record that the game has saved is legal, and none was taken for damaged."""
    assert list(home.rglob("*.damaged-*")) == []
    return [match for path in home.rglob("*.jsonl") for _, match in read_record(path)]
