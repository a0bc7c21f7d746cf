"""Text in files: kept as typed, and checked for what YAML may have done to it."""

import re
import unicodedata
from typing import Any, NamedTuple

from cardgen.diagnostics import BadValue, Place, Report, choose, folded, quoted
from cardgen.files.plain_text import CONTROL, NO_BREAK
from cardgen.files.schema.shapes import Schema, Shape, attempt
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, is_empty

_ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
# A no-break space between two words is kept. Any other run of white space becomes one space.
_SPACES = re.compile(rf"\s{{2,}}|[^\S{NO_BREAK}]")
_ENTRY = re.compile(r"( *+)(?:- +)?\w+: ")
_RULE_AS_TEXT = re.compile(
    r" *+(pool|range|reach|cost|type|inflicts|difficulty|successes|defends|count): ?\S+ *"
)


class Word(NamedTuple):
    text: str
    place: Place


class Text(Shape):
    """Text, exactly as typed. A name is one line, and may even be `null`."""

    expected = "text"

    def __init__(self, is_name: bool = False) -> None:
        self.is_name = is_name

    def is_unset(self, node: Node) -> bool:
        if not isinstance(node, Scalar) or node.stray or cut_by_comment(node):
            return False
        return not node.text.strip() if self.is_name else is_empty(node)

    def read(self, node: Node, report: Report) -> str:
        if not isinstance(node, Scalar):
            return self._template_braces(node)
        if node.stray:
            message = (
                f"YAML takes {quoted(node.stray)} as an instruction, and drops it from the text"
            )
            raise BadValue("yaml-quotes", message, "Put the text in quotes.")
        if lost := cut_by_comment(node):
            message = f"' #' starts a comment, so {quoted(lost)} is cut off"
            hint = "Put the text in quotes. If it is a comment, put it on a line of its own."
            if not node.text or lost[1].isdigit():
                raise BadValue("yaml-hash", message, hint)
            report.warning(node, "yaml-hash", message, hint)
        if node.end_line > node.line:
            self._check_later_lines(node, report)
        text = node.text if self.is_name else node.typed
        if not text.isprintable():
            if control := CONTROL.search(text.replace("\r", "\n")):
                message = f"this text holds a control character (U+{ord(control[0]):04X})"
                raise BadValue(
                    "control-character", message, "Use single quotes around a backslash."
                )
            if not self.is_name:
                lines = (_SPACES.sub(" ", line.strip()) for line in text.strip().splitlines())
                return unicodedata.normalize("NFC", "\n".join(lines))
        return unicodedata.normalize("NFC", " ".join(text.split()))

    def _check_later_lines(self, node: Scalar, report: Report) -> None:
        """Text that runs over several lines may have taken in some that were not meant for it."""
        first = node.source.line(node.line)
        before = first[: node.column - 1]
        if self.is_name and node.plain and not before.strip() and not first.rstrip().endswith(","):
            message = "these lines are read as one name"
            raise BadValue("yaml-indent", message, "Start each with a dash and a space.")
        key_indent = len(before) - len(before.lstrip(" -"))
        is_quoted = first[node.column - 1 : node.column] in ("'", '"')
        for number in range(node.line + 1, node.end_line + (node.end_column > 1)):
            line = node.source.line(number)
            if is_quoted and (entry := _ENTRY.match(line)) and len(entry[1]) <= key_indent:
                message = f"this quote is not closed until line {node.end_line}"
                raise BadValue("yaml-quotes", message, "End the text with the same quote mark.")
            if rule := _RULE_AS_TEXT.fullmatch(line):
                message = f"this '{rule[1]}' is read as part of the text above it"
                hint = "If it is a key, line it up with the others, with a space after its colon."
                report.warning(
                    Place(node.source, number, rule.start(1) + 1), "yaml-indent", message, hint
                )

    def _template_braces(self, node: Node) -> str:
        """YAML reads `{x}` as a mapping, and `{{ x }}` as one within another."""
        typed = node.source.line(node.line)[node.column - 1 :]
        if braces := re.match(r"\{\{[^{}]*\}\}|\{\w+\}", typed):
            return braces[0]
        raise self.mismatch(node)

    def schema(self) -> Schema:
        return _ANY_SCALAR


def cut_by_comment(node: Scalar) -> str:
    """What follows a ' #' that looks like part of the value rather than a comment."""
    rest = node.rest_of_line if node.plain else ""
    match = re.match(r" +(#(?:[^\s#]| of ).*)", rest) if "#" in rest else None
    return match[1].partition(" #")[0].rstrip() if match else ""


TEXT = Text()
NAME = Text(is_name=True)


class Words(Shape):
    """Names, as a list or with commas between them."""

    def read(self, node: Node, report: Report) -> list[Word]:
        if isinstance(node, Items):
            if keyed := next((each for each in node.children if isinstance(each, Keys)), None):
                hint = "Only names go here. An ability's line goes under 'abilities' at the top."
                report.error(keyed, "wrong-type", "expected a name here, with no colon", hint)
                return []
            children = [child for child in node.children if not NAME.is_unset(child)]
            words = [Word(attempt(NAME, child, report), child) for child in children]
        else:
            words = [Word(part.strip(), node) for part in NAME.read(node, report).split(",")]
        return [word for word in words if word.text]

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": _ANY_SCALAR}, _ANY_SCALAR]}


class Choices(Words):
    """Some of a fixed set of words, in that set's order. An empty list means `usual`, or all."""

    def __init__(
        self, what: str, choices: tuple[str, ...], usual: tuple[str, ...] | None = None
    ) -> None:
        self._what, self.choices = what, choices
        self._usual = choices if usual is None else usual

    def read(self, node: Node, report: Report) -> Any:
        # "attacks" will do for "attack", and "push" for "pushes".
        spellings = {
            spelling: choice
            for choice in self.choices
            for spelling in (f"{choice}s", re.sub("e?s$", "", choice))
        }
        words = (spellings.get(folded(text), text) for text, _ in super().read(node, report))
        chosen = {choose(word, self.choices, self._what) for word in words}
        return tuple(choice for choice in self.choices if choice in chosen) or self._usual


WORDS = Words()
