// Counting a model's actions, and the free attacks that a move draws. This follows rules/turns.py.
import { actionBlow, plannedAction } from "./rolls.js";
import {
  isDown,
  isStanding,
  modelOf,
  otherSide,
  standingOf,
  usesLeft,
  withMarks,
} from "./state.js";

/**
 * @typedef {Record<string, any>} GameData What `phone/game_data.py` wrote into the page.
 * @typedef {Record<string, any>} GameState What `newGame` makes, and each step changes.
 * @typedef {{plan: Record<string, any>, rerun?: object | null}} Roll
 */

/** @param {GameData} data @param {GameState} state @param {number} number @returns {number} */
export function actionsLeft(data, state, number) {
  const { acted, actionsUsed = 0 } = state.fighters[number];
  if (acted || !isStanding(state, number) || isDown(data, state, number)) return 0;
  return Math.max(modelOf(data, number).actionsEachTurn - actionsUsed, 0);
}

/** @param {GameData} data @param {GameState} state @param {number} number @param {number} count */
export function withActionsUsed(data, state, number, count) {
  const { acted, actionsUsed = 0 } = state.fighters[number];
  if (acted || !count) return state;
  return withMarks(data, state, number, { actionsUsed: actionsUsed + count });
}

/** @param {GameData} data @param {Roll} roll */
export function actionsTakenBy(data, { plan, rerun }) {
  if (plan.work) return 1;
  const action = plannedAction(data, plan);
  if (!action) return Number(Boolean(rerun)) + Number(Boolean(plan.short));
  return action.free || action.role === "guard" || plan.second || plan.freeAttack ? 0 : 1;
}

/** @param {GameData} data @param {GameState} state @param {number} by @param {number} place */
export function canAttackFree(data, state, by, place) {
  return (
    modelOf(data, by).actions[place].engages &&
    state.fighters[by].freeAttackIn !== state.round &&
    usesLeft(data, state, by, place) > 0 &&
    !isDown(data, state, by)
  );
}

/**
 * The page knows no distances, so the players say which of these is in reach.
 * @param {GameData} data @param {GameState} state @param {number} mover
 * @returns {{by: number, action: number}[]}
 */
export function freeAttacksOn(data, state, mover) {
  const enemies = standingOf(data, state, otherSide(data.fighters[mover].side));
  return enemies.flatMap((/** @type {number} */ by) => {
    const { actions } = modelOf(data, by);
    return [...actions.keys()]
      .filter((action) => canAttackFree(data, state, by, action))
      .filter((action) => actionBlow(data, actions[action], mover))
      .map((action) => ({ by, action }));
  });
}
