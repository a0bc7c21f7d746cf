"""The builder's real journeys, in Chromium."""

import re
from pathlib import Path

from driving import box, drop, expect_points, press, saved
from playwright.sync_api import expect
from support import CREW, CREWS, TEAM, changed, pages, picture, write

import cardgen


def test_from_a_blank_crew_to_the_same_kit_as_the_command_line(page, cli):
    page.goto("/")
    box(page, "Its name").fill("Late Post")
    press(page, "Start blank")
    press(page, "Add model")
    page.get_by_label("Name", exact=True).first.press_sequentially(" <i>: #1", delay=15)
    box(page, "Leader").check()
    box(page, "Attack 1: d12").check()
    press(page, "Attack 1 Strength: more")
    press(page, "Attack 1 multiplier: more")
    press(page, "Add special")
    page.get_by_role("group", name="Special 1").get_by_label("Rolls dice").check()
    box(page, "Difficulty").fill("5")
    box(page, "Portrait file").set_input_files(picture("elsewhere/me.jpg"))
    expect(page.get_by_text("art/me.jpg")).to_be_visible()
    press(page, "Add model")
    box(page, "Kind").select_option("minions")
    expect_points(page, "320 of 900 points · 580 left")
    expect(page.get_by_text("This crew is legal.")).to_be_visible()
    saved(page, "late-post.yaml")
    rating = cardgen.price("late-post.yaml").rating
    expect(page.locator(".points")).to_contain_text(f"580 left · Rating {rating}")
    leader, team = cardgen.load_crew("late-post.yaml").models
    assert ("<i>: #1" in leader.name, leader.leader, str(leader.attacks[0].pool), team.size) == (
        True,
        True,
        "4d12x2",
        5,
    )
    press(page, "Print")
    for label, value in (
        ("Paper", "letter"),
        ("Layout", "duplex"),
        ("Theme", "comic"),
        ("Low ink", "yes"),
    ):
        box(page, label).select_option(value)
    box(page, "Tokens").uncheck()
    with page.expect_download() as download:
        press(page, "Download the PDF")
    parts = "roster,stats,trackers,damage,initiative,reference"
    cli(
        "build",
        "late-post.yaml",
        "--only",
        parts,
        "--paper",
        "letter",
        "--layout",
        "duplex",
        "--theme",
        "comic",
        "--low-ink",
    )
    assert download.value.suggested_filename == "late-post.pdf"
    assert Path(download.value.path()).read_bytes() == Path("output/late-post.pdf").read_bytes()


def test_a_problem_shows_beside_its_field_and_the_card_follows_the_edit(page):
    page.goto("/#crew.yaml")
    card = page.locator(".cards img")
    before = card.get_attribute("src")
    box(page, "Attack 1 Strength").fill("7")
    expect(
        page.get_by_role("group", name="Attack 1", exact=True).locator(".pooled .problem")
    ).to_contain_text("Strength 7 is over")
    assert card.get_attribute("src") != before
    assert saved(page) == changed(f"# Mine\n{CREW}", "3d10", "7d10")
    press(page, "Undo")
    expect(card).to_have_attribute("src", before)
    press(page, "Redo")
    expect_points(page, "130 points")


def test_every_other_field_reaches_the_file(page):
    page.goto("/#crew.yaml")
    for label, value in (
        ("Keywords", "A, B"),
        ("Count", "2"),
        ("Body staggers at", "6"),
        ("Reach", "2"),
        ("Rules text", "Wet."),
        ("Flavour text", "Tired."),
    ):
        box(page, label).fill(value)
    box(page, "Split close and ranged").first.check()
    box(page, "Physical defence, ranged: d4").check()
    press(page, "Add a way to move")
    box(page, "Move name").fill("walk")
    box(page, "More for this attack").select_option("inflicts")
    box(page, "More for this model").select_option("immune")
    page.get_by_role("group", name="Inflicts").get_by_label("Stunned").check()
    page.get_by_role("group", name="Immune to").get_by_label("Entangled").check()
    for label in ("Mindless", "Summoned: not paid for"):
        box(page, label).check()
    box(page, "Does damage").uncheck()
    press(page, "Name, budget and rules")
    box(page, "Rules").select_option("supers")
    box(page, "Card size").select_option("poker")
    box(page, "Colour").fill("#123456")
    box(page, "Budget").fill("500")
    expect_points(page, "0 of 500 points · 500 left")
    saved(page)
    crew = cardgen.load_crew("crew.yaml")
    model, attack = crew.models[0], crew.models[0].attacks[0]
    assert (crew.rules.name, crew.print.card_size, crew.colour.hex) == (
        "Supers",
        "poker",
        "#123456",
    )
    assert (model.keywords, model.count, model.body, model.mind, model.text, model.immune) == (
        ("A", "B"),
        2,
        (8, 6),
        None,
        "Tired.",
        ("Entangled",),
    )
    assert ([move.name for move in model.moves], list(map(str, model.physical))) == (
        ["walk", "fly"],
        ["3d8", "3d4"],
    )
    assert (attack.reach, attack.text, attack.inflicts, attack.damage) == (
        2,
        "Wet.",
        ("Stunned",),
        False,
    )


