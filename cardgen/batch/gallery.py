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

from cardgen.batch.folders import BuildOutcome
from cardgen.batch.jobs import phone_page_name, preview_name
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
    """The page may be published, so it never shows where on the disk a folder lies."""
    path = Path(os.path.normpath(path))
    is_below_here = not path.is_absolute() and ".." not in path.parts
    return (path if is_below_here else Path(path.absolute().parent.name, path.name)).as_posix()


def _reason(found: Diagnostic, crew: Path) -> str:
    """A path in the message is given from the crew's folder, as it would be typed in the crew."""
    folders = Path(os.path.abspath(crew)).parents[:-1]
    ways = {f"{folder}{os.sep}": "../" * depth for depth, folder in enumerate(folders)}
    message = found.message
    for full, short in ways.items():
        message = re.sub(rf"(?<![^ ']){re.escape(full)}", short, message)
    return f"{_shown(found.file)}, {found.where}: {message}"


def _listing(outcome: BuildOutcome) -> dict[str, Any]:
    """A crew that failed is not linked, since any PDF of it is out of date."""
    stem = outcome.crew.stem
    if not outcome.entry:
        errors = [each for each in outcome.diagnostics if each.severity == "error"]
        found = errors or [each for each in outcome.diagnostics if each.severity == "warning"]
        reasons = [_reason(each, outcome.crew) for each in found]
        if len(reasons) > _MOST_REASONS:
            reasons[_MOST_REASONS:] = [f"and {len(reasons) - _MOST_REASONS} more"]
        name = outcome.name or stem
        return {"stem": stem, "name": name, "file": _shown(outcome.crew), "reasons": reasons}
    summary, whole = outcome.entry.summary, f"{stem}.pdf"
    if outcome.is_campaign:
        links = [["Open the chronicle (PDF)", _url(outcome.pdfs[0])]]
    elif whole in outcome.pdfs:
        links = [["Open the kit (PDF)" if summary["is_whole"] else "Open the PDF", _url(whole)]]
    else:
        links = [[title, _url(f"{stem}/{part}.pdf")] for part, title in summary["parts"]]
    parts = [part for part, _ in summary["parts"]]
    cards = links[parts.index("stats") % len(links)][1] if "stats" in parts else None
    if (page := phone_page_name(outcome.crew)) in outcome.entry.outputs:
        links.append(["Play on a phone", _url(page)])
    preview = _url(preview_name(outcome.crew))
    return summary | {"stem": stem, "preview": preview, "links": links, "cards": cards}


def write_gallery(
    outcomes: Sequence[BuildOutcome], output: Path, keep_others: bool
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
