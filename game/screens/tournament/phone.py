"""What a viewer's phone shows of the tournament: its tokens, and a tip to place."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.wording import level_title
from game.engine.input.intents import PhoneDevice
from game.i18n import _, number
from game.phones.parts import ChoiceButton, Flash, Nameplate, PhonePage, choices, face_picture
from game.screens.tournament import words
from game.table.phones.figure import figure
from game.table.view import TableView
from game.tournament import odds
from game.tournament.bracket import Bout
from game.tournament.tips import MOST_VIEWERS, TOKENS, Tip, TipBook


def ticket(book: TipBook, phone: PhoneDevice) -> Nameplate:
    known = book.tipsters.get(words.viewer_of(phone))
    return Nameplate(phone.name, figure=words.tokens(known.tokens if known else TOKENS))


def last_gain(book: TipBook, phone: PhoneDevice) -> Flash | None:
    known = book.tipsters.get(words.viewer_of(phone))
    if not (known and known.gain):
        return None
    message = _("Won {count}") if known.gain > 0 else _("Lost {count}")
    return Flash(
        message.format(count=number(abs(known.gain))), "gain" if known.gain > 0 else "loss"
    )


def with_the_tip(page: PhonePage, book: TipBook, phone: PhoneDevice, view: TableView) -> PhonePage:
    """During a match, a viewer's phone follows the dealer whom they backed."""
    page, known = (
        replace(page, owner=ticket(book, phone)),
        book.tipsters.get(words.viewer_of(phone)),
    )
    for index, seat in enumerate(view.match.seats):
        if known and known.tip and known.tip.dealer == seat.character:
            name = words.name(seat.character)
            headline = _("{stake} on {name}").format(stake=known.tip.stake, name=name)
            backed = figure(seat, index, view.avatars[index].doing)
            return replace(page, headline=headline, prompts=[backed, *page.prompts])
    return page


def tipping_page(
    book: TipBook, bout: Bout, phone: PhoneDevice, place: Callable[[Tip | None], object]
) -> PhonePage:
    viewer = words.viewer_of(phone)
    if not book.has_room_for(viewer):
        return PhonePage(_("All {count} tickets are taken").format(count=MOST_VIEWERS))
    stakes, tip = book.stakes(viewer), book.tip_of(viewer)
    dealers = [
        ChoiceButton(
            dealer,
            words.name(dealer),
            _("Pays {times}×").format(times=number(odds.pays(bout, dealer), 1)),
            face_picture(dealer),
            lit=bool(tip and tip.dealer == dealer),
        )
        for dealer in bout.dealers
    ]
    amounts = [
        ChoiceButton(str(one), str(one), lit=one == (tip.stake if tip else 0), enabled=bool(tip))
        for one in (0, *stakes)
    ]

    def back(dealer: str) -> None:
        place(Tip(dealer, tip.stake if tip else stakes.start))

    def stake(amount: str) -> None:
        place(Tip(tip.dealer, int(amount)) if tip and int(amount) else None)

    prompts = [
        choices(f"back {bout.dealers}", dealers, back),
        choices(f"stake {bout.dealers}", amounts, stake, _("Tokens to stake")),
    ]
    owner = ticket(book, phone)
    where = f"{words.heat_name(bout)} · {level_title(bout.venue.level)}"
    return PhonePage(_("Who will win?"), where, prompts, owner=owner, urgent=True)
