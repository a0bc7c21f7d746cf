"""Reading files. Every file that a crew needs is read here, so that it can be recorded."""

import hashlib
import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import resources
from io import BufferedReader
from pathlib import Path

from cardgen.diagnostics import CommandTalk, Place, Source, nearest, quoted, refusal, whole_file
from cardgen.files.plain_text import (
    decoded,
    encoding_notes,
    tidied,
    tidy_source,
    with_newlines,
)

MEGABYTE = 1024 * 1024
LARGEST_TEXT_FILE = 5 * MEGABYTE
LARGEST_BINARY_FILE = 200 * MEGABYTE
UNREADABLE = ""


@cache
def bundled(folder: str) -> Path:
    """Where `templates`, `fonts` or `crews` is installed."""
    return Path(str(resources.files(f"cardgen_{folder}")))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_inside(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def path_from(folder: Path, target: Path) -> str:
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return target.resolve().as_posix()


def beside(place: Place, name: str) -> Path:
    """A path as written in a file, which is relative to that file."""
    path = Path(place.source.name).parent
    for part in Path(name.replace("\\", "/")).parts:
        path /= _name_on_disk(path, part, place.source)
    short = os.path.normpath(path)
    # Dropping "folder/.." is only cosmetic unless that folder is a symbolic link.
    return Path(short) if os.path.realpath(short) == os.path.realpath(path) else path


def _name_on_disk(folder: Path, name: str, source: Source) -> str:
    """Reading tidies spaces and accents, so a name may no longer be spelt as its file is."""
    if os.path.lexists(folder / name) and name in source.as_typed:
        return name
    try:
        names = sorted(os.listdir(folder))
    except (OSError, ValueError):
        return name
    alike = [each for each in names if " ".join(tidied(each).split()) == name]
    return max(alike, key=lambda each: (each in source.as_typed, each == name), default=name)


class Disk:
    """Reads files and remembers which, for up-to-date checks.

    With a `root`, nothing outside it is read. `unsaved` stands in for files' contents.
    """

    def __init__(
        self, root: Path | None = None, unsaved: Mapping[Path, str | bytes] | None = None
    ) -> None:
        self._root = root
        self._contents = {
            path: data.encode(errors="replace") if isinstance(data, str) else data
            for path, data in (unsaved or {}).items()
        }
        self.digests: dict[str, str] = {}
        self.sources: list[Source] = []

    def source(self, path: Path, named_at: Place | None = None, is_table: bool = False) -> Source:
        data = self.read(path, named_at, LARGEST_TEXT_FILE)
        # cardgen's own files are UTF-8, which spares small commands a slow import.
        is_own = path.is_relative_to(bundled("templates"))
        text, encoding = (data.decode(), "utf_8") if is_own else decoded(data, str(path))
        source = tidy_source(with_newlines(text, is_table), str(path))
        source.notes = encoding_notes(encoding, source)
        self.sources.append(source)
        return source

    def digest(self, path: Path, named_at: Place) -> str:
        """Records a large file, such as a photo, without holding it in memory."""
        if not self.digests.get(str(path)):
            self.digests[str(path)] = UNREADABLE
            with self._opened(path, named_at, LARGEST_BINARY_FILE) as file:
                self.digests[str(path)] = hashlib.file_digest(file, "sha256").hexdigest()
        return self.digests[str(path)]

    def read(
        self, path: Path, named_at: Place | None = None, limit: int = LARGEST_BINARY_FILE
    ) -> bytes:
        place = named_at or whole_file(path)
        if path not in self._contents:
            self.digests[str(path)] = UNREADABLE
            with self._opened(path, place, limit) as file:
                self._contents[path] = file.read()
        data = self._contents[path]
        _check_size(len(data), limit, path, place)
        if not self.digests.get(str(path)):
            self.digests[str(path)] = digest_of(data)
        return data

    @contextmanager
    def _opened(self, path: Path, place: Place, limit: int) -> Iterator[BufferedReader]:
        name = quoted(path.name or str(path))
        try:
            if self._root and not is_inside(path, self._root):
                message = f"{name} is outside the folder being served"
                raise refusal(place, "outside-folder", message, "Copy it into the folder.")
            details = path.stat()
            if not stat.S_ISREG(details.st_mode):
                raise refusal(place, "unreadable-file", f"{name} is not a file", "Name a file.")
            _check_size(details.st_size, limit, path, place)
            with path.open("rb") as file:
                yield file
        except (FileNotFoundError, NotADirectoryError):
            message = f"there is no file '{path}'"
            raise refusal(place, "missing-file", message, _missing_hint(path, place)) from None
        except (OSError, ValueError) as error:
            message = f"cannot read {name}: {getattr(error, 'strerror', None) or error}"
            hint = "Check the name, and that you may read the file."
            # Windows reports another program's lock as if permission were lacking.
            if isinstance(error, PermissionError) and os.access(path, os.R_OK):
                message = f"cannot read {name}, which another program seems to have locked"
                hint = "Close it there, or wait until it is saved or synced, and try again."
            raise refusal(place, "unreadable-file", message, hint) from None


def _check_size(size: int, limit: int, path: Path, place: Place) -> None:
    if size > limit:
        message = f"{quoted(path.name)} is over the limit of {limit // MEGABYTE} MB"
        raise refusal(place, "too-large", message, "Split it, or make it smaller.")


def _missing_hint(path: Path, place: Place) -> str:
    try:
        match = nearest(path.name, sorted(os.listdir(path.parent)), 0.7)
    except OSError:
        match = None
    if match and match != path.name:
        return f"Did you mean {quoted(match)}?"
    if re.search(r'".*\\', place.source.line(place.line)):
        return "In double quotes a backslash starts a code. Use / in a path."
    if place.source.name == str(path):
        return CommandTalk("Check the name. 'cardgen new' starts a crew.", "Check the name.")
    return "A path is relative to the file that names it."
