"""Problems in a user's input: where they are, what caused them and what to do."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

Severity = Literal["error", "warning", "note"]  # A note never fails a build, even a strict one.

EXCERPT_LENGTH = 400


class CommandTalk(str):
    """Advice that is only of use at a command line. `otherwise` is for the builder."""

    otherwise: str

    def __new__(cls, text: str, otherwise: str = "") -> "CommandTalk":
        self = super().__new__(cls, text)
        self.otherwise = otherwise
        return self


class Source:
    """A text file under the name that the user knows it by.

    `as_typed` is its text before odd spaces and invisible characters were tidied away.
    """

    __slots__ = ("as_typed", "lines", "name", "notes")

    def __init__(self, name: str, text: str = "", as_typed: str = "") -> None:
        self.name = name
        self.as_typed = as_typed or text
        self.notes: list[Diagnostic] = []
        self.lines = text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else ""

    def find(self, character: str) -> "Place | None":
        found = ((number, line.find(character)) for number, line in enumerate(self.lines, 1))
        return next((Place(self, number, index + 1) for number, index in found if index >= 0), None)

    def placed(self, found: "Diagnostic") -> "Diagnostic":
        """With what stands at that place."""
        return replace(found, excerpt=self.line(found.line)[:EXCERPT_LENGTH])

    def where(self, place: "Place") -> str:
        return f"on line {place.line}"


class Place:
    """A position in a source. Lines and columns count from 1."""

    __slots__ = ("column", "line", "source")

    def __init__(self, source: Source, line: int = 1, column: int = 1) -> None:
        self.source = source
        self.line = line
        self.column = column


NOWHERE = Place(Source(""))


def whole_file(name: object) -> Place:
    return Place(Source(str(name)))


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `code` is stable; `message` and `hint` are for people.

    In a spreadsheet, `line` and `column` are the row and column, and `cell` is like `Guild!C7`.
    If they are known, `key` is the one that would mend it, and `subject` is what it is about.
    """

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    hint: str = ""
    excerpt: str = ""
    cell: str | None = None
    key: str = ""
    subject: str = ""

    @classmethod
    def at(
        cls,
        place: Place,
        code: str,
        message: str,
        hint: str = "",
        severity: Severity = "error",
        **about: str,
    ) -> "Diagnostic":
        source = place.source
        return source.placed(
            cls(source.name, place.line, place.column, severity, code, message, hint, **about)
        )

    @property
    def where(self) -> str:
        return f"cell {self.cell}" if self.cell else f"line {self.line}"

    def __str__(self) -> str:
        where = f"{self.file}:{self.cell or f'{self.line}:{self.column}'}: " if self.file else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}"


class CardgenError(Exception):
    """The input cannot be used. `diagnostics` holds everything found, warnings too."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class BadValue(ValueError):
    """A value that makes no sense, raised by a parser that does not know where it stands."""

    def __init__(self, code: str, message: str, hint: str = "", subject: str = "") -> None:
        super().__init__(f"{message}. {hint}".strip())
        self.code, self.message, self.hint, self.subject = code, message, hint, subject

    def __reduce__(self) -> tuple[type, tuple[str, ...]]:
        """Lets a worker process send it back."""
        return BadValue, (self.code, self.message, self.hint, self.subject)


def refusal(place: Place, code: str, message: str, hint: str = "", **about: str) -> CardgenError:
    return CardgenError([Diagnostic.at(place, code, message, hint, "error", **about)])


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def has_warnings(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "warning" for found in diagnostics)


class Report:
    """Collects diagnostics. A mistake reached twice, as through an alias, is kept once."""

    def __init__(self, found: Iterable[Diagnostic] = ()) -> None:
        self._found = dict.fromkeys(found)
        self.errors_met = 0  # Repeats count, so a reader can tell whether its own part failed.

    def error(self, place: Place, code: str, message: str, hint: str = "", **about: str) -> None:
        self.errors_met += 1
        self._found[Diagnostic.at(place, code, message, hint, "error", **about)] = None

    def warning(self, place: Place, code: str, message: str, hint: str = "", **about: str) -> None:
        self._found[Diagnostic.at(place, code, message, hint, "warning", **about)] = None

    def note(self, place: Place, code: str, message: str, hint: str = "", **about: str) -> None:
        self._found[Diagnostic.at(place, code, message, hint, "note", **about)] = None

    def reject(self, place: Place, bad: BadValue) -> None:
        self.error(place, bad.code, bad.message, bad.hint, subject=bad.subject)

    def extend(self, found: Iterable[Diagnostic]) -> None:
        for each in found:
            self._found[each] = None
            self.errors_met += each.severity == "error"

    def revise(self, changes: Mapping[Diagnostic, Diagnostic]) -> None:
        """Puts each value in place of its key, for what is only understood later."""
        self._found = dict.fromkeys(changes.get(each, each) for each in self._found)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found, key=lambda found: (found.file, found.line, found.column)))

    def raise_errors(self) -> None:
        if has_errors(self._found):
            raise CardgenError(self.diagnostics)


def quoted(text: str) -> str:
    """A user's words, short enough to stand in a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def as_argument(path: object) -> str:
    """As it is typed in a command. Double quotes are the ones that every shell knows."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def listed(words: Iterable[object], last: str = "or") -> str:
    *first, final = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def folded(word: str) -> str:
    """A key or fixed word, without the differences that mean nothing."""
    plain = re.sub(r"[\s_-]+", "", word.casefold())
    return plain.replace("defense", "defence").replace("color", "colour").replace("gray", "grey")


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    by_fold = {folded(choice): choice for choice in choices}
    matches = difflib.get_close_matches(folded(word[:80]), by_fold, n=1, cutoff=cutoff)
    return by_fold[matches[0]] if matches else None


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The nearest choice. If none is near, `otherwise`, or else a list of them."""
    known = list(choices)
    if match := nearest(word, known):
        return f"Did you mean {quoted(match)}?"
    if len(known) > 20:
        known = [*known[:20], "another"]
    return otherwise or (f"Use {listed(known)}." if known else "")


def choose(word: str, choices: Iterable[str], what: str, code: str = "bad-choice") -> str:
    """The choice that `word` spells, in any case and with any separators."""
    known = list(choices)
    if word in known:
        return word
    wanted = folded(word)
    for choice in known:
        if folded(choice) == wanted:
            return choice
    raise BadValue(code, f"there is no {what} {quoted(word)}", suggestion(word, known), word)
