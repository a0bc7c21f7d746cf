"""Scenario files: reading them, and checking that they can be played."""

import os
from pathlib import Path

from cardgen.diagnostics import Report, listed, quoted, refusal, suggestion, whole_file
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.common import built_in_named, read_document
from cardgen.files.formats.kinds import open_named
from cardgen.files.formats.scenario_keys import SCENARIO, SIDES
from cardgen.files.schema.records import Fields
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenario_notes import warn_of_oddities
from cardgen.rules.scenarios import AT_OBJECTIVES, Award, Objective, Scenario

FIRST_TO_PLAY = "lamplighters"
MOST_OBJECTIVES = MOST_AWARDS = 12
_AIM_OF_KEY = {"from_round": "holding", "difficulty": "working", "wins": "working", "each": "out"}


def scenario_names() -> tuple[str, ...]:
    """The stock scenarios. The one to play first comes first."""
    names = (path.stem for path in (bundled("templates") / "scenarios").glob("*.yaml"))
    return tuple(sorted(names, key=lambda name: (name != FIRST_TO_PLAY, name)))


def stock_path(name: str) -> Path:
    return bundled("templates") / "scenarios" / f"{name}.yaml"


def load_scenario(
    name_or_path: str | os.PathLike[str], rules: Ruleset, report: Report, disk: Disk | None = None
) -> Scenario:
    """A stock scenario by name, or a file. Raises `CardgenError` if it has mistakes.

    Its `places` has the file's keys, and `objectives.0`, `scoring.0` and so on for their entries.
    """
    name, names = os.fspath(name_or_path), scenario_names()
    if stock := built_in_named(name, names):
        source = Disk().source(stock_path(stock))
    elif Path(name).suffix or os.path.isfile(name):
        source = (disk or Disk()).source(Path(name))
    else:
        hint = suggestion(name, names, f"Use {listed([*names, 'a path'])}.")
        message = f"there is no scenario {quoted(name)}"
        raise refusal(whole_file(name), "unknown-name", message, hint)
    own = Report()
    fields = read_document(open_named(source, "scenario", None, own), "scenario", SCENARIO, own)
    scenario = _scenario(fields)
    _check_lists(fields, own)
    _check_setup(scenario, fields, rules, own)
    for entry in fields.get("scoring", ()):
        _check_keys(entry, own)
        _check_it_can_score(entry, fields, scenario.applied_to(rules).rounds, own)
    report.extend(own.diagnostics)
    own.raise_errors()
    warn_of_oddities(scenario, rules, report)
    return scenario


def _scenario(fields: Fields) -> Scenario:
    places = {"name": fields.at, **fields.places}
    for key in ("objectives", "scoring"):
        places |= {f"{key}.{number}": each.at for number, each in enumerate(fields.get(key, ()))}
    return Scenario(
        name=fields.get("name", Path(fields.at.source.name).stem),
        objectives=tuple(
            Objective(each.get("name", "Objective"), *each.get("at"))
            for each in fields.get("objectives", ())
            if each.get("at")
        ),
        scoring=tuple(map(_award, fields.get("scoring", ()))),
        places=places,
        **{key: fields.get(key) for key in ("text", "rounds", "setup") if key in fields.values},
    )


def _award(entry: Fields) -> Award:
    keys = dict(entry.values)
    aim, side = keys.pop("for", ""), keys.pop("side", None)
    return Award(aim, side=SIDES.index(side) if side else None, **keys)


def _check_lists(fields: Fields, report: Report) -> None:
    for key, most in (("objectives", MOST_OBJECTIVES), ("scoring", MOST_AWARDS)):
        if (count := len(fields.get(key, ()))) > most:
            message = f"'{key}' has {count} entries, and the limit is {most}"
            report.error(fields.place(key), "too-large", message, "Remove some.")
    if fields.sound and not fields.get("scoring"):
        hint = "Add an entry, like {for: out}."
        report.error(fields.place("scoring"), "missing-key", "there is no way to score", hint)


def _check_setup(scenario: Scenario, fields: Fields, rules: Ruleset, report: Report) -> None:
    first, second = scenario.zones(rules)
    if scenario.setup == "surrounded":
        least = 2 * (first.inches + second.inches)
        fits, hint = rules.table > least, f"It needs a 'table' of more than {least:g} inches."
    else:
        fits, hint = first.inches > 0, "Make the ruleset's 'gap' smaller, or its 'table' larger."
    if not fits:
        message = f"the set-up '{scenario.setup}' does not fit a table of {rules.table:g} inches"
        report.error(fields.place("setup"), "conflicting-keys", message, hint)


def _check_keys(entry: Fields, report: Report) -> None:
    if not entry.given("text"):
        hint = "Say what scores, like 'for: holding', or write a rule of your own as 'text'."
        entry.require("for", "a way to score", hint, report)
    elif entry.given("for"):
        message = "a way to score has 'for' or 'text', not both"
        hint = "The card words a 'for' by itself. Give a rule of your own an entry of its own."
        report.error(entry.place("text"), "conflicting-keys", message, hint)
    if "for" in entry.broken or not (entry.given("for") or entry.given("text")):
        return
    for key, aim in _AIM_OF_KEY.items():
        if entry.given(key) and entry.get("for") != aim:
            message = f"'{key}' goes only with 'for: {aim}'"
            report.error(entry.place(key), "conflicting-keys", message, "Remove it.")


def _check_it_can_score(entry: Fields, fields: Fields, rounds: int, report: Report) -> None:
    aim, start = entry.get("for"), _award(entry).from_round
    may_be_mistyped = fields.may_have_lost_keys or "objectives" in fields.broken
    if aim in AT_OBJECTIVES and not fields.get("objectives") and not may_be_mistyped:
        hint = "Add some, like 'objectives: [{name: Well, at: [50%, 50%]}]'."
        message = f"'{aim}' needs objectives, and there are none"
        report.error(entry.place("for"), "missing-key", message, hint)
    if aim == "holding" and start > rounds:
        message = f"holding scores from round {start}, but the game ends with round {rounds}"
        hint = "Give an earlier 'from_round', or more 'rounds'."
        report.error(entry.place("from_round"), "conflicting-keys", message, hint)
