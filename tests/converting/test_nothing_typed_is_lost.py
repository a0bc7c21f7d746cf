"""What is typed in another game's sheet reaches the shelf, or else the user is told."""

from itertools import pairwise
from pathlib import Path

import pytest
from support import CREW, changed, problems, write

import cardgen
from cardgen.api.conversions import convert_row
from cardgen.api.saving_as import convert
from cardgen.converting.roles import STATIONS, role_names
from cardgen.files.spreadsheets.lists import as_list, split_list

HEAD, STATS = "Name,Df,Wp,Wd,Wk", "Hexer,5,6,8,5"
CARD = dict(zip(HEAD.split(","), STATS.split(","), strict=True))
ATTACK = {"Attack 1 stat": "6", "Attack 1 damage": "2"}


def converted(*lines, conversion="malifaux", to="shelf.csv"):
    Path(to).unlink(missing_ok=True)
    found = convert(write("cards.csv", "\n".join(lines)), Path(to), conversion)
    return cardgen.load_crew(to), found


def own(columns):
    return str(write("own.yaml", f"kind: conversion\ncolumns:\n  {columns}\n"))


def model_of(cells, conversion="malifaux"):
    model, _, found = convert_row(cells, conversion)
    assert model, found
    return model


def attack(**cells):
    typed = {f"Attack 1 {key}": text for key, text in cells.items()}
    return model_of(CARD | ATTACK | typed)["attacks"][0]


def test_bare_headings_give_the_price_of_whole_ones():
    lines = f"{HEAD},Attack,Attack stat,Resist,Damage,Range", f"{STATS},Curse,7,Wp,4/5/6,10"
    crew, found = converted(*lines)
    assert (cardgen.price(crew).total, crew.models[0].attacks[0].type, found) == (184, "mental", ())


def test_a_bare_heading_belongs_to_the_action_on_its_left():
    row = f"{STATS},Claw,5,Df,2,2,Curse,7,Wp,4/5/6,10,Burning,Bless,body,6"
    bare = "Attack 1,Stat,Rst,Dmg,Rg,Attack 2,Stat,Resist,Damage,Range (in),Inflicts"
    keys = ("", " stat", " resist", " damage", " range")
    whole = ",".join(f"Attack {n}{key}" for n in (1, 2) for key in keys)
    meant = f"{HEAD},{whole},Attack 2 inflicts,Special 1,Special 1 heals,Special 1 range"
    (model,) = converted(f"{HEAD},{bare},Special 1,Heals,Range", row)[0].models
    assert (model,) == converted(meant, row)[0].models
    assert [each.range for each in model.actions] == [None, 10, 6]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Wk", "Walking"),
        ("Wd", "Wound"),
        ("Df", "Df value"),
        ("Attack 1 damage", "Attack 1 damge"),
        ("Attack 1 damage", "Atack 1 damage"),
        ("Attack 1 damage", "Damages"),
        ("Station", "Staton"),
        ("Abilities", "Abilites"),
    ],
)
def test_a_heading_near_one_that_is_lacking_is_an_error(right, wrong):
    cells = CARD | ATTACK | {"Station": "Master", "Abilities": "Flight"}
    misspelt = {wrong if key == right else key: text for key, text in cells.items()}
    errors = [each for each in convert_row(misspelt, "malifaux")[2] if each.severity == "error"]
    assert [each.hint.partition("?")[0] for each in errors] == [f"Did you mean '{right}'"]
    assert model_of(cells | {wrong: "1"}) == model_of(cells)


def test_an_own_conversions_heading_is_wanted_too():
    conversion = own("Fight: {to: Attack 1 pool, by: {1: 2d6}}")
    (found,) = convert_row({"Name": "Pike", "Role": "Brute", "Fighting": "5"}, conversion)[2]
    assert (found.column, found.severity, "'Fight'" in found.hint) == (3, "error", True)


