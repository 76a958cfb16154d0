"""`play`, `watch`, `replay` and the title screen: the commands that open a window."""

import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from game.cli.arguments import PROGRAM
from game.match.level_file import find_level
from game.match.match import fresh_seed
from game.match.record_file import REPLAY_MEGABYTES, RecordFile, read_record
from game.physics.vessels import Bowl
from game.storage import crash
from game.storage.home import own_levels
from game.ui.app import App
from game.ui.art.pictures import preload
from game.ui.rooms import DEN, HALL
from game.ui.stage import View
from game.ui.window import CannotOpen, Window

if TYPE_CHECKING:
    from game.scenes.parlor import Parlor


def run(options: Namespace) -> int:
    opening = _opening(options)
    try:
        window = Window(getattr(options, "size", None))
    except CannotOpen as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 1
    with ExitStack() as stack:
        record = stack.enter_context(RecordFile(options.record)) if options.record else None
        try:
            app = stack.enter_context(closing(App(window, _fullscreen(options))))
            if not options.command:
                _expect_the_title(app)
            from game.scenes.parlor import Parlor  # while those pictures load

            seed = fresh_seed() if options.seed is None else options.seed
            parlor = Parlor(app, seed, record.write if record else None)
            stack.callback(parlor.rise)
            if log := crash.untold_log():
                app.toasts.tell(f"The last run ended in an error. Its log is {log}")
            opening(parlor)
            app.run()
        except Exception as error:
            print(f"{PROGRAM}: {_apology(error)}", file=sys.stderr)
            return 1
    if record and record.failure:
        reason = record.failure.strerror
        print(f"{PROGRAM}: {options.record}: the record stops short: {reason}", file=sys.stderr)
        return 1
    return 0


def _opening(options: Namespace) -> Callable[["Parlor"], None]:
    """Whatever the command names is read first, so that bad input opens no window."""
    if options.command == "replay":
        reel = [lines for lines, _ in read_record(options.file, REPLAY_MEGABYTES)]
        return lambda parlor: parlor.replay(reel)
    if options.command:
        level = find_level(options.level, own_levels())
        return lambda parlor: parlor.start(level, human=options.command == "play")
    return lambda parlor: parlor.title()


def _expect_the_title(app: App) -> None:
    view = View(app.window.surface.size)
    app.worker.submit(preload, view.scale, "brush", DEN.plaque, HALL.plaque)
    app.stack.expect(DEN, Bowl(), view)


def _apology(error: Exception) -> str:
    """A match in play needs no saving: each of its events is on disk already."""
    words = f"an unexpected error stopped the game ({type(error).__name__})."
    try:
        return (
            f"{words} Any match of yours waits under Continue. The log is {crash.write_log(error)}"
        )
    except OSError as failure:
        details = "".join(traceback.format_exception(error))
        return f"{words} No log could be written ({failure.strerror}), so here it is:\n{details}"


def _fullscreen(options: Namespace) -> bool | None:
    """What the flags ask for, if they ask."""
    if "fullscreen" in options:
        return True
    return False if "windowed" in options or "size" in options else None
