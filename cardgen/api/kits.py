"""Building one kit."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.api.loading import as_crew
from cardgen.diagnostics import Diagnostic
from cardgen.editions.records import Selection
from cardgen.files.crews import Reading
from cardgen.files.writing import replace_outputs
from cardgen.kit.drawing import (
    as_crews_problem,
    calibration_sheet,
    printable_crew,
)
from cardgen.kit.loading import Location
from cardgen.kit.printable_kit import PrintableKit
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import parse_parts


@dataclass(frozen=True, slots=True)
class Kit:
    """A finished PDF, the warnings that it raised, and the files that it was made from."""

    pdf: bytes = field(repr=False)
    diagnostics: tuple[Diagnostic, ...]
    inputs: tuple[Path, ...]


def build(
    crew: LoadedCrew | Location,
    *,
    parts: Iterable[str] | None = None,
    model: str | Iterable[str] | None = None,
    options: PrintOptions | None = None,
    allow_illegal: bool = False,
) -> Kit:
    """The kit as one PDF. Nothing is written to disk. Raises `CardgenError` on any error."""
    crew = as_crew(crew).narrowed()
    wanted = (
        None if parts is None else parse_parts(parts if isinstance(parts, str) else ",".join(parts))
    )
    names = [model] if isinstance(model, str) else list(model or ())
    with as_crews_problem(crew.place()):
        kit = PrintableKit(crew, Selection(wanted or (), tuple(names)), options, allow_illegal)
        return Kit(kit.pdf(), kit.diagnostics, tuple(map(Path, crew.inputs)))


def build_reading(
    reading: Reading, parts: Iterable[str] | None, options: PrintOptions, allow_illegal: bool
) -> Kit:
    return build(printable_crew(reading), parts=parts, options=options, allow_illegal=allow_illegal)


def write_calibration_sheet(path: Path, options: PrintOptions, landscape: bool) -> list[str]:
    """Returns notes for the user."""
    return replace_outputs({path: calibration_sheet(options, landscape)})
