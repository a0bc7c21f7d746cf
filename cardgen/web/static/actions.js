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
import { poolControl } from "./pool.js";
import { edit } from "./store.js";

export function actionList(list, noun, isGroup) {
  const items = list.value ?? [];
  const fresh = { name: `New ${noun}`, ...(noun === "attack" && { pool: isGroup ? "d6" : "2d8" }) };
  return h(
    "section",
    {},
    h("h3", {}, noun === "attack" ? "Attacks" : "Specials"),
    items.map((_, index) => actionForm(list, index, noun, isGroup)),
    problemsAt(list.path),
    button(`Add ${noun}`, () => list.at(items.length).set(fresh), { class: "add" }),
  );
}

function actionForm(list, index, noun, isGroup) {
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
      isGroup && pool.value !== null && flagField("Fixed Strength", action.at("fixed")),
    ),
    conditionsField("Inflicts", action.at("inflicts")),
    textField("Rules text", action.at("text"), { tag: "textarea" }),
    problemsAt(action.path),
  );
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
