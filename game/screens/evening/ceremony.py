"""The end of an evening: the champion is crowned, and everybody gets an award."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.wording import place_name, seat_name
from game.engine.animation import ease_out
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.evening.awards import Award, awards
from game.i18n import _, ngettext
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.evening import words
from game.screens.evening.page import TOO_SOON, EveningPage
from game.screens.evening.phone import standing_page
from game.screens.menu import MenuItem, row
from game.screens.series.crowning import begin_crowning, cup_height
from game.table.hud.avatar import seat_colour
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.theme.cloths import FELT, card_stock, disc, lay
from game.theme.palette import INDIGO, VERMILION
from game.theme.rooms import DEN
from game.theme.shapes import rounded_rect
from game.theme.sprays import GLINTS
from game.theme.text_styles import FADED_SMALL, INK_LABEL, INK_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import button, centred_paragraph

if TYPE_CHECKING:
    from game.shell.evening import EveningHost

STAGE = Rect(96, 168, 1728, 490)
CARD_TOP, CARD_HEIGHT, WIDEST_CARD, GAP = 656, 276, 520, 12
CHAMPION_WIDER = 1.25  # than the others' cards
FIGURE_SPILL = 1.2  # how much wider than its card a champion's figure may be
CHAMPION_HEIGHT, GUEST_HEIGHT, WREATH, CUP = 420, 320, 480, 170
# From a card's top edge. Each is as wide as the card.
NAME, SCORE, RULE = Rect(0, 20, 0, 44), Rect(0, 62, 0, 36), Rect(0, 106, 0, 2)
AWARD, REASON = Rect(0, 114, 0, 46), Rect(0, 160, 0, 104)
AWARD_STYLE = TextStyle(TextSize.BUTTON, VERMILION)
BUTTONS = Rect(520, 950, 880, 76)
BADGE, BADGE_PICTURE, BADGE_AT = 96, 64, (50, -30)  # from a card's corner
BADGES = {
    "hindenburgs": "menu-stein",
    "pees": "pee",
    "nerve": "flame",
    "fall": "petal",
    "storms": "bolt",
    "calls": "menu-fan",
    "haul": "spark",
    "knocks": "fist",
    "low_runs": "drop",
    "zeros": "pencil",
    "high_runs": "menu-fuji",
    "staked": "menu-ledger",
    "box": "menu-scroll",
    "wins": "menu-trophy",
    "seconds": "star-empty",
    "no_hands": "menu-lantern",
}
CUP_COMES, AWARDS_BEGIN, AWARD_SECONDS = 1.0, 3.0, 1.6


class EveningCeremonyScreen(EveningPage, ServesPhones):
    def __init__(self, host: "EveningHost") -> None:
        super().__init__(host, DEN, STAGE, FELT)
        self.evening = evening = host.evening
        self.champions = [seat for seat in evening.ranking if evening.rank(seat) == 1]
        won = awards(evening.guests)
        self.awards = [words.award(evening, one) for one in won]
        self._badges = [BADGES[one.measure] if isinstance(one, Award) else "star" for one in won]
        self._cards = self._lay_out()
        self._figures = [self._figure(seat) for seat in range(len(evening.guests))]
        self._waiting = evening.ranking  # for their awards; the champion's is the last
        self._given: dict[int, float] = {}  # when, by seat
        self._next_award = AWARDS_BEGIN
        self.focus.reset("again")
        self._celebrate()

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [job for figure in self._figures for job in figure.preparations(scale)]

    def controls(self) -> list[Control]:
        again = MenuItem("again", _("Another evening"), self.host.begin)
        return row([again, MenuItem("leave", _("Good night"), self.host.close)], BUTTONS)

    def handle(self, intent: Intent) -> None:
        now = self.clock.now
        if self._waiting and isinstance(intent, PRESSES) and now > TOO_SOON:
            self._give_an_award()
            self.late_presses.note_a_tap(now)
        elif self.late_presses.catches(intent, now):
            return
        elif self._given and now < max(self._given.values()) + AWARD_SECONDS / 2:
            return  # whoever was hurrying the awards has yet to read the last
        elif intent == Press(Action.BACK):
            self.host.close()
        else:
            super().handle(intent)

    def phone_page(self, phone: Phone) -> PhonePage:
        seat = self.host.services.phones.seat_of(phone, self.evening.seats)
        if seat is None:
            return PhonePage(self._heading())
        headline, note = self.awards[seat] if seat in self._given else (self._heading(), "")
        return standing_page(self.evening, seat, self._figures[seat], headline, note)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._waiting and self.clock.now > self._next_award:
            self._give_an_award()

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._heading())
        now, sole = self.clock.now, self._cards[self.champions[0]]
        if len(self.champions) == 1:
            canvas.put(canvas.sprite(svg, "wreath-den", WREATH), (sole.centerx, STAGE.centery))
        for seat in reversed(self.evening.ranking):
            self._figures[seat].draw(canvas)
        drop = cup_height(self, CUP_COMES)
        for seat in self.champions:
            at = self._cards[seat].centerx + self._figures[seat].height * 0.36, CARD_TOP - drop + 6
            canvas.put(
                canvas.sprite(svg, "trophy", CUP), at, (0.5, 1), ease_out((now - CUP_COMES) * 4)
            )
        for seat in self._cards:
            self._draw_card(canvas, seat)
        with canvas.group(
            alpha=0 if self._waiting else ease_out((now - max(self._given.values())) * 2)
        ):
            for control in self.controls():
                button(canvas, DEN, self.focus, control, control.label, control.id == "again")
        self.effects.draw(canvas)

    def draw_focus(self, canvas: Canvas, button: str) -> None:
        if not self._waiting:
            super().draw_focus(canvas, button)

    def _heading(self) -> str:
        heading = _("{name} is the champion!") if len(self.champions) == 1 else _("A shared crown!")
        return heading.format(name=seat_name(self.evening.seats[self.champions[0]]))

    def _lay_out(self) -> dict[int, Rect]:
        """Each seat's card: the champion's in the middle, and the others to either side in turn."""
        ranking = self.evening.ranking
        order = [*reversed(ranking[1::2]), *ranking[::2]]
        shares = [CHAMPION_WIDER if [seat] == self.champions else 1 for seat in order]
        unit = min(WIDEST_CARD, (STAGE.width + GAP) / sum(shares))
        left, cards = STAGE.centerx - (unit * sum(shares) - GAP) / 2, {}
        for seat, share in zip(order, shares, strict=True):
            cards[seat] = Rect(left, CARD_TOP, unit * share - GAP, CARD_HEIGHT)
            left += unit * share
        return cards

    def _figure(self, seat: int) -> Figure:
        card, champion = self._cards[seat], self._cards[self.champions[0]]
        height = min(GUEST_HEIGHT, card.width)
        if seat in self.champions:
            height = min(CHAMPION_HEIGHT, round(card.width * FIGURE_SPILL))
        mirrored = card.centerx < champion.centerx
        return Figure.of(
            self.evening.seats[seat],
            (card.centerx, CARD_TOP + 2),
            self.clock,
            height,
            self.still,
            mirrored,
        )

    def _celebrate(self) -> None:
        champions = [self._figures[seat].rect.inflate(-80, -160) for seat in self.champions]
        begin_crowning(self, champions)
        for seat, figure in enumerate(self._figures):
            figure.act(Act.CHEER if seat in self.champions else Act.NOD, 2.5, delay=0.4)

    def _give_an_award(self) -> None:
        seat = self._waiting.pop()
        self._given[seat], self._next_award = self.clock.now, self.clock.now + AWARD_SECONDS
        self._figures[seat].act(Act.GLOAT)
        self.audio.play("star")
        self.effects.spray(GLINTS, self._cards[seat].inflate(-60, -60))

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        card, seat = self._cards[index], self.evening.seats[index]

        def line(row: Rect) -> Rect:
            return Rect(card.left + 14, card.top + row.top, card.width - 28, row.height)

        lay(canvas, canvas.sprite(card_stock, *card.size), card)
        band = canvas.sprite(rounded_rect, seat_colour(seat, index), card.width - 12, 12, 4)
        canvas.put(band, (card.centerx, card.top + 6), (0.5, 0))
        canvas.text(seat_name(seat), INK_LABEL, line(NAME))
        points, place = self.evening.guests[index].points, place_name(self.evening.rank(index))
        score = ngettext("{place}, {points} point", "{place}, {points} points", points)
        canvas.text(score.format(place=place, points=points), FADED_SMALL, line(SCORE))
        canvas.put(canvas.sprite(rounded_rect, VERMILION, *line(RULE).size), line(RULE).center)
        name, reason = self.awards[index]
        shown = ease_out((self.clock.now - self._given.get(index, self.clock.now)) / 0.3)
        with canvas.group((0, 0 if self.still else 16 * (1 - shown)), shown):
            badge = card.move(BADGE_AT).topleft
            canvas.put(canvas.sprite(disc, INDIGO, BADGE), badge)
            canvas.put(canvas.sprite(svg, self._badges[index], BADGE_PICTURE), badge)
            canvas.text(name, AWARD_STYLE, line(AWARD))
            centred_paragraph(canvas, reason, INK_SMALL, line(REASON))
