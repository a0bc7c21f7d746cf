"""An action, a trigger or an ability in one line."""

import csv
import re
from io import StringIO
from pathlib import Path
from textwrap import indent

import pytest
from support import CREW, ROOT, changed, load, text_of, write

import cardgen
from cardgen.api.saving_as import convert
from cardgen.files.formats.definitions import stock_definitions
from cardgen.rules.effects import Trigger

HEAD = CREW[: CREW.index("    attacks:")]
SHEET = {"Name": "Porter", "Body": 8, "Mind": 6, "Move": "2d8", "Physical": "3d8", "Mental": "2d10"}
IN_LINES = """\
    abilities: [Asbestos Coat, Kiln-Hardened]
    attacks:
      Flame Jet: 4d10x2, range 12, blast 2; Scorch; on 3 wins push 2, damage 1
      Dazzle: 3d12, mental, range 8, no damage, Stunned
    specials:
      - Cauterise: 2d8, range 2, heals body, uses 2
        text: It stings.
      - "To Me: range 6, leads 3, free"
triggers:
  Scorch: on 2 wins Burning
abilities:
  Asbestos Coat: ignores blasts, immune Burning, cost 6
  Kiln-Hardened: on defence Burning, cost 8
"""
IN_KEYS = """\
    abilities: [Asbestos Coat, Kiln-Hardened]
    attacks:
      - name: Flame Jet
        pool: 4d10x2
        range: 12
        blast: 2
        triggers: [{name: Scorch, wins: 2, inflicts: Burning}, {wins: 3, push: 2, damage: 1}]
      - {name: Dazzle, pool: 3d12, type: mental, range: 8, damage: false, inflicts: Stunned}
    specials:
      - {name: Cauterise, pool: 2d8, range: 2, heals: body, uses: 2, text: It stings.}
      - {name: To Me, range: 6, leads: 3, free: true}
abilities:
  Asbestos Coat: {ignores: blasts, immune: Burning, cost: 6}
  Kiln-Hardened: {on_defence: {inflicts: Burning}, cost: 8}
"""


def with_line(line, key="attacks", more=""):
    return f"{HEAD}    {key}:\n      {line}\n{more}"


def action(line, key="attacks", more=""):
    return load(with_line(line, key, more)).models[0].actions[0]


def sheet(cells, *tables):
    text = StringIO()
    row = SHEET | cells
    csv.writer(text).writerows([row, row.values(), *(n for each in tables for n in ([], *each))])
    return write("shelf.csv", text.getvalue())


def shelved(cells, *tables):
    return cardgen.load_crew(sheet(cells, *tables)).models[0]


def test_a_line_and_its_long_form_give_the_same_card_price_and_code():
    lines, keys = (cardgen.build(load(HEAD + each)) for each in (IN_LINES, IN_KEYS))
    assert load(HEAD + IN_LINES).models == load(HEAD + IN_KEYS).models
    assert (lines.pdf, lines.diagnostics) == (keys.pdf, ())
    assert cardgen.price(load(HEAD + IN_LINES)).total == 60 + 93 + 36 + 22 + 23 + 14


def test_a_sheet_holds_the_same_lines_in_one_cell_each():
    cells = {
        "Abilities": "Asbestos Coat; Kiln-Hardened: on defence Burning, cost 8",
        "Attack 1": "Flame Jet: 4d10x2, range 12, blast 2; Scorch; on 3 wins push 2, damage 1",
        "Attack 2": "Dazzle: mental, range 8, no damage, Stunned",
        "Attack 2 pool": "3d12",
        "Special 1": "Cauterise: 2d8, range 2, heals body, uses 2",
        "Special 1 text": "It stings.",
        "Specials": "To Me: range 6, leads 3, free",
    }
    abilities = ["Ability", "Cost"], ["Asbestos Coat: ignores blasts, immune Burning", 6]
    for triggers in (
        (["Trigger"], ["Scorch: on 2 wins Burning"]),
        (["Trigger", "Wins", "Inflicts"], ["Scorch", 2, "Burning"]),
    ):
        assert shelved(cells, abilities, triggers) == load(HEAD + IN_KEYS).models[0]


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx"])
def test_lines_and_named_triggers_survive_converting(suffix):
    source = write("crew.yaml", HEAD + IN_LINES)
    found = convert(source, Path(f"there.{suffix}"))
    assert found == ()
    assert cardgen.load_crew(f"there.{suffix}").models == cardgen.load_crew(source).models


