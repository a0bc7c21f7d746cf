"""An edit or a download does what it seems to, or says what else it does."""

import json
from pathlib import Path

import pytest
import yaml
from driving import (
    box,
    choose_model,
    downloaded,
    expect_notice,
    expect_points,
    opened,
    press,
    saved,
    settle,
    view,
)
from playwright.sync_api import expect
from support import CREW, TEAM, changed, text_of, write

import cardgen

BODY = "body: 2, mind: 2, move: d6, defence: {physical: d6, mental: d6}"
CALL = "    specials: [{name: Call, range: 3, summons: Cleaners}]\n"
CALLER = f"{CREW}{CALL}{TEAM}    summoned: true\n"
SPECIAL = ["models", "Porter", "specials", 0]
BOTH = "Porter", "Cleaners"


def test_clearing_a_summons_hires_its_model_again(page):
    text = f"{CREW}    specials: [{{name: Call, range: 3, text: Ho.}}]\n{TEAM}"
    total = cardgen.price(write("crew.yaml", text)).total
    box(opened(page), "More for this special").select_option("summons")
    box(page, "Summons").select_option("Cleaners")
    assert "summoned: true" in saved(page)
    page.reload()
    box(page, "Summons").select_option("")
    expect_notice(page, "Nothing summons Cleaners now, so it is hired")
    expect_points(page, f"{total} points")
    assert saved(page) == text


@pytest.mark.parametrize("edit", [("remove", SPECIAL), ("line", SPECIAL, "Call: range 3, leads 3")])
def test_so_does_any_other_way_of_ending_the_last_summons(post, edit):
    assert "summoned" not in view(post, CALLER, edit, names=BOTH)["text"]
    twice = changed(CALLER, "}]", "}, {name: Shout, range: 6, summons: Cleaners}]")
    assert "summoned: true" in view(post, twice, edit, names=BOTH)["text"]


def test_a_model_stays_summoned_while_its_name_is_half_typed_or_its_summoner_leaves(post):
    half = view(post, CALLER, ("line", SPECIAL, "Call: range 3, summons Clean"), names=BOTH)
    assert "summoned: true" in half["text"]
    left = view(post, CALLER, ("remove", ["models", "Porter"]), names=BOTH)
    assert [each["code"] for each in left["problems"]] == ["never-summoned"]


@pytest.mark.parametrize(
    ("special", "is_noted"),
    [
        ("text: Ho.", True),
        ("text: Dry cleanership.", True),
        ("text: Place the cleaners.", False),
        ("summons: cleaners", False),
    ],
)
def test_check_notes_a_summoned_model_that_nothing_summons(cli, special, is_noted):
    write("crew.yaml", changed(CALLER, "summons: Cleaners", special))
    told = cli("check", "crew.yaml", "--strict").stderr
    assert ("crew.yaml:18:15: note[never-summoned]: nothing summons 'Cleaners'" in told) == is_noted


def test_a_name_cannot_be_shortened_into_another_that_a_summons_would_mean(page):
    imps = "".join(f"  - {{name: {n}, summoned: true, {BODY}}}\n" for n in ("Imp Lord", "Imp"))
    opened(page, f"{CREW}    specials: {{Call: summons Imp Lord, Nod: summons Imp}}\n{imps}")
    before = Path("crew.yaml").read_text()
    choose_model(page, "Imp Lord")
    (name := box(page, "Name").first).fill("Imp")
    expect_notice(page, "Imp Lord keeps its name for now")
    name.blur()
    expect(name).to_have_value("Imp Lord")
    name.fill("")
    name.press_sequentially("Imp Duke")
    settle(page)
    expect(page.get_by_role("alert")).to_have_text("")
    assert saved(page) == before.replace("Imp Lord", "Imp Duke")


def test_nor_can_it_take_the_summons_of_a_figure_on_the_shelf(post):
    write("served/shelf.yaml", f"kind: collection\nmodels:\n{TEAM}")
    own = f"  - {{name: Rat, summoned: true, {BODY}}}\n"
    text = f"collection: shelf.yaml\n{CREW}{CALL}{own}"
    seen = view(post, text, ("set", ["models", "Rat", "name"], "Cleaners"), names=["Porter", "Rat"])
    assert (seen["text"], len(seen["notices"])) == (text, 1)


