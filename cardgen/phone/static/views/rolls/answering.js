// Offering this phone its luck, when a roll on another phone is going against it.

/** @import {Plan, Who} from "../../rules/types.js" */
import { awaitsLuck, openRollOf } from "../../game/open-rolls.js";
import { luckFor, sideRolling } from "../../game/rolls.js";
import { data } from "../../session/data.js";
import { notify } from "../../session/notices.js";
import { plays } from "../../session/seat.js";
import { current, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { mainButton, sideOfFighter } from "../parts/controls.js";
import { remindOf } from "../parts/reminders.js";
import { rollName } from "../parts/sentences.js";
import { announceRoll, jobFor } from "./job.js";
import { resultView } from "./result.js";

/** @returns {Plan[]} */
function rollsThatAskUs() {
  const plans = data.sides.flatMap((_, side) => openRollOf(data, current(), side) ?? []);
  return plans.filter(({ asks }) => asks !== undefined && plays(asks));
}

const asking = () => rollsThatAskUs().filter((plan) => awaitsLuck(data, current(), plan))[0];

/** @param {Plan} plan */
function ourLuckIn(plan) {
  const spent = (plan.luck ?? []).filter(({ who }) => sideRolling(data, plan, who) === plan.asks);
  return spent.map(({ card }) => card);
}

export function startAnswering() {
  remindOf({
    due: () => {
      const plan = asking();
      return plan ? `${plan.by} ${plan.action} ${plan.moment}` : "";
    },
    words: () => say("roll_answer", { roll: rollName(asking()) }),
    sheet: () => answerSheet(asking()),
  });
  /** @type {number[]} */
  let putDown = [];
  subscribe((state, { steps, isOurs }) => {
    if (!isOurs && steps.some((step) => step.isMinor)) announceRoll();
    const now = rollsThatAskUs().flatMap(ourLuckIn);
    const isUnused = putDown.some(
      (card) => !now.includes(card) && state.luck.flat().includes(card),
    );
    if (isUnused && !isOurs) notify(say("roll_luck_unused"));
    putDown = now;
  });
}

/** @param {Plan} plan */
function answerSheet(plan) {
  const job = jobFor(plan, false);
  /** @type {Who[]} */
  const hands = ["own", ...job.roll.others.keys()];
  job.luckShown =
    hands.find(
      (who) =>
        sideRolling(data, plan, who) === plan.asks &&
        luckFor(data, current(), job.roll, who).length,
    ) ?? null;
  const words = () => say(ourLuckIn(job.roll.plan).length ? "roll_luck_done" : "roll_no_luck");
  return {
    title: rollName(plan),
    side: sideOfFighter(plan.by),
    view: () => resultView(job),
    footer: () => mainButton(words(), () => job.amend({ isAnswered: true })),
  };
}
