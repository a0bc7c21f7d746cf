"""What users stored with a release opens whole, and what its user docs show still works.

Each folder holds files that the release wrote, or that were written for it. Its record holds their
prices and some calls. The newest record also has the interface, which takes in the earlier ones.
Forecasts, ratings, wording and layout may improve, so none is held here.
"""

import inspect
import json
import re
import shutil
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import changed, text_of, write

import cardgen
from cardgen.api.reprints import rename_history
from cardgen.cli import cardgen as commands

HERE = Path(__file__).parent
RECORDS = {path.stem: json.loads(path.read_bytes()) for path in sorted(HERE.glob("*.json"))}
NEWEST = "870dc4d"
INTERFACE = RECORDS[NEWEST]
GAME = "game", "ours.yaml", "theirs.yaml", "--scenario", "scenario.yaml"
# The reference has more rules than the release's, and a roster names the edition of its kit.
REWORDED = {"reference", "roster"}
# For a model of each printed crew: an edit that changes only its stat card, and that card's code.
EDITS = {
    "Porter": ("pool: 3d10", "pool: 3d10, range: 6", "K9D4"),
    "Tide Waiter": ("2d10", "3d10", "XN44"),
    "Peat Hulk": ("mind: 7", "mind: 7, text: It drips.", "7TTT"),
}


@pytest.fixture(autouse=True)
def release(request, in_empty_folder):
    """Its files are copied into the test's folder."""
    shutil.copytree(HERE / getattr(request, "param", NEWEST), ".", dirs_exist_ok=True)


def changed_parts(cli):
    return {
        each["part"] for each in cli("reprint", "ours.yaml", "--format", "json").json["changes"]
    }


def of_release(name):
    return pytest.mark.parametrize("release", [name], indirect=True)


def for_each(argument, found_in):
    cases = [(name, each) for name in RECORDS for each in found_in(name)]
    return pytest.mark.parametrize(("release", argument), cases, indirect=["release"])


@for_each("kit", lambda name: RECORDS[name]["kits"])
def test_stored_crews_print_at_the_same_prices(kit):
    crew = cardgen.load_crew(kit["crew"], rules=kit["rules"], theme=kit["theme"])
    price = cardgen.price(crew)
    items = [[model.name, [item.cost for item in model.items]] for model in price.models]
    assert (price.total, items) == (kit["total"], kit["items"])
    built = cardgen.build(crew)
    assert {each.severity for each in built.diagnostics} <= {"note"}
    printed = text_of(built.pdf)
    named = (each for model in crew.models for each in (model, *model.attacks, *model.specials))
    assert [each.name for each in named if each.name not in printed] == []


@for_each("file", lambda name: sorted(each.name for each in (HERE / name).glob("*.[cxy]*")))
def test_stored_files_pass_a_strict_check(cli, file):
    if file != "cards.csv":  # It is another game's sheet, and is converted below.
        assert "0 errors, 0 warnings" in cli("check", file, "--strict").stderr


@for_each("call", lambda name: RECORDS[name]["calls"].items())
def test_calls_write_the_same_files(cli, call):
    cli(*call[0].split())
    assert Path(call[1]).exists()


@of_release("1.0.0")
def test_a_rulesets_own_burning_and_free_text_keep_their_meaning():
    printed = text_of(cardgen.build("own-burning.yaml", parts=["stats", "reference"]).pdf)
    assert "−1 size per level. Take 1 damage when it acts. An action removes one." in printed
    assert "Armour 2" in printed
    assert "Rolls 3d10*2, a * and <b>." in printed
    plain = write("plain.yaml", changed(Path("own-burning.yaml").read_text(), "Armour 2", "Hat"))
    fights = (
        cardgen.matchup(crew, "starter.yaml", games=1) for crew in (plain, "own-burning.yaml")
    )
    assert len({each.duels for each in fights}) == 1


