"""Files to start from: a short crew, the examples, empty sheets, and copies of built-in files."""

import json
import re
from pathlib import Path

from cardgen.diagnostics import BadValue, choose, quoted
from cardgen.files.discovery import find_crews
from cardgen.files.disk import Disk, bundled
from cardgen.files.editing.edits import set_value
from cardgen.files.formats.json_schema import json_schema as json_schema
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.formats.scenarios import scenario_names as scenario_names
from cardgen.files.formats.scenarios import stock_path
from cardgen.files.formats.themes import THEMES
from cardgen.files.plain_text import decoded
from cardgen.files.spreadsheets.cells import is_spreadsheet as is_spreadsheet
from cardgen.files.writing import create_files, replace_files, unused_path

_NAMED_FILE = re.compile(r"^ *(?:collection|emblem|portrait): *([\w./-]+)$", re.MULTILINE)
_NAMED_CREW = re.compile(r"crew: ([\w-]+)\.yaml")
_EXAMPLE_CAMPAIGN = "long-winter.yaml"
# These are enough for two crews as they stand.
EXAMPLE_FIGURES = (
    ("Lamplighter", "Brawler", "Enforcer"),
    ("Harbour Master", "Captain", "Master"),
    ("Tide Witch", "Caster", "Master"),
    ("Stevedore", "Brute", "Enforcer"),
    ("Toll Keeper", "Gunslinger", "Enforcer"),
    ("Wrecker", "Assassin", "Enforcer"),
    ("Lookout", "Sniper", "Minion"),
    ("Wharf Dog", "Beast", "Minion"),
)
_ROOM_TO_TYPE = {"name": 24, "abilities": 32, "attack": 16, "faction": 14}


def conversions() -> tuple[str, ...]:
    from cardgen.api.conversions import conversion_names

    return conversion_names()


def examples() -> list[str]:
    return sorted(
        path.stem for path in bundled("crews").iterdir() if path.suffix in (".yaml", ".csv")
    )


def example_crews() -> list[str]:
    return sorted(path.stem for path in find_crews([bundled("crews")]).crews)


def starter_text() -> str:
    return (bundled("templates") / "starter.yaml").read_text("utf-8")


def starter_crew(path: Path) -> list[Path]:
    return create_files({path: starter_text().encode()})


def starter_sheet(path: Path) -> list[Path]:
    return create_files({path: _converted(bundled("templates") / "starter-shelf.yaml", path)})


def _converted(collection: Path, path: Path) -> bytes:
    """A spreadsheet also gets empty columns for the keys that are most often wanted."""
    from cardgen.api.saving_as import converted

    keys = ("swarm", "requires", "summoned", "portrait")
    columns: list[tuple[str | int, ...]] = [(key,) for key in keys]
    columns += [("attacks", n, "text") for n in (1, 2)]
    return converted(collection, path, columns)[0]


def sheet_for_cards(conversion: str, path: Path) -> list[Path]:
    return create_files({path: sheet_to_fill(conversion, path)})


def sheet_to_fill(conversion: str, path: Path) -> bytes:
    """Every column holds text, so that a spreadsheet makes no date of 2/3/5."""
    from cardgen.api.conversions import CardHeading, card_headings
    from cardgen.files.spreadsheets.saving import NewSheet, SheetColumn, csv_bytes, xlsx_bytes

    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        message = f"cardgen cannot write a sheet as {quoted(path.name)}"
        raise BadValue("bad-choice", message, "End its name with .xlsx.")
    headings = card_headings(conversion)
    optional = (
        CardHeading("Faction", description="Sets the colour of its card."),
        CardHeading("Owned", description="How many you have."),
    )
    headings += [each for each in optional if all(each.heading != h.heading for h in headings)]
    examples = [[each.example for each in headings]]
    if [each.heading for each in headings[:3]] == ["Name", "Role", "Station"]:
        examples = [[*each, *[""] * len(headings[3:])] for each in EXAMPLE_FIGURES]
    if suffix != ".xlsx":
        rows = [[each.heading for each in headings], *examples]
        return csv_bytes(rows, "\t" if suffix == ".tsv" else ",")
    columns = []
    for place, each in enumerate(headings):
        kind = each.heading.lower().rstrip(" 0123456789") if place else "name"
        room = max([_ROOM_TO_TYPE.get(kind, 0), *map(len, each.choices)])
        attack = re.match(r"Attack (\d+)", each.heading)
        group = int(attack[1]) if attack else 0
        columns.append(SheetColumn(each.heading, each.description, each.choices, group, room))
    return xlsx_bytes([NewSheet("Cards", columns, examples)])


