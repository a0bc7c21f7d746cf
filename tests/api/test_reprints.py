"""Codes, editions and reprints."""

import json
import re
from pathlib import Path

import pytest
from support import CREW, CREWS, ROOT, TEAM, changed, pages, picture, text_of, write

import cardgen
from cardgen.batch.folders import Batch, build_all
from cardgen.batch.jobs import BuildSettings
from cardgen.editions.records import ALPHABET, read_record
from cardgen.kit.printable_kit import PrintableKit
from cardgen.parts import MODEL_PARTS
from cardgen.render.attachments import record_in

BOTH = CREW + TEAM
STRONGER = changed(BOTH, "pool: 3d10", "pool: 4d10")
CODE = rf"\b[{ALPHABET}]{{4}}\b"


def edition(text=BOTH, theme=None, **options):
    crew = cardgen.load_crew_text(text, theme=theme)
    return PrintableKit(crew, options=cardgen.PrintOptions(**options)).edition


def build(cli, text=BOTH, *flags):
    cli("build", write("crew.yaml", text), *flags)
    return read_record(record_in(Path("output/crew.pdf").read_bytes())).code


def reprint(cli, text, *flags, code=0):
    return cli("reprint", write("crew.yaml", text), *flags, "--format", "json", code=code).json


def listed(result):
    return [(each["part"], each["name"], each["change"]) for each in result["changes"]]


def test_the_roster_lists_the_code_at_the_foot_of_every_card(cli):
    cli("build", write("crew.yaml", BOTH + "    count: 2"), "--split", "--layout", "single")
    codes = set()
    for part in (*MODEL_PARTS, "initiative"):
        for page in pages(f"output/crew/{part}.pdf")[::2]:
            foot = page.crop((0, page.height - 21, 34, page.height)).extract_text()
            codes.add(re.fullmatch(CODE, foot)[0])
    roster = text_of("output/crew/roster.pdf")
    assert len(codes) == 2 + 2 + 1 + 1 and codes == set(re.findall(CODE, roster))
    assert f"Edition {edition(BOTH + '    count: 2').code}" in roster
    assert not set(ALPHABET) & set("0O1IL2Z5S6G8BUV")


def test_codes_do_not_follow_the_theme_the_paper_or_the_order():
    theme = write("theme.yaml", "labels: {attacks: Weapons}\ncards: {damage: [thresholds, steps]}")
    head, porter = CREW.split("models:\n")
    others = [
        edition(theme="comic", paper="letter", layout="duplex", low_ink=True),
        edition(theme="large-print"),
        edition(theme=theme),
        edition(f"colour: teal # Mine\n{head}models:\n{TEAM}{porter}"),
    ]
    assert all(other == edition() for other in others)


def test_codes_do_not_follow_the_version():
    """If this fails, every card that players hold would seem out of date. Think twice."""
    released = cardgen.load_crew(ROOT / "tests/released/1.0.0/drowned-choir.yaml")
    assert (edition().code, PrintableKit(released).edition.code) == ("FJPF9X", "KF3DN7")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("pool: 3d10", "pool: 4d10x2", "Mop 3d10 → 4d10x2, 90 → 140 points"),
        ("pool: 3d10", "pool: 3d10\n        range: 8", 'Mop Close → Range 8"'),
        ("pool: 3d10", "pool: 3d10\n        uses: 2", "Mop gains 2 uses"),
        ("name: Mop", "name: Pail", "gains Pail 3d10, loses Mop 3d10"),
        ("body: 8", "body: 8\n    immune: Stunned", "gains “Immune to Stunned.”"),
        ("body: 8", "body: 9", "Body 8 → 9"),
        ("body: 8", "body: {hits: 8, staggered_at: 6}", "Body staggers at 4 → 6"),
        ("move: 2d8", "move: 2d6", "Move 2d8 → 2d6, 90 → 86 points"),
        ("body: 8", "body: 8\n    abilities: Flight", "gains Flight, 90 → 92 points"),
        ("body: 8", "body: 8\n    portrait: photo.png", "a new portrait"),
        ("name: Mop", "name: points", "gains points 3d10, loses Mop 3d10"),
        ("up to 6", "up to 8", 'Wheel’s text “to 6" at” → “to 8" at”'),
        (
            "Moves a friend",
            "Takes hold of the nearest of its friends and then moves that one",
            "Wheel’s text is reworded",
        ),
    ],
)
def test_what_changed_is_told_in_a_players_words(cli, old, new, words):
    picture()
    text = CREW + '    specials: {name: Wheel, text: Moves a friend up to 6" at once.}'
    build(cli, text, "--only", "stats")
    assert (
        f"Porter: {words}\n" in cli("reprint", write("crew.yaml", changed(text, old, new))).stdout
    )


