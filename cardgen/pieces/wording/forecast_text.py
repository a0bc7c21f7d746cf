"""A forecast in words: its result, what it did not play, and how far to trust it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardgen.analysis.forecast import LEAVES_OUT, Forecast
from cardgen.diagnostics import listed
from cardgen.loaded import LoadedCrew
from cardgen.pieces.wording.scenario_text import needs_models
from cardgen.rules.causes import conditions_caused
from cardgen.rules.combat import dice_rolled
from cardgen.rules.live import unplayed_rules
from cardgen.rules.models import Model
from cardgen.rules.odds import chance_to_pass
from cardgen.rules.regenerating import DOWN_RULING
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Award, Scenario
from cardgen.rules.sides import other_side
from cardgen.simulation.fights import Fight


@dataclass(frozen=True, slots=True)
class Unplayed:
    """A `rule` of a model that the forecast leaves out. Brackets name a part of it.

    For a scenario's rule, `crew` is the scenario's name and `model` is "scoring". For a house
    rule, `crew` is the ruleset's name and `model` is "notes" or "conditions".
    """

    crew: str
    model: str
    rule: str


def by_model(unplayed: Sequence[Unplayed]) -> Iterator[str]:
    """A line for each model, with all of its rules."""
    for (crew, model), rules in groupby(unplayed, lambda each: (each.crew, each.model)):
        yield f"{crew}, {model}: {'; '.join(each.rule for each in rules)}"


def unplayed_in(
    crews: Sequence[LoadedCrew], scenario: Scenario | None = None
) -> tuple[Unplayed, ...]:
    return (*_of_models(crews), *_of_rules(crews), *_of_scoring(scenario))


def _of_models(crews: Sequence[LoadedCrew]) -> list[Unplayed]:
    found = (
        Unplayed(crew.name, model.name, rule)
        for crew in crews
        for model in crew.models
        for rule in unplayed_rules(model)
    )
    return list(dict.fromkeys(found))


def _of_rules(crews: Sequence[LoadedCrew]) -> list[Unplayed]:
    rules = crews[0].rules
    caused = (each for crew in crews for each in conditions_caused([crew], crew.rules))
    worded = sorted({f"{each.name} (text)" for each in caused if each.text})
    return [
        *(Unplayed(rules.name, "notes", each.title) for each in rules.notes),
        *(Unplayed(rules.name, "conditions", each) for each in worded),
    ]


def _of_scoring(scenario: Scenario | None) -> list[Unplayed]:
    if not scenario:
        return []
    texts = dict.fromkeys(each.text for each in scenario.scoring if not each.aim)
    return [Unplayed(scenario.name, "scoring", " ".join(text.split())) for text in texts]


def ground_of(fight: Fight) -> str:
    return "an open table" if fight.terrain == "open" else f"{fight.terrain} terrain"


def shares_in_words(result: Forecast, names: Sequence[str], is_rough: bool = False) -> str:
    shares = result.rough_percentages if is_rough else result.percentages
    win, draw, lose = (f"about {each}%" if is_rough else f"{each}%" for each in shares)
    return f"Forecast: {names[0]} {win}, {names[1]} {lose}, drawn {draw}."


def how_it_was_played(result: Forecast, fight: Fight) -> str:
    rounds = (fight.scenario.applied_to(fight.rules) if fight.scenario else fight.rules).rounds
    return (
        f"That is within {result.margin:.1%} either way, with 95% confidence, from "
        f"{result.games:,} simulated games of {rounds} rounds on {ground_of(fight)}."
    )


def summary_of(result: Forecast, crews: Sequence[LoadedCrew], fight: Fight) -> Iterator[str]:
    names = [each.name for each in crews]
    yield f"{shares_in_words(result, names)} {how_it_was_played(result, fight)}"
    if fight.scenario:
        yield f"The scenario is {fight.scenario.name}, with {names[0]} as the first side."
    yield from caveats(crews, fight)


def caveats(crews: Sequence[LoadedCrew], fight: Fight) -> Iterator[str]:
    scenario = fight.scenario
    yield from about_the_scenario([crews], scenario)
    counts = {
        "these models": len(_of_models(crews)),
        "the ruleset": len(_of_rules(crews)),
        "the scenario's scoring": len(_of_scoring(scenario)),
    }
    missed = [f"{n} {'rule' if n == 1 else 'rules'} of {whose}" for whose, n in counts.items() if n]
    count = f" It could not play {listed(missed)}." if missed else ""
    yield f"It leaves out {LEAVES_OUT}.{count}"
    abilities = (each for model in (*fight.first, *fight.second) for each in model.abilities)
    if fight.rules.damage == "scale" and any(each.regenerates for each in abilities):
        yield DOWN_RULING


def about_the_scenario(
    pairs: Iterable[Sequence[LoadedCrew]], scenario: Scenario | None
) -> list[str]:
    """What of it could not score, when these pairs of crews played it. Each is said once."""
    if not scenario:
        return []
    if not any(each.aim for each in scenario.scoring):
        return ["None of the scenario's scoring was played, so these games say little about it."]
    return list({said: None for crews in pairs for said in _out_of_reach(crews, scenario)})


def _out_of_reach(crews: Sequence[LoadedCrew], scenario: Scenario) -> Iterator[str]:
    for side, crew in enumerate(crews):
        rules, hired = crew.rules, [model for model in crew.models if not model.summoned]
        if scenario.awards(other_side(side), "leader") and not any(model.leader for model in hired):
            yield f"{crew.name} has no leader, so the points for its leader cannot be scored."
        work = scenario.awards(side, "working")
        if needs_models(scenario) and not any(model.scores for model in hired):
            yield f"No model of {crew.name} can score or contest an objective."
        elif work and not any(_can_work(model, each, rules) for model in hired for each in work):
            yield f"No model of {crew.name} can pass the test to work at an objective."


def _can_work(model: Model, award: Award, rules: Ruleset) -> bool:
    hand = (
        model.scores and model.mental and dice_rolled(model, model.mental.close, "defence", rules)
    )
    return bool(hand and chance_to_pass(hand, award.difficulty, 1, rules.test))
