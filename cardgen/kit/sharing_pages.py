"""Printing a short glossary at the foot of another part's page, to save its sheet."""

from collections.abc import Mapping, Sequence

from cardgen.editions.pieces import KitPiece
from cardgen.kit.composing import Composer
from cardgen.layout.faces.pages import added_below
from cardgen.pieces.content import Document
from cardgen.render.pdf import Section

_GUEST = "glossary"
# Tokens come first, since their sheet is cut up anyway. The roster is reprinted most often.
_HOSTS = ("tokens", "reference", "roster")


def with_pages_shared(
    sections: Mapping[str, Section], pieces: Mapping[str, Sequence[KitPiece]], composer: Composer
) -> list[Section]:
    """The sections as they are printed in one file. Both mappings are by part."""
    shared, setup = dict(sections), composer.setup
    match pieces.get(_GUEST):
        case [KitPiece(piece=Document() as document, colour=colour)]:
            look = composer.look.in_colour(colour)
        case _:
            return list(shared.values())
    # In duplex only the front of a sheet will do, and only if its back is blank.
    is_duplex = setup.layout == "duplex"
    last = -2 if is_duplex else -1
    for host in (part for part in _HOSTS if part in sections):
        pages = list(sections[host].pages)
        if is_duplex and pages[-1].frame.items:
            continue
        if page := added_below(pages[last], document, look, setup.margin):
            pages[last] = page
            shared[host] = sections[host]._replace(pages=pages)
            shared[_GUEST] = Section(sections[_GUEST].title, (), page)
            break
    return list(shared.values())
