"""Keeping a change as house rules. They are always a new file, laid over the rules in force."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.api.previews import is_mistake
from cardgen.diagnostics import BadValue, CardgenError, Report
from cardgen.files.disk import Disk, path_from
from cardgen.files.editing.edits import fit_for, set_value
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.rulesets import RULESETS, read_ruleset, ruleset_named_at
from cardgen.loaded import LoadedCrew
from cardgen.web.offers import new_errors, offer
from cardgen.web.workspace import Stored, Workspace


def rules_located(crew: LoadedCrew) -> str:
    """A built-in's name, or a whole path."""
    return ruleset_named_at(crew.places.get("rules")) or RULESETS[0]


def keep_house_rules(
    workspace: Workspace, ruleset: str, home: str, crews: Mapping[str, Stored]
) -> dict[str, Any]:
    """The `ruleset` is saved beside `home`. No crew is changed, but each gets an offer."""

    def text_for(path: Path) -> str:
        text, report = set_value(ruleset, ["name"], path.stem.replace("-", " ").title()), Report()
        read_ruleset(str(path), None, Disk(workspace.root, {path: text}), report)
        report.raise_errors()
        return text

    kept = workspace.create_beside(home, "house rules", text_for)
    return {"file": kept, "crews": [_offer_to(workspace, *each, kept) for each in crews.items()]}


def _offer_to(workspace: Workspace, crew: str, stored: Stored, rules: str) -> dict[str, Any]:
    """It has a `refusal` if the crew cannot take the rules, or else the rules that it `breaks`."""
    named = path_from(workspace.path_of(crew).parent, workspace.path_of(rules))
    try:
        before = workspace.read(crew, stored.text)
        was = before.usable_crew().rules.name
        text = fit_for(crew, set_value(stored.text, ["rules"], named))
    except (BadValue, CardgenError, UnsafeEdit):
        return {"refusal": f"{crew} could not be changed, so choose these rules there yourself."}
    errors = new_errors(before, workspace.read(crew, text).diagnostics)
    if mistake := next(filter(is_mistake, errors), None):
        return {"refusal": f"{crew} keeps its own rules, since it needs them: {mistake.message}."}
    return offer(crew, stored, text) | {"rules": was, "breaks": [each.message for each in errors]}
