"""What a card does with its room: larger type, chances, what stays on the front, and notes."""

import json

import pytest
from measuring import assert_sound, composer, faces_of, letters, text_boxes
from support import load

from cardgen.editions.entries import card_entry
from cardgen.layout.blocks.dice import DIE, OUTLINES, pool_badge
from cardgen.layout.blocks.rows import block_rows
from cardgen.layout.frame import Group, Shape, flatten
from cardgen.layout.text.runs import Run, wrap_runs
from cardgen.pieces.cards.chances import chance_tables
from cardgen.pieces.cards.stat_card import stat_cards
from cardgen.pieces.content import ConditionEntry, Dice, Span

PLAIN = {"body": 6, "mind": 4, "move": "2d8", "defence": {"physical": "3d8", "mental": "2d10"}}
OW = {"name": "Ow", "wins": 2, "damage": 1}


def crew_of(theme=None, **keys):
    model = {"name": "Porter", **PLAIN, "attacks": [{"name": "Mop", "pool": "3d10"}], **keys}
    return load(json.dumps({"name": "Staff", "models": [model]}), theme=theme)


def faces(crew, **options):
    return faces_of(composer(crew, **options).leaves("stats", False))


def size_of(words, face):
    return max(box[4] for box in text_boxes(face) if words in box[5])


def long_specials(count, words=25):
    return [{"name": f"Rule{n}", "text": "mutter " * words} for n in range(count)]


@pytest.fixture
def look():
    return composer(crew_of()).look


def triggering():
    return crew_of(
        attacks=[{"name": "Mop", "pool": "3d10", "triggers": [OW]}],
        specials=[
            {"name": "Shove", "pool": "2d8", "against": "physical", "push": 1, "triggers": [OW]},
            {"name": "Nap", "pool": "2d8", "heals": "mind", "triggers": [OW | {"name": "Ah"}]},
        ],
    )


def test_each_triggers_chance_is_under_its_action():
    crew = triggering()
    opposed, tested = chance_tables(crew.models[0], crew)
    assert [row[0] for row in opposed.rows] == ["Mop", "›\xa0Ow", "Shove", "›\xa0Ow"]
    # Each d8 beats 4 half the time, so both do one time in four.
    assert (tested.header, tested.rows) == (("Nap", "Beat 4"), (("›\xa0Ah", "25%"),))
    for hit, trigger in (opposed.rows[:2], opposed.rows[2:]):
        assert all(int(a[:-1]) > int(b[:-1]) for a, b in zip(hit[1:], trigger[1:], strict=True))


def test_a_triggers_chance_is_printed_in_the_table_alone():
    (front,) = faces(crew_of(attacks=[{"name": "Mop", "pool": "3d10", "triggers": [OW]}]))
    rules, table = letters([front]).split("Tohit")
    assert "%" not in rules and "+1damage" in rules
    assert "›Ow" in table


def test_a_card_with_triggers_has_the_words_that_were_released():
    """The release made its code from these words, and its footer."""
    crew = triggering()
    assert card_entry("stats", next(stat_cards(crew.models[0], crew))).code == "7R9F"


@pytest.mark.parametrize("theme", ["gothic", "comic"])
def test_a_sparse_card_has_larger_type_and_dice(theme):
    (sparse,), (full,) = faces(crew_of(theme)), faces(crew_of(theme, specials=long_specials(2)))
    assert_sound(sparse)
    for words in ("Mop", "Physical", "d10", "d8"):
        assert size_of(words, sparse) > size_of(words, full) * 1.2


@pytest.mark.parametrize("words", [10, 30, 45])
def test_the_base_attack_and_abilities_come_before_other_rules(words):
    attacks = [
        {"name": "Mop", "pool": "3d10", "text": "swish " * words},
        {"name": "Pail", "pool": "2d8", "text": "slosh " * 35},
    ]
    crew = crew_of(attacks=attacks, abilities=["Armour 1"], specials=long_specials(3))
    front, back = (letters([each]) for each in faces(crew))
    assert front.count("swish") == words and "Armour1" in front
    assert "mutter" in back


@pytest.mark.parametrize("count", [1, 2, 3])
def test_notes_come_only_after_the_last_rule(count):
    *earlier, last = (
        letters([each]) for each in faces(crew_of(specials=long_specials(count, 130)))
    )
    assert earlier and not any("NOTES" in each for each in earlier)
    assert "mutter" in last


def test_a_back_with_room_does_not_share_a_crowded_fronts_small_type():
    attack = {"name": "Mop", "pool": "3d10", "text": "swish " * 110}
    front, back = faces(crew_of(attacks=[attack], specials=long_specials(2)))
    assert size_of("swish", front) < size_of("mutter", back) == 9.5


def test_a_small_card_drops_the_strip_before_it_cuts_an_attack_short():
    attacks = [{"name": f"Mop{n}", "pool": "3d10", "range": 9} for n in range(4)]
    front = letters(faces(crew_of(attacks=attacks, body=12), card_size="poker")[:1])
    assert "MOVE" not in front and front.count("Physical·Range") == 4


def test_a_number_is_never_alone_on_the_last_line(look):
    text = "Takes 1 less physical damage, but at least 1."
    runs = [Run(text[:-2], look.text), Run("1.", look.bold)]
    for width in range(40, 190, 2):
        assert look.text.wrap(text, width)[-1].endswith("least 1.")
        last = wrap_runs(runs, width)[-1].runs
        assert "".join(run.text for run in last).endswith("least 1.")
        assert sum(run.width for run in last) <= width


def test_a_conditions_text_is_clear_of_its_boxes(look):
    head, text, *_ = block_rows(ConditionEntry("Damp", (Span("drip " * 20),), 1), look, 160)
    assert sum(isinstance(each.item, Shape) for each in flatten(head.frame)) == 1
    foot_of_box = look.smallest_box + 2
    assert head.frame.height + text_boxes(text.frame)[0][2] - foot_of_box >= 3.5


@pytest.mark.parametrize("skill", [6, 8, 10, 12, 16, 20])
def test_strength_stands_clear_of_its_die(look, skill):
    badge = pool_badge(Dice("4", skill), look)
    (die,) = (each for each in badge.items if isinstance(each, Group))
    point = die.x + DIE / 2 * (1 + min(x for x, _ in OUTLINES[skill]))
    assert point - text_boxes(badge)[0][1] >= 3
