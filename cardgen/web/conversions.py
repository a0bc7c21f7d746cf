"""Another game's sheet as the page shows it, and the shelf that is made from it."""

from typing import Any

from cardgen.api.conversions import conversion_for, conversion_names, convert_sheet
from cardgen.api.previews import card_front
from cardgen.api.saving_as import converted_from
from cardgen.diagnostics import CardgenError
from cardgen.files.disk import Disk
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.files.writing import create_files
from cardgen.web.view import as_address
from cardgen.web.wording import in_a_sheet
from cardgen.web.workspace import Workspace

_CARDS_SHOWN = 5


def offered_conversions(workspace: Workspace) -> list[str]:
    return [*conversion_names(), *workspace.contents()["conversion"]]


def located(workspace: Workspace, conversion: str) -> str:
    """A built-in's name, or else the whole path of a file in the folder."""
    return conversion if conversion in conversion_names() else str(workspace.path_of(conversion))


def suggested_conversion(workspace: Workspace, sheet: str) -> str | None:
    """The user's own come first, since one may be an improved copy of a built-in."""
    names = [*workspace.contents()["conversion"], *conversion_names()]
    path = workspace.path_of(sheet, SHEET_SUFFIXES)
    found = conversion_for(path, Disk(workspace.root), [located(workspace, each) for each in names])
    return found and workspace.name_of(found)


def sample_of(workspace: Workspace, sheet: str, conversion: str) -> dict[str, Any]:
    """The whole sheet is converted, so that every bad cell is known before the shelf is written."""
    path, shelf = workspace.path_of(sheet, SHEET_SUFFIXES), None
    try:
        done = convert_sheet(path, located(workspace, conversion), None, Disk(workspace.root))
        shelf, found = done.reading.usable_crew(), (*done.reading.diagnostics, *done.last_word)
    except CardgenError as error:
        found = error.diagnostics
    problems = [in_a_sheet(each, workspace.name_of(each.file)) for each in found]
    if not shelf:
        return {"target": None, "models": 0, "cards": [], "problems": problems}
    cards = [
        {"name": model.name, "src": as_address(card_front(shelf, model))}
        for model in shelf.models[:_CARDS_SHOWN]
    ]
    target = workspace.name_of(workspace.shelf_path_for(path))
    return {"target": target, "models": len(shelf.models), "cards": cards, "problems": problems}


def write_shelf(workspace: Workspace, sheet: str, conversion: str) -> str:
    path = workspace.path_of(sheet, SHEET_SUFFIXES)
    target = workspace.shelf_path_for(path)
    data, _ = converted_from(
        path, target, located(workspace, conversion), None, Disk(workspace.root)
    )
    create_files({target: data})
    return workspace.name_of(target)
