"""A mistake in a collection's model stops only the crews that use that model."""

from collections.abc import Container, Iterator, Sequence
from copy import copy
from dataclasses import replace

from cardgen.diagnostics import Diagnostic, Place, Report, Source, folded
from cardgen.files.formats.collections import Shelf
from cardgen.files.formats.crew_keys import COLLECTION
from cardgen.files.spreadsheets.cells import NOTHING, Sheet
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar

_HINT = "This crew does not use that model, so it can wait."


def with_only(collection: Keys, names: Container[str]) -> Keys:
    """The collection without the models whose folded names are not among these."""
    models = collection.peek("models")
    if not isinstance(models, Items):
        return collection
    kept, is_wanted = Items(models.source, models.line, models.column), False
    for entry in models.children:
        # An entry with no name, or with an action's pool, may have slipped out of the one above.
        if isinstance(entry, Keys) and (name := entry.peek_text("name")):
            is_wanted = folded(name) in names or (is_wanted and entry.peek("pool") is not None)
        if is_wanted:
            kept.children.append(entry)
    smaller = copy(collection)
    smaller.children = [kept if each is models else each for each in collection.children]
    return smaller


def excuse_the_rest(
    whole: Keys, in_use: Keys, sheet_problems: Sequence[Diagnostic], report: Report
) -> None:
    """Makes a note of each error that the collection would not have with only the models in use.

    `sheet_problems` were found while rows were turned into models, so they go by their row.
    """
    needed = set(map(_identity, _problems_of(in_use)))
    excused = {_identity(each) for each in _problems_of(whole)} - needed
    rows = set(_rows_of(whole.peek("models"))) - set(_rows_of(in_use))
    excused |= set(map(_identity, _on_rows(sheet_problems, rows)))
    report.revise(
        {
            found: replace(found, severity="note", hint=f"{found.hint} {_HINT}".strip())
            for found in report.diagnostics
            if found.severity == "error" and _identity(found) in excused
        }
    )


def _identity(found: Diagnostic) -> Diagnostic:
    """A hint may suggest another model's name, so it changes with the models that are there."""
    return replace(found, hint="")


def _problems_of(collection: Keys) -> tuple[Diagnostic, ...]:
    report = Report()
    Shelf(COLLECTION.read(collection, report), report)
    return report.diagnostics


def _rows_of(node: Node | None) -> Iterator[tuple[Source, int]]:
    """Only filled values count, since a missing one may be placed in the row of headings."""
    if isinstance(node, Scalar):
        if node.text:
            yield node.source, node.line
    elif node:
        for child in node.children[1::2] if isinstance(node, Keys) else node.children:
            yield from _rows_of(child)


def _on_rows(problems: Sequence[Diagnostic], rows: set[tuple[Source, int]]) -> Iterator[Diagnostic]:
    """A row whose name is left empty goes with the row above it."""
    for sheet in {source for source, _ in rows if isinstance(source, Sheet)}:
        for found in problems:
            if Diagnostic.at(Place(sheet, found.line, found.column), "", "").cell != found.cell:
                continue
            above = max((number for number in sheet.rows if number < found.line), default=0)
            if found.excerpt.lower() in NOTHING and (sheet, above) in rows:
                rows.add((sheet, found.line))
            if (sheet, found.line) in rows:
                yield found
