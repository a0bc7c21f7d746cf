"""Paths that can be followed but not read, for records in a folder that may be published."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cardgen.files.disk import digest_of

_HIDDEN = re.compile(r"#[0-9a-f]{16}")


def _hidden_name(name: str) -> str:
    return name if _HIDDEN.fullmatch(name) else f"#{digest_of(os.fsencode(name))[:16]}"


def hidden(path: str) -> str:
    """With a digest in place of each name. To hide a path twice changes nothing more."""
    kept = (Path(path).anchor, "..")
    return Path(*(n if n in kept else _hidden_name(n) for n in Path(path).parts)).as_posix()


class Finder:
    """Follows hidden paths from one folder, looking into each folder on the way only once."""

    def __init__(self, start: Path) -> None:
        self._start, self._listings = start, dict[Path, dict[str, str]]()

    def found(self, path: str) -> str:
        """The path as it was. A name that is no longer there stays hidden."""
        way = Path()
        for part in Path(path).parts:
            way /= self._names_in(way).get(part, part) if _HIDDEN.fullmatch(part) else part
        return str(way)

    def _names_in(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = os.listdir(self._start / folder)
            except (OSError, ValueError):
                names = []
            self._listings[folder] = {_hidden_name(each): each for each in names}
        return self._listings[folder]


def found_from(folder: Path, path: str) -> Path:
    """The reverse of `hidden_from`."""
    return Path(os.path.normpath(folder.resolve() / Finder(folder).found(path)))


def hidden_from(folder: Path, file: Path) -> str:
    """Relative, so that the file and the folder can be moved together."""
    name = os.path.join(os.path.realpath(file.parent), file.name)
    with suppress(ValueError):  # On Windows, they may be on different drives.
        name = os.path.relpath(name, os.path.realpath(folder))
    return hidden(name)
