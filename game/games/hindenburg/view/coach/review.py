"""After a match of Hindenburg: how much was luck, and which choices cost most."""

from concurrent.futures import Future
from copy import deepcopy
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.wording import seat_name
from game.engine.audio.audio import Audio
from game.engine.input.focus import Control
from game.engine.jobs import Jobs
from game.engine.render.canvas import Canvas
from game.engine.render.text import TextStyle
from game.games.hindenburg.ai.coach import Decision, Review, review
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.view.coach.advice import move_words, reason_lines
from game.i18n import _, ngettext, number, percent, signed
from game.screens.menu import MenuItem, MenuScreen
from game.theme.palette import FADED_INK, GREEN, INK, VERMILION
from game.theme.rooms import HALL
from game.theme.shapes import rounded_rect
from game.theme.text_styles import FADED_PROSE, FADED_SMALL, INK_LABEL, INK_PROSE
from game.theme.type_scale import TextSize
from game.theme.widgets import dice_row

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

LEFT, WIDTH = 260, 1400
HEADING_PLACE, SUBJECT_PLACE = Rect(LEFT, 100, WIDTH, 108), Rect(LEFT, 204, WIDTH, 44)
WAITING_PLACE = Rect(LEFT, 500, WIDTH, 50)
SUM_FIGURES, SUM_NAMES = Rect(LEFT, 248, WIDTH, 90), Rect(LEFT, 332, WIDTH, 40)
MISTAKES_HEADING_PLACE = Rect(LEFT, 382, WIDTH, 50)
FIRST_MISTAKE = Rect(LEFT, 434, WIDTH, 146)
# Within a mistake's row.
ROUND_PLACE, DICE_AT, DIE = Rect(0, 10, 270, 44), (0, 92), 48
CHOSEN_PLACE, BETTER_PLACE = Rect(870, 10, 530, 44), Rect(294, 10, 556, 44)
REASON_PLACE = Rect(294, 58, 830, 38)
COST_NAME_PLACE, COST_PLACE = Rect(WIDTH - 260, 58, 260, 34), Rect(WIDTH - 260, 90, 260, 48)
BACK_PLACE, NEXT_PLACE = Rect(1420, 884, 240, 76), Rect(1096, 884, 300, 76)

SUM_FIGURE = TextStyle(TextSize.TITLE, INK)
MISTAKES_HEADING = TextStyle(TextSize.BUTTON, GREEN)
COST = TextStyle(TextSize.BUTTON, VERMILION)


