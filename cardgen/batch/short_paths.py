"""Naming a kit's files without saying where they lie, since its folder may be published."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.batch.jobs import BuildSettings


class ShortPaths:
    """A file is named from the folder of the crew, or of a ruleset or theme that a flag gives."""

    def __init__(self, crew: Path, settings: BuildSettings) -> None:
        self._starts = [
            Path(each or crew).parent for each in (crew, settings.rules, settings.theme)
        ]

    def short(self, name: str) -> str:
        """The number of a folder, and the way from it that names the fewest others."""
        ways = []
        for number, start in enumerate(self._starts):
            with suppress(ValueError):  # On Windows, they may be on different drives.
                ways.append(Path(str(number), os.path.relpath(name or ".", start)))
        best = min(ways, key=lambda way: len(way.parts) - way.parts.count(".."), default=Path("0"))
        return best.as_posix()

    def whole(self, short: str) -> str:
        number, _, way = short.partition("/")
        return os.path.normpath(self._starts[int(number)] / way)

    def are_named_in(self, text: str) -> bool:
        return any(f"{start}{os.sep}" in text for start in self._starts if start.name)
