// Holding, carrying and working at objectives. This follows simulation/objectives.py.

/** @import {Data, Plan, State} from "../rules/types.js" */
import { heldWithin } from "../rules/dice.js";
import { beginActivation } from "./round.js";
import {
  carriedBy,
  isDown,
  isStanding,
  modelOf,
  otherSide,
  replacedIn,
  withMarks,
} from "./state.js";
import { withActionsUsed } from "./turn.js";

/** @param {Data} data */
export const awardsOf = (data) => data.scenario?.awards ?? [];

/**
 * The places of a side's awards for one aim.
 * @param {Data} data @param {string} aim @param {number} side
 */
export function awardsFor(data, aim, side) {
  return awardsOf(data).flatMap((each, place) =>
    each.aim === aim && each.sides.includes(side) ? [place] : [],
  );
}

/**
 * Whether it can score and contest just now.
 * @param {Data} data @param {State} state @param {number} number
 */
export function counts(data, state, number) {
  const { summoned, cannotScore } = modelOf(data, number);
  return isStanding(state, number) && !(summoned || cannotScore || isDown(data, state, number));
}

/**
 * @param {State} state @param {number} round @param {number} objective
 * @param {number | null} side @returns {State}
 */
export function setHolder(state, round, objective, side) {
  const holders = replacedIn(state.held[round - 1], objective, side);
  return { ...state, held: replacedIn(state.held, round - 1, holders) };
}

/** @param {Data} data @param {State} state @param {number} number */
export function canCarry(data, state, number) {
  const hasAward = awardsFor(data, "carrying", data.fighters[number].side).length > 0;
  return hasAward && counts(data, state, number) && carriedBy(state, number) === null;
}

/**
 * @param {Data} data @param {State} state @param {number} objective @param {number | null} number
 * @returns {State}
 */
export function setCarrier(data, state, objective, number) {
  if (number !== null && !canCarry(data, state, number)) return state;
  const now = { ...state, carriers: replacedIn(state.carriers, objective, number) };
  return number === null ? now : withMarks(data, now, number, { beforeBoxes: null });
}

/** @param {Data} data @param {State} state @param {number} by @param {number} objective */
export function pickUp(data, state, by, objective) {
  const paid = withActionsUsed(data, beginActivation(data, state, by), by, 1);
  return setCarrier(data, paid, objective, by);
}

/** @param {number} award @param {number} objective @param {number} side */
function isWorkAt(award, objective, side) {
  return (/** @type {State["worked"][0]} */ at) =>
    at.award === award && at.objective === objective && at.side === side;
}

/** @param {State} state @param {number} award @param {number} objective @param {number} side */
export function workedAt(state, award, objective, side) {
  return state.worked.find(isWorkAt(award, objective, side))?.wins ?? 0;
}

/** @param {Data} data @param {State} state @param {number} objective */
export function finishedBy(data, state, objective) {
  const finished = state.worked.filter((at) => at.wins >= awardsOf(data)[at.award].wins);
  return finished.find((at) => at.objective === objective)?.side ?? null;
}

/**
 * The unfinished objectives that a fighter could work at.
 * @param {Data} data @param {State} state @param {number} by
 */
export function workOpenTo(data, state, by) {
  const [award] = awardsFor(data, "working", data.fighters[by].side);
  if (award === undefined || modelOf(data, by).works === null || !counts(data, state, by))
    return [];
  return [...state.carriers.keys()]
    .filter((objective) => finishedBy(data, state, objective) === null)
    .map((objective) => ({ award, objective }));
}

/**
 * Only the side that finishes an objective first scores for it.
 * @param {Data} data @param {State} state @param {number} award @param {number} objective
 * @param {number} side @param {number} wanted @returns {State}
 */
export function setWorked(data, state, award, objective, side, wanted) {
  const wins = heldWithin(wanted, 0, awardsOf(data)[award].wins);
  const isTaken = finishedBy(data, state, objective) === otherSide(side);
  if (isTaken || wins === workedAt(state, award, objective, side)) return state;
  const others = state.worked.filter((at) => !isWorkAt(award, objective, side)(at));
  return { ...state, worked: [...others, { award, objective, side, wins }] };
}

/** @param {Data} data @param {State} state @param {Plan} plan @param {{effect: number}} result */
export function withWork(data, state, { by, work }, { effect }) {
  if (!work) return state;
  const { side } = data.fighters[by];
  const wins = workedAt(state, work.award, work.objective, side) + effect;
  return setWorked(data, state, work.award, work.objective, side, wins);
}
