"""Notices that stay for as long as they should, choices that last, and where the focus goes."""

import re
from pathlib import Path

import pytest
from driving import box, downloaded, drop, expect_notice, opened, press, settle
from playwright.sync_api import expect
from support import CREW, TEAM, changed, text_of, write

RIVAL = changed(CREW, "Night", "Day")
FIGURES = b"Name,Role,Station\nBob,Brawler,Minion\n"


def after_a_look_at_the_disk(page):
    with page.expect_response("**/api/stamp"):
        page.evaluate("window.dispatchEvent(new Event('focus'))")
    page.evaluate("import('/static/files.js').then(({ keepUp }) => keepUp())")


def test_a_numbered_name_is_told_until_it_is_dismissed(page):
    write("figures.csv", b"Name,Role\nOther,Sniper\n")
    write("figures-2-shelf.xlsx", b"Not a workbook.")
    page.goto("/")
    drop(page.locator("label.drop"), "figures.csv", FIGURES)
    expect(page.get_by_role("button", name="Write the shelf")).to_be_enabled()
    after_a_look_at_the_disk(page)
    expect_notice(page, "so this one is figures-2.csv")
    press(page, "Write the shelf")
    expect(page.get_by_role("button", name="Deal a game")).to_be_visible()
    after_a_look_at_the_disk(page)
    expect_notice(page, "This shelf is figures-2-shelf-2.xlsx")


def test_not_answering_goes_when_cardgen_is_back_but_not_saved_stays(page, server):
    opened(page)
    server.stop()
    box(page, "Body").fill("9")
    press(page, "Save")
    expect_notice(page, "Not saved. cardgen is not answering")
    server.start()
    expect(page.get_by_role("alert")).to_have_text(
        "Not saved. cardgen is back, so try again.Dismiss"
    )


def test_a_deleted_crew_is_told_of_and_comes_back_under_its_own_name(page):
    write(".cardgen-deleted/crew.yaml", RIVAL)
    page.goto("/")
    press(page, "Delete Night Shift")
    expect_notice(page, "Night Shift (crew.yaml) is deleted.")
    expect(page.get_by_role("button", name="Bring it back")).to_be_focused()
    press(page, "Bring it back")
    expect_notice(page, "crew.yaml is back.")
    expect(page.locator("main")).to_be_focused()
    assert CREW in Path("crew.yaml").read_text()


def test_a_reload_keeps_the_fight_and_its_pack_has_the_terrain(page):
    write("a.yaml", RIVAL)
    write("b.yaml", changed(CREW, "Night", "Dawn"))
    press(opened(page), "Fairness")
    chosen = {"Against": "b.yaml", "Terrain": "dense", "Scenario": "lamplighters"}
    for label, value in chosen.items():
        box(page, label).select_option(value)
    page.reload()
    for label, value in chosen.items():
        expect(box(page, label)).to_have_value(value)
    briefing = " ".join(text_of(downloaded(page, "Print this game")).split())
    assert "Dawn Shift" in briefing and "dense" in briefing and "scattered" not in briefing


@pytest.mark.parametrize("flags", [[], ["--only", "stats"]])
def test_another_crews_pdf_is_recognised_though_it_has_a_card_in_common(page, cli, flags):
    cli("build", write("rival.yaml", RIVAL + TEAM), *flags)
    press(opened(page), "Print")
    drop(page.locator(".reprint .drop"), "old.pdf", Path("output/rival.pdf").read_bytes())
    whose = "rival.yaml" if flags else "Day Shift"
    expect(page.locator(".reprint .warning")).to_contain_text(f"another crew's, '{whose}'")
    expect(page.locator(".reprint li")).to_have_count(0)
    press(page, "Compare with it anyway")
    expect(page.locator(".reprint")).to_contain_text("Cleaners")


def test_a_renamed_crews_own_pdf_is_not_taken_for_anothers(cli):
    cli("build", write("crew.yaml", CREW))
    write("crew.yaml", RIVAL)
    assert "another" not in cli("reprint", "crew.yaml", "--since", "output/crew.pdf").stderr


def test_crews_of_one_name_are_told_apart_in_a_league(post, cli):
    write("served/old/crew.yaml", CREW)
    write("served/day.yaml", RIVAL)
    rows = post("league", file="crew.yaml", text=CREW, rivals=["old/crew.yaml", "day.yaml"])["rows"]
    names = {"Night Shift (crew.yaml)", "Night Shift (old/crew.yaml)", "Day Shift"}
    assert {row[0]["a"] for row in rows} == {each["b"] for each in rows[0]} == names
    files = (f"served/{each}.yaml" for each in ("crew", "old/crew", "day"))
    told = cli("matchup", *files, "--games", 2).stdout
    assert all(each in told for each in names)


def test_the_focus_never_falls_to_the_page(page):
    page.goto("/")
    press(page, "Rename Night Shift")
    page.keyboard.type("Oops")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Rename Night Shift")).to_be_focused()
    assert Path("crew.yaml").exists()
    press(page, "Start with a captain and a team")
    expect(box(page, "Name").first).to_be_focused()
    press(page, "Remove Attack 1")
    expect(page.get_by_role("button", name="Add attack")).to_be_focused()
    press(page, "Remove Move")
    settle(page)
    assert page.evaluate("Boolean(document.activeElement.closest('.sheet'))")


def test_nothing_covers_the_focused_control_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 700})
    box(opened(page), "Name").first.focus()
    is_clear = """() => {
      const [a, b] = [document.activeElement, document.querySelector(".peek")];
      const [one, other] = [a, b].map((each) => each.getBoundingClientRect());
      return a === b ? "end" : one.bottom <= other.top || one.right <= other.left || a.outerHTML;
    }"""
    stops = 0
    while (found := page.evaluate(is_clear)) != "end":
        assert found is True
        page.keyboard.press("Tab")
        stops += 1
    assert stops > 30


def contrast(first, second):
    def light(colour):
        parts = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in colour)
        return sum(a * b for a, b in zip((0.2126, 0.7152, 0.0722), parts, strict=True)) + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


def test_the_forecasts_labels_can_be_read_while_it_is_still_rough(page):
    write("rival.yaml", RIVAL)
    page.route(
        "**/api/matchup", lambda it: it.request.post_data_json.get("isRough") and it.continue_()
    )
    press(opened(page), "Fairness")
    expect(page.locator(".forecast.rough")).to_have_css("opacity", "1")
    colours = page.locator(".forecast span").evaluate_all(
        "all => all.map((it) => getComputedStyle(it)).map((it) => [it.color, it.backgroundColor])"
    )
    assert len(colours) == 3
    for pair in colours:
        assert contrast(*([int(n) / 255 for n in re.findall(r"\d+", it)] for it in pair)) >= 4.5
