"""Proposing crews from a collection, and writing one out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.even_fights import games_to_find as games_to_find
from cardgen.analysis.even_fights import most_even
from cardgen.analysis.forecast import Forecast, Playing, why_no_forecast
from cardgen.analysis.picking import Picker, Selection, Worth
from cardgen.analysis.rating import crew_rating, whole_rating
from cardgen.api.fights import fight_between
from cardgen.diagnostics import (
    BadValue,
    CommandTalk,
    Diagnostic,
    Report,
    folded,
    listed,
    quoted,
    refusal,
)
from cardgen.files.disk import path_from
from cardgen.files.formats.common import named_from
from cardgen.files.formats.rulesets import ruleset_to_write
from cardgen.files.formats.themes import THEMES
from cardgen.files.writing import create_files
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.pieces.wording.forecast_text import caveats
from cardgen.rules.costs import crew_cost
from cardgen.rules.hiring import (
    by_faction,
    copies_owned,
    from_one_box,
    left_by,
    may_serve_with,
    overdrawn,
    with_summons,
)
from cardgen.rules.legality import BREACHES, is_legal
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.simulation.terrain import USUAL_TERRAIN

_CREWS_SAMPLED = 300
FAIR_ENOUGH = 0.1  # either side of an even score


class Proposal(NamedTuple):
    models: tuple[Model, ...]
    total: int
    forecast: Forecast | None = None
    rating: int | None = None
    caveats: tuple[str, ...] = ()  # about the forecast


def propose(
    shelf: LoadedCrew,
    budget: int,
    include: Sequence[str] = (),
    keywords: Sequence[str] = (),
    against: LoadedCrew | None = None,
    wanted: int = 5,
    terrain: str = USUAL_TERRAIN,
    playing: Playing | None = None,
    factions: Sequence[str] = (),
    scenario: Scenario | None = None,
    by: str = "points",
) -> tuple[list[Proposal], tuple[Diagnostic, ...]]:
    """Naming a model again in `include` asks for another copy of it.

    In a `scenario`, the proposed crew is the first side. The budget is of `points` or `rating`.
    """
    report = Report(found for found in shelf.diagnostics if found.code not in BREACHES)
    whole, is_one_box = shelf, bool(against and shelf.shares_a_box_with(against))
    if against and is_one_box:
        shelf = replace(shelf, models=left_by(against.models, shelf.models))
    required = Counter(shelf.models_named(name)[0] for name in include)
    for patron in [each for model in required for each in _patrons(model, shelf)]:
        required[patron] = required[patron] or 1
    candidates = hireable(shelf, factions, keywords, required, report, is_one_box)
    rules = shelf.rules
    fight = against and fight_between(shelf, against, terrain, report, scenario)
    worth: Worth = crew_rating if by == "rating" else crew_cost
    if by == "rating":
        candidates = _rated(candidates, required, report)
    ranked: list[tuple[int, Selection]] = []
    sample: list[Selection] = []
    try:
        pickers = _pickers(candidates, required, rules, budget, shelf.models, worth)
        for picker in pickers:
            ranked += enumerate(picker.closest(wanted))
            sample += picker.sample(max(_CREWS_SAMPLED // len(pickers), 1)) if against else []
    except BadValue as bad:
        raise refusal(shelf.place("models"), bad.code, bad.message, bad.hint) from None
    # Among crews that are as good, the factions take turns.
    ranked.sort(
        key=lambda each: (-worth(each[1], rules), not any(m.leader for m in each[1]), each[0])
    )
    closest = list(dict.fromkeys(crew for _, crew in ranked))
    picks: Sequence[tuple[Selection, Forecast | None]] = [
        (with_summons(each, shelf.models), None) for each in closest[:wanted]
    ]
    if not picks:
        amount = f"rates {budget}" if by == "rating" else f"costs {budget} points"
        message = f"no legal crew from this collection {amount} or less"
        more = ""
        if against and is_one_box:
            message += f", once the figures of {quoted(against.name)} are set aside"
            more = " If you have more of a figure, raise its 'owned'."
        hint = CommandTalk(
            f"Raise the budget, or ask less of --include, --faction and --keyword.{more}",
            f"Raise the budget, or set “Faction” to all.{more}",
        )
        raise refusal(shelf.place("models"), "no-crew-fits", message, hint)
    if against and fight:
        reason = why_no_forecast(picks[0][0], against.models)
        pairs = ((with_summons(each, whole.models), against.models) for each in sample)
        fights = dict.fromkeys(
            fight._replace(first=ours, second=theirs)
            for ours, theirs in (from_one_box(*each) if is_one_box else each for each in pairs)
            if not why_no_forecast(ours, theirs)
        )
        found = most_even(list(fights), wanted, playing or Playing())
        if not (picks := [(each.first, result) for each, result in found]):
            message = f"no fight with this crew can be forecast: {reason}"
            raise refusal(
                against.place(), "too-large", message, CommandTalk("Leave out --against.")
            )
        _warn_if_uneven(found[0][1], against, is_one_box, report)
    proposals = []
    for models, result in picks:
        crew = replace(shelf, name="The proposed crew", models=models)
        said = tuple(caveats((crew, against), fight)) if against and fight else ()
        rating = whole_rating(models, rules)
        proposals.append(Proposal(models, crew_cost(models, rules), result, rating, said))
    return proposals, report.diagnostics


def _warn_if_uneven(best: Forecast, against: LoadedCrew, is_one_box: bool, report: Report) -> None:
    if abs(best.score - 0.5) - best.margin > FAIR_ENOUGH:
        source = "from the figures that are left " if is_one_box else ""
        message = f"no crew {source}is an even match: the nearest scores {percent(best.score)}%"
        is_weaker = best.score < 0.5
        hint = "Raise the budget, or make this crew smaller." if is_weaker else "Lower the budget."
        report.warning(against.place(), "no-crew-fits", message, hint)


def _rated(candidates: Sequence[Model], required: Counter[Model], report: Report) -> list[Model]:
    """A model with no rating would otherwise be hired for nothing."""
    rated = []
    for model in candidates:
        if not model.summoned and (reason := why_unsolvable(model)):
            tell = report.error if model in required else report.warning
            message = f"{quoted(model.name)} has no rating, so it cannot be picked: {reason}"
            tell(model.place(), "no-crew-fits", message, "Pick by points to hire it.")
        else:
            rated.append(model)
    report.raise_errors()
    return rated


def _patrons(model: Model, shelf: LoadedCrew) -> list[Model]:
    """The model that this one requires, and the one that that requires, and so on."""
    chain = [model]
    while chain[-1].requires and (patron := shelf.models_named(chain[-1].requires)[0]) not in chain:
        chain.append(patron)
    return chain[1:]


def _pickers(
    candidates: Sequence[Model],
    required: Counter[Model],
    rules: Ruleset,
    budget: int,
    collection: Sequence[Model],
    worth: Worth,
) -> list[Picker]:
    """One for each faction that has all the models wanted."""
    groups = [group for group in by_faction(candidates) if group[0].faction] or [[]]
    pickers = []
    for group in groups:
        if all(may_serve_with(model, group[:1]) for model in required):
            models = [model for model in candidates if may_serve_with(model, group[:1])]
            places = {
                index: required[each] for index, each in enumerate(models) if each in required
            }
            pickers.append(Picker(models, rules, budget, places, collection, worth))
    return pickers


def hireable(
    shelf: LoadedCrew,
    factions: Sequence[str],
    keywords: Sequence[str],
    required: Counter[Model],
    report: Report,
    has_rival: bool,
) -> list[Model]:
    """If it `has_rival`, the shelf holds only what that crew has left."""
    have = "the rival leaves" if has_rival else "you own"
    in_faction, with_keyword = (
        set(shelf.models_in(*words)) for words in ((factions, ()), ((), keywords))
    )
    sides = {folded(each.faction): each.faction for each in required if each.faction}
    if len(sides) > 1:
        message = f"a crew keeps to one faction, and you ask for {listed(sides.values(), 'and')}"
        report.error(shelf.place("models"), "no-crew-fits", message, "Include fewer models.")
    for name in _lacking_to_summon(list(required.elements()), shelf):
        message = f"one {quoted(name)} is needed for summoning, and {have} none to spare"
        report.error(shelf.place("models"), "not-owned", message, "Include fewer models.")
    candidates = []
    for model in shelf.models:
        is_allowed = model in in_faction or not model.faction
        is_wanted = is_allowed and model in with_keyword
        if model in required and not is_allowed:
            message = f"{quoted(model.name)} is in {model.faction}, not {listed(factions)}"
            report.error(
                model.place("faction"),
                "no-crew-fits",
                message,
                CommandTalk("Leave out --faction.", "Set “Faction” to all."),
            )
        elif required[model] > (owned := copies_owned(model)):
            message = f"{required[model]} of {quoted(model.name)} are wanted, and {have} {owned}"
            report.error(model.place("owned"), "not-owned", message, "Raise 'owned'.")
        elif not (model in required or (is_wanted and not model.summoned)):
            continue
        elif copies_owned(model) and (lacking := _lacking_to_summon([model], shelf)):
            name, summons = quoted(model.name), quoted(lacking[0])
            message = f"{name} is not picked, since {have} no {summons} to summon"
            report.note(model.place(), "summons-not-owned", message, "Raise 'owned'.")
        elif is_legal(model, shelf.rules):
            candidates.append(model)
        else:
            tell = report.error if model in required else report.warning
            message = f"{quoted(model.name)} breaks the rules, so it cannot be picked"
            tell(model.place(), "no-crew-fits", message, CommandTalk("'cardgen check' shows how."))
    report.raise_errors()
    return candidates


def _lacking_to_summon(models: Sequence[Model], shelf: LoadedCrew) -> list[str]:
    if not any(each.summons for model in models for each in model.specials):
        return []
    crew = with_summons(models, shelf.models)
    return list(overdrawn(crew, (each for each in crew if each.joins_by_itself)))


def write_proposal(
    proposal: Proposal, shelf: LoadedCrew, budget: int | None, rules: str | None, path: Path
) -> None:
    """Never overwrites. `rules` is the ruleset chosen in place of the collection's."""
    title = path.stem.replace("-", " ").replace("_", " ").title().strip() or "Picked Crew"
    hired = [(model.name, model.count) for model in hired_in(proposal)]
    create_files({path: crew_text(title, hired, shelf, budget, rules, path.parent).encode()})


