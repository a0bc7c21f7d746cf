"""However a file is saved or spelt, it is the same crew."""

import json
import re
import unicodedata

import pytest
import yaml
from support import CREW, changed, kit, load, text_of, write

import cardgen
from cardgen.files.editing.plain_data import value_at
from cardgen.files.editing.positions import positions_of

CLEAN = """\
name: Crème Brigade
colour: "#708090"
models:
  - name: René
    leader: true
    keywords: [Chef, Duellist]
    body: {hits: 8, staggered_at: 6}
    mind: 6
    move: 2d20
    defence: {physical: 3d8, mental: 2d10}
    attacks:
      - {name: Ladle, pool: 3d10x2, range: 8, inflicts: Stunned}
"""
AS_DATA = yaml.safe_load(CLEAN)

SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian without a mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "some no-break spaces": re.sub(r"(?<=[^ ]) |(?<=\n) ", "\xa0", CLEAN),
    "zero-width spaces": CLEAN.replace("mind", "\u200bmind"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "document markers": f"---\n{CLEAN}...\n",
    "pasted from a chat": f"```yaml\n{CLEAN}```\n",
    "json": json.dumps(AS_DATA),
    "json with tabs and nulls": json.dumps(AS_DATA | {"budget": None, "text": None}, indent="\t"),
}
SPELT = [
    *(("3d10x2", pool) for pool in ("3D10X2", "3 d 10 ×2", "3xd10*2", "'3d10 x 2'")),
    *(("2d20", pool) for pool in ("2d20”", '2d20"', "2d20 in")),
    *(
        ("range: 8", f"range: {distance}")
        for distance in ('8"', "8”", "8″", "8''", "8in", "8 Inches", "'8'", "8.0")
    ),
    *(("staggered_at", key) for key in ("Staggered At", "staggered-at", "STAGGEREDAT")),
    *(("leader: true", f"Leader: {word}") for word in ("Yes", "TRUE", "'on'")),
    ("defence", "Defense"),
    ('"#708090"', "“#708090”"),
    ('colour: "#708090"', "color: Slate Gray"),
    ("[Chef, Duellist]", "Chef,Duellist"),
    ("mind: 6", 'mind: "06"'),
    ("Stunned", "[STUNNED], type: Physical"),
    ("      - {name", "      {name"),
    (
        "    mind: 6\n",
        "    mind: 6\n    specials:\n    text: ~\n    count:\n    x-painted: {base: no}\n",
    ),
    (
        "models:\n  - name: René\n",
        "x-a: &a {name: René, mind: 9}\nx-b: &b {name: No}\nmodels:\n  - <<: [*a, *b]\n",
    ),
    ("name: Crème", "Kind: Crew\nformat: 1\nrules: Faux Malifaux\nname: Crème"),
]


@pytest.mark.parametrize("way", SAVED)
def test_ways_of_saving_give_the_same_bytes(way):
    assert kit(SAVED[way], ["stats"]).pdf == kit(CLEAN, ["stats"]).pdf


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_as_it_is_however_short_or_odd(encoding):
    for name in ("Mop", "Häkkinen Pää", "20° • €5", "Отряд №5", "→←↑↓", "ë Ив 日 😀"):
        path = write("rules.yaml", f"name: {name}\n".encode(encoding))
        assert load(rules=path).rules.name == name


@pytest.mark.parametrize("way", ["{}", '"{}"', ">\n\xa0     {}"])
def test_a_no_break_space_stays_just_where_it_was_typed_in_a_text(way):
    text = "Go 6\xa0in,\xa0or 6 in. «\xa0Run\xa0!\xa0» -\xa0x"
    typed = changed(CREW, "Porter", f"Night\xa0Porter\n  \xa0 text:\xa0{way.format(text)}")
    (porter,) = load(typed).models
    assert (porter.name, porter.text) == ("Night Porter", text)
    assert value_at(positions_of(typed).value, ["models", 0, "text"]).strip() == text


@pytest.mark.parametrize(("old", "new"), SPELT)
def test_ways_of_spelling_give_the_same_crew(old, new):
    crew = load(changed(CLEAN, old, new))
    assert crew == load(CLEAN)
    assert crew.diagnostics == ()


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "007",
        "1:30",
        "2024-13-45",
        "null",
        "1e3",
        "<b>",
        "Cloak & Dagger",
        "&",
        "{{ x }}",
        "{{ x }} y",
        "@home",
        'Range <6"',
        "{name}",
        "(\\)",
        "Żółć",
    ],
)
def test_text_is_text(name):
    typed = f"'{name}'" if name == "{name}" else name
    crew = changed(changed(CREW, "Porter", typed), "Mop", typed)
    built = kit(crew, ["roster", "stats", "trackers"])
    assert load(crew).models[0].name == name
    assert text_of(built.pdf).count(name) >= 6
    assert built.diagnostics == ()


def test_an_emoji_escaped_as_json_does_it():
    assert load(json.dumps(AS_DATA | {"name": "A \U0001f600"})).name == "A \U0001f600"


def test_every_kind_of_file_is_read_as_leniently():
    write(
        "sub/rules.YML",
        "Name: Règles\r\nLuck Cards: '4'\r\nLimits: {Minions: 3-9, Skill: d20}".encode("utf-16"),
    )
    write(
        "sub/look.yml",
        "Colors: {Accent: Dark Gray}\nLabels: {Physical Defense: Défense}".encode("cp1252"),
    )
    write("sub/shelf.json", json.dumps({"Models": AS_DATA["models"]}))
    crew = cardgen.load_crew(
        write(
            "crews/a.YAML",
            "name: A\nrules: ..\\sub\\rules.YML\ntheme: ../sub/look.yml\n"
            "collection: ../sub/shelf.json\nmodels: {use: rené}",
        )
    )
    assert (crew.rules.name, crew.rules.luck_cards, crew.rules.limits.minions) == (
        "Règles",
        4,
        (3, 9),
    )
    assert (crew.theme.colours["accent"].hex, crew.theme.labels["physical_defence"]) == (
        "#a9a9a9",
        "Défense",
    )
    assert crew.models == load(CLEAN).models
