"""The kinds of value that files hold, read the way that people write them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from cardgen.colours import parse_colour
from cardgen.diagnostics import BadValue, CommandTalk, Report, choose, folded, listed, quoted
from cardgen.files.schema.shapes import Schema, Shape, Value
from cardgen.files.schema.texts import NAME, cut_by_comment
from cardgen.files.syntax.nodes import Items, Node, Scalar, is_empty
from cardgen.lengths import INCH_MARK, MM
from cardgen.options import parse_length
from cardgen.rules.pools import Pool, is_bare_die, parse_pool

NONE = "none"
CLOSE = "close"

_STRING: Schema = {"type": "string"}
_WHOLE = re.compile(r"([+-]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))(?:\.00?)?(?: ?(?:pts?|points?))?")
_DECIMAL = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?|\.[0-9]{1,2})"
_SIGNS = str.maketrans("−–—‒‑‐﹣－＋", "--------+")
YES_OR_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def with_plain_signs(text: str) -> str:
    """Word processors and web pages have many signs for minus."""
    return text.translate(_SIGNS)


class _ColourShape(Value):
    def is_unset(self, node: Node) -> bool:
        return is_empty(node) and not (isinstance(node, Scalar) and cut_by_comment(node))


def _colour(node: Scalar) -> Any:
    if not node.text:
        message = "YAML reads an unquoted # as the start of a comment, so the colour is lost"
        raise BadValue(
            "yaml-hash", message, f'Put it in quotes: "{cut_by_comment(node).split()[0]}"'
        )
    return parse_colour(node.text)


def parse_whole(text: str, least: int, most: int, over_code: str = "out-of-range") -> int:
    match = _WHOLE.fullmatch(with_plain_signs(text.strip().lower()[:40]))
    if not match or len(text) > 40:
        message = f"{quoted(text)} is not a whole number"
        raise BadValue("bad-number", message, f"Write a number in digits, like {max(least, 1)}.")
    number = int(match[1].replace(",", ""))
    if least <= number <= most:
        return number
    hint = CommandTalk(f"Use {least:,} to {most:,}.")  # Beside a field, the message is enough.
    if number < least:
        message = f"{number} is too low: the least is {least:,}"
        raise BadValue("out-of-range", message, hint)
    raise BadValue(over_code, f"{number} is over the {most:,} that cardgen can handle", hint)


def whole(least: int, most: int, over_code: str = "out-of-range") -> Value:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Value(lambda node: parse_whole(node.text, least, most, over_code), "a number", schema)


def _points(node: Scalar) -> Fraction:
    text = node.text.strip()
    if match := re.fullmatch(
        r"([0-9]{0,3})[.,]([0-9]{1,2})|([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})", text
    ):
        return Fraction(f"{match[3]}/{match[4]}" if match[3] else f"0{match[1]}.{match[2]}")
    if re.fullmatch(r"[0-9]{0,3}\.[0-9]{3,6}", text):
        return Fraction(text)
    return Fraction(parse_whole(text, 0, 1000))


def or_n(shape: Value) -> Value:
    """The same, or `n` or `-n` for the number written after an ability's name."""

    def parse(node: Scalar) -> Any:
        text = node.text.strip().lower().strip("{}")
        return text if text in ("n", "-n") else shape.read(node, Report())

    return Value(
        parse, f"{shape.expected} or n", {"anyOf": [shape.schema(), {"enum": ["n", "-n"]}]}
    )


def _base(node: Scalar) -> float:
    if 5 <= (millimetres := round(parse_length(node.text) / MM, 1)) <= 300:
        return millimetres
    raise BadValue("out-of-range", "a base is from 5 to 300 mm across", "Write it like 30mm.")


def _flag(node: Scalar) -> bool:
    if (answer := YES_OR_NO.get(folded(node.text))) is None:
        raise BadValue("bad-choice", f"{quoted(node.text)} is not yes or no", "Use true or false.")
    return answer


def one_of(what: str, *choices: str) -> Value:
    schema = {"enum": list(choices)}
    return Value(lambda node: choose(node.text, choices, what), listed(choices), schema)


