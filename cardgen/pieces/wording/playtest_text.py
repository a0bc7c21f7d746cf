"""A playtest's results as sentences and as a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from cardgen.analysis.forecast import LEAVES_OUT
from cardgen.analysis.measures import KEYS, SHARES
from cardgen.analysis.playtests import Measure, ModelMeasure, Result
from cardgen.diagnostics import Report, listed
from cardgen.loaded import LoadedCrew
from cardgen.pieces.wording.forecast_text import ground_of
from cardgen.rules.costs import crew_cost
from cardgen.rules.legality import BREACHES
from cardgen.simulation.fights import Fight

_MOST_MOVERS = 3
_MOST_NAMED, _MOST_UNDRAWN = 8, 5
_SLIGHT = 0.05  # of the figure under the rules in force
_CLEAR_LEAD = 0.1  # over an even score


class _Words(NamedTuple):
    label: str
    more: str
    less: str
    figure: str


_WORDS = {
    "out": _Words(
        "Models that go Out", "Games are bloodier", "Games are less bloody", "{} of models go Out"
    ),
    "hits": _Words(
        "Attacks that hit", "Attacks land more often", "Attacks land less often",
        "{} of attacks score a win",
    ),
    "wasted": _Words(
        "Wasted activations", "More turns come to nothing", "Fewer turns come to nothing",
        "{} of activations are wasted",
    ),
    "one_blow": _Words(
        "Out in one blow", "Death is more sudden", "Death is less sudden",
        "{} of the characters put Out fall to one blow",
    ),
    "first_blood": _Words(
        "Round of first blood", "The fighting starts later", "The fighting starts sooner",
        "the average round of first blood is {}",
    ),
    "rolls": _Words(
        "Rolls in a game", "Games take longer", "Games are quicker", "a game takes {} rolls"
    ),
    "draws": _Words(
        "Games drawn", "Draws are more common", "Draws are rarer", "{} of games are drawn"
    ),
    "lead_changes": _Words(
        "Changes of lead", "Games swing more", "Games swing less",
        "the lead changes {} times a game",
    ),
    "comebacks": _Words(
        "Comebacks", "Comebacks are more common", "Comebacks are rarer",
        "{} of wins go to the side that was behind at half time",
    ),
    "lopsided": _Words(
        "Distance from an even fight", "Fights are more one-sided", "Fights are more even",
        "the average pairing is {} away from an even score",
    ),
}  # fmt: skip
LABELS = {key: words.label for key, words in _WORDS.items()}


class Cell(NamedTuple):
    value: str
    margin: str
    changed: bool


class Row(NamedTuple):
    """One measure, with a cell for each variant."""

    key: str
    label: str
    cells: tuple[Cell, ...]


def figure(key: str, value: float | None, more_places: int = 0) -> str:
    if value is None:
        return "-"
    if key in SHARES:
        return f"{value:.{more_places}%}"
    return f"{value:.{more_places + (0 if key == 'rolls' else 2)}f}"


def table_of(results: Sequence[Result]) -> tuple[Row, ...]:
    def cell(key: str, measure: Measure) -> Cell:
        places = int(key in SHARES or key == "rolls")
        margin = "" if measure.value is None else f"±{figure(key, measure.margin, places)}"
        return Cell(figure(key, measure.value, places), margin.rstrip("%"), measure.changed)

    return tuple(
        Row(key, LABELS[key], tuple(cell(key, each.measures[key]) for each in results))
        for key in KEYS
    )


def _moved(key: str, now: float, before: float) -> tuple[str, str]:
    """The new figure and where it came from, with enough places to tell the two apart."""
    places = next((n for n in range(3) if figure(key, now, n) != figure(key, before, n)), 3)
    way = "up" if now > before else "down"
    return figure(key, now, places), f"{way} from {figure(key, before, places)}"


def changes(result: Result, first: Result, rivals: tuple[str, str] | None) -> list[str]:
    """`rivals` names the crews, if there are only two."""
    said = []
    for key, words in _WORDS.items():
        now, before = result.measures[key].value, first.measures[key].value
        if now is not None and before is not None and result.measures[key].changed:
            value, whence = _moved(key, now, before)
            verdict = words.more if now > before else words.less
            if abs(now - before) < _SLIGHT * before:
                verdict += ", though only just"
            said.append(f"{verdict}: {words.figure.format(value)}, {whence}.")
    now, before = result.first_side.value or 0, first.first_side.value or 0
    if rivals and result.first_side.changed:
        side = int(now < before)
        value, whence = _moved("out", abs(side - now), abs(side - before))
        said.append(f"It favours {rivals[side]}, whose score is {value}, {whence}.")
    if not said and any(each.changed for each in result.models):
        return ["Some models fare differently, but nothing else has changed by more than chance."]
    return said or ["Nothing has changed by more than chance."]


def as_far_as_played(
    said: list[str], reasons: list[str], result: Result, first: Result
) -> list[str]:
    """Games that went just as before are no sign that the change does not matter."""
    if len(reasons) > _MOST_NAMED + 1:
        reasons = [*reasons[:_MOST_NAMED], f"So it is with {len(reasons) - _MOST_NAMED} more."]
    if result._replace(name=first.name) == first:
        idle = "Nothing in these games called for it, so each went just as before."
        return ["This change could not be played.", *(reasons or [idle])]
    return [*said, "Part of this change could not be played.", *reasons] if reasons else said


def movers(result: Result) -> tuple[ModelMeasure, ...]:
    """The models that gain most, and then those that lose most, of those beyond chance."""
    ranked = sorted((each for each in result.models if each.changed), key=lambda each: -each.gain)
    gainers = [each for each in ranked if each.gain > 0]
    losers = [each for each in reversed(ranked) if each.gain < 0]
    return (*gainers[:_MOST_MOVERS], *losers[:_MOST_MOVERS])


def description(result: Result, rivals: tuple[str, str] | None) -> Iterator[str]:
    def sentence(*keys: str) -> str:
        values = ((key, result.measures[key].value) for key in keys)
        parts = [_WORDS[key].figure.format(figure(key, n)) for key, n in values if n is not None]
        text = ", and ".join(parts)
        return f"{text[:1].upper()}{text[1:]}."

    yield sentence("out", "one_blow")
    yield sentence("hits", "wasted")
    yield sentence("rolls", "first_blood")
    if result.measures["first_blood"].value is None:
        yield "No model ever does any damage."
    yield sentence("lead_changes", "comebacks")
    if rivals:
        score = result.first_side.value or 0
        side = int(score < 0.5)
        share = figure("out", abs(side - score))
        yield sentence("draws") + f" With those as half, {rivals[side]} takes {share} of the wins."
    else:
        yield sentence("draws", "lopsided")


def findings(result: Result) -> Iterator[str]:
    """Models and actions that play no part."""
    idle = [f"{named(*each)} next to never does anything." for each in result.idle]
    unused = [
        f"{named(*model)} next to never finds {listed(each[2] for each in actions)} worth using."
        for model, actions in groupby(result.unused, lambda each: each[:2])
    ]
    for lines, rest in ((idle, "do next to nothing"), (unused, "have an action that goes unused")):
        shown = len(lines) if len(lines) <= _MOST_NAMED + 1 else _MOST_NAMED
        yield from lines[:shown]
        if lines[shown:]:
            yield f"Another {len(lines) - shown} models {rest}."


def about_sides(scenario: str, first_side: Measure) -> str:
    """`first_side` is from games in which every crew has played both sides."""
    score = first_side.value or 0
    lead, side = abs(score - 0.5), "first" if score > 0.5 else "second"
    wins = f"{0.5 + lead:.0%} of the wins when the crews play it both ways round"
    if lead > max(first_side.margin, _CLEAR_LEAD):
        return f"The {side} side owns {scenario}: it takes {wins}."
    return f"Neither side clearly owns {scenario}: the {side} takes {wins}."


def named(crew: str, model: str) -> str:
    return f"{model} ({crew})" if crew else model


def cautions(
    before: Sequence[LoadedCrew],
    after: Sequence[LoadedCrew],
    old: Sequence[Fight],
    new: Sequence[Fight],
    report: Report,
) -> Iterator[str]:
    """What else a variant does. The breaches that it causes are warnings, since it still plays."""
    for was, now in zip(before, after, strict=True):
        known = {(each.file, each.line, each.column, each.code) for each in was.diagnostics}
        fresh = [
            replace(each, severity="warning", hint="It is played all the same.")
            for each in now.diagnostics
            if each.code in BREACHES and (each.file, each.line, each.column, each.code) not in known
        ]
        report.extend(fresh)
        if fresh:
            whom = f"some models of {now.name}" if now.is_collection else now.name
            yield f"It makes {whom} illegal, but the games were played all the same."
        prices = [crew_cost(each.models, each.rules) for each in (was, now)]
        if prices[0] != prices[1] and not now.is_collection:
            yield f"{now.name} would cost {prices[1]:,} points, in place of {prices[0]:,}."
    if before[0].rules.costs != after[0].rules.costs and not before[0].is_collection:
        yield "Prices change who is hired, so try them on a collection with a budget."
    hired = [
        [[(m.id, m.count) for m in crew if not m.summoned] for each in fights for crew in each[:2]]
        for fights in (old, new)
    ]
    if hired[0] != hired[1]:
        sizes = [fmean(sum(count for _, count in crew) for crew in each) for each in hired]
        yield (
            f"The crews were hired afresh under these rules. They average {sizes[1]:.1f} models, "
            f"against {sizes[0]:.1f}."
        )
    scenario = new[0].scenario
    if scenario and scenario.rounds and old[0].rules.rounds != new[0].rules.rounds:
        yield f"{scenario.name} lasts {scenario.rounds} rounds, whatever the ruleset says."


def method(fights: Sequence[Fight], each: int, is_drawn: bool, has_tries: bool) -> Iterator[str]:
    first, games = fights[0], each * len(fights)
    ground = ground_of(first)
    scenario = f" of {first.scenario.name}" if first.scenario else ""
    pairings = f", between {len(fights)} pairs of {'drawn ' if is_drawn else ''}crews"
    yield (
        f"From {games:,} simulated {'game' if games == 1 else 'games'}{scenario} on {ground}"
        f"{pairings if len(fights) > 1 else ''}"
        f"{', played on the same luck under each set of rules' if has_tries else ''}."
    )
    yield f"Margins are at 95% confidence. The games leave out {LEAVES_OUT}."


def never_drawn(crews: Sequence[LoadedCrew], fights: Sequence[Fight]) -> Iterator[str]:
    met = {model.name for each in fights for model in (*each.first, *each.second)}
    if unmet := [each.name for crew in crews for each in crew.models if each.name not in met]:
        whom = listed(unmet) if len(unmet) <= _MOST_UNDRAWN else f"{len(unmet)} of the models"
        yield f"No crew was drawn with {whom}."
