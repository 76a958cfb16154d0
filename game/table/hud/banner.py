"""Large announcements over the table."""

import math
from dataclasses import dataclass, replace

from pygame import Rect, Surface
from pygame.math import clamp

from game.content.wording import seat_name
from game.engine.animation import Clock, Coroutine, ease, ease_out, overshoot
from game.engine.audio.audio import Audio
from game.engine.render.canvas import Canvas, Parts
from game.engine.render.fonts import BLACKLETTER, BOLD, BRUSH
from game.engine.render.images import splash
from game.engine.render.text import TextStyle, measure
from game.engine.render.viewport import Colour, Point
from game.i18n import _, language
from game.match.seats import Seat
from game.table.hud.effects import Effects
from game.theme.palette import CREAM, INK
from game.theme.rooms import Room
from game.theme.shapes import ribbon
from game.theme.sprays import Spray

WIPE_SECONDS, LEAVE_SECONDS = 0.16, 0.18
NOTE = TextStyle(36, CREAM)
NOTED_HEIGHT = 220  # the least for a stroke that has a note
NOTE_DROP, WORDS_RISE = 47, 29  # from the middle of a stroke that has a note
STROKE_TEXT_WIDTH, RIBBON_TEXT_WIDTH, JAPANESE_WIDTH, GAP = 620, 800, 330, 34
SIZE_ALONE = 64
NAME_SIZES, LONG_NAME_WIDTH = (76, 58), 300  # a wider stroke would cover the seats' bets
WIN_SECONDS = 2.4
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Announcement:
    """What a banner shows. With `japanese` it is a brush stroke, and without it a ribbon."""

    words: str
    cue: str
    ground: Colour
    ink: Colour = CREAM
    japanese: str = ""
    note: str = ""
    size: int = 104
    seconds: float = 1.3
    shake: float = 0
    spray: Spray | None = None
    bare: bool = False  # no stroke behind its words, in a room that has gone dark
    face: str | None = None  # instead of the room's own, which can't write every name


def turn_announcement(seat: Seat, colour: Colour, room: Room) -> Announcement:
    """It stays up until the person does something."""
    name = seat_name(seat)
    turn = _for_seat(name, colour, "your_turn", math.inf)
    if room.turn_character:
        return replace(turn, japanese=room.turn_character, note=_("your turn"))
    words = _("Your turn") if seat.is_you else _("{name}’s turn").format(name=name)
    return replace(turn, words=words)


def win_announcement(seat: Seat, colour: Colour, room: Room) -> Announcement:
    name = seat_name(seat)
    words = _("{name} wins!").format(name=name)
    win = _for_seat(name, colour, "cheer", WIN_SECONDS)
    return replace(win, words=words, japanese=room.win_character, spray=room.confetti)


def _for_seat(name: str, colour: Colour, cue: str, seconds: float) -> Announcement:
    large, small = NAME_SIZES
    size = large if measure(name, BOLD, large) <= LONG_NAME_WIDTH else small
    ink = INK if sum(colour) > 400 else WHITE
    return Announcement(name, cue, colour, ink, size=size, seconds=seconds, face=BOLD)


