"""Stopping workers that have not yet finished starting."""

import os
import signal
import subprocess
import sys

import pytest
from support import write

# A new worker or fork server imports this file before anything else, and lingers in it.
SLOW_STARTER = """
import multiprocessing, sys, time
from cardgen.workers import map_in_workers

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    multiprocessing.set_forkserver_preload(["slow"])
    try:
        list(map_in_workers(time.sleep, [30, 30], 2))
    except KeyboardInterrupt:
        sys.exit(130)
else:
    import signal
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # so that a traceback has time to be printed
    print("starting", flush=True)
    time.sleep(0.5)
    if __name__ == "__mp_main__":
        sys.exit()
"""


@pytest.mark.skipif(os.name != "posix", reason="It needs process groups.")
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_workers_start_prints_nothing(method):
    command = [sys.executable, write("slow.py", SLOW_STARTER), method]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, start_new_session=True) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 130)
