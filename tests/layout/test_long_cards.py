"""Models with much to say: the back of the card, one tracker each, and larger type."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from measuring import assert_sound, composer, faces_of, letters, text_boxes
from support import CREW, EXAMPLES, changed, kit, load, pages, text_of, write

import cardgen
from cardgen.layout.frame import flatten
from cardgen.layout.paper.impose import impose

PLAIN = {"body": 9, "mind": 8, "move": "2d8", "defence": {"physical": "3d8", "mental": "2d10"}}
FILLER = re.findall(r"\w+", "a model within one inch takes damage and may move until next round")


def wordy_model(number):
    """As long as the cards of published skirmish games: 700 to 1,400 characters of rules."""
    random = Random(number)

    def action(name, sentences, **keys):
        lines = (
            " ".join(random.choices(FILLER, k=random.randint(9, 22))) for _ in range(sentences)
        )
        return {"name": name, "text": f"<{name}" + ".\n".join(lines) + f"{name}>", **keys}

    attacks = [
        action(f"Blow{n}", random.randint(2, 4), pool="3d8", range=11 + n)
        for n in range(random.randint(1, 2))
    ]
    specials = [action(f"Rule{n}", 1) for n in range(3)]
    specials.append(action("Rite", random.randint(1, 3), pool="2d8", difficulty=5))
    return {"name": f"Figure {number}", **PLAIN, "attacks": attacks, "specials": specials}


def crew_with(*models, **keys):
    return json.dumps({"name": "Wordy", "models": models, **keys})


WORDY = crew_with(*map(wordy_model, range(3)))


@pytest.mark.parametrize("theme", ["gothic", "comic"])
def test_wordy_models_take_one_card_with_every_action_whole(theme):
    models = list(map(wordy_model, range(40)))
    leaves = composer(load(crew_with(*models), theme=theme)).leaves("stats", with_backs=True)
    assert len(leaves) == len(models)
    assert sum(leaf.has_rules_behind for leaf in leaves) > 35
    for model, leaf in zip(models, leaves, strict=True):
        front, back = letters([leaf.front]), letters([leaf.back])
        assert all(words in front for words in ("MOVE", "PHYSICALDEF", "BODY", "MIND"))
        assert all(f'Range{each["range"]}"' in front for each in model["attacks"])
        for action in model["attacks"] + model["specials"]:
            whole = "".join(action["text"].split())
            assert (whole in front) != (whole in back)
        assert_sound(leaf.back)


@pytest.mark.parametrize(("theme", "card_size"), [("large-print", None), ("gothic", "poker")])
def test_a_small_front_still_has_every_attack(theme, card_size):
    more = {"pool": "3d8", "blast": 2, "inflicts": "Burning 2", "uses": 1}
    attacks = [{"name": f"Blow{n}", "range": 11 + n, **more} for n in range(3)]
    crew = load(crew_with({"name": "Judge", **PLAIN, "body": 12, "attacks": attacks}), theme=theme)
    front, *rest = faces_of(composer(crew, card_size=card_size).leaves("stats", False))
    assert all(f'Range{11 + n}"' in letters([front]) for n in range(3))
    assert letters([front, *rest]).count("Burning2") == 3


def test_an_action_longer_than_a_face_is_named_again():
    words = [f"w{number}z" for number in range(500)]
    crew = load(changed(CREW, "3d10", f"3d10\n        text: {' '.join(words)}"))
    faces = [letters([each]) for each in faces_of(composer(crew).leaves("stats", False))]
    assert re.findall(r"w\d+z", "".join(faces)) == words
    assert "BODY" in faces[0] and "w0z" in faces[0]
    assert all("Mop,continued" in face for face in faces[1:])
    assert ["Continues" in face for face in faces] == [True] * (len(faces) - 1) + [False]
    assert "card2of2" in faces[2]


def test_a_card_that_continues_has_no_ornament():
    def has_medallion(crew):
        return any(
            box[5] in "PF"
            for face in faces_of(composer(crew).leaves("stats", False))
            for box in text_boxes(face)
        )

    assert has_medallion(load())
    assert not has_medallion(load(WORDY))


@pytest.mark.parametrize("card_size", ["tarot", "poker"])
def test_on_a_sheet_the_two_faces_lie_side_by_side(card_size):
    special = {"name": "Rule", "text": "word " * (190 if card_size == "tarot" else 110)}
    models = [{"name": f"M{n}", **PLAIN, "specials": [special] * (n % 3 > 0)} for n in range(8)]
    laid_out = composer(load(crew_with(*models)), card_size=card_size)
    leaves = laid_out.leaves("stats", False)
    assert [bool(leaf.back) for leaf in leaves] == [n % 3 > 0 for n in range(8)]
    places = {
        id(group.frame): (number, group.x, group.y, group.turns)
        for number, page in enumerate(impose(leaves, laid_out.setup, laid_out.look))
        for group in page.frame.items
        if hasattr(group, "frame")
    }
    assert len({places[id(face)] for face in faces_of(leaves)}) == 13
    for leaf in filter(lambda leaf: leaf.back, leaves):
        page, x, y, turns = places[id(leaf.front)]
        across, down = leaf.front[1::-1] if turns else leaf.front[:2]
        beside, below = (page, x + across, y, turns), (page, x, y + down, turns)
        assert places[id(leaf.back)] in (pytest.approx(beside), pytest.approx(below))


def test_an_export_has_the_rules_on_the_back(cli):
    write("crew.json", WORDY)
    cli("export", "crew.json", "--to", "png", "--only", "stats")
    names = sorted(path.name for path in Path("output/crew/png").glob("*.png"))
    assert [name.rpartition("-")[2] for name in names] == ["back.png", "face.png"] * 3


def with_conditions(count):
    rule = "{strength: -1, levels: 3, text: It is cold and wet and it drips wherever it goes.}"
    own = "".join(f"  Chill{number}: {rule}\n" for number in range(count - 3))
    return cardgen.load_crew_text(CREW, rules=write("rules.yaml", f"conditions:\n{own}"))


@pytest.mark.parametrize("count", [4, 6, 8])
@pytest.mark.parametrize("card_size", [None, "bridge"])
def test_one_tracker_holds_eight_conditions(count, card_size):
    crew = with_conditions(count)
    laid_out = composer(crew, card_size=card_size)
    (alone,), (backed,) = (laid_out.leaves("trackers", each) for each in (False, True))
    assert alone.back is None
    front = letters([alone.front])
    assert all(each.name in front for each in crew.conditions)
    # Entangled, each Chill and the row to write in have three levels.
    assert front.count("123") >= count - 1
    assert letters([backed.front, backed.back]).count("wherever") == count - 3


def test_larger_type_steps_down_only_a_little():
    theme = write("big.yaml", "sizes: {text: 12, small: 11, action: 13}")
    laid_out = composer(load(WORDY, theme=theme))
    for frames, words in (
        (faces_of(laid_out.leaves("stats", False)), "within"),
        ([page.frame for page in laid_out.section("reference").pages], "initiative"),
    ):
        assert min(box[4] for each in frames for box in text_boxes(each) if words in box[5]) >= 10.5


@pytest.mark.parametrize("layout", ["sheet", "duplex"])
def test_large_print_has_nothing_under_eleven_points(layout):
    laid_out = composer(cardgen.load_crew(EXAMPLES[0], theme="large-print"), layout=layout)
    frames = [
        page.frame
        for part in (*laid_out.printable.parts_to_print(), "play")
        for page in laid_out.section(part).pages
    ]
    sizes = [
        item.size * abs(scale)
        for each in frames
        for item, _, _, scale in flatten(each)
        if hasattr(item, "font")
    ]
    assert min(sizes) == pytest.approx(11)


def test_large_print_needs_a_card_of_some_size():
    with pytest.raises(cardgen.CardgenError, match="too small for this theme"):
        kit(parts=["stats"], theme="large-print", card_size="50x60mm")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eight_models_share_one_play_sheet(paper):
    keys = {
        "abilities": ["Armour 1"],
        "attacks": [
            {"name": "Sword", "pool": "3d10x2"},
            {"name": "Pistol", "pool": "2d10", "range": 10, "inflicts": "Burning"},
        ],
        "specials": [{"name": "Rally", "uses": 2, "text": "A friend nearby may move once more."}],
    }
    crew = crew_with(*({"name": f"Guard {letter}", **PLAIN, **keys} for letter in "ABCDEFGH"))
    pdf = kit(crew, ["play"], paper=paper).pdf
    text = text_of(pdf)
    assert len(pages(pdf)) == 1
    assert [text.count(words) for words in ("3d10×2", 'Range 10"', "BODY", "Guard ")] == [8] * 4
    assert text.count("Takes 1 less physical damage") == 1


def test_a_crew_chooses_its_parts_and_a_flag_beats_it(cli):
    write("crew.yaml", f"print: {{parts: [Play, stats]}}\n{CREW}")

    def parts(*flags):
        written = cli("build", "crew.yaml", "--split", "--format", "json", *flags).json["written"]
        return [Path(name).stem for name in written]

    assert parts() == ["play", "stats"]
    assert parts("--only", "tokens") == ["tokens"]
    assert parts("--model", "Porter") == ["stats"]
    write("crew.yaml", f"print: {{parts: [stat, pley]}}\n{CREW}")
    assert "crew.yaml:1:" in cli("build", "crew.yaml", code=1).stderr


@pytest.mark.parametrize("card_size", ["poker", "bridge"])
def test_a_crowded_front_in_large_print_keeps_its_tracks_and_attacks(card_size):
    attacks = [{"name": f"Blow{n}", "range": 11 + n, "pool": "3d8"} for n in range(3)]
    defence = {"physical": {"close": "3d8", "ranged": "2d8"}, "mental": "3d8"}
    judge = {"name": "Judge", **PLAIN, "body": 12, "mind": 10, "defence": defence}
    crew = load(crew_with(judge | {"attacks": attacks}), theme="large-print")
    front, *_ = faces_of(composer(crew, card_size=card_size).leaves("stats", False))
    assert_sound(front)
    for words in ("BODY", "MIND", "Move", 'Range11"', 'Range12"', 'Range13"'):
        assert words.casefold() in letters([front]).casefold()
