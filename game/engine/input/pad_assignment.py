"""Whose pad is whose."""

from collections.abc import Collection, Mapping

from game.engine.input.gamepads import Pads
from game.engine.input.intents import Device


class PadAssignment:
    """Which pad plays each seat, as pads are lost, lent and plugged in again."""

    def __init__(self, pads: Mapping[int, int] | None = None) -> None:
        self.pads = dict(pads or {})  # by seat; one that is passed around has several
        self._lent: list[list[int]] = []  # the seats of each pad that was lost
        self._in_doubt: dict[int, int] = {}  # the slot of each seat whose pad is not known yet

    @classmethod
    def from_slots(cls, slots: Mapping[int, int], pads: Pads) -> "PadAssignment":
        """A player is asked for a pad if theirs has been pulled out, or may have been swapped.

        Pads get their slots in the order of plugging in, so any two new ones may be.
        """
        unsure = {slot for slot in slots.values() if not pads.is_confirmed(slot)}
        pad_assignment = cls()
        for seat, slot in slots.items():
            if slot in pads.slots and not (slot in unsure and len(unsure) > 1):
                pad_assignment.pads[seat] = pads.slots[slot]
            elif slot in pads.slots or slot in pads.unplugged:
                pad_assignment._in_doubt[seat] = slot
                pad_assignment.pads[seat] = -1 - slot  # no pad's number
        return pad_assignment

    def hand_over(self, seats: list[int], device: Device, pads: Pads) -> None:
        """This device was pressed when these seats' player was asked."""
        slot = self._in_doubt.pop(seats[0], None)
        if slot is not None and isinstance(device, int) and self._is_free(device):
            pads.confirm(slot, device)
        self.lend(seats, device)

    def allows(self, device: Device, seat: int) -> bool:
        """A seat's pad acts for it alone. The mouse and the keys are there for anyone."""
        if not isinstance(device, int):
            return True
        if seat in self.pads:
            return self.pads[seat] == device
        return device not in self.pads.values()

    def stranded(self, connected: Collection[int]) -> list[int]:
        """The seats of one pad that has been pulled out."""
        lost = next((pad for pad in self.pads.values() if pad not in connected), None)
        return [seat for seat, pad in self.pads.items() if pad == lost]

    def give(self, seat: int, device: Device) -> None:
        if isinstance(device, int):
            self.pads[seat] = device
        else:
            self.pads.pop(seat, None)

    def lend(self, seats: list[int], device: Device) -> None:
        """A stand-in plays these seats, until a pad with no seat of its own turns up."""
        if not self._is_free(device):
            self._lent.append(seats)
        for seat in seats:
            self.give(seat, device)

    def reclaims(self, device: Device) -> bool:
        """Give lent seats to this device if it is such a pad, and say whether it was."""
        if not self._lent or not self._is_free(device):
            return False
        self.lend(self._lent.pop(0), device)
        return True

    def _is_free(self, device: Device) -> bool:
        return isinstance(device, int) and device not in self.pads.values()
