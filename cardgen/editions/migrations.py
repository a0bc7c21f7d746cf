"""Reading an output folder that an earlier release wrote, as if it had today's layout.

Nothing is written here, so a folder changes only when something is next printed into it.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from cardgen.editions.in_hand import InHand
from cardgen.editions.records import read_record
from cardgen.files.hidden_paths import hidden

_GONE = "no folder/no crew"


def owner_from(stored: str) -> str:
    """870dc4d did not hide the path. f1d20cb named no owner, so any crew may claim its history."""
    return hidden(stored or _GONE)


def missing_files(
    folder: Path, built: Sequence[tuple[str, str]], record_of: Callable[[str], bytes]
) -> dict[str, bytes]:
    """f1d20cb kept only the list of editions, and did not tell a build from a reprint."""
    if (folder / "in-hand.jsonl").exists():
        return {}
    before = held = InHand()
    for code, coverage in built:
        before, edition = held, read_record(record_of(code)) if coverage != "draft" else None
        # Its record of a reprint with --only does not say which parts that had.
        if edition and (coverage == "whole" or any(edition.selection)):
            held = held.after_build(edition)
    return {
        "in-hand.jsonl": held.as_record(),
        "before-last.jsonl": before.as_record(),
        "last-build.txt": b"unknown",
    }
