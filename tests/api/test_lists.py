"""Collections, cost and pick."""

import csv
import io
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CREW, CREWS, GOTHIC, TEAM, changed, load, problems, write

import cardgen
from cardgen.analysis.picking import Picker
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.rules.costs import crew_cost
from cardgen.rules.models import Model

SHELF = changed(CREW, "body: 8", "body: 8\n    owned: 2") + TEAM
USER = "name: A\ncollection: shelf/mine.yaml\nmodels:\n  - use: porter\n"


def test_an_override_replaces_its_key_whole():
    write("shelf/mine.yaml", SHELF)
    first, second = load(
        f"{USER}  - use: Porter\n    name: Boss\n    attacks: {{name: Keys, pool: 1d4}}"
    ).models
    assert (first.name, second.name, second.body) == ("Porter", "Boss", first.body)
    assert [attack.name for attack in second.attacks] == ["Keys"]


def test_collection_problems_point_into_the_right_file():
    write("shelf/mine.yaml", changed(SHELF, "3d10", "7d10\n    portrait: gone.png"))
    found = cardgen.check(
        write("crew.yaml", f"{USER}  - {{use: Porter, count: 2, mind: x}}\n  - use: Cleaner")
    )
    assert [(Path(each.file).name, each.line, each.code, each.severity) for each in found] == [
        ("crew.yaml", 5, "not-owned", "warning"),
        ("crew.yaml", 5, "bad-number", "error"),
        ("crew.yaml", 6, "unknown-name", "error"),
        ("mine.yaml", 11, "over-strength", "error"),
        ("mine.yaml", 12, "missing-file", "error"),
    ]
    assert str(Path("shelf/gone.png")) in found[-1].message


def test_a_collection_has_unique_names_and_no_count():
    assert problems(f"kind: collection\n{CREW}{TEAM}{TEAM}") == [(18, "repeated-name")]
    assert problems(f"kind: collection\n{CREW}    count: 2") == [(12, "unknown-key")]


def test_cost(cli):
    assert cli("cost", "3d10").stdout == "30\n"
    assert (
        cli("cost", "5d8x2", "--rules", write("r.yaml", "costs: {multiplier: no}")).stdout == "40\n"
    )
    write("crew.yaml", f"budget: 200\n{CREW}{TEAM}")
    (crew,) = cli("cost", "crew.yaml", "--format", "json", code=1).json["crews"]
    assert (crew["file"], crew["name"], crew["budget"], crew["total"]) == (
        "crew.yaml",
        "Night Shift",
        200,
        210,
    )
    assert [(item["label"], item["cost"]) for item in crew["models"][0]["items"]] == [
        ("Move", 16),
        ("Physical def", 24),
        ("Mental def", 20),
        ("Mop", 30),
    ]
    assert "Total 210 of 200: 10 over" in cli("cost", "crew.yaml", code=1).stdout
    assert any(
        "Drowned Choir" in line and "Gallowglass" in line
        for line in cli("cost", *GOTHIC).stdout.splitlines()
    )


def test_trying_a_house_rule_on_a_collection(cli):
    write("shelf.yaml", f"kind: collection\n{SHELF}")
    write("rules.yaml", "costs: {hit_point: 1}\nlimits: {skill: 8}")
    shown = cli("cost", "shelf.yaml", "--rules", "rules.yaml", code=1).stdout
    (line,) = [line for line in shown.splitlines() if "becomes illegal" in line]
    assert "2 x Porter" in line
    assert "90 -> 104" in line
    assert "Total 300 -> 328" in shown


def test_names_stay_text_in_csv_markdown_and_tables(cli):
    write(
        "crew.yaml",
        changed(
            changed(CREW, "Porter", '=SUM(1,"é") | [red]*x*'), "body: 8", "body: 8\n    cost: -100"
        ),
    )
    data = cli("cost", "crew.yaml", "--format", "csv").stdout_bytes
    assert data.startswith(b"\xef\xbb\xbfCrew,")
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (row["Model"], row["Cost"]) == ('\'=SUM(1,"é") | [red]*x*', "0")
    assert (
        '| =SUM(1,"é") \\| \\[red\\]\\*x\\* | 1 | 0 |'
        in cli("cost", "crew.yaml", "--format", "markdown").stdout
    )
    assert "[red]*x*" in cli("cost", "crew.yaml").stdout


