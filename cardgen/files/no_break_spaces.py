"""Putting back the no-break spaces in a text. A file is parsed with plain ones in their place."""

import re
from collections import defaultdict
from functools import lru_cache

from cardgen.diagnostics import Source
from cardgen.files.plain_text import tidied
from cardgen.files.syntax.nodes import Scalar

NO_BREAK = "\xa0\u2007\u202f"

_TYPED = re.compile(rf"(?<=\S)[{NO_BREAK}](?=\S)")
_GAP = re.compile(r"(?<!\S)(\S+) (?=(\S+))")
_MOST_IN_A_TEXT = 500
_CONTEXT = 12  # characters on each side, by which a space is known again


@lru_cache(maxsize=4)
def _joined_words(source: Source) -> dict[int, set[tuple[str, str]]]:
    """By line, the words on each side of each no-break space."""
    pairs = defaultdict(set)
    for number, line in enumerate(source.as_typed.split("\n"), 1):
        # A line with no plain space at all was pasted from a web page, and means none of them.
        for match in _TYPED.finditer(line) if " " in line else ():
            before = tidied(line[max(match.start() - _CONTEXT, 0) : match.start()])
            after = tidied(line[match.end() : match.end() + _CONTEXT])
            pairs[number].add((before.rpartition(" ")[2], after.partition(" ")[0]))
    return pairs


def with_no_break_spaces(text: str, node: Scalar) -> str:
    by_line = _joined_words(node.source)
    pairs = [pair for line in range(node.line, node.end_line + 1) for pair in by_line.get(line, ())]

    def gap(match: re.Match[str]) -> str:
        # The typed words may have a quote mark or a brace stuck to them.
        left, right = match[1][-_CONTEXT:], match[2][:_CONTEXT]
        is_joined = any(
            a.endswith(left) and b.startswith(right) for a, b in pairs[:_MOST_IN_A_TEXT]
        )
        return match[1] + ("\xa0" if is_joined else " ")

    return _GAP.sub(gap, text) if pairs else text
