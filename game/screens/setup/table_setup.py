"""Before a classic match: the rivals, the house rules, the bowl and the dice."""

from functools import partial
from math import ceil

from msgspec.structs import replace
from pygame import Rect

from game.content.characters import cast
from game.content.level import Level
from game.content.prizes import DICE, PRIZES
from game.engine.input.focus import Control
from game.engine.render.canvas import Canvas
from game.games import registry
from game.games.options import OptionValue
from game.games.view_api import ScreenServices, view_of
from game.i18n import N_, _, sentences
from game.screens.draped import DrapedScreen
from game.screens.levels.top_ten import draw_leaders
from game.screens.menu import MenuItem, heading_style, row
from game.screens.pictures import standing_die
from game.screens.setup.option_picker import (
    ExplainedSelector,
    PicturePanel,
    RulesPanel,
    explained_options,
)
from game.screens.setup.primer import draw_primer
from game.screens.setup.rival_cards import STRENGTHS, draw_rival
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.storage.profile.table_choices import MOST_RIVALS, TableChoice
from game.theme.dice.looks import skin_named
from game.theme.palette import GOLD
from game.theme.portrait import portrait
from game.theme.selector import Selector
from game.theme.text_styles import CREAM_BODY, CREAM_NOTE
from game.theme.widgets import paragraph

HEADING, TAGLINE = Rect(130, 56, 520, 104), Rect(670, 92, 700, 48)
PRIMER = Rect(660, 44, 1130, 118)
OWN_FACE, FACE_SIDE = Rect(500, 946, 270, 76), 88
RIVALS, RIVALS_A_PAGE, RIVAL_GAP = Rect(130, 186, 1660, 306), 8, 12
ABOUT_RIVAL = Rect(420, 502, 1080, 44)
RULES = Rect(130, 556, 1020, 368)
VESSEL, DICE_PANEL = Rect(1166, 556, 304, 368), Rect(1486, 556, 304, 368)
SAMPLE_DICE, SAMPLE_SIDE = ((-62, -14, 5), (62, -18, 4), (0, 26, 1)), 96  # across, down, face
BACK, PLAY = Rect(130, 946, 220, 76), Rect(1486, 946, 304, 76)
TOP_TEN, USUAL, MORE = Rect(1166, 946, 304, 76), Rect(830, 946, 320, 76), Rect(1510, 498, 280, 52)
MIXED, NOBODY = "mixed", "nobody"
COMPANY = {
    "novice": (N_("Novices"), N_("They make plenty of mistakes")),
    "regular": (N_("Regulars"), N_("They make few mistakes")),
    "master": (N_("Masters"), N_("They hardly ever slip")),
    MIXED: (N_("Mixed"), N_("Rivals of more than one strength")),
    NOBODY: (N_("None"), N_("You play alone")),
}