@given(
    st.lists(
        st.tuples(st.integers(-20, 90), st.integers(0, 3), st.booleans()), min_size=1, max_size=5
    ),
    st.integers(0, 250),
    st.booleans(),
)
def test_pick_is_exact(shelf, budget, needs_first):
    rules = built_in_ruleset("faux-malifaux")
    models = [
        Model(str(n), cost=cost, owned=owned, leader=leads)
        for n, (cost, owned, leads) in enumerate(shelf)
    ]
    totals = [
        sum(count * max(model.cost, 0) for count, model in zip(counts, models, strict=True))
        for counts in product(*(range(model.owned + 1) for model in models))
        if any(counts) and counts[0] >= needs_first
        if sum(count * model.leader for count, model in zip(counts, models, strict=True)) <= 1
    ]
    picked = Picker(models, rules, budget, {0: int(needs_first)}).closest(6)
    assert [crew_cost(crew, rules) for crew in picked] == sorted(
        (t for t in totals if t <= budget), reverse=True
    )[:6]
    assert len(set(picked)) == len(picked)


def test_pick_writes_a_crew_that_builds_and_never_overwrites(cli):
    call = (
        "pick",
        CREWS / "shelf.csv",
        "--budget",
        700,
        "--include",
        "boiler golem",
        "--keyword",
        "sweep",
        "--rules",
        write("r.yaml", "tie: none"),
    )
    best = cli(*call, "-o", "lists/new.yaml", "--format", "json").json["crews"][0]
    crew = cardgen.load_crew("lists/new.yaml")
    assert (cardgen.price(crew).total, crew.rules.tie) == (best["total"], "none")
    assert [model.name for model in crew.models if "Sweep" not in model.keywords] == [
        "Boiler Golem",
        "Ember Imp",
    ]
    cli("build", "lists/new.yaml", "--only", "roster")
    assert "file-exists" in cli(*call, "-o", "lists/new.yaml", code=1).stderr


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--budget", 10], "no-crew-fits"),
        (["--include", "Nobody"], "unknown-name"),
        (["--keyword", "Swep"], "unknown-name"),
        (["--include", "Smuts"] * 3, "not-owned"),
    ],
)
def test_picks_that_cannot_be_made(cli, flags, code):
    assert code in cli("pick", CREWS / "shelf.csv", "--budget", 900, *flags, code=1).stderr


def test_pick_against_a_crew_gives_a_closer_fight(cli, one_core):
    def distance_from_even(name, *flags):
        cli("pick", CREWS / "shelf.csv", "--budget", 900, "--top", 1, "-o", name, *flags)
        return abs(cardgen.matchup(name, GOTHIC[1], games=800, seed=5).forecast.score - 0.5)

    assert distance_from_even("even.yaml", "--against", GOTHIC[1]) < min(
        0.07, distance_from_even("full.yaml")
    )


def picked(cli, shelf, *flags):
    crews = cli("pick", write("shelf.yaml", shelf), *flags, "--format", "json").json["crews"]
    return [(crew["total"], [each["count"] for each in crew["models"]]) for crew in crews]


def test_an_included_summons_is_free(cli):
    shelf = f"{CREW}    owned: 5\n{TEAM}    summoned: yes\n    owned: 2"
    assert picked(cli, shelf, "--budget", 270, "--include", "Cleaners") == [
        (90 * count, [count, 1]) for count in (3, 2, 1)
    ]


def test_picking_among_thousands_of_copies_ends(cli):
    shelf = f"{CREW}    owned: 5000\n{TEAM}    owned: 5000"
    crews = picked(cli, shelf, "--budget", 500_000)
    assert [total for total, _ in crews] == [499_980] * 5
    assert all(sum(counts) <= 5000 for _, counts in crews)


def test_a_matchup_that_would_take_minutes_is_refused_at_once(cli):
    giants = changed(CREW, "body: 8", "body: 120").partition("models:")[2] * 100
    write("giants.yaml", f"name: A\nmodels:{giants}")
    assert "would take minutes" in cli("matchup", "giants.yaml", "giants.yaml", code=1).stderr
