"""The kinds of value that files hold, read the way that people write them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from cardgen.colours import parse_colour
from cardgen.diagnostics import BadValue, Place, Report, choose, folded, listed, quoted
from cardgen.files.decoding import CONTROL
from cardgen.files.nodes import Items, Node, Scalar, is_empty
from cardgen.files.shapes import Schema, Shape, Value, attempt
from cardgen.options import INCH_MARK
from cardgen.rules.pools import parse_pool

NONE = "none"
CLOSE = "close"

_STRING: Schema = {"type": "string"}
_ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_WHOLE = re.compile(r"([+-]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))(?:\.00?)?(?: ?(?:pts?|points?))?")
_DECIMAL = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?|\.[0-9]{1,2})"
YES_OR_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


class Word(NamedTuple):
    text: str
    place: Place


class Text(Shape):
    """Text, exactly as typed. A name is one line, and may even be `null`."""

    expected = "text"

    def __init__(self, is_name: bool = False) -> None:
        self._is_name = is_name

    def is_unset(self, node: Node) -> bool:
        if not isinstance(node, Scalar) or node.stray or _swallowed(node):
            return False
        return not node.text.strip() if self._is_name else is_empty(node)

    def read(self, node: Node, report: Report) -> str:
        if not isinstance(node, Scalar):
            return self._template_braces(node)
        if node.stray:
            message = (
                f"YAML takes {quoted(node.stray)} as an instruction, and drops it from the text"
            )
            raise BadValue("yaml-quotes", message, "Put the text in quotes.")
        if lost := _swallowed(node):
            message = f"' #' starts a comment, so {quoted(lost)} is cut off"
            hint = "Put the text in quotes, or a space after the # if it is a comment."
            if not node.text or lost[1].isdigit():
                raise BadValue("yaml-hash", message, hint)
            report.warning(node, "yaml-hash", message, hint)
        text = node.text
        if not text.isprintable():
            if control := CONTROL.search(text.replace("\r", "\n")):
                message = f"this text holds a control character (U+{ord(control[0]):04X})"
                raise BadValue(
                    "control-character", message, "Use single quotes around a backslash."
                )
            if not self._is_name:
                lines = (" ".join(line.split()) for line in text.strip().splitlines())
                return unicodedata.normalize("NFC", "\n".join(lines))
        return unicodedata.normalize("NFC", " ".join(text.split()))

    def _template_braces(self, node: Node) -> str:
        """YAML reads `{{ x }}` as a mapping within a mapping."""
        typed = node.source.line(node.line)[node.column - 1 :]
        if braces := re.match(r"\{\{[^{}]*\}\}", typed):
            return braces[0]
        raise self.mismatch(node)

    def schema(self) -> Schema:
        return _ANY_SCALAR


def _swallowed(node: Scalar) -> str:
    """What follows a ' #' that looks like part of the value rather than a comment."""
    rest = node.rest_of_line if node.plain else ""
    match = re.match(r" +(#[^\s#].*)", rest) if rest else None
    return match[1].partition(" #")[0].rstrip() if match else ""


TEXT = Text()
NAME = Text(is_name=True)


class Words(Shape):
    """Names, as a list or with commas between them."""

    def read(self, node: Node, report: Report) -> list[Word]:
        if isinstance(node, Items):
            children = [child for child in node.children if not NAME.is_unset(child)]
            words = [Word(attempt(NAME, child, report), child) for child in children]
        else:
            words = [Word(part.strip(), node) for part in NAME.read(node, report).split(",")]
        return [word for word in words if word.text]

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": _ANY_SCALAR}, _ANY_SCALAR]}


class _ColourShape(Value):
    def is_unset(self, node: Node) -> bool:
        return is_empty(node) and not (isinstance(node, Scalar) and _swallowed(node))


def _colour(node: Scalar) -> Any:
    if not node.text:
        message = "YAML reads an unquoted # as the start of a comment, so the colour is lost"
        raise BadValue("yaml-hash", message, f'Put it in quotes: "{_swallowed(node).split()[0]}"')
    return parse_colour(node.text)


def parse_whole(text: str, least: int, most: int, over_code: str = "out-of-range") -> int:
    match = _WHOLE.fullmatch(text.strip().lower().replace("−", "-").replace("–", "-")[:40])
    if not match or len(text) > 40:
        message = f"{quoted(text)} is not a whole number"
        raise BadValue("bad-number", message, f"Write a number in digits, like {max(least, 1)}.")
    number = int(match[1].replace(",", ""))
    if number < least:
        message = f"{number} is too low: the least is {least:,}"
        raise BadValue("out-of-range", message, f"Use {least:,} to {most:,}.")
    if number > most:
        message = f"{number} is over the {most:,} that cardgen can handle"
        raise BadValue(over_code, message, f"Use {least:,} to {most:,}.")
    return number


def whole(least: int, most: int, over_code: str = "out-of-range") -> Value:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Value(lambda node: parse_whole(node.text, least, most, over_code), "a number", schema)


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
        raise BadValue("out-of-range", message, f"Nothing is printed under {least:g} pt.")

    return Value(parse, "a size in points", {"type": "number", "minimum": least, "maximum": most})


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


WORDS = Words()
FLAG = Value(_flag, "true or false", {"type": "boolean"})
COLOUR = _ColourShape(_colour, "a colour", _STRING)
POOL = Value(lambda node: parse_pool(node.text, node), "a pool", _STRING | {"examples": ["3d10"]})
INCHES = Value(lambda node: parse_inches(node.text), "inches", {"type": ["number", "string"]})
RANGE = Value(_range, "inches or close", {"type": ["number", "string"], "examples": [12, CLOSE]})
