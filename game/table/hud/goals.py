"""A table's goals, in words and on paper: what each asks, and how one was missed."""

from collections.abc import Collection

from pygame import Rect

from game.content.goals import missed, parts
from game.content.level import Goal, Level
from game.content.wording import place_name
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.games.view_api import view_of
from game.i18n import N_, _, pgettext
from game.match.match import Match
from game.theme.palette import VERMILION
from game.theme.text_styles import FADED_PROSE, INK_BODY, INK_LABEL, INK_PROSE

PLACES = (
    N_("Finish first"),
    N_("Make the top two"),
    N_("Make the top three"),
    N_("Make the top four"),
    N_("Make the top five"),
)
LINE, GAP, STAR_ROOM, PART_LINE = 38, 14, 58, 46


def asked(level: Level, goal: Goal) -> dict[str, str]:
    """A sentence for each part. A place that even the last seat reaches asks nothing."""
    return {
        name: _asked_words(level, name, figure)
        for name, figure in parts(goal).items()
        if name != "place" or figure <= len(level.rivals)
    } or {"end": _("Play to the end")}


def _asked_words(level: Level, part: str, figure: int) -> str:
    if part == "place":
        return _(PLACES[figure - 1])
    return view_of(level.game).goal_asks(part, figure)


def in_pairs(level: Level, goal: Goal) -> list[list[str]]:
    sentences = list(asked(level, goal).values())
    return [sentences[first : first + 2] for first in range(0, len(sentences), 2)]


def shortfalls(match: Match) -> dict[str, str]:
    """A sentence for each part of the first goal that doesn't hold."""
    reached = match.figures()
    return {
        name: _missed_words(match.level, name, reached[name])
        for name in missed(match.level.stars[0], reached)
    }


def _missed_words(level: Level, part: str, figure: int) -> str:
    if part == "place":
        return _("Missed: you came {place}").format(place=place_name(figure))
    return view_of(level.game).goal_missed(part, figure)


def goals_height(level: Level) -> int:
    goals: tuple[Goal, ...] = level.stars
    return sum(LINE * len(in_pairs(level, goal)) + GAP for goal in goals)


def draw_goals(canvas: Canvas, level: Level, earned: Collection[int], place: Rect) -> None:
    goals: tuple[Goal, ...] = level.stars
    line = Rect(place.left + STAR_ROOM, place.top + GAP // 2, place.width - STAR_ROOM, LINE)
    for star, goal in enumerate(goals):
        picture = canvas.sprite(svg, "star" if star in earned else "star-empty", 46)
        canvas.put(picture, (place.left + 24, line.centery))
        for pair in in_pairs(level, goal):
            canvas.text(" · ".join(pair), INK_PROSE if star else INK_LABEL, line, "left")
            line = line.move(0, LINE)
        line = line.move(0, GAP)


class MissedGoal:
    """The goal that would have won the table, part by part, beside what became of each."""

    def __init__(self, match: Match) -> None:
        self._asked, self._missed = asked(match.level, match.level.stars[0]), shortfalls(match)
        self.height = PART_LINE * len(self._asked)

    def draw(self, canvas: Canvas, place: Rect) -> None:
        star = canvas.sprite(svg, "star-empty", 46)
        canvas.put(star, (place.left + 24, place.top + PART_LINE / 2))
        half = (place.width - STAR_ROOM) // 2
        for row, (name, words) in enumerate(self._asked.items()):
            line = Rect(place.left + STAR_ROOM, place.top + PART_LINE * row, half - 12, PART_LINE)
            canvas.text(words, INK_PROSE, line, "left")
            outcome = Rect(place.right - half, line.top, half, PART_LINE)
            if name in self._missed:
                canvas.text(self._missed[name], INK_BODY.tinted(VERMILION), outcome, "right")
            else:
                canvas.text(pgettext("goal", "Met"), FADED_PROSE, outcome, "right")
