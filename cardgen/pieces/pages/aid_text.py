"""The game aid's paragraphs. A sentence is left out if nothing in the game calls for it."""

from collections.abc import Iterable, Iterator

from cardgen.diagnostics import listed
from cardgen.pieces.content import Block, Paragraph
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.pages.roll_examples import PLAIN_ROLL, TIED_ROLL, pictured
from cardgen.pieces.wording.condition_sentences import explained_condition
from cardgen.pieces.wording.markup import emphasised, literal
from cardgen.pieces.wording.phrases import sentences
from cardgen.pieces.wording.rules_text import joined_by_and
from cardgen.pieces.wording.scenario_text import inches
from cardgen.rules.conditions import POOL_KINDS, STAGGERED
from cardgen.rules.effects import CLOSE_REACH, EFFECTS
from cardgen.rules.initiative import DECK, JOKER
from cardgen.rules.live import is_friendly, is_hostile
from cardgen.rules.pools import DICE
from cardgen.rules.rolls import opposed_wins
from cardgen.rules.table import JUST_BEHIND, TEAM_SPACING, cover_matters
from cardgen.rules.turns import engages

_SAID_WITH = {"pull": "push"}
_MOVES_WITH_NO_ROLL = ("push", "pull", "steps", "leads")


def _if(is_wanted: object, label: str) -> str:
    return label if is_wanted else ""


