"""What the page says, and that a user's text stays text."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from support import CREW, EXAMPLES, GOTHIC, ROOT, SUPERS, changed, crew_of, load, text_of, write

import cardgen
from cardgen.api.games import GamePack
from cardgen.files.formats.themes import built_in_theme
from cardgen.phone.lineup import crew_lineup
from cardgen.phone.page import phone_page
from cardgen.pieces import content

HOSTILE = "</script><img src=x onerror=alert(1)>\"'<!--&amp;</style>"


def page_of(crew):
    return phone_page(crew_lineup(crew)).decode()


def cards_in(page):
    cards = re.findall(r"<article.*?</article>", page, re.DOTALL)
    return [unescape(re.sub(r"<[^>]*>", " ", card)) for card in cards]


def words(text):
    """Figures are left out, since a PDF's run into their neighbours when it is read back."""
    return set(re.findall(r"[a-z]{2,}", text.casefold()))


def embedded(page, kind):
    return [BytesIO(b64decode(each)) for each in re.findall(rf"data:{kind};base64,([^)]*)", page)]


@pytest.mark.parametrize("path", [GOTHIC[0], SUPERS], ids=lambda path: path.stem)
def test_each_card_has_every_word_of_its_printed_card(path):
    crew = cardgen.load_crew(path)
    cards = iter(cards_in(page_of(crew)))
    papers_own = words(
        crew.theme.say("ruler", length="mm") + " one-sided continues continued notes"
    )
    for model in crew.models:
        printed = words(text_of(cardgen.build(crew, parts=["stats"], model=model.name).pdf))
        shown = words(" ".join(next(cards) for _ in range(model.count)))
        assert len(printed) > 15 and printed - shown - papers_own == set(), model.name


def test_pools_and_actions_have_the_keys_that_the_script_knows():
    page = page_of(
        crew_of(
            "move: {walk: 1d6, fly: 2d6}, abilities: [Armour 1],"
            "defence: {physical: {close: 3d6, ranged: 4d6}, mental: 5d6},"
            "attacks: [{name: Mop, pool: 2d10}, {name: Pail, pool: 1d12x2}],"
            "specials: [{name: Hum, text: Loudly.}, {name: Duck, pool: 6d8, defends: physical}]"
        )
    )
    found = re.findall(r'data-pool="([\w-]+)"><b class="strength">(\d)</b><span[^>]*>(\w+)', page)
    assert {key: strength + die for key, strength, die in found} == {
        "move-0": "1d6",
        "move-1": "2d6",
        "physical-close": "3d6",
        "physical-ranged": "4d6",
        "mental": "5d6",
        "attack-0": "2d10",
        "attack-1": "1d12",
        "special-1": "6d8",
    }


def test_every_kind_of_block_has_a_macro_or_is_never_on_the_page():
    elsewhere = {"BudgetBar", "Charts", "ConditionEntry", "Panel", "Plot", "RosterEntry"}
    elsewhere |= {"RoundMap", "TokenTray", "GivesWay"}
    elsewhere |= {"Standings", "MarkedModel", "WriteIn", "GameResult"}
    rearranged = {"AlsoOnBack", "Art", "Notes", "ScaleStep", "StatStrip"}
    macros = re.findall(r'"([A-Z]\w+)": ', (ROOT / "templates/phone/blocks.html.j2").read_text())
    kinds = {each.__name__ for each in get_args(content.CardBlock)}
    assert kinds - set(macros) == elsewhere | rearranged


def test_a_block_with_no_macro_is_never_dropped_in_silence(monkeypatch):
    sheet = content.Document("aid", "Aid", "", (content.TokenTray(()),))
    monkeypatch.setattr("cardgen.phone.page.aid", lambda game: sheet)
    with pytest.raises(Exception, match="TokenTray"):
        page_of(load())


