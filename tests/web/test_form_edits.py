"""What the form's edits do to a file, and how its problems are worded."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import CREW, TEAM, builder, changed, write

from cardgen.files.formats.crew_keys import CREW as CREW_KEYS
from cardgen.files.formats.crew_keys import MODEL
from cardgen.web.form import described

USER = "name: A\ncollection: shelf/mine.yaml\nmodels:\n  - use: Porter\n"


@pytest.fixture
def edited(post):
    def edit(text, *path, action="set", value=None):
        step = {"action": action, "path": ["models", "it", *path], "value": value}
        return post("view", file="crew.yaml", text=text, ids=[["it", "Porter"]], edits=[step])[
            "text"
        ]

    return edit


@pytest.mark.parametrize(
    ("written", "path", "value", "old", "new"),
    [
        ("body: 8", ["body", "hits"], "18", "8", "18"),
        ("body: 8", ["body", "staggered_at"], "6", "8", "{hits: 8, staggered_at: 6}"),
        ("body: {Hits: 8, Staggered At: 6}", ["body", "hits"], "18", "8", "18"),
        (
            "body: {hits: 8, staggered_at: 6}",
            ["body", "staggered_at"],
            None,
            "{hits: 8, staggered_at: 6}",
            "8",
        ),
        (
            "Defences: {physical: {close: d4, range: d6}}",
            ["defence", "physical", "ranged"],
            "1d8",
            "d6",
            "1d8",
        ),
        ("move: {walk: 2D6, fly: 2d8}", ["move", "fly"], "2d10", "2d8", "2d10"),
        ("move: {walk: 2D6, fly: 2d8}", ["move"], {"run": "2d6", "fly": "2d8"}, "walk", "run"),
        ("text: >  # mine\n      Old.", ["text"], "New.", ">  # mine\n      Old.", "New.  # mine"),
        (
            "text: >  # mine\n      Old.",
            ["text"],
            "A\nB",
            ">  # mine\n      Old.",
            "|  # mine\n      A\n      B",
        ),
        (
            "attacks:\n      name: A  # one\n      pool: 2d6  # two",
            ["attacks", 0, "pool"],
            "2d8",
            "2d6",
            "2d8",
        ),
        ("specials: [Tidy]", ["specials", 0, "name"], "Neat", "Tidy", "Neat"),
        ("specials: [Tidy]", ["specials", 0, "cost"], "5", "Tidy", "{name: Tidy, cost: 5}"),
    ],
)
def test_an_edit_changes_only_what_it_must(edited, written, path, value, old, new):
    head = "name: A\nmodels:\n  -\n  - name: Porter\n    "
    assert (
        edited(f"{head}{written}\n", *path, value=value) == f"{head}{changed(written, old, new)}\n"
    )


def test_an_override_copies_the_collection_as_it_now_is(edited):
    for point in (5, 6):
        shelf = changed(CREW, "body: 8", f"body: {{hits: 8, Staggered-at: {point}}}")
        write("served/shelf/mine.yaml", f"{shelf}    portrait: a.png")
        assert edited(USER, "body", "hits", value="9") == (
            f"{USER}    body: {{hits: 9, staggered_at: {point}}}\n"
        )
    assert "{file: shelf/a.png, focus: top}" in edited(USER, "portrait", "focus", value="top")
    assert 'attacks: ""' in edited(USER, "attacks")


def test_models_keep_their_ids_when_the_text_is_retyped(post):
    known = [["a", "Porter"], ["b", "Cleaners"]]
    swapped = f"name: A\nmodels:\n{TEAM}{CREW.partition('models:')[2]}"
    for text, order in ((swapped, "ba"), (changed(CREW, "Porter", "Other") + TEAM, "ab")):
        ids = post("view", file="crew.yaml", text=text, ids=known)["ids"]
        assert "".join(key for key, _ in ids) == order


def test_a_bare_dash_shifts_no_price(post):
    view = post("view", file="crew.yaml", text=f"{CREW}  -\n{TEAM}")
    assert [
        (model["name"], view["prices"][model["$id"]]["cost"]) for model in view["data"]["models"]
    ] == [("Porter", 90), ("Cleaners", 120)]


@pytest.mark.parametrize(
    ("old", "new", "path", "words"),
    [
        ("defence: {physical: 3d8", "Defense: {physical: 3d7", ["defence", "physical"], "no d7"),
        ("    move: 2d8\n", "", ["move"], "needs “Move”"),
        ("        pool: 3d10\n", "", ["attacks", 0, "pool"], "needs dice"),
        ("body: 8", "body: x", ["body", "hits"], "not a whole number"),
        (
            "body: 8",
            "body: 8\n    specials: {name: A, pool: 1d6, difficulty: 2, successes: 2}",
            ["specials", 0, "difficulty"],
            "Lower “Difficulty” or “Wins needed”",
        ),
    ],
)
@pytest.mark.parametrize("is_shelved", [False, True])
def test_a_problem_names_its_model_and_field(post, old, new, path, words, is_shelved):
    text = changed(CREW, old, new)
    write("served/shelf/mine.yaml", text)
    view = post("view", file="crew.yaml", text=USER if is_shelved else text, ids=[["it", "Porter"]])
    (problem,) = view["problems"]
    assert (problem["who"], problem["paths"]) == ("Porter", [["models", "it", *path]])
    assert words in " ".join(problem["inForm"].values())
    assert "{" not in problem["inForm"]["hint"]


def test_a_blank_crew_is_told_what_to_do(post):
    (problem,) = post("view", file="crew.yaml", text="name: A\nmodels:\n")["problems"]
    assert "Add model" in problem["inForm"]["hint"]


def test_the_form_is_told_of_every_declared_key():
    keys = described(CREW_KEYS)["keys"]
    model = keys["models"]["item"]["keys"]
    assert (keys.keys(), model.keys()) == (CREW_KEYS.keys.keys(), MODEL.keys.keys())
    assert [model[key]["control"] for key in ("leader", "move", "text", "count", "keywords")] == [
        "flag",
        "pool",
        "prose",
        "short",
        "words",
    ]
    assert keys["print"]["keys"]["flip"]["choices"] == ["long", "short"]


@pytest.mark.parametrize(
    ("title", "file"),
    [("Ночная смена", "ночная-смена.yaml"), ("Con", "con-crew.yaml"), ("../?!", "crew-2.yaml")],
)
def test_any_name_makes_a_sound_file_name(post, title, file):
    assert post("create", start="starter", name=title) == {"file": file}


def test_an_example_starts_beside_a_different_collection(post):
    write("served/shelf.yaml", f"kind: collection\n{CREW}")
    for _ in range(2):
        file = post("create", start="soot-street-sweeps")["file"]
        assert post("view", file=file, text=post("open", file=file)["text"])["problems"] == []
    assert [path.name for path in sorted(Path("served").glob("shelf*"))] == [
        "shelf-2.yaml",
        "shelf.yaml",
    ]
    assert "Old Mother Flue" in Path("served/shelf-2.yaml").read_text("utf-8")


def test_types_do_not_depend_on_the_registry(monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    client = builder()
    routes = "/", "/static/page.css", "/static/main.js", "/fonts/Bangers-Regular.ttf"
    assert [client.get(route).mimetype for route in routes] == [
        "text/html",
        "text/css",
        "text/javascript",
        "font/ttf",
    ]


@pytest.mark.skipif(os.name != "posix", reason="changes user")
def test_a_read_only_file_is_not_saved_over_by_an_ordinary_user():
    script = """
