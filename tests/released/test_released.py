"""What a release wrote, accepted and offered must work for good.

`1.0.0/` holds files as that release's `cardgen new` copied them, and two written for it.
`1.0.0.json` holds its prices, flags, JSON fields and signatures. Never edit either to pass a test.
"""

import inspect
import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from fields import fields_of
from support import text_of

import cardgen
from cardgen.cli import cardgen as commands

HERE = Path(__file__).parent
RELEASE = json.loads((HERE / "1.0.0.json").read_text())


@pytest.fixture(autouse=True)
def released_files(in_empty_folder):
    shutil.copytree(HERE / "1.0.0", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("kit", RELEASE["kits"], ids=lambda kit: f"{kit['crew']}-{kit['theme']}")
def test_released_files_build_strictly_at_the_same_prices(cli, kit):
    flags = [word for key in ("rules", "theme") if kit[key] for word in (f"--{key}", kit[key])]
    (written,) = cli("build", kit["crew"], "--strict", "--format", "json", *flags).json["written"]
    price = cardgen.price(cardgen.load_crew(kit["crew"], rules=kit["rules"]))
    assert price.total == kit["total"]
    assert [[each.name, [item.cost for item in each.items]] for each in price.models] == kit[
        "items"
    ]
    printed = text_of(written)
    assert all(name in printed for name, _ in kit["items"])


@pytest.mark.parametrize(
    "path", sorted((HERE / "1.0.0").glob("*.yaml")), ids=lambda path: path.stem
)
def test_every_released_file_passes_a_strict_check(cli, path):
    assert "0 errors, 0 warnings" in cli("check", path.name, "--strict").stderr


def test_a_rulesets_own_burning_and_free_text_keep_their_meaning():
    printed = text_of(cardgen.build("own-burning.yaml", parts=["stats", "reference"]).pdf)
    assert "−1 size per level. Take 1 damage when it acts. An action removes one." in printed
    assert "Armour 2" in printed
    assert "Rolls 3d10*2, a * and <b>." in printed
    plain = Path("plain.yaml")
    plain.write_text(Path("own-burning.yaml").read_text().replace("Armour 2", "Hat"))
    duels = (
        cardgen.matchup(crew, "starter.yaml", games=1).duels for crew in (plain, "own-burning.yaml")
    )
    assert len(set(duels)) == 1


@pytest.mark.parametrize("command", RELEASE["flags"])
def test_released_flags(command):
    options = {
        flag: option
        for option in commands.commands[command].params
        for flag in option.opts + option.secondary_opts
    }
    for flag, was in RELEASE["flags"][command].items():
        option = options[flag]
        assert (not option.is_flag, option.envvar) == (was["takes_value"], was["variable"]), flag
        assert set(was["choices"]) <= set(getattr(option.type, "choices", ())), flag


@pytest.mark.parametrize(
    ("call", "written"),
    [
        (
            "build starter.yaml -o a --only stats,roster,trackers,damage,initiative,reference"
            ",tokens --split --rules supers --allow-illegal --theme comic --paper letter"
            " --card-size poker --layout duplex --flip short --back-offset 1,-1 --bleed 0 --low-ink"
            " -j 1 --force --strict --format github",
            "a/starter/reference.pdf",
        ),
        ("build starter.yaml --model Deckhands --no-low-ink --jobs 2", "output/starter.pdf"),
        ("build . --only roster --output kits", "kits/index.html"),
        (
            "export starter.yaml --to tts -o a --only damage --base-url https://example.org"
            " --rules supers --allow-illegal --theme comic --card-size bridge --low-ink",
            "a/starter/tts/damage.json",
        ),
        (
            "export starter.yaml --to mpc --only damage",
            "output/starter/mpc/damage-01-the-captain-face.png",
        ),
        (
            "matchup starter.yaml starter.yaml --games 5 --seed 2 --rules supers --paper a3 --pdf",
            "output/starter-v-starter.pdf",
        ),
        (
            "pick shelf.yaml --budget 500 --include Smuts --keyword Sweep --top 2 --take 2"
            " -o new.yaml --rules supers",
            "new.yaml",
        ),
        ("calibrate --paper letter --flip short --back-offset 1,1 --landscape -o a.pdf", "a.pdf"),
        ("new --example shelf a/mine", "a/mine.yaml"),
        ("new --ruleset supers", "my-rules.yaml"),
        ("new --theme comic", "my-theme-reference.j2"),
    ],
)
def test_released_calls_write_the_same_files(cli, call, written):
    cli(*call.split())
    assert Path(written).stat().st_size


@pytest.mark.parametrize("call", RELEASE["json"])
def test_released_json_fields(cli, call):
    was = RELEASE["json"][call]
    fields = fields_of(cli(*call.split(), "--format", "json", code=was["exit"]).json)
    assert set(was["fields"]) <= fields


@pytest.mark.parametrize("name", RELEASE["signatures"])
def test_released_signatures(name):
    now = inspect.signature(getattr(cardgen, name)).parameters
    was = RELEASE["signatures"][name]
    positional = [key for key, kind, _ in was if kind == "POSITIONAL_OR_KEYWORD"]
    assert list(now)[: len(positional)] == positional
    assert {key for key, _, _ in was} <= set(now)
    required = {key for key, each in now.items() if each.default is each.empty}
    assert required <= {key for key, _, has_default in was if not has_default}


def test_a_program_written_for_the_release():
    crew = cardgen.load_crew(Path("starter.yaml"), rules="supers", theme="comic")
    assert isinstance(crew, cardgen.Crew)
    assert (crew.name, crew.budget, crew.diagnostics) == ("My Crew", 400, ())
    assert crew.file == "starter.yaml"

    options = cardgen.PrintOptions(paper="letter", bleed="3mm", low_ink=True)
    kit = cardgen.build(crew, parts=["stats"], model="Deckhands", options=options)
    assert isinstance(kit, cardgen.Kit)
    assert (kit.pdf[:4], kit.diagnostics, kit.inputs) == (b"%PDF", (), (Path("starter.yaml"),))

    price = cardgen.price(crew)
    assert (price.file, price.name, price.rules) == ("starter.yaml", "My Crew", "Supers")
    assert (price.budget, price.total, price.left) == (400, 314, 86)
    model = price.models[0]
    assert (model.name, model.count, model.cost) == ("The Captain", 1, 174)
    assert (model.summoned, model.legal, type(model.rating_note)) == (False, True, str)
    assert model.rating > 0
    assert (model.items[0].label, model.items[0].pool, model.items[0].cost) == ("Move", "2d8", 16)

    odds = cardgen.odds("1d4x2", "1d4", attacker_is=[], defender_is=[], rules="supers")
    assert (odds.win, odds.draw, odds.lose) == (Fraction(3, 8), Fraction(1, 4), Fraction(3, 8))
    assert (odds.expected_damage, odds.wins[-1]) == (Fraction(3, 4), Fraction(3, 8))
    test = cardgen.difficulty_odds("2d4", 2, successes=2, conditions=[])
    assert (test.success, test.wins[1]) == (Fraction(1, 4), Fraction(1, 2))
    move = cardgen.move_odds("1d4", conditions=["Stunned"])
    assert (move.reliable, move.inches[0]) == (0, Fraction(1, 2))

    fight = cardgen.matchup(crew, crew, games=10, seed=3)
    duel, forecast = fight.duels[0][1], fight.forecast
    assert (duel.a, duel.b, duel.note, fight.diagnostics) == ("The Captain", "Deckhands", "", ())
    assert duel.win + duel.lose == pytest.approx(1)
    assert forecast.win + forecast.draw + forecast.lose == pytest.approx(1)
    assert (forecast.games, forecast.seed, forecast.margin > 0) == (10, 3, True)
    assert "Forecast" in fight.summary[0]

    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.load_crew("gone.yaml")
    (found,) = raised.value.diagnostics
    assert isinstance(found, cardgen.Diagnostic)
    assert cardgen.check("gone.yaml") == (found,)
    assert (found.file, found.line, found.column) == ("gone.yaml", 1, 1)
    assert (found.severity, found.code, found.excerpt) == ("error", "missing-file", "")
    assert found.message and found.hint
    with pytest.raises(ValueError, match="d7"):
        cardgen.odds("3d7", "1d4")
