"""The matchup sheet: every duel between two crews, and each model's best and worst targets."""

from collections.abc import Sequence

from cardgen.analysis.duels import Duel
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.pieces.content import Block, Document, Heading, Table, paragraph
from cardgen.theme import Theme

_MOST_NAMED_COLUMNS = 6

_Chances = tuple[tuple[float | None, ...], ...]


def heat_map(
    first: LoadedCrew,
    second: LoadedCrew,
    duels: Sequence[Sequence[Duel | None]],
    summary: Sequence[str],
    results: Sequence[tuple[str, float, float]],
) -> Document:
    """`results` has each model's name, damage done and chance of going Out, if they are known."""
    theme = first.theme
    mark = f" ({theme.say('summoned')})"
    ours, theirs = (
        [model.title + (mark if model.summoned else "") for model in crew.models]
        for crew in (first, second)
    )
    wins = tuple(tuple(duel and duel.win for duel in row) for row in duels)
    losses = tuple(zip(*([duel and duel.lose for duel in row] for row in duels), strict=True))
    columns = theirs
    if len(theirs) > _MOST_NAMED_COLUMNS:
        columns = [str(number) for number in range(1, len(theirs) + 1)]
        theirs = [f"{number}. {name}" for number, name in zip(columns, theirs, strict=True)]
    cells = tuple(
        (name, *("–" if chance is None else f"{percent(chance)}%" for chance in row))
        for name, row in zip(ours, wins, strict=True)
    )
    blocks: list[Block] = [
        Heading(theme.say("whole_fight")),
        *map(paragraph, summary),
        Heading(theme.say("duels")),
        Table(("", *columns), cells, heat=wins),
        _targets(first.name, ours, theirs, wins, results[: len(ours)], theme),
        _targets(second.name, theirs, ours, losses, results[len(ours) :], theme),
    ]
    title = theme.say("matchup", first=first.name, second=second.name)
    return Document(
        "matchup", title, theme.say("matchup_subtitle", rules=first.rules.name), tuple(blocks)
    )


def _targets(
    crew: str,
    ours: list[str],
    theirs: list[str],
    wins: _Chances,
    results: Sequence[tuple[str, float, float]],
    theme: Theme,
) -> Table:
    rows: list[tuple[str, ...]] = []
    for name, row in zip(ours, wins, strict=True):
        solved = [pair for pair in zip(row, theirs, strict=True) if pair[0] is not None]
        ends = (pick(solved, key=lambda pair: pair[0] or 0, default=None) for pick in (max, min))
        rows.append((name, *(f"{percent(end[0] or 0)}%  {end[1]}" if end else "–" for end in ends)))
    header = (
        crew,
        theme.say("best_target"),
        theme.say("worst_target"),
        *([theme.say("in_a_game")] if results else []),
    )
    for index, (_, damage, out) in enumerate(results):
        rows[index] += (theme.say("model_result", damage=f"{damage:.1f}", out=percent(out)),)
    return Table(header, tuple(rows), prose=True)
