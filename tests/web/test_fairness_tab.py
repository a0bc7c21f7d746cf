"""The Fairness tab, and the room that a replay and a card are given."""

import re
from pathlib import Path

from driving import expect_notice, press, saved, settle
from playwright.sync_api import expect
from support import CREW, changed, text_of, write

GUNS = (
    "name: {}\nmodels:\n  - {{name: A, count: {}, body: 4, mind: 4, move: 2d8,"
    " defence: {{physical: 2d6, mental: 2d6}}, attacks: {{name: B, pool: 3d10, range: 12}}}}\n"
)
ODD = f"""{CREW}\
    specials:
      - {{name: Whistles, text: Dogs follow this model., cost: 1}}
  - name: Rat
    summoned: true
    minions: 4
    move: d6
    defence: {{physical: d4, mental: d4}}
    attacks: {{name: Bite, pool: d4}}
"""


def fairness(page):
    page.goto("/#crew.yaml")
    press(page, "Fairness")
    expect(page.locator(".forecast")).to_be_visible()


def test_the_score_the_unplayed_rules_and_the_summoned_are_as_in_the_command(page, cli):
    write("crew.yaml", ODD)
    write("rival.yaml", changed(CREW, "Night", "Day"))
    fairness(page)
    told = cli("matchup", "crew.yaml", "rival.yaml", "--games", "1").stdout
    assert "Night Shift, Porter: Whistles" in told
    expect(page.locator(".unplayed li")).to_have_text(["Night Shift, Porter: Whistles"])
    for table in (".heat", ".results"):
        expect(page.locator(f"{table} th", has_text="summoned")).to_have_text("Rat (summoned)")
    shown = page.inner_text("main")
    shares = re.search(r"Shift (\d+)%, Day Shift \d+%, drawn (\d+)%", shown)
    score = re.search(r"half a win, Night Shift scores (\d+)%", shown)
    assert int(shares[2]) > 4
    assert abs(int(score[1]) - int(shares[1]) - int(shares[2]) / 2) <= 1.5


def test_advice_for_the_rival_changes_only_the_rival_and_only_when_saved(page):
    ours, theirs = GUNS.format("Few", 2), GUNS.format("Many", 3)
    write("crew.yaml", ours)
    write("rival.yaml", theirs)
    fairness(page)
    expect(page.get_by_role("heading", name="Changes to Few")).to_be_visible()
    press(page, "How can they even it?")
    advice = page.locator(".advice li").first
    expect(advice).to_contain_text(re.compile("Many: leave out.*Then Few scores"), timeout=60_000)
    advice.get_by_role("button", name="Open and apply").click()
    expect_notice(page, "You are now in rival.yaml")
    assert Path("rival.yaml").read_text("utf-8") == theirs
    assert saved(page, "rival.yaml") == GUNS.format("Many", 2)
    assert Path("crew.yaml").read_text("utf-8") == ours


def test_a_replay_comes_when_the_server_is_back_and_can_be_read_at_any_width(page, server):
    write("rival.yaml", CREW)
    fairness(page)
    server.stop()
    press(page, "Show a replay")
    expect(page.locator("main .problem.error").first).to_contain_text("not answering")
    server.start()
    line = page.locator(".replay li", has_text="Mop").first
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        expect(line).to_be_visible()
        assert line.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 15
        assert page.locator(".replay img").first.bounding_box()["width"] > 320
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_card_with_two_sides_leaves_the_problems_and_the_bill_in_view(page):
    text = "It keeps the keys of every door in the building. " * 6
    rules = "".join(f"      - {{name: Duty {n}, text: {text}, cost: 1}}\n" for n in "ABCD")
    write("crew.yaml", f"budget: 50\n{CREW}    specials:\n{rules}")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("/#crew.yaml")
    expect(page.get_by_text("Side 1 of 2")).to_be_visible()
    settle(page)
    for part in (".cards img", ".problem-list li", ".bill dl div:has-text('Cost')"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Turn over").press("Enter")
    expect(page.locator(".cards img").first).to_be_hidden()
    expect(page.locator(".cards img").last).to_be_in_viewport(ratio=0.99)


def test_the_replay_is_also_given_as_pages(post):
    pages = post("replay", file="crew.yaml", text=CREW, rival="crew.yaml")["pages"]
    assert pages[0].startswith("data:image/png")


def test_each_crew_keeps_its_side_of_a_scenario_when_the_rival_is_opened(page):
    write("crew.yaml", GUNS.format("Few", 2))
    write("rival.yaml", GUNS.format("Many", 3))
    write("brawl.yaml", "kind: scenario\nname: Brawl\nrounds: 3\nscoring: {for: out}")
    fairness(page)
    expect(page.get_by_label("Scenario", exact=True)).to_contain_text(
        "lamplighters (play this first)"
    )
    page.get_by_label("Scenario", exact=True).select_option("brawl.yaml")
    page.get_by_label("Your side").select_option("second")
    expect(page.locator("main")).to_contain_text("Brawl, with Many as the first side")
    expect(page.locator(".score")).to_contain_text(re.compile(r"Few scores [0-3]?\d%"))
    press(page, "How can they even it?")
    advice = page.locator(".advice li").first
    expect(advice).to_contain_text(re.compile("^Many: .*Then Few scores"), timeout=60_000)
    advice.get_by_role("button", name="Open and apply").click()
    expect_notice(page, "You are now in rival.yaml")
    expect(page.get_by_label("Your side")).to_have_value("first")
    expect(page.locator("main")).to_contain_text("Brawl, with Many as the first side")


def test_the_tab_prints_the_game_as_the_command_does(page, cli):
    write("rival.yaml", changed(CREW, "Night", "Day"))
    fairness(page)
    with page.expect_download(timeout=60_000) as download:
        press(page, "Print this game")
    cli("game", "crew.yaml", "rival.yaml")
    written = Path("output", download.value.suggested_filename)
    assert Path(download.value.path()).read_bytes() == written.read_bytes()
    page.get_by_label("Leave out what I have printed").check()
    page.get_by_text("Also print").click()
    page.get_by_label("Condition trackers").check()
    with page.expect_download(timeout=60_000) as download:
        press(page, "Print this game")
    expect_notice(page, "in output/crew-v-rival-game-earlier.pdf")
    printed = text_of(Path(download.value.path()).read_bytes())
    assert "Entangled" in printed and "To hit" not in printed


def test_crews_under_different_rules_are_asked_which_to_play_by(page):
    write("short.yaml", "kind: ruleset\nname: Short\nrounds: 2\n")
    write("rival.yaml", f"rules: short.yaml\n{changed(CREW, 'Night', 'Day')}")
    page.goto("/#crew.yaml")
    press(page, "Playtest")
    press(page, "Play the game as it is")
    question = page.get_by_label("Which rules do you both play by?")
    expect(question).to_be_visible()
    press(page, "Fairness")
    expect(page.locator(".problem.error")).to_contain_text("differ in 'rounds'")
    expect(page.locator(".forecast")).to_have_count(0)
    question.select_option("short.yaml")
    expect(page.locator("main")).to_contain_text("games of 2 rounds")
    with page.expect_download() as download:
        press(page, "Print this game")
    assert "2 rounds" in text_of(Path(download.value.path()).read_bytes())
    press(page, "Playtest")
    expect(question).to_have_value("short.yaml")
    press(page, "Play the game as it is")
    expect(page.locator(".report")).to_contain_text("of models go Out")
