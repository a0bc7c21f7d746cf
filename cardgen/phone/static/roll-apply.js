// Applying a roll to the game, as one step that can be undone.

import { openDamageSheet } from "./damage-sheet.js";
import { data } from "./data.js";
import { closeSheet } from "./dialog.js";
import { outcomeOf } from "./game-results.js";
import { plannedAction } from "./game-rolls.js";
import { modelOf } from "./game-state.js";
import { mainButton, plainButton } from "./roll-controls.js";
import { openAction } from "./roll-targets.js";
import { isDecided } from "./roll-verdict.js";
import { resultSentences } from "./roll-words.js";
import { afterBursts, finishTurn } from "./round-turn.js";
import { withWork, workSentence } from "./score-work.js";
import { change, current } from "./store.js";
import { fighterName } from "./summary.js";
import { say } from "./words.js";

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
      afterBursts(() => openAction({ by: plan.by, action: plan.action, second: true }));
    };
    return [plainButton(say("roll_apply"), apply), mainButton(say("roll_apply_again"), again)];
  }
  const endsTurn = plan.work || !action.free;
  if (!endsTurn || current().fighters[plan.by].acted) {
    return [mainButton(say("roll_apply"), apply, { disabled })];
  }
  return [
    plainButton(say("roll_apply"), apply, { disabled }),
    mainButton(say("roll_apply_end"), () => finishTurn(plan.by, label, step), { disabled }),
  ];
}
