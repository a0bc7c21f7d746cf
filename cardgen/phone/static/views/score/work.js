// Working at an objective: the test, and each side's tally of wins.

import { h } from "../../../../browser/dom.js";
import { hindranceTo } from "../../game/rolls.js";
import { beginActivation } from "../../game/round.js";
import { finishedBy, setWorked, workedAt } from "../../game/score.js";
import { modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { change, current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { countStepper, plainButton, realDiceButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { openResult } from "../rolls/result.js";
import { sideBySide } from "./score.js";

function objectiveName(objective) {
  const names = data.scenario.objectives;
  const isShared = names.filter((name) => name === names[objective]).length > 1;
  return isShared ? `${names[objective]} ${objective + 1}` : names[objective];
}

function tallyText(state, award, objective, side) {
  return say("score_tally", {
    wins: workedAt(state, award, objective, side),
    needed: data.scenario.awards[award].wins,
  });
}

/** The unfinished objectives that a fighter could work at. */
export function workOpenTo(state, by) {
  const { works, summoned, cannotScore } = modelOf(data, by);
  const award = data.scenario?.awards.findIndex(
    (each) => each.aim === "working" && each.sides.includes(sideOfFighter(by)),
  );
  const isAble = works !== null && !summoned && !cannotScore && !hindranceTo(data, state, by);
  if (!(award >= 0 && isAble)) return [];
  return [...data.scenario.objectives.keys()]
    .filter((objective) => finishedBy(data, state, objective) === null)
    .map((objective) => ({ award, objective, name: objectiveName(objective) }));
}

export function openWork(by) {
  const side = sideOfFighter(by);
  const button = (work) => {
    const { difficulty } = data.scenario.awards[work.award];
    const tally = tallyText(current(), work.award, work.objective, side);
    return plainButton([h("span", {}, work.name), " ", h("span", {}, tally)], () =>
      openResult({ by, pool: modelOf(data, by).works, difficulty, work }),
    );
  };
  openSheet({
    title: say("score_work"),
    side,
    view: () => [h("div", { class: "next-actions" }, workOpenTo(current(), by).map(button))],
    footer: () => [realDiceButton()],
  });
}

export function withWork(state, { by, work: { award, objective } }, { effect }) {
  const side = sideOfFighter(by);
  const wins = workedAt(state, award, objective, side) + effect;
  return setWorked(data, beginActivation(data, state, by), award, objective, side, wins);
}

export function workSentence(state, plan, result) {
  const { award, objective, name } = plan.work;
  const after = withWork(state, plan, result);
  if (finishedBy(data, after, objective) !== null)
    return say("score_finished", { objective: name });
  return say("score_worked", {
    objective: name,
    tally: tallyText(after, award, objective, sideOfFighter(plan.by)),
  });
}

export function workRows(state, award) {
  const cell = (objective) => (side) => {
    if (!data.scenario.awards[award].sides.includes(side)) return null;
    const what = `${data.sides[side].name}, ${objectiveName(objective)}`;
    const stepBy = (more) => {
      const step = (now) =>
        setWorked(data, now, award, objective, side, workedAt(now, award, objective, side) + more);
      const label = (after) =>
        say("score_worked", { objective: what, tally: tallyText(after, award, objective, side) });
      return step(state) !== state && (() => change(label, step));
    };
    return countStepper(what, tallyText(state, award, objective, side), stepBy(-1), stepBy(1));
  };
  return data.scenario.objectives.map((_, objective) => [
    h("p", { class: "label" }, objectiveName(objective)),
    sideBySide(cell(objective)),
  ]);
}
