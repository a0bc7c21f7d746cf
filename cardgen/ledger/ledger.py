"""What has been written into an output folder, for which crew, and into which PDF."""

import os
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.editions.entries import edition_of
from cardgen.editions.records import Edition, Entry, items_of, read_record
from cardgen.files.hidden_paths import found_from, hidden_from
from cardgen.files.writing import replace_outputs, unused_path
from cardgen.ledger import migrations
from cardgen.ledger.holdings import DRAFT, Holding
from cardgen.ledger.migrations import is_same
from cardgen.ledger.storage import Storage

_STOCK = ("aid", "scenarios", "tokens")  # A later game may need these, so kit 0 uses them all.


def _packed(edition: Edition) -> bytes:
    return zlib.compress(edition.record, 1)


class Ledger(Storage):
    """Methods that change it are called inside `writing`. A file's name is stored as bytes."""

    def __init__(self, output: Path) -> None:
        super().__init__(output)
        if migrations.released_files(output):
            with self.writing():
                if not self.run("SELECT 1 FROM kits"):
                    self._take_in_the_release()
            migrations.clear_away(output)

    def _take_in_the_release(self) -> None:
        held = migrations.of_games(self.output)
        for stem, path, holding, editions in migrations.released_kits(self.output):
            self._keep(None, stem, path, holding, editions)
            held += [(stem, each) for each in holding.printed.entries.values()]
        for item, pdf in migrations.pdfs_holding(held, self.output):
            self.put_on_paper([item], pdf)
        self.add("released", ((n.id, _packed(Edition(entries={n.id: n}))) for _, n in held))

    def _unpacked(self, record: bytes) -> Edition:
        with suppress(zlib.error, TypeError):
            if edition := read_record(zlib.decompress(record)):
                return edition
        with self.guarded():
            raise sqlite3.DatabaseError

    def found(self, hidden: str) -> Path:
        return found_from(self.output, hidden)

    def kit_of(self, crew: Path) -> int | None:
        """Files that differ only in their endings share a kit, and one that has moved keeps its."""
        rows = self.run("SELECT id, path FROM kits WHERE stem = ?", os.fsencode(crew.stem))
        home = os.path.dirname(hidden_from(self.output, crew))
        here = [kit for kit, path in rows if os.path.dirname(path) == home]
        moved = (kit for kit, path in rows if not os.path.exists(self.found(path)))
        kits: list[int] = here[:1] or [*moved]
        return kits[0] if len(kits) == 1 else None

    def path_of(self, kit: int) -> Path:
        return self.found("".join(*self.run("SELECT path FROM kits WHERE id = ?", kit) or [""]))

    def holding(self, crew: Path) -> Holding:
        query = "SELECT held, untold, before, build FROM kits WHERE id = ?"
        for *records, build in self.run(query, self.kit_of(crew)):
            edition, untold, before = map(self._unpacked, records)
            return Holding(edition, untold, before, build)
        return Holding()

    def ends_with(self, crew: Path, build: str) -> bool:
        return self.run("SELECT build FROM kits WHERE id = ?", self.kit_of(crew)) == [(build,)]

    def codes(self, crew: Path) -> list[str]:
        """Of the crew's editions, the newest first."""
        query = "SELECT code FROM editions WHERE kit = ? ORDER BY rowid DESC"
        return [code for (code,) in self.run(query, self.kit_of(crew))]

    def edition(self, crew: Path, code: str) -> Edition | None:
        """It may have been built under another name of the crew's file."""
        query = "SELECT record FROM editions WHERE code = ? ORDER BY kit IS NOT ?"
        return next((self._unpacked(*n) for n in self.run(query, code, self.kit_of(crew))), None)

    def owner_of(self, code: str) -> str:
        """The name of the file that an edition was made from, if it is known."""
        rows = self.run("SELECT kit FROM editions WHERE code = ?", code)
        return self.path_of(*rows[0]).name if rows else ""

    def pdfs_with(self, item: str) -> list[str]:
        """The newest first. The name of one that is not known is empty."""
        query = "SELECT pdf FROM paper WHERE item = ? ORDER BY rowid DESC"
        return [os.fsdecode(name) for (name,) in self.run(query, item)]

    def lacking(self, entries: Iterable[Entry]) -> set[str]:
        """The items that are not on paper."""
        return {item for item in items_of(entries) if not self.pdfs_with(item)}

    def in_hand(self, entry: Entry, held: Mapping[str, Entry]) -> Entry:
        """The same, but with the code of the card that the player has, if he has one."""
        known = [held[entry.id]] if entry.id in held else []
        if self.lacking([entry]):
            rows = self.run("SELECT record FROM released WHERE id = ?", entry.id)
            released = (self._unpacked(*row).entries[entry.id] for row in rows)
            known += (each for each in released if not self.lacking([each]))
        old = next((each for each in known if is_same(each, entry)), entry)
        items = entry.items if entry.part == "tokens" else old.items
        return entry._replace(code=old.code, key=old.key, items=items)

    def hold(self, crew: Path, holding: Holding, *editions: Edition, shelf: str = "") -> int:
        """Returns the kit. The `shelf` now holds any of its figures that the last edition has."""
        if shelf and (figures := [n for n in editions[-1].entries.values() if n.owner == "shelf"]):
            held = (old := self.holding(Path(shelf))).printed.entries
            fresh = (n for n in figures if not (n.id in held and is_same(held[n.id], n)))
            if (new := edition_of(each._replace(owner="kit") for each in fresh)).entries:
                self.hold(Path(shelf), old.after_game(new), new)
        path = hidden_from(self.output, crew)
        return self._keep(self.kit_of(crew), crew.stem, path, holding, editions)

    def _keep(
        self, kit: int | None, stem: str, path: str, holding: Holding, editions: Iterable[Edition]
    ) -> int:
        row = kit, os.fsencode(stem), path, *map(_packed, holding[:3]), holding.last_build
        self.run("REPLACE INTO kits VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        kit = int(self.run("SELECT last_insert_rowid()")[0][0])
        self.run("DELETE FROM in_use WHERE kit = ?", kit)
        for entry in holding.printed.entries.values():
            users = [kit] * (entry.owner != "shelf") + [0] * (entry.part in _STOCK)
            self.add("in_use", ((item, user) for item in entry.items for user in users))
        for each in editions:  # One that was once printed whole keeps that record.
            key = each.code, kit, not all(map(any, each.selections))
            self.run("DELETE FROM editions WHERE code = ? AND kit = ? AND is_whole <= ?", *key)
            self.add("editions", [(*key, row[3] if each == holding.edition else _packed(each))])
        return kit

    def follow_rename(self, old: Path, new: Path) -> None:
        if (kit := self.kit_of(old)) and kit != (left_there := self.kit_of(new)):
            self._keep(left_there, "", "", Holding(), ())  # Whatever was there is forgotten.
            renamed = os.fsencode(new.stem), hidden_from(self.output, new), kit
            self.run("UPDATE kits SET stem = ?, path = ? WHERE id = ?", *renamed)

    def put_on_paper(self, items: Iterable[str], pdf: str) -> None:
        self.add("paper", ((item, os.fsencode(pdf)) for item in items))

    def throw_away(self, entries: Iterable[Entry]) -> None:
        for item in (each for each in items_of(entries) if not self._is_in_use(each)):
            self.run("DELETE FROM paper WHERE item = ?", item)

    def _is_in_use(self, item: str, with_stock: bool = False) -> bool:
        query = "SELECT 1 FROM in_use WHERE item = ? AND (kit OR ?)"
        return bool(self.run(query, item, with_stock))

    def _is_in_a_file(self, item: str) -> bool:
        return any((self.output / pdf).is_file() for pdf in self.pdfs_with(item))

    def write_kit(
        self, crew: Path, shelf: str, edition: Edition, files: Mapping[str, bytes], build: str
    ) -> list[str]:
        """`build` stands for this build, or is `DRAFT`. A PDF in a folder has one part."""
        items = {}
        with self.writing():
            for name in (each for each in files if each.endswith(".pdf")):
                part = Path(name).stem if "/" in name else ""
                items[name] = items_of(n for n in edition.entries.values() if part in ("", n.part))
                if build == DRAFT:  # It still holds what it held, but adds nothing.
                    items[name] = [n for n in items[name] if name in self.pdfs_with(n)]
            holding = self.holding(crew).after_build(edition, build)
            self.hold(crew, holding, edition, shelf="" if build == DRAFT else shelf)
            return self.write(files, items)

    def write(
        self,
        files: Mapping[str, bytes],
        items: Mapping[str, Sequence[str]],
        left_out: Collection[str] = (),
        keeps_all: bool = False,
    ) -> list[str]:
        """Writes the files, with the `items` that each PDF holds, and returns notes.

        An old PDF is kept if it has the only copy of something that is in use or `left_out`.
        A player who leaves things out also relies on his stock.
        """
        kept, arriving = {}, {item for each in items.values() for item in each}
        for name in items:
            path, key = self.output / name, os.fsencode(name)
            held = [item for (item,) in self.run("SELECT item FROM paper WHERE pdf = ?", key)]
            self.run("DELETE FROM paper WHERE pdf = ?", key)
            alone = (n for n in held if n not in arriving and not self._is_in_a_file(n))
            lost = [n for n in alone if n in left_out or self._is_in_use(n, bool(left_out))]
            old = path.read_bytes() if (lost or keeps_all) and path.is_file() else b""
            if old and old != files.get(name):
                kept[path] = unused_path(path.with_stem(f"{path.stem}-earlier"), old)
                self.put_on_paper(held, kept[path].relative_to(self.output).as_posix())
            else:  # The player has moved or deleted the file, which he does once it is on paper.
                self.put_on_paper(lost, "")
            self.put_on_paper(items[name], name)
        notes = replace_outputs({self.output / name: data for name, data in files.items()}, kept)
        advice = "If you have not printed it, print it too"
        return [*notes, *(f"the last {n.name} is kept as {kept[n]}. {advice}" for n in kept)]
