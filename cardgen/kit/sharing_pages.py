"""Printing a short part in the spare room of another part's page, to save its sheet."""

from collections.abc import Iterator, Mapping, Sequence

from cardgen.editions.entries import tokens_on
from cardgen.editions.pieces import KitPiece
from cardgen.kit.composing import Composer
from cardgen.layout.faces.pages import added_below, with_room_below
from cardgen.layout.frame import Group, Page
from cardgen.layout.paper.impose import strip_of
from cardgen.parts import GAME_PAGES
from cardgen.pieces.content import Document
from cardgen.render.pdf import Section

# Tokens come first, since their sheet is cut up anyway. The roster is reprinted most often.
_GLOSSARY_HOSTS = ("tokens", "reference", "roster")
_FEW_CARDS = 3
# For one, two or three rows of tokens under their title, with the page's margin.
_ROOM_FOR_TOKENS = {7: 150, 14: 225, 21: 300}


class SharedPages:
    """The sections as they are printed in one file. Both mappings are by part."""

    def __init__(
        self,
        sections: Mapping[str, Section],
        pieces: Mapping[str, Sequence[KitPiece]],
        composer: Composer,
    ) -> None:
        self.sections, self._pieces, self._composer = dict(sections), pieces, composer
        self._setup, self._taken = composer.setup, set[str]()

    def _document(self, part: str) -> Document | None:
        match self._pieces.get(part):
            case [KitPiece(piece=Document() as document)]:
                return document
        return None

    def _last_page(self, host: str) -> tuple[int, Page] | None:
        """In duplex only the front of a sheet will do, and only if its back is blank."""
        pages = self.sections[host].pages if host in self.sections else ()
        if not pages or host in self._taken:
            return None
        if self._setup.layout != "duplex":
            return -1, pages[-1]
        return (-2, pages[-2]) if pages[-2].foot or not pages[-1].frame.items else None

    def _share(self, guest: str, host: str, page: Page | None) -> bool:
        if page and (last := self._last_page(host)):
            pages = list(self.sections[host].pages)
            pages[last[0]] = page
            self.sections[host] = self.sections[host]._replace(pages=pages)
            self.sections[guest] = Section(self.sections[guest].title, (), page)
            self._taken.add(host)
        return bool(page)

    def _put_below(self, guest: str, host: str, page: Page | None) -> bool:
        document, look = (
            self._document(guest),
            self._composer.look.in_colour(self._pieces[guest][0].colour),
        )
        return self._share(
            guest, host, page and document and added_below(page, document, look, self._setup.margin)
        )

    def add_glossary(self) -> None:
        for host in _GLOSSARY_HOSTS if self._document("glossary") else ():
            if (last := self._last_page(host)) and self._put_below("glossary", host, last[1]):
                return

    def _made_room(self, room: float) -> Iterator[tuple[str, Page]]:
        """Each of a game's own pages that can leave so much of its foot blank."""
        look, setup = self._composer.look, self._setup
        for host in GAME_PAGES:
            document, is_free = self._document(host), self._last_page(host)
            is_one_sheet = is_free and len(self.sections[host].pages) == -is_free[0]
            if (
                document
                and is_one_sheet
                and (page := with_room_below(document, look, setup.paper, setup.margin, room))
            ):
                yield host, page

    def add_cards(self, label: str) -> None:
        """A back must meet its front, so in duplex the cards keep their own sheet."""
        cards, setup = self._pieces.get(label, ()), self._setup
        if (
            label in self.sections
            and len(cards) <= _FEW_CARDS
            and setup.layout in ("sheet", "fold")
        ):
            leaves = self._composer.leaves_of(cards, setup.layout != "sheet")
            is_all = leaves and not any(isinstance(each.piece, Document) for each in cards)
            strip = strip_of(leaves, setup, self._composer.look) if is_all else None
            for host, page in self._made_room(strip.height - setup.margin / 2) if strip else ():
                assert strip
                below = Group(0, setup.paper.height - strip.height, strip)
                self._share(
                    label, host, Page(page.frame._replace(items=[*page.frame.items, below]))
                )
                return

    def add_tokens(self) -> None:
        """They go on a sheet of cards if they can, since that is cut up anyway."""
        if not (document := self._document("tokens")) or "tokens" in self._taken:
            return
        for host in reversed(self.sections):
            if (
                (last := self._last_page(host))
                and last[1].foot
                and self._put_below("tokens", host, last[1])
            ):
                return
        count = sum(token.copies for token, _ in tokens_on(document))
        room = next((room for most, room in _ROOM_FOR_TOKENS.items() if count <= most), None)
        any(self._put_below("tokens", *each) for each in (self._made_room(room) if room else ()))


def with_pages_shared(
    sections: Mapping[str, Section],
    pieces: Mapping[str, Sequence[KitPiece]],
    composer: Composer,
    cards_under: str,
) -> list[Section]:
    """Only a top-up, whose cards are all under one label, is squeezed for cards and tokens."""
    ways = [SharedPages(sections, pieces, composer) for _ in range(2 if cards_under else 1)]
    for number, way in enumerate(ways):
        if number:
            way.add_cards(cards_under)
        if cards_under:
            way.add_tokens()
        way.add_glossary()
    fewest = min(ways, key=lambda way: sum(len(each.pages) for each in way.sections.values()))
    return list(fewest.sections.values())
