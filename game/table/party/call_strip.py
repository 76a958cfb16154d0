"""The strip of what can be called and what it pays, with the buttons to call, cheer and jeer."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.animation import Tween
from game.engine.input.intents import Action
from game.engine.input.key_labels import key_label
from game.engine.render.canvas import Canvas
from game.engine.render.listing import DrawCache
from game.engine.render.text import measure
from game.engine.render.viewport import Point
from game.i18n import _, number
from game.match.calls import Call
from game.table.hud.avatar import seat_picture
from game.table.hud.give_way import FadeAway, stray_dice
from game.table.party.call_caption import CallCaption
from game.table.party.holders import DESK, PHONE, Holding
from game.table.party.party import Party
from game.table.party.pictures import arrow_cap, slab, thumb
from game.table.party.seat_signs import DEEP_VIOLET, LILAC
from game.table.view import TableView
from game.theme.palette import CREAM, GAIN, LOSS
from game.theme.shapes import rounded_rect
from game.theme.text_styles import INK_SMALL

CALL_ACTIONS = (Action.CALL_AGAINST, Action.CALL_LONG_SHOT, Action.CALL_FOR)
ON_THE_DPAD = {
    Action.CALL_AGAINST: Action.LEFT,
    Action.CALL_LONG_SHOT: Action.UP,
    Action.CALL_FOR: Action.RIGHT,
    Action.NEXT_CALLER: Action.DOWN,
}
SIDE_WIDTH, SHARED_WIDTH, PAY_WIDTH, GAP, INSET, ICON = 92, 84, 46, 4, 6, 32
CAP, WIDEST_CAP = 34, 46
PROMPT_SECONDS = 3.0  # for each kind of device, where they differ
CLOSED = 0.45  # the opacity of calls that can't be made now
NAME, PAY = INK_SMALL.tinted(CREAM), INK_SMALL.tinted(LILAC)
LACQUER = (40, 26, 24)


class Prompts(NamedTuple):
    """What is on one device's buttons, and whom it speaks for if it is shared."""

    caps: tuple[tuple[Action, Action | str], ...]
    speaker: int | None


