"""Finding the crew files in a folder."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import CardgenError, Place, Report, folded, nearest
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.campaigns import campaign_named_in
from cardgen.files.formats.common import KINDS, declared_kind
from cardgen.files.formats.rulesets import ruleset_named_at
from cardgen.files.syntax.nodes import Keys
from cardgen.files.syntax.parsing import parse

SUFFIXES = (".yaml", ".yml", ".json")

_NO_MODELS = "it has no 'models'"
_MODELS_KEY = re.compile(r"""(?:^|[{,])[ \t"']*+models["' ]*+:""", re.IGNORECASE | re.MULTILINE)
# It starts a line, or in JSON it comes before anything that is nested.
_KIND_KEY = re.compile(
    r"""(?:^["']?|\A\s*+\{[^{\[]*?")kind["' ]*+:[ "']*+(\w+)""", re.IGNORECASE | re.MULTILINE
)
_SIGNS_OF_A_CREW = (
    re.compile(r"^name *:", re.IGNORECASE | re.MULTILINE),
    re.compile(r"^ ++(?:defen[cs]e|attacks) *:|^collection *:", re.IGNORECASE | re.MULTILINE),
)


class Found(NamedTuple):
    crews: list[Path]
    passed_over: list[tuple[Path, str]]  # with the reason
    # Each collection that a crew in a folder names, with the rulesets of the crews that do.
    collections: dict[Path, list[str | None]]
    campaigns: dict[Path, Path]  # by the crew in a folder that names one

    def of_kind(self, kind: str) -> list[Path]:
        """The files that were passed over for being of that kind."""
        return [path for path, why in self.passed_over if why == because_of_kind(kind)]


class _FirstLook(NamedTuple):
    why_not_a_crew: str = ""
    collection: Path | None = None
    rules: str | None = None
    campaign: Path | None = None


def find_crews(
    paths: Iterable[Path], output: Path | None = None, root: Path | None = None
) -> Found:
    """Files that are named count as crews. In folders, only those that look like crews do."""
    found = Found([], [], {}, {})
    for path in paths:
        if not os.path.isdir(path):
            found.crews.append(path)
            continue
        looks = {file: _first_look(file, root) for file in data_files(path, output)}
        shelves = {os.path.realpath(each.collection) for each in looks.values() if each.collection}
        campaigns = {os.path.realpath(each.campaign) for each in looks.values() if each.campaign}
        for file, (reason, collection, rules, campaign) in looks.items():
            if reason == _NO_MODELS and os.path.realpath(file) in campaigns:
                reason = because_of_kind("campaign")
            if not reason and not collection and os.path.realpath(file) in shelves:
                reason = because_of_kind("collection")
            if reason:
                found.passed_over.append((file, reason))
            else:
                found.crews.append(file)
                if campaign:
                    found.campaigns[file] = campaign
                if collection:
                    found.collections.setdefault(collection, []).append(rules)
    once: dict[str, Path] = {}
    for crew in found.crews:
        once.setdefault(os.path.abspath(crew), crew)
    return found._replace(crews=list(once.values()))


def because_of_kind(kind: str) -> str:
    return f"it is a {kind}"


def data_files(
    folder: Path, output: Path | None, suffixes: tuple[str, ...] = SUFFIXES
) -> Iterator[Path]:
    skipped = output and os.path.realpath(output)
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and os.path.realpath(Path(parent, name)) != skipped
        )
        # Editors' lock files and macOS's "._" shadows start with a dot, and Excel's with "~$".
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith((".", "~$")):
                yield Path(parent, name)


def signatures(files: Iterable[Path | str]) -> dict[str, tuple[int, ...]]:
    """For each file, figures that change whenever it is saved. They are empty if it is gone."""
    found: dict[str, tuple[int, ...]] = {}
    for name in map(str, files):
        try:
            details = os.stat(name)
            found[name] = details.st_mtime_ns, details.st_ctime_ns, details.st_size, details.st_ino
        except (OSError, ValueError):
            found[name] = ()
    return found


def _first_look(path: Path, root: Path | None) -> _FirstLook:
    try:
        source = Disk(root).source(path)
    except CardgenError as error:
        # An unreadable file may be a crew, so it is kept and its error is shown later.
        is_foreign = error.diagnostics[0].code in ("binary-file", "outside-folder")
        return _FirstLook(error.diagnostics[0].message if is_foreign else "")
    text = "\n".join(source.lines)
    kind = folded(match[1]) if (match := _KIND_KEY.search(text)) else ""
    if kind == "campaign":  # It may be long, and has nothing more to tell.
        return _FirstLook(because_of_kind(kind))
    try:
        document = parse(source, Report())
    except CardgenError:
        return _FirstLook(_why_not(kind, bool(_MODELS_KEY.search(text)), text))
    if not isinstance(document, Keys):
        return _FirstLook(_why_not("", False, text))
    reason = _why_not(declared_kind(document), document.peek("models") is not None, text)
    name = document.peek_text("collection")
    collection = beside(Place(source), name) if name and name.isprintable() else None
    rules = document.peek("rules") if document.peek_text("rules").isprintable() else None
    return _FirstLook(reason, collection, ruleset_named_at(rules), campaign_named_in(document))


def _why_not(kind: str, has_models: bool, text: str) -> str:
    """A crew with a typo in `kind` or `models` counts as a crew, so that its error is shown."""
    if kind and not nearest(kind, ["crew"], 0.7):
        meant = nearest(kind, KINDS, 0.8)
        return because_of_kind(meant) if meant else "its 'kind' is not crew"
    is_crew = has_models or kind or all(sign.search(text) for sign in _SIGNS_OF_A_CREW)
    return "" if is_crew else _NO_MODELS
