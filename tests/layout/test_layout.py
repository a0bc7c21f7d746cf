"""Invariants of every card, over generated crews and with the real fonts."""

import json
from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from measuring import assert_ink_is_safe, assert_sound, composer, faces_of, letters, text_boxes
from support import CREW, EXAMPLES, MM, changed, load, write

import cardgen
from cardgen.layout.frame import Shape, flatten
from cardgen.parts import CARD_PARTS, MODEL_PARTS

WORDS = st.sampled_from(
    [
        "a",
        "the",
        "Żółć",
        "Привет",
        "★",
        "lantern",
        "WWWWWWWWWWWW",
        "x" * 70,
        "ill-met-by-moonlight",
        '6"',
        "<b>",
    ]
)


def phrases(most):
    return st.lists(WORDS, min_size=1, max_size=most).map(" ".join)


@st.composite
def models(draw):
    is_group = draw(st.booleans())
    dice = st.sampled_from(["d4", "d10", "d20"])
    pool = dice if is_group else st.tuples(st.sampled_from(["1", "12", "100"]), dice).map("".join)
    heavy = st.tuples(pool, st.sampled_from(["", "x2", "x100"])).map("".join)
    defence = pool | st.fixed_dictionaries({"close": pool, "ranged": pool})
    text = {
        "text": phrases(60) | st.just("a\n" * 40),
        "range": st.just(12),
        "inflicts": st.just(["Stunned", "Entangled"]),
    }
    hits = st.sampled_from([1, 7, 20, 40, 41, 1000])
    size = (
        {"swarm": st.sampled_from([1, 8, 20, 40, 100])}
        if is_group
        else {"body": hits, "mind": hits}
    )
    required = {
        "name": phrases(2) | phrases(25),
        "move": heavy
        | st.just("none")
        | st.dictionaries(phrases(2), heavy, min_size=1, max_size=4),
        "defence": st.fixed_dictionaries({"physical": defence, "mental": defence}),
        "attacks": st.lists(
            st.fixed_dictionaries({"name": phrases(8), "pool": heavy}, optional=text), max_size=6
        ),
        "specials": st.lists(
            st.fixed_dictionaries({"name": phrases(8)}, optional=text), max_size=3
        ),
    }
    optional = {
        "keywords": st.lists(phrases(2), max_size=12, unique=True),
        "text": phrases(80),
        "cost": st.sampled_from([-900, 1_000_000]),
    }
    return draw(st.fixed_dictionaries(required | size, optional=optional))


@given(
    models(),
    st.tuples(
        st.sampled_from([None, "poker", "bridge", "large", "50x60mm", "120x70mm"]),
        st.sampled_from(["gothic", "comic"]),
    )
    | st.tuples(st.sampled_from([None, "bridge", "large"]), st.just("large-print")),
)
def test_any_card_is_inside_its_margins_legible_and_whole(model, look):
    card_size, theme = look
    laid_out = composer(
        load(json.dumps({"name": model["name"], "models": [model]}), theme=theme),
        card_size=card_size,
    )
    for part in MODEL_PARTS:
        for leaf in laid_out.leaves(part, with_backs=True):
            assert_sound(leaf.front)
            assert_sound(leaf.back)
    printed = Counter(letters(faces_of(laid_out.leaves("stats", with_backs=False))))
    actions = model["attacks"] + model["specials"]
    texts = [
        model["name"],
        model.get("text", ""),
        *model.get("keywords", []),
        *(each["name"] + each.get("text", "") for each in actions),
    ]
    assert not Counter("".join("".join(texts).split())) - printed


@given(st.lists(models(), min_size=1, max_size=2), st.sampled_from(["a4", "letter", "105x148mm"]))
@example(
    [{"name": "A", "swarm": 100, "move": "none", "defence": {"physical": "d4", "mental": "d4"}}],
    "95x95mm",
)
def test_any_roster_or_play_sheet_is_legible(crew_models, paper):
    crew = load(json.dumps({"name": crew_models[0]["name"], "models": crew_models}))
    for part in ("roster", "play"):
        for page in composer(crew, paper=paper).section(part).pages:
            assert_sound(page.frame, margin=18)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter", "low_ink": True}, {"card_size": "50x60mm", "paper": "a3"}]
)
def test_the_examples_are_sound(path, options):
    crew = cardgen.load_crew(path)
    laid_out = composer(crew, **options)
    for part in CARD_PARTS:
        leaves = laid_out.leaves(part, with_backs=False)
        for face in faces_of(leaves):
            assert_sound(face)
            assert_ink_is_safe(face)
        if "card_size" not in options:
            assert len(leaves) == len({leaf.piece.id for leaf in leaves})
    for part in ("roster", "play", "reference", "tokens"):
        (page,) = laid_out.section(part).pages
        assert_sound(page.frame, margin=18)


def test_the_largest_type_that_a_theme_may_ask_for():
    theme = write("big.yaml", "sizes: {title: 30, heading: 14, action: 14, text: 14, small: 12}")
    laid_out = composer(cardgen.load_crew(EXAMPLES[1], theme=theme), card_size="bridge")
    for part in CARD_PARTS:
        for leaf in laid_out.leaves(part, with_backs=True):
            assert_sound(leaf.front)
            assert_sound(leaf.back)


@pytest.mark.parametrize("card_size", ["tarot", "bridge", "50x60mm"])
def test_every_hit_point_has_a_box_that_takes_a_pen(card_size):
    laid_out = composer(load(changed(CREW, "body: 8", "body: 19")), card_size=card_size)
    inks = [laid_out.look.palette.named(track) for track in ("body", "mind")]
    shapes = [
        placed.item
        for face in faces_of(laid_out.leaves("stats", False))
        for placed in flatten(face)
    ]
    boxes = [shape for shape in shapes if isinstance(shape, Shape) and shape.stroke in inks]
    assert [sum(box.stroke == ink for box in boxes) for ink in inks] == [19, 6]
    assert [index for index, box in enumerate(boxes, 1) if box.weight > 1] == [10, 19 + 3]
    for box in boxes:
        xs = [x for _, numbers in box.path for x in numbers[::2]]
        assert max(xs) - min(xs) >= 4 * MM


def test_a_long_track_becomes_a_box_to_write_in():
    (leaf,) = composer(load(changed(CREW, "body: 8", "body: 600"))).leaves("stats", False)
    assert "of600·S300" in letters([leaf.front])


def test_large_cards_have_larger_type():
    def size_of_name(**options):
        (leaf,) = composer(load(), **options).leaves("stats", False)
        return max(box[4] for box in text_boxes(leaf.front) if box[5] == "Mop")

    assert size_of_name(card_size="large") == pytest.approx(size_of_name() * 1.25)
