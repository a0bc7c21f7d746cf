import pickle

import pytest
from support import ROOT, changed, crew_of, pages, text_of, write

import cardgen
from cardgen.editions.printed_words import words_of
from cardgen.pieces.cards.stat_card import stat_cards
from cardgen.pieces.cards.tracker import trackers
from cardgen.pieces.pages.glossary import glossary
from cardgen.pieces.pages.play_sheet import play_sheet
from cardgen.pieces.wording.rules_text import rules_text
from cardgen.rules.costs import model_cost
from cardgen.rules.dice_bag import dice_to_bring

AXE = "attacks: [{name: Axe, pool: %s, triggers: [{name: Hew, wins: 2, damage: 1}]}]"


def said(crew, make=stat_cards):
    return words_of(next(make(crew.models[0], crew)))


def test_a_bonus_prints_as_the_dice_that_it_gives():
    boosted = crew_of(f"move: 2d6, abilities: [Fleet 3, Ferocious 2], {AXE % '2d8'}")
    same = crew_of(f"move: 2d12, {AXE % '4d8'}")
    card, plain = said(boosted), said(same)
    assert {key for key in card if card[key] != plain.get(key)} == {
        "points",
        "Fleet 3",
        "Ferocious 2",
    }
    assert "+2 dice on attacks (included)." in card["Ferocious 2"]
    assert said(boosted, trackers) == said(same, trackers)
    bags = [dice_to_bring(each.models, each.conditions, each.rules) for each in (boosted, same)]
    assert bags[0] == bags[1]


def test_a_bonus_against_a_condition_is_not_included():
    assert said(crew_of(f"abilities: [Merciless], {AXE % '2d8'}"))["Axe"][0] == "2d8"


def test_a_special_that_defends_takes_a_bonus_on_defences():
    assert said(crew_of("abilities: [Evasive 1, Force Field]"))["Raise the Field"][0] == "4d12"


def test_a_team_adds_its_bonus_to_its_figures():
    crew = crew_of(f"minions: 4, abilities: [Ferocious 2], {AXE % 'd8'}")
    assert said(crew)["Axe"][0] == "N+2d8"
    assert said(crew, trackers)["~Entangled, Axe"][0].startswith("N+1 d6")
    assert "(N+2)d8" in str(words_of(play_sheet(crew)))


@pytest.mark.parametrize(
    ("given", "printed"),
    [
        ("Armour 1, Ward 1, Armour 2", ["Armour 3", "Ward 1"]),
        ("Fleet 2, Fleet 1, Fleet 1", ["Fleet 4"]),
        ("Volatile 1, Volatile 2", ["Volatile 1", "Volatile 2"]),
    ],
)
def test_numbers_that_add_up_print_as_one_rule(given, printed):
    crew, twin = (crew_of(f"abilities: [{each}]") for each in (given, ", ".join(printed)))
    assert [each.title for each in crew.abilities] == printed
    assert said(crew) == said(twin)
    assert model_cost(crew.models[0], crew.rules) == model_cost(twin.models[0], twin.rules)


def test_a_rule_named_only_in_text_is_explained():
    own = {"Pilot": {"text": "Friends have Flight and Volatile 2. Enemies become Poisoned."}}
    crew = pickle.loads(pickle.dumps(crew_of("abilities: [Pilot]", abilities=own)))
    for page in (glossary, play_sheet):
        assert {"Flight", "Volatile 2", "Burning", "Poisoned"} <= set(words_of(page(crew)))
    assert said(crew, trackers) == said(crew_of(""), trackers)


def test_part_of_a_name_is_not_a_rule():
    oar = "attacks: [{name: Burning Oar, pool: 2d8, text: Burning Oar splinters.}]"
    crew = crew_of(f"name: Lucky Pete, abilities: [Lucky], {oar}", abilities={"Lucky": {"cost": 2}})
    spans = rules_text("Lucky Pete is Lucky.", crew)
    assert [(each.text, each.bold) for each in spans][:2] == [
        ("Lucky Pete is ", False),
        ("Lucky", True),
    ]
    assert "Burning" not in crew.terms


def test_a_template_that_ignores_a_rule_gets_a_note():
    template = (ROOT / "templates" / "reference.j2").read_text()
    theme = write("mine.yaml", "kind: theme\nreference: mine.j2")
    write("mine.j2", template)
    assert crew_of("", theme=theme).diagnostics == ()
    write("mine.j2", changed(template, 'winning == "share"', "false"))
    (note,) = crew_of("", theme=theme).diagnostics
    assert (note.code, note.severity) == ("stale-template", "note")
    assert note.message.endswith("mention 'winning'")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("name: Usual", ["larger share", "To run,", 'is 36" square']),
        ("winning: points\nrun: false\ntable: 48", ["more points", "Nobody may", 'is 48" square']),
        ("gap: 12\ncosts: {dice: {12: 18}}", ['start 12" apart', "d12 = 18"]),
    ],
)
def test_an_old_template_starts_with_the_true_rules(rules, said):
    theme = ROOT / "tests/released/1.0.0/theme-gothic.yaml"
    crew = crew_of("", theme=theme, rules=write("rules.yaml", rules))
    pdf = cardgen.build(crew, parts=["reference"]).pdf
    first, _, rest = text_of(pdf).partition("Agree a budget")
    assert "These override anything else" in first and "put more points Out wins" in rest
    assert [each for each in said if each not in first] == []
    assert len(pages(pdf)) == 1


def test_a_template_with_no_values_is_overridden_on_every_rule():
    write("mine.j2", "Ties are draws, and Stunned is for good.")
    rules = write(
        "rules.yaml", "tie: surplus\ndamage: scale\ncosts: {multiplier: no, hit_point: 2}"
    )
    crew = crew_of("", theme=write("mine.yaml", "reference: mine.j2"), rules=rules)
    printed = text_of(cardgen.build(crew, parts=["reference"]).pdf)
    said = "has more is a win", "damage scale", "Stunned. Ignore", "is free", "point costs 2"
    assert [each for each in said if each not in printed] == []
    assert "override" not in text_of(cardgen.build(crew_of(""), parts=["reference"]).pdf)