@pytest.mark.parametrize("to", ["shelf.xlsx", "shelf.yaml"])
def test_every_column_that_is_passed_over_is_named(to):
    others = ["Cost", "Rule", "Attack 1 notes", *(f"Box {letter}" for letter in "ABCDEFGHIJKL")]
    _, found = converted(",".join([HEAD, *others]), STATS + ",7" * (len(others) + 1), to=to)
    (note,) = (each for each in found if each.code == "own-columns")
    assert all(f"'{each}'" in note.message for each in others) and "column U" in note.message


@pytest.mark.parametrize("key", ["-2", "−2", "–2"])
@pytest.mark.parametrize(
    ("typed", "pool"),
    [
        *((each, "1d4") for each in ("-2", "−2", "–2", "'-2", "(−2)", "Ml -2")),
        *((each, "3d8") for each in ("2", "+2", "Ml-2", "2.00E+00")),
        ("0", "1d6"),
    ],
)
def test_a_minus_is_a_minus_however_it_is_typed(key, typed, pool):
    conversion = own(f"Fight: {{to: Physical, by: {{{key}: 1d4, 0: 1d6, +2: 3d8}}}}")
    model = model_of({"Name": "Pike", "Role": "Brute", "Fight": typed}, conversion)
    assert model["defence"]["physical"] == pool


def test_rows_differ_by_a_minus_but_not_by_a_plus():
    grades = own("Fight: {to: Physical, by: {A-: 1d4, A: 3d8}}")
    model = model_of({"Name": "Pike", "Role": "Brute", "Fight": "A−"}, grades)
    assert model["defence"]["physical"] == "1d4"
    (found,) = cardgen.check(own("Fight: {to: Physical, by: {2: 1d4, +2: 3d8}}"))
    assert found.code == "repeated-key"


def test_an_ability_with_a_minus_gives_no_bonus():
    lines = f"{HEAD},Abilities", f"{STATS},Armor -1", "Mate,5,6,8,5,Armour 1"
    armour = [each.abilities[0].armour for each in converted(*lines)[0].models]
    assert armour == [0, 1]
    weak = changed(CREW, "body: 8", "abilities: [Armour -1]\n    body: 8")
    assert problems(weak) == [(4, "out-of-range")]


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        *((each, "mental") for each in ("Willpower", "WP", "Will", "vs. Wp", "Wp (12)", "mental")),
        *((each, None) for each in ("Defense", "Defence", "Def", "Mv", "*")),
    ],
)
def test_a_resist_is_known_by_any_spelling(typed, kind):
    assert attack(resist=typed).get("type") == kind


@pytest.mark.parametrize(("track", "code"), [("3/4+b/6+2b", "bad-number"), ("3/4💥/6", "assumed")])
def test_a_track_that_cannot_be_read_whole_is_named(track, code):
    (found,) = convert_row(CARD | ATTACK | {"Attack 1 damage": track}, "malifaux")[2]
    assert (found.code, track in found.message) == (code, True)


def test_a_misspelt_resist_is_not_assumed_physical():
    (found,) = convert_row(CARD | ATTACK | {"Attack 1 resist": "Wilpower"}, "malifaux")[2]
    assert (found.severity, found.hint) == ("error", "Did you mean 'Willpower'?")


@pytest.mark.parametrize("track", ["3/4b/6bb", "3/4 blast/6 blast", "3/4/6B", "3B/4BB/6BBB"])
def test_a_blast_is_kept(track):
    assert attack(damage=track) == attack(damage="3/4/6") | {"blast": "2"}


@pytest.mark.parametrize(
    ("typed", "inches"),
    [("12 or 2", "12"), ('2" or 12"', "12"), ("2/12", "12"), ("12, 2", "12"), ("sight", "10")],
)
def test_a_shot_stays_ranged(typed, inches):
    assert attack(stat="Sh 5", range=typed)["range"] == inches


@pytest.mark.parametrize("to", ["shelf.csv", "shelf.xlsx", "shelf.yaml"])
@pytest.mark.parametrize(
    "typed", ['""{}"", Armor +1', "“{}”, Armor +1", "{}\nArmor +1", "{}; Armor +1", "{}|Armor +1"]
)
def test_a_name_keeps_its_comma(typed, to):
    name = "Mind the Step, Love"
    cell = f'"{typed.format(name)}"'
    crew, _ = converted(f"{HEAD},Abilities,Keywords", f"{STATS},{cell},{cell}", to=to)
    assert [each.title for each in crew.models[0].abilities] == [name, "Armour 1"]
    assert crew.models[0].keywords == (name, "Armor +1")


