// Some models strike as they go Out. The page knows no distances, so it asks who was in range.

import { h } from "../../../../browser/dom.js";
import { applyLastAct } from "../../game/marks.js";
import { lastActOf, standingOf } from "../../game/state.js";
import { data } from "../../session/data.js";
import { isMarkedHere } from "../../session/seat.js";
import { change, current, currentHistory } from "../../session/store.js";
import { say } from "../../session/words.js";
import { heading, mainButton, sideOfFighter, toggleButton } from "../parts/controls.js";
import { closeSheet } from "../parts/dialog.js";
import { byId } from "../parts/places.js";
import { remindOf } from "../parts/reminders.js";
import { fighterName, fighterSummary } from "../parts/summary.js";

export function startLastActs() {
  remindOf({
    due: () => (current().lastActs.length ? JSON.stringify(current().lastActs) : ""),
    words: () => say("settle", firstLastAct().words),
    sheet: lastActSheet,
    // While steps are being undone, a sheet would cover the Undo button.
    opensItself: ({ isOurs }) => isOurs && !currentHistory().undone.length,
  });
}

function firstLastAct() {
  const [{ by, act }] = current().lastActs;
  const ability = lastActOf(data, { by, act });
  return { ...ability, by, words: { name: fighterName(by), ability: ability.name } };
}

function lastActSheet() {
  const { by, range, damage, inflicts, words } = firstLastAct();
  /** @type {Set<number>} */
  const caught = new Set();
  /** @param {number} number */
  const choice = (number) => {
    /** @param {boolean} isOn */
    const set = (isOn) => (isOn ? caught.add(number) : caught.delete(number));
    const face = fighterSummary(current(), number);
    return h("li", {}, toggleButton(face, caught.has(number), set, { class: "pick" }));
  };
  /** @param {{name: string}} crew @param {number} side */
  const sideChoices = ({ name }, side) =>
    isMarkedHere(side) &&
    h(
      "div",
      { class: `side-${side}` },
      heading(name),
      h("ul", { class: "rows" }, standingOf(data, current(), side).map(choice)),
    );
  const settle = () => {
    const names = [...caught].map(fighterName).join(", ") || say("nobody_caught");
    closeSheet();
    change(say("last_act_caught", { ...words, names }), (now) =>
      applyLastAct(data, now, [...caught]),
    );
    // The reminder that opened the sheet has gone.
    if (document.activeElement === document.body) byId("undo").focus();
  };
  const effects = [damage && say("damage_points", { damage }), ...inflicts].filter(Boolean);
  const done = () =>
    caught.size ? say("apply_to_caught", { count: caught.size }) : say("nobody_near");
  return {
    title: say("last_act", words),
    side: sideOfFighter(by),
    view: () => [
      h("p", {}, say("who_was_near", { inches: range, effects: effects.join(", ") })),
      data.sides.map(sideChoices),
    ],
    footer: () => mainButton(done(), settle, { "data-focus": null }),
  };
}
