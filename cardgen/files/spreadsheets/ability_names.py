"""Matching the abilities that models name with those that the same file defines."""

from collections.abc import Sequence

from cardgen.diagnostics import folded
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.spreadsheets.lists import BETWEEN
from cardgen.files.syntax.nodes import Node, Scalar, word

_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")
_MOST_PIECES = 8


def _plain(name: str) -> str:
    return folded(BETWEEN.sub(",", name).translate(_STRAIGHT))


class AbilityNames:
    """A spreadsheet curls apostrophes by itself, and a comma in a name also separates names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._defined = {_plain(name): name for name in names}
        self._exact = {*map(folded, names), *stock_definitions()}

    def mended(self, pieces: list[Node]) -> list[Node]:
        names: list[Node] = []
        start = 0
        while start < len(pieces):
            name, length = self._first_of(pieces[start : start + _MOST_PIECES])
            names.append(name)
            start += length
        return names

    def _first_of(self, pieces: list[Node]) -> tuple[Node, int]:
        texts = [each.text if isinstance(each, Scalar) else "" for each in pieces]
        for length in range(len(texts), 0, -1):
            if all(map(self._is_exact, texts[:length])):
                break
            text = ",".join(texts[:length])
            for name, number in ((text, ""), split_number(text) or (text, "")):
                if defined := self._defined.get(_plain(name)):
                    return word(f"{defined} {number}".strip(), pieces[0]), length
        return pieces[0], 1

    def _is_exact(self, text: str) -> bool:
        return (
            folded(text) in self._exact
            or folded((split_number(text) or (text, 0))[0]) in self._exact
        )
