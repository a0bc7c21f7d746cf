import pytest
from said import cards, lines, said
from support import crew_of, write

from cardgen.analysis.duels import Duel
from cardgen.pieces.content import (
    ConditionEntry,
    Heading,
    Paragraph,
    RollExample,
    RosterEntry,
    ScaleStep,
    Table,
)
from cardgen.pieces.makers import DECKS, PAGES
from cardgen.pieces.pages.heat_map import heat_map

MOP = "attacks: {name: Mop, pool: 3d10x2}"


def test_a_tracker():
    (card,) = cards("trackers", crew_of(MOP))
    assert (card.title, said(card.back)) == ("Porter", "Porter | Condition trackers | P")
    assert lines(card) == [
        "Staggered | Ignore odd dice. From 4 body or 3 mind damage. Lasts the game. | 1",
        "Stunned | Ignore even dice. Ends after its next activation. | 1",
        "Entangled | −1 die, −1 size per level. An action removes one. | 3",
        "3",
        "Entangled | 1 | 2 | 3 | Move | 1d6 | 1d4 | 1d4 | Physical def | 2d6 | 1d4 | 1d4"
        " | Mental def | 1d8 | 1d6 | 1d4 | Mop | 2d8×2 | 1d6×2 | 1d4×2 | False",
        "Notes",
    ]


def test_a_teams_tracker_and_an_immune_models():
    team, immune = cards("trackers", crew_of("minions: 5", "immune: Entangled"))
    assert "Move | N−1 d4 | N−2 d4 | N−3 d4" in lines(team, Table)[0]
    assert "Never fewer than one die." in lines(team)
    assert lines(team)[0] == "Staggered | Ignore odd dice. Lasts the game. | 1"
    assert lines(immune)[2:] == ["Entangled | Immune | 0", "3", "Notes"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("strength: 2, ends: action", "Pools: +2 dice. An action ends it. | 1"),
        ("skill: -2, text: Brr.", "Pools: −2 sizes. Brr. | 1"),
        ("ignore: odd, levels: 2", "Ignore odd dice. Lasts the game. | 2"),
        ("ignore: odd, pools: move", "Ignore odd dice. Only on moves. Lasts the game. | 1"),
        (
            "skill: -1, pools: [attack, defence], ends: round",
            "−1 size on defences and attacks. Ends with the round. | 1",
        ),
        (
            "damage: 2, track: mind, levels: 2, ends: round",
            "2 mind damage per level at the end of each round. Loses a level each round. | 2",
        ),
    ],
)
def test_each_key_of_a_condition(keys, words):
    rules = write("rules.yaml", f"conditions: {{Chilled: {{{keys}}}}}")
    (card,) = cards("trackers", crew_of("", rules=rules))
    assert lines(card, ConditionEntry)[-2] == f"Chilled | {words}"


def test_a_damage_card():
    (card,) = cards("damage", crew_of("body: 10, mind: 2, immune: Stunned", "minions: 4"))
    assert [said(step[:3]) for step in card.blocks if isinstance(step, ScaleStep)] == [
        "Stunned | Immune | 0",
        "Staggered | Ignore odd dice. | 1",
        "Down | As Staggered. Spends its next activation getting up. | 2",
        "Out | Remove the figure. | 3",
    ]
    assert said(card.blocks[0].tracks) == "body | Body | mind | Mind"
    assert lines(card, Table) == [
        "Steps per blow | 1 | 2 | 3 | 4 | Body damage | 1–4 | 5–7 | 8–9 | 10+"
        " | Mind damage | – | 1 | – | 2+ | False"
    ]


def test_the_deck():
    deck = DECKS["initiative"](crew_of(""))
    assert [said(deck[index][1:]) for index in (0, 2, 51, 52)] == [
        "A | spades | False | Order 1 | Luck value 14",
        "A | diamonds | True | Order 3 | Luck value 14",
        "2 | clubs | False | Order 52 | Luck value 2",
        "joker | True | Joker | Luck value 20 | Acts at any time. Reshuffle after this round.",
    ]
    assert sum(card.is_red for card in deck) == 27


def test_the_roster():
    crew = crew_of(f"{MOP}, count: 2, cost: -5, text: Hm.", "summoned: yes", budget=200, text="Hi.")
    page = PAGES["roster"](crew)
    assert (page.title, page.cost) == ("Night Shift", "230")
    assert page.subtitle == "Roster · Rules: Faux-Malifaux · 2 fielded"
    assert lines(page)[:3] == [
        "House-ruled: this crew breaks the rules. "
        "The crew costs 230 points, 30 over its budget of 200.",
        "Hi.",
        "230 of 200 points · 30 over · Rating 270 | 230 | 0 | 200",
    ]
    hired, summoned = (block for block in page.blocks if isinstance(block, RosterEntry))
    assert said(hired[:3]) == "Porter ×2 | Character · Body 8 · Mind 6 | 230 pts"
    assert said(hired.rating).startswith("115 each · Share 50% · Rating ")
    assert said((hired.items, hired.text)) == (
        "Move | 2d8 | 16 pts | Physical def | 3d8 | 24 pts | Mental def | 2d10 | 20 pts"
        " | Mop | 3d10x2 | 60 pts | Adjustment | −5 pts | Hm."
    )
    assert (summoned.cost, said(summoned.rating)[:22]) == ("", "60 each · not paid for")
    assert lines(page)[-3:-1] == ["Dice to bring", "1d4 | 2d6 | 3d8 | 3d10"]


