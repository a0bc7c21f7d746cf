// Some models strike as they go Out. The page knows no distances, so it asks who was in range.

import { element, h, render } from "../../../../browser/dom.js";
import { applyLastAct } from "../../game/marks.js";
import { modelOf, standingOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { change, current, stepToRedo, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { closeSheet, isSheetOpen, openSheet, redrawSheet } from "../parts/dialog.js";
import { fighterName, fighterSummary } from "../parts/summary.js";

export function startLastActs() {
  const reminder = element("div", { id: "last-act" });
  document.getElementById("steps").before(reminder);
  let asked = "";
  let sheet = null;
  subscribe((state) => {
    const [first] = state.lastActs;
    const ask = () => {
      sheet = lastActSheet(first, () => {
        sheet = null;
      });
      openSheet(sheet);
    };
    render(
      reminder,
      first && h("button", { class: "button", onclick: ask }, say("settle", lastActWords(first))),
    );
    if (asked === JSON.stringify(state.lastActs)) return;
    asked = JSON.stringify(state.lastActs);
    if (sheet) closeSheet();
    // While steps are being undone, a sheet would cover the Undo button.
    if (first && !isSheetOpen() && !stepToRedo()) ask();
  });
}

const lastActOf = ({ by, act }) => modelOf(data, by).lastActs[act];
const lastActWords = (each) => ({ name: fighterName(each.by), ability: lastActOf(each).name });

function lastActSheet(waiting, onClose) {
  const { range, damage, inflicts } = lastActOf(waiting);
  const caught = new Set();
  const toggle = (number) => {
    if (!caught.delete(number)) caught.add(number);
    redrawSheet();
  };
  const choice = (number) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          class: "pick",
          "aria-pressed": String(caught.has(number)),
          onclick: () => toggle(number),
        },
        fighterSummary(current(), number),
      ),
    );
  const sideChoices = ({ name }, side) =>
    h(
      "div",
      { class: `side-${side}` },
      h("h3", { class: "heading" }, h("span", {}, name)),
      h("ul", { class: "rows" }, standingOf(data, current(), side).map(choice)),
    );
  const settle = () => {
    const names = [...caught].map(fighterName).join(", ") || say("nobody_caught");
    closeSheet();
    change(say("last_act_caught", { ...lastActWords(waiting), names }), (state) =>
      applyLastAct(data, state, [...caught]),
    );
    // The reminder that opened the sheet has gone.
    if (document.activeElement === document.body) document.getElementById("undo").focus();
  };
  const effects = [damage && say("damage_points", { damage }), ...inflicts].filter(Boolean);
  return {
    title: say("last_act", lastActWords(waiting)),
    side: data.fighters[waiting.by].side,
    view: () => [
      h("p", {}, say("who_was_near", { inches: range, effects: effects.join(", ") })),
      data.sides.map(sideChoices),
    ],
    footer: () => [
      h(
        "button",
        { class: "button primary", onclick: settle },
        caught.size ? say("apply_to_caught", { count: caught.size }) : say("nobody_near"),
      ),
    ],
    onClose,
  };
}
