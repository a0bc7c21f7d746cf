"""Printing only what has changed since an earlier edition."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from cardgen.api.last_games import pieces_again
from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    CommandTalk,
    Diagnostic,
    folded,
    listed,
    quoted,
    refusal,
    whole_file,
)
from cardgen.editions.differences import Difference, changes_between
from cardgen.editions.entries import edition_of
from cardgen.editions.pieces import InHand, KitPiece
from cardgen.editions.printed_words import EDITION
from cardgen.editions.records import Edition, Selection, items_of, read_record
from cardgen.editions.summaries import summary_of, title_of
from cardgen.files.crews import Reading, read_crew
from cardgen.files.disk import Disk, digest_of
from cardgen.files.printables import read_printable
from cardgen.kit.drawing import ComposedKit, as_crews_problem, check_printable, printable
from cardgen.kit.printable_kit import PartsComposer, pieces_of, selected
from cardgen.ledger.builds import write_kit
from cardgen.ledger.holdings import DRAFT, Holding, laid_over
from cardgen.ledger.ledger import Ledger as Ledger
from cardgen.ledger.left_out import LeftOut as LeftOut
from cardgen.ledger.left_out import left_out_in_words as left_out_in_words
from cardgen.ledger.left_out import only_lacking, where_found
from cardgen.ledger.migrations import released_record
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS, MODEL_PARTS
from cardgen.render.attachments import record_in

_MOST_NAMED = 12


class Reprint:
    """`since` is an edition's code, an old PDF or its record. `parts` narrows what is compared.

    With `is_last_printed`, the last build is always taken to be on paper. `rules` and `disk` are
    for reading the other crew of its last game.
    """

    def __init__(
        self,
        reading: Reading,
        ledger: Ledger,
        since: str | Path | bytes | None = None,
        parts: Sequence[str] | None = None,
        is_last_printed: bool = False,
        rules: str | None = None,
        disk: Disk | None = None,
    ) -> None:
        self._crew, self._ledger, self._parts = printable(reading), ledger, tuple(parts or ())
        self._path, self._rules, self._disk = Path(self._crew.file), rules, disk or Disk()
        self._holding = holding = ledger.holding(self._path)
        self._is_named, self._goes_back = bool(since), False
        old = self._named(since) if since else holding.edition
        if not old.code:
            raise self._unknown(self._path, "no edition of this is on record")
        with as_crews_problem(self._crew.place()):
            self._compare(old, takes_as_held=bool(since) or holding.last_build == DRAFT)
            # Whoever asks for a reprint straight after a build has not printed that build, and
            # whoever asks for some parts straight after a whole reprint wants them from it.
            may_go_back = holding.before.entries and (parts or holding.last_build)
            if may_go_back and not (since or self.changes or is_last_printed):
                self._compare(holding.before, takes_as_held=True)
                self._goes_back = bool(self.changes)
                if not self.changes:
                    self._compare(old, takes_as_held=False)

    def _compare(self, old: Edition, takes_as_held: bool) -> None:
        """With `takes_as_held`, the player has just that edition, whatever the ledger says."""
        ledger, parts, self._notes = self._ledger, self._parts or GAME_PARTS, list[str]()
        chosen = list(old.selections)
        if unheld := set(self._parts).difference(
            () if chosen else (n.part for n in old.entries.values())
        ):
            chosen += (
                n._replace(parts=tuple(filter(unheld.__contains__, parts)))
                for n in [*chosen] or [Selection()]
            )
        wanted = self._wanted(old, chosen, partial(ledger.in_hand, held=old.entries))
        code = edition_of(each.entry for each in wanted).code
        self._pieces = [each for each in wanted if each.part in parts]
        new = edition_of(each.entry for each in self._pieces).entries
        self.old = old
        self.new = Edition(code, new, tuple(chosen[len(old.selections) :] or chosen), old.game)
        held = {key: each for key, each in old.entries.items() if each.part in parts}
        untold = {} if takes_as_held else self._holding.untold.entries
        for key in untold.keys() & new.keys() & held.keys():
            if held[key].key == new[key].key and not ledger.is_same(untold[key], new[key]):
                held[key] = untold[key]
        changed = (n for n in held.values() if n.id in new and new[n.id].key != n.key)
        self.changes = list(
            changes_between(held | {n.id: ledger.with_words(n) for n in changed}, new)
        )
        if takes_as_held:
            self._lacking = set(items_of(new.values())).difference(items_of(held.values()))
            return
        # A crew's own page is not the player's just because another crew's kit has the same.
        own = (n.entry for n in self.changes if n.entry.owner == "kit" and n.entry.part != "tokens")
        self._lacking = ledger.lacking(new.values()).union(
            items_of(n for n in own if n.id not in untold)
        )
        told = {each.entry.id for each in self.changes}
        lost = (n for n in new.values() if n.id not in told and self._lacking.intersection(n.items))
        self.changes += (Difference(each, "added") for each in lost)

    def _wanted(self, old: Edition, chosen: Sequence[Selection], in_hand: InHand) -> list[KitPiece]:
        """All that was ever chosen or played, from the crew as it is now."""
        crew, by_id = self._crew, dict[str, list[KitPiece]]()
        source = cache(lambda *shelf: pieces_of(crew.narrowed(*shelf), in_hand))
        names = {folded(each.name) for each in crew.models} if isinstance(crew, LoadedCrew) else ()

        def pieces(selection: Selection) -> Iterator[KitPiece]:
            models = tuple(each for each in selection.models if folded(each) in names)
            for part in crew.parts_to_print(selection.parts, selection.models):
                if models or not (selection.models and part in MODEL_PARTS):
                    with suppress(*[CardgenError] * any(selection[2:])):  # A faction may be gone.
                        yield from selected(
                            source(*selection[2:]), part, selection._replace(models=models)
                        )

        runs = [list(pieces(each)) for each in chosen]
        if old.game and isinstance(crew, LoadedCrew):
            try:
                runs.insert(
                    0, pieces_again(crew, old.game, self._ledger, in_hand, self._read, self._disk)
                )
            except CardgenError:
                self._notes.append(
                    "the last game's other files cannot be read, so its aid is not compared"
                )
        unchosen = old.entries.keys() - {
            each.entry.id for run in runs for each in run if each.entry
        }
        if parts := tuple({old.entries[key].part for key in unchosen} & set(MODEL_PARTS)):
            runs.append([n for n in pieces(Selection(parts)) if n.entry and n.entry.id in unchosen])
        for run in runs:
            taken = set(by_id)
            for each in run:
                if each.entry and each.entry.id not in taken:
                    by_id.setdefault(each.entry.id, []).append(each)
        return sorted(
            (n for run in by_id.values() for n in run), key=lambda n: GAME_PARTS.index(n.part)
        )

    def _read(self, path: Path) -> LoadedCrew:
        return read_crew(path, self._disk, self._rules).usable_crew()

    def _named(self, since: str | Path | bytes) -> Edition:
        if isinstance(since, str):
            if edition := self._ledger.edition(self._path, "".join(since.upper().split())):
                return edition
            raise self._unknown(self._path, f"there is no edition {quoted(since)} on record")
        record = record_in(Disk().read(since)) if isinstance(since, Path) else since
        if edition := read_record(record) or released_record(record):
            return edition._replace(game=None)
        file = since if isinstance(since, Path) else self._path
        raise self._unknown(file, "this file carries no record of an edition")

    def _unknown(self, file: Path, message: str) -> CardgenError:
        hint: str = CommandTalk(
            "Build the kit into this output folder, or give an old kit's PDF to --since.",
            "Download the whole kit, or choose an old kit's PDF.",
        )
        if codes := self._ledger.codes(self._path):
            shown = [*codes[:_MOST_NAMED], "older ones"] if len(codes) > _MOST_NAMED else codes
            hint = f"The editions that are known, newest first: {listed(shown, 'and')}."
        return refusal(whole_file(file), "unknown-edition", message, hint)

    @property
    def to_print(self) -> list[KitPiece]:
        return list(only_lacking(self._pieces, self._lacking))

    def pdf(
        self, options: PrintOptions, allow_illegal: bool
    ) -> tuple[bytes, tuple[Diagnostic, ...]]:
        """The PDF is empty if there is nothing to print."""
        crew, report = self._crew, check_printable(self._crew, allow_illegal)
        with as_crews_problem(crew.place()):
            composer = PartsComposer(crew, crew.setup(options))
            kit = ComposedKit(crew.name, pieces := self.to_print, composer, report, "reprint")
            return kit.drawn(
                self.new._replace(game=None).record
            ) if pieces else b"", kit.diagnostics

    def write(self, pdf: bytes) -> tuple[list[Path], list[str]]:
        """Records the changes as made. An earlier reprint is kept, since it may not be printed."""
        ledger, path, files = (
            self._ledger,
            self._path,
            {f"{self._path.stem}-reprint.pdf": pdf} if pdf else {},
        )
        items = items_of(each.entry for each in self.to_print if each.entry)
        with ledger.writing():
            holding = ledger.holding(path)
            held = laid_over(holding.printed, self.old) if self._is_named else holding.edition
            held = self.old if self._goes_back and holding.last_build else held
            removed = {each.entry.id for each in self.changes if each.change == "removed"}
            new, before = laid_over(held, self.new, removed), Edition() if self._parts else held
            unknown = [] if ledger.edition(path, self.old.code) else [self.old]
            after = Holding(new, holding.told(self.new.entries), before)
            ledger.hold(path, after, *unknown, self.new, shelf=self._crew.collection)
            ledger.throw_away(items_of(each.old for each in self.changes if each.old))
            ledger.add(
                "paper",
                [
                    (n, "")
                    for n in sorted(ledger.lacking(new.entries.values()) - self._lacking)
                    if self._is_named or holding.last_build
                ],
            )
            notes = ledger.write(files, dict.fromkeys(files, items), keeps="all")
        return [ledger.output / name for name in files], notes

    @property
    def left_out(self) -> list[LeftOut]:
        return where_found(self.new.entries.values(), self._lacking, self._ledger)

    @property
    def summary(self) -> list[tuple[str, list[str]]]:
        """The lines under their headings."""
        changed = (
            each.entry
            for each in self.changes
            if each.change != "removed" and each.entry.part != "tokens"
        )
        found = where_found(changed, self._lacking, self._ledger)
        elsewhere = [f"{title_of(entry)}, in {pdf or 'an earlier PDF'}" for entry, pdf in found]
        return summary_of(self.changes) + ([("Printed already", elsewhere)] if found else [])

    @property
    def notes(self) -> list[str]:
        old, notes = self.old, [*self._notes]
        if self._goes_back and self._holding.last_build:
            notes.append("the last build has these changes too, and is taken not to be printed")
        if old.selections and all(map(any, old.selections)):
            narrowed = dict.fromkeys(n for each in old.selections for words in each for n in words)
            note = (
                f"edition {old.code} held only {listed(narrowed, 'and')}, so only that is compared"
            )
            others = [code for code in self._ledger.codes(self._path) if code != old.code]
            named = listed(others[:_MOST_NAMED], "and")
            notes.append(
                CommandTalk(f"{note}. Others, for --since: {named}", note) if others else note
            )
        pages = (self._ledger.with_words(n).words for n in old.entries.values() if "/" not in n.id)
        is_related = any("/" in key for key in old.entries.keys() & self.new.entries.keys())
        if not is_related and any(
            EDITION in n and n.get("title") != [self._crew.name] for n in pages
        ):
            notes.append(f"edition {old.code} seems to be another crew's")
        return notes


def reprint_of(
    path: Path,
    ledger: Ledger,
    since: str | None,
    parts: Sequence[str] | None,
    rules: str | None,
    theme: str | None,
) -> Reprint:
    is_file = since and (Path(since).suffix or not since.replace(" ", "").isalnum())
    old = Path(since) if since and is_file else since
    return Reprint(read_printable(path, Disk(), rules, theme), ledger, old, parts, rules=rules)


def record_of_pdf(pdf: bytes) -> str:
    if not (read_record(record := record_in(pdf)) or released_record(record)):
        hint = "Choose a whole kit that cardgen made, or type the code on your roster."
        raise BadValue("unknown-edition", "That file carries no record of an edition", hint)
    return record.decode(errors="replace")


def rename_history(output: Path, old: Path, new: Path) -> None:
    """After a crew's file is renamed, its editions go with it."""
    with suppress(CardgenError):
        if (ledger := Ledger(output)).codes(old):
            with ledger.writing():
                ledger.follow_rename(old, new)


def keep_kit(pdf: bytes, crew: LoadedCrew, ledger: Ledger) -> list[str]:
    """For a kit that is downloaded. Returns notes for the user."""
    edition, path = read_record(record := record_in(pdf)), Path(crew.file)
    assert edition
    files = {f"{path.stem}.pdf": pdf}
    return write_kit(ledger, path, crew.collection, edition, files, digest_of(record))
