"""What an edition records of a piece, whatever it was made from.

The pieces must have the usual theme's words, so that no theme can change a code.
"""

from collections.abc import Sequence
from itertools import chain

from cardgen.editions.printed_words import words_of
from cardgen.editions.records import (
    EDITION_CODE,
    WHOLE_KIT,
    Edition,
    Entry,
    Fact,
    Selection,
    Words,
    code_of,
)
from cardgen.pieces.content import Card, DeckCard, Document


def card_entries(part: str, copies: Sequence[Card], facts: tuple[Fact, ...] = ()) -> list[Entry]:
    """The copies differ only in their titles."""
    words = words_of(copies[0]) if copies else {}
    return [
        Entry(part, each.title, code_of([part, each.title, words]), words, facts) for each in copies
    ]


def deck_entry(part: str, name: str, cards: Sequence[Card | DeckCard]) -> Entry:
    """A deck's cards share a code, since they are replaced together."""
    words: Words = {}
    for each in cards:
        if isinstance(each, DeckCard):
            words[each.id] = [each.headline, each.luck, each.text]
        else:
            words.setdefault(each.title, []).extend(chain(*words_of(each).values()))
    return Entry(part, name, code_of([part, words]), words)


def page_entry(part: str, name: str, page: Document) -> Entry:
    words = {"title": [page.title]} | words_of(page)
    # Namesakes share a label, and their order must not matter.
    steady = {label: sorted(phrases) for label, phrases in words.items()}
    return Entry(part, name, code_of([part, steady]), words)


def edition_of(entries: dict[str, Entry], selection: Selection = WHOLE_KIT) -> Edition:
    codes = sorted(each.code for each in entries.values())
    return Edition(code_of(codes, EDITION_CODE), selection, entries)
