"""What a cell holds is what its owner sees in it."""

import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from support import write

import cardgen
from cardgen.api.saving_as import convert
from cardgen.files.spreadsheets.number_formats import as_shown
from cardgen.files.spreadsheets.styled_text import Font, Run, with_stars
from cardgen.pieces.wording.markup import emphasised

HEADINGS = ["Name", "Body", "Mind", "Move", "Physical", "Mental", "Text"]
GULL = ["Gull", 7, 6, "2d8", "3d8", "2d8", "Plain."]
ROOK = ["Rook", *GULL[1:]]
XLSX_STYLES = {
    "bold": {"bold": True},
    "italic": {"italic": True},
    "struck": {"font_strikeout": True},
    "007": {"num_format": "000"},
    "25%": {"num_format": "0%"},
}
ODS_STYLES = {
    "bold": 'text-properties fo:font-weight="bold"',
    "italic": 'text-properties fo:font-style="italic"',
    "struck": 'text-properties style:text-line-through-style="solid"',
    "hidden": 'table-properties table:display="false"',
}


def xlsx(sheets):
    """A cell is a value, a pair of a style and a value, or a list of those as runs."""
    with xlsxwriter.Workbook("shelf.xlsx") as book:
        styles = {name: book.add_format(style) for name, style in XLSX_STYLES.items()}
        for number, (title, rows) in enumerate(sheets.items()):
            sheet = book.add_worksheet(title)
            if number:
                sheet.hide()
            for at, cell in (((r, c), v) for r, row in enumerate(rows) for c, v in enumerate(row)):
                if isinstance(cell, list):
                    runs = [(styles[x[0]], x[1]) if isinstance(x, tuple) else (x,) for x in cell]
                    sheet.write_rich_string(*at, *(part for run in runs for part in run))
                elif isinstance(cell, tuple):
                    sheet.write(*at, cell[1], styles[cell[0]])
                else:
                    sheet.write(*at, cell)
    return "shelf.xlsx"


def ods_cell(cell):
    style, value = cell if isinstance(cell, tuple) else ("", cell)
    more = f'table:style-name="{style}"'
    if isinstance(value, list):
        span = '<text:span text:style-name="{}">{}</text:span>'
        value = "".join(span.format(*run) if isinstance(run, tuple) else run for run in value)
    elif not isinstance(value, str):
        more += f' office:value-type="float" office:value="{value}"'
        value = style or value
    return f"<table:table-cell {more}><text:p>{value}</text:p></table:table-cell>"


def ods(sheets):
    xml = "".join(
        f'<style:style style:name="{name}"><style:{style}/></style:style>'
        for name, style in ODS_STYLES.items()
    )
    for number, (title, rows) in enumerate(sheets.items()):
        xml += f'<table:table table:name="{title}" table:style-name="{"hidden" if number else ""}">'
        for row in rows:
            xml += f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>"
        xml += "</table:table>"
    return zipped("shelf.ods", {"content.xml": f"<document>{xml}</document>".encode()})


def zipped(name, parts):
    with zipfile.ZipFile(name, "w") as file:
        for part, data in parts.items():
            file.writestr(part, data)
    return name


def parts_of(name):
    with zipfile.ZipFile(name) as file:
        return {part: file.read(part) for part in file.namelist()}


def read(path):
    shelf = cardgen.load_crew(path)
    return {m.name: m.text for m in shelf.models}, [each.code for each in shelf.diagnostics]


