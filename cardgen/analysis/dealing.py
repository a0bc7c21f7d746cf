"""Drawing pairs of crews that share no figure from one shelf."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product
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
Factions = tuple[str, str]  # folded

_LEAST_SPENT = 0.75  # of the budget, by each crew of a small shelf
_MOST_FAILURES = 40  # in a row
_NEXT_BUDGET, _BUDGETS_TRIED = 0.92, 50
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
    for spent in (1 - EVEN_FIGHT_SLACK, _LEAST_SPENT)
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
        self._is_named = bool(named)
        # Two factions make a better game than one against itself.
        self._sides = [rivals[:1]] if len(named) == 2 else [rivals, same]

    def _first(self, budget: int, terms: _Terms, sides: Sequence[Factions]) -> Pair | None:
        """Whether there is a game must not depend on the seed."""
        return next(self._pairs(budget, terms, sides, Random(0)), None)

    def can_fill(self, budget: int) -> bool:
        return any(self._first(budget, _TERMS[-1], each) for each in self._sides)

    def pairs(self, budget: int, seed: int) -> Iterator[Pair]:
        """On the best terms that any pair is found to meet. Once those run out, they spend less."""
        random = Random(f"deal {seed}")
        for terms, sides in product(_TERMS, self._sides) if self.can_fill(budget) else ():
            if first := self._first(budget, terms, sides):
                yield from self._pairs(budget, terms, sides, random)
                yield first
                looser = terms._replace(least_spent=_LEAST_SPENT)
                yield from self._pairs(budget, looser, sides, random)
                return

    def _pairs(
        self, budget: int, terms: _Terms, sides: Sequence[Factions], random: Random
    ) -> Iterator[Pair]:
        least = budget * terms.least_spent
        able = {each for each in set(chain(*sides)) if self._worth(each) >= least}
        sides, failures = [each for each in sides if able.issuperset(each)], 0
        seen = set[Pair]()
        while sides and failures < _MOST_FAILURES:
            factions, step = random.choice(sides), random.choice((1, -1))
            crews: list[Selection] = []
            for faction in factions[::step]:
                rival = crews[0] if crews else ()
                left = left_by(rival, self._shelf)
                if not terms.shares_models:
                    gone = set(map(figure_of, rival))
                    left = tuple(replace(n, owned=0) if figure_of(n) in gone else n for n in left)
                has_leader = len(crews) < terms.has_leaders
                crews.append(self._crew(left, faction, budget, least, has_leader, random))
            first, second = (tuple(sorted(each, key=figure_of)) for each in crews[::step])
            failures += 1
            if all(crews) and (first, second) not in seen and not why_no_forecast(first, second):
                failures = 0
                seen.add((first, second))
                yield first, second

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
        is_sworn = not self._is_named or any(each.faction and not each.summoned for each in crew)
        is_led = not has_leader or any(each.leader for each in crew)
        owned = {each.name: each.owned for each in self._shelf}
        whole = tuple(replace(each, owned=owned[each.name]) for each in crew)
        used = (each for each in left if any(each.name == n.name for n in crew))
        return whole if is_sworn and is_led and not overdrawn(crew, used) else ()

    def budget_near(self, budget: int) -> int | None:
        """A round budget that the shelf can fill: a lower one if there is any, or else a higher."""
        whole = crew_cost([replace(n, count=copies_owned(n)) for n in self._offered], self._rules)
        shares = (_NEXT_BUDGET**step for step in range(_BUDGETS_TRIED))
        budgets = dict.fromkeys(int(float(f"{whole / 2 * each:.2g}")) for each in shares)
        tried = sorted(filter(None, budgets), key=lambda each: (each > budget, abs(each - budget)))
        return next(filter(self.can_fill, tried), None)
