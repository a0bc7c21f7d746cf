"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata

from cardgen.diagnostics import Place, Source, refusal, whole_file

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
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_UTF8_PAIR = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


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
        return b"", "utf-8" if _UTF8_PAIR.search(data) else "cp1252"
    return b"", "utf-8"


def decode(data: bytes, name: str) -> str:
    """The file's text, with `\\n` for every line ending."""
    mark, encoding = detect_encoding(data)
    body = data[len(mark) :]
    text = _LINE_END.sub("\n", body.decode(encoding, "replace"))
    if "\x00" in text or len(CONTROL.findall(text[:1000])) > 30:
        hint = "Save it as plain text, not as a Word, PDF or picture file."
        raise refusal(whole_file(name), "binary-file", "this is not a text file", hint)
    try:
        body.decode(encoding)
    except UnicodeDecodeError:
        place = _place_of(text.index("\ufffd"), name, text)
        message = f"the file is not all {encoding.upper()} text: this character is damaged"
        raise refusal(place, "bad-encoding", message, "Retype it, and save as UTF-8.") from None
    return text


def tidy_source(text: str, name: str) -> Source:
    """Text without the invisible differences that pasting brings."""
    text = text.removesuffix("\x1a")
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", ODD_SPACE.sub(" ", text)))
    if control := CONTROL.search(text):
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here"
        place = _place_of(control.start(), name, text)
        raise refusal(place, "control-character", message, "Delete it, or retype the line.")
    return Source(name, text)


def _place_of(index: int, name: str, text: str) -> Place:
    line_start = text.rfind("\n", 0, index) + 1
    return Place(Source(name, text), text.count("\n", 0, index) + 1, index - line_start + 1)
