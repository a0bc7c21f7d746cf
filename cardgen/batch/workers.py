"""Spreading crews over the machine's cores."""

import os
import signal
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TypeVar

from cardgen.diagnostics import NOWHERE, refusal

# A worker loads the libraries and fonts for itself, which takes about as long as two kits.
_FEWEST_WORTH_SPREADING = 4

Result = TypeVar("Result")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def map_in_workers(
    work: Callable[[Path], Result], crews: Sequence[Path], jobs: int | None
) -> Generator[Result, None, None]:
    """Closing the generator stops the workers at once."""
    if jobs is None:
        jobs = min(_cores(), len(crews) // 2) if len(crews) >= _FEWEST_WORTH_SPREADING else 1
    if min(jobs, len(crews)) <= 1:
        yield from map(work, crews)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(crews), 61), initializer=_leave_signals_to_parent)
    try:
        # Not pool.map, whose cancelling of waiting crews races with the workers being stopped.
        waiting = [pool.submit(work, crew) for crew in crews][::-1]
        while waiting:
            yield waiting.pop().result()
    except BrokenExecutor:
        message = "a worker was stopped from outside, perhaps for lack of memory"
        raise refusal(NOWHERE, "worker-stopped", message, "Try again with --jobs 1.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()
