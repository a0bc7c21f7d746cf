"""The abilities and conditions that rules text names, though no model has them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from cardgen.rules.abilities import Ability
from cardgen.rules.conditions import Condition
from cardgen.rules.crew import Crew

# Every ability that a crew could name, each as a function of its number.
KnownAbilities = Mapping[str, Callable[[int | None], Ability]]


class Mentions(NamedTuple):
    abilities: tuple[Ability, ...]
    conditions: tuple[Condition, ...]


def term_regex(terms: Iterable[str], names: Iterable[str]) -> str:
    """Matches a `term` with any `number` after it, or else a longer `name` that holds one."""

    def any_of(words: Iterable[str]) -> str:
        return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"

    known = set(terms)
    term = rf"(?P<term>{any_of(known)})(?: (?P<number>[0-9]{{1,2}})(?![\w\"″%]))?(?![\w-])"
    finder = re.compile(term)
    longer = {name for name in names if finder.search(name) and not finder.fullmatch(name)}
    return rf"(?<![\w-])(?:(?P<name>{any_of(longer)})(?![\w-])|{term})"


def mentions(crew: Crew, known: KnownAbilities) -> Mentions:
    """What a mentioned rule names in its turn is found too."""
    stock = {each.name: each for each in crew.rules.stock_conditions if each not in crew.conditions}
    in_play = [each.name for each in crew.conditions]
    pattern = re.compile(term_regex([*known, *stock, *in_play], crew.own_names))
    explained = {name for each in crew.abilities for name in (each.name, each.title)}
    abilities: list[Ability] = []
    conditions: list[Condition] = []
    texts = list(dict.fromkeys(_rules_texts(crew)))
    for text in texts:  # This also reaches the texts that it adds.
        for match in pattern.finditer(text):
            name, number = match["term"], int(match["number"] or 0)
            if name in stock:
                conditions.append(stock.pop(name))
                texts.append(conditions[-1].text)
            elif name in known and name not in in_play and match[0] not in explained:
                ability = known[name](number or None)
                if ability.title not in explained:
                    explained |= {ability.name, ability.title}
                    abilities.append(ability)
                    texts += [ability.text, *ability.conditions]
    return Mentions(tuple(abilities), tuple(conditions))


def _rules_texts(crew: Crew) -> Iterator[str]:
    yield from (each.text for each in crew.abilities)
    yield from (each.text for each in crew.conditions)
    for action in (action for model in crew.models for action in model.actions):
        yield action.text
        yield from (trigger.text for trigger in action.triggers)
