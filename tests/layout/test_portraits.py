"""A photograph of a miniature on the front of its card, and the dice that share the room."""

import json
import re

import pytest
from measuring import assert_ink_is_safe, assert_sound, composer, faces_of, letters, text_boxes
from PIL import Image as Pillow
from support import MM, kit, load, rendered, write

from cardgen.layout.frame import Image, Shape, flatten

THEMES = ["gothic", "comic", "large-print"]
PLAIN = {"body": 6, "mind": 4, "move": "2d8", "defence": {"physical": "3d8", "mental": "2d10"}}
MOP = {"name": "Mop", "pool": "3d10"}
SPARSE = {"name": "Porter", **PLAIN, "attacks": [MOP]}
WORDY = SPARSE | {"specials": [{"name": f"Rule{n}", "text": "mutter " * 40} for n in range(4)]}


def judge(attacks):
    return {
        "name": "Judge Ottoline Wick",
        "body": 12,
        "mind": 10,
        "move": "2d4",
        "defence": {"physical": {"close": "3d6", "ranged": "2d12"}, "mental": "3d10"},
        "attacks": [{"name": f"Blow{n}", "pool": "3d8", "range": 11 + n} for n in range(attacks)],
    }


def crew_text(model):
    return json.dumps({"name": "Staff", "models": [model]})


def faces(model, theme=None, with_backs=False, **options):
    write("photo.png", b"")
    crew = load(crew_text(model | {"portrait": "photo.png"}), theme=theme)
    return faces_of(composer(crew, **options).leaves("stats", with_backs))


def windows(face):
    """The width and height of each picture, in mm as printed."""
    return [
        (item.width * abs(scale) / MM, item.height * abs(scale) / MM)
        for item, _, _, scale in flatten(face)
        if isinstance(item, Image)
    ]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("options", [{}, {"low_ink": True, "with_backs": True}])
def test_a_tarot_front_has_an_upright_portrait_of_15_mm_and_all_that_it_promises(theme, options):
    for model in (SPARSE, WORDY, judge(2), judge(5), judge(9)):
        front, *_ = faces(model, theme, **options)
        ((width, height),) = windows(front)
        assert 15 <= width <= height
        assert_sound(front)
        assert_ink_is_safe(front)
        for words in ("Move", "Mental", "Body", "Mind", *(a["name"] for a in model["attacks"])):
            assert words.casefold() in letters([front]).casefold()
        if theme == "large-print":
            assert min(box[4] for box in text_boxes(front)) >= 11 - 1e-6


@pytest.mark.parametrize("theme", THEMES)
def test_a_tarot_front_keeps_its_portrait_even_when_attacks_run_over(theme):
    ((width, _),) = windows(faces(judge(20), theme)[0])
    assert width >= 15


def test_no_text_lies_on_the_portrait():
    for model in (SPARSE, judge(2), judge(9)):
        front, *_ = faces(model, "large-print")
        ((image, x, y, scale),) = (each for each in flatten(front) if isinstance(each.item, Image))
        right, foot = x + (image.x + image.width) * scale, y + (image.y + image.height) * scale
        for left, _, top, bottom, _, text in text_boxes(front):
            assert left >= right or top >= foot or bottom <= y + image.y * scale, text


def test_the_portrait_is_at_its_largest_before_the_chances_have_room():
    found = []
    for words in (0, 12, 24, 36):
        model = SPARSE | {"attacks": [MOP | {"text": "swish " * words} if words else MOP]}
        (front,) = faces(model)
        found.append((windows(front)[0], "Tohit" in letters([front])))
    sizes, tables = zip(*found, strict=True)
    assert tables[0] and not tables[-1]
    assert sizes[0] == pytest.approx((37, 49), abs=0.5) and sizes[-1] < sizes[0]
    assert all(size == sizes[0] for size, has_table in found if has_table)


@pytest.mark.parametrize("size", [(600, 800), (700, 700)])
@pytest.mark.parametrize(("model", "theme"), [(SPARSE, "gothic"), (judge(5), "large-print")])
def test_the_figure_is_printed_from_head_to_base(size, model, theme):
    head, base = (255, 0, 255), (0, 255, 0)
    photo, middle = Pillow.new("RGB", size, "gainsboro"), size[0] // 2
    photo.paste(head, (middle - 50, 60, middle + 50, 160))
    photo.paste(base, (middle - 150, size[1] - 110, middle + 150, size[1] - 50))
    photo.save("photo.png")
    text = crew_text(model | {"portrait": "photo.png"})
    pdf = kit(text, ["stats"], theme, layout="single").pdf
    colours = [colour for _, colour in rendered(pdf)[0].getcolors(100_000)]
    for part in (head, base):
        assert any(max(abs(a - b) for a, b in zip(c, part, strict=True)) < 40 for c in colours)


@pytest.mark.parametrize("card_size", ["tarot", "poker"])
def test_a_back_never_crops_the_figure_to_a_strip(card_size):
    story = SPARSE | {"text": "Once upon a time. " * 8}
    for model in (story, judge(9), WORDY):
        for back in faces(model, with_backs=True, card_size=card_size)[1:]:
            assert all(width < height for width, height in windows(back))


def test_a_small_front_gives_up_its_portrait_only_for_an_attack():
    assert windows(faces(SPARSE, card_size="poker")[0])[0][0] >= 15
    assert windows(faces(judge(2), "large-print", card_size="poker")[0])
    front, *_ = faces(judge(5), "large-print", card_size="poker")
    assert not windows(front)


def test_a_theme_may_put_the_portrait_above_the_stats():
    theme = write(
        "top.yaml", "cards: {stats: [portrait, stats, traits, attacks, specials, tracks]}"
    )
    (front,) = faces(SPARSE, theme)
    ((image, _, y, _),) = (each for each in flatten(front) if isinstance(each.item, Image))
    (move,) = (box for box in text_boxes(front) if "MOVE" in box[5])
    assert image.width < image.height and y + image.height < move[2]
    assert windows(faces(WORDY, theme)[0])[0][0] >= 15


@pytest.mark.parametrize("attacks", [2, 3, 5])
@pytest.mark.parametrize("portrait", [{}, {"portrait": "photo.png"}])
def test_a_crowded_front_in_large_print_has_its_dice_at_full_size(attacks, portrait):
    write("photo.png", b"")
    crew = load(crew_text(judge(attacks) | portrait), theme="large-print")
    front, *_ = faces_of(composer(crew).leaves("stats", False))
    on_dice = {box[5] for box in text_boxes(front) if re.fullmatch(r"d\d+", box[5])}
    assert on_dice >= {"d4", "d6", "d12", "d10"}


def test_large_print_draws_dice_even_in_a_line_of_text():
    laid_out = composer(load(crew_text(judge(4)), theme="large-print"), card_size="poker")
    front, *_ = faces_of(laid_out.leaves("stats", False))
    fills = {each.item.fill for each in flatten(front) if isinstance(each.item, Shape)}
    assert fills >= {laid_out.look.palette.named(f"d{skill}") for skill in (4, 6, 10, 12)}
