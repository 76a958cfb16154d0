"""Which people each device speaks for."""

from collections.abc import Collection, Iterable
from typing import Literal

from game.engine.input.intents import Device
from game.engine.input.pad_assignment import PadAssignment
from game.match.match import Match

Holding = Literal["desk", "phone"] | int  # the keys and the mouse, a phone, or a pad
DESK: Holding = "desk"
PHONE: Holding = "phone"


class DeviceHolders:
    """It asks afresh each time, since pads and phones come and go."""

    def __init__(self, match: Match, pads: PadAssignment, phone_seats: set[int]) -> None:
        self._match, self._pads, self._phone_seats = match, pads, phone_seats
        self._speakers: dict[Holding, int] = {}

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self._match.seats) if seat.human]

    @property
    def any_shared(self) -> bool:
        """Whether two people have the same device."""
        holdings = [one for one in map(self.held_by, self.people) if one != PHONE]
        return len(set(holdings)) < len(holdings)

    def held_by(self, seat: int) -> Holding:
        return PHONE if seat in self._phone_seats else self._pads.pads.get(seat, DESK)

    def holding_of(self, device: Device) -> Holding:
        """A pad with no seat of its own stands in for the keys."""
        return device if isinstance(device, int) and device in self._pads.pads.values() else DESK

    def seats_at(self, holding: Holding) -> list[int]:
        return [seat for seat in self.people if self.held_by(seat) == holding]

    def shares(self, seat: int, among: Iterable[int]) -> bool:
        """Whether another of these people has the same device."""
        holding = self.held_by(seat)
        others = (other for other in among if other != seat)
        return holding != PHONE and any(self.held_by(other) == holding for other in others)

    def have_several_devices(self, seats: Collection[int]) -> bool:
        holdings = set(map(self.held_by, seats))
        return len(holdings) > 1 or (len(seats) > 1 and PHONE in holdings)

    def speaker(self, holding: Holding) -> int | None:
        """Of those who share a device, the one who was chosen, unless it is their turn."""
        seats, chosen = self._waiting_at(holding), self._speakers.get(holding, 0)
        return min(seats, key=lambda seat: (seat < chosen, seat), default=None)

    def pass_on(self, holding: Holding) -> None:
        """Let the device speak for the next of its people."""
        self._speakers[holding] = (self.speaker(holding) or 0) + 1

    def _waiting_at(self, holding: Holding) -> list[int]:
        seats = self.seats_at(holding)
        return [seat for seat in seats if seat != self._match.turn] or seats
