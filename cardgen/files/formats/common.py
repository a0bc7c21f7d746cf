"""What all kinds of file share: `kind` and `format`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    CommandTalk,
    Place,
    Report,
    Source,
    folded,
    quoted,
    refusal,
    suggestion,
)
from cardgen.files.disk import beside, path_from
from cardgen.files.schema.records import Fields, Key, Record
from cardgen.files.schema.values import one_of, parse_whole, whole
from cardgen.files.syntax.nodes import Keys, Scalar, is_empty
from cardgen.files.syntax.parsing import parse

FORMAT = 1
KINDS = ("crew", "collection", "ruleset", "theme", "conversion", "scenario", "campaign")
_LINES = "A file is made of 'key: value' lines."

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
        hint = CommandTalk(f"{_LINES} 'cardgen new' writes one to start from.", _LINES)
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


def or_report(report: Report, read: Callable[[], Result]) -> Result | None:
    """The result, or `None` with the refusal reported, so that other problems can be found too."""
    try:
        return read()
    except CardgenError as error:
        report.extend(error.diagnostics)
        return None


def named_from(folder: Path, node: Place | None, built_in: Sequence[str]) -> str | None:
    """The ruleset or theme that `node` names, as a file in `folder` would name it."""
    if not isinstance(node, Scalar) or is_empty(node):
        return None
    return built_in_named(node.text, built_in) or path_from(folder, beside(node, node.text))
