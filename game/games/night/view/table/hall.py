"""A table in the beer hall: a few boxes of Hindenburg, against a total in chalk."""

from functools import partial

from pygame import Rect

from game.engine.animation import Coroutine
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.games.hindenburg.rules.boxes import DICE, Box
from game.games.hindenburg.view.commentary import box_name
from game.games.night.match import NightMatch
from game.games.night.moves import ScoreBox
from game.games.night.rules import events
from game.games.night.rules.count_up import Take
from game.games.night.rules.hall import Hall
from game.games.night.rules.hands import PATTERN_BOXES
from game.games.night.view.table import words
from game.games.night.view.table.base import NightTableView
from game.games.night.view.table.hud.box_card import BoxCard
from game.games.night.view.table.hud.counters import Count, Token
from game.games.night.view.table.hud.slips import PromptSlip
from game.games.night.view.table.lessons import hall_lesson
from game.games.night.view.table.stage import GAP, HALL_STAGE
from game.games.night.view.table.throwing.marks import straight_path
from game.i18n import _
from game.match.events import Event
from game.match.throw import ThrowInFlight
from game.table.people.acts import Act
from game.table.view import Table
from game.theme.widgets import button

COASTER_LIT, AFTER_ZERO, PATTERN_SHOWN = 0.22, 0.9, 0.6  # seconds
CARD = Rect(1180, 632, 644, 394)
LESSON = Rect(1180, 240, 644, 142)
THROW = Rect(940, 958, 210, 68)


class HallView(NightTableView):
    """The host here only watches."""

    counter_place = Rect(96, 958, 230, 64)
    playback_bar_corner = (1150, 1026)
    table: Hall

    def __init__(self, table: Table, match: NightMatch) -> None:
        super().__init__(table, match, HALL_STAGE, HALL_STAGE.room, DICE)
        top = self.panels.twist.place.bottom + GAP
        under_twist = CARD.move_to(height=CARD.bottom - top).move_to(top=top)
        self.card = BoxCard(under_twist, self.room, self.table.boxes)
        self.card.filled = dict(self.table.filled)
        self._offers: dict[Box, Take] = {}
        self._doubted: Box | None = None
        self._lesson = PromptSlip(LESSON, self.room, self.focus.clock)
        self._is_new = all(past.door.twist.room != "hall" for past in match.rules.played)

    # A person's move

    def prompt(self) -> None:
        self._doubted = None
        super().prompt()
        area = self.throw_area
        dry = [target.at for target in area.targets.all if target.nerve > 0]
        teaches = self._is_new and dry and not self.table.throws_made
        area.hint_path = straight_path(self.stage.throw.hint, dry[0]) if teaches else ()

    def choices(self) -> list[Control]:
        boxes = (
            Control(box, self.card.row(box), partial(self._pick, box), label=box_name(box))
            for box in self._offers
        )
        return [self._throw_button(), *boxes]

    def first_focus(self) -> str:
        return "throw" if self.table.can_throw else self._best()

    def advice(self) -> tuple[str, bool]:
        devices, hold = self.services.devices, self.throw_area.throw_input
        if hold.holding or not self._offers:
            return words.how_to_reach_coasters(devices, self.single_press, hold.hold), False
        if self._doubted:
            return _("That box takes nothing. Pick it again to be sure."), False
        if not self.table.can_throw:
            return _("No throws are left. Pick a box."), False
        return words.how_to_fill(devices), False

    # What came of it

    def release(self, flight: ThrowInFlight) -> None:
        self._offers, self.card.offers = {}, {}
        super().release(flight)

    def show_event(self, event: Event) -> Coroutine[None]:
        if isinstance(event, events.Earned) and event.part.source in ("bell", "sour_bell"):
            self.nerve.ring(event.part.slot)
            if event.part.source == "bell":
                self.host.figure.act(Act.LEAN)
            yield from self.clock.wait(COASTER_LIT)
        else:
            yield from super().show_event(event)

    def end_round(self, take: Take, bank: int) -> Coroutine[None]:
        box = take.reading.box
        assert box
        self._offers, self.card.offers = {}, {}
        self.audio.play("pencil" if take.total else "strike", 1, 0.6)
        if not take.total:
            self.card.filled[box] = 0
            self.panels.sum.show_nothing(box_name(box))
            self.host.react("win", AFTER_ZERO)
            yield from self.clock.wait(AFTER_ZERO)
            return
        if box in PATTERN_BOXES:
            self.banner.announce(words.pattern(box), self.stage.banner)
            yield from self.clock.wait(PATTERN_SHOWN)
        yield from self.count_up.run(take, bank, self.is_outdated)
        self.card.filled[box] = take.total

    def show_standing(self) -> None:
        super().show_standing()
        previews = {box: self.table.preview(box) for box in self.table.open_boxes}
        self._offers = {box: take for box, take in previews.items() if take}
        self.card.offers = self._offers
        self.count_up.expect(self._offers.values())
        self.panels.show_take(self._offers[self._best()] if self._offers else None)

    def show_counts(self, in_flight: int = 0) -> None:
        hall, played = self.table, self.table.round
        throws = played.throws_left + played.thrown
        self.panels.show_counts(
            Count(_("Boxes"), Token.MOON, hall.rounds - hall.round_number + 1, hall.rounds),
            Count(_("Throws"), Token.DIE, played.throws_left - in_flight, throws),
        )

    # Each frame

    def update(self) -> None:
        super().update()
        area = self.throw_area
        self._lesson.say(hall_lesson(self.table) if self._is_new and self.asking else "", True)
        can_throw_again = bool(self._offers) and self.table.can_throw
        area.targets.for_later = can_throw_again and not area.throw_input.holding
        if self.asking and self._offers:
            focused = next((box for box in self._offers if box == self.focus.id), self._best())
            self.panels.show_take(self._offers[focused])

    def draw_ground(self, canvas: Canvas) -> None:
        super().draw_ground(canvas)
        self.card.draw(canvas, self.focus)
        self._lesson.draw(canvas)
        if self.asking and self._offers and not self.throw_area.gauge.opacity:
            throw = self._throw_button()
            button(canvas, self.room, self.focus, throw, throw.label, main=True)

    def _throw_button(self) -> Control:
        pick_up = self.throw_area.throw_input.pick_up
        return Control("throw", THROW, pick_up, bool(self.loose_dice()), label=_("Throw again"))

    def _best(self) -> Box:
        return max(self._offers, key=lambda box: self._offers[box].total)

    def _pick(self, box: Box) -> None:
        """Nothing, while throws remain, is more often a slip than a plan. It takes two presses."""
        if self._offers[box].total or not self.table.can_throw or box is self._doubted:
            self.choose(ScoreBox(box))
        else:
            self._doubted = box
