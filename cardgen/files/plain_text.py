"""A file's bytes as text, and that text without what pasting brings."""

import re
import unicodedata
from math import inf
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, Source, refusal, whole_file

# Windows-1250 is not here, since it would take the place of many short Western files.
_GUESSES = {"cp1252": "Windows-1252 (Western)", "cp1251": "Windows-1251 (Cyrillic)"}

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
NO_BREAK = "\xa0\u2007\u202f"
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# Where a space is part of YAML itself: after a key, in an indent, or beside a bracket or comment.
_AFTER_A_KEY = re.compile(r"""((?:^|[{,])[\w\s"'-]++:)\xa0""")
_YAML_SPACES = re.compile(r"""^[\s#-]+|\s{2,}|\s(?=[]},#]|$)|(?<=[\[{,:])\s(?=["'\[{*&|>])""")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_LINE_END = re.compile("\r\r?\n|[\r\x85]")
LINE_IN_A_CELL = re.compile("[\u2028\u2029]")


class Decoded(NamedTuple):
    text: str  # with the line endings that it had
    encoding: str


def decoded(data: bytes, name: str) -> Decoded:
    from charset_normalizer import from_bytes

    # Almost any bytes are valid as unmarked UTF-16, but real UTF-16 has zeros, and UTF-8 has none.
    unmarked = ["utf_16_le", "utf_16_be"] if b"\0" in data else ["utf_8"]
    found = from_bytes(
        data,
        cp_isolation=[*unmarked, "utf_16", "utf_32", *_GUESSES],
        threshold=inf,  # No reading is dropped for being full of symbols.
        preemptive_behaviour=False,
    )
    # The library ranks by likeness to a language, but valid UTF-8 is never a coincidence.
    match = next((each for each in found if each.encoding == "utf_8"), found.best())
    text = data.decode("ascii", "replace") if match is None else str(match)
    if "\x00" in text or len(CONTROL.findall(text[:1000])) > 30:
        hint = "Save it as plain text, not as a Word or PDF file. Save a spreadsheet as .xlsx."
        raise refusal(whole_file(name), "binary-file", "this is not a text file", hint)
    if match is None:
        message = "the file is not UTF-8, nor in another encoding that cardgen reads"
        raise refusal(_first_accent(name, text), "bad-encoding", message, "Save it as UTF-8.")
    is_marked = match.bom and match.encoding == "utf_8"
    return Decoded(text, "utf_8_sig" if is_marked else match.encoding)


def with_newlines(text: str, is_table: bool = False) -> str:
    """With `\\n` for every line ending. A table's row never ends at U+2028."""
    text = _LINE_END.sub("\n", text)
    return text if is_table else LINE_IN_A_CELL.sub("\n", text)


def encoding_notes(encoding: str, source: Source) -> list[Diagnostic]:
    if encoding not in _GUESSES:
        return []
    at = _first_accent(source.name, source.as_typed)
    message = (
        f"the file is not UTF-8, so its encoding was guessed to be {_GUESSES[encoding]}, "
        f"which reads '{at.source.line(at.line)[at.column - 1 : at.column]}' here"
    )
    hint = "If any letter is wrong, as Polish and Czech ones will be, save the file as UTF-8."
    return [Diagnostic.at(at, "guessed-encoding", message, hint, "note")]


def _first_accent(name: str, text: str) -> Place:
    text = with_newlines(text)
    return _place_of(next((n for n, each in enumerate(text) if not each.isascii()), 0), name, text)


def tidied(text: str) -> str:
    """Text without the invisible differences that pasting brings."""
    return text if text.isascii() else _composed(plain_spaces(text))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def plain_spaces(text: str) -> str:
    return text if text.isascii() else _ODD_SPACE.sub(" ", text)


def spaced_for_yaml(text: str) -> str:
    """The same length, with a no-break space left only where it joins two words."""

    def spaced(line: str) -> str:
        # A line with no plain space at all was pasted from a web page, and means none of them.
        if line.isascii() or " " not in line:
            return plain_spaces(line)
        line = _ODD_SPACE.sub(lambda odd: "\xa0" if odd[0] in NO_BREAK else " ", line)
        line = _AFTER_A_KEY.sub(r"\1 ", line)
        return _YAML_SPACES.sub(lambda spaces: plain_spaces(spaces[0]), line)

    return "\n".join(map(spaced, text.split("\n"))) if _ODD_SPACE.search(text) else text


def tidy_source(as_typed: str, name: str) -> Source:
    text = spaced_for_yaml(_composed(as_typed.removesuffix("\x1a")))
    if control := CONTROL.search(text):
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here"
        place = _place_of(control.start(), name, text)
        raise refusal(place, "control-character", message, "Delete it, or retype the line.")
    return Source(name, text, as_typed)


def _place_of(index: int, name: str, text: str) -> Place:
    line_start = text.rfind("\n", 0, index) + 1
    return Place(Source(name, text), text.count("\n", 0, index) + 1, index - line_start + 1)
