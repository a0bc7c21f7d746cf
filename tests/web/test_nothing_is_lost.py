"""The ordinary mishaps of using the builder, in Chromium."""

import re
from pathlib import Path
from random import Random

import pytest
from driving import box, choose_model, expect_notice, expect_points, opened, press, saved, settle
from playwright.sync_api import expect
from serving import GAMES
from support import CREW, TEAM, changed, picture, write

import cardgen
from cardgen.web import fairness

TWO = CREW + TEAM


def held_back(page, route):
    """Keeps requests waiting until the function returned is called."""
    page.route(route, lambda request: None)
    return lambda: page.unroute(route)


def test_edits_made_while_the_server_is_stopped_are_saved_when_it_returns(page, server):
    opened(page, TWO)
    server.stop()
    press(page, "Remove model")
    box(page, "Figures").fill("7")
    page.keyboard.press("Control+s")
    expect_notice(page, "Not saved")
    box(page, "Count").fill("3")
    press(page, "Undo")
    expect(box(page, "Count")).to_have_value("")
    server.start()
    page.reload()
    expect(box(page, "Figures")).to_have_value("7")
    assert saved(page) == f"name: Night Shift\nmodels:\n{changed(TEAM, '5', '7')}"


def test_a_closed_tabs_work_is_offered_and_no_other_tab_removes_it(page):
    first, idle = opened(page.context.new_page()), opened(page.context.new_page())
    opened(page)
    box(first, "Body").fill("11")
    box(page, "Mind").fill("9")
    saved(page)
    expect(box(idle, "Mind")).to_have_value("9")
    first.close()
    press(page, "Bring them here")
    expect(box(page, "Body")).to_have_value("11")
    press(page, "Overwrite it with mine")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert "body: 11" in Path("crew.yaml").read_text()


def test_mine_can_be_had_back_after_loading_theirs_and_reloading(page):
    box(opened(page), "Body").fill("11")
    write("crew.yaml", changed(CREW, "Porter", "Theirs"))
    press(page, "Load it (Undo brings mine back)")
    expect(box(page, "Name").first).to_have_value("Theirs")
    page.reload()
    press(page, "Undo")
    press(page, "Save")
    settle(page)
    expect(page.locator(".differs td")).to_contain_text(["Porter", "Theirs", "body: 11", "body: 8"])
    assert "Theirs" in Path("crew.yaml").read_text()
    press(page, "Load it (Undo brings mine back)")
    expect(box(page, "Name").first).to_have_value("Theirs")
    box(page, "Mind").fill("9")
    settle(page)
    page.reload()
    expect(box(page, "Mind")).to_have_value("9")
    page.get_by_text("Compare and choose").click()
    press(page, "Bring it back")
    press(page, "Overwrite it with mine")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert Path("crew.yaml").read_text() == changed(f"# Mine\n{CREW}", "body: 8", "body: 11")


def test_keys_typed_before_a_reply(page):
    text = changed(CREW, "body: 8", "body: {hits: 16, staggered_at: 11}")
    release = held_back(opened(page, text), "**/api/view")
    box(page, "Body").select_text()
    page.keyboard.type("18")
    box(page, "Name").first.fill("Bo")
    release()
    assert saved(page) == changed(changed(text, "16", "18"), "Porter", "Bo")


def test_ticking_a_box_back_restores_its_values(page):
    text = changed(CREW, "physical: 3d8", "physical: {close: 4d10, ranged: 1d6}")
    text += "    specials: [{name: A, pool: 3d12, difficulty: 7}]\n"
    text += changed(TEAM, "pool: d6", "pool: 2d12, fixed: true")
    opened(page, changed(text, "mind: 6", "mind: 9"))
    before = cardgen.load_crew("crew.yaml").models
    for label in ("Mindless", "Rolls dice", "Split close and ranged", "Fixed Strength"):
        choose_model(page, "Cleaners" if label.startswith("Fixed") else "Porter")
        for _ in range(2):
            box(page, label).first.click()
            settle(page)
    page.keyboard.press("Control+s")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert cardgen.load_crew("crew.yaml").models == before


