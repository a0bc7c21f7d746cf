"""The editions of a crew that have been built into an output folder."""

import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.colours import Colour
from cardgen.editions.in_hand import InHand, as_printed, read_in_hand
from cardgen.editions.migrations import missing_files, owner_from
from cardgen.editions.records import Edition, read_record
from cardgen.files.disk import digest_of
from cardgen.files.hidden_paths import Finder, hidden
from cardgen.files.writing import replace_files
from cardgen.pieces.sides import SideLook

FOLDER = ".cardgen-editions"
_MOST_DRAFTS = 200
_OWNER, _LAST_BUILD = "crew.txt", "last-build.txt"
_LOOK = "look.json"
_IN_HAND, _BEFORE_LAST = "in-hand.jsonl", "before-last.jsonl"

# A draft was built by --watch, which builds at every save, so it was probably never printed.
Coverage = Literal["whole", "partial", "draft"]
_COVERAGES: tuple[Coverage, ...] = ("whole", "partial", "draft")


class Built(NamedTuple):
    code: str
    coverage: Coverage


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _owner_name(output: Path, crew: Path) -> bytes:
    """Relative, so that the crews and their output folder can be moved together."""
    name = os.path.join(os.path.realpath(crew.parent), crew.name)
    with suppress(ValueError):  # On Windows, they may be on different drives.
        name = os.path.relpath(name, os.path.realpath(output))
    return os.fsencode(hidden(name))


def _folder_of(output: Path, crew: Path) -> Path:
    """Crews of one name in different folders are kept apart: in name.d, name.d-2 and so on."""
    first = folder = output / FOLDER / f"{crew.stem}.d"
    home, unclaimed, number = os.path.dirname(_owner_name(output, crew)), [], 1
    while os.path.isdir(folder):
        owner = owner_from(os.fsdecode(_read(folder / _OWNER)))
        if os.path.dirname(os.fsencode(owner)) == home:
            return folder
        # A crew that has been moved keeps its history.
        if not os.path.exists(output / Finder(output).found(owner)):
            unclaimed.append(folder)
        number += 1
        folder = first.with_name(f"{first.name}-{number}")
    return unclaimed[0] if len(unclaimed) == 1 else folder


class History:
    """It holds no dates, so the same builds leave the same files."""

    def __init__(self, output: Path, crew: Path) -> None:
        self._output, self._crew, self._folder = output, crew, _folder_of(output, crew)
        self.built: list[Built] = []  # the oldest first
        with suppress(OSError, ValueError, TypeError):
            listed = (
                Built(*each) for each in json.loads((self._folder / "list.json").read_bytes())
            )
            self.built = [
                each
                for each in listed
                if each.coverage in _COVERAGES and re.fullmatch(r"\w+", each.code)
            ]

    @property
    def codes(self) -> list[str]:
        """The newest first."""
        return [each.code for each in reversed(self.built)]

    def record_of(self, code: str) -> bytes:
        """Empty if there is none. It may have been built under another name of the crew's file."""
        found = [self._folder / f"{code}.json"] if re.fullmatch(r"\w+", code) else []
        for path in found and [*found, *sorted(self._folder.parent.glob(f"*/{code}.json"))]:
            with suppress(OSError):
                return path.read_bytes()
        return b""

    def in_hand(self) -> InHand:
        """With drafts alone it is the oldest, since reprinting too much does no harm."""
        if (held := self.printed()).batches:
            return held
        drafts = (read_record(self.record_of(each.code)) for each in self.built)
        oldest = next(filter(None, drafts), None)
        return held.after_build(oldest) if oldest else held

    def before_last(self) -> InHand:
        """What was held before the last printing, if that brought all of it up to date."""
        return read_in_hand(self._file(_BEFORE_LAST))

    def printed(self) -> InHand:
        return read_in_hand(self._file(_IN_HAND))

    @property
    def ends_with_build(self) -> bool:
        return bool(self._file(_LAST_BUILD))

    def ends_with(self, record_digest: str) -> bool:
        """Whether the build with this record is the last thing that was printed."""
        return self._file(_LAST_BUILD) == record_digest.encode()

    def _file(self, name: str) -> bytes:
        migrated = missing_files(self._folder, self.built, self.record_of)
        return migrated.get(name) or _read(self._folder / name)

    def add_build(self, edition: Edition, coverage: Coverage) -> None:
        files = {}
        if coverage != "draft":
            held = self.printed()
            after = held.after_build(edition)
            before = self.before_last() if self.ends_with_build else InHand()
            if after.entries != held.entries:
                replaces_all = coverage == "whole" or held.selections == [edition.selection]
                before = held if replaces_all else InHand()
            files = _hand_files(after, before, digest_of(edition.record))
            if any(each.part == "stats" for each in as_printed(edition).entries.values()):
                files[_LOOK] = b""
        self._add(edition.code, coverage, edition.record, files)

    def add_cards(self, held: InHand, edition: Edition, coverage: Coverage, before: InHand) -> None:
        """After some pieces of this edition were printed, the player holds `held`."""
        self._add(edition.code, coverage, edition.record, _hand_files(held, before, ""))

    @property
    def look(self) -> SideLook | None:
        """That of the stat cards, if a game was the last to print them."""
        with suppress(ValueError, TypeError):
            colour, is_striped = json.loads(_read(self._folder / _LOOK))
            return SideLook(Colour(*map(float, colour)), bool(is_striped))
        return None

    def keep_look(self, look: SideLook) -> None:
        self._write({_LOOK: json.dumps(look).encode()})

    def follow_rename(self, crew: Path) -> None:
        """Hands the history to the crew's new file, in place of any that was left there."""
        new = History(self._output, crew)
        if not self.built or new._folder == self._folder:
            return
        names = (_IN_HAND, _BEFORE_LAST, _LAST_BUILD, *os.listdir(self._folder))
        new._write({name: self._file(name) for name in names})
        # Files that differ only in their endings share a history.
        if all(each.stem != self._crew.stem for each in self._crew.parent.glob("*.*")):
            shutil.rmtree(self._folder, ignore_errors=True)

    def _write(self, files: dict[str, bytes]) -> None:
        files = files | {_OWNER: _owner_name(self._output, self._crew)}
        paths = ((self._folder / name, data) for name, data in files.items())
        replace_files([(path, data) for path, data in paths if _read(path) != data])

    def _add(self, code: str, coverage: Coverage, record: bytes, files: dict[str, bytes]) -> None:
        """An edition that was once built whole keeps that coverage, and its record."""
        known = next((each.coverage for each in self.built if each.code == code), None)
        if known and coverage == "draft":
            return
        is_better = _COVERAGES.index(coverage) <= _COVERAGES.index(known or coverage)
        if is_better or not (self._folder / f"{code}.json").exists():
            files[f"{code}.json"] = record
        built = [each for each in self.built if each.code != code]
        built.append(Built(code, coverage if is_better or not known else known))
        drafts = [each for each in built if each.coverage == "draft"]
        if len(drafts) > _MOST_DRAFTS:
            built.remove(drafts[1])
            with suppress(OSError):
                (self._folder / f"{drafts[1].code}.json").unlink()
        self._write(files | {"list.json": json.dumps(built).encode()})
        self.built = built


def _hand_files(held: InHand, before: InHand, last_build: str) -> dict[str, bytes]:
    return {
        _IN_HAND: held.as_record(),
        _BEFORE_LAST: before.as_record(),
        _LAST_BUILD: last_build.encode(),
    }
