"""LibreOffice's workbooks."""

import re

from cardgen.files.spreadsheets.archives import Archive, Handler
from cardgen.files.spreadsheets.cells import MOST_COLUMNS, Sheet, Tally, Trouble
from cardgen.files.spreadsheets.styled_text import Font, Run

_NOT_THE_VALUE = ("annotation", "frame", "custom-shape", "shapes", "dde-links")
_CELLS = ("table-cell", "covered-table-cell")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_MOST_SPACES = 100
# LibreOffice keeps a copy of each linked file's sheet, under a name like 'file:///a.ods'#Models.
_CACHE_OF_A_LINK = re.compile(r"'.*'#")
_FONT_PARTS = {
    "fo:font-weight": "bold",
    "fo:font-style": "italic",
    "style:text-line-through-style": "struck",
}
_PLAIN = ("normal", "none", "100", "200", "300", "400", "500")


def read_ods(archive: Archive) -> list[Sheet]:
    styles = _Styles()
    if archive.has("styles.xml"):
        archive.parse("styles.xml", styles)
    cells = _Cells(archive.name, styles)
    archive.parse("content.xml", cells)
    return cells.sheets


class _Styles(Handler):
    """What each named style does to a font, and which of them hide a sheet."""

    def __init__(self) -> None:
        self._changes: dict[str, dict[str, bool]] = {}
        self._name = ""
        self.hiding: set[str] = set()

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "style":
            self._name = attributes.get("style:name", "")
            parent = attributes.get("style:parent-style-name", "")
            self._changes[self._name] = dict(self._changes.get(parent, {}))
        elif name == "text-properties" and self._name:
            for key in _FONT_PARTS.keys() & attributes.keys():
                self._changes[self._name][_FONT_PARTS[key]] = attributes[key] not in _PLAIN
        elif name == "table-properties" and attributes.get("table:display") == "false":
            self.hiding.add(self._name)

    def end(self, name: str) -> None:
        if name == "style":
            self._name = ""

    def applied(self, name: str, font: Font) -> Font:
        changes = self._changes.get(name)
        return font._replace(**changes) if changes else font


class _Cells(Handler):
    """Rows and cells that repeat are stored once, with a count."""

    def __init__(self, name: str, styles: _Styles) -> None:
        self._name, self._styles, self._tallies = name, styles, (Tally(), Tally())
        self.sheets: list[Sheet] = []
        self._sheet: Sheet | None = None
        self._rows, self._column, self._asides = range(1, 1), 1, 0
        self._column_styles: list[str] = []
        self._cell: dict[str, str] = {}
        self._runs: list[Run] = []
        self._fonts = [Font()]
        self._paragraphs = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._asides += name in _NOT_THE_VALUE
        if self._asides:
            if name == "image" and self._cell and self._sheet:
                message = "a picture that lies in a cell is not printed"
                hint = "Save it as a file, and type that file's name under Portrait."
                self._sheet.note(self._rows.start, self._column, "picture-in-cell", message, hint)
        elif name in _CELLS:
            self._cell, self._runs, self._paragraphs = attributes, [], 0
            usual = "".join(self._column_styles[self._column - 1 : self._column])
            self._fonts = [self._styles.applied(attributes.get("table:style-name", usual), Font())]
        elif name in ("p", "span"):
            self._end_run()
            style = attributes.get("text:style-name", "")
            self._fonts.append(self._styles.applied(style, self._fonts[-1]))
            if name == "p" and self._paragraphs:
                self._runs.append(Run("\n", Font()))
            self._paragraphs += name == "p"
        elif name in _SPACES and self.text is not None:
            self.text.append(_SPACES[name] * min(int(attributes.get("text:c", 1)), _MOST_SPACES))
        elif name == "table-row":
            count = int(attributes.get("table:number-rows-repeated", 1))
            self._rows, self._column = range(self._rows.stop, self._rows.stop + count), 1
        elif name == "table-column":
            count = int(attributes.get("table:number-columns-repeated", 1))
            count = min(count, MOST_COLUMNS - len(self._column_styles))
            self._column_styles += [attributes.get("table:default-cell-style-name", "")] * count
        elif name == "table":
            self._start_sheet(attributes)
        else:
            self._styles.start(name, attributes)

    def _start_sheet(self, attributes: dict[str, str]) -> None:
        title = attributes.get("table:name", "")
        is_hidden = attributes.get("table:style-name") in self._styles.hiding
        self._rows, self._column_styles, self._sheet = range(1, 1), [], None
        if not _CACHE_OF_A_LINK.match(title):
            self._sheet = Sheet(self._name, title, self._tallies[is_hidden], is_hidden)
            self.sheets.append(self._sheet)

    def _end_run(self) -> None:
        if self.text:
            self._runs.append(Run("".join(self.text), self._fonts[-1]))
        self.text = []

    def end(self, name: str) -> None:
        if self._asides:
            self._asides -= name in _NOT_THE_VALUE
        elif name in ("p", "span"):
            self._end_run()
            self._fonts.pop()
            if name == "p":
                self.text = None
        elif name in _CELLS:
            first = self._column
            self._column += int(self._cell.get("table:number-columns-repeated", 1))
            if name == "table-cell" and self._sheet and not self._sheet.fault:
                self._fill(self._sheet, range(first, self._column))
            self._cell = {}
        elif name == "table" and self._sheet:
            with self._sheet.excused_if_hidden():
                self._sheet.spread_merged_cells()
        else:
            self._styles.end(name)

    def _fill(self, sheet: Sheet, columns: range) -> None:
        shown = "".join(run.text for run in self._runs)
        text, trouble = self._value(shown)
        if not (text.strip() or trouble):
            return
        runs = self._runs if text == shown else [Run(text, self._fonts[0])]
        in_format = shown.strip() if text != shown and "office:value" in self._cell else None
        down, across = (
            int(self._cell.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns")
        )
        with sheet.excused_if_hidden():
            for row in self._rows:
                for column in columns:
                    sheet.fill_runs(row, column, runs, trouble, in_format)
                    if down > 1 or across > 1:
                        sheet.merge(row, column, row + down - 1, column + across - 1)

    def _value(self, shown: str) -> tuple[str, Trouble]:
        cell = self._cell
        kind = cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error":
            return shown, "error"
        if kind in ("date", "time"):
            return shown, "date"
        if kind in ("float", "currency"):
            return f"{float(cell['office:value']):.12g}", ""
        if kind == "boolean":
            return cell["office:boolean-value"].upper(), ""
        is_unworked = "table:formula" in cell and not kind and not self._paragraphs
        return shown or cell.get("office:string-value", ""), "formula" if is_unworked else ""