@pytest.mark.parametrize(
    ("keys", "caption"),
    [({}, "60 points · no budget"), ({"budget": 60}, "60 of 60 points · 0 left")],
)
def test_the_budget(keys, caption):
    assert PAGES["roster"](crew_of("", **keys)).blocks[0].caption == f"{caption}\xa0· Rating 33"


def test_tokens_cover_what_can_be_caused_in_colours_that_differ():
    house = write("rules.yaml", "conditions: {Burning: {}, Cursed: {}}\nmarkers: [Coin]")
    attack = "{name: A, pool: 1d6, inflicts: [Stunned, Entangled, Burning], text: It is Cursed.}"
    keys = f"abilities: Terrifying, immune: Poisoned, attacks: {attack}"
    crew = crew_of(keys, rules=house, markers=[{"name": "Pyre", "count": 2}])
    (tray,) = PAGES["tokens"](crew).blocks
    assert [f"{each.name}{each.level}×{each.copies}" for each in tray.tokens] == [
        *("Staggered×6", "Stunned×6", "Entangled1×6", "Entangled2×6", "Entangled3×6"),
        *("Burning×6", "Cursed×6", "Afraid×3", "Hold×6", "Coin×6", "Pyre×2"),
    ]
    colours = {each.name: each.colour for each in tray.tokens}
    assert len(set(colours.values())) == len(colours)
    assert colours["Burning"].red > 3 * colours["Burning"].green


def test_the_glossary_lists_each_thing_once_and_only_when_needed():
    armed = "abilities: [Armour 2], attacks: {name: A, pool: 1d6, inflicts: Burning, push: 1}"
    crew = crew_of(armed, f"name: Cook, {armed}")
    assert [line.partition(" | ")[0] for line in lines(PAGES["glossary"](crew))] == [
        *("Abilities", "Armour 2", "Conditions", "Burning", "Entangled", "Staggered", "Stunned"),
        *("Effects", "Inflicts", "Push"),
    ]
    assert ("glossary" in crew.parts_to_print(), "glossary" in crew_of("").parts_to_print()) == (
        True,
        False,
    )


def test_the_reference_sheet_follows_the_rulings_and_prints_notes():
    usual = " ".join(lines(PAGES["reference"](crew_of(""))))
    for phrase in ("To run,", "cover:", "flyer", "walk away", "next round", "larger share", '24"'):
        assert phrase in usual
    house = "run: no\nwinning: points\ngap: 12\nrounds: 3\nnotes: {title: Falls, text: '**Ow**.'}"
    changed = lines(PAGES["reference"](crew_of("", rules=write("rules.yaml", house))))
    assert "Falls. Ow." in changed
    for phrase in ("no running", "more points Out", '12" apart', "3 rounds"):
        assert phrase in " ".join(changed)


def test_the_reference_sheets_figures():
    page = PAGES["reference"](crew_of(""))
    assert lines(page, RollExample) == [
        "Attacker 3d10 | 10 | 9 | 8 | 3 | True | True | False"
        " | Defender 2d8 | 8 | 6 | 5 | True | False",
        "Attacker 3d10 | 10 | 6 | 6 | 6 | True | True | True"
        " | Defender 2d8 | 8 | 6 | 2 | True | False",
    ]
    assert lines(page, Table)[0].startswith(
        "Attack | 2d6 | 2d8 | 3d8 | 3d10 | 4d10 | 4d12 | 2d6 | 41 | 23 |"
    )
    assert "Entangled. † Up to 3 levels. −1 die, −1 size per level. An action removes one." in (
        lines(page)
    )


def test_the_matchup_sheet():
    ours, theirs = crew_of("name: A", "name: B"), crew_of("name: C", "name: D")
    duels = [[Duel(0.25, 0.75), Duel(0.999, 0.001)], [None, Duel(0, 0)]]
    _, verdict, _, grid, our_targets, their_targets = heat_map(
        ours, theirs, duels, ["So."], []
    ).blocks
    assert said((grid.header, grid.rows)) == "C | D | A | 25% | >99% | B | – | 0%"
    assert said(our_targets.rows) == "A | >99%  D | 25%  C | B | 0%  D | 0%  D"
    assert said(their_targets.rows) == "C | 75%  A | 75%  A | D | <1%  A | 0%  B"
    assert said(verdict) == "So."


@pytest.mark.parametrize(
    "answer",
    [
        "3 tall and 4 low",
        "higher card picks an edge and sets up first",
        "Declare a spot",
        "pass through others, but not stop on one",
        "stops at a tall piece or the table's edge",
        "attacker decides first",
        "does not regenerate",
    ],
)
def test_the_reference_sheet_marks_each_answer_as_a_ruling(answer):
    heading = ""
    for block in PAGES["reference"](crew_of("")).blocks:
        if isinstance(block, Heading):
            heading = block.text
        elif isinstance(block, Paragraph):
            before, found, _ = "".join(span.text for span in block.spans).partition(answer)
            if found:
                assert "†" in heading + before
                return
    pytest.fail("The sheet does not say it.")
