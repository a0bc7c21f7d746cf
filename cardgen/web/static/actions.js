// The forms for a model's attacks and specials.

import { h } from "../../browser/dom.js";
import { declared, itemTools, otherFields } from "./declared.js";
import { button, numberField, textField, tick } from "./fields.js";
import { focusIn } from "./focus.js";
import { poolControl, readPool, writePool } from "./pool.js";
import { problemsAt } from "./problems.js";
import { switchTo } from "./slots.js";
import { state } from "./state.js";
import { edit } from "./store.js";

const OF_A_ROLL = ["difficulty", "successes", "defends"];
const LINES = {
  attack: "Flame Jet: 4d10x2, range 12, blast 2; on 2 wins Burning",
  special: "To Me: range 6, leads 3, free",
};
const IN_A_ROW = { attack: ["type", "range", "reach", "damage"], special: ["range"] };

// `groupSize` is given on a team or swarm.
export function actionList(list, groupSize) {
  const { noun } = list.spec.item;
  const pool = noun === "attack" ? { pool: groupSize ? "d6" : "2d8" } : {};
  const add = (event) => {
    const section = event.target.closest("section");
    list.act("add", { value: { name: `New ${noun}`, ...pool } });
    focusIn(section.querySelector(":scope > div > .action:last-child"));
  };
  return h(
    "section",
    {},
    h("h3", {}, list.spec.label),
    h(
      "div",
      {},
      (list.value ?? []).map((_, index) => actionForm(list, index, noun, groupSize)),
    ),
    problemsAt(list.path),
    button(`Add ${noun}`, add, { class: "add" }),
  );
}

function actionForm(list, index, noun, groupSize) {
  const isGroup = Boolean(groupSize);
  const action = list.at(index);
  const pool = action.at("pool");
  const isRolled = pool.value !== null;
  const title = `${noun[0].toUpperCase()}${noun.slice(1)} ${index + 1}`;
  const keepsStrength = action.at("fixed").value === true;
  const inRow = [...IN_A_ROW[noun], ...(noun === "special" && isRolled ? OF_A_ROLL : []), "cost"];
  const setRolled = (isOn) =>
    switchTo(
      isOn,
      ["pool", "fixed", ...OF_A_ROLL].map(action.at),
      isOn ? [isGroup ? "d6" : "2d8"] : [],
    );
  return h(
    "div",
    { class: "action", role: "group", "aria-label": title },
    h("div", { class: "row" }, declared(action.at("name")), itemTools(list, index, title)),
    lineField(action, noun),
    noun === "special" && tick("Rolls dice", isRolled, setRolled),
    (noun === "attack" || isRolled) &&
      poolControl(title, pool, { isGroup, keepsStrength, withMultiplier: true }),
    h(
      "div",
      { class: "row" },
      inRow.map((name) => (name === "difficulty" ? difficultyField : declared)(action.at(name))),
      isGroup && isRolled && fixedField(action, groupSize),
    ),
    declared(action.at("text")),
    otherFields(action, ["name", "pool", "fixed", "text", ...inRow, ...OF_A_ROLL]),
  );
}

/**
 * The whole action in one box. The other fields follow it, and it follows them.
 * @param {any} action its slot
 * @param {"attack" | "special"} noun
 */
function lineField(action, noun) {
  const line = action.at("$line");
  const set = (value) =>
    edit([{ action: "line", path: action.path, value }], JSON.stringify(line.path));
  const spec = {
    help: `Phrases with commas between, and a semicolon before each trigger. Like ${LINES[noun]}`,
  };
  return textField(
    "In one line",
    { ...line, spec, set },
    { size: "whole", placeholder: LINES[noun], isRequired: true },
  );
}

// Left empty, it is whatever the card says: a heal has a number to beat, and a duel is opposed.
function difficultyField(target) {
  const [, id, , index] = target.path;
  const inForce = state.view.hints[id]?.difficulties[index];
  const usual = inForce === null ? target.spec.usual : String(inForce ?? "");
  return numberField(target.spec.label, target, target.value === null ? usual : "");
}

function fixedField(action, groupSize) {
  const [fixed, pool] = ["fixed", "pool"].map(action.at);
  const dice = readPool(pool.value);
  return tick(fixed.spec.label, dice.fixed || fixed.value === true, (isOn) => {
    const written = writePool({ ...dice, strength: groupSize, fixed: false }, !isOn);
    switchTo(isOn, [fixed, pool], [isOn || null, written]);
  });
}
