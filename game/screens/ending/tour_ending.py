"""The end of the tour: the whole cast gathers round the winner, and each has a word to say."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.content.characters import cast
from game.content.goals import tour_stars
from game.content.prizes import PRIZES
from game.engine.animation import fade
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, Intent
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.viewport import SAFE
from game.games.view_api import ScreenServices
from game.i18n import N_, _, ngettext
from game.screens.draped import DrapedScreen
from game.screens.menu import MenuItem, heading_style
from game.screens.prize_shelf import draw_prize_shelf
from game.table.hud.effects import Effects
from game.table.people.acts import Act
from game.table.people.figure import Figure
from game.theme.palette import CREAM, VERMILION
from game.theme.portrait import Mood
from game.theme.rooms import DEN, ROOMS
from game.theme.shapes import bubble, ribbon
from game.theme.text_styles import CREAM_BODY, CREAM_NOTE, GOLD_LABEL, INK_BODY
from game.theme.widgets import centred_paragraph, plaque

# In the order in which they speak.
FAREWELLS = {
    "okiku": N_("You could barely hit my bowl, once. Look at you now."),
    "mame": N_("I have counted it twice. You cost me a whole harvest."),
    "suzu": N_("I shall make a song of it. You come out rather well."),
    "tatsu": N_("I taught you everything! Tell them that I did!"),
    "otto": N_("All the way from Japan! Will you sign my scorecard?"),
    "greta": N_("There is a chair by my stove with your name on it."),
    "albrecht": N_("Most improbable. I have checked, and I am delighted."),
    "genzo": N_("Sixty years I waited for that throw. The bowl is yours."),
}
# Left to right. Every second one stands a step behind.
PLACES = ((200, 0), (365, 1), (530, 0), (700, 1), (1220, 1), (1390, 0), (1555, 1), (1720, 0))
STANDING = ("mame", "suzu", "tatsu", "okiku", "genzo", "albrecht", "otto", "greta")
BANNER, TITLE = Rect(400, 56, 1120, 150), Rect(520, 66, 880, 104)
COUNTER = Rect(30, 716, 1860, 210)
GUEST_HEIGHT, BEHIND_HEIGHT, WINNER_HEIGHT, SUNK = 300, 370, 430, 8
HALO_AT, RAYS, WREATH = (960, 450), 640, 440
BUBBLE, TAIL = Rect(0, 224, 490, 122), 52  # above every guest's head
NAMES = Rect(0, 724, 160, 44)
SHELF = Rect(420, 780, 1400, 132)
STAR_AT, STARS = (168, 846), Rect(210, 816, 190, 60)
NEWS = Rect(130, 958, 980, 52)
MAP, CREDITS = Rect(1150, 946, 310, 76), Rect(1480, 946, 310, 76)
FIRST_WORD, WORD_SECONDS, IGNORE_PRESSES_SECONDS = 2.0, 3.4, 1.5
CHEER_SECONDS, RIPPLE_SECONDS = 1.8, 0.1


class TourEndingScreen(DrapedScreen):
    def __init__(self, services: ScreenServices, face: str) -> None:
        """`face` is the winner's."""
        super().__init__(services.navigator, services.table.audio, DEN, main="credits")
        self._stars = tour_stars(services.profile.tour.value.stars)
        still = services.table.settings.value.reduced_motion
        self._effects = Effects(self.clock, services.table.settings)
        floor = COUNTER.top + SUNK
        self._winner = Figure(face, (COUNTER.centerx, floor), self.clock, WINNER_HEIGHT, still)
        places = sorted(zip(STANDING, PLACES, strict=True), key=lambda one: -one[1][1])
        self._guests = {
            character: Figure(
                character,
                (x, floor),
                self.clock,
                BEHIND_HEIGHT if behind else GUEST_HEIGHT,
                still,
                mirrored=x < COUNTER.centerx,
            )
            for character, (x, behind) in places
        }
        self._cheer()
        for turn, character in enumerate(FAREWELLS):
            self._effects.later(FIRST_WORD + WORD_SECONDS * turn, partial(self._speak, character))
        self._effects.later(FIRST_WORD + WORD_SECONDS * len(FAREWELLS), self._cheer)

    @property
    def idle(self) -> bool:
        return False

    def controls(self) -> list[Control]:
        return [
            MenuItem("leave", _("The map"), self.leave).at(MAP),
            MenuItem("credits", _("Credits"), self.navigator.open_credits).at(CREDITS),
        ]

    def handle(self, intent: Intent) -> None:
        # Whoever was pressing to get through the result should still get to see this.
        if self.clock.now > IGNORE_PRESSES_SECONDS or not isinstance(intent, PRESSES):
            super().handle(intent)

    def leave(self) -> None:
        self.navigator.go_to_tour()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.put(canvas.sprite(svg, "rays", RAYS), HALO_AT)
        canvas.put(canvas.sprite(svg, "wreath-den", WREATH), HALO_AT)
        for figure in (*self._guests.values(), self._winner):
            figure.draw(canvas)
        canvas.put(canvas.sprite(ribbon, VERMILION, *BANNER.size), BANNER.center)
        canvas.text(_("The tour is won!"), heading_style(DEN).tinted(CREAM), TITLE)
        self._draw_counter(canvas)
        self._draw_farewell(canvas)
        self._effects.draw(canvas)

    def _cheer(self) -> None:
        self.audio.play("dawn")
        self._winner.act(Act.CHEER, CHEER_SECONDS)
        for order, character in enumerate(STANDING):
            self._guests[character].watch(self._winner.mouth)
            self._guests[character].act(Act.CHEER, CHEER_SECONDS, RIPPLE_SECONDS * order)
        for order, room in enumerate([*ROOMS.values()] * 2):
            self._effects.later(
                CHEER_SECONDS * order / 3,
                partial(self._effects.spray, room.confetti, self._winner.rect),
            )

    def _speak(self, character: str) -> None:
        speaker = self._guests[character]
        self.audio.play(f"motif_{character}")
        for figure in (*self._guests.values(), self._winner):
            figure.watch(self._winner.mouth if figure is speaker else speaker.mouth)
        speaker.act(Act.NOD, WORD_SECONDS)
        for figure in (speaker, self._winner):
            figure.feel(Mood.DELIGHTED, WORD_SECONDS)

    def _draw_counter(self, canvas: Canvas) -> None:
        plaque(canvas, DEN.plaque, COUNTER)
        for character, figure in self._guests.items():
            name = NAMES.move_to(centerx=figure.rect.centerx)
            canvas.text(_(cast()[character].name), CREAM_NOTE, name)
        canvas.text(_("The champion"), GOLD_LABEL, NAMES.move_to(w=340).move_to(centerx=HALO_AT[0]))
        earned, total = self._stars
        canvas.put(canvas.sprite(svg, "star", 72), STAR_AT)
        count = _("{earned} of {total}").format(earned=earned, total=total)
        canvas.text(count, GOLD_LABEL, STARS, "left")
        draw_prize_shelf(canvas, earned, SHELF, CREAM)
        left = sum(prize.stars > earned for prize in PRIZES)
        if left:
            news = ngettext(
                "{count} prize is left to win.", "{count} prizes are left to win.", left
            )
            news = news.format(count=left)
        else:
            news = _("Every prize is yours.")
        canvas.text(news, CREAM_BODY, NEWS, "left")

    def _draw_farewell(self, canvas: Canvas) -> None:
        turn, age = divmod(self.clock.now - FIRST_WORD, WORD_SECONDS)
        if 0 <= turn < len(FAREWELLS):
            character, words = list(FAREWELLS.items())[int(turn)]
            speaker = self._guests[character].rect
            places = {
                True: BUBBLE.move_to(right=speaker.centerx + TAIL),
                False: BUBBLE.move_to(left=speaker.centerx - TAIL),
            }
            on_the_right = speaker.centerx < COUNTER.centerx  # its tail: it keeps off the winner
            if not SAFE.contains(places[on_the_right]):
                on_the_right = not on_the_right
            place = places[on_the_right]
            with canvas.group(alpha=fade(age, WORD_SECONDS)):
                canvas.put(canvas.sprite(_speech_bubble, on_the_right), place.center)
                centred_paragraph(canvas, _(words), INK_BODY, place.inflate(-36, -8))


def _speech_bubble(scale: float, tail_on_the_right: bool) -> Surface:
    return pygame.transform.flip(bubble(scale, *BUBBLE.size, "down"), tail_on_the_right, False)
