"""Turning the tables on a file's sheets into the nodes that a YAML collection would have."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.diagnostics import Place, Report, folded, listed, quoted, refusal
from cardgen.files.disk import Disk
from cardgen.files.formats.crew_keys import COLLECTION, PRINT
from cardgen.files.schema.shapes import attempt
from cardgen.files.schema.values import FLAG, NONE
from cardgen.files.spreadsheets.ability_names import AbilityNames
from cardgen.files.spreadsheets.cells import CHOICES_SHEET, Sheet, Tally
from cardgen.files.spreadsheets.columns import Columns
from cardgen.files.spreadsheets.definitions import (
    gather_lines_of_abilities,
    link_triggers,
    mark_sure_lines,
    name_and_keys,
    name_in,
)
from cardgen.files.spreadsheets.delimited import read_delimited
from cardgen.files.spreadsheets.finding import Table, Vocabulary, tables_on
from cardgen.files.spreadsheets.headings import column_named
from cardgen.files.spreadsheets.hidden_sheets import sheets_to_read
from cardgen.files.spreadsheets.kinds import (
    BY_NAME,
    IN_LINES,
    OF_A_COLLECTION,
    TABLES,
    lack_of_headings,
)
from cardgen.files.spreadsheets.own_totals import refuse_costs_on_all
from cardgen.files.spreadsheets.rows import RowReader, Tree, as_node
from cardgen.files.spreadsheets.unconverted import unconverted_cards
from cardgen.files.syntax.nodes import Items, Keys, Node, word


def open_spreadsheet(path: Path, disk: Disk, named_at: Place | None, report: Report) -> Keys:
    read = partial(_read_sheets, path)
    sheets = sheets_to_read(sheets_of(path, disk, named_at, report), read, report)
    disk.sources += sheets
    if cards := unconverted_cards(path, sheets):
        if not _could_be_used(sheets, is_named=named_at is not None):
            raise refusal(cards.at, "bad-sheet", cards.message, cards.hint)
        report.note(cards.at, "not-converted", cards.message, cards.hint)
    return read(sheets, report)


def _could_be_used(sheets: list[Sheet], is_named: bool) -> bool:
    """Every model needs a defence, but a crew that names the sheet may give it one."""
    tables = (table for sheet in sheets for table in tables_on(sheet, OF_A_COLLECTION))
    headings = (text for each in tables if each.kind == "models" for text in each.headings.values())
    columns = filter(None, (column_named(text, TABLES["models"]) for text in headings))
    return any(is_named or column.steps[0] == "defence" for column in columns)


def _read_sheets(path: Path, sheets: list[Sheet], report: Report) -> Keys:
    start = Place(sheets[0] if sheets else Sheet(str(path), "", Tally()))
    trees, passed_over = dict[str, list[Tree]](), list[Sheet]()
    own_columns: dict[str, Place] = {}
    for sheet in sheets:
        report.extend(sheet.notes)
        tables = tables_on(sheet, OF_A_COLLECTION)
        for table in tables:
            is_apart = table.kind in ("conditions", "triggers") and table is tables[0]
            read = _sound_rows if is_apart else trees_of
            trees.setdefault(table.kind, []).extend(read(table, own_columns, report))
        if sheet.rows and not tables:
            passed_over.append(sheet)
    if "models" not in trees:
        raise lack_of_headings(sheets, start)
    name_own_columns(own_columns, report)
    refuse_costs_on_all(trees["models"], report)
    for sheet in passed_over:
        message = (
            f"the sheet {quoted(sheet.title)} has no headings for models, so it is passed over"
        )
        report.note(Place(sheet), "own-columns", message)
    return as_collection(trees, start, report)


def name_own_columns(own_columns: dict[str, Place], report: Report) -> None:
    if own_columns:
        message = f"cardgen passes over {listed(own_columns, 'and')}, as your own"
        report.note(next(iter(own_columns.values())), "own-columns", message)


def sheets_of(
    path: Path,
    disk: Disk,
    named_at: Place | None,
    report: Report,
    words: Vocabulary = OF_A_COLLECTION,
) -> list[Sheet]:
    if path.suffix.lower() in (".csv", ".tsv"):
        source = disk.source(path, named_at, is_table=True)
        report.extend(disk.sources.pop().notes)
        return [read_delimited(source, words.is_heading)]
    from cardgen.files.spreadsheets.archives import LARGEST_WORKBOOK, opened
    from cardgen.files.spreadsheets.ods import read_ods
    from cardgen.files.spreadsheets.xlsx import read_xlsx

    with opened(disk.read(path, named_at, LARGEST_WORKBOOK), str(path)) as archive:
        sheets = read_ods(archive) if archive.has("content.xml") else read_xlsx(archive)
    return [each for each in sheets if each.title != CHOICES_SHEET]


def trees_of(table: Table, own_columns: dict[str, Place], report: Report) -> list[Tree]:
    columns = Columns(table, own_columns, report)
    rows = RowReader(columns, report)
    trees = rows.read()
    refuse_costs_on_all(trees, report)
    for name, at in rows.strays.items():
        own_columns.setdefault(name, at)
    return trees


def _sound_rows(table: Table, own_columns: dict[str, Place], report: Report) -> list[Tree]:
    """Such a table may be a player's own crib, which has never stopped a file from opening."""
    trial, sound = Report(), dict[str, Tree]()
    for tree in trees_of(table, own_columns, trial):
        errors_before, name = trial.errors_met, tree["name"]
        attempt(TABLES[table.kind], as_node(tree, name), trial)
        if trial.errors_met > errors_before or folded(name.text) in sound:
            message = f"this {table.kind.removesuffix('s')} is passed over"
            report.note(name, "own-columns", message, "Mend its row.")
        else:
            sound[folded(name.text)] = tree
    report.extend(replace(found, severity="note") for found in trial.diagnostics)
    return list(sound.values())


