"""How one crew fares against another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path

from cardgen.analysis.duels import Duel, duel, longest_track, why_unsolvable
from cardgen.analysis.forecast import GAMES, LEAVES_OUT, Forecast, forecast, why_no_forecast
from cardgen.api.loading import as_crew
from cardgen.diagnostics import Diagnostic, Report, quoted, refusal
from cardgen.files.writing import replace_outputs
from cardgen.kit.loading import Location
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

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
class Matchup:
    """`duels` has a row for each model of the first crew. `summary` is the forecast in words."""

    duels: tuple[tuple[Pairing, ...], ...]
    forecast: Forecast | None
    summary: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


def shared_rules(first: LoadedCrew, second: LoadedCrew, report: Report) -> Ruleset:
    """The first crew's rules, with any conditions that only the second knows."""
    if replace(second.rules, name=first.rules.name) != first.rules:
        message = f"this crew plays {second.rules.name}, but the fight uses {first.rules.name}"
        report.warning(second.place("rules"), "different-rules", message, "Choose with --rules.")
    known = {condition.name for condition in first.rules.conditions}
    extra = (condition for condition in second.rules.conditions if condition.name not in known)
    return replace(first.rules, conditions=(*first.rules.conditions, *extra))


def matchup(
    first: LoadedCrew | Location,
    second: LoadedCrew | Location,
    *,
    games: int = GAMES,
    seed: int = 1,
) -> Matchup:
    """Every duel, solved, and a seeded forecast of the whole fight."""
    return compare(as_crew(first), as_crew(second), games, seed)


def compare(
    first: LoadedCrew,
    second: LoadedCrew,
    games: int,
    seed: int,
    advance: Callable[[], None] = lambda: None,
) -> Matchup:
    """`advance` is called for each row of duels."""
    if games < 1:
        raise ValueError("a forecast needs at least one game")
    if (count := len(first.models) * len(second.models)) > MOST_DUELS:
        message = f"{count:,} duels are over the limit of {MOST_DUELS:,}"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    if prod(sum(map(longest_track, crew.models)) for crew in (first, second)) > MOST_DUEL_STATES:
        message = "so many models with so many hit points would take minutes to compare"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    report = Report([*first.diagnostics, *second.diagnostics])
    rules = shared_rules(first, second, report)
    rows = []
    for model in first.models:
        rows.append(tuple(_pairing(model, rival, rules) for rival in second.models))
        advance()
    duels = tuple(rows)
    blanks = sorted({f"Left blank: {each.note}." for row in duels for each in row if each.note})
    if reason := why_no_forecast(first.models, second.models):
        return Matchup(duels, None, (*blanks, f"No forecast: {reason}."), report.diagnostics)
    result = forecast(first.models, second.models, rules, games, seed)
    return Matchup(duels, result, (*blanks, *_in_words(result, first, second)), report.diagnostics)


def _pairing(a: Model, b: Model, rules: Ruleset) -> Pairing:
    for model in (a, b):
        if reason := why_unsolvable(model):
            return Pairing(a.name, b.name, None, None, f"{quoted(model.name)} has {reason}")
    win, lose = duel(a, b, rules)
    return Pairing(a.name, b.name, win, lose)


def _in_words(result: Forecast, first: LoadedCrew, second: LoadedCrew) -> tuple[str, str]:
    win, draw, lose = result.percentages
    return (
        f"Forecast: {first.name} {win}%, {second.name} {lose}%, drawn "
        f"{draw}%. That is within {result.margin:.1%} either way, with 95% "
        f"confidence, from {result.games:,} simulated games of {first.rules.rounds} rounds.",
        f"It leaves out {LEAVES_OUT}.",
    )


def write_matchup_sheet(
    first: LoadedCrew, second: LoadedCrew, result: Matchup, options: PrintOptions, path: Path
) -> tuple[list[Diagnostic], list[str]]:
    """Writes the heat map as a PDF. Returns any warnings, and notes for the user."""
    from cardgen.kit.building import check_printable
    from cardgen.kit.composing import Composer
    from cardgen.pieces.heat_map import heat_map
    from cardgen.render.pdf import Section, write_pdf

    check_printable(first, allow_illegal=True)
    duels = [
        [None if each.win is None else Duel(each.win, each.lose or 0) for each in row]
        for row in result.duels
    ]
    document = heat_map(first, second, duels, result.summary)
    composer = Composer(
        replace(first, sources=first.sources + second.sources), first.setup(options)
    )
    section = Section(document.title, composer.pages(document))
    pdf = write_pdf(
        [section], document.title, composer.picture_cache(()), None, first.theme.language
    )
    return list(composer.character_warnings()), replace_outputs({path: pdf})
