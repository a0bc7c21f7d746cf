"""What all four kinds of file share: `kind`, `format` and `extends`."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    Place,
    Report,
    Source,
    folded,
    listed,
    nearest,
    quoted,
    refusal,
    suggestion,
)
from cardgen.files.disk import Disk, beside
from cardgen.files.schema.records import Fields, Key, Record
from cardgen.files.schema.values import one_of, parse_whole, whole
from cardgen.files.syntax.nodes import Keys, Scalar
from cardgen.files.syntax.parsing import parse

FORMAT = 1
KINDS = ("crew", "collection", "ruleset", "theme")
LONGEST_CHAIN = 32

Result = TypeVar("Result")


def heading_keys(kind: str) -> dict[str, Key]:
    return {
        "kind": Key(one_of("kind", kind), f"Says that this file is a {kind}."),
        "format": Key(whole(1, FORMAT), "The version of the file format."),
    }


def open_document(source: Source, report: Report) -> Keys:
    report.extend(source.notes)
    root = parse(source, report)
    if not isinstance(root, Keys):
        hint = "A file is made of 'key: value' lines. 'cardgen new' writes one to start from."
        raise refusal(root, "wrong-type", "this is not a crew, collection, ruleset or theme", hint)
    try:
        version = parse_whole(root.peek_text("format"), 1, 10**9)
    except BadValue:
        return root
    if version > FORMAT:
        message = f"this file is in format {version}, and this cardgen reads up to {FORMAT}"
        raise refusal(root.peek("format") or root, "newer-format", message, "Upgrade cardgen.")
    return root


def declared_kind(root: Keys) -> str:
    return folded(root.peek_text("kind"))


def evident_kind(root: Keys, usual: str) -> str:
    """What a file is: what it says, or else what most of its keys belong to, or else `usual`."""
    from cardgen.files.formats.json_schema import RECORDS  # Every format imports this module.

    if declared := declared_kind(root):
        return declared
    if root.peek("models"):
        return usual if usual == "collection" else "crew"
    keys = [key.text for key, _ in root.pairs() if isinstance(key, Scalar)]
    kinds = usual, "crew", "ruleset", "theme"
    return max(kinds, key=lambda kind: sum(bool(RECORDS[kind].name_of(key)) for key in keys))


def open_named(source: Source, kind: str, named_at: Place | None, report: Report) -> Keys:
    """Naming a sound file of the wrong kind is a mistake in the file that names it."""
    root = open_document(source, report)
    if (found := evident_kind(root, kind)) != kind and found in KINDS:
        message = f"{quoted(Path(source.name).name)} is a {found}, where a {kind} is expected"
        hint = f"Name a {kind} file."
        if (
            found == "crew"
            and named_at
            and "extends" in named_at.source.line(named_at.line).lower()
        ):
            hint = "Only a ruleset or a theme extends another. Crews share models in a collection."
        raise refusal(named_at or root.peek("kind") or root, "wrong-kind", message, hint)
    return root


def read_document(root: Keys, kind: str, record: Record, report: Report) -> Fields:
    if (declared := declared_kind(root)) not in ("", kind):
        place = root.peek("kind") or root
        if declared not in KINDS:
            message = f"there is no kind of file {quoted(root.peek_text('kind'))}"
            raise refusal(place, "bad-choice", message, suggestion(declared, KINDS))
        message = f"this file is a {declared}, where a {kind} is expected"
        raise refusal(place, "wrong-kind", message, f"Name a {kind} file.")
    return record.read(root, report)


def built_in_named(name: str, built_in: Sequence[str]) -> str | None:
    return next((known for known in built_in if folded(known) == folded(name)), None)


def read_chain(
    name: str,
    named_at: Place | None,
    kind: str,
    record: Record,
    built_in: Sequence[str],
    disk: Disk,
    report: Report,
) -> tuple[str, list[Fields]]:
    """Follow `extends` to a built-in. Returns its name, and the files above it, topmost last."""
    layers: list[Fields] = []
    visited: dict[str, str] = {}
    while not (base := built_in_named(name, built_in)):
        path = beside(named_at, name) if named_at else Path(name)
        place = named_at or Place(Source(name))
        if not path.suffix and not os.path.lexists(path):
            match = nearest(name, built_in)
            hint = f"Did you mean '{match}'?" if match else f"Use {listed([*built_in, 'a path'])}."
            raise refusal(place, "unknown-name", f"there is no {kind} {quoted(name)}", hint)
        if os.path.realpath(path) in visited or len(layers) >= LONGEST_CHAIN:
            trail = " -> ".join([*visited.values(), path.name])
            hint = f"End the chain at {listed(built_in)}."
            raise refusal(place, "extends-loop", f"'extends' never ends: {trail}", hint)
        visited[os.path.realpath(path)] = path.name
        root = open_named(disk.source(path, named_at), kind, named_at, report)
        layers.append(read_document(root, kind, record, report))
        name, named_at = layers[-1].get("extends", built_in[0]), layers[-1].place("extends")
    return base, layers[::-1]


def or_report(report: Report, read: Callable[[], Result]) -> Result | None:
    """The result, or `None` with the refusal reported, so that other problems can be found too."""
    try:
        return read()
    except CardgenError as error:
        report.extend(error.diagnostics)
        return None
