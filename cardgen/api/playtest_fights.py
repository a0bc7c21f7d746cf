"""The fights that a playtest plays under one variant: between named crews, or drawn ones."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import combinations, permutations

from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.forecast import why_no_forecast
from cardgen.analysis.random_pairings import draw_pairings
from cardgen.api.fights import check_length, fight_between
from cardgen.diagnostics import BadValue, CommandTalk, Report, quoted, refusal
from cardgen.files.formats.rule_changes import RuleChange
from cardgen.loaded import LoadedCrew
from cardgen.rules.legality import is_legal
from cardgen.rules.scenarios import Scenario
from cardgen.simulation.fights import Fight


def places_paired(count: int, has_sides: bool) -> list[tuple[int, int]]:
    """As in a matchup, two crews keep their sides, and more than two play both."""
    return list((permutations if has_sides and count > 2 else combinations)(range(count), 2))


def distinct_names(named: Sequence[LoadedCrew | RuleChange]) -> list[str]:
    names, seen = [], Counter[str]()
    for each in named:
        seen[each.name] += 1
        names.append(f"{each.name} {seen[each.name]}" if seen[each.name] > 1 else each.name)
    return names


def named_fights(
    crews: Sequence[LoadedCrew], terrain: str, scenario: Scenario | None, report: Report
) -> list[Fight]:
    fights = []
    for a, b in places_paired(len(crews), bool(scenario)):
        if reason := why_no_forecast(crews[a].models, crews[b].models):
            message = f"the fight with {quoted(crews[a].name)} cannot be played: {reason}"
            raise refusal(crews[b].place(), "too-large", message, "Playtest smaller crews.")
        fights.append(fight_between(crews[a], crews[b], terrain, report, scenario))
    return fights


def for_hire(shelf: LoadedCrew, report: Report) -> set[str]:
    """The ids of the models that crews may be drawn from."""
    ids = set()
    for model in shelf.models:
        if reason := why_unsolvable(model):
            message = f"{quoted(model.name)} has {reason}, so no crew is drawn with it"
            report.warning(model.place(), "too-large", message)
        elif not is_legal(model, shelf.rules):
            message = f"{quoted(model.name)} breaks the rules, so no crew is drawn with it"
            report.warning(
                model.place(), "no-crew-fits", message, CommandTalk("'cardgen check' shows how.")
            )
        elif not model.summoned:
            ids.add(model.id)
    return ids


def drawn_fights(
    shelf: LoadedCrew,
    ids: Container[str],
    budget: int,
    count: int,
    seed: int,
    terrain: str,
    scenario: Scenario | None,
) -> list[Fight]:
    check_length(shelf, scenario)
    models, place = [each for each in shelf.models if each.id in ids], shelf.place("models")
    try:
        pairings = draw_pairings(models, shelf.models, shelf.rules, budget, count, seed)
    except BadValue as bad:
        raise refusal(place, bad.code, bad.message, "Lower the budget.") from None
    if not pairings:
        message = f"no legal crew costs {budget} points or less in {shelf.rules.name}"
        raise refusal(place, "no-crew-fits", message, "Raise the budget.")
    for pairing in pairings:
        if reason := why_no_forecast(*pairing):
            message = f"crews of {budget} points cannot be played: {reason}"
            raise refusal(place, "too-large", message, "Lower the budget.")
    return [Fight(*each, shelf.rules, terrain, scenario=scenario) for each in pairings]
