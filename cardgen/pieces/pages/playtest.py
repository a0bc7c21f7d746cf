"""The playtest sheet: what changed in sentences, then in tables, then in charts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.analysis.measures import SHARES
from cardgen.analysis.playtests import Result
from cardgen.percentages import percent
from cardgen.pieces.content import (
    Block,
    Chart,
    Charts,
    Document,
    Heading,
    LineChart,
    MarginChart,
    Reckoning,
    Table,
    paragraph,
)
from cardgen.pieces.playtest import Playtest, Tried
from cardgen.pieces.wording.forecast_text import by_model
from cardgen.pieces.wording.playtest_text import Row, named
from cardgen.theme import Theme

_LONGEST_COLUMN_NAME = 26
_MOST_UNPLAYED = 6


class Figure(NamedTuple):
    title: str
    block: Table | Charts
    note: str = ""


def playtest_page(report: Playtest) -> Document:
    theme, blocks = report.crews[0].theme, list[Block]()
    for title, each in findings_of(report):
        blocks += [Heading(title), *map(paragraph, each.sentences)]
    for heading, block, note in figures_of(report):
        blocks += [Heading(heading), block, *([paragraph(note, "note")] if note else [])]
    blocks.append(Heading(theme.say("playtest_method")))
    blocks += (paragraph(each, "note") for each in method_of(report))
    subtitle = theme.say("playtest_subtitle", rules=report.variants[0].name)
    return Document("playtest", report.title, subtitle, tuple(blocks))


def findings_of(report: Playtest) -> Iterator[tuple[str, Tried]]:
    """The variants of which there is something to say, with their titles."""
    say = report.crews[0].theme.say
    for place, each in enumerate(report.variants):
        if each.sentences:
            yield say("playtest_with" if place else "playtest_as_it_is", variant=each.name), each


def method_of(report: Playtest) -> list[str]:
    """What was played, and what could not be."""
    theme, lines = report.crews[0].theme, list(by_model(report.unplayed))
    if not lines:
        return list(report.method)
    unplayed = theme.say("playtest_unplayed", rules=". ".join(lines[:_MOST_UNPLAYED]))
    if rest := lines[_MOST_UNPLAYED:]:
        unplayed += " " + theme.say("playtest_more_unplayed", count=len(rest))
    return [*report.method, unplayed]


def figures_of(report: Playtest) -> Iterator[Figure]:
    theme, variants, measures = report.crews[0].theme, report.variants, report.table
    results = [each.result for each in variants]
    names, key = _short_names(results)
    rows = tuple(
        (label, *(f"{value} {margin}{' *' if changed else ''}" for value, margin, changed in cells))
        for _, label, cells in measures
    )
    has_changed = any(changed for _, _, cells in measures for _, _, changed in cells)
    note = " ".join([*key, *([theme.say("playtest_changed")] if has_changed else [])])
    yield Figure(theme.say("playtest_measures"), Table(("", *names), rows), note)
    for each in variants:
        if each.movers:
            title = theme.say("playtest_movers", variant=each.result.name)
            yield Figure(title, _movers(each, results[0], theme), theme.say("playtest_damage_note"))
    yield Figure(theme.say("playtest_rounds"), _by_round(variants, names, report.rivals, theme))
    if len(results) > 1:
        charts = tuple(_beside_each_other(each, results, names) for each in measures)
        yield Figure(theme.say("playtest_compared"), Charts(charts), theme.say("playtest_bars"))


def _short_names(results: Sequence[Result]) -> tuple[tuple[str, ...], list[str]]:
    """Names that are too long to tell apart in a column get numbers, and a key to those."""
    if all(len(each.name) <= _LONGEST_COLUMN_NAME for each in results):
        return tuple(each.name for each in results), []
    whole = [f"{number}. {each.name}" for number, each in enumerate(results, 1)]
    names = tuple(
        name if len(name) <= _LONGEST_COLUMN_NAME else f"{name[: _LONGEST_COLUMN_NAME - 1]}…"
        for name in whole
    )
    return names, [f"{name}." for name in whole if name not in names]


def _movers(variant: Tried, first: Result, theme: Theme) -> Table:
    before = {(each.crew, each.name): each for each in first.models}
    rows = []
    for now in variant.movers:
        was = before[now.crew, now.name]
        rows.append(
            (
                named(now.crew, now.name),
                theme.say("playtest_gains" if now.gain > 0 else "playtest_loses"),
                theme.say("playtest_move", was=f"{was.tracks:.0%}", now=f"{now.tracks:.0%}"),
                theme.say("playtest_move", was=f"{percent(was.out)}%", now=f"{percent(now.out)}%"),
            )
        )
    return Table(("", "", theme.say("playtest_damage"), theme.say("playtest_out")), tuple(rows))


def _by_round(
    variants: Sequence[Tried], names: tuple[str, ...], rivals: Sequence[str], theme: Theme
) -> Charts:
    """Scores in shares and scores in points have no common scale, so each has its own charts."""
    rounds = theme.say("playtest_after_round")
    standing = tuple(tuple(100 * share for share in each.result.standing) for each in variants)
    charts = [LineChart(theme.say("playtest_standing"), rounds, names, standing, 100, "%")]
    sides = rivals or (theme.say("playtest_first_side"), theme.say("playtest_second_side"))
    for in_shares in dict.fromkeys(each.scores_are_shares for each in variants):
        scores = [
            each.result.scores if each.scores_are_shares == in_shares else () for each in variants
        ]
        top = max(max(pair) for each in scores for pair in each)
        for side, name in enumerate(sides):
            lines = tuple(tuple(pair[side] for pair in each) for each in scores)
            title = theme.say("playtest_score", side=name)
            charts.append(LineChart(title, rounds, names, lines, top, "%" if in_shares else ""))
    return Charts(tuple(charts))


def _beside_each_other(
    measured: Row, results: Sequence[Result], names: Sequence[str]
) -> MarginChart:
    key, label, cells = measured
    times, unit = (100, "%") if key in SHARES else (1, "")
    values = []
    for name, result, (text, _, changed) in zip(names, results, cells, strict=True):
        value, margin, _ = result.measures[key]
        values.append(Reckoning(name, value and value * times, margin * times, text, changed))
    return MarginChart(label, tuple(values), unit)


def chart_in_words(chart: Chart) -> str:
    if isinstance(chart, LineChart):
        ends = zip(chart.names, chart.lines, strict=True)
        said = [f"{name} ends at {round(line[-1], 1):g}{chart.unit}" for name, line in ends if line]
    else:
        said = [f"{each.name} gives {each.text}" for each in chart.values]
    return f"{chart.title}. {'; '.join(said)}"
