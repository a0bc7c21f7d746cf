import sys
import tracemalloc
from pathlib import Path
from random import Random

import pillow_heif
import pytest
from PIL import Image, ImageCms
from support import CREW, changed, kit, pages, picture, problems, rendered, write

import cardgen
from cardgen.render import picture_files

RED, BLUE = (220, 20, 20), (20, 20, 220)
TOP, BOTTOM = (99, 90), (99, 230)  # points within the window on a stat card's back


def with_portrait(portrait):
    return f"{CREW}    portrait: {portrait}\n"


def back_of(portrait):
    return rendered(kit(with_portrait(portrait), ["stats"], layout="single").pdf)[1]


def red_above_blue(size=(800, 1200)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_stands_upright(orientation):
    turn = Image.Transpose
    stored = [
        None,
        turn.FLIP_LEFT_RIGHT,
        turn.ROTATE_180,
        turn.FLIP_TOP_BOTTOM,
        turn.TRANSPOSE,
        turn.ROTATE_90,
        turn.TRANSVERSE,
        turn.ROTATE_270,
    ]
    image, exif = red_above_blue(), Image.Exif()
    exif[0x0112] = orientation
    (image if orientation == 1 else image.transpose(stored[orientation - 1])).save(
        "photo.jpg", exif=exif
    )
    back = back_of("photo.jpg")
    assert back.getpixel(TOP) == pytest.approx(RED, abs=12)
    assert back.getpixel(BOTTOM) == pytest.approx(BLUE, abs=12)


@pytest.mark.parametrize(
    ("name", "mode", "colour", "seen"),
    [
        ("a.webp", "RGB", RED, RED),
        ("a.avif", "RGB", RED, RED),
        ("a.jpg", "CMYK", (255, 0, 0, 0), (0, 255, 255)),
        ("a.jpg", "L", 60, (60, 60, 60)),
        ("a.png", "I;16", 0x8000, (128, 128, 128)),
        ("a.png", "RGBA", (0, 0, 0, 0), (245, 237, 221)),
        ("a.png", "LA", (0, 0), (245, 237, 221)),
        ("a.png", "1", 0, (0, 0, 0)),
    ],
)
def test_kinds_of_picture(name, mode, colour, seen):
    assert back_of(picture(name, mode=mode, colour=colour)).getpixel(TOP) == pytest.approx(
        seen, abs=6
    )


@pytest.mark.parametrize(("focus", "seen"), [("top", RED), ("50% 90%", BLUE), ("[0.5, 0.1]", RED)])
def test_the_focus_decides_the_crop(focus, seen):
    red_above_blue((600, 3000)).save("tall.png")
    back = back_of(f"{{file: tall.png, focus: {focus}}}")
    assert back.getpixel(TOP) == back.getpixel(BOTTOM) == pytest.approx(seen, abs=6)


def test_one_large_photo_on_54_cards_is_embedded_once_at_300_dpi():
    noise = Image.frombytes("RGB", (1500, 1000), Random(1).randbytes(4_500_000))
    noise.resize((6000, 4000), Image.Resampling.NEAREST).save("photo.jpg")
    pdf = kit(
        changed(with_portrait("photo.jpg"), "body: 8", "body: 8\n    count: 54"),
        ["stats"],
        layout="single",
    ).pdf
    assert len(pdf) < 2_000_000
    assert pdf.count(b"/Subtype /Image") == 1
    (image,) = pages(pdf)[1].images
    assert image["srcsize"][1] / image["height"] * 72 == pytest.approx(300, abs=1)


def test_an_emblem_stands_in_for_a_portrait():
    picture("badge.png", colour=RED)
    back = rendered(kit(f"emblem: badge.png\n{CREW}", ["stats"], layout="single").pdf)[1]
    assert back.getpixel((99, 150)) == pytest.approx(RED, abs=6)


def test_a_cut_out_emblem_is_shown_whole():
    badge = Image.new("RGBA", (1000, 1000))
    badge.paste(RED, (20, 20, 980, 980))
    badge.paste(BLUE, (20, 20, 120, 120))
    badge.save("badge.png")
    back = rendered(kit(f"emblem: badge.png\n{CREW}", ["stats"], layout="single").pdf)[1]
    colours = [colour for _, colour in back.getcolors(100_000)]
    assert any(colour == pytest.approx(BLUE, abs=12) for colour in colours)


def test_pictures_that_will_not_do():
    red_above_blue().save("whole.jpg")
    write("torn.jpg", Path("whole.jpg").read_bytes()[:3000])
    write("drawing.svg", "<svg/>")
    picture("old.gif")
    picture("vast.png", (11_000, 11_000), 0, "1")
    picture("tiny.png", (100, 100))
    codes = {
        "torn.jpg": "bad-picture",
        "drawing.svg": "bad-picture",
        "old.gif": "bad-picture",
        "vast.png": "too-large",
        "gone.png": "missing-file",
        "tiny.png": "low-resolution",
    }
    assert {name: problems(with_portrait(name)) for name in codes} == {
        name: [(11, code)] for name, code in codes.items()
    }
    assert kit(with_portrait("tiny.png"), ["stats"]).diagnostics[0].severity == "warning"


def test_a_mistyped_exif_tag_does_not_stop_a_photo_standing_upright():
    exif = Image.Exif()
    exif[0x0112], exif[0x0131] = 3, "camera"
    # The software's name, which is text, is given the number of the tag for a resolution.
    data = exif.tobytes().replace(b"\x01\x31\x00\x02", b"\x01\x1a\x00\x02")
    assert data != exif.tobytes()
    red_above_blue().save("photo.jpg", exif=data)
    assert back_of("photo.jpg").getpixel(TOP) == pytest.approx(BLUE, abs=12)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_colour_profile_applies_with_or_without_alpha(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    picture("a.png", mode=mode, colour=RED, icc_profile=swapped)
    assert back_of("a.png").getpixel(TOP) == pytest.approx(BLUE, abs=6)


def test_heic_is_read_with_its_add_on_and_explained_without(monkeypatch):
    pillow_heif.from_pillow(red_above_blue((400, 600))).save("photo.HEIC")
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "pillow_heif", None)
        picture_files._heic_format.cache_clear()
        (found,) = cardgen.check(write("crew.yaml", with_portrait("photo.HEIC")))
        assert "pip install pillow-heif" in found.hint
    assert back_of("photo.HEIC").getpixel(TOP) == pytest.approx(RED, abs=12)


@pytest.mark.parametrize(
    "name", ["Shot 9.41\u202fAM.png", "my  art/a.png", "e\u0301/soft\xadhyphen.png", "a\xa0b.png"]
)
def test_a_path_finds_its_file_whatever_tidying_did_to_it(name):
    picture("Shot 9.41 AM.png", colour=BLUE)
    picture(name, colour=RED)
    assert back_of(name).getpixel(TOP) == pytest.approx(RED, abs=6)


def test_pricing_holds_no_picture():
    models = ""
    for number in range(10):
        write(f"{number}.jpg", bytes([number]) * 3_000_000)
        models += f"{CREW.partition('models:')[2]}    portrait: {number}.jpg"
    tracemalloc.start()
    crew = cardgen.load_crew_text(f"name: A\nmodels:{models}")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(crew.pictures), peak < 3_000_000) == (10, True)


def test_a_picture_that_changes_after_the_crew_is_read_is_not_printed():
    crew = cardgen.load_crew_text(with_portrait(picture(colour=(1, 2, 3))))
    picture(colour=RED)
    with pytest.raises(cardgen.CardgenError, match="has changed or gone"):
        cardgen.build(crew)
