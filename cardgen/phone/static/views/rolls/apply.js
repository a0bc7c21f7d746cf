// Applying a roll to the game, as one step that can be undone.

/**
 * @import {Roll, State} from "../../rules/types.js"
 * @import {Job} from "./job.js"
 */
import { h } from "../../../../browser/dom.js";
import { awaitsLuck } from "../../game/open-rolls.js";
import { applyRoll, outcomeOf } from "../../game/results.js";
import { hindranceTo, isDefence, plannedAction } from "../../game/rolls.js";
import { actionsLeft, deedOf } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { linkTrouble } from "../../session/link.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { openDamageSheet } from "../cards/damage-sheet.js";
import { mainButton, plainButton } from "../parts/controls.js";
import { closeSheet, whenNoSheet } from "../parts/dialog.js";
import { resultSentences, rollName, rollTitle } from "../parts/sentences.js";
import { fighterName } from "../parts/summary.js";
import { finishTurn } from "../round/turns.js";
import { finishAction } from "./next-action.js";
import { request } from "./requests.js";
import { isDecided } from "./verdict.js";

/** @param {State} state @param {Roll} roll @returns {string} */
function stepLabel(state, roll) {
  const outcome = outcomeOf(data, state, roll);
  /** @type {{wins: number | null}[]} */
  const results = outcome.results;
  const decided = results.filter((result) => result.wins !== null);
  const result = decided.flatMap((each) => resultSentences(state, roll, outcome, each)).join(" ");
  if (roll.plan.work) return result;
  const values = { name: fighterName(roll.plan.by), action: rollTitle(roll.plan), result };
  return result ? say("roll_step_label", values) : rollName(roll.plan);
}

/** @param {Job} job */
export function applyButtons(job) {
  const { roll } = job;
  const { plan } = roll;
  const { by, freeAttack } = plan;
  if (awaitsLuck(data, current(), plan)) {
    const words = say(
      linkTrouble() ? "roll_cannot_ask" : "roll_waiting",
      data.sides[plan.asks ?? 0],
    );
    return [
      h("p", { class: "waiting", role: "status" }, words),
      plainButton(say("roll_stop_waiting"), () => job.amend({ isAnswered: true }), { key: "wait" }),
    ];
  }
  const outcome = outcomeOf(data, current(), roll);
  const disabled = !isDecided(outcome) && Boolean(plan.entered || plannedAction(data, plan)?.blows);
  /** @param {State} _ @param {State} before */
  const label = (_, before) => stepLabel(before, roll);
  /** @param {State} state */
  const deed = (state) => applyRoll(data, state, roll);
  /** @param {() => unknown} [next] */
  const applying = (next) => () => {
    closeSheet();
    change(label, deed);
    if (next) whenNoSheet(next);
  };
  if (isDefence(data, plan)) {
    return [
      plainButton(
        say("roll_mark_damage"),
        applying(() => openDamageSheet(by)),
      ),
      outcome.state !== current() && mainButton(say("roll_apply"), applying()),
    ];
  }
  if (outcome.again) {
    const again = applying(() => request({ by, action: plan.action, freeAttack, second: true }));
    return [plainButton(say("roll_apply"), applying()), mainButton(say("roll_apply_again"), again)];
  }
  if (typeof freeAttack?.on === "number") {
    const { on, pool } = freeAttack;
    // A model that is left Down or Out makes no move.
    const goOn = applying(() =>
      hindranceTo(data, current(), on)
        ? finishTurn(on, say("round_has_acted", { name: fighterName(on) }))
        : request({ by: on, pool }),
    );
    const stops = hindranceTo(data, outcome.state, on);
    return [mainButton(say(stops ? "roll_apply_end" : "roll_apply_move"), goOn, { disabled })];
  }
  if (deedOf(data, { ...plan, second: false }) !== "action" || current().fighters[by].acted) {
    return [mainButton(say("roll_apply"), applying(), { disabled })];
  }
  const next = actionsLeft(data, outcome.state, by) ? "roll_apply_next" : "roll_apply_end";
  return [
    plainButton(say("roll_apply"), applying(), { disabled }),
    mainButton(say(next), () => finishAction(by, label, deed), { disabled }),
  ];
}
