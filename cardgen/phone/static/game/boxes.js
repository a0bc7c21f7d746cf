// Tapping a card's damage boxes. A lower value corrects a slip, and takes back all that it brought.

/** @import {Data, Marks, Model, State, Track} from "../rules/types.js" */
import { atLevel, hurtTo, levelIn, markerBackTo, withCured } from "../rules/combat.js";
import { heldWithin } from "../rules/dice.js";
import {
  carriedBy,
  isPastStaggerPoint,
  modelOf,
  replacedIn,
  TRACKS,
  tracksOf,
  withMarks,
} from "./state.js";

/**
 * @param {Data} data @param {State} state @param {number} number @param {Track} track
 * @param {number} wanted @returns {State}
 */
export function setDamage(data, state, number, track, wanted) {
  const [model, marks] = [modelOf(data, number), state.fighters[number]];
  const value = heldWithin(Math.trunc(wanted) || 0, 0, model.full[track]);
  if (value === marks[track]) return state;
  const { body, mind, conditions, staggeredByBoxes, out } = marks;
  const untapped = { body, mind, conditions, staggeredByBoxes, out };
  const { carried, ...start } = marks.beforeBoxes ?? {
    ...untapped,
    carried: carriedBy(state, number),
  };
  const goal = { ...marks, [track]: value };
  const after = TRACKS.reduce(
    (now, each) => movedTo(data, model, now, each, goal[each]),
    value > marks[track] ? marks : { ...marks, ...start },
  );
  const beforeBoxes = { ...start, carried };
  const now = withMarks(data, state, number, { ...after, waiting: false, beforeBoxes });
  if (after.out) return now;
  const isUnhurt = TRACKS.every((each) => after[each] <= start[each]);
  const keeps = carried !== null && isUnhurt && now.carriers[carried] === null;
  return {
    ...now,
    carriers: keeps ? replacedIn(now.carriers, carried, number) : now.carriers,
    active: now.active ?? (out && after.begun && !after.acted ? number : null),
  };
}

/**
 * @param {Data} data @param {Model} model @param {Marks} marks @param {Track} track
 * @param {number} value @returns {Marks}
 */
function movedTo(data, model, marks, track, value) {
  if (value === marks[track]) return marks;
  if (value > marks[track] && !marks.out)
    return hurtTo(data, model, marks, model.plain[track], value);
  const { steps, stunned, staggered } = data.rules;
  /** @type {Marks} */
  let now = markerBackTo(data, model, marks, track, value);
  now = { ...now, out: tracksOf(model).some((each) => now[each] >= model.full[each]) };
  if (model.plain[track].stuns && value === steps.stunned) now = atLevel(data, now, stunned, 1);
  const staggers = isPastStaggerPoint(data, model, now);
  if (!staggers && now.staggeredByBoxes) {
    return { ...withCured(now, [staggered]), staggeredByBoxes: false };
  }
  if (staggers && marks.out && !levelIn(now, staggered)) {
    return { ...atLevel(data, now, staggered, 1), staggeredByBoxes: true };
  }
  return now;
}
