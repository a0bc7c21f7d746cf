"""A user's text as styled spans: emphasis, bullets, pools, and the names of rules in play."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from cardgen.pieces.content import BULLET, Rich, Span
from cardgen.rules.mentions import term_regex
from cardgen.rules.pools import DICE

_SIDES = "|".join(map(str, DICE))
_POOL = rf"(?<![\w.])[0-9]{{0,3}}[dD](?P<die>{_SIDES})(?:[x×*][0-9]{{1,3}})?(?!\w)"
_BULLET = re.compile(r"^[-*•] +", re.MULTILINE)
# A star between letters or digits, as in 3d10*2, is never emphasis. Nor is one with a backslash.
_PLAIN_STAR = re.compile(r"(?<=\w)\*(?=\w)|\\\*")
_STAND_IN = "\ufdd0"  # a code that Unicode keeps for use inside programs


def plain(text: str, **style: Any) -> Rich:
    return (Span(text, **style),) if text else ()


def joined_rich(*texts: Rich) -> Rich:
    """With a space between each two, or a line break before a bullet."""
    spans: list[Span] = []
    for text in filter(None, texts):
        gap = "\n" if text[0].text.startswith(BULLET) else " "
        spans += [Span(gap), *text] if spans else text
    return tuple(spans)


def emphasised(text: str) -> Rich:
    """Reads `**bold**`, `*italic*` and bullets. All else stays as it was typed."""
    if "-" in text or "•" in text or "*" in text:
        text = _BULLET.sub(BULLET, text)
    if "*" not in text:
        return plain(text)
    spans, bold, italic = [], 0, 0
    (inline,) = _markdown().parseInline(_PLAIN_STAR.sub(_STAND_IN, text))
    for token in inline.children:
        if token.markup == "**":
            bold += token.nesting
        elif token.markup == "*":
            italic += token.nesting
        elif typed := token.content or token.markup:
            spans.append(Span(typed.replace(_STAND_IN, "*"), bold > 0, italic > 0))
    return tuple(spans)


def literal(text: str) -> str:
    """A name that is to go through `emphasised` as it was typed."""
    return text.replace("*", "\\*")


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("emphasis")


@lru_cache(maxsize=16)
def term_pattern(terms: tuple[str, ...], names: frozenset[str]) -> re.Pattern[str]:
    """Finds pools, these terms with any number after them, and the names that hold a term."""
    return re.compile(f"{_POOL}|{term_regex(terms, names)}")


def highlighted(spans: Iterable[Span], terms: re.Pattern[str]) -> Rich:
    return tuple(part for span in spans for part in _split(span, terms) if part.text)


def _split(span: Span, terms: re.Pattern[str]) -> Iterator[Span]:
    at = 0
    for match in terms.finditer(span.text):
        if match["name"]:
            continue
        yield span._replace(text=span.text[at : match.start()])
        yield span._replace(text=match[0], bold=True, die=int(match["die"] or 0))
        at = match.end()
    yield span._replace(text=span.text[at:]) if at else span
