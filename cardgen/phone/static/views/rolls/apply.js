// Applying a roll to the game, as one step that can be undone.

import { outcomeOf } from "../../game/results.js";
import { hindranceTo, plannedAction } from "../../game/rolls.js";
import { modelOf } from "../../game/state.js";
import { actionsLeft } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { openDamageSheet } from "../cards/damage-sheet.js";
import { mainButton, plainButton } from "../parts/controls.js";
import { closeSheet } from "../parts/dialog.js";
import { resultSentences } from "../parts/sentences.js";
import { fighterName } from "../parts/summary.js";
import { afterBursts, finishTurn } from "../round/turns.js";
import { withWork, workSentence } from "../score/work.js";
import { openMove } from "./move.js";
import { finishAction } from "./next-action.js";
import { openAction } from "./targets.js";
import { isDecided } from "./verdict.js";

/** A defence that is rolled by itself is no part of its model's turn. */
export const isDefence = (plan) =>
  !plan.work && (plannedAction(data, plan)?.role ?? "guard") === "guard";

export function rollTitle(plan) {
  if (plan.work) return say("score_work_at", { objective: plan.work.name });
  return plannedAction(data, plan)?.name ?? modelOf(data, plan.by).pools[plan.pool].label;
}

function appliedTo(state, roll) {
  const outcome = outcomeOf(data, state, roll);
  return roll.plan.work ? withWork(outcome.state, roll.plan, outcome.results[0]) : outcome.state;
}

function stepLabel(state, roll) {
  const outcome = outcomeOf(data, state, roll);
  if (roll.plan.work) return workSentence(state, roll.plan, outcome.results[0]);
  const decided = outcome.results.filter((result) => result.wins !== null);
  const sentences = decided.flatMap((result) => resultSentences(state, roll, outcome, result));
  const values = { name: fighterName(roll.plan.by), action: rollTitle(roll.plan) };
  return say(sentences.length ? "roll_step_label" : "roll_step_plain", {
    ...values,
    result: sentences.join(" "),
  });
}

export function applyButtons({ roll }) {
  const { plan } = roll;
  const { by, freeAttack } = plan;
  const action = plannedAction(data, plan);
  const outcome = outcomeOf(data, current(), roll);
  const disabled = !isDecided(outcome) && Boolean(roll.entered || action?.blows);
  const label = (_, before) => stepLabel(before, roll);
  const step = (state) => appliedTo(state, roll);
  const apply = () => {
    closeSheet();
    change(label, step);
  };
  if (isDefence(plan)) {
    const mark = () => {
      apply();
      openDamageSheet(plan.by);
    };
    const isSpending = outcome.state !== current();
    return [
      plainButton(say("roll_mark_damage"), mark),
      isSpending && mainButton(say("roll_apply"), apply),
    ];
  }
  if (outcome.again) {
    const again = () => {
      apply();
      afterBursts(() => openAction({ by, action: plan.action, freeAttack, second: true }));
    };
    return [plainButton(say("roll_apply"), apply), mainButton(say("roll_apply_again"), again)];
  }
  if (Number.isInteger(freeAttack?.on)) {
    // A model that is left Down or Out makes no move.
    const isStopped = () => hindranceTo(data, current(), freeAttack.on);
    const goOn = () => {
      apply();
      afterBursts(() =>
        isStopped()
          ? finishTurn(freeAttack.on, say("round_has_acted", { name: fighterName(freeAttack.on) }))
          : openMove(freeAttack.on, freeAttack.pool),
      );
    };
    const stops = hindranceTo(data, outcome.state, freeAttack.on);
    return [mainButton(say(stops ? "roll_apply_end" : "roll_apply_move"), goOn, { disabled })];
  }
  const takesAction = plan.work || !(action.free || freeAttack);
  if (!takesAction || current().fighters[by].acted) {
    return [mainButton(say("roll_apply"), apply, { disabled })];
  }
  const next = actionsLeft(data, outcome.state, by) ? "roll_apply_next" : "roll_apply_end";
  return [
    plainButton(say("roll_apply"), apply, { disabled }),
    mainButton(say(next), () => finishAction(by, label, step), { disabled }),
  ];
}
