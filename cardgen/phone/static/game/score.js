// The score, and who has won. This follows simulation/scoring.py.

import { addedUp, heldWithin } from "../rules/dice.js";
import { modelOf, otherSide } from "./state.js";

function hiredBy(data, side) {
  return data.fighters
    .filter((each) => each.side === side && !modelOf(data, each.number).summoned)
    .map((each) => each.number);
}

function lostBy(data, state, side) {
  return hiredBy(data, side).filter((number) => state.fighters[number].out);
}

/**
 * What a side's models that are Out come to. This follows `worth_out` in rules/winning.py.
 * @param {"share" | "points"} measure
 * @returns {number}
 */
function worthOut(data, state, side, measure) {
  const lost = lostBy(data, state, side);
  const sum = addedUp(lost.map((number) => modelOf(data, number).worth[measure]));
  if (measure === "points") return sum;
  const isWipedOut = lost.length > 0 && lost.length === hiredBy(data, side).length;
  return isWipedOut ? data.rules.wholeCrew : Math.min(sum, data.rules.wholeCrew);
}

// Without a round, it is the total for the game.
export function timesScored(data, state, award, side, round) {
  const { aim, each, sides, wins } = data.scenario.awards[award];
  if (!sides.includes(side)) return 0;
  const lost = lostBy(data, state, otherSide(side));
  if (aim === "leader") return lost.some((number) => modelOf(data, number).leader) ? 1 : 0;
  if (aim === "out")
    return Math.floor(worthOut(data, state, otherSide(side), "share") / 100 / each + 1e-9);
  const isOurs = (entry) => entry.award === award && entry.side === side;
  if (aim === "working") return state.worked.filter((at) => isOurs(at) && at.wins >= wins).length;
  const entries = state.scored.filter(isOurs);
  const asked = entries.filter((entry) => entry.round === (round ?? entry.round));
  return addedUp(asked.map((entry) => entry.times));
}

export function canScore(data, state, award, side, round = state.round) {
  const { auto, sides, fromRound } = data.scenario.awards[award];
  return !auto && sides.includes(side) && round >= fromRound;
}

export function setScored(data, state, award, side, wanted, round = state.round) {
  if (!canScore(data, state, award, side, round)) return state;
  const { most } = data.scenario.awards[award];
  const times = heldWithin(Math.trunc(wanted) || 0, 0, most ?? Infinity);
  if (times === timesScored(data, state, award, side, round)) return state;
  const others = state.scored.filter(
    (entry) => entry.award !== award || entry.side !== side || entry.round !== round,
  );
  return { ...state, scored: times ? [...others, { award, side, round, times }] : others };
}

function isWorkAt(award, objective, side) {
  return (at) => at.award === award && at.objective === objective && at.side === side;
}

export function workedAt(state, award, objective, side) {
  return state.worked.find(isWorkAt(award, objective, side))?.wins ?? 0;
}

export function finishedBy(data, state, objective) {
  const isFinished = (at) => at.wins >= data.scenario.awards[at.award].wins;
  return state.worked.find((at) => at.objective === objective && isFinished(at))?.side ?? null;
}

// Only the side that finishes an objective first scores for it.
export function setWorked(data, state, award, objective, side, wanted) {
  const wins = heldWithin(Math.trunc(wanted) || 0, 0, data.scenario.awards[award].wins);
  const isTaken = finishedBy(data, state, objective) === otherSide(side);
  if (isTaken || wins === workedAt(state, award, objective, side)) return state;
  const others = state.worked.filter((at) => !isWorkAt(award, objective, side)(at));
  return { ...state, worked: [...others, { award, objective, side, wins }] };
}

// What each side has put Out decides a plain game, and settles a scenario's tie. Damage comes last.
export function scoreOf(data, state) {
  const putOut = [1, 0].map((side) => worthOut(data, state, side, data.rules.winning));
  const pointsOf = (side) =>
    addedUp(
      data.scenario.awards.map(
        (each, award) => each.points * timesScored(data, state, award, side),
      ),
    );
  const points = data.scenario ? [0, 1].map(pointsOf) : null;
  const damage = [0, 1].map((side) =>
    addedUp(
      hiredBy(data, side).map((each) => state.fighters[each].body + state.fighters[each].mind),
    ),
  );
  const leadOut = putOut[0] - putOut[1];
  const leads = {
    points: points ? points[0] - points[1] : 0,
    putOut: Math.abs(leadOut) < data.rules.leastLead ? 0 : leadOut,
    damage: points ? damage[1] - damage[0] : 0,
  };
  const wonBy = data.sides.length < 2 ? undefined : Object.keys(leads).find((key) => leads[key]);
  const winner = wonBy ? Number(leads[wonBy] < 0) : null;
  return { points, putOut, damage, winner, wonBy };
}
