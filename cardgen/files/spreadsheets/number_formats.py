"""What Excel's number formats make of a number."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
BUILT_IN_FORMATS |= {
    str(number): "d" for number in (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
}
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_WORDS = rf"(?:{_LITERAL}|[-+$£€%() ])*"
_ONE_NUMBER = re.compile(
    rf"(?P<before>{_WORDS})(?P<whole>[#0,]*[#0])(?:\.(?P<fixed>0*)(?P<spare>#*))?(?P<after>{_WORDS})"
)


def is_date(code: str) -> bool:
    """A date is stored as a number, and only its format shows what it is."""
    return bool(re.search("(?i)[dmyhs]", re.sub(f"(?i){_LITERAL}|general", "", code)))


def as_shown(stored: str, code: str) -> str | None:
    """None for a format, such as a fraction's, that is more than digits with words around them."""
    number, sections = Decimal(f"{float(stored):.15g}"), code.split(";")
    section = 1 if number < 0 else 2 if number == 0 else 0
    sign = "-" if number < 0 and len(sections) == 1 else ""
    if not (match := _ONE_NUMBER.fullmatch(sections[section if section < len(sections) else 0])):
        return None
    if "%" in re.sub(_LITERAL, "", match[0]):
        number *= 100
    least, grouping = len(match["fixed"] or ""), "," if "," in match["whole"] else ""
    with localcontext(rounding=ROUND_HALF_UP):
        digits = f"{abs(number):{grouping}.{least + len(match['spare'] or '')}f}"
    whole, _, decimals = digits.partition(".")
    decimals = decimals.rstrip("0").ljust(least, "0")
    digits = whole.zfill(match["whole"].count("0")) + (f".{decimals}" if decimals else "")
    before, after = (re.sub(_LITERAL, _printed, match[side]) for side in ("before", "after"))
    return f"{sign}{before}{digits}{after}".strip()


def _printed(literal: re.Match[str]) -> str:
    """Colours and padding print nothing. A currency is written like [$€-407]."""
    text = literal[0]
    if text.startswith("[$"):
        return text[2:-1].partition("-")[0]
    return {'"': text[1:-1], "\\": text[1:]}.get(text[0], "")
