"""A kit is a list of pieces, wherever they came from."""

import pytest
from support import GOTHIC, RULES, pages, rendered, text_of

import cardgen
from cardgen.diagnostics import whole_file
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.entries import deck_entry, edition_of
from cardgen.editions.pieces import KitPiece
from cardgen.editions.records import read_record
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import ComposedKit
from cardgen.kit.loading import load_theme
from cardgen.kit.printable_kit import PrintableKit, kit_pieces
from cardgen.parts import PARTS
from cardgen.pieces.cards.deck import deck_cards
from cardgen.pieces.content import Document, paragraph
from cardgen.pieces.makers import DECKS, MODEL_CARDS, PAGES
from cardgen.render.attachments import record_in

THEME = load_theme("gothic")


def kit_of(pieces, **options):
    setup = cardgen.PrintOptions(paper="a4", **options).resolve()
    return ComposedKit("Saturday", pieces, Composer(THEME, setup, whole_file("game")))


def leaders(crews):
    return [kit_pieces(CrewPieces(crew), "stats")[0] for crew in crews]


@pytest.fixture(scope="module")
def crews():
    return [cardgen.load_crew(path) for path in GOTHIC[:2]]


def test_every_part_has_a_maker_of_its_kind():
    tables = {"model": MODEL_CARDS, "deck": DECKS, "page": PAGES}
    made = {name: kind for kind, table in tables.items() for name in table}
    assert made | {"scenarios": "set"} == {name: part.kind for name, part in PARTS.items()}


def test_two_crews_cards_share_a_sheet_and_keep_their_codes(crews):
    pieces = leaders(crews)
    pdf = kit_of(pieces, layout="sheet").drawn()
    assert len(pages(pdf)) == 1
    for crew, each in zip(crews, pieces, strict=True):
        assert PrintableKit(crew).edition.entries[each.piece.id].code in text_of(pdf)


def test_a_card_among_another_crews_looks_as_it_does_in_its_own_kit(crews):
    assert crews[0].accent != crews[1].accent
    together = rendered(kit_of(leaders(crews), layout="single").drawn(), 30)
    options = cardgen.PrintOptions(layout="single")
    for crew, front in zip(crews, together[::2], strict=True):
        own = cardgen.build(crew, parts=["stats"], model=crew.models[0].name, options=options)
        assert front.tobytes() == rendered(own.pdf, 30)[0].tobytes()


def test_a_kit_needs_no_crew():
    page = Document("reference", RULES.name, "", (paragraph(f"Play {RULES.rounds} rounds."),))
    deck = deck_cards(THEME)[:3]
    entry = deck_entry("initiative", "Deck", deck)
    cards = [KitPiece("initiative", card._replace(code=entry.code)) for card in deck]
    kit = kit_of([KitPiece("reference", page), *cards], layout="sheet")
    pdf = kit.drawn(edition_of([entry]).record)
    assert (list(kit.sections), len(pages(pdf))) == (["reference", "initiative"], 2)
    assert f"Play {RULES.rounds} rounds." in text_of(pdf)
    assert text_of(pdf).count(entry.code) == 3
    assert read_record(record_in(pdf)).entries == {"initiative": entry}
