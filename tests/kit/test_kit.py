"""What the kit says, read back from the PDF."""

import re
from pathlib import Path

import pypdfium2
import pytest
from support import CREW, EXAMPLES, SUPERS, TEAM, changed, kit, pages, text_of, write

import cardgen
from cardgen.rules.abilities import Ability
from cardgen.rules.effects import EFFECTS


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_whole_kit(path):
    crew = cardgen.load_crew(path)
    built = cardgen.build(crew)
    document = pypdfium2.PdfDocument(built.pdf)
    assert built.diagnostics == ()
    assert document.get_metadata_dict()["Title"] == crew.name
    assert [mark.get_title() for mark in document.get_toc()] == [
        *(
            "Roster",
            "Stat cards",
            "Condition trackers",
            "Damage scale",
            "Initiative deck",
            "Quick reference",
            "Glossary",
            "Tokens",
        )
    ]
    assert len(built.pdf) < 400_000
    assert b"Helvetica" not in built.pdf
    assert built.pdf.count(b"/FontFile2") == built.pdf.count(b"/BaseFont") > 0
    assert b"/PrintScaling /None" in built.pdf
    assert path in built.inputs


def test_no_character_on_a_card_is_under_8_points():
    stats = pages(cardgen.build(SUPERS, parts=["stats"]).pdf)[0]
    assert min(round(character["size"], 2) for character in stats.chars) == 8


def test_the_roster():
    printed = text_of(kit(f"budget: 300\ntext: On call.\n{CREW}{TEAM}", ["roster"]).pdf)
    for phrase in (
        "Rules: Faux-Malifaux",
        "On call.",
        "210 of 300 points · 90 left",
        "Porter 90 pts",
        "Mop 30 pts",
        "Rating",
    ):
        assert phrase in printed


def test_a_card_for_each_model_fielded():
    crew = changed(CREW, "body: 8", "body: 10\n    count: 2") + TEAM
    stats, trackers, damage = (
        text_of(kit(crew, [part]).pdf) for part in ("stats", "trackers", "damage")
    )
    for name in ("Porter 1", "Porter 2", "Cleaners"):
        assert (stats.count(name), trackers.count(name)) == (1, 1)
    assert 'MOVE 5"+' in stats
    assert "5 4 3 2 1" in stats
    assert "Mop 2d8 1d6 1d4" in trackers
    assert "Physical def N−1 d6 N−2 d4 N−3 d4" in trackers
    assert damage.count("Body damage 1–4 5–7 8–9 10+") == 2
    assert "Cleaners" not in damage


def test_the_initiative_deck():
    printed = text_of(kit(parts=["initiative"]).pdf)
    assert re.findall(r"Order (\d+) Luck value (\d+)", printed) == [
        (str(n + 1), str(14 - n // 4)) for n in range(52)
    ]
    assert printed.count("Joker Luck value 20") == 2


def test_the_reference_marks_rulings_and_gives_exact_odds():
    printed = text_of(kit(parts=["reference"]).pdf)
    assert "Ignore odd dice. † Lasts the game." in printed
    assert re.search(rf"3d10 \d+ {round(cardgen.odds('3d10', '2d8').win * 100)} ", printed)


def test_many_house_rules_take_a_second_page():
    conditions = "".join(f"  Curse {n}: {{text: {'A long story. ' * 12}}}\n" for n in range(30))
    built = kit(
        parts=["reference", "tokens"], rules=write("rules.yaml", f"conditions:\n{conditions}")
    )
    assert len(pages(built.pdf)) > 2
    assert text_of(built.pdf).count("story.") == 360


def test_tokens():
    printed = text_of(kit(parts=["tokens"]).pdf)
    assert "Staggered" in printed and "Stunned" not in printed and "Entangled" not in printed
    printed = text_of(kit(f"{CREW}        inflicts: [Stunned, Entangled]\n", ["tokens"]).pdf)
    assert all(printed.count(name) >= 6 for name in ("Staggered", "Stunned", "Entangled 3", "Hold"))


def test_choosing_what_to_print(cli):
    write("crew.yaml", CREW + TEAM)
    split = cli(
        "build", "crew.yaml", "--split", "--only", "Stats, roster", "-o", "kits", "--format", "json"
    )
    assert list(map(Path, split.json["written"])) == [
        Path("kits/crew/roster.pdf"),
        Path("kits/crew/stats.pdf"),
    ]
    cli("build", "crew.yaml", "--model", "cleaners")
    printed = text_of("output/crew.pdf")
    assert printed.count("Cleaners") == 2
    assert "Porter" not in printed
    assert "'Cleaners'?" in cli("build", "crew.yaml", "--model", "Cleaner", code=1).stderr
    assert (
        "nothing-to-print"
        in cli("build", "crew.yaml", "--model", "Cleaners", "--only", "damage", code=1).stderr
    )
    assert "'stats'?" in cli("build", "crew.yaml", "--only", "stat", code=2).stderr


def test_an_illegal_crew_is_printed_only_on_request_and_marked(cli):
    write("crew.yaml", changed(CREW, "3d10", "7d10"))
    cli("build", "crew.yaml", code=1)
    assert not Path("output").exists()
    cli("build", "crew.yaml", "--allow-illegal")
    assert "House-ruled: this crew breaks the rules. Strength 7" in text_of("output/crew.pdf")
    cli("build", write("typo.yaml", changed(CREW, "3d10", "3d7")), "--allow-illegal", code=1)


def test_the_examples_use_every_kind_of_model_and_effect():
    crews = list(map(cardgen.load_crew, EXAMPLES))
    models = [model for crew in crews for model in crew.models]
    actions = [action for model in models for action in model.actions]
    abilities = [ability for model in models for ability in model.abilities]
    triggers = [trigger for action in actions for trigger in action.triggers]
    assert len({crew.budget for crew in crews[:3]}) == 1
    assert {model.kind for model in models} == {"character", "minions", "swarm"}
    for things, keys in (
        (models, ("leader", "immune", "summoned", "base")),
        (actions, ("range", "reach", "difficulty", "defends", "cost", "uses", "triggers")),
        ([*actions, *triggers], [effect.key for effect in EFFECTS]),
        # These would change the examples' cards, their balance and their kept games.
        (
            abilities,
            set(Ability._fields)
            - {"brings", "actions", "sets_up", "ignores", "on_defence", "mark"},
        ),
    ):
        assert [key for key in keys if not any(getattr(each, key, None) for each in things)] == []
    assert any(action.pool and action.pool.fixed for action in actions)
    assert any(not action.damage for model in models for action in model.attacks)
