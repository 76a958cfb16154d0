"""The line under the calls, which says what they are, and what the latest one means."""

from pygame import Rect

from game.content.wording import seat_name
from game.engine.animation import Tween
from game.engine.render.canvas import Canvas
from game.engine.render.text import measure
from game.engine.render.viewport import Point
from game.i18n import _
from game.table.hud.give_way import DIE_ROOM, FadeAway
from game.table.party.party import Party
from game.table.party.pictures import slab
from game.table.party.seat_signs import VIOLET
from game.table.view import TableView
from game.theme.palette import CREAM
from game.theme.text_styles import INK_SMALL

HEIGHT, WIDEST, PADDING, WIDTH_STEP = 36, 720, 16, 40
WORDS = INK_SMALL.tinted(CREAM)


class CallCaption:
    """It is up only while calls can be made, and gives way to a die that lies there."""

    def __init__(self, view: TableView, party: Party, top: Point) -> None:
        self._view, self._party = view, party
        self._shown, self._clear = Tween(view.focus.clock), FadeAway(view.focus.clock)
        self._words, self._place = "", Rect(0, 0, 0, HEIGHT).move_to(midtop=top)

    def update(self) -> None:
        party, match, dice = self._party, self._view.match, self._view.throw_area.dice
        is_open = party.just_moved is None and any(map(party.may_call, party.holders.people))
        self._shown.to(is_open, 0.15)
        if not is_open:
            return
        if party.called and party.latest_call:
            self._say(_(party.latest_call.meaning))
        else:
            name = seat_name(match.seats[match.rules.seat])
            self._say(_("Call it: how will {name}’s dice fall?").format(name=name))
        lying = [DIE_ROOM.move(dice.on_stage(die)) for die in dice.all if die.opacity.target]
        self._clear.mind(lying, self._place)

    def draw(self, canvas: Canvas) -> None:
        if alpha := self._shown.value * self._clear.alpha:
            with canvas.group(alpha=alpha):
                canvas.put(canvas.sprite(slab, VIOLET, *self._place.size), self._place.center)
                canvas.text(self._words, WORDS, self._place.inflate(-PADDING, 0))

    def _say(self, words: str) -> None:
        if words != self._words:
            width = measure(words, WORDS.face, WORDS.size) + 2 * PADDING
            size = min(WIDEST, width + -width % WIDTH_STEP), HEIGHT
            self._words, self._place = words, Rect((0, 0), size).move_to(midtop=self._place.midtop)
