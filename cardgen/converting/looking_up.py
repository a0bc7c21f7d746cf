"""Finding the row of a conversion's table that a cell stands for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.converting.card_numbers import Printed, read_number
from cardgen.converting.columns import rule_for
from cardgen.converting.conversions import EMPTY, OTHER, Conversion, Gives, Lookup, Rule, leaves_out
from cardgen.diagnostics import NOWHERE, BadValue, folded, listed, nearest, quoted, suggestion
from cardgen.files.formats.conversion_keys import row_key
from cardgen.files.schema.texts import Text, Words
from cardgen.files.schema.values import NONE
from cardgen.files.spreadsheets.cell_values import fault_in
from cardgen.files.spreadsheets.cells import Cell
from cardgen.files.spreadsheets.headings import Steps

_MISSPELT = 0.85


class Found(NamedTuple):
    """`doubt` ends a sentence about the cell. `prefixed` is what its letters alone gave."""

    gives: Gives
    number: float | None = None
    doubt: str = ""
    prefixed: Gives = ()


def word_row(text: str, table: Lookup, conversion: Conversion) -> Gives | None:
    """A row like Wp is also for any other spelling of that heading, as in "v Willpower"."""
    named = filter(None, (rule_for(each, conversion) for each in re.findall(r"\w+", text[:80])))
    keys = map(row_key, (text, *(each.heading for each in named)))
    return next(filter(None, map(table.words.get, keys)), None)


def look_up(
    cell: Cell, rule: Rule, table: Lookup, conversion: Conversion, prefixed: Mapping[Steps, str]
) -> Found:
    """For a cell that is no word of the table. A `BadValue` ends a sentence about the cell.

    `prefixed` is what the letters in the row's earlier cells gave, which `other` does not replace.
    """
    is_range = rule.to[0].steps[-1] == "range"  # Its strokes and commas part choices.
    text = re.sub("/|, ", " or ", cell.text) if is_range else cell.text
    printed = read_number(text, rule.weights)
    other = table.words.get(OTHER)
    number = printed.number
    if number is None and printed.varies and not other:
        number = rule.usual
    if number is not None and table.numbers:
        return _by_number(number, printed, rule, table)
    takes_anything = other and any(isinstance(to.shape, Text | Words) for to in rule.to)
    if number is None and not (takes_anything or any(fault_in(cell, n, NOWHERE) for n in rule.to)):
        return Found(tuple((column, cell.text) for column in rule.to))  # like close, or none
    if folded(cell.text) in ("no", NONE) and EMPTY in table.words:
        return Found(table.words[EMPTY])
    named = filter(None, (rule_for(each, conversion) for each in table.choices))
    spellings = [*table.choices, *(spelling for each in named for spelling in each.also)]
    # A number that cannot be read is too much to assume away.
    has_digits = table.numbers and re.search("[0-9]", text) and not printed.varies
    if other and not has_digits and not nearest(cell.text, spellings, _MISSPELT):
        gives = tuple((to, prefixed.get(to.steps, usual)) for to, usual in other)
        return Found(gives, doubt=assuming("has no match", gives))
    if table.numbers and (has_digits or not other):
        hint = f"Write the number on the card, like {rule.usual or 3}."
        raise BadValue("bad-number", "is not a number", hint)
    raise BadValue("bad-choice", "is not in its table", suggestion(cell.text, spellings))


def _by_number(number: float, printed: Printed, rule: Rule, table: Lookup) -> Found:
    before = rule.prefixes.get(folded(printed.prefix), ())
    suffixes = [folded(each) for each in printed.suffixes]
    after = (each for letters in suffixes for each in rule.suffixes.get(letters, ()))
    is_doubtful = printed.varies or (rule.weights and not rule.suffixes.keys() >= {*suffixes})
    doubt = f"is read as {number:.3g}" if is_doubtful else ""
    return Found((*before, *table.at(number), *after), number, doubt, before)


def assuming(cause: str, gives: Gives) -> str:
    """To leave a cell empty assumes nothing, so there is then nothing to say."""
    values = [
        quoted(f"{to.steps[-1]}: {text}") for to, text in gives if text and not leaves_out(to, text)
    ]
    return f"{cause}, so cardgen assumes {listed(values, 'and')}" if values else ""
