"""What the builder shows of a crew that may still have mistakes."""

from dataclasses import asdict
from typing import Any

from cardgen.converting.roles import STATIONS, role_description, role_names
from cardgen.converting.rows import USUAL_STATION
from cardgen.diagnostics import CardgenError, Diagnostic, Report, folded
from cardgen.files.crews import Reading
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.rulesets import ruleset_named_at
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.kit.drawing import as_crews_problem, picture_faults
from cardgen.kit.previews import model_pictures
from cardgen.layout.blocks.dice import OUTLINES
from cardgen.loaded import LoadedCrew
from cardgen.options import USUAL_OPTIONS, PrintOptions, Setup
from cardgen.parts import PARTS
from cardgen.pictures import Picture
from cardgen.pieces.content import unstyled
from cardgen.pieces.wording.phrases import sentences
from cardgen.pieces.wording.rules_text import ability_text, effect_phrases, rules_text, trigger_text
from cardgen.render.picture_files import upright_size
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.conditions import POOL_KINDS
from cardgen.rules.legality import BREACHES
from cardgen.rules.legality import is_mistake as is_mistake
from cardgen.rules.models import Model

_PREVIEW_DPI = 170
_GRID_DPI = 130


def preview(
    reading: Reading, options: PrintOptions, position: int, face: str
) -> tuple[list[bytes], tuple[Diagnostic, ...]]:
    """PNGs of the cards of the model at `position`, and all of the crew's problems."""
    report = Report([*reading.diagnostics, *picture_faults(reading.pictures)])
    crew, listed = reading.crew, reading.listed
    model = listed[position] if 0 <= position < len(listed) else None
    if not crew or not model or list(picture_faults([crew.emblem, crew.portraits.get(model.id)])):
        return [], report.diagnostics
    try:
        with as_crews_problem(model.place()):
            pictures, found = model_pictures(crew, model, face, crew.setup(options), _PREVIEW_DPI)
    except CardgenError as error:
        pictures, found = [], list(error.diagnostics)
    report.extend(found)
    return pictures, report.diagnostics


def card_front(crew: LoadedCrew, model: Model) -> bytes:
    with as_crews_problem(model.place()):
        return model_pictures(crew, model, "stats", Setup(), _GRID_DPI)[0][0]


def is_breach(found: Diagnostic) -> bool:
    return found.code in BREACHES


def in_force(crew: LoadedCrew, options: PrintOptions) -> dict[str, Any]:
    """The print options that apply if the page chooses none."""
    given = asdict(options.over(crew.print))
    own = {name: value for name, value in given.items() if value is not None}
    named = crew.places.get("theme")
    return (
        USUAL_OPTIONS
        | own
        | {"theme": getattr(named, "text", "") or crew.rules.theme, "parts": crew.parts_to_print()}
    )


def ability_rule(reading: Reading, word: str) -> str:
    """What an ability such as "Armour 2" does, with what the actions that it brings do."""
    crew, known = reading.crew, reading.abilities
    if not crew or not known:
        return ""
    definitions = known.definitions
    name, number = (folded(word) not in definitions and split_number(word)) or (word, None)
    if not (definition := definitions.get(folded(name))):
        return ""
    parts = [ability_text(known.filled(definition, number), crew)]
    for action in known.bearer(definition).actions:
        title = f"{action.name} ({action.pool}):" if action.pool else f"{action.name}:"
        effects = sentences(*(f"{each}." for each in effect_phrases(action, crew.theme)))
        title = title if effects or action.text else f"{title[:-1]}."
        parts.append(rules_text(action.text, crew, f"{title} {effects}".strip()))
    return " ".join(map(unstyled, parts))


def offers(reading: Reading) -> dict[str, Any]:
    """The lists from which the form's values are chosen, by the names that `Key.offers` uses."""
    crew, known = reading.crew, reading.abilities
    conditions = crew.rules.known_conditions if crew else ()
    abilities = []
    if crew and known:
        for definition in sorted(known.definitions.values(), key=lambda each: each.name.casefold()):
            rule = ability_rule(reading, definition.name)
            about = {"name": definition.name, "rule": rule, "cost": known.price(definition)}
            abilities.append(about | {"takesNumber": definition.takes_number})
    triggers = known.named_triggers().values() if known else ()
    return {
        "triggers": [
            {"name": each.name, "rule": unstyled(trigger_text(each._replace(name=""), crew))}
            for each in sorted(triggers, key=lambda each: each.name.casefold())
            if crew
        ],
        "conditions": [each.name for each in conditions],
        "levels": {each.name: each.levels for each in conditions},
        "pools": POOL_KINDS,
        **{each.key: each.choices for each in ABILITY_KEYS if each.choices},
        "parts": list(PARTS),
        "abilities": abilities,
        "summons": [model.name for model in crew.models if model.summoned] if crew else [],
    }


def roles_on_offer() -> dict[str, Any]:
    roles = [{"name": name, "about": role_description(name)} for name in role_names()]
    return {"roles": roles, "stations": STATIONS, "usualStation": USUAL_STATION}


def rules_named(reading: Reading) -> str | None:
    """The ruleset that a crew names: a built-in, or a path that holds from anywhere."""
    return ruleset_named_at(reading.root and reading.root.peek("rules"))


def check_picture(picture: Picture) -> None:
    """Raises `ValueError` if it cannot be printed."""
    upright_size(picture)


def part_titles() -> dict[str, str]:
    return {name: built_in_theme(THEMES[0]).say(name) for name in PARTS}


def dice_shapes() -> list[dict[str, Any]]:
    colours = built_in_theme(THEMES[0]).colours
    return [
        {"skill": skill, "outline": outline, "colour": colours[f"d{skill}"].hex}
        for skill, outline in OUTLINES.items()
    ]
