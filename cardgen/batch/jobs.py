"""Building one crew of a batch. This is all that a worker process does; it writes nothing."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.files.disk import Disk
from cardgen.files.formats.crews import read_crew
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.rules.costs import crew_cost


@dataclass(frozen=True)
class BuildSettings:
    """All that decides a kit's bytes, besides its files and cardgen itself."""

    options: PrintOptions = field(default_factory=PrintOptions)
    rules: str | None = None
    theme: str | None = None
    parts: tuple[str, ...] | None = None
    model: str | None = None
    split: bool = False
    allow_illegal: bool = False


@dataclass
class BuiltFiles:
    """`files` are named relative to the output folder. There are none if there was an error."""

    diagnostics: tuple[Diagnostic, ...]
    inputs: dict[str, str]
    files: dict[str, bytes] = field(default_factory=dict)
    summary: dict[str, Any] = field(default_factory=dict)


def preview_name(crew: Path) -> str:
    return f"previews/{crew.stem}.png"


def produce(path: Path, settings: BuildSettings, with_preview: bool) -> BuiltFiles:
    # Imported here, so that a folder that is up to date never loads a PDF library.
    from cardgen.kit.building import ComposedKit, printable, require_crew

    disk = Disk()
    try:
        crew = require_crew(printable(read_crew(path, disk, settings.rules, settings.theme)))
        kit = ComposedKit(
            crew, settings.parts, settings.model, settings.options, settings.allow_illegal
        )
    except CardgenError as error:
        return BuiltFiles(error.diagnostics, disk.digests)
    if settings.split:
        files = {f"{path.stem}/{part}.pdf": kit.pdf(part) for part in kit.sections}
    else:
        files = {f"{path.stem}.pdf": kit.pdf()}
    if with_preview:
        from cardgen.kit.previews import cover_picture

        files[preview_name(path)] = cover_picture(crew)
    return BuiltFiles(kit.diagnostics, disk.digests, files, _summary(crew))


def _summary(crew: LoadedCrew) -> dict[str, Any]:
    return {
        "name": crew.name,
        "text": crew.text,
        "rules": crew.rules.name,
        "total": crew_cost(crew.models, crew.rules),
        "budget": crew.budget,
        "fielded": crew.fielded,
        "colour": crew.accent.hex,
    }
