"""What the release f1d20cb wrote, accepted and offered must work for good.

`f1d20cb/` holds files as its `new` and `convert` wrote them, three crews written for it, and in
`printed/` what it built from `plain.yaml`. `f1d20cb.json` holds its prices, flags, JSON fields and
Python names. Never edit either to pass a test. Forecasts, ratings, wording and layout may improve,
so none is held here.
"""

import json
import shutil
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest
import test_released as first_release
from support import changed, text_of, write

import cardgen

FILES = Path(__file__).parent / "f1d20cb"
RELEASE = json.loads(FILES.with_suffix(".json").read_text())


@pytest.fixture(autouse=True)
def this_release(in_empty_folder, monkeypatch):
    """The first release's checks are reused, on this one's record."""
    shutil.copytree(FILES, ".", dirs_exist_ok=True)
    monkeypatch.setattr(first_release, "RELEASE", RELEASE)


@pytest.mark.parametrize("was", RELEASE["prices"], ids=lambda was: f"{was['crew']}-{was['rules']}")
def test_prices(was):
    price = cardgen.price(cardgen.load_crew(was["crew"], rules=was["rules"]))
    items = [[model.name, [item.cost for item in model.items]] for model in price.models]
    assert (price.total, items) == (was["total"], was["items"])


@pytest.mark.parametrize(
    "name",
    sorted(path.name for kind in ("yaml", "csv", "xlsx") for path in FILES.glob(f"*.{kind}")),
)
def test_every_file_passes_a_strict_check(cli, name):
    assert "0 errors, 0 warnings" in cli("check", name, "--strict").stderr


@pytest.mark.parametrize("theme", ["gothic", "comic", "large-print"])
def test_copied_themes_print_every_effect(cli, theme):
    flags = "--theme", f"theme-{theme}.yaml", "--rules", "rules-faux-malifaux.yaml"
    cli("build", "every-effect.yaml", "--strict", *flags)
    printed = text_of("output/every-effect.pdf")
    assert all(name in printed for name in ("Snuffer", "Deep Cut", "Poultice", "Flare", "Moths"))


@pytest.mark.parametrize("command", RELEASE["flags"])
def test_flags(command):
    first_release.test_released_flags(command)


@pytest.mark.parametrize("call", RELEASE["json"])
def test_json_fields(cli, call):
    first_release.test_released_json_fields(cli, call)


@pytest.mark.parametrize("name", RELEASE["signatures"])
def test_signatures(name):
    first_release.test_released_signatures(name)


def test_python_names():
    assert [name for name in RELEASE["names"] if not hasattr(cardgen, name)] == []
    assert set(RELEASE["names"]) <= set(cardgen.__all__)


@pytest.mark.parametrize(
    ("call", "written"),
    [
        ("build workbook.xlsx --only stats", "output/workbook.pdf"),
        ("build shelf.csv --faction Sweeps --keyword Witch --only stats", "output/shelf.pdf"),
        ("build plain.yaml --only play --margin 10mm", "output/plain.pdf"),
        ("convert workbook.xlsx a.yaml", "a.yaml"),
        ("convert shelf.csv a.xlsx", "a.xlsx"),
        ("matchup starter.yaml plain.yaml --games 4 --replay", "output/starter-v-plain-replay.pdf"),
        ("new a.csv", "a.csv"),
        ("schema crew -o a.json", "a.json"),
    ],
)
def test_calls_write_the_same_files(cli, call, written):
    first_release.test_released_calls_write_the_same_files(cli, call, written)


@pytest.mark.parametrize(
    "flags", ["-o printed", "-o printed --since FNJTCP", "--since printed/plain.pdf"]
)
def test_a_reprint_reads_its_history_and_its_pdf(cli, flags):
    write("plain.yaml", changed(Path("plain.yaml").read_text(), "3d10", "4d10"))
    result = cli("reprint", "plain.yaml", *flags.split(), "--format", "json").json
    cards = [each for each in result["changes"] if each["part"] == "stats"]
    assert [(each["name"], each["change"]) for each in cards] == [("Porter", "changed")]
    assert cards[0]["old_code"] in text_of("printed/plain.pdf")
    (written,) = cli(
        "reprint", "plain.yaml", *flags.split(), "--only", "stats", "--format", "json"
    ).json["written"]
    assert "Mop" in text_of(written) and "Cook" not in text_of(written)


def test_a_program_written_for_the_release():
    crew = cardgen.load_crew_text(Path("every-effect.yaml").read_text(), path="every-effect.yaml")
    warden, nurse, boys, moths = crew.models
    assert isinstance(warden, cardgen.Model)
    assert [each.kind for each in (warden, boys, moths)] == ["character", "minions", "swarm"]
    assert (warden.name, warden.leader, list(warden.keywords)) == ("Wick Warden", True, ["Guild"])
    assert (warden.body.hits, warden.body.staggered_at, warden.mind.hits) == (10, 6, 8)
    assert (boys.count, boys.size, boys.requires, boys.body) == (2, 4, "Wick Warden", None)
    assert moths.summoned and "Stunned" in nurse.immune and not (nurse.text or nurse.faction)
    assert attrgetter("name", "title", "cost")(warden.abilities[0]) == ("Riveted", "Riveted 2", 24)

    snuffer, flask = warden.attacks[:2]
    assert isinstance(snuffer, cardgen.Action) and isinstance(snuffer.pool, cardgen.Pool)
    assert attrgetter("name", "type", "range", "text")(snuffer) == ("Snuffer", "physical", None, "")
    assert attrgetter("strength", "skill", "multiplier")(snuffer.pool) == (3, 10, 2)
    assert (str(snuffer.pool), flask.range) == ("3d10x2", 8)
    assert list(flask.inflicts) == ["Burning", "Burning", "Slowed"]
    assert nurse.specials[0].name == "Poultice"

    assert cardgen.odds("1d4x2", "1d4", armour=1).expected_damage == Fraction(3, 8)
    result = cardgen.matchup("plain.yaml", "starter.yaml", games=4, terrain="dense").models[0]
    assert isinstance(result, cardgen.ModelResult)
    assert (result.crew, result.name) == ("Night Shift", "Porter")
    assert result.damage >= 0 and 0 <= result.out <= 1
    assert cardgen.check("gone.yaml")[0].cell is None
