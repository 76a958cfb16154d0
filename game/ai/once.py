"""Tables that are worked out on first use."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import TypeVar

Table = TypeVar("Table")


def once(build: Callable[[], Table]) -> Callable[[], Table]:
    """Like `cache`, but a second thread waits for the first instead of repeating its work."""
    cached, lock = cache(build), Lock()

    @wraps(build)
    def table() -> Table:
        with lock:
            return cached()

    return table
