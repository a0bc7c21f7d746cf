"""A ruleset's notes, as every page prints them."""

from collections.abc import Iterable, Iterator

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Block, Heading, Paragraph, Span
from cardgen.pieces.wording.markup import joined_rich
from cardgen.pieces.wording.phrases import with_stop
from cardgen.pieces.wording.rules_text import rules_text
from cardgen.rules.ruleset import Note


def in_place_of(notes: Iterable[Note], crew: LoadedCrew) -> list[Paragraph]:
    """Each is marked as a house rule, since it stands among the usual ones."""
    return [_worded(crew.theme.say("house_rule", title=each.title), each, crew) for each in notes]


def overriding_notes(notes: Iterable[Note], crew: LoadedCrew) -> Iterator[Block]:
    """These replace nothing, so their heading says that they override the rest."""
    if worded := [_worded(each.title, each, crew) for each in notes]:
        yield Heading(crew.theme.say("house_rules"))
        yield from worded


def _worded(title: str, note: Note, crew: LoadedCrew) -> Paragraph:
    name = Span(with_stop(title), bold=True)
    return Paragraph(joined_rich((name,), rules_text(note.text, crew)))