def or_none(shape: Value) -> Value:
    """The same, or the word `none`."""

    def parse(node: Scalar) -> Any:
        return NONE if folded(node.text[:20]) == NONE else shape.read(node, Report())

    return Value(parse, f"{shape.expected} or none", {"anyOf": [shape.schema(), {"const": NONE}]})


def checked_by(parse: Callable[[str], Any], examples: Iterable[str]) -> Value:
    """Text that is kept as typed once `parse` has accepted it."""

    def check(node: Scalar) -> str:
        parse(node.text)
        return node.text

    shown = list(examples)
    return Value(check, listed(shown), {"type": ["string", "number"], "examples": shown})


def parse_inches(text: str) -> float:
    match = re.fullmatch(rf"{_DECIMAL} ?{INCH_MARK}?", " ".join(text.lower().split()))
    if match and (inches := float(match[1].replace(",", "."))):
        return inches
    message = f"{quoted(text)} is not a distance in inches"
    raise BadValue("bad-length", message, "Write a number above 0, like 12 or 12in.")


def _range(node: Scalar) -> float | str:
    return CLOSE if folded(node.text) in (CLOSE, "melee") else parse_inches(node.text)


def type_size(least: float, most: float) -> Value:
    def parse(node: Scalar) -> float:
        match = re.fullmatch(rf"{_DECIMAL} ?(?:pt)?", node.text.strip().lower())
        if match and least <= (size := float(match[1].replace(",", "."))) <= most:
            return size
        message = f"a type size runs from {least:g} to {most:g} points, not {quoted(node.text)}"
        raise BadValue("out-of-range", message, "For larger type, use a larger card.")

    return Value(parse, "a size in points", {"type": "number", "minimum": least, "maximum": most})


def respelt_pool(text: str, **changes: Any) -> str:
    """A pool in its one tidy spelling. A team's bare die stays bare, unless `is_bare` says not."""
    is_bare = changes.pop("is_bare", is_bare_die(text))
    pool: Pool = replace(parse_pool(text), **changes)
    if pool.fixed:
        return f"{pool} fixed"
    return str(pool).removeprefix(str(pool.strength)) if is_bare else str(pool)


class Focus(Shape):
    """The point of a picture to keep in view: words, or percentages across and down."""

    def read(self, node: Node, report: Report) -> tuple[float, float]:
        parts = node.children if isinstance(node, Items) else [node]
        text = " ".join(NAME.read(part, report) for part in parts).lower()
        words = set(re.split(r"[ ,_-]+", text))
        if words <= {"left", "right", "top", "bottom", "centre", "center", "middle"}:
            across = 0.5 + (("right" in words) - ("left" in words)) / 2
            return across, 0.5 + (("bottom" in words) - ("top" in words)) / 2
        number = r"([0-9]{1,3}(?:\.[0-9]{1,6})?) ?%?"
        if match := re.fullmatch(rf"{number}[ ,]+{number}", text):
            across, down = float(match[1]), float(match[2])
            whole_way = 1 if "%" not in text and "." in text and max(across, down) <= 1 else 100
            if max(across, down) <= whole_way:
                return across / whole_way, down / whole_way
        hint = "Write top, bottom left and so on, or percentages across and down, like 50% 20%."
        raise BadValue("bad-choice", f"{quoted(text)} is not a focus point", hint)

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "examples": ["top", "50% 20%"]}


FLAG = Value(_flag, "true or false", {"type": "boolean"})
COLOUR = _ColourShape(_colour, "a colour", _STRING)
POOL = Value(lambda node: parse_pool(node.text, node), "a pool", _STRING | {"examples": ["3d10"]})
INCHES = Value(lambda node: parse_inches(node.text), "inches", {"type": ["number", "string"]})
RANGE = Value(_range, "inches or close", {"type": ["number", "string"], "examples": [12, CLOSE]})
POINTS = Value(_points, "a number", {"type": ["number", "string"], "examples": [2, 0.5, "1/3"]})
BASE = Value(_base, "a length", {"type": ["string", "number"], "examples": ["30mm"]})
GAP = Value(
    lambda node: 0.0 if node.text.strip() == "0" else parse_inches(node.text),
    "inches",
    INCHES.schema(),
)
