"""`play`, `watch`, `replay` and the title screen: the commands that open a window."""

import os
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from game import PROGRAM
from game.cli.chosen_level import chosen_level
from game.cli.failure import Failure
from game.cli.garbage import never_collected
from game.engine.app import App
from game.engine.desktop import CannotOpen
from game.engine.render.images import preload
from game.engine.render.viewport import Viewport
from game.engine.window import Window
from game.i18n import _
from game.match.record.file import REPLAY_MEGABYTES, RecordFile, is_record, read_record
from game.phones.addresses import EVERY_NETWORK, CannotListen
from game.phones.hub import PhoneHub
from game.physics.vessels.bowl import Bowl
from game.shell.seeds import Seeds
from game.storage import crash_log, disk
from game.storage.background_writer import writer
from game.textfiles import UserError
from game.theme.rooms import DEN, HALL
from game.theme.scenery.backdrop import RoomKey
from game.theme.scenery.title_sign import draw_sign
from game.theme.toast import Toasts

if TYPE_CHECKING:
    from game.shell.navigator import Navigator


def run(options: Namespace) -> int:
    opening, toasts = _opening(options), Toasts()
    with _phones(options, toasts) as phones:
        return _open_window(options, opening, toasts, phones)


@contextmanager
def _phones(options: Namespace, toasts: Toasts) -> Iterator[PhoneHub]:
    phones = PhoneHub(getattr(options, "phones", EVERY_NETWORK), toasts.tell)
    if "phones" in options:
        try:
            phones.start()
        except CannotListen as error:
            raise UserError(error) from None
        print(f"{PROGRAM}: phones can join at {phones.join_url()}", file=sys.stderr, flush=True)
    try:
        yield phones
    finally:
        phones.stop()


def _open_window(
    options: Namespace, opening: Callable[["Navigator"], None], toasts: Toasts, phones: PhoneHub
) -> int:
    try:
        window = Window(getattr(options, "size", None))
    except CannotOpen as error:
        raise Failure(error) from None
    with _open_record(options.record) if options.record else nullcontext() as record:
        try:
            _play(window, toasts, phones, options, opening, record)
        except Exception as error:
            raise Failure(_apology(error)) from None
    if record and record.failure:
        raise Failure(f"{options.record}: the record stops short: {record.failure.strerror}")
    return 0


def _play(
    window: Window,
    toasts: Toasts,
    phones: PhoneHub,
    options: Namespace,
    opening: Callable[["Navigator"], None],
    record: RecordFile | None,
) -> None:
    with ExitStack() as stack:
        stack.callback(writer.finish)
        app = App(window, toasts, _fullscreen(options), getattr(options, "language", None))
        stack.enter_context(closing(app))
        if not options.command:
            _expect_the_title(app)
        seeds, echo = Seeds.from_option(options.seed), record.write if record else None
        with never_collected():
            from game.shell.navigator import Navigator
            from game.shell.saves import Saves

            navigator = Navigator(app, Saves(app.toasts), seeds, phones, echo)
        stack.callback(navigator.launcher.close)
        if log := crash_log.untold_log():
            app.toasts.tell(_("The last run ended in an error. Its log is {path}").format(path=log))
        opening(navigator)
        app.run()


def _open_record(path: Path) -> RecordFile:
    """It replaces an earlier record, but never a file of another kind."""
    try:
        if (
            path.is_file()
            and path.stat().st_size
            and os.access(path, os.W_OK)
            and not is_record(path)
        ):
            aside = disk.set_aside(path.resolve(), "kept", path.suffix)
            print(f"{PROGRAM}: {path} is not a record, so it is kept as {aside}", file=sys.stderr)
    except OSError as error:
        raise UserError(f"{path}: can't write the record there: {error.strerror}") from None
    return RecordFile(path)


def _opening(options: Namespace) -> Callable[["Navigator"], None]:
    """Whatever the command names is read first, so that bad input opens no window."""
    if options.command == "replay":
        records = [lines for lines, _match in read_record(options.file, REPLAY_MEGABYTES)]
        return lambda navigator: navigator.launcher.replay(records)
    if options.tournament:
        return lambda navigator: navigator.go_to_tournament(afresh=options.seed is not None)
    if options.command:
        level = chosen_level(options)
        human = options.command == "play"
        return lambda navigator: navigator.launcher.start_level(level, human)
    if "phones" in options:
        return lambda navigator: navigator.go_to_phones()
    return lambda navigator: navigator.go_to_title()


def _expect_the_title(app: App) -> None:
    view = Viewport(app.window.surface.size)
    app.jobs.submit(preload, view.scale, "brush", DEN.plaque, HALL.plaque)
    app.stack.expect(RoomKey(DEN, Bowl()), view)
    app.canvas.expect(view, draw_sign)


def _apology(error: Exception) -> str:
    """A match in play needs no saving: each of its events is on disk already."""
    words = f"an unexpected error stopped the game ({type(error).__name__})."
    try:
        log = crash_log.write_log(error)
        return f"{words} Any match of yours waits under Continue. The log is {log}"
    except OSError as failure:
        details = "".join(traceback.format_exception(error))
        return f"{words} No log could be written ({failure.strerror}), so here it is:\n{details}"


def _fullscreen(options: Namespace) -> bool | None:
    """What the flags ask for, if they ask."""
    if "fullscreen" in options:
        return True
    return False if "windowed" in options or "size" in options else None