def test_only_what_changed_is_printed(cli):
    build(cli)
    result = reprint(cli, STRONGER)
    assert listed(result) == [
        ("roster", "Roster", "changed"),
        ("stats", "Porter", "changed"),
        ("trackers", "Porter", "changed"),
    ]
    roster, cards = pages(result["written"][0])
    assert edition(STRONGER).code in roster.extract_text()
    assert cards.extract_text().count("Porter") == 2 and "Cleaners" not in cards.extract_text()


def test_new_cards_and_cards_to_throw_away(cli):
    old = edition().entries["stats/cleaners/1"].code
    build(cli, BOTH, "--only", "stats")
    told = cli("reprint", write("crew.yaml", changed(BOTH, "Cleaners", "Cooks"))).stdout
    assert f"New:\n  Cooks\nThrow away:\n  Cleaners, code {old}\n" in told
    assert reprint(cli, CREW, "--since", build(cli, BOTH, "--only", "stats"))["written"] == []


def test_when_nothing_has_changed_nothing_is_written(cli):
    build(cli)
    before = sorted(Path("output").rglob("*"))
    assert "nothing has changed" in cli("reprint", "crew.yaml", "--theme", "comic").stdout
    assert sorted(Path("output").rglob("*")) == before


def test_a_house_rule_reprints_the_pages_that_state_it(cli):
    build(cli)
    result = reprint(
        cli, BOTH, "--rules", write("rules.yaml", "name: Faux-Malifaux\nluck_cards: 5")
    )
    assert [each["part"] for each in result["changes"]] == ["roster", "reference"]
    assert "“draws 3 luck” → “draws 5 luck”" in result["changes"][1]["details"][0]


def test_which_edition_is_compared(cli):
    def since(*flags):
        return reprint(cli, third, *flags)["changes"][0]["details"][-1].split()[1]

    third = changed(STRONGER, "body: 8", "body: 9")
    first = build(cli)
    Path("output/crew.pdf").rename("old.pdf")
    second = build(cli, STRONGER)
    build(cli, changed(BOTH, "mind: 6", "mind: 5"), "--model", "Porter")
    build(cli, third)
    assert [since(), since("--since", first.lower()), since("--since", "old.pdf", "-o", "new")] == [
        second,
        first,
        first,
    ]


def test_a_play_sheet(cli):
    build(cli)
    assert listed(reprint(cli, STRONGER, "--only", "play")) == [("play", "Play sheet", "added")]
    build(cli, BOTH, "--only", "play", "-o", "output")
    write("crew.yaml", changed(STRONGER, "body: 8", "body: 12"))
    told = cli("reprint", "crew.yaml", "--since", "output/crew.pdf")
    assert "→ “Mop 4d10 Physical”" in told.stdout and "Porter’s Body 8 → 12" in told.stdout
    assert "held only play" in told.stderr


def test_namesakes_may_change_places():
    head, porter = CREW.split("models:\n")
    other = changed(porter, "Mop", "Pail")
    assert (
        len({edition(f"{head}models:\n{both}").code for both in (porter + other, other + porter)})
        == 1
    )