def test_a_stored_conversion_still_makes_the_stored_shelf(cli):
    cli("convert", "cards.csv", "again.csv", "--from", "conversion.yaml")
    assert cardgen.load_crew("again.csv").models == cardgen.load_crew("shelf.csv").models


def test_a_theme_may_set_every_label_with_every_placeholder(cli):
    theme = {"kind": "theme", "labels": INTERFACE["labels"]}
    cli("check", write("theme.json", json.dumps(theme)), "--strict")


@pytest.mark.parametrize(
    ("release", "call", "name"),
    [
        ("f1d20cb", "plain.yaml -o printed", "Porter"),
        ("f1d20cb", "plain.yaml -o printed --since FNJTCP", "Porter"),
        ("f1d20cb", "plain.yaml --since printed/plain.pdf", "Porter"),
        ("870dc4d", "theirs.yaml", "Tide Waiter"),
        ("870dc4d", "ours.yaml", "Peat Hulk"),
        ("870dc4d", "ours.yaml --since R3XRKC", "Peat Hulk"),
        ("870dc4d", "ours.yaml --since output/ours-reprint.pdf", "Peat Hulk"),
    ],
    indirect=["release"],
)
def test_a_reprint_knows_which_cards_were_printed(cli, call, name):
    def cards():
        changes = cli("reprint", *call.split(), "--format", "json").json["changes"]
        return [each for each in changes if each["part"] not in ("roster", "reference", "glossary")]

    assert cards() == []
    crew, (old, new, code) = Path(call.split()[0]), EDITS[name]
    write(crew, changed(crew.read_text(), old, new))
    (card,) = cards()
    assert (card["name"], card["change"], card["old_code"]) == (name, "changed", code)


@of_release("f1d20cb")
def test_a_history_that_is_only_a_list_of_editions_goes_on(cli):
    new = Path("plain.yaml").rename("new.yaml")
    rename_history(Path("printed"), Path("plain.yaml"), new)
    write(new, changed(new.read_text(), "3d10", "4d10"))
    cli("build", new, "-o", "printed")
    assert "Porter: Mop 3d10 → 4d10" in cli("reprint", new, "-o", "printed").stdout
    assert "nothing has changed" in cli("reprint", new, "-o", "printed").stdout


def test_a_game_knows_what_was_printed(cli):
    cli(*GAME, "--new-only")
    printed = text_of("output/ours-v-theirs-game.pdf")
    assert "Game aid" in printed  # It has been reworded since.
    assert not any(each in printed for each in ("Bog Oak Club", "Flare Gun", "Glue to card"))
    write("ours.yaml", changed(Path("ours.yaml").read_text(), *EDITS["Peat Hulk"][:2]))
    cli(*GAME, "--new-only", "--only", "stats,tokens")
    printed = text_of("output/ours-v-theirs-game.pdf")
    assert "Bog Oak Club" in printed
    assert not any(each in printed for each in ("Drowning Song", "Flare Gun", "Burning"))


def test_the_briefing_has_the_codes_of_the_released_cards_in_hand(cli):
    left_out = cli(*GAME, "--new-only", "--games", 1, "--format", "json").json["left_out"]
    cards = {each["code"]: each["in"] for each in left_out if each["part"] == "stats"}
    # Only the reprint is kept with the release's files, and its roster lists all the codes.
    assert cards == {"9HTX": None, "7TTT": "output/ours-reprint.pdf", "XN44": None}
    assert all(each in text_of("output/ours-v-theirs-game.pdf") for each in cards)
    assert [each.name for each in Path("output/.cardgen-editions").iterdir()] == ["ledger.db"]


@pytest.mark.parametrize("was", ["Leader · Fen · 30 mm base", "Leader · Fen · Summoned"])
def test_a_released_card_is_not_changed_by_what_is_no_longer_printed(cli, was):
    held = Path("output/.cardgen-editions/ours.d/in-hand.jsonl")
    held.write_text(held.read_text().replace(json.dumps("Leader · Fen"), json.dumps(was)))
    assert json.dumps(was) in held.read_text()
    assert changed_parts(cli) == REWORDED