def hired_in(proposal: Proposal) -> list[Model]:
    """Without the summons, which join a crew from its collection by themselves."""
    return [each for each in proposal.models if not each.joins_by_itself]


def crew_text(
    title: str,
    hired: Sequence[tuple[str, int]],
    shelf: LoadedCrew,
    budget: int | None,
    rules: str | None,
    folder: Path,
) -> str:
    """A crew file for `folder` that takes these models, by name and count, from the shelf.

    It has the shelf's rules, theme and print options, so that its cards are the shelf's.
    """
    crew: dict[str, Any] = {"name": title} | ({} if budget is None else {"budget": budget})
    if named := ruleset_to_write(folder, rules, shelf.places.get("rules")):
        crew["rules"] = named
    shelf.models_named(*dict(hired))  # An unknown name raises.
    if named := named_from(folder, shelf.places.get("theme"), THEMES):
        crew["theme"] = named
    if printing := {key: each for key, each in asdict(shelf.print).items() if each is not None}:
        crew["print"] = printing
    crew["collection"] = path_from(folder, Path(shelf.file))
    crew["models"] = [{"use": name} | ({"count": n} if n > 1 else {}) for name, n in hired]
    return yaml.safe_dump(crew, allow_unicode=True, sort_keys=False, width=1000)
