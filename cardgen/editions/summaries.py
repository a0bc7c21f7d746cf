"""A reprint's changes as lines for a player: what is changed, new, and to be thrown away."""

from collections.abc import Sequence

from cardgen.editions.differences import Difference
from cardgen.parts import CARD_PARTS

_KINDS = {"trackers": " (tracker)", "damage": " (damage scale)"}


def summary_of(changes: Sequence[Difference]) -> list[tuple[str, list[str]]]:
    """The lines under their headings."""
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for each in filter(lambda change: change.details, changes):
        alike.setdefault((each.part, each.details), []).append(each.name)
    sections = {
        "Changed": [
            f"{', '.join(names)}{_KINDS.get(part, '')}: {', '.join(details)}"
            for (part, details), names in alike.items()
        ],
        "New": [_title(each) for each in changes if each.change == "added"],
        "Throw away": [_old_title(each) for each in changes if each.change != "added"],
    }
    return [(heading, lines) for heading, lines in sections.items() if lines]


def _title(change: Difference) -> str:
    return change.name + _KINDS.get(change.part, "")


def _old_title(change: Difference) -> str:
    is_card = change.part in CARD_PARTS
    return (
        f"{_title(change._replace(name=change.old_name))}, code {change.old_code}"
        if is_card
        else f"the old {change.name.lower()}"
    )
