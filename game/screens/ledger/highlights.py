"""The ledger's first page: what one person has to be proud of."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.content.characters import cast
from game.engine.render.canvas import Canvas
from game.engine.render.images import svg
from game.engine.render.text import TextStyle
from game.engine.render.viewport import Colour
from game.games import registry
from game.games.view_api import view_of
from game.i18n import _, date_words, ngettext, number
from game.storage.profile.ledger import BestWin, PersonalBests, Player
from game.theme.cloths import FELT, cloth, lay
from game.theme.palette import GOLD, INDIGO
from game.theme.portrait import Mood, portrait
from game.theme.rooms import DEN, Room
from game.theme.text_styles import CREAM_LEAD, CREAM_NOTE, GOLD_LEAD, STRAW_SMALL
from game.theme.type_scale import TextSize
from game.theme.widgets import centred_paragraph, plaque

WIN, STREAK = Rect(250, 232, 698, 290), Rect(972, 232, 698, 290)
# From the corner of either.
PICTURE_AT, PICTURE = (140, 145), 200
CAPTION, FIGURE, NOTE = Rect(260, 26, 410, 56), Rect(260, 78, 410, 108), Rect(260, 184, 410, 80)
FIGURE_STYLE = TextStyle(TextSize.TITLE, GOLD)
FEATS, ACROSS, DOWN, GAP = Rect(250, 546, 1420, 322), 4, 2, 16
FEAT_MARGIN, FEAT_FIGURE, FEAT_LINE = 22, 54, 36
NONE = "–"


class Feat(NamedTuple):
    """A smaller thing to be proud of."""

    figure: str
    name: str
    room: Room = DEN


def draw_highlights(canvas: Canvas, player: Player, bests: PersonalBests) -> None:
    with_a_lead = [game for game in registry.names() if not registry.get(game).solo]
    wins = sorted(
        ((game, win) for game, win in bests.wins.items() if game in with_a_lead),
        key=lambda entry: -entry[1].lead,
    )
    _draw_biggest_win(canvas, *(wins[0] if wins else ("", None)))
    _draw_streak(canvas, player, bests)
    feats = [
        Feat(
            f"+{number(win.lead)}",
            _("Biggest win at {game}").format(game=_(view_of(game).title)),
            view_of(game).room,
        )
        for game, win in wins[1:]
    ]
    width, height = (FEATS.width + GAP) // ACROSS, (FEATS.height + GAP) // DOWN
    for index, feat in enumerate([*feats, *_feats(player)][: ACROSS * DOWN]):
        corner = FEATS.move(width * (index % ACROSS), height * (index // ACROSS)).topleft
        _draw_feat(canvas, feat, Rect(corner, (width - GAP, height - GAP)))


def _feats(player: Player) -> Iterator[Feat]:
    played = ngettext("Wins, in {count} match", "Wins, in {count} matches", player.matches)
    yield Feat(number(player.wins), played.format(count=number(player.matches)))
    for game in registry.names():
        view, field = view_of(game), registry.get(game).ledger_best
        if field:
            best, name = getattr(player, field), _("Your best at {game}").format(game=_(view.title))
            yield Feat(view.score(best) if best else NONE, name, view.room)
        for hand, keys in view.ledger_columns().items():
            count = sum(player.best_hands.get(key, 0) for key in keys)
            yield Feat(f"×{number(count)}" if count else NONE, hand, view.room)
    yield Feat(number(player.throws - player.pees), _("Throws kept in the bowl"))


def _draw_biggest_win(canvas: Canvas, game: str, win: BestWin | None) -> None:
    figure, note, rival = NONE, _("Your next win goes here."), None
    if win:
        figure, rival = f"+{number(win.lead)}", cast().get(win.runner_up)
        words = _("Ahead of {rival} at {game}, {date}") if rival else _("At {game}, {date}")
        name = _(rival.name) if rival else ""
        note = words.format(rival=name, game=_(view_of(game).title), date=date_words(win.date))
    _draw_banner(canvas, WIN, FELT, _("Biggest win"), figure, note)
    if win and rival:
        picture = canvas.sprite(portrait, win.runner_up, PICTURE, GOLD, Mood.DISMAYED)
    else:
        picture = canvas.sprite(svg, "menu-trophy", PICTURE)
    canvas.put(picture, WIN.move(PICTURE_AT).topleft)


def _draw_streak(canvas: Canvas, player: Player, bests: PersonalBests) -> None:
    best = max(bests.best_streak, min(1, player.wins))  # an older ledger kept no streaks
    figure = ngettext("{count} win", "{count} wins", best).format(count=number(best))
    if bests.streak > 1:
        note = ngettext(
            "You are on a run of {count} now.", "You are on a run of {count} now.", bests.streak
        ).format(count=number(bests.streak))
    else:
        note = _("The most matches that you have won in a row.")
    _draw_banner(canvas, STREAK, INDIGO, _("Best streak"), figure if best else NONE, note)
    canvas.put(canvas.sprite(svg, "flame", PICTURE), STREAK.move(PICTURE_AT).topleft)


def _draw_banner(
    canvas: Canvas, place: Rect, colour: Colour, caption: str, figure: str, note: str
) -> None:
    lay(canvas, canvas.sprite(cloth, colour, *place.size), place)
    canvas.text(caption, CREAM_LEAD, CAPTION.move(place.topleft))
    canvas.text(figure, FIGURE_STYLE, FIGURE.move(place.topleft))
    centred_paragraph(canvas, note, CREAM_NOTE, NOTE.move(place.topleft))


def _draw_feat(canvas: Canvas, feat: Feat, place: Rect) -> None:
    plaque(canvas, feat.room.plaque, place)
    inside = place.inflate(-2 * FEAT_MARGIN, -FEAT_MARGIN)
    canvas.text(feat.figure, GOLD_LEAD, inside.move_to(top=inside.top + 6, height=FEAT_FIGURE))
    name = Rect(inside.left, inside.bottom - 2 * FEAT_LINE - 2, inside.width, 2 * FEAT_LINE)
    centred_paragraph(canvas, feat.name, STRAW_SMALL, name)
