"""Converting, listing, printing and hiring from a collection."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import (
    CREW,
    CREWS,
    EXAMPLES,
    crew_of,
    pages,
    picture,
    rendered,
    text_of,
    write,
)

import cardgen
from cardgen.api.proposals import propose
from cardgen.api.saving_as import convert

SHELF = CREWS / "shelf.csv"
PLAIN = {"body": 5, "mind": 5, "move": "none", "defence": {"physical": "1d4", "mental": "1d4"}}
EVERYTHING = """\
kind: collection
name: The Fen
rules: supers
colour: "#123456"
print: {paper: letter, parts: [stats]}
factions: {Fen: {colour: teal, emblem: {file: art/me.png, focus: top}}}
abilities:
  Reek: {aura: {range: n, affects: enemies, condition: Slowed}, cost: 4, text: "Up to {n}, or so"}
  Lurk: {bonus: {strength: 1, pools: [attack, move]}, specials: [Hide]}
x-usual: &usual {move: {walk: 2d6, swim: 2d10x2}, defence: {physical: 2d8, mental: 1d6}}
models:
  - <<: *usual
    name: Jenny
    faction: Fen
    owned: 0
    body: {hits: 9, staggered_at: 7}
    mind: 4
    base: 1.5in
    cost: -5
    immune: Stunned
    abilities: [Reek 3, Lurk]
    portrait: {file: art/me.png, focus: [20, 30]}
    text: |
      - One
      - Two, "three"
    attacks:
      - name: Drag
        pool: 3d8
        reach: 1.5
        damage: false
        triggers: [{name: Under, wins: 2, inflicts: [Entangled 2, Stunned]}, {name: Gone, pull: 2}]
    specials: [Bubbles, {name: Call, summons: Eels, free: true, uses: 2}]
  - name: Eels
    requires: Jenny
    swarm: 4
    move: d6
    defence: {physical: {close: 2d6 fixed, ranged: d8}, mental: d4}
