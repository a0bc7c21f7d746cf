"""The rules that a fight is played by. They never depend on which crew is named first."""

from collections.abc import Collection
from dataclasses import fields, replace

from cardgen.diagnostics import CommandTalk, Place, Report, folded, listed, quoted
from cardgen.files.formats.rulesets import RULESETS, built_in_ruleset
from cardgen.loaded import LoadedCrew
from cardgen.rules.conditions import Condition
from cardgen.rules.ruleset import Ruleset

Crews = tuple[LoadedCrew, LoadedCrew]

_EACH_CREWS_OWN = ("name", "theme", "limits", "costs")
_OWN_PRICES = "Each keeps its own prices, so their points do not compare."
_POOLED = ("conditions", "stock_conditions", "markers")
_OF_PLAY = [each.name for each in fields(Ruleset) if each.name not in _EACH_CREWS_OWN + _POOLED]


def agree_rules(first: LoadedCrew, second: LoadedCrew, report: Report) -> tuple[Crews, Ruleset]:
    """The crews as they play, and their fight's rules. Raises `CardgenError` if they differ.

    Each crew keeps its own prices. A ruleset that was chosen for both settles their conditions.
    """
    if first.chosen_rules and second.chosen_rules and (names := _disputed(first, second)):
        first, second = _as_chosen(first, names, report), _as_chosen(second, names, report)
    errors = Report()
    _report_rulings(first, second, errors)
    for name in _disputed(first, second):
        _report_condition(name, first, second, errors)
    errors.raise_errors()
    if first.rules.costs != second.rules.costs:
        message = f"the crews are priced differently: {_who_plays_what(first, second)}"
        hint = CommandTalk(f"{_OWN_PRICES} Choose one with --rules.", _OWN_PRICES)
        report.warning(second.place("rules"), "different-prices", message, hint)
    return (first, second), _pooled(first, second)


def _who_plays_what(*crews: LoadedCrew) -> str:
    return ", and ".join(f"{quoted(each.name)} plays {quoted(each.rules.name)}" for each in crews)


def _rules_key(first: LoadedCrew, second: LoadedCrew) -> Place:
    return (second if "rules" in second.places else first).place("rules")


def _report_rulings(first: LoadedCrew, second: LoadedCrew, report: Report) -> None:
    if keys := [key for key in _OF_PLAY if getattr(first.rules, key) != getattr(second.rules, key)]:
        differing = listed(map(quoted, keys), "and")
        message = f"the crews' rules differ in {differing}: {_who_plays_what(first, second)}"
        hint = CommandTalk(
            "Give both the same 'rules', or choose one ruleset with --rules.",
            "Give both the same rules.",
        )
        report.error(_rules_key(first, second), "different-rules", message, hint)


def _disputed(first: LoadedCrew, second: LoadedCrew) -> list[str]:
    """The conditions that both have in play in different ways, or that only one has removed."""
    ours, theirs = (
        {each.name: each._replace(colour=None) for each in crew.conditions}
        for crew in (first, second)
    )
    core = {each.name for each in built_in_ruleset(RULESETS[0]).conditions}
    compared = (ours.keys() & theirs.keys()) | core
    return sorted(name for name in compared if ours.get(name) != theirs.get(name))


def _report_condition(name: str, first: LoadedCrew, second: LoadedCrew, report: Report) -> None:
    own = {**first.own_conditions, **second.own_conditions}
    message = f"{quoted(first.name)} and {quoted(second.name)} define {quoted(name)} differently"
    hint = CommandTalk(
        "Make the two the same, or choose a ruleset that defines it with --rules.",
        "Make the two the same.",
    )
    at = own.get(folded(name)) or _rules_key(first, second)
    report.error(at, "different-rules", message, hint)


def _as_chosen(crew: LoadedCrew, names: Collection[str], report: Report) -> LoadedCrew:
    """Without its own changes to these conditions, so that its cards say what is played."""
    assert crew.chosen_rules
    chosen, own = crew.chosen_rules, crew.rules

    def restored(
        changed: tuple[Condition, ...], ruled: tuple[Condition, ...]
    ) -> tuple[Condition, ...]:
        by_name = {each.name: each for each in changed}
        for each in ruled:
            if each.name in names and by_name.get(each.name) != each:
                by_name[each.name] = each
                message = f"this fight plays {quoted(each.name)} as {chosen.name} has it"
                at = crew.own_conditions.get(folded(each.name)) or crew.place()
                report.note(at, "different-rules", message)
        return tuple(by_name.values())

    rules = replace(
        own,
        conditions=restored(own.conditions, chosen.conditions),
        stock_conditions=restored(own.stock_conditions, chosen.stock_conditions),
    )
    return replace(crew, rules=rules)


def _pooled(first: LoadedCrew, second: LoadedCrew) -> Ruleset:
    """Each crew brings its markers, and the conditions that it has in play."""
    ours, theirs = first.rules, second.rules
    ruled = {each.name: each for each in ours.conditions}
    ruled |= {each.name: each for each in theirs.conditions if each.name not in ruled}
    named = (*ours.stock_conditions, *second.conditions, *first.conditions)
    stock = {each.name: each for each in named if each.name not in ruled}
    markers = {folded(each.name): each for each in (*ours.markers, *theirs.markers)}
    return replace(
        ours,
        conditions=tuple(ruled.values()),
        stock_conditions=tuple(stock.values()),
        markers=tuple(markers.values()),
    )