def test_an_undo_and_a_slow_photo_keep_to_their_model(page):
    press(opened(page, TWO), "Move model down")
    press(page, "Undo")
    expect(page.locator(".models li").first).to_contain_text("Porter")
    expect(box(page, "Name").first).to_have_value("Porter")
    release = held_back(page, "**/api/picture?*")
    box(page, "Portrait file").set_input_files(picture("elsewhere/me.jpg"))
    press(page, "Move model down")
    choose_model(page, "Cleaners")
    release()
    saved(page)
    assert list(cardgen.load_crew("crew.yaml").portraits) == ["porter-1"]


def test_a_double_click_acts_once(page):
    downloads = []
    page.on("download", lambda each: downloads.append(each))
    opened(page, f"{CREW}      - {{name: Keys, pool: 1d4}}\n{TEAM}{TEAM}")
    page.get_by_role("button", name="Remove Attack 1").dblclick()
    page.get_by_role("button", name="Attack 1 Strength: more").dblclick()
    page.locator(".models li").last.click()
    page.get_by_role("button", name="Remove model").dblclick()
    for _ in range(2):
        page.keyboard.press("Control+s")
    with page.expect_download():
        page.get_by_role("button", name="Download kit").dblclick()
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    porter, _ = cardgen.load_crew("crew.yaml").models
    assert [(each.name, str(each.pool)) for each in porter.attacks] == [("Keys", "3d4")]
    page.get_by_role("link", name="cardgen").click()
    page.get_by_role("button", name="Start blank").dblclick()
    expect(page.get_by_text("no models yet").first).to_be_visible()
    assert (len(downloads), len(list(Path().glob("*.yaml")))) == (1, 2)


def test_typing_goes_on_in_the_yaml_tab_after_a_mistake_is_mended(page):
    opened(page)
    write("crew.yaml", changed(CREW, "    mind", "\tmind"))
    text = box(page, "The crew as YAML")
    text.fill(CREW)
    expect(page.get_by_role("button", name="Build")).to_be_enabled()
    # A pause in typing starts a new step to undo.
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 1300; }")
    text.evaluate("box => box.setSelectionRange(6, 6)")
    page.keyboard.type("Late ")
    page.keyboard.press("Control+z")
    expect(text).to_have_value(CREW)
    assert text.evaluate("box => box.selectionStart") == 6


def test_a_deleted_file_is_not_saved_and_lends_no_draft_to_a_new_crew(page):
    box(opened(page), "Body").fill("11")
    Path("crew.yaml").unlink()
    expect_notice(page, "has been removed")
    page.get_by_role("link", name="cardgen").click()
    box(page, "Its name").fill("Crew")
    press(page, "Start with a captain and a team")
    expect(box(page, "Body")).to_have_value("10")
    page.get_by_role("link", name="cardgen").click()
    page.get_by_role("link", name="Unsaved work on crew.yaml").click()
    press(page, "Write it again")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert "body: 11" in Path("crew.yaml").read_text()


