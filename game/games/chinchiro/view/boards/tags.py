"""The wooden tags beside the bowl: the hand to beat, a person's Nerve, and the table's goal."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.content.goals import lost_parts, meets
from game.engine.animation import Clock, Tween, arch, ease_out, fade, linear
from game.engine.audio.audio import Audio
from game.engine.render.canvas import LARGER, Canvas
from game.engine.render.images import hexed, svg, svg_shapes
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle, measure
from game.games.chinchiro.rules.events import NerveScored
from game.games.chinchiro.rules.hands import Hand
from game.games.chinchiro.rules.nerve import Nerve
from game.games.chinchiro.view.commentary import hand_name, is_no_hand
from game.i18n import _, number
from game.match.match import Match
from game.storage.seen_hints import SeenFlag
from game.table.hud.goals import asked, in_pairs
from game.table.hud.speech import draw_bubble
from game.theme.caption import Caption
from game.theme.palette import GOLD, INK, LOSS, STRAW
from game.theme.rooms import DEN
from game.theme.text_styles import CREAM_BUTTON, CREAM_LABEL, CREAM_NOTE, GOLD_BUTTON, GOLD_LABEL
from game.theme.type_scale import TextSize
from game.theme.widgets import centred_paragraph, dice_row, plaque

TO_BEAT, NERVE = Rect(624, 818, 132, 154), Rect(1164, 818, 132, 154)
TAG_LINE = Rect(10, 0, 112, 44)  # within either of them
TO_BEAT_HEADING = TAG_LINE.move(TO_BEAT.left, TO_BEAT.top + 12)
TO_BEAT_HAND = TAG_LINE.move(TO_BEAT.left, TO_BEAT.top + 72)
TO_BEAT_WORDS = TO_BEAT.inflate(-16, -12)
NERVE_HEADING = TAG_LINE.move(NERVE.left, NERVE.top + 8)
NERVE_SCORE = TAG_LINE.move(NERVE.left, NERVE.top + 50)
NERVE_MULTIPLIER = Rect(NERVE.left + 66, NERVE.top + 98, 54, 44)
NERVE_GAIN = Rect(NERVE.left - 10, NERVE.top - 50, NERVE.width + 20, 50)
NERVE_NOTE = Rect(TO_BEAT.right + 6, NERVE.top - 52, 384, 100)  # clear of every seat
NERVE_ROOM = NERVE.union(NERVE_GAIN)
GOAL = Rect(96, 46, 424, 92)
GOAL_LINE = Rect(GOAL.left + 84, GOAL.top, GOAL.width - 102, 38)

HEADING = TextStyle(TextSize.NOTE, STRAW)
GAIN = TextStyle(TextSize.LEAD, GOLD, outline=INK)

GAIN_SECONDS, PAIR_SECONDS = 1.2, 4.0
NOTE_SECONDS = 7.0
TAME_RUN = 3  # tame throws in a row, after which a table that is won by Nerve says so


class HandToBeat:
    """The tag that shows the dealer's hand while the others throw against it."""

    def __init__(self, clock: Clock) -> None:
        self._hand: Hand | None = None
        self._shown, self._drawn = Tween(clock), DrawCache()

    def show(self, hand: Hand | None) -> None:
        self._hand = hand or self._hand
        self._shown.to(hand is not None, 0.25)

    def draw(self, canvas: Canvas) -> None:
        if self._hand and (shown := self._shown.value):
            draw = partial(self._draw, canvas, self._hand)
            canvas.repeat(self._drawn, self._hand, draw, (-30 * (1 - shown), 0), shown)

    def _draw(self, canvas: Canvas, hand: Hand) -> None:
        plaque(canvas, DEN.plaque, TO_BEAT)
        if point := hand.point:
            canvas.text(_("Beat {point}").format(point=point), GOLD_LABEL, TO_BEAT_HEADING)
            dice_row(canvas, DEN, [point], (TO_BEAT.centerx - 36, TO_BEAT.top + 98), 72)
        elif is_no_hand(hand):
            centred_paragraph(canvas, _("Any Point wins"), GOLD_LABEL, TO_BEAT_WORDS)
        else:
            canvas.text(_("Beat"), GOLD_LABEL, TO_BEAT_HEADING)
            canvas.text(hand_name(hand), CREAM_BUTTON, TO_BEAT_HAND)


