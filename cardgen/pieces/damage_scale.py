"""The damage-scale card: four steps, and this character's own damage for each."""

from collections.abc import Iterator

from cardgen.pieces.content import Back, Block, Card, Notes, ScaleStep, Table
from cardgen.pieces.wording import art_of, condition_effect, fielded_names
from cardgen.rules.conditions import STAGGERED, STUNNED
from cardgen.rules.damage import STEPS, step_ranges
from cardgen.rules.models import Crew, Model, Track


def damage_cards(model: Model, crew: Crew) -> Iterator[Card]:
    theme = crew.theme
    tracks = model.tracks
    if not tracks:
        return
    markers = tuple((name, theme.say(name)) for name in tracks)
    thresholds = tuple(
        (theme.say("track_row", track=theme.say(name)), *_damage_per_step(track))
        for name, track in tracks.items()
    )
    by_name: dict[str, list[Block]] = {
        "steps": [
            ScaleStep(theme.say(step.lower()), _step_text(step, model, crew), severity, markers)
            for severity, step in enumerate(STEPS)
        ],
        "thresholds": [Table((theme.say("steps"), "1", "2", "3", "4"), thresholds)],
    }
    blocks = [block for name in theme.cards["damage"] for block in by_name[name]]
    for name in fielded_names(model, theme):
        back = Back(name, theme.say("damage"), art_of(model, crew))
        yield Card(name, theme.say("scale"), (*blocks, Notes(theme.say("notes"))), back)


def _step_text(step: str, model: Model, crew: Crew) -> str:
    if step in model.immune and step in (STUNNED, STAGGERED):
        return crew.theme.say("is_immune")
    is_condition = step in (STUNNED, STAGGERED)
    effect = condition_effect(crew.rules.condition(step), crew.theme) if is_condition else ""
    return crew.theme.say(f"{step.lower()}_step", effect=effect)


def _damage_per_step(track: Track) -> list[str]:
    def span(damage: range) -> str:
        return f"{damage[0]}–{damage[-1]}" if len(damage) > 1 else str(damage[0]) if damage else "–"

    return [*map(span, step_ranges(track)), f"{track.hits}+"]
