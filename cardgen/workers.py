"""Spreading work over the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from cardgen.diagnostics import NOWHERE, refusal

# A worker loads the libraries and fonts for itself, which takes about as long as two kits.
_FEWEST_WORTH_SPREADING = 4

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    """The parent handles Ctrl-C. If it is killed outright, the worker must notice and end too."""
    import multiprocessing

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """Workers inherit this, which shields them until they can ignore Ctrl-C for themselves."""
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def map_in_workers(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None
) -> Generator[Result, None, None]:
    """Closing the generator stops the workers at once."""
    if jobs is None:
        jobs = min(cores(), len(tasks) // 2) if len(tasks) >= _FEWEST_WORTH_SPREADING else 1
    if min(jobs, len(tasks)) <= 1:
        yield from map(work, tasks)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Forking is unsafe in the builder, where other threads may be holding locks.
    is_threaded = threading.current_thread() is not threading.main_thread()
    context = multiprocessing.get_context("spawn" if is_threaded else None)
    pool = ProcessPoolExecutor(min(jobs, len(tasks), 61), context, _start_worker)
    try:
        # Not pool.map, whose cancelling of waiting tasks races with the workers being stopped.
        with _holding_back_ctrl_c():
            waiting = [pool.submit(work, task) for task in tasks][::-1]
        while waiting:
            yield waiting.pop().result()
    except BrokenExecutor:
        message = "a worker was stopped from outside, perhaps for lack of memory"
        hint = "Close other programs, and try again."
        raise refusal(NOWHERE, "worker-stopped", message, hint) from None
    finally:
        # Only this pool's own, since the builder may be running several at once.
        for worker in list((pool._processes or {}).values()):
            worker.terminate()
        pool.shutdown()