@pytest.mark.parametrize(
    "line",
    [
        'Jet: BLAST 2IN,range 12" ,4D10 × 2, burning 2 ; ON 2 WINS Push 2.',
        "Jet: 12” range, 4d10*2, blast 2,0, inflicts Burning 2; 2 wins push 2",
        "Jet: 4d10x2, range 12, blast 2, Burning and Burning; push 2, on 2 wins",
        "Jet: 4d10x2, range 12,\n        blast 2, Burning 2;\n        on 2+ wins, push 2",
        "Jet: 4d10x2, range 12, blast 2, Burning 2; pushes 2 inches on 2 wins",
        '- "Jet: 4d10x2, range: 12, blast: 2, Burning 2; on 2 wins push 2"',
        '- name: "Jet: 4d10x2, range 12, blast 2, Burning 2; on 2 wins push 2"',
        "- Jet: 4d10x2, blast 2, Burning 2\n        range: 12\n        triggers: on 2 wins push 2",
        "Jet: {pool: 4d10x2, range: 12, blast: 2, inflicts: Burning 2, triggers: 2 wins push 2}",
    ],
)
def test_phrases_come_in_any_order_case_and_spelling(line):
    assert action(line) == action("Jet: 4d10x2, range 12, blast 2, Burning 2; on 2 wins push 2")


@pytest.mark.parametrize("name", ["Blast", "Push", "Range", "Swarm", "Flame", "X-Ray", "Cut, Hard"])
def test_an_action_may_be_named_like_a_key(name):
    crew = load(with_line(f"{name}: 3d8, push 2\n      Mop: 2d6\n      text: Wet."))
    assert [(n.name, n.text) for n in crew.models[0].attacks] == [(name, ""), ("Mop", "Wet.")]


@pytest.mark.parametrize(
    ("name", "is_noted"),
    [
        ("Motto: Never Again", False),
        ("Order: Push Them Back", False),
        ("Herald: Summons the Dead", True),
        ("Gift: Free", True),
        ("Aura: Burning", True),
        ("Trait: Rage 2", True),
        ("Guard: range 3, takes the blow for a friend", True),
    ],
)
def test_a_special_that_is_only_a_name_stays_one(name, is_noted):
    for path in (
        write("crew.yaml", with_line(f'- "{name}"', "specials")),
        sheet({"Special 1": name}),
    ):
        crew = cardgen.load_crew(path)
        assert (crew.models[0].specials[0].name, cardgen.price(crew).total) == (name, 60)
        assert [each.code for each in crew.diagnostics] == ["only-a-name"] * is_noted


def test_a_name_beside_keys_is_never_read_as_a_line():
    crew = load(changed(CREW, "name: Mop", 'name: "Stance: push 2"'))
    assert (crew.models[0].attacks[0].name, crew.diagnostics) == ("Stance: push 2", ())
    convert(Path("crew.yaml"), Path("shelf.csv"))
    assert cardgen.load_crew("shelf.csv").models == crew.models


@pytest.mark.parametrize(
    ("line", "phrase", "code", "words"),
    [
        ("3d8, rnage 12", "rnage", "bad-phrase", "Did you mean 'range 12'?"),
        ("3d8, Burnign 2", "Burnign", "bad-phrase", "Did you mean 'Burning 2'?"),
        ("3d8, no damge", "no damge", "bad-phrase", "Did you mean 'no damage'?"),
        ("3d8, mentl", "mentl", "bad-phrase", "Did you mean 'mental'?"),
        ("3d8, blast", "blast", "bad-phrase", "needs a value"),
        ("3d8, blast two", "blast", "bad-length", "'two' is not a distance"),
        ("3d8, range 6 blast 2", "range", "bad-phrase", "'range 6, blast 2'"),
        ("3d8, damage 1", "damage", "bad-phrase", "multiplier"),
        ("3d8, heals body", "heals", "bad-phrase", "Only a special"),
        ("3d8, on 2 wins push 2", "on 2", "bad-phrase", "semicolon"),
        ("3d8, the floor gets wet", "the floor", "bad-phrase", "Rules text"),
        ("range 6, 3d7", "3d7", "no-such-die", "d7"),
        ("range 6, 3e10", "3e10", "bad-pool", "not a pool"),
        ("3d8, push 1, push 2", "push 2", "repeated-key", "second time"),
        ("3d8, Burning 9", "Burning", "out-of-range", "the most is 3"),
        ("3d8; on 1 win push 1, on 2 wins again", "on 2", "repeated-key", "semicolon"),
        ("3d8; Flury", "Flury", "unknown-trigger", "Did you mean 'Flurry'?"),
        ("3d8; range 12", "range", "unknown-trigger", "commas"),
        ("3d8; on 2 wins psuh 2", "psuh", "bad-phrase", "Did you mean 'push 2'?"),
        ("3d8; on two wins push 2", "two", "bad-number", "digits"),
    ],
)
def test_a_slip_is_named_at_its_phrase(line, phrase, code, words):
    (found,) = cardgen.check(write("crew.yaml", with_line(f"Mop: {line}")))
    assert (found.line, found.code) == (9, code)
    assert found.excerpt[found.column - 1 :].startswith(phrase)
    assert words in f"{found.message} {found.hint}"
    (in_a_cell,) = cardgen.check(sheet({"Attack 1": f"Mop: {line}"}))
    assert (in_a_cell.cell, in_a_cell.message) == ("G2", found.message)


