"""A line in cardgen's own terms, in any of an action's cells. It is kept as it was typed."""

import re

from cardgen.converting.conversions import MULTIPLIER, TRIGGER_NAMES
from cardgen.converting.drafts import Draft
from cardgen.diagnostics import Place, Report
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.lines.names import is_line, split_name
from cardgen.files.lines.reading import LineReader, as_keys, report_given_twice
from cardgen.files.schema.texts import NAME
from cardgen.files.spreadsheets.cell_values import value_of
from cardgen.files.spreadsheets.cells import Cell
from cardgen.files.spreadsheets.headings import ACTIONS, Column
from cardgen.files.syntax.nodes import Scalar, Unreadable

# A pool alone is no line, and nor is a card's own "2 blast".
_ONE_VALUE = re.compile(r"[^,; ]+(?: fixed)?|[0-9][^,;]*", re.IGNORECASE)


def take_line(draft: Draft, cell: Cell, column: Column, at: Place, report: Report) -> bool:
    """Returns whether the cell held one."""
    action, key = column.steps[:2], column.steps[2:]
    if action[0] not in ACTIONS or len(key) != 1 or key[0] in ("text", TRIGGER_NAMES):
        return False
    node = value_of(cell, column._replace(shape=NAME), at)
    if not isinstance(node, Scalar) or isinstance(node, Unreadable):
        return False
    record = ATTACK if action[0] == "attacks" else SPECIAL
    name, line = split_name(node.text, record) or ("", node.text)
    if not name and (key == ("name",) or _ONE_VALUE.fullmatch(line) or not is_line(line, record)):
        return False
    tree = LineReader(node, report).named(name, line, record)
    if "pool" in tree:  # It beats the converted damage too.
        for part in (MULTIPLIER, "damage"):
            draft.drop((*action, part))
    for each in tree:
        if (*action, each) in draft.typed:
            report_given_twice(each, at, report)
        draft.in_lines.add((*action, each))
    draft.take(as_keys(tree, at), action, is_typed=True)
    return True
