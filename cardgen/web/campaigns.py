"""What a campaign's page shows, and the game that its form sends back."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.api import campaigns, recording
from cardgen.api.phone_results import SentResult, last_scenario, waiting_results
from cardgen.api.recording import Campaign, MarkChange, Named, PlayedGame, Side
from cardgen.api.starters import scenario_names
from cardgen.diagnostics import BadValue, CardgenError, Diagnostic, Report, quoted
from cardgen.files.disk import Disk, digest_of, path_from
from cardgen.files.editing.edits import set_in_yaml_or_json, set_value
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.campaign_keys import HIGHEST_SCORE, parse_date
from cardgen.files.formats.campaigns import read_campaign
from cardgen.files.schema.values import parse_whole
from cardgen.web.wording import in_a_sheet
from cardgen.web.workspace import Workspace

_BLANK = "kind: campaign\nname: New campaign\ngames:\n"


def campaign_summary(workspace: Workspace, name: str) -> dict[str, Any]:
    try:
        campaign = CampaignPage(workspace, name).read()
    except CardgenError:
        return {"file": name, "name": name, "games": None}
    return {"file": name, "name": campaign.name, "games": len(campaign.games)}


def start_campaign(workspace: Workspace, title: str, crews: Sequence[str]) -> str:
    _joined(workspace, workspace.root / "campaign.yaml", crews)  # A refusal must come first.
    name = workspace.create_at_the_top(title, set_value(_BLANK, ["name"], title))
    join(workspace, name, crews)
    return name


def join(workspace: Workspace, name: str, crews: Sequence[str]) -> None:
    for each in _joined(workspace, workspace.path_of(name), crews):
        workspace.save(*each)


def _joined(workspace: Workspace, path: Path, crews: Sequence[str]) -> list[tuple[str, str, str]]:
    """Each crew's name, its new text, and the version that this was made from."""
    found = []
    for name in crews:
        file, (text, version) = workspace.path_of(name), workspace.open(name)
        try:
            new = set_in_yaml_or_json(text, ["campaign"], path_from(file.parent, path), file.suffix)
        except UnsafeEdit:
            message = f"{quoted(name)} cannot join, since it has a YAML mistake"
            raise BadValue("cannot-write", message, "Mend that first.") from None
        found.append((name, new, version))
    return found


def _stamp(*said: object) -> str:
    return digest_of(ascii(said).encode())[:16]


