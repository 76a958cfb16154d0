"""The hall's show: what a close shot says, and how each great roll is greeted."""

from dataclasses import replace
from functools import partial

from game.engine.animation import Coroutine
from game.engine.scene import Lighting
from game.games.hindenburg.judge import (
    HindenburgJudge,
    great_box,
    is_last_turn,
    needed_to_lead,
    one_die_short,
)
from game.games.hindenburg.match import HindenburgMatch
from game.games.hindenburg.rules.boxes import Box
from game.games.hindenburg.view.announcements import box_announcement
from game.games.hindenburg.view.commentary import box_name, faces_words
from game.games.hindenburg.view.layout import BANNERS, RIM_BANNER
from game.i18n import _, ngettext
from game.match.events import Thrown
from game.match.moments import BIG, Outcome
from game.table.hud.banner import Announcement
from game.table.people.acts import Act
from game.table.shots import flourishes
from game.table.shots.celebration import Celebration
from game.table.shots.drama import Drama, Foresight
from game.table.shots.last_round import LastRoundLook
from game.table.shots.panel import ShotCaption
from game.table.view import TableView
from game.theme.palette import GOLD, GREEN, VERMILION
from game.theme.portrait import Mood
from game.theme.sprays import CONFETTI

CLOSING_TIME = Lighting((226, 196, 176), (120, 100, 150))
LAMPS_OUT, FLARE = Lighting((70, 66, 120), (44, 42, 92)), Lighting((255, 214, 150), (200, 140, 110))
ROCKETS = ("rocket-gold", "rocket-red")


class HallDrama(Drama):
    judge = HindenburgJudge()
    better_places = BANNERS

    def __init__(self, view: TableView) -> None:
        assert isinstance(view.match, HindenburgMatch)
        self._rules = view.match.rules
        last = Announcement(_("Last round"), "last_round_hall", VERMILION, size=80)
        super().__init__(view, RIM_BANNER, LastRoundLook(last, CLOSING_TIME, "last-orders"))

    def caption(self) -> ShotCaption:
        rules, kept = self._rules, [*self.view.locks().values()]
        chase, needed = one_die_short(rules, kept), needed_to_lead(rules, kept)
        box = chase.box if chase else rules.open_boxes(rules.seat)[0]
        if needed:
            call = _("For the match") if is_last_turn(rules) else _("For the lead")
        else:
            assert chase  # or the judge would have found nothing at stake
            call = ngettext("For {points} point", "For {points} points", chase.points)
            call = call.format(points=chase.points)
        if chase and not (needed and len(chase.faces) > 1):
            one, *others = chase.faces
            need = _("Needs a {one} or a {other}") if others else _("Needs a {one}")
            return ShotCaption(call, box_name(box), need.format(one=one, other=chase.faces[-1]))
        need = ngettext("Needs {points} point", "Needs {points} points", needed or 0)
        return ShotCaption(call, box_name(box), need.format(points=needed))

    def instead(
        self, thrown: Thrown, outcome: Outcome, foresee: Foresight
    ) -> Coroutine[Celebration | None]:
        box = great_box(outcome)
        if not box or not self.judge.is_passed_up(outcome, (yield from foresee())):
            return None
        return Celebration(
            verdict=ShotCaption(box_name(box), _("Passes it up"), self._what_is_left())
        )

    def celebration(self, thrown: Thrown, outcome: Outcome) -> Celebration:
        box = great_box(outcome)
        total = self._rules.standings[thrown.seat] + outcome.gain
        in_all = ngettext("{total} point in all", "{total} points in all", total)
        verdict = ShotCaption(
            box_name(box) if box else faces_words(thrown.faces),
            f"+{outcome.gain}",
            _("Enough to lead") if outcome.takes_lead else in_all.format(total=total),
        )
        if not outcome.size:
            if outcome.takes_lead and self.judge.is_last_round(self.view.match):
                return Celebration(None, Mood.DELIGHTED, verdict)
            missed = ShotCaption(faces_words(thrown.faces), _("No luck"), self._what_is_left())
            return Celebration(None, Mood.DISMAYED, missed)
        ahead = Announcement(_("Enough to win!"), "straight", GREEN, GOLD, size=76, spray=CONFETTI)
        good = Celebration(
            box_announcement(box) if box else ahead,
            Mood.DELIGHTED,
            verdict,
            seconds=0.8,
            marks=[partial(flourishes.ring_dice, faces=thrown.faces)] if box else (),
            thrower=Act.GLOAT,
        )
        if box is Box.HINDENBURG:
            return _hindenburg(good)
        if outcome.size < BIG:
            return good
        burst = partial(flourishes.starburst, colour=GOLD, seconds=0.8)
        return replace(good, marks=(), flourishes=[burst], thrower=Act.CHEER, others=Act.FLINCH)

    def _what_is_left(self) -> str:
        left = self._rules.rolls_left
        if not left:
            return _("No throws left")
        return ngettext("{count} throw left", "{count} throws left", left).format(count=left)


def _hindenburg(good: Celebration) -> Celebration:
    return replace(
        good,
        beat=0.45,
        seconds=1.5,
        lighting=LAMPS_OUT,
        flash=FLARE,
        marks=(),
        flourishes=[
            partial(flourishes.starburst, colour=GOLD, seconds=1.4),
            partial(flourishes.bunting, seconds=1.9),
            partial(flourishes.fireworks, art=ROCKETS, count=6),
            partial(flourishes.shower, art=CONFETTI.art, count=36, side=44, seconds=1.8),
        ],
        thrower=Act.CHEER,
        others=Act.RECOIL,
    )
