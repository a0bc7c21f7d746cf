// Buttons and pickers that rolling, the round and the score share.

import { h } from "../../../../browser/dom.js";
import { data } from "../../session/data.js";
import { unlessItFails } from "../../session/storage.js";
import { say } from "../../session/words.js";
import { redrawSheet } from "./dialog.js";

const REAL_DICE_KEY = "cardgen-real-dice";
let realDice = null;

export const sideOfFighter = (number) => data.fighters[number].side;
export const numbersFrom = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, place) => least + place);
export const heading = (text) => h("h3", { class: "heading" }, h("span", {}, text));

export function plainButton(text, onclick, props = {}) {
  return h("button", { class: "button", onclick, ...props }, text);
}

export function mainButton(text, onclick, props = {}) {
  return plainButton(text, onclick, { class: "button primary", "data-focus": true, ...props });
}

export function toggleButton(text, isOn, set, props = {}) {
  const flip = () => {
    set(!isOn);
    redrawSheet();
  };
  return plainButton(text, flip, { "aria-pressed": String(Boolean(isOn)), ...props });
}

export function tickBox(name, checked, onchange, shown) {
  const input = h("input", { type: "checkbox", checked, "aria-label": name, onchange });
  return h("label", { class: "box" }, input, h("span", { "aria-hidden": "true" }, shown));
}

/** A cell for each side, under its name. */
export function sideBySide(cell) {
  const column = ({ name }, side) => {
    const content = cell(side);
    return h("div", { class: `side-${side}` }, content && [h("small", {}, name), content]);
  };
  return h("div", { class: "both-sides" }, data.sides.map(column));
}

/** One tap picks a value. `face` gives what its button shows. */
export function valuePicker(label, values, chosen, pick, face = String) {
  return h(
    "fieldset",
    { class: "picker" },
    h("legend", {}, label),
    values.map((value) => toggleButton(face(value), value === chosen, () => pick(value))),
  );
}

/** `less` and `more` are functions, or false at the ends of the range. */
export function countStepper(label, shown, less, more) {
  // They are never `disabled`, since that would drop the keyboard's focus.
  const button = (sign, word, step) =>
    plainButton(sign, step || null, {
      "aria-label": say(word, { what: label }),
      "aria-disabled": String(!step),
    });
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    button("−", "count_less", less),
    h("b", {}, shown),
    button("+", "count_more", more),
  );
}

export function labelledStepper(label, value, least, most, set) {
  const stepTo = (next) => () => {
    set(next);
    redrawSheet();
  };
  return h(
    "div",
    { class: "labelled" },
    h("span", { "aria-hidden": "true" }, label),
    countStepper(
      label,
      value,
      value > least && stepTo(value - 1),
      value < most && stepTo(value + 1),
    ),
  );
}

// This is the player's habit and no part of a game, so it is not in the store.
export function usesRealDice() {
  realDice ??= unlessItFails(() => localStorage.getItem(REAL_DICE_KEY)) === "true";
  return realDice;
}

export function realDiceButton(afterwards) {
  return toggleButton(say("roll_real_dice"), usesRealDice(), (isOn) => {
    realDice = isOn;
    unlessItFails(() => localStorage.setItem(REAL_DICE_KEY, String(isOn)));
    afterwards?.();
  });
}
