// A roll that has been made and not yet applied. It is in the state, so that both phones see it.

/** @import {Data, Plan, State, Who} from "../rules/types.js" */
import { outcomeOf } from "./results.js";
import { atNextMoment, luckFor, makeRoll, momentOf, plannedTargets, sideRolling } from "./rolls.js";
import { isStanding, replacedIn } from "./state.js";

/** @param {Data} data @param {State} state @param {Plan} plan @returns {State} */
export function withOpenRoll(data, state, plan) {
  const open = { ...plan, moment: momentOf(state, plan.by) };
  return { ...state, openRolls: replacedIn(state.openRolls, data.fighters[plan.by].side, open) };
}

/** @param {Data} data @param {State} state @param {number} side */
export function openRollOf(data, state, side) {
  const plan = state.openRolls[side];
  if (!plan || plan.moment !== momentOf(state, plan.by)) return null;
  const models = [plan.by, ...plannedTargets(data, plan).map((each) => each.number)];
  return models.every((number) => isStanding(state, number)) ? plan : null;
}

/** @param {Data} data @param {State} state @param {Plan} plan */
export function rolledAgain(data, state, plan) {
  const later = atNextMoment(data, state, plan.by);
  return withOpenRoll(data, later, { ...plan, luck: [], isAnswered: false });
}

/**
 * Whether the roll waits for the side that it `asks`: that side is losing it and has luck left,
 * or has put a card down and not yet said that it is done.
 * @param {Data} data @param {State} state @param {Plan} plan
 */
export function awaitsLuck(data, state, plan) {
  if (plan.asks === undefined || plan.isAnswered) return false;
  const roll = makeRoll(data, state, plan);
  /** @param {Who} who */
  const isAsked = (who) => sideRolling(data, plan, who) === plan.asks;
  /** @type {{succeeded: boolean}[]} */
  const results = outcomeOf(data, state, roll).results;
  const mayGain = results.some(({ succeeded }, place) => {
    const loser = succeeded ? place : "own";
    return roll.others[place] && isAsked(loser) && luckFor(data, state, roll, loser).length > 0;
  });
  return mayGain || (plan.luck ?? []).some((each) => isAsked(each.who));
}
