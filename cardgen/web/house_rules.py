"""Keeping a change as house rules. They are always a new file, laid over the rules in force."""

import os
from pathlib import Path
from typing import Any

from cardgen.api.previews import is_mistake
from cardgen.diagnostics import BadValue, CardgenError, Report
from cardgen.files.disk import Disk
from cardgen.files.editing.edits import set_value
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.rulesets import RULESETS, read_ruleset, ruleset_named_at
from cardgen.loaded import LoadedCrew
from cardgen.web.workspace import ChangedOnDisk, Workspace


def rules_located(crew: LoadedCrew) -> str:
    """A built-in's name, or a whole path."""
    return ruleset_named_at(crew.places.get("rules")) or RULESETS[0]


def keep_house_rules(
    workspace: Workspace, ruleset: str, home: str, crew: str, rival: str
) -> dict[str, Any]:
    """The `ruleset` is saved beside `home`. The page itself changes the open `crew`."""

    def text_for(path: Path) -> str:
        text, report = set_value(ruleset, ["name"], path.stem.replace("-", " ").title()), Report()
        read_ruleset(str(path), None, Disk(workspace.root, {path: text}), report)
        report.raise_errors()
        return text

    kept = workspace.create_beside(home, "house rules", text_for)
    notes = [_set_to_use(workspace, rival, kept)] if rival else []
    return {"file": kept, "path": _as_named_by(crew, kept), "notes": notes}


def _as_named_by(crew: str, rules: str) -> str:
    return Path(os.path.relpath(rules, Path(crew).parent)).as_posix()


def _set_to_use(workspace: Workspace, crew: str, rules: str) -> str:
    """Returns what happened, in a sentence."""
    try:
        stored, was = workspace.open(crew), workspace.read(crew).usable_crew().rules.name
        text = set_value(stored.text, ["rules"], _as_named_by(crew, rules))
        for found in workspace.read(crew, text).diagnostics:
            if found.severity == "error" and is_mistake(found):
                return f"{crew} keeps its own rules, since it needs them: {found.message}."
        workspace.save(crew, text, stored.version)
    except (BadValue, CardgenError, ChangedOnDisk, UnsafeEdit):
        return f"{crew} could not be changed, so choose these rules there yourself."
    return f"{crew} now uses them, in place of {was}."
