"""Printing only what has changed since an earlier edition."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    CommandTalk,
    Diagnostic,
    listed,
    quoted,
    refusal,
    whole_file,
)
from cardgen.editions.differences import Difference as Difference
from cardgen.editions.differences import changes_between
from cardgen.editions.history import History
from cardgen.editions.in_hand import InHand, as_printed
from cardgen.editions.pieces import Pieces
from cardgen.editions.records import Edition, Entry, Selection, read_record
from cardgen.editions.summaries import summary_of
from cardgen.files.crews import Reading
from cardgen.files.disk import Disk
from cardgen.files.printables import read_printable
from cardgen.files.writing import replace_files, unused_path
from cardgen.kit.drawing import as_crews_problem, check_printable, printable
from cardgen.kit.printable_kit import PrintableKit, pieces_of
from cardgen.options import PrintOptions
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.pieces.sides import SPARE_COLOURS
from cardgen.render.attachments import record_in

_MOST_NAMED = 12


class Reprint:
    """`since` is an edition's code, an old PDF or its record. `parts` narrows what is compared.

    With `is_last_printed`, the last build or reprint is always taken to be on paper.
    """

    def __init__(
        self,
        reading: Reading,
        history: History,
        since: str | Path | Edition | None = None,
        parts: Sequence[str] | None = None,
        is_last_printed: bool = False,
    ) -> None:
        self._crew, self._history, self._parts = printable(reading), history, parts
        self._is_named, self._goes_back = bool(since), False
        with as_crews_problem(self._crew.place()):
            self._compare(InHand((self._named(since),)) if since else self._in_hand())
            # Whoever asks for a reprint straight after a build has not printed that build, and
            # whoever asks for some parts straight after a whole reprint wants them from it.
            if not (since or self.changes or is_last_printed) and (
                parts or history.ends_with_build
            ):
                self._go_back()

    def _go_back(self) -> None:
        """Compares with what was held before the last printing, if that shows any change."""
        held = self.old
        if (before := self._history.before_last()).batches:
            self._compare(before)
            self._goes_back = bool(self.changes)
            if not self.changes:
                self._compare(held)

    def _compare(self, old: InHand) -> None:
        """With all that was ever chosen, from the crew as it is now."""
        selections = self._selections(old)
        widest = selections[0]
        is_one_shelf = all(each.shelf == widest.shelf for each in selections)
        self._printed = self._crew.narrowed(*(widest.shelf if is_one_shelf else ()))
        pieces = pieces_of(self._printed)
        parts = self._parts or (self._is_named and widest.parts) or PARTS
        entries = {
            key: entry
            for selection in selections
            for key, entry in self._wanted(pieces, selection, is_one_shelf).items()
            if entry.part in parts
        }
        self._edition = pieces.edition(_titled(selections))
        selection = widest._replace(parts=tuple(self._parts or widest.parts))
        self.old, self.new = old, Edition(self._edition.code, selection, entries)
        self.changes = changes_between(old, self.new, parts)

    def _selections(self, old: InHand) -> list[Selection]:
        """The widest first. Parts that are asked for may not have been in the old kit at all."""
        asked = [each._replace(parts=tuple(self._parts or ())) for each in old.selections]
        return old.selections + (asked if self._parts else [])

    def _wanted(self, pieces: Pieces, chosen: Selection, is_narrowed: bool) -> Mapping[str, Entry]:
        """What this selection would hold now. Unless `is_narrowed`, `pieces` has every faction."""
        edition = pieces.edition(chosen)
        entries = (edition if self._is_named else as_printed(edition)).entries
        if is_narrowed or not any(chosen.shelf):
            return entries
        with suppress(CardgenError):  # The faction or keyword may be gone.
            own = pieces_of(self._crew.narrowed(*chosen.shelf)).edition(chosen).entries
            return {key: entry for key, entry in entries.items() if key in own}
        return {}

    def _in_hand(self) -> InHand:
        if not (held := self._history.in_hand()).batches:
            raise self._unknown(self._crew.file, "no edition of this is on record")
        return held

    def _named(self, since: str | Path | Edition) -> Edition:
        if isinstance(since, Edition):
            return since
        if isinstance(since, Path):
            if edition := read_record(record_in(Disk().read(since))):
                return edition
            raise self._unknown(since, "this file carries no record of an edition")
        if edition := read_record(self._history.record_of("".join(since.upper().split()))):
            return edition
        raise self._unknown(self._crew.file, f"there is no edition {quoted(since)} on record")

    def _unknown(self, file: object, message: str) -> CardgenError:
        codes = self._history.codes
        hint: str = CommandTalk(
            "Build the kit into this output folder, or give an old kit's PDF to --since.",
            "Download the whole kit, or choose an old kit's PDF.",
        )
        if codes:
            shown = [*codes[:_MOST_NAMED], "older ones"] if len(codes) > _MOST_NAMED else codes
            hint = f"The editions that are known, newest first: {listed(shown, 'and')}."
        return refusal(whole_file(file), "unknown-edition", message, hint)

    def pdf(
        self, options: PrintOptions, allow_illegal: bool
    ) -> tuple[bytes, tuple[Diagnostic, ...]]:
        """The PDF is empty if there is nothing to print."""
        if not (wanted := [each for each in self.changes if each.change != "removed"]):
            report = check_printable(self._printed, allow_illegal)
            report.raise_errors()
            return b"", report.diagnostics
        with as_crews_problem(self._crew.place()):
            selection, look = self._edition.selection, self._history.look
            if look and look.colour not in SPARE_COLOURS.values():  # It was the crew's own.
                look = look._replace(colour=self._crew.accent)
            kit = PrintableKit(self._printed, selection, options, allow_illegal, wanted, look)
            return kit.pdf(), kit.diagnostics

    def remember(self) -> None:
        """The new roster bears the new code, so a later reprint must know it."""
        history, held = self._history, self.old
        if self._is_named:
            held = history.in_hand().after_build(held.batches[0])
        elif self._goes_back and not history.ends_with_build:
            held = history.in_hand()
        removed = {each.id for each in self.changes if each.change == "removed"}
        history.add_cards(
            held.adding(self.new, removed),
            self._edition,
            "partial" if any(self.new.selection) else "whole",
            before=InHand() if self._parts else held,
        )

    def write(self, pdf: bytes, path: Path) -> list[str]:
        """An earlier reprint is kept, since it may not be on paper yet. Returns notes of that."""
        files, notes = [(path, pdf)], []
        with suppress(OSError):
            if (earlier := path.read_bytes()) != pdf:
                kept = unused_path(path.with_stem(f"{path.stem}-earlier"), earlier)
                files.insert(0, (kept, earlier))
                notes.append(
                    f"the last reprint is kept as {kept}. If you have not printed it, print it too"
                )
        replace_files(files)
        self.remember()
        return notes

    @property
    def notes(self) -> list[str]:
        old, notes = self.old, []
        if self._goes_back and self._history.ends_with_build:
            notes.append("the last build has these changes too, and is taken not to be printed")
        if all(map(any, old.selections)):
            narrowed = [word for each in old.selections for words in each for word in words]
            others = [code for code in self._history.codes if code != old.code]
            named = listed(others[:_MOST_NAMED], "and")
            held = f"edition {old.code} held only {listed([*dict.fromkeys(narrowed)], 'and')}"
            note = f"{held}, so only that is compared"
            notes.append(
                CommandTalk(f"{note}. Others, for --since: {named}", note) if others else note
            )
        shared = old.entries.keys() & self.new.entries.keys() - PARTS.keys()
        titled = (
            each
            for each in old.entries.values()
            if each.part in PARTS and PARTS[each.part].shows_edition
        )
        if not shared and any(each.words.get("title") != [self._crew.name] for each in titled):
            notes.append(f"edition {old.code} seems to be another crew's")
        return notes

    @property
    def summary(self) -> list[tuple[str, list[str]]]:
        return summary_of(self.changes)


def _titled(selections: Sequence[Selection]) -> Selection:
    """The one whose edition a reprint bears: the whole kit, or else the widest that has a page."""
    with_page = (each for each in selections if set(each.parts) - set(CARD_PARTS))
    return next(with_page, selections[0]) if any(selections[0]) else selections[0]


def reprint_of(
    path: Path,
    output: Path,
    since: str | None,
    parts: Sequence[str] | None,
    rules: str | None,
    theme: str | None,
) -> Reprint:
    is_file = since and (Path(since).suffix or not since.replace(" ", "").isalnum())
    old = Path(since) if since and is_file else since
    return Reprint(read_printable(path, Disk(), rules, theme), History(output, path), old, parts)


def editions_of(output: Path, crew: Path) -> list[str]:
    """The newest first."""
    return History(output, crew).codes


def reprint_reading(
    reading: Reading,
    output: Path,
    crew: Path,
    since: str | None,
    parts: Sequence[str] | None = None,
    record: str = "",
) -> Reprint:
    """For the builder, where a download counts as printed. `record` is from `record_of_pdf`."""
    old = read_record(record.encode(errors="replace")) if record else since
    return Reprint(reading, History(output, crew), old, parts, is_last_printed=True)


def record_of_pdf(pdf: bytes) -> str:
    if not (edition := read_record(record_in(pdf))):
        hint = "Choose a whole kit that cardgen made, or type the code on your roster."
        raise BadValue("unknown-edition", "That file carries no record of an edition", hint)
    return edition.record.decode()


def rename_history(output: Path, old: Path, new: Path) -> None:
    """After a crew's file is renamed, its editions go with it."""
    with suppress(CardgenError, OSError):
        History(output, old).follow_rename(new)


def remember_kit(pdf: bytes, output: Path, crew: Path, is_whole: bool) -> None:
    """For a kit that was not written there. A folder that cannot be written to is no matter."""
    with suppress(CardgenError):
        if edition := read_record(record_in(pdf)):
            History(output, crew).add_build(edition, "whole" if is_whole else "partial")
