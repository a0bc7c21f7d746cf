"""How often the higher rating names the winner of a clear duel between random legal models."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import median
from typing import NamedTuple

from cardgen.analysis.duels import duel
from cardgen.analysis.rating import rate
from cardgen.files.formats.rulesets import RULESETS, built_in_ruleset
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Action, Defence, Kind, Model, Move, Track, usual_track
from cardgen.rules.pools import DICE, Pool
from cardgen.rules.ruleset import Limits, Ruleset

CLEAR = 0.6
_KINDS: tuple[Kind, ...] = ("character", "character", "character", "minions", "swarm")


def random_model(random: Random, limits: Limits) -> Model:
    """Every trait is drawn evenly from all that the limits allow, and apart from the others."""
    kind = random.choice(_KINDS)
    sizes = {"minions": limits.minions, "swarm": (2, limits.swarm), "character": (0, 0)}
    size = random.randint(*sizes[kind])
    dice = [die for die in DICE if die <= limits.skill]

    def pool(multiplier: int = 1) -> Pool:
        return Pool(size or random.randint(1, limits.strength), random.choice(dice), multiplier)

    def defence() -> Defence:
        close = pool()
        return Defence(close, pool() if random.random() < 0.2 else close)

    def track() -> Track:
        return usual_track(random.randint(2, limits.hits))

    attacks = tuple(
        Action(
            "Attack",
            pool(random.randint(2, limits.multiplier) if random.random() < 0.25 else 1),
            type="mental" if random.random() < 0.35 else "physical",
            range=12 if random.random() < 0.4 else None,
        )
        for _ in range(random.randint(1, 3))
    )
    is_mindless = not size and random.random() < 0.1
    return Model(
        name="Model",
        kind=kind,
        size=size,
        body=None if size else track(),
        mind=None if size or is_mindless else track(),
        moves=(Move("", pool()),),
        physical=defence(),
        mental=None if is_mindless else defence(),
        attacks=attacks,
    )


class Accuracy(NamedTuple):
    duels: int
    by_rating: float
    by_cost: float
    rating_per_point: float


def accuracy(rules: Ruleset, count: int, seed: int) -> Accuracy:
    """Equal ratings, and equal costs, count as misses."""
    random = Random(seed)
    models = [random_model(random, rules.limits) for _ in range(count)]
    ratings = [rate(model, rules).points or 0 for model in models]
    costs = [model_cost(model, rules) for model in models]
    results = []
    for a, b in combinations(range(count), 2):
        win, lose = duel(models[a], models[b], rules)
        if max(win, lose) >= CLEAR:
            results.append((a, b) if win > lose else (b, a))

    def share_named(scores: Sequence[int]) -> float:
        return sum(scores[winner] > scores[loser] for winner, loser in results) / len(results)

    scale = median(rating / cost for rating, cost in zip(ratings, costs, strict=True))
    return Accuracy(len(results), share_named(ratings), share_named(costs), scale)


def report() -> None:
    print(
        "| Ruleset | Clear duels | Higher rating wins | Dearer model wins | Median rating ÷ cost |"
    )
    print("|---|--:|--:|--:|--:|")
    for name in RULESETS:
        duels, by_rating, by_cost, scale = accuracy(built_in_ruleset(name), 300, seed=2024)
        print(f"| `{name}` | {duels:,} | {by_rating:.1%} | {by_cost:.1%} | {scale:.2f} |")
