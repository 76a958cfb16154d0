"""Friends: who sits where, and whether they play an evening or one match."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import Rect

from game.content.wording import level_title
from game.engine.audio.audio import Audio
from game.engine.input.devices import Devices
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.text import wrap
from game.evening.evening import is_company
from game.games import registry
from game.games.view_api import view_of
from game.i18n import N_, _, ngettext
from game.screens.evening.help_page import help_item
from game.screens.lobby.house_rules import HouseRulesScreen
from game.screens.lobby.pad_cursors import PadCursors
from game.screens.lobby.seats import SeatsScreen, pad_in_use
from game.screens.lobby.watch_setup import table_names
from game.screens.menu import MenuItem
from game.storage.json_store import JsonStore
from game.storage.lobby import EVENING_MATCHES, STAKES, Lobby, LobbySeat
from game.storage.own_tables import own_tables
from game.storage.profile.profile import Profile
from game.theme.rooms import DEN
from game.theme.selector import Selector
from game.theme.text_styles import CREAM_BODY, CREAM_NOTE, GOLD_LABEL, GOLD_LEAD, STRAW_SMALL
from game.theme.widgets import button_badge, draw_selector, paragraph, plaque

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator

MATCH_PANEL, MATCH_TITLE = Rect(130, 560, 1030, 364), Rect(160, 576, 970, 60)
TERM, TERM_STEP, TERM_LABEL_WIDTH = Rect(330, 648, 304, 58), (498, 74), 164
WIDEST_TITLE = 320  # before it is narrowed to fit
RULES_NOTE = Rect(160, 780, 972, 42)
HOUSE_RULES, START = Rect(160, 828, 474, 72), Rect(658, 828, 474, 72)
EVENING_PANEL, EVENING_TITLE = Rect(1176, 560, 614, 364), Rect(1206, 576, 554, 60)
ABOUT_EVENING, CUP_AT, CUP = Rect(1206, 634, 420, 112), (1694, 664), 150
EVENING_LENGTH, BEGIN = Rect(1206, 754, 554, 58), Rect(1206, 828, 554, 72)
BACK, HELP = Rect(130, 946, 220, 76), Rect(1486, 946, 304, 76)
LENGTHS = (6, 12, 20, 30)  # rounds
EVENINGS = {"short": N_("Short"), "usual": N_("Usual"), "long": N_("Long")}


def _shortened(title: str) -> str:
    """A player's own may be far too long for the selector."""
    return "".join(wrap(title, CREAM_BODY, WIDEST_TITLE, 1))


def _terms() -> dict[str, tuple[str, Mapping[Any, str]]]:
    """The label and the choices of each, by its field of `Lobby`."""
    lengths = {
        rounds: ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        for rounds in LENGTHS
    }
    stakes = {
        name: _("{least} to {most}").format(least=least, most=most)
        for name, (least, most) in STAKES.items()
    }
    first_deals = {"roll": _("Throw for it"), "first": _("Seat {number}").format(number=1)}
    return {
        "rounds": (_("Length"), lengths),
        "stakes": (_("Stakes"), stakes),
        "first_deal": (_("First deal"), first_deals),
    }


