"""Printing only what has changed since an earlier edition."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardgen.api.last_games import pieces_again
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
from cardgen.editions.differences import Difference, changes_between
from cardgen.editions.entries import edition_of
from cardgen.editions.printed_words import EDITION
from cardgen.editions.records import WHOLE_KIT, Edition, items_of, read_record
from cardgen.editions.summaries import summary_of, title_of
from cardgen.files.crews import Reading
from cardgen.files.disk import Disk, digest_of
from cardgen.files.printables import read_printable
from cardgen.kit.chosen_pieces import chosen_pieces
from cardgen.kit.drawing import ComposedKit, as_crews_problem, check_printable, printable
from cardgen.kit.printable_kit import PartsComposer
from cardgen.ledger.holdings import DRAFT, Holding, laid_over
from cardgen.ledger.ledger import Ledger as Ledger
from cardgen.ledger.left_out import LeftOut as LeftOut
from cardgen.ledger.left_out import left_out_in_words as left_out_in_words
from cardgen.ledger.left_out import only_lacking, where_found
from cardgen.ledger.migrations import is_same, released_record
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS, MODEL_PARTS
from cardgen.printable import LoadedCampaign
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
        if isinstance(self._crew, LoadedCampaign):
            raise self._crew.nothing_to_print()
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
        self._make(old)
        new, parts = self.new.entries, self._parts or GAME_PARTS
        held = {key: each for key, each in old.entries.items() if each.part in parts}
        untold = {} if takes_as_held else self._holding.untold.entries
        for key in untold.keys() & new.keys() & held.keys():
            if held[key].key == new[key].key and not is_same(untold[key], new[key]):
                held[key] = untold[key]
        self.changes = list(changes_between(held, new))
        if takes_as_held:
            self._lacking = set(items_of(new.values())).difference(items_of(held.values()))
        else:
            # A crew's own page is not the player's just because another crew's kit has the same.
            changed = {each.entry.id: each.entry for each in self.changes}
            own = (n for n in changed.values() if n.owner == "kit" and n.part != "tokens")
            own = (each for each in own if each.id not in untold)
            self._lacking = self._ledger.lacking(new.values()).union(items_of(own))
            lost = (each for each in new.values() if self._lacking.intersection(each.items))
            self.changes += (Difference(each, "added") for each in lost if each.id not in changed)
        self.to_print = list(only_lacking(self._pieces, self._lacking))

    def _make(self, old: Edition) -> None:
        """Parts that are asked for may not have been in the old kit at all."""
        crew, in_hand = self._crew, partial(self._ledger.in_hand, held=old.entries)
        played, self._is_game_lost, ledger = [], False, self._ledger
        try:
            if old.game and isinstance(crew, LoadedCrew):
                played = pieces_again(crew, old.game, ledger, in_hand, self._rules, self._disk)
        except CardgenError:
            self._is_game_lost = True
        chosen = old.selections or [WHOLE_KIT]
        asked = [each._replace(parts=self._parts) for each in chosen if self._parts]
        pieces = chosen_pieces(crew, played, [*old.selections, *asked], old.entries, in_hand)
        self._pieces = [each for each in pieces if each.part in (self._parts or GAME_PARTS)]
        new = edition_of((each.entry for each in self._pieces), *(asked or old.selections))
        code = edition_of(each.entry for each in pieces).code
        self.old, self.new = old, new._replace(code=code, game=old.game)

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

    def pdf(self, options: PrintOptions, allow_illegal: bool) -> tuple[bytes, Sequence[Diagnostic]]:
        """The PDF is empty if there is nothing to print."""
        crew, record = self._crew, self.new._replace(game=None).record
        with as_crews_problem(crew.place()):
            report = check_printable(crew, allow_illegal)
            composer = PartsComposer(crew, crew.setup(options))
            kit = ComposedKit(crew.name, self.to_print, composer, report, "reprint")
            return kit.drawn(record) if self.to_print else b"", kit.diagnostics

    def write(self, pdf: bytes) -> tuple[list[Path], list[str]]:
        """Records the changes as made. An earlier reprint is kept, since it may not be printed."""
        ledger, path, new = self._ledger, self._path, self.new
        files = {f"{path.stem}-reprint.pdf": pdf} if pdf else {}
        items = items_of(each.entry for each in self.to_print if each.entry)
        removed = {each.entry.id for each in self.changes if each.change == "removed"}
        with ledger.writing():
            holding = ledger.holding(path)
            held = laid_over(holding.printed, self.old) if self._is_named else holding.edition
            held = self.old if self._goes_back and holding.last_build else held
            before = Edition() if self._parts else held
            after = Holding(laid_over(held, new, removed), holding.told(new.entries), before)
            unknown = [] if ledger.edition(path, self.old.code) else [self.old]
            ledger.hold(path, after, *unknown, new, shelf=self._crew.collection)
            ledger.throw_away(each.old for each in self.changes if each.old)
            # What was taken to be held is on paper, though no PDF here has it.
            ledger.put_on_paper(sorted(ledger.lacking(new.entries.values()) - self._lacking), "")
            notes = ledger.write(files, dict.fromkeys(files, items), keeps_all=True)
        return [ledger.output / name for name in files], notes

    @property
    def left_out(self) -> list[LeftOut]:
        return where_found(self.new.entries.values(), self._lacking, self._ledger)

    @property
    def summary(self) -> list[tuple[str, list[str]]]:
        """The lines under their headings."""
        changed = (each.entry for each in self.changes if each.change != "removed")
        found = where_found((n for n in changed if n.part != "tokens"), self._lacking, self._ledger)
        elsewhere = [f"{title_of(entry)}, in {pdf or 'an earlier PDF'}" for entry, pdf in found]
        return summary_of(self.changes) + ([("Printed already", elsewhere)] if found else [])

    @property
    def notes(self) -> list[str]:
        old, notes = self.old, []
        if self._is_game_lost:
            notes.append("the last game's other files cannot be read, so its aid is not compared")
        if self._goes_back and self._holding.last_build:
            notes.append("the last build has these changes too, and is taken not to be printed")
        if old.selections and all(map(any, old.selections)):
            words = dict.fromkeys(n for each in old.selections for words in each for n in words)
            note = f"edition {old.code} held only {listed(words, 'and')}, so only that is compared"
            others = [code for code in self._ledger.codes(self._path) if code != old.code]
            named = listed(others[:_MOST_NAMED], "and") if others else ""
            notes.append(
                CommandTalk(f"{note}. Others, for --since: {named}", note) if others else note
            )
        return [*notes, *filter(None, [self.about_another_crew])]

    @property
    def about_another_crew(self) -> str:
        """Crews from one shelf have cards in common, and a crew may have been renamed."""
        old, ledger = self.old, self._ledger
        if old.code in ledger.codes(self._path):
            return ""
        rosters = (each for each in old.entries.values() if EDITION in each.words)
        title = next((name for each in rosters for name in each.words.get("title", ())), "")
        if title == self._crew.name:
            return ""
        whose = title or ledger.owner_of(old.code)
        cards = {key for key, each in old.entries.items() if each.part in MODEL_PARTS}
        if not whose and (not cards or cards & self.new.entries.keys()):
            return ""
        return f"edition {old.code} seems to be another crew's{whose and f', {quoted(whose)}'}"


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
        hint = "Choose a crew's kit, not a game's pack, or type the code on your roster."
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
    return ledger.write_kit(path, crew.collection, edition, files, digest_of(record))