def test_commas_still_part_known_names_beside_other_marks():
    model = model_of(CARD | {"Abilities": "Sings, Flight; Armor +1"})
    assert model["abilities"] == ["Sings", "Flight", "Armour 1"]


def test_a_list_reads_back_as_it_was_written():
    names = ['Aura 3"', 'Reach 2"', "A, B", "C; D", 'Say "Hi", Love', '"Lucky"', "E (F, G)"]
    assert split_list(as_list(names)) == names


@pytest.mark.parametrize("nothing", ['""', "", '"-"'])
def test_a_row_can_leave_a_cell_empty(nothing):
    rows = f"by: {{Squad: 4, other: {nothing}}}}}"
    conversion = own(f"Sort: {{to: [Minions, Faction], {rows}")
    lines = "Name,Role,Sort", "Pikes,Brute,Squad", "Captain,Brute,Hero"
    crew, found = converted(*lines, conversion=conversion)
    assert [(each.size, each.faction) for each in crew.models] == [(4, "4"), (0, "")]
    assert all(each.line == 2 for each in found)


def measures(model):
    """Every figure of which more is better."""
    pools = [use.pool for use in model.pools()]
    extra = sum(each.damage for action in model.attacks for each in action.triggers)
    dice = [figure for each in pools for figure in (each.strength, each.skill, each.multiplier)]
    return [model.body.hits, model.mind.hits, extra, *dice]


@pytest.mark.parametrize("heading", [*HEAD.split(",")[1:], *ATTACK])
@pytest.mark.parametrize("others", [{}, {"Wd": "16", "Wp": "2"}, {"Role": "Brute"}])
def test_a_higher_number_is_never_cheaper_or_weaker(heading, others):
    rows = [CARD | ATTACK | others | {"Name": f"M{n}", heading: str(n)} for n in range(1, 22)]
    crew, _ = converted(",".join(rows[0]), *(",".join(each.values()) for each in rows))
    priced = zip(cardgen.price(crew).models, crew.models, strict=True)
    figures = [[price.cost, *measures(model)] for price, model in priced]
    for lower, higher in pairwise(figures):
        assert all(a <= b for a, b in zip(lower, higher, strict=True)), (lower, higher)
    assert figures[0] != figures[-1]


@pytest.mark.parametrize(("pool", "wins"), [("2d10", [2, 2]), ("1d10", [])])
def test_a_roles_triggers_need_no_more_wins_than_the_converted_dice(pool, wins):
    conversion = own(f"Hit: {{to: Attack 1 pool, by: {{5: {pool}}}}}")
    crew, _ = converted("Name,Role,Station,Hit", "Wolf,Beast,Master,5", conversion=conversion)
    typed, _ = converted("Name,Role,Station,Attack 1 pool", f"Wolf,Beast,Master,{pool}")
    for wolf in (*crew.models, *typed.models):
        assert [each.wins for each in wolf.attacks[0].triggers] == wins


def test_a_higher_station_is_never_cheaper():
    rows = (f"{role} {each},{role},{each}" for role in role_names() for each in STATIONS)
    crew, _ = converted("Name,Role,Station", *rows, conversion="roles")
    costs = [each.cost for each in cardgen.price(crew).models]
    for start in range(0, len(costs), len(STATIONS)):
        assert (each := costs[start : start + len(STATIONS)]) == sorted(each)


def test_heavier_tracks_give_dearer_attacks():
    tracks = ("1/2/3", "2/4/5", "3/4/6", "4/6/8", "6/8/10")
    rows = (f"M{n},5,5,6,5,6,{track}" for n, track in enumerate(tracks))
    crew, _ = converted(f"{HEAD},{','.join(ATTACK)}", *rows)
    assert all(a.cost < b.cost for a, b in pairwise(cardgen.price(crew).models))
