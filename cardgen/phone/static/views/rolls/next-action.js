// Offering a model its actions: after its move, and again while it has some left.

import { h } from "../../../../browser/dom.js";
import { setLevel } from "../../game/marks.js";
import { handsFor, hindranceTo } from "../../game/rolls.js";
import { levelOf, modelOf } from "../../game/state.js";
import { actionsLeft, withActionsUsed } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { plainButton, sayCount, sideOfFighter } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { afterBursts, finishTurn } from "../round/turns.js";
import { openWork, workOpenTo } from "../score/work.js";
import { handBadge } from "./dice.js";
import { openAction } from "./targets.js";

/**
 * @typedef {import("../../game/turn.js").GameState} GameState
 * @typedef {(state: GameState) => GameState} Step
 */

/**
 * Applies an action, and then offers the next or ends the turn.
 * @param {number} by @param {any} label @param {Step} step
 */
export function finishAction(by, label, step) {
  if (!actionsLeft(data, step(current()), by)) return finishTurn(by, label, step);
  closeSheet();
  change(label, step);
  afterBursts(() => (actionsLeft(data, current(), by) ? openNextAction(by) : null));
}

/** @param {number} by */
function openNextAction(by) {
  const unchanged = (/** @type {GameState} */ state) => state;
  openSheet({
    title: fighterName(by),
    side: sideOfFighter(by),
    view: () => [
      h("p", { class: "question" }, sayCount("actions_left", actionsLeft(data, current(), by))),
      actionButtons(by, unchanged, closeSheet),
    ],
    footer: () => [plainButton(say("round_end_turn"), () => finishTurn(by))],
  });
}

/**
 * `step` is what has yet to be applied, such as a move, and `applyIt` does that.
 * @param {number} by @param {Step} step @param {() => void} applyIt
 */
export function actionButtons(by, step, applyIt) {
  const state = current();
  const opening = (/** @type {() => void} */ open) => () => {
    applyIt();
    open();
  };
  const buttons = [...modelOf(data, by).actions.entries()].map(([place, action]) => {
    const isPassive =
      action.role === "guard" || (action.role === "other" && action.pool === null && !action.uses);
    if (isPassive || hindranceTo(data, state, by, place)) return null;
    const plan = { by, action: place };
    const face = [h("span", {}, action.name), " ", handBadge(handsFor(data, state, plan).own)];
    return plainButton(
      face,
      opening(() => openAction(plan)),
    );
  });
  const work = opening(() => openWork(by));
  return h(
    "div",
    { class: "next-actions" },
    buttons,
    workOpenTo(state, by).length > 0 && plainButton(say("score_work"), work),
    shakeOffButtons(by, step),
  );
}

/** @param {number} by @param {Step} before */
function shakeOffButtons(by, before) {
  /** @type {{name: string, ends: string}[]} */
  const conditions = data.conditions;
  return conditions
    .filter(({ name, ends }) => ends === "action" && levelOf(current(), by, name) > 0)
    .map(({ name: condition }) => {
      const words = { name: fighterName(by), condition };
      /** @type {Step} */
      const step = (state) => {
        const paid = withActionsUsed(data, before(state), by, 1);
        return setLevel(data, paid, by, condition, levelOf(state, by, condition) - 1);
      };
      return plainButton(say("roll_shake_off", words), () =>
        finishAction(by, say("roll_shook_off", words), step),
      );
    });
}
