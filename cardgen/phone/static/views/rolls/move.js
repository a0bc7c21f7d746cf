// The sheet for a move, which leads straight on to the model's actions.

/** @import {Roll, State} from "../../rules/types.js" */
import { h } from "../../../../browser/dom.js";
import { applyRoll, outcomeOf } from "../../game/results.js";
import { handsFor } from "../../game/rolls.js";
import { carriedBy, modelOf } from "../../game/state.js";
import { actionsLeft } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { hasEnemyHere } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import {
  mainButton,
  plainButton,
  realDiceButton,
  sideOfFighter,
  toggleButton,
} from "../parts/controls.js";
import { closing, openSheet } from "../parts/dialog.js";
import { rollTitle } from "../parts/sentences.js";
import { fighterName, objectiveName } from "../parts/summary.js";
import { finishTurn } from "../round/turns.js";
import { luckOffer, rollerBlock } from "./dice.js";
import { announceRoll, winsToEnter } from "./job.js";
import { actionButtons } from "./next-action.js";

/** @param {import("./job.js").Job} job */
export function showMove(job) {
  const { by } = job.roll.plan;
  const [name, side] = [fighterName(by), sideOfFighter(by)];
  /** @param {Roll} roll */
  const inchesOf = (roll) => ({ name, inches: outcomeOf(data, current(), roll).inches });
  const label = () => {
    const { run, entered } = job.roll.plan;
    return say(`${run ? "roll_ran" : "roll_moved"}${entered ? "_real" : ""}`, inchesOf(job.roll));
  };
  /** @param {State} state */
  const deed = (state) => applyRoll(data, state, job.roll);
  const apply = closing(() => change(label(), deed));
  /** @param {"own" | "rerun"} who @param {string} title */
  const block = (who, title) => {
    const [dice, hand] = [job.roll[who], handsFor(data, current(), job.roll.plan).own];
    const luck = luckOffer(job, who, title, (/** @type {Roll} */ it) =>
      say("roll_inches", inchesOf(it)),
    );
    return rollerBlock({ name: title, side, hand, dice, buttons: luck.button, below: luck.cards });
  };
  const view = () => {
    const { run, short, entered } = job.roll.plan;
    const carried = carriedBy(current(), by);
    const hasSeveral = modelOf(data, by).actionsEachTurn > 1;
    const left = actionsLeft(data, deed(current()), by);
    const note = hasSeveral
      ? `${say("roll_move_costs")} ${sayCount("actions_left", left)}`
      : say(run ? "roll_run_note" : "roll_short_note");
    const distance = entered
      ? say(data.rules.sumsMoves ? "roll_real_sum" : "roll_real_highest")
      : h("strong", {}, say("roll_up_to", inchesOf(job.roll)));
    return [
      block("own", name),
      run && block("rerun", say("roll_second_roll")),
      h(
        "div",
        { class: "verdict success distance" },
        h("p", {}, distance),
        data.rules.run && toggleButton(say("roll_run"), run, () => job.amend({ run: !run })),
      ),
      carried !== null &&
        h("p", { class: "alert" }, say("roll_carrying", { objective: objectiveName(carried) })),
      data.rules.engagement &&
        !hasEnemyHere() &&
        h("p", { class: "hint" }, say("roll_draws_free_attack")),
      h("p", { class: "hint" }, data.notes.moving ?? note),
      left > 0 && actionButtons(by, deed, apply),
      h(
        "div",
        { class: "buttons afterthoughts" },
        // One action is simply lost, so a model that has only one is not asked about this.
        hasSeveral &&
          toggleButton(say("roll_fell_short"), short, () => job.amend({ short: !short })),
        realDiceButton(() => job.amend({ entered: winsToEnter(job.roll.plan) })),
      ),
    ];
  };
  openSheet({
    title: rollTitle(job.roll.plan),
    side,
    holds: job.isOpen,
    view,
    footer: () => [
      plainButton(say("roll_apply"), apply),
      !current().fighters[by].acted &&
        mainButton(say("roll_apply_end"), () => finishTurn(by, label(), deed)),
    ],
  });
  announceRoll();
}
