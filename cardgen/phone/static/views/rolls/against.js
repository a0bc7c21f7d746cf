// What a roll is up against when that is not on the page: real dice, a named pool or a difficulty.

import { h } from "../../../../browser/dom.js";
import { plannedAction } from "../../game/rolls.js";
import { countedFaces } from "../../rules/dice.js";
import { data } from "../../session/data.js";
import { say } from "../../session/words.js";
import { labelledStepper, numbersFrom, toggleButton, valuePicker } from "../parts/controls.js";
import { rollerBlock } from "./dice.js";

const NOTHING_AGAINST = { against: undefined, difficulty: undefined };

export const highestFace = (dice) => Math.max(0, ...countedFaces(data, dice));

export function isOpenRoll(plan) {
  const action = plannedAction(data, plan);
  const isSettled = plan.targets || plan.work || (action && action.difficulty !== null);
  return !isSettled && action?.pool !== null;
}

export function againstPanel(job) {
  const isAttack = plannedAction(data, job.roll.plan)?.blows;
  const panels = { highest: highestPanel, pool: poolPanel, difficulty: difficultyPanel };
  const ways = isAttack ? ["highest", "pool"] : ["pool", "difficulty"];
  const { against, difficulty } = job.roll.plan;
  job.way ??= against?.skill ? "pool" : difficulty ? "difficulty" : isAttack ? "highest" : "";
  const wayButton = (way) =>
    toggleButton(say(`roll_against_${way}`), job.way === way, (isOn) => {
      job.way = isOn || isAttack ? way : "";
      job.amend(NOTHING_AGAINST);
    });
  return [
    h(
      "fieldset",
      { class: "ways" },
      h("legend", {}, say("roll_against")),
      h("div", {}, ways.map(wayButton)),
    ),
    panels[job.way]?.(job),
  ];
}

// Only their highest die matters, and how many show it if it ties. All above ours are alike.
function highestPanel(job) {
  const [ours, faces] = [highestFace(job.roll.own), job.roll.plan.against?.faces];
  const set = (top, count) => job.amend({ against: { faces: Array(count).fill(top) } });
  const face = (top) => (top > ours ? `${top}+` : top || say("roll_none"));
  const tops = numbersFrom(0, ours + 1);
  return [
    ours > 0 &&
      faces?.[0] === ours &&
      labelledStepper(
        say("roll_how_many", { face: ours }),
        faces.length,
        1,
        data.rules.mostDice,
        (count) => set(ours, count),
      ),
    valuePicker(say("roll_their_highest"), tops, faces?.[0], (top) => set(top, 1), face),
  ];
}

function poolPanel(job) {
  const rolled = job.roll.plan.against;
  job.theirs ??= { strength: 3, ignoresOdd: false, ignoresEven: false, ...rolled };
  const { theirs } = job;
  const choose = (changes) => {
    Object.assign(theirs, changes);
    job.amend(NOTHING_AGAINST);
  };
  const ignoring = (word, key) =>
    toggleButton(say(word), theirs[key], (isOn) => choose({ [key]: isOn }));
  return [
    labelledStepper(say("roll_their_dice"), theirs.strength, 1, data.rules.mostDice, (strength) =>
      choose({ strength }),
    ),
    h(
      "div",
      { class: "buttons" },
      ignoring("evens_count", "ignoresOdd"),
      ignoring("odds_count", "ignoresEven"),
    ),
    valuePicker(
      say("roll_their_size"),
      data.rules.dice,
      rolled?.skill,
      (skill) => job.amend({ against: { ...theirs, skill } }),
      (skill) => `d${skill}`,
    ),
  ];
}

export function theirDice({ plan, others: [dice] }, { otherWinning: winning }) {
  if (!plan.against?.skill) return null;
  return rollerBlock({ name: say("roll_theirs"), side: "none", hand: dice.hand, dice, winning });
}

function difficultyPanel(job) {
  const { own, plan } = job.roll;
  const pick = (difficulty) => job.amend({ difficulty });
  return valuePicker(say("roll_difficulty"), numbersFrom(1, own.hand.skill), plan.difficulty, pick);
}
