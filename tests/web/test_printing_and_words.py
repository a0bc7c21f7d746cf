"""Why a crew will not print, reprints, and messages in the page's own words."""

import ast
import json
import re
from pathlib import Path

import pytest
import yaml
from driving import box, downloaded, expect_notice, press
from playwright.sync_api import expect
from support import CREW, ROOT, TEAM, write

SHEET = "Name,Body,Mind,Move,Physical,Mental\nPorter,8,6,2d8,3d8,2d10\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CREW.replace("mental: 2d10}", "mental: 2d10]") + TEAM, "Porter, line 7: "),
        (f"rules: supres\n{CREW}", "line 1: .*supres"),
        (CREW + TEAM.replace("move: d6", "move: d7"), "Cleaners, line 13: There is no d7"),
    ],
)
def test_print_gives_the_real_reason(page, text, reason):
    write("crew.yaml", text)
    page.goto("/#crew.yaml")
    press(page, "Download kit")
    expect_notice(page, re.compile(reason))
    press(page, "Print")
    expect(page.locator(".sheet .problem.error").first).to_contain_text(re.compile(reason))


def test_a_reprint_follows_parts_downloads_and_a_rename(page):
    reprint = page.locator(".reprint")
    page.goto("/#crew.yaml")
    write("first.pdf", downloaded(page, "Download kit"))
    box(page, "Attack 1: d12").check()
    press(page, "Print")
    expect(reprint).to_contain_text("the old roster")
    first = re.search(r"Edition (\w+)", reprint.inner_text())[1]
    page.get_by_role("checkbox", name=re.compile("roster", re.I)).uncheck()
    expect(reprint).to_contain_text("Mop 3d10 → 3d12")
    expect(reprint).not_to_contain_text("the old roster")
    downloaded(page, "Download only the changes")
    expect(reprint).to_contain_text("Nothing has changed")
    box(page, "Compare with").select_option(first)
    expect(reprint).to_contain_text("Mop 3d10 → 3d12")
    downloaded(page, "Download the PDF")
    expect(reprint).to_contain_text("Nothing has changed")
    press(page, "Save")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    page.get_by_role("link", name="cardgen").click()
    press(page, "Rename Night Shift")
    box(page, "New name of Night Shift").fill("Day Shift")
    press(page, "Rename")
    page.get_by_role("link", name="Day Shift").click()
    press(page, "Print")
    expect(page.get_by_role("checkbox", name=re.compile("roster", re.I))).not_to_be_checked()
    expect(box(page, "Compare with")).to_contain_text(first)
    box(page, "The code on your roster").fill("zzzz")
    expect(reprint).to_contain_text("there is no edition")
    box(page, "The code on your roster").fill(first.lower())
    expect(reprint).to_contain_text("Mop 3d10 → 3d12")
    box(page, "An old PDF").set_input_files("day-shift.yaml")
    expect_notice(page, "no record of an edition")
    box(page, "An old PDF").set_input_files("first.pdf")
    expect(reprint).to_contain_text("first.pdf")
    expect(reprint).to_contain_text("Mop 3d10 → 3d12")


def test_a_spreadsheet_is_reprinted_and_an_unrelated_one_is_no_collection(page):
    write("shelf.csv", SHEET)
    write("shopping.csv", "Item,Price\nGlue,3\n")
    page.goto("/")
    expect(page.locator(".shelves li")).to_have_count(1)
    expect(page.get_by_text("no headings for models: shopping.csv")).to_be_visible()
    page.locator(".shelves a").click()
    downloaded(page, "Download the cards")
    write("shelf.csv", SHEET.replace("3d8", "4d8"))
    press(page, "Reprint…")
    expect(page.locator(".reprint")).to_contain_text("3d8 → 4d8")
    downloaded(page, "Download only the changes")
    expect(page.locator(".reprint")).to_contain_text("Nothing has changed")
    box(page, "Budget").fill("1")
    press(page, "Propose crews")
    expect(page.get_by_text("Raise the budget, or set “Faction” to all.")).to_be_visible()


def test_the_form_speaks_of_its_own_fields(page):
    slips = CREW.replace("body: 8", "body: 0\n    abilities: [Xyzzy]")
    write("crew.yaml", slips.replace("        pool: 3d10\n", ""))
    page.goto("/#crew.yaml")
    problems = page.locator(".problem-list")
    expect(problems).to_contain_text("needs dice")
    expect(problems).to_contain_text("above “Add model”")
    expect(problems).not_to_contain_text(re.compile("Pool|1,000|the file"))


def test_no_hint_sends_the_page_to_the_command_line():
    talk, marked, found = re.compile(r" --[a-z]{2}|'cardgen \w"), set(), set()
    for folder in ("analysis", "api", "files", "kit", "rules"):
        # The builder never gives saving_as the flags that it speaks of.
        for path in (ROOT / "cardgen" / folder).rglob("*.py"):
            nodes = ast.walk(ast.parse(path.read_text("utf-8"))) if path.stem != "saving_as" else ()
            for node in nodes:
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "CommandTalk":
                    marked.update(ast.walk(node.args[0]))
                elif isinstance(node, ast.Constant) and talk.search(str(node.value)):
                    found.add(node)
    assert len(found) > 10 and [each.value for each in found - marked] == []


def test_a_users_words_are_never_taken_for_cardgens(post):
    text = CREW.replace("body: 8", "body: 8\n    abilities: [body, at the top of the file]")
    problems = post("view", file="crew.yaml", text=text)["problems"]
    assert [each["inForm"]["message"] for each in problems] == [
        "there is no ability 'body'",
        "there is no ability 'at the top of the file'",
    ]


def test_a_reprint_has_the_commands_notes(post):
    post("kit", file="crew.yaml", text=CREW, parts=["stats"])
    [note] = post("changes", file="crew.yaml", text=CREW)["notes"]
    assert "held only stats" in note


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("other.json", json.dumps(yaml.safe_load(CREW), indent="\t", sort_keys=True)),
        ("other.yaml", CREW.replace("Night Shift", '"Night Shift" # ours') + "  - [oops\n"),
    ],
)
def test_json_and_a_crew_with_a_slip_are_copied(post, name, text):
    write(f"served/{name}", text)
    copy = post("copy", file=name, name="Day Shift")["file"]
    assert Path("served", copy).read_text() == text.replace("Night Shift", "Day Shift")
