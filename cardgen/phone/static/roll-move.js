// The sheet for a move, which leads straight on to the model's action.

import { data } from "./data.js";
import { closeSheet, openSheet } from "./dialog.js";
import { h } from "./dom.js";
import { setLevel } from "./game-marks.js";
import { applyRoll, outcomeOf } from "./game-results.js";
import { handsFor, hindranceTo } from "./game-rolls.js";
import { levelOf, modelOf } from "./game-state.js";
import { mainButton, plainButton, sideOfFighter, toggleButton } from "./roll-controls.js";
import { handBadge, luckOffer, rollerBlock } from "./roll-dice.js";
import { announceRoll, newRollJob } from "./roll-job.js";
import { openAction } from "./roll-targets.js";
import { finishTurn } from "./round-turn.js";
import { openWork, workOpenTo } from "./score-work.js";
import { change, current } from "./store.js";
import { fighterName } from "./summary.js";
import { say } from "./words.js";

export function openMove(by, pool) {
  const job = newRollJob({ by, pool }, () => false);
  const name = fighterName(by);
  const inchesOf = (roll) => ({ name, inches: outcomeOf(data, current(), roll).inches });
  const label = () => say(job.roll.rerun ? "roll_ran" : "roll_moved", inchesOf(job.roll));
  const step = (state) => applyRoll(data, state, job.roll);
  const applyThen = (next) => () => {
    closeSheet();
    change(label(), step);
    next?.();
  };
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
      h("p", { class: "hint" }, say(job.roll.rerun ? "roll_run_note" : "roll_short_note")),
      !job.roll.rerun &&
        h("div", { class: "next-actions" }, nextActions(by, applyThen), shakeOffButtons(by, step)),
    ],
    footer: () => [
      plainButton(say("roll_apply"), applyThen()),
      !current().fighters[by].acted &&
        mainButton(say("roll_apply_end"), () => finishTurn(by, label(), step)),
    ],
  });
  announceRoll();
}

function nextActions(by, applyThen) {
  const state = current();
  const buttons = modelOf(data, by).actions.map((action, place) => {
    const isPassive =
      action.role === "guard" || (action.role === "other" && action.pool === null && !action.uses);
    if (isPassive || hindranceTo(data, state, by, place)) return null;
    const plan = { by, action: place };
    const face = [h("span", {}, action.name), " ", handBadge(handsFor(data, state, plan).own)];
    return plainButton(
      face,
      applyThen(() => openAction(plan)),
    );
  });
  return [
    buttons,
    workOpenTo(state, by).length > 0 &&
      plainButton(
        say("score_work"),
        applyThen(() => openWork(by)),
      ),
  ];
}

function shakeOffButtons(by, move) {
  const isHeld = ({ name, ends }) => ends === "action" && levelOf(current(), by, name) > 0;
  return data.conditions.filter(isHeld).map(({ name: condition }) => {
    const words = { name: fighterName(by), condition };
    const step = (state) =>
      setLevel(data, move(state), by, condition, levelOf(state, by, condition) - 1);
    return plainButton(say("roll_shake_off", words), () =>
      finishTurn(by, say("roll_shook_off", words), step),
    );
  });
}