def as_collection(tables: dict[str, list[Tree]], start: Place, report: Report) -> Keys:
    root = as_node({"kind": word("collection", start)}, start)
    assert isinstance(root, Keys)
    defined = tables.setdefault("abilities", [])
    gather_lines_of_abilities(tables["models"], defined)
    mark_sure_lines(tables["models"], [*defined, *tables.get("triggers", ())])
    link_triggers([*tables["models"], *defined], tables.get("triggers", []))
    names = AbilityNames([name_in(each, "abilities") for each in defined])
    for model in tables["models"]:
        if isinstance(abilities := model.get("abilities"), Items):
            abilities.children = names.mended(abilities.children)
    models = dict(enumerate(tables["models"]))
    root.children += [word("models", start), as_node(models, start, is_list=True)]
    for kind in BY_NAME:
        named = Keys(start.source, 1, 1, False)
        for entry in tables.get(kind, ()):
            if kind in IN_LINES:
                named.children += name_and_keys(entry, kind, report)
                continue
            name, removed = entry.pop("name"), entry.pop("removed", None)
            is_removed = removed and attempt(FLAG, removed, report)
            named.children += [name, word(NONE, name) if is_removed else as_node(entry, name)]
        root.children += [word(kind, start), named] if named.children else []
    root.children += _settings(tables.get("settings", []), start)
    return root


def _settings(entries: list[Tree], start: Place) -> list[Node]:
    settings, printing = list[Node](), Keys(start.source, 1, 1, False)
    names = [folded(getattr(entry["name"], "text", "")) for entry in entries]
    values = [entry.get("value") or word("", entry["name"]) for entry in entries]
    focus = dict(zip(names, values, strict=True)).get("emblemfocus")
    for name, entry, value in zip(names, entries, values, strict=True):
        if name == "emblem" and focus:
            settings += [entry["name"], as_node({"file": value, "focus": focus}, value)]
        elif not COLLECTION.name_of(name) and PRINT.name_of(name):
            printing.children += [entry["name"], value]
        elif name != "emblemfocus":
            settings += [entry["name"], value]
    return [*settings, word("print", start), printing] if printing.children else settings
