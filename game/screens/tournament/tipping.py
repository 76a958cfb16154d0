"""Before a match: the two dealers, their table and their odds, and the viewers' tips."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.content.characters import cast
from game.content.level import Level
from game.content.wording import level_idea, level_title
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, PointerDown, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Point
from game.games.view_api import view_of
from game.i18n import N_, _, number, percent
from game.phones.hub import Phone
from game.phones.parts import PhonePage
from game.screens.tournament import words
from game.screens.tournament.booth import Booth, draw_booth_scenery, medallion
from game.screens.tournament.page import TournamentPage, TournamentServices
from game.screens.tournament.phone import tipping_page
from game.screens.tournament.tickets import (
    draw_face,
    draw_strip,
    draw_strip_scenery,
    draw_tickets,
    send_token,
    ticket_place,
)
from game.screens.tournament.tree import draw_vessel
from game.table.people.acts import Act
from game.theme.cloths import card_stock, lay
from game.theme.palette import FADED_INK, GOLD, INK
from game.theme.portrait import Mood
from game.theme.rooms import ROOMS, Room
from game.theme.shapes import rounded_rect
from game.theme.text_styles import (
    CREAM_NOTE,
    FADED_SMALL,
    GOLD_LEAD,
    INK_BODY,
    INK_PROSE,
    STRAW_SMALL,
)
from game.theme.type_scale import TextSize
from game.theme.widgets import centred_paragraph, plaque
from game.tournament import odds
from game.tournament.bracket import Bout
from game.tournament.talk import greeting
from game.tournament.tips import MOST_VIEWERS, STEPS, TOKENS, Tip, Tipster

BOOTHS, FIGURE_HEIGHT = (Rect(96, 168, 600, 482), Rect(1224, 168, 600, 482)), 380
# From a booth's corner.
PLATE, BACK = Rect(0, 482, 600, 150), Rect(20, 644, 560, 72)
NAME, STANDING, RUN = Rect(28, 492, 310, 58), Rect(28, 548, 310, 34), Rect(28, 582, 310, 34)
PAYS, CHANCE, SPILLS = Rect(344, 492, 228, 58), Rect(344, 548, 228, 34), Rect(344, 582, 228, 34)
BACKERS_AT = ((58, 400), (542, 400), (58, 274), (542, 274), (58, 148), (542, 148))
BACKER, STAKE = 92, Rect(-44, 36, 88, 38)  # a face, and from its middle the stake

CARD = Rect(716, 168, 488, 632)
GAME, TITLE = Rect(740, 184, 440, 34), Rect(736, 214, 448, 66)
VESSEL_AT, VESSEL_SHARE = (960, 398), 0.74
IDEA, RULE = Rect(740, 516, 440, 124), Rect(756, 648, 408, 2)
FACES_AT, FACE = ((806, 702), (1114, 702)), 84
MEETINGS, HISTORY = Rect(860, 668, 200, 68), Rect(740, 748, 440, 38)
GOLD_FIGURE, INK_FIGURE = TextStyle(TextSize.FIGURE, GOLD), TextStyle(TextSize.SUBTITLE, INK)

ALONE, WITH_VIEWERS = 11.0, 20.0  # seconds
AFTER_A_TIP, LAST_CALL, LONGEST = 7.0, 3.0, 60.0
TOKENS_SENT, TOKEN_GAP = 4, 0.06
OFTEN = 0.005  # a dealer who spills less often is not said to


def _draw_scenery(bout_dealers: list[str], room: Room, level: Level, canvas: Canvas) -> None:
    for side, (dealer, place) in enumerate(zip(bout_dealers, BOOTHS, strict=True)):
        draw_booth_scenery(canvas, dealer, place)
        plaque(canvas, room.plaque, PLATE.move(place.topleft))
        if not side:
            lay(canvas, canvas.sprite(card_stock, *CARD.size), CARD)
        canvas.put(canvas.sprite(medallion, dealer, FACE), FACES_AT[side])
    draw_vessel(canvas, level, VESSEL_AT, VESSEL_SHARE)
    canvas.put(canvas.sprite(rounded_rect, FADED_INK, *RULE.size, 0, 0.4), RULE.center)
    draw_strip_scenery(canvas)


class TippingPage(TournamentPage):
    """Each device is a viewer. Left and right move its stake toward one dealer or the other."""

    go_label = N_("Begin")

    def __init__(self, show: TournamentServices, bout: Bout) -> None:
        level, self.bout, self._book = bout.venue.level, bout, show.tournament.tips
        room, self._game = ROOMS[level.room], view_of(level.game)
        self.seconds = WITH_VIEWERS if self._book.tipsters or show.table.phones.phones else ALONE
        scenery = partial(_draw_scenery, bout.dealers.copy(), room, level)
        super().__init__(show, room, scenery)
        self.booths = [
            Booth(dealer, BOOTHS[side], FIGURE_HEIGHT, self.clock, self.still, mirrored=not side)
            for side, dealer in enumerate(bout.dealers)
        ]
        self._thanked: set[int] = set()  # the sides
        self._card, self._plates = DrawCache(), (DrawCache(), DrawCache())
        for side, booth in enumerate(self.booths):
            delay = 0.9 + 2.2 * side
            booth.say(
                greeting(show.table.banter, self.tournament.ranking, bout, booth.dealer), delay
            )
            booth.figure.watch(self.booths[1 - side].figure.mouth)
            booth.figure.act(Act.JEER if side else Act.GLOAT, 1.8, delay)
            self.effects.later(delay, partial(self.audio.play, f"motif_{booth.dealer}"))

    @property
    def pace(self) -> float:
        return 1 if self._book.tipsters else super().pace

    @property
    def heading(self) -> str:
        return words.heat_name(self.bout)

    def controls(self) -> list[Control]:
        backs = [
            Control(
                f"back {side}",
                BACK.move(booth.place.topleft),
                partial(self._press_back, side),
                repeats=True,
                label=self._offer(booth.dealer),
            )
            for side, booth in enumerate(self.booths)
        ]
        return [*super().controls(), *backs]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(Action.LEFT | Action.RIGHT as action):
                self._nudge(words.viewer_of(intent.device), action is Action.RIGHT)
            case Press(Action.UP | Action.DOWN as action):  # they alone move the focus here
                ids = [control.id for control in self.controls()]
                step = 1 if action is Action.UP else -1
                self.focus.id = ids[(ids.index(self.focus.id or "go") + step) % len(ids)]
            case PointerDown(at=at) if (side := Rect(at, (1, 1)).collidelist(BOOTHS)) >= 0:
                self._nudge(words.viewer_of(intent.device), side)
            case _:
                super().handle(intent)

    def phone_page(self, phone: Phone) -> PhonePage:
        def place(tip: Tip | None) -> None:
            self._place(
                words.viewer_of(phone.device),
                tip,
                self.bout.dealers.index(tip.dealer) if tip else 0,
            )

        return replace(
            tipping_page(self._book, self.bout, phone.device, place), room=self.room.name
        )

    def hurry(self) -> None:
        """One viewer among several can only call time."""
        grace = LAST_CALL if len(self._book.tipsters) > 1 else 0
        self.ends = min(self.ends, self.clock.now + grace)

    def draw(self, canvas: Canvas) -> None:
        for side, booth in enumerate(self.booths):
            booth.draw(canvas)
            with self.arriving(canvas, 0.1 + 0.2 * side):
                canvas.repeat(self._plates[side], (), partial(self._draw_plate, canvas, booth))
                self._draw_backers(canvas, side)
        with self.arriving(canvas, 0.2):
            canvas.repeat(self._card, (), partial(self._draw_card, canvas))
        with self.arriving(canvas, 0.4):
            draw_tickets(canvas, self.room, self._book, self.bout, settled=False)
            if not self._book.tipsters:
                invitation = _("You have {tokens}. To back a dealer, click or press left or right")
                draw_strip(canvas, invitation.format(tokens=words.tokens(TOKENS)))
        super().draw(canvas)
        for side, booth in enumerate(self.booths):
            place = BACK.move(booth.place.topleft).inflate(-64, 0)
            arrow = canvas.sprite(svg, "chevron", 32, -90 if side else 90)
            canvas.put(arrow, place.midright if side else place.midleft)

    def _offer(self, dealer: str) -> str:
        """What a dealer's button does for whoever pressed anything last."""
        tip = self._book.tip_of(words.viewer_of(self.show.table.devices.last))
        if not tip:
            offer = _("Back {name} with {stake}")
        else:
            offer = _("{stake} more on {name}") if tip.dealer == dealer else _("Take back {stake}")
        return offer.format(stake=STEPS[self.bout.heat], name=words.name(dealer))

    def _press_back(self, side: int) -> None:
        self._nudge(words.viewer_of(self.show.table.devices.last), side)

    def _nudge(self, viewer: str, side: int) -> None:
        """One step more on this dealer, or one step less on the other."""
        book, dealer = self._book, self.bout.dealers[side]
        stakes = book.stakes(viewer)
        tip = book.tip_of(viewer)
        backed, stake = (tip.dealer, tip.stake) if tip else (dealer, 0)
        stake += stakes.step if backed == dealer else -stakes.step
        if not book.has_room_for(viewer):
            self.show.navigator.tell(_("All {count} tickets are taken").format(count=MOST_VIEWERS))
        elif stake and stake not in stakes:
            self.audio.play("refuse")
        else:
            self._place(viewer, Tip(backed, stake) if stake else None, side)

    def _place(self, viewer: str, tip: Tip | None, side: int) -> None:
        before = self._book.tip_of(viewer)
        self._book.place(viewer, tip)
        self.show.save()
        self.audio.play("coin", pan=side - 0.5)
        self.ends = min(LONGEST, max(self.ends, self.clock.now + AFTER_A_TIP))
        if before and (not tip or tip.dealer != before.dealer or tip.stake < before.stake):
            self.booths[self.bout.dealers.index(before.dealer)].figure.act(Act.FLINCH, 1.0)
        if tip and (not before or tip.dealer != before.dealer or tip.stake > before.stake):
            self._welcome(self._book.tipsters[viewer], side)

    def _welcome(self, backer: Tipster, side: int) -> None:
        """Their tokens fly to the dealer, who has a word for the first to back them."""
        booth = self.booths[side]
        booth.figure.act(Act.CHEER, 1.6)
        if not self.still:
            spot = self._backer_at(side, self._book.backers(booth.dealer).index(backer))
            for token in range(TOKENS_SENT):
                way = ticket_place(self._book, backer).center, spot
                send_token(self.effects, self.audio, backer, way, TOKEN_GAP * token)
        if side not in self._thanked:
            self._thanked.add(side)
            self.audio.play("cheer", pan=side - 0.5)
            if thanks := self.show.table.banter.line(booth.dealer, "backed"):
                booth.say(thanks, 0.2)

    def _backer_at(self, side: int, order: int) -> Point:
        """The first stands on the side nearer the middle."""
        return BOOTHS[side].move(BACKERS_AT[order ^ (not side)]).topleft

    def _draw_plate(self, canvas: Canvas, booth: Booth) -> None:
        dealer, ranking, corner = booth.dealer, self.tournament.ranking, booth.place.topleft
        canvas.text(words.name(dealer), GOLD_FIGURE, NAME.move(corner), "left")
        canvas.text(words.standing(ranking, dealer), CREAM_NOTE, STANDING.move(corner), "left")
        habit = words.run_of(ranking, dealer) or self._game.habit(cast()[dealer])
        canvas.text(habit, STRAW_SMALL, RUN.move(corner), "left")
        pays = _("Pays {times}×").format(times=number(odds.pays(self.bout, dealer), 1))
        canvas.text(pays, GOLD_LEAD, PAYS.move(corner), "right")
        chance = _("{chance} to win").format(chance=percent(odds.chance(self.bout, dealer)))
        canvas.text(chance, CREAM_NOTE, CHANCE.move(corner), "right")
        if (spills := odds.form(self.bout, dealer).spills) > OFTEN:
            spilling = _("Spills 1 in {count}").format(count=round(1 / spills))
            canvas.text(spilling, STRAW_SMALL, SPILLS.move(corner), "right")

    def _draw_backers(self, canvas: Canvas, side: int) -> None:
        for order, tipster in enumerate(self._book.backers(self.booths[side].dealer)):
            assert tipster.tip
            at = self._backer_at(side, order)
            draw_face(canvas, tipster, at, BACKER, Mood.DELIGHTED)
            canvas.put(canvas.sprite(rounded_rect, INK, *STAKE.size, 12), STAKE.move(at).center)
            canvas.text(number(tipster.tip.stake), CREAM_NOTE, STAKE.move(at))

    def _draw_card(self, canvas: Canvas) -> None:
        level, room, ranking = self.bout.venue.level, self.room, self.tournament.ranking
        first, second = self.bout.dealers
        canvas.text(_(self._game.title), FADED_SMALL, GAME)
        canvas.text(
            level_title(level),
            TextStyle(room.card_title_size - 6, room.accent, room.display),
            TITLE,
        )
        centred_paragraph(canvas, level_idea(level), INK_PROSE, IDEA)
        meetings = f"{ranking.wins_over(first, second)} – {ranking.wins_over(second, first)}"
        canvas.text(meetings, INK_FIGURE, MEETINGS)
        canvas.text(words.history(ranking, first, second), INK_BODY, HISTORY)
