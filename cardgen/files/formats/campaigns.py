"""Reading a campaign's file, apart from its crews."""

import os
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report, quoted, refusal, whole_file
from cardgen.files.disk import LARGEST_TEXT_FILE, Disk, beside
from cardgen.files.formats.campaign_keys import CAMPAIGN
from cardgen.files.formats.common import open_document, read_document
from cardgen.files.formats.kinds import require_kind
from cardgen.files.schema.records import Fields
from cardgen.files.syntax.nodes import Keys
from cardgen.rules.campaigns import Campaign, Named, PlayedGame, Side
from cardgen.rules.initiative import SUITS
from cardgen.rules.sides import SIDES


def campaign_named_in(crew: Keys | None) -> Path | None:
    """From a crew's file as it was typed."""
    name = crew.peek_text("campaign") if crew else ""
    return beside(crew, name) if crew and name and name.isprintable() else None


def read_campaign(path: Path, named_at: Place | None, disk: Disk, report: Report) -> Campaign:
    """Raises `CardgenError` if it has mistakes."""
    try:
        data = disk.read(path, named_at, LARGEST_TEXT_FILE)
    except CardgenError as error:
        (found,) = error.diagnostics
        if found.code != "missing-file" or found.hint.startswith("Did you mean"):
            raise
        hint = "To start a campaign, write 'kind: campaign' in a file of that name."
        raise refusal(named_at or whole_file(path), found.code, found.message, hint) from None
    root, found_opening = _opened(path, data)
    require_kind(root, "campaign", named_at)
    campaign, found_reading = _read(root, os.path.realpath(path))
    disk.sources.append(root.source)
    report.extend((own := Report([*found_opening, *found_reading])).diagnostics)
    own.raise_errors()
    return campaign


# Every crew of a club reads the same long file, so it is parsed only once.
@lru_cache(maxsize=4)
def _opened(path: Path, data: bytes) -> tuple[Keys, tuple[Diagnostic, ...]]:
    root = open_document(Disk(unsaved={path: data}).source(path), report := Report())
    return root, report.diagnostics


@lru_cache(maxsize=4)
def _read(root: Keys, real_path: str) -> tuple[Campaign, tuple[Diagnostic, ...]]:
    report, crews = Report(), dict[str, Named]()
    fields = read_document(root, "campaign", CAMPAIGN, report)

    @cache
    def found(name: str) -> tuple[str, Path]:
        return os.path.realpath(path := beside(root, name)), path

    def side_of(keys: Fields) -> Side:
        crew, path = found(keys.get("crew"))
        crews.setdefault(crew, Named(str(path), keys.place("crew")))
        out = tuple(Named(*each) for each in keys.get("out", ()))
        gains, loses = (tuple(keys.get(key, ())) for key in ("gains", "loses"))
        return Side(crew, keys.get("score"), keys.get("won", False), out, gains, loses)

    games = []
    for keys in (each for each in fields.get("games", ()) if each.sound):
        about = {key: value for key, value in keys.values.items() if key != "sides"}
        games.append(PlayedGame(tuple(map(side_of, keys.get("sides"))), at=keys.at, **about))
        _check_sides(games[-1], keys, report)
    file = root.source.name
    name = fields.get("name", Path(file).stem)
    campaign = Campaign(name, file, real_path, tuple(games), crews=crews, at=fields.place("name"))
    return _with_own_marks(campaign, fields, report), report.diagnostics


def _with_own_marks(campaign: Campaign, fields: Fields, report: Report) -> Campaign:
    if "advances" in fields.values:
        campaign = replace(campaign, advances=tuple(Named(*n) for n in fields.get("advances")))
    if "scars" in fields.values:
        campaign = replace(campaign, scars=tuple(Named(*each) for each in fields.get("scars")))
    if len(campaign.scars) != len(SUITS) and fields.sound:
        message = f"'scars' needs one name for each of the four suits, not {len(campaign.scars)}"
        hint = "Give them for spades, hearts, diamonds and clubs. A name may be repeated."
        report.error(fields.place("scars"), "out-of-range", message, hint)
    return campaign


def _check_sides(game: PlayedGame, keys: Fields, report: Report) -> None:
    sides: list[Fields] = keys.get("sides")
    if len(sides) != len(SIDES):
        message = f"a game has two sides, not {len(sides)}"
        hint = "Start each game with a dash of its own, and give it one line for each crew."
        report.error(keys.place("sides"), "out-of-range", message, hint)
    elif len(game.crews) == 1:
        message = f"{quoted(sides[1].get('crew'))} is on both sides of this game"
        report.error(sides[1].place("crew"), "conflicting-keys", message, "Name the other crew.")
    else:
        for side in SIDES:
            if game.sides[side].won and (outcome := game.outcome(side)) != "won":
                cause = "it has the lower score" if outcome == "lost" else "so has the other"
                message = f"this side has 'won', but {cause}"
                hint = "'won' only settles level scores. Give it to one side, or mend the scores."
                report.error(sides[side].place("won"), "conflicting-keys", message, hint)
