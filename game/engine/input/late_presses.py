"""Presses that reach a screen which has only just come up, and were meant for the one before."""

from game.engine.input.intents import PRESSES, Action, Intent, PointerDown, Press

TAP_GAP = 0.55  # seconds; taps any closer are one run
HURRYING = (Press(Action.ACCEPT), Press(Action.THROW))


class LatePresses:
    """All those of the first moment, and the rest of a run of taps that began in it."""

    def __init__(self, first_moment: float = 0.6) -> None:
        self._first_moment, self._run_ends = first_moment, 0.0

    def catches(self, intent: Intent, seconds_shown: float) -> bool:
        """Whether the screen should ignore it."""
        at_first = seconds_shown < self._first_moment
        is_tap = intent in HURRYING or isinstance(intent, PointerDown)
        if is_tap and (at_first or seconds_shown < self._run_ends):
            self.note_a_tap(seconds_shown)
            return True
        if isinstance(intent, PRESSES) and not at_first:
            self._run_ends = 0.0  # whoever moves the focus has seen the screen
        return at_first and isinstance(intent, PRESSES)

    def note_a_tap(self, seconds_shown: float) -> None:
        """One that hurried something, so that any on its heels are caught too."""
        self._run_ends = seconds_shown + TAP_GAP
