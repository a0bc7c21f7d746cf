"""Hiring from a collection."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import folded
from cardgen.rules.models import Model


class Shelved(NamedTuple):
    """A collection's model, and how many of it a crew has not fielded."""

    model: Model
    spare: int


def copies_owned(model: Model) -> int:
    return 1 if model.owned is None else model.owned


def with_summons(models: Sequence[Model], shelf: Iterable[Model]) -> tuple[Model, ...]:
    """The models, and after them those of the shelf that they can summon."""
    crew, by_name = list(models), {each.name: each for each in shelf}
    standing_by = {each.name for each in crew if each.summoned}
    for model in crew:  # This also reaches the models that it adds.
        for name in (each.summons for each in model.specials):
            if name in by_name and name not in standing_by:
                standing_by.add(name)
                count = copies_owned(by_name[name]) or 1
                crew.append(replace(by_name[name], summoned=True, leader=False, count=count))
    return tuple(crew)


def overdrawn(crew: Sequence[Model], shelf: Iterable[Model]) -> dict[str, int]:
    """The figures that the crew both hires and summons, with how many more than are owned."""
    hired, summoned = Counter[str](), Counter[str]()
    for model in crew:
        figure = folded(model.shelf_name or model.name)
        (summoned if model.summoned else hired)[figure] += model.count
    both = {figure: hired[figure] + summoned[figure] for figure in hired.keys() & summoned.keys()}
    return {
        model.name: lacking
        for model in (shelf if both else ())
        if (lacking := both.get(folded(model.name), 0) - copies_owned(model)) > 0
    }


def by_faction(models: Iterable[Model]) -> list[list[Model]]:
    """In the order that the factions first appear, but with models of no faction last."""
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(folded(model.faction), []).append(model)
    return sorted(groups.values(), key=lambda group: not group[0].faction)


def may_serve_with(model: Model, crew: Iterable[Model]) -> bool:
    """A crew that is proposed keeps to one faction. A model with none serves with anyone."""
    factions = {folded(each.faction) for each in crew if each.faction}
    return not (model.faction and factions) or folded(model.faction) in factions
