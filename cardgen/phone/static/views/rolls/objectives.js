// Choosing the objective that a model works at, or picks up.

import { h } from "../../../../browser/dom.js";
import { awardsOf, canCarry, pickUp, workOpenTo } from "../../game/objectives.js";
import { modelOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { current } from "../../session/store.js";
import { say } from "../../session/words.js";
import { plainButton, realDiceButton, sideOfFighter } from "../parts/controls.js";
import { openSheet } from "../parts/dialog.js";
import { tallyText } from "../parts/sentences.js";
import { fighterName, objectiveName } from "../parts/summary.js";
import { finishAction } from "./next-action.js";
import { request } from "./requests.js";

/** @param {number} by */
export function openWork(by) {
  const side = sideOfFighter(by);
  /** @param {{award: number, objective: number}} work */
  const button = (work) => {
    const { difficulty } = awardsOf(data)[work.award];
    const tally = tallyText(current(), work.award, work.objective, side);
    return plainButton(
      [h("span", {}, objectiveName(work.objective)), " ", h("span", {}, tally)],
      () => request({ by, pool: modelOf(data, by).works ?? undefined, difficulty, work }),
    );
  };
  openSheet({
    title: say("score_work"),
    side,
    view: () => h("div", { class: "next-actions" }, workOpenTo(data, current(), by).map(button)),
    footer: () => realDiceButton(),
  });
}

/** @param {number} by */
export function openPickUp(by) {
  /** @param {number | null} carrier @param {number} objective */
  const button = (carrier, objective) => {
    const words = { name: fighterName(by), objective: objectiveName(objective) };
    const take = () =>
      finishAction(by, say("score_picks_up", words), (state) => pickUp(data, state, by, objective));
    return carrier === null && plainButton(words.objective, take);
  };
  openSheet({
    title: say("score_pick_up"),
    side: sideOfFighter(by),
    holds: () => canCarry(data, current(), by),
    view: () => h("div", { class: "next-actions" }, current().carriers.map(button)),
  });
}
