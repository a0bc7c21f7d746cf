"""Builds the app for this system, and packs it.

python app/build.py [FOLDER]   writes FOLDER/cardgen and its archive; FOLDER is dist unless given
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent


def build(dist: Path) -> str:
    """It installs into a new environment, so that nothing else that is installed gets in."""
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True, symlinks=os.name != "nt")
        python = Path(scratch, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        install = ["pip", "install", "--quiet", f"{HERE.parent}[app]"]
        freeze = ["PyInstaller", str(HERE / "cardgen.spec"), "--noconfirm", "--log-level", "WARN"]
        freeze += ["--distpath", str(dist), "--workpath", str(Path(scratch, "work"))]
        for command in (install, freeze):
            subprocess.run([python, "-m", *command], cwd=scratch, check=True)
    shutil.copy(HERE.parent / "LICENSE", dist / "cardgen/LICENSE.txt")
    system = platform.system().replace("Darwin", "macOS")
    name = f"cardgen-{system}-{platform.machine()}".lower()
    # Only tar keeps links, and the right to run a program.
    kind = "zip" if os.name == "nt" else "gztar"
    return shutil.make_archive(str(dist / name), kind, dist, "cardgen")


if __name__ == "__main__":
    print(build(Path(sys.argv[1] if sys.argv[1:] else "dist").resolve()))
