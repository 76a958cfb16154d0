"""A duel at the bowl: the host throws a hand, and the player tries to beat it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.input.intents import Intent
from game.engine.render.canvas import Canvas
from game.games.chinchiro.rules.hands import DICE, Hand, HandKind
from game.games.chinchiro.view.commentary import hand_name
from game.games.night.flight import NightFlight
from game.games.night.match import NightMatch
from game.games.night.rules import events
from game.games.night.rules.count_up import Take
from game.games.night.rules.duel import DuelTable
from game.games.night.rules.events import HOST
from game.games.night.rules.hands import strength
from game.games.night.vessels import bell_values
from game.games.night.view.table import words
from game.games.night.view.table.base import NightTableView
from game.games.night.view.table.cheat import CheatPanel
from game.games.night.view.table.duel_banners import announce_hand, announce_pee
from game.games.night.view.table.duel_buttons import KNOCK, DuelButtons
from game.games.night.view.table.hud.counters import Count, Token
from game.games.night.view.table.hud.flourishes import (
    KNOCK_SECONDS,
    draw_knock,
)
from game.games.night.view.table.hud.slips import HostHandSlip
from game.games.night.view.table.lessons import Idea, Lessons
from game.games.night.view.table.stage import BOWL_STAGE, GAP
from game.games.night.view.table.throwing.marks import curved_path, straight_path
from game.games.night.view.table.twists import TwistMarks, room_for
from game.i18n import _, sentences
from game.match.events import Event, Thrown
from game.match.moves import Move, Throw
from game.match.throw import ThrowInFlight
from game.physics.vessels import AimedBowl
from game.table.people.acts import Act
from game.table.throwing.dice_view import DieView
from game.table.view import Table

# The pace, in seconds.
HOST_READ, AFTER_LOSS, SLEEVE_WATCH = 0.15, 0.9, 0.7
GREETING, SLEEVE_STILL, LEAN_LASTS = 0.6, 0.3, 0.7
KNOCK_SHAKE = 10
TO_BEAT = Rect(1384, 742, 440, 112)


class BowlDuelView(NightTableView):
    """The host has three dice of their own, after the player's."""

    counter_place = Rect(1384, 868, 260, 64)
    playback_bar_corner = (1824, 1026)
    table: DuelTable

    def __init__(self, table: Table, match: NightMatch) -> None:
        run, bowl = match.rules, match.vessel
        assert isinstance(bowl, AimedBowl)
        self._is_last = run.number == run.length and run.table.door.boss
        super().__init__(
            table, match, BOWL_STAGE, room_for(run.table, bowl, self._is_last), 2 * DICE
        )
        area, duel = self.throw_area, self.table
        self.bowl = None if bowl.tilt else bowl
        self._bowl, self.hosts_dice = bowl, area.dice.all[DICE:]
        area.targets.dark = duel.twist.dark
        self.marks = TwistMarks(bowl, self.room.camera)
        under_twist = TO_BEAT.move_to(top=self.panels.twist.place.bottom + GAP)
        self.hosts_hand = HostHandSlip(under_twist, self.room, self.clock)
        self.tips.add_duel(under_twist, KNOCK)
        self.buttons = DuelButtons(self)
        self.cheat = CheatPanel(self)
        self.lessons = Lessons(match, duel, self.services.devices)
        self._to_beat: Hand | None = None
        self._missed_tell = False
        self._swirl = 0  # that the bells' figures allow for
        self.preview: Take | None = None

    def catch_up(self) -> None:
        super().catch_up()
        self._missed_tell = self.table.palmed and self.table.hosts_turn and not self.match.flight
        if self.table.to_beat:
            self._show_hosts_hand(self.table.to_beat)

    def greet(self) -> None:
        super().greet()
        if self._is_last:
            self.sounds.play("last_table")
            self.banner.announce(words.last_table(), self.stage.banner)

    # A person's move

    def prompt(self) -> None:
        super().prompt()
        self.lessons.choose(self.single_press)
        area, wanted = self.throw_area, [one.at for one in self.throw_area.targets.all]
        area.hint_path = ()
        if self.lessons.idea is Idea.BELLS and wanted:
            area.hint_path = straight_path(self.stage.throw.hint, wanted[0])
        elif self.lessons.idea is Idea.SWIRLS:
            area.hint_path = curved_path(self.room.camera, self._bowl)

    def choices(self) -> list[Control]:
        return self.buttons.controls()

    def first_focus(self) -> str:
        return self.buttons.first_focus()

    def advice(self) -> tuple[str, bool]:
        devices, hold = self.services.devices, self.throw_area.throw_input
        how = words.how_to_aim(devices, self.single_press, hold.hold)
        if hold.holding and devices.last != "pointer":
            return how, False
        if lesson := self.lessons.words(how, self.host.name):
            return lesson, True
        if self.preview is None or hold.holding:
            return how, False
        if self.table.can_throw:
            how = words.how_to_go_on(devices, self.single_press, self.on_a_die)
        elif self.preview.outcome == "win" and not words.falls_short(self.preview, self.table):
            how = _("Stand to win, or risk a knock.")
        else:
            how = _("Knock to make the dice hop, or stand.")
        return sentences(words.verdict(self.preview, self.table, self._to_beat), how), False

    def aside(self) -> tuple[str, bool]:
        return (self.cheat.lesson, True) if self.cheat.lesson else super().aside()

    def side_controls(self) -> list[Control]:
        return [*super().side_controls(), *self.cheat.controls()]

    def handle_aside(self, intent: Intent) -> bool:
        return self.cheat.handle(intent)

    # Anybody else's move

    def act_out(self, move: Move) -> Coroutine[None]:
        if not self.table.hosts_turn:
            yield from super().act_out(move)
            return
        if self.table.twist.cheats and not self.table.palmed:
            yield from self.cheat.teach()
            self.cheat.begin()
            yield from self.clock.wait(SLEEVE_STILL)
        yield from self.clock.wait(GREETING - self.clock.now)
        if self._missed_tell:
            self._missed_tell = False
            yield from self.cheat.remind()
        if isinstance(move, Throw):
            if self.table.twist.cheats:
                yield from self.clock.wait(SLEEVE_WATCH)
            self.throw_area.dress(self.hosts_dice, self.match.specs)
            brisk = self.table.round_number > 1 and not self.table.twist.cheats
            thrower = replace(self.thrower(HOST), brisk=brisk)
            yield from self.throw_area.rival_arm.wind_up(thrower, self.hosts_dice)

    # A throw

    def loose_dice(self) -> list[DieView]:
        return self.hosts_dice if self.table.hosts_turn else super().loose_dice()

    def release(self, flight: ThrowInFlight) -> None:
        assert isinstance(flight, NightFlight)
        self.marks.follow(flight)
        if self.table.hosts_turn:
            self.throw_area.dress(self.hosts_dice, self.match.specs)
            self.throw_area.remember(flight, ())
            self.nerve.begin_throw(None, 0)
            self.news = ""  # the last round's verdict is not about these dice
            self.cheat.begin()
            return
        super().release(flight)
        if flight.throw.gesture.swirls:
            self.news = _("A swirl needs no aim, so its bells give less. Laps add Nerve too.")
        if self.table.knocking:
            self.nerve.expect_no_aim()
            self.throw_area.trace.clear()
            self.show_counts()

    # What came of it

    def show_event(self, event: Event) -> Coroutine[None]:
        match event:
            case events.SleeveTwitched() | events.CallJudged():
                yield from self.cheat.show(event)
            case Thrown(seat=events.HOST, out=out):
                self.cheat.end()
                if out:
                    self.host.react("pee")
            case events.HostHand(hand):
                self._show_hosts_hand(hand)
                self.host.figure.act(Act.GLOAT if strength(hand) >= 5 else Act.REST, 1.2)
                self.audio.play("point" if strength(hand) else "no_hand", 0.7)
                yield from self.clock.wait(HOST_READ)
            case Thrown(faces=faces, out=False):
                yield from announce_hand(self, faces)
            case events.DiceKnocked(force):
                self.audio.impact("knock", 0.3 + 0.7 * force, 0)
                self.throw_area.effects.shake(KNOCK_SHAKE)
                self.throw_area.effects.add(draw_knock, KNOCK_SECONDS)
            case events.Peed(forgiven):
                yield from announce_pee(self, self._bowl, forgiven)
            case _:
                yield from super().show_event(event)

    def end_round(self, take: Take, bank: int) -> Coroutine[None]:
        hand = take.reading.hand
        if hand and hand.kind is HandKind.PEE:
            return
        self.news = words.verdict(take, self.table, self._to_beat)
        if take.outcome == "win":
            yield from self.count_up.run(take, bank, self.is_outdated)
            self.news = ""
            if bank:
                self.host.react("loss", 0.8)
            return
        self.panels.sum.show_nothing(words.reading_name(take.reading))
        self.audio.play("nerve_lost")
        self.host.react("win", AFTER_LOSS)
        yield from self.clock.wait(AFTER_LOSS)

    def begin_round(self) -> None:
        super().begin_round()
        self.hosts_hand.hide()
        self._to_beat = None
        if self.table.round_number == self.table.rounds:
            self.banner.announce(words.last_round(), self.stage.banner)

    def show_standing(self) -> None:
        super().show_standing()
        self.preview = self.table.preview()
        self.panels.show_take(self.preview)
        self.count_up.expect([self.preview])
        if self.preview:
            self.count_up.show_pips(self.preview)

    def show_counts(self, in_flight: int = 0) -> None:
        duel, played = self.table, self.table.round
        rounds_left, knocks = duel.rounds - duel.round_number + 1, duel.player.knocks
        self.panels.show_counts(
            Count(_("Rounds"), Token.MOON, rounds_left, duel.rounds),
            Count(
                _("Throws"),
                Token.DIE,
                played.throws_left - in_flight,
                played.throws_left + played.thrown,
            ),
            Count(_("Knocks"), Token.FIST, knocks, max(1, knocks)),
        )

    # Each frame

    def update(self) -> None:
        hold = self.throw_area.throw_input
        if self.asking and hold.swirl != self._swirl:  # a swirl only brushes the bells
            self._swirl, bowl = hold.swirl, self.match.vessel
            self.throw_area.set_out(bowl, bell_values(self.table, bowl, bool(hold.swirl)))
        if self.throw_area.shaker.held and not self.table.hosts_turn:
            self.host.figure.act(Act.LEAN, LEAN_LASTS)
        self.cheat.update()
        self.buttons.update()
        super().update()

    def draw_ground(self, canvas: Canvas) -> None:
        self.marks.draw(canvas)
        super().draw_ground(canvas)
        self.hosts_hand.draw(canvas)
        self.buttons.draw(canvas)
        self.cheat.draw(canvas)
        self.throw_area.underlay.draw(canvas)

    def draw_arm(self, canvas: Canvas) -> None:
        self.throw_area.rival_arm.draw(canvas)

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [*super().preparations(scale), partial(self.thrower(HOST).prepare, scale)]

    def _show_hosts_hand(self, hand: Hand) -> None:
        self._to_beat, self.news = hand, ""
        name = hand_name(hand) if strength(hand) else _("Any hand")
        faces = self.table.host_faces
        point = faces.index(hand.point) if hand.kind is HandKind.POINT else None
        self.hosts_hand.show(words.to_beat_label(hand, self.table), name, faces, point)
