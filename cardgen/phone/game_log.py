"""A shared game's numbered steps, on disk. Only the phones know what a step means."""

import json
import secrets
import sqlite3
import weakref
from base64 import b32encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from threading import Lock

from cardgen.diagnostics import refusal, whole_file
from cardgen.files.databases import is_damage
from cardgen.files.writing import cannot_write, slug
from cardgen.phone.game_key import game_key
from cardgen.phone.lineup import Lineup
from cardgen.phone.results import GAMES_FOLDER, RESULTS_TABLE, Setting

MOST_STEPS = 20_000
MOST_BYTES = 8_000_000
_FORMAT = 1
_TABLES = (
    "CREATE TABLE address (secret, port)",
    # `bytes_so_far` spares adding up the whole log for every step.
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, id, step, bytes_so_far)",
    f"PRAGMA user_version = {_FORMAT}",
)


class LogIsFull(Exception):
    pass


def new_secret() -> str:
    """Small letters and digits are easy to type, for a phone that cannot scan."""
    return b32encode(secrets.token_bytes(10)).decode().lower()


def log_path(lineup: Lineup, output: Path) -> Path:
    names = slug(" v ".join(side.name for side in lineup.sides)) or "game"
    return output / GAMES_FOLDER / f"{names}-{game_key(lineup)}.db"


class GameLog:
    """It also keeps the game's address: its `secret`, and the `port` that it last had.

    With the `setting` of a campaign's game, it keeps the results that the phones send.
    """

    def __init__(self, path: Path, setting: Setting | None = None) -> None:
        self.path, self._setting, self._lock = path, setting, Lock()
        with self._guarded():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            weakref.finalize(self, self._db.close)
        with self._writing():
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                message = "this game was shared by a later cardgen"
                raise refusal(whole_file(path), "damaged-game", message, "Upgrade cardgen.")
            if not version:
                for statement in _TABLES:
                    self._db.execute(statement)
                self._db.execute("INSERT INTO address VALUES (?, 0)", [new_secret()])
            self._db.execute(RESULTS_TABLE)
            address = self._db.execute("SELECT secret, port FROM address").fetchone()
            if not address or self._db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
        self.secret: str = address[0]
        self.port: int = address[1]

    def remember_port(self, port: int) -> None:
        with self._writing():
            self._db.execute("UPDATE address SET port = ?", [port])
        self.port = port

    def exchange(
        self,
        after: int,
        last: str | None,
        offered: Sequence[tuple[str, str]],
        results: Mapping[str, str] | None = None,
    ) -> tuple[int, list[str]]:
        """A phone has `after` steps, of which `last` is the id of the last, and offers more.

        Each is an id and its text. They are added only if the phone has the whole log, so none
        is ever changed or lost. Returns how many steps the phone has right, and those that follow.
        `results` are all that its steps come to, by each game's seed, and are taken likewise.
        """
        with self._writing():
            found = self._db.execute("SELECT id FROM steps WHERE number = ?", [after]).fetchone()
            is_right = not after or found == (last,)
            newest = "SELECT number, bytes_so_far FROM steps ORDER BY number DESC LIMIT 1"
            number, size = self._db.execute(newest).fetchone() or (0, 0)
            has_it_all = is_right and after == number
            if has_it_all and results is not None and self._setting:
                self._keep(results)
            for step_id, text in offered if has_it_all else ():
                number, size = number + 1, size + len(text)
                if number > MOST_STEPS or size > MOST_BYTES:
                    raise LogIsFull
                row = number, step_id, text, size
                self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", row)
            after = after if is_right else 0
            later = "SELECT step FROM steps WHERE number > ? ORDER BY number"
            return after, [text for (text,) in self._db.execute(later, [after])]

    def _keep(self, results: Mapping[str, str]) -> None:
        """A game that Undo has opened again loses its result. One that is recorded stays so."""
        kept = dict(self._db.execute("SELECT seed, result FROM results WHERE NOT is_settled"))
        for seed in kept.keys() - results.keys():
            self._db.execute("DELETE FROM results WHERE seed = ?", [seed])
        for seed, text in results.items():
            if seed not in kept:
                row = seed, date.today().isoformat(), json.dumps(self._setting), text
                self._db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, 0)", row)
            elif kept[seed] != text:
                self._db.execute("UPDATE results SET result = ? WHERE seed = ?", [text, seed])

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """All or nothing, while any other thread or command waits."""
        with self._lock, self._guarded(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise cannot_write(self.path, error) from None
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise cannot_write(self.path, OSError(str(error))) from None
            message = "the log of this shared game is damaged"
            hint = "Delete it, and share again. Each phone has a copy, and sends it back."
            raise refusal(whole_file(self.path), "damaged-game", message, hint) from None