class AidText:
    def __init__(self, game: PlannedGame) -> None:
        self._game, self._rules, self._theme = game, game.rules, game.theme
        self._models = game.models
        self._attacks = [each for model in self._models for each in model.attacks]
        self._specials = [each for model in self._models for each in model.specials]
        self._actions = self._attacks + self._specials
        self._abilities = [each for model in self._models for each in model.abilities]
        # It explains a campaign's marks from the first game, so that it need not be printed again.
        for member in filter(None, (each.membership for each in game.crews)):
            self._abilities += (*member.scars, *member.advances)
        self._scoring = game.scenario.scoring if game.scenario else ()
        self._swift = [each.name for each in self._abilities if each.actions]

    def _say(self, *labels: str, **values: object) -> Iterator[Paragraph]:
        """One paragraph of the labels that are not empty, if there are any."""
        if text := sentences(
            *(self._theme.say(f"aid_{each}", **values) for each in labels if each)
        ):
            yield Paragraph(emphasised(text))

    def _names(self, names: Iterable[str]) -> str:
        return literal(listed(sorted(set(names)), self._theme.say("or")))

    def _has(self, *effects: str) -> bool:
        return any(action.has(key) for action in self._actions for key in effects)

    def round(self) -> Iterator[Block]:
        count = self._rules.actions
        yield from self._say("deal")
        yield from self._say("order")
        yield from self._say(
            "activation_several" if count > 1 else "activation",
            _if(self._swift, "extra_actions"),
            count=count,
            abilities=self._names(self._swift),
        )
        yield from self._say(
            "round_end",
            _if(any(each.damage for each in self._game.conditions), "round_damage"),
            _if(any(each.aim == "holding" for each in self._scoring), "round_score"),
            "reshuffle",
        )

    def actions_beside_a_note(self) -> Iterator[Block]:
        """A ruleset that sets `actions` means it, even if a note has the rest of the round."""
        if self._rules.notes_on("round") and self._rules.actions > 1:
            yield from self._say("actions", count=self._rules.actions)

    def rolling(self) -> Iterator[Block]:
        tie = self._rules.tie
        yield from self._say("pools", "opposed", "example", wins=opposed_wins(*PLAIN_ROLL, tie))
        yield pictured(PLAIN_ROLL, self._theme)
        yield from self._say(f"tie_{tie}", wins=opposed_wins(*TIED_ROLL, tie))
        yield pictured(TIED_ROLL, self._theme)
        tests = [each for each in self._actions if each.difficulty is not None]
        difficulties = [each.difficulty for each in tests]
        difficulties += [each.difficulty for each in self._scoring if each.aim == "working"]
        if difficulties:
            yield from self._say(
                f"test_{self._rules.test}",
                _if(tests, "passes"),
                _if(any(each.successes > 1 for each in tests), "successes"),
                difficulty=difficulties[0],
            )

    def moving(self) -> Iterator[Block]:
        rules = self._rules
        moves = [(model, move) for model in self._models for move in model.moves]
        # A note about the round may well give a model more actions.
        several = _if(rules.actions > 1 or self._swift or rules.notes_on("round"), "_several")
        names = sorted({move.name.capitalize() for _, move in moves} - {"", "Walk", "Fly"})
        if moves:
            yield from self._say(
                f"move_{rules.movement}",
                _if(any(move.pool.multiplier > 1 for _, move in moves), "move_multiplier"),
                f"fall_short{several}",
                _if(any(len(model.moves) > 1 for model in self._models), "move_choice"),
                _if(names, "move_names"),
                "likely",
                name=self._names(names[:1]),
            )
            yield from self._say(_if(rules.run, f"run{several}"))
        yield from self._say(
            _if(moves, "passing_engagement" if rules.engagement else "passing"),
            "tall",
            _if(any(model.flies_with(move) for model, move in moves), "flying"),
        )

    def attacking(self) -> Iterator[Block]:
        close = [each for each in self._attacks if each.range is None]
        has_ranged = len(close) < len(self._attacks)
        defences = (each for model in self._models for each in (model.physical, model.mental))
        yield from self._say(
            "defence"
            if any(each.type == "mental" for each in self._attacks)
            else "defence_physical",
            _if(any(each and each.is_split for each in defences), "split"),
        )
        yield from self._say(
            _if(close, "close"),
            _if(any(each.farthest > CLOSE_REACH for each in close), "longer_reach"),
            _if(has_ranged, "ranged"),
            _if(has_ranged and close, "into_a_fight" if self._rules.engagement else "point_blank"),
            "measuring",
            reach=inches(CLOSE_REACH),
        )

    def cover(self) -> Iterator[Block]:
        dice = self._rules.cover
        if cover_matters(self._models, self._rules):
            label = "cover_several" if dice > 1 else "cover"
            yield from self._say(label, behind=inches(JUST_BEHIND), dice=dice)

    def engagement(self) -> Iterator[Block]:
        if not (close := [each for each in self._attacks if engages(each, self._rules)]):
            return
        has_ranged, say = len(close) < len(self._attacks), self._theme.say
        has_mindless = any(model.mental is None for model in self._models)
        may_not = any(each.uses or (each.type == "mental" and has_mindless) for each in close)
        on_scale = self._rules.damage == "scale"
        dodges = any(each.on_defence and each.on_defence.steps for each in self._abilities)
        yield from self._say(
            "engaged",
            _if(has_ranged, "engaged_shots"),
            _if(has_ranged and any(each.range for each in self._specials), "engaged_specials"),
            _if(
                any(all(n.range for n in each.attacks) for each in self._models), "engaged_unarmed"
            ),
            _if(may_not, "engaged_exceptions"),
            _if(on_scale, "engaged_down"),
        )
        yield from self._say(
            "free_attack",
            _if(self._has(*_MOVES_WITH_NO_ROLL) or dodges, "no_free_attack"),
            stopped=self._names(map(say, ("down", "out") if on_scale else ("out",))),
        )

    def damage(self) -> Iterator[Block]:
        attacks, models = self._attacks, self._models
        is_mental = any(each.type == "mental" for each in attacks)
        yield from self._say(
            "damage" if is_mental else "damage_physical",
            _if(any(each.pool and each.pool.multiplier > 1 for each in attacks), "multiplier"),
            _if(is_mental and any(model.mental is None for model in models), "mindless"),
        )
        has_tracks = any(model.tracks for model in models)
        if has_tracks and self._rules.damage == "scale":
            yield from self._say("scale")
        elif has_tracks:
            staggers = any(each.name == STAGGERED for each in self._game.conditions)
            mark = self._theme.say("stagger_mark")
            yield from self._say("hits", _if(staggers, "stagger"), mark=mark)

    def armour(self) -> Iterator[Block]:
        say, abilities = self._theme.say, self._abilities
        for key, kind, track in (("armour", "physical", "body"), ("ward", "mental", "mind")):
            if not (names := {each.name for each in abilities if getattr(each, key)}):
                continue
            names.discard(name := say(f"{key}_name"))
            sources = [n.name for n in self._game.conditions if n.damage and n.track == track]
            for each in abilities if track == "body" else ():
                if each.retaliates or (each.on_defence and each.on_defence.damage):
                    sources.append(each.name)
                if each.on_out and each.on_out.damage:
                    sources.append(say("aid_burst", ability=each.name))
            yield from self._say(
                "armour",
                _if(names, "is_armour"),
                _if(sources, "past_armour"),
                name=name,
                abilities=self._names(names),
                type=say(kind).lower(),
                sources=self._names(sources),
            )

    def teams(self) -> Iterator[Block]:
        teams, letter = [n for n in self._models if n.size], self._theme.say("strength_left")
        if teams:
            is_fixed = any(use.pool.fixed for model in teams for use in model.pools())
            yield from self._say("teams", _if(is_fixed, "fixed"), letter=letter)
        if any(each.kind == "minions" for each in teams):
            blast = _if(self._has("blast"), "team_blast")
            yield from self._say("team_standing", blast, letter=letter, apart=inches(TEAM_SPACING))

    def luck(self) -> Iterator[Block]:
        if self._rules.luck_cards:
            luck = {JOKER if card.suit == JOKER else card.rank: card.luck for card in DECK}
            ranks = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": JOKER}
            yield from self._say(
                "luck_use",
                _if(any(each.ignore for each in self._game.conditions), "luck_counts"),
                "luck_order",
                **{name: luck[rank] for name, rank in ranks.items()},
            )

    def conditions(self) -> Iterator[Block]:
        conditions = self._game.conditions
        for each in conditions:
            yield Paragraph(explained_condition(each, self._game.crews[0]))
        ignoring = [each for each in conditions if each.ignore]
        yield from self._say(
            _if(ignoring and all(each.pools == POOL_KINDS for each in ignoring), "on_moves"),
            _if(len({each.ignore for each in ignoring}) > 1, f"stacking_{self._rules.stacking}"),
            _if(ignoring, "no_dice"),
        )
        yield from self._say(
            _if(any(each.skill for each in conditions), "sizes"),
            _if(any(min(each.strength, each.skill) < 0 for each in conditions), "least_pool"),
            sizes=joined_by_and((f"d{each}" for each in DICE), self._theme),
        )
        yield from self._say(_if(any(each.aura for each in self._abilities), "aura"))

    def effects(self) -> Iterator[Block]:
        actions, abilities = self._actions, self._abilities
        aimed = [each for each in self._specials if is_friendly(each) or is_hostile(each)]
        keys = [_SAID_WITH.get(each.key, each.key) for each in EFFECTS if self._has(each.key)]
        if not any(each.armour or each.ward for each in abilities):
            keys = [key for key in keys if key != "pierce"]
        yield from self._say(
            _if(keys, "success"),
            _if(any(not each.pool for each in aimed), "unrolled"),
            _if(aimed, "specials"),
            reach=inches(CLOSE_REACH),
        )
        keys += (k for k in ("defends", "uses", "triggers") if any(getattr(n, k) for n in actions))
        has_levels = any(each.levels > 1 for each in self._game.conditions)
        granted = (self._rules.condition(name) for each in actions for name in each.grants)
        more = {
            "inflicts": _if(has_levels, "levels"),
            "grants": _if(any(each.ends == "activation" for each in granted), "grants_self"),
        }
        for key in dict.fromkeys(keys):
            yield from self._say(key, more.get(key, ""))
        if hardy := [each.name for each in abilities if each.die_hard]:
            letter = self._theme.say("strength_left")
            yield from self._say("die_hard", abilities=self._names(hardy), letter=letter)
        if answers := [each.name for each in abilities if each.on_defence]:
            yield from self._say("on_defence", abilities=self._names(answers))
        if bursts := [each.name for each in abilities if each.on_out]:
            yield from self._say("on_out", abilities=self._names(bursts))
