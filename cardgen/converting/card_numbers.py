"""Numbers as cards print them, like Ml 6, 8", 4/6 and 2/3b/5."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from cardgen.files.schema.values import with_plain_signs
from cardgen.files.spreadsheets.cell_values import DATE, without_exponent
from cardgen.files.spreadsheets.cells import Cell
from cardgen.lengths import INCH_MARK

# A hyphen that is joined to a word, as in Ml-6, is no minus.
_NUMBER = re.compile(r"(?:^- ?|(?<=[ (])-)?(?:[0-9]{1,9}(?:[.,][0-9]{1,9})?|(?<!\w)\.[0-9]{1,9})")
_PREFIX = re.compile(r"[^\W\d_]*")
_SUFFIX = re.compile(r"[0-9][ +(,]*([^\s\d+(),.]+)")
_OR = re.compile(r"(?<![a-z])or(?![a-z])", re.IGNORECASE)
_VARIES = re.compile(r"(?<![a-z])x(?![a-z])|[*?]", re.IGNORECASE)
# A few letters or signs may stand before and after: a kind of attack, a suit, a blast or a unit.
_PRINTED = re.compile(rf"\D{{0,10}}[0-9.,]+\D{{0,10}}?(?:{INCH_MARK})?|\D{{0,3}}")
_TRACK = re.compile(r"(?:0|[1-9][0-9]?)/(?:0|[1-9][0-9]?)/(?:0|1?[0-9]|20)")
_DAYS_SINCE_1900 = re.compile(r"[34][0-9]{4}")


class Printed(NamedTuple):
    """If it `varies`, the cell has an X, a choice or the like, beside any number."""

    number: float | None
    prefix: str = ""
    varies: bool = False
    suffixes: tuple[str, ...] = ()


def read_number(text: str, weights: Sequence[int]) -> Printed:
    """Of a choice like 12 or 2, the highest counts."""
    text = with_plain_signs(without_exponent(text[:80])).replace("½", ".5").removeprefix("'")
    choices = [_read_one(each, weights) for each in _OR.split(text)]
    best = max(choices, key=lambda each: -inf if each.number is None else each.number)
    return best._replace(varies=True) if len(choices) > 1 and best.number is not None else best


def _read_one(text: str, weights: Sequence[int]) -> Printed:
    """Of several numbers with strokes between, the first counts, unless there are `weights`."""
    parts = [part.strip() for part in text.split("/")]
    varies = bool(_VARIES.search(text))
    if not varies and not all(map(_PRINTED.fullmatch, parts)):
        return Printed(None)
    found = map(_NUMBER.search, parts)
    numbers = [
        float(each[0].replace(",", ".").replace(" ", "")) if each else None for each in found
    ]
    weighted = [
        (number, weight)
        for number, weight in zip(numbers, weights or (1,), strict=False)
        if number is not None and weight
    ]
    if not weighted:
        return Printed(None, "", varies)
    mean = sum(n * weight for n, weight in weighted) / sum(weight for _, weight in weighted)
    prefix = _PREFIX.match(parts[0])
    suffixes = tuple(letters for part in parts for letters in _SUFFIX.findall(part))
    return Printed(mean, prefix[0] if prefix else "", varies, suffixes)


def is_date(cell: Cell, takes_track: bool) -> bool:
    """A CSV file keeps only the look of a date, and a cell made text again keeps its day count."""
    if cell.trouble:
        return cell.trouble == "date"
    if takes_track and _DAYS_SINCE_1900.fullmatch(cell.text):
        return True
    return bool(DATE.fullmatch(cell.text)) and not (takes_track and _TRACK.fullmatch(cell.text))
