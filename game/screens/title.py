"""The title screen: the sign, the menu, and a bowl of dice to flick about."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.content.goals import tour_stars
from game.engine.animation import ease_out
from game.engine.app import LONGEST_STEP
from game.engine.input.focus import Control
from game.engine.input.intents import Action, Intent, Press
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.games import registry
from game.games.view_api import view_of
from game.i18n import _, language, ngettext
from game.screens.menu import MenuItem, column, row
from game.screens.practice import FreeThrowScene
from game.table.services import TableServices
from game.theme.palette import GOLD
from game.theme.rooms import DEN, Room
from game.theme.scenery.title_sign import draw_sign
from game.theme.text_styles import CREAM_BUTTON, CREAM_NOTE, STRAW_NOTE
from game.theme.type_scale import TextSize
from game.theme.widgets import button, dice_row, plaque

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator
    from game.shell.saves import Saves

CONTINUE_BUTTON, GAP = Rect(1400, 56, 424, 92), 14
CONTINUE_LABEL, CONTINUE_NOTE = Rect(1416, 64, 392, 42), Rect(1416, 106, 392, 32)
CARDS = Rect(1400, 56, 424, 818)  # all of them, each with the gap below it
FEATURED_HEIGHT = 228
CARD_DIE, CARD_MARGIN, NOTE_HEIGHT = 40, 24, 40
FULL_CARD_HEIGHT, TALLEST_NAME = 116, 76  # a lower card has room only for its name
TILES, TILE_PICTURE, TILE_LABEL = Rect(1400, 874, 424, 150), 88, 44
AGAIN_BUTTON = Rect(116, 956, 408, 68)
DEMO_SECONDS = 30
MENUS_WAIT = 2 * LONGEST_STEP  # they are slow to load, and must not hold up the first frame
CONTINUE, AGAIN, TOUR = "continue", "same_table_again", "tour"
TILE_PICTURES = {"friends": "menu-friends", "watch": "menu-trophy", "more": "menu-lantern"}
TOUR_SIGNS, TOUR_SIGN = ("menu-fuji", "menu-stein"), 60  # its two countries


def _card_title_style(room: Room) -> TextStyle:
    return TextStyle(room.card_title_size - 6, GOLD, room.display)


class TitleCard(NamedTuple):
    """One of the large buttons that start a game."""

    room: Room
    name: str
    note: str
    faces: tuple[int, ...]  # the tour's has none
    action: Callable[[], None]


class TitleScreen(FreeThrowScene):
    def __init__(
        self,
        navigator: "Navigator",
        launcher: "MatchLauncher",
        services: TableServices,
        saves: "Saves",
    ) -> None:
        super().__init__(services)
        self._navigator, self._launcher = navigator, launcher
        self._saves, self._lobby, self._profile = saves, saves.lobby, saves.profile
        self._featured = [game for game in registry.names() if view_of(game).featured]
        self._last_input = 0.0
        self._list_unfinished()
        stars = self._profile.tour.value.stars
        self._tour_stars = tour_stars(stars) if stars else (0, 0)  # it reads every table's file
        self.throw_area.effects.later(MENUS_WAIT, navigator.preload)
        if self._unfinished:
            self.focus.reset(CONTINUE)
        elif self._can_play_again and sum(seat.human for seat in self._lobby.value.seats) > 1:
            self.focus.reset(AGAIN)
        else:
            self.focus.reset(next(iter(self._cards())))

    @property
    def _can_play_again(self) -> bool:
        return self._lobby.value.played and self._lobby.value.playable

    def controls(self) -> list[Control]:
        cards = [MenuItem(key, card.name, card.action) for key, card in self._cards().items()]
        controls = [*self._card_controls(cards), *row(self._tiles(), TILES, GAP)]
        if self._unfinished:
            controls.insert(
                0, MenuItem(CONTINUE, _("Continue"), self._continue).at(CONTINUE_BUTTON)
            )
        if self._can_play_again:
            again = MenuItem(AGAIN, _("Same table again"), self._launcher.start_lobby)
            controls.append(again.at(AGAIN_BUTTON))
        return controls

    def handle(self, intent: Intent) -> None:
        self._last_input = self.clock.now
        if intent == Press(Action.HELP):
            self._navigator.open_help()
        elif intent == Press(Action.PAUSE) and not self.throw_area.throw_input.holding:
            self._navigator.open_more()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Matches may have been ended in their list.
        if self._unfinished_is_stale or self._language != language():
            self._list_unfinished()
        if (
            self.clock.now - self._last_input > DEMO_SECONDS
            and not self.throw_area.throw_input.holding
        ):
            self._navigator.go_to_demo()

    def draw(self, canvas: Canvas) -> None:
        draw_sign(canvas)
        cards = self._cards()
        for index, control in enumerate(self.controls()):
            arrived = ease_out((self.clock.now - 0.03 * index) / 0.4)
            with canvas.group((60 * (1 - arrived), 0), arrived):
                if control.id in self._featured:
                    self._draw_featured(canvas, control)
                elif control.id in cards:
                    self._draw_card(canvas, control, cards[control.id])
                elif control.id in TILE_PICTURES:
                    self._draw_tile(canvas, control)
                elif control.id == CONTINUE:
                    self._draw_continue(canvas, control)
                else:
                    button(canvas, DEN, self.focus, control, control.label)
        super().draw(canvas)

    def _tiles(self) -> list[MenuItem]:
        return [
            MenuItem("friends", _("Friends"), self._navigator.open_lobby),
            MenuItem("watch", _("Watch"), self._navigator.open_watch),
            MenuItem("more", _("More"), self._navigator.open_more),
        ]

    def _cards(self) -> dict[str, TitleCard]:
        """By the ids of their controls."""
        games = {game: self._game_card(game) for game in (*self._featured, *registry.names())}
        return games | {TOUR: self._tour_card()}

    def _card_controls(self, cards: list[MenuItem]) -> list[Control]:
        """The featured cards are tall, and the others share the room that is left."""
        count = len(self._featured)
        first = CONTINUE_BUTTON.bottom + GAP if self._unfinished else CARDS.top
        tall = Rect(CARDS.left, first, CARDS.width, FEATURED_HEIGHT)
        top = first + (FEATURED_HEIGHT + GAP) * count
        low = Rect(CARDS.left, top, CARDS.width, (CARDS.bottom - top) // (len(cards) - count) - GAP)
        return [*column(cards[:count], tall, GAP), *column(cards[count:], low, GAP)]

    def _tour_card(self) -> TitleCard:
        earned, total = self._tour_stars
        if earned:
            stars = ngettext("{earned} of {total} star", "{earned} of {total} stars", total)
            note = stars.format(earned=earned, total=total)
        else:
            note = _("New here? It teaches you")
        return TitleCard(DEN, _("The tour"), note, (), self._navigator.open_tour)

    def _game_card(self, game: str) -> TitleCard:
        view, start = view_of(game), partial(self._navigator.open_game, game)
        return TitleCard(view.room, _(view.title), _(view.tagline), view.example_dice, start)

    def _list_unfinished(self) -> None:
        self._unfinished, self._unfinished_is_stale = self._saves.unfinished(), False
        self._language, count = language(), len(self._unfinished)
        if count == 1:
            self._what_waits = self._saves.name_of(self._unfinished[0])
        else:
            words = ngettext("{count} unfinished match", "{count} unfinished matches", count)
            self._what_waits = words.format(count=count)

    def _continue(self) -> None:
        unfinished = self._saves.unfinished()
        if len(unfinished) > 1:
            self._navigator.open_saved_matches(unfinished=True)
        elif unfinished:
            self._navigator.resume(unfinished[0])
        self._unfinished_is_stale = True

    def _draw_continue(self, canvas: Canvas, control: Control) -> None:
        words = self._what_waits
        button(canvas, DEN, self.focus, control, "" if words else control.label, main=True)
        if words:
            with canvas.group((0, -2 * self.focus.glow(control.id))):
                canvas.text(control.label, CREAM_BUTTON, CONTINUE_LABEL)
                canvas.text(words, CREAM_NOTE._replace(size=TextSize.SMALL), CONTINUE_NOTE)

    def _draw_featured(self, canvas: Canvas, control: Control) -> None:
        glow = self.focus.glow(control.id)
        with canvas.group((0, -2 * glow)):
            view_of(control.id).draw_title_card(canvas, control.place, glow, self._profile)

    def _draw_tile(self, canvas: Canvas, control: Control) -> None:
        place, glow = control.place, self.focus.glow(control.id)
        label = Rect(place.left + 8, place.bottom - TILE_LABEL - 8, place.width - 16, TILE_LABEL)
        button(canvas, DEN, self.focus, control, "")
        with canvas.group((0, -2 * glow)):
            picture = canvas.sprite(svg, TILE_PICTURES[control.id], TILE_PICTURE)
            canvas.put(picture, label.midtop, (0.5, 1))
            canvas.text(control.label, CREAM_NOTE, label)

    def _draw_card(self, canvas: Canvas, control: Control, card: TitleCard) -> None:
        """A game's name stands between two of its dice."""
        room, place, glow = card.room, control.place, self.focus.glow(control.id)
        name = place.inflate(-2 * CARD_MARGIN, -26 if place.height >= FULL_CARD_HEIGHT else 0)
        name.inflate_ip(0, min(0, TALLEST_NAME + NOTE_HEIGHT - name.height))
        with canvas.group((0, -2 * glow)):
            plaque(canvas, room.plaque, place, glow)
            if place.height >= FULL_CARD_HEIGHT:
                name.height -= NOTE_HEIGHT
                canvas.text(card.note, STRAW_NOTE, Rect(name.bottomleft, (name.w, NOTE_HEIGHT)))
            canvas.text(card.name, _card_title_style(room), name.inflate(-2 * CARD_DIE - 16, 0))
            for end, left in enumerate((name.left, name.right - CARD_DIE)):
                if card.faces:
                    dice_row(canvas, room, [card.faces[-end]], (left, name.centery + 3), CARD_DIE)
                else:
                    sign = canvas.sprite(svg, TOUR_SIGNS[end], TOUR_SIGN)
                    canvas.put(sign, (left + CARD_DIE / 2, name.centery + 3))