def copy_conversion(name: str, path: Path) -> list[Path]:
    from cardgen.converting.conversions import built_in_path

    source = built_in_path(choose(name, conversions(), "conversion"))
    return create_files({path: source.read_bytes()})


def copy_scenario(name: str, path: Path) -> list[Path]:
    return create_files({path: stock_path(choose(name, scenario_names(), "scenario")).read_bytes()})


def copy_example(name: str, path: Path) -> list[Path]:
    return create_files(example_files(name, path))


def example_files(name: str, path: Path) -> dict[Path, bytes]:
    """With the collection and pictures that it names, unless the same ones are already there.

    If the user has a different file under one of those names, the example's gets another name.
    """
    folder, name = bundled("crews"), choose(name, examples(), "example")
    if (shelf := folder / f"{name}.csv").exists():
        return {path: shelf.read_bytes() if path.suffix == ".csv" else _converted(shelf, path)}
    if is_spreadsheet(path):
        raise BadValue("bad-choice", "an example crew is a YAML file", "End its name with .yaml.")
    text, files = (folder / f"{name}.yaml").read_text("utf-8"), {}
    if _NAMED_CREW.search(text):
        return _example_campaign(text, path)
    for named in _NAMED_FILE.findall(text):
        data, wanted = (folder / named).read_bytes(), path.parent / named
        if is_spreadsheet(wanted):  # Scripts rely on the collection being shelf.yaml.
            wanted = wanted.with_suffix(".yaml")
            data = _converted(folder / named, wanted)
        target = unused_path(wanted, data)
        if target == path:
            target = unused_path(path.with_stem(f"{path.stem}-{target.stem}"), data)
        if not target.exists():
            files[target] = data
        text = text.replace(f": {named}", f": {target.relative_to(path.parent).as_posix()}")
    return {path: text.encode()} | files


def _example_campaign(text: str, path: Path) -> dict[Path, bytes]:
    """With copies of its crews, which have joined it."""
    files: dict[Path, bytes] = {}
    for name in dict.fromkeys(_NAMED_CREW.findall(text)):
        target = unused_path(path.with_name(f"{name}.yaml"), taken=[path])
        files |= example_files(name, target)
        files[target] = set_value(files[target].decode(), ["campaign"], path.name).encode()
        text = text.replace(f"crew: {name}.yaml", f"crew: {target.name}")
    return {path: text.replace(_EXAMPLE_CAMPAIGN, path.name).encode()} | files


def copy_ruleset(name: str, path: Path) -> list[Path]:
    source = bundled("templates") / "rulesets" / f"{choose(name, RULESETS, 'ruleset')}.yaml"
    text = re.sub(r"(?m)^name: .*", r"\g<0> (house)", source.read_text("utf-8"))
    return create_files({path: text.encode()})


def copy_theme(name: str, path: Path) -> list[Path]:
    """With a copy of the reference sheet's text beside it."""
    source = bundled("templates") / "themes" / f"{choose(name, THEMES, 'theme')}.yaml"
    reference = path.with_name(re.sub(r"[^\w-]", "_", path.stem) + "-reference.j2")
    text = f"{source.read_text('utf-8')}\nreference: {reference.name}\n"
    template = (bundled("templates") / "reference.j2").read_bytes()
    return create_files({path: text.encode(), reference: template})


def write_schema(kind: str | None, path: Path) -> None:
    """Replaces an older schema, or an empty file, but nothing else."""
    data = f"{json.dumps(json_schema(kind), indent=2)}\n".encode()
    old = decoded(Disk().read(path), str(path)).text if path.is_file() else ""
    if old.strip() and '"title": "cardgen ' not in old:
        create_files({path: data})
    else:
        replace_files([(path, data)])
