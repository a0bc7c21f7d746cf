"""A reprint's changes as lines for a player: what is changed, new, and to be thrown away."""

from collections.abc import Sequence

from cardgen.editions.differences import Difference
from cardgen.editions.records import Entry
from cardgen.parts import CARD_PARTS

_KINDS = {"trackers": " (tracker)", "damage": " (damage scale)"}


def summary_of(changes: Sequence[Difference]) -> list[tuple[str, list[str]]]:
    """The lines under their headings."""
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for each in filter(lambda change: change.details, changes):
        alike.setdefault((each.entry.part, each.details), []).append(each.entry.name)
    sections = {
        "Changed": [
            f"{', '.join(names)}{_KINDS.get(part, '')}: {', '.join(details)}"
            for (part, details), names in alike.items()
        ],
        "New": [title_of(each.entry) for each in changes if each.change == "added"],
        "Throw away": [_old_title(each.old) for each in changes if each.old],
    }
    return [(heading, lines) for heading, lines in sections.items() if lines]


def title_of(entry: Entry) -> str:
    return entry.name + _KINDS.get(entry.part, "")


def _old_title(old: Entry) -> str:
    is_card = old.part in CARD_PARTS
    return f"{title_of(old)}, code {old.code}" if is_card else f"the old {old.name.lower()}"
