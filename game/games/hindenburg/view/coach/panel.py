"""The coach at the Hindenburg table: a slip of advice, and the bar of everybody's chances."""

from collections.abc import Sequence
from concurrent.futures import Future
from copy import deepcopy
from functools import partial
from itertools import accumulate

from pygame import Rect, Surface

from game.engine.animation import Clock, Tween
from game.engine.jobs import Jobs
from game.engine.render.canvas import NIGHT, Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.settings_service import SettingsService
from game.games.hindenburg.ai.coach import Hint, hint
from game.games.hindenburg.ai.solver.multiplayer import win_chances
from game.games.hindenburg.ai.solver.turn import Choice
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.view.coach.advice import move_words, reason_lines
from game.games.hindenburg.view.layout import CHANCE_BAR, CHANCE_BAR_UNDER_CALLS, SLIP
from game.i18n import _, percent
from game.table.hud.avatar import seat_colour
from game.theme.palette import CREAM, GREEN, INK
from game.theme.shapes import outline, rounded_rect, soft_rect
from game.theme.type_scale import TextSize

HEADING_PLACE = Rect(SLIP.left + 28, SLIP.top + 12, SLIP.width - 56, 44)
LINES_PLACE, LINE = Rect(HEADING_PLACE.left, HEADING_PLACE.bottom, HEADING_PLACE.width, 72), 36
BAR_GAP = 0.003
HEADING, PROSE = TextStyle(TextSize.BUTTON, GREEN), TextStyle(TextSize.NOTE, INK, SERIF)


def _slip(scale: float) -> Surface:
    picture, inner = soft_rect(scale, NIGHT, *SLIP.size), SLIP.inflate(-10, -10)
    for layer in (
        rounded_rect(scale, CREAM, *SLIP.size, 14),
        outline(scale, GREEN, *inner.size, 8),
    ):
        picture.blit(layer, layer.get_rect(center=picture.get_rect().center))
    return picture


class CoachPanel:
    """Asks the solver for hints and chances in the background, and shows them."""

    def __init__(
        self, match: HindenburgMatch, jobs: Jobs, settings: SettingsService, clock: Clock
    ) -> None:
        self._match, self._jobs, self._settings = match, jobs, settings
        self._warned = False
        self._hint: Future[Hint] | None = None
        self.advised: Choice | None = None  # by the hint that is on the slip
        self._heading = ""
        self._lines: Sequence[str] = ()
        self.shown = Tween(clock)
        self._chances: Future[tuple[float, ...]] | None = None
        self._chances_asked_at = -1  # how many events there had been
        self._shares = [Tween(clock, 1 / len(match.seats)) for seat in match.seats]
        self._bar_drawn = DrawCache()

    @property
    def shows_chances(self) -> bool:
        wanted = self._match.watched or self._settings.value.win_chance_bar
        return wanted and len(self._match.seats) > 1

    @property
    def chances(self) -> list[float | None]:
        shown = self.shows_chances
        return [share.target if shown else None for share in self._shares]

    def tell(self, heading: str, lines: Sequence[str]) -> None:
        """Put up the slip, with one or two lines under its heading."""
        self._heading, self._lines = heading, lines
        self.shown.to(1, 0.15)

    def ask(self) -> None:
        """A match's first hint costs its high score, so it has to be asked for twice."""
        if not (self._warned or self._match.hinted):
            self._warned = True
            cost = _("With a hint, this match sets no high score")
            self.tell(cost, [_("Ask again if you want it anyway.")])
        elif not self._hint and self.advised is None:
            self.hush()
            self._match.note_hint()
            self._hint = self._jobs.submit(hint, deepcopy(self._match.rules))

    def hush(self) -> None:
        self._hint, self._warned, self.advised = None, False, None
        self.shown.to(0, 0.12)

    def update(self) -> None:
        rules, events = self._match.rules, len(self._match.events)
        if self._hint and self._hint.done():
            self._advise(self._hint.result())
            self._hint = None
        if self._chances and self._chances.done():
            for share, chance in zip(self._shares, self._chances.result(), strict=True):
                share.to(chance, 0.4)
            self._chances = None
        if self.shows_chances and not self._chances and events != self._chances_asked_at:
            self._chances = self._jobs.submit(win_chances, deepcopy(rules))
            self._chances_asked_at = events

    def draw_bar(self, canvas: Canvas) -> None:
        if self.shows_chances:
            bar = CHANCE_BAR if self._match.people < 2 else CHANCE_BAR_UNDER_CALLS
            shares = [share.value for share in self._shares]
            draw = partial(self._draw_bar, canvas, bar, shares)
            canvas.repeat(self._bar_drawn, (self._match.seats, shares), draw)

    def _draw_bar(self, canvas: Canvas, bar: Rect, shares: Sequence[float]) -> None:
        canvas.put(canvas.sprite(rounded_rect, NIGHT, bar.width + 6, bar.height + 6, 4), bar.center)
        for index, (seat, end) in enumerate(
            zip(self._match.seats, accumulate(shares), strict=True)
        ):
            whole = canvas.sprite(rounded_rect, seat_colour(seat, index), *bar.size)
            left = bar.left + bar.width * (end - shares[index])
            canvas.reveal(whole, (left, bar.centery), shares[index] - BAR_GAP)

    def draw_slip(self, canvas: Canvas) -> None:
        if shown := self.shown.value:
            with canvas.group((0, 14 * (1 - shown)), shown):
                canvas.put(canvas.sprite(_slip), SLIP.center)
                canvas.text(self._heading, HEADING, HEADING_PLACE)
                top = LINES_PLACE.centery - LINE * len(self._lines) // 2
                for row, line in enumerate(self._lines):
                    canvas.text(line, PROSE, LINES_PLACE.move_to(top=top + LINE * row, height=LINE))

    def _advise(self, advice: Hint) -> None:
        dice, house_rule = self._match.rules.dice, self._match.rules.five_alike_full_house
        self.advised = advice.reason.choice
        move = move_words(self.advised, dice, house_rule)
        if advice.chance is not None:
            message = _("{move}, for a {chance} chance to win")
            move = message.format(move=move, chance=percent(advice.chance))
        self.tell(move, reason_lines(advice.reason, dice, house_rule))
