"""A folder of crews being edited. Nothing outside it is read or written."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from threading import Lock
from typing import NamedTuple

from cardgen.api.deals import DealtCrew, crew_files, write_crews
from cardgen.api.phone_results import has_result_waiting, unsettled_results
from cardgen.api.previews import check_picture
from cardgen.api.proposals import crew_text
from cardgen.api.starters import example_files, starter_text
from cardgen.diagnostics import BadValue, CardgenError, listed, quoted
from cardgen.files.campaign_edits import CampaignText
from cardgen.files.crews import Reading, read_crew
from cardgen.files.discovery import SUFFIXES, Found, data_files, find_crews, signatures
from cardgen.files.disk import LARGEST_TEXT_FILE, Disk, digest_of, is_inside
from cardgen.files.editing.line_endings import encoded_like
from cardgen.files.formats.campaigns import campaign_named_in
from cardgen.files.formats.common import KINDS, built_in_named
from cardgen.files.formats.themes import THEMES
from cardgen.files.plain_text import decoded, with_newlines
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.files.writing import create_files, file_stem, replace_files, unused_path
from cardgen.loaded import LoadedCrew
from cardgen.pictures import Picture
from cardgen.web.campaign_renames import as_if_followed, following_crew, model_renaming
from cardgen.web.naming import with_name

_BLANK = "name: New crew\nbudget: 900\nmodels:\n"
_BIN = ".cardgen-deleted"
_PICTURE_SUFFIXES = {b"\xff\xd8": ".jpg", b"\x89P": ".png", b"RI": ".webp"}  # by first bytes


class Stored(NamedTuple):
    """A file's text, and the digest of the bytes that it came from."""

    text: str
    version: str


