"""Everything written that lies round the bowl and belongs to no seat."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.content.goals import parts
from game.engine.render.canvas import Canvas
from game.games.chinchiro.match import ChinchiroMatch
from game.games.chinchiro.view.boards import header, round_tally, tags, tutorial
from game.storage.profile.profile import for_stars
from game.table.hud.give_way import FadeAway
from game.table.view import Table
from game.theme.caption import FOOTER_PLACE, Footer


class Boards:
    """The header, the footer, the tags and the tutorial. Each gives way to a stray die."""

    def __init__(self, table: Table, match: ChinchiroMatch) -> None:
        clock, ui, level = table.clock, table.focus.clock, match.level
        self.header, self.footer = header.Header(match, clock), Footer(ui)
        self._ui, self._betting = ui, False
        self.tally = round_tally.RoundTally(level.rounds, clock)
        self.hand_to_beat = tags.HandToBeat(clock)
        won_by_nerve = any("nerve" in parts(goal) for goal in match.level.stars[:1])
        self.nerve = tags.NerveTag(
            clock, table.services.audio, table.services.nerve_hint, won_by_nerve
        )
        played = not (table.is_replay or match.watched)
        teaches = played and level.lesson == "basics" and len(match.seats) <= tutorial.MOST_SEATS
        self.tutorial = tutorial.Tutorial(match.rules, ui) if teaches else None
        self.goal = tags.GoalTag(match, ui) if for_stars(match) and not table.is_replay else None

        self._boards: list[tuple[Callable[[Canvas], None], Rect, FadeAway]] = [
            (board.draw, place, FadeAway(ui))
            for board, place in (
                (self.header, header.ROOM),
                (self.tally, round_tally.BOARD.union(round_tally.TALLIES)),
                (self.footer, FOOTER_PLACE),
                (self.goal, tags.GOAL),
                (self.tutorial, tutorial.SLIP),
                (self.hand_to_beat, tags.TO_BEAT),
                (self.nerve, tags.NERVE_ROOM),
            )
            if board
        ]

    def update(
        self, strays: Sequence[Rect], fist: Sequence[Rect], footer_words: str, betting: bool
    ) -> None:
        """While the header has given way, the footer has its headline."""
        for _draw, place, shown in self._boards:
            shown.mind(strays, place)
        displaced = header.ROOM.collidelist(strays) >= 0
        self.footer.say(self.header.headline.words if displaced else footer_words)
        self._betting = betting
        if not betting:
            self.nerve.stay_in_sight(self._ui.step, [*strays, *fist])
        if self.goal:
            self.goal.update()

    def draw(self, canvas: Canvas) -> None:
        """The board for betting takes the place of the two tags beside the dice."""
        for draw, place, shown in self._boards:
            if not (self._betting and place in (tags.TO_BEAT, tags.NERVE_ROOM)):
                with canvas.group(alpha=shown.alpha):
                    draw(canvas)