def test_an_example_with_a_collection(page):
    page.goto("/")
    press(page, "Soot Street Sweeps")
    box(page, "Attack 2: d4").check()
    press(page, "Copy model")
    press(page, "Move model down")
    box(page, "From the collection").select_option("Lamp Terrier")
    press(page, "Take from the collection")
    page.get_by_role("button", name=re.compile("^Smuts")).click()
    press(page, "Remove model")
    saved(page, "soot-street-sweeps.yaml")
    models = cardgen.load_crew("soot-street-sweeps.yaml").models
    assert [model.name for model in models] == [
        "Old Mother Flue",
        "Big Kettle",
        "Old Mother Flue",
        "Roof-Runner",
        "Climbing Boys",
        "Lamp Terrier",
    ]
    assert [attack.pool.skill for attack in models[0].attacks] == [10, 4]
    assert cardgen.load_crew("shelf.yaml").models == cardgen.load_crew(CREWS / "shelf.csv").models


def test_the_yaml_tab_and_the_form_show_one_crew(page):
    page.goto("/#crew.yaml")
    press(page, "YAML")
    box(page, "The crew as YAML").fill(changed(CREW, "    mind", "\tmind"))
    expect(page.locator(".gutter .error")).to_have_text("5")
    expect(page.get_by_text("can only be edited here")).to_be_visible()
    expect(page.get_by_role("button", name="Build")).to_be_disabled()
    box(page, "The crew as YAML").fill(changed(CREW, "Porter", "<img src=x onerror=alert(1)>"))
    press(page, "Build")
    expect(box(page, "Name").first).to_have_value("<img src=x onerror=alert(1)>")
    expect(page.locator(".models img")).to_have_count(0)


def test_unsaved_work_survives_a_reload_and_never_overwrites_a_newer_file(page):
    page.goto("/#crew.yaml")
    box(page, "Body").fill("11")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_visible()
    theirs = changed(CREW, "Porter", "Theirs")
    write("crew.yaml", theirs)
    page.reload()
    expect(box(page, "Body")).to_have_value("11")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed on disk")
    assert Path("crew.yaml").read_text() == theirs
    press(page, "Load it (Undo brings mine back)")
    expect(box(page, "Name").first).to_have_value("Theirs")
    press(page, "Undo")
    press(page, "Overwrite it with mine")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert "body: 11" in Path("crew.yaml").read_text()


def retype(page, label, text):
    box(page, label).first.fill("")
    expect(page.locator("#app")).to_have_attribute("aria-busy", "false")
    box(page, label).first.press_sequentially(text, delay=30)


def test_retyping_a_box_keeps_its_key_in_place_with_its_comment(page):
    text = changed(CREW, "body: 8", "count: 2  # twins\n    body: 8") + changed(
        TEAM, "move: d6", "move: {run: d6, hop: 5d4}"
    )
    write("crew.yaml", text)
    page.goto("/#crew.yaml")
    retype(page, "Count", "12")
    page.get_by_role("button", name=re.compile("^Cleaners")).click()
    retype(page, "Figures", "6")
    box(page, "Move 2: d8").check()
    box(page, "Fixed Strength").check()
    for old, new in (
        ("count: 2", "count: 12"),
        ("minions: 5", "minions: 6"),
        ("5d4", "d8"),
        ("pool: d6", "pool: 6d6, fixed: true"),
    ):
        text = changed(text, old, new)
    assert saved(page) == text


