"""Long work: on every core, in order, with a progress bar on a terminal."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

Job = TypeVar("Job")
Result = TypeVar("Result")

WORTH_SHARING = 2.0  # seconds of work; less than this is done before other processes have started
CHUNK = 0.2  # seconds of work handed to a process at a time


def run_all(
    work: Callable[[Job], Result], jobs: Sequence[Job], unit: str, seconds_each: float
) -> Iterator[Result]:
    """The result of each job. `seconds_each` is a rough guess, and changes no result."""

    def shown(results: Iterator[Result]) -> Iterator[Result]:
        yield from tqdm(results, total=len(jobs), unit=unit, disable=None, leave=False, delay=0.5)

    processes = min(os.cpu_count() or 1, len(jobs))
    if processes == 1 or len(jobs) * seconds_each < WORTH_SHARING:
        yield from shown(map(work, jobs))
        return
    # Ctrl-C reaches every process. The others are born deaf to it, and this one ends them.
    listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(processes)
    finally:
        signal.signal(signal.SIGINT, listener)
    with pool:
        yield from shown(pool.imap(work, jobs, max(1, round(CHUNK / seconds_each))))
