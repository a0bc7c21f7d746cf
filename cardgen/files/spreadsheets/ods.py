"""LibreOffice's workbooks."""

from cardgen.files.spreadsheets.archives import Archive, Handler
from cardgen.files.spreadsheets.cells import Sheet, Tally, Trouble

_NOT_THE_VALUE = ("annotation", "frame", "custom-shape", "shapes")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read_ods(archive: Archive) -> list[Sheet]:
    cells = _Cells(archive.name)
    archive.parse("content.xml", cells)
    return cells.sheets


class _Cells(Handler):
    """Rows and cells that repeat are stored once, with a count."""

    def __init__(self, name: str) -> None:
        self._name, self._tally = name, Tally()
        self.sheets: list[Sheet] = []
        self._rows, self._column, self._asides = range(1, 1), 1, 0
        self._cell: dict[str, str] = {}
        self._lines: list[list[str]] = []

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._asides += name in _NOT_THE_VALUE
        if self._asides:
            return
        if name in ("table-cell", "covered-table-cell"):
            self._cell, self._lines = attributes, []
        elif name == "p":
            self.text = []
            self._lines.append(self.text)
        elif name in _SPACES and self.text is not None:
            self.text.append(_SPACES[name])
        elif name == "table-row":
            count = int(attributes.get("table:number-rows-repeated", 1))
            self._rows, self._column = range(self._rows.stop, self._rows.stop + count), 1
        elif name == "table":
            self.sheets.append(Sheet(self._name, attributes.get("table:name", ""), self._tally))
            self._rows = range(1, 1)

    def end(self, name: str) -> None:
        if self._asides:
            self._asides -= name in _NOT_THE_VALUE
        elif name == "p":
            self.text = None
        elif name in ("table-cell", "covered-table-cell"):
            cell, first = self._cell, self._column
            self._column += int(cell.get("table:number-columns-repeated", 1))
            text, trouble = self._value()
            if name == "table-cell" and (text.strip() or trouble):
                self._fill(range(first, self._column), text, trouble)

    def _fill(self, columns: range, text: str, trouble: Trouble) -> None:
        sheet = self.sheets[-1]
        down, across = (
            int(self._cell.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns")
        )
        for row in self._rows:
            for column in columns:
                sheet.fill(row, column, text, trouble)
                if down > 1 or across > 1:
                    sheet.merge(row, column, row + down - 1, column + across - 1)

    def _value(self) -> tuple[str, Trouble]:
        cell, shown = self._cell, "\n".join(map("".join, self._lines))
        kind = cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error":
            return shown, "error"
        if kind in ("date", "time"):
            return shown, "date"
        if kind in ("float", "currency"):
            return f"{float(cell['office:value']):.12g}", ""
        if kind == "boolean":
            return cell["office:boolean-value"].upper(), ""
        is_unworked = "table:formula" in cell and not kind and not self._lines
        return shown or cell.get("office:string-value", ""), "formula" if is_unworked else ""
