"""Tying each summons to the model that it places."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from cardgen.diagnostics import Report, folded, nearest, quoted
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Action, Model
from cardgen.rules.ruleset import Ruleset


def summonses(model: Model) -> Iterator[tuple[str, Action]]:
    """The folded name of each model that this one summons, with the special that does it."""
    return ((folded(each.summons), each) for each in model.specials if each.summons)


def linked(
    models: Sequence[Model], is_collection: bool, rules: Ruleset, report: Report
) -> list[Model]:
    """The same models, with each summons named exactly and priced by the model that it places."""
    if not any(each.summons for model in models for each in model.specials):
        return list(models)
    # Of two with one name, either may be placed, so the dearer sets the price.
    waiting = (each for each in reversed(models) if each.summoned or is_collection)
    by_cost = sorted(waiting, key=lambda each: model_cost(each, rules))
    targets = {folded(each.name): each for each in by_cost}
    for model in models:
        for name, action in summonses(model):
            if name not in targets:
                _report_missing(action, models, report)
    graph = {
        key: {name for name, _ in summonses(each)} & targets.keys() for key, each in targets.items()
    }

    def priced(action: Action) -> Action:
        if not (target := targets.get(folded(action.summons or ""))):
            return action
        return replace(action, summons=target.name, summons_cost=model_cost(target, rules))

    def with_prices(model: Model) -> Model:
        return replace(model, specials=tuple(map(priced, model.specials)))

    try:
        for key in TopologicalSorter(graph).static_order():
            targets[key] = with_prices(targets[key])
    except CycleError as error:
        loop = error.args[1][::-1]
        action = next(each for name, each in summonses(targets[loop[0]]) if name == loop[1])
        trail = " summons ".join(quoted(targets[key].name) for key in loop)
        hint = "A summoned model cannot summon itself, even through others. Remove one summons."
        report.error(action.places["summons"], "summons-loop", f"this never ends: {trail}", hint)
    return list(map(with_prices, models))


def _report_missing(action: Action, models: Sequence[Model], report: Report) -> None:
    name, place = action.summons or "", action.places["summons"]
    if any(folded(model.name) == folded(name) for model in models):
        message = f"{quoted(name)} is hired, so it cannot be summoned"
        hint = "Give it 'summoned: true', or add a second entry for it that has."
    else:
        message = f"there is no model {quoted(name)} to summon"
        if near := nearest(name, (model.name for model in models)):
            return report.error(place, "unknown-name", message, f"Did you mean {quoted(near)}?")
        hint = "Add it to the crew, with 'summoned: true'."
    return report.error(place, "unknown-name", message, hint, key="summoned")
