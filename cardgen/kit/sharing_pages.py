"""Printing a short part in the spare room of another part's page, to save its sheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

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

_Spot = tuple[str, int, Page]  # a part, a place among its pages, and the page for that place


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

    def _share(self, guest: str, host: str, place: int, page: Page) -> None:
        pages = list(self.sections[host].pages)
        pages[place] = page
        self.sections[host] = self.sections[host]._replace(pages=pages)
        self.sections[guest] = Section(self.sections[guest].title, (), page)
        self._taken.add(host)

    def _last_pages(self, hosts: Iterable[str]) -> Iterator[_Spot]:
        """In duplex only the front of a sheet will do, and only if its back is blank there."""
        for host in (each for each in hosts if each in self.sections and each not in self._taken):
            pages = self.sections[host].pages
            if pages and self._setup.layout != "duplex":
                yield host, len(pages) - 1, pages[-1]
            elif pages and (pages[-2].foot or not pages[-1].frame.items):
                yield host, len(pages) - 2, pages[-2]

    def _squeezed_pages(self, room: float) -> Iterator[_Spot]:
        """Each of a game's own pages that can leave so much of its foot blank."""
        look, setup = self._composer.look, self._setup
        for host, place, _ in self._last_pages(("aftermath", *GAME_PAGES)):
            document = self._document(host) if place == 0 else None
            page = document and with_room_below(document, look, setup.paper, setup.margin, room)
            if page:
                yield host, place, page

    def _put_below(self, guest: str, spots: Iterable[_Spot]) -> None:
        if document := self._document(guest):
            look = self._composer.look.in_colour(self._pieces[guest][0].colour)
            for host, place, page in spots:
                if shared := added_below(page, document, look, self._setup.margin):
                    self._share(guest, host, place, shared)
                    return

    def add_glossary(self) -> None:
        self._put_below("glossary", self._last_pages(_GLOSSARY_HOSTS))

    def add_tokens(self, may_squeeze: bool) -> None:
        """They go on a sheet of cards if they can, since that is cut up anyway."""
        on_cards = [each for each in self._last_pages(self.sections) if each[2].foot]
        document = self._document("tokens") if may_squeeze else None
        count = sum(token.copies for token, _ in tokens_on(document)) if document else 0
        rooms = [room for most, room in _ROOM_FOR_TOKENS.items() if 0 < count <= most]
        self._put_below("tokens", chain(on_cards, self._squeezed_pages(rooms[0]) if rooms else ()))

    def add_cards(self, label: str) -> None:
        """A back must meet its front, so in duplex the cards keep their own sheet."""
        cards, setup = self._pieces.get(label, ()), self._setup
        are_few = 0 < len(cards) <= _FEW_CARDS and setup.layout in ("sheet", "fold")
        if not are_few or any(isinstance(each.piece, Document) for each in cards):
            return
        leaves = self._composer.leaves_of(cards, setup.layout != "sheet")
        if strip := strip_of(leaves, setup, self._composer.look):
            below = Group(0, setup.paper.height - strip.height, strip)
            for host, place, page in self._squeezed_pages(strip.height - setup.margin / 2):
                frame = page.frame._replace(items=[*page.frame.items, below])
                self._share(label, host, place, Page(frame))
                return


def with_pages_shared(
    sections: Mapping[str, Section],
    pieces: Mapping[str, Sequence[KitPiece]],
    composer: Composer,
    cards_under: str,
) -> list[Section]:
    """Only a top-up, whose cards are all under one label, has its pages squeezed to make room."""
    ways = [SharedPages(sections, pieces, composer) for _ in range(2 if cards_under else 1)]
    for way in ways[1:]:
        way.add_cards(cards_under)
    for way in ways:
        if cards_under or "briefing" in sections:
            way.add_tokens(may_squeeze=bool(cards_under))
        way.add_glossary()
    fewest = min(ways, key=lambda way: sum(len(each.pages) for each in way.sections.values()))
    return list(fewest.sections.values())
