"""The ledger's file. It is SQLite, which lets two commands write at once and finds damage."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Diagnostic, whole_file
from cardgen.files.writing import cannot_write, unused_path

FOLDER = ".cardgen-editions"
_PATIENCE = 120  # seconds
_TABLES = """BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS kits (id INTEGER PRIMARY KEY, stem, path, held, untold, before, build);
CREATE TABLE IF NOT EXISTS editions (code, kit, is_whole, record, UNIQUE (code, kit));
CREATE TABLE IF NOT EXISTS paper (item, pdf, UNIQUE (item, pdf), UNIQUE (pdf, item));
CREATE TABLE IF NOT EXISTS in_use (item, kit, UNIQUE (item, kit), UNIQUE (kit, item));
CREATE TABLE IF NOT EXISTS released (id, record, UNIQUE (id, record));
PRAGMA user_version = 1; COMMIT"""


class Storage:
    """Nothing is put on disk until something is recorded. `problems` has any damage found."""

    def __init__(self, output: Path) -> None:
        self.output, self.problems = output, list[Diagnostic]()
        self._path = output / FOLDER / "ledger.db"
        with self._as_refusal():
            try:
                self._open(self._path.is_file())
            except sqlite3.OperationalError:
                raise
            except (sqlite3.DatabaseError, UnicodeError):
                self.set_aside()

    def _open(self, is_on_disk: bool) -> None:
        name, self._is_on_disk = self._path if is_on_disk else ":memory:", is_on_disk
        self._db = sqlite3.connect(name, _PATIENCE, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._db.close)
        if self._db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        if self._db.execute("PRAGMA user_version").fetchone() == (0,):
            self._db.executescript(_TABLES)

    def set_aside(self) -> None:
        self._db.close()
        kept = self._path.rename(unused_path(self._path.with_stem("ledger-damaged")))
        message = f"the record of what is printed is damaged, and is kept as {kept.name}"
        at, hint = whole_file(self._path), "Every card now counts as not printed."
        self.problems.append(Diagnostic.at(at, "damaged-ledger", message, hint, "note"))
        self._open(is_on_disk=False)

    @contextmanager
    def _as_refusal(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeError) as error:
            cause = error if isinstance(error, OSError) else OSError(str(error))
            raise cannot_write(self._path, cause) from None

    def run(self, query: str, *values: object) -> list[Any]:
        with self._as_refusal():
            return self._db.execute(query, values).fetchall()

    def add(self, table: str, rows: Iterable[tuple[object, ...]]) -> None:
        for row in rows:
            self.run(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", *row)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, while any other command waits."""
        with self._as_refusal():
            if not self._is_on_disk:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._open(is_on_disk=True)
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
