"""What a match is played for: a line on the card, and to begin with, on the felt."""

from collections.abc import Sequence

from pygame import Rect

from game.content.goals import missed
from game.engine.animation import Clock, Tween
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import measure
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.boxes import BOXES
from game.games.hindenburg.view.card.form import GRID
from game.games.hindenburg.view.layout import FELT_WORDS
from game.i18n import _
from game.storage.profile.profile import for_stars
from game.table.hud.goals import asked
from game.theme.palette import FADED_INK, INK, VERMILION
from game.theme.shapes import rounded_rect
from game.theme.text_styles import CREAM_BODY, GOLD_LEAD, INK_SMALL

FIRST_LINE = Rect(GRID.left, 118, GRID.width, 29)
SECOND_LINE = FIRST_LINE.move(0, FIRST_LINE.height)
STAR, STAR_ROOM = 28, 34
FELT_GOAL = FELT_WORDS.move_to(height=60)
FELT_RULE = FELT_WORDS.move_to(top=FELT_GOAL.bottom, height=44)


class GoalLine:
    """A star that is out of reach stays struck out. With the first, the others are lost too."""

    def __init__(self, match: HindenburgMatch, clock: Clock) -> None:
        self._match, self._drawn = match, DrawCache()
        self._stars = match.level.stars if for_stars(match) else ()
        self._struck = [Tween(clock) for _goal in self._stars]
        self._on_felt = Tween(clock)
        self.need = ""  # in the last round, what the mover's box must take

    @property
    def lost(self) -> list[bool]:
        return [bool(struck.target) for struck in self._struck]

    def state_it(self) -> None:
        self._on_felt.to(1, 0.3)

    def clear_the_felt(self) -> None:
        self._on_felt.to(0, 0.1)

    def check(self) -> None:
        """Call when a box has been filled."""
        lost = [bool(missed(goal, self._match.best_case())) for goal in self._stars]
        for struck, gone in zip(self._struck, lost, strict=True):
            struck.to(gone or lost[0], 0.4, delay=0.5)

    def draw_on_felt(self, canvas: Canvas) -> None:
        if shown := self._on_felt.value:
            rule = _("Each turn, throw up to three times, then fill one box")
            with canvas.group(alpha=shown):
                canvas.text(self._how_to_win(), GOLD_LEAD, FELT_GOAL)
                canvas.text("" if self.need else rule, CREAM_BODY, FELT_RULE)

    def draw_on_card(self, canvas: Canvas) -> None:
        struck = [one.value for one in self._struck]
        canvas.repeat(self._drawn, (struck, self.need), lambda: self._draw_goals(canvas, struck))

    def _how_to_win(self) -> str:
        if self.need:
            return self.need
        rounds = len(BOXES) - len(self._match.rules.left_out)
        if len(self._match.seats) == 1:
            return _("Score all you can by round {rounds}").format(rounds=rounds)
        return _("The highest total after round {rounds} wins").format(rounds=rounds)

    def _draw_goals(self, canvas: Canvas, struck: Sequence[float]) -> None:
        if not self._stars:
            canvas.text(self._how_to_win(), INK_SMALL, FIRST_LINE.union(SECOND_LINE))
            return
        first, *others = (
            " · ".join(asked(self._match.level, goal).values()) for goal in self._stars
        )
        _draw_star(canvas, first, FIRST_LINE, struck[0])
        if struck[0]:
            lost = _("The goal is lost: this match earns no star")
            canvas.text(lost, INK_SMALL.tinted(VERMILION), SECOND_LINE, alpha=struck[0])
            return
        wanted, left = [_width(words) + 2 * STAR_ROOM for words in others], SECOND_LINE.left
        for words, width, share in zip(others, wanted, struck[1:], strict=True):
            place = SECOND_LINE.move_to(left=left, width=SECOND_LINE.width * width // sum(wanted))
            _draw_star(canvas, words, place, share)
            left = place.right


def _width(words: str) -> int:
    return measure(words, INK_SMALL.face, INK_SMALL.size)


def _draw_star(canvas: Canvas, words: str, room: Rect, struck: float) -> None:
    place = room.move_to(width=min(room.width - STAR_ROOM - 8, _width(words) + 2))
    place.centerx = room.centerx + STAR_ROOM // 2
    canvas.text(words, INK_SMALL.tinted(FADED_INK if struck else INK), place)
    star = canvas.sprite(svg, "star-empty", STAR)
    canvas.put(star, (place.left - STAR_ROOM, place.centery), (0, 0.5))
    if struck:
        stroke = canvas.sprite(rounded_rect, VERMILION, place.width + STAR_ROOM, 3, 1)
        canvas.reveal(stroke, (place.left - STAR_ROOM, place.centery + 1), struck)
