"""Slips in the text, faults in the page, and changes made behind its back, in Chromium."""

import json
from pathlib import Path

from driving import box, expect_notice, opened, press, saved, settle
from playwright.sync_api import expect
from support import CREW, changed, write

from cardgen.files.schema.records import Named, Record
from cardgen.files.schema.shapes import Either, ListOf
from cardgen.web.formats import DOCUMENT, MODEL

SHAPES = ["x", {}, ["x", None, ["x"]], {"x": "1", "y": {"z": ["1"]}}, [{"x": "1"}]]


def filled(shape, depth, slip):
    """A value with the slip under every declared key that lies this deep."""
    shape = shape.long if isinstance(shape, Either) else shape
    if not depth:
        return slip
    if isinstance(shape, ListOf):
        return [filled(shape.item, depth - 1, slip)]
    if isinstance(shape, Named):
        return {"x": filled(shape.value, depth - 1, slip)}
    if isinstance(shape, Record):
        return {name: filled(key.shape, depth - 1, slip) for name, key in shape.keys.items()}
    return None


def crews_with(slip):
    models, crews, depth = [], [], 1
    while (model := filled(MODEL, depth, slip)) != filled(MODEL, depth, None):
        # A team has no hit points or mind to draw, so each model is tried as a character too.
        models += [model, model | {"minions": None, "swarm": None, "use": None}]
        crew = filled(DOCUMENT, depth, slip)
        crews.append(crew if depth < 3 else crew | {"models": None})
        depth += 1
    return [json.dumps(crew) for crew in (*crews, {"name": "All", "models": models})]


def test_every_wrong_shape_under_every_key_is_drawn(page):
    texts = [text for slip in SHAPES for text in crews_with(slip)]
    failures, drawn = opened(page).evaluate(
        """async (texts) => {
          const { state, update } = await import("/static/state.js");
          const { typeText } = await import("/static/store.js");
          const failures = [];
          let drawn = 0;
          for (const text of texts) {
            state.tab = "yaml";
            await typeText(text);
            for (const selected of [null, ...state.ids.map(([id]) => id)]) {
              update({ selected, tab: "form", notice: "" });
              if (state.tab === "form") drawn++;
              else failures.push([state.notice || state.whyNoView, text.slice(0, 200)]);
            }
          }
          return [failures, drawn];
        }""",
        texts,
    )
    assert not failures
    assert drawn > len(texts) > len(SHAPES) * 4


def test_a_file_with_a_slip_opens_and_the_form_mends_it(page):
    write("crew.yaml", CREW + "    abilities: {Armour: 1}\n")
    expect(opened(page).locator(".sheet .problem.error")).to_be_visible()
    press(page, "Add ability")
    box(page, "Search abilities").fill("fearless")
    page.locator(".found button").first.click()
    assert "[Armour 1, Fearless]" in saved(page)


def test_the_text_can_be_saved_whatever_fails(page):
    def without_offers(route):
        route.fulfill(json=route.fetch().json() | {"offers": None})

    def server_fault(route):
        route.fulfill(status=500, json={"error": "A fault."})

    for number, fault in enumerate((without_offers, server_fault)):
        page.route("**/api/view", fault)
        page.goto("about:blank")
        page.goto("/#crew.yaml")
        box(page, "The crew as YAML").fill(f"# {number}\n{CREW}")
        assert saved(page) == f"# {number}\n{CREW}"
        settle(page)
        page.unroute("**/api/view")


def test_typing_on_after_the_file_has_changed_keeps_that_change(page):
    opened(page)
    for tab, label, old, new in (
        ("Build", "Name", "body: 8", "body: 12"),
        ("YAML", "The crew as YAML", "mind: 6", "mind: 9"),
    ):
        press(page, tab)
        box(page, label).first.press("Control+End")
        page.keyboard.type(" #a" if tab == "YAML" else "a")
        page.keyboard.press("Control+s")
        expect(page.get_by_role("button", name="Saved")).to_be_visible()
        write("crew.yaml", theirs := changed(Path("crew.yaml").read_text(), old, new))
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect_notice(page, "loaded again")
        settle(page)
        page.keyboard.press("Control+End")
        page.keyboard.type("Z")
        assert saved(page).replace("Z", "") == theirs.replace("Z", "")


def test_a_change_made_while_the_file_is_being_read_is_not_missed(page):
    def change_it_once_read(route):
        answer = route.fetch()
        write("crew.yaml", changed(Path("crew.yaml").read_text(), "body: 8", "body: 12"))
        route.fulfill(response=answer)

    settle(opened(page))
    page.route("**/open", change_it_once_read, times=1)
    write("crew.yaml", changed(Path("crew.yaml").read_text(), "mind: 6", "mind: 9"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(box(page, "Mind")).to_have_value("9")
    expect(box(page, "Body")).to_have_value("12")


def test_a_closed_tabs_work_sets_this_tabs_aside(page):
    other = opened(page.context.new_page())
    box(opened(page), "Mind").fill("9")
    box(other, "Body").fill("11")
    settle(other)
    other.close()
    expect_notice(page, "would replace your changes")
    press(page, "Bring them here")
    expect(box(page, "Body")).to_have_value("11")
    page.reload()
    page.get_by_text("Compare and choose").click()
    press(page, "Bring it back")
    expect(box(page, "Mind")).to_have_value("9")
    assert saved(page) == changed(f"# Mine\n{CREW}", "mind: 6", "mind: 9")


def test_older_drafts_open_and_cannot_overwrite_the_file_unasked(page):
    mine = changed(CREW, "body: 8", "body: 11")
    set_aside = {"isEdited": False, "setAside": {"text": mine, "ids": [], "selected": None}}
    for draft in ({"text": mine, "version": "old"}, {"text": CREW, "version": "old"} | set_aside):
        opened(page).evaluate(
            """async (draft) => {
              const { state } = await import("/static/state.js");
              localStorage.clear();
              localStorage.setItem(`cardgen:${state.folder.id}:crew.yaml`, JSON.stringify(draft));
            }""",
            draft,
        )
        page.reload()
        if "setAside" in draft:
            press(page, "Undo")
        expect(box(page, "Body")).to_have_value("11")
        expect_notice(page, "changed on disk")


def test_undo_in_the_ability_search_leaves_the_crew_alone(page):
    box(opened(page), "Name").first.press("End")
    page.keyboard.type("s")
    press(page, "Add ability")
    page.keyboard.type("arm")
    for _ in range(5):
        page.keyboard.press("Control+z")
    expect(box(page, "Search abilities")).to_have_value("")
    assert "Porters" in saved(page)


def test_fairness_and_the_home_link_work_when_the_server_is_back(page, server):
    write("rival.yaml", CREW)
    opened(page)
    server.stop()
    page.get_by_role("link", name="cardgen").click()
    expect_notice(page, "not answering")
    press(page, "Fairness")
    expect(page.locator(".sheet")).to_contain_text("not answering")
    server.start()
    expect(page.locator(".forecast")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_role("link", name="cardgen").click()
    expect(page.locator(".crew")).to_have_count(2)


def test_the_header_and_the_problems_agree_on_the_budget(page):
    write("crew.yaml", f"budget: 60\n{CREW}        inflicts: Burnign\n")
    expect(opened(page).get_by_role("status")).to_have_text("90 of 60 points · 30 over")
    expect(box(page, "Problems")).to_contain_text("30 over")
    box(page, "Body").fill("lots")
    expect(page.get_by_role("status")).to_have_text("at least 0 of 60 points")