def test_another_crews_edition_gets_a_note(cli):
    build(cli)
    write("other.yaml", changed(changed(CREW, "Porter", "Cook"), "Night", "Day"))
    assert "another crew's" in cli("reprint", "other.yaml", "--since", "output/crew.pdf").stderr


def test_a_reprint_is_an_edition_too(cli):
    build(cli)
    reprint(cli, STRONGER)
    again = reprint(cli, changed(STRONGER, "minions: 5", "minions: 4"))
    assert {each["name"] for each in again["changes"]} == {"Roster", "Cleaners"}


@pytest.mark.parametrize("is_first_watched", [False, True])
def test_watching_does_not_bury_the_printed_edition(cli, is_first_watched):
    for step, text in enumerate([BOTH, STRONGER, changed(STRONGER, "body: 8", "body: 9")]):
        batch = Batch(Path("output"), BuildSettings(), is_watching=bool(step) or is_first_watched)
        list(build_all([write("crew.yaml", text)], batch, False))
    assert reprint(cli, text)["changes"][1]["details"][:2] == ["Mop 3d10 → 4d10", "Body 8 → 9"]


@pytest.mark.parametrize("since", ["XXXXXX", "other.pdf", "crew.yaml"])
def test_an_unknown_edition_names_the_known_ones(cli, since):
    known = build(cli)
    cli("calibrate", "-o", "other.pdf")
    (found,) = reprint(cli, STRONGER, "--since", since, code=1)["diagnostics"]
    assert (found["code"], known in found["hint"]) == ("unknown-edition", True)


def test_a_crew_that_was_never_printed(cli):
    assert reprint(cli, BOTH, code=1)["diagnostics"][0]["code"] == "unknown-edition"
    assert not Path("output").exists()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_two_sizes_share_a_sheet_and_their_backs_still_meet(cli, flip):
    def cards(page):
        shapes = (
            each for each in page.rects + page.curves if each["fill"] and each["height"] > 250
        )
        return {
            (round(each["x0"]), round(each["top"]), round(each["width"]), round(each["height"]))
            for each in shapes
            if round(each["width"], 1) in (180, 198)
        }

    build(cli)
    flags = "--only", "stats,trackers", "--layout", "duplex", "--flip", flip, "--low-ink"
    front, back = pages(reprint(cli, STRONGER, *flags)["written"][0])
    assert len(cards(front)) == len(cards(back)) == 2
    for (x, y, width, height), behind in zip(
        *(sorted(cards(each), key=lambda box: box[2]) for each in (front, back)), strict=True
    ):
        mirrored = (
            (front.width - x - width, y) if flip == "long" else (x, front.height - y - height)
        )
        assert behind[:2] == pytest.approx(mirrored, abs=1)


def test_one_ability_of_a_collection(cli):
    shelf = (CREWS / "shelf.csv").read_text("utf-8")
    cli("build", write("shelf.csv", shelf))
    write("shelf.csv", changed(shelf, "It never falls.", "It seldom falls."))
    result = cli("reprint", "shelf.csv", "--format", "json").json
    assert [each["name"] for each in result["changes"]] == [
        "Catalogue",
        *("Roof-Runner 1", "Roof-Runner 2", "Roof-Runner 3", "Lamplighter 1", "Lamplighter 2"),
    ]
    assert text_of(result["written"][0]).count("seldom") == 5


def test_the_gallery_shows_the_edition(cli):
    write(
        "club/crew.json",
        json.dumps(
            {"name": "A", "collection": str(CREWS / "shelf.csv"), "models": [{"use": "Smuts"}]}
        ),
    )
    cli("build", "club")
    code = re.search(r"Edition (\w+)", text_of("output/crew.pdf"))[1]
    assert f"Edition <code>{code}</code>" in Path("output/index.html").read_text("utf-8")
