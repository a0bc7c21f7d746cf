"""Hidden sheets, which are read unless they would bring a mistake with them."""

from collections.abc import Callable
from contextlib import suppress

from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report, Source, quoted
from cardgen.files.formats.collections import Shelf
from cardgen.files.formats.common import read_document
from cardgen.files.formats.crew_keys import COLLECTION
from cardgen.files.spreadsheets.cells import Sheet
from cardgen.files.syntax.nodes import Items, Keys, Node

Read = Callable[[list[Sheet], Report], Keys]


def sheets_to_read(sheets: list[Sheet], read: Read, report: Report) -> list[Sheet]:
    """An old copy of the models, hidden and forgotten, would otherwise repeat every name."""
    hidden = [sheet for sheet in sheets if sheet.is_hidden and (sheet.rows or sheet.fault)]
    if not hidden:
        return sheets
    kept = [sheet for sheet in sheets if not sheet.is_hidden]
    known = {(each.cell, each.code) for each in _trial(kept, read)[0]}
    for sheet in hidden:
        name, together = quoted(sheet.title), [s for s in sheets if s in kept or s is sheet]
        errors, used = _trial(together, read)
        new = (f"{e.message} ({e.cell})" for e in errors if (e.cell, e.code) not in known)
        if fault := sheet.fault or next(new, ""):
            message = f"the hidden sheet {name} is passed over, because {fault}"
            report.note(Place(sheet), "hidden-sheet", message, "To use it, show it and mend it.")
            continue
        kept = together
        if sheet in used:
            message = f"the sheet {name} is hidden, but what is on it is read"
            hint = "To leave it out, delete it or move it to another workbook."
            report.note(Place(sheet), "hidden-sheet", message, hint)
    return kept


def _trial(sheets: list[Sheet], read: Read) -> tuple[list[Diagnostic], set[Source]]:
    """The mistakes in these sheets, and which of them hold anything."""
    report, used = Report(), set[Source]()
    with suppress(CardgenError):  # The models may be on a sheet that is still to come.
        root = read(sheets, report)
        used = _sources(root)
        Shelf(read_document(root, "collection", COLLECTION, report), report)
    return [each for each in report.diagnostics if each.severity == "error"], used


def _sources(node: Node) -> set[Source]:
    if isinstance(node, Keys | Items):
        return {source for child in node.children for source in _sources(child)}
    return {node.source} if (node.line, node.column) != (1, 1) else set()
