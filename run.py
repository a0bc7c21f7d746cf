"""Sets up cardgen in .venv, then opens the crew builder or does another task.

python run.py                    opens the builder on the folder my-crews
python run.py game | examples | test | benchmark
python run.py cardgen ARGUMENT...
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXAMPLE_CREWS = "crews/drowned-choir.yaml", "crews/gallowglass-fair.yaml"

# Each task's optional dependencies, and what it runs.
TASKS = {
    "game": ("", ["cardgen", "game", *EXAMPLE_CREWS, "--scenario", "lamplighters"]),
    "examples": ("", ["cardgen", "build", "crews"]),
    "test": ("[test]", ["pytest", "-n", "auto", "--dist", "worksteal"]),
    "benchmark": ("[benchmark]", ["benchmarks"]),
    "cardgen": ("", ["cardgen"]),
}


def set_up(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print("Installing into .venv, which takes a minute the first time.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.call([PYTHON, *install], cwd=ROOT):
        sys.exit("The install failed, for the reason above.")
    stamp.write_text(wanted)


def main(task: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script may be run by an older Python
        sys.exit("cardgen needs Python 3.11 or later.")
    if not task:
        (ROOT / "my-crews").mkdir(exist_ok=True)
        return main("cardgen", "serve", str(ROOT / "my-crews"))
    if task not in TASKS:
        sys.exit(__doc__)
    extras, command = TASKS[task]
    set_up(extras)
    folder = None if task == "cardgen" else ROOT
    return subprocess.call([PYTHON, "-m", *command, *arguments], cwd=folder)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
