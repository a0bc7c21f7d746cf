"""What each kit in an output folder was built from. Contents are compared, never dates.

The folder may be published, so every path in the record is hidden.
"""

import hashlib
import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.batch.jobs import BuildSettings, BuiltFiles
from cardgen.diagnostics import Diagnostic
from cardgen.files.disk import bundled, digest_of
from cardgen.files.hidden_paths import Finder, hidden
from cardgen.files.writing import replace_files

CACHE_NAME = ".cardgen-cache.json"
_SMALL_FILE = 250_000

# For each library that shapes the output, a file that holds its version.
_VERSION_FILES = {
    "reportlab": "__init__.py",
    "PIL": "_version.py",
    "fontTools": "__init__.py",
    "jinja2": "__init__.py",
    "yaml": "__init__.py",
    "charset_normalizer": "version.py",
    "pypdfium2": "version.json",
}


class CachedBuild(NamedTuple):
    stamp: str
    inputs: dict[str, str]
    outputs: dict[str, str]
    diagnostics: tuple[Diagnostic, ...]
    summary: dict[str, Any]

    def with_paths(self, renamed: Callable[[str], str]) -> "CachedBuild":
        return self._replace(
            inputs={renamed(name): digest for name, digest in self.inputs.items()},
            diagnostics=tuple(replace(each, file=renamed(each.file)) for each in self.diagnostics),
        )


def _file_digest(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            # file_digest sets aside a buffer much larger than most of these files.
            if os.fstat(file.fileno()).st_size < _SMALL_FILE:
                return digest_of(file.read())
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return None


@cache
def tool_digest() -> str:
    """cardgen's own code, templates and fonts, and the versions of its libraries."""
    package = Path(__file__).parents[1]
    files = sorted([*package.rglob("*.py"), *package.glob("phone/static/**/*.*")])
    files.append(package / "browser" / "dom.js")
    files += sorted(path for path in bundled("templates").rglob("*.*") if path.suffix != ".pyc")
    # A bundled font is never edited, only replaced, and reading them all would slow every build.
    fonts = sorted((path.name, path.stat().st_size) for path in bundled("fonts").glob("*.ttf"))
    for library, name in _VERSION_FILES.items():
        if (spec := find_spec(library)) and spec.origin:
            files.append(Path(spec.origin).with_name(name))
    return digest_of(repr([sys.version_info[:2], fonts, *map(_file_digest, files)]).encode())


def _stamp(crew: Path, settings: BuildSettings) -> str:
    # Where the crew really lies decides what a "../" in it means.
    real, here = Path(os.path.realpath(crew.parent)), Path(os.path.realpath("."))
    home = real.relative_to(here) if real.is_relative_to(here) else real
    return digest_of(ascii([tool_digest(), str(crew), str(home), settings]).encode())


def _quotes_a_folder(entry: CachedBuild) -> bool:
    """As a warning does that shows a line with a full path in it."""
    said = " ".join(n.message + n.hint + n.excerpt for n in entry.diagnostics).replace("\\", "/")
    folders = {Path(name).parent for name in entry.inputs}
    return any(f"{each.as_posix()}/" in said for each in folders if each.anchor and each.name)


class BuildCache:
    def __init__(self, output: Path) -> None:
        self._output = output
        self._digest = cache(_file_digest)  # many crews may share a ruleset or a font
        self._entries: dict[str, CachedBuild] = {}
        self._is_changed, self._finder = False, Finder(Path())
        try:
            saved = json.loads((output / CACHE_NAME).read_bytes())
            if saved["digest"] == _digest_of_json(saved["kits"]):
                for stem, (stamp, inputs, outputs, found, summary) in saved["kits"].items():
                    diagnostics = tuple(Diagnostic(**each) for each in found)
                    self._entries[stem] = CachedBuild(stamp, inputs, outputs, diagnostics, summary)
        except (OSError, ValueError, KeyError, TypeError):
            self._entries = {}  # A damaged cache only costs a rebuild.

    def current(self, crew: Path, settings: BuildSettings) -> CachedBuild | None:
        """The crew's entry, if building it again would change nothing."""
        entry = self._entries.get(crew.stem)
        if entry is None or entry.stamp != _stamp(crew, settings):
            return None
        entry = entry.with_paths(self._finder.found)
        are_same = (self._digest(Path(name)) == digest for name, digest in entry.inputs.items())
        are_untouched = (self._is_untouched(name, entry) for name in entry.outputs)
        return entry if all(are_same) and all(are_untouched) else None

    def _is_untouched(self, name: str, entry: CachedBuild) -> bool:
        return _file_digest(self._output / name) == entry.outputs.get(name, "")

    def wrote(self, crew: Path, name: str) -> bool:
        """Whether this output is one of the crew's, just as it was written."""
        entry = self._entries.get(crew.stem)
        return entry is not None and self._is_untouched(name, entry)

    def record(self, crew: Path, settings: BuildSettings, built: BuiltFiles) -> CachedBuild:
        outputs = {name: digest_of(data) for name, data in built.files.items()}
        entry = CachedBuild(
            _stamp(crew, settings), built.inputs, outputs, built.diagnostics, built.summary
        )
        # A kit whose warnings cannot be kept is built every time.
        unkept = CachedBuild("", {}, outputs, (), built.summary)
        self._entries[crew.stem] = unkept if _quotes_a_folder(entry) else entry.with_paths(hidden)
        self._is_changed = True
        return entry

    def save(self) -> None:
        if self._is_changed:
            crews = {
                stem: [*entry[:3], list(map(asdict, entry.diagnostics)), entry.summary]
                for stem, entry in self._entries.items()
            }
            saved = {"digest": _digest_of_json(crews), "kits": crews}
            replace_files([(self._output / CACHE_NAME, json.dumps(saved, sort_keys=True).encode())])


def _digest_of_json(value: object) -> str:
    return digest_of(json.dumps(value, sort_keys=True).encode())
