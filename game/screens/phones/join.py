"""The screen from which phones join: the code, who has come, and what to check if nobody can."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.audio.audio import Audio
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.i18n import N_, _
from game.match.seats import Seat
from game.phones.addresses import Endpoint
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.menu import MenuItem, MenuScreen, row
from game.screens.phones.code_card import draw_code
from game.screens.phones.phone_list import PhoneList
from game.screens.phones.seating import PhoneSeating
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.theme.palette import INK
from game.theme.rooms import DEN
from game.theme.selector import Selector
from game.theme.text_styles import (
    FADED_PROSE,
    INK_LEAD,
    INK_PROSE,
)
from game.theme.type_scale import TextSize
from game.theme.widgets import draw_selector, paragraph, plaque

if TYPE_CHECKING:
    from game.shell.navigator import Navigator

CODE_FRAME, CODE = Rect(250, 226, 560, 560), Rect(274, 250, 512, 512)
TYPE_IT, ADDRESS, LETTERS = (
    Rect(250, 796, 560, 44),
    Rect(250, 842, 560, 64),
    Rect(250, 908, 560, 56),
)
LEAD, CHECK, CHECK_GAP = Rect(870, 226, 800, 60), Rect(920, 300, 750, 128), 138
CHECK_NUMBER = Rect(870, 296, 44, 48)
STEP_ART, STEP, STEP_GAP = Rect(870, 316, 132, 132), Rect(1030, 328, 640, 160), 176
STEP_STYLE = TextStyle(TextSize.LABEL, INK, SERIF)
STEPS = {
    "phone-network": N_("Put your phone on the same Wi-Fi as this computer."),
    "phone-scan": N_("Point its camera at the code, and open the link."),
    "phone-flick": N_("Give a name, and you have a seat. Your thumb throws the dice."),
}
REJOIN_STEPS = STEPS | {"phone-flick": N_("Give the name of your seat, and you play it by thumb.")}
BUTTONS = Rect(870, 880, 800, 76)
PATIENCE = 40.0  # seconds with no phone, after which the screen says what to check


class JoinScreen(MenuScreen, ServesPhones):
    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        store: JsonStore[Lobby],
        seats: Sequence[Seat] | None,
    ) -> None:
        """With `seats`, such as those of a match under way, newcomers are given none."""
        hub = navigator.phones
        super().__init__(navigator, audio, DEN, main="done")
        self._hub, self._seating = hub, PhoneSeating(hub, store, audio) if seats is None else None
        self._list = PhoneList(hub, self._seating or seats or ())
        self._addresses, self._address = hub.addresses, hub.addresses[0]
        self._steps = REJOIN_STEPS if seats else STEPS
        self._code = hub.code  # kept, since this is still drawn as it slides away
        self._wants_help: bool | None = None  # until the button is pressed

    def buttons(self) -> list[Control]:
        off = MenuItem("off", _("Turn off"), self._turn_off)
        label = _("Can’t join?")
        if self._helping:
            label = _("Who is here") if self._hub.phones else _("How to join")
        items = [MenuItem("help", label, self._help), off, self.done_item()]
        return [*row(items, BUTTONS), *(self._list.removals() if self._listing else [])]

    def controls(self) -> list[Control]:
        others = [self._selector().control(ADDRESS)] if len(self._addresses) > 1 else []
        return [*self.buttons(), *others]

    def phone_page(self, phone: Phone) -> PhonePage:
        return (
            self._seating.page(phone) if self._seating else PhonePage(_("Look at the big screen"))
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._seating:
            self._seating.update()
        self._code = self._hub.code or self._code

    def draw(self, canvas: Canvas) -> None:
        self.draw_paper(canvas)
        self.heading(canvas, _("Play on your phone"))
        plaque(canvas, DEN.plaque, CODE_FRAME)
        draw_code(canvas, self._address.url(self._code), CODE)
        canvas.text(_("Or type this into a browser"), FADED_PROSE, TYPE_IT)
        if len(self._addresses) > 1:
            selector = self._selector()
            draw_selector(canvas, DEN, self.focus, selector.control(ADDRESS), selector.words)
        else:
            canvas.text(str(self._address), INK_LEAD, ADDRESS)
        letters = f"{self._code[:4]} {self._code[4:]}"
        canvas.text(_("Code: {code}").format(code=letters), INK_LEAD, LETTERS)
        if self._helping:
            _draw_checks(canvas, self._checks())
        elif self._hub.phones:
            canvas.text(_("Joined so far"), INK_LEAD, LEAD, "left")
            self._list.draw(canvas)
        else:
            _draw_steps(canvas, self._steps)
        self.draw_buttons(canvas)

    @property
    def _helping(self) -> bool:
        if self._wants_help is None:
            return self.clock.now > PATIENCE and not self._hub.phones
        return self._wants_help

    @property
    def _listing(self) -> bool:
        return bool(self._hub.phones) and not self._helping

    def _help(self) -> None:
        self._wants_help = not self._helping

    def _turn_off(self) -> None:
        self._hub.stop()
        self.leave()

    def _selector(self) -> Selector:
        addresses = {one: str(one) for one in self._addresses}
        return Selector("address", "", addresses, self._address, self._show_address)

    def _show_address(self, address: Endpoint) -> None:
        self._address = address

    def _checks(self) -> list[str]:
        """The likeliest first."""
        firewall = _("Let Dice Parlor through this computer’s firewall. It uses port {port}.")
        usual = [
            _("Is the phone on this computer’s Wi-Fi? Turn off its mobile data and any VPN."),
            _("Guest and hotel networks keep devices apart. Share a phone’s hotspot instead."),
            firewall.format(port=self._address.port),
        ]
        if self._address.is_loopback:
            return [_("No phone can reach this address. Is this computer on a network?"), *usual]
        if len(self._addresses) > 1:
            last = _("This computer has other addresses. Choose one under the code and scan it.")
        else:
            last = _("Type the address by hand, with http:// before it, and not https://.")
        return [*usual, last]


def _draw_steps(canvas: Canvas, steps: dict[str, str]) -> None:
    canvas.text(_("No app, and no internet"), INK_LEAD, LEAD, "left")
    for index, (art, words) in enumerate(steps.items()):
        down = STEP_GAP * index
        canvas.put(canvas.sprite(svg, art, STEP_ART.width), STEP_ART.move(0, down).center)
        paragraph(canvas, _(words), STEP_STYLE, STEP.move(0, down))


def _draw_checks(canvas: Canvas, checks: list[str]) -> None:
    canvas.text(_("If a phone can’t connect"), INK_LEAD, LEAD, "left")
    for index, check in enumerate(checks):
        number_style = INK_LEAD.tinted(DEN.accent)
        canvas.text(str(index + 1), number_style, CHECK_NUMBER.move(0, CHECK_GAP * index), "left")
        paragraph(canvas, check, INK_PROSE, CHECK.move(0, CHECK_GAP * index))
