"""The end of a match: the winner's ceremony, the standings, the chart and the rematch."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.level import Level
from game.content.wording import place_name, seat_name
from game.engine.animation import ease, ease_out, overshoot
from game.engine.input.focus import Control
from game.engine.input.intents import PRESSES, Intent
from game.engine.render.canvas import Canvas
from game.engine.render.fonts import SERIF
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.games.view_api import view_of
from game.i18n import _, ngettext, number
from game.match.events import Ended
from game.match.match import Match
from game.phones.hub import Phone, ServesPhones
from game.phones.parts import PhonePage
from game.screens.levels.level_summary import draw_jargon
from game.screens.menu import MenuItem, MenuScreen, rematch_label, row
from game.screens.results.phone import result_page
from game.screens.results.prize_won import PrizeWonScreen
from game.screens.results.standings_chart import StandingsChart
from game.storage.profile.profile import Awards, on_the_tour
from game.storage.profile.tour_progress import after
from game.table.hud.avatar import seat_picture
from game.table.hud.effects import Effects
from game.table.hud.goals import MissedGoal, draw_goals, goals_height
from game.table.hud.speech import draw_bubble
from game.table.services import TableServices
from game.theme.palette import FADED_INK, INK
from game.theme.portrait import Mood
from game.theme.rooms import ROOMS
from game.theme.text_styles import (
    INK_LABEL,
)
from game.theme.type_scale import TextSize

if TYPE_CHECKING:
    from game.shell.launcher import MatchLauncher
    from game.shell.navigator import Navigator

CEREMONY_SECONDS, IGNORE_PRESSES_SECONDS = 3.2, 1.0
NEXT_MATCH_SECONDS = 6.0  # when nobody is playing
STAR_SECONDS, PRIZE_SECONDS = 0.4, 2.4
WREATH = (560, 384)
CHART, UNDER_CHART = Rect(1020, 256, 540, 420), 90
GOALS = Rect(900, 766, 740, 0)  # grows upward
VERDICT, SCORE = Rect(300, 104, 1320, 112), Rect(900, 790, 530, 50)
JARGON = Rect(304, 964, 1336, 36)
CONFETTI, BOAST = Rect(390, 214, 340, 340), Rect(400, 214, 520, 42)
TOP_TEN, BUTTONS, WIDEST_BUTTON = Rect(1450, 780, 190, 70), Rect(850, 866, 790, 80), 280
STANDINGS, TALLEST_STANDING = Rect(304, 574, 526, 372), 96
RANK_COLUMN, NAME_COLUMN, FIGURE_COLUMN = (304, 60), (438, 224), (670, 160)  # left, width
RANK_STYLE = TextStyle(TextSize.NOTE, FADED_INK, SERIF)
STANDING_STYLE = TextStyle(TextSize.BUTTON, INK)


class ResultScreen(MenuScreen, ServesPhones):
    panel = Rect(230, 60, 1460, 972)

    def __init__(
        self,
        navigator: "Navigator",
        services: TableServices,
        launcher: "MatchLauncher",
        match: Match,
        awards: Awards | None,
    ) -> None:
        self._launcher, self._game = launcher, view_of(match.level.game)
        room = ROOMS[match.level.room]
        self.match, self._ranks = match, awards.ranks if awards else {}
        self._stars = awards.stars if awards else None
        self._touring = self._stars is not None and on_the_tour(match)
        self._next = after(match.level) if self._touring and self._stars else None
        self._ends_the_tour = bool(awards and awards.wins_the_tour)
        self._rematch_label = rematch_label(
            launcher, _("Try again") if self._stars == [] else _("Rematch")
        )
        main = "leave" if self._ends_the_tour else "next_table" if self._next else "rematch"
        super().__init__(navigator, services.audio, room, main)
        self._winners = Ended(match.rules.standings).winners
        self._watched = match.watched and not launcher.replay_queue
        self._missed = MissedGoal(match) if self._stars == [] else None
        height = self._missed.height if self._missed else goals_height(match.level)
        self._goals = Rect(GOALS.left, GOALS.bottom - height, GOALS.width, height)
        chart = CHART.copy()
        if self._stars is not None:
            chart.height = self._goals.top - UNDER_CHART - chart.top
        self._chart = StandingsChart(match, chart)
        self._score = self._score_words()
        self._effects = Effects(self.clock, services.settings)
        winner = match.seats[self._winners[0]]
        alone = len(self._winners) == 1 < len(match.seats)
        self._boast = (
            services.banter.line(winner.character, "victory") if alone and winner.rival else ""
        )
        cheer = match.watched or any(match.seats[seat].human for seat in self._winners)
        cheer = cheer and self._stars != []
        for order in range(len(self._stars or ())):
            self._effects.later(STAR_SECONDS * (order + 2), partial(self.audio.play, "star"))
        self._prizes = awards.prizes if awards else ()
        if self._prizes:
            self._effects.later(PRIZE_SECONDS, self._announce_prizes)
        self.audio.play(room.win_cue if cheer or self._stars else room.lose_cue)
        for burst in range(3 if cheer else 0):
            self._effects.later(
                0.3 + burst * 0.7, partial(self._effects.spray, room.confetti, CONFETTI)
            )

    @property
    def idle(self) -> bool:
        return self.clock.now > CEREMONY_SECONDS and not self._watched

    def controls(self) -> list[Control]:
        match = self.match
        ending = MenuItem("leave", _("The ending"), self.leave)
        items = [ending] if self._ends_the_tour else self._ways_on()
        area = BUTTONS.copy()
        area.width = min(BUTTONS.width, WIDEST_BUTTON * len(items))
        area.right = BUTTONS.right
        controls = row(items, area, gap=12)
        if not (match.watched or self._launcher.replay_queue):
            controls.append(MenuItem("top_ten", _("Top ten"), self._top_ten).at(TOP_TEN))
        return controls

    def handle(self, intent: Intent) -> None:
        # Whoever was pressing to hurry the last throw should still get to see who won.
        if not isinstance(intent, PRESSES) or (
            self.clock.now > IGNORE_PRESSES_SECONDS and not self._announce_prizes()
        ):
            super().handle(intent)

    def phone_page(self, phone: Phone) -> PhonePage:
        hub, seats = self.navigator.phones, self.match.seats
        seat = hub.seat_of(phone, seats)
        if seat is None:
            seat = next((n for n, one in enumerate(seats) if hub.playing(one) is phone), None)
        return result_page(self.match, seat, self._verdict())

    def leave(self) -> None:
        if self._ends_the_tour:
            self.navigator.go_to_ending()
        else:
            self.navigator.leave_match(self.match)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update()
        if self._watched and self.clock.now > NEXT_MATCH_SECONDS:
            self._launcher.rematch(self.match)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        age = self.clock.now
        self._draw_winners(canvas, age)
        self.heading(canvas, self._verdict(), VERDICT)
        self._draw_standings(canvas, age)
        if self._boast:
            draw_bubble(
                canvas, self._boast, BOAST, ease_out((age - 0.8) / 0.2), "down", most_lines=1
            )
        self._chart.draw(canvas, ease((age - 0.3) / 1.8))
        if self._missed:
            self._missed.draw(canvas, self._goals)
        elif self._stars:
            stamped = self._stars[: max(0, int(age / STAR_SECONDS) - 1)]
            draw_goals(canvas, self.match.level, stamped, self._goals)
        canvas.text(self._score, INK_LABEL, SCORE, "left")
        if self._score:
            draw_jargon(canvas, self.match.level, JARGON)
        self._effects.draw(canvas)

    def _other_game(self) -> Level | None:
        """For friends: the next game that seats them all, on their own terms."""
        match = self.match
        if match.people < 2 or self._launcher.replay_queue:
            return None
        return self._launcher.friends_level_after(match.level.game, len(match.seats))

    def _ways_on(self) -> list[MenuItem]:
        navigator, match = self.navigator, self.match
        items = []
        if self._game.has_review and not match.watched:
            items.append(MenuItem("review", _("Review"), partial(navigator.open_review, match)))
        items.append(
            MenuItem("rematch", self._rematch_label, partial(self._launcher.rematch, match))
        )
        if other := self._other_game():
            label = _(view_of(other.game).title)
            items.append(
                MenuItem("other_game", label, partial(self._launcher.move_to, other, match))
            )
        if self._next:
            items.append(
                MenuItem("next_table", _("Next table"), partial(navigator.go_to_tour, self._next))
            )
        items.append(MenuItem("leave", _("The map") if self._touring else _("Leave"), self.leave))
        return items

    def _announce_prizes(self) -> bool:
        """Whether there were any still to announce."""
        prizes, self._prizes = self._prizes, ()
        if prizes:
            self.navigator.open(PrizeWonScreen(self.navigator, self.audio, self.room, prizes))
        return bool(prizes)

    def _top_ten(self) -> None:
        self.navigator.open_level(self.match.level, playable=False)

    def _score_words(self) -> str:
        """The best that a person did, by the measure of the top ten."""
        match, measure = self.match, self.match.level.measure
        people = [index for index, seat in enumerate(match.seats) if seat.human]
        if not people:
            return ""
        if match.hinted:
            return _("With hints, no high score is set")
        if match.seeded:
            return _("A chosen seed sets no high score")
        seat = max(people, key=lambda seat: match.figures(seat)[measure])
        score = self._game.score(match.figures(seat)[measure])
        if len(people) > 1:
            score = _("{name}: {score}").format(name=seat_name(match.seats[seat]), score=score)
        if seat in self._ranks and self._stars != []:
            rank = _("top ten, No. {rank}").format(rank=self._ranks[seat] + 1)
            return f"{score} · {rank}"
        return score

    def _verdict(self) -> str:
        seats = self.match.seats
        first = 0 in self._winners
        if self._missed:
            return _("First place, but no star") if first and len(seats) > 1 else _("Not this time")
        if self._stars and not first:
            return _("Beaten, but your goal is met")
        if self._stars:
            return (
                _("The tour is won!")
                if self._touring and not self._next
                else _("The table is won!")
            )
        if len(seats) == 1:
            points = self.match.rules.standings[0]
            return ngettext("{points} point", "{points} points", points).format(points=points)
        if len(self._winners) == 1:
            winner = seats[self._winners[0]]
            if winner.is_you:
                return _("You win!")
            return _("{name} wins!").format(name=seat_name(winner))
        return _(self._game.tie_heading)

    def _draw_winners(self, canvas: Canvas, age: float) -> None:
        grown, count = overshoot((age - 0.1) / 0.45), len(self._winners)
        side = 230 if count == 1 else 150 if count == 2 else 84
        beat_nobody = self._missed and len(self.match.seats) == 1
        if count == 1 and not beat_nobody:
            rays = canvas.sprite(svg, "rays", 460)
            canvas.put(rays, WREATH, alpha=ease_out(age / 0.4))
            canvas.put(
                canvas.sprite(svg, f"wreath-{self.room.name}", 350),
                WREATH,
                alpha=ease_out((age - 0.2) / 0.4),
            )
        for order, seat in enumerate(self._winners):
            mood = Mood.CALM if self._missed and seat == 0 else Mood.DELIGHTED
            avatar = seat_picture(canvas, self.match.seats[seat], seat, side, mood)
            canvas.put(
                avatar, (WREATH[0] + (order - (count - 1) / 2) * (side + 4), WREATH[1]), zoom=grown
            )

    def _draw_standings(self, canvas: Canvas, age: float) -> None:
        standings = self.match.rules.standings
        order = sorted(range(len(standings)), key=lambda seat: -standings[seat])
        height = min(TALLEST_STANDING, STANDINGS.height // len(order))
        for line, index in enumerate(order):
            seat = self.match.seats[index]
            top = STANDINGS.centery + (line - len(order) / 2) * height
            rank_cell, name_cell, figure_cell = (
                Rect(left, top, width, height)
                for left, width in (RANK_COLUMN, NAME_COLUMN, FIGURE_COLUMN)
            )
            rank = sum(other > standings[index] for other in standings)
            style = STANDING_STYLE if rank else STANDING_STYLE.tinted(self.room.accent)
            shown = ease_out((age - 0.25 - 0.1 * line) / 0.3)
            with canvas.group((-30 * (1 - shown), 0), shown):
                canvas.text(place_name(rank + 1), RANK_STYLE, rank_cell, "left")
                canvas.put(seat_picture(canvas, seat, index, 56), (396, top + height / 2))
                canvas.text(seat_name(seat), style, name_cell, "left")
                canvas.text(number(standings[index]), style, figure_cell, "right")
