"""The parts of a change of rules that a playtest's games cannot show, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import folded, listed, quoted
from cardgen.loaded import LoadedCrew
from cardgen.rules.abilities import Ability
from cardgen.rules.causes import conditions_caused
from cardgen.rules.conditions import Condition
from cardgen.rules.crew import Crew
from cardgen.rules.models import Model, Trigger
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.fights import Fight

# Each crew under the rules in force, and under the change.
CrewChanges = Sequence[tuple[LoadedCrew, LoadedCrew]]

_FREE_TEXT = "is free text, which no simulated game can read"


class Rules(NamedTuple):
    """`abilities` has each by its folded name, with a model that has its actions."""

    rules: Ruleset
    abilities: dict[str, tuple[Ability, Model]]
    triggers: dict[str, Trigger]


def is_no_change(old: Rules, new: Rules) -> bool:
    is_renamed = replace(old.rules, name=new.rules.name) == new.rules
    return is_renamed and (old.abilities, old.triggers) == (new.abilities, new.triggers)


def unplayed_changes(
    old: Rules, new: Rules, crews: CrewChanges, fights: Sequence[Fight]
) -> Iterator[str]:
    """A sentence for each. `fights` are those that were played under the change."""
    notes = {each.title for each in {*old.rules.notes} ^ {*new.rules.notes}}
    yield from (f"The note {quoted(title)} {_FREE_TEXT}." for title in sorted(notes))
    if old.rules.goals != new.rules.goals:
        yield "Simulated games have no secret goals."
    fielded = [model for fight in fights for model in (*fight.first, *fight.second)]
    yield from _of_abilities(old, new, crews, fielded)
    in_play = {n for model in fielded for action in model.actions for n in action.triggers}
    for key, trigger in new.triggers.items():
        is_used = any(each._replace(wins=trigger.wins) == trigger for each in in_play)
        if trigger != old.triggers.get(key) and not is_used:
            yield f"No model in these games has the ruleset's {quoted(trigger.name)}."
    yield from _of_conditions(old, new, crews, fights, fielded)


def _having(key: str, models: Sequence[Model]) -> list[Model]:
    return [model for model in models if any(folded(each.name) == key for each in model.abilities)]


def _of_abilities(
    old: Rules, new: Rules, crews: CrewChanges, fielded: Sequence[Model]
) -> Iterator[str]:
    before = old.abilities
    for key, (ability, bearer) in new.abilities.items():
        if (ability, bearer) == before.get(key):
            continue
        name = quoted(ability.name)
        held = ((a.name, _having(key, a.models), _having(key, b.models)) for a, b in crews)
        if not _having(key, fielded):
            yield f"No model in these games has {name}."
        elif own := {crew: None for crew, was, now in held if was and was == now}:
            yield f"{name} is defined by {listed(own, 'and')} too, and that beats the ruleset."
        elif key in before and ability.text != before[key][0].text:
            yield f"What {name} says {_FREE_TEXT}."


def _of_conditions(
    old: Rules,
    new: Rules,
    crews: CrewChanges,
    fights: Sequence[Fight],
    fielded: Sequence[Model],
) -> Iterator[str]:
    before = {each.name: each for each in old.rules.known_conditions}
    everybody = Crew(name="", models=tuple(dict.fromkeys(fielded)), rules=new.rules)
    caused = {each.name for each in conditions_caused([everybody], new.rules)}
    could_cause = {each.name for each in conditions_caused([everybody], old.rules)}
    for gone in sorted(before.keys() - {n.name for n in new.rules.known_conditions} - could_cause):
        yield f"No model in these games can cause {quoted(gone)}."
    for each in new.rules.known_conditions:
        if each == (earlier := before.get(each.name)):
            continue
        name = quoted(each.name)
        own = {now.name: None for _, now in crews if folded(each.name) in now.own_conditions}
        is_overridden = any(
            played.name == each.name and _overrides(played, each, earlier or Condition(""))
            for fight in fights
            for played in fight.rules.known_conditions
        )
        if each.name not in caused:
            yield f"No model in these games can cause {name}."
        elif own and is_overridden:
            yield f"{name} is defined by {listed(own, 'and')} too, and that beats the ruleset."
        elif each.text != (earlier.text if earlier else ""):
            yield f"What {name} says {_FREE_TEXT}."


def _overrides(played: Condition, new: Condition, old: Condition) -> bool:
    """Whether a crew has its own value for a key that has changed."""
    return any(a != b != c for a, b, c in zip(played, new, old, strict=True))
