from dataclasses import replace

import pytest
from support import CREW, GOTHIC, TEAM, changed, crew_of, load, pages, text_of, write

import cardgen
from cardgen.analysis.changes import changed as with_changes
from cardgen.api.advising import advise
from cardgen.api.fights import Playing

FIGHTER = "attacks: {name: Axe, pool: 3d10x2}"
SHELF = "kind: collection\n" + changed(CREW, "Porter", "Porter\n    owned: 4")


def test_the_matchup_command(cli):
    ten = write(
        "ten.yaml",
        CREW + "".join(changed(TEAM, "Cleaners", f"Cleaning Shift {n}") for n in range(9)),
    )
    result = cli("matchup", ten, ten, "--games", 50, "--format", "json", "--pdf").json
    assert len(result["duels"]) == 100
    assert (result["duels"][0]["a"], result["duels"][0]["win"]) == ("Porter", pytest.approx(0.5))
    assert len(pages("output/ten-v-ten.pdf")) == 1
    assert "Best target Worst target" in text_of("output/ten-v-ten.pdf")
    said = cli("matchup", *GOTHIC[:2], "--games", 50, "--terrain", "dense").stdout
    assert all(words in said for words in ("dense terrain", "free text", "Goes Out"))


def test_each_model_has_its_damage_and_its_chance_of_going_out():
    result = cardgen.matchup(
        crew_of(f"name: Axeman, {FIGHTER}"), crew_of("name: Post, body: 2"), games=200
    )
    axeman, post = result.models
    assert (axeman.name, axeman.out, post.damage) == ("Axeman", 0, 0)
    assert post.out == result.forecast.win > 0.5
    assert axeman.damage == pytest.approx(2 * post.out)


def test_an_unknown_terrain_is_refused():
    with pytest.raises(ValueError, match="scattered"):
        cardgen.matchup(load(), load(), terrain="scatered")


def test_three_crews_give_a_league(cli):
    files = [
        write(f"{n}.yaml", changed(changed(CREW, "Night Shift", f"Crew {n}"), "3d10", f"{n}d12x2"))
        for n in (1, 6, 3)
    ]
    result = cli("matchup", *files, "--games", 100, "--format", "json").json
    assert [each["crew"] for each in result["league"]] == ["Crew 6", "Crew 3", "Crew 1"]
    assert len(result["fights"]) == 3
    assert "1. Crew 6" in cli("matchup", *files, "--games", 20).stdout
    assert "for two crews" in cli("matchup", *files, "--advise", code=2).stderr


def test_advice_is_legal_and_holds_on_other_games():
    strong = crew_of(f"count: 2, {FIGHTER}", f"name: Chief, leader: true, {FIGHTER}")
    weak = crew_of(
        f"count: 2, {FIGHTER}",
        "name: Chief, leader: true, attacks: {name: Axe, pool: 2d8x2}",
        budget=340,
    )
    before = cardgen.matchup(strong, weak, games=600).forecast
    found, _ = advise((strong, weak), before, "scattered", Playing())
    assert before.score > 0.58 and found
    ideas = [idea for each in found for idea in {change.idea for change in each.changes}]
    assert len(ideas) == len(set(ideas))
    for each in found:
        assert abs(each.forecast.score - 0.5) <= 0.07 + each.forecast.margin
        assert each.forecast.seed != before.seed
    after = [
        replace(
            crew,
            models=with_changes(crew.models, [c for c in found[0].changes if c.side == side], ()),
        )
        for side, crew in enumerate((strong, weak))
    ]
    assert not any(crew.diagnostics for crew in after)
    again, told = cardgen.matchup(*after, seed=99, games=1000).forecast, found[0].forecast
    assert again.score == pytest.approx(told.score, abs=told.margin + again.margin)
    assert abs(again.score - 0.5) < before.score - 0.5


def test_advice_hires_only_what_is_owned_and_affordable(cli):
    write("shelf.yaml", SHELF)
    crew = "name: {}\nbudget: {}\ncollection: shelf.yaml\nmodels: [{{use: Porter, count: {}}}]"
    few, many = (
        write("a.yaml", crew.format("Few", 270, 2)),
        write("b.yaml", crew.format("Many", 270, 3)),
    )
    assert [spare for _, spare in cardgen.load_crew(few).spares()] == [2]
    advice = cli("matchup", few, many, "--advise", "--games", 400, "--format", "json").json[
        "advice"
    ]
    assert {"Few: hire Porter.", "Many: leave out one Porter."} & {each["text"] for each in advice}
    assert "already even" in cli("matchup", few, few, "--advise", "--games", 400).stdout
