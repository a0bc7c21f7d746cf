"""The Playtest tab, and the house rules that it saves."""

import json
import re
from pathlib import Path

import pytest
import yaml
from driving import box, expect_notice, press, saved, settle
from playwright.sync_api import expect
from support import CREW, changed, text_of, write

from cardgen import load_crew
from cardgen.files.formats.ruleset_keys import RULINGS

RIVAL = changed(CREW, "Night", "Day")
SIX_CARDS = "kind: ruleset\nname: House Rules\nextends: faux-malifaux\nluck_cards: 6\n"


def test_a_change_is_tried_printed_and_kept_and_nothing_is_lost(page):
    mine = "# Years of work\nkind: ruleset\nname: Mine\nluck_cards: 1\nrounds: 2\n"
    write("house-rules.yaml", mine)
    write("crew.yaml", f"rules: house-rules.yaml\n{CREW}")
    write("others/rival.yaml", f"# Theirs\n{RIVAL}")
    page.goto("/#crew.yaml")
    press(page, "Name, budget and rules")
    box(page, "Crew name").fill("Dusk Shift")
    settle(page)
    press(page, "Playtest")
    expect(box(page, "Luck cards")).to_have_value("1")
    box(page, "Rounds").fill("many")
    press(page, "Try it")
    expect(page.locator(".problem.error")).to_contain_text("“rounds: many”: ")
    box(page, "Rounds").fill("4")
    press(page, "Try it")
    page.get_by_label("Which rules do you both play by?").select_option("house-rules.yaml")
    press(page, "Try it")
    expect(page.locator(".fine .finding")).to_contain_text("Games take longer")
    expect(page.get_by_role("img", name="Average score: Dusk Shift")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    told = page.locator(".finding p").all_inner_texts()
    with page.expect_download() as download:
        press(page, "Print this playtest")
    printed = " ".join(text_of(Path(download.value.path()).read_bytes()).split())
    assert all(sentence in printed for sentence in told)

    press(page, "Save as house rules")
    expect_notice(page, "Save it to keep that")
    assert Path("house-rules.yaml").read_text("utf-8") == mine
    assert "Dusk" not in Path("crew.yaml").read_text("utf-8")
    assert Path("others/rival.yaml").read_text("utf-8") == f"# Theirs\n{RIVAL}"
    expect(page.locator(".asking .differs")).to_contain_text("../house-rules-2.yaml")
    assert "Dusk" in saved(page)
    press(page, "Change it")
    expect_notice(page, "others/rival.yaml now uses them")
    assert Path("others/rival.yaml").read_text("utf-8").startswith("# Theirs\n")
    for name in ("crew.yaml", "others/rival.yaml"):
        rules = load_crew(name).rules
        assert (rules.name, rules.luck_cards, rules.rounds) == ("House Rules 2", 1, 4)


def test_every_ruling_that_bears_on_a_game_is_a_switch(post):
    groups = post("switches", file="crew.yaml", text=CREW)["groups"]
    switches = {".".join(each["path"]): each for group in groups for each in group["switches"]}
    assert RULINGS.keys() - switches.keys() == {"theme"}
    assert switches["damage"]["choices"] == [["hits", "hit points"], ["scale", "the damage scale"]]
    words = {said for each in switches.values() for _, said in each["choices"]}
    assert {each for each in words if " " not in each} == {"yes", "no"}
    values = [switches[key]["value"] for key in ("run", "costs.summons", "limits.minions")]
    assert values == ["yes", "0.5", "4 to 8"]
    assert [switches[key]["value"] for key in ("actions", "engagement", "cover")] == [
        "1",
        "no",
        "1",
    ]


@pytest.mark.parametrize(
    "rival", [f"rules: own.yaml\n{RIVAL}    abilities: [Sly]\n", f"{RIVAL}  - [unclosed\n"]
)
def test_a_rival_that_cannot_take_the_rules_is_left_as_it_is(post, rival):
    write("served/own.yaml", "kind: ruleset\nabilities:\n  Sly: {text: Sly., cost: 1}\n")
    write("served/rival.yaml", rival)
    kept = post("house-rules", file="crew.yaml", text=CREW, rival="rival.yaml", ruleset=SIX_CARDS)
    assert kept["crews"][1]["refusal"].startswith(("rival.yaml keeps", "rival.yaml could not"))
    assert Path("served/rival.yaml").read_text("utf-8") == rival


def try_out(page, file="crew.yaml"):
    page.goto(f"/#{file}")
    press(page, "Playtest")
    box(page, "Equal highest dice").select_option(label="nobody scores")


def test_neither_crew_is_made_illegal_unasked(page):
    write("crew.yaml", CREW)
    write("rival.yaml", rival := f"rules: supers\n{changed(RIVAL, '3d10', '9d10')}")
    page.goto("/#crew.yaml")
    press(page, "Playtest")
    page.get_by_text("Limits").click()
    box(page, "Strength").fill("2")
    press(page, "Try it")
    expect(page.locator(".fine .finding h3")).to_have_text("With “Strength (limit): 2”")
    press(page, "Save as house rules")
    for file, was in (("crew.yaml", "Faux-Malifaux"), ("rival.yaml", "Supers")):
        expect_notice(page, f"Should {file} use the new rules, in place of {was}? It would then br")
        expect(page.get_by_role("button", name="Change it anyway")).to_be_visible()
        press(page, "Leave it")
    expect(page.locator(".asking")).to_have_count(0)
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert [Path(each).read_text() for each in ("crew.yaml", "rival.yaml")] == [CREW, rival]


def test_json_crews_stay_json_and_keep_their_layout(page):
    Path("crew.yaml").unlink()
    for name, text, indent in (("ours.json", CREW, "\t"), ("theirs.json", RIVAL, 4)):
        write(name, json.dumps(yaml.safe_load(text), indent=indent))
    before = {name: Path(name).read_text() for name in ("ours.json", "theirs.json")}
    try_out(page, "ours.json")
    press(page, "Try it")
    expect(page.locator(".fine .finding h3")).to_contain_text("Equal highest dice: nobody scores")
    press(page, "Save as house rules")
    press(page, "Change it")
    expect_notice(page, "theirs.json now uses them")
    for name, text in before.items():
        now = Path(name).read_text()
        assert json.loads(now)["rules"] == "house-rules.yaml"
        assert changed(now, ', "rules": "house-rules.yaml"', "") == text


def test_switches_belong_to_their_crew_and_outlast_a_reload(page):
    write("rival.yaml", RIVAL)
    try_out(page)
    page.reload()
    expect(page.locator(".turned")).to_contain_text("Was: more of them scores 1 win.")
    page.get_by_role("link", name="cardgen").click()
    page.get_by_role("link", name="Day Shift").click()
    press(page, "Playtest")
    expect(box(page, "Equal highest dice")).to_have_value("one")


def test_who_gains_is_told_in_a_players_words(post):
    write("served/rival.yaml", changed(RIVAL, "3d10", "6d4"))
    tries = [{"changes": [{"path": ["actions"], "value": "3"}]}]
    report = post(
        "playtest", file="crew.yaml", text=CREW, rival="rival.yaml", tries=tries, isRough=True
    )
    movers = report["tables"][1]
    assert movers["header"][2] == "Damage done" and "100% is enough to put" in movers["note"]
    assert all(re.fullmatch(r"was \d+%, now \d+%", row[2]) for row in movers["rows"])
