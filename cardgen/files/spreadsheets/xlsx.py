"""Excel's workbooks."""

import posixpath
import re

from cardgen.files.spreadsheets.archives import Archive, Handler
from cardgen.files.spreadsheets.cells import Sheet, Tally, Trouble

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]+)")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERALS = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general', re.IGNORECASE)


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
    parts, strings, tally = links(workbook), _Texts(), Tally()
    by_kind = dict(parts.values())
    if archive.has(by_kind.get("sharedStrings", "")):
        archive.parse(by_kind["sharedStrings"], strings)
    dates = _date_styles(_Elements(archive, by_kind.get("styles", "")))
    sheets = []
    for entry in _Elements(archive, workbook).within("sheets"):
        kind, path = parts[entry["id"]]
        if kind == "worksheet":
            sheets.append(Sheet(archive.name, entry["name"], tally))
            archive.parse(path, _Cells(sheets[-1], strings.found, dates))
    return sheets


def _date_styles(styles: _Elements) -> set[str]:
    """A date is stored as a number, and only its cell's style shows what it is."""
    formats = {str(number): "d" for number in _BUILT_IN_DATES}
    formats |= {each["numFmtId"]: each["formatCode"] for each in styles.within("numFmts")}
    codes = (formats.get(each.get("numFmtId", ""), "") for each in styles.within("cellXfs"))
    return {
        str(index)
        for index, code in enumerate(codes)
        if re.search("[dmyhs]", _LITERALS.sub("", code), re.IGNORECASE)
    }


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
        self.found: list[str] = []
        self._runs: list[str] = []
        self._is_guide = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("t", "v") and not self._is_guide:
            self.text = self._runs
        elif name == "rPh":
            self._is_guide = True

    def end(self, name: str) -> None:
        self.text = None
        if name == "si":
            self.found.append(self._taken())
        elif name == "rPh":
            self._is_guide = False

    def _taken(self) -> str:
        text, self._runs = "".join(self._runs), []
        return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


class _Cells(_Texts):
    def __init__(self, sheet: Sheet, strings: list[str], dates: set[str]) -> None:
        super().__init__()
        self._sheet, self._strings, self._dates = sheet, strings, dates
        self._row = self._column = 0
        self._cell: dict[str, str] = {}
        self._has_formula = self._has_value = False

    def skipped(self, rows: int) -> None:
        self._row += rows

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "c":
            self._cell, self._runs = attributes, []
            self._has_formula = self._has_value = False
            self._column = _position(attributes["r"])[1] if "r" in attributes else self._column + 1
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "f":
            self._has_formula = True
        elif name == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._sheet.merge(*_position(first), *_position(last or first))
        else:
            self._has_value |= name == "v"
            super().start(name, attributes)

    def end(self, name: str) -> None:
        if name != "c":
            super().end(name)
        elif self._runs or self._has_formula:
            self._sheet.fill(self._row, self._column, *self._value(self._taken()))

    def _value(self, text: str) -> tuple[str, Trouble]:
        kind = self._cell.get("t", "n")
        if not text:
            return "", "" if kind == "str" and self._has_value else "formula"
        if kind == "s":
            return self._strings[int(text)], ""
        if kind == "b":
            return "TRUE" if text == "1" else "FALSE", ""
        if kind == "e":
            return text, "error"
        if kind == "d" or (kind == "n" and self._cell.get("s", "0") in self._dates):
            return "", "date"
        return f"{float(text):.12g}" if kind == "n" else text, ""
