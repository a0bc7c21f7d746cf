"""The ledger's file. It is SQLite, which lets two commands write at once and finds damage."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.diagnostics import CardgenError, Diagnostic, refusal, whole_file
from cardgen.files.databases import is_damage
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
        try:
            with self.guarded():
                self._open(self._path.is_file())
        except CardgenError as error:
            if error.diagnostics[0].code != "damaged-ledger":
                raise
            self.problems.append(replace(error.diagnostics[0], severity="note"))

    def _open(self, is_on_disk: bool) -> None:
        name, self._is_on_disk = self._path if is_on_disk else ":memory:", is_on_disk
        self._db = sqlite3.connect(name, _PATIENCE, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._db.close)
        if self._db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        if self._db.execute("PRAGMA user_version").fetchone() == (0,):
            self._db.executescript(_TABLES)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Whatever goes wrong is a refusal. A damaged file is first set aside for an empty one."""
        try:
            yield
        except OSError as error:
            raise cannot_write(self._path, error) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if not is_damage(error):
                raise cannot_write(self._path, OSError(str(error))) from None
            self._db.close()
            with self.guarded():
                kept = self._path.rename(unused_path(self._path.with_stem("ledger-damaged")))
            self._open(is_on_disk=False)
            message = f"the record of what is printed is damaged, and is kept as {kept.name}"
            hint = "From now on, every card counts as not printed."
            raise refusal(whole_file(self._path), "damaged-ledger", message, hint) from None

    def run(self, query: str, *values: object) -> list[Any]:
        with self.guarded():
            return self._db.execute(query, values).fetchall()

    def add(self, table: str, rows: Iterable[tuple[object, ...]]) -> None:
        for row in rows:
            self.run(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", *row)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, while any other command waits."""
        with self.guarded():
            if not self._is_on_disk:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._open(is_on_disk=True)
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()
