"""Scenario cards: their words, their maps, and building, reprinting and exporting them."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from measuring import assert_sound, composer, faces_of, letters, text_boxes
from PIL import Image
from support import EXAMPLES, text_of

import cardgen
from cardgen.files.disk import Disk
from cardgen.files.formats.scenarios import scenario_names
from cardgen.files.printables import read_printable
from cardgen.layout.blocks.rows import rows_of
from cardgen.layout.blocks.setup_maps import setup_map_frame
from cardgen.layout.look import Look
from cardgen.pieces.cards.scenario_card import score_track, setup_map
from cardgen.pieces.wording.scenario_text import inches, scoring_sentences

WELLS = """\
kind: scenario
name: Dry Wells
objectives:
  - {name: Well, at: [25%, 75%]}
  - {name: Pump, at: [75%, 37.5%]}
scoring:
  - {for: holding, points: 2, from_round: 3}
  - {for: working, side: second, difficulty: 7, wins: 4}
  - {for: out, each: 30%}
  - {text: "Sing {points} <b>.", points: 5}
"""


def loaded(text=WELLS, theme=None):
    path = Path("wells.yaml")
    return read_printable(path, Disk(unsaved={path: text}), None, theme).other


def test_the_scoring_is_worded_from_its_keys():
    crew = loaded()
    said = scoring_sentences(crew.scenario, crew.rules, crew.theme)
    assert ["".join(span.text for span in each).replace("\xa0", " ") for each in said] == [
        "As each round ends, from round 3, score 2 points for each objective that you hold.",
        "Second side: Score 1 point for each objective that you finish first.",
        "At the end, score 1 point for each full 30% of the enemy crew that is Out, by share.",
        "5 points: Sing {points} <b>.",
    ]


def test_the_back_has_only_the_rules_that_score_even_in_the_sheet_layout():
    (leaf,) = composer(loaded()).leaves("scenarios", with_backs=False)
    back = letters([leaf.back])
    assert "RoundFirstSecond12345EndTotal" in back
    assert "difficulty7" in back and "finishedat4" in back and 'within3"' in back
    assert 'A9",27";B27",13½"' in back
    assert "Carrying" not in back


def test_inches_are_given_as_a_tape_shows_them():
    assert list(map(inches, (0, 0.5, 11.88, 13.3))) == ['0"', '½"', '12"', '13¼"']


def test_the_map_is_to_scale_with_the_first_side_at_the_bottom():
    crew = loaded()
    frame = setup_map_frame(
        setup_map(crew.scenario, crew.rules, crew.theme), Look(crew.theme), 180, 180
    )
    at = {box[5]: complex(box[0] + box[1], box[2] + box[3]) / 2 for box in text_boxes(frame)}
    inch = frame.items[0].frame.width / 36
    assert at["B"] - at["A"] == pytest.approx(complex(18, 13.5) * inch)
    assert at['9"'].real == pytest.approx(at["A"].real)
    assert at['13½"'].imag == pytest.approx(at["B"].imag)
    assert at["First side"] - at["Second side"] == pytest.approx(30j * inch)


def test_the_plain_game_has_a_map_and_a_track_for_a_full_page():
    crew = loaded()
    blocks = [
        make(None, crew.rules, crew.theme, ("Ash", "Elm")) for make in (setup_map, score_track)
    ]
    printed = letters(row.frame for row in rows_of(blocks, Look(crew.theme), 520))
    assert printed == '6"24"6"AshElmRoundAshElm12345Total'


@pytest.mark.parametrize("theme", ["gothic", "comic"])
def test_each_stock_scenario_is_one_sound_card_with_its_own_code(theme):
    leaves = composer(cardgen.load_crew(EXAMPLES[0], theme=theme)).leaves("scenarios", False)
    assert len(leaves) == len({leaf.piece.code for leaf in leaves}) == len(scenario_names())
    for face in faces_of(leaves):
        assert_sound(face)


PLACES = st.sampled_from(["0%", "3%", "33%", "50%", "51%", "90%", "100%"])
NAMES = st.sampled_from(["Well", "Żółć", "W" * 40, "The lantern of the harbourmaster's widow"])


@settings(
    max_examples=max(settings().max_examples // 2, 20), phases=[Phase.explicit, Phase.generate]
)
@example(
    {
        "name": "Crowded",
        "text": "Short.",
        "setup": "corners",
        "objectives": [
            {"name": "Well", "at": [f"{across}%", f"{up}%"]}
            for across, up in product((3, 51, 90, 100), (3, 50, 100))
        ],
    },
    ("bridge", "large-print"),
)
@given(
    st.fixed_dictionaries(
        {
            "name": NAMES,
            "text": st.sampled_from(["Short.", "A long tale. " * 30]),
            "rounds": st.sampled_from([2, 5, 12]),
            "setup": st.sampled_from(["edges", "corners", "surrounded"]),
            "objectives": st.lists(
                st.fixed_dictionaries({"name": NAMES, "at": st.tuples(PLACES, PLACES)}),
                min_size=1,
                max_size=12,
            ),
        }
    ),
    st.sampled_from([None, "poker", "large", "50x60mm", "120x70mm"]).map(lambda size: (size, None))
    | st.tuples(st.sampled_from([None, "bridge"]), st.sampled_from(["comic", "large-print"])),
)
def test_any_scenario_is_inside_its_margins_legible_and_whole(keys, look):
    scoring = [{"for": aim} for aim in ("holding", "working", "leader")]
    crew = loaded(json.dumps({"kind": "scenario", "scoring": scoring, **keys}), look[1])
    faces = faces_of(composer(crew, card_size=look[0]).leaves("scenarios", with_backs=False))
    for face in faces:
        assert_sound(face)
    names = {each["name"] for each in keys["objectives"]}
    assert not Counter("".join("".join([keys["text"], *names]).split())) - Counter(letters(faces))


def test_a_stock_name_builds_its_card_and_tokens(cli):
    cli("build", "lamplighters")
    text = text_of(Path("output/lamplighters.pdf").read_bytes())
    assert text.index("Lamplighters") < text.index("Objectives")
    assert "Did you mean 'lamplighters'" in cli("build", "lamplighter", code=1).output
    assert "only the part" in cli("build", "lamplighters", "--only", "roster", code=1).output


def test_a_moved_objective_reprints_the_card_and_not_the_tokens(cli):
    Path("wells.yaml").write_text(WELLS)
    cli("build", "wells.yaml")
    assert "nothing has changed" in cli("reprint", "wells.yaml", "--theme", "comic").output
    Path("wells.yaml").write_text(WELLS.replace("25%, 75%", "50%, 75%"))
    assert 'objective A 9", 27" → 18", 27"' in cli("reprint", "wells.yaml").output
    text = text_of(Path("output/wells-reprint.pdf").read_bytes())
    assert "Dry Wells" in text and "Glue" not in text


def test_a_scenario_exports_both_faces(cli):
    cli("export", "lamplighters", "--to", "png")
    images = Path("output/lamplighters/png").glob("*.png")
    assert [Image.open(each).size for each in images] == [(825, 1425)] * 2
