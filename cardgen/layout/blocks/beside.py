"""Two runs of rows side by side."""

from collections.abc import Sequence

from cardgen.layout.flow import Row, block, row, stack
from cardgen.layout.frame import Group

GUTTER = 14.0
LEAST_WIDTH = 2 * 150 + GUTTER  # below which the second run goes under the first
_SLACK = 0.01


def side_by_side(left: Sequence[Row], right: Sequence[Row], width: float) -> list[Row]:
    """A new row starts wherever a cut would pass through neither run, so a page can break there."""
    placed = [*stack(left, 0, 0), *stack(right, (width + GUTTER) / 2, 0)]
    slices: list[list[Group]] = []
    edges = [0.0]
    for each in sorted(placed, key=lambda each: each.y):
        if not slices or each.y >= edges[-1] - _SLACK:
            slices.append([])
            edges.append(edges[-1])
        slices[-1].append(each._replace(y=each.y - edges[-2]))
        edges[-1] = max(edges[-1], each.y + each.frame.height)
    rows = [row(edges[n + 1] - edges[n], groups) for n, groups in enumerate(slices)]
    return block(rows, max((run[0].gap for run in (left, right) if run), default=0))
