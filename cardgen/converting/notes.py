"""What a conversion assumed, said once for each kind."""

from collections.abc import Hashable
from dataclasses import replace

from cardgen.diagnostics import Diagnostic, Place


class Notes:
    def __init__(self) -> None:
        self._first: dict[Hashable, Diagnostic] = {}
        self._places: dict[Hashable, set[tuple[object, int]]] = {}

    def add(self, kind: Hashable, at: Place, message: str, hint: str = "") -> None:
        self.count(kind, Diagnostic.at(at, "assumed", message, hint, "note"))

    def count(self, kind: Hashable, found: Diagnostic) -> None:
        self._first.setdefault(kind, found)
        sheet = (found.cell or "").rpartition("!")[0]
        self._places.setdefault(kind, set()).add((sheet, found.line))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [
            replace(found, message=found.message + _and_more(len(self._places[kind]) - 1))
            for kind, found in self._first.items()
        ]


def _and_more(rows: int) -> str:
    return f" (and the like in {rows:,} more row{'s' if rows > 1 else ''})" if rows else ""
