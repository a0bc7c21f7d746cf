// The panels that say what a roll comes to.

import { h } from "../../../../browser/dom.js";
import { plannedAction } from "../../game/rolls.js";
import { data } from "../../session/data.js";
import { say, sayCount } from "../../session/words.js";
import { recoilSentences, resultSentences, tableSentences, winsText } from "../parts/sentences.js";
import { fighterSummary } from "../parts/summary.js";
import { highestFace } from "./against.js";

export const isDecided = (outcome) => outcome.results.every((result) => result.wins !== null);

export function verdictBlock(state, roll, outcome, result) {
  const { target, wins, triggers, damage, healed } = result;
  if (wins === null) {
    const highest = roll.own && say("roll_highest", { face: highestFace(roll.own) });
    return highest && h("div", { class: "verdict" }, h("p", {}, h("strong", {}, highest)));
  }
  const sentences = resultSentences(state, roll, outcome, result);
  const showsTracks = (damage > 0 || healed > 0) && result.after?.out === false;
  const lead =
    (roll.own || roll.plan.entered) && say("roll_headline", { result: headline(roll, result) });
  return h(
    "div",
    { class: result.succeeded ? "verdict success" : "verdict" },
    h("p", {}, lead && h("strong", {}, lead), " ", sentences.join(" ")),
    triggers.map((trigger) => h("p", { class: "trigger" }, trigger.text)),
    showsTracks && h("div", { class: "who" }, fighterSummary(outcome.state, target)),
  );
}

function headline(roll, result) {
  const { wins, effect, byTie } = result;
  if (wins < 0) {
    return plannedAction(data, roll.plan)?.blows
      ? say("roll_miss")
      : sayCount("roll_their_wins", -wins);
  }
  if (!wins && roll.others.some(Boolean)) return say("roll_draw");
  const text = effect > wins ? `${winsText(result)} ×${effect / wins}` : winsText(result);
  return byTie ? say("roll_by_tie", { wins: text }) : text;
}

export function aftermathBlock(state, roll, outcome) {
  const recoil = recoilSentences(state, roll, outcome);
  const chores = tableSentences(state, roll, outcome).map((chore) => h("li", {}, chore));
  return [
    recoil.length > 0 && h("div", { class: "verdict" }, h("p", {}, recoil.join(" "))),
    chores.length > 0 &&
      h(
        "div",
        { class: "verdict chores" },
        h("p", { class: "label" }, say("roll_on_the_table")),
        h("ul", {}, chores),
      ),
  ];
}
