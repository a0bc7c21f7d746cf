"""Advice for a crew that lacks what its collection's ruleset defines."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.diagnostics import Report, folded
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.common import or_report
from cardgen.files.formats.rulesets import read_ruleset
from cardgen.files.schema.records import Fields


def point_to_shelf_rules(shelf: Fields, crew: Path, disk: Disk, report: Report) -> None:
    """A crew does not take its collection's rules, which is easy to forget."""
    codes = "unknown-condition", "unknown-ability", "unknown-trigger", "bad-phrase"
    lacking = [e for e in report.diagnostics if e.code in codes and e.severity == "error"]
    name, place, quiet = shelf.get("rules"), shelf.place("rules"), Report()
    if not (lacking and name):
        return
    if not (ruleset := or_report(quiet, lambda: read_ruleset(name, place, disk, quiet))):
        return
    defined = {
        "unknown-condition": [each.name for each in ruleset.rules.known_conditions],
        "unknown-ability": [each.name for each in ruleset.abilities.values()],
        "unknown-trigger": [each.name for each in ruleset.triggers.values()],
    }
    defined["bad-phrase"] = defined["unknown-condition"]
    if (path := beside(place, name)).is_file() and not Path(name).is_absolute():
        name = Path(os.path.relpath(path, crew.parent)).as_posix()
    hint = f"The collection's rules have it. Write 'rules: {name}' at the top of {crew.name}."
    report.revise(
        {
            found: replace(found, hint=hint, key="rules")
            for found in lacking
            if folded(found.subject) in map(folded, defined[found.code])
        }
    )
