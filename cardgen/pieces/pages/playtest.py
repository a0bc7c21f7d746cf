"""The playtest sheet: what changed in sentences, then in tables, then in charts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.analysis.measures import SHARES
from cardgen.analysis.playtests import ModelMeasure, Result
from cardgen.percentages import percent
from cardgen.pieces.content import (
    Block,
    Charts,
    Document,
    Heading,
    LineChart,
    MarginChart,
    Reckoning,
    Table,
    paragraph,
)
from cardgen.theme import Theme

_LONGEST_COLUMN_NAME = 26


class Findings(NamedTuple):
    """One variant's. `movers` are the models that gain and lose most, by their printed names."""

    title: str
    sentences: Sequence[str]
    result: Result
    movers: Sequence[tuple[str, ModelMeasure]]
    scores_are_shares: bool


# A measure's key and label, and for each variant its value, its margin and whether it changed.
Measured = tuple[str, str, Sequence[tuple[str, str, bool]]]


class Figure(NamedTuple):
    title: str
    block: Table | Charts
    note: str = ""


def playtest_page(
    title: str,
    variants: Sequence[Findings],
    figures: Sequence[Figure],
    notes: Sequence[str],
    theme: Theme,
) -> Document:
    blocks: list[Block] = []
    for each in variants:
        blocks += [Heading(each.title), *map(paragraph, each.sentences)] if each.sentences else []
    for heading, block, note in figures:
        blocks += [Heading(heading), block, *([paragraph(note, "note")] if note else [])]
    blocks += [Heading(theme.say("playtest_method")), *(paragraph(each, "note") for each in notes)]
    subtitle = theme.say("playtest_subtitle", rules=variants[0].result.name)
    return Document("playtest", title, subtitle, tuple(blocks))


def playtest_figures(
    variants: Sequence[Findings],
    measures: Sequence[Measured],
    rivals: Sequence[str],
    theme: Theme,
) -> Iterator[Figure]:
    """`rivals` names the two sides, if they are the same crews in every game."""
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
            yield Figure(title, _movers(each, results[0], theme))
    yield Figure(theme.say("playtest_rounds"), _by_round(variants, names, rivals, theme))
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


def _movers(variant: Findings, first: Result, theme: Theme) -> Table:
    before = {(each.crew, each.name): each for each in first.models}
    rows = []
    for name, now in variant.movers:
        was = before[now.crew, now.name]
        rows.append(
            (
                name,
                theme.say("playtest_gains" if now.gain > 0 else "playtest_loses"),
                theme.say("playtest_move", was=f"{was.tracks:.2f}", now=f"{now.tracks:.2f}"),
                theme.say("playtest_move", was=f"{percent(was.out)}%", now=f"{percent(now.out)}%"),
            )
        )
    return Table(("", "", theme.say("playtest_damage"), theme.say("playtest_out")), tuple(rows))


def _by_round(
    variants: Sequence[Findings], names: tuple[str, ...], rivals: Sequence[str], theme: Theme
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
    measured: Measured, results: Sequence[Result], names: Sequence[str]
) -> MarginChart:
    key, label, cells = measured
    times, unit = (100, "%") if key in SHARES else (1, "")
    values = []
    for name, result, (text, _, changed) in zip(names, results, cells, strict=True):
        value, margin, _ = result.measures[key]
        values.append(Reckoning(name, value and value * times, margin * times, text, changed))
    return MarginChart(label, tuple(values), unit)
