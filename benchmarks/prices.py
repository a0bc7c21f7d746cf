"""What each effect is worth in points: about what the same gain in wins would cost in dice.

Some everyday crews each fight a copy of themselves in which every model has the effect. The gain,
in log odds, is set against the gain from a die more in attack and defence, whose price is known.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import log
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.crews import random_crew, scores_of, with_stock
from cardgen.diagnostics import Report
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.rules.abilities import Ability, Bonus, OnDefence
from cardgen.rules.conditions import Condition
from cardgen.rules.costs import crew_cost, model_cost
from cardgen.rules.models import Action, Defence, Model, Trigger, usual_track
from cardgen.rules.pools import Pool
from cardgen.rules.table import is_physical_shot
from cardgen.simulation.fights import Fight

RULES = built_in_ruleset("faux-malifaux")
_CREWS, _GAMES, _SCENARIO_GAMES = 30, 100, 12

# A change returns the new model, and how many units of the effect it has gained.
Change = Callable[[Model], tuple[Model, float]]
Crew = tuple[Model, ...]


def _one_more(pool: Pool) -> Pool:
    return replace(pool, strength=pool.strength + 1)


def more_dice(model: Model) -> tuple[Model, float]:
    if model.size or not model.physical:
        return model, 0
    first, *others = model.attacks
    attacks = (replace(first, pool=first.pool and _one_more(first.pool)), *others)
    better = replace(model, attacks=attacks, physical=Defence(*map(_one_more, model.physical)))
    return better, model_cost(better, RULES) - model_cost(model, RULES)


def on_attacks(units: float, only_ranged: bool = False, **keys: Any) -> Change:
    def change(model: Model) -> tuple[Model, float]:
        first, *others = model.attacks
        if only_ranged and not first.range:
            return model, 0
        return replace(model, attacks=(replace(first, **keys), *others)), units

    return change


def more_range(model: Model) -> tuple[Model, float]:
    attacks = tuple(replace(each, range=each.range and each.range + 4) for each in model.attacks)
    return replace(model, attacks=attacks), 4 * sum(bool(each.range) for each in attacks)


def more_hits(model: Model) -> tuple[Model, float]:
    body, mind = (track and usual_track(track.hits + 2) for track in (model.body, model.mind))
    return replace(model, body=body, mind=mind), 2 * len(model.tracks)


def special(units: float = 1, everyone: bool = False, **keys: Any) -> Change:
    """As a rule only the leader has it, since a crew has little use for six healers."""
    action = Action("Special", damage=False, range=6, **keys)
    return lambda model: (
        (replace(model, specials=(action,)), units) if model.leader or everyone else (model, 0)
    )


def ability(name: str) -> Change:
    is_aura = name in ("Terrifying", "Inspiring", "Grave Chill")
    return lambda model: (
        (with_stock(model, name, RULES), 1) if model.leader or not is_aura else (model, 0)
    )


def ability_on(name: str, is_wanted: Callable[[Model], bool]) -> Change:
    return lambda model: (with_stock(model, name, RULES), 1) if is_wanted(model) else (model, 0)


def undead(model: Model) -> tuple[Model, float]:
    return replace(model, keywords=("Undead",)), 0


def slayer(model: Model) -> tuple[Model, float]:
    change = Condition("Slayer", strength=1, pools=("attack",))
    return replace(model, abilities=(Ability("", "", bonus=Bonus(change, None, "Undead")),)), 1


def smouldering(model: Model) -> tuple[Model, float]:
    return replace(model, abilities=(Ability("", "", on_defence=OnDefence(0, ("Burning",))),)), 1


def armoured(model: Model) -> tuple[Model, float]:
    return (with_stock(model, "Armour", RULES), 1)


def troubling(model: Model) -> tuple[Model, float]:
    names = ("Burning", "Poisoned", "Afraid", "Slowed", "Entangled", "Stunned")
    return on_attacks(1, inflicts=(names[model_cost(model, RULES) // 2 % len(names)],))(model)


def _changed(crew: Crew, change: Change) -> tuple[Crew, float]:
    pairs = list(map(change, crew))
    return tuple(model for model, _ in pairs), sum(units for _, units in pairs)


def _gain(ours: Sequence[Crew], theirs: Sequence[Crew], in_scenarios: bool = False) -> float:
    """In scenarios, each pair plays every stock one, from both sides."""
    fights = [Fight(a, b, RULES) for a, b in zip(ours, theirs, strict=True)]
    if in_scenarios:
        stock = [load_scenario(name, RULES, Report()) for name in scenario_names()]
        fights = [fight._replace(scenario=each) for fight in fights for each in stock]
        turned = [each.with_sides_changed() for each in fights]
        first, second = (fmean(scores_of(each, _SCENARIO_GAMES)) for each in (fights, turned))
        score = (first + 1 - second) / 2
    else:
        score = fmean(scores_of(fights, _GAMES))
    return log(score / (1 - score))


def gain_per_unit(crews: Sequence[Crew], change: Change, in_scenarios: bool = False) -> float:
    changed = [_changed(crew, change) for crew in crews]
    gain = _gain([crew for crew, _ in changed], crews, in_scenarios)
    return gain / fmean(units for _, units in changed)


def _exceptions(plain: Sequence[Crew]) -> dict[str, tuple[Sequence[Crew], Change]]:
    """Each is tried where the rule that it is an exception to comes up."""

    def given(change: Change) -> list[Crew]:
        return [_changed(crew, change)[0] for crew in plain]

    shoots = ability_on("Dead-Eye", lambda model: is_physical_shot(model.attacks[0]))
    return {
        "Dead-Eye": (plain, shoots),
        "Blastproof": (given(on_attacks(2, only_ranged=True, blast=2)), ability("Blastproof")),
        "Rooted": (given(special(4, everyone=True, push=4, free=True)), ability("Rooted")),
        "a die against a keyword that every enemy has": (given(undead), slayer),
    }


def _in_scenarios(plain: Sequence[Crew]) -> None:
    """One model in three has the ability, since a crew that cannot score at all has lost."""
    per_point = gain_per_unit(plain, more_dice, True)
    for name in ("Scout", "Beneath Notice"):
        change = ability_on(name, lambda model: model.hit_points % 3 == 0 and not model.leader)
        print(f"| {name}, in scenarios | {gain_per_unit(plain, change, True) / per_point:.1f} |")


def report() -> None:
    random = Random(7)
    plain = [random_crew(random, RULES, 800, "everyday") for _ in range(_CREWS)]
    per_point = gain_per_unit(plain, more_dice)
    # Some effects answer others, so both crews are first given what they answer.
    mailed = [_changed(crew, armoured)[0] for crew in plain]
    troubled = [_changed(crew, troubling)[0] for crew in plain]
    trigger = Trigger("Trigger", 2, damage=2)
    flurry = Trigger("Flurry", 2, again=True)
    ailments = ("Burning", "Poisoned", "Afraid", "Entangled")
    trials: dict[str, tuple[Sequence[Crew], Change]] = {
        "an inch of range": (plain, more_range),
        "a hit point": (plain, more_hits),
        "a level inflicted": (plain, troubling),
        "an inch of blast": (plain, on_attacks(2, only_ranged=True, blast=2)),
        "a point of pierce, against armour": (mailed, on_attacks(1, pierce=1)),
        "an inch of push, on every shot": (plain, on_attacks(3, only_ranged=True, push=3)),
        "an inch of push, as a free special": (plain, special(4, everyone=True, push=4, free=True)),
        "a trigger's damage, times its wins": (plain, on_attacks(1, triggers=(trigger,))),
        "an inch stepped after an attack": (plain, on_attacks(3, steps=3)),
        "an inch stepped, as a free special": (
            plain,
            special(4, everyone=True, steps=4, free=True),
        ),
        "an inch led, as a free special": (plain, special(4, everyone=True, leads=4, free=True)),
        "a point drained": (plain, on_attacks(2, drains=2)),
        "attacking again, times its wins": (plain, on_attacks(0.5, triggers=(flurry,))),
        "Burning, when its defence wins": (plain, smouldering),
        "heals": (plain, special(heals="body")),
        "a condition cured": (troubled, special(len(ailments), cures=ailments)),
        "a level granted": (plain, special(everyone=True, grants=("Inspired",))),
        "a free action that heals": (plain, special(heals="body", free=True)),
        "a free action that grants": (plain, special(grants=("Inspired",), free=True)),
    }
    for name, fields, _ in stock_definitions().values():
        if "cost" in fields.values:
            trials[name] = troubled if "immune" in fields.values else plain, ability(name)
    print("| Effect | Points |\n|---|--:|")
    trials |= _exceptions(plain)
    for name, (crews, change) in trials.items():
        print(f"| {name} | {gain_per_unit(crews, change) / per_point:.1f} |", flush=True)
    _in_scenarios(plain)
    called = [replace(crew[-1], name="Called", summoned=True) for crew in plain]
    calling = [
        (*_changed(crew, special(summons="Called"))[0], each)
        for crew, each in zip(plain, called, strict=True)
    ]
    cost = fmean(crew_cost([replace(each, summoned=False)], RULES) for each in called)
    print(
        f"| a point of a summoned model's cost | {_gain(calling, plain) / cost / per_point:.2f} |"
    )
