// What damage and conditions do to one fighter's marks. This follows rules/combat.py.
import { addedUp } from "./dice.js";

// A saved game may name a condition that the rules no longer have. It does nothing.
export function conditionNamed(data, name) {
  return data.conditions.find((each) => each.name === name) ?? { name, levels: 1, pools: [] };
}

export function levelIn(marks, name) {
  return marks.conditions.filter((each) => each === name).length;
}

export function atLevel(data, marks, name, level) {
  const conditions = data.conditions.flatMap((each) => {
    const count = each.name === name ? Math.min(level, each.levels) : levelIn(marks, each.name);
    return Array(Math.max(count, 0)).fill(each.name);
  });
  const staggeredByBoxes = marks.staggeredByBoxes && name !== data.rules.staggered;
  return { ...marks, conditions, staggeredByBoxes };
}

// A level more for each name, unless the model is immune.
export function withGained(data, model, marks, names) {
  return names
    .filter((name) => !model.immune.includes(name))
    .reduce((now, name) => atLevel(data, now, name, levelIn(now, name) + 1), marks);
}

export function withCured(marks, names) {
  return { ...marks, conditions: marks.conditions.filter((name) => !names.includes(name)) };
}

// With no `blow`, each win is a point of damage. It is null if there is nothing to hit.
export function blowAt(model, track, blow = {}) {
  const plain = model.plain[track];
  return plain && { multiplier: 1, armour: 0, inflicts: [], extras: [], ...plain, ...blow };
}

export function blowDamage(blow, wins, marks) {
  const extras = blow.extras.filter((extra) => wins >= extra.wins);
  const whole = Math.max(wins, 0) * blow.multiplier + addedUp(extras.map((each) => each.damage));
  if (!whole) return 0;
  const damage = Math.max(whole - blow.armour, 1);
  if (!blow.dieHard) return damage;
  const left = blow.hits - (blow.thresholds ? 0 : marks[blow.track]);
  return left >= 2 ? Math.min(damage, left - 1) : damage;
}

export function blowConditions(blow, wins) {
  const extras = blow.extras.filter((extra) => wins >= extra.wins);
  return wins < 1 ? [] : [blow, ...extras].flatMap((each) => each.inflicts);
}

// An amount of damage in hit points, or in steps of the scale.
function alongTrack(plain, amount) {
  return plain.thresholds ? plain.thresholds.filter((least) => amount >= least).length : amount;
}

export function staggersAt(data, plain, value) {
  const point = plain.thresholds ? data.rules.steps.staggered : plain.staggeredAt;
  return plain.staggers && value >= point;
}

// Damage has brought a track up to `value`.
export function hurtTo(data, model, marks, plain, value) {
  const { steps, stunned, staggered } = data.rules;
  const before = marks[plain.track];
  const last = model.full[plain.track];
  if (value <= before) return marks;
  let now = { ...marks, [plain.track]: Math.min(value, last), out: value >= last };
  if (plain.stuns && [before, value].includes(steps.stunned)) {
    // Only the step that the marker stands on applies.
    now = atLevel(data, now, stunned, value === steps.stunned ? 1 : 0);
  }
  if (!staggersAt(data, plain, value) || levelIn(now, staggered)) return now;
  return { ...atLevel(data, now, staggered, 1), staggeredByBoxes: true };
}

export function struckBy(data, model, marks, blow, wins) {
  if (!blow || wins < 1 || marks.out) return marks;
  const value = marks[blow.track] + alongTrack(blow, blowDamage(blow, wins, marks));
  const now = hurtTo(data, model, marks, blow, value);
  return now.out ? now : withGained(data, model, now, blowConditions(blow, wins));
}

// Teams and swarms regain nothing, and Staggered stays.
export function healedBy(data, model, marks, track, amount) {
  const plain = model.plain[track];
  if (model.kind !== "character" || !plain || marks.out) return marks;
  const value = Math.max(marks[track] - alongTrack(plain, amount), 0);
  if (value === marks[track]) return marks;
  return { ...markerBackTo(data, model, marks, track, value), staggeredByBoxes: false };
}

// Only the step that a marker stands on applies, so Stunned goes when the last one leaves it.
export function markerBackTo(data, model, marks, track, value) {
  const isOnStunned = (at) =>
    model.onScale && [at.body, at.mind].includes(data.rules.steps.stunned);
  const now = { ...marks, [track]: value };
  return isOnStunned(marks) && !isOnStunned(now) ? withCured(now, [data.rules.stunned]) : now;
}

// Conditions do their damage, and then some lose a level. `held` includes those of auras.
export function afterRound(data, model, marks, held) {
  let now = marks;
  for (const name of new Set(held)) {
    const { damage, track } = conditionNamed(data, name);
    const level = held.filter((each) => each === name).length;
    if (damage) now = struckBy(data, model, now, blowAt(model, track), damage * level);
  }
  return data.conditions
    .filter((each) => each.ends === "round")
    .reduce((left, { name }) => atLevel(data, left, name, levelIn(left, name) - 1), now);
}
