"""A model made from a role or a card's numbers, shown as it would be in the crew."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardgen.api.conversions import card_headings, convert_row
from cardgen.api.previews import preview, roles_on_offer, rules_named
from cardgen.api.pricing import price_model
from cardgen.api.starters import EXAMPLE_FIGURES
from cardgen.diagnostics import CardgenError, Diagnostic, folded
from cardgen.files.crews import Reading
from cardgen.files.disk import Disk
from cardgen.options import PrintOptions
from cardgen.web.conversions import located, offered_conversions
from cardgen.web.edits import Editor
from cardgen.web.form import tidied
from cardgen.web.formats import MODEL
from cardgen.web.offers import new_errors
from cardgen.web.view import as_address
from cardgen.web.wording import form_words
from cardgen.web.workspace import Workspace

_UNNAMED = "New model"


def ways_to_start(workspace: Workspace) -> dict[str, Any]:
    """`headings` has what to type for each game's card, apart from the model's name."""
    headings = {}
    for name in offered_conversions(workspace):
        with suppress(CardgenError):  # Its mistakes are shown when a sheet is converted by it.
            found = card_headings(located(workspace, name))
            typed = [each._asdict() for each in found[1:] if each.heading != "Role"]
            if any(each["heading"] != "Station" for each in typed):
                headings[name] = typed
    return roles_on_offer() | {"headings": headings, "examples": EXAMPLE_FIGURES}


def new_model(
    workspace: Workspace,
    read: Callable[[str], Reading],
    text: str,
    conversion: str,
    cells: dict[str, str],
    options: PrintOptions,
) -> dict[str, Any]:
    """`read` reads a text as the open crew. `definitions` are the edits that its rules need."""
    before = read(text)
    name = cells.get("Name") or cells.get("Role") or _UNNAMED
    conversion = located(workspace, conversion)
    row = convert_row(
        _whole_row(cells, name, conversion), conversion, rules_named(before), Disk(workspace.root)
    )
    problems = list(map(_problem, row.diagnostics))
    if not row.model:
        errors = [each for each in problems if each["severity"] == "error"]
        return {"model": None, "problems": errors}
    known = before.abilities
    defined = {
        "abilities": known and known.definitions,
        "triggers": known and known.triggers.definitions,
    }
    model = tidied(row.model, MODEL) | {"name": name}
    definitions = [
        {"action": "set", "path": [kind, each], "value": keys}
        for kind, named in row.definitions.items()
        for each, keys in named.items()
        if folded(each) not in (defined[kind] or ())
    ]
    editor = Editor(text, [], {})
    editor.apply("add", ["models"], model)
    for each in definitions:
        editor.apply(each["action"], each["path"], each["value"])
    after = read(editor.text)
    pictures, found = preview(after, options, len(after.listed) - 1, "stats")
    caused = new_errors(before, found)
    answer = {
        "model": model,
        "definitions": definitions,
        "cards": list(map(as_address, pictures)),
        "problems": [*map(_problem, caused), *problems],
    }
    if after.crew and (added := after.listed[-1]):
        price = price_model(added, after.crew)
        answer |= {"cost": price.cost, "rating": price.rating}
    return answer


def _whole_row(cells: dict[str, str], name: str, conversion: str) -> dict[str, str]:
    of_name, *others = (each.heading for each in card_headings(conversion))
    # In a sheet, a row that starts with # is a comment.
    return {of_name: name.lstrip("# ") or _UNNAMED} | {each: cells.get(each, "") for each in others}


def _problem(found: Diagnostic) -> dict[str, str]:
    return form_words(found, ()) | {"severity": found.severity}