@pytest.mark.parametrize(
    ("old", "slip", "path", "value"),
    [
        ("mind: 6", "mind: 6\n    abilities: {Sly: Lies.}", ["abilities"], ["Fearless"]),
        ("mind: 6", "mind: 6\n    keywords: [Night, [Day]]", ["keywords"], ["Night", "Dusk"]),
        ("move: 2d8", "move: [2d8, 3d6]", ["move"], "2d8"),
        ("{physical: 3d8, mental: 2d10}", "[3d8, 2d10]", ["defence", "mental"], "2d6"),
    ],
)
def test_the_form_wipes_out_nothing_that_it_cannot_show(post, old, slip, path, value):
    edit = "set", ["models", "Porter", *path], value
    told = view(post, changed(CREW, old, slip), edit, names=["Porter"], status=422)["error"]
    assert f"under “{path[0]}”" in told


def test_nor_a_crews_abilities_that_were_typed_as_a_list(post):
    view(post, f"abilities: [Sly]\n{CREW}", ("set", ["abilities", "New"], {"text": ""}), status=422)


def test_advice_leaves_a_json_crew_as_json(post):
    edit = "set", ["models", "Porter", "attacks", 0, "pool"], "4d8"
    text = json.dumps(yaml.safe_load(CREW))
    seen = view(post, text, edit, names=["Porter"], file="crew.json")
    assert seen["text"] == changed(text, "3d10", "4d8")


def put_caret_after(page, words):
    page.locator("#yaml").evaluate(
        "(box, words) => { const at = box.value.indexOf(words) + words.length;"
        " box.focus(); box.setSelectionRange(at, at); }",
        words,
    )


@pytest.mark.parametrize("words", ["pool: 3d10\n", "move: 2d8", "body: 8"])
def test_the_caret_stays_by_its_words_when_the_file_changes_on_disk(page, words):
    press(opened(page, CREW), "YAML")
    put_caret_after(page, words)
    write("crew.yaml", theirs := f"# a\n{changed(CREW, 'Mop', 'Long Mop')}")
    expect(page.locator("#yaml")).to_have_value(theirs)
    page.keyboard.type(" # b")
    assert saved(page) == changed(theirs, words, f"{words} # b")


def test_and_when_the_form_changes_the_text(page):
    press(opened(page, CREW), "YAML")
    put_caret_after(page, "move: 2d8")
    press(page, "Build")
    box(page, "Name").first.fill("Night Porter")
    held = []
    settle(page)
    page.route("**/api/view", lambda route: held.append(route), times=1)
    box(page, "Body").fill("12")
    press(page, "YAML")
    page.locator("#yaml").focus()
    held[0].continue_()
    expect(page.locator("#yaml")).to_be_editable()
    page.keyboard.type(" # b")
    assert "body: 12\n    mind: 6\n    move: 2d8 # b\n" in saved(page)


def test_download_kit_is_the_whole_kit_whatever_was_printed_last(page):
    whole = downloaded(opened(page), "Download kit")
    press(page, "Print")
    for tick in page.locator(".sheet .row").first.get_by_role("checkbox").all():
        tick.uncheck()
    box(page, "Stat cards").check()
    assert "Quick reference" not in text_of(downloaded(page, "Download the PDF"))
    press(page, "Build")
    page.reload()
    assert downloaded(page, "Download whole kit") == whole


def test_a_copy_has_the_unsaved_changes_and_says_so(page):
    box(opened(page), "Body").fill("11")
    settle(page)
    page.get_by_role("link", name="cardgen").click()
    press(page, "Copy Night Shift")
    expect_notice(page, "night-shift-copy.yaml, has your unsaved changes")
    assert "body: 11" in Path("night-shift-copy.yaml").read_text()
    assert "body: 8" in Path("crew.yaml").read_text()
