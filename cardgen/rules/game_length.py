"""The longest game that is simulated. A longer one can still be printed, and played by hand."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.diagnostics import Diagnostic, Place, Report

MOST_ROUNDS = 100
_CODE = "too-many-rounds"


def warn_if_too_long(rounds: int, place: Place, report: Report) -> None:
    if rounds > MOST_ROUNDS:
        message = f"{rounds:,} rounds are over the {MOST_ROUNDS} that cardgen can simulate"
        report.warning(place, _CODE, message, f"Use {MOST_ROUNDS} or fewer.")


def refuse_if_too_long(found: Iterable[Diagnostic]) -> None:
    """For whatever is about to play games, that warning is an error."""
    Report(replace(each, severity="error") for each in found if each.code == _CODE).raise_errors()