def gull_with(cell):
    """The XLSX file, with this XML in place of the cell of text."""
    parts, sheet = parts_of(xlsx({"A": [HEADINGS, GULL[:-1]]})), "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"</row></sheetData>", cell + b"</row></sheetData>")
    return zipped("shelf.xlsx", parts)


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize(
    ("name", "text", "models", "codes"),
    [
        ("A", ["Push ", ("struck", "3"), "2 inches"], {"A": "Push 2 inches"}, ["struck-out"]),
        ("A", ("struck", "Old."), {"A": ""}, ["struck-out"]),
        (["A", ("bold", " B")], ["It ", ("bold", "must "), "go"], {"A B": "It **must** go"}, []),
        ("A", ["Go, ", ("italic", "if it can"), "."], {"A": "Go, *if it can*."}, []),
        ("A", ("bold", "All bold."), {"A": "All bold."}, []),
        (("007", 7), ("25%", 0.25), {"007": "25%"}, []),
    ],
)
def test_fonts_and_formats(save, name, text, models, codes):
    row = [name, ("007", 7), *GULL[2:-1], text]
    assert read(save({"A": [HEADINGS, row]})) == (models, codes)


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize(
    ("hidden", "names"),
    [
        ([ROOK], ["Gull", "Rook"]),
        ([ROOK, GULL], ["Gull"]),
        ([["Rook", "lots", *GULL[2:]]], ["Gull"]),
        ([[*ROOK, *["x"] * 1000]], ["Gull"]),
    ],
)
def test_a_hidden_sheet_is_read_unless_it_has_a_mistake(save, hidden, names):
    models, codes = read(save({"A": [HEADINGS, GULL], "Old": [HEADINGS, *hidden]}))
    assert (list(models), codes) == (names, ["hidden-sheet"])


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize("conversion", [None, "roles"])
def test_a_struck_name_leaves_a_model_out_and_any_other_struck_cell_is_empty(save, conversion):
    rows = [
        [*HEADINGS, "Attack", "Pool", "Owned", ("struck", "Leader")],
        [*GULL, "Peck", "2d6", ("struck", 4), "yes"],
        [("struck", "Rook"), *ROOK[1:], "Beak", "2d6"],
        [*[""] * 7, "Claw", "3d6"],
        [("struck", each) for each in ("Crow", *ROOK[1:])],
        [*[""] * 7, "Wing", "3d6"],
    ]
    found = convert(Path(save({"A": rows})), Path("new.yaml"), conversion)
    (gull,) = cardgen.load_crew("new.yaml").models
    assert [each.name for each in gull.attacks] == ["Peck"]
    assert (gull.owned, gull.leader) == (None, False)
    assert [each.message for each in found if "so it is left out" in each.message] == [
        f"'{name}' is struck out, so it is left out" for name in ("Rook", "Crow")
    ]


def test_the_cache_of_a_linked_file_is_no_sheet():
    path = ods({"A": [HEADINGS, GULL], "'file:///club.ods'#A": [HEADINGS, ROOK]})
    assert read(path) == ({"Gull": "Plain."}, [])


@pytest.mark.parametrize("runs", ["un|tie|d", "|Note:|go", "a|: b| c", "|- one\n- two|\nend"])
@pytest.mark.parametrize("font", [Font(bold=True), Font(italic=True), Font(True, True)])
def test_stars_are_never_printed(runs, font):
    text = with_stars(list(map(Run, runs.split("|"), (Font(), font, Font()))))
    assert "*" not in "".join(span.text for span in emphasised(text))


@pytest.mark.parametrize(
    ("stored", "code", "shown"),
    [
        ("0.125", "0%", "13%"),
        ("1234.5", "[$£-809]#,##0.00", "£1,234.50"),
        ("2", "+0;-0", "+2"),
        ("-2", '0.0#" in"', "-2.0 in"),
        ("0.5", "# ?/?", None),
    ],
)
def test_number_formats(stored, code, shown):
    assert as_shown(stored, code) == shown


def test_an_inline_string_is_read_once_with_its_emoji():
    cell = b'<c t="inlineStr"><v>Hi</v><is><t>Hi _xD83D__xDE00_</t></is></c>'
    assert read(gull_with(cell))[0] == {"Gull": "Hi \U0001f600"}


def test_a_workbook_with_macros_and_parts_in_capitals():
    parts = parts_of(xlsx({"A": [HEADINGS, GULL]}))
    path = zipped("shelf.xlsm", {name.upper(): data for name, data in parts.items()})
    assert read(path) == ({"Gull": "Plain."}, [])


def test_a_tab_file_that_does_not_quote_and_a_line_separator():
    rows = [HEADINGS, ['"Lucky" Jim', *GULL[1:-1], "One.\u2028Two."]]
    path = write("shelf.tsv", "\n".join("\t".join(map(str, row)) for row in rows))
    assert read(path) == ({'"Lucky" Jim': "One.\nTwo."}, [])


def test_the_real_cause_is_named(monkeypatch):
    def cause(path):
        (found,) = cardgen.check(path)
        return found.message

    def locked(*_):
        raise PermissionError(13, "Permission denied")

    assert "picture" in cause(gull_with(b'<c t="e" vm="1"><v>#VALUE!</v></c>'))
    encrypted = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    assert "password" in cause(write("a.xlsx", encrypted))
    assert "password" in cause(zipped("a.ods", {"META-INF/manifest.xml": "<encryption-data/>"}))
    assert "lock file" in cause(write("~$a.xlsx", b"\x03Ann"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        assert "another program" in cause("a.xlsx")
