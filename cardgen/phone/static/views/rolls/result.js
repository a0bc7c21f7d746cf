// The sheet that shows a roll: the dice, what can still be done to them, and what they come to.

import { h } from "../../../../browser/dom.js";
import { workOpenTo } from "../../game/objectives.js";
import { rolledAgain } from "../../game/open-rolls.js";
import { outcomeOf } from "../../game/results.js";
import { handsFor, isDefence, plannedAction, plannedPool } from "../../game/rolls.js";
import { modelOf, replacedIn } from "../../game/state.js";
import { canAttackFree } from "../../game/turn.js";
import { data } from "../../session/data.js";
import { hasEnemyHere } from "../../session/seat.js";
import { change, current } from "../../session/store.js";
import { say, sayCount } from "../../session/words.js";
import {
  numbersFrom,
  plainButton,
  realDiceButton,
  sideOfFighter,
  toggleButton,
  valuePicker,
} from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { rollName, rollTitle, winsText } from "../parts/sentences.js";
import { fighterName } from "../parts/summary.js";
import { unlessWarned } from "../parts/warnings.js";
import { againstPanel, highestFace, isOpenRoll, theirDice } from "./against.js";
import { applyButtons } from "./apply.js";
import { luckOffer, rollerBlock } from "./dice.js";
import { announceRoll, winsToEnter } from "./job.js";
import { request } from "./requests.js";
import { aftermathBlock, isDecided, verdictBlock } from "./verdict.js";

export function showResult(job) {
  const { plan } = job.roll;
  openSheet({
    title: rollTitle(plan),
    side: sideOfFighter(plan.by),
    holds: job.isOpen,
    view: () => resultView(job),
    footer: () => applyButtons(job),
  });
  announceRoll();
}

export function resultView(job) {
  const [state, { roll }] = [current(), job];
  const { plan } = roll;
  const outcome = outcomeOf(data, state, roll);
  const hands = handsFor(data, state, plan);
  const action = plannedAction(data, plan);
  const difficulty = plan.work ? plan.difficulty : (action?.difficulty ?? null);
  const isBlast = outcome.results.length > 1;
  const picker = (place) => plan.entered && winsPicker(job, place, hands.own);
  // The sheet grows upwards, so a picker that is under the verdict stays under the thumb.
  return [
    hands.own && ownBlock(job, hands.own, outcome),
    hands.own && difficulty !== null && h("p", { class: "hint" }, neededText(difficulty, action)),
    action?.isBarredWhenEngaged &&
      !plan.targets &&
      h("p", { class: "hint" }, say("roll_not_if_engaged")),
    h(
      "div",
      {},
      !isDecided(outcome) && action?.text && h("p", { class: "hint" }, action.text),
      theirDice(roll, outcome.results[0]),
    ),
    outcome.results.map((result, place) => [
      plan.targets && hands.others[place] && defenderBlock(job, place, hands, result),
      verdictBlock(state, roll, outcome, result),
      isBlast && picker(place),
    ]),
    h("div", {}, isDecided(outcome) && aftermathBlock(state, roll, outcome)),
    !isBlast && picker(0),
    h("div", {}, roll.own && isOpenRoll(plan) && againstPanel(job)),
    job.isOurs && hands.own && h("div", { class: "buttons afterthoughts" }, afterthoughts(job)),
  ];
}

function afterthoughts(job) {
  const { plan } = job.roll;
  const isWorker = !plan.work && plan.pool === modelOf(data, plan.by).works;
  const retarget = () => request({ ...plan, targets: undefined });
  const work = () =>
    unlessWarned(plan.by, "action", () => request({ by: plan.by, aim: "working" }));
  const again = () => {
    change(say("roll_rolled_again", { roll: rollName(plan) }), (now) =>
      rolledAgain(data, now, plan),
    );
    announceRoll();
  };
  // With no enemy on the page, only the player knows that one is walking away.
  const mayBeFree =
    !hasEnemyHere() &&
    plannedAction(data, plan) &&
    canAttackFree(data, current(), plan.by, plan.action);
  return [
    plan.targets &&
      (plan.second || !plan.freeAttack) &&
      plainButton(say("roll_other_target"), retarget),
    mayBeFree &&
      toggleButton(say("roll_free_attack"), plan.freeAttack, (isOn) =>
        job.amend({ freeAttack: isOn ? { on: null } : null }),
      ),
    isWorker &&
      workOpenTo(data, current(), plan.by).length > 0 &&
      plainButton(say("score_work"), work),
    !plan.entered && plainButton(say("roll_reroll"), again),
    !isDefence(data, plan) && realDiceButton(() => job.amend({ entered: winsToEnter(plan) })),
  ];
}

