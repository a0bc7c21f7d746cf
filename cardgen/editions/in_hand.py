"""What a player holds: the newest printing of each piece, whatever batches they came in."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import folded
from cardgen.editions.records import Edition, Entry, Selection, read_record
from cardgen.parts import MODEL_PARTS


def as_printed(edition: Edition) -> Edition:
    """Only what was put on paper. The record of a roster also has the cards that it lists."""
    parts, names = edition.selection.parts, set(map(folded, edition.selection.models))
    entries = {
        key: entry
        for key, entry in edition.entries.items()
        if not parts or entry.part in parts
        if not names or entry.part not in MODEL_PARTS or folded(_model_name(key)) in names
    }
    return edition if len(entries) == len(edition.entries) else replace(edition, entries=entries)


def _model_name(card_id: str) -> str:
    return card_id.partition("/")[2].rpartition("/")[0]


class InHand(NamedTuple):
    """`batches` has the oldest first, each with only the pieces that no later one has replaced."""

    batches: tuple[Edition, ...] = ()

    @property
    def entries(self) -> dict[str, Entry]:
        return {key: entry for batch in self.batches for key, entry in batch.entries.items()}

    @property
    def editions(self) -> dict[str, str]:
        """The code of the edition that each piece came in."""
        return {key: batch.code for batch in self.batches for key in batch.entries}

    @property
    def code(self) -> str:
        """The edition on the player's roster or catalogue, or else the newest."""
        editions = self.editions
        return editions.get("roster") or editions.get("catalogue") or self.batches[-1].code

    @property
    def selections(self) -> list[Selection]:
        """The widest first."""
        chosen = dict.fromkeys(batch.selection for batch in reversed(self.batches))
        return sorted(chosen, key=lambda each: (any(each.shelf), bool(each.models), any(each)))

    def adding(self, new: Edition, thrown_away: Container[str] = ()) -> "InHand":
        batches = []
        for batch in self.batches:
            left = {
                key: entry
                for key, entry in batch.entries.items()
                if key not in new.entries and key not in thrown_away
            }
            # An empty batch still says what the player wants, so a new model's cards are added.
            if left or batch.selection != new.selection:
                batches.append(replace(batch, entries=left))
        return InHand((*batches, new))

    def after_build(self, edition: Edition) -> "InHand":
        """A part that is built for every model replaces the whole of that part."""
        new, held = as_printed(edition), self.entries
        shelf = new.selection.shelf
        if any(shelf) and "catalogue" in held and self.selections[0].shelf != shelf:
            # A faction's catalogue does not replace a wider one.
            rest = {key: entry for key, entry in new.entries.items() if key != "catalogue"}
            new = replace(new, entries=rest)
        is_narrowed = new.selection.models or any(new.selection.shelf)
        parts = set() if is_narrowed else {entry.part for entry in new.entries.values()}
        return self.adding(new, {key for key, entry in held.items() if entry.part in parts})

    def as_record(self) -> bytes:
        return b"\n".join(batch.record for batch in self.batches)


def read_in_hand(record: bytes) -> InHand:
    """Empty if it is damaged."""
    batches = [read_record(line) for line in record.splitlines()]
    return InHand(tuple(filter(None, batches)) if all(batches) else ())