class CallStrip:
    """It is no part of the focus, which belongs to whoever has the turn."""

    def __init__(self, view: TableView, party: Party, place: Rect) -> None:
        self._view, self._party, self._place = view, party, place
        self._clock = clock = view.focus.clock
        self._shown, self._calls_shown = Tween(clock), Tween(clock)
        self._clear, self._ends_drawn, self._calls_drawn = FadeAway(clock), DrawCache(), DrawCache()
        self._caption = CallCaption(view, party, place.midbottom)
        self._calls: tuple[Call, ...] = ()  # the latest, which outlast the fade
        self._prompts, self._prompts_until = Prompts((), None), 0.0
        self._is_shared = party.holders.any_shared

    @property
    def places(self) -> dict[Action, Rect]:
        is_shared, row = self._is_shared, self._place
        widths = {Action.NEXT_CALLER: SHARED_WIDTH} if is_shared else {}
        spare = row.width - 2 * (SIDE_WIDTH + GAP) - (SHARED_WIDTH + GAP) * is_shared
        widths[Action.JEER] = SIDE_WIDTH
        widths |= dict.fromkeys(CALL_ACTIONS, (spare + GAP) // len(CALL_ACTIONS) - GAP)
        widths[Action.CHEER] = SIDE_WIDTH
        places, left = {}, row.left
        for action, width in widths.items():
            places[action] = Rect(left, row.top, width, row.height)
            left += width + GAP
        return places

    def under(self, at: Point) -> Action | None:
        return next((one for one, place in self.places.items() if place.collidepoint(at)), None)

    def prompt_for(self, holding: Holding) -> None:
        """Show this device's buttons now, and whom it speaks for."""
        self._show(self._prompts_of(holding))

    def update(self) -> None:
        party, match = self._party, self._view.match
        self._shown.to(party.is_on, 0.2)
        if not party.is_on:
            return
        self._caption.update()
        self._is_shared = party.holders.any_shared
        self._calls = party.calls or self._calls
        self._calls_shown.to(bool(party.calls) and (CLOSED if match.flight else 1), 0.15)
        self._clear.mind(stray_dice(self._view.throw_area.dice), self._place)
        if not match.flight:
            self._cycle_prompts()

    def _cycle_prompts(self) -> None:
        kinds = list(dict.fromkeys(map(self._prompts_of, self._idle_holdings())))
        if self._prompts not in kinds:
            self._show(kinds[0])
        elif self._clock.now > self._prompts_until:
            self._show(kinds[(kinds.index(self._prompts) + 1) % len(kinds)])

    def draw(self, canvas: Canvas) -> None:
        if alpha := self._shown.value * self._clear.alpha:
            keys = self._prompts, self._is_shared
            with canvas.group(alpha=alpha):
                canvas.repeat(self._ends_drawn, keys, partial(self._draw_ends, canvas))
                calls, draw = (keys, self._calls), partial(self._draw_calls, canvas)
                canvas.repeat(self._calls_drawn, calls, draw, alpha=self._calls_shown.value)
                self._caption.draw(canvas)

    def _draw_ends(self, canvas: Canvas) -> None:
        places = self.places
        for action, cuff in ((Action.JEER, LOSS), (Action.CHEER, GAIN)):
            room = self._draw_cell(canvas, action, places[action])
            picture = canvas.sprite(thumb, ICON, action is Action.CHEER, cuff)
            canvas.put(picture, room.center)
        if Action.NEXT_CALLER in places and (seat := self._prompts.speaker) is not None:
            room = self._draw_cell(canvas, Action.NEXT_CALLER, places[Action.NEXT_CALLER])
            face = seat_picture(canvas, self._view.match.seats[seat], seat, room.height - 6)
            canvas.put(face, room.move(3, 0).midright, (1, 0.5))

    def _draw_calls(self, canvas: Canvas) -> None:
        places = self.places
        for action, call in zip(CALL_ACTIONS, self._calls, strict=False):
            with canvas.group(alpha=1 if call.pays else CLOSED):
                room = self._draw_cell(canvas, action, places[action])
                self._draw_call(canvas, call, room)

    def _draw_call(self, canvas: Canvas, call: Call, room: Rect) -> None:
        name = _(call.name)
        wanted = measure(name, NAME.face, NAME.size) + 2 * INSET
        words = room.move_to(width=min(wanted, room.width - PAY_WIDTH))
        canvas.text(name, NAME, words)
        pay = f"+{number(call.pays)}" if call.pays else ""
        canvas.text(pay, PAY, room.move_to(left=words.right, width=PAY_WIDTH))

    def _draw_cell(self, canvas: Canvas, action: Action, place: Rect) -> Rect:
        """With its key or button. The room that is left is returned."""
        ground = DEEP_VIOLET if action in CALL_ACTIONS else LACQUER
        canvas.put(canvas.sprite(slab, ground, *place.size), place.center)
        room, label = place.inflate(-2 * INSET, 0), dict(self._prompts.caps).get(action)
        cap = Rect(0, 0, CAP, CAP).move_to(midleft=room.midleft)
        if label is None:
            return room
        if isinstance(label, Action):
            canvas.put(canvas.sprite(arrow_cap, label, CAP), cap.center)
        else:
            wanted = measure(label, INK_SMALL.face, INK_SMALL.size) + INSET
            cap.width = min(WIDEST_CAP, max(CAP, wanted))
            canvas.put(canvas.sprite(rounded_rect, CREAM, *cap.size, 8), cap.center)
            canvas.text(label, INK_SMALL, cap.inflate(-4, 0))
        return room.move_to(left=cap.right + GAP, width=room.width - cap.width - GAP)

    def _show(self, prompts: Prompts) -> None:
        self._prompts, self._prompts_until = prompts, self._clock.now + PROMPT_SECONDS

    def _idle_holdings(self) -> list[Holding]:
        """Or else the thrower's, who can still cheer. Phones have prompts of their own."""
        holders, turn = self._party.holders, self._view.match.turn
        idle = [holders.held_by(seat) for seat in holders.people if seat != turn]
        return [holding for holding in idle if holding != PHONE] or [PHONE]

    def _prompts_of(self, holding: Holding) -> Prompts:
        devices, holders = self._view.services.devices, self._party.holders
        caps: dict[Action, Action | str] = {}
        if isinstance(holding, int):
            caps |= ON_THE_DPAD
            for action in (Action.CHEER, Action.JEER):
                caps[action] = key_label(devices.pads.label(devices.buttons.keys[action], holding))
        elif holding == DESK:
            caps = {
                one: devices.keys.label(one) for one in (*ON_THE_DPAD, Action.CHEER, Action.JEER)
            }
        is_shared = holding != PHONE and len(holders.seats_at(holding)) > 1
        return Prompts(tuple(caps.items()), holders.speaker(holding) if is_shared else None)
