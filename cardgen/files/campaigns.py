"""Reading a campaign together with its crews, for its chronicle."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.colours import DISTINCT_COLOURS, Colour, apart
from cardgen.diagnostics import CardgenError, Place, Report, listed, quoted
from cardgen.files.crews import Reading, read_crew
from cardgen.files.discovery import SUFFIXES
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.campaigns import campaign_named_in, read_campaign
from cardgen.files.formats.common import built_in_named, open_document, or_report
from cardgen.files.formats.marks import MarkReader, note_missing_crew
from cardgen.files.formats.rulesets import RULESETS, built_in_ruleset
from cardgen.files.formats.scenarios import scenario_names, stock_path
from cardgen.files.formats.themes import THEMES, built_in_theme, read_theme
from cardgen.options import PrintOptions
from cardgen.printable import CampaignCrew, LoadedCampaign
from cardgen.rules.campaigns import Campaign
from cardgen.rules.crew import Crew


def load_campaign(
    path: Path, disk: Disk, report: Report, rules: str | None = None, theme: str | None = None
) -> LoadedCampaign:
    """Raises `CardgenError` if the file cannot be read. A crew's own mistakes do not stop it.

    It has the theme and the print options of the first crew that played.
    """
    campaign = read_campaign(path, None, disk, report)
    readings = {
        key: read_crew(Path(each.text), disk, rules, kind="crew", campaign=campaign)
        for key, each in campaign.crews.items()
    }
    for reading in readings.values():
        report.extend(each for each in reading.diagnostics if each.file == campaign.file)
    _note_absent_crews(campaign, readings, report)
    first = next((each.crew for each in readings.values() if each.crew), None)
    look = or_report(report, lambda: read_theme(theme, None, disk, report)) if theme else None
    titles = {name: _title(name, campaign, disk) for name in {n.scenario for n in campaign.games}}
    return LoadedCampaign(
        name=campaign.name,
        rules=first.rules if first else built_in_ruleset(RULESETS[0]),
        theme=look or (first.theme if first else built_in_theme(THEMES[0])),
        print=first.print if first else PrintOptions(),
        campaign=campaign,
        crews=_crews(campaign, readings),
        scenario_titles=titles,
        file=str(path),
        file_problems=report.diagnostics,
        inputs=dict(disk.digests),
        sources=tuple(map(Place, disk.sources)),
    )


def _note_absent_crews(campaign: Campaign, readings: dict[str, Reading], report: Report) -> None:
    outside = []
    for key, reading in readings.items():
        written, named = campaign.crews[key], campaign_named_in(reading.root)
        if not os.path.lexists(written.text):
            note_missing_crew(written, report)
        elif not reading.crew:
            message = f"{quoted(Path(written.text).name)} cannot be read as a crew"
            report.note(written.at, "not-in-campaign", message, "Its games stay. Check that file.")
        elif not named or os.path.realpath(named) != campaign.real_path:
            outside.append(written)
    if outside:
        names = listed((Path(each.text).name for each in outside), "and")
        message = f"the marks from this campaign are not on the cards of {names}"
        hint = f"For that, a crew needs a line like 'campaign: {Path(campaign.file).name}'."
        report.note(outside[0].at, "not-in-campaign", message, hint)


def _crews(campaign: Campaign, readings: dict[str, Reading]) -> dict[str, CampaignCrew]:
    """Each has a name and a colour that no other has, since the chronicle tells them apart so."""
    names = {
        key: each.crew.name if each.crew else Path(campaign.crews[key].text).stem
        for key, each in readings.items()
    }
    colours: dict[str, Colour] = {}
    for key, each in readings.items():
        if each.crew and each.crew.accent not in colours.values():
            colours[key] = each.crew.accent
    labels = {
        key: name if [*names.values()].count(name) == 1 else f"{name} ({Path(key).stem})"
        for key, name in names.items()
    }
    spare = *DISTINCT_COLOURS, *(each.darker(0.45) for each in DISTINCT_COLOURS)
    for key in (each for each in readings if each not in colours):
        used = [*colours.values()][-len(spare) :]
        colours[key] = max(spare, key=lambda it: min((apart(it, n) for n in used), default=0))
    crews = {}
    for key, reading in readings.items():
        if not (membership := reading.crew and reading.crew.membership):
            nobody = Crew(name="", models=(), rules=built_in_ruleset(RULESETS[0]))
            known = Abilities({}, None, Report())
            membership = MarkReader(campaign, key, nobody, known, Report()).membership()
        figures = membership.figures
        if not reading.crew:  # Nobody knows which of its models are left.
            figures = tuple(each._replace(is_gone=False) for each in figures)
        crews[key] = CampaignCrew(labels[key], colours[key], figures)
    return crews


def _title(name: str, campaign: Campaign, disk: Disk) -> str:
    """A scenario that is no file, or is one no longer, goes by what was written."""
    if stock := built_in_named(name, scenario_names()):
        return open_document(Disk().source(stock_path(stock)), Report()).peek_text("name")
    if not name.lower().endswith(SUFFIXES):
        return name
    with suppress(CardgenError):
        root = open_document(disk.source(beside(campaign.at, name)), Report())
        if (title := " ".join(root.peek_text("name").split())) and title.isprintable():
            return title
    return Path(name).stem
