"""How one crew fares against another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod
from typing import NamedTuple

from cardgen.analysis.duels import duel, longest_track, why_unsolvable
from cardgen.analysis.evening import Playing as Playing
from cardgen.analysis.forecast import GAMES, LEAVES_OUT, Fight, Forecast, play_out, why_no_forecast
from cardgen.api.loading import as_crew
from cardgen.diagnostics import Diagnostic, Report, choose, quoted, refusal
from cardgen.kit.loading import Location
from cardgen.loaded import LoadedCrew
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.terrain import TERRAINS as TERRAINS
from cardgen.simulation.terrain import USUAL_TERRAIN as USUAL_TERRAIN

MOST_DUELS = 10_000
MOST_DUEL_STATES = 20_000_000


@dataclass(frozen=True, slots=True)
class Pairing:
    """`win` is a's chance and `lose` is b's. If they are `None`, `note` says why."""

    a: str
    b: str
    win: float | None
    lose: float | None
    note: str = ""


@dataclass(frozen=True, slots=True)
class ModelResult:
    """For one copy of a model: its mean `damage` done in a game, and its chance of going `out`."""

    crew: str
    name: str
    damage: float
    out: float


@dataclass(frozen=True, slots=True)
class Matchup:
    """`duels` has a row for each model of the first crew. `summary` is the forecast in words."""

    duels: tuple[tuple[Pairing, ...], ...]
    forecast: Forecast | None
    summary: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]
    models: tuple[ModelResult, ...] = ()


class League(NamedTuple):
    """`forecasts[a, b]` is for the crews at those places, with a before b."""

    forecasts: dict[tuple[int, int], Forecast]
    size: int
    diagnostics: tuple[Diagnostic, ...]

    def score(self, a: int, b: int) -> float:
        return self.forecasts[a, b].score if a < b else 1 - self.forecasts[b, a].score

    def mean(self, a: int) -> float:
        return sum(self.score(a, b) for b in range(self.size) if b != a) / (self.size - 1)

    @property
    def order(self) -> list[int]:
        return sorted(range(self.size), key=self.mean, reverse=True)


def shared_rules(first: LoadedCrew, second: LoadedCrew, report: Report) -> Ruleset:
    """The first crew's rules, with any conditions that only the second knows."""
    if replace(second.rules, name=first.rules.name) != first.rules:
        message = f"this crew plays {second.rules.name}, but the fight uses {first.rules.name}"
        report.warning(second.place("rules"), "different-rules", message, "Choose with --rules.")
    known = {condition.name for condition in first.rules.conditions}
    extra = (condition for condition in second.rules.conditions if condition.name not in known)
    return replace(first.rules, conditions=(*first.rules.conditions, *extra))


def fight_between(
    first: LoadedCrew, second: LoadedCrew, terrain: str, report: Report | None = None
) -> Fight:
    rules = shared_rules(first, second, report or Report())
    return Fight(first.models, second.models, rules, choose(terrain, TERRAINS, "terrain"))


def matchup(
    first: LoadedCrew | Location,
    second: LoadedCrew | Location,
    *,
    games: int = GAMES,
    seed: int = 1,
    terrain: str = USUAL_TERRAIN,
) -> Matchup:
    """Every duel, solved, and a seeded forecast of the whole fight on a table."""
    return compare(as_crew(first), as_crew(second), games, terrain, Playing(seed))


def compare(
    first: LoadedCrew, second: LoadedCrew, games: int, terrain: str, playing: Playing
) -> Matchup:
    if games < 1:
        raise ValueError("a forecast needs at least one game")
    if (count := len(first.models) * len(second.models)) > MOST_DUELS:
        message = f"{count:,} duels are over the limit of {MOST_DUELS:,}"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    if prod(sum(map(longest_track, crew.models)) for crew in (first, second)) > MOST_DUEL_STATES:
        message = "so many models with so many hit points would take minutes to compare"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    report = Report([*first.diagnostics, *second.diagnostics])
    fight = fight_between(first, second, terrain, report)
    duels = tuple(
        tuple(_pairing(model, rival, fight.rules) for rival in second.models)
        for model in first.models
    )
    blanks = sorted({f"Left blank: {each.note}." for row in duels for each in row if each.note})
    if reason := why_no_forecast(first.models, second.models):
        return Matchup(duels, None, (*blanks, f"No forecast: {reason}."), report.diagnostics)
    ((result, damage, out),) = play_out([fight], games, *playing)
    models = tuple(
        ModelResult(crew.name, model.name, damage[side, place], out[side, place])
        for side, crew in enumerate((first, second))
        for place, model in enumerate(crew.models)
    )
    summary = (*blanks, *_in_words(result, first, second, fight.terrain))
    return Matchup(duels, result, summary, report.diagnostics, models)


def league(crews: Sequence[LoadedCrew], games: int, terrain: str, playing: Playing) -> League:
    """Every crew fights every other, under the rules of the one that was named first."""
    report = Report(found for crew in crews for found in crew.diagnostics)
    rules = crews[0].rules
    for crew in crews[1:]:
        shared_rules(crews[0], crew, report)
        rules = shared_rules(replace(crews[0], rules=rules), crew, Report())
    fights = {}
    for (a, first), (b, second) in combinations(enumerate(crews), 2):
        if reason := why_no_forecast(first.models, second.models):
            message = f"the fight with {quoted(first.name)} cannot be forecast: {reason}"
            raise refusal(second.place(), "too-large", message, "Leave one of them out.")
        fights[a, b] = Fight(first.models, second.models, rules, terrain)
    forecasts = (each.forecast for each in play_out(list(fights.values()), games, *playing))
    return League(dict(zip(fights, forecasts, strict=True)), len(crews), report.diagnostics)


def _pairing(a: Model, b: Model, rules: Ruleset) -> Pairing:
    for model in (a, b):
        if reason := why_unsolvable(model):
            return Pairing(a.name, b.name, None, None, f"{quoted(model.name)} has {reason}")
    win, lose = duel(a, b, rules)
    return Pairing(a.name, b.name, win, lose)


def _in_words(
    result: Forecast, first: LoadedCrew, second: LoadedCrew, terrain: str
) -> tuple[str, str]:
    win, draw, lose = result.percentages
    ground = "an open table" if terrain == "open" else f"{terrain} terrain"
    return (
        f"Forecast: {first.name} {win}%, {second.name} {lose}%, drawn "
        f"{draw}%. That is within {result.margin:.1%} either way, with 95% "
        f"confidence, from {result.games:,} simulated games of {first.rules.rounds} rounds "
        f"on {ground}.",
        f"It leaves out {LEAVES_OUT}.",
    )
