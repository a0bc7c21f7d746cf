"""Converting another game's sheet, or one of its cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.converting.columns import NAME, ROLE, rule_for, vocabulary
from cardgen.converting.conversions import CONVERSIONS, Conversion, load_conversion, plain
from cardgen.converting.known_names import known_names
from cardgen.converting.notes import Notes
from cardgen.converting.only_names import only_names, only_names_note
from cardgen.converting.roles import STATIONS, role_names
from cardgen.converting.rows import TOTEM
from cardgen.converting.shelves import ShelfConverter
from cardgen.diagnostics import CardgenError, Diagnostic, Report, quoted, refusal, whole_file
from cardgen.files.crews import Reading, read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.as_data import AsData, without_empty_keys
from cardgen.files.formats.crew_keys import COLLECTION, SHELVED
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.formats.rulesets import RULESETS, read_ruleset
from cardgen.files.spreadsheets.cells import Sheet, Tally, is_spreadsheet
from cardgen.files.spreadsheets.finding import tables_on
from cardgen.files.spreadsheets.headings import column_named
from cardgen.files.spreadsheets.hidden_sheets import sheets_to_read
from cardgen.files.spreadsheets.kinds import IN_LINES
from cardgen.files.spreadsheets.tables import sheets_of
from cardgen.rules.legality import BREACHES

Data = dict[str, Any]

_ATTACKS_OFFERED = 2
_ESSENTIALS = {"move", "defence"}


class CardHeading(NamedTuple):
    """One thing to type. `choices` are offered, but other words may do too."""

    heading: str
    example: str = ""
    choices: tuple[str, ...] = ()
    description: str = ""


class ConvertedRow(NamedTuple):
    """`model` is empty if there are errors. A diagnostic's `column` counts the cells from 1."""

    model: Data
    definitions: Data  # those that it needs, under `abilities` and `triggers`
    diagnostics: tuple[Diagnostic, ...]


class ConvertedSheet(NamedTuple):
    """`own_cells` has, for each model, what its row holds in the user's own columns."""

    reading: Reading
    own_cells: list[dict[str, str]]
    only_names: Counter[tuple[str, str]]

    def data(self, folder: Path) -> Data:
        """The collection as plain data, with paths as a file in `folder` would write them."""
        assert self.reading.root
        data: Data = without_empty_keys(AsData(folder).of(self.reading.root, COLLECTION))
        times = self.only_names
        for key, kind in (("abilities", "ability"), ("triggers", "trigger")):
            # Those that are only a name come last, with the commonest first among them.
            ranked = [
                (-times[kind, name] or -inf, n, name) for n, name in enumerate(data.get(key, ()))
            ]
            if ranked:
                data[key] = {name: data[key][name] or {"text": ""} for *_, name in sorted(ranked)}
        return data

    @property
    def last_word(self) -> list[Diagnostic]:
        """The note that ends the report."""
        return only_names_note(self.only_names)


def conversion_names() -> tuple[str, ...]:
    return CONVERSIONS


def card_headings(conversion: str) -> list[CardHeading]:
    """What to type for one figure, in a card's order. `conversion` is a name or a path."""
    rules = load_conversion(conversion, Disk(), Report()).rules
    names = [rule.heading for rule in rules if any(to.steps == NAME for to in rule.to)]
    name = CardHeading(
        names[0] if names else "Name", "Lamplighter", (), "What the model is called."
    )
    station = CardHeading(
        "Station", "Enforcer", (*STATIONS, TOTEM) if rules else tuple(STATIONS), "A Master leads."
    )
    about = "For a figure with no card. Any other cell replaces what the role gives."
    role = CardHeading("Role", "" if rules else "Brawler", tuple(role_names()), about)
    if not rules:
        return [name, role, station]
    of_model, of_attacks = list[CardHeading](), dict[int, list[CardHeading]]()
    for rule in rules:
        steps, by = rule.to[0].steps, rule.by
        middle = f"{by.numbers[len(by.numbers) // 2][0]:g}" if by and by.numbers else ""
        choices = by.choices if by else ()
        example = rule.example or middle or next(iter(choices), "")
        heading = CardHeading(rule.heading, example, choices, rule.text)
        if steps[0] != "attacks":
            of_model += [] if steps == NAME else [heading]
        elif rule.heading == rule.family or int(steps[1]) <= _ATTACKS_OFFERED:
            number = int(steps[1])
            first = CardHeading(f"Attack {number}", "Wick Hook", (), "What the attack is called.")
            of_attacks.setdefault(number, [first]).append(heading)
            if steps[2:] == NAME:
                del of_attacks[number][0]
    headings = [name, station, role, *of_model]
    if not any(to.steps == ("abilities",) for rule in rules for to in rule.to):
        headings.append(CardHeading("Abilities", "", (), "Their names, with commas between."))
    for number, group in sorted(of_attacks.items()):
        headings += group if number == 1 else [each._replace(example="") for each in group]
    return list({plain(each.heading): each for each in headings}.values())