function coverButton(name, isOn, set) {
  return toggleButton(say("roll_cover"), isOn, set, {
    "aria-label": say("roll_cover_for", { name }),
  });
}

function ownBlock(job, hand, { results }) {
  const { plan, own } = job.roll;
  const name = fighterName(plan.by);
  const preview = (roll) => {
    const [result] = outcomeOf(data, current(), roll).results;
    return result.wins === null
      ? say("roll_highest", { face: highestFace(roll.own) })
      : winsText(result);
  };
  const luck = luckOffer(job, "own", name, preview);
  // With no attacker on the page, only the player knows whether the attack is a ranged one.
  const { key } = modelOf(data, plan.by).pools[plannedPool(data, plan)];
  const canTakeCover =
    data.cover.strength > 0 &&
    (["physical", "physical-ranged"].includes(key) ||
      plannedAction(data, plan)?.defends === "physical");
  return rollerBlock({
    name,
    side: sideOfFighter(plan.by),
    hand: own?.hand ?? hand,
    dice: own,
    winning: own?.faces.map((_, die) => results.some((each) => each.ownWinning[die])),
    buttons: [
      canTakeCover && coverButton(name, plan.cover, (cover) => job.amend({ cover })),
      luck.button,
    ],
    below: luck.cards,
  });
}

function neededText(difficulty, action) {
  const each = say(data.rules.meetsDifficulty ? "roll_meet" : "roll_above", { difficulty });
  return action?.successes > 1 ? `${each} ${say("roll_needs", { count: action.successes })}` : each;
}

function defenderBlock(job, place, hands, result) {
  const { plan, others } = job.roll;
  const { number, cover, guard } = plan.targets[place];
  const name = fighterName(number);
  const special = modelOf(data, number).actions[guard]?.name;
  const preview = (roll) => {
    const { succeeded, wins } = outcomeOf(data, current(), roll).results[place];
    return succeeded ? sayCount("roll_still_hit", wins) : say("roll_safe");
  };
  const luck = luckOffer(job, place, name, preview);
  const setCover = (isOn) =>
    job.amend({
      targets: plan.targets.map((each, at) => (at === place ? { ...each, cover: isOn } : each)),
    });
  return rollerBlock({
    name: special ? `${name}: ${special}` : name,
    side: sideOfFighter(number),
    hand: others[place]?.hand ?? hands.others[place],
    dice: others[place],
    winning: result.otherWinning,
    buttons: [
      job.isOurs && plannedAction(data, plan)?.meetsCover && coverButton(name, cover, setCover),
      luck.button,
    ],
    below: luck.cards,
  });
}

function winsPicker(job, place, hand) {
  const { plan } = job.roll;
  const { entered } = plan;
  const pick = (wins) => job.amend({ entered: replacedIn(entered, place, wins) });
  // A draw and a lost roll differ only against a model that answers when its defence wins.
  const target = plan.targets?.[place]?.number ?? null;
  const isOpposed = handsFor(data, current(), plan).others[place];
  const mayAnswer = target !== null && isOpposed && modelOf(data, target).onDefence;
  return [
    mayAnswer &&
      h(
        "div",
        { class: "buttons" },
        toggleButton(say("roll_defence_won"), entered[place] < 0, (isOn) => pick(isOn ? -1 : 0)),
      ),
    valuePicker(say("roll_how_many_wins"), numbersFrom(0, hand.strength), entered[place], pick),
  ];
}