def test_trying_other_kinds_and_coming_back_changes_nothing(page):
    page.goto("/#crew.yaml")
    for kind, points in (("minions", 180), ("swarm", 180), ("character", 90)):
        box(page, "Kind").select_option(kind)
        expect_points(page, f"{points} points")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()


def test_a_pool_that_cannot_be_read_is_shown_as_typed_and_can_be_mended(page):
    write("crew.yaml", changed(CREW, "3d10", "3d10+2"))
    page.goto("/#crew.yaml")
    page.get_by_role("button", name=re.compile("has a bonus")).click()
    expect(page.locator(":focus")).to_have_value("3d10+2")
    page.locator(":focus").fill("3d10")
    assert saved(page) == CREW


def test_dropping_a_photo_on_the_card(page):
    page.goto("/#crew.yaml")
    drop(page.locator(".cards"), "Dropped.png", picture().read_bytes())
    assert "portrait: art/dropped.png" in saved(page)


def test_fairness(page):
    write("rival.yaml", CREW)
    page.goto("/#crew.yaml")
    press(page, "Fairness")
    expect(page.locator(".heat tbody td")).to_have_text("50%")
    expect(page.get_by_text("It leaves out rules written as free text")).to_be_visible()
    press(page, "Show a replay")
    expect(page.get_by_alt_text("Round 1: the table")).to_be_visible()


def test_advice_is_applied_in_a_click(page):
    crew = "name: {}\nmodels:\n" + (
        "  - {{name: A, count: {}, body: 4, mind: 4, move: 2d8,"
        " defence: {{physical: 2d6, mental: 2d6}}, attacks: {{name: B, pool: 3d10, range: 12}}}}\n"
    )
    write("crew.yaml", crew.format("Many", 3))
    write("rival.yaml", crew.format("Few", 2))
    page.goto("/#crew.yaml")
    press(page, "Fairness")
    press(page, "How can I even it?")
    advice = page.locator(".advice li").first
    expect(advice).to_contain_text(re.compile("leave out", re.IGNORECASE), timeout=60_000)
    advice.get_by_role("button", name="Apply").click()
    assert "count: 2" in saved(page)


def test_by_keyboard_in_a_narrow_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("/#crew.yaml")
    box(page, "Attack 1 Strength").focus()
    for key in ("ArrowUp", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect_points(page, "108 points")
    page.keyboard.press("Control+z")
    expect_points(page, "100 points")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    for tab in ("YAML", "Fairness", "Print", "Build"):
        press(page, tab)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_abilities_and_effects(page):
    page.goto("/#crew.yaml")
    press(page, "Add ability")
    page.keyboard.type("less physical")
    expect(page.locator(".found button").first).to_contain_text(re.compile(r"Armour\d+ ptsTakes 1"))
    page.keyboard.press("Enter")
    press(page, "Armour number: more")
    for key in ("blast", "inflicts", "triggers"):
        box(page, "More for this attack").select_option(key)
    box(page, "Blast").fill("2")
    box(page, "Burning").check()
    box(page, "Levels of Burning").select_option("2")
    press(page, "Add trigger")
    box(page, "More for this trigger").select_option("wins")
    box(page, "Wins").fill("2")
    press(page, "Name, budget and rules")
    box(page, "More for this crew").select_option("abilities")
    box(page, "New ability").fill("Grim")
    press(page, "Add ability")
    box(page, "More for this ability").select_option("aura")
    box(page, "Range").fill("3")
    box(page, "Affects").select_option("enemies")
    box(page, "Condition").select_option("Afraid")
    text = saved(page)
    (porter,) = cardgen.load_crew("crew.yaml").models
    mop = porter.attacks[0]
    assert (porter.abilities[0].armour, mop.blast, mop.inflicts, mop.triggers[0].wins) == (
        2,
        2,
        ("Burning",) * 2,
        2,
    )
    assert "aura: {range: 3, affects: enemies, condition: Afraid}" in text


def test_the_print_tab_offers_a_reprint(page):
    page.goto("/#crew.yaml")
    with page.expect_download():
        press(page, "Download kit")
    box(page, "Attack 1: d12").check()
    press(page, "Print")
    expect(page.get_by_text("Porter: Mop 3d10 → 3d12, 90 → 96 points")).to_be_visible()
    with page.expect_download() as waiting:
        press(page, "Download only the changes")
    assert waiting.value.suggested_filename == "crew-reprint.pdf"
    assert len(pages(Path(waiting.value.path()).read_bytes())) == 2
