"""YAML syntax errors, put in plain words at the line that caused them."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from cardgen.diagnostics import Diagnostic, Place, Source, quoted

_ENTRY = re.compile(r"(?P<lead>[ -]*+(?P<key>\w[\w -]*+): ++)(?P<value>.*)")
_TAB_INDENT = re.compile(r"[ -]*\t")
_WHOLE_QUOTE = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+') *(?:#.*)?""")
_FALSE_DASH = re.compile(r" *+(?:[•·*–—] *|-)(?=\w[\w ]*+: )")
_LONGEST_LINE = 10_000
_LOOK_BACK = 50


class SyntaxProblem(NamedTuple):
    """`mended` is the corrected line, if it is clear. A `harmless` problem needs no message."""

    diagnostic: Diagnostic
    mended: str | None = None
    harmless: bool = False


def quoting_advice(line: str) -> str:
    is_curly = "“" in line or "‘" in line
    return (
        "Put the text in straight quotes, not curly ones" if is_curly else "Put the text in quotes"
    )


def explain_syntax_error(
    error: yaml.MarkedYAMLError, source: Source, lines: list[str]
) -> SyntaxProblem:
    return next(_Explainer(error, source, lines).guesses())


class _Explainer:
    def __init__(self, error: yaml.MarkedYAMLError, source: Source, lines: list[str]) -> None:
        self.source, self.lines = source, lines
        self.complaint = f"{error.context or ''} {error.problem or ''}"
        stopped = error.problem_mark or error.context_mark
        began = error.context_mark or stopped
        last = len(lines) - 1
        self.row, self.column = (min(stopped.line, last), stopped.column) if stopped else (0, 0)
        self.start_row, self.start_column = (
            (min(began.line, last), began.column) if began else (0, 0)
        )

    def line(self, row: int) -> str:
        return self.lines[row][:_LONGEST_LINE]

    def problem(self, row: int, column: int, code: str, message: str, hint: str) -> SyntaxProblem:
        return SyntaxProblem(
            Diagnostic.at(Place(self.source, row + 1, column + 1), code, message, hint)
        )

    def guesses(self) -> Iterator[SyntaxProblem]:
        yield from self.tabs()
        if "escape" in self.complaint or "hexdecimal" in self.complaint:
            message = "a backslash inside double quotes starts a code"
            hint = "Use / in a path, or put the text in single quotes."
            yield self.problem(self.row, self.column, "yaml-quotes", message, hint)
        yield from self.open_quote()
        for row in (self.row, self.start_row):
            yield from self.unquoted_text(row)
        if "flow" in self.complaint:
            yield from self.brackets()
        yield from self.dashes()
        yield from self.missing_colon()
        message = "this line does not fit with the lines above it"
        hint = "Line it up with its neighbours, and check the line above for a missing ':' or '-'."
        yield self.problem(self.row, self.column, "yaml-indent", message, hint)

    def tabs(self) -> Iterator[SyntaxProblem]:
        if tab := _TAB_INDENT.match(self.line(self.row)):
            others = sum(bool(_TAB_INDENT.match(line)) for line in self.lines[self.row + 1 :])
            more = f", and {others} more below it," if others else ""
            message = f"this line{more} is indented with a tab"
            yield self.problem(self.row, tab.end() - 1, "yaml-tab", message, "Indent with spaces.")

    def open_quote(self) -> Iterator[SyntaxProblem]:
        message, hint = "this quote is never closed", "End the text with the same quote mark."
        if "quoted scalar" in self.complaint:
            yield self.problem(self.start_row, self.start_column, "yaml-quotes", message, hint)
        # An open quote runs on to the next one, so the parser stops at an innocent line.
        for row in range(self.row - 1, max(self.row - _LOOK_BACK, -1), -1):
            entry = _ENTRY.fullmatch(self.line(row))
            mark = entry["value"][:1] if entry else ""
            if entry and mark in ("'", '"') and mark in self.line(self.row):
                between = "".join(self.lines[row : self.row])
                if between.count(mark) == 1:
                    yield self.problem(row, entry.start("value"), "yaml-quotes", message, hint)

    def unquoted_text(self, row: int) -> Iterator[SyntaxProblem]:
        entry = _ENTRY.fullmatch(self.line(row))
        if (
            not entry
            or _WHOLE_QUOTE.fullmatch(entry["value"])
            or len(self.lines[row]) > _LONGEST_LINE
        ):
            return
        value = entry["value"].partition(" #")[0].rstrip()
        mended = entry["lead"] + json.dumps(value, ensure_ascii=False)
        advice = quoting_advice(value)
        hint = f"{advice}: {mended.lstrip(' -')}" if len(value) < 60 else f"{advice}."
        is_prose = entry["key"].lower() in ("name", "text")
        if re.match(r"""["'@%`]|\{\{|\{\w+\} *\w|[*&!|>?-](?: |$)|\*""", value) or (
            is_prose and re.match(r"[\[\]{}!&|>,]", value)
        ):
            if value in ("|", ">") or (row != self.row and not value.startswith("{{")):
                return
            message = f"text that starts with {quoted(value[0])} needs quotes around all of it"
            problem = self.problem(row, entry.start("value"), "yaml-quotes", message, hint)
            # No YAML starts like this, so it can only be text.
            harmless = is_prose and bool(re.match(r"[@%`]|\{\{|&(?: |$)", value))
            yield SyntaxProblem(problem.diagnostic, mended, harmless)
        elif "mapping values" in self.complaint and (colon := re.search(r":(?: |$)", value)):
            message = "a colon in text makes YAML start a new key"
            problem = self.problem(
                row, entry.start("value") + colon.start(), "yaml-colon", message, hint
            )
            yield SyntaxProblem(problem.diagnostic, mended)

    def brackets(self) -> Iterator[SyntaxProblem]:
        opening = self.line(self.start_row)[self.start_column :]
        advice = quoting_advice(opening)
        if not opening.strip():
            last = max(row for row, line in enumerate(self.lines) if line.strip())
            message, hint = "the file ends inside brackets", "Close them."
            yield self.problem(last, len(self.line(last)) - 1, "yaml-brackets", message, hint)
        if cut := re.search(r" #[^\]}]*[\]}]", opening):
            message = "' #' starts a comment, which swallows the rest of these brackets"
            column = self.start_column + cut.start() + 1
            yield self.problem(self.start_row, column, "yaml-hash", message, f"{advice}.")
        if self.row == self.start_row or opening.count("}") + opening.count("]"):
            mark = self.line(self.row)[self.column : self.column + 1]
            if mark == ":":
                message = "there are two colons here with no comma between them"
                hint = f"{advice} if the colon is part of it, or add the comma."
                yield self.problem(self.row, self.column, "yaml-colon", message, hint)
            if self.row == self.start_row:
                message = f"{quoted(mark)} cannot stand here inside brackets"
                hint = f"{advice}, and check the commas and brackets."
                yield self.problem(self.row, self.column, "yaml-brackets", message, hint)
        message = f"this {quoted(opening[:1])} is not closed, or a comma is missing inside it"
        hint = f"Reading stopped at line {self.row + 1}."
        yield self.problem(self.start_row, self.start_column, "yaml-brackets", message, hint)

    def above(self) -> list[int]:
        """The rows before the one where reading stopped that hold anything, nearest first."""
        rows = range(self.row - 1, max(self.row - _LOOK_BACK, -1), -1)
        return [row for row in rows if self.line(row).strip()[:1] not in ("", "#")]

    def dashes(self) -> Iterator[SyntaxProblem]:
        hint = "Write it like '- name: Zed'."
        for row in (self.row, *self.above()[:1]):
            if _FALSE_DASH.match(self.line(row)):
                message = "an item starts with a plain dash and a space"
                yield self.problem(row, _indent(self.line(row)), "yaml-indent", message, hint)
        if self.line(self.row)[self.column : self.column + 2] != "- ":
            return
        # The parser stops at a list's second item if its first has no dash.
        first = None
        for row in self.above():
            if _indent(self.line(row)) <= self.column:
                opens_list = self.line(row).partition(" #")[0].rstrip().endswith(":")
                if (
                    first is not None
                    and opens_list
                    and not self.line(first).lstrip().startswith("-")
                ):
                    message = "the first item of this list has no dash"
                    yield self.problem(
                        first, _indent(self.line(first)), "yaml-indent", message, hint
                    )
                return
            first = row

    def missing_colon(self) -> Iterator[SyntaxProblem]:
        if "expected ':'" in self.complaint:
            row = self.start_row
        elif "mapping values" in self.complaint:
            row = next(iter(self.above()), self.row)
        else:
            return
        line = self.line(row)
        column = len(line) - len(line.lstrip(" -"))
        if not re.search(r":(?: |$)", line):
            message = "this line needs a key, then a colon and a space"
            hint = "Write it like 'body: 8'. If it continues the text above, indent it further."
            yield self.problem(row, column, "yaml-colon", message, hint)
        elif re.match(r" *text: ", line) and re.match(r" *[A-Z]", self.line(self.row)):
            message = "a colon in text makes YAML start a new key"
            hint = "Write 'text: >' and start the text on the next line, or put it in quotes."
            yield self.problem(self.row, self.column, "yaml-colon", message, hint)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
