"""Timing whole processes. Needs `os.wait4`, so Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

Command = Sequence[object]


class Usage(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cardgen(*arguments: object) -> Command:
    return [sys.executable, "-m", "cardgen", *arguments]


def run(command: Command, expected_exit: int = 0) -> Usage:
    # An installed program has its bytecode, so none of these may be denied its own.
    environment = {
        name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
    }
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expected_exit:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak)


def alternated(
    commands: Mapping[str, Command], rounds: int, expected_exit: int = 0
) -> dict[str, Usage]:
    """Medians, with the commands taking turns so that they all meet the same machine."""
    laps = [
        {name: run(command, expected_exit) for name, command in commands.items()}
        for _ in range(rounds)
    ]
    return {
        name: Usage(*map(median, zip(*(lap[name] for lap in laps), strict=True)))
        for name in commands
    }
