"""A whole fight between two crews, played out many times with the real initiative deck."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate
from math import sqrt
from random import Random
from typing import NamedTuple

from cardgen.analysis.duels import Plan, best_plan, why_unsolvable
from cardgen.percentages import whole_percentages
from cardgen.rules.combat import UNHURT, State, after_activation, hand_in, struck
from cardgen.rules.costs import model_cost
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.models import Model
from cardgen.rules.odds import hit_chances
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.winning import LEADER_WORTH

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
    def percentages(self) -> list[int]:
        """Won, drawn and lost, as they are shown everywhere."""
        return whole_percentages(self.win, self.draw, self.lose)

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
    appeal: float  # expected damage × the target's worth
    hits: int
    hits_mind: bool
    # By both sides' states: the cumulative chances of 1, 2, 3... wins, and what each leads to.
    outcomes: dict[object, tuple[list[float], list[State]]]


class _Fighter:
    def __init__(self, model: Model, side: int, rules: Ruleset) -> None:
        self.model, self.side = model, side
        self.worth = model_cost(model, rules) * (LEADER_WORTH if model.leader else 1)
        self.options: list[_Option] = []
        self.state = UNHURT


class _Fight:
    def __init__(self, sides: Sequence[Sequence[Model]], rules: Ruleset, seed: int) -> None:
        self.rules, self.random = rules, Random(seed)
        self._after_activation = cache(partial(after_activation, rules=rules))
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
            hits = plan.blow.track.hits
            appeal = plan.share(self.rules.tie) * hits * max(target.worth, 1)
            fighter.options.append(_Option(target, plan, appeal, hits, plan.blow.hits_mind, {}))

    def play(self) -> int:
        """One game. Returns the first side's lead in points put Out."""
        for fighter in self.fighters:
            fighter.state = UNHURT
        dealer = Dealer(self.random)
        for _ in range(self.rules.rounds):
            standing = [fighter for fighter in self.fighters if not fighter.state.is_out]
            if len({fighter.side for fighter in standing}) < 2:
                break
            for _, fighter in sorted(zip(dealer.deal(len(standing)), standing, strict=True)):
                if not fighter.state.is_out:
                    self._activate(fighter)
        return sum(each.worth * (2 * each.side - 1) for each in self.fighters if each.state.is_out)

    def _activate(self, fighter: _Fighter) -> None:
        chosen, best = None, -1.0
        for option in fighter.options:
            state = option.target.state
            if not state.is_out:
                value = option.appeal / (
                    option.hits - (state.mind if option.hits_mind else state.body)
                )
                if value > best:
                    chosen, best = option, value
        if chosen:
            self._attack(fighter, chosen)
        if fighter.state.conditions:
            fighter.state = self._after_activation(fighter.state)

    def _attack(self, fighter: _Fighter, option: _Option) -> None:
        target, outcomes, state = option.target, option.outcomes, fighter.state
        key = fighter.model.size and state.body, state.conditions, target.state
        if not (known := outcomes.get(key)):
            _, pool, defence, blow = option.plan
            chances = hit_chances(
                hand_in(fighter.state, pool, fighter.model.shrinks(pool), self.rules),
                hand_in(target.state, defence, target.model.shrinks(defence), self.rules),
                self.rules.tie,
            )
            states = [struck(target.state, blow, wins) for wins in range(1, len(chances) + 1)]
            known = outcomes[key] = list(accumulate(chances)), [*states, target.state]
        cumulative, states = known
        target.state = states[bisect(cumulative, self.random.random())]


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