class ChangedOnDisk(Exception):
    def __init__(self, stored: Stored) -> None:
        super().__init__("the file has changed on disk")
        self.stored = stored


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.root = Path(os.path.realpath(folder))
        self._writing = Lock()

    def path_of(self, name: str, suffixes: tuple[str, ...] = SUFFIXES) -> Path:
        """Only those who read a collection allow a spreadsheet, so none is ever written to."""
        parts = PurePosixPath(name).parts
        is_plain = name.isprintable() and not re.search(r"^/|\\", name)
        if (
            is_plain
            and name.lower().endswith(suffixes)
            and not any(each.startswith(".") for each in parts)
        ):
            return self._confined(self.root.joinpath(*parts))
        raise BadValue("outside-folder", f"{quoted(name)} is not a crew file in this folder")

    def _confined(self, path: Path) -> Path:
        if not is_inside(path, self.root):
            raise BadValue("outside-folder", f"{quoted(path.name)} leads outside this folder")
        return path

    def output(self) -> Path:
        """Where `cardgen build`, run in this folder, keeps its kits and its ledger."""
        folder = self.root / "output"
        for path in (
            folder,
            *folder.glob(".cardgen-*"),
            *folder.glob(".cardgen-*/*"),
            *folder.glob("*.pdf"),
        ):
            self._confined(path)
        return folder

    def name_of(self, path: Path | str) -> str:
        path = Path(path)
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    def found(self) -> Found:
        return find_crews([self.root], self.root / "output", self.root)

    def contents(self) -> dict[str, list[str]]:
        """The names of the folder's files, by kind."""
        found = self.found()
        others = {kind: list(map(self.name_of, found.of_kind(kind))) for kind in KINDS}
        sheets = data_files(self.root, self.root / "output", SHEET_SUFFIXES)
        others["collection"] += (
            self.name_of(path) for path in sheets if is_inside(path, self.root)
        )
        return others | {"crew": list(map(self.name_of, found.crews))}

    def stamp(self) -> str:
        """Changes whenever a file of any kind that cardgen reads does."""
        files = data_files(self.root, self.root / "output", SUFFIXES + SHEET_SUFFIXES)
        return digest_of(repr((signatures(files), self._results_waiting())).encode())

    def _results_waiting(self) -> list[object]:
        with suppress(BadValue):
            return list(unsettled_results(self.output()))
        return []

    def has_result_waiting(self, crew: Path) -> bool:
        with suppress(BadValue):  # The output folder may lead elsewhere.
            return has_result_waiting(crew, self.output())
        return False

    def _campaigns_naming(self) -> dict[str, list[Path]]:
        """By each crew's real path, whether or not its file is still there."""
        found: dict[str, list[Path]] = {}
        for path in self.found().of_kind("campaign"):
            with suppress(CardgenError):
                for crew in CampaignText(path, self.root).crews():
                    found.setdefault(crew, []).append(path)
        return found

    def read(
        self,
        name: str,
        text: str | None = None,
        theme: str | None = None,
        kind: str = "crew",
        rules: str | None = None,
        saved_places: Sequence[int | None] = (),
    ) -> Reading:
        """`text` stands in for what is on disk, and `theme` and `rules` for the crew's own.

        With `saved_places`, a model that has been renamed keeps its marks before it is saved.
        """
        may_be_sheet = kind == "collection" and text is None
        path = self.path_of(name, SUFFIXES + SHEET_SUFFIXES if may_be_sheet else SUFFIXES)
        if theme and not built_in_named(theme, THEMES):
            theme = str(self.path_of(theme))
        unsaved: dict[Path, str | bytes] = {} if text is None else {path: text}
        if text and not text.isascii():
            with suppress(CardgenError):  # Read as it would be saved, a guessed encoding is noted.
                unsaved[path] = encoded_like(self._bytes(name), text)
        if text and (renames := model_renaming(self.root, path, text, saved_places)):
            with suppress(CardgenError):
                unsaved[renames[0]] = as_if_followed(self.root, path, *renames)
        disk = Disk(self.root, unsaved)
        return read_crew(path, disk, rules, theme, kind)

    def _bytes(self, name: str) -> bytes:
        return Disk(self.root).read(self.path_of(name), limit=LARGEST_TEXT_FILE)

    def open(self, name: str) -> Stored:
        """The version of a file that is not there is empty."""
        if not os.path.lexists(self.path_of(name)):
            return Stored("", "")
        return _stored(self._bytes(name), name)

    def save(self, name: str, text: str, version: str) -> Stored:
        """`version` is the one that the text was edited from; that of a missing file is empty."""
        path = self.path_of(name)
        with self._writing:
            old, stored = b"", Stored("", "")
            if os.path.exists(path):
                old = self._bytes(name)
                stored = _stored(old, name)
            if stored.version and text == stored.text:
                return stored  # This may be a save whose answer was lost.
            if stored.version != version:
                raise ChangedOnDisk(stored)
            data = encoded_like(old, text)
            if len(data) > LARGEST_TEXT_FILE:
                raise BadValue("too-large", "the crew is over the limit of 5 MB")
            replace_files([(Path(os.path.realpath(path)), data)])  # through a link, not over it
            return Stored(text, digest_of(data))

    def _spoken_for(self, taken: Iterable[str]) -> set[Path]:
        """A new crew must not come into the past games of one that has been deleted."""
        return {*(self.root / name for name in taken), *map(Path, self._campaigns_naming())}

    def _new_path(self, folder: Path, title: str, suffix: str, taken: Iterable[str]) -> Path:
        wanted = folder / f"{file_stem(title, 'crew')}{suffix}"
        return self._confined(unused_path(wanted, taken=self._spoken_for(taken)))

    def create(self, title: str, start: str, taken: Iterable[str] = ()) -> str:
        """`start` is `blank`, `starter` or an example's name. Returns the new file's name.

        `taken` lists files that are gone, but of which the browser still has unsaved work.
        """
        with self._writing:
            path = self._new_path(self.root, title or start, ".yaml", taken)
            if start in ("blank", "starter"):
                files = {path: (_BLANK if start == "blank" else starter_text()).encode()}
            else:
                files = example_files(start, path)
            if title:
                files[path] = _named(files[path], title, path)
            create_files({self._confined(target): data for target, data in files.items()})
        return self.name_of(path)

    def create_from_shelf(
        self,
        title: str,
        shelf: LoadedCrew,
        hired: Sequence[tuple[str, int]],
        budget: int,
        taken: Iterable[str],
    ) -> str:
        with self._writing:
            path = self._new_path(self.root, title, ".yaml", taken)
            create_files({path: crew_text(title, hired, shelf, budget, None, self.root).encode()})
        return self.name_of(path)

    def create_dealt(
        self, crews: Sequence[DealtCrew], shelf: LoadedCrew, budget: int, taken: Iterable[str]
    ) -> list[str]:
        with self._writing:
            files = crew_files(crews, shelf, budget, None, self.root, self._spoken_for(taken))
            write_crews({self._confined(path): text for path, text in files.items()})
        return list(map(self.name_of, files))

    def create_beside(self, name: str, title: str, text_for: Callable[[Path], str]) -> str:
        """A new file in the same folder as another. It never takes the place of one."""
        with self._writing:
            path = self._new_path(
                self.path_of(name, SUFFIXES + SHEET_SUFFIXES).parent, title, ".yaml", ()
            )
            create_files({path: text_for(path).encode()})
        return self.name_of(path)

    def create_at_the_top(self, title: str, text: str) -> str:
        with self._writing:
            create_files({(path := self._new_path(self.root, title, ".yaml", ())): text.encode()})
        return self.name_of(path)

    def copy(self, name: str, title: str, taken: Iterable[str] = (), unsaved: str = "") -> str:
        """The copy lies beside the crew, so that the paths in it still hold."""
        old = self.path_of(name)
        with self._writing:
            path = self._new_path(old.parent, title, old.suffix, taken)
            data = encoded_like(self._bytes(name), unsaved) if unsaved else self._bytes(name)
            create_files({path: _named(data, title, old)})
        return self.name_of(path)

    def rename(self, name: str, title: str, taken: Iterable[str] = ()) -> str:
        """Renames both the crew and its file, which its campaigns follow."""
        old = self.path_of(name)
        with self._writing:
            new, data = old, _named(self._bytes(name), title, old)
            if file_stem(title, "crew") != old.stem:
                new = self._new_path(old.parent, title, old.suffix, taken)
            with following_crew(self.root, self._followers(name) if new != old else [], old, new):
                replace_files([(Path(os.path.realpath(old)), data)])
                return self.name_of(_moved(old, new))

    def _followers(self, name: str) -> list[Path]:
        """A crew's own campaign is among them even if it is too broken to say whom it names."""
        found = self._campaigns_naming().get(os.path.realpath(self.path_of(name)), [])
        own = campaign_named_in(self.read(name).root)
        found += [own] if own and own.is_file() else []
        return list({os.path.realpath(each): each for each in found}.values())

    def delete(self, name: str) -> str:
        """Moves the file to a hidden folder. Returns the name by which `restore` finds it there."""
        with self._writing:
            path = _moved(self.path_of(name), unused_path(self._confined(self.root / _BIN / name)))
        return path.relative_to(self.root / _BIN).as_posix()

    def deleted(self) -> list[str]:
        folder = self.root / _BIN
        return [path.relative_to(folder).as_posix() for path in data_files(folder, None)]

    def restore(self, name: str, wanted: str) -> str:
        self.path_of(name)  # It refuses a name that leads out of the bin.
        with self._writing:
            path = unused_path(self.path_of(wanted))
            return self.name_of(_moved(self._confined(self.root / _BIN / name), path))

    def keep_picture(self, crew: str, title: str, data: bytes) -> str:
        """Returns the path by which the crew can name it."""
        check_picture(Picture(title, digest_of(data), data))
        suffix = _PICTURE_SUFFIXES.get(data[:2], ".avif" if b"avi" in data[8:32] else ".heic")
        wanted = (
            self.path_of(crew).parent / "art" / (file_stem(Path(title).stem, "picture") + suffix)
        )
        with self._writing:
            path = self._confined(unused_path(self._confined(wanted), data))
            if not path.exists():
                create_files({path: data})
        return f"art/{path.name}"

    def keep_sheet(self, title: str, data: bytes) -> tuple[str, bool]:
        """Returns its name in the folder, and whether another file had the one that it wanted."""
        sent = PurePosixPath(title)
        if sent.suffix.lower() not in SHEET_SUFFIXES:
            hint = f"Save it as {listed(SHEET_SUFFIXES)}, and add that."
            raise BadValue("bad-choice", f"{quoted(title)} is not a sheet that cardgen reads", hint)
        wanted = self.root / (file_stem(sent.stem, "sheet") + sent.suffix.lower())
        with self._writing:
            path = self._confined(unused_path(wanted, data))
            if not path.exists():
                create_files({path: data})
        return self.name_of(path), path != wanted

    def shelf_path_for(self, sheet: Path) -> Path:
        """The shelf lies beside its sheet, so that the paths in it still hold."""
        return self._confined(unused_path(sheet.with_name(f"{sheet.stem}-shelf.xlsx")))


def _stored(data: bytes, name: str) -> Stored:
    return Stored(with_newlines(decoded(data, name).text), digest_of(data))


def _named(data: bytes, title: str, path: Path) -> bytes:
    is_json = path.suffix.lower() == ".json"
    return encoded_like(data, with_name(_stored(data, str(path)).text, title, is_json))


def _moved(old: Path, new: Path) -> Path:
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        return old.rename(new)
    except OSError as error:
        raise BadValue(
            "cannot-write", f"cannot move {quoted(old.name)}: {error.strerror}"
        ) from None
