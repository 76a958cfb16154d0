"""Whose pad is whose."""

from collections.abc import Collection, Mapping

from game.ui.intents import Device


class Couch:
    def __init__(self, pads: Mapping[int, int] | None = None) -> None:
        self.pads = dict(pads or {})  # by seat; one that is passed around has several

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
