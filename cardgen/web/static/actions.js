// The forms for a model's attacks and specials.

import { h } from "./dom.js";
import {
  button,
  conditionsField,
  flagField,
  iconButton,
  isObject,
  numberField,
  problemsAt,
  selectField,
  slot,
  textField,
  tick,
} from "./fields.js";
import { poolControl, readPool, writePool } from "./pool.js";
import { edit } from "./store.js";

// `groupSize` is given on a team or swarm.
export function actionList(list, noun, groupSize) {
  const isGroup = Boolean(groupSize);
  const items = list.value ?? [];
  const fresh = { name: `New ${noun}`, ...(noun === "attack" && { pool: isGroup ? "d6" : "2d8" }) };
  const add = (event) => {
    const section = event.target.closest("section");
    list.at(items.length).set(fresh);
    const name = section.querySelector(".action:last-child input");
    name.focus();
    name.select();
  };
  return h(
    "section",
    {},
    h("h3", {}, noun === "attack" ? "Attacks" : "Specials"),
    h(
      "div",
      {},
      items.map((_, index) => actionForm(list, index, noun, groupSize)),
    ),
    problemsAt(list.path),
    button(`Add ${noun}`, add, { class: "add" }),
  );
}

function actionForm(list, index, noun, groupSize) {
  const isGroup = Boolean(groupSize);
  const item = list.at(index);
  // A special that is only a name is spelt out before it is given anything more.
  const spelt = { name: item.value };
  const action = isObject(item.value)
    ? item
    : slot(item.path, spelt, () => list.change({ action: "set", path: item.path, value: spelt }));
  const pool = action.at("pool");
  const title = `${noun[0].toUpperCase()}${noun.slice(1)} ${index + 1}`;
  const move = (to) => edit(list.change({ action: "move", path: list.path, index, to }));
  const keepsStrength = action.at("fixed").value === true;
  return h(
    "div",
    { class: "action", role: "group", "aria-label": title },
    h(
      "div",
      { class: "row" },
      textField("Name", action.at("name")),
      iconButton("↑", `Move ${title} up`, () => move(index - 1), index === 0),
      iconButton("↓", `Move ${title} down`, () => move(index + 1), index === list.value.length - 1),
      iconButton("×", `Remove ${title}`, () => item.set(null)),
    ),
    noun === "special" &&
      tick("Rolls dice", pool.value !== null, (isOn) => setRolled(action, isOn, isGroup)),
    (noun === "attack" || pool.value !== null) &&
      poolControl(title, pool, { isGroup, keepsStrength, withMultiplier: true }),
    h(
      "div",
      { class: "row" },
      noun === "attack" ? attackFields(action) : specialFields(action),
      numberField("Extra cost", action.at("cost"), "±0"),
      isGroup && pool.value !== null && fixedField(action, groupSize),
    ),
    conditionsField("Inflicts", action.at("inflicts")),
    textField("Rules text", action.at("text"), { tag: "textarea" }),
    problemsAt(action.path),
  );
}

function fixedField(action, groupSize) {
  const pool = readPool(action.at("pool").value);
  const set = (key, value) => ({ action: "set", path: [...action.path, key], value });
  return tick("Fixed Strength", pool.fixed || action.at("fixed").value === true, (isOn) => {
    const written = writePool({ ...pool, strength: groupSize, fixed: false }, !isOn);
    edit(action.change(set("pool", written), set("fixed", isOn || null)));
  });
}

function setRolled(action, isOn, isGroup) {
  if (isOn) return action.at("pool").set(isGroup ? "d6" : "2d8");
  const keys = ["pool", "difficulty", "successes", "defends", "fixed"];
  return edit(
    action.change(
      ...keys.map((key) => ({ action: "set", path: [...action.path, key], value: null })),
    ),
  );
}

function attackFields(action) {
  return [
    selectField("Type", action.at("type"), ["physical", "mental"]),
    numberField("Range", action.at("range"), "close"),
    numberField("Reach", action.at("reach"), "1"),
    flagField("Does damage", action.at("damage"), true),
  ];
}

function specialFields(action) {
  const isRolled = action.at("pool").value !== null;
  return [
    numberField("Range", action.at("range"), "close"),
    isRolled && numberField("Difficulty", action.at("difficulty"), "opposed"),
    isRolled && numberField("Wins needed", action.at("successes"), "1"),
    isRolled && selectField("Defends", action.at("defends"), [["", "no"], "physical", "mental"]),
  ];
}
