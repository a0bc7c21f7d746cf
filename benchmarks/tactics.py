"""Whether the forecast's tactics can be trusted: options, terrain, and a sparring partner."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.crews import random_crew, scores_of, with_stock
from cardgen.api.loading import load_crew
from cardgen.files.disk import bundled
from cardgen.files.formats.definitions import stock_definitions
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Action, Defence, Model, Move, Trigger, usual_track
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.board import Fighter
from cardgen.simulation.fights import Fight
from cardgen.simulation.plans import Plan
from cardgen.simulation.tactics.closing import way_to
from cardgen.simulation.tactics.player import Player

RULES = built_in_ruleset("faux-malifaux")
MOST_LOST = 0.05
OPTIONS_HEADER = "| Rules | Crews that lose over 5 points | Worst | Mean |\n|---|--:|--:|--:|"

Crew = tuple[Model, ...]
Option = Callable[[Model, Random], Model]

_STYLES = ("everyday", "effects", "wild")
_DRAWBACKS = ("Volatile", "Plague-Ridden", "Beneath Notice")  # The first two harm friends too.
_EXAMPLES = ("drowned-choir", "gallowglass-fair", "soot-street-sweeps")


def _pool(random: Random) -> Pool:
    return Pool(random.randint(1, 4), random.choice((6, 8, 10)), fixed=True)


def _attack(**keys: Any) -> Option:
    def option(model: Model, random: Random) -> Model:
        usual: dict[str, Any] = {"pool": _pool(random), "range": random.choice((6, 8, 12, 18))}
        return replace(model, attacks=(*model.attacks, Action("Option", **usual | keys)))

    return option


def _special(**keys: Any) -> Option:
    def option(model: Model, random: Random) -> Model:
        usual: dict[str, Any] = {"pool": _pool(random), "range": random.choice((4, 8, 12))}
        if against := keys.get("against"):
            usual["type"] = against
        elif "defends" not in keys:
            usual |= {"difficulty": 4, "free": random.random() < 0.3}
        special = Action("Option", damage=False, **usual | keys)
        return replace(model, specials=(*model.specials, special))

    return option


def _ability(name: str) -> Option:
    return lambda model, _: with_stock(model, name, RULES)


OPTIONS: dict[str, Option] = {
    "a shot": _attack(),
    "a close attack": _attack(range=None),
    "a mental shot": _attack(type="mental"),
    "a shot with one use": _attack(uses=1),
    "blast": _attack(blast=2),
    "pierce": _attack(pierce=1),
    "a shot that burns": _attack(inflicts=("Burning",)),
    "a shot that pushes": _attack(push=3),
    "a trigger": _attack(triggers=(Trigger("Trigger", 2, damage=1),)),
    "a shot that steps": _attack(steps=3),
    "a shot that drains": _attack(drains=1),
    "a shot made again": _attack(triggers=(Trigger("Trigger", 2, again=True),)),
    "steps": _special(steps=4),
    "leads": _special(leads=4),
    "slowing": _special(against="physical", inflicts=("Slowed",)),
    "stunning": _special(against="mental", inflicts=("Stunned",)),
    "entangling": _special(inflicts=("Entangled",)),
    "push": _special(against="physical", push=4),
    "pull": _special(against="physical", pull=4),
    "heals": _special(heals="body"),
    "cures": _special(cures=("Staggered", "Burning")),
    "grants": _special(grants=("Inspired",)),
    "summons": _special(summons="Called"),
    "defends": _special(defends="physical"),
    **{
        each.name: _ability(each.name)
        for each in stock_definitions().values()
        if "cost" in each.fields.values and each.name not in _DRAWBACKS
    },
}


def with_and_without(name: str, seed: int, rules: Ruleset = RULES) -> tuple[Fight, Fight]:
    """A random crew against itself or another: with the option on every model, and without.

    Without it, each model costs as much. A price moves shares, which can turn a draw into a loss.
    """
    random = Random(seed)
    ours, theirs = (random_crew(random, RULES, 600, _STYLES[seed % 2]) for _ in range(2))
    if seed % 3:  # An even fight shows a small change best.
        theirs = ours
    better = tuple(OPTIONS[name](model, random) for model in ours)
    ours = tuple(
        replace(plain, cost=model_cost(model, rules) - model_cost(plain, rules))
        for plain, model in zip(ours, better, strict=True)
    )
    if name == "summons":
        better += (replace(theirs[-1], name="Called", summoned=True, leader=False, count=2),)
    return Fight(better, theirs, rules), Fight(ours, theirs, rules)


def options(rules: Ruleset = RULES, pairs: int = 3 * len(OPTIONS), games: int = 200) -> str:
    """Cells for the crews that lose over 5 points by an option, the worst, and the mean."""
    names = [list(OPTIONS)[seed % len(OPTIONS)] for seed in range(pairs)]
    fights = [with_and_without(name, seed, rules) for seed, name in enumerate(names)]
    scores = scores_of([each for pair in fights for each in pair], games)
    gains = [better - plain for better, plain in zip(scores[::2], scores[1::2], strict=True)]
    # So many pairs throw up a few false alarms, so those over the line play many more games.
    for seed in [seed for seed, gain in enumerate(gains) if gain < -MOST_LOST]:
        better, plain = scores_of(fights[seed], games * 10)
        gains[seed] = better - plain
    lost = [
        f"{names[n]}, seed {n}: {gain:+.1%}" for n, gain in enumerate(gains) if gain < -MOST_LOST
    ]
    count = f"{len(lost)} of {pairs}" + (f" ({'; '.join(lost)})" if lost else "")
    return f"{count} | {min(gains):+.1%} | {fmean(gains):+.1%}"


def twins(reach: float | None) -> Crew:
    track, dice = usual_track(8), Pool(3, 8)
    model = Model("Twin", body=track, mind=track, moves=(Move("", Pool(2, 8)),), count=4)
    attack = Action("Attack", dice, range=reach)
    guard = Defence(dice, dice)
    return (replace(model, physical=guard, mental=guard, attacks=(attack,)),)


def terrain(games: int = 2000) -> None:
    kinds = ("open", "scattered", "dense")
    scores = scores_of([Fight(twins(24), twins(None), RULES, kind) for kind in kinds], games)
    print(
        '| Four models with 24" of range against their close-fighting twins,',
        f"on open, scattered and dense tables | {', '.join(f'{each:.0%}' for each in scores)} |",
    )


class PlainPlayer(Player):
    """It does the best thing in reach, or else runs at the nearest enemy. It never takes cover."""

    def _chosen(self, me: Fighter) -> Plan:
        view, plan = self._view, self._best_deed(me)
        if plan.deed or not me.stats.pace.stride or not (enemy := view.nearest_enemy(me)):
            return plan
        spot = way_to(enemy.at, max(me.gap_to(enemy) - view.of[me].reach, 1), me, view)
        return plan if spot == me.at else Plan(0.0, spot)


def sparring(crews: int = 30, games: int = 100) -> None:
    """Each pair of crews is played both ways round, so that only the tactics differ."""
    random = Random(3)
    examples = [load_crew(bundled("crews") / f"{name}.yaml").models for name in _EXAMPLES]
    pairings = {"the example crews": [(a, b) for a in examples for b in examples]}
    for style in _STYLES:
        drawn = [random_crew(random, RULES, 750, style) for _ in range(crews)]
        pairs = list(zip(drawn[::2], drawn[1::2], strict=True))
        pairings[f"{style} crews"] = pairs + [(second, first) for first, second in pairs]
    for name, pairs in pairings.items():
        fights = [Fight(*pair, RULES, players=(Player, PlainPlayer)) for pair in pairs]
        score = fmean(scores_of(fights, games * crews // len(pairs)))
        print(f"| Against plainer tactics, with {name} | {score:.0%} |", flush=True)


def report() -> None:
    print("| Check | Result |\n|---|--:|")
    terrain()
    sparring()
    print(f"\n{OPTIONS_HEADER}\n| the usual ones | {options()} |")
