// Whether a step from storage, or from another phone, can be played on.

/**
 * @import {Data, Model, State} from "../rules/types.js"
 * @import {Step} from "./changes.js"
 * @typedef {(value: any) => boolean} Check
 */
import { modelOf } from "../game/state.js";
import { isFieldOf } from "./changes.js";

/** @type {(least: number, most: number) => Check} */
const between = (least, most) => (it) => Number.isInteger(it) && it >= least && it <= most;
/** @type {(list: unknown[]) => Check} */
const placeIn = (list) => between(0, list.length - 1);
/** @type {(check: Check, length?: number) => Check} */
const listOf = (check, length) => (it) =>
  Array.isArray(it) && it.length === (length ?? it.length) && it.every((each) => check(each));
/** @type {(check: Check) => Check} */
const orNull = (check) => (it) => it === null || check(it);
/** @type {(values: unknown[]) => Check} */
const oneOf = (values) => (it) => values.includes(it);
/** @type {Check} */
const isRecord = (it) => typeof it === "object" && it !== null && !Array.isArray(it);
/** @type {(needed: Record<string, Check>, allowed?: Record<string, Check>) => Check} */
const has =
  (needed, allowed = {}) =>
  (it) =>
    isRecord(it) &&
    Object.entries(needed).every(([key, check]) => check(it[key])) &&
    Object.entries(allowed).every(([key, check]) => it[key] === undefined || check(it[key]));
/** @type {Check} */
const text = (it) => typeof it === "string";
const flag = oneOf([true, false]);
const count = between(0, 1_000_000);

/** @param {Data} data @param {State} state @param {unknown} step @returns {step is Step} */
export function isSoundStep(data, state, step) {
  /** @type {Check} */
  const changes = (it) =>
    isRecord(it) &&
    Object.entries(it).every(
      ([name, value]) => !isFieldOf(state, name) || checkFor(data, name.split("."))(value),
    );
  const turning = { undoes: text, redoes: text, version: changes, story: listOf(text) };
  const allowed = { label: text, isMinor: flag, ...turning };
  return has({ id: text, changes }, allowed)(step);
}

/** @param {Data} data @param {string[]} path @returns {Check} */
function checkFor(data, [field, place, mark]) {
  if (field === "fighters") return marksChecks(data, modelOf(data, Number(place)))[mark];
  const { objectives = [], awards = [] } = data.scenario ?? {};
  const [side, fighter, card] = [data.sides, data.fighters, data.deck].map(placeIn);
  const [award, objective] = [awards, objectives].map(placeIn);
  const round = between(1, data.rules.rounds);
  /** @type {Record<string, Check>} */
  const checks = {
    seed: text,
    round,
    dealt: flag,
    over: flag,
    active: orNull(fighter),
    luck: listOf(card),
    setAside: listOf(card),
    pile: listOf(card),
    lastActs: listOf(has({ by: fighter, act: count })),
    held: orNull(side),
    carriers: listOf(orNull(fighter), objectives.length),
    scored: listOf(has({ award, side, round, times: count })),
    worked: listOf(has({ award, objective, side, wins: count })),
    toldDamage: listOf(orNull(count), data.sides.length),
    aftermath: has({
      cuts: listOf(has({ number: fighter, suit: orNull(between(0, 3)), card: orNull(card) })),
      advance: orNull(has({ number: fighter, mark: text })),
      heals: orNull(has({ number: fighter, mark: text })),
    }),
    openRolls: orNull(
      (it) => fighter(it?.by) && planCheck(data, it.by, has({ award, objective }))(it),
    ),
  };
  return checks[field];
}

/** @param {Data} data @param {Model} model @returns {Record<string, Check>} */
function marksChecks(data, model) {
  const damage = { body: between(0, model.full.body), mind: between(0, model.full.mind) };
  const hurts = { ...damage, conditions: listOf(text), staggeredByBoxes: flag, out: flag };
  const carried = orNull(placeIn(data.scenario?.objectives ?? []));
  return {
    ...hurts,
    waiting: flag,
    spent: listOf(count, model.actions.length),
    auras: listOf(has({ from: placeIn(data.fighters), condition: text })),
    beforeBoxes: orNull(has({ ...hurts, carried })),
    card: orNull(placeIn(data.deck)),
    isNew: flag,
    holding: flag,
    begun: flag,
    move: oneOf(["", "moved", "ran"]),
    actionsUsed: count,
    usedFree: flag,
    justGained: listOf(text),
    acted: flag,
    beforeTick: orNull(has({ ...damage, passed: listOf(text), begun: flag })),
    guardedIn: count,
    freeAttackIn: count,
    rolls: count,
  };
}

/** @param {Data} data @param {number} by @param {Check} work @returns {Check} */
function planCheck(data, by, work) {
  const { actions, pools } = modelOf(data, by);
  const { dice, mostDice } = data.rules;
  const fighter = placeIn(data.fighters);
  /** @type {Check} */
  const target = (it) =>
    fighter(it?.number) &&
    has({}, { cover: flag, guard: orNull(placeIn(modelOf(data, it.number).actions)) })(it);
  const named = has({ strength: between(1, mostDice), skill: oneOf(dice) });
  const rolled = has({ faces: listOf(count) }, { strength: () => false });
  const isPlan = has(
    { moment: text },
    {
      action: placeIn(actions),
      pool: placeIn(pools),
      targets: listOf(target),
      freeAttack: orNull(has({ on: orNull(fighter) })),
      work,
      difficulty: count,
      against: (it) => (it?.faces ? rolled(it) && it.faces.length <= mostDice : named(it)),
      entered: listOf(orNull(between(-1, mostDice))),
      luck: listOf(
        has({ who: (it) => count(it) || it === "own" || it === "rerun", card: placeIn(data.deck) }),
      ),
      asks: placeIn(data.sides),
    },
  );
  return (it) => isPlan(it) && (it.action === undefined) !== (it.pool === undefined);
}
