"""A playtest as printed pages, and its charts as pictures."""

from cardgen.api.caveats import by_model
from cardgen.api.fight_sheets import sheet_composer
from cardgen.api.playtest_fights import distinct_names
from cardgen.api.playtest_words import named
from cardgen.api.playtests import Playtest
from cardgen.kit.drawing import as_crews_problem
from cardgen.kit.previews import chart_pictures
from cardgen.options import PrintOptions
from cardgen.pieces.content import Chart, Charts, Document, LineChart, Table
from cardgen.pieces.pages.playtest import Figure, Findings, playtest_figures, playtest_page

_MOST_UNPLAYED = 6


def findings_of(report: Playtest) -> list[Findings]:
    theme = report.crews[0].theme
    return [
        Findings(
            theme.say("playtest_with" if place else "playtest_as_it_is", variant=each.name),
            each.sentences,
            each.result,
            [(named(model.crew, model.name), model) for model in each.movers],
            each.scores_are_shares,
        )
        for place, each in enumerate(report.variants)
    ]


def figures_of(report: Playtest) -> list[Figure]:
    rivals = distinct_names(report.crews) if len(report.crews) == 2 else []
    return list(playtest_figures(findings_of(report), report.table, rivals, report.crews[0].theme))


def method_of(report: Playtest) -> list[str]:
    """What was played, and what could not be."""
    theme, lines = report.crews[0].theme, list(by_model(report.unplayed))
    if not lines:
        return list(report.method)
    unplayed = theme.say("playtest_unplayed", rules=". ".join(lines[:_MOST_UNPLAYED]))
    if rest := lines[_MOST_UNPLAYED:]:
        unplayed += " " + theme.say("playtest_more_unplayed", count=len(rest))
    return [*report.method, unplayed]


def playtest_sheet(report: Playtest) -> Document:
    theme = report.crews[0].theme
    return playtest_page(
        report.title, findings_of(report), figures_of(report), method_of(report), theme
    )


def tables_of(report: Playtest) -> list[tuple[str, Table, str]]:
    """Each with its title and its note."""
    return [
        (title, each, note) for title, each, note in figures_of(report) if isinstance(each, Table)
    ]


def charts_of(report: Playtest) -> list[tuple[str, list[tuple[bytes, str]], str]]:
    """Each set with its title and its note. A chart is a PNG, and what it shows in words."""
    sets = []
    with as_crews_problem(report.crews[0].place()):
        composer = sheet_composer(report.crews, PrintOptions(paper="a4"))
        for title, block, note in figures_of(report):
            if isinstance(block, Charts):
                pictures, words = (
                    chart_pictures(composer, block.charts),
                    map(_in_words, block.charts),
                )
                sets.append((title, list(zip(pictures, words, strict=True)), note))
    return sets


def _in_words(chart: Chart) -> str:
    if isinstance(chart, LineChart):
        ends = zip(chart.names, chart.lines, strict=True)
        said = [f"{name} ends at {round(line[-1], 1):g}{chart.unit}" for name, line in ends if line]
    else:
        said = [f"{each.name} gives {each.text}" for each in chart.values]
    return f"{chart.title}. {'; '.join(said)}"
