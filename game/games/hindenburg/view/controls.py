"""What a person can press in their turn: the dice, the boxes, and the Throw and Hint buttons."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.input.focus import Control
from game.engine.input.intents import DIRECTIONS, Action, Cancel, Intent, NumberKey, Press
from game.engine.render.canvas import Canvas
from game.games.hindenburg.moves import Score
from game.games.hindenburg.rules.boxes import DICE, ROLLS, STRAIGHTS, Box
from game.games.hindenburg.view import layout, prompts
from game.games.hindenburg.view.card.form import ROWS
from game.i18n import _
from game.match.moves import Throw
from game.match.throw_style import ThrowStyle
from game.physics.gesture import NEAR_SIDE
from game.table.throwing.throw_input import ROLL_CONTROL
from game.theme.widgets import button

if TYPE_CHECKING:
    from game.games.hindenburg.view.table import HindenburgTable

FIRST_DIE = "face 0"
BUTTON_ARM = ThrowStyle(power=0.5, scatter=0.1, spin=0.5)


class TurnControls:
    def __init__(self, view: "HindenburgTable") -> None:
        self._view, self._rules = view, view.rules
        self.throws_left = ROLLS  # on the button, which counts a throw as soon as it is made
        self._for_a_phone = False

    @property
    def boxes(self) -> list[Box]:
        """Those that can be scored now."""
        return self._rules.open_boxes(self._rules.seat) if self._rules.dice else []

    @property
    def has_short_straight(self) -> bool:
        return prompts.is_short_straight(self._rules.dice, self.boxes)

    @property
    def can_lock(self) -> bool:
        return self._view.asking and bool(self._rules.dice) and self._rules.rolls_left > 0

    def is_a_slip(self, box: Box) -> bool:
        """A zero that is more often a slip than a plan takes two presses."""
        doubtful = self._rules.rolls_left or (box in STRAIGHTS and self.has_short_straight)
        return bool(doubtful) and not self._rules.points(box)

    def all(self) -> list[Control]:
        return [
            self._throw_button(),
            self._hint_button(),
            *(Control(box, ROWS[box], partial(self._pick, box)) for box in self.boxes),
            *(self._view.locked_dice.controls() if self.can_lock else ()),
        ]

    def reset_focus(self) -> None:
        """Nothing glows in a phone's turn, since nothing here is to be pressed."""
        self._for_a_phone = self._view.phones_turn
        self._view.focus.reset(None if self._for_a_phone else self._first_focus())

    def update(self) -> None:
        if self._view.asking and self._for_a_phone != self._view.phones_turn:
            self.reset_focus()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Cancel):  # a menu has opened, say: the focus must hear of it too
            self._view.status.zero_to_confirm = None
            return False
        if isinstance(intent, NumberKey) and self.can_lock and intent.index < DICE:
            self._view.toggle(intent.index)
        elif isinstance(intent, Press) and intent.action in DIRECTIONS and self.boxes:
            self._move_focus(intent)
        elif intent == Press(Action.HINT) and self._hint_button().enabled:
            self._ask_coach()
        else:
            return False
        return True

    def draw_buttons(self, canvas: Canvas) -> None:
        view, hint, throw = self._view, self._hint_button(), self._throw_button()
        with canvas.group(alpha=view.throw_area.gauge.beneath):
            button(canvas, view.room, view.focus, hint, hint.label)
        button(canvas, view.room, view.focus, throw, throw.label, main=True)

    @property
    def _best_box(self) -> Box:
        return max(self.boxes, key=self._rules.points)

    def _first_focus(self) -> str:
        if not self._rules.rolls_left:
            return self._best_box
        # On a pad the same button locks and throws, and a throw by mistake can't be undone.
        return FIRST_DIE if self.boxes and self._view.services.devices.on_a_pad else ROLL_CONTROL

    def _move_focus(self, press: Press) -> None:
        """Up goes straight to the card's best box, and left back to the dice."""
        focus = self._view.focus
        was_at = focus.current and focus.current.id
        focus.handle(press)
        if was_at not in self.boxes:
            if press.action is Action.UP or focus.id in self.boxes:
                focus.id = self._best_box
        elif press.action is Action.LEFT and self.can_lock:
            focus.id = FIRST_DIE
        elif press.action is Action.UP and focus.id not in self.boxes:
            focus.id = was_at

    def _throw_button(self) -> Control:
        enabled = self._view.asking and bool(self._view.loose_dice())
        label = prompts.throw_label(self.throws_left)
        return Control(ROLL_CONTROL, layout.THROW_BUTTON, self._throw, enabled, label=label)

    def _hint_button(self) -> Control:
        enabled = self._view.asking and bool(self._rules.dice)
        return Control("hint", layout.HINT, self._ask_coach, enabled, label=_("Hint"))

    def _throw(self) -> None:
        gesture = BUTTON_ARM.swing(self._view.match.random("button"), NEAR_SIDE)
        self._view.choose(Throw(gesture, tuple(self._view.locks())))

    def _ask_coach(self) -> None:
        self._view.banner.cut_short()
        self._view.coach.ask()

    def _pick(self, box: Box) -> None:
        view = self._view
        if not self.is_a_slip(box) or box is view.status.zero_to_confirm:
            view.choose(Score(box))
        else:
            view.status.zero_to_confirm = box
            view.coach.hush()