def test_a_build_after_upgrading_changes_no_card(cli):
    cli("build", "ours.yaml")
    assert changed_parts(cli) == REWORDED


def test_a_game_saved_on_a_phone_goes_on(cli, browser):
    cli(*GAME, "--only", "aid")
    with browser.new_context() as context:
        page = context.new_page()
        stored = Path("phone-storage.json").read_text()
        page.add_init_script(f"Object.assign(localStorage, {stored})")
        page.goto(Path("output/ours-v-theirs-game.html").resolve().as_uri())
        marks = ["Burning 1 Body 9 of 12", "Body 9 of 10", "Body 8 of 8"]
        expect(page.locator(".overview li")).to_contain_text(marks)
        expect(page.locator("#round-title")).to_have_text("Round 3 of 5")
        expect(page.locator("#round .score-board b")).to_have_text(["2", "1"])
        expect(page.locator("#notices p")).to_have_count(0)
        page.click("#undo")
        page.click("#undo")
        expect(page.locator("#round-title")).to_have_text("Round 2 of 5")


def test_flags():
    """A flag's record is its choices, or null if it takes no value."""
    for command, flags in INTERFACE["flags"].items():
        params = commands.commands[command].params
        options = {flag: each for each in params for flag in each.opts + each.secondary_opts}
        for flag, choices in flags.items():
            option = options[flag]
            assert option.is_flag == (choices is None), (command, flag)
            assert command == "new" or option.envvar == INTERFACE["variables"].get(flag)
            assert set(choices or ()) <= set(getattr(option.type, "choices", ())), (command, flag)


def fields_of(value, path=""):
    """Paths such as `.crews[].total int`. Outcomes of a roll, like `-2`, all become `N`."""
    if isinstance(value, dict):
        named = ((re.sub(r"^-?[0-9]+$", "N", key), item) for key, item in value.items())
        return set().union(*(fields_of(item, f"{path}.{key}") for key, item in named))
    if isinstance(value, list):
        return {f"{path} list"}.union(*(fields_of(item, f"{path}[]") for item in value))
    return {f"{path} {type(value).__name__}"}


@pytest.mark.parametrize("call", INTERFACE["json"])
def test_json_fields(cli, call):
    was = INTERFACE["json"][call]
    now = fields_of(cli(*call.split(), "--format", "json", code=was["exit"]).json)
    assert set(was["fields"]) - now == set()


def test_python_names_and_arguments():
    assert set(INTERFACE["names"]) <= {name for name in cardgen.__all__ if hasattr(cardgen, name)}
    for name, (needed, optional) in INTERFACE["signatures"].items():
        signature = inspect.signature(getattr(cardgen, name))
        assert list(signature.bind(*needed).arguments) == needed
        signature.bind(**dict.fromkeys(needed + optional))


@of_release("1.0.0")
def test_a_program_that_builds_prices_and_forecasts():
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
    assert cardgen.odds("1d4x2", "1d4", armour=1).expected_damage == Fraction(3, 8)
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
    result = fight.models[0]
    assert (result.crew, result.name, result.summoned) == ("My Crew", "The Captain", False)
    assert result.damage >= 0 and 0 <= result.out <= 1 and fight.summary and fight.unplayed

    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.load_crew("gone.yaml")
    (found,) = raised.value.diagnostics
    assert isinstance(found, cardgen.Diagnostic)
    assert cardgen.check("gone.yaml") == (found,)
    assert (found.file, found.line, found.column) == ("gone.yaml", 1, 1)
    assert (found.severity, found.code, found.excerpt) == ("error", "missing-file", "")
    assert found.message and found.hint and found.cell is None
    with pytest.raises(ValueError, match="d7"):
        cardgen.odds("3d7", "1d4")


@of_release("f1d20cb")
def test_a_program_that_reads_models():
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