class ReviewScreen(MenuScreen):
    """Goes over one person's card at a time."""

    def __init__(
        self, navigator: "Navigator", audio: Audio, jobs: Jobs, match: HindenburgMatch
    ) -> None:
        self._jobs, self._match = jobs, match
        self._people = [index for index, seat in enumerate(match.seats) if seat.human]
        super().__init__(navigator, audio, HALL, main="back")
        self._review = self._begin()

    @property
    def idle(self) -> bool:
        return self._review.done()

    def controls(self) -> list[Control]:
        controls = [self.back_item().at(BACK_PLACE)]
        if len(self._people) > 1:
            controls.append(MenuItem("next_player", _("Next player"), self._next).at(NEXT_PLACE))
        return controls

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.heading(canvas, _("The review"), HEADING_PLACE)
        if not self._review.done():
            canvas.text(_("The professor is going over the card…"), INK_LABEL, WAITING_PLACE)
            return
        found = self._review.result()
        canvas.text(self._verdict(found), FADED_PROSE, SUBJECT_PLACE)
        self._draw_sum(canvas, found)
        if found.costliest:
            heading = _("The choices that cost most")
        else:
            heading = _("No choice could have been better")
        canvas.text(heading, MISTAKES_HEADING, MISTAKES_HEADING_PLACE, "left")
        for index, mistake in enumerate(found.costliest):
            self._draw_mistake(canvas, mistake, FIRST_MISTAKE.move(0, FIRST_MISTAKE.height * index))

    def _begin(self) -> Future[Review]:
        events, rules = tuple(self._match.events), deepcopy(self._match.rules)
        return self._jobs.submit(review, events, rules, self._people[0])

    def _next(self) -> None:
        if self._review.done():
            self._people.append(self._people.pop(0))
            self._review = self._begin()

    def _verdict(self, found: Review) -> str:
        seat, best = self._match.seats[self._people[0]], sum(d.was_best for d in found.decisions)
        count = len(found.decisions)
        if seat.is_you:
            message = ngettext(
                "You found the best move in {best} of {count} choice.",
                "You found the best move in {best} of {count} choices.",
                count,
            )
        else:
            message = ngettext(
                "{name} found the best move in {best} of {count} choice.",
                "{name} found the best move in {best} of {count} choices.",
                count,
            )
        return message.format(name=seat_name(seat), best=best, count=count)

    def _draw_sum(self, canvas: Canvas, found: Review) -> None:
        """In whole points, with luck taking up the rounding so that they add up."""
        start, choices = round(found.start), -round(found.given)
        changes = (
            (_("Luck of the dice"), found.result - start - choices),
            (_("Own choices"), choices),
        )
        parts = [
            (_("Average with best play"), str(start), INK),
            *((name, signed(by), VERMILION if by < 0 else GREEN) for name, by in changes),
            (_("Points scored"), f"= {found.result}", INK),
        ]
        for index, (name, figure, colour) in enumerate(parts):
            canvas.text(figure, SUM_FIGURE.tinted(colour), _column(SUM_FIGURES, index, len(parts)))
            canvas.text(name, FADED_PROSE, _column(SUM_NAMES, index, len(parts)))

    def _draw_mistake(self, canvas: Canvas, mistake: Decision, row: Rect) -> None:
        corner, roll = row.topleft, (mistake.dice, self._match.rules.five_alike_full_house)
        canvas.put(canvas.sprite(rounded_rect, FADED_INK, row.width, 1, 0, 0.5), corner, (0, 0))
        when = _("Round {round}").format(round=mistake.round - len(self._match.rules.left_out))
        canvas.text(when, INK_LABEL, ROUND_PLACE.move(corner), "left")
        dice_row(canvas, HALL, sorted(mistake.dice), row.move(DICE_AT).topleft, DIE)
        chosen = _("Chosen: {move}").format(move=move_words(mistake.chosen, *roll))
        better = _("Better: {move}").format(move=move_words(mistake.reason.choice, *roll))
        canvas.text(chosen, INK_PROSE, CHOSEN_PLACE.move(corner), "right")
        canvas.text(better, INK_LABEL.tinted(GREEN), BETTER_PLACE.move(corner), "left")
        for index, line in enumerate(reason_lines(mistake.reason, *roll)):
            place = REASON_PLACE.move(row.left, row.top + REASON_PLACE.height * index)
            canvas.text(line, FADED_SMALL, place, "left")
        name, figure = _cost_words(mistake)
        canvas.text(name, FADED_SMALL, COST_NAME_PLACE.move(corner), "right")
        canvas.text(figure, COST, COST_PLACE.move(corner), "right")


def _cost_words(mistake: Decision) -> tuple[str, str]:
    """The fall in win chance, as coarsely as shows it; or if there was none, the points lost."""
    for digits in (0, 1):
        before, after = (percent(one, digits) for one in (mistake.best_chance, mistake.chance))
        if mistake.cost and before != after:
            fall = _("{before} to {after}").format(before=before, after=after)
            return _("Chance to win fell"), fall
    if mistake.reason.standing:
        return _("Chance to win fell"), _("a little")
    return _("Points lost"), number(mistake.reason.gain, 1)


def _column(row: Rect, index: int, columns: int) -> Rect:
    width = row.width // columns
    return Rect(row.left + width * index, row.top, width, row.height)
