// The steps with which a player marks a card by hand.

import { atLevel, blowAt, healedBy, levelIn, struckBy } from "../rules/combat.js";
import { heldWithin } from "../rules/dice.js";
import { freshMarks, isStanding, lastActOf, modelOf, withMarks } from "./state.js";

// One blow. It passes all armour or ward, unless a `pierce` is given.
export function takeDamage(data, state, number, track, amount, pierce = Infinity) {
  const model = modelOf(data, number);
  const blow = blowAt(model, track, { armour: Math.max(model.armour[track] - pierce, 0) });
  return landBlow(data, state, number, blow, amount);
}

export function landBlow(data, state, number, blow, wins) {
  if (!isStanding(state, number)) return state;
  const after = struckBy(data, modelOf(data, number), state.fighters[number], blow, wins);
  return withMarks(data, state, number, after);
}

export function healDamage(data, state, number, track, amount) {
  const after = healedBy(data, modelOf(data, number), state.fighters[number], track, amount);
  return withMarks(data, state, number, after);
}

// What a model gains during its own activation outlasts that activation.
export function setLevel(data, state, number, name, level) {
  const marks = state.fighters[number];
  if (marks.out || modelOf(data, number).immune.includes(name)) return state;
  const after = atLevel(data, marks, name, level);
  if (state.active === number && levelIn(after, name) > levelIn(marks, name)) {
    after.justGained = [...marks.justGained, name];
  }
  return withMarks(data, state, number, after);
}

// This is for a model whose card is marked on another phone.
export function setOut(data, state, number, out) {
  return withMarks(data, state, number, { out });
}

export function setSpent(data, state, number, action, count) {
  const spent = [...state.fighters[number].spent];
  spent[action] = heldWithin(Math.trunc(count) || 0, 0, modelOf(data, number).actions[action].uses);
  return withMarks(data, state, number, { spent });
}

export function setAura(data, state, number, from, condition, ticked) {
  const { auras } = state.fighters[number];
  const others = auras.filter((each) => each.from !== from || each.condition !== condition);
  if (ticked === others.length < auras.length) return state;
  return withMarks(data, state, number, {
    auras: ticked ? [...auras, { from, condition }] : others,
  });
}

// A summoned model starts afresh each time, and nobody is yet in range of its auras.
export function setSummoned(data, state, number, onTable) {
  const model = modelOf(data, number);
  if (!model.summoned || (onTable && isStanding(state, number))) return state;
  const { rolls } = state.fighters[number];
  const fresh = { ...freshMarks(model), waiting: !onTable, isNew: onTable, rolls };
  const placed = withMarks(data, state, number, fresh);
  return placed.fighters.reduce((now, marks, other) => {
    const auras = marks.auras.filter((each) => each.from !== number);
    return withMarks(data, now, other, { auras });
  }, placed);
}

// This settles the first of `state.lastActs`, on the fighters that were in its range.
export function applyLastAct(data, state, numbers) {
  const [first, ...lastActs] = state.lastActs;
  if (!first) return state;
  const { damage, inflicts } = lastActOf(data, first);
  const strike = (now, number) => {
    const blow = blowAt(modelOf(data, number), "body", { multiplier: damage, inflicts });
    return landBlow(data, now, number, blow, 1);
  };
  return numbers.reduce(strike, { ...state, lastActs });
}