class Banner:
    """One announcement at a time: a brush stroke in the den, a ribbon in the hall."""

    def __init__(self, clock: Clock, effects: Effects, audio: Audio, ring: Rect) -> None:
        """Particles burst outward from `ring`, which is round the dice."""
        self._clock, self._effects, self._audio, self._ring = clock, effects, audio, ring
        self._announcement: Announcement | None = None
        self.at: Point = (0, 0)
        self._began = 0.0
        self._painted = False  # another thread paints it, in a frame or two
        self.hushed = False

    @property
    def showing(self) -> Announcement | None:
        announcement = self._announcement
        if announcement and self._clock.now - self._began < announcement.seconds:
            return announcement
        return None

    def announce(self, announcement: Announcement, at: Point) -> None:
        if self.hushed and announcement.seconds < math.inf:
            return
        self._announcement, self.at, self._began = announcement, at, self._clock.now
        self._painted = False
        self._audio.play(announcement.cue)
        if announcement.shake:
            self._effects.shake(announcement.shake)
        if announcement.spray:
            self._effects.spray(announcement.spray, self._ring)

    def dismiss(self) -> None:
        """Take down an announcement that would stay up for good."""
        if self._announcement and self._announcement.seconds == math.inf:
            shown_for = self._clock.now - self._began
            self._announcement = replace(self._announcement, seconds=shown_for + LEAVE_SECONDS)

    def cut_short(self) -> None:
        """Take down whatever is up, because play has gone on."""
        if announcement := self.showing:
            ends = min(announcement.seconds, self._clock.now - self._began + LEAVE_SECONDS)
            self._announcement = replace(announcement, seconds=ends)

    def clear_away(self) -> Coroutine[None]:
        """Take down whatever is up, and wait until it has gone."""
        self.cut_short()
        while self.showing:
            yield

    def draw(self, canvas: Canvas) -> None:
        if not (announcement := self.showing):
            return
        age = self._clock.now - self._began
        leaving = ease(1 - (announcement.seconds - age) / LEAVE_SECONDS)
        paint = self._draw_stroke if announcement.japanese else self._draw_ribbon
        self._painted = self._painted or canvas.prepare(lambda _: paint(canvas, announcement, 1))
        if self._painted:
            with canvas.group((40 * leaving, 0), 1 - leaving):
                paint(canvas, announcement, age)

    def _draw_stroke(self, canvas: Canvas, announcement: Announcement, age: float) -> None:
        (x, y), size, ink = self.at, announcement.size, announcement.ink
        japanese, words, note = announcement.japanese, announcement.words, announcement.note
        glyph = min(int(size * (1.6 if note else 1.05)), JAPANESE_WIDTH // len(japanese))
        gap = GAP
        if language() == "ja":  # the words would only repeat the characters beside them
            japanese, gap, size = "", 0, max(size, SIZE_ALONE)
        japanese_width = glyph * len(japanese)  # brushed characters are square
        face = announcement.face or BRUSH
        natural = max(measure(words, face, size), measure(note, NOTE.face, NOTE.size))
        words_width = min(natural, STROKE_TEXT_WIDTH - japanese_width)
        width = int(japanese_width + words_width + size * 3.9)
        if not announcement.bare:
            height = max(int(size * 2.5), NOTED_HEIGHT) if note else size * 2
            stroke = canvas.sprite(splash, announcement.ground, width, height)
            if age < WIPE_SECONDS:
                canvas.put_parts(_shortened(stroke, ease_out(age / WIPE_SECONDS)), self.at)
            else:
                canvas.put(stroke, self.at)
        left = x - (japanese_width + gap + words_width) / 2 - size * 0.2
        right, words_y = left + japanese_width + gap, y - WORDS_RISE if note else y
        for text, style, start, middle, room, delay in (
            (japanese, TextStyle(glyph, ink, BRUSH), left, y, japanese_width, 0.03),
            (words, TextStyle(size, ink, face), right, words_y, words_width, 0.08),
            (note, NOTE.tinted(ink), right, y + max(NOTE_DROP, size // 2 - 10), words_width, 0.16),
        ):
            landed = ease_out((age - delay) / 0.2)
            with canvas.group((0, -style.size * 0.3 * (1 - landed)), landed):
                style = style._replace(outline=announcement.ground if announcement.bare else None)
                canvas.text(text, style, _line(start, middle, room, style.size))

    def _draw_ribbon(self, canvas: Canvas, announcement: Announcement, age: float) -> None:
        (x, y), size = self.at, announcement.size
        face = announcement.face or BLACKLETTER
        width = min(RIBBON_TEXT_WIDTH, measure(announcement.words, face, size)) + int(size * 3.4)
        with canvas.group((0, 50 * (1 - overshoot(age / 0.3))), clamp(age / 0.1, 0, 1)):
            canvas.put(
                canvas.sprite(ribbon, announcement.ground, width, int(size * 1.7)),
                (x, y + size * 0.14),
            )
            place = Rect(x - RIBBON_TEXT_WIDTH / 2, y - size * 0.7, RIBBON_TEXT_WIDTH, size * 1.4)
            canvas.text(announcement.words, TextStyle(size, announcement.ink, face), place)


def _shortened(stroke: Surface, share: float) -> Parts:
    """As far as the brush has got. The middle is left out, so that both ends are ragged."""
    (width, height), end = stroke.size, int(stroke.width * share / 2)
    head, tail = (stroke.subsurface(left, 0, end, height) for left in (0, width - end))
    left, top = -width // 2, -height // 2
    return [(head, (left, top)), (tail, (left + end, top))]


def _line(left: float, middle: float, width: float, size: int) -> Rect:
    return Rect(left - 8, middle - size * 0.7, width + 16, size * 1.4)
