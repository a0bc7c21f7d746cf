import pytest

import cardgen
from cardgen.analysis.measures import KEYS
from cardgen.analysis.random_pairings import draw_pairings
from cardgen.api.loading import load_collection
from cardgen.api.playtests import playtest
from cardgen.rules.costs import crew_cost
from cardgen.rules.crew import Crew
from cardgen.rules.legality import breaks_rules, crew_breaches
from tests.support import CREW, CREWS, changed, write

SHELF = CREWS / "shelf.csv"
GUNNER = changed(CREW, "pool: 3d10", "pool: 5d12\n        range: 36")
HARMLESS = changed(CREW, "Night Shift", "Day Shift").partition("    attacks:")[0]


@pytest.fixture
def pair():
    return write("a.yaml", GUNNER), write("b.yaml", changed(CREW, "Night Shift", "Day Shift"))


def test_a_change_is_told_in_sentences_before_the_table(cli, pair):
    lines = cli("playtest", *pair, "--try", "rounds: 1", "--games", 60).stdout.splitlines()
    assert lines[0] == "With rounds: 1"
    assert lines[1].startswith("Games are less bloody: ")
    assert "of models go Out, down from" in lines[1]
    row = next(line for line in lines if line.startswith("Models that go Out"))
    assert (row.count("±"), row.count("*")) == (2, 1)
    assert any(line.startswith("Gains") and "Porter (Day Shift)" in line for line in lines)


def test_damage_is_compared_in_tracks_since_points_and_steps_differ(cli, pair):
    found = cli("playtest", *pair, "--try", "damage: scale", "--games", 40, "--format", "json").json
    hits, scale = (each["models"][0] for each in found["variants"])
    body = cardgen.load_crew(pair[1]).models[0].body.hits
    assert hits["tracks"] == pytest.approx(hits["damage"] / body) != 0
    assert scale["tracks"] == pytest.approx(scale["damage"] / 4) != 0


def test_a_line_is_laid_over_the_crews_own_rules(cli):
    write("club/house.yaml", "kind: ruleset\nname: Short\nrounds: 2\nluck_cards: 0\n")
    crews = [write(f"club/{name}.yaml", f"rules: house.yaml\n{GUNNER}") for name in "ab"]
    tries = "--try", "luck_cards: 0", "--try", "faux-malifaux"
    found = cli("playtest", *crews, *tries, "--games", 40, "--format", "json").json
    first, same, stock = found["variants"]
    assert [first["name"], same["name"]] == ["Short", "luck_cards: 0"]
    assert tuple(first["measures"]) == KEYS
    assert same["measures"] == first["measures"]
    assert same["summary"] == ["Nothing has changed by more than chance."]
    assert stock["measures"]["rolls"]["changed"]
    assert [each["crew"] for each in first["models"]] == ["Night Shift", "Night Shift 2"]


@pytest.mark.parametrize(
    "typed", ["rounds: 2, costs: {dice: {12: 18, 10: 11}}", "{rounds:2,costs:{dice:{12:18,10:11}}}"]
)
def test_a_variants_ruleset_can_be_saved_and_used(typed):
    write("club/house.yaml", "kind: ruleset\nluck_cards: 7\n")
    crew = write("club/a.yaml", f"rules: house.yaml\n{GUNNER}")
    tried = playtest([crew, crew], [typed], games=2).variants[1]
    rules = cardgen.load_crew(crew, rules=write("club/new.yaml", tried.ruleset)).rules
    assert (rules.rounds, rules.luck_cards) == (2, 7)
    assert "Night Shift would cost 152 points, in place of 120." in tried.sentences


@pytest.mark.parametrize(
    ("typed", "named", "hint"),
    [
        ("luck_crds: 6", "'luck_crds'", "'luck_cards'"),
        ("luck: 6", "'luck'", "mean 'luck_cards'"),
        ("damage: scael", "'scael'", "'scale'"),
        ("limits: {strenght: 3}", "'strenght'", "'strength'"),
        ("luck_cards=6", "'luck_cards=6'", '"luck_cards: 6"'),
        ("hit_point: 3", "'hit_point'", '"costs: {hit_point: 3}"'),
        ("limits.skil: 8", "'skil'", '"limits: {skill: 8}"'),
        ("costs: {dice: {12: 18}", "braces", "}"),
        ("luck_cards:", "no value", "luck_cards: 6"),
        ("extends: supers", "cannot extend", "name or file"),
        ("gap: 40", "no room", "'table'"),
        ("super", "'super'", "'supers'"),
        ("gone.yaml", "no file", "name"),
    ],
)
def test_a_bad_change_names_its_cause(cli, pair, typed, named, hint):
    found = cli("playtest", *pair, "--try", typed, "--format", "json", code=1).json
    (problem,) = found["diagnostics"]
    assert named in problem["message"]
    assert hint in problem["hint"]
    assert found["variants"] == []


def test_a_change_that_makes_a_crew_illegal_says_so_and_plays(cli, pair):
    result = cli("playtest", *pair, "--try", "limits: {strength: 4}", "--games", 4)
    assert "warning[over-strength]" in result.stderr
    assert "It makes Night Shift illegal" in result.stdout
    assert "Day Shift illegal" not in result.stdout
    assert "Rolls in a game" in result.stdout


