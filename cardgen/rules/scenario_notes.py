"""Warnings about scenarios that can be played, but not as their writer is likely to have meant."""

from itertools import combinations

from cardgen.diagnostics import Report, quoted
from cardgen.rules.conditions import Hand
from cardgen.rules.game_length import warn_if_too_long
from cardgen.rules.odds import chance_to_pass
from cardgen.rules.pools import DICE
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import AT_OBJECTIVES, HANDLING_RANGE, Scenario


def warn_of_oddities(scenario: Scenario, rules: Ruleset, report: Report) -> None:
    if scenario.rounds:
        warn_if_too_long(scenario.rounds, scenario.places["rounds"], report)
    _hopeless_awards(scenario, rules, report)
    aims = {each.aim for each in scenario.scoring}
    if aims & {"holding", "working"}:  # Things to carry off may well lie in one heap.
        _stacked_objectives(scenario, rules, report)
    # Where the sides score differently, the scenario is uneven on purpose.
    if aims.intersection(AT_OBJECTIVES) and all(each.side is None for each in scenario.scoring):
        _objectives_at_home(scenario, rules, report)


def _hopeless_awards(scenario: Scenario, rules: Ruleset, report: Report) -> None:
    die = max(each for each in DICE if each <= max(rules.limits.skill, DICE[0]))
    for number, award in enumerate(scenario.scoring):
        at = scenario.places[f"scoring.{number}"]
        can_pass = chance_to_pass(Hand(1, die), award.difficulty, 1, rules.test)
        if award.aim == "working" and not can_pass:
            message = (
                f"no die can pass a difficulty of {award.difficulty}: "
                f"the largest in {rules.name} is a d{die}"
            )
            report.warning(at, "hopeless-test", message, "Lower 'difficulty'. The usual one is 5.")
        elif award.aim == "leader" and not rules.limits.leaders:
            message = f"{rules.name} allows no leaders, so this can never score"
            report.warning(at, "odd-scenario", message, "Take it out, or use other rules.")


def _stacked_objectives(scenario: Scenario, rules: Ruleset, report: Report) -> None:
    for (_, first), (number, second) in combinations(enumerate(scenario.objectives), 2):
        if abs(first.spot(rules.table) - second.spot(rules.table)) < HANDLING_RANGE:
            message = f"{quoted(second.name)} lies on top of {quoted(first.name)}"
            hint = "Move one, or keep one and raise the 'points'."
            report.warning(scenario.places[f"objectives.{number}"], "odd-scenario", message, hint)


def _objectives_at_home(scenario: Scenario, rules: Ruleset, report: Report) -> None:
    spots = [each.spot(rules.table) for each in scenario.objectives]
    first, second = (
        [number for number, spot in enumerate(spots) if zone.depth(spot) >= 0]
        for zone in scenario.zones(rules)
    )
    if len(first) != len(second):
        side, number = ("first", first[-1]) if len(first) > len(second) else ("second", second[-1])
        name = quoted(scenario.objectives[number].name)
        message = f"{name} lies in the {side} side's set-up zone, so that side starts with it"
        hint = "Move it, or give the other side one too."
        report.warning(scenario.places[f"objectives.{number}"], "odd-scenario", message, hint)
