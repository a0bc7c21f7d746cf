// The score, and who has won. This follows simulation/scoring.py.

/** @import {Data, State} from "../rules/types.js" */
import { addedUp, heldWithin } from "../rules/dice.js";
import { awardsOf, counts } from "./objectives.js";
import { modelOf, otherSide, replacedIn, standingOf } from "./state.js";

/** @param {Data} data @param {number} side */
export function hiredBy(data, side) {
  return data.fighters
    .filter((each) => each.side === side && !modelOf(data, each.number).summoned)
    .map((each) => each.number);
}

/** @param {Data} data @param {State} state @param {number} side */
function lostBy(data, state, side) {
  return hiredBy(data, side).filter((number) => state.fighters[number].out);
}

/**
 * What a side's models that are Out come to. This follows `worth_out` in rules/winning.py.
 * @param {Data} data @param {State} state @param {number} side @param {"share" | "points"} measure
 * @returns {number}
 */
function worthOut(data, state, side, measure) {
  const lost = lostBy(data, state, side);
  const sum = addedUp(lost.map((number) => modelOf(data, number).worth[measure]));
  if (measure === "points") return sum;
  const isWipedOut = lost.length > 0 && lost.length === hiredBy(data, side).length;
  return isWipedOut ? data.rules.wholeCrew : Math.min(sum, data.rules.wholeCrew);
}

/**
 * Whether it is booked to a round, and not to the game as a whole.
 * @param {{aim: string}} award
 */
export const isByRound = ({ aim }) => ["holding", "extra", ""].includes(aim);

/**
 * @param {Data} data @param {State} state @param {number} award @param {number} side
 * @param {number} [round] Without one, it is the total for the game.
 * @returns {number}
 */
export function timesScored(data, state, award, side, round) {
  const { aim, each, sides, wins, fromRound } = awardsOf(data)[award];
  if (!sides.includes(side)) return 0;
  /** @param {{award: number, side: number}} entry */
  const isOurs = (entry) => entry.award === award && entry.side === side;
  /** @param {number} when */
  const isAsked = (when) => when === (round ?? when);
  switch (aim) {
    case "leader":
      return Number(
        lostBy(data, state, otherSide(side)).some((number) => modelOf(data, number).leader),
      );
    case "out":
      return Math.floor(worthOut(data, state, otherSide(side), "share") / 100 / each + 1e-9);
    case "working":
      return state.worked.filter((at) => isOurs(at) && at.wins >= wins).length;
    case "holding": {
      const rounds = state.held.filter((_, at) => at + 1 >= fromRound && isAsked(at + 1));
      return rounds.flat().filter((holder) => holder === side).length;
    }
    case "carrying":
      return state.over
        ? scorersOf(data, state, side).filter((it) => state.carriers.includes(it)).length
        : 0;
    default:
      return addedUp(
        state.scored.filter((it) => isOurs(it) && isAsked(it.round)).map((it) => it.times),
      );
  }
}

/** @param {Data} data @param {State} state @param {number} side */
function scorersOf(data, state, side) {
  return standingOf(data, state, side).filter((number) => counts(data, state, number));
}

/**
 * Whether the players count it for themselves, in that round.
 * @param {Data} data @param {number} award @param {number} side @param {number} round
 */
export function canScore(data, award, side, round) {
  const { aim, auto, sides, fromRound } = awardsOf(data)[award];
  return !auto && aim !== "carrying" && sides.includes(side) && round >= fromRound;
}

/**
 * For all that is counted but holding. No more models can cross than are left to score.
 * @param {Data} data @param {State} state @param {number} award @param {number} side
 * @param {number} round @param {number} wanted @returns {State}
 */
export function setScored(data, state, award, side, round, wanted) {
  if (!canScore(data, award, side, round)) return state;
  const isCrossing = awardsOf(data)[award].aim === "crossing";
  const times = heldWithin(wanted, 0, isCrossing ? scorersOf(data, state, side).length : Infinity);
  if (times === timesScored(data, state, award, side, round)) return state;
  const others = state.scored.filter(
    (entry) => entry.award !== award || entry.side !== side || entry.round !== round,
  );
  return { ...state, scored: times ? [...others, { award, side, round, times }] : others };
}

/** @param {State} state @param {number} side @param {number | null} damage @returns {State} */
export function setToldDamage(state, side, damage) {
  return { ...state, toldDamage: replacedIn(state.toldDamage, side, damage) };
}

/**
 * @param {Data} data @param {State} state @param {number} side
 * @param {number} [round] Without one, it is the total for the game.
 * @returns {number}
 */
export function pointsOf(data, state, side, round) {
  return addedUp(
    awardsOf(data).map((each, award) =>
      round && !isByRound(each) ? 0 : each.points * timesScored(data, state, award, side, round),
    ),
  );
}

/**
 * What each side has put Out decides a plain game, and settles a scenario's tie. Damage comes last.
 * @param {Data} data @param {State} state
 */
export function scoreOf(data, state) {
  const sides = [0, 1];
  const putOut = sides.map((side) => worthOut(data, state, otherSide(side), data.rules.winning));
  const points = data.scenario ? sides.map((side) => pointsOf(data, state, side)) : null;
  /** @type {number[]} */
  const damage = sides.map((side) => {
    const cards = hiredBy(data, side).map((number) => state.fighters[number]);
    return state.toldDamage[side] ?? addedUp(cards.map(({ body, mind }) => body + mind));
  });
  const leadOut = putOut[0] - putOut[1];
  const leads = Object.entries({
    points: points ? points[0] - points[1] : 0,
    putOut: Math.abs(leadOut) < data.rules.leastLead ? 0 : leadOut,
    damage: points ? damage[1] - damage[0] : 0,
  });
  const decider = data.sides.length < 2 ? undefined : leads.find(([, lead]) => lead);
  const winner = decider ? Number(decider[1] < 0) : null;
  return { points, putOut, damage, winner, wonBy: decider?.[0] };
}
