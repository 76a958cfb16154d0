"""What the player has learned, so that its hint is shown no more. Each is an empty file."""

import os
from contextlib import suppress

from game.storage.home import home


class Lesson:
    def __init__(self, name: str) -> None:
        self._mark = home() / "learned" / name
        self.learned = os.path.exists(self._mark)  # noqa: PTH110 - Path.exists can raise

    def learn(self) -> None:
        if not self.learned:
            self.learned = True
            with suppress(OSError):  # at worst, the hint comes again next time
                self._mark.parent.mkdir(parents=True, exist_ok=True)
                self._mark.touch()
