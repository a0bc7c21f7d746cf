"""The ledger's file. It is SQLite, which lets two commands write at once and finds damage."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Diagnostic, refusal, whole_file
from cardgen.files.writing import cannot_write, unused_path

FOLDER = ".cardgen-editions"
_ANY_NAME = "surrogateescape"  # A file's name may not be valid Unicode.
_PATIENCE = 120  # seconds
_TABLES = (
    "kits (id INTEGER PRIMARY KEY, stem, path, edition, untold, before, last_build)",
    "editions (code, kit, is_whole, record, UNIQUE (code, kit))",
    "words (key PRIMARY KEY, entry)",
    "paper (item, pdf, UNIQUE (item, pdf), UNIQUE (pdf, item))",
    "in_use (item, kit, UNIQUE (item, kit), UNIQUE (kit, item))",
    "released (id, record, UNIQUE (id, record))",
)


def _storable(row: tuple[object, ...]) -> list[object]:
    return [
        n.encode(errors=_ANY_NAME) if isinstance(n, str) and not n.isascii() else n for n in row
    ]


class Storage:
    """Nothing is put on disk until something is recorded. It holds no dates."""

    def __init__(self, output: Path) -> None:
        self._path, self._problems = output / FOLDER / "ledger.db", list[Diagnostic]()
        self._is_on_disk = self._path.is_file()
        with self._as_refusal():
            try:
                self._open()
            except sqlite3.OperationalError:
                raise
            except (sqlite3.DatabaseError, UnicodeError):
                self._set_aside()

    def _open(self) -> None:
        name = self._path if self._is_on_disk else ":memory:"
        self._db = sqlite3.connect(name, _PATIENCE, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._db.close)
        if self._db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        if self._db.execute("PRAGMA user_version").fetchone() == (0,):
            tables = "".join(f"CREATE TABLE IF NOT EXISTS {each};" for each in _TABLES)
            self._db.executescript(f"BEGIN IMMEDIATE; {tables} PRAGMA user_version = 1; COMMIT")

    def _set_aside(self) -> None:
        self._db.close()
        kept = self._path.rename(unused_path(self._path.with_stem("ledger-damaged")))
        message = f"the record of what is printed is damaged, and is kept as {kept.name}"
        hint = "Every card now counts as not printed."
        at = whole_file(self._path)
        self._problems.append(Diagnostic.at(at, "damaged-ledger", message, hint, "note"))
        self._open()

    def take_problems(self) -> list[Diagnostic]:
        """Each is given once."""
        problems, self._problems = self._problems, []
        return problems

    def damaged(self) -> Exception:
        """For damage inside a row, which shows only once the row is read."""
        with self._as_refusal():
            self._set_aside()
        message = self._problems.pop().message
        return refusal(whole_file(self._path), "damaged-ledger", message, "Try again.")

    @contextmanager
    def _as_refusal(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            cause = error if isinstance(error, OSError) else OSError(str(error))
            raise cannot_write(self._path, cause) from None

    def run(self, query: str, *values: object) -> list[Any]:
        with self._as_refusal():
            rows = self._db.execute(query, _storable(values)).fetchall()
        return [
            [n.decode(errors=_ANY_NAME) if isinstance(n, bytes) else n for n in row] for row in rows
        ]

    def add(self, table: str, rows: list[tuple[object, ...]]) -> None:
        if rows:
            places = ", ".join("?" * len(rows[0]))
            self._db.executemany(
                f"INSERT OR IGNORE INTO {table} VALUES ({places})", map(_storable, rows)
            )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, while any other command waits."""
        with self._as_refusal():
            if not self._is_on_disk:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._is_on_disk = True
                self._open()
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
