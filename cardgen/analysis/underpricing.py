"""Why a crew is far stronger than its points, found by rating it again without each suspect."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.analysis.rating import crew_rating, whole_rating
from cardgen.diagnostics import CommandTalk, Report, listed, quoted
from cardgen.rules.costs import crew_cost
from cardgen.rules.models import Action, Defence, Model, usual_track
from cardgen.rules.pools import MOST_DICE, Pool
from cardgen.rules.ruleset import Ruleset

_EVERYDAY_RANGE, _EVERYDAY_DIE, _EVERYDAY_SHARE_OF_HITS = 12, 8, 0.5
_MOST_NAMED = 4
_WORTH_NAMING = 0.1  # of the gap between rating and points


class Suspect(NamedTuple):
    name: str
    without: Callable[[Model], Model]
    remedy: str = ""


def _with_actions(model: Model, change: Callable[[Action], Action]) -> Model:
    attacks, specials = (tuple(map(change, each)) for each in (model.attacks, model.specials))
    return replace(model, attacks=attacks, specials=specials)


def _with_pools(model: Model, change: Callable[[Pool], Pool]) -> Model:
    physical, mental = (
        each and Defence(*map(change, each)) for each in (model.physical, model.mental)
    )
    attacks = tuple(replace(each, pool=each.pool and change(each.pool)) for each in model.attacks)
    return replace(model, physical=physical, mental=mental, attacks=attacks)


def _suspects(rules: Ruleset) -> list[Suspect]:
    hits = max(round(rules.limits.hits * _EVERYDAY_SHARE_OF_HITS), 1)

    def shorter(action: Action) -> Action:
        return replace(action, range=action.range and min(action.range, _EVERYDAY_RANGE))

    def frailer(model: Model) -> Model:
        body, mind = (
            usual_track(hits) if each and each.hits > hits else each
            for each in (model.body, model.mind)
        )
        return replace(model, body=body, mind=mind)

    def in_smaller_dice(model: Model) -> Model:
        def as_dear(pool: Pool) -> Pool:
            if pool.skill <= _EVERYDAY_DIE or model.shrinks(pool):
                return pool
            ratio = rules.costs.die(pool.skill) / max(rules.costs.die(_EVERYDAY_DIE), 1)
            strength = min(max(round(pool.strength * ratio), 1), MOST_DICE)
            return replace(pool, strength=strength, skill=_EVERYDAY_DIE)

        return _with_pools(model, as_dear)

    def undiscounted(model: Model) -> Model:
        model = _with_actions(model, lambda each: replace(each, cost=max(each.cost, 0)))
        return replace(model, cost=max(model.cost, 0))

    return [
        Suspect(
            f'range over {_EVERYDAY_RANGE}"', lambda model: _with_actions(model, shorter), "range"
        ),
        Suspect(f"hit points over {hits}", frailer, "hit_point"),
        Suspect(
            "inflicted conditions",
            lambda model: _with_actions(model, lambda each: replace(each, inflicts=())),
            "inflicts",
        ),
        Suspect(f"dice larger than d{_EVERYDAY_DIE}", in_smaller_dice, "dice"),
        Suspect(
            "multipliers",
            lambda model: _with_pools(model, lambda each: replace(each, multiplier=1)),
            "" if rules.costs.multiplier else "multiplier",
        ),
        Suspect(
            "blasts",
            lambda model: _with_actions(model, lambda each: replace(each, blast=0)),
            "blast",
        ),
        Suspect("abilities", lambda model: replace(model, abilities=())),
        Suspect("a 'cost' below zero", undiscounted),
    ]


def _gap(models: Sequence[Model], rules: Ruleset) -> int:
    return crew_rating(models, rules) - crew_cost(models, rules)


def _causes(models: Sequence[Model], rules: Ruleset) -> str:
    """Each suspect is taken away alone, so their figures overlap."""
    gap, cost, found = _gap(models, rules), crew_cost(models, rules), []
    for suspect in _suspects(rules):
        tamed = [suspect.without(each) for each in models]
        if whole_rating(tamed, rules) is None:
            continue
        if (unpaid := gap - _gap(tamed, rules)) >= gap * _WORTH_NAMING:
            found.append((unpaid, suspect, crew_cost(tamed, rules) == cost))
    found = sorted(found, key=lambda each: -each[0])[:_MOST_NAMED]
    if not found:
        return CommandTalk("No one thing explains it. 'cardgen cost' shows each model's rating.")
    causes = [
        f"{suspect.name} ({'free, and ' if is_free else ''}"
        f"worth {unpaid}{'' if is_free else ' more than is paid'})"
        for unpaid, suspect, is_free in found
    ]
    keys = [quoted(suspect.remedy) for _, suspect, _ in found if suspect.remedy]
    remedy = f" To charge more, set {listed(keys)} under 'costs' in house rules." if keys else ""
    return f"It comes from {listed(causes, 'and')}.{remedy}"


def note_underpricing(models: Sequence[Model], rules: Ruleset, report: Report) -> None:
    rating, cost = whole_rating(models, rules), crew_cost(models, rules)
    if not rating or rating <= 2 * cost:
        return
    # At least one model is itself over twice its points, or the crew could not be.
    culprits = [each for each in models if _gap([each], rules) > crew_cost([each], rules)]
    culprits.sort(key=lambda each: -_gap([each], rules))
    names = [
        f"{f'{each.count} x ' if each.count > 1 else ''}{quoted(each.name)} "
        f"({crew_rating([each], rules)} for {crew_cost([each], rules)} points)"
        for each in culprits[:_MOST_NAMED]
    ]
    names += [f"{len(culprits) - _MOST_NAMED} more"] if len(culprits) > _MOST_NAMED else []
    message = f"the crew rates {rating}, over twice its {cost} points, through "
    message += listed(names, "and")
    report.note(culprits[0].place(), "underpriced", message, _causes(culprits, rules))
