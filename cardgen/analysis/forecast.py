"""A whole fight between two crews, played out many times with the real initiative deck."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from random import Random
from typing import NamedTuple

from cardgen.analysis.duels import Plan, best_plan, why_unsolvable
from cardgen.rules.conditions import STAGGERED
from cardgen.rules.costs import model_cost
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.models import Model
from cardgen.rules.odds import hit_chances
from cardgen.rules.ruleset import LEADER_WORTH, ROUNDS, Ruleset

GAMES = 2000
LEAVES_OUT = (
    "terrain, range and movement (everyone is always in reach), specials, attacks that do no "
    "damage, summoned models, luck cards, holding, and actions spent on shaking off a condition"
)


@dataclass(frozen=True, slots=True)
class Forecast:
    """Shares of the games for the first crew. `margin` is 95% confidence in `score`."""

    win: float
    draw: float
    lose: float
    margin: float
    games: int
    seed: int

    @property
    def score(self) -> float:
        """The first crew's share, with a draw as half a win."""
        return self.win + self.draw / 2


def _fielded(models: Sequence[Model]) -> list[Model]:
    return [model for model in models if not model.summoned for _ in range(model.count)]


def why_no_forecast(first: Sequence[Model], second: Sequence[Model]) -> str | None:
    fielded = _fielded([*first, *second])
    if len(fielded) > len(DECK):
        return f"{len(fielded)} models are more than one initiative deck can deal to"
    for model in fielded:
        if reason := why_unsolvable(model):
            return f"{model.name} has {reason}"
    return None


class _Option(NamedTuple):
    target: "_Fighter"
    plan: Plan
    track: int
    appeal: float  # expected damage × the target's worth
    odds: dict[tuple[object, object], list[float]]  # cumulative, by both sides' states


class _Fighter:
    def __init__(self, model: Model, side: int, rules: Ruleset) -> None:
        self.model, self.side = model, side
        self.worth = model_cost(model, rules) * (LEADER_WORTH if model.leader else 1)
        self.options: list[_Option] = []
        self._full = [
            model.size or (track.hits if track else 0) for track in (model.body, model.mind)
        ]
        self.reset()

    def reset(self) -> None:
        self.left = self._full[:]
        self.standing = True
        # All that decides its dice: Strength left (0 on a character), and conditions.
        self.state: tuple[int, tuple[str, ...]] = (self.model.size, ())

    def take(self, name: str, levels: int) -> None:
        strength, conditions = self.state
        if name not in self.model.immune and conditions.count(name) < levels:
            self.state = strength, tuple(sorted((*conditions, name)))


class _Fight:
    def __init__(self, sides: Sequence[Sequence[Model]], rules: Ruleset, seed: int) -> None:
        self.rules, self.random = rules, Random(seed)
        self.levels = {condition.name: condition.levels for condition in rules.conditions}
        self.passing = {each.name for each in rules.conditions if each.ends == "activation"}
        self.fighters = [
            _Fighter(model, side, rules)
            for side, models in enumerate(sides)
            for model in _fielded(models)
        ]
        for fighter in self.fighters:
            for target in self.fighters:
                if target.side != fighter.side:
                    self._add_option(fighter, target)

    def _add_option(self, fighter: _Fighter, target: _Fighter) -> None:
        if plan := best_plan(fighter.model, target.model, self.rules):
            track = int(plan.attack.type == "mental" and not target.model.size)
            appeal = float(plan.share(self.rules.tie)) * plan.track.hits * max(target.worth, 1)
            fighter.options.append(_Option(target, plan, track, appeal, {}))

    def play(self) -> int:
        """One game. Returns the first side's lead in points put Out."""
        for fighter in self.fighters:
            fighter.reset()
        dealer = Dealer(self.random)
        for _ in range(ROUNDS):
            standing = [fighter for fighter in self.fighters if fighter.standing]
            if len({fighter.side for fighter in standing}) < 2:
                break
            for _, fighter in sorted(zip(dealer.deal(len(standing)), standing, strict=True)):
                if fighter.standing:
                    self._activate(fighter)
        return sum(each.worth * (2 * each.side - 1) for each in self.fighters if not each.standing)

    def _activate(self, fighter: _Fighter) -> None:
        chosen, best = None, -1.0
        for option in fighter.options:
            if option.target.standing:
                value = option.appeal / option.target.left[option.track]
                if value > best:
                    chosen, best = option, value
        if chosen:
            self._attack(fighter, chosen)
        strength, conditions = fighter.state
        if conditions:
            fighter.state = strength, tuple(each for each in conditions if each not in self.passing)

    def _attack(self, fighter: _Fighter, option: _Option) -> None:
        target, plan, track, _, odds = option
        states = fighter.state, target.state
        if states not in odds:
            attack = self.rules.hand(fighter.model.pool_at(plan.pool, states[0][0]), states[0][1])
            defence = self.rules.hand(
                target.model.pool_at(plan.defence, states[1][0]), states[1][1]
            )
            odds[states] = list(accumulate(hit_chances(attack, defence, self.rules.tie)))
        cumulative = odds[states]
        wins = bisect(cumulative, self.random.random()) + 1
        if wins > len(cumulative):
            return
        target.left[track] = left = target.left[track] - wins * plan.pool.multiplier
        if left <= 0:
            target.standing = False
            return
        if target.model.size:
            target.state = left, target.state[1]
        elif plan.track.hits - left >= plan.track.staggered_at:
            target.take(STAGGERED, 1)
        for name in plan.attack.inflicts:
            target.take(name, self.levels[name])


def forecast(
    first: Sequence[Model],
    second: Sequence[Model],
    rules: Ruleset,
    games: int = GAMES,
    seed: int = 1,
) -> Forecast:
    """Each model attacks whoever it expects to cost most points, given the wounds so far."""
    fight = _Fight((first, second), rules, seed)
    leads = [fight.play() for _ in range(games)]
    wins, draws = sum(lead > 0 for lead in leads), leads.count(0)
    # Agresti and Coull's interval, which stays honest when one side wins every game.
    share = (wins + draws / 2 + 2) / (games + 4)
    margin = 1.96 * sqrt(share * (1 - share) / (games + 4))
    return Forecast(
        wins / games, draws / games, (games - wins - draws) / games, margin, games, seed
    )