class CampaignPage:
    def __init__(self, workspace: Workspace, name: str) -> None:
        self._workspace, self._root = workspace, workspace.root
        self.path = workspace.path_of(name)

    def read(self) -> Campaign:
        return read_campaign(self.path, None, Disk(self._root), Report())

    @property
    def output(self) -> Path | None:
        try:
            return self._workspace.output()
        except BadValue:  # It leads elsewhere.
            return None

    def _problems(self, found: Sequence[Diagnostic]) -> list[dict[str, Any]]:
        return [in_a_sheet(each, self._workspace.name_of(each.file)) for each in found]

    def view(self) -> dict[str, Any]:
        try:
            loaded = campaigns.load_campaign(self.path, self._root)
        except CardgenError as error:
            return {"name": self.path.name, "problems": self._problems(error.diagnostics)}
        campaign, name_of = loaded.campaign, self._workspace.name_of
        names = {key: each.name for key, each in loaded.crews.items()}
        own = (self._workspace.path_of(each) for each in self._workspace.contents()["scenario"])
        games = (
            self._game(each)
            | {"number": number, "title": loaded.scenario_titles[each.scenario]}
            | {"told": [*campaigns.marks_in_words(each, [names[n.crew] for n in each.sides])]}
            for number, each in enumerate(campaign.games, 1)
        )
        return {
            "name": campaign.name,
            "problems": self._problems(loaded.diagnostics),
            "today": recording.today().isoformat(),
            "members": sorted(map(name_of, self._members)),
            "names": {name_of(key): name for key, name in names.items()},
            # Each is as the campaign writes it, and then as the folder knows it.
            "scenarios": [
                *([each, each] for each in scenario_names()),
                *([path_from(self.path.parent, each), name_of(each)] for each in own),
            ],
            "standings": campaigns.standings_of(loaded),
            "games": list(games),
            "waiting": [
                self._game(sent.game) | {"sent": key, "cut": sent.cut}
                for key, sent in self.waiting(campaign).items()
            ],
            "suits": list(campaigns.SUIT_SIGNS.values()),
            "deck": [[each.name, campaigns.scarring_suit(each)] for each in campaigns.DECK],
        }

    @cached_property
    def _members(self) -> set[str]:
        named, ours = self._workspace.found().campaigns.items(), os.path.realpath(self.path)
        return {os.path.realpath(crew) for crew, path in named if os.path.realpath(path) == ours}

    def waiting(self, campaign: Campaign) -> dict[str, SentResult]:
        found = waiting_results(campaign, self._members, self.output)
        return {_stamp(each.log, each.seed): each for each in found}

    def _game(self, game: PlayedGame) -> dict[str, Any]:
        sides = [
            {
                "crew": self._workspace.name_of(side.crew),
                "score": str(side.score),
                "won": side.won,
                "out": [each.text for each in side.out],
                "gains": [[model.text, mark.text] for model, mark in side.gains],
                "loses": [[model.text, mark.text] for model, mark in side.loses],
                "outcome": game.outcome(place),
            }
            for place, side in enumerate(game.sides)
        ]
        date = game.date.isoformat() if game.date else ""
        return {"stamp": _stamp(game), "date": date, "scenario": game.scenario, "sides": sides}

    def place_of(self, campaign: Campaign, stamp: str, number: int) -> int:
        """That of a game that the page has shown, if it is still as it was."""
        if [_stamp(each) for each in campaign.games[max(number, 1) - 1 : number]] != [stamp]:
            raise BadValue("cannot-write", "That game has changed on disk", "Choose it again.")
        return number - 1

    def _key(self, campaign: Campaign, name: str) -> str:
        """A crew that has played may now be gone, or out of the folder."""
        played = (key for key in campaign.crews if self._workspace.name_of(key) == name)
        return next(played, None) or os.path.realpath(self._workspace.path_of(name))

    def aftermath(self, names: Sequence[str], number: int) -> dict[str, Any]:
        """What is open to two crews after the game with that number, or after a new one."""
        campaign = self.read()
        place, keys = (
            number - 1 if number else len(campaign.games),
            [self._key(campaign, n) for n in names],
        )
        first, second = (recording.crew_before(campaign, place, each, self._root) for each in keys)
        crews, output = (first, second), self.output
        return {
            "figures": [[n._asdict() for n in crew.prospects] if crew else [] for crew in crews],
            "advances": [campaigns.advances_in_words(crew) if crew else {} for crew in crews],
            "leastLead": campaigns.least_lead(first.rules) if first else 1,
            "scenario": output and last_scenario(campaign, Path(keys[0]), Path(keys[1]), output),
        }

    def game_from(self, campaign: Campaign, sent: Any, forecast: float | None) -> PlayedGame:
        """Raises `KeyError`, `TypeError` or `ValueError` if it is not in the page's own shape."""

        def side(keys: Any) -> Side:
            if not str(keys["score"]).strip():
                raise BadValue("bad-number", "Give both scores")
            gains, loses = (
                tuple(MarkChange(Named(str(model)), Named(str(mark))) for model, mark in keys[key])
                for key in ("gains", "loses")
            )
            return Side(
                self._key(campaign, str(keys["crew"])),
                parse_whole(str(keys["score"]), 0, HIGHEST_SCORE),
                keys["won"] is True,
                tuple(Named(str(each)) for each in keys["out"]),
                gains,
                loses,
            )

        first, second = map(side, sent["sides"])
        date = parse_date(str(sent["date"])) if sent["date"] else None
        return PlayedGame((first, second), date, str(sent["scenario"]), forecast)
