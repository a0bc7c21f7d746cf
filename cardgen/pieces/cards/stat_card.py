"""The stat card: all that a player needs to use a model."""

from collections.abc import Iterable, Iterator

from cardgen.loaded import LoadedCrew
from cardgen.pieces.cards.chances import chance_tables, coded_chances
from cardgen.pieces.content import (
    ActionEntry,
    AlsoOnBack,
    Back,
    Block,
    Card,
    CardBlock,
    Heading,
    HitTrack,
    IfRoom,
    Paragraph,
    Stat,
    StatStrip,
    StrengthTrack,
    SureMove,
    paragraph,
)
from cardgen.pieces.wording.hit_table import chance_to_succeed
from cardgen.pieces.wording.markup import emphasised, joined_rich, plain
from cardgen.pieces.wording.phrases import (
    art_of,
    breach_sentences,
    copies,
    describe_model,
    dice_of,
    pool_label,
    sentences,
    unbroken,
)
from cardgen.pieces.wording.rules_text import (
    ability_text,
    condition_effect,
    effect_phrases,
    rules_text,
    trigger_text,
)
from cardgen.rules.abilities import Ability
from cardgen.rules.combat import can_be_staggered, dice_rolled
from cardgen.rules.conditions import STAGGERED
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Action, Model, kind_of_special
from cardgen.rules.odds import reliable_move
from cardgen.theme import Theme


def stat_blocks(model: Model, crew: LoadedCrew) -> dict[str, list[CardBlock]]:
    """Those that the theme asks for, in its order and under its names for them."""
    flavour = [Paragraph(emphasised(model.text), "flavour")] if model.text else []
    by_name: dict[str, list[CardBlock]] = {
        "stats": [stat_strip(model, crew)],
        "traits": [*traits(model, crew)],
        "abilities": [*_own_abilities(model, crew)],
        "attacks": [*actions("attacks", model.attacks, model, crew)],
        "specials": [*actions("specials", model.specials, model, crew)],
        "text": [*map(AlsoOnBack, flavour)],
        "portrait": [art_of(model, crew)],
        "odds": [*map(IfRoom, chance_tables(model, crew))],
        "tracks": [*tracks(model, crew)],
    }
    return {name: by_name[name] for name in crew.theme.cards["stats"]}


def stat_cards(model: Model, crew: LoadedCrew) -> Iterator[Card]:
    theme, art, story = crew.theme, art_of(model, crew), emphasised(model.text)
    blocks = tuple(block for run in stat_blocks(model, crew).values() for block in run)
    subtitle, cost = describe_model(model, theme), str(model_cost(model, crew.rules))
    for card_id, name in copies(model, "stats", crew):
        yield Card(
            card_id,
            name,
            subtitle,
            blocks,
            Back(name, crew.name, art, story),
            cost,
            crew.name,
        )


def traits(model: Model, crew: LoadedCrew) -> Iterator[Block]:
    if reasons := breach_sentences(crew.breaches_of(model)):
        yield paragraph(f"{crew.theme.say('house_ruled_card')}. {reasons[0]}", "alert")
    if model.requires:
        yield paragraph(crew.theme.say("requires", name=model.requires))
    if immunities := own_immunities(model, crew.theme):
        yield Paragraph(rules_text("", crew, immunities))


def own_immunities(model: Model, theme: Theme) -> str:
    """Those that an ability gives are printed with that ability."""
    model = model.unmarked
    given = {name for ability in model.abilities for name in ability.immune}
    own = [name for name in model.immune if name not in given]
    return theme.say("immune", conditions=", ".join(own)) if own else ""


def ability_entries(abilities: Iterable[Ability], crew: LoadedCrew) -> Iterator[Block]:
    return (ActionEntry(each.title, ability_text(each, crew)) for each in abilities)


def _own_abilities(model: Model, crew: LoadedCrew) -> Iterator[Block]:
    own = {each.name for each in model.unmarked.abilities}
    for each in sorted(model.printed_abilities, key=lambda each: each.mark):
        adds = each.mark and each.number and each.name in own
        more = plain(crew.theme.say("mark_adds", name=each.name) if adds else "")
        yield ActionEntry(each.title, joined_rich(ability_text(each, crew), more), mark=each.mark)


