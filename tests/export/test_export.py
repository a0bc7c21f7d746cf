import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from support import CREW, TEAM, changed, write


@pytest.mark.parametrize(
    ("target", "tarot", "poker"),
    [
        ("png", (825, 1425), (750, 1050)),
        ("mpc", (897, 1497), (822, 1122)),
        ("tgc", (900, 1500), (825, 1125)),
    ],
)
def test_exact_pixel_sizes_and_a_file_for_every_face(cli, target, tarot, poker):
    write("crew.yaml", changed(CREW, "Porter", "../A") + changed(TEAM, "Cleaners", "../A"))
    cli("export", "crew.yaml", "--to", target, "--only", "stats,damage")
    images = {path.name: Image.open(path) for path in Path("output/crew", target).iterdir()}
    assert {name: image.size for name, image in images.items()} == {
        f"{card}-{side}.png": size
        for card, size in (
            ("stats-01-a-1", tarot),
            ("stats-02-a-2", tarot),
            ("damage-01-a-1", poker),
        )
        for side in ("face", "back")
    }
    for image in images.values():
        assert image.mode == "RGB"
        assert max(image.getpixel((image.width - 1, image.height - 1))) < 140


def test_the_tabletop_deck(cli):
    write("crew.yaml", CREW)
    result = cli(
        "export",
        "crew.yaml",
        "--to",
        "tts",
        "--only",
        "initiative,stats",
        "--base-url",
        "https://example.org/c/",
    )
    assert "faces drawn" in result.stderr
    folder = Path("output/crew/tts")
    (deck,) = json.loads((folder / "initiative.json").read_text())["ObjectStates"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(set(deck["DeckIDs"])) == 54
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        size = Image.open(folder / sheet["FaceURL"].removeprefix("https://example.org/c/")).size
        assert size == (sheet["NumWidth"] * 750, sheet["NumHeight"] * 1050)
        assert max(size) <= 4096
        assert slot < sheet["NumWidth"] * sheet["NumHeight"]
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)
    assert (
        json.loads((folder / "stats.json").read_text())["ObjectStates"][0]["Name"] == "CardCustom"
    )


def test_a_sheets_cell_is_exactly_its_card(cli):
    write("crew.yaml", CREW + TEAM)
    for target in ("tts", "png"):
        cli("export", "crew.yaml", "--to", target, "--only", "stats")
    for sheet, side in (("faces", "face"), ("backs", "back")):
        (path,) = Path("output/crew/tts").glob(f"stats-1-{sheet}-*.png")
        cell = Image.open(path).crop((825, 0, 1650, 1425))
        assert (
            ImageChops.difference(
                cell, Image.open(f"output/crew/png/stats-02-cleaners-{side}.png")
            ).getbbox()
            is None
        )


def test_exporting_again_removes_what_cardgen_wrote_and_nothing_else(cli):
    def export(*parts):
        cli("export", "crew.yaml", "--to", "png", "--only", ",".join(parts))
        return sorted(path.stem for path in Path("output/crew/png").glob("*face*"))

    write("crew.yaml", CREW + TEAM)
    export("stats")
    assert len(export("damage")) == 3
    write("output/crew/png/stats-09-mine-face.png", "my own")
    write("output/crew/png/stats-01-porter-face.png", "touched up")
    write("crew.yaml", f"name: A\nmodels:\n{TEAM}")
    assert export("stats") == [
        "stats-01-cleaners-face",
        "stats-01-porter-face",
        "stats-09-mine-face",
    ]


def test_a_changed_tabletop_sheet_has_a_new_address(cli):
    addresses = []
    for crew in (CREW, CREW, changed(CREW, "3d10", "4d10")):
        cli("export", write("my crew.yaml", crew), "--to", "tts", "--only", "stats")
        (card,) = json.loads(Path("output/my crew/tts/stats.json").read_text())["ObjectStates"]
        addresses.append(Path(card["CustomDeck"]["1"]["FaceURL"]))
    assert addresses[0] == addresses[1] != addresses[2]
    assert [path.exists() for path in addresses] == [False, False, True]


@pytest.mark.parametrize(
    ("target", "size", "is_noted"),
    [("mpc", "large", True), ("tgc", "2.5x3.5in", False), ("png", "large", False)],
)
def test_a_size_that_the_shop_does_not_sell(cli, target, size, is_noted):
    call = "export", write("crew.yaml", CREW), "--to", target, "--only", "damage"
    assert ("not known to sell" in cli(*call, "--card-size", size).stderr) == is_noted
