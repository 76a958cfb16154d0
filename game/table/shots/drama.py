"""Directs a table: when to cut, how to greet a result, and how the room is lit."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.animation import Coroutine, Tween, linear
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import Point, Viewport
from game.engine.scene import Lighting
from game.match.events import Event, Thrown
from game.match.moments import HUGE, Judge, Outcome, throw_among
from game.match.moves import Move
from game.table.hud.effects import Effects
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.table.shots.celebration import Celebration
from game.table.shots.choice import ShotChooser
from game.table.shots.close_shot import CloseShot
from game.table.shots.last_round import LastRound, LastRoundLook, blended
from game.table.shots.panel import ShotCaption, ShotPanel, draw_card
from game.table.shots.picture import close_camera
from game.table.shots.shot import Shot

if TYPE_CHECKING:
    from game.table.view import TableView

# Above these speeds, cuts and changes of light would come often enough to flicker.
FASTEST_CUTS, FASTEST_FLASH = 2, 1
BRISK = 0.6  # of a celebration's time, for a rival's while a person waits
CLOSE_SHARE = 0.7  # of a celebration; then the wide shot shows how the table takes it
LAST_ROUND_SECONDS, FLASH_SECONDS, LIGHT_RETURNS, LIGHT_STEPS = 1.0, 0.1, 0.45, 3
CLOSE_LOOK = 1.3  # seconds that a close shot's result is held, if it keeps nobody waiting
CLOSE_LINGER = 0.55  # the least that it stays, while play goes on unseen
WATCHED_SHAKE, BRISK_SHAKE = 1.3, 0.35  # seconds
SHAKEN_AT = (0, -0.6, 3)
SWINGING = 0.2  # seconds of a roll in which the dice are still coming from the hand
RIPPLE = 0.06  # seconds between one seat's reaction and the next's

Foresight = Callable[[], Coroutine[Move | None]]  # what the thrower will do next


class Drama(ABC):
    """The turn loop calls it at each step of a move. A game's subclass supplies the content."""

    judge: Judge
    better_places: Sequence[Point] = ()  # for the wide shot's banner, if no die lies there

    def __init__(self, view: "TableView", banner_at: Point, look: LastRoundLook) -> None:
        self.view, self._match, self._clock = view, view.match, view.clock
        area, services = view.throw_area, view.services
        under = Effects(view.clock, services.settings)
        self.wide = Shot(area.dice, under, area.effects, area.banner, banner_at, self.better_places)
        self.close = CloseShot(area.dice, services, view.clock, close_camera(view.match.vessel))
        self.last_round = LastRound(look, view.clock, self.judge.is_last_round(view.match))
        self.speed = 1.0  # of the table's clock
        self._chooser, self._chosen = ShotChooser(), False
        self._close_until = self._flash_until = self._payoff_until = -math.inf
        self.payoff_begins = -math.inf  # that of the latest celebration, by the table's clock
        self._window: Viewport | None = None
        self._card, self._card_shown = ShotCaption("", "", ""), Tween(view.clock)
        self._celebration, self._lit = Celebration(), Tween(view.clock)
        self._strayed = self._ended = False

    @abstractmethod
    def caption(self) -> ShotCaption:
        """What hangs on the throw that is due."""

    @abstractmethod
    def celebration(self, thrown: Thrown, outcome: Outcome) -> Celebration: ...

    def instead(
        self, thrown: Thrown, outcome: Outcome, foresee: Foresight
    ) -> Coroutine[Celebration | None]:
        """What takes the celebration's place, if the thrower is going to pass the hand up."""
        yield from ()
        return None

    def name_result(self, thrown: Thrown) -> None:  # noqa: B027 - optional
        """For the table's own words, which would be out of date while a celebration holds play."""

    def throws_straight_again(self, happened: Sequence[Event]) -> bool:
        """The same seat will, with nothing to be seen at the table in between."""
        return False

    @property
    def is_close(self) -> bool:
        return (
            self._clock.now < self._close_until
            and not self.view.throw_area.replay
            and self._window is not None
            and self.close.ready(self._window)
        )

    @property
    def is_lively(self) -> bool:
        """Otherwise there are no cuts, and celebrations are subdued."""
        return self.speed <= FASTEST_CUTS and not self.view.services.settings.value.reduced_motion

    @property
    def shows_card(self) -> bool:
        """The panel's words are on the table, in place of a cut."""
        return bool(self._card_shown.target)

    @property
    def shot(self) -> Shot:
        return self.close.shot if self.is_close else self.wide

    @property
    def lighting(self) -> Lighting:
        lighting, celebration = self.last_round.lighting, self._celebration
        if celebration.flash and self._clock.now < self._flash_until:
            lighting = celebration.flash
        elif celebration.lighting:
            amount = math.ceil(self._lit.value * LIGHT_STEPS) / LIGHT_STEPS
            lighting = blended(lighting, celebration.lighting, amount)
        return lighting._replace(picture=self.close.picture if self.is_close else None)

    # The course of a move

    def before_move(self) -> Coroutine[None]:
        match, music = self._match, self.view.audio.music
        if self._close_until < math.inf or (match.humans_turn and not self.view.is_replay):
            self._cut_wide()
        music.tension = self.judge.tension(match)
        music.last_round = self.judge.is_last_round(match)
        if self.judge.is_last_round(match) and not self.last_round.begun:
            self.last_round.begin()
            self.wide.banner.announce(self.last_round.look.announcement, self.wide.clear_place())
            self._react(None, None, Act.LEAN)
            yield from self._clock.wait(LAST_ROUND_SECONDS)

    def choose_shot(self) -> None:
        """For the throw that is due. Only the first call before it lands does anything."""
        if self._chosen:
            return
        self._chosen, self._strayed = True, False
        view, seat = self.view, self._match.turn
        stakes = self.judge.stakes(self._match, view.locks())
        if not self._chooser.wants_close(stakes, seat, view.watching) or seat is None:
            self._cut_wide()
            return
        view.audio.music.tension = 1
        if self.is_lively and self._window and self.close.ready(self._window):
            self._cut_close(seat)
        else:
            self._cut_wide()
            self._card = self.caption()
            self._card_shown.to(1, 0.25)

    def shake(self) -> Coroutine[None]:
        """A rival's wind-up, in a close shot: the dice alone, rattling over the vessel."""
        view = self.view
        view.throw_area.shake_in_sight(view.loose_dice(), view.room.camera.project(*SHAKEN_AT))
        yield from self._clock.wait(WATCHED_SHAKE if view.watching else BRISK_SHAKE)

    def celebrate(self, happened: Sequence[Event], foresee: Foresight) -> Coroutine[None]:
        """Greet a move's events, before the view shows them."""
        if not happened:  # a throw has only been let go
            return
        self._chosen = False
        self._card_shown.to(0, 0.15)
        thrown = throw_among(happened)
        if not thrown:
            if not self.throws_straight_again(happened):
                self._cut_wide()
            return
        outcome = self.judge.outcome(self._match, happened)
        instead = yield from self.instead(thrown, outcome, foresee)
        celebration = instead or self.celebration(thrown, outcome)
        if not self.is_lively:
            celebration = celebration.subdued()
        if self.is_close and self.throws_straight_again(happened):
            self._announce(celebration)
        elif self.view.watching or self._match.seats[thrown.seat].human:
            yield from self._hold_for(celebration, thrown)
        elif outcome.size >= HUGE or self._needs_the_table(celebration):
            yield from self._hold_for(celebration.quickened(BRISK), thrown)
        else:  # a person is waiting, so play goes on beneath it
            self._stage(replace(celebration.quickened(BRISK), beat=0), thrown.seat)

    def pay_off(self) -> Coroutine[None]:
        """Wait for what is left of a celebration, once the view has shown the move."""
        while self._clock.now < self._payoff_until:
            yield

    def end(self) -> None:
        """The match has been shown, and the next one needs the memory of these pictures."""
        self._ended = True
        self._cut_wide()
        self.close.drop_picture()
        self.view.throw_area.rival_arm.drop_pictures()

    # Each frame

    def update(self) -> None:
        self.wide.under.update()
        self.close.update()
        if (flight := self._match.flight) and flight.roll.seconds > SWINGING:
            if any(flight.roll.out) and not self._strayed:
                self._strayed = True
                self.view.audio.play("pee_slide")
                self._react(None, None, Act.LOOK)
            if self.is_close and self.close.loses_a_die():
                self._cut_wide()
        self.view.throw_area.animator.look_through(self.shot.dice, self.shot.over)

    def prepare(self, window: Viewport) -> None:
        """Keep other threads at work on the close shot, for a window of this size."""
        self._window = window
        if self.is_lively and not self._ended:
            self.close.prepare(window)
        if self.close.panel:
            self.close.panel.prepare(window)

    def draw_under(self, canvas: Canvas) -> None:
        """The wide shot's, between its ground and its dice."""
        self.last_round.draw(canvas, self.view.last_round_at)
        if not self.view.throw_area.replay:
            self.wide.under.draw(canvas)

    def draw_card(self, canvas: Canvas) -> None:
        """The table draws it, in whichever layer keeps it from hiding the dice."""
        if shown := self._card_shown.value:
            with canvas.group(self.wide.banner_at, shown):
                draw_card(canvas, self.view.room, self._card)

    def _cut_close(self, seat: int) -> None:
        close, thrower = self.close, self._match.seats[seat]
        if not (self._close_until == math.inf and close.panel):  # or else it is their next try
            close.clear()
            close.panel = ShotPanel(thrower, self.caption(), self.view.services.jobs, self._clock)
            self.view.audio.play("suspense")
        close.panel.tell(self.caption())
        close.shot.banner.cut_short()
        self._close_until = math.inf

    def _cut_wide(self) -> None:
        self._close_until = -math.inf
        if self.close.panel:
            self.close.clear()

    def _announce(self, celebration: Celebration, is_verdict: bool = False) -> None:
        shot, panel = self.shot, self.close.panel
        if panel and is_verdict:
            panel.mood = celebration.mood
            panel.tell(celebration.verdict or panel.caption)
        if celebration.flash and self.speed <= FASTEST_FLASH:
            self._flash_until = self._clock.now + FLASH_SECONDS
        if celebration.cue:
            self.view.audio.play(celebration.cue)
        if celebration.announcement:
            shot.banner.announce(celebration.announcement, shot.clear_place())
        for flourish in (*celebration.marks, *celebration.flourishes):
            flourish(shot)

    def _needs_the_table(self, celebration: Celebration) -> bool:
        """It has a held beat, or coins to count that the next person might take for theirs."""
        return bool(celebration.beat or (celebration.payoff and self._match.humans_turn))

    def _hold_for(self, celebration: Celebration, thrown: Thrown) -> Coroutine[None]:
        own_great_hand = self._match.seats[thrown.seat].human and celebration.seconds
        if self.is_close and (self.view.watching or own_great_hand):
            celebration = replace(celebration, seconds=max(celebration.seconds, CLOSE_LOOK))
        if celebration.seconds:
            self.wide.over.later(celebration.beat, partial(self.name_result, thrown))
        yield from self._clock.wait(self._stage(celebration, thrown.seat))
        self._payoff_until = self._clock.now + celebration.payoff_seconds

    def _stage(self, celebration: Celebration, seat: int) -> float:
        """Set it going. It runs by itself, and this is how long it is until its payoff."""
        later, beat = self.wide.over.later, celebration.beat
        seconds, close_for = beat + celebration.seconds, 0.0
        self.payoff_begins = self._clock.now + seconds
        if self.is_close:
            close_for = max(CLOSE_LINGER, celebration.seconds * CLOSE_SHARE)
            self._close_until = self._clock.now + beat + close_for
        if celebration.lighting:
            self._celebration, self._lit = celebration, Tween(self._clock, 1.0)
            lasts = seconds + max(0, celebration.payoff_seconds - LIGHT_RETURNS)
            self._lit.to(0, LIGHT_RETURNS, linear, delay=lasts)
        later(beat, partial(self._announce, celebration, is_verdict=True))
        later(beat + close_for, partial(self._react, seat, celebration.thrower, celebration.others))
        for flourish in (*(celebration.flourishes if close_for else ()), *celebration.reactions):
            later(beat + close_for, partial(flourish, self.wide))
        for flourish in celebration.payoff:
            later(max(seconds, beat + close_for), partial(flourish, self.wide))
        return seconds

    def _react(self, seat: int | None, thrower: Act | None, others: Act | None) -> None:
        for index, figure in enumerate(self.view.avatars):
            act = thrower if index == seat else others
            if act and isinstance(figure, Figure):
                figure.act(act, delay=0 if index == seat else RIPPLE * index)
