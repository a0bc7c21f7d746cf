"""The Playtest tab, and the house rules that it saves."""

from pathlib import Path

import pytest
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
    assert "Dusk" in saved(page)
    assert Path("others/rival.yaml").read_text("utf-8").startswith("# Theirs\n")
    for name in ("crew.yaml", "others/rival.yaml"):
        rules = load_crew(name).rules
        assert (rules.name, rules.luck_cards, rules.rounds) == ("House Rules 2", 1, 4)


def test_every_ruling_that_bears_on_a_game_is_a_switch(post):
    groups = post("switches", file="crew.yaml", text=CREW)["groups"]
    switches = {".".join(each["path"]): each for group in groups for each in group["switches"]}
    assert RULINGS.keys() - switches.keys() == {"theme"}
    assert switches["damage"]["choices"] == ["hits", "scale"]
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
    kept = post("house-rules", file="crew.yaml", rival="rival.yaml", ruleset=SIX_CARDS)
    assert kept["notes"][0].startswith(("rival.yaml keeps", "rival.yaml could not"))
    assert Path("served/rival.yaml").read_text("utf-8") == rival
