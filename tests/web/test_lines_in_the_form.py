"""The form edits a line as it does keys, and leaves the rest of the file alone."""

import pytest
from driving import box, expect_points, opened, press, saved, settle
from playwright.sync_api import expect
from support import CREW, changed

LINES = """\
triggers:
  Scorch: on 2 wins Burning  # hot
abilities:
  Coat: ignores blasts, cost 6
name: Night Shift
models:
  - name: Porter
    body: 8
    mind: 6
    move: 2d8
    defence: {physical: 3d8, mental: 2d10}
    attacks:
      # His favourite.
      Jet: 4d10, range 12", blast 2; Scorch; on 3 wins push 2  # mind the curtains
      Mop:   3D10,Slowed
    specials:
      - Rally: 2d8, heals body  # slow
        text: Chin up.
      - Whistle
      - {name: Call, range: 3, summons: Imp}
      - Beckon: range 6, summons Imp
  - {name: Imp, summoned: true, body: 2, mind: 2, move: d6, defence: {physical: d6, mental: d6}}
"""
JET = 'Jet: 4d10, range 12", blast 2; Scorch; on 3 wins push 2'
FIRST = f"      # His favourite.\n      {JET}  # mind the curtains\n"
SECOND = "      Mop:   3D10,Slowed\n"
ATTACK = ["models", "it", "attacks"]
SPECIAL = ["models", "it", "specials"]


def view(post, text, *edits):
    steps = [dict(zip(("action", "path", "value"), each, strict=True)) for each in edits]
    ids = [["it", "Porter"], ["imp", "Imp"]]
    return post("view", file="crew.yaml", text=text, ids=ids, edits=steps)


@pytest.mark.parametrize(
    ("action", "path", "value", "old", "new"),
    [
        ("set", [*ATTACK, 0, "blast"], "3", "blast 2", "blast 3"),
        ("set", [*ATTACK, 0, "blast"], None, ", blast 2", ""),
        ("set", [*ATTACK, 0, "damage"], False, "blast 2", "blast 2, no damage"),
        ("set", [*ATTACK, 0, "name"], "Blast", "Jet:", "Blast:"),
        ("set", [*ATTACK, 0, "name"], "JET", "Jet:", "JET:"),
        ("set", [*ATTACK, 0, "triggers", 1, "wins"], "2", "on 3", "on 2"),
        ("set", [*ATTACK, 0, "triggers", 0], "Leech", "; Scorch", "; Leech"),
        ("add", [*ATTACK, 0, "triggers"], "Leech", "push 2", "push 2; Leech"),
        ("remove", [*ATTACK, 0, "triggers", 0], None, "; Scorch", ""),
        (
            "move",
            [*ATTACK, 0, "triggers", 0],
            1,
            "Scorch; on 3 wins push 2",
            "on 3 wins push 2; Scorch",
        ),
        (
            "set",
            [*ATTACK, 1, "text"],
            "Wet.",
            "  3D10,Slowed",
            "{pool: 3D10, inflicts: [Slowed], text: Wet.}",
        ),
        ("move", [*ATTACK, 0], 1, FIRST + SECOND, SECOND + FIRST),
        ("remove", [*ATTACK, 1], None, SECOND, ""),
        ("add", ATTACK, {"name": "Mop", "pool": "2d8"}, SECOND, f"{SECOND}      Mop 2: 2d8\n"),
        ("line", [*ATTACK, 1], "Swab: 2d6,push 1", "Mop:   3D10,Slowed", "Swab: 2d6,push 1"),
        ("set", [*SPECIAL, 0, "heals"], "mind", "heals body", "heals mind"),
        ("set", [*SPECIAL, 0, "name"], "Cheer", "Rally", "Cheer"),
        ("set", [*SPECIAL, 0, "text"], "Up!", "Chin up.", "Up!"),
        ("line", [*SPECIAL, 0], "range 2, heals mind", "2d8, heals body", "range 2, heals mind"),
        ("line", [*SPECIAL, 1], "Whistle: leads 2", "Whistle", "Whistle: leads 2"),
        (
            "add",
            [*SPECIAL, 1, "triggers"],
            {"text": "Peep."},
            "- Whistle",
            '- Whistle: ""\n        triggers:\n          - text: Peep.',
        ),
        ("set", [*SPECIAL, 2, "range"], "4", "range: 3", "range: 4"),
        ("set", ["triggers", "Scorch", "wins"], "3", "on 2 wins", "on 3 wins"),
        (
            "set",
            ["abilities", "Coat", "ignores"],
            ["cover", "blasts"],
            "blasts",
            "cover and blasts",
        ),
    ],
)
def test_an_edit_changes_only_its_own_line(post, action, path, value, old, new):
    seen = view(post, LINES, (action, path, value))
    assert seen["text"] == changed(LINES, old, new)
    assert {each["code"] for each in seen["problems"]} <= {"missing-key", "no-effect"}


