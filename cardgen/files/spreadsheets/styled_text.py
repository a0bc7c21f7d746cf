"""A cell's text in several fonts: what is struck out, and what is bold or italic."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_TOKEN = re.compile(r"[\w{}]+|.", re.DOTALL)
_TYPED_STAR = re.compile(r"(?<!\w)\*|\*(?!\w)")


class Font(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Run(NamedTuple):
    text: str
    font: Font


def with_stars(runs: Sequence[Run]) -> str:
    """As `**bold**` and `*italic*`. A font that the whole cell shares is only the table's look."""
    text = "".join(run.text for run in runs)
    inked = [run.font for run in runs if run.text.strip()]
    if len(set(inked)) < 2 or _TYPED_STAR.search(text):
        return text
    bold = "" if all(font.bold for font in inked) else "**"
    italic = "" if all(font.italic for font in inked) else "*"
    fonts = [run.font for run in runs for _ in run.text]

    def stars_for(token: re.Match[str]) -> str:
        """Stars work only around whole words, and within one line."""
        font = fonts[token.start()] if token[0] != "\n" else Font()
        return (bold if font.bold else "") + (italic if font.italic else "")

    parts = []
    for stars, group in groupby(_TOKEN.finditer(text), stars_for):
        tokens = list(group)
        start, end = tokens[0].start(), tokens[-1].end()
        # Nor do they work beside a space, before a bullet, or between a word and punctuation.
        first = r"\w" if text[start - 1 : start].isalnum() else r"(?![-•] )\S"
        last = r"\w" if text[end : end + 1].isalnum() else r"\S"
        part = text[start:end]
        parts.append(re.sub(rf"(?={first}).*{last}", rf"{stars}\g<0>{stars}", part, count=1))
    return "".join(parts)
