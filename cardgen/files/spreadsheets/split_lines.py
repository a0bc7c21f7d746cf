"""A line that was typed into a CSV file without quotes, so that its commas cut it into cells."""

import re

from cardgen.diagnostics import Place, Report, quoted
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.lines.names import is_line, split_name
from cardgen.files.lines.phrases import WINS
from cardgen.files.spreadsheets.finding import Row, Table

_TAKES_ANY_TEXT = re.compile(r"(?:attack|special|text|notes?)s? ?[0-9]*$")


def report_split_lines(table: Table, row: Row, report: Report) -> None:
    """Its next phrase would be passed over, or taken for the name of a special."""
    for place, cell in () if table.sheet.title else row.items():
        if ":" not in cell.text or not (after := row.get(place + 1)) or {*":,"} & {*after.text}:
            continue
        records = ATTACK, SPECIAL, ABILITY
        if not (WINS.search(cell.text) or any(split_name(cell.text, each) for each in records)):
            continue
        heading = table.headings.get(place + 1, "").lower()
        is_like_a_name = after.text[:1].isupper() or " " not in after.text
        is_a_phrase = not is_like_a_name and any(is_line(after.text, each) for each in records)
        if not heading or (is_a_phrase and _TAKES_ANY_TEXT.search(heading)):
            message = f"a comma has cut {quoted(after.text)} off the line before it"
            hint = "In a CSV file, put a line that has commas in double quotes."
            report.error(Place(table.sheet, after.row, after.column), "bad-phrase", message, hint)
