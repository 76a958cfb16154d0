"""The benchmark's `phones` part: whole matches, played by six phones over the loopback."""

import json
from collections.abc import Sequence
from contextlib import ExitStack, closing
from operator import itemgetter
from random import Random
from statistics import mode
from typing import Any

from msgspec.structs import replace

from game.content.level_loader import find_level
from game.match.seats import Seat
from tools.benchmark import LIMITS, child, peak_megabytes, print_frames, timed_game
from tools.harness.socket_phone import SocketPhone, frames_until_the_dice_move, pump

NAMES = ("Anna", "Ben", "Cho", "Dara", "Emi", "Finn")
THINKING = 0.7  # seconds before each move, which is as quick as a practised player
ONLOOKERS = 2  # who press something before each throw


def play(size: str) -> None:
    figures, delays, rng = {}, [], Random(0)
    with timed_game(size) as (game, timer), ExitStack() as stack:
        game.phones.start()
        phones = [stack.enter_context(closing(SocketPhone(game))) for _name in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.join(name)
        seats = tuple(Seat(name, human=True) for name in NAMES)
        for level in (replace(find_level("chinchiro"), rounds=6), find_level("hindenburg")):
            game.record.clear()
            game.launcher.start_match(level, seats)
            pump(game, lambda: hasattr(game.scene, "view"))
            timer.take()  # a watched match's rows hold the change of scene
            while not game.lines("end"):
                game.frame()
                for phone in phones:
                    others = [other for other in phones if other is not phone]
                    if phone.page["urgent"] and (delay := _move(phone, others, rng)):
                        delays.append(delay)
            figures[level.game] = timer.take()
    print(json.dumps({"figures": figures, "megabytes": peak_megabytes(), "delays": delays}))


def _move(phone: SocketPhone, others: Sequence[SocketPhone], rng: Random) -> int | None:
    """Whatever its page asks for. After a flick, the frames that the dice took to move."""
    phone.game.wait(THINKING)
    phone.catch_up()
    if bet := phone.part("BetPart"):
        phone.reply("stake", bet["ticket"], amount=bet["least"])
    elif dice := phone.part("DicePart", "throwing"):
        return _throw_or_score(phone, dice, others, rng)
    else:
        _score(phone)
    return None


def _throw_or_score(
    phone: SocketPhone, dice: dict[str, Any], others: Sequence[SocketPhone], rng: Random
) -> int | None:
    """It keeps the commonest face, and some of the others call the throw, or cheer."""
    if dice["locked"] is not None:
        commonest = mode(dice["faces"])
        kept = [die for die, face in enumerate(dice["faces"]) if face == commonest]
        if len(kept) == len(dice["faces"]):
            _score(phone)
            return None
        phone.reply("keep", dice["ticket"], dice=kept)
    for other in rng.sample(others, ONLOOKERS):
        _press_anything(other, rng)
    return frames_until_the_dice_move(phone)


def _score(phone: SocketPhone) -> None:
    card = phone.part("CardPart")
    if offered := [row for row in card.get("rows", ()) if row["offered"] is not None]:
        phone.reply("pick", card["ticket"], option=max(offered, key=itemgetter("offered"))["id"])


def _press_anything(phone: SocketPhone, rng: Random) -> None:
    phone.catch_up()
    parts = (part for _ticket, part in phone.page["parts"])
    buttons = [one["id"] for part in parts for one in part.get("buttons", ()) if one["enabled"]]
    if buttons:
        phone.press(rng.choice(buttons))


def report(*sizes: str) -> None:
    for size in sizes or LIMITS:
        result = child("play_by_phones", size)
        print_frames(size, "phones", result, LIMITS[size])
        delays = result["delays"]
        print(f"{size}  of {len(delays)} flicks, the slowest moved the dice in frame {max(delays)}")
