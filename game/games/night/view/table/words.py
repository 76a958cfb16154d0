"""The tables in sentences: what the dice come to, and what can be done with each device."""

from dataclasses import replace

from game.engine.input.devices import Devices
from game.engine.input.intents import Action
from game.games.chinchiro.rules.hands import Hand, HandKind
from game.games.chinchiro.view.announcements import hand_announcement
from game.games.chinchiro.view.commentary import hand_name
from game.games.hindenburg.rules.boxes import Box
from game.games.hindenburg.view.commentary import box_name
from game.games.night.rules.count_up import Take
from game.games.night.rules.duel import DuelTable
from game.games.night.rules.events import CallJudged, TableEnded
from game.games.night.rules.gambler import Part
from game.games.night.rules.hands import Reading, strength
from game.games.night.view.table.counting.plain_take import has_more, plain
from game.i18n import _, ngettext, number, rounded, signed
from game.table.hud.banner import Announcement
from game.table.throwing.throw_input import Hold
from game.theme.palette import CREAM, GOLD, INDIGO, INK, VERMILION
from game.theme.rooms import Room

SLATE = (58, 54, 52)
ENDING_SECONDS = 2.4


def reading_name(reading: Reading) -> str:
    if reading.box:
        return box_name(reading.box)
    return hand_name(reading.hand) if reading.hand else ""


def announcement_of(hand: Hand) -> Announcement:
    """As in the classic game, but for its notes on bets."""
    like = Hand(HandKind.STORM) if hand.kind is HandKind.ONES else hand
    announcement = replace(hand_announcement(like), words=hand_name(hand))
    return hand_announcement(hand) if hand.kind is HandKind.PEE else replace(announcement, note="")


def part_words(part: Part) -> str:
    count = int(part.amount)
    if part.source == "pips":
        return f"+{count}"
    words = {
        "stake": _("{amount} stake"),
        "pays": _("{amount} hand"),
        "nerve": _("{amount} Nerve"),
        "times": _("{amount} Nerve"),
        "coins": ngettext("{amount} coin", "{amount} coins", count),
        "throws": ngettext("{amount} throw", "{amount} throws", count),
        "knocks": ngettext("{amount} knock", "{amount} knocks", count),
        "grow": _("Grows {amount}"),
    }[part.effect]
    return words.format(
        amount=f"×{rounded(part.amount)}" if part.effect == "times" else signed(count)
    )


def at_least(figure: int, more: bool) -> str:
    return f"{number(figure)}+" if more else number(figure)


def falls_short(take: Take, duel: DuelTable) -> bool:
    """Whether standing on this would lose the table."""
    breaks_bank = take.outcome == "win" and take.total >= duel.bank
    return duel.round_number == duel.rounds and not breaks_bank


def stand_label(take: Take, duel: DuelTable) -> str:
    if falls_short(take, duel):
        return _("Stand and lose the table")
    if take.outcome != "win":
        return _("Stand and take nothing")
    if take.total >= duel.bank:
        return _("Stand and break the bank")
    return _("Stand and take {total}").format(total=at_least(plain(take).total, has_more(take)))


def to_beat_label(hand: Hand, duel: DuelTable) -> str:
    if not strength(hand):
        return _("To win")
    if hand.kind is not HandKind.POINT or len(set(duel.host_faces)) < len(duel.host_faces):
        return _("To beat")
    if duel.twist.no_hand == "lowest":
        return _("To beat: no pair, so the lowest die")
    return _("To beat: no pair, so the highest die")


def verdict(take: Take, duel: DuelTable, to_beat: Hand | None) -> str:
    """How a hand stands against the host's."""
    hand = take.reading.hand
    if not hand or not strength(hand):
        return _("That is no winning hand.")
    if take.outcome == "win" and falls_short(take, duel):
        return _("That is {amount} short.").format(amount=number(duel.bank - take.total))
    beaten = to_beat is None or strength(hand) > strength(to_beat)
    if take.outcome == "draw" and beaten:
        return _("A win needs {nerve} Nerve here.").format(nerve=duel.twist.least_nerve)
    if to_beat is None or not strength(to_beat):
        return _("{hand} wins.").format(hand=hand_name(hand))
    if take.outcome == "win":
        words = (
            _("{hand} beats {other}.") if beaten else _("{hand} ties, which wins with your charm.")
        )
    else:
        words = _("{hand} only ties.") if take.outcome == "draw" else _("{hand} loses to {other}.")
    return words.format(hand=hand_name(hand), other=hand_name(to_beat))


