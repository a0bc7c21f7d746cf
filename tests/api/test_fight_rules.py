"""Every command plays a fight by the same rules, whichever crew is named first."""

import re

import pytest
from support import CREW, TEAM, changed, text_of, write

import cardgen

DAY = changed(changed(CREW, "Night Shift", "Day Shift"), "3d10", "3d12") + TEAM
STEADY = "conditions: {Staggered: {ignore: none}}\n"
CALLS = [
    "matchup {} {} --games 2",
    "matchup {0} {0} {1} --games 2",
    "playtest {} {} --games 2",
    "game {} {} --only aid",
    "pick {} --budget 100 --top 1 --against {}",
]


@pytest.fixture(autouse=True)
def night():
    write("night.yaml", CREW)


def day(top="", rules=""):
    write("house.yaml", f"kind: ruleset\nname: House\n{rules}")
    return write("day.yaml", f"rules: house.yaml\n{top}{DAY}")


def both_ways(**how):
    crews = [cardgen.load_crew(each, **how) for each in ("night.yaml", "day.yaml")]
    there, back = (cardgen.matchup(*each, games=100) for each in (crews, crews[::-1]))
    assert (there.forecast.win, there.forecast.lose) == (back.forecast.lose, back.forecast.win)
    assert there.duels[0][0].win == pytest.approx(back.duels[0][0].lose)
    return there


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("top", "rules"), [("", "tie: none"), (STEADY, "")])
def test_a_difference_in_play_is_an_error_that_a_choice_settles(cli, call, top, rules):
    day(top, rules)
    for files in (("night.yaml", "day.yaml"), ("day.yaml", "night.yaml")):
        told = cli(*call.format(*files).split(), code=1).stderr
        assert "error[different-rules]" in told and "--rules" in told
    cli(*call.format(*files).split(), "--rules", "house.yaml")


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("rounds: 2\nrun: false", "'rounds' and 'run'"),
        ("notes: [{title: Mud, text: Move less.}]", "'notes'"),
        ("conditions: {Entangled: none}", "'Entangled'"),
        ("conditions: {Stunned: {ends: never}}", "'Stunned'"),
    ],
)
def test_the_error_names_what_differs(rules, named):
    with pytest.raises(cardgen.CardgenError, match=named):
        cardgen.matchup("night.yaml", day(rules=rules))


@pytest.mark.parametrize(
    "rules",
    [
        "extends: supers",
        "conditions: {Stunned: {colour: teal}, Chilled: {strength: -1}}",
        "markers: [Loot]",
    ],
)
def test_limits_looks_and_additions_do_not_count(cli, rules):
    day(rules=rules)
    assert both_ways().diagnostics == ()
    cli("game", "night.yaml", "day.yaml", "--only", "aid")


def test_a_chosen_ruleset_sets_aside_one_crews_change_on_its_cards_too(cli):
    day()
    usual = both_ways()
    day(STEADY)
    settled = both_ways(rules="house.yaml")
    assert (settled.forecast, settled.duels) == (usual.forecast, usual.duels)
    assert [(each.severity, each.line) for each in settled.diagnostics] == [("note", 2)]
    cli("game", "day.yaml", "day.yaml", "--only", "stats", "--rules", "house.yaml")
    assert "odd" not in text_of("output/day-v-day-game.pdf")
    cli("game", "day.yaml", "night.yaml", "--only", "stats", "--rules", "house.yaml")
    assert text_of("output/day-v-night-game.pdf").count("odd") == 2


def test_each_crew_keeps_its_own_prices_with_a_warning(cli):
    dear = cardgen.price(cardgen.load_crew(day(rules="costs: {dice: {12: 200}}")))
    assert [(each.severity, each.code) for each in both_ways().diagnostics] == [
        ("warning", "different-prices")
    ]
    cli("game", "night.yaml", "day.yaml", "--only", "briefing")
    share = round(100 * dear.models[0].cost / dear.total)
    line = rf"Porter \w{{4}} {dear.models[0].cost} {share}%"
    assert re.search(line, text_of("output/night-v-day-game.pdf"))
