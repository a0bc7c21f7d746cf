"""Dealing two even crews from one collection."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.analysis.dealing import Dealer
from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.even_fights import an_even_fight
from cardgen.api.fights import Playing, Scenario, fight_between
from cardgen.api.proposals import FAIR_ENOUGH, crew_text, hireable
from cardgen.diagnostics import BadValue, Diagnostic, Report, listed, refusal
from cardgen.files.writing import create_files, file_stem, unused_path
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.rules.costs import crew_cost, model_cost
from cardgen.rules.hiring import from_one_box
from cardgen.rules.legality import BREACHES
from cardgen.rules.models import Model

USUAL_GAMES = 600  # that a deal plays
_SEEDS = 100_000


class DealtCrew(NamedTuple):
    """`hired` has the name and count of each model. The crew is named for the first."""

    hired: Sequence[tuple[str, int]]
    total: int = 0

    @property
    def name(self) -> str:
        return f"{self.hired[0][0]}’s Crew"


class Deal(NamedTuple):
    crews: tuple[DealtCrew, DealtCrew]
    diagnostics: tuple[Diagnostic, ...]


def new_seed() -> int:
    return random.randrange(1, _SEEDS)


def _dealer(shelf: LoadedCrew, factions: Sequence[str], report: Report) -> Dealer:
    offered = hireable(shelf, factions, (), Counter(), report, has_rival=False)
    playable = [each for each in offered if not why_unsolvable(each)]
    return Dealer(shelf.models, playable, shelf.rules, factions)


def budget_that_fits(shelf: LoadedCrew, factions: Sequence[str], wanted: int) -> int:
    """The one that is `wanted`, unless the shelf can fill two crews only at another."""
    dealer = _dealer(shelf, factions, Report())
    return wanted if dealer.can_fill(wanted) else dealer.budget_near(wanted) or wanted


def deal(
    shelf: LoadedCrew,
    budget: int,
    seed: int,
    factions: Sequence[str],
    scenario: Scenario | None,
    terrain: str,
    advance: Callable[[int], None] = lambda _: None,
) -> Deal:
    """The same seed deals the same crews from the same shelf."""
    report = Report(found for found in shelf.diagnostics if found.code not in BREACHES)
    dealer = _dealer(shelf, factions, report)
    table = fight_between(shelf, shelf, terrain, report, scenario)
    try:
        pairs = dealer.pairs(budget, seed)
        if not (first := next(pairs, None)):
            of = f" of {listed(factions, 'and')}" if factions else ""
            message = f"this collection cannot fill two crews{of} at {budget} points each"
            could = dealer.budget_near(budget)
            hint = f"It could at a budget of {could}." if could else "Add more figures to it."
            raise refusal(shelf.place("models"), "no-crew-fits", message, hint)
        both = (from_one_box(*each) for each in chain([first], pairs))
        fights = (table._replace(first=ours, second=theirs) for ours, theirs in both)
        fight, score = an_even_fight(fights, Playing(seed + 1, 1, advance))
    except BadValue as bad:
        raise refusal(shelf.place("models"), bad.code, bad.message, "Lower the budget.") from None
    if abs(score - 0.5) > FAIR_ENOUGH:
        message = f"no even fight was found: the first crew scores about {percent(score)}%"
        hint = "Deal again, or try another budget or scenario."
        report.warning(shelf.place("models"), "no-crew-fits", message, hint)
    return Deal((_dealt(fight.first, shelf), _dealt(fight.second, shelf)), report.diagnostics)


def _dealt(models: Sequence[Model], shelf: LoadedCrew) -> DealtCrew:
    """Its leader comes first, and then the dearest."""
    hired = [each for each in models if not each.joins_by_itself]
    hired.sort(key=lambda n: (not n.leader, -model_cost(n, shelf.rules), n.name))
    return DealtCrew([(each.name, each.count) for each in hired], crew_cost(hired, shelf.rules))


def crew_files(
    crews: Sequence[DealtCrew],
    shelf: LoadedCrew,
    budget: int,
    rules: str | None,
    folder: Path,
    taken: Collection[Path] = (),
) -> dict[Path, str]:
    """Each has a name that is free, unless a file holds that very crew already."""
    files: dict[Path, str] = {}
    for crew in crews:
        text = crew_text(crew.name, crew.hired, shelf, budget, rules, folder)
        wanted = folder / f"{file_stem(crew.hired[0][0], 'crew')}.yaml"
        files[unused_path(wanted, text.encode(), {*files, *taken})] = text
    return files


def write_crews(files: dict[Path, str]) -> list[Path]:
    """Returns those that are new."""
    return create_files({path: text.encode() for path, text in files.items() if not path.exists()})
