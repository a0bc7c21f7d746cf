"""Wrapping one stream of styled words, so that a change of style is never a place to break."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.layout.frame import Frame, Group, Item
from cardgen.layout.right_to_left import has_right_to_left, in_drawing_order
from cardgen.layout.text.breaking import words_of
from cardgen.layout.text.styles import Align, Style
from cardgen.pieces.content import BULLET

# Where a word ends in its text, and its width without and with the spaces after it.
_Measured = tuple[int, float, float]
# An icon is ordered as a Latin letter, so that it stays before the pool that it shows.
_ICON = "d"


class Run(NamedTuple):
    """An `icon` stands before the text, with its foot on the baseline."""

    text: str
    style: Style
    icon: Frame | None = None

    @property
    def width(self) -> float:
        return self.style.width(self.text) + (self.icon.width if self.icon else 0)

    @property
    def stripped(self) -> "Run":
        return Run(self.text.rstrip(" "), self.style, self.icon)


class Line(NamedTuple):
    indent: float
    runs: list[Run]

    def items(self, x: float, baseline: float, align: Align = "left") -> list[Item]:
        x += self.indent if align == "left" else -sum(run.width for run in self.runs) / 2
        items: list[Item] = []
        runs = self.runs
        if has_right_to_left("".join([run.text for run in runs])):
            runs = list(_reordered(runs))
        for index, (text, style, icon) in enumerate(runs):
            if index:
                x += runs[index - 1].width
            if icon:
                items.append(Group(x, baseline - icon.height, icon))
            items += style.as_given(text, x + icon.width if icon else x, baseline)
        return items


def _reordered(runs: Sequence[Run]) -> Iterator[Run]:
    """As they are drawn, from left to right."""
    texts = [text for run in runs for text in (_ICON if run.icon else "", run.text)]
    for place, text in in_drawing_order(texts):
        run = runs[place // 2]
        yield Run(text, run.style) if place % 2 else run._replace(text="")


def wrap_runs(runs: Sequence[Run], width: float, hang: float = 0) -> list[Line]:
    """Lines that fit. Those after the first of a paragraph start `hang` in, or clear its bullet."""
    if len(runs) == 1 and not (hang or runs[0].icon or BULLET in runs[0].text):
        text, style, _ = runs[0]
        return [Line(0, [Run(line, style)]) for line in style.wrap(text, width)]
    stream, start = _Stream(runs), 0
    lines: list[Line] = []
    for paragraph in stream.text.split("\n") if runs else ():
        used = left = hang if lines else 0
        indent, end = hang, start
        if paragraph.startswith(BULLET):
            indent = left + stream.cut(start, start + 1)[0].style.width(BULLET)
        for stop, inked, whole in stream.words(paragraph, start, width - indent):
            if used + inked > width + 1e-6 and end > start:
                lines.append(Line(left, _merged(stream.cut(start, end))))
                start, used, left = end, indent, indent
            used, end = used + whole, stop
        lines.append(Line(left, _merged(stream.cut(start, end))))
        start = end + 1
    return lines


class _Stream:
    """Runs as one text. Words are only measured, and runs are cut once for each line."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.text = "".join([run.text for run in runs])
        bounds = pairwise(accumulate([len(run.text) for run in runs], initial=0))
        self._spans = [(*each, run) for each, run in zip(bounds, runs, strict=True) if run.text]
        self._ends = [end for _, end, _ in self._spans]

    def cut(self, start: int, stop: int) -> list[Run]:
        runs, index = [], bisect_right(self._ends, start)
        while start < stop:
            first, last, (_, style, icon) = self._spans[index]
            runs.append(
                Run(self.text[start : min(stop, last)], style, icon if start == first else None)
            )
            start, index = last, index + 1
        return runs

    def words(self, paragraph: str, start: int, room: float) -> Iterator[_Measured]:
        """The words of the paragraph at `start`, in pieces if they are wider than `room`."""
        run_end = start
        for word in words_of(paragraph):
            stop = start + len(word)
            if start >= run_end:
                run_start, run_end, run = self._spans[bisect_right(self._ends, start)]
                measure, size = run.style.face.width, run.style.size
                space = measure(" ") * size
            if stop <= run_end and not (run.icon and start == run_start):
                inked = measure(letters := word.rstrip(" ")) * size
                whole = inked + space * (len(word) - len(letters))
            else:
                _, inked, whole = self._measured(start, stop)
            if inked <= room:
                yield stop, inked, whole
            else:
                yield from self._pieces(start, stop, room)
            start = stop

    def _measured(self, start: int, stop: int) -> _Measured:
        runs = self.cut(start, stop)
        before = sum(run.width for run in runs[:-1])
        return stop, before + runs[-1].stripped.width, before + runs[-1].width

    def _pieces(self, start: int, stop: int, room: float) -> Iterator[_Measured]:
        """A long word is cut at the spaces in it, or failing that anywhere."""
        cuts = [at + 1 for at in range(start, stop - 1) if self.text[at] in "\xa0 "]
        for first, last in pairwise([start, *cuts, stop]):
            letters = [self._measured(at, at + 1) for at in range(first, last)]
            _, inked, whole = self._measured(first, last)
            yield from [(last, inked, whole)] if inked <= room else letters


def _merged(runs: list[Run]) -> list[Run]:
    """One run for each stretch in one style, so that a search of the PDF finds whole phrases."""
    merged: list[Run] = []
    for run in runs:
        if merged and merged[-1].style == run.style and not run.icon:
            merged[-1] = merged[-1]._replace(text=merged[-1].text + run.text)
        else:
            merged.append(run)
    if merged:
        merged[-1] = merged[-1].stripped
    return merged