def test_a_key_both_in_the_line_and_beside_it_is_an_error():
    (found,) = cardgen.check(write("crew.yaml", with_line("- Mop: 3d8, range 6\n        range: 8")))
    assert (found.line, found.code) == (10, "repeated-key")
    (found,) = cardgen.check(sheet({"Attack 1": "Mop: 3d8, range 6", "Attack 1 range": 8}))
    assert (found.cell, found.code) == ("H2", "repeated-key")


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        (
            "armor n, Die-Hard, immune Burning, Afraid",
            "armour: n, die_hard: true, immune: [Burning, Afraid]",
        ),
        ("ignores cover and pushes, no scores", "ignores: [cover, pushes], scores: false"),
        ('sets up 4", scores no, cost -5', "sets_up: 4, scores: false, cost: -5"),
        ("aura 3, enemies, Afraid", "aura: {range: 3, affects: enemies, condition: Afraid}"),
        ("on defense damage 1, cost 9, steps 2", "on_defence: {damage: 1, steps: 2}, cost: 9"),
        ("bonus dice 1, against Undead", "bonus: {strength: 1, against: Undead}"),
    ],
)
def test_an_ability_is_a_line_too(line, keys):
    first, second = (
        load(f"{HEAD}    abilities: Knack 2\nabilities:\n  Knack: {each}").models
        for each in (line, f"{{{keys}}}")
    )
    assert first == second


def test_a_dozen_triggers_are_in_stock_and_each_does_something():
    names = [each.name for each in stock_definitions("triggers").values()]
    crew = load(with_line("; ".join(["Mop: 4d10", *names])))
    assert (len(names), crew.diagnostics) == (12, ())
    assert all(each != Trigger(each.name, each.wins) for each in crew.models[0].attacks[0].triggers)


def test_a_crews_trigger_beats_its_collections_which_beats_the_rules_and_the_stock():
    def pushed(*places):
        own = {
            n: f"triggers: {{Flurry: on 1 win push {len(n)}}}\n" * (n in places)
            for n in ("rules", "shelved", "own")
        }
        write("house.yaml", f"kind: ruleset\n{own['rules']}")
        write("shelf.yaml", f"kind: collection\n{with_line('Mop: 3d8; flurry')}{own['shelved']}")
        text = "name: A\nrules: house.yaml\ncollection: shelf.yaml\nmodels: [use: Porter]\n"
        (model,) = load(text + own["own"]).models
        Path("alone.yaml").unlink(missing_ok=True)
        convert(Path("crew.yaml"), Path("alone.yaml"))
        assert cardgen.load_crew("alone.yaml").models[0].attacks == model.attacks
        return model.attacks[0].triggers[0].push, bool(model.as_shelved)

    assert pushed() == (0, True)
    assert pushed("rules") == (5, True)
    assert pushed("rules", "shelved") == (7, True)
    assert pushed("rules", "shelved", "own") == (3, False)


def test_a_named_trigger_may_need_other_wins_and_keeps_to_attacks():
    assert action("Mop: 4d8; Flurry on 4 wins").triggers == (Trigger("Flurry", 4, again=True),)
    (found,) = cardgen.check(write("crew.yaml", with_line("Wave: 3d8, push 1; Flurry", "specials")))
    assert "a special cannot" in found.message


def test_a_trigger_in_keys_is_never_taken_for_the_stock_one_of_its_name():
    crew = load(f"{CREW}        triggers: [{{name: Flurry, wins: 2}}]")
    assert crew.models[0].attacks[0].triggers == (Trigger("Flurry", 2),)
    assert [each.code for each in crew.diagnostics] == ["only-a-name"]
    convert(Path("crew.yaml"), Path("shelf.csv"))
    assert cardgen.load_crew("shelf.csv").models == crew.models


