"""Choosing the legal crews that come closest to a budget: an exact subset sum."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, islice, takewhile
from random import Random

from cardgen.diagnostics import BadValue, CommandTalk, folded
from cardgen.rules.costs import crew_cost
from cardgen.rules.hiring import copies_owned, with_summons
from cardgen.rules.models import MOST_MODELS, Model
from cardgen.rules.ruleset import Ruleset

Selection = tuple[Model, ...]
Worth = Callable[[Iterable[Model], Ruleset], int]  # what some models take from a budget

# For an even fight, this share of the budget may go unspent.
EVEN_FIGHT_SLACK = 0.1
_MOST_TABLE_BITS = 2_000_000_000
_TOTALS_TRIED = 20
_MOST_STEPS = 3_000_000


class Picker:
    """`required` maps a place on the shelf to the copies that every crew must have.

    One copy of a figure that is summoned from `collection` is kept back from hiring.
    """

    def __init__(
        self,
        shelf: Sequence[Model],
        rules: Ruleset,
        budget: int,
        required: Mapping[int, int],
        collection: Sequence[Model] = (),
        worth: Worth = crew_cost,
    ) -> None:
        order, self._after, in_rings = _in_families(shelf)
        self._models = [shelf[index] for index in order]
        self._costs = [worth([replace(model, count=1)], rules) for model in self._models]
        self._summons = {
            model.name: {each.name for each in with_summons([model], collection)[1:]}
            for model in shelf
            if any(each.summons for each in model.specials)
        }
        self._contested = set(self._summons).union(*self._summons.values())
        self._required = tuple(replace(shelf[index], count=n) for index, n in required.items() if n)
        self._rules, self._budget, self._steps = rules, budget, 0
        self._leaders = min(
            rules.limits.leaders, sum(copies_owned(model) for model in shelf if model.leader)
        )
        least = [required.get(index, 0) for index in order]
        for place in reversed(range(len(order))):  # Whoever a wanted model requires is wanted too.
            least[place] = least[place] or any(least[place + 1 : self._after[place]])
        self._counts = [
            _counts(shelf[index], max(fewest, index in in_rings))
            for index, fewest in zip(order, least, strict=True)
        ]
        dearest_crew = sum(
            cost * (counts.stop - 1) for cost, counts in zip(self._costs, self._counts, strict=True)
        )
        self._bits = min(budget, dearest_crew) + 1  # Bit n stands for a total of n.
        if self._bits * len(shelf) * (self._leaders + 1) > _MOST_TABLE_BITS:
            raise _too_large()
        # [i]: the most that any one model from i onwards costs.
        self._dearest = list(accumulate(reversed(self._costs), max, initial=0))[::-1]
        self._reachable = self._totals_from_each_model_on()

    def _totals_from_each_model_on(self) -> list[list[bytes]]:
        """[i][n]: the totals that models i onwards can make with up to n leaders, as bits."""
        row = [1] * (self._leaders + 1)
        tables = [list(map(self._as_bytes, row))]
        for index in reversed(range(len(self._models))):
            later, row = row, []
            for leaders, passed in enumerate(tables[len(self._models) - self._after[index]]):
                totals = int.from_bytes(passed, "little") if 0 in self._counts[index] else 0
                if self._models[index].leader:
                    for count, points, left in self._choices(index, leaders):
                        totals |= self._shifted(later[left], points) if count else 0
                else:
                    totals |= self._with_any_count(later[leaders], index)
                row.append(totals)
            tables.append(list(map(self._as_bytes, row)))
        return tables[::-1]

    def _as_bytes(self, totals: int) -> bytes:
        return totals.to_bytes(self._bits // 8 + 1, "little")  # so that one bit is quick to read

    def _shifted(self, totals: int, points: int) -> int:
        if points >= self._bits:
            return 0
        return (totals << points) & ((1 << self._bits) - 1)

    def _with_any_count(self, totals: int, index: int) -> int:
        """Adds 1, 2, 4... copies at a time, which reaches every count from 1 in a few steps."""
        counts, cost = self._counts[index][0 in self._counts[index] :], self._costs[index]
        totals = self._shifted(totals, counts.start * cost) if counts else 0
        left, copies = len(counts) - 1, 1
        while left > 0:
            totals |= self._shifted(totals, min(copies, left) * cost)
            left, copies = left - copies, copies * 2
        return totals

    def _choices(self, index: int, leaders: int) -> Iterator[tuple[int, int, int]]:
        for count in self._counts[index]:
            if (leaders_left := leaders - count if self._models[index].leader else leaders) < 0:
                break
            yield count, count * self._costs[index], leaders_left

    def _next(self, index: int, count: int) -> int:
        """Leaving a model out also leaves out all that require it."""
        return index + 1 if count else self._after[index]

    def _can_make(self, index: int, leaders: int, total: int, room: int) -> bool:
        """`room` is how many more models a crew may have."""
        return (
            0 <= total < self._bits
            and room >= 0
            and total <= room * self._dearest[index]
            and bool(self._reachable[index][leaders][total // 8] >> total % 8 & 1)
        )

    def _clashes(self, model: Model, count: int, chosen: Selection) -> bool:
        """Whether the crew would then hire the last copy of a figure that it also summons."""
        if model.name not in self._contested:
            return False
        crew = (*self._required, *chosen, replace(model, count=count))
        summoned = {name for each in crew for name in self._summons.get(each.name, ())}
        hired = (each for each in crew if each.name in summoned and not each.summoned)
        return any(each.count >= copies_owned(each) for each in hired)

    def _totals(self) -> Iterator[int]:
        highest = min(self._budget, self._bits, MOST_MODELS * self._dearest[0])
        for total in range(highest, -1, -1):
            if self._can_make(0, self._leaders, total, MOST_MODELS):
                yield total

    def _crews_at(self, total: int, random: Random | None = None) -> Iterator[Selection]:
        stack: list[tuple[int, int, int, int, Selection]] = [
            (0, self._leaders, total, MOST_MODELS, ())
        ]
        while stack:
            index, leaders, left, room, chosen = stack.pop()
            if index == len(self._models):
                if any(not model.summoned for model in chosen):
                    yield chosen
                continue
            self._steps += len(self._counts[index])
            if self._steps > _MOST_STEPS:
                raise _too_large()
            choices = [
                (count, left - points, leaders_left)
                for count, points, leaders_left in self._choices(index, leaders)
                if not (count and self._clashes(self._models[index], count, chosen))
                and self._can_make(
                    self._next(index, count), leaders_left, left - points, room - count
                )
            ]
            # The last one stacked is tried first: one of each, for a varied crew.
            choices.sort(key=lambda choice: (choice[0] > 0, -choice[0]))
            if random:
                random.shuffle(choices)
            for count, rest, leaders_left in choices:
                taken = (replace(self._models[index], count=count),) if count else ()
                stack.append(
                    (self._next(index, count), leaders_left, rest, room - count, chosen + taken)
                )

    def closest(self, wanted: int) -> list[Selection]:
        crews = (crew for total in self._totals() for crew in self._crews_at(total))
        return list(islice(crews, wanted))

    def drawn(self, random: Random, least: float) -> Selection | None:
        """Any one crew that is worth `least` or more, if there is one."""
        totals = list(takewhile(lambda total: total >= max(least, 1), self._totals()))
        for total in random.sample(totals, min(len(totals), _TOTALS_TRIED)):
            if crew := next(self._crews_at(total, random), None):
                return crew
        return None

    def sample(self, size: int) -> list[Selection]:
        """A seeded sample of the crews that come near the budget."""
        random = Random(1)
        totals = list(islice(self._totals(), size))
        slack = self._budget * EVEN_FIGHT_SLACK
        near = [total for total in totals if total >= totals[0] - slack]
        crews: dict[Selection, None] = {}
        for total in near * (size // max(len(near), 1)):
            crews.update(dict.fromkeys(islice(self._crews_at(total, random), 1)))
        return list(crews)


def _in_families(shelf: Sequence[Model]) -> tuple[list[int], list[int], set[int]]:
    """The shelf's places, with each model followed by those that require it.

    Also returns where each one's followers end, and the models in rings that require each other.
    The first of a ring stands for it, and the rest then come with it. A model is left out if the
    one that it requires is not there to hire.
    """
    places = {folded(model.name): index for index, model in enumerate(shelf) if not model.summoned}
    patrons = {
        index: places.get(folded(model.requires), -1)
        for index, model in enumerate(shelf)
        if model.requires and not model.summoned
    }
    in_rings: set[int] = set()
    for start in list(patrons):
        trail = {start: None}
        while (index := patrons.get(next(reversed(trail)), -1)) >= 0 and index not in trail:
            trail[index] = None
        if index == start:
            in_rings |= trail.keys() - {start}
            del patrons[start]
    followers = defaultdict(list)
    # Leaders come first, so that among equal totals the crews that have one are found first.
    for index in sorted(range(len(shelf)), key=lambda each: not shelf[each].leader):
        followers[patrons.get(index)].append(index)
    order: list[int] = []
    after: dict[int, int] = {}
    waiting = [(index, False) for index in reversed(followers[None])]
    while waiting:
        index, is_done = waiting.pop()
        if is_done:
            after[index] = len(order)
        else:
            order.append(index)
            waiting += [(index, True), *((each, False) for each in reversed(followers[index]))]
    return order, [after[index] for index in order], in_rings


def _counts(model: Model, required: int) -> range:
    """A summoned model is free, so more of it would only repeat the same crews."""
    return range(required, (required if model.summoned else copies_owned(model)) + 1)


def _too_large() -> BadValue:
    message = "there are too many ways to spend this budget for cardgen to search"
    return BadValue(
        "too-large",
        message,
        CommandTalk(
            "Lower the budget, or narrow it with --keyword.",
            "Lower the budget, or choose a faction.",
        ),
    )