def stat_strip(model: Model, crew: LoadedCrew) -> StatStrip:
    theme = crew.theme
    moves, defences = [], []
    for use in model.base_pools():
        label = pool_label(use.role, use.name, theme)
        dice = dice_of(use.pool, use.kind, model, crew)
        if use.role == "move":
            hand = dice_rolled(model, use.pool, use.kind, crew.rules)
            inches = reliable_move(hand, crew.rules.movement)
            worded = theme.say("reliable", name=label, inches=inches)
            moves.append(Stat(worded, dice, sure_move=SureMove(label, inches)))
        else:
            defences.append(Stat(label, dice))
    if not moves:
        moves.append(Stat(theme.say("move"), None, theme.say("no_move")))
    if model.mental is None:
        defences.append(Stat(theme.say("mental_defence"), None, theme.say("mindless")))
    return StatStrip((tuple(moves), tuple(defences)))


def actions(
    label: str, listed: tuple[Action, ...], model: Model, crew: LoadedCrew
) -> Iterator[Block]:
    theme = crew.theme
    if listed:
        yield Heading(theme.say(label))
    for action in listed:
        kind = "attack" if label == "attacks" else kind_of_special(action)
        hand = dice_rolled(model, action.pool, kind, crew.rules) if action.pool else None
        chance = ""
        if label == "specials" and hand and action.difficulty is not None:
            test = action.difficulty, action.successes, crew.rules.test
            chance = f"{chance_to_succeed(hand.pool, *test)}%"
        details = tuple(map(unbroken, action_details(action, label == "attacks", crew, chance)))
        dice = dice_of(action.pool, kind, model, crew) if action.pool else None
        triggers = tuple(trigger_text(each, crew) for each in action.triggers)
        text = rules_text(action.text, crew)
        reach = unbroken(_reach(action, crew)) if label == "attacks" else None
        uses, chances = action.uses or 0, coded_chances(action, hand, crew)
        yield ActionEntry(action.name, text, details, dice, uses, triggers, reach, chance, chances)


def action_details(
    action: Action, is_attack: bool, crew: LoadedCrew, chance: str = ""
) -> list[str]:
    """The short phrases under its name."""
    details = _attack_details(action, crew) if is_attack else _special_details(action, chance, crew)
    fixed = crew.theme.say("fixed") if action.pool and action.pool.fixed else ""
    return [each for each in (*details, *effect_phrases(action, crew.theme), fixed) if each]


def _distance(label: str, inches: float | None, crew: LoadedCrew) -> str:
    return crew.theme.say(label, inches=f"{inches:g}") if inches else ""


def _reach(attack: Action, crew: LoadedCrew) -> str:
    distance = _distance("range", attack.range, crew) or _distance("reach", attack.reach, crew)
    return distance or crew.theme.say("close")


def _attack_details(attack: Action, crew: LoadedCrew) -> list[str]:
    theme = crew.theme
    harmless = "" if attack.damage else theme.say("no_damage")
    return [theme.say(attack.type), _reach(attack, crew), harmless]


def _special_details(special: Action, chance: str, crew: LoadedCrew) -> list[str]:
    theme, test = crew.theme, crew.rules.test
    details = []
    if special.defends:
        details.append(theme.say("defends", type=theme.say(special.defends)))
    if special.difficulty is not None:
        details.append(theme.say(test, difficulty=special.difficulty))
    elif special.pool and not special.defends and not special.against:
        details.append(theme.say("opposed"))
    if special.successes > 1:
        details.append(theme.say("successes", count=special.successes))
    return [*details, chance, _distance("range", special.range, crew)]


def tracks(model: Model, crew: LoadedCrew) -> Iterator[Block]:
    theme = crew.theme
    if model.kind != "character":
        yield Heading(theme.say("figures_left" if model.kind == "minions" else "points_left"))
        yield StrengthTrack(model.size)
        yield paragraph(theme.say("shrinks"), "note")
        return
    staggers = False
    for name, track in model.tracks.items():
        marked = can_be_staggered(model, track)
        yield HitTrack(theme.say(name), name, track.hits, track.staggered_at if marked else None)
        staggers |= marked
    if staggers:
        staggered = crew.rules.condition(STAGGERED)
        effect = sentences(condition_effect(staggered, theme), staggered.text)
        yield paragraph(
            theme.say("stagger_note", mark=theme.say("stagger_mark")[:1], effect=effect), "note"
        )
