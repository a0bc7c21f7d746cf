// The control for a pool: a stepper for Strength, and the dice to choose from.

import { h } from "../../browser/dom.js";
import { button, textField } from "./fields.js";
import { problemsAt } from "./problems.js";
import { state } from "./state.js";

// The server sends every pool in this one spelling.
const POOL = /^(\d*)d(\d+)(?:x(\d+))?( fixed)?$/;

export const isPool = (text) => POOL.test(text);

export function readPool(text) {
  const [, strength, skill, multiplier, fixed] = POOL.exec(text) ?? [];
  return {
    strength: Number(strength || 1),
    skill: Number(skill),
    multiplier: Number(multiplier ?? 1),
    fixed: Boolean(fixed),
  };
}

export function writePool({ strength, skill, multiplier, fixed }, dieAlone) {
  const times = multiplier > 1 ? `x${multiplier}` : "";
  return `${dieAlone && !fixed ? "" : strength}d${skill || 6}${times}${fixed ? " fixed" : ""}`;
}

export function stepper(label, value, onchange, prefix = "") {
  const step = (by, icon, word) =>
    button(icon, () => value + by >= 1 && onchange(value + by), {
      "aria-label": `${label}: ${word}`,
      tabindex: -1,
    });
  const oninput = (event) =>
    event.target.valueAsNumber >= 1 && onchange(Math.floor(event.target.valueAsNumber), true);
  const box = h("input", { type: "number", min: 1, value, "aria-label": label, oninput });
  return h(
    "span",
    { class: "stepper repeats" },
    prefix && h("b", {}, prefix),
    step(-1, "−", "less"),
    box,
    step(1, "+", "more"),
  );
}

function die({ skill, outline, colour }, name, label, isChosen, onclick) {
  const shape = h(
    "svg",
    { viewBox: "-1.15 -1.15 2.3 2.3", "aria-hidden": "true" },
    h("polygon", { points: outline.join(" ") }),
  );
  const radio = h("input", {
    type: "radio",
    name,
    checked: isChosen,
    "aria-label": `${label}: d${skill}`,
    onclick,
  });
  return h(
    "label",
    { class: `die d${skill}`, style: { "--die": colour } },
    radio,
    shape,
    h("span", {}, `d${skill}`),
  );
}

// On a team or swarm (`isGroup`) the Strength is the figures left, unless the pool is fixed.
export function poolControl(
  label,
  target,
  { isGroup, keepsStrength = false, withMultiplier = false },
) {
  const pool = readPool(target.value);
  const dieAlone = isGroup && !keepsStrength;
  const set = (changes, isTyping) =>
    target.set(writePool({ ...pool, ...changes }, dieAlone), isTyping);
  const name = JSON.stringify(target.path);
  if (typeof target.value === "string" && !isPool(target.value)) {
    return textField(`${label}: type a pool, like 3d8`, target, { isRequired: true });
  }
  const strength =
    dieAlone && !pool.fixed
      ? h("span", { class: "figures", title: "One die for each figure left" }, "N")
      : stepper(`${label} Strength`, pool.strength, (next, isTyping) =>
          set({ strength: next }, isTyping),
        );
  const dice = state.folder.dice.map((each) =>
    die(each, name, label, each.skill === pool.skill, () => set({ skill: each.skill })),
  );
  const multiplier =
    (withMultiplier || pool.multiplier > 1) &&
    stepper(
      `${label} multiplier`,
      pool.multiplier,
      (next, isTyping) => set({ multiplier: next }, isTyping),
      "times",
    );
  const controls = h(
    "div",
    { class: "pool" },
    strength,
    h("span", { class: "dice", role: "radiogroup", "aria-label": `${label} die` }, dice),
    multiplier,
  );
  return h("div", { class: "field pooled" }, controls, problemsAt(target.path));
}
