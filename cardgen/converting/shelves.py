"""Another game's sheets as the nodes of a collection, each standing at the cell that gave it."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from cardgen.converting.abilities import AbilityConverter
from cardgen.converting.columns import SortedColumns, vocabulary
from cardgen.converting.conversions import Conversion
from cardgen.converting.notes import Notes
from cardgen.converting.rows import RowConverter
from cardgen.converting.triggers import TriggerConverter
from cardgen.diagnostics import CardgenError, Place, Report, folded, listed, quoted, refusal
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.common import built_in_named
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.formats.rulesets import RULESETS, RulesetFile, read_ruleset
from cardgen.files.spreadsheets.cell_values import is_comment, is_filled, is_unticked
from cardgen.files.spreadsheets.cells import Sheet, Tally, column_letters
from cardgen.files.spreadsheets.definitions import name_in
from cardgen.files.spreadsheets.finding import Row, Table, lone_cell, tables_on
from cardgen.files.spreadsheets.headings import ACTIONS
from cardgen.files.spreadsheets.kinds import IN_LINES
from cardgen.files.spreadsheets.rows import TOTAL, Tree, unheaded_column
from cardgen.files.spreadsheets.split_lines import report_split_lines
from cardgen.files.spreadsheets.tables import as_collection, name_own_columns, trees_of
from cardgen.files.syntax.nodes import Keys, Scalar, Unreadable, word

_MOST_HEADINGS_NAMED = 4


class ShelfConverter:
    """After `read`, `own_cells` has what each model's row holds in the user's own columns."""

    def __init__(self, path: Path, conversion: Conversion, rules: str | None, disk: Disk) -> None:
        self._path, self._conversion, self._rules, self._disk = path, conversion, rules, disk
        self.own_cells: list[dict[str, str]] = []

    def read(self, sheets: list[Sheet], report: Report) -> Keys:
        start = Place(sheets[0] if sheets else Sheet(str(self._path), "", Tally()))
        trees, of_models = dict[str, list[Tree]](), list[Table]()
        own_columns: dict[str, Place] = {}
        for sheet in sheets:
            report.extend(sheet.notes)
            tables = tables_on(sheet, vocabulary(self._conversion))
            for table in tables:
                if table.kind == "models":
                    of_models.append(table)
                else:
                    trees.setdefault(table.kind, []).extend(trees_of(table, own_columns, report))
            if sheet.rows and not tables and len(sheets) > 1:
                message = f"the sheet {quoted(sheet.title)} has no models, so it is left out"
                report.note(Place(sheet), "own-columns", message)
        if not of_models:
            raise self._lack_of_headings(start)
        ruleset = self._ruleset(trees.setdefault("settings", []), start, report)
        ours = stock_definitions() | ruleset.abilities
        defined, own_triggers = (trees.setdefault(kind, []) for kind in IN_LINES)
        own = [name_in(each, "abilities") for each in defined]
        abilities, notes = AbilityConverter(self._conversion, ours, own, report), Notes()
        our_triggers = stock_definitions("triggers") | ruleset.triggers
        triggers = TriggerConverter(self._conversion, our_triggers, own_triggers, report)
        trees["models"], self.own_cells = [], []
        for table in of_models:
            columns = SortedColumns(table, self._conversion, report)
            own_columns |= columns.passed_over | _unheaded(table)
            rows = RowConverter(
                table, columns, self._conversion, ruleset.rules, abilities, triggers, notes, report
            )
            trees["models"] += self._models(table, columns, rows, notes, report)
        name_own_columns(own_columns, report)
        _tell_apart(trees["models"], notes)
        defined += abilities.to_define.values()
        own_triggers += triggers.to_define.values()
        report.extend(notes.diagnostics)
        if not trees["models"]:
            report.raise_errors()
            hint = "Type a row for each model. A row that starts with # is passed over."
            raise refusal(start, "missing-key", "there are no models under the headings", hint)
        return as_collection(trees, start, report)

    def _lack_of_headings(self, start: Place) -> CardgenError:
        known = [rule.heading for rule in self._conversion.rules if rule.by]
        headings = ["Name", *known[:_MOST_HEADINGS_NAMED]] if known else ["Name", "Role"]
        message = f"there is no row of headings for {self._conversion.name}"
        hint = f"Put {listed(headings, 'and')} above the models, or name another conversion."
        return refusal(start, "bad-sheet", message, hint)

    def _ruleset(self, settings: list[Tree], start: Place, report: Report) -> RulesetFile:
        """The one asked for goes into the settings, in place of any that the sheet names."""
        given = [each for each in settings if folded(each["name"].text) in ("rules", "ruleset")]
        name = RULESETS[0]
        if self._rules:
            name = built_in_named(self._rules, RULESETS) or self._rules
            whole = name if name in RULESETS else str(Path(name).absolute())
            settings[:] = [each for each in settings if each not in given]
            settings.append({"name": word("rules", start), "value": word(whole, start)})
        elif given and isinstance(value := given[0].get("value"), Scalar):
            name = built_in_named(value.text, RULESETS) or str(beside(value, value.text))
        if not (ruleset := read_ruleset(name, None, self._disk, report)):
            raise CardgenError(report.diagnostics)
        return ruleset

    def _models(
        self, table: Table, columns: SortedColumns, rows: RowConverter, notes: Notes, report: Report
    ) -> Iterator[Tree]:
        above: Tree | None = None
        for number, whole in table.rows.items() if columns.of_names else ():
            row, at = _filled(whole, columns), Place(table.sheet, number, columns.of_names)
            read, name = row.keys() & columns.read, row.get(columns.of_names)
            if table.leaves_out(whole.get(columns.of_names), report):
                above = {}  # Its extra rows go with it.
                continue
            report_split_lines(table, whole, report)
            if not read or not any(cell.row == number for cell in row.values()):
                continue
            if is_comment(row[min(row)]) and min(row) in (columns.of_names, min(columns.read)):
                above = {} if name and len(read) > 1 else above
            elif name and (len(read) == 1 or lone_cell(row)):
                message = f"{quoted(name.text)} has no numbers and no role, so it is left out"
                notes.add("title", at, message, "If it is a title, start it with # to say so.")
                above = None
            elif name and TOTAL.fullmatch(folded(name.text)):
                message = f"{quoted(name.text)} is taken for a row of totals, and left out"
                notes.add("total", at, message, "If it is a model, give it another name for now.")
                above = None
            elif name and (name.row == number or above is None):
                draft = rows.model(number, row)
                above = draft.tree() if draft else {}
                if draft:
                    self.own_cells.append(_own_cells(table, columns, whole))
                    yield above
            else:
                row = {n: row[n] for n in read if row[n].row == number}
                if above is None or not row.keys() <= columns.of_actions:
                    hint = "Give it one. A row with no name may only add attacks to the one above."
                    report.error(at, "missing-key", "this row has no name", hint)
                elif draft := rows.model(number, row, goes_on=True):
                    _add_actions(above, draft.tree())


def _filled(row: Row, columns: SortedColumns) -> Row:
    return {
        place: cell
        for place, cell in row.items()
        if is_filled(cell)
        and not (place in columns.carried and is_unticked(cell, columns.carried[place]))
    }


def _unheaded(table: Table) -> dict[str, Place]:
    return {
        unheaded_column(place): Place(table.sheet, number, place)
        for number, row in reversed(table.rows.items())
        if not lone_cell(row)
        for place in sorted(row.keys() - table.headings.keys())
    }


def _own_cells(table: Table, columns: SortedColumns, row: Row) -> dict[str, str]:
    strays = {n: f"x-Column {column_letters(n)}" for n in row if n not in table.headings}
    return {
        heading: row[place].as_text("") if place in row else ""
        for place, heading in (columns.own | strays).items()
    }


def _add_actions(model: Tree, more: Tree) -> None:
    for key in ACTIONS:
        if isinstance(added := more.get(key), dict):
            actions = model.setdefault(key, {})
            if not isinstance(actions, dict):
                actions = model[key] = dict(enumerate(getattr(actions, "children", ())))
            for _, action in sorted(added.items()):
                actions[max(actions, default=0) + 1] = action


def _tell_apart(models: list[Tree], notes: Notes) -> None:
    """The same figure may have a card from each of two editions."""
    names = [each.get("name") for each in models]
    taken, seen = {folded(each.text) for each in names if each}, Counter[str]()
    for model, name in zip(models, names, strict=True):
        if not name or isinstance(name, Unreadable):
            continue
        key = folded(name.text)
        seen[key] += 1
        if seen[key] > 1:
            while folded(new := f"{name.text} ({seen[key]})") in taken:
                seen[key] += 1
            model["name"] = word(new, name)
            message = f"{quoted(name.text)} is already on the shelf, so this one is {quoted(new)}"
            notes.add("namesake", name, message)