def test_full_browser_storage_is_reported_and_saving_still_works(page):
    opened(page).evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage.setItem(`x${n}`, "x".repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    box(page, "Body").fill("11")
    settle(page)
    expect_notice(page, "cannot keep unsaved work")
    assert "body: 11" in saved(page)
    expect(page.get_by_role("alert")).to_be_empty()


def test_the_print_tab_says_what_build_would(page):
    write("other.yaml", CREW)
    press(opened(page, f"print: {{paper: letter}}\n{TWO}text: 門\n"), "Print")
    expect(page.get_by_text("No font has '門'")).to_be_visible()
    expect(box(page, "Paper")).to_contain_text("as the crew says: letter")
    box(page, "Layout").select_option("fold")
    for file, layout in (("other", ""), ("crew", "fold")):
        page.goto(f"/#{file}.yaml")
        page.reload()
        press(page, "Print")
        expect(box(page, "Layout")).to_have_value(layout)
    press(page, "Build")
    box(page, "Attack 1 Strength").fill("7")
    press(page, "Download kit")
    expect_notice(page, "Porter: Strength 7 is over the limit")


def test_fairness_agrees_with_the_command_and_follows_the_rival(page, cli):
    write("rival.yaml", changed(TWO, "3d10", "7d10"))
    press(opened(page, TWO), "Fairness")
    expect(page.get_by_text("breaks the rules: Strength 7")).to_be_visible()
    write("rival.yaml", f"rules: measured\n{TWO}")
    expect(page.get_by_text("The crews are priced differently")).to_be_visible()
    told = cli("matchup", "crew.yaml", "rival.yaml", "--games", GAMES).stdout
    told = re.search(r"Forecast: Night Shift (\d+)%", told)
    assert f"({fairness._FINE_GAMES})" in cli("matchup", "--help").stdout  # Both play as many.
    expect(page.locator(".forecast .win")).to_have_text(f"You win {told[1]}%")


def test_the_front_page_copies_renames_deletes_and_restores(page):
    write("broken.yaml", changed(changed(CREW, "3d10", "7d10"), "Night", "Day"))
    page.goto("/")
    expect(page.locator(".crew a").first).to_contain_text("130 points · Breaks the rules")
    press(page, "Copy Night Shift")
    press(page, "Rename Night Shift (copy)")
    page.keyboard.type("Żółć\n")
    press(page, "Delete Żółć")
    expect(page.locator(".crew")).to_have_count(2)
    press(page, "Restore żółć.yaml")
    expect(page.locator(".crew")).to_have_count(3)
    assert Path("żółć.yaml").read_text("utf-8") == changed(f"# Mine\n{CREW}", "Night Shift", "Żółć")


def test_the_buttons_and_the_card_stay_in_reach(page):
    opened(page, CREW + TEAM * 12)
    page.locator(".models li").last.click()
    for name in ("Add model", "Remove model"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport()
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.get_by_role("button", name="See the card")).to_be_in_viewport()
    press(page, "See the card")
    expect(page.locator(".cards img")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits_with_slow_and_failed_replies(page, seed):
    random = Random(seed)
    opened(page, CREW)
    page.evaluate(
        """fates => {
          const real = window.fetch;
          window.fetch = async (...call) => {
            const fate = fates.pop() ?? 1;
            if (fate < 0.06) throw new TypeError("not sent");
            const reply = await real(...call);
            await new Promise((wake) => setTimeout(wake, (1 - fate) * 150));
            if (fate < 0.12) throw new TypeError("reply lost");
            return fate < 0.16 ? new Response("", { status: 503 }) : reply;
          };
        }""",
        [random.random() for _ in range(50)],
    )
    crew, at = [{"name": "Porter", "body": 8, "attacks": [10]}], 0
    for step in range(45):
        model = crew[at]
        move = random.choice(
            ["name", "body", "die", "add", "copy", "remove", "down", "pick", "attack", "drop"]
        )
        if move == "name":
            model["name"] = f"Model {step}"
            box(page, "Name").first.fill(model["name"])
        elif move == "body":
            model["body"] = random.randint(10, 19)
            box(page, "Body").select_text()
            page.keyboard.type(str(model["body"]))
        elif move == "die":
            model["attacks"][-1] = random.choice([4, 6, 12])
            box(page, f"Attack {len(model['attacks'])}: d{model['attacks'][-1]}").click()
        elif move == "attack":
            model["attacks"].append(8)
            press(page, "Add attack")
        elif move == "drop" and len(model["attacks"]) > 1:
            del model["attacks"][0]
            press(page, "Remove Attack 1")
        elif move == "add":
            crew, at = [*crew, {"name": "New model", "body": 8, "attacks": [8]}], len(crew)
            press(page, "Add model")
        elif move == "copy":
            crew.insert(at := at + 1, model | {"attacks": model["attacks"][:]})
            press(page, "Copy model")
        elif move == "remove" and len(crew) > 1:
            del crew[at]
            at = min(at, len(crew) - 1)
            press(page, "Remove model")
        elif move == "down" and at < len(crew) - 1:
            crew.insert(at + 1, crew.pop(at))
            at += 1
            press(page, "Move model down")
        else:
            page.locator(".models li").nth(at := random.randrange(len(crew))).click()
    expect(page.locator(".models li b")).to_have_text([model["name"] for model in crew])
    expect(box(page, "Body")).to_have_value(str(crew[at]["body"]))
    page.reload()  # What comes back is the draft.
    expect(page.locator(".models li b")).to_have_text([model["name"] for model in crew])
    saved(page)
    assert crew == [
        {"name": each.name, "body": each.body.hits, "attacks": [a.pool.skill for a in each.attacks]}
        for each in cardgen.load_crew("crew.yaml").models
    ]
    expect_points(page, f"{cardgen.price('crew.yaml').total} points")
