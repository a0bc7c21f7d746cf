"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata

from cardgen.diagnostics import Diagnostic, Place, Source, refusal, whole_file

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_LINE_END = re.compile("\r\r?\n|[\r\x85]")
LINE_IN_A_CELL = re.compile("[\u2028\u2029]")
_UTF8_PAIR = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")

# A Cyrillic word has no ASCII letter in it, where an accented Latin word nearly always has some.
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[\xa8\xaa\xaf\xb2\xb3\xb8\xba\xbf-\xff]{3,}")
_LATIN_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xa3\xc0-\xff][A-Za-z]")
# Central European letters that Windows-1252 lacks, or shows as a symbol in the middle of a word.
_CENTRAL_LETTER = re.compile(
    rb"[\x8d\x8f\x9d]|[A-Za-z\xc0-\xff][\xb3\xb9\xbe\xbf][a-z\xe0-\xff]|[\xa3\xaf][a-z\xe0-\xff]{2}"
)
_WINDOWS_ENCODINGS = {"cp1252": "Western", "cp1250": "Central European", "cp1251": "Cyrillic"}


def detect_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte order mark, if any, and the encoding."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 20:
        return b"", "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # A file with both kinds of accent is damaged UTF-8, and is refused where it breaks.
        return b"", "utf-8" if _UTF8_PAIR.search(data) else _windows_encoding(data)
    return b"", "utf-8"


def _windows_encoding(data: bytes) -> str:
    """Western unless the bytes plainly say otherwise.

    A crew has only a few accented words. On so few, charset-normalizer takes French, Danish and
    Portuguese for Central European, which would spoil files that are read rightly today.
    """
    if len(_CYRILLIC_WORD.findall(data)) > len(_LATIN_WORD.findall(data)):
        return "cp1251"
    return "cp1250" if _CENTRAL_LETTER.search(data) else "cp1252"


def encoding_notes(data: bytes, source: Source) -> list[Diagnostic]:
    """A note at the first character that is not ASCII, if the file is not Unicode."""
    encoding = "ascii" if data.isascii() else detect_encoding(data)[1]
    if encoding not in _WINDOWS_ENCODINGS:
        return []
    text = "\n".join(source.lines)
    index = next((index for index, each in enumerate(text) if not each.isascii()), 0)
    message = (
        f"the file is not UTF-8, so its encoding was guessed to be Windows-{encoding[2:]} "
        f"({_WINDOWS_ENCODINGS[encoding]}), which reads '{text[index : index + 1]}' here"
    )
    place = _place_of(index, source.name, text)
    hint = "If that is wrong, save the file as UTF-8."
    return [Diagnostic.at(place, "guessed-encoding", message, hint, "note")]


def decode(data: bytes, name: str, is_table: bool = False) -> str:
    """The file's text, with `\\n` for every line ending. A table's row never ends at U+2028."""
    mark, encoding = detect_encoding(data)
    body = data[len(mark) :]
    text = _LINE_END.sub("\n", body.decode(encoding, "replace"))
    if not is_table:
        text = LINE_IN_A_CELL.sub("\n", text)
    if "\x00" in text or len(CONTROL.findall(text[:1000])) > 30:
        hint = "Save it as plain text, not as a Word or PDF file. Save a spreadsheet as .xlsx."
        raise refusal(whole_file(name), "binary-file", "this is not a text file", hint)
    try:
        body.decode(encoding)
    except UnicodeDecodeError:
        place = _place_of(text.index("\ufffd"), name, text)
        message = f"the file is not all {encoding.upper()} text: this character is damaged"
        raise refusal(place, "bad-encoding", message, "Retype it, and save as UTF-8.") from None
    return text


def tidied(text: str) -> str:
    """Text without the invisible differences that pasting brings."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", ODD_SPACE.sub(" ", text)))


def tidy_source(as_typed: str, name: str) -> Source:
    text = tidied(as_typed.removesuffix("\x1a"))
    if control := CONTROL.search(text):
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here"
        place = _place_of(control.start(), name, text)
        raise refusal(place, "control-character", message, "Delete it, or retype the line.")
    return Source(name, text, as_typed)


def _place_of(index: int, name: str, text: str) -> Place:
    line_start = text.rfind("\n", 0, index) + 1
    return Place(Source(name, text), text.count("\n", 0, index) + 1, index - line_start + 1)