class TableSetupScreen(DrapedScreen):
    """Every choice is saved as it is made, and Play has the focus."""

    def __init__(self, services: ScreenServices, lobby: JsonStore[Lobby], game: str) -> None:
        self._game, self._view, self._lobby = game, view_of(game), lobby
        self._profile, self._settings = services.profile, services.table.settings
        self._usual, self._page = registry.get(game).default_level(), 0
        self._stars = self._profile.stars
        self._set_level(self._choice)
        super().__init__(services.navigator, services.table.audio, self._view.room, main="play")

    def buttons(self) -> list[Control]:
        play = partial(self.navigator.launcher.start_level, self.level, human=True)
        top_ten = partial(self.navigator.open_level, self.level, playable=False)
        usual = MenuItem("usual", _("The usual table"), partial(self._save, TableChoice()))
        buttons = [
            self.back_item().at(BACK),
            usual.at(USUAL, enabled=self.level != self._usual),
            MenuItem("own_face", _("Your face"), self.navigator.open_own_face).at(OWN_FACE),
            MenuItem("top_ten", _("Top ten"), top_ten).at(TOP_TEN),
            MenuItem("play", _("Play"), play).at(PLAY),
        ]
        if len(cast()) > RIVALS_A_PAGE:
            buttons.append(MenuItem("more", _("More rivals"), self._turn_page).at(MORE))
        return buttons

    def controls(self) -> list[Control]:
        rules, pictured = self._panels()
        panels = [*rules.controls(), *(panel.control() for panel in pictured)]
        return [*self.buttons(), *self._rival_cards(), *panels]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_(self._view.title), heading_style(self.room).tinted(GOLD), HEADING, "left")
        page = self._first_page
        if page.summary:
            draw_primer(canvas, page, PRIMER)
        else:
            canvas.text(_(self._view.tagline), CREAM_BODY, TAGLINE, "left")
        face = canvas.sprite(portrait, self._lobby.value.own_face, FACE_SIDE, GOLD)
        canvas.put(face, OWN_FACE.move(-14, 0).midleft, (1, 0.5))
        for card in self._rival_cards():
            draw_rival(canvas, card, self.focus.glow(card.id), card.id in self.level.rivals)
        canvas.text(self._about_rival(), CREAM_BODY, ABOUT_RIVAL)
        rules, pictured = self._panels()
        rules.draw(canvas, self.room, self.focus)
        for panel in pictured:
            panel.draw(canvas, self.room, self.focus)
        if rules.spare.height > rules.place.height // 2:
            paragraph(canvas, sentences(*page.lines), CREAM_NOTE, rules.spare, middle=True)
        if all(panel.place != VESSEL for panel in pictured):
            draw_leaders(canvas, self._profile.top_ten(self.level), self.room, VESSEL)
        self._draw_dice(canvas, pictured[-1].well)

    @property
    def _choice(self) -> TableChoice:
        return self._profile.tables.value.of(self._game)

    def _save(self, choice: TableChoice) -> None:
        self._profile.tables.change(lambda tables: tables.with_choice(self._game, choice))
        self._set_level(choice)

    def _set_level(self, choice: TableChoice) -> None:
        self.level: Level = choice.applied_to(self._usual, self._stars)
        self._first_page = self._view.help_pages(self.level)[0]

    def _set_option(self, key: str, value: OptionValue) -> None:
        self._save(replace(self._choice, options=self._choice.options | {key: value}))

    def _panels(self) -> tuple[RulesPanel, list[PicturePanel]]:
        """The first option that has pictures gets a panel of its own, as the dice do."""
        options = explained_options(self.level, self._set_option, self._stars)
        vessel = [option for option in options if option.picture][:1]
        rules = [self._strength(), *(option for option in options if option not in vessel)]
        pictured = [PicturePanel(VESSEL, option) for option in vessel]
        return RulesPanel(RULES, rules), [*pictured, PicturePanel(DICE_PANEL, self._dice())]

    # Rivals

    def _rival_cards(self) -> list[Control]:
        characters = list(cast())[self._page * RIVALS_A_PAGE :][:RIVALS_A_PAGE]
        items = [
            MenuItem(one, _(cast()[one].name), partial(self._toggle, one)) for one in characters
        ]
        step = (RIVALS.width + RIVAL_GAP) // RIVALS_A_PAGE
        return row(items, RIVALS.move_to(width=step * len(items) - RIVAL_GAP), RIVAL_GAP)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % ceil(len(cast()) / RIVALS_A_PAGE)

    def _toggle(self, character: str) -> None:
        rivals = self.level.rivals
        others = tuple(rival for rival in rivals if rival != character)
        if character in rivals and len(rivals) < self.level.fewest_seats:
            self.navigator.tell(_("This game needs another player."))
        elif len(others) == MOST_RIVALS:
            self.navigator.tell(_("The table is full"))
        else:
            seated = others if character in rivals else (*rivals, character)
            self._save(replace(self._choice, rivals=seated))

    def _about_rival(self) -> str:
        if rival := cast().get(self.focus.id or ""):
            return " · ".join((_(rival.name), _(rival.role), self._view.habit(rival)))
        return _("Choose your rivals, up to five.")

    def _strength(self) -> ExplainedSelector:
        company = _company(self.level)
        offered = {*STRENGTHS, company, _company(self._usual)}
        names = {key: _(name) for key, (name, _meaning) in COMPANY.items() if key in offered}
        selector = Selector("strength", _("Rivals"), names, company, self._seat_by_strength)
        return ExplainedSelector(selector, _(COMPANY[company][1]))

    def _seat_by_strength(self, strength: str) -> None:
        """As many as usually play, the room's own first. The usual rivals stand for their kind."""
        if strength == _company(self._usual):
            self._save(replace(self._choice, rivals=None))
            return
        fitting = [key for key, rival in cast().items() if rival.strength == strength]
        fitting.sort(key=lambda key: cast()[key].room != self.level.room)
        self._save(replace(self._choice, rivals=tuple(fitting[: len(self._usual.rivals) or 1])))

    # Dice

    def _dice(self) -> ExplainedSelector:
        prizes = [prize for prize in PRIZES if prize.key == DICE]
        won = {prize.value: _(prize.short_name) for prize in prizes if prize.stars <= self._stars}
        names, look = {"": _("Plain")} | won, self._settings.value.dice_look
        selector = Selector(DICE, _("Dice"), names, look if look in won else "", self._set_dice)
        return ExplainedSelector(selector, _("The same odds"), offered=len(prizes) + 1)

    def _set_dice(self, look: str) -> None:
        self._settings.change(dice_look=look)

    def _draw_dice(self, canvas: Canvas, well: Rect) -> None:
        skin = skin_named(self._settings.value.dice_look, self.room.dice)
        for across, down, face in SAMPLE_DICE:
            picture = canvas.sprite(standing_die, skin, face, SAMPLE_SIDE)
            canvas.put(picture, well.move(across, down).center)


def _company(level: Level) -> str:
    """The strength that its rivals share."""
    strengths = {cast()[rival].strength for rival in level.rivals}
    return MIXED if len(strengths) > 1 else next(iter(strengths), NOBODY)
