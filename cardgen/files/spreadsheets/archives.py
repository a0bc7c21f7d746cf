"""The zipped XML that XLSX and ODS files are both made of."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePath
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from cardgen.diagnostics import CardgenError, refusal, whole_file
from cardgen.files.disk import MEGABYTE

LARGEST_WORKBOOK = 100 * MEGABYTE
MOST_UNPACKED = 500 * MEGABYTE
MOST_PARSED = 30 * MEGABYTE  # Rows with nothing in them are skipped, and do not count.
_MOST_ELEMENTS = 600_000
_CHUNK = MEGABYTE // 4

_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_FILLED = (b"</v", b"</is", b"<f", b"</sheetData")


class Handler:
    """Is told of each element, by its name without a prefix. `text` gathers while it is a list."""

    text: list[str] | None = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        pass

    def end(self, name: str) -> None:
        pass

    def skipped(self, rows: int) -> None:
        pass


class Archive:
    def __init__(self, file: ZipFile, name: str) -> None:
        self._file, self.name = file, name
        # Excel pays no heed to the case of a part's name.
        self._parts = {each.filename.lower(): each for each in file.infolist()}
        self._parsed = self._elements = 0
        if sum(each.file_size for each in file.infolist()) > MOST_UNPACKED:
            raise self._too_large(f"{MOST_UNPACKED // MEGABYTE} MB")

    def _too_large(self, limit: str) -> CardgenError:
        message = f"unpacked, this workbook is over the limit of {limit}"
        hint = "Copy the models into a new workbook, or save them as CSV."
        return refusal(whole_file(self.name), "too-large", message, hint)

    def has(self, part: str) -> bool:
        return part.lower() in self._parts

    def is_encrypted(self) -> bool:
        """LibreOffice leaves the list of parts readable, and marks it."""
        if not self.has("META-INF/manifest.xml"):
            return False
        return b"encryption-data" in next(self._chunks("META-INF/manifest.xml", lambda _: None))

    def parse(self, part: str, handler: Handler) -> None:
        def start(name: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            handler.start(name.rpartition(":")[2], attributes)

        def characters(text: str) -> None:
            if handler.text is not None:
                handler.text.append(text)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = start, characters
        parser.EndElementHandler = lambda name: handler.end(name.rpartition(":")[2])
        parser.StartDoctypeDeclHandler = _refuse_doctype
        for chunk in self._chunks(part, handler.skipped):
            self._parsed += len(chunk)
            if self._parsed > MOST_PARSED or self._elements > _MOST_ELEMENTS:
                raise self._too_large(f"{MOST_PARSED // MEGABYTE} MB of filled rows")
            parser.Parse(chunk)
        parser.Parse(b"", True)

    def _chunks(self, part: str, skipped: Callable[[int], None]) -> Iterator[bytes]:
        """Cut between an XLSX sheet's rows, so that a million empty ones need not be parsed."""
        rest = b""
        with self._file.open(self._parts[part.lower()]) as stream:
            while block := stream.read(_CHUNK):
                data = rest + block
                cut = data.rfind(b"<row ")
                chunk, rest = (data[:cut], data[cut:]) if cut > 0 else (data, b"")
                if (
                    rest
                    and chunk.startswith(b"<row ")
                    and not any(sign in chunk for sign in _FILLED)
                ):
                    skipped(chunk.count(b"<row"))
                else:
                    yield chunk
        yield rest


def _refuse_doctype(*_: object) -> None:
    raise ValueError("No spreadsheet declares entities, and they can expand without limit.")


@contextmanager
def damage_refused(name: str, data: bytes = b"") -> Iterator[None]:
    """Whatever is wrong with the file's insides becomes one plain message."""
    try:
        yield
    except (
        *(BadZipFile, expat.ExpatError, zlib.error, EOFError, OSError),
        *(LookupError, ValueError, ArithmeticError, RuntimeError),
    ):
        message = "this workbook is damaged, or is not the kind of file that its name says"
        hint = "Open it in your spreadsheet program, and save it again as .xlsx or .ods."
        if PurePath(name).name.startswith("~$"):
            message = "this is the lock file that Excel keeps beside an open workbook"
            hint = "Name the workbook itself, which has no ~$ in front."
        elif data.startswith(_OLD_OR_LOCKED):
            if _ENCRYPTED in data:
                raise _has_password(name) from None
            message = "this workbook is in Excel's old format"
        raise refusal(whole_file(name), "bad-sheet", message, hint) from None


def _has_password(name: str) -> CardgenError:
    hint = "Open it in your spreadsheet program, and save a copy with no password."
    return refusal(whole_file(name), "bad-sheet", "this workbook has a password", hint)


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Archive]:
    with damage_refused(name, data), ZipFile(BytesIO(data)) as file:
        archive = Archive(file, name)
        if archive.is_encrypted():
            raise _has_password(name)
        yield archive
