"""Leaving out what is on paper already, and saying where it is."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import listed
from cardgen.editions.entries import tokens_on
from cardgen.editions.pieces import KitPiece
from cardgen.editions.records import Entry
from cardgen.ledger.ledger import Ledger
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.pieces.content import Document, TokenTray


class LeftOut(NamedTuple):
    """One card, deck, page or token. `pdf` is `None` if no PDF is known to hold it."""

    entry: Entry
    pdf: Path | None


def only_lacking(pieces: Iterable[KitPiece], lacking: Container[str]) -> Iterator[KitPiece]:
    """A page of tokens keeps only those that are lacking, and that no earlier page has."""
    seen = set[str]()
    for each in pieces:
        if each.part == "tokens" and each.entry and isinstance(page := each.piece, Document):
            items = dict.fromkeys(n for n in each.entry.items if n in lacking and n not in seen)
            tokens = (n._replace(copies=len(items.keys() & own)) for n, own in tokens_on(page))
            page = page._replace(blocks=(TokenTray(tuple(n for n in tokens if n.copies)),))
            seen.update(items)
            if items:
                yield each._replace(piece=page, entry=each.entry._replace(items=tuple(items)))
        elif not each.entry or each.entry.items[0] in lacking:
            yield each


def where_found(entries: Iterable[Entry], lacking: Container[str], ledger: Ledger) -> list[LeftOut]:
    """It names as few PDFs as it can."""
    by_item = {item: each for each in entries for item in each.items if item not in lacking}
    pdfs = {item: [ledger.output / n for n in ledger.pdfs_with(item) if n] for item in by_item}
    uses = Counter(chain(*pdfs.values()))
    ranks = {pdf: (pdf.is_file(), count) for pdf, count in uses.items()}
    found = []
    for item, entry in by_item.items():
        name = item.rpartition("/")[0] if entry.part == "tokens" else entry.name
        code = entry.code if entry.part in CARD_PARTS else ""  # A page shows no code.
        pdf = max(pdfs[item], key=ranks.__getitem__, default=None)
        found.append(LeftOut(entry._replace(name=name, code=code), pdf))
    return found


def left_out_in_words(found: Iterable[LeftOut]) -> list[str]:
    """A line for each PDF."""
    counts: dict[Path | None, Counter[str]] = {}
    for entry, pdf in found:
        kind = PARTS[entry.part].kind if entry.part in PARTS else "page"
        noun = "token" if entry.part == "tokens" else kind if kind in ("deck", "page") else "card"
        counts.setdefault(pdf, Counter())[noun] += 1
    lines = []
    for pdf, nouns in counts.items():
        amounts = listed([f"{n} {noun}{'s' * (n > 1)}" for noun, n in nouns.items()], "and")
        where = f"in {pdf}{' (now deleted)' * (not pdf.is_file())}" if pdf else "printed earlier"
        lines.append(f"Left out: {amounts}, {where}")
    return lines