def test_no_text_of_a_crew_theme_or_scenario_becomes_markup(phone):
    font = write("a\"'<b>.ttf" if os.name != "nt" else "a'.ttf", b"")
    font.write_bytes((ROOT / "fonts/Bangers-Regular.ttf").read_bytes())
    labels = {name: f"{HOSTILE}{text}" for name, text in built_in_theme("gothic").labels.items()}
    theme = {"kind": "theme", "name": HOSTILE, "fonts": {"title": font.name}, "labels": labels}
    write("theme.yaml", json.dumps(theme))
    named = {"name": HOSTILE, "text": HOSTILE}
    scenario = named | {"kind": "scenario", "objectives": [{"name": HOSTILE, "at": ["50%", "50%"]}]}
    write("scenario.yaml", json.dumps(scenario | {"scoring": [{"for": "holding", "points": 1}]}))
    attack = named | {"pool": "2d6", "uses": 1, "inflicts": [f"C{HOSTILE}"], "triggers": [named]}
    model = named | {"body": 4, "mind": 4, "move": {HOSTILE: "d6"}, "keywords": [HOSTILE]}
    model |= {"defence": {"physical": "d6", "mental": "d6"}, "attacks": [attack]}
    crew = named | {"models": [model | {"abilities": [f"A{HOSTILE}"]}]}
    crew |= {"abilities": {f"A{HOSTILE}": {"text": f"C{HOSTILE} hurts."}}}
    crew |= {"conditions": {f"C{HOSTILE}": {"text": HOSTILE}}}
    path = write("crew.yaml", json.dumps(crew))
    page = phone(path, path, "scenario.yaml", theme="theme.yaml")
    page.wait_for_selector("#needs-scripts", state="detached")
    assert page.locator("img, [onerror]").count() == 0
    assert page.locator("script").count() == 2
    assert page.locator("#name-0").text_content() == HOSTILE
    assert page.locator(".condition", has_text=f"C{HOSTILE}").count() == 2
    assert not re.search("<img|<!--&", phone.path.read_text("utf-8"))


def test_the_same_crews_give_the_same_bytes_in_another_process():
    command = [sys.executable, "-m", "cardgen", "export", str(GOTHIC[0]), "--to", "phone"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    written = Path("output/drowned-choir.html").read_text("utf-8")
    assert written == page_of(cardgen.load_crew(GOTHIC[0]))


def test_two_crews_of_forty_are_under_a_megabyte():
    crews = [cardgen.load_crew(path, rules="supers") for path in EXAMPLES[::3]]
    big = [replace(c, models=tuple(replace(m, count=8) for m in c.models[:5])) for c in crews]
    page = GamePack(tuple(big), only=["aid"], allow_illegal=True).html
    assert page.count(b"<article") == 80
    assert len(page) < 1_000_000


def test_a_themes_own_font_is_cut_to_the_letters_in_use():
    write("mine.ttf", (ROOT / "fonts/DejaVuSans.ttf").read_bytes())
    write("theme.yaml", "kind: theme\nfonts: {title: mine.ttf}\n")
    page = page_of(load(changed(CREW, "Porter", "Жук"), theme="theme.yaml"))
    title = TTFont(embedded(page, "font/woff")[0])
    assert title["name"].getDebugName(1) == "DejaVu Sans"
    assert ord("Ж") in title.getBestCmap() and ord("Щ") not in title.getBestCmap()


def test_a_portrait_is_small_and_stored_once_for_each_focus():
    photo = Image.new("RGB", (1800, 600), "red")
    photo.paste("blue", (900, 0, 1800, 600))
    photo.save("both.jpg")
    left = "name: Left, count: 3, portrait: {file: both.jpg, focus: left}"
    right = "name: Right, portrait: {file: both.jpg, focus: right}"
    first, second = map(Image.open, embedded(page_of(crew_of(left, right)), "image/jpeg"))
    assert max(first.size) < 250
    assert first.getpixel((99, 99))[0] > 200 and second.getpixel((99, 99))[2] > 200