"""


def shelf_of(*models):
    listed = [PLAIN | {"name": f"M{number}"} | keys for number, keys in enumerate(models)]
    return write("shelf.json", json.dumps({"kind": "collection", "models": listed}))


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json", "yaml"])
def test_there_and_back_loses_nothing(cli, suffix):
    picture("art/me.png")
    first = cardgen.load_crew(write("shelf.yaml", EVERYTHING))
    told = cli("convert", "shelf.yaml", f"out/shelf.{suffix}").stderr
    assert "'x-usual'" in told and "warning" not in told
    cli("convert", f"out/shelf.{suffix}", "back/again/shelf.yaml")
    for path in (f"out/shelf.{suffix}", "back/again/shelf.yaml"):
        again = cardgen.load_crew(path)
        assert again == first and again.shelf_look == first.shelf_look


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "yaml"])
def test_awkward_names_stay_text(suffix):
    names = [
        "=1+1",
        "+1",
        "-",
        "@home",
        "#1 Fan",
        "#N/A",
        "n/a",
        "'=x",
        "'Tis",
        "007",
        "8.0",
        "Name",
    ]
    names += ["1/2/2024", "TRUE", "null", "a: b", "_x0041_", "Faction", "#abcdef"]
    source = shelf_of(*({"name": name, "text": name, "faction": name} for name in names))
    assert convert(source, Path(f"out.{suffix}")) == ()
    assert cardgen.load_crew(f"out.{suffix}").models == cardgen.load_crew(source).models
    if suffix == "xlsx":
        assert {cell.data_type for cell in openpyxl.load_workbook("out.xlsx").active["A"]} == {"s"}
    elif suffix == "csv":
        assert "\n'=1+1," in Path("out.csv").read_text("utf-8")


def test_what_a_format_cannot_hold_is_said(cli):
    write("crew.yaml", f"budget: 100\n{CREW}    keywords: ['\"Watch\"; “Ward”']")
    told = cli("convert", "crew.yaml", "crew.csv").stderr
    assert "its 'budget'" in told and "cannot hold the keywords of 'Porter'" in told
    assert "file-exists" in cli("convert", "crew.yaml", "crew.csv", code=1).stderr
    assert ".xlsx" in cli("convert", "crew.yaml", "crew.ods", code=2).stderr


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_convert(path):
    convert(path, Path("crew.yaml"))
    crew = cardgen.load_crew(path)
    models = tuple(replace(each, owned=None) for each in crew.models)
    assert cardgen.load_crew("crew.yaml") == replace(crew, models=models)


def test_a_converted_crew_stands_alone(cli):
    models = [
        {"use": "The Sexton", "upgrades": "Sure-Footed", "text": None},
        {"use": "Old Mother Flue", "name": "Gran", "leader": False},
        {"use": "Jackdaw"},
    ]
    shelf = write("shelf.csv", SHELF.read_bytes())
    write("crew.json", json.dumps({"name": "A", "collection": "shelf.csv", "models": models}))
    before = cardgen.price("crew.json")
    assert cli("convert", "crew.json", "friend.yaml").stderr == ""
    shelf.unlink()
    assert replace(cardgen.price("friend.yaml"), file="crew.json") == before
    assert (before.models[-1].name, before.models[-1].count) == ("Late Parishioner", 3)
    cli("check", "friend.yaml", "--strict")


def test_a_starter_sheet(cli):
    for name in ("shelf.csv", "shelf.xlsx"):
        cli("new", name)
        assert (len(cardgen.load_crew(name).models), cardgen.check(name)) == (3, ())
    sheet = openpyxl.load_workbook("shelf.xlsx").active
    lists = [each.formula1 for each in sheet.data_validations.dataValidation]
    assert sheet.freeze_panes == "B2" and sheet.column_dimensions["A"].width > 20
    assert '"yes,no"' in lists and sheet.max_column <= 24
    assert "Cold Stare: 2d12, mental, range 8, Stunned" in [each.value for each in sheet[2]]


def test_the_example_shelf_comes_in_any_format(cli):
    cli("new", "--example", "shelf")
    cli("new", "--example", "shelf", "shelf.xlsx")
    models = cardgen.load_crew(SHELF).models
    assert (
        cardgen.load_crew("shelf.yaml").models == cardgen.load_crew("shelf.xlsx").models == models
    )
    assert (len(models), len({each.faction for each in models} - {""})) == (30, 3)


def test_list_filters_and_sorts(cli):
    flags = "--faction", "the watch", "--keyword", "beast", "--sort", "cost", "--reverse"
    found = cli("list", SHELF, *flags, "--format", "json").json["models"]
    assert [(each["name"], each["faction"], each["owned"], each["cost"]) for each in found] == [
        ("Bloodhound", "The Watch", 1, 93),
        ("Lamp Terrier", "The Watch", 2, 64),
    ]
    for form, headings in (("table", 2), ("csv", 1), ("markdown", 2)):
        assert len(cli("list", SHELF, "--format", form).stdout.splitlines()) == 30 + headings
    assert "Did you mean 'Sweeps'" in cli("list", SHELF, "--faction", "Sweep", code=1).stderr


def test_a_collection_prints_a_catalogue_and_a_card_for_each_figure(cli):
    path = shelf_of(
        {"faction": "Fen", "owned": 2}, {"owned": 0}, {"faction": "Hill"}, {"faction": "fen"}
    )
    cli("build", path, "--split", "--layout", "single")
    assert sorted(each.name for each in Path("output/shelf").iterdir()) == [
        "catalogue.pdf",
        "stats.pdf",
    ]
    text = text_of("output/shelf/catalogue.pdf").partition("CARD CODES")[0]
    assert "RATING AGAINST COST" in text and text.rindex("M3") < text.rindex("M2") < text.rindex(
        "M1"
    )
    fronts = pages("output/shelf/stats.pdf")[::2]
    assert [page.extract_text().split("\n")[0].split(" 8")[0] for page in fronts] == [
        "M0 1",
        "M0 2",
        "M3",
        "M2",
    ]
    cli("export", path, "--to", "png", "--faction", "hill")
    assert len(list(Path("output/shelf/png").glob("*.png"))) == 2


def test_cards_take_their_factions_colour_and_emblem():
    def fronts(text):
        options = cardgen.PrintOptions(layout="single")
        return rendered(
            cardgen.build(write("shelf.yaml", text), parts="stats", options=options).pdf
        )[::2]

    def colours(image):
        return {colour for count, colour in image.getcolors(10**6) if count > 1500}

    picture("crest.png", colour="magenta")
    models = [PLAIN | {"name": name, "faction": name} for name in ("Fen", "Hill", "Town")]
    head = "kind: collection\nfactions: {fen: {colour: '#005000', emblem: crest.png}}\nmodels: "
    fen, hill, town = map(colours, fronts(head + json.dumps(models)))
    assert (0, 80, 0) in fen - hill and any(red > 240 > 20 > green for red, green, _ in fen - hill)
    assert hill != town == colours(fronts(head + json.dumps(models[2:]))[0])


def test_nothing_owned_is_said_plainly(cli):
    assert "you own none" in cli("build", shelf_of({"owned": 0}), "--only", "stats", code=1).stderr


def test_requires_is_a_rule():
    def codes(*others):
        return [
            each.code for each in crew_of("name: Cat, requires: the witch", *others).diagnostics
        ]

    assert codes() == ["hired-alone"]
    assert codes("name: The Witch, summoned: true") == ["hired-alone", "never-summoned"]
    assert codes("name: The Witch") == []
    assert [each.code for each in cardgen.check(shelf_of({"requires": "Nobody"}))] == [
        "unknown-name"
    ]


MODELS = st.fixed_dictionaries(
    {"cost": st.integers(0, 40), "owned": st.integers(0, 2), "leader": st.booleans()},
    optional={"faction": st.sampled_from("AB"), "requires": st.integers(0, 4)},
)


@given(st.lists(MODELS, min_size=5, max_size=5), st.integers(0, 160))
def test_pick_is_exact_with_factions_and_requirements(models, budget):
    def is_legal(counts):
        hired = [each for each, count in zip(models, counts, strict=True) for _ in range(count)]
        return (
            hired
            and sum(each["leader"] for each in hired) <= 1
            and len({each["faction"] for each in hired if "faction" in each}) <= 1
            and all(counts[each["requires"]] for each in hired if "requires" in each)
        )

    def total(counts):
        return sum((8 + each["cost"]) * count for each, count in zip(models, counts, strict=True))

    legal = filter(is_legal, product(*(range(each["owned"] + 1) for each in models)))
    best = sorted((total(each) for each in legal if total(each) <= budget), reverse=True)[:6]
    named = (
        each | {"requires": f"M{each['requires']}"} if "requires" in each else each
        for each in models
    )
    try:
        found = propose(cardgen.load_crew(shelf_of(*named)), budget, wanted=6)[0]
    except cardgen.CardgenError:
        found = []
    assert [each.total for each in found] == best
    for proposal in found:
        counts = {model.name: model.count for model in proposal.models}
        assert is_legal([counts.get(f"M{number}", 0) for number in range(5)])


def test_pick_brings_the_patron_and_the_summons(cli):
    def names(*flags, code=0):
        found = cli("pick", SHELF, "--budget", 600, *flags, "--format", "json", code=code).json
        return [each["name"] for crew in found["crews"][:1] for each in crew["models"]]

    assert {"Jackdaw", "Old Mother Flue"} <= set(names("--include", "Jackdaw"))
    assert "Late Parishioner" in names("--include", "The Sexton", "-o", "crew.yaml")
    cli("build", "crew.yaml", "--strict", "--only", "stats")
    assert "Late Parishioner 3" in text_of("output/crew.pdf")
    assert "Lady Vesper Thorne" in names("--faction", "underchapel", "--keyword", "ghost")
    assert names("--include", "Jackdaw", "--include", "Bloodhound", code=1) == []
    assert names("--include", "Jackdaw", "--faction", "Underchapel", code=1) == []
