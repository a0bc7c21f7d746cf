"""What an edition records of a piece, whatever it was made from.

The pieces must have the usual theme's words, so that no theme can change a code.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cardgen.editions.printed_words import EDITION, words_of
from cardgen.editions.records import (
    CARD_CODE,
    EDITION_CODE,
    KEY,
    Edition,
    Entry,
    Selection,
    Words,
    code_of,
)
from cardgen.pieces.content import Card, DeckCard, Document, Token, TokenTray


def _entry(entry_id: str, part: str, name: str, words: Words, *coded: object) -> Entry:
    key = code_of([part, *coded], KEY)
    return Entry(entry_id, part, name, key[:CARD_CODE], key, (key,), "kit", words)


def card_entry(part: str, card: Card) -> Entry:
    return _entry(card.id, part, card.title, words := words_of(card), card.title, words)


def deck_entry(part: str, name: str, cards: Sequence[Card | DeckCard]) -> Entry:
    """A deck's cards share a code, since they are replaced together."""
    words: Words = {}
    for each in cards:
        if isinstance(each, DeckCard):
            words[each.id] = [each.headline, each.luck, each.text]
        else:
            words.setdefault(each.title, []).extend(chain(*words_of(each).values()))
    return _entry(part, part, name, words, words)


def page_entry(part: str, name: str, page: Document) -> Entry:
    words = {"title": [page.title]} | words_of(page)
    # Namesakes share a label, and their order must not matter.
    entry = _entry(page.id, part, name, words, {label: sorted(words[label]) for label in words})
    tokens = tuple(item for _, items in tokens_on(page) for item in items)
    return entry._replace(items=tokens) if part == "tokens" else entry


def tokens_on(page: Document) -> Iterator[tuple[Token, list[str]]]:
    """Each kind, with the item that each of its copies is."""
    for tray in (each for each in page.blocks if isinstance(each, TokenTray)):
        for token in tray.tokens:
            name = "Hold" if token.symbol == "hold" else token.name
            yield token, token_items(f"{name} {token.level}{token.letter}", token.copies)


def token_items(kind: str, copies: int) -> list[str]:
    return [f"{kind.strip()}/{number}" for number in range(1, copies + 1)]


def own_key(entry: Entry) -> str:
    """Without the edition that it shows, if it shows one."""
    return entry.key.partition("@")[0]


def showing_edition(page: Entry, code: str) -> Entry:
    """A roster is out of date once any card that it lists is."""
    key = f"{own_key(page)}@{code}"
    return page._replace(key=key, items=(key,), words=page.words | {EDITION: [code]})


def edition_of(entries: Iterable[Entry | None], *selections: Selection) -> Edition:
    """Its code is the one on its roster, if it has one."""
    found = {each.id: each for each in entries if each}
    shown = (code for each in found.values() for code in each.words.get(EDITION, ()))
    code = next(shown, None) or code_of(sorted(n.code for n in found.values()), EDITION_CODE)
    return Edition(code, found, selections)
