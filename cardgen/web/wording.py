"""Problems in the builder's words, which speak of its fields and not of commands or YAML."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cardgen.diagnostics import CommandTalk, Diagnostic
from cardgen.files.formats.rule_changes import TRY_FLAG
from cardgen.files.schema.records import Record
from cardgen.web.form import label_of
from cardgen.web.formats import DOCUMENT, MODEL

_FIRST_PAGE = "on the first page, above “Add model”"
_THE_COLLECTIONS = f"The collection's rules have it. Choose this crew's {{key}} {_FIRST_PAGE}."
# The form's own messages and hints, by a problem's code and key. A key of None stands for any.
_MESSAGES = {
    ("missing-key", "models"): "this crew has no models yet",
    ("missing-key", "collection"): "this model is from a collection, and the crew has none",
    ("missing-key", "pool"): "{subject} needs dice",
    ("missing-key", "mental"): "this model needs a mental defence",
    ("missing-key", None): "{subject} needs {key}",
}
_HINTS = {
    ("missing-key", "models"): "Press “Add model” to start.",
    ("missing-key", "collection"): f"Choose its {{key}} {_FIRST_PAGE}.",
    ("missing-key", "pool"): "Choose a die for it.",
    ("missing-key", None): "",
    ("unknown-ability", "abilities"): f"Define it under {{key}}, {_FIRST_PAGE}.",
    ("unknown-ability", "rules"): _THE_COLLECTIONS,
    ("unknown-condition", "rules"): _THE_COLLECTIONS,
    ("unknown-name", "summoned"): "A model can be summoned only if it has {key} ticked.",
    ("never-summoned", "summoned"): "Choose it under a special’s “Summons”, or untick {key}.",
    ("unknown-trigger", "rules"): _THE_COLLECTIONS,
    ("bad-pool", "defence"): "Set the multiplier to 1.",
    ("team-pool", ""): "Choose its die again, or tick “Fixed Strength”.",
    ("hopeless-test", ""): "Lower “Difficulty” or “Wins needed”, or use a larger pool.",
    ("wrong-type", ""): "",
}


def on_the_page(text: str) -> str:
    return text.otherwise if isinstance(text, CommandTalk) else text


def page_words(found: Diagnostic) -> dict[str, str]:
    return {"message": found.message, "hint": on_the_page(found.hint)}


def form_words(found: Diagnostic, records: Sequence[Record]) -> dict[str, str]:
    """`records` lead to the problem, innermost first, and give its key a label."""
    code, key, words = found.code, found.key, page_words(found)
    having = (each for each in (*records, MODEL, DOCUMENT) if key in each.keys)
    label = next((label_of(each, key) for each in having), key)
    for part, table in (("message", _MESSAGES), ("hint", _HINTS)):
        own = table.get((code, key), table.get((code, None)) if key else None)
        if own is not None:
            words[part] = own.format(key=f"“{label}”", subject=found.subject)
    return words


def in_a_sheet(found: Diagnostic, file: str) -> dict[str, Any]:
    """For a list of a collection's problems, in which each must say where it is."""
    return (
        asdict(found)
        | page_words(found)
        | {"where": f"{file}, {found.where}" if found.line else ""}
    )


def in_one_line(found: Diagnostic, file: str) -> str:
    where = ", ".join(filter(None, (file, found.where if found.line else "")))
    if found.file == TRY_FLAG:  # A change to try is in no file, so it stands for itself.
        where = f"“{found.excerpt.strip()}”"
    return f"{where}: {found.message}. {on_the_page(found.hint)}".strip()
