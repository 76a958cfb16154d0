"""`play`, `watch` and the title screen: the commands that open a window."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing

from game.cli.arguments import PROGRAM
from game.match.level_file import find_level
from game.match.match import fresh_seed
from game.match.record import RecordFile
from game.scenes.parlor import Parlor
from game.ui.app import App
from game.ui.window import CannotOpen, Window


def run(options: Namespace) -> int:
    level = find_level(options.level) if options.command else None
    try:
        window = Window(getattr(options, "size", None))
    except CannotOpen as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 1
    with ExitStack() as stack:
        record = stack.enter_context(RecordFile(options.record)) if options.record else None
        app = stack.enter_context(closing(App(window, _fullscreen(options))))
        seed = fresh_seed() if options.seed is None else options.seed
        parlor = Parlor(app, seed, record.write if record else None)
        if level:
            parlor.start(level, human=options.command == "play")
        else:
            parlor.title()
        app.run()
    if record and record.failure:
        reason = record.failure.strerror
        print(f"{PROGRAM}: {options.record}: the record stops short: {reason}", file=sys.stderr)
        return 1
    return 0


def _fullscreen(options: Namespace) -> bool | None:
    """What the flags ask for, if they ask."""
    if "fullscreen" in options:
        return True
    return False if "windowed" in options or "size" in options else None
