"""Answering with a PDF. A copy goes into the output folder, so that the ledger can name it."""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress

from flask import Response

from cardgen.api.reprints import Ledger
from cardgen.diagnostics import BadValue, CardgenError
from cardgen.web.wording import on_the_page
from cardgen.web.workspace import Workspace


def notes_for_the_page(notes: Iterable[str], workspace: Workspace) -> list[str]:
    return [on_the_page(each).replace(f"{workspace.root}{os.sep}", "") for each in notes]


def ledger_if_any(workspace: Workspace) -> Ledger | None:
    """An output folder that leads elsewhere, or cannot be written, must not stop a download."""
    with suppress(BadValue, CardgenError):
        return Ledger(workspace.output())
    return None


def downloaded(
    pdf: bytes, workspace: Workspace, ledger: Ledger | None, record: Callable[[Ledger], list[str]]
) -> Response:
    """`record` returns the notes for the user."""
    notes = ["the output folder cannot be written, so this is not counted as printed"]
    if ledger:
        with suppress(CardgenError):
            notes = record(ledger)
        notes += (f"{each.message}. {each.hint}" for each in ledger.problems)
    headers = {"Cardgen-Notes": json.dumps(notes_for_the_page(notes, workspace))}
    return Response(pdf, mimetype="application/pdf", headers=headers)
