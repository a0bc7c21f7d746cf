"""index.html: a static page of a folder's crews."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from cardgen.batch.building import Outcome
from cardgen.batch.jobs import preview_name
from cardgen.diagnostics import Diagnostic, whole_file
from cardgen.files.disk import bundled
from cardgen.files.writing import replace_files

GALLERY_NAME = "index.html"
_SIGNATURE = b'<meta name="generator" content="cardgen">'


def _url(name: str) -> str:
    return quote(os.fsencode(name))


def write_gallery(outcomes: Sequence[Outcome], output: Path) -> tuple[Diagnostic, ...]:
    """A crew that failed is named but not linked, since any PDF of it is out of date."""
    from jinja2 import Environment, StrictUndefined

    ordered = sorted(outcomes, key=lambda outcome: outcome.crew.stem.casefold())
    crews = [
        outcome.entry.summary
        | {
            "preview": _url(preview_name(outcome.crew)),
            "links": [(Path(name).stem, _url(name)) for name in sorted(outcome.pdfs)],
        }
        for outcome in ordered
        if outcome.entry
    ]
    path = output / GALLERY_NAME
    try:
        old = path.read_bytes()
    except OSError:
        old = None
    if old is None and not crews:
        return ()
    if old is not None and _SIGNATURE not in old:
        message = "this page is not cardgen's, so it is kept and no gallery is written"
        hint = "Move it, or choose another folder with -o."
        return (Diagnostic.at(whole_file(path), "file-exists", message, hint, "warning"),)
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = environment.from_string(
        (bundled("templates") / "gallery.html.j2").read_text("utf-8")
    )
    failed = [outcome.crew.name for outcome in ordered if not outcome.entry]
    page = template.render(crews=crews, failed=failed).encode(errors="replace")
    if page != old:
        replace_files([(path, page)])
    return ()
