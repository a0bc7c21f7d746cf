"""Choosing the legal crews that come closest to a budget: an exact subset sum."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from cardgen.analysis.forecast import Forecast, forecast, why_no_forecast
from cardgen.rules.costs import model_cost
from cardgen.rules.models import MOST_MODELS, Model
from cardgen.rules.ruleset import Ruleset

Selection = tuple[Model, ...]

# For an even fight, this share of the budget may go unspent.
EVEN_FIGHT_SLACK = 0.1
# Games played per candidate in each heat, and how many candidates enter it.
_HEATS = ((40, 120), (250, 20))


class Picker:
    """`required` maps a place on the shelf to the copies that every crew must have."""

    def __init__(
        self, shelf: Sequence[Model], rules: Ruleset, budget: int, required: Mapping[int, int]
    ) -> None:
        # Leaders come first, so that among equal totals the crews that have one are found first.
        order = sorted(range(len(shelf)), key=lambda index: not shelf[index].leader)
        self._models = [shelf[index] for index in order]
        self._costs = [model_cost(model, rules) for model in self._models]
        self._rules, self._budget = rules, budget
        self._leaders = min(
            rules.limits.leaders, sum(copies_owned(model) for model in shelf if model.leader)
        )
        self._counts = [
            range(required.get(index, 0), copies_owned(shelf[index]) + 1) for index in order
        ]
        # Bit `_zero + n` stands for a total of n, since costs may be negative.
        self._zero = -sum(
            min(cost, 0) * (counts.stop - 1)
            for cost, counts in zip(self._costs, self._counts, strict=True)
        )
        self._reachable = self._totals_from_each_model_on()

    def _totals_from_each_model_on(self) -> list[list[int]]:
        """[i][n]: the totals that models i onwards can make with up to n leaders, as bits."""
        limit = self._budget + 2 * self._zero
        mask = (2 << limit) - 1
        tables = [[1 << self._zero] * (self._leaders + 1)]
        for index in reversed(range(len(self._models))):
            later, row = tables[-1], []
            for leaders in range(self._leaders + 1):
                bits = 0
                for _, points, leaders_left in self._choices(index, leaders):
                    if points > limit:
                        break
                    totals = later[leaders_left]
                    bits |= totals << points if points >= 0 else totals >> -points
                row.append(bits & mask)
            tables.append(row)
        return tables[::-1]

    def _choices(self, index: int, leaders: int) -> Iterator[tuple[int, int, int]]:
        for count in self._counts[index]:
            leaders_left = leaders - count * self._models[index].leader
            if leaders_left >= 0:
                yield count, count * self._costs[index], leaders_left

    def _can_make(self, index: int, leaders: int, total: int) -> bool:
        bit = total + self._zero
        return bit >= 0 and bool(self._reachable[index][leaders] >> bit & 1)

    def _totals(self) -> Iterator[int]:
        bits = self._reachable[0][self._leaders] & ((2 << self._budget + self._zero) - 1)
        while bits:
            top = bits.bit_length() - 1
            yield top - self._zero
            bits ^= 1 << top

    def _crews_at(self, total: int, random: Random | None = None) -> Iterator[Selection]:
        stack: list[tuple[int, int, int, Selection]] = [(0, self._leaders, total, ())]
        while stack:
            index, leaders, left, chosen = stack.pop()
            if index == len(self._models):
                if 0 < sum(model.count for model in chosen) <= MOST_MODELS:
                    yield chosen
                continue
            choices = [
                (count, left - points, leaders_left)
                for count, points, leaders_left in self._choices(index, leaders)
                if self._can_make(index + 1, leaders_left, left - points)
            ]
            # The last one stacked is tried first: one of each, for a varied crew.
            choices.sort(key=lambda choice: (choice[0] > 0, -choice[0]))
            if random:
                random.shuffle(choices)
            for count, rest, leaders_left in choices:
                taken = (replace(self._models[index], count=count),) if count else ()
                stack.append((index + 1, leaders_left, rest, chosen + taken))

    def closest(self, wanted: int) -> list[Selection]:
        crews = (crew for total in self._totals() for crew in self._crews_at(total))
        return list(islice(crews, wanted))

    def most_even(self, rival: Sequence[Model], wanted: int) -> list[tuple[Selection, Forecast]]:
        """Of a seeded sample of the crews near the budget, those that give the closest fight."""
        crews = [crew for crew in self._sample() if not why_no_forecast(crew, rival)]
        for games, entrants in _HEATS:
            crews = sorted(
                crews[: max(entrants, wanted)],
                key=lambda crew: abs(forecast(crew, rival, self._rules, games).score - 0.5),
            )
        finals = [(crew, forecast(crew, rival, self._rules)) for crew in crews[: wanted + 2]]
        return sorted(finals, key=lambda final: abs(final[1].score - 0.5))[:wanted]

    def _sample(self) -> list[Selection]:
        random, size = Random(1), _HEATS[0][1]
        totals = list(islice(self._totals(), size))
        slack = self._budget * EVEN_FIGHT_SLACK
        near = [total for total in totals if total >= totals[0] - slack]
        crews: dict[Selection, None] = {}
        for total in near * (2 * size // max(len(near), 1)):
            crews.update(dict.fromkeys(islice(self._crews_at(total, random), 1)))
        return list(crews)


def copies_owned(model: Model) -> int:
    return 1 if model.owned is None else model.owned
