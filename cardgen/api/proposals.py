"""Proposing crews from a collection, and writing one out."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardgen.analysis.evening import Playing, most_even
from cardgen.analysis.evening import games_to_find as games_to_find
from cardgen.analysis.forecast import Fight, Forecast, why_no_forecast
from cardgen.analysis.picking import Picker
from cardgen.analysis.table.terrain import USUAL_TERRAIN
from cardgen.api.fights import shared_rules
from cardgen.diagnostics import BadValue, Diagnostic, Report, folded, quoted, refusal, suggestion
from cardgen.files.disk import beside
from cardgen.files.formats.common import built_in_named
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.syntax.nodes import Scalar
from cardgen.files.writing import create_files
from cardgen.loaded import LoadedCrew
from cardgen.rules.costs import crew_cost
from cardgen.rules.hiring import copies_owned, with_summons
from cardgen.rules.legality import BREACHES, is_legal
from cardgen.rules.models import Model

_CREWS_SAMPLED = 300


class Proposal(NamedTuple):
    models: tuple[Model, ...]
    total: int
    forecast: Forecast | None = None


def propose(
    shelf: LoadedCrew,
    budget: int,
    include: Sequence[str] = (),
    keywords: Sequence[str] = (),
    against: LoadedCrew | None = None,
    wanted: int = 5,
    terrain: str = USUAL_TERRAIN,
    playing: Playing | None = None,
) -> tuple[list[Proposal], tuple[Diagnostic, ...]]:
    """Naming a model again in `include` asks for another copy of it."""
    report = Report(found for found in shelf.diagnostics if found.code not in BREACHES)
    required = Counter(shelf.models_named(name)[0] for name in include)
    candidates = _candidates(shelf, keywords, required, report)
    places = {index: required[model] for index, model in enumerate(candidates) if model in required}
    rules = shared_rules(shelf, against, report) if against else shelf.rules
    picks: Sequence[tuple[tuple[Model, ...], Forecast | None]]
    try:
        picker = Picker(candidates, rules, budget, places)
        picks = [(models, None) for models in picker.closest(wanted)]
        sample = picker.sample(_CREWS_SAMPLED) if against and picks else []
    except BadValue as bad:
        raise refusal(shelf.place("models"), bad.code, bad.message, bad.hint) from None
    if not picks:
        message = f"no legal crew from this collection costs {budget} points or less"
        hint = "Raise the budget, or ask less of --include and --keyword."
        raise refusal(shelf.place("models"), "no-crew-fits", message, hint)
    if against:
        reason = why_no_forecast(picks[0][0], against.models)
        crews = (with_summons(models, shelf.models) for models in sample)
        fights = {
            Fight(crew, against.models, rules, terrain): hired
            for crew, hired in zip(crews, sample, strict=True)
            if not why_no_forecast(crew, against.models)
        }
        found = most_even(list(fights), wanted, playing or Playing())
        if not (picks := [(fights[fight], result) for fight, result in found]):
            message = f"no fight with this crew can be forecast: {reason}"
            raise refusal(against.place(), "too-large", message, "Leave out --against.")
    proposals = [Proposal(models, crew_cost(models, rules), result) for models, result in picks]
    return proposals, report.diagnostics


def _candidates(
    shelf: LoadedCrew, keywords: Sequence[str], required: Counter[Model], report: Report
) -> list[Model]:
    known = {folded(word): word for model in shelf.models for word in model.keywords}
    for word in keywords:
        if folded(word) not in known:
            message, hint = (
                f"no model has the keyword {quoted(word)}",
                suggestion(word, known.values()),
            )
            report.error(shelf.place("models"), "unknown-name", message, hint)
    wanted, candidates = set(map(folded, keywords)), []
    for model in shelf.models:
        is_wanted = not wanted or wanted & set(map(folded, model.keywords))
        if required[model] > (owned := copies_owned(model)):
            message = f"{required[model]} of {quoted(model.name)} are wanted, and you own {owned}"
            report.error(model.place("owned"), "not-owned", message, "Raise 'owned'.")
        elif not (model in required or (is_wanted and not model.summoned)):
            continue
        elif is_legal(model, shelf.rules):
            candidates.append(model)
        else:
            tell = report.error if model in required else report.warning
            message = f"{quoted(model.name)} breaks the rules, so it cannot be picked"
            tell(model.place(), "no-crew-fits", message, "'cardgen check' shows how.")
    report.raise_errors()
    return candidates


def write_proposal(
    proposal: Proposal, shelf: LoadedCrew, budget: int, rules: str | None, path: Path
) -> None:
    """Never overwrites. `rules` is the ruleset chosen in place of the collection's."""

    def from_there(target: Path) -> str:
        try:
            return Path(os.path.relpath(target.resolve(), path.parent.resolve())).as_posix()
        except ValueError:  # on another Windows drive
            return target.resolve().as_posix()

    title = path.stem.replace("-", " ").replace("_", " ").title().strip()
    crew: dict[str, Any] = {"name": title or "Picked Crew", "budget": budget}
    named_at = shelf.places.get("rules")
    if rules:
        crew["rules"] = built_in_named(rules, RULESETS) or from_there(Path(rules))
    elif isinstance(named_at, Scalar) and (name := named_at.text):
        crew["rules"] = built_in_named(name, RULESETS) or from_there(beside(named_at, name))
    crew["collection"] = from_there(Path(shelf.file))
    crew["models"] = [
        {"use": model.name} | ({"count": model.count} if model.count > 1 else {})
        for model in proposal.models
    ]
    text = yaml.safe_dump(crew, allow_unicode=True, sort_keys=False, width=1000)
    create_files({path: text.encode()})
