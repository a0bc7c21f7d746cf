"""The editions of a crew that have been built into an output folder."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.files.writing import replace_files

FOLDER = ".cardgen-editions"
_MOST_DRAFTS = 200

# A draft was built by --watch, which builds at every save, so it was probably never printed.
Standing = Literal["whole", "partial", "draft"]
_STANDINGS: tuple[Standing, ...] = ("whole", "partial", "draft")


class Built(NamedTuple):
    code: str
    standing: Standing


class History:
    """It holds no dates, so the same builds leave the same files."""

    def __init__(self, output: Path, stem: str) -> None:
        self._folder = output / FOLDER / f"{stem}.d"
        self.built: list[Built] = []  # the oldest first
        with suppress(OSError, ValueError, TypeError):
            listed = (
                Built(*each) for each in json.loads((self._folder / "list.json").read_bytes())
            )
            self.built = [
                each
                for each in listed
                if each.standing in _STANDINGS and re.fullmatch(r"\w+", each.code)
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

    def likeliest(self) -> list[str]:
        """The codes that may be on the table, the likeliest first.

        Of drafts alone the oldest comes first, since reprinting too much does no harm.
        """
        for standing in _STANDINGS:
            if codes := [each.code for each in self.built if each.standing == standing]:
                return codes if standing == "draft" else codes[::-1]
        return []

    def add(self, code: str, standing: Standing, record: bytes = b"") -> None:
        """An edition never loses standing, nor its record of the whole kit."""
        known = next((each.standing for each in self.built if each.code == code), None)
        if known and standing == "draft":
            return
        path = self._folder / f"{code}.json"
        is_better = _STANDINGS.index(standing) <= _STANDINGS.index(known or standing)
        files = [(path, record)] if record and (is_better or not path.exists()) else []
        built = [each for each in self.built if each.code != code]
        built.append(Built(code, standing if is_better or not known else known))
        drafts = [each for each in built if each.standing == "draft"]
        if len(drafts) > _MOST_DRAFTS:
            built.remove(drafts[1])
            with suppress(OSError):
                (self._folder / f"{drafts[1].code}.json").unlink()
        if built != self.built:
            files.append((self._folder / "list.json", json.dumps(built).encode()))
        replace_files(files)
        self.built = built
