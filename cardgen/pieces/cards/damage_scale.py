"""The damage-scale card: four steps, and this character's own damage for each."""

from collections.abc import Iterator

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Back, Block, Card, Notes, ScaleStep, Table
from cardgen.pieces.wording.phrases import art_of, copies, marked_if_illegal, sentences
from cardgen.pieces.wording.rules_text import condition_effect
from cardgen.rules.combat import SCALE_STEPS, steps_moved
from cardgen.rules.conditions import STAGGERED, STUNNED
from cardgen.rules.models import Model, Track


def damage_cards(model: Model, crew: LoadedCrew) -> Iterator[Card]:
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
            for severity, step in enumerate(SCALE_STEPS)
        ],
        "thresholds": [Table((theme.say("steps"), "1", "2", "3", "4"), thresholds)],
    }
    blocks = [block for name in theme.cards["damage"] for block in by_name[name]]
    for card_id, name in copies(model, "damage", crew):
        back = Back(name, theme.say("damage"), art_of(model, crew))
        yield Card(
            card_id,
            name,
            marked_if_illegal(theme.say("scale"), model, crew),
            (*blocks, Notes(theme.say("notes"))),
            back,
        )


def _step_text(step: str, model: Model, crew: LoadedCrew) -> str:
    if step in model.immune and step in (STUNNED, STAGGERED):
        return crew.theme.say("is_immune")
    effect = ""
    if step in (STUNNED, STAGGERED):
        condition = crew.rules.condition(step)
        effect = sentences(condition_effect(condition, crew.theme), condition.text)
    return crew.theme.say(f"{step.lower()}_step", effect=effect)


def _damage_per_step(track: Track) -> list[str]:
    """On a short track, no amount of damage moves the marker by some numbers of steps."""

    def printed(steps: int) -> str:
        blows = [damage for damage in range(1, track.hits) if steps_moved(damage, track) == steps]
        return f"{blows[0]}–{blows[-1]}" if len(blows) > 1 else str(blows[0]) if blows else "–"

    return [*map(printed, (1, 2, 3)), f"{track.hits}+"]
