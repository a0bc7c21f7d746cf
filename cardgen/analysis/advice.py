"""The smallest legal changes that make a fight even."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.analysis.changes import Change, changed, possible_changes
from cardgen.analysis.evening import (
    FINAL_GAMES,
    HEAT_GAMES,
    Playing,
    measured_lead,
    rated_lead,
)
from cardgen.analysis.forecast import Fight, Forecast, why_no_forecast
from cardgen.rules.crew import Crew
from cardgen.rules.hiring import Shelved
from cardgen.rules.legality import BREACHES, breaches

EVEN = 0.05  # either side of a half
MOST_ADVICE = 3

_ENTRANTS, _FINALISTS, _TRIES = 14, 3, 3
_MOST_CHANGES = 5
_NEAR_ENOUGH = 0.2  # in log odds, which is 45 to 55%
_WORTH_A_FINAL = 0.07
_MOST_BRANCHES = 40
GAMES_PER_TRY = _ENTRANTS * HEAT_GAMES + _FINALISTS * FINAL_GAMES

Plan = tuple[Change, ...]


class Advice(NamedTuple):
    changes: Plan
    forecast: Forecast


def is_even(forecast: Forecast) -> bool:
    return abs(forecast.score - 0.5) <= EVEN + 1e-9


class Adviser:
    """`crews` holds, by side, those that may be changed, each with its collection."""

    def __init__(self, fight: Fight, crews: Mapping[int, tuple[Crew, Sequence[Shelved]]]) -> None:
        self._fight, self._crews = fight, crews
        self._old_breaches = {side: _breaches(crew) for side, (crew, _) in crews.items()}
        lead = rated_lead(fight)
        # What each change alone does to the first crew's lead. Those of a plan about add up.
        self._shifts = {
            change: rated_lead(self._after((change,))) - lead
            for side, (crew, shelf) in crews.items()
            for change in possible_changes(side, crew.models, shelf)
        }

    def _after(self, plan: Plan) -> Fight:
        sides = [self._fight.first, self._fight.second]
        for side, (_, shelf) in self._crews.items():
            sides[side] = changed(sides[side], [each for each in plan if each.side == side], shelf)
        return self._fight._replace(first=sides[0], second=sides[1])

    def _is_legal(self, plan: Plan) -> bool:
        """A crew that breaks a rule already may go on breaking it, but no other."""
        fight = self._after(plan)
        for side in {each.side for each in plan}:
            crew = replace(self._crews[side][0], models=(fight.first, fight.second)[side])
            if not crew.fielded or not _breaches(crew) <= self._old_breaches[side]:
                return False
        return not why_no_forecast(fight.first, fight.second)

    def _left(self, lead: float, plan: Plan) -> float:
        return lead + sum(self._shifts[each] for each in plan)

    def _plans(self, lead: float) -> list[Plan]:
        """Legal plans that should cancel the lead, the shortest first. Each starts differently."""
        helpful = [change for change, shift in self._shifts.items() if shift * lead < 0]
        helpful.sort(key=lambda change: abs(self._left(lead, (change,))))
        legal = [change for change in helpful if self._is_legal((change,))]
        plans = {
            frozenset(plan): plan
            for first in legal[:_MOST_BRANCHES]
            for plan in [self._finished((first,), lead)]
        }

        def order(plan: Plan) -> tuple[bool, int, float]:
            left = abs(self._left(lead, plan))
            return left > 2 * _NEAR_ENOUGH, len(plan), left

        return sorted(plans.values(), key=order)

    def _finished(self, plan: Plan, lead: float) -> Plan:
        while len(plan) < _MOST_CHANGES and abs(left := self._left(lead, plan)) > _NEAR_ENOUGH:
            taken = {(each.side, each.place) for each in plan}
            better = sorted(
                (
                    change
                    for change, shift in self._shifts.items()
                    if abs(left + shift) < abs(left) - 0.02
                    and (change.side, change.place) not in taken
                ),
                key=lambda change: abs(left + self._shifts[change]),
            )
            if not (step := next((each for each in better if self._is_legal((*plan, each))), None)):
                break
            plan = (*plan, step)
        return plan

    def advise(self, forecast: Forecast, playing: Playing) -> list[Advice]:
        """Each piece of advice has been borne out by games that played no part in choosing it."""
        lead, tried = measured_lead(forecast), set[frozenset[Change]]()
        for attempt in range(0 if is_even(forecast) else _TRIES):
            plans = [plan for plan in self._plans(lead) if frozenset(plan) not in tried][:_ENTRANTS]
            if not plans:
                break
            tried.update(map(frozenset, plans))
            heats = self._played(plans, HEAT_GAMES, 2 * attempt + 1, playing)
            near = [each for each in heats if _miss(each) <= _WORTH_A_FINAL]
            near.sort(key=lambda each: len(each.changes) * 0.02 + _miss(each))
            finalists = [each.changes for each in near[:_FINALISTS]]
            finals = self._played(finalists, FINAL_GAMES, 2 * attempt + 2, playing)
            if found := [each for each in finals if is_even(each.forecast)]:
                return sorted(found, key=lambda each: (len(each.changes), _miss(each)))[
                    :MOST_ADVICE
                ]
            # Ratings misjudged this fight, so aim off by as much as they missed.
            lead += sum(
                measured_lead(each.forecast) - self._left(lead, each.changes) for each in heats
            ) / len(heats)
        return []

    def _played(
        self, plans: Sequence[Plan], games: int, stage: int, playing: Playing
    ) -> list[Advice]:
        forecasts = playing.forecasts(list(map(self._after, plans)), games, stage)
        return list(map(Advice, plans, forecasts))


def _miss(advice: Advice) -> float:
    return abs(advice.forecast.score - 0.5)


def _breaches(crew: Crew) -> set[tuple[str, str]]:
    return {(found.code, found.message) for found in breaches(crew) if found.code in BREACHES}