def test_a_triggers_own_column_may_name_one_or_hold_its_line():
    cells = {"Attack 1": "Mop: 3d8", "Attack 1 trigger 1": "Slop", "Attack 1 trigger 2": "; Leech"}
    cells |= {"Attack 1 trigger 3": "on 3 wins push 1", "Attack 1 trigger 3 text": "Wet."}
    model = shelved(cells, (["Trigger"], ["Slop: on 2 wins Slowed"]))
    assert model.attacks[0].triggers == (
        Trigger("Slop", 2, inflicts=("Slowed",)),
        Trigger("Leech", 2, drains=1),
        Trigger("", 3, push=1, text="Wet."),
    )
    convert(Path("shelf.csv"), Path("again.xlsx"))
    assert cardgen.load_crew("again.xlsx").models == (model,)


def test_a_trigger_with_no_rule_yet_is_free_and_one_with_no_name_is_billed_by_its_wins(cli):
    crew = load(with_line("Mop: 3d10; Slop; on 2 wins push 2", more="triggers:\n  Slop:\n"))
    printed = text_of(cardgen.build(crew, parts=["stats"]).pdf).replace("\xa0", " ")
    assert "Slop. 2 wins: Push 2" in printed
    assert cardgen.price(crew).total == 92
    assert "Mop: on 2 wins" in cli("cost", "crew.yaml").output


def test_a_playtest_can_try_a_trigger(cli):
    for name, line in (("a", "Mop: 3d10; Deep Cut"), ("b", "Mop: 3d10")):
        write(f"{name}.yaml", with_line(line))
    tried = [f"--try=triggers: {{{name}: on 1 win damage 5}}" for name in ("Deep Cut", "Leech")]
    said = " ".join(cli("playtest", "a.yaml", "b.yaml", "--games", 20, *tried).output.split())
    assert "has the ruleset's 'Leech'" in said and "ruleset's 'Deep Cut'" not in said


@pytest.mark.parametrize("more", ["", ",Special 1", ",Attack 1 text"])
def test_a_line_that_a_csv_file_cuts_in_two_is_never_read_by_half(more):
    text = f"{','.join(SHEET)},Attack 1{more}\nPorter,8,6,2d8,3d8,2d8,Mop: 3d8, range 6\n"
    (found,) = (n for n in cardgen.check(write("shelf.csv", text)) if n.severity == "error")
    assert (found.cell, "double quotes" in found.hint) == ("H2", True)


def test_the_manuals_characters_work_as_they_are_written():
    manual = (ROOT / "docs/lines.md").read_text("utf-8")
    headings, row = (
        re.search(rf"(?m)^\| ({first} \|.*) \|$", manual)[1].split(" | ")
        for first in ("Name", "Cinder Annie")
    )
    shelf = cardgen.load_crew(sheet(dict(zip(headings, row, strict=True))))
    ((jet, _), (_, coat)) = shelf.models[0].attacks, shelf.models[0].abilities
    assert (jet.blast, jet.triggers[0].inflicts, coat.ignores) == (2, ("Burning",), ("blasts",))
    crew, abilities = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    assert shelf.diagnostics == load(f"name: A\n{crew}").diagnostics == ()
    assert load(f"{CREW}abilities:\n{indent(abilities, '  ')}").diagnostics == ()


@pytest.mark.parametrize(
    ("cells", "code", "words"),
    [
        ({"Attack 1": "Mop: 3d8; Deep Cut on 3 wins, push 2"}, "only-a-name", "'; Deep Cut' alone"),
        ({"Attack 1": "Mop: 3d8; Stunned on 2 wins, push 2"}, "only-a-name", "on 2 wins Stunned"),
        ({"Attack 1": "Mop - 3d8, range 8"}, "bad-phrase", "colon"),
        ({"Special 1": "Wave - range 8, leads 2"}, "only-a-name", "colon"),
        ({"Special 1": "Bless: cures Burning, Poisoned"}, "bad-phrase", "Burning and Poisoned"),
        ({"Special 1": "Stare: 2d8, mental, push 1"}, "bad-phrase", "'against mental'"),
        ({"Abilities": "X: bonus dice 1, against Undead and Beast"}, "unknown-condition", "each"),
        ({"Abilities": "X: cannot score"}, "unknown-ability", "If it is a line"),
    ],
)
def test_what_might_mean_something_else_is_never_read_in_silence(cells, code, words):
    assert any(n.code == code and words in n.hint for n in cardgen.check(sheet(cells)))


def test_a_row_of_a_table_is_a_line_if_the_models_use_only_its_name():
    cells = {"Abilities": "Sour; Aura: Burning", "Attack 1": "Mop: 3d8; Infect"}
    abilities = ["Ability"], ["Sour: Immune Poisoned"], ["Aura: Burning"]
    model = shelved(cells, abilities, (["Trigger"], ["Infect: Poisoned"]))
    assert (model.immune, model.abilities[1].name) == (("Poisoned",), "Aura: Burning")
    assert model.attacks[0].triggers == (Trigger("Infect", 1, inflicts=("Poisoned",)),)
