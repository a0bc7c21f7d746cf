"""A playtest's charts, and the sheet that holds them."""

from pathlib import Path

import pytest
from measuring import assert_sound, composer, text_boxes
from support import CREW, changed, load, pages, text_of, write

from cardgen.api.playtests import playtest
from cardgen.layout.blocks.plot_marks import series_line, series_mark
from cardgen.pieces.content import Charts, Document, LineChart, MarginChart, Reckoning
from cardgen.pieces.pages.playtest import figures_of


@pytest.mark.parametrize(
    ("count", "rounds", "top", "paper"),
    [(1, 1, 0, "a4"), (3, 5, 0.3, "148x210mm"), (12, 120, 2e4, "a4")],
)
def test_no_words_meet_and_no_chart_is_parted_from_its_key(count, rounds, top, paper):
    names = tuple(f"v{n} {'long name ' * n}" for n in range(count))
    lines = tuple((0, *[top] * max(rounds - n, 1)) for n in range(count))
    values = tuple(Reckoning(name, top or None, top / 9, "20000.0", True) for name in names)
    blocks = (
        Charts((LineChart("A long title " * 4, "After round", names, lines, top),) * 4),
        Charts((MarginChart("Distance from an even fight", values, "%"),) * 5),
    )
    laid_out = composer(load(), paper=paper, low_ink=True)
    for page in laid_out.pages(Document("page", "Title", "", blocks)):
        assert_sound(page.frame)
        words = " ".join(box[-1] for box in text_boxes(page.frame))
        assert "After round" not in words or f"v{count - 1}" in words


def test_lines_differ_in_more_than_colour():
    palette = composer(load(), low_ink=True).look.palette
    marks = [series_mark((0, 0), n, palette) for n in range(12)]
    assert len({(each.path, each.fill == palette.paper) for each in marks}) == 12
    assert len({series_line([(0, 0), (40, 9)], n, palette).path for n in range(5)}) == 5


def test_scores_in_points_and_in_shares_are_on_charts_of_their_own():
    paths = [Path(write("a.yaml", CREW)), Path(write("b.yaml", changed(CREW, "Night", "Day")))]
    report = playtest(paths, ["winning: points", "rounds: 2"], games=20)
    charts = next(each.block for each in figures_of(report) if each.title == "Round by round")
    drawn = [(each.unit, [len(line) for line in each.lines]) for each in charts.charts]
    assert drawn == [("%", [6, 6, 3]), *[("%", [6, 0, 3])] * 2, *[("", [0, 6, 0])] * 2]


def test_the_sheet_says_what_the_command_does(cli):
    write("a.yaml", CREW)
    write("b.yaml", changed(CREW, "Night", "Day"))
    told = cli(
        "playtest", "a.yaml", "b.yaml", "--try", "rounds: 2", "--games", "40", "--pdf"
    ).stdout
    pdf = Path("output/a-v-b-playtest.pdf").read_bytes()
    printed = " ".join(text_of(pdf).split())
    assert next(line for line in told.splitlines() if "Games are quicker" in line) in printed
    assert "Models standing" in printed
    assert len(pages(pdf)) <= 2
