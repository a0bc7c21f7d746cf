"""A first collection, from a list of figures that is typed into the page."""

from collections.abc import Sequence
from typing import Any

from cardgen.api.saving_as import converted_from
from cardgen.diagnostics import BadValue, CardgenError, folded, quoted
from cardgen.files.disk import Disk
from cardgen.files.editing.edits import reworded
from cardgen.files.spreadsheets.saving import csv_bytes
from cardgen.web.wording import on_the_page
from cardgen.web.workspace import Workspace

_HEADINGS = ("Name", "Role", "Station", "Owned")
_TITLE = "My figures"


def write_figures(workspace: Workspace, rows: Sequence[Sequence[str]]) -> str:
    """Each row has a cell for each of `_HEADINGS`. The file is YAML, which the form can edit."""
    named = [[" ".join(name.split()), *rest] for name, *rest in rows if name.strip()]
    if not named:
        raise BadValue("missing-key", "Give at least one figure a name")
    names = [folded(name) for name, *_ in named]
    for place, (name, *_) in enumerate(named):
        if names[place] in names[:place]:
            hint = "Rename one, or list it once and say how many you have."
            raise BadValue("repeated-name", f"Two figures are called {quoted(name)}", hint)
    # A sheet would take some names for comments, headings or formulas, so they go in afterwards.
    cells = [[f"Figure {place}", *rest] for place, (_, *rest) in enumerate(named)]
    sheet = workspace.root / "figures.csv"
    disk = Disk(workspace.root, {sheet: csv_bytes([list(_HEADINGS), *cells], ",")})
    try:
        data, _ = converted_from(sheet, sheet.with_suffix(".yaml"), "roles", None, disk)
    except CardgenError as error:
        found = next(each for each in error.diagnostics if each.severity == "error")
        message = f"{named[max(found.line - 2, 0)][0]}: {found.message}"
        raise BadValue(found.code, message, on_the_page(found.hint)) from None

    def with_names(shelf: Any) -> Any:
        pairs = zip(shelf["models"], named, strict=True)
        return shelf | {"models": [model | {"name": row[0]} for model, row in pairs]}

    text = f"name: {_TITLE}\n{reworded(data.decode(), with_names)}"
    return workspace.create_at_the_top(_TITLE, text)
