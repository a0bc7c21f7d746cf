"""The kinds of table in a collection, and how each is known by its headings."""

import re

from cardgen.diagnostics import CardgenError, Place, folded, listed, quoted, refusal
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import TRIGGER
from cardgen.files.formats.crew_keys import FACTION, SHELVED
from cardgen.files.formats.ruleset_keys import CONDITION
from cardgen.files.schema.records import Key, Record
from cardgen.files.schema.texts import NAME, TEXT
from cardgen.files.schema.values import FLAG
from cardgen.files.spreadsheets.cells import Sheet
from cardgen.files.spreadsheets.finding import Headings, Row, Table, Vocabulary
from cardgen.files.spreadsheets.headings import column_named

_REMOVED = Key(FLAG, "Takes a condition out of the rules.")
# Each but the models' is known by its title, or by its first heading.
TABLES = {
    "models": SHELVED,
    "abilities": Record("an ability", {"name": Key(NAME, "", ("ability",)), **ABILITY.keys}),
    "triggers": Record("a trigger", {"name": Key(NAME, "", ("trigger",)), **TRIGGER.keys}),
    "conditions": Record(
        "a condition",
        {"name": Key(NAME, "", ("condition",)), **CONDITION.keys, "removed": _REMOVED},
    ),
    "factions": Record("a faction", {"name": Key(NAME, "", ("faction",)), **FACTION.keys}),
    "settings": Record("a setting", {"name": Key(NAME, "", ("setting",)), "value": Key(TEXT, "")}),
}
FIRST_HEADINGS = {
    "abilities": "Ability",
    "triggers": "Trigger",
    "conditions": "Condition",
    "factions": "Faction",
    "settings": "Setting",
}
IN_LINES = ("abilities", "triggers")  # One column is enough for these.
BY_NAME = (*IN_LINES, "conditions", "factions")
_SIGNS_OF_MODELS = {"body", "mind", "minions", "swarm", "move", "defence", "attacks"}
_NEEDED = ("Name", "Body", "Mind", "Move", "Physical", "Mental")
_OTHER_WORDS = {
    "Name": r".*name|model|unit|character|figure|miniature",
    "Body": r"life|health|wounds?|hp|hits|hitpoints",
}
ROWS_SEARCHED = 40


def _is_heading(text: str) -> bool:
    return bool(column_named(text, SHELVED))


def _kind_of(headings: Headings, sheet_title: str, title: str) -> str | None:
    def keys(kind: str) -> set[str | int]:
        columns = (column_named(text, TABLES[kind]) for text in headings.values())
        return {column.steps[0] for column in columns if column and not column.is_bare}

    first = headings[min(headings)].capitalize()
    has_models = keys("models") & _SIGNS_OF_MODELS
    has_name = any(folded(text) == "name" for text in headings.values())
    for kind, heading in FIRST_HEADINGS.items():
        is_titled = kind == folded(sheet_title) or kind in folded(title)
        # "Settings" may be anything.
        if is_titled and kind in BY_NAME and "name" in keys(kind) and not has_models - {"attacks"}:
            return kind
        is_whole = len(keys(kind)) > 1 or (kind in IN_LINES and len(headings) == 1)
        if first == heading and not has_name and is_whole:
            return kind
    is_evident = len(has_models) > (0 if "name" in keys("models") else 2)
    return "models" if is_evident else None


def _may_start(row: Row, table: Table) -> bool:
    def is_of_names(place: int) -> bool:
        column = column_named(table.headings.get(place, ""), TABLES[table.kind])
        return bool(column and column.steps == ("name",))

    firsts = ("Name", *FIRST_HEADINGS.values())
    places = (place for place, cell in row.items() if cell.text.capitalize() in firsts)
    return any(place == min(row) or is_of_names(place) for place in places)


OF_A_COLLECTION = Vocabulary(_is_heading, _kind_of, _may_start)


def how_to_supply(needed: list[str], headings: list[str]) -> str:
    """Which of these headings to rename, and what to add."""
    renamed = {
        each: text
        for each in needed
        for text in reversed(headings)
        if each in _OTHER_WORDS and re.fullmatch(_OTHER_WORDS[each], folded(text[:80]))
    }
    renames = listed((f"{quoted(text)} to {each}" for each, text in renamed.items()), "and")
    added = listed((each for each in needed if each not in renamed), "and")
    return " ".join(filter(None, (renames and f"Rename {renames}.", added and f"Add {added}.")))


def lack_of_headings(sheets: list[Sheet], start: Place) -> CardgenError:
    """Points to the row that comes nearest to being the models' headings."""
    at, texts, known = start, list[str](), list[str]()
    for sheet in sheets:
        for number, row in sorted(sheet.rows.items())[:ROWS_SEARCHED]:
            cells = list(dict.fromkeys(cell.text for cell in row.values()))
            if len(found := list(filter(_is_heading, cells))) > len(known):
                at, texts, known = Place(sheet, number, min(row)), cells, found
    message = "there is no row of headings for models"
    hint = f"Put {listed(_NEEDED, 'and')} above the models."
    if known:
        message += f": in this row, cardgen knows only {listed(map(quoted, known), 'and')}"
        given = {column_named(text, SHELVED) for text in known}
        needed = [each for each in _NEEDED if column_named(each, SHELVED) not in given]
        hint = how_to_supply(needed, texts) or hint
    return refusal(at, "bad-sheet", message, hint, subject="headings")
