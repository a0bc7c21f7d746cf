"""Noticing that files have changed. It polls, which also sees editors that save by renaming."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from cardgen.files.discovery import data_files, signatures

_POLL_SECONDS = 0.2

_Snapshot = dict[str, tuple[int, ...]]


def watch(paths: Sequence[Path], output: Path, build: Callable[[], Iterable[str]]) -> NoReturn:
    """`build` returns the files that it read or tried to."""
    inputs: set[str] = set()

    def snapshot() -> _Snapshot:
        listed = (
            file
            for path in paths
            for file in (data_files(path, output) if path.is_dir() else [path])
        )
        return signatures([*inputs, *listed])

    while True:
        before, started = snapshot(), time.time_ns()
        inputs = set(build())
        # A file that this build read for the first time may have been saved while it ran.
        seen = {
            name: before.get(name, now if max(now[:2], default=0) < started else ())
            for name, now in snapshot().items()
            if name in before or name in inputs
        }
        while (now := snapshot()) == seen:
            time.sleep(_POLL_SECONDS)
        while now != seen:  # let the editor finish
            time.sleep(_POLL_SECONDS / 2)
            seen, now = now, snapshot()
