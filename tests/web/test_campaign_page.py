"""Campaigns in the builder: starting one, recording, correcting, and following renames."""

import os
from pathlib import Path

import pytest
from driving import box, choose_model, expect_notice, press, saved, settle
from playwright.sync_api import expect
from season import BOTH, EXCISE, FEN, HEAD, WINTER, game, games, marks, season
from support import changed, text_of, write

import cardgen
from cardgen.analysis.changes import possible_changes
from cardgen.api.advising import Suggestion
from cardgen.api.games import GamePack


def side(page, name):
    return page.get_by_role("group", name=name)


def give_scores(page, *scores):
    for place, score in enumerate(scores):
        box(page, "Score").nth(place).fill(str(score))


def test_a_season_by_clicks(page):
    for name, text in zip(BOTH, (FEN, EXCISE), strict=True):
        write(name, changed(text, "campaign: winter.yaml\n", "# Mine\n"))
    page.goto("/")
    page.get_by_text("Start a campaign").click()
    box(page, "The campaign’s name").fill("Winter")
    box(page, "Night Shift").uncheck()
    press(page, "Start the campaign")
    box(page, "First side").select_option("The Fen")
    assert Path("fen.yaml").read_text().count("campaign: winter.yaml") == 1
    assert "campaign" not in Path("crew.yaml").read_text()
    give_scores(page, 2, 2)
    box(side(page, "The Excise"), "Won the tie").check()
    box(page, "Weed-Wife 2").check()
    page.evaluate("Math.random = () => 48.5 / 54")
    press(page, "Cut for Weed-Wife 2")
    expect(side(page, "The Fen")).to_contain_text("2 of spades")
    box(page, "Peat Hulk").check()
    box(page, "Scar of Peat Hulk").select_option("Wheezing")
    box(page, "Heals").select_option("Peat Hulk: Wheezing")
    box(side(page, "The Excise"), "An advance for").select_option("Tide Waiter")
    box(page, "Advance").select_option("Evasive")
    expect(side(page, "The Excise")).to_contain_text("+1 die on defences.")
    press(page, "Record the game")
    expect_notice(page, "Game 1 is recorded")
    expect(page.locator(".results tr").nth(1)).to_contain_text("1. The Excise")
    assert (marks(), marks("excise.yaml")) == (
        {"Weed-Wife 2": ["Limping"]},
        {"Tide Waiter": ["Evasive"]},
    )

    give_scores(page, 2, 2)
    press(page, "Record the game")
    expect(page.locator(".sheet")).to_contain_text("looks like game 1")
    press(page, "It is another game")
    expect_notice(page, "Game 2 is recorded")
    press(page, "Correct game 1")
    expect(box(page, "Scar of Weed-Wife 2")).to_have_value("Limping")
    box(page, "Scar of Weed-Wife 2").select_option("Flinching")
    press(page, "Save the correction")
    expect_notice(page, "Game 1 is corrected")
    assert marks() == {"Weed-Wife 2": ["Flinching"]} and len(games()) == 2
    with page.expect_download() as download:
        press(page, "Download the chronicle")
    assert "Weed-Wife 2 gains Flinching" in text_of(download.value.path())
    page.once("dialog", lambda asked: asked.accept())
    press(page, "Delete game 1")
    expect(page.locator(".played li")).to_have_count(1)
    assert marks() == {}


