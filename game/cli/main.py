"""The entry point: run a command, and turn whatever goes wrong into an exit status."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import PROGRAM, parser
from game.match.files import BadInput

BAD_INPUT = 2
INTERRUPTED = 1


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", PROGRAM)  # or a dock may show "__main__.py"
    # The solver's matrices are small: more threads only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal can show every name
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parser().parse_args(argv)
    try:
        # Imported late, so that each command loads only what it needs.
        status: int = importlib.import_module(f"game.cli.{options.module}").run(options)
        sys.stdout.flush()
    except BadInput as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
