"""Rows of small charts. Every word has a place of its own outside the lines, so none can meet."""

from collections.abc import Sequence
from math import ceil, floor, log10

from cardgen.layout.blocks.plot_marks import series_colour, series_line, series_mark
from cardgen.layout.flow import Bond, Row, row, stack
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Point, joined, line, rectangle
from cardgen.pieces.content import Chart, Charts, LineChart, MarginChart

_LEAST_WIDTH, _GUTTER = {LineChart: 150.0, MarginChart: 116.0}, 16.0
_LONE_WIDTH, _LONE_MARGIN = 180.0, 8.0
_PLOT_HEIGHT = 120.0
_SAMPLE = 26.0  # the length of a line in the key
_INSET = 5.0  # room for a mark at the end of a scale
_MOST_MARKED = 8


def chart_rows(block_of: Charts, look: Look, width: float) -> list[Row]:
    charts = block_of.charts
    room = max(int((width + _GUTTER) // (_LEAST_WIDTH[type(charts[0])] + _GUTTER)), 1)
    abreast = min(room, len(charts))
    each_width = (width + _GUTTER) / abreast - _GUTTER
    rows = []
    for start in range(0, len(charts), abreast):
        run = charts[start : start + abreast]
        title_lines = max(len(_title(each, look, each_width)) for each in run)
        drawn = [_chart(each, look, each_width, title_lines) for each in run]
        slices = []
        for parts in zip(*drawn, strict=True):
            groups = [
                Group(n * (each_width + _GUTTER), 0, each.frame) for n, each in enumerate(parts)
            ]
            slices.append(row(max(each.frame.height for each in parts), groups))
        slices += _key_rows(run, look, width)
        # A chart is never cut in two, nor parted from its key.
        held = [each._replace(bond=Bond.HELD) for each in slices[:-1]]
        rows += [held[0]._replace(gap=8 * look.space), *held[1:], slices[-1]]
    return rows


def lone_chart(chart: Chart, look: Look) -> Frame:
    """With its own key, on a scrap of paper."""
    title_lines = len(_title(chart, look, _LONE_WIDTH))
    rows = _chart(chart, look, _LONE_WIDTH, title_lines) + _key_rows([chart], look, _LONE_WIDTH)
    width = _LONE_WIDTH + 2 * _LONE_MARGIN
    height = sum(each.frame.height for each in rows) + 2 * _LONE_MARGIN
    paper = Shape(rectangle(0, 0, width, height), look.palette.paper)
    return Frame(width, height, [paper, *stack(rows, _LONE_MARGIN, _LONE_MARGIN)])


def _title(chart: Chart, look: Look, width: float) -> list[str]:
    return look.bold.but(look.small.size).abridge(chart.title, width, 3)


def _chart(chart: Chart, look: Look, width: float, title_lines: int) -> list[Row]:
    style, lines = look.bold.but(look.small.size), _title(chart, look, width)
    top = (title_lines - len(lines)) * style.leading
    title = row(title_lines * style.leading + 2, style.lines(lines, 0, top))
    if isinstance(chart, LineChart):
        return [title, _lines(chart, look, width)]
    return [title, *_margins(chart, look, width)]


def _scale(low: float, high: float, most_steps: int) -> list[float]:
    """Round numbers, from `low` or below to `high` or above."""
    high = high if high > low else low + 1
    power = floor(log10((high - low) / most_steps))
    steps = (digit * 10.0**n for n in range(power, power + 3) for digit in (1, 2, 2.5, 5))
    step = next(each for each in steps if ceil(high / each) - floor(low / each) <= most_steps)
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]


def _lines(chart: LineChart, look: Look, width: float) -> Row:
    palette, style = look.palette, look.small
    ys = _scale(0, chart.top, 5)
    rounds = max(max(map(len, chart.lines)) - 1, 1)
    labels = [f"{y:g}{chart.unit}" for y in ys]
    left = max(map(style.width, labels)) + _INSET + 2
    wide = width - left - max(_INSET, style.width(str(rounds)) / 2)

    def at(x: float, y: float) -> Point:
        return left + wide * x / rounds, _INSET + _PLOT_HEIGHT * (1 - max(y, 0) / ys[-1])

    most_named = max(int(wide // (style.width(str(rounds)) + 8)), 1)
    strides = (digit * 10**power for power in range(5) for digit in (1, 2, 5))
    stride = next(each for each in strides if rounds / each <= most_named)
    grid = joined(line(*at(0, y), *at(rounds, y)) for y in ys)
    items: list[Item] = [Shape(grid, None, palette.hairline, 0.3)]
    for y, label in zip(ys, labels, strict=True):
        items += style.centred_on(label, left - _INSET - 2, at(0, y)[1], "right")
    foot = _PLOT_HEIGHT + _INSET + 4
    for x in range(0, rounds + 1, stride):
        items += style.line(str(x), at(x, 0)[0], foot, "centre")
    x_label = look.label.one_line(chart.x_label, wide)
    items += look.label.line(x_label, left + wide / 2, foot + style.leading, "centre")
    traces = [[at(*each) for each in enumerate(values)] for values in chart.lines]
    items += (series_line(points, n, palette) for n, points in enumerate(traces) if points)
    for n, points in enumerate(traces):
        marked = points[: 0 : -ceil(rounds / _MOST_MARKED)]
        items += (series_mark(spot, n, palette) for spot in marked)
    return row(foot + style.leading + look.label.leading + 2, items)


def _key_rows(charts: Sequence[Chart], look: Look, width: float) -> list[Row]:
    if not (lined := [each for each in charts if isinstance(each, LineChart)]):
        return []
    style, x = look.small.but(colour=look.palette.ink), width
    height, lines = style.leading + 1, list[list[Item]]()
    for n, name in enumerate(lined[0].names):
        if not any(each.lines[n] for each in lined):
            continue
        text = style.one_line(name, width - _SAMPLE - 4)
        if x + _SAMPLE + 4 + style.width(text) > width:
            lines.append([])
            x = 0
        lines[-1] += [
            series_line([(x, height / 2), (x + _SAMPLE, height / 2)], n, look.palette),
            series_mark((x + _SAMPLE / 2, height / 2), n, look.palette),
            *style.centred_on(text, x + _SAMPLE + 4, height / 2, "left"),
        ]
        x += _SAMPLE + style.width(text) + 18
    return [row(height, items) for items in lines]


def _margins(chart: MarginChart, look: Look, width: float) -> list[Row]:
    """Each value has a row, with its words above its bar."""
    palette, plain = look.palette, look.small
    ends = [
        max(each.value + side * each.margin, 0)
        for each in chart.values
        if each.value is not None
        for side in (-1, 1)
    ]
    xs = _scale(min(ends, default=0), max(ends, default=0), 4)

    def at(x: float) -> float:
        return _INSET + (width - 2 * _INSET) * (max(x, 0) - xs[0]) / (xs[-1] - xs[0])

    rows, first, y = [], chart.values[0].value, plain.leading + 3.5
    for n, (name, value, margin, text, stands_out) in enumerate(chart.values):
        style = look.bold.but(plain.size) if stands_out else plain
        items = style.line(style.one_line(name, width - style.width(text) - 5), 0, 0)
        items += style.line(text, width, 0, "right")
        items.append(Shape(line(0, y, width, y), None, palette.hairline, 0.3))
        if first is not None:
            items.append(Shape(line(at(first), y - 4, at(first), y + 4), None, palette.muted, 0.5))
        if value is not None:
            bar = line(at(value - margin), y, at(value + margin), y)
            items.append(Shape(bar, None, series_colour(n, palette), 1.5))
            items.append(series_mark((at(value), y), n, palette))
        rows.append(row(y + 8, items))
    return [*rows, _scale_ends(xs, chart.unit, look, width)]


def _scale_ends(xs: Sequence[float], unit: str, look: Look, width: float) -> Row:
    style = look.detail
    low, high = (f"{x:g}{unit}" for x in (xs[0], xs[-1]))
    return row(style.leading, [*style.line(low, 1, 0), *style.line(high, width - 1, 0, "right")])
