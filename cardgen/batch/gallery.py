"""index.html: a static page of a folder's crews.

The page carries its own list of crews, so that building one crew by name can bring it up to date.
"""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardgen.batch.folders import Outcome
from cardgen.batch.jobs import preview_name
from cardgen.diagnostics import Diagnostic, whole_file
from cardgen.files.disk import bundled
from cardgen.files.writing import replace_files

GALLERY_NAME = "index.html"
_SIGNATURE = '<meta name="generator" content="cardgen">'
_LIST = re.compile(r'<script type="application/json" id="crews">(.*?)</script>', re.DOTALL)
_MOST_REASONS = 3


def _url(name: str) -> str:
    return quote(os.fsencode(name))


def _page_in(output: Path) -> str | None:
    try:
        return (output / GALLERY_NAME).read_bytes().decode(errors="replace")
    except OSError:
        return None


def has_gallery(output: Path) -> bool:
    return _SIGNATURE in (_page_in(output) or "")


def _shown(path: Path | str) -> str:
    """The page may be published, so it never shows the folders above the current one."""
    path = Path(os.path.abspath(path))
    inside = path.is_relative_to(Path.cwd())
    return (path.relative_to(Path.cwd()) if inside else Path(*path.parts[-2:])).as_posix()


def _listing(outcome: Outcome) -> dict[str, Any]:
    """A crew that failed is not linked, since any PDF of it is out of date."""
    stem = outcome.crew.stem
    if not outcome.entry:
        errors = [each for each in outcome.diagnostics if each.severity == "error"]
        found = errors or [each for each in outcome.diagnostics if each.severity == "warning"]
        reasons = [f"{_shown(each.file)}, {each.where}: {each.message}" for each in found]
        if len(reasons) > _MOST_REASONS:
            reasons[_MOST_REASONS:] = [f"and {len(reasons) - _MOST_REASONS} more"]
        name = outcome.name or stem
        return {"stem": stem, "name": name, "file": _shown(outcome.crew), "reasons": reasons}
    summary, whole = outcome.entry.summary, f"{stem}.pdf"
    if whole in outcome.pdfs:
        links = [["Open the kit (PDF)" if summary["is_whole"] else "Open the PDF", _url(whole)]]
    else:
        links = [[title, _url(f"{stem}/{part}.pdf")] for part, title in summary["parts"]]
    parts = [part for part, _ in summary["parts"]]
    cards = links[parts.index("stats") % len(links)][1] if "stats" in parts else None
    preview = _url(preview_name(outcome.crew))
    return summary | {"stem": stem, "preview": preview, "links": links, "cards": cards}


def write_gallery(
    outcomes: Sequence[Outcome], output: Path, keep_others: bool
) -> tuple[Diagnostic, ...]:
    """With `keep_others`, crews that are on the page but not in `outcomes` stay on it."""
    from jinja2 import Environment, StrictUndefined

    path, old = output / GALLERY_NAME, _page_in(output)
    if old is None and not outcomes:
        return ()
    if old is not None and _SIGNATURE not in old:
        message = "this page is not cardgen's, so it is kept and no gallery is written"
        hint = "Move it, or choose another folder with -o."
        return (Diagnostic.at(whole_file(path), "file-exists", message, hint, "warning"),)
    crews = list(map(_listing, outcomes))
    if keep_others:
        built = {crew["stem"] for crew in crews}
        try:
            listed = json.loads(_LIST.findall(old or "")[0])
            crews += [crew for crew in listed if crew["stem"] not in built]
        except (IndexError, ValueError, KeyError, TypeError):
            message, hint = "this gallery may now be out of date", "Build the whole folder again."
            return (Diagnostic.at(whole_file(path), "stale-gallery", message, hint, "note"),)
    crews.sort(key=lambda crew: (crew["stem"].casefold(), crew.get("file", "")))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = (bundled("templates") / "gallery.html.j2").read_text("utf-8")
    page = environment.from_string(template).render(crews=crews).encode(errors="replace")
    if page.decode() != old:
        replace_files([(path, page)])
    return ()
