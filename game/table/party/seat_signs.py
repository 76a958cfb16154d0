"""The sign that each person holds: ready or not, their call, how it went, or their tally."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from game.engine.animation import Clock, Tween, arch, linear
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import measure
from game.engine.render.viewport import SAFE, Colour, Point
from game.i18n import _, number
from game.match.calls import CallResult, best_callers
from game.match.secret_bets import SecretBets
from game.table.party.pictures import slab
from game.table.view import TableView
from game.theme.palette import CREAM, FADED_INK, GAIN, INK
from game.theme.shapes import rounded_rect
from game.theme.text_styles import INK_SMALL

HEIGHT, PADDING, WIDEST, HOP, EYE = 38, 12, 168, 8, 38
ROOM = Rect(0, 0, WIDEST, HEIGHT).move_to(center=(0, 0))
LONG_SHOT_SECONDS, RIGHT_SECONDS, WRONG_SECONDS = 2.4, 1.2, 0.6
STEADY = 0.35  # seconds for which a sign stays as it is, so that no thumb can make it flicker
LONG_SHOT = 10  # points
# All that has to do with calls is violet, so that it is never taken for coins won or lost.
VIOLET, DEEP_VIOLET, LILAC = (102, 50, 124), (52, 28, 62), (232, 204, 246)
QUIET, SAID, READY = (DEEP_VIOLET, LILAC), (CREAM, INK), ((20, 62, 40), GAIN)
RIGHT, WRONG = (VIOLET, CREAM), (CREAM, FADED_INK)


class SignFace(NamedTuple):
    words: str
    colours: tuple[Colour, Colour] = QUIET  # of the ground and of the words
    is_best: bool = False


class Sign:
    """It hops when it changes, and fades when it has nothing to say."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._changed_at = clock, -STEADY
        self.face, self._shown, self._hop = SignFace(""), Tween(clock), Tween(clock, 1.0)
        self._drawn = DrawCache()

    @property
    def may_change(self) -> bool:
        return self._clock.now >= self._changed_at + STEADY

    @property
    def is_up(self) -> bool:
        return bool(self._shown.value)

    def show(self, face: SignFace | None, at_once: bool = False) -> None:
        if face and face != self.face and (self.may_change or at_once):
            self.face, self._changed_at = face, self._clock.now
            self._hop.restart(0.2, linear)
        self._shown.to(face is not None, 0 if at_once else 0.15)

    def draw(self, canvas: Canvas, at: Point, still: bool) -> None:
        draw, hop = partial(self._draw, canvas, at), 0 if still else -HOP * arch(self._hop.value)
        canvas.repeat(self._drawn, (self.face, at), draw, (0, hop), self._shown.value)

    def _draw(self, canvas: Canvas, at: Point) -> None:
        words, (ground, ink), is_best = self.face
        width = measure(words, INK_SMALL.face, INK_SMALL.size) + 2 * PADDING
        place = Rect(0, 0, min(WIDEST, width + -width % 8), HEIGHT).move_to(center=at)
        canvas.put(canvas.sprite(slab, ground, *place.size), place.center)
        canvas.text(words, INK_SMALL.tinted(ink), place.inflate(-PADDING, 0))
        if self.face.colours == WRONG:
            canvas.put(canvas.sprite(rounded_rect, INK, place.width - PADDING, 3), at)
        if is_best:
            canvas.put(canvas.sprite(svg, "eye", EYE), place.topright)


class SeatSigns:
    def __init__(self, view: TableView, is_covered: Callable[[int], bool]) -> None:
        self._view, self._clock, self._is_covered = view, view.focus.clock, is_covered
        self._updated_at = self._clock.now
        self._height = view.party_layout.sign_height if view.party_layout else 0
        self._signs = [Sign(self._clock) for _seat in view.match.seats]
        self._results: dict[int, tuple[SignFace, float]] = {}  # and until when each is shown
        self._tally = cache(_tally)  # for this table only, since the language can change

    def may_sound(self, seat: int) -> bool:
        return self._signs[seat].may_change

    def show_results(self, results: Sequence[CallResult], called: Mapping[int, str]) -> None:
        """`called` has the names of the calls. A wrong one is only struck out."""
        for result in results:
            if result.points:
                face = SignFace(_verdict(result), RIGHT)
                seconds = LONG_SHOT_SECONDS if abs(result.points) >= LONG_SHOT else RIGHT_SECONDS
            else:
                face, seconds = SignFace(_(called[result.seat]), WRONG), WRONG_SECONDS
            self._results[result.seat] = face, self._clock.now + seconds
        if (best := max(result.points for result in results)) > 0:
            self._view.audio.play("star" if best >= LONG_SHOT else "call_right")

    def show_betting(self, people: Sequence[int], bets: SecretBets | None) -> None:
        """Nothing of calls is shown meanwhile. With no `bets`, they are open or being turned up."""
        self._results = {seat: (face, 0.0) for seat, (face, _until) in self._results.items()}
        covers = self._view.covers()
        for seat in people:
            face = None
            if bets and seat in bets.placed:
                face = SignFace(_("Ready"), READY)
            elif bets and seat in bets.limits:
                face = SignFace(_("Choosing"), SAID)
            shown = face if face and self._is_clear(seat, covers) else None
            self._signs[seat].show(shown, at_once=True)

    def show_calling(
        self,
        people: Sequence[int],
        called: Mapping[int, str],
        points: Mapping[int, int],
        invited: Collection[int],
    ) -> None:
        """The `invited` are asked to make their first call."""
        best, covers = best_callers(points), self._view.covers()
        self._hold_unseen_results()
        for seat in people:
            result, until = self._results.get(seat, (None, 0.0))
            face = None
            if seat in called:
                face = SignFace(_(called[seat]), SAID)
            elif self._clock.now < until:
                face = result
            elif points[seat]:
                face = self._tally(points[seat], seat in best)
            elif seat in invited and not result:
                face = SignFace(_("Call it?"))
            self._signs[seat].show(face if face and self._is_clear(seat, covers) else None)

    def draw(self, canvas: Canvas) -> None:
        still = self._view.services.settings.value.reduced_motion
        for seat, sign in enumerate(self._signs):
            if sign.is_up and not self._is_covered(seat):
                sign.draw(canvas, self._spot(seat), still)

    def room(self, seat: int) -> Rect:
        return ROOM.move(self._spot(seat))

    def _hold_unseen_results(self) -> None:
        """Their time doesn't run in a close shot, or under their holder's own shout."""
        drama, now = self._view.drama, self._clock.now
        passed, self._updated_at = now - self._updated_at, now
        for seat, (face, until) in self._results.items():
            if now < until + passed and (self._is_covered(seat) or (drama and drama.is_close)):
                self._results[seat] = face, until + passed

    def _spot(self, seat: int) -> tuple[int, int]:
        figure = self._view.avatars[seat]
        x, y = figure.at
        return int(x), int(y - self._height * figure.height)

    def _is_clear(self, seat: int, covers: Sequence[Rect]) -> bool:
        """Not under anything, nor off with a figure that has made way for a stray die."""
        room = self.room(seat)
        return SAFE.contains(room) and room.collidelist(covers) < 0


def _tally(points: int, is_best: bool) -> SignFace:
    words = _("Calls {points}").format(points=number(points))
    return SignFace(words, is_best=is_best)


def _verdict(result: CallResult) -> str:
    message = _("Called it +{points}") if result.right else _("Called −{points}")
    return message.format(points=number(abs(result.points)))