class NerveTag:
    """The Nerve of one person at a time: whoever threw last, or is about to.

    It first appears when there is some to show, with a note until that has once been read.
    """

    def __init__(self, clock: Clock, audio: Audio, explained: SeenFlag, is_goal: bool) -> None:
        self._audio, self._explained, self._draw_cache = audio, explained, DrawCache()
        self._score, self._shown, self._gained = Tween(clock), Tween(clock), Tween(clock, 1.0)
        self._multiplier, self._gain = 1, 0
        self._note, self._note_left = Tween(clock, float(not explained.learned)), NOTE_SECONDS
        self._is_goal, self._tame_throws = is_goal, 0

    def turn_to(self, nerve: Nerve) -> None:
        self._score.to(nerve.score, 0)
        self._multiplier = nerve.multiplier
        if nerve.score:
            self._shown.to(1, 0.25)

    def count(self, scored: NerveScored) -> None:
        if scored.points:
            self._shown.to(1, 0.25)
        if scored.multiplier > self._multiplier:
            self._audio.play("nerve_up")
        elif scored.points or self._multiplier > 1:
            self._audio.play("nerve" if scored.points else "nerve_lost")
        self._tame_throws = self._tame_throws + 1 if scored.points and scored.multiplier == 1 else 0
        if self._is_goal and self._tame_throws == TAME_RUN:
            self._note_left = NOTE_SECONDS
        self._score.to(self._score.target + scored.points, 0.4, delay=0.1)
        self._multiplier, self._gain = scored.multiplier, scored.points
        self._gained.restart(GAIN_SECONDS, linear)

    def stay_in_sight(self, seconds: float, covers: Sequence[Rect]) -> None:
        """The note gives way to a die or a fist, and goes once there has been time to read it."""
        if NERVE_NOTE.collidelist(covers) >= 0:
            self._note.to(0, 0.05)
        elif self._shown.value:
            self._note_left -= seconds
            if self._note_left <= 0:
                self._explained.learn()
            wanted = self._too_tame or not self._explained.learned
            self._note.to(wanted and self._note_left > 0, 0.2)

    @property
    def _too_tame(self) -> bool:
        return self._is_goal and self._tame_throws >= TAME_RUN

    def draw(self, canvas: Canvas) -> None:
        if not (shown := self._shown.value):
            return
        along, score = self._gained.value, round(self._score.value)
        state = _("Nerve"), score, self._multiplier
        shift = 30 * (1 - shown), -8 * arch(along * 4)
        canvas.repeat(self._draw_cache, state, lambda: self._draw(canvas, *state), shift, shown)
        if note := self._note.value * shown:
            if self._is_goal:
                words = _("Throw close to the gauge’s mark, and your Nerve multiplies")
            else:
                words = _("Bold throws earn Nerve. It wins no coins, but a place in the top ten")
            draw_bubble(canvas, words, NERVE_NOTE, note, "right")
        if along < 1 and self._gain:
            with canvas.group((0, -30 * ease_out(along)), fade(along, 1, 0.1, 0.3)):
                canvas.text(f"+{self._gain}", GAIN, NERVE_GAIN)

    def _draw(self, canvas: Canvas, heading: str, score: int, multiplier: int) -> None:
        plaque(canvas, DEN.plaque, NERVE)
        canvas.text(heading, HEADING, NERVE_HEADING)
        canvas.text(number(score), GOLD_BUTTON, NERVE_SCORE)
        lit = multiplier > 1
        flame = canvas.sprite(svg, "flame", 44)
        canvas.put(flame, (NERVE.left + 42, NERVE.top + 118), alpha=1 if lit else 0.35)
        style = CREAM_LABEL if lit else CREAM_LABEL.tinted(STRAW)
        canvas.text(f"×{multiplier}", style, NERVE_MULTIPLIER, "left")


class GoalTag:
    """What wins the table, two parts at a time. Its star is lit whenever all of them hold."""

    def __init__(self, match: Match, clock: Clock) -> None:
        self._match, self._goal, self._clock = match, match.level.stars[0], clock
        self._met = Tween(clock)
        self._board = self._fitted()
        self._lost: str | None = None  # the part that can no longer be met
        self._upper, self._middle, self._lower = (
            Caption(clock, CREAM_NOTE, GOAL_LINE.move(0, down), "left") for down in (11, 28, 45)
        )

    def check(self) -> None:
        match = self._match
        self._met.to(match.rules.round > 1 and meets(self._goal, match.figures()), 0.3)
        if lost := lost_parts(match):
            self._lost, self._board = lost[0], self._fitted(_("The goal is lost"))

    def update(self) -> None:
        pair = self._current_pair()
        upper, middle, lower = (pair[0], "", pair[1]) if len(pair) == 2 else ("", pair[0], "")
        self._upper.say(upper, CREAM_NOTE.tinted(LOSS) if self._lost else CREAM_NOTE)
        self._middle.say(middle)
        self._lower.say(lower)

    def draw(self, canvas: Canvas) -> None:
        plaque(canvas, DEN.plaque, self._board)
        at = GOAL.left + 48, GOAL.centery
        canvas.put(canvas.sprite(svg, "star-empty", 52), at)
        canvas.put(canvas.sprite(svg, "star", 52), at, alpha=self._met.value)
        if self._lost:
            canvas.put(canvas.sprite(_cross, 52), at)
        for line in (self._upper, self._middle, self._lower):
            line.draw(canvas)

    def _fitted(self, *more: str) -> Rect:
        """As wide as its longest line, with a little to spare for larger text."""
        lines = *asked(self._match.level, self._goal).values(), *more
        widest = max(measure(line, CREAM_NOTE.face, CREAM_NOTE.size) for line in lines) * LARGER
        return GOAL.move_to(width=min(GOAL.width, GOAL.width - GOAL_LINE.width + round(widest)))

    def _current_pair(self) -> list[str]:
        level = self._match.level
        if self._lost:
            return [_("The goal is lost"), asked(level, self._goal)[self._lost]]
        pairs = in_pairs(level, self._goal)
        return pairs[int(self._clock.now / PAIR_SECONDS) % len(pairs)]


def _cross(scale: float, side: int) -> Surface:
    near, far = 0.2 * side, 0.8 * side
    markup = (
        f'<path d="M{near} {near} L{far} {far} M{far} {near} L{near} {far}" fill="none"'
        f' stroke="{hexed(LOSS)}" stroke-width="6" stroke-linecap="round"/>'
    )
    return svg_shapes(scale, side, side, markup)
