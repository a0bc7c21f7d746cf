"""Drawing pairs of crews that share no figure from one shelf."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import NamedTuple

from cardgen.analysis.forecast import why_no_forecast
from cardgen.analysis.picking import EVEN_FIGHT_SLACK, Picker, Selection
from cardgen.diagnostics import folded
from cardgen.rules.costs import crew_cost
from cardgen.rules.hiring import (
    by_faction,
    copies_owned,
    figure_of,
    left_by,
    overdrawn,
    with_summons,
)
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

Pair = tuple[Selection, Selection]

LEAST_SPENT = 0.75  # of the budget, by each crew of a small shelf
_MOST_FAILURES = 40
_MOST_OFFERED = 30  # to one crew, which keeps the search quick on a large shelf


class _Terms(NamedTuple):
    """What a pair must meet."""

    has_leaders: int  # how many of the two crews
    least_spent: float
    shares_models: bool  # If so, each crew may take its own copies of one model.


# From the best to the worst that will do.
_TERMS = [
    _Terms(leaders, spent, shares)
    for leaders in (2, 1, 0)
    for shares in (False, True)
    for spent in (1 - EVEN_FIGHT_SLACK, LEAST_SPENT)
]


class Dealer:
    """`offered` are the models of the `shelf` that may be hired.

    Each crew keeps to one faction. If two `factions` are named, each side has one, in that order.
    """

    def __init__(
        self,
        shelf: Sequence[Model],
        offered: Sequence[Model],
        rules: Ruleset,
        factions: Sequence[str],
    ) -> None:
        self._shelf, self._offered, self._rules = shelf, offered, rules
        named = list(dict.fromkeys(map(folded, factions)))
        known = named or [folded(group[0].faction) for group in by_faction(offered)]
        sworn = [each for each in known if each] or [""]
        rivals = [(ours, theirs) for ours, theirs in product(sworn, repeat=2) if ours != theirs]
        same = [(each, each) for each in sworn]
        self._sides = (
            [rivals[:1]] if len(named) == 2 else [rivals] if len(named) > 2 else [rivals, same]
        )

    def pairs(self, budget: int, seed: int) -> Iterator[Pair]:
        """On the best terms that any pair is found to meet. A pair may come more than once."""
        for terms, sides in product(_TERMS, self._sides):
            # Whether there is a game must not depend on the seed.
            if first := next(self._pairs(budget, terms, sides, Random(0)), None):
                yield from self._pairs(budget, terms, sides, Random(f"deal {seed}"))
                yield first
                return

    def _pairs(
        self, budget: int, terms: _Terms, sides: Sequence[tuple[str, str]], random: Random
    ) -> Iterator[Pair]:
        least = budget * terms.least_spent
        able = {n for n in {n for pair in sides for n in pair} if self._worth(n) >= least}
        sides, failures = [each for each in sides if able.issuperset(each)], 0
        while sides and failures < _MOST_FAILURES:
            factions, step = random.choice(sides), random.choice((1, -1))
            crews: list[Selection] = []
            for faction in factions[::step]:
                rival = crews[0] if crews else ()
                left = left_by(rival, self._shelf)
                if not terms.shares_models:
                    gone = set(map(figure_of, rival))
                    left = tuple(replace(n, owned=0) if figure_of(n) in gone else n for n in left)
                crews.append(
                    self._crew(left, faction, budget, least, len(crews) < terms.has_leaders, random)
                )
            is_sound = all(crews) and not why_no_forecast(*crews)
            failures = 0 if is_sound else failures + 1
            if is_sound:
                yield (crews[0], crews[1]) if step == 1 else (crews[1], crews[0])

    def _worth(self, faction: str) -> int:
        models = (each for each in self._offered if folded(each.faction) in (faction, ""))
        return crew_cost([replace(each, count=copies_owned(each)) for each in models], self._rules)

    def _crew(
        self,
        left: Sequence[Model],
        faction: str,
        budget: int,
        least: float,
        has_leader: bool,
        random: Random,
    ) -> Selection:
        """With the models that it summons. It is empty if there is no such crew."""
        names = {each.name for each in self._offered if folded(each.faction) in (faction, "")}
        models = [each for each in left if each.name in names and copies_owned(each)]
        random.shuffle(models)
        leader = list(islice((each for each in models if each.leader), has_leader))
        if len(leader) < has_leader:
            return ()
        rest = [each for each in models if each not in leader]
        most = max(_MOST_OFFERED, 3 * budget * len(rest) // max(self._worth(faction), 1))
        wanted = {folded(each.requires) for each in (*leader, *rest[:most])}
        models = [*leader, *rest[:most], *(n for n in rest[most:] if folded(n.name) in wanted)]
        picker = Picker(models, self._rules, budget, {0: 1} if leader else {}, left)
        crew = with_summons(picker.drawn(random, least) or (), left)
        is_sworn = not faction or any(each.faction and not each.summoned for each in crew)
        is_led = not has_leader or any(each.leader for each in crew)
        owned = {each.name: each.owned for each in self._shelf}
        whole = tuple(replace(each, owned=owned[each.name]) for each in crew)
        used = (each for each in left if any(each.name == n.name for n in crew))
        return whole if is_sworn and is_led and not overdrawn(crew, used) else ()

    def budget_near(self, budget: int) -> int | None:
        """A round budget that the shelf can fill: a lower one if there is any, or else a higher."""
        whole = crew_cost([replace(n, count=copies_owned(n)) for n in self._offered], self._rules)
        highest = whole // 2
        step = 10 ** max(len(str(highest)) - 2, 0)
        budgets = range(step, highest + step + 1, step)
        lower = [each for each in reversed(budgets) if each < budget]
        tried = [*lower, *(each for each in budgets if each > budget)]
        return next((each for each in tried if next(self.pairs(each, 0), None)), None)
