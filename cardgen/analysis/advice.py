"""The smallest legal changes that make a fight even."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from math import copysign, hypot
from typing import NamedTuple

from cardgen.analysis.changes import Change, changed, possible_changes
from cardgen.analysis.even_fights import Entrant, Race, lead_of, measured_lead
from cardgen.analysis.forecast import GAMES, Forecast, Playing, why_no_forecast
from cardgen.analysis.rating import crew_rating
from cardgen.rules.crew import Crew
from cardgen.rules.hiring import SpareFigures, from_one_box, may_serve_with, overdrawn
from cardgen.rules.legality import BREACHES, breaches
from cardgen.rules.sides import other_side
from cardgen.simulation.fights import Fight

EVEN = 0.05  # either side of a half
MOST_ADVICE = 3

_FEWEST_GROUPS, _MOST_GROUPS, _GROUP_SIZE = 3, 5, 4
_RACE_GAMES, _FINAL_GAMES = 480, 720
_MOST_CHANGES = 8
_MOST_BRANCHES = 12
# These are in log odds, where 0.2 is five points of score in a close fight.
_WORTH_A_CHANGE = 0.12
_NEARLY_AS_GOOD = 0.3
_PROMISING = 0.35
_WALKOVER = 3.5
_ONE_SIDED = 1.645 / 1.96  # of a margin, since only a gain is looked for
GAMES_PER_TRY = _RACE_GAMES + _FINAL_GAMES + GAMES  # about as many as are usually played

Changes = tuple[Change, ...]


class Advice(NamedTuple):
    changes: Changes
    forecast: Forecast


def _distance(forecast: Forecast) -> float:
    return abs(forecast.score - 0.5)


def is_even(forecast: Forecast) -> bool:
    return _distance(forecast) <= EVEN + 1e-9


def is_fine_enough(forecast: Forecast) -> bool:
    """Whether advice can start from it."""
    return forecast.margin <= EVEN / 2 or _distance(forecast) + forecast.margin <= EVEN


def _helps(after: Forecast, before: Forecast) -> bool:
    doubt = _ONE_SIDED * hypot(before.margin, after.margin)
    return _distance(before) - _distance(after) > doubt


def _is_clear(after: Forecast, before: Forecast) -> bool:
    """Whether more games would be unlikely to change what is said of a plan."""
    is_off_the_line = abs(_distance(after) - EVEN) > after.margin
    return _distance(after) >= _distance(before) or (is_off_the_line and _helps(after, before))


class Adviser:
    """`crews` holds, by side, those that may be changed, each with its collection.

    With `is_one_box`, both crews take their figures from the same one.
    A plan is some changes, held as their places in one list, since a model is slow to hash.
    """

    def __init__(
        self,
        fight: Fight,
        crews: Mapping[int, tuple[Crew, Sequence[SpareFigures]]],
        is_one_box: bool = False,
    ) -> None:
        self._fight, self._crews, self._is_one_box = fight, crews, is_one_box
        self._sides = fight.first, fight.second
        self._ratings = [crew_rating(models, fight.rules) for models in self._sides]
        self._old_faults = {side: self._faults(side, fight) for side in crews}
        self._is_legal = cache(self._keeps_the_rules)
        self._changes = [
            change
            for side, (crew, shelf) in crews.items()
            for change in possible_changes(side, crew.models, shelf)
        ]
        self._gain = cache(self._rating_gained)

    def _rating_gained(self, index: int) -> int:
        change, rules = self._changes[index], self._fight.rules
        before = self._sides[change.side][change.place : change.place + 1]
        return crew_rating([change.model], rules) - crew_rating(before, rules)

    def _shift(self, plan: Iterable[int]) -> float:
        """What the plan does to the first crew's lead, as ratings see it."""
        ratings = list(self._ratings)
        for index in plan:
            ratings[self._changes[index].side] += self._gain(index)
        return lead_of(*ratings) - lead_of(*self._ratings)

    def _listed(self, plan: Iterable[int]) -> Changes:
        return tuple(self._changes[index] for index in sorted(plan))

    def _after(self, changes: Changes) -> Fight:
        sides = list(self._sides)
        for side in (0, 1) if self._is_one_box else {each.side for each in changes}:
            own = [each for each in changes if each.side == side]
            # In one box, a change on either side may free copies for the other to summon.
            _, shelf = self._crews.get(side) or self._crews[other_side(side)]
            sides[side] = changed(sides[side], own, shelf)
        if self._is_one_box:
            sides = list(from_one_box(*sides))
        return self._fight._replace(first=sides[0], second=sides[1])

    def _faults(self, side: int, fight: Fight) -> Counter[str]:
        """Each breach, and each figure that is lacking."""
        (crew, shelf), models = self._crews[side], fight.second if side else fight.first
        found = breaches(replace(crew, models=models))
        faults = Counter({each.message: 1 for each in found if each.code in BREACHES})
        in_use = fight.first + fight.second if self._is_one_box else models
        return faults + overdrawn(in_use, (each.model for each in shelf))

    def _keeps_the_rules(self, plan: frozenset[int]) -> bool:
        """A crew that breaks a rule already may go on breaking it, but no other."""
        changes = self._listed(plan)
        if len({(each.side, each.place) for each in changes}) < len(changes):
            return False
        fight = self._after(changes)
        for side in {each.side for each in changes}:
            models = (fight.first, fight.second)[side]
            hired = [each.model for each in changes if each.side == side and each.kind == "hire"]
            if (
                all(each.summoned for each in models)
                or not all(may_serve_with(each, [other]) for each in hired for other in hired)
                or self._faults(side, fight) - self._old_faults[side]
            ):
                return False
        return not why_no_forecast(fight.first, fight.second)

    def _helpful(self, lead: float) -> list[int]:
        """A model that requires another may become legal when that one is hired."""
        return [
            index
            for index, change in enumerate(self._changes)
            if self._shift([index]) * lead < 0
            and (change.model.requires or self._is_legal(frozenset([index])))
        ]

    def _miss(self, plan: frozenset[int], lead: float) -> float:
        """How uneven the plan should leave the fight. Each change has to earn its place."""
        return abs(lead + self._shift(plan)) + _WORTH_A_CHANGE * len(plan)

    def _improved(self, plan: frozenset[int], steps: Sequence[int], lead: float) -> frozenset[int]:
        """Adds changes that help and takes out those that are needless, while any are left."""
        while True:
            longer = [plan | {step} for step in steps] if len(plan) < _MOST_CHANGES else []
            shorter = [plan - {step} for step in plan] if len(plan) > 1 else []
            misses = {each: self._miss(each, lead) for each in (plan, *shorter, *longer)}
            best = next(filter(self._is_legal, sorted(misses, key=misses.__getitem__)))
            if best == plan:
                return plan
            plan = best

    def _plans(self, steps: Sequence[int], lead: float) -> list[frozenset[int]]:
        """Legal plans that should cancel the lead, the best first. Some do nothing but hire."""
        plans = set()
        for allowed in (steps, [each for each in steps if self._changes[each].kind == "hire"]):
            unused = list(allowed)
            for _ in range(_MOST_BRANCHES):
                starts = list(filter(self._is_legal, (frozenset([each]) for each in unused)))
                if not starts:
                    break
                start = min(starts, key=lambda each: self._miss(each, lead))
                plans.add(plan := self._improved(start, unused, lead))
                used = self._ideas(plan | start)
                unused = [each for each in unused if self._changes[each].idea not in used]
        return sorted(plans, key=lambda plan: (self._miss(plan, lead), sorted(plan)))

    def _ideas(self, plan: Iterable[int]) -> set[object]:
        return {self._changes[index].idea for index in plan}

    def advise(self, forecast: Forecast, playing: Playing) -> list[Advice]:
        """The plans that even the fight, or else those that help it.

        They are judged by games that played no part in choosing them.
        """
        if is_even(forecast):
            return []
        lead = measured_lead(forecast.score * forecast.games, forecast.games)
        # Games cannot tell one walkover from another, but ratings can.
        lead = copysign(min(abs(lead), max(abs(lead_of(*self._ratings)), _WALKOVER)), lead)
        race, steps, plans = Race(playing), self._helpful(lead), dict[Entrant, frozenset[int]]()
        for number in range(_MOST_GROUPS):
            if number >= _FEWEST_GROUPS and race.has_one_within(_PROMISING):
                break
            # Each group aims off by as much as ratings have misjudged those before it.
            new = [
                each for each in self._plans(steps, lead + race.error) if each not in plans.values()
            ]
            group = {self._entrant(plan, lead): plan for plan in new[:_GROUP_SIZE]}
            race.enter(list(group))
            plans |= group
        ranked = race.run(MOST_ADVICE, _RACE_GAMES)
        winners, used = list[Entrant](), set[object]()
        for each in ranked:
            ideas = self._ideas(plans[each])
            if not ideas & used and race.miss(each) <= race.miss(ranked[0]) + _NEARLY_AS_GOOD:
                winners.append(each)
                used |= ideas
        finals = race.finals(winners[:MOST_ADVICE], _FINAL_GAMES)
        is_clear = partial(_is_clear, before=forecast)
        tried = [
            Advice(self._listed(plans[each]), playing.until(is_clear, each.fight, result))
            for each, result in finals
        ]
        helpful = [each for each in tried if _helps(each.forecast, forecast)]
        helpful.sort(key=lambda each: _distance(each.forecast))
        return [each for each in helpful if is_even(each.forecast)] or helpful

    def _entrant(self, plan: frozenset[int], lead: float) -> Entrant:
        fight = self._after(self._listed(plan))
        return Entrant(fight, lead + self._shift(plan), _WORTH_A_CHANGE * len(plan))
