"""Exporting a crew's cards as images, or as a page for a phone."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.export.images import Export as Export
from cardgen.export.phone_page import PhoneExport
from cardgen.files.disk import Disk
from cardgen.files.printables import read_printable
from cardgen.kit.drawing import as_crews_problem, printable
from cardgen.options import PrintOptions


def prepare_export(
    path: Path,
    target: str,
    parts: Sequence[str] | None,
    rules: str | None,
    theme: str | None,
    options: PrintOptions,
    allow_illegal: bool,
    *chosen: Sequence[str],
) -> Export:
    """`chosen` is the factions, and then the keywords."""
    crew = printable(read_printable(path, Disk(), rules, theme))
    with as_crews_problem(crew.place()):
        return Export(crew.narrowed(*chosen), target, parts, options, allow_illegal)


def prepare_phone_export(
    path: Path, rules: str | None, theme: str | None, allow_illegal: bool, *chosen: Sequence[str]
) -> PhoneExport:
    crew = printable(read_printable(path, Disk(), rules, theme))
    with as_crews_problem(crew.place()):
        return PhoneExport(crew.narrowed(*chosen), allow_illegal)
