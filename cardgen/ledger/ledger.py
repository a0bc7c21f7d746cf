"""What has been written into an output folder, for which crew, and into which PDF."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from cardgen.editions.records import BAD_RECORD, Edition, Entry, items_of, read_entry, read_record
from cardgen.files.hidden_paths import Finder, hidden_from
from cardgen.files.writing import replace_outputs, unused_path
from cardgen.ledger import migrations
from cardgen.ledger.holdings import Holding
from cardgen.ledger.storage import Storage

# An old PDF is kept if it has the only copy of something in use, or else of something in stock,
# which is what a later game may need again. That is recorded as in use by kit 0.
Keeps = Literal["in use", "stock", "all"]
_STOCK = ("aid", "scenarios", "tokens")


class Ledger(Storage):
    """Methods that change it are called inside `writing`."""

    def __init__(self, output: Path) -> None:
        super().__init__(output)
        self.output = output
        if migrations.released_files(output):
            with self.writing():
                if not self.run("SELECT 1 FROM kits"):
                    self._take_in_the_release()
            migrations.clear_away(output)

    def _take_in_the_release(self) -> None:
        held = migrations.of_games(self.output)
        for stem, path, holding, editions in migrations.released_kits(self.output):
            kit = self._keep(None, stem, path, holding)
            for each in editions:
                self._keep_edition(kit, each)
            held += [(stem, each) for each in holding.printed.entries.values()]
        self.add("paper", [*migrations.pdfs_holding(held, self.output)])
        self.add("released", [(n.id, Edition(entries={n.id: n}).record) for _, n in held])

    def _kit(self, crew: Path) -> int | None:
        """Files that differ only in their endings share a kit, and one that has moved keeps its."""
        rows = self.run("SELECT id, path FROM kits WHERE stem = ?", crew.stem)
        home = os.path.dirname(hidden_from(self.output, crew))
        if here := [kit for kit, path in rows if os.path.dirname(path) == home]:
            return int(here[0])
        moved = [kit for kit, path in rows if not os.path.exists(self.found(path))]
        return moved[0] if len(moved) == 1 else None

    def number_of(self, crew: Path) -> int:
        """It stays the same when the crew is moved or renamed."""
        path = hidden_from(self.output, crew)
        return self._kit(crew) or self._keep(None, crew.stem, path, Holding())

    def path_of(self, number: int) -> Path:
        rows = self.run("SELECT path FROM kits WHERE id = ?", number)
        return self.found(rows[0][0] if rows else "")

    def found(self, hidden: str) -> Path:
        return Path(os.path.normpath(self.output.resolve() / Finder(self.output).found(hidden)))

    def _read(self, record: str) -> Edition:
        if (edition := read_record(record)) is None:
            raise self.damaged()
        return edition

    def _stored(self, edition: Edition) -> bytes:
        """Words are kept apart, once for each key, since they are seldom needed."""
        entries = edition.entries.values()
        self.add(
            "words",
            [(n.key, json.dumps(n)) for n in {n.key: n for n in entries if n.words}.values()],
        )
        return edition._replace(entries={n.id: Entry(*n[:7]) for n in entries}).record

    def with_words(self, entry: Entry) -> Entry:
        for (text,) in (
            () if entry.words else self.run("SELECT entry FROM words WHERE key = ?", entry.key)
        ):
            with suppress(*BAD_RECORD):  # Without them, a change is only told less exactly.
                return read_entry(*entry[:7], *json.loads(text)[7:])
        return entry

    def holding(self, crew: Path) -> Holding:
        query = "SELECT edition, untold, before, last_build FROM kits WHERE id = ?"
        for edition, untold, before, last_build in self.run(query, self._kit(crew)):
            return Holding(self._read(edition), self._read(untold), self._read(before), last_build)
        return Holding()

    def codes(self, crew: Path) -> list[str]:
        """Of the crew's editions, the newest first."""
        query = "SELECT code FROM editions WHERE kit = ? ORDER BY rowid DESC"
        return [code for (code,) in self.run(query, self._kit(crew))]

    def edition(self, crew: Path, code: str) -> Edition | None:
        """It may have been built under another name of the crew's file."""
        query = "SELECT record FROM editions WHERE code = ? ORDER BY kit IS NOT ?"
        return next((self._read(row[0]) for row in self.run(query, code, self._kit(crew))), None)

    def pdfs_with(self, item: str) -> list[str]:
        """The newest first. A name is empty if it is not known."""
        query = "SELECT pdf FROM paper WHERE item = ? ORDER BY pdf = '', rowid DESC"
        return [name for (name,) in self.run(query, item)]

    def is_same(self, old: Entry, new: Entry) -> bool:
        return old.key == new.key or migrations.says_the_same(self.with_words(old), new)

    def lacking(self, entries: Iterable[Entry]) -> set[str]:
        """The items that are not on paper."""
        return {item for item in items_of(entries) if not self.pdfs_with(item)}

    def in_hand(self, entry: Entry, held: Mapping[str, Entry]) -> Entry:
        """The same, but with the code of the card that the player has, if he has one."""
        known = [held[entry.id]] if entry.id in held else []
        if self.lacking([entry]):
            rows = self.run("SELECT record FROM released WHERE id = ?", entry.id)
            released = (each for (row,) in rows for each in self._read(row).entries.values())
            known += (each for each in released if not self.lacking([each]))
        for old in known:
            if self.is_same(old, entry):
                items = entry.items if entry.part == "tokens" else old.items
                return entry._replace(code=old.code, key=old.key, items=items)
        return entry

    def hold(self, crew: Path, holding: Holding, *editions: Edition, shelf: str = "") -> None:
        """The cards of figures are also the business of the `shelf` that they are from."""
        kit = self._keep(self._kit(crew), crew.stem, hidden_from(self.output, crew), holding)
        for each in editions:
            self._keep_edition(kit, each)
        entries = editions[-1].entries.values() if shelf else ()
        if figures := {n.id: n._replace(owner="kit") for n in entries if n.owner == "shelf"}:
            old = self.holding(Path(shelf))
            new = old.after_game(Edition(old.edition.code or editions[-1].code, figures))
            if items_of(new.edition.entries.values()) != items_of(old.edition.entries.values()):
                self.hold(Path(shelf), new)

    def _keep(self, kit: int | None, stem: str, path: str, holding: Holding) -> int:
        row = kit, stem, path, *map(self._stored, holding[:3]), holding.last_build
        self.run("REPLACE INTO kits VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        ((kit,),) = self.run("SELECT last_insert_rowid()")
        self.run("DELETE FROM in_use WHERE kit = ?", kit)
        own = (each for each in holding.printed.entries.values() if each.owner != "shelf")
        self.add("in_use", [(item, kit) for item in items_of(own)])
        stock = (each for each in holding.printed.entries.values() if each.part in _STOCK)
        self.add("in_use", [(item, 0) for item in items_of(stock)])
        return int(kit)

    def _keep_edition(self, kit: int, edition: Edition) -> None:
        """One that was once printed whole keeps that record."""
        is_whole, key = not all(map(any, edition.selections)), (edition.code, kit)
        self.run(
            "DELETE FROM editions WHERE code = ? AND kit = ? AND is_whole <= ?", *key, is_whole
        )
        self.add("editions", [(*key, is_whole, self._stored(edition))])

    def follow_rename(self, old: Path, new: Path) -> None:
        if (kit := self._kit(old)) and kit != (left_there := self._kit(new)):
            self.run("UPDATE kits SET stem = NULL WHERE id = ?", left_there)
            self.run("DELETE FROM in_use WHERE kit = ?", left_there)
            renamed = new.stem, hidden_from(self.output, new), kit
            self.run("UPDATE kits SET stem = ?, path = ? WHERE id = ?", *renamed)

    def throw_away(self, items: Iterable[str]) -> None:
        for item in items:
            if not self.run("SELECT 1 FROM in_use WHERE item = ? AND kit", item):
                self.run("DELETE FROM paper WHERE item = ?", item)

    def items_in(self, pdf: str) -> list[str]:
        return [item for (item,) in self.run("SELECT item FROM paper WHERE pdf = ?", pdf)]

    def write(
        self,
        files: Mapping[str, bytes],
        items: Mapping[str, Sequence[str]],
        keeps: Keeps = "in use",
    ) -> list[str]:
        """Writes the files, with the `items` that each PDF holds, and returns notes."""
        kept, arriving = {}, {item for each in items.values() for item in each}
        for name in items:
            path, held = self.output / name, self.items_in(name)
            lost = [n for n in held if n not in arriving and self._is_only_in(n, name, keeps)]
            old = path.read_bytes() if (lost or keeps == "all") and path.is_file() else b""
            if old and old != files.get(name):
                kept[path] = copy = unused_path(path.with_stem(f"{path.stem}-earlier"), old)
                self.add("paper", [(n, copy.relative_to(self.output).as_posix()) for n in held])
            else:  # The player has moved or deleted the file, which he does once it is on paper.
                self.add("paper", [(item, "") for item in lost])
            self.run("DELETE FROM paper WHERE pdf = ?", name)
            self.add("paper", [(item, name) for item in items[name]])
        notes = replace_outputs({self.output / name: data for name, data in files.items()}, kept)
        advice = "If you have not printed it, print it too"
        return [*notes, *(f"the last {n.name} is kept as {kept[n]}. {advice}" for n in kept)]

    def _is_only_in(self, item: str, pdf: str, keeps: Keeps) -> bool:
        """And is still of use."""
        least = 0 if keeps == "stock" else 1
        others = (self.output / name for name in self.pdfs_with(item) if name != pdf)
        is_used = self.run("SELECT 1 FROM in_use WHERE item = ? AND kit >= ?", item, least)
        return bool(is_used) and not any(map(Path.is_file, others))
