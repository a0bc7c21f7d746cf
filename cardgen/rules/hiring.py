"""Hiring from a collection."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import folded
from cardgen.rules.models import Model


class SpareFigures(NamedTuple):
    """A collection's model, and how many of it a crew has not fielded."""

    model: Model
    spare: int


def copies_owned(model: Model) -> int:
    return 1 if model.owned is None else model.owned


def is_one_of_several(model: Model) -> bool:
    """Whether it is a figure whose card has a number, even in a crew that takes only one."""
    return bool(model.as_shelved) and copies_owned(model) > 1


def copies_to_summon(owned: int | None, hired: int) -> int:
    """Summons take the copies that are not hired, and need only one."""
    return max((owned or 1) - hired, 1)


def figure_of(model: Model) -> str:
    """Its folded name on the shelf."""
    return folded(model.shelf_name or model.name)


def figures_needed(models: Iterable[Model]) -> Counter[str]:
    needed = Counter[str]()
    for model in models:
        needed[figure_of(model)] += 1 if model.joins_by_itself else model.count
    return needed


def _figures_hired(models: Iterable[Model]) -> Counter[str]:
    return figures_needed(each for each in models if not each.joins_by_itself)


def with_summons(models: Sequence[Model], shelf: Iterable[Model]) -> tuple[Model, ...]:
    """The models, and after them those of the shelf that they can summon."""
    crew = [each for each in models if not each.joins_by_itself]
    by_name, hired = {each.name: each for each in shelf}, _figures_hired(crew)
    standing_by = {each.name for each in crew if each.summoned}
    for model in crew:  # This also reaches the models that it adds.
        for name in (each.summons for each in model.specials):
            if name in by_name and name not in standing_by:
                standing_by.add(name)
                joining = replace(by_name[name], summoned=True, leader=False, joins_by_itself=True)
                count = copies_to_summon(joining.owned, hired[figure_of(joining)])
                crew.append(replace(joining, count=count))
    return tuple(crew)


def overdrawn(models: Iterable[Model], shelf: Iterable[Model]) -> Counter[str]:
    """How many more of each figure are needed than are owned, by its name on the shelf."""
    needed = figures_needed(models)
    return +Counter({each.name: needed[figure_of(each)] - copies_owned(each) for each in shelf})


def left_by(rival: Iterable[Model], shelf: Iterable[Model]) -> tuple[Model, ...]:
    """The shelf, once the figures that another crew needs from it are set aside."""
    needed = figures_needed(rival)
    return tuple(
        replace(each, owned=max(copies_owned(each) - gone, 0))
        if (gone := needed[figure_of(each)])
        else each
        for each in shelf
    )


def from_one_box(
    first: Sequence[Model], second: Sequence[Model]
) -> tuple[tuple[Model, ...], tuple[Model, ...]]:
    """Neither crew can summon a copy that the other has hired. If both summon, each has half."""

    def beside(model: Model, rival: Sequence[Model]) -> Model:
        if not model.joins_by_itself:
            return model
        figure = figure_of(model)
        summoners = 1 + any(each.joins_by_itself and figure_of(each) == figure for each in rival)
        spare = copies_to_summon(model.count, _figures_hired(rival)[figure])
        return replace(model, count=max(spare // summoners, 1))

    return tuple(beside(n, second) for n in first), tuple(beside(n, first) for n in second)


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
