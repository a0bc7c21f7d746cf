// Offering a model its actions: after its move, and again while it has some left.

/**
 * @import {Deed, Label} from "../../session/store.js"
 * @import {Request} from "./requests.js"
 */
import { h } from "../../../../browser/dom.js";
import { setLevel } from "../../game/marks.js";
import { canCarry, workOpenTo } from "../../game/objectives.js";
import { handsFor, hindranceTo } from "../../game/rolls.js";
import { levelOf, modelOf } from "../../game/state.js";
import { actionsLeft, deedOf, withActionsUsed } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import { plainButton, sideOfFighter } from "../parts/controls.js";
import { closeSheet, openSheet, whenNoSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { unlessWarned } from "../parts/warnings.js";
import { finishTurn } from "../round/turns.js";
import { handBadge } from "./dice.js";
import { request } from "./requests.js";

/**
 * Applies an action, and then offers the next or ends the turn.
 * @param {number} by @param {Label} label @param {Deed} deed
 */
export function finishAction(by, label, deed) {
  if (!actionsLeft(data, deed(current()), by)) return finishTurn(by, label, deed);
  closeSheet();
  change(label, deed);
  whenNoSheet(() => openNextAction(by));
}

/** @param {number} by */
function openNextAction(by) {
  const left = () => actionsLeft(data, current(), by);
  openSheet({
    title: fighterName(by),
    side: sideOfFighter(by),
    holds: left,
    view: () => [
      h("p", { class: "question" }, sayCount("actions_left", left())),
      actionButtons(by, (state) => state, closeSheet),
    ],
    footer: () => plainButton(say("round_end_turn"), () => finishTurn(by)),
  });
}

/**
 * `deed` is what has yet to be applied, such as a move, and `applyIt` does that.
 * @param {number} by @param {Deed} deed @param {() => void} applyIt
 */
export function actionButtons(by, deed, applyIt) {
  const state = current();
  const buttons = modelOf(data, by).actions.map((action, place) => {
    const isPassive =
      action.role === "guard" || (action.role === "other" && action.pool === null && !action.uses);
    if (isPassive || hindranceTo(data, state, by, place)) return null;
    const plan = { by, action: place };
    const face = [h("span", {}, action.name), " ", handBadge(handsFor(data, state, plan).own)];
    return requestButton(face, plan, applyIt);
  });
  const others = [objectiveButtons(by, applyIt), shakeOffButtons(by, deed)];
  return h("div", { class: "next-actions" }, buttons, others);
}

/** @param {number} by @param {() => void} first */
export function objectiveButtons(by, first) {
  const state = current();
  return [
    workOpenTo(data, state, by).length > 0 &&
      requestButton(say("score_work"), { by, aim: "working" }, first),
    canCarry(data, state, by) &&
      state.carriers.includes(null) &&
      requestButton(say("score_pick_up"), { by, aim: "carrying" }, first),
  ];
}

/** @param {unknown} face @param {Request} wanted @param {() => void} first */
function requestButton(face, wanted, first) {
  return plainButton(face, () => {
    first();
    unlessWarned(wanted.by, wanted.aim ? "action" : deedOf(data, wanted), () => request(wanted));
  });
}

/** @param {number} by @param {Deed} before */
function shakeOffButtons(by, before) {
  return data.conditions
    .filter(({ name, ends }) => ends === "action" && levelOf(current(), by, name) > 0)
    .map(({ name: condition }) => {
      const words = { name: fighterName(by), condition };
      /** @type {Deed} */
      const deed = (state) => {
        const paid = withActionsUsed(data, before(state), by, 1);
        return setLevel(data, paid, by, condition, levelOf(state, by, condition) - 1);
      };
      return plainButton(say("roll_shake_off", words), () =>
        finishAction(by, say("roll_shook_off", words), deed),
      );
    });
}
