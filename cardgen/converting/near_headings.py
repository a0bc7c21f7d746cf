"""The heading that a column was probably meant to have."""

import re
from collections.abc import Mapping

from cardgen.diagnostics import folded, nearest

_OF_AN_ATTACK = re.compile(r"attack[ _-]*([0-9]*)[ _-]*(.*)", re.IGNORECASE | re.DOTALL)
_NEARLY = 0.75
_SHORTEST_STEM = 4


def nearly(heading: str, wanted: Mapping[str, str]) -> str | None:
    """`wanted` leads from each spelling to what is returned for it.

    Two headings of one attack start alike, so only the words after its number are compared.
    """
    if ours := _OF_AN_ATTACK.fullmatch(heading):
        theirs = ((_OF_AN_ATTACK.fullmatch(each), meant) for each, meant in wanted.items())
        number, heading = ours[1] or "1", ours[2]
        wanted = {each[2]: meant for each, meant in theirs if each and (each[1] or "1") == number}
    alike = [each for each in wanted if _digits(each) == _digits(heading)]
    match = nearest(heading, alike, _NEARLY) or next(
        (each for each in alike if _starts_with(heading, each)), None
    )
    return wanted[match] if match else None


def _digits(text: str) -> list[str]:
    return re.findall(r"[0-9]+", text)


def _starts_with(heading: str, spelling: str) -> bool:
    """As Walking does with Walk, and Df value with Df."""
    stem, first_word = folded(spelling), re.split(r"\W", heading)[0]
    is_long = len(stem) >= _SHORTEST_STEM
    return folded(first_word) == stem or (is_long and folded(heading).startswith(stem))
