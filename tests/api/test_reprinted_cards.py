"""A reprint must hold every card that a player lacks."""

import pytest
from support import CREW, TEAM, changed, text_of, write

import cardgen
from cardgen.editions.records import read_record
from cardgen.render.attachments import record_in

TRIGGERED = CREW + "        triggers: [{name: Soak, wins: 2, damage: 1, text: It drips.}]\n"


def reprinted(cli, before, after):
    cli("build", write("crew.yaml", before), "--only", "stats,trackers")
    cli("reprint", write("crew.yaml", after))
    return text_of("output/crew-reprint.pdf")


def test_a_new_models_cards_are_printed_beside_a_changed_one(cli):
    printed = reprinted(cli, CREW, changed(CREW, "3d10", "4d10") + TEAM)
    assert "Mop" in printed and "Brooms" in printed


def test_a_new_models_cards_are_printed_when_nothing_else_has_changed(cli):
    printed = reprinted(cli, CREW, CREW + TEAM)
    assert "Brooms" in printed and "Porter" not in printed


@pytest.mark.parametrize(
    ("old", "new"),
    [("Soak", "Drench"), ("drips", "pours"), ("wins: 2", "wins: 3"), ("damage: 1", "damage: 2")],
)
def test_a_changed_trigger_changes_the_cards_code_even_at_the_same_price(old, new):
    rules = write("rules.yaml", "costs: {trigger: 0, trigger_damage: 0}")

    def code(text):
        crew = cardgen.load_crew_text(text, rules=rules)
        assert cardgen.price(crew).total == 90
        edition = read_record(record_in(cardgen.build(crew, parts=["stats"]).pdf))
        return edition.entries["stats/porter/1"].code

    assert code(TRIGGERED) != code(changed(TRIGGERED, old, new))