class LobbyScreen(SeatsScreen):
    title = N_("Who plays tonight?")

    def __init__(
        self,
        navigator: "Navigator",
        audio: Audio,
        launcher: "MatchLauncher",
        store: JsonStore[Lobby],
        profile: Profile,
        devices: Devices,
    ) -> None:
        super().__init__(navigator, audio, store, devices, main="evening")
        self._launcher, self._profile = launcher, profile
        own_tables(reread=True)
        if not self.lobby.chairs:
            devices.confirm_pad()
            pad = pad_in_use(devices)
            (first,) = self.lobby.with_person(pad).chairs
            chairs = (
                replace(first, placeholder=pad is None),
                LobbySeat(1, "okiku", placeholder=True),
            )
            store.save(replace(self.lobby, chairs=chairs, played=False))
            if pad is not None:  # its holder will press to join, as everybody else does
                self.cursors, self.focus.id = PadCursors(self.focus), "seat 0"

    @property
    def advice(self) -> str:
        return super().advice if self.lobby.playable else _("This game needs another player.")

    def buttons(self) -> list[Control]:
        lobby = self.lobby
        evening = MenuItem("evening", _("Begin the evening"), self.navigator.begin_evening)
        rules = MenuItem("house_rules", _("House rules"), self._open_house_rules)
        start = MenuItem("start", _("Play one match"), self._launcher.start_lobby)
        return [
            *super().buttons(),
            self.back_item().at(BACK),
            help_item(self.navigator).at(HELP),
            rules.at(HOUSE_RULES, enabled=lobby.game in registry.names()),
            start.at(START, enabled=lobby.playable),
            evening.at(BEGIN, enabled=is_company(lobby.chairs)),
        ]

    def controls(self) -> list[Control]:
        selectors = (one.control(place, in_a_row=True) for one, place in self._selectors())
        return [*super().controls(), *selectors]

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.PAUSE) and (start := self._start_button()) and start.act:
            start.act()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lobby, phones = self.lobby.renumbered(), self.navigator.phones
        renamed = (chair for chair in self.lobby.chairs if chair not in lobby.chairs)
        # A phone knows its seat by the name.
        if lobby != self.lobby and not any(phones.owner_of(chair.seat) for chair in renamed):
            self._store.save(lobby)

    def draw_focus(self, canvas: Canvas, button: str) -> None:
        super().draw_focus(canvas, button)
        if start := self._start_button():
            label = self._devices.button_label(Action.PAUSE)
            canvas.put(canvas.sprite(button_badge, label), start.place.move(-40, 4).bottomright)

    def draw(self, canvas: Canvas) -> None:
        for panel in MATCH_PANEL, EVENING_PANEL:
            plaque(canvas, DEN.plaque, panel)
        super().draw(canvas)
        canvas.text(_("One match"), GOLD_LEAD, MATCH_TITLE, "left")
        canvas.text(self._rules_note(), STRAW_SMALL, RULES_NOTE, "left")
        canvas.text(_("An evening"), GOLD_LEAD, EVENING_TITLE, "left")
        about = _("Short matches at many tables, for points and a crown.")
        paragraph(canvas, about, CREAM_NOTE, ABOUT_EVENING, middle=True)
        canvas.put(canvas.sprite(svg, "trophy", CUP), CUP_AT)
        for one, place in self._selectors():
            draw_selector(canvas, DEN, self.focus, one.control(place), one.words)
            if place != EVENING_LENGTH:
                label = place.move_to(width=TERM_LABEL_WIDTH, right=place.left - 6)
                canvas.text(one.label, GOLD_LABEL, label, "left")

    def _start_button(self) -> Control | None:
        """What a seated pad's Start presses: the evening's, unless it is among a match's terms."""
        pad, chairs = pad_in_use(self._devices), self.lobby.chairs
        if pad is None or all(chair.pad != pad for chair in chairs):
            return None
        controls = {control.id: control for control in self.controls()}
        at = controls[self.cursors.control_of(pad, chairs) or self.main]
        one_match = MATCH_PANEL.contains(at.place) or not is_company(chairs)
        start = controls["start" if one_match else "evening"]
        return start if start.enabled else None

    def _rules_note(self) -> str:
        level = self.lobby.level
        changed = view_of(level.game).differences(level)
        if len(changed) < 2:
            return changed[0] if changed else _("The classic rules")
        message = ngettext("{count} house rule", "{count} house rules", len(changed))
        return message.format(count=len(changed))

    def _selectors(self) -> list[tuple[Selector, Rect]]:
        places = (TERM.move(TERM_STEP[0] * (n % 2), TERM_STEP[1] * (n // 2)) for n in range(4))
        return [*zip(self._match_terms(), places, strict=True), (self._length(), EVENING_LENGTH)]

    def _match_terms(self) -> list[Selector]:
        level = self.lobby.level
        own = {name: _shortened(level_title(one)) for name, one in own_tables().items()}
        tables = table_names(self._profile) | own
        tables.setdefault(self.lobby.game, level_title(level))
        game = Selector("table", _("Table"), tables, self.lobby.game, partial(self._set, "game"))
        free = self.lobby.game == level.game and registry.get(level.game).uses_lobby_terms
        fixed = {} if free else view_of(level.game).fixed_terms(level)
        selectors = [game]
        for key, (label, choices) in _terms().items():
            value = getattr(self.lobby, key)
            offered = {value: fixed[key]} if key in fixed else choices
            selectors.append(Selector(key, label, offered, value, partial(self._set, key)))
        return selectors

    def _length(self) -> Selector:
        names = {
            length: ngettext("{length}: {count} match", "{length}: {count} matches", count).format(
                length=_(EVENINGS[length]), count=count
            )
            for length, count in EVENING_MATCHES.items()
        }
        choose = partial(self._set, "evening")
        return Selector("evening_length", _("An evening"), names, self.lobby.evening, choose)

    def _set(self, key: str, value: object) -> None:
        self._store.save(replace(self.lobby, **{key: value}))

    def _open_house_rules(self) -> None:
        self.navigator.open(
            HouseRulesScreen(self.navigator, self.audio, self._store, self._devices)
        )
