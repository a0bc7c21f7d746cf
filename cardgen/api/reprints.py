"""Printing only what has changed since an earlier edition."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardgen.diagnostics import CardgenError, Diagnostic, listed, quoted, refusal, whole_file
from cardgen.editions.crew_pieces import Pieces
from cardgen.editions.differences import Change as Change
from cardgen.editions.differences import changes_between
from cardgen.editions.history import History
from cardgen.editions.records import Edition, Selection, read_record
from cardgen.files.crews import Reading, read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.files.writing import replace_outputs
from cardgen.kit.drawing import ComposedKit, as_crews_problem, check_printable, printable, to_print
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.render.attachments import record_in

_MOST_NAMED = 12
_KINDS = {"stats": "", "trackers": " (tracker)", "damage": " (damage scale)"}


class Reprint:
    """`since` is an edition's code or an old PDF. `parts` narrows what is compared."""

    def __init__(
        self,
        reading: Reading,
        history: History,
        since: str | Path | None = None,
        parts: Sequence[str] | None = None,
    ) -> None:
        self._crew, self._history, self._parts = printable(reading), history, parts
        self._now = cache(self._edition_now)
        with as_crews_problem(self._crew.place()):
            self.old = self._named(since) if since else self._likeliest()
            self._printed, self.new = self._now(self.old.selection)
            if parts:  # These may not have been in the old kit at all.
                asked = self._now(self.old.selection._replace(parts=tuple(parts)))[1]
                self.new = self.new._replace(entries={**self.new.entries, **asked.entries})
        chosen = parts or self.old.selection.parts or PARTS
        self.changes = changes_between(self.old, self.new, chosen)

    def _edition_now(self, selection: Selection) -> tuple[LoadedCrew, Edition]:
        """The same selection from the crew as it is now."""
        crew = to_print(self._crew, selection.factions, selection.keywords)
        return crew, Pieces(crew, built_in_theme(THEMES[0])).edition(selection)

    def _likeliest(self) -> Edition:
        old = None
        for code in self._history.likeliest():
            old = read_record(self._history.record_of(code)) or old
            if old and self._now(old.selection)[1].code != old.code:
                break
        if not old:
            raise self._unknown(
                self._crew.file, "no edition of this has been built into the output folder"
            )
        return old

    def _named(self, since: str | Path) -> Edition:
        if isinstance(since, Path):
            if edition := read_record(record_in(Disk().read(since))):
                return edition
            raise self._unknown(since, "this file carries no record of an edition")
        if edition := read_record(self._history.record_of("".join(since.upper().split()))):
            return edition
        raise self._unknown(
            self._crew.file, f"there is no edition {quoted(since)} in the output folder"
        )

    def _unknown(self, file: object, message: str) -> CardgenError:
        codes = self._history.codes
        hint = "Build the whole kit with 'cardgen build', or give an old kit's PDF to --since."
        if codes:
            shown = codes[:_MOST_NAMED] + ["older ones"] * (len(codes) > _MOST_NAMED)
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
            kit = ComposedKit(self._printed, self.old.selection, options, allow_illegal, wanted)
            return kit.pdf(), kit.diagnostics

    def remember(self) -> None:
        """The new roster bears the new code, so a later reprint must know it."""
        is_whole = not any(self.new.selection) and not self._parts
        self._history.add(self.new.code, "whole" if is_whole else "partial", self.new.as_record())

    def write(self, pdf: bytes, path: Path) -> list[str]:
        """Returns notes for the user."""
        notes = replace_outputs({path: pdf})
        self.remember()
        return notes

    @property
    def notes(self) -> list[str]:
        old, notes = self.old, []
        if narrowed := [word for words in old.selection for word in words]:
            others = [code for code in self._history.codes if code != old.code]
            more = f". Others, for --since: {listed(others[:_MOST_NAMED], 'and')}" * bool(others)
            held = f"edition {old.code} held only {listed(narrowed, 'and')}"
            notes.append(f"{held}, so only that is compared{more}")
        shared = old.entries.keys() & self.new.entries.keys() - PARTS.keys()
        titled = (
            each
            for each in old.entries.values()
            if each.part in PARTS and PARTS[each.part].shows_edition
        )
        if not shared and any(each.facts.get("title") != [self._crew.name] for each in titled):
            notes.append(f"edition {old.code} seems to be another crew's")
        return notes

    @property
    def summary(self) -> list[tuple[str, list[str]]]:
        """Lines for a player, under their headings."""

        alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        for each in filter(lambda change: change.details, self.changes):
            alike.setdefault((each.part, each.details), []).append(each.name)
        sections = {
            "Changed": [
                f"{', '.join(names)}{_KINDS.get(part, '')}: {', '.join(details)}"
                for (part, details), names in alike.items()
            ],
            "New": [_title(each) for each in self.changes if each.change == "added"],
            "Throw away": [_old_title(each) for each in self.changes if each.change != "added"],
        }
        return [(heading, lines) for heading, lines in sections.items() if lines]


def _title(change: Change) -> str:
    return change.name + _KINDS.get(change.part, "")


def _old_title(change: Change) -> str:
    is_card = change.part in CARD_PARTS
    return (
        f"{_title(change._replace(name=change.old_name))}, code {change.old_code}"
        if is_card
        else f"the old {change.name.lower()}"
    )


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
    return Reprint(read_crew(path, Disk(), rules, theme), History(output, path.stem), old, parts)


def editions_of(output: Path, stem: str) -> list[str]:
    """The newest first."""
    return History(output, stem).codes


def reprint_reading(reading: Reading, output: Path, stem: str, since: str | None) -> Reprint:
    return Reprint(reading, History(output, stem), since)


def remember_kit(pdf: bytes, output: Path, stem: str, is_whole: bool) -> None:
    """For a kit that was not written there. A folder that cannot be written to is no matter."""
    if edition := read_record(record := record_in(pdf)):
        with suppress(CardgenError):
            History(output, stem).add(edition.code, "whole" if is_whole else "partial", record)
