"""The words that can be tapped, and the glossary's rule for each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import ActionEntry, Block, Heading, Rich, Span
from cardgen.pieces.pages.glossary import glossary
from cardgen.rules.mentions import term_regex


class Word(NamedTuple):
    span: Span
    rule: int | None = None


class Glossary:
    """Two crews may mean different things by one name, so each side has its own `Terms`."""

    def __init__(self, crews: Sequence[LoadedCrew]) -> None:
        self._sections: dict[Heading, dict[ActionEntry, int]] = {}  # with each entry's side
        self.rules: list[tuple[ActionEntry, int]] = []
        own = [self._add(crew, side) for side, crew in enumerate(crews)]
        # Every card has boxes for the conditions that the other side can cause.
        conditions = {
            each.name: numbers[each.name]
            for crew, numbers in zip(crews, own, strict=True)
            for each in crew.explained.conditions
        }
        self.terms = list(map(Terms, crews, (conditions | numbers for numbers in own)))

    def _add(self, crew: LoadedCrew, side: int) -> dict[str, int]:
        numbers: dict[str, int] = {}
        for block in glossary(crew).blocks:
            if isinstance(block, Heading):
                section = self._sections.setdefault(block, {})
            elif isinstance(block, ActionEntry):
                if block not in section:
                    section[block] = side
                    self.rules.append((block, side))
                numbers.setdefault(block.name, self.rules.index((block, section[block])))
        return numbers

    def blocks(self) -> Iterator[tuple[Block, int]]:
        """Both crews' glossaries as one, with the side that each block came from."""
        for heading, entries in self._sections.items():
            yield heading, 0
            yield from sorted(entries.items(), key=lambda each: each[0].name.casefold())


class Terms:
    def __init__(self, crew: LoadedCrew, numbers: dict[str, int]) -> None:
        # An ability's title has its amount, and rules text may name it without one.
        named = {each.name: numbers[each.title] for each in crew.explained.abilities}
        self._numbers = named | numbers
        self._pattern = re.compile(term_regex(self._numbers, crew.own_names))

    def rule_of(self, name: str) -> int | None:
        name = name.replace("\xa0", " ")
        match = self._pattern.fullmatch(name)
        return self._numbers.get(name, self._numbers.get(match["term"]) if match else None)

    def in_bold(self, text: Rich) -> Iterator[Word]:
        return (Word(span, self.rule_of(span.text) if span.bold else None) for span in text)

    def anywhere(self, text: Rich) -> Iterator[Word]:
        """For the lines that name effects, which are not bold on paper."""
        for span, rule in self.in_bold(text):
            at = 0
            for match in (
                () if span.bold else self._pattern.finditer(span.text.replace("\xa0", " "))
            ):
                if term := match["term"]:
                    start, end = match.span("term")
                    yield Word(span._replace(text=span.text[at:start]))
                    yield Word(Span(span.text[start:end], bold=True), self._numbers[term])
                    at = end
            yield Word(span._replace(text=span.text[at:]), rule)
