// The sheet for a move, which leads straight on to the model's actions.

import { h } from "../../../../browser/dom.js";
import { applyRoll, outcomeOf } from "../../game/results.js";
import { modelOf } from "../../game/state.js";
import { actionsLeft } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import {
  mainButton,
  plainButton,
  sayCount,
  sideOfFighter,
  toggleButton,
} from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/dialog.js";
import { fighterName } from "../parts/summary.js";
import { finishTurn } from "../round/turns.js";
import { luckOffer, rollerBlock } from "./dice.js";
import { announceRoll, newRollJob } from "./job.js";
import { actionButtons } from "./next-action.js";

export function openMove(by, pool) {
  const job = newRollJob({ by, pool }, () => false);
  const name = fighterName(by);
  const inchesOf = (roll) => ({ name, inches: outcomeOf(data, current(), roll).inches });
  const label = () => say(job.roll.rerun ? "roll_ran" : "roll_moved", inchesOf(job.roll));
  const step = (state) => applyRoll(data, state, job.roll);
  const apply = () => {
    closeSheet();
    change(label(), step);
  };
  const hasSeveral = modelOf(data, by).actionsEachTurn > 1;
  // One action is simply lost, so a model that has only one is not asked whether it fell short.
  const left = () =>
    hasSeveral ? actionsLeft(data, step(current()), by) : Number(!job.roll.rerun);
  const note = () =>
    hasSeveral
      ? `${say("roll_move_costs")} ${sayCount("actions_left", left())}`
      : say(job.roll.rerun ? "roll_run_note" : "roll_short_note");
  const block = (who, title) => {
    const dice = job.roll[who];
    const luck = luckOffer(job, who, title, (roll) => say("roll_inches", inchesOf(roll)));
    const side = sideOfFighter(by);
    return (
      dice &&
      rollerBlock({
        name: title,
        side,
        hand: dice.hand,
        dice,
        buttons: luck.button,
        below: luck.cards,
      })
    );
  };
  openSheet({
    title: modelOf(data, by).pools[pool].label,
    side: sideOfFighter(by),
    view: () => [
      block("own", name),
      block("rerun", say("roll_second_roll")),
      h(
        "div",
        { class: "verdict success distance" },
        h("p", {}, h("strong", {}, say("roll_up_to", inchesOf(job.roll)))),
        data.rules.run &&
          toggleButton(say("roll_run"), job.roll.rerun, (run) => job.amend({ run })),
      ),
      hasSeveral &&
        h(
          "div",
          { class: "buttons" },
          toggleButton(say("roll_fell_short"), job.roll.plan.short, (short) =>
            job.replace({ ...job.roll, plan: { ...job.roll.plan, short } }),
          ),
        ),
      data.rules.engagement &&
        data.sides.length === 1 &&
        h("p", { class: "hint" }, say("roll_draws_free_attack")),
      h("p", { class: "hint" }, data.notes.moving ?? note()),
      left() > 0 && actionButtons(by, step, apply),
    ],
    footer: () => [
      plainButton(say("roll_apply"), apply),
      !current().fighters[by].acted &&
        mainButton(say("roll_apply_end"), () => finishTurn(by, label(), step)),
    ],
  });
  announceRoll();
}
