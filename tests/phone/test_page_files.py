"""The commands that write a page."""

import re
from pathlib import Path

import pytest
from support import CREW, CREWS, changed, write


@pytest.fixture(autouse=True)
def night(in_empty_folder):
    write("club/night.yaml", CREW)


def test_export_writes_one_page(cli):
    result = cli("export", "club/night.yaml", "--to", "phone", "--format", "json")
    assert result.json["written"] == [str(Path("output/night.html"))]
    assert "Porter" in Path("output/night.html").read_text("utf-8")


def test_export_refuses_an_illegal_crew_and_a_scenario(cli):
    write("big.yaml", changed(CREW, "3d10", "9d10"))
    assert "over-strength" in cli("export", "big.yaml", "--to", "phone", code=1).stderr
    scenario = CREWS.parent / "templates/scenarios/curfew.yaml"
    assert "needs a crew" in cli("export", scenario, "--to", "phone", code=1).stderr
    assert not Path("output").exists()
    cli("export", "big.yaml", "--to", "phone", "--allow-illegal")
    assert "House-ruled" in Path("output/big.html").read_text("utf-8")


def test_a_page_that_somebody_wrote_or_edited_is_kept(cli):
    page = write("output/night-v-night-game.html", "<p>My battle report")
    game = "game", "club/night.yaml", "club/night.yaml", "--only", "stats"
    assert "kept as" in cli(*game).stderr
    assert "kept as" not in cli(*game).stderr
    page.write_bytes(page.read_bytes().replace(b"Porter", b"Doorman"))
    cli(*game, "--new-only")
    assert page.with_suffix(".kept.html").read_text() == "<p>My battle report"
    assert b"Doorman" in page.with_suffix(".kept-2.html").read_bytes()
    assert b"Doorman" not in page.read_bytes()


def test_a_gallery_links_each_crews_page_and_mends_a_lost_one(cli):
    write("club/index.yaml", changed(CREW, "Night", "Day"))
    build = "build", "club", "--only", "stats", "-j", 1
    cli(*build)
    links = re.findall(r'href="([^"]*)">Play on a phone', Path("output/index.html").read_text())
    assert links == ["phone/index.html", "phone/night.html"]
    Path("output/phone/index.html").unlink()
    assert "1 built, 1 up to date" in cli(*build).stderr
    assert b"Day Shift" in Path("output/phone/index.html").read_bytes()