def test_the_phones_result_is_offered_while_the_page_is_open(page):
    season()
    page.goto("/#campaign/winter.yaml")
    expect(page.locator(".played li")).to_have_count(1)
    log = GamePack(tuple(map(cardgen.load_crew, BOTH)), only=["aid"]).shared(Path("output")).log
    sent = '{"score":%d,"won":false,"out":["%s"],"cut":["%s"],"gains":[],"loses":[]}'
    both = sent % (40, "Peat Hulk", "Peat Hulk"), sent % (9, "Tide Waiter", "")
    log.exchange(0, None, [], {"seed": f'{{"sides":[{",".join(both)}]}}'})
    refused = page.request.post("/api/rename", data={"file": "fen.yaml", "name": "The Mire"})
    assert "result for this crew is waiting" in refused.json()["error"]
    press(page, "Use this result")
    expect(page.get_by_role("button", name="Cut for")).to_have_count(1)
    press(page, "Record the game")
    expect(page.locator(".played li").first).to_contain_text("The Fen 40, The Excise 9")
    expect(page.locator(".offer")).to_have_count(0)


@pytest.mark.skipif(os.name != "posix", reason="makes symbolic links")
def test_a_result_in_an_output_folder_that_leads_elsewhere_is_not_read(post):
    season(folder="served")
    crews = tuple(cardgen.load_crew(f"served/{each}") for each in BOTH)
    log = GamePack(crews, only=["aid"]).shared(Path("private/output")).log
    sent = '{"score":1,"won":false,"out":[],"cut":[],"gains":[],"loses":[]}'
    log.exchange(0, None, [], {"seed": f'{{"sides":[{sent},{sent}]}}'})
    Path("served/output").symlink_to(Path("private/output").resolve())
    assert post("campaign", campaign="winter.yaml")["waiting"] == []
    assert post("rename", file="fen.yaml", name="The Mire") == {"file": "the-mire.yaml"}


def test_a_half_recorded_game_outlasts_a_slip_in_a_crew_but_not_the_crews_going(page):
    season()
    write("third.yaml", changed(EXCISE, "The Excise", "The Third"))
    page.goto("/#campaign/winter.yaml")
    box(page, "Score").first.fill("7")
    write("fen.yaml", f"{FEN}  - [unclosed\n")
    expect(page.locator(".problem").first).to_contain_text("fen.yaml")
    expect(box(page, "Second side")).to_have_value("fen.yaml")
    expect(box(page, "Score").first).to_have_value("7")
    Path("fen.yaml").unlink()
    expect(box(page, "Second side")).to_have_value("third.yaml")


def test_a_renamed_model_keeps_its_marks_before_saving_after_a_reload_and_through_undo(page):
    season()
    page.goto("/#fen.yaml")
    choose_model(page, "Weed-Wife")
    box(page, "Name").first.fill("Reed Witch")
    settle(page)
    page.reload()
    expect(page.locator(".models")).to_contain_text("Reed Witch")
    expect(page.locator(".legal")).to_have_text("This crew is legal.")
    assert Path("winter.yaml").read_text() == WINTER
    saved(page, "fen.yaml")
    assert Path("winter.yaml").read_text() == WINTER.replace("Weed-Wife", "Reed Witch")
    expect_notice(page, "The new names are in winter.yaml too.")
    choose_model(page, "Peat Hulk")
    box(page, "Name").first.fill("Hulk, Sr.")
    saved(page, "fen.yaml")
    assert marks() == {"Hulk, Sr.": ["Limping"], "Reed Witch 2": ["Ferocious"]}
    press(page, "Undo")
    saved(page, "fen.yaml")
    assert marks() == {"Peat Hulk": ["Limping"], "Reed Witch 2": ["Ferocious"]}


def save(post, text, places):
    ids = [[str(place), f"?{place}"] for place in places]
    version = post("open", file="fen.yaml")["version"]
    known = {str(place): place for place in places if place is not None}
    return post("save", file="fen.yaml", text=text, version=version, ids=ids, savedPlaces=known)


