"""Writing a crew or a collection in another kind of file."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from cardgen.api.conversions import convert_sheet
from cardgen.diagnostics import BadValue, Diagnostic, Report, folded, listed, quoted, whole_file
from cardgen.files.crews import Reading, read_crew
from cardgen.files.disk import Disk
from cardgen.files.editing.in_lines import in_lines
from cardgen.files.editing.plain_data import as_document
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.as_data import AsData, typed, without_empty_keys
from cardgen.files.formats.crew_keys import COLLECTION, CREW
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.spreadsheets.cells import is_spreadsheet
from cardgen.files.spreadsheets.flattening import tables_of
from cardgen.files.spreadsheets.headings import Steps
from cardgen.files.spreadsheets.saving import tables_as_csv, tables_as_xlsx
from cardgen.files.writing import create_files
from cardgen.loaded import LoadedCrew
from cardgen.rules.abilities import Ability
from cardgen.rules.campaigns import Campaign
from cardgen.rules.legality import BREACHES
from cardgen.rules.models import Model, Trigger

WRITTEN_AS = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx")

Data = dict[str, Any]


def convert(
    source: Path, target: Path, conversion: str | None = None, rules: str | None = None
) -> tuple[Diagnostic, ...]:
    """Never overwrites. The result says what was assumed, and what the new file could not hold.

    With a `conversion`, the source is another game's sheet, and `rules` are the new shelf's.
    """
    if conversion is not None:
        data, found = converted_from(source, target, conversion, rules)
    elif rules:
        message = "--rules is for another game's sheet, and needs --from"
        raise BadValue("conflicting-keys", message, "Add --from, or leave --rules out.")
    else:
        data, found = converted(source, target)
    create_files({target: data})
    return found


def converted_from(
    source: Path, target: Path, conversion: str, rules: str | None = None, disk: Disk | None = None
) -> tuple[bytes, tuple[Diagnostic, ...]]:
    """The bytes of the shelf that another game's sheet makes."""
    _check_suffix(target)
    sheet = convert_sheet(source, conversion, rules, disk)
    report, own = Report(sheet.reading.diagnostics), sheet.own_cells
    filled = {heading: None for row in own for heading, text in row.items() if text}
    if filled and not is_spreadsheet(target):
        names = listed((quoted(each.removeprefix("x-")) for each in filled), "and")
        message, hint = f"this file leaves out {names}", "A spreadsheet would keep those columns."
        report.note(whole_file(target), "not-converted", message, hint)
    assert sheet.reading.crew
    data = _with_faction_colours(sheet.data(target.parent), sheet.reading.crew)
    return _encoded(data, target, sheet.reading.crew, (), own), (
        *report.diagnostics,
        *sheet.last_word,
    )


def _with_faction_colours(data: Data, shelf: LoadedCrew) -> Data:
    """Once they are written down, a new faction cannot change the cards of an old one."""
    factions = dict(data.get("factions", {}))
    spelt = {folded(name): name for name in factions}
    for model in shelf.models:
        if model.faction and (colour := shelf.livery(model).colour):
            name = spelt.setdefault(folded(model.faction), model.faction)
            factions[name] = {"colour": colour.hex} | factions.get(name, {})
    return data | {"factions": factions} if factions else data


def _check_suffix(target: Path) -> None:
    if target.suffix.lower() not in WRITTEN_AS:
        message = f"cardgen cannot write {quoted(target.name)}"
        raise BadValue("bad-choice", message, f"End its name with {listed(WRITTEN_AS)}.")


def converted(
    source: Path, target: Path, more_columns: Sequence[Steps] = ()
) -> tuple[bytes, tuple[Diagnostic, ...]]:
    _check_suffix(target)
    reading = read_crew(source, Disk(), campaign=Campaign())
    crew, plain = reading.usable_crew(), AsData(target.parent)
    report = Report(found for found in crew.diagnostics if found.code not in BREACHES)
    assert reading.root  # Every file that could be read has one.
    data = plain.of(reading.root, COLLECTION if crew.is_collection else CREW)
    if crew.is_collection:
        data = {"kind": "collection"} | data
    elif shelf := reading.shelf_in_use:
        data = _standing_alone(data, AsData(target.parent).of(shelf, COLLECTION), reading)
    data, left_out = (
        without_empty_keys(data),
        [f"your own key {quoted(key)}" for key in plain.own_keys],
    )
    if any(line.lstrip().startswith("#") for line in reading.root.source.lines):
        left_out.append("the comments")
    if is_spreadsheet(target):
        left_out += _as_collection(data)
    if "campaign" in data:
        left_out.append(f"the marks, which its campaign gives to {quoted(source.name)}")
    if left_out:
        message = f"this file leaves out {listed(left_out, 'and')}"
        report.note(whole_file(target), "not-converted", message)
    written = _encoded(data, target, crew, more_columns)
    after = read_crew(target, Disk(unsaved={target: written}), campaign=Campaign())
    for message in _differences(crew, after):
        hint = "Mend it by hand, or convert to YAML, which holds everything."
        report.warning(whole_file(target), "not-converted", message, hint)
    if after.crew and not crew.is_collection and (others := [*after.crew.inputs][1:]):
        names = listed((Path(name).name for name in others), "and")
        report.note(whole_file(target), "not-converted", f"to pass it on, send {names} with it")
    return written, report.diagnostics


