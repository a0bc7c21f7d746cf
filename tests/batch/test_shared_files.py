"""Checking a folder covers all that its crews share."""

import pytest
from support import CREW, TEAM, changed, write

USER = "name: A\ncollection: {}\nmodels: [{{use: Porter}}]\n"
SHEET = "Name,Body,Mind,Move,Physical,Mental\nPorter,8,6,2d8,3d8,2d8\nCook,8,6,2d8,3d7,2d8\n"


def found_in(cli, code):
    found = cli("check", "club", "--format", "json", code=code).json["diagnostics"]
    return [(each["file"], each["severity"], each["code"]) for each in found]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("kind: ruleset\nrounds: many", "bad-number"),
        ("kind: ruleset\nlimits: {skill: 8", "yaml-brackets"),
        ('{\n  "name": "House",\n  "kind": "ruleset",\n  "tie": "one"', "yaml-brackets"),
        ("kind: rulset\nrounds: 3", "bad-choice"),
        ("kind: theme\ncolours: {trim: crimsen}", "bad-colour"),
        ("kind: conversion\ncolumns: {Grit: Boddy}", "unknown-key"),
        (f"kind: collection\n{changed(CREW, '3d8', '3d7')}", "no-such-die"),
    ],
)
def test_a_file_that_no_crew_names_is_checked(cli, text, code):
    write("club/crew.yaml", CREW), write("club/other.yaml", "kind: Deployment")
    write("club/shared/file.yaml", text)
    assert found_in(cli, 1) == [("club/shared/file.yaml", "error", code)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("club/shelf.csv", SHEET),
        ("elsewhere/shelf.csv", SHEET),
        ("club/shelf.yaml", f"{CREW}    owned: 2\n{changed(TEAM, 'd8', 'd7')}"),
    ],
)
def test_a_crews_collection_is_checked_whole_and_said_once(cli, name, text):
    write(name, text)
    for crew in "ab":
        write(f"club/{crew}.yaml", USER.format(f"../{name}"))
    assert found_in(cli, 1) == [(name, "error", "no-such-die")]
    cli("check", "club/a.yaml")


def test_a_collection_with_no_rules_is_held_to_those_of_its_crews(cli):
    write("club/a.yaml", f"rules: supers\n{USER.format('shelf.yaml')}")
    shelf = f"kind: collection\n{changed(CREW, '3d10', '9d10')}"
    write("club/shelf.yaml", shelf)
    assert found_in(cli, 0) == []
    write("club/shelf.yaml", f"rules: faux-malifaux\n{shelf}")
    assert found_in(cli, 1) == [("club/shelf.yaml", "error", "over-strength")]
