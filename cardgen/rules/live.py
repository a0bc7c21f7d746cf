"""Which parts of a model take effect. Games, notes and the list of unplayed rules all ask here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.diagnostics import Place, quoted
from cardgen.rules.abilities import ABILITY_KEYS, Ability
from cardgen.rules.effects import effects_of
from cardgen.rules.models import Action, Model, Trigger
from cardgen.rules.pools import Pool
from cardgen.rules.table import is_physical_shot

DOES_NOTHING = "it does no damage, and nothing else"
_HELPS = ("heals", "cures", "grants", "summons", "leads")
_HARMS = ("inflicts", "push", "pull", "triggers")


class Idle(NamedTuple):
    """One `part` of the action or ability named `rule`, or all of it, that has no effect."""

    rule: str
    part: str
    why: str
    place: Place


def is_friendly(special: Action) -> bool:
    """One that only moves its own model is friendly too."""
    only_steps = special.has("steps") and not (
        special.defends or _hinders(special) or _deals_damage(special)
    )
    return (only_steps or any(getattr(special, key) for key in _HELPS)) and not special.against


def is_hostile(special: Action) -> bool:
    harms = any(getattr(special, key) for key in (*_HARMS, "steps"))
    return harms and not special.defends and not is_friendly(special)


def idle_parts(model: Model) -> Iterator[Idle]:
    """What does nothing, even at a real table."""
    brought = {name for ability in model.abilities for name in ability.brings}
    for actions, find in ((model.attacks, _idle_in_attack), (model.specials, _idle_in_special)):
        for action in actions:
            # An ability's action is written elsewhere, perhaps among the stock ones.
            is_own = action.name not in brought
            places = action.places if is_own else {}
            start = places.get("name") or model.place("specials" if is_own else "abilities")
            for key, why in find(action, model):
                yield Idle(action.name, key, why, places.get(key, start))
    yield from _idle_abilities(model)


def unplayed_rules(model: Model) -> list[str]:
    """What a simulated game leaves out: the idle parts, and all that is left to the players."""
    idle = list(idle_parts(model))
    found = [f"{each.rule} ({each.part})" if each.part else each.rule for each in idle]
    wholly_idle = {each.rule for each in idle if not each.part}

    def add(name: str, text: str, is_played: bool) -> None:
        if name not in wholly_idle and (text or not is_played):
            found.append(f"{name} (text)" if is_played else name)

    for attack in model.attacks:
        add(attack.name, attack.text, _does_anything(attack))
    for special in model.specials:
        harms = is_hostile(special) and _does_anything(special)
        add(special.name, special.text, harms or is_friendly(special) or bool(special.defends))
    for action in model.actions:
        for trigger in action.triggers:
            add(f"{action.name}: {trigger.title}", trigger.text, _has_effect(trigger))
    for ability in model.abilities:
        add(ability.title, ability.text, bool(_keys_of(ability)))
    return list(dict.fromkeys(found))


def _has_effect(trigger: Trigger) -> bool:
    return bool(trigger.damage) or any(effects_of(trigger))


def _deals_damage(action: Action) -> bool:
    return action.damage or any(each.damage for each in action.triggers)


def _hinders(action: Action) -> bool:
    sources: tuple[Action | Trigger, ...] = (action, *action.triggers)
    return any(each.inflicts or each.push or each.pull for each in sources)


def _does_anything(action: Action) -> bool:
    return _deals_damage(action) or _hinders(action) or action.has("steps")


def _has_text(action: Action) -> bool:
    """Text can give a meaning to any roll."""
    return bool(action.text) or any(each.text for each in action.triggers)


def _idle_in_attack(attack: Action, model: Model) -> Iterator[tuple[str, str]]:
    if attack.has("drains") and (model.size or not _deals_damage(attack)):
        yield "drains", "teams and swarms regain nothing" if model.size else "it does no damage"
    if attack.uses == 1 and attack.has("again"):
        yield "again", "the attack has only one use"
    if attack.damage or _has_text(attack):
        return
    if not _does_anything(attack):
        yield "", DOES_NOTHING
        return
    if attack.pierce and not _deals_damage(attack):
        yield "pierce", "the attack does no damage"
    if attack.pool and attack.pool.multiplier > 1:
        yield "multiplier", "the attack's wins do no damage"


def _idle_in_special(special: Action, model: Model) -> Iterator[tuple[str, str]]:
    friendly, hostile = is_friendly(special), is_hostile(special)

    def given(keys: Sequence[str], why: str) -> Iterator[tuple[str, str]]:
        return ((key, why) for key in keys if getattr(special, key))

    if not friendly:
        yield from given(_HELPS, "a special with 'against' is aimed at an enemy")
    if not hostile:
        why = "the special helps a friend" if friendly else "a defence only stops the attack"
        yield from given([key for key in _HARMS if key != "triggers"], why)
        if any(_has_effect(each._replace(steps=0)) for each in special.triggers):
            yield "triggers", why
    if _has_text(special):
        return
    if special.defends and (weakness := _why_no_guard(special, model)):
        yield "defends", weakness
    if special.defends and not friendly:
        yield from given(("range", "free", "difficulty"), "a defence only answers an attack")
    if not (friendly or hostile or special.defends):
        return  # Its name may mean something to the players.
    is_tested = friendly or (hostile and special.difficulty is not None)
    if special.successes > 1 and not is_tested:
        yield "successes", "the roll is opposed, so one win is enough"
    counts_wins = (friendly and special.heals) or (is_tested and special.successes > 1)
    if special.pool and special.pool.multiplier > 1 and not counts_wins:
        yield "multiplier", "nothing counts the special's wins"


def _why_no_guard(special: Action, model: Model) -> str | None:
    defence, pool = model.mental if special.defends == "mental" else model.physical, special.pool
    if defence is None:
        return f"{special.defends} attacks cannot touch this model"

    def is_better(guard: Pool, usual: Pool) -> bool:
        outlasts = model.shrinks(usual) and not model.shrinks(guard) and guard.strength > 1
        return outlasts or guard.strength > usual.strength or guard.skill > usual.skill

    if pool and not any(is_better(pool, usual) for usual in defence):
        return f"{pool} is no better than the model's own {special.defends} defence"
    return None


def _keys_of(ability: Ability) -> list[str]:
    return [key for key in (*(each.key for each in ABILITY_KEYS), "brings") if ability.has(key)]


def _idle_abilities(model: Model) -> Iterator[Idle]:
    others = list(model.abilities)
    for index, ability in reversed(list(enumerate(model.abilities))):
        del others[index]
        keys, place = _keys_of(ability), model.place("abilities")
        useless = {key: why for key in keys if (why := _why_useless(key, ability, model))}
        rest = [key for key in keys if key not in useless]
        twins = [each for each in others if all(_covers(each, ability, key, model) for key in rest)]
        if ability.text or not rest:
            twins = [each for each in twins if each.title == ability.title]
        if twins:
            yield Idle(ability.title, "", f"the model already has {quoted(twins[0].title)}", place)
            continue
        others.insert(index, ability)
        for key, why in useless.items():
            yield Idle(ability.title, key if len(keys) > 1 or ability.text else "", why, place)


def adds_nothing(ability: Ability, model: Model) -> bool:
    """Whether it would leave the model as it is."""
    keys = (key for key in _keys_of(ability) if not _why_useless(key, ability, model))
    is_new = (not any(_covers(n, ability, key, model) for n in model.abilities) for key in keys)
    return not (ability.text or any(is_new))


def _covers(other: Ability, ability: Ability, key: str, model: Model) -> bool:
    """Whether one ability already gives what the key gives to another. Amounts add up instead."""
    if key == "stealth":
        return 0 < other.stealth <= ability.stealth
    if key == "sets_up":
        return other.sets_up >= ability.sets_up
    if key in ("immune", "ignores"):
        return set(getattr(other, key)) >= set(getattr(ability, key))
    if key == "brings":
        is_limited = any(each.uses for each in model.actions if each.name in ability.brings)
        return other.name == ability.name and not is_limited
    is_same = getattr(other, key) == getattr(ability, key)
    return is_same and key in ("die_hard", "crosses_terrain", "aura", "scores")


def _why_useless(key: str, ability: Ability, model: Model) -> str | None:
    if key == "regenerates" and model.kind != "character":
        return "teams and swarms regain nothing"
    if key == "ward" and model.mental is None:
        return "mental attacks cannot touch this model"
    if key == "crosses_terrain" and all(move.name.lower() == "fly" for move in model.moves):
        return "the model already flies" if model.moves else "the model does not move"
    if key == "on_out" and (last := ability.on_out) and not (last.damage or last.inflicts):
        return "it neither damages nor inflicts"
    if key == "on_defence" and not any(ability.on_defence or ()):
        return "it neither damages, inflicts nor steps"
    if key == "ignores" and ability.ignores == ("cover",):
        return None if any(map(is_physical_shot, model.attacks)) else "no attack of its meets cover"
    if key == "bonus" and (bonus := ability.bonus):
        kinds = {use.kind for use in model.pools()}
        kinds |= {"defence" for each in model.specials if each.defends}
        if not (kinds := kinds.intersection(bonus.change.pools)):
            return "the model has no pool of that kind"
        if kinds == {"move"} and bonus.needs:
            return "a move is not rolled against another model"
        if not bonus.change.changes_pools:
            return "it changes neither dice nor die sizes"
    return None