def convert_row(
    cells: Mapping[str, str], conversion: str, rules: str | None = None, disk: Disk | None = None
) -> ConvertedRow:
    """`cells` are by heading, and `rules` is a name or a path. Bad cells raise nothing."""
    sheet = Sheet("card", "", Tally())
    try:
        for column, (heading, text) in enumerate(cells.items(), 1):
            sheet.fill(1, column, heading)
            sheet.fill(2, column, text)
        disk, report = disk or Disk(), Report()
        loaded = load_conversion(conversion, disk, report)
        converted = _converted(Path("card"), [sheet], loaded, rules, disk, report)
    except CardgenError as error:
        return ConvertedRow({}, {}, error.diagnostics)
    data = converted.data(Path())
    found = *converted.reading.diagnostics, *converted.last_word
    definitions = {kind: data[kind] for kind in IN_LINES if kind in data}
    return ConvertedRow(data["models"][0], definitions, found)


def convert_sheet(
    path: Path, conversion: str, rules: str | None = None, disk: Disk | None = None
) -> ConvertedSheet:
    """Writes nothing. Raises `CardgenError` if the sheet or the conversion has mistakes."""
    disk, report = disk or Disk(), Report()
    loaded = load_conversion(conversion, disk, report)
    if not is_spreadsheet(path):
        message = f"a conversion reads a spreadsheet, and {quoted(path.name)} is not one"
        raise refusal(whole_file(path), "bad-sheet", message, "Name an XLSX, ODS or CSV file.")
    sheets = sheets_of(path, disk, None, report, vocabulary(loaded))
    return _converted(path, sheets, loaded, rules, disk, report)


def _converted(
    path: Path,
    sheets: list[Sheet],
    conversion: Conversion,
    rules: str | None,
    disk: Disk,
    report: Report,
) -> ConvertedSheet:
    shelf = ShelfConverter(path, conversion, rules, disk)
    root = shelf.read(sheets_to_read(sheets, shelf.read, report), report)
    reading, notes = read_crew(path, disk, root=root), Notes()
    for found in reading.diagnostics:
        if found.code in BREACHES:  # Only what was typed in cardgen's own terms can be one.
            notes.count(found.code, replace(found, severity="warning"))
        elif found.severity == "error":
            report.extend([found])
        else:
            notes.count(found.code, found)
    report.extend(notes.diagnostics)
    report.raise_errors()
    reading.diagnostics = report.diagnostics
    return ConvertedSheet(
        reading, shelf.own_cells, only_names(reading.crew.models if reading.crew else ())
    )


def conversion_for(
    path: Path, disk: Disk | None = None, among: Sequence[str] = CONVERSIONS
) -> str | None:
    """The first conversion that a sheet's headings call for, if they are not a collection's."""
    for name in among if is_spreadsheet(path) else ():
        with suppress(CardgenError):
            conversion = load_conversion(name, disk or Disk(), Report())
            words, fits = vocabulary(conversion), partial(_calls_for, conversion)
            for sheet in sheets_of(path, disk or Disk(), None, Report(), words):
                if any(fits([*table.headings.values()]) for table in tables_on(sheet, words)):
                    return name
    return None


def _calls_for(conversion: Conversion, headings: list[str]) -> bool:
    columns = {text: column_named(text, SHELVED) for text in headings}
    if {column.steps[0] for column in columns.values() if column} >= _ESSENTIALS:
        return False
    if not conversion.rules:
        return ROLE in map(plain, headings)
    return sum(not ours and bool(rule_for(text, conversion)) for text, ours in columns.items()) > 1


def check_conversion(path: Path, rules: str | None) -> tuple[Diagnostic, ...]:
    report = Report()
    try:
        conversion = load_conversion(str(path), Disk(), report)
        if ruleset := read_ruleset(rules or RULESETS[0], None, Disk(), report):
            known_names(conversion, "abilities", stock_definitions() | ruleset.abilities, report)
            ours = stock_definitions("triggers") | ruleset.triggers
            known_names(conversion, "triggers", ours, report)
    except CardgenError as error:
        return error.diagnostics
    return report.diagnostics
