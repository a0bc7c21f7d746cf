"""Which files an export wrote, so that the next can remove those that are out of date."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.files.disk import digest_of
from cardgen.files.writing import replace_files


def tidy_folder(folder: Path, written: Mapping[Path, str], stamp: str) -> list[Path]:
    """Removes what earlier exports left, unless the user has changed it. Returns those files.

    `written` gives each new file's part. Other parts are kept if `stamp`, which stands for the
    crew's files, shows that they are still true. The record lies beside the folder, so that the
    folder can be sent to a shop as it is.
    """
    path = folder.with_name(f".cardgen-{folder.name}.json")
    record = {file.name: [part, stamp, _digest(file)] for file, part in written.items()}
    removed = []
    for name, (part, old_stamp, digest) in _read(path).items():
        file = folder / Path(name).name
        if name in record or _digest(file) != digest:
            continue
        if old_stamp == stamp and part not in written.values():
            record[name] = [part, stamp, digest]
            continue
        with suppress(OSError):
            file.unlink()
            removed.append(file)
    replace_files([(path, json.dumps(record, sort_keys=True).encode())])
    return removed


def unknown_images(folder: Path) -> list[Path]:
    known = _read(folder.with_name(f".cardgen-{folder.name}.json"))
    return [file for file in folder.glob("*.png") if file.name not in known]


def _read(path: Path) -> dict[str, tuple[str, str, str]]:
    try:
        return {name: (a, b, c) for name, (a, b, c) in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _digest(file: Path) -> str:
    try:
        return digest_of(file.read_bytes())
    except (OSError, ValueError):
        return ""
