// The steps that a player takes by hand, each with the words that Undo shows for it.

import { setDamage } from "../../game/boxes.js";
import {
  healDamage,
  setAura,
  setLevel,
  setOut,
  setSpent,
  setSummoned,
  takeDamage,
} from "../../game/marks.js";
import { levelOf, modelOf, usesLeft } from "../../game/state.js";
import { conditionNamed } from "../../rules/combat.js";
import { data } from "../../session/data.js";
import { change } from "../../session/store.js";
import { say } from "../../session/words.js";
import { fighterName, scaleStepName, trackName } from "../parts/summary.js";

export function markDamage(number, track, value) {
  change(damageWords(number, track, "rubbed_out"), (state) =>
    setDamage(data, state, number, track, value),
  );
}

export function markBlow(number, track, amount, pierce) {
  change(damageWords(number, track), (state) =>
    takeDamage(data, state, number, track, amount, pierce),
  );
}

export function markHealing(number, track, amount) {
  change(damageWords(number, track, "healed_by_hand"), (state) =>
    healDamage(data, state, number, track, amount),
  );
}

function damageWords(number, track, lessened) {
  const model = modelOf(data, number);
  const values = { name: fighterName(number), track: trackName(model, track) };
  return (after, before) => {
    const now = after.fighters[number][track];
    const more = now - before.fighters[number][track];
    if (model.onScale)
      return say("marked_step", { ...values, step: scaleStepName(after.fighters[number], track) });
    const words =
      model.kind === "character"
        ? say(more > 0 ? "marked_damage" : lessened, { ...values, amount: Math.abs(more) })
        : say("marked_figures", { ...values, left: model.full.body - now });
    const result = whatFollowed(after, before, number);
    return result ? say("and_is", { step: words, result }) : words;
  };
}

function whatFollowed(after, before, number) {
  const { staggered } = data.rules;
  if (after.fighters[number].out) return say("out");
  const isNew = levelOf(after, number, staggered) > levelOf(before, number, staggered);
  return isNew && staggered;
}

export function markCondition(number, condition, level) {
  const hasLevels = conditionNamed(data, condition).levels > 1;
  const words = level ? (hasLevels ? "marked_level" : "marked_condition") : "condition_gone";
  change(say(words, { name: fighterName(number), condition, level }), (state) =>
    setLevel(data, state, number, condition, level),
  );
}

export function markUses(number, place, spent) {
  const values = { name: fighterName(number), action: modelOf(data, number).actions[place].name };
  change(
    (after) => say("marked_uses", { ...values, left: usesLeft(data, after, number, place) }),
    (state) => setSpent(data, state, number, place, spent),
  );
}

export function markAura(number, { from, condition }, isInside) {
  const values = { name: fighterName(number), from: fighterName(from) };
  change(say(isInside ? "enters_aura" : "leaves_aura", values), (state) =>
    setAura(data, state, number, from, condition, isInside),
  );
}

export function markOut(number, isOut) {
  change(say(isOut ? "marked_out" : "marked_not_out", { name: fighterName(number) }), (state) =>
    setOut(data, state, number, isOut),
  );
}

export function markSummoned(number, isOnTable) {
  change(say(isOnTable ? "is_summoned" : "is_sent_back", { name: fighterName(number) }), (state) =>
    setSummoned(data, state, number, isOnTable),
  );
}