def test_swapped_names_are_followed_and_a_removed_models_marks_pass_to_nobody(post):
    season(WINTER + game("out: 'Eels, Peat Hulk', gains: {Eels: Ward}"), folder="served")
    swapped = FEN.replace("Peat Hulk", "@").replace("Eels", "Peat Hulk").replace("@", "Eels")
    save(post, swapped, [0, 1, 2])
    assert marks("served/fen.yaml") == {
        "Eels": ["Limping"],
        "Weed-Wife 2": ["Ferocious"],
        "Peat Hulk": ["Ward"],
    }
    assert games("served/winter.yaml")[1]["sides"][0]["out"] == "Peat Hulk, Eels"
    *head, _, wives, swarm = FEN.splitlines(keepends=True)
    save(post, "".join([*head, wives, swarm]), [1, 2])
    assert marks("served/fen.yaml") == {"Weed-Wife 2": ["Ferocious"], "Eels": ["Ward"]}
    assert "Eels (former): Limping" in Path("served/winter.yaml").read_text()


def test_a_renamed_crew_is_followed_or_else_not_renamed(post):
    broken = WINTER + "  - [oops\n"
    season(broken, folder="served")
    assert "left as it was" in post("rename", 422, file="fen.yaml", name="Marsh")["error"]
    assert Path("served/fen.yaml").read_text() == FEN
    assert "old names" in save(post, changed(FEN, "Eels", "Pike"), [0, 1, 2])["notice"]
    season(folder="served")
    assert post("rename", file="fen.yaml", name="Marsh") == {"file": "marsh.yaml"}
    assert Path("served/winter.yaml").read_text() == WINTER.replace("fen.yaml", "marsh.yaml")
    post("delete", file="marsh.yaml")
    assert post("create", name="Marsh", start="starter") == {"file": "marsh-2.yaml"}


def test_an_old_game_is_corrected_though_its_crew_is_gone_or_stopped(post):
    season(changed(WINTER, "Limping", "Limpng"), folder="served")
    Path("served/excise.yaml").unlink()
    view = post("campaign", campaign="winter.yaml")
    assert "winter.yaml, line 9" in [each["where"] for each in view["problems"]]
    (old,) = view["games"]
    old["sides"][0]["gains"][0][1] = "limping"
    asked = {"campaign": "winter.yaml", "game": old, "number": 1, "stamp": old["stamp"]}
    post("record", **asked)
    assert Path("served/winter.yaml").read_text() == WINTER
    assert "changed on disk" in post("record", 422, **asked)["error"]


@pytest.mark.parametrize("crew", ["../private/secret.yaml", "/etc/fen.yaml"])
def test_nothing_outside_the_folder_is_read_or_written(post, crew):
    season(HEAD, folder="served")
    write("private/winter.yaml", HEAD)
    post("campaign", 422, campaign="../private/winter.yaml")
    post("join-campaign", 422, campaign="winter.yaml", crews=[crew])
    post("aftermath", 422, campaign="winter.yaml", crews=["fen.yaml", crew])
    write("served/fen.yaml", changed(FEN, "winter", "../private/winter"))
    save(post, changed(FEN, "winter", "../private/winter").replace("Eels", "Pike"), [0, 1, 2])
    assert sorted(each.name for each in Path("private").iterdir()) == ["secret.yaml", "winter.yaml"]


def test_advice_names_the_right_entry_when_copies_are_parted(post, one_core, monkeypatch):
    monkeypatch.setattr("cardgen.web.fairness._FINE_GAMES", 10)
    season(folder="served")

    def every_change(crews, *_):
        forecast = cardgen.Forecast(0.5, 0, 0.5, 0, 1, 1)
        changes = possible_changes(0, crews[0].models, ())
        return [Suggestion(each.text, forecast, (each,)) for each in changes], ""

    monkeypatch.setattr("cardgen.web.fairness.advise", every_change)
    ids = [["hulk", "Peat Hulk"], ["wives", "Weed-Wife"], ["eels", "Eels"]]
    advice = post("advice", file="fen.yaml", text=FEN, rival="excise.yaml", ids=ids)["advice"]
    aimed = {("Eels" in each["text"], each["edits"][0]["path"][1]) for each in advice}
    assert aimed == {(False, "hulk"), (True, "eels")}