def test_a_summons_in_a_line_follows_its_models_name_and_pools_follow_its_kind(post):
    text = view(post, LINES, ("set", ["models", "imp", "name"], "Sprite"))["text"]
    assert text == LINES.replace("Imp", "Sprite")
    text = view(post, LINES, ("kind", ["models", "it"], "minions"))["text"]
    assert changed(JET, "4d10", "d10") in text


def test_two_attacks_may_be_given_one_name(post):
    attacks = view(post, LINES, ("set", [*ATTACK, 1, "name"], "Jet"))["data"]["models"][0][
        "attacks"
    ]
    assert [(each["name"], each["pool"]) for each in attacks] == [("Jet", "4d10"), ("Jet", "3d10")]


def test_a_slip_is_shown_at_its_line_and_an_edit_never_drops_it(post):
    text = changed(LINES, "3D10,Slowed", "3d10, rnage 6")
    (problem,) = view(post, text)["problems"]
    assert problem["paths"] == [[*ATTACK, 1, "$line"]]
    assert "2d6, rnage 6" in view(post, text, ("set", [*ATTACK, 1, "pool"], "2d6"))["text"]


def test_an_attack_is_typed_as_a_line_and_the_form_and_card_follow(page):
    opened(page, f"{CREW}        text: It drips.\n")
    line, card = box(page, "In one line"), page.locator(".preview img").first
    expect(line).to_have_value("Mop: 3d10")
    before = card.get_attribute("src")
    line.press("End")
    line.press_sequentially(", rnage 6")
    expect(page.locator(".field:has(input:focus) .problem")).to_contain_text("'range 6'")
    line.fill("Hose: 3d10, range 6, blast 2; Concuss")
    expect(box(page, "Range")).to_have_value("6")
    expect(box(page, "Named trigger")).to_have_value("Concuss")
    expect_points(page, "97 points")
    assert card.get_attribute("src") != before
    box(page, "Range").fill("8")
    press(page, "Add a named trigger")
    settle(page)
    expect(line).to_have_value("Hose: 3d10, range 8, blast 2; Concuss; Concuss")
    assert saved(page).endswith(
        "- Hose: 3d10, range 8, blast 2; Concuss; Concuss\n        text: It drips.\n"
    )


def test_an_ability_that_waits_for_its_line_is_shown_and_can_be_filled_in_or_removed(post):
    text = changed(LINES, "ignores blasts, cost 6", '""')
    assert view(post, text)["data"]["abilities"] == {"Coat": {}}
    assert 'Coat: "ward 1"' in view(post, text, ("set", ["abilities", "Coat", "ward"], "1"))["text"]
    assert "Coat" not in view(post, text, ("set", ["abilities", "Coat"], None))["text"]


@pytest.mark.parametrize("empty", ["", ' ""'])
def test_a_special_that_is_only_a_name_stays_until_it_is_removed(post, empty):
    text = f"{CREW}    specials:\n      Whistle:{empty}\n      Wave: leads 2\n"
    for place, line in enumerate((f"      Whistle:{empty}\n", "      Wave: leads 2\n")):
        step = {"action": "remove", "path": [*SPECIAL, place]}
        seen = post("view", file="crew.yaml", text=text, ids=[["it", "Porter"]], edits=[step])
        assert seen["text"] == changed(text, line, "")
