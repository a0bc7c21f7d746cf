"""Nothing in an output folder says where the user's files lie."""

from pathlib import Path

import pytest
from support import CREW, changed, picture, text_of, write


@pytest.fixture
def home():
    home = Path("home/annsfolder").absolute()
    picture(home / "photos/tiny.png", (40, 40))
    portrait = "portrait: {}/photos/tiny.png\n    body"
    write(home / "club/near.yaml", changed(CREW, "body", portrait.format("..")))
    write(home / "club/full.yaml", changed(CREW, "body", portrait.format(home)))
    write(home / "rules/base.yaml", "kind: ruleset\nrounds: 2")
    write(home / "rules/house.yaml", "kind: ruleset\nextends: base.yaml")
    write(home / "looks/mine.yaml", "kind: theme")
    return home


def flags_in(home):
    return "--rules", home / "rules/house.yaml", "--theme", home / "looks/mine.yaml"


def test_no_file_holds_a_path(cli, home):
    crews, flags = (home / "club/near.yaml", home / "club/full.yaml"), flags_in(home)
    cli("build", home / "club", "--only", "stats,roster", *flags)
    cli("game", *crews, "--only", "aid,stats", *flags)
    cli("reprint", crews[0], "--rules", "measured")
    cli("export", crews[0], "--to", "png", "--only", "stats")
    cli("matchup", *crews, "--games", 2, "--pdf", "--replay", *flags[:2])
    cli("playtest", *crews, "--games", 2, "--pdf", "--try", flags[1], "--try", flags[1])
    assert "house.yaml 2" in text_of("output/near-v-full-playtest.pdf")
    for path in filter(Path.is_file, Path("output").rglob("*")):
        printed = text_of(path).encode() if path.suffix == ".pdf" else b""
        assert b"annsfolder" not in path.read_bytes() + printed, path


def test_a_build_still_knows_what_is_up_to_date(cli, home):
    def build():
        call = "build", home / "club/near.yaml", "--only", "stats", "--format", "json"
        return cli(*call, *flags_in(home)).json

    first, second = build(), build()
    assert second["unchanged"] == first["written"] != []
    assert second["diagnostics"] == first["diagnostics"] != []
    write(home / "rules/base.yaml", "kind: ruleset\nrounds: 3")
    assert build()["written"]
    picture(home / "photos/tiny.png", (50, 50))
    assert build()["written"]


def test_crews_of_one_name_keep_their_own_histories(cli, home):
    for folder, pool in (("club", "3d10"), ("other", "4d10")):
        cli("build", write(home / folder / "crew.yaml", changed(CREW, "3d10", pool)))
    assert cli("reprint", home / "club/crew.yaml", "--format", "json").json["changes"] == []


@pytest.mark.parametrize("is_from_the_release", [False, True])
def test_a_crew_far_from_its_output_is_followed_when_it_moves(cli, home, is_from_the_release):
    cli("build", write(home / "old/crews/crew.yaml", CREW), "--only", "stats")
    if is_from_the_release:
        write("output/.cardgen-editions/crew.d/crew.txt", "../home/annsfolder/old/crews/crew.yaml")
    (home / "old").rename(home / "new")
    moved = write(home / "new/crews/crew.yaml", changed(CREW, "3d10", "4d10"))
    (change,) = cli("reprint", moved, "--format", "json").json["changes"]
    assert (change["name"], change["change"]) == ("Porter", "changed")
