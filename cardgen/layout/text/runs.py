"""Wrapping one stream of styled words, so that a change of style is never a place to break."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.frame import Frame, Group, Item
from cardgen.layout.text.breaking import words_of
from cardgen.layout.text.styles import Align, Style
from cardgen.pieces.content import BULLET


class Run(NamedTuple):
    """An `icon` stands before the text, with its foot on the baseline."""

    text: str
    style: Style
    icon: Frame | None = None

    @property
    def width(self) -> float:
        return self.style.width(self.text) + (self.icon.width if self.icon else 0)


class Line(NamedTuple):
    indent: float
    runs: list[Run]

    def items(self, x: float, baseline: float, align: Align = "left") -> list[Item]:
        x += self.indent if align == "left" else -sum(run.width for run in self.runs) / 2
        items: list[Item] = []
        for run in self.runs:
            if run.icon:
                items.append(Group(x, baseline - run.icon.height, run.icon))
            icon_width = run.icon.width if run.icon else 0
            items += run.style.on_baseline(run.text, x + icon_width, baseline)
            x += run.width if len(self.runs) > 1 else 0
        return items


def wrap_runs(runs: Sequence[Run], width: float, hang: float = 0) -> list[Line]:
    """Lines that fit. Those after the first of a paragraph start `hang` in, or clear its bullet."""
    if len(runs) == 1 and not (hang or runs[0].icon or BULLET in runs[0].text):
        text, style, _ = runs[0]
        return [Line(0, [Run(line, style)]) for line in style.wrap(text, width)]
    lines, used, indent = [Line(0, [])], 0.0, hang
    for word in _words(runs):
        if word[0].text == "\n":
            lines.append(Line(hang, []))
            used = indent = hang
            continue
        if not lines[-1].runs and word[0].text.startswith(BULLET):
            indent = used + word[0].style.width(BULLET)
        for piece in _pieces(word, width - indent):
            if lines[-1].runs and used + _inked(piece) > width + 1e-6:
                lines.append(Line(indent, []))
                used = indent
            lines[-1].runs.extend(piece)
            used += sum(run.width for run in piece)
    return [Line(line.indent, _merged(line.runs)) for line in lines] if runs else []


def _words(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """The runs cut at each place where a line may break. A word keeps the spaces after it."""
    text, index, start = "".join(run.text for run in runs), 0, 0
    at = 0
    for letters in [each for line in text.split("\n") for each in (*words_of(line), "\n")][:-1]:
        word, stop = [], at + len(letters)
        while at < stop:
            while at >= start + len(runs[index].text):
                start, index = start + len(runs[index].text), index + 1
            run, end = runs[index], min(stop, start + len(runs[index].text))
            word.append(Run(text[at:end], run.style, run.icon if at == start else None))
            at = end
        yield word


def _inked(word: list[Run]) -> float:
    """Its width without the spaces after it."""
    return sum(run._replace(text=run.text.rstrip(" ")).width for run in word)


def _pieces(word: list[Run], width: float) -> Iterator[list[Run]]:
    """A word wider than the line is cut at its no-break spaces, or failing that anywhere."""
    if _inked(word) <= width:
        yield word
        return
    phrases: list[list[Run]] = [[]]
    for run in word:
        for index, character in enumerate(run.text):
            phrases[-1].append(Run(character, run.style, None if index else run.icon))
            phrases += [[]] * (character == "\xa0")
    for phrase in filter(None, phrases):
        yield from [phrase] if _inked(phrase) <= width else ([each] for each in phrase)


def _merged(runs: list[Run]) -> list[Run]:
    """One run for each stretch in one style, so that a search of the PDF finds whole phrases."""
    merged: list[Run] = []
    for run in runs:
        if merged and merged[-1].style == run.style and not run.icon:
            merged[-1] = merged[-1]._replace(text=merged[-1].text + run.text)
        else:
            merged.append(run)
    return [*merged[:-1], *(run._replace(text=run.text.rstrip(" ")) for run in merged[-1:])]
