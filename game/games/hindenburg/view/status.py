"""The plate on the tray's rim, which says one thing at a time, and the note about the pace."""

from functools import partial

from game.content.wording import seat_name
from game.engine.animation import Clock, Tween
from game.engine.input.intents import Action
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.text import TextStyle
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.boxes import Box
from game.games.hindenburg.view import prompts
from game.games.hindenburg.view.layout import HEADLINE, HURRY_NOTE, ROOM, WATCHERS_NOTE
from game.i18n import _
from game.table.services import TableServices
from game.table.throwing.prompts import how_to_throw, on_the_phone
from game.table.throwing.throw_input import Hold, ThrowInput
from game.theme.caption import Caption
from game.theme.palette import LOSS
from game.theme.text_styles import CREAM_LABEL, GOLD_LABEL, STRAW_SMALL
from game.theme.widgets import plaque

NEWS, QUESTION, WARNING = CREAM_LABEL, GOLD_LABEL, CREAM_LABEL.tinted(LOSS)


class StatusLine:
    """Asks the person whose move it is, and otherwise tells what the mover is doing."""

    def __init__(
        self, match: HindenburgMatch, services: TableServices, clock: Clock, hand: ThrowInput
    ) -> None:
        self._match, self._services, self._hand = match, services, hand
        self.headline = Caption(clock, NEWS, HEADLINE.inflate(-44, 0))
        self.commentary = ""
        self.zero_to_confirm: Box | None = None
        self._note, self._drawn = "", DrawCache()
        self._noted, self._uncovered = Tween(clock), Tween(clock, 1.0)

    def update(self, asking: bool, notice: str, note: str, covered: bool) -> None:
        """Its words fade while it is `covered` by a ribbon or a card."""
        self.headline.say(*(self._question() if asking else (notice or self.commentary, NEWS)))
        self._uncovered.to(not covered, 0.1)
        self._note = note or self._note
        self._noted.to(bool(note), 0.15 if note else 0.05, delay=0.1 if note else 0)

    def draw(self, canvas: Canvas) -> None:
        state = self.headline.state, self._uncovered.value, self._noted.value, self._note
        canvas.repeat(self._drawn, (state, self._match.watched), partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        plaque(canvas, ROOM.plaque, HEADLINE)
        self.headline.draw(canvas, self._uncovered.value)
        if shown := self._noted.value:
            place = WATCHERS_NOTE if self._match.watched else HURRY_NOTE
            with canvas.group(alpha=shown):
                plaque(canvas, ROOM.plaque, place)
                canvas.text(self._note, STRAW_SMALL, place.inflate(-24, 0))

    def _question(self) -> tuple[str, TextStyle]:
        rules, devices = self._match.rules, self._services.devices
        if self._hand.hold in (Hold.PULLED, Hold.DRAGGED):
            return "", QUESTION  # the cup is over the plate
        if self.zero_to_confirm:
            return prompts.confirm_zero(self.zero_to_confirm), WARNING
        if self._services.phones.is_at(seat := self._match.seats[rules.seat]):
            return f"{seat_name(seat)} · {on_the_phone()}", QUESTION
        if not rules.dice:
            settings = self._services.settings.value
            return how_to_throw(devices, settings, Action.ACCEPT, either_stick=False), QUESTION
        if rules.rolls_left:
            advice = prompts.how_to_lock(devices)
        elif prompts.is_short_straight(rules.dice, rules.open_boxes(rules.seat)):
            advice = _("Four in a row is no straight: pick a box")
        else:
            advice = _("No throws left: pick a box")
        if self._match.people > 1:
            advice = f"{seat_name(self._match.seats[rules.seat])} · {advice}"
        return advice, QUESTION
