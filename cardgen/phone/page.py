"""The page itself: cards that need no script, then the data and the script that play them."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from cardgen import browser
from cardgen.files.disk import bundled
from cardgen.files.writing import signed_page
from cardgen.layout.blocks.setup_maps import setup_map_frame
from cardgen.layout.blocks.tracks import LONGEST_TRACK
from cardgen.layout.look import Look
from cardgen.layout.right_to_left import runs_right_to_left
from cardgen.phone.cards import card_view
from cardgen.phone.game_data import game_data
from cardgen.phone.lineup import Lineup
from cardgen.phone.packing import packed
from cardgen.phone.svg import svg
from cardgen.phone.terms import Glossary
from cardgen.phone.theme_css import picture_class, theme_css
from cardgen.phone.web_fonts import font_faces
from cardgen.pieces.content import SetupMap
from cardgen.pieces.pages.aid import aid
from cardgen.pieces.pages.briefing import briefing
from cardgen.pieces.wording.markup import plain
from cardgen.pieces.wording.phrases import unbroken

STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import\b[^;]*?"\.[^"]+";\n', re.MULTILINE)
_MAP_SIDE = 200  # points, at which its 8-point labels are 13 pixels on a small phone


def phone_page(lineup: Lineup) -> bytes:
    theme, game, is_game = lineup.theme, lineup.game, len(lineup.sides) > 1
    look = Look(theme, game.colours[0], sides=game.colours)

    def drawn(plan: SetupMap) -> Markup:
        return svg(setup_map_frame(plan, look, _MAP_SIDE, _MAP_SIDE * 1.2))

    names = [side.name for side in lineup.sides]
    title = theme.say("matchup", first=names[0], second=names[1]) if is_game else names[0]
    templates = _templates()
    body = templates.get_template("body.html.j2").render(
        title=title,
        lineup=lineup,
        say=theme.say,
        cards=[card_view(fighter, lineup) for fighter in lineup.fighters],
        glossary=Glossary([side.crew for side in lineup.sides]),
        briefing=briefing(game) if is_game else None,
        aid=aid(game),
        drawn=drawn,
    )
    data = htmlsafe_json_dumps(packed(game_data(lineup)), ensure_ascii=False, separators=(",", ":"))
    script, style = _script(), _joined("*.css", first="cards.css")
    fonts = font_faces(theme, body + data + script + style)
    page = templates.get_template("page.html.j2").render(
        title=title,
        theme=theme,
        style=Markup("\n".join([*fonts, *theme_css(lineup, look), style])),
        body=Markup(body),
        data=data,
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return signed_page(page.replace("\r", "").encode(errors="replace"))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(bundled("templates") / "phone"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "LONGEST_TRACK": LONGEST_TRACK,
        "plain": plain,
        "runs_right_to_left": runs_right_to_left,
    }
    environment.filters |= {
        "picture_class": picture_class,
        "unbroken": unbroken,
        "kind": lambda it: type(it).__name__,
    }
    return environment


def _joined(pattern: str, first: str = "", last: str = "") -> str:
    """Without their indentation, which a page that may be sent by mail can do without."""
    files = sorted(STATIC.rglob(pattern), key=lambda f: (f.name != first, f.name == last, f.name))
    return re.sub(r"\n +", "\n", "\n".join(file.read_text("utf-8") for file in files))


def _script() -> str:
    """The modules as one, since a page that is one file has nothing to import from."""
    dom = (browser.FOLDER / "dom.js").read_text("utf-8")
    return _IMPORT.sub("", dom + _joined("*.js", last="main.js"))
