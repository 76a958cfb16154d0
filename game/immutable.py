"""A base for frozen values that a match holds many of."""

from typing import Self


class Immutable:
    """A deep copy of a match shares these, instead of spending a frame on copying them."""

    def __deepcopy__(self, memo: object) -> Self:
        return self
