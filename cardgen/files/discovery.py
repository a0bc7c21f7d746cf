"""Picking out the crews in a folder."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import CardgenError, Place, Report, Source, folded
from cardgen.files.disk import Disk, beside
from cardgen.files.documents import KINDS, declared_kind
from cardgen.files.nodes import Keys
from cardgen.files.parsing import parse

SUFFIXES = (".yaml", ".yml", ".json")

_MODELS_KEY = re.compile(r"""(?:^|[{,])[ \t"']*+models["' ]*+:""", re.IGNORECASE | re.MULTILINE)
_KIND_KEY = re.compile(r"""^["']?kind["' ]*+:[ "']*+(\w+)""", re.IGNORECASE | re.MULTILINE)


class Found(NamedTuple):
    crews: list[Path]
    passed_over: list[tuple[Path, str]]  # with the reason


class _Glance(NamedTuple):
    why_not_a_crew: str = ""
    collection: Path | None = None


def find_crews(
    paths: Iterable[Path], output: Path | None = None, root: Path | None = None
) -> Found:
    """Files that are named count as crews. In folders, only those that look like crews do."""
    found = Found([], [])
    for path in paths:
        if not os.path.isdir(path):
            found.crews.append(path)
            continue
        glances = {file: _glance(file, root) for file in data_files(path, output)}
        shelves = {
            os.path.realpath(each.collection) for each in glances.values() if each.collection
        }
        for file, (reason, collection) in glances.items():
            if not reason and not collection and os.path.realpath(file) in shelves:
                reason = because_of_kind("collection")
            if reason:
                found.passed_over.append((file, reason))
            else:
                found.crews.append(file)
    once: dict[str, Path] = {}
    for crew in found.crews:
        once.setdefault(os.path.abspath(crew), crew)
    return found._replace(crews=list(once.values()))


def because_of_kind(kind: str) -> str:
    return f"it is a {kind}"


def data_files(folder: Path, output: Path | None) -> Iterator[Path]:
    skipped = output and os.path.realpath(output)
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and os.path.realpath(Path(parent, name)) != skipped
        )
        # Editors' lock files and macOS's "._" shadows start with a dot.
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def _glance(path: Path, root: Path | None) -> _Glance:
    try:
        source = Disk(root).source(path)
    except CardgenError as error:
        # It may well be a crew, so it must fail aloud, unless it is no text at all.
        is_foreign = error.diagnostics[0].code in ("binary-file", "outside-folder")
        return _Glance(error.diagnostics[0].message if is_foreign else "")
    try:
        document = parse(source, Report())
    except CardgenError:
        return _glance_at_broken(source)
    if not isinstance(document, Keys):
        return _verdict("", has_models=False)
    glance = _verdict(declared_kind(document), document.peek("models") is not None)
    name = document.peek_text("collection")
    is_path = name and name.isprintable()
    return glance._replace(collection=beside(Place(source), name)) if is_path else glance


def _glance_at_broken(source: Source) -> _Glance:
    text = "\n".join(source.lines)
    kind = _KIND_KEY.search(text)
    return _verdict(folded(kind[1]) if kind else "", bool(_MODELS_KEY.search(text)))


def _verdict(kind: str, has_models: bool) -> _Glance:
    if kind not in ("", "crew"):
        return _Glance(because_of_kind(kind) if kind in KINDS else "its 'kind' is not crew")
    return _Glance("" if has_models or kind else "it has no 'models'")
