"""Crews, pictures and ways of reading a kit back, shared by the tests."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pdfplumber
import pypdfium2
import yaml
from PIL import Image

import cardgen
from cardgen.files.formats.rulesets import built_in_ruleset

ROOT = Path(__file__).parents[1]
CREWS = ROOT / "crews"
GOTHIC = [
    CREWS / f"{name}.yaml" for name in ("drowned-choir", "gallowglass-fair", "soot-street-sweeps")
]
SUPERS = CREWS / "tuesday-irregulars.yaml"
EXAMPLES = [*GOTHIC, SUPERS]
RULES = built_in_ruleset("faux-malifaux")
MM = 72 / 25.4

# 16 + 24 + 20 + 30 = 90 points.
CREW = """\
name: Night Shift
models:
  - name: Porter
    body: 8
    mind: 6
    move: 2d8
    defence: {physical: 3d8, mental: 2d10}
    attacks:
      - name: Mop
        pool: 3d10
"""
TEAM = """\
  - name: Cleaners
    minions: 5
    move: d6
    defence: {physical: d8, mental: d4}
    attacks:
      - {name: Brooms, pool: d6}
"""
# On a phone's page, the game's seed and its steps' ids come out the same in every run.
STEADY_SEED = """{
  let seed = Number(sessionStorage.seed ?? window.firstSeed ?? 7);
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => (sessionStorage.seed = seed = (seed * 48271) % 2147483647));
}"""


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def load(text=CREW, **arguments):
    return cardgen.load_crew(write("crew.yaml", text), **arguments)


def crew_of(*models, rules=None, theme=None, **keys):
    """Each model is the keys that differ from a plain Porter's, written as inside YAML braces."""

    def filled(text):
        own = yaml.load(f"{{{text}}}", yaml.BaseLoader)
        if "minions" in own or "swarm" in own:
            usual = {"move": "d6", "defence": {"physical": "d8", "mental": "d4"}}
        else:
            defence = {"physical": "3d8", "mental": "2d10"}
            usual = {"body": 8, "mind": 6, "move": "2d8", "defence": defence}
        return {"name": "Porter"} | usual | own

    crew = {"name": "Night Shift", **keys, "models": list(map(filled, models))}
    return cardgen.load_crew_text(json.dumps(crew), rules=rules, theme=theme)


def model(keys="", **crew):
    return crew_of(keys, **crew).models[0]


def kit(text=CREW, parts=None, theme=None, rules=None, **options):
    crew = load(text, theme=theme, rules=rules)
    return cardgen.build(crew, parts=parts, options=cardgen.PrintOptions(**options))


def problems(text, name="crew.yaml"):
    return [(found.line, found.code) for found in cardgen.check(write(name, text))]


def pages(pdf):
    return pdfplumber.open(BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages


def text_of(pdf):
    """Every word in the order drawn, with single spaces between."""
    document = pypdfium2.PdfDocument(pdf)
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def rendered(pdf, dpi=72):
    return [
        page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)
    ]


def picture(name="photo.png", size=(900, 1200), colour="teal", mode="RGB", **saving):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(name, **saving)
    return Path(name)


def command(*arguments):
    return [sys.executable, "-m", "cardgen", *map(str, arguments)]


def run(*arguments, **keywords):
    return subprocess.run(command(*arguments), capture_output=True, timeout=120, **keywords)


SECRET = "0123456789abcdef"


def builder(folder=".", port=80):
    """A client of the builder that has been let in."""
    from cardgen import PrintOptions
    from cardgen.web.access import COOKIE
    from cardgen.web.server import create_app

    client = create_app(Path(folder), port, PrintOptions(), SECRET).test_client()
    for host in ("localhost", "127.0.0.1"):
        client.set_cookie(COOKIE, SECRET, domain=host)
    return client
