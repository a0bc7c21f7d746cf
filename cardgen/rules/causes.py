"""The conditions that somebody can cause, which are fewer than those that the rules define."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from cardgen.rules.combat import can_be_staggered
from cardgen.rules.conditions import STAGGERED, STUNNED, Condition
from cardgen.rules.crew import Crew
from cardgen.rules.mentions import term_regex
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset


def conditions_caused(
    crews: Sequence[Crew], rules: Ruleset, texts: Iterable[str] = ()
) -> tuple[Condition, ...]:
    """In the rules' order. Free text that names a condition, `texts` included, may cause it."""
    known = {each.name: each for each in rules.known_conditions}
    models = [model for crew in crews for model in crew.models]
    pattern = re.compile(term_regex(known, (name for crew in crews for name in crew.own_names)))

    def named_in(text: str) -> set[str]:
        return {match["term"] for match in pattern.finditer(text) if match["term"]}

    caused = {name for model in models for name in _from_its_damage(model, rules)}
    for given, text, only_named in (source for model in models for source in _sources(model)):
        caused |= {*given, *named_in(text).difference(only_named)}
    for text in (*texts, *(note.text for note in rules.notes)):
        caused |= named_in(text)
    found = [name for name in known if name in caused]
    for name in found:  # This also reaches those that it adds.
        found += named_in(known[name].text).difference(found)
    return tuple(each for name, each in known.items() if name in found)


def from_damage(rules: Ruleset) -> set[str]:
    return {STUNNED, STAGGERED} if rules.damage == "scale" else {STAGGERED}


def _from_its_damage(model: Model, rules: Ruleset) -> set[str]:
    if rules.damage == "scale" and model.tracks:
        return from_damage(rules).difference(model.immune)
    return {STAGGERED for track in model.tracks.values() if can_be_staggered(model, track)}


def _sources(model: Model) -> Iterator[tuple[Collection[str], str, Collection[str]]]:
    """What each rule gives, its text, and what that text names for some other reason."""
    for action in model.actions:
        yield (*action.inflicts, *action.grants), action.text, action.cures
        yield from ((each.inflicts, each.text, ()) for each in action.triggers)
    for ability in model.abilities:
        around = [ability.aura.condition] if ability.aura else []
        yield (*around, *ability.inflicts), ability.text, ability.conditions
