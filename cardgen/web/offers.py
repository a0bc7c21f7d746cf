"""Changes that the page shows, and makes only if the user agrees."""

from collections.abc import Iterable
from typing import Any

from cardgen.diagnostics import Diagnostic
from cardgen.files.crews import Reading
from cardgen.web.workspace import Stored


def new_errors(before: Reading, after: Iterable[Diagnostic]) -> list[Diagnostic]:
    known = {each.message for each in before.diagnostics}
    return [n for n in after if n.severity == "error" and n.message not in known]


def offer(name: str, stored: Stored, text: str) -> dict[str, Any]:
    return {"file": name, "was": stored.text, "version": stored.version, "text": text}
