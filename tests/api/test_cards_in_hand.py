"""Reprints follow what the player holds, however it was printed."""

import random
import shutil
from pathlib import Path

import pytest
from support import CREW, TEAM, changed, pages, text_of, write

STRONGER = changed(CREW, "3d10", "4d10")


def changes(cli, file="crew.yaml", *flags):
    result = cli("reprint", file, *flags, "--format", "json").json
    return {(each["part"], each["name"]): each["change"] for each in result["changes"]}


def save_crew(dice):
    """Returns what each piece now says, by its part and name."""
    porter = CREW.split("models:\n")[1]
    models = sorted(dice.items())
    texts = (porter.replace("Porter", name).replace("3d10", f"3d{die}") for name, die in models)
    write("crew.yaml", "name: Shift\nmodels:\n" + "".join(texts))
    cards = {(part, name): die for part in ("stats", "trackers") for name, die in models}
    cards |= {("damage", name): "the same" for name in dice}
    return cards | {("roster", "Roster"): models}


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_builds_edits_and_reprints(cli, seed):
    """`held` is what the player has on paper, and `before` what he had before the last printing."""
    rng, dice, reprints = random.Random(seed), {"Porter": 8, "Cook": 8}, set()
    held, before, last = save_crew(dice), None, "build"
    cli("build", "crew.yaml")
    for _ in range(12):
        if rng.random() < 0.7:
            name = rng.choice(["Porter", "Cook", "Maid"])
            dice[name] = rng.choice([6, 8, 10])
            if name != "Porter" and rng.random() < 0.3:
                del dice[name]
        now, name = save_crew(dice), rng.choice(list(dice))
        only = "--only", rng.choice(["stats", "trackers", "roster"])
        builds = ["build"], ["build", *only], ["build", "--model", name]
        command, *flags = rng.choice([*builds, ["reprint"], ["reprint"], ["reprint", *only]])

        def due(old, now=now, flags=flags):
            return {
                key: "added" if key not in old else "changed" if key in now else "removed"
                for key in old | now
                if old.get(key) != now.get(key) and (not flags or flags[1] in key)
            }

        expected = due(held)
        if command == "build":
            cli("build", "crew.yaml", *flags)
        else:
            if not expected and before and due(before) and (flags or last == "build"):
                expected, held = due(before), before if last == "build" else held
            found = changes(cli, "crew.yaml", *flags)
            assert {key: found[key] for key in found if key[0] != "initiative"} == expected
            if cards := [key[1] for key in expected if key in now and key[0] != "roster"]:
                text = text_of("output/crew-reprint.pdf").lower()
                assert all(each.lower() in text for each in cards)
            assert changes(cli, "crew.yaml", *flags) == {}
            on_disk = {each.read_bytes() for each in Path("output").glob("*-reprint*.pdf")}
            assert reprints <= on_disk
            reprints = on_disk
        if expected:
            before, last = None if flags else held, command
        elif command == "build" and last == "reprint":
            before, last = None, command
        held = {key: each for key, each in held.items() if key not in expected}
        held |= {key: now[key] for key in expected if key in now}


def test_a_second_reprint_keeps_the_first_and_a_third_has_nothing(cli):
    cli("build", write("crew.yaml", CREW + TEAM), "--only", "stats")
    cli("reprint", write("crew.yaml", STRONGER + TEAM))
    told = cli("reprint", write("crew.yaml", STRONGER + changed(TEAM, "Brooms", "Rakes")))
    assert "crew-reprint-earlier.pdf" in told.stderr
    assert "Porter" in text_of("output/crew-reprint-earlier.pdf")
    assert "Rakes" in text_of("output/crew-reprint.pdf")
    assert "nothing has changed" in cli("reprint", "crew.yaml").stdout


def test_a_roster_printed_alone_does_not_stand_for_the_cards(cli):
    cli("build", write("crew.yaml", CREW))
    cli("build", write("crew.yaml", STRONGER), "--only", "roster")
    assert set(changes(cli)) == {("stats", "Porter"), ("trackers", "Porter")}


def test_a_card_that_changes_back_after_a_partial_build_is_reprinted(cli):
    cli("build", write("crew.yaml", CREW))
    cli("build", write("crew.yaml", STRONGER), "--only", "stats")
    assert changes(cli, write("crew.yaml", CREW)) == {("stats", "Porter"): "changed"}


def test_namesakes_are_kept_apart_and_a_moved_crew_is_followed(cli):
    cli("build", write("ann/crew.yaml", CREW), "--only", "stats")
    cli("build", write("bob/crew.yaml", STRONGER), "--only", "stats")
    assert changes(cli, "ann/crew.yaml") == changes(cli, "bob/crew.yaml") == {}
    shutil.move("ann", "anne")
    assert changes(cli, write("anne/crew.yaml", STRONGER)) == {("stats", "Porter"): "changed"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("3d10", "3d8", "Porter: Mop 3d10 → 3d8, "),
        ("wins: 2", "wins: 3", "Porter: Mop’s trigger Soak 2 wins → 3 wins"),
        ("floor", "roof", "Porter: Mop’s text “the floor is” → “the roof is”\n"),
        ("3d10", "3d8", "Porter (tracker): the figures for Mop\n"),
    ],
)
def test_a_change_names_its_field_and_no_chances(cli, old, new, words):
    text = CREW + "        triggers: [{name: Soak, wins: 2, damage: 1}]\n"
    text += "        text: 'On 4 wins: the floor is wet.'\n"
    cli("build", write("crew.yaml", text), "--only", "stats,trackers")
    told = cli("reprint", write("crew.yaml", changed(text, old, new))).stdout
    assert words in told and "%" not in told


def test_one_back_offset_suits_a_whole_reprint(cli):
    cli("build", write("crew.yaml", CREW + "    count: 5\n"), "--only", "roster")
    flags = "--layout", "duplex", "--bleed", "3mm", "--back-offset", "1,0", "--format", "json"
    flags += "--only", "stats,damage"
    result = cli("reprint", "crew.yaml", *flags).json
    assert result["diagnostics"] == []
    (pdf,) = (Path(name) for name in result["written"] if name.endswith(".pdf"))
    assert {page.width < page.height for page in pages(pdf.read_bytes())} == {True}
