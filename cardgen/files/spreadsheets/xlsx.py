"""Excel's workbooks."""

import posixpath
import re
from typing import NamedTuple

from cardgen.files.spreadsheets.archives import Archive, Handler, damage_refused
from cardgen.files.spreadsheets.cells import Sheet, Tally, Trouble
from cardgen.files.spreadsheets.number_formats import BUILT_IN_FORMATS, as_shown, is_date
from cardgen.files.spreadsheets.styled_text import Font, Run

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]+)")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_FONT_PARTS = {"b": "bold", "i": "italic", "strike": "struck"}

# A run with no font of its own has its cell's.
_String = list[tuple[str, Font | None]]


class _Style(NamedTuple):
    font: Font = Font()
    number_format: str = ""
    is_date: bool = False


class _Elements(Handler):
    """The attributes of every element of a small part, with the element that it lies in."""

    def __init__(self, archive: Archive, part: str) -> None:
        self._found: list[tuple[str, str, dict[str, str]]] = []
        self._open = [""]
        if archive.has(part):
            archive.parse(part, self)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        self._found.append((self._open[-1], name, plain))
        self._open.append(name)

    def end(self, name: str) -> None:
        self._open.pop()

    def fonts(self) -> list[Font]:
        fonts = []
        for above, name, attributes in self._found:
            if above == "dxfs":  # These are for conditional formats.
                break
            if name == "font":
                fonts.append(Font())
            elif above == "font":
                fonts[-1] = _font_with(fonts[-1], name, attributes)
        return fonts

    def within(self, parent: str) -> list[dict[str, str]]:
        return [attributes for above, _, attributes in self._found if above == parent]


def read_xlsx(archive: Archive) -> list[Sheet]:
    def links(part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the path of each part that this one names."""
        folder, name = posixpath.split(part)
        listed = _Elements(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            each["Id"]: (
                each["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/"),
            )
            for each in listed.within("Relationships")
        }

    workbook = dict(links("").values())["officeDocument"]
    parts, strings = links(workbook), _Texts()
    by_kind = dict(parts.values())
    if archive.has(by_kind.get("sharedStrings", "")):
        archive.parse(by_kind["sharedStrings"], strings)
    styles = _styles(_Elements(archive, by_kind.get("styles", "")))
    paths, tallies = {}, (Tally(), Tally())
    for entry in _Elements(archive, workbook).within("sheets"):
        kind, path = parts[entry["id"]]
        if kind == "worksheet":
            is_hidden = entry.get("state", "visible") != "visible"
            paths[Sheet(archive.name, entry["name"], tallies[is_hidden], is_hidden)] = path
    # Hidden sheets come last, so that they cannot use up the limits on size.
    for sheet in sorted(paths, key=lambda each: each.is_hidden):
        with sheet.excused_if_hidden(), damage_refused(archive.name):
            archive.parse(paths[sheet], _Cells(sheet, strings.found, styles))
            sheet.spread_merged_cells()
    return list(paths)


def _styles(part: _Elements) -> dict[str, _Style]:
    formats = BUILT_IN_FORMATS | {
        each["numFmtId"]: each["formatCode"] for each in part.within("numFmts")
    }
    fonts, styles = {str(index): font for index, font in enumerate(part.fonts())}, {}
    for index, each in enumerate(part.within("cellXfs")):
        code = formats.get(each.get("numFmtId", ""), "")
        styles[str(index)] = _Style(fonts.get(each.get("fontId", ""), Font()), code, is_date(code))
    return styles


def _font_with(font: Font, element: str, attributes: dict[str, str]) -> Font:
    if element not in _FONT_PARTS:
        return font
    return font._replace(**{_FONT_PARTS[element]: attributes.get("val") not in ("0", "false")})


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    # An emoji is escaped as its two UTF-16 halves.
    halves = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _position(address: str) -> tuple[int, int]:
    if not (match := _ADDRESS.fullmatch(address)):
        raise ValueError(address)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column


class _Texts(Handler):
    """Strings, which may be made of several runs, and may carry a guide to pronouncing them."""

    def __init__(self) -> None:
        self.found: list[_String] = []
        self._runs: _String = []
        self._font: Font | None = None
        self._is_guide = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "t" and not self._is_guide:
            self.text = []
        elif name == "rPh":
            self._is_guide = True
        elif name == "rPr":
            self._font = Font()
        elif self._font:
            self._font = _font_with(self._font, name, attributes)

    def end(self, name: str) -> None:
        if name == "t" and self.text:
            self._runs.append((_unescaped("".join(self.text)), self._font))
        elif name == "r":
            self._font = None
        elif name == "si":
            self.found.append(self._runs)
            self._runs = []
        elif name == "rPh":
            self._is_guide = False
        self.text = None


class _Cells(_Texts):
    def __init__(self, sheet: Sheet, strings: list[_String], styles: dict[str, _Style]) -> None:
        super().__init__()
        self._sheet, self._strings, self._styles = sheet, strings, styles
        self._stored: list[str] = []
        self._row = self._column = 0
        self._cell: dict[str, str] = {}
        self._has_formula = self._has_value = False

    def skipped(self, rows: int) -> None:
        self._row += rows

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "c":
            self._cell, self._runs, self._stored = attributes, [], []
            self._has_formula = self._has_value = False
            self._column = _position(attributes["r"])[1] if "r" in attributes else self._column + 1
        elif name == "v":
            self.text, self._has_value = self._stored, True
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "f":
            self._has_formula = True
        elif name == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._sheet.merge(*_position(first), *_position(last or first))
        else:
            super().start(name, attributes)

    def end(self, name: str) -> None:
        if name != "c":
            super().end(name)
        elif self._runs or self._stored or self._has_formula:
            self._fill("".join(self._stored), self._styles.get(self._cell.get("s", "0"), _Style()))

    def _fill(self, stored: str, style: _Style) -> None:
        kind, string, shown = self._cell.get("t", "n"), self._runs, None
        trouble: Trouble = ""
        if kind == "s" and stored:
            string = self._strings[int(stored)]
        elif not string:
            text, trouble = self._value(_unescaped(stored), kind, style)
            string = [(text, None)]
            if kind == "n" and text and style.number_format:
                shown = as_shown(stored, style.number_format)
        runs = [Run(text, font or style.font) for text, font in string]
        self._sheet.fill_runs(self._row, self._column, runs, trouble, shown)

    def _value(self, text: str, kind: str, style: _Style) -> tuple[str, Trouble]:
        if not text:
            return "", "" if kind == "str" and self._has_value else "formula"
        if kind == "b":
            return "TRUE" if text == "1" else "FALSE", ""
        if kind == "e":
            # A picture is stored as an error that points to the real value.
            return ("", "picture") if "vm" in self._cell and text == "#VALUE!" else (text, "error")
        if kind == "d" or (kind == "n" and style.is_date):
            return "", "date"
        return f"{float(text):.12g}" if kind == "n" else text, ""
