"""Drawing a seeded spread of legal crews from a shelf."""

from collections.abc import Sequence
from random import Random

from cardgen.analysis.picking import EVEN_FIGHT_SLACK, Picker, Selection
from cardgen.rules.costs import crew_cost
from cardgen.rules.hiring import by_faction, may_serve_with, with_summons
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

_UNSPENT = 0.08  # the most, as a share of the budget
_TRIES_FOR_ANOTHER_CREW = 4


def draw_pairings(
    for_hire: Sequence[Model],
    collection: Sequence[Model],
    rules: Ruleset,
    budget: int,
    count: int,
    seed: int,
) -> list[tuple[Selection, Selection]]:
    """Each crew keeps to one faction, and has its summons. There are none if no crew fits.

    Each crew has luck of its own, so at other prices it starts from the same models.
    """

    def best(models: Sequence[Model], points: int) -> Selection:
        return next(iter(Picker(models, rules, points, {}, collection).closest(1)), ())

    sworn = [group[:1] for group in by_faction(for_hire) if group[0].faction] or [[]]
    factions = [[each for each in for_hire if may_serve_with(each, group)] for group in sworn]
    fullest = [best(models, budget) for models in factions]
    totals = {place: crew_cost(crew, rules) for place, crew in enumerate(fullest) if crew}
    if not totals:
        return []
    least = max(totals.values()) - budget * EVEN_FIGHT_SLACK
    # A faction that cannot spend the budget would make every pricing look unfair.
    able = {place for place, total in totals.items() if total >= least}

    def draw(points: int, *key: int) -> Selection:
        random = Random(str((seed, *key)))
        place = next(n for n in random.sample(range(len(factions)), len(factions)) if n in able)
        models = random.sample(factions[place], len(factions[place]))
        crew = best(models, points)
        if not crew or crew_cost(crew, rules) < least:
            crew = best(models, budget)
        return with_summons(sorted(crew, key=lambda each: each.id), collection)

    pairings, random = [], Random(seed)
    for number in range(count):
        # Few crews cost exactly the budget, so each pair is hired to a total a little under it.
        points = round(budget * (1 - _UNSPENT * random.random()))
        first = draw(points, number, 0)
        rivals = (draw(points, number, 1 + n) for n in range(_TRIES_FOR_ANOTHER_CREW))
        pairings.append((first, next((each for each in rivals if each != first), first)))
    return pairings