import os, pathlib, tempfile
from cardgen import CardgenError
from cardgen.web.workspace import Workspace
if os.geteuid() == 0:
    os.setuid(65534)
with tempfile.TemporaryDirectory() as folder:
    path = pathlib.Path(folder, "crew.yaml")
    path.write_text("name: Old")
    path.chmod(0o444)
    workspace = Workspace(path.parent)
    try:
        workspace.save("crew.yaml", "name: New", workspace.open("crew.yaml").version)
    except CardgenError as error:
        print(error, path.read_text(), os.listdir(folder))
"""
    told = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert told.stdout.endswith("read-only name: Old ['crew.yaml']\n"), told.stderr


def test_a_new_name_is_followed_into_abilities_but_not_from_a_namesake(edited):
    text = f"abilities:\n  Caller: {{specials: [{{name: Call, summons: porter}}]}}\n{CREW}"
    assert "summons: Imp}" in edited(text, "name", value="Imp")
    assert "summons: porter}" in edited(f"{text}  - name: Porter\n", "name", value="Imp")


def test_a_mindless_model_of_the_collection_comes_back_from_another_kind_unchanged(post):
    write(
        "served/shelf/mine.yaml",
        changed(changed(CREW, "mind: 6", "mind: none"), ", mental: 2d10", ""),
    )
    asked = {"file": "crew.yaml", "ids": [["it", "Porter"]]}
    (was,) = post("view", text=USER, **asked)["data"]["models"]
    step = {"action": "kind", "path": ["models", "it"]}
    edits = [step | {"value": "swarm"}, step | {"value": "character", "was": was}]
    assert post("view", text=USER, edits=edits, **asked)["text"] == USER
