// What a model has done in its turn, and what it may still do. This follows rules/turns.py.

/** @import {Data, Plan, State} from "../rules/types.js" */
import { actionBlow, isDefence, isMove, plannedAction } from "./rolls.js";
import {
  isDown,
  isStanding,
  modelOf,
  otherSide,
  standingOf,
  usesLeft,
  withMarks,
} from "./state.js";

/** @typedef {"turn" | "move" | "action" | "free"} DeedKind A bare "turn" is a tick, or Act now. */

/** @param {Data} data @param {State} state @param {number} number */
export function actionsLeft(data, state, number) {
  const { acted, actionsUsed } = state.fighters[number];
  if (acted || !isStanding(state, number) || isDown(data, state, number)) return 0;
  return Math.max(modelOf(data, number).actionsEachTurn - actionsUsed, 0);
}

/** @param {Data} data @param {State} state @param {number} number @param {number} count */
export function withActionsUsed(data, state, number, count) {
  const { actionsUsed } = state.fighters[number];
  return withMarks(data, state, number, { actionsUsed: actionsUsed + count });
}

/**
 * The part of its turn that a roll uses up, if any.
 * @param {Data} data @param {Plan} plan @returns {DeedKind | null}
 */
export function deedOf(data, plan) {
  if (isMove(data, plan)) return "move";
  if (isDefence(data, plan) || plan.second || plan.freeAttack) return null;
  return plannedAction(data, plan)?.free ? "free" : "action";
}

/** @param {Data} data @param {State} state @param {Plan} plan */
export function withTurnUsedBy(data, state, plan) {
  const deed = deedOf(data, plan);
  if (deed === "action") return withActionsUsed(data, state, plan.by, 1);
  if (deed === "free") return withMarks(data, state, plan.by, { usedFree: true });
  if (deed !== "move") return state;
  const runs = Boolean(plan.run && data.rules.run);
  const moved = withMarks(data, state, plan.by, { move: runs ? "ran" : "moved" });
  return withActionsUsed(data, moved, plan.by, Number(runs) + Number(Boolean(plan.short)));
}

/**
 * Why the rules would not have this deed now. The players may overrule any of these.
 * @param {Data} data @param {State} state @param {number} by @param {DeedKind} deed
 */
export function objectionsTo(data, state, by, deed) {
  const { acted, isNew, move, actionsUsed, usedFree } = state.fighters[by];
  if (acted) return ["acted"];
  const hasNoAction = deed === "action" && !actionsLeft(data, state, by);
  const found = {
    other_turn: state.active !== null && state.active !== by,
    summoned: isNew,
    moved: deed === "move" && move,
    late_move: deed === "move" && !move && actionsUsed,
    ran: hasNoAction && move === "ran",
    no_action: hasNoAction && move !== "ran",
    free_used: deed === "free" && usedFree,
  };
  return Object.entries(found).flatMap(([name, isSo]) => (isSo ? [name] : []));
}

/** @param {Data} data @param {State} state @param {number} by @param {number} place */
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
 * @param {Data} data @param {State} state @param {number} mover
 */
export function freeAttacksOn(data, state, mover) {
  return standingOf(data, state, otherSide(data.fighters[mover].side)).flatMap((by) => {
    const { actions } = modelOf(data, by);
    return [...actions.keys()]
      .filter((action) => canAttackFree(data, state, by, action))
      .filter((action) => actionBlow(data, actions[action], mover))
      .map((action) => ({ by, action }));
  });
}
