"""One crew as a page for a phone."""

from pathlib import Path

from cardgen.diagnostics import refusal
from cardgen.files.writing import replace_outputs
from cardgen.kit.drawing import check_printable
from cardgen.loaded import LoadedCrew
from cardgen.phone.lineup import crew_lineup
from cardgen.phone.page import phone_page
from cardgen.printable import LoadedCampaign, Printable


class PhoneExport:
    def __init__(self, crew: Printable, allow_illegal: bool) -> None:
        if isinstance(crew, LoadedCampaign):
            raise crew.nothing_to_print()
        if not isinstance(crew, LoadedCrew):
            message = "this is a scenario, and a phone page needs a crew"
            hint = "Give it to 'cardgen game' with --scenario, which writes a page for the game."
            raise refusal(crew.place(), "wrong-kind", message, hint)
        report, lineup = check_printable(crew, allow_illegal), crew_lineup(crew)
        report.raise_errors()
        if not lineup.fighters:
            raise crew.nothing_to_print()
        self.diagnostics, self.html = report.diagnostics, phone_page(lineup)

    def write(self, path: Path) -> list[str]:
        """Returns notes for the user."""
        return replace_outputs({path: self.html})