def how_to_aim(devices: Devices, single_press: bool, hold: Hold) -> str:
    key = devices.label(Action.THROW)
    if devices.last == "pointer":
        return _("Click the table to throw.") if single_press else _("Drag and flick at a bell.")
    if single_press:
        return _("Press {key} to throw.").format(key=key)
    if hold is Hold.PULLED:
        return _("Flick the stick forward. Faster goes higher.")
    if hold is Hold.CHARGING:
        return _("Let go when the sight reaches the bell.")
    if hold is Hold.AIMING:
        return _("Left and right aim. Up and down swirl. Hold {key} to throw.").format(key=key)
    return _("Aim with left and right, then hold {key}.").format(key=key)


def how_to_go_on(devices: Devices, single_press: bool, on_a_die: bool) -> str:
    if devices.last == "pointer" and single_press:
        return _("Click dice to lock them, and the table to throw.")
    if devices.last == "pointer":
        return _("Click dice to lock them, and flick the rest.")
    lock, throw = devices.label(Action.ACCEPT), devices.label(Action.THROW)
    if devices.on_a_pad and on_a_die:
        return _("{lock} locks a die. {throw} throws the rest.").format(lock=lock, throw=throw)
    if devices.on_a_pad:
        return _("Move to a die to lock it. {throw} throws.").format(throw=throw)
    return _("Number keys lock dice. {throw} throws the rest.").format(throw=throw)


def how_to_call(devices: Devices) -> str:
    if devices.last == "pointer":
        return _("Did his sleeve twitch before he threw? Call it before the dice stop.")
    key = devices.label(Action.ACCEPT if devices.on_a_pad else Action.HINT)
    return _("Did his sleeve twitch before he threw? Press {key} while the dice roll.").format(
        key=key
    )


def how_to_reach_coasters(devices: Devices, single_press: bool, hold: Hold) -> str:
    if hold is Hold.PULLED:
        return _("Flick the stick forward to throw.")
    if single_press:
        return how_to_aim(devices, single_press, hold)
    if devices.last == "pointer":
        return _("Flick the dice onto a coaster for Nerve.")
    return _("Aim left or right, and hold {key}.").format(key=devices.label(Action.THROW))


def how_to_fill(devices: Devices) -> str:
    if devices.last == "pointer":
        return _("Click dice to lock them, or pick a box.")
    if devices.on_a_pad:
        pick, throw = devices.label(Action.ACCEPT), devices.label(Action.THROW)
        return _("{pick} locks, or picks a box. {throw} throws.").format(pick=pick, throw=throw)
    return _("Lock dice with 1 to 5, or pick a box.")


def pattern(box: Box) -> Announcement:
    cues = {Box.FULL_HOUSE: "full_house", Box.HINDENBURG: "hindenburg"}
    return Announcement(box_name(box), cues.get(box, "straight"), VERMILION, GOLD, size=76)


def last_round() -> Announcement:
    return Announcement(_("Last round"), "suspense", VERMILION, CREAM, "勝負", size=64)


def last_table() -> Announcement:
    return Announcement(_("The last table"), "suspense", INDIGO, CREAM, "暁", size=72, seconds=2.6)


def judgement(call: CallJudged) -> Announcement:
    forfeit = number(call.forfeit)
    if call.right:
        note = _("{forfeit} from his bank").format(forfeit=forfeit)
        return Announcement(_("Caught!"), "coins", GOLD, INK, "如何様", note, 72, 1.6, shake=10)
    note = _("{forfeit} into his bank").format(forfeit=forfeit)
    return Announcement(_("Honest dice"), "refuse", SLATE, CREAM, "負", note, 72, 1.6)


def ending_of(table: TableEnded, room: Room) -> Announcement:
    brushed = room.name == "den"
    if table.won:
        note = ngettext("You earn {count} coin", "You earn {count} coins", table.coins)
        return Announcement(
            _("Bank broken!") if brushed else _("Total reached!"),
            "coins",
            GOLD if brushed else VERMILION,
            INK if brushed else GOLD,
            "勝" if brushed else "",
            note.format(count=table.coins) if table.coins else "",
            size=80,
            seconds=ENDING_SECONDS,
            shake=10,
            spray=room.confetti,
        )
    words = _("{left} short").format(left=number(table.bank_left))
    note = _("Forgiven, this once") if table.forgiven else _("The night is over")
    return Announcement(
        words, room.lose_cue, SLATE, CREAM, "負" if brushed else "", note, 80, ENDING_SECONDS
    )