def _standing_alone(crew: Data, shelf: Data, reading: Reading) -> Data:
    """The crew with all that it takes from its collection written into it."""
    shelved = {folded(model["name"]): model for model in shelf.get("models") or () if model}
    entries = [each for each in crew["models"] if each]
    loaded = reading.usable_crew()
    for joined in loaded.models[len(entries) :]:
        entries.append(
            {"use": joined.name, "summoned": "true", "leader": None, "count": str(joined.count)}
        )
    models = [shelved.get(folded(each.get("use") or ""), {}) | each for each in entries]
    renamed = {folded(each["use"]): each["name"] for each in models[::-1] if each.get("use")}
    for model in models:
        model["requires"] = renamed.get(folded(model.get("requires") or ""), model.get("requires"))
        model["use"] = model["owned"] = None
    triggers = [n for model in loaded.models for each in model.actions for n in each.triggers]
    rest = {key: value for key, value in crew.items() if key not in ("collection", "models")}
    return rest | {
        "abilities": _definitions_taken("abilities", crew, shelf, loaded.abilities),
        "triggers": _definitions_taken("triggers", crew, shelf, triggers),
        "conditions": _conditions_taken(crew, shelf, loaded) or None,
        "models": models,
    }


def _definitions_taken(
    kind: str, crew: Data, shelf: Data, used: Iterable[Ability | Trigger]
) -> Data | None:
    own = crew.get(kind) or {}
    wanted = {folded(each.name) for each in used} - set(map(folded, own))
    taken = {name: keys for name, keys in (shelf.get(kind) or {}).items() if folded(name) in wanted}
    return taken | own or None


def _conditions_taken(crew: Data, shelf: Data, loaded: LoadedCrew) -> Data:
    """The collection's conditions that the crew needs, with the crew's own laid over them."""
    own_abilities = set(map(folded, crew.get("abilities") or {}))
    idle = {folded(each.name) for each in loaded.rules.stock_conditions}
    idle -= {folded(each.name) for each in loaded.explained.conditions}
    for name, ability in loaded.known_abilities.items():
        if folded(name) in own_abilities:
            idle -= set(map(folded, ability(None).conditions))
    for trigger in (crew.get("triggers") or {}).values():
        named = trigger.get("inflicts") or ()
        idle -= {folded((split_number(each) or (each,))[0]) for each in named}
    conditions = dict(shelf.get("conditions") or {})
    spellings = {folded(name): name for name in conditions}
    for written, keys in (crew.get("conditions") or {}).items():
        name = spellings.get(folded(written), written)
        under = conditions.get(name)
        are_keys = isinstance(under, dict) and isinstance(keys, dict)
        conditions[name] = under | without_empty_keys(keys) if are_keys else keys
        idle.discard(folded(name))
    return {name: keys for name, keys in conditions.items() if folded(name) not in idle}


def _as_collection(data: Data) -> list[str]:
    """Changes the data to suit a spreadsheet. Returns what had to be left out."""
    left_out = [f"its '{key}'" for key in ("budget", "markers", "campaign") if data.pop(key, None)]
    namesakes = Counter[str]()
    for model in data["models"]:
        if "count" in model:
            model["owned"] = model.pop("count")
        if "upgrades" in model:
            model["abilities"] = model.get("abilities", []) + model.pop("upgrades")
        namesakes[folded(model["name"])] += 1
        if (number := namesakes[folded(model["name"])]) > 1:
            model["name"] += f" ({number})"
    return left_out


def _encoded(
    data: Data,
    target: Path,
    crew: LoadedCrew,
    more_columns: Sequence[Steps],
    own_cells: Sequence[dict[str, str]] = (),
) -> bytes:
    suffix = target.suffix.lower()
    record = COLLECTION if crew.is_collection or is_spreadsheet(target) else CREW
    if suffix in (".yaml", ".yml"):
        return as_document(in_lines(data, record)).encode()
    data = typed(data, record)
    if suffix == ".json":
        return f"{json.dumps(data, indent=2, ensure_ascii=False)}\n".encode()
    tables = tables_of(data, more_columns)
    if own_cells:
        tables[0] = tables[0].with_own(own_cells)
    if suffix != ".xlsx":
        return tables_as_csv(tables, "\t" if suffix == ".tsv" else ",")
    offers = {
        "conditions": [each.name for each in crew.rules.known_conditions],
        "abilities": sorted(each.name for each in stock_definitions().values()),
        "faction": sorted({each.faction for each in crew.models if each.faction}),
    }
    return tables_as_xlsx(tables, offers)


def _differences(crew: LoadedCrew, after: Reading) -> Iterator[str]:
    """The new file is read back, so that nothing can be lost without a word."""
    for found in after.diagnostics:
        if found.severity == "error" and found.code not in BREACHES:
            yield f"as written, {found.where} has a mistake: {found.message}"
    # A crew's models change these on purpose, to stand alone or to go on a shelf.
    rewritten = () if crew.is_collection else ("count", "owned", "requires")
    compared = [each.name for each in fields(Model) if each.compare and each.name not in rewritten]
    for old, new in zip(crew.models, after.listed, strict=False):
        if changed := [key for key in compared if new and getattr(old, key) != getattr(new, key)]:
            keys = listed(changed, "and")
            yield f"this kind of file cannot hold the {keys} of {quoted(old.name)} exactly"
