"""Writing a kit into an output folder."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.editions.records import Edition, items_of
from cardgen.ledger.holdings import DRAFT
from cardgen.ledger.ledger import Ledger


def write_kit(
    ledger: Ledger, crew: Path, shelf: str, edition: Edition, files: Mapping[str, bytes], build: str
) -> list[str]:
    """`build` stands for this build, or is `DRAFT`. A file that is empty is deleted.

    A PDF in a folder of the crew's name holds the one part that it is named for.
    """
    items = {}
    with ledger.writing():
        for name in (each for each in files if each.endswith(".pdf")):
            part = Path(name).stem if "/" in name else ""
            items[name] = items_of(n for n in edition.entries.values() if part in ("", n.part))
            if build == DRAFT:  # It still holds what it held, but adds nothing.
                items[name] = sorted(set(items[name]) & set(ledger.items_in(name)))
        holding = ledger.holding(crew).after_build(edition, build)
        ledger.hold(crew, holding, edition, shelf="" if build == DRAFT else shelf)
        return ledger.write(files, items)
