"""The results that phones have sent of finished games. Each waits in its game's log."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.files.formats.campaign_keys import HIGHEST_SCORE
from cardgen.rules.campaigns import MarkChange, Named, PlayedGame, Side

GAMES_FOLDER = ".cardgen-games"
RESULTS_TABLE = (
    "CREATE TABLE IF NOT EXISTS results (seed PRIMARY KEY, day, setting, result, is_settled)"
)


class Setting(NamedTuple):
    """What the computer knows of a campaign's game, and no phone can change. Paths are hidden."""

    crews: list[str]
    scenario: str
    forecast: float | None


class SentResult(NamedTuple):
    """`game` has its crews and scenario as its `Setting` did. `cut` is by side."""

    log: Path
    seed: str
    game: PlayedGame
    cut: tuple[tuple[str, ...], ...]

    def settle(self) -> None:
        """It is not offered again. If this fails, it is still caught as a game recorded twice."""
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.log)) as db, db:
            db.execute("UPDATE results SET is_settled = 1 WHERE seed = ?", [self.seed])


def unsettled_results(output: Path) -> Iterator[SentResult]:
    """A damaged log, or a result that makes no sense, is passed over."""
    query = "SELECT seed, day, setting, result FROM results WHERE NOT is_settled ORDER BY rowid"
    for log in sorted((output / GAMES_FOLDER).glob("*.db")):
        rows = []
        with suppress(sqlite3.Error), closing(sqlite3.connect(log)) as db:
            rows = db.execute(query).fetchall()
        for seed, day, setting, result in rows:
            with suppress(ValueError, TypeError, KeyError):
                crews, scenario, forecast = Setting(*json.loads(setting))
                sent = json.loads(result)["sides"]
                sides = tuple(_side(*each) for each in zip(crews, sent, strict=True))
                game = PlayedGame(sides, date.fromisoformat(day), scenario, forecast)
                cut = tuple(tuple(_name(name).text for name in each["cut"]) for each in sent)
                yield SentResult(log, seed, game, cut)


def _side(crew: str, sent: Any) -> Side:
    if type(score := sent["score"]) is not int or not 0 <= score <= HIGHEST_SCORE:
        raise ValueError
    gains, loses = (
        tuple(MarkChange(_name(model), _name(mark)) for model, mark in sent[key])
        for key in ("gains", "loses")
    )
    return Side(crew, score, sent["won"] is True, tuple(map(_name, sent["out"])), gains, loses)


def _name(sent: Any) -> Named:
    if not isinstance(sent, str):
        raise TypeError
    return Named(sent.encode().decode())  # Half of an emoji cannot be encoded, and so is refused.