def test_the_game_is_described_with_what_plays_no_part(cli):
    feeble = f"{GUNNER}      - {{name: Duster, pool: 1d4}}\n"
    crews = write("a.yaml", feeble), write("b.yaml", HARMLESS)
    said = cli("playtest", *crews, "--games", 80).stdout
    assert "Porter (Night Shift) next to never finds Duster worth using." in said
    assert "Porter (Day Shift) next to never does anything." in said
    assert "Mop" not in said


def test_a_stronger_crew_is_not_taken_for_a_stronger_side(cli):
    crews = write("a.yaml", GUNNER), write("b.yaml", HARMLESS)
    scenario = "kind: scenario\nname: Ambush\nscoring:\n  - {for: %s}\n"
    fair = write("fair.yaml", scenario % "out")
    assert "Neither side" in cli("playtest", *crews, "--scenario", fair, "--games", 40).stdout
    owned = write("owned.yaml", scenario % "crossing, side: second")
    said = cli("playtest", crews[1], crews[1], "--scenario", owned, "--games", 40).stdout
    assert "The second side owns Ambush" in said


def test_the_report_is_the_same_on_any_number_of_cores(pair):
    def played(**how):
        return playtest([*pair, pair[0]], ["run: false"], games=30, **how).variants

    assert played(jobs=1) == played(jobs=2) != played(jobs=1, seed=2)


@pytest.mark.parametrize("rules", ["faux-malifaux", "measured"])
def test_drawn_crews_are_legal_varied_and_near_the_budget(rules):
    shelf = load_collection(SHELF, rules)
    for_hire = [each for each in shelf.models if not each.summoned]
    pairings = draw_pairings(for_hire, shelf.models, shelf.rules, 700, 30, 1)
    crews = [crew for pairing in pairings for crew in pairing]
    for crew in crews:
        assert 630 <= crew_cost(crew, shelf.rules) <= 700
        assert len({each.faction for each in crew if each.faction}) == 1
        assert not breaks_rules(crew_breaches(Crew(name="", models=crew, rules=shelf.rules)))
    assert len(set(crews)) > len(crews) * 2 / 3
    drawn = {each.name for crew in crews for each in crew}
    assert drawn >= {each.name for each in shelf.models if not each.requires}


def test_crews_are_drawn_afresh_only_when_prices_differ():
    tries = ["limits: {strength: 2}", "costs: {hit_point: 5}"]
    first, same, dearer = playtest([SHELF], tries, budget=400, games=10).variants
    assert same.result.measures == first.result.measures
    assert "illegal" in same.sentences[-1]
    assert "hired afresh" in dearer.sentences[-1]
    assert dearer.result.measures["rolls"].value < first.result.measures["rolls"].value


def test_models_that_were_never_drawn_are_counted():
    report = playtest([SHELF], budget=300, games=1)
    unmet = 30 - len(report.variants[0].result.models)
    assert f"No crew was drawn with {unmet} of the models." in report.method


def test_wrong_calls_say_what_is_needed(cli, pair):
    assert "--budget" in cli("playtest", SHELF, code=2).stderr
    assert "one collection" in cli("playtest", *pair, "--budget", 500, code=2).stderr
    assert "Raise the budget" in cli("playtest", SHELF, "--budget", 5, code=1).stderr


PLATED = f"{GUNNER}    abilities: [Plated]\nabilities: {{Plated: {{armour: 1}}}}\n"
BURNER = f"{GUNNER}        inflicts: Burning\n"


@pytest.mark.parametrize(
    ("crew", "change", "why"),
    [
        (GUNNER, "notes: [{title: Two actions, text: Act twice.}]", "'Two actions' is free text"),
        (GUNNER, "goals: [{name: Sing, text: Do.}]", "no secret goals"),
        (PLATED, "abilities: {Plated: {armour: 3}}", "'Plated' is defined by Night Shift too"),
        (GUNNER, "abilities: {Armour: {armour: 3}}", "No model in these games has 'Armour'"),
        (GUNNER, "conditions: {Entangled: {levels: 1}}", "can cause 'Entangled'"),
        (GUNNER, "conditions: {Staggered: {text: It sways.}}", "'Staggered' says is free text"),
        (
            f"{BURNER}conditions: {{Burning: {{damage: 1}}}}",
            "conditions: {Burning: {damage: 3}}",
            "'Burning' is defined by Night Shift too",
        ),
        (GUNNER, "conditions: {Entangled: none}", "can cause 'Entangled'"),
        (GUNNER, "test: meet", "Nothing in these games called for it"),
    ],
)
def test_a_change_that_could_not_be_played_says_why(pair, crew, change, why):
    write("a.yaml", crew), write("b.yaml", crew)
    tries = [str(write("try.yaml", f"kind: ruleset\n{change}")), change, f"rounds: 1\n{change}"]
    variants = playtest(pair, tries, games=20).variants
    _, as_file, as_line, in_part = (each.sentences for each in variants)
    for verdict, reason in (as_file, as_line):
        assert verdict == "This change could not be played." and why in reason
    assert any(each.startswith("Games are quicker") for each in in_part)
    assert (reason in in_part) == (change != "test: meet")


def test_a_change_to_an_ability_in_use_is_played(pair):
    write("b.yaml", f"{HARMLESS}    abilities: [Armour]")
    tried = playtest(pair, ["abilities: {Armour: {armour: 9}}"], games=40).variants[1]
    assert tried.sentences[0].startswith("Games are less bloody")
    assert "could not be played" not in " ".join(tried.sentences)
