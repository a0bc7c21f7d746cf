"""Writing files so that a failure leaves the old ones whole and no temporary ones behind."""

import errno
import os
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path

from cardgen.diagnostics import CardgenError, refusal, whole_file
from cardgen.files.disk import digest_of

_SIGNATURE = b"\n<!-- cardgen "


def slug(name: str) -> str:
    """A name made safe to use in a file's name."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower())[:50].strip("-")


def replace_files(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write each beside its target, and rename them only once all are safely on disk."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError  # Renaming over a read-only file would otherwise succeed.
            staged[path] = path.with_name(f".cardgen-{os.urandom(6).hex()}.tmp")
            _write_new(staged[path], data)
            with suppress(OSError):
                staged[path].chmod(path.stat().st_mode & 0o777)
        for path, temporary in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        for temporary in staged.values():
            _remove(temporary)
    return list(staged)


def replace_outputs(
    files: Mapping[Path, bytes], kept: Mapping[Path, Path] | None = None
) -> list[str]:
    """Like `replace_files`, but first copies aside any PDF or web page that is not cardgen's own.

    Returns a note for each of those. `kept` names more copies to make. An empty file is deleted.
    """
    copies, notes = dict(kept or {}), []
    for path in files.keys() - copies.keys():
        with suppress(OSError):
            is_ours = {".pdf": _is_our_pdf, ".html": _is_our_page}.get(path.suffix.lower())
            if is_ours and path.is_file() and (old := path.read_bytes()) and not is_ours(old):
                copies[path] = unused_path(path.with_stem(f"{path.stem}.kept"))
                notes.append(f"cardgen did not write {path}, so it is kept as {copies[path]}")
    aside = ((copy, path.read_bytes()) for path, copy in copies.items())
    replace_files(chain(aside, (each for each in files.items() if each[1])))
    for path in (each for each in files if not files[each]):
        _remove(path)
    return sorted(notes)


def _is_our_pdf(data: bytes) -> bool:
    # A viewer that saves notes into a PDF appends a second ending, or names itself as producer.
    signs = b"/Creator (cardgen)", b"/Producer (ReportLab"
    return all(sign in data for sign in signs) and data.count(b"\nstartxref") == 1


def signed_page(html: bytes) -> bytes:
    """With a last line that shows whether anybody has edited it since."""
    return html + _SIGNATURE + digest_of(html).encode() + b" -->\n"


def _is_our_page(data: bytes) -> bool:
    data = data.replace(b"\r\n", b"\n")  # as git may check it out on Windows
    return data == signed_page(data.rpartition(_SIGNATURE)[0])


def unused_path(wanted: Path, data: bytes | None = None, taken: Container[Path] = ()) -> Path:
    """The first of name, name-2, name-3... that is free, or that already holds just this data."""
    path, number = wanted, 1
    while path in taken or (os.path.lexists(path) and not _holds(path, data)):
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def _holds(path: Path, data: bytes | None) -> bool:
    with suppress(OSError):
        return data is not None and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def file_stem(title: str, fallback: str) -> str:
    """A name in any script, as a file's name that Windows, macOS and Linux all accept."""
    letters = unicodedata.normalize("NFC", title).lower()
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    stem = "-".join(words.split())[:50].strip("-") or fallback
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem)
    return f"{stem}-{fallback}" if is_device else stem


def create_files(files: dict[Path, bytes]) -> list[Path]:
    """Write new files. If any of them exists, even one made a moment ago, none is written."""
    with ExitStack() as undo:
        for path in files:
            _claim(path)
            undo.callback(_remove, path)
        written = replace_files(files.items())
        undo.pop_all()
    return written


def _claim(path: Path) -> None:
    """Of two programs that create the same file at once, the system lets only one succeed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        if not os.path.lexists(path):
            raise cannot_write(path, error) from None
        message = "this file already exists, and cardgen never overwrites your files"
        raise refusal(whole_file(path), "file-exists", message, "Choose another name.") from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _write_new(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def cannot_write(path: Path, error: OSError) -> CardgenError:
    cause, hint = error.strerror or str(error), "Check the folder, or choose another with -o."
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause, hint = "the disk is full", "Free some space, and try again."
    elif isinstance(error, PermissionError) or error.errno == errno.EBUSY:
        cause = "it is locked or read-only"
        hint = "If it is open in a PDF viewer or another program, close it and try again."
    elif isinstance(error, FileExistsError | NotADirectoryError):
        cause = "a file stands where its folder should be"
    return refusal(whole_file(path), "cannot-write", f"cannot write this file: {cause}", hint)
